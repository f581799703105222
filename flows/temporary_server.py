"""A Prefect server that lasts as long as the process that started it.

Prefect's own temporary server starts only once a flow is called, migrates a database first, has no
password, and outlives a parent that is killed. This one starts while the parent is still importing.
"""

import atexit
import os
import secrets
import subprocess
import tempfile
from functools import cached_property
from pathlib import Path

from data.errors import SmallprintError
from flows.garbage import collect_seldom
from flows.lifeline import end_with_parent, start_child


class TemporaryServer:
    def __init__(self) -> None:
        self._auth_string = f"smallprint:{secrets.token_urlsafe()}"
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PREFECT_")}
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115  open for as long as the server
        self._process = start_child(
            __name__,
            environment=environment | {"PREFECT_SERVER_API_AUTH_STRING": self._auth_string},
            output=subprocess.PIPE,
            errors=self._log,
        )
        atexit.register(self._process.communicate)

    @cached_property
    def address(self) -> dict[str, str]:
        """Prefect's settings for reaching the server. Waits until it listens."""
        assert self._process.stdout
        port = self._process.stdout.readline().strip()
        if not port:
            self._log.seek(0)
            raise SmallprintError(f"The temporary Prefect server did not start:\n{self._log.read()[-2000:]}")
        return {
            "PREFECT_API_URL": f"http://127.0.0.1:{port}/api",
            "PREFECT_API_AUTH_STRING": self._auth_string,
        }


def _serve(folder: Path) -> None:
    os.environ.update(
        PREFECT_HOME=str(folder),
        PREFECT_SERVER_DATABASE_MIGRATE_ON_START="false",
        PREFECT_SERVER_REGISTER_BLOCKS_ON_START="false",
        PREFECT_SERVER_UI_ENABLED="false",
    )
    import socket

    import sqlalchemy
    import uvicorn
    from prefect.server.api.server import create_app
    from prefect.server.database.orm_models import Base

    with sqlalchemy.create_engine(f"sqlite:///{folder / 'prefect.db'}").begin() as connection:
        for table in Base.metadata.tables.values():
            connection.execute(sqlalchemy.schema.CreateTable(table))
            for index in table.indexes:  # Prefect declares some twice, which `create_all` can't take
                connection.execute(sqlalchemy.schema.CreateIndex(index, if_not_exists=True))
    app = create_app(ephemeral=True, final=True)
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])


if __name__ == "__main__":
    collect_seldom()
    scratch = tempfile.TemporaryDirectory(prefix="smallprint-prefect-", ignore_cleanup_errors=True)
    end_with_parent(scratch.cleanup)
    _serve(Path(scratch.name))
