"""Child processes that end when their parent does, however it ends, and take their own children along."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import IO


def start_child(
    module: str, *arguments: str, environment: Mapping[str, str], output: IO[str] | int, errors: IO[str]
) -> subprocess.Popen[str]:
    """Run a module that calls `end_with_parent`. Closing its standard input stops it.

    It gets a session of its own, so that Ctrl-C reaches only the parent, which may need it a moment longer.
    """
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, *arguments],
        env=environment,
        stdin=subprocess.PIPE,
        stdout=output,
        stderr=errors,
        text=True,
        start_new_session=True,
    )


def end_with_parent(clean_up: Callable[[], object] = lambda: None) -> None:
    """Watch standard input, which the system closes when the parent ends."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        import psutil

        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.kill()
        clean_up()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
