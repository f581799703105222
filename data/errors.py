"""Errors whose message is written for the user."""


class SmallprintError(Exception):
    """The root of smallprint's own errors."""


class Refused(SmallprintError):
    """This input can't be reviewed, and trying again won't help."""


class UsageError(SmallprintError):
    """An option, a setting or a playbook is wrong, so nothing can be reviewed."""


class StorageError(SmallprintError):
    """The home can't be read or written: the disk is full, say, or another program has the warehouse open."""


class Conflict(SmallprintError):
    """Someone else changed the same thing first."""
