"""Choosing the inbox's files that are ready to review. They are only ever read."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import psutil

from data.errors import UsageError
from data.settings import Settings
from data.warehouse.deletion import file_digest
from data.warehouse.statuses import SIGNED
from flows.inputs import File, Input, walk
from flows.intake import Order

FOLDER_STATUS = {"drafts": "draft", "signed": "signed"}
SETTLE_SECONDS = 3
"""A file must have been left alone for this long."""
STALLED_COPY_SECONDS = 3600
"""A file changed this recently is also checked for a program that still has it open for writing."""
_DOWNLOADS = (".part", ".partial", ".crdownload", ".download", ".tmp")


def prepare_inbox(settings: Settings) -> None:
    """Make the default inbox. One that the user named must exist: its drive may just not be mounted."""
    if settings.inbox.is_relative_to(settings.home):
        for folder in FOLDER_STATUS:
            (settings.inbox / folder).mkdir(parents=True, exist_ok=True)
    elif not settings.inbox.is_dir():
        raise UsageError(f"The inbox {settings.inbox} is not a folder. Create it, or mount its drive.")


def ready_inputs(settings: Settings, deleted: set[str]) -> list[Input]:
    """Everything in the inbox but files still being copied, which wait for the next run."""
    prepare_inbox(settings)
    found = [
        item
        for item in walk(str(settings.inbox), (settings.home,))
        if not (isinstance(item, File) and _is_passed_over(item, deleted))
    ]
    recent = [item for item in found if isinstance(item, File) and _age(item) < STALLED_COPY_SECONDS]
    if not recent:
        return found
    time.sleep(min(max(SETTLE_SECONDS - min(map(_age, recent)), 0), SETTLE_SECONDS))
    writing = _open_for_writing()
    busy = {file.path for file in recent if _has_changed(file) or os.path.realpath(file.path) in writing}
    return [item for item in found if not (isinstance(item, File) and item.path in busy)]


def inbox_orders(settings: Settings, inputs: list[Input], statuses: Mapping[str, str | None]) -> list[Order]:
    """An order for each answer to "is it signed?", since the memo depends on it. `statuses` is by path.

    The signed come last, so that a contract with copies in both folders ends with that review.
    """
    groups: dict[bool | None, list[Input]] = {None: [], False: [], True: []}
    for item in inputs:
        status = statuses[item.key] if isinstance(item, File) else None
        groups[status in SIGNED if status else None].append(item)
    brief = settings.brief()
    return [
        Order(items, brief.model_copy(update={"signed": signed}), unattended=True)
        for signed, items in groups.items()
        if items
    ]


def folder_status(inbox: Path, file: File) -> str | None:
    """The status of a file anywhere under a folder called drafts or signed."""
    folders = reversed(file.path.relative_to(inbox).parts[:-1])
    return next((FOLDER_STATUS[name] for name in map(str.lower, folders) if name in FOLDER_STATUS), None)


def _is_passed_over(file: File, deleted: set[str]) -> bool:
    return file.path.suffix.lower() in _DOWNLOADS or file_digest(file.key, file.fingerprint) in deleted


def _age(file: File) -> float:
    return time.time() - file.status.st_ctime


def _has_changed(file: File) -> bool:
    try:
        return File(file.source, file.path, file.path.stat()).fingerprint != file.fingerprint
    except OSError:
        return True


def _open_for_writing() -> set[str]:
    """As far as the system tells: only Linux gives an open file's mode."""
    paths: set[str] = set()
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            paths.update(file.path for file in process.open_files() if getattr(file, "mode", "r") != "r")
    return paths
