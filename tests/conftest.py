import os
import subprocess
import sys

import pytest
from hypothesis import settings as hypothesis_settings

from data.settings import load_settings
from data.warehouse import Warehouse
from flows.temporary_server import TemporaryServer

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """No test sees the developer's home, settings, keys or Prefect server."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("SMALLPRINT_", "OPENAI_", "PREFECT_API_")) and name != "SMALLPRINT_ENCODER":
                patch.delenv(name)
        patch.setenv("SMALLPRINT_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("PREFECT_HOME", str(tmp_path_factory.mktemp("prefect")))
        yield


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty home, which smallprint finds through the environment."""
    monkeypatch.setenv("SMALLPRINT_HOME", str(tmp_path / "home"))
    return load_settings().home


@pytest.fixture
def warehouse(home):
    return Warehouse(home)


@pytest.fixture
def query(warehouse):
    def rows(sql, *parameters):
        with warehouse.transaction() as db:
            return [tuple(row.values()) for row in db.rows(sql, *parameters)]

    return rows


@pytest.fixture(scope="session")
def prefect_server():
    return TemporaryServer()


@pytest.fixture
def cli(home, prefect_server):
    """Run the real command in a process of its own, against one Prefect server for all tests."""

    def run(*arguments, **variables):
        return subprocess.run(
            [sys.executable, "-m", "smallprint", *map(str, arguments)],
            env=os.environ | prefect_server.address | {"COLUMNS": "200"} | variables,
            capture_output=True,
            encoding="utf-8",
        )

    return run
