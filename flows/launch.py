"""Starting a run from outside Prefect: the command line, Python, the API and the dashboard all come here.

Prefect and Great Expectations take seconds to import, so they load only when there is work for them.
"""

import os
from contextlib import suppress
from functools import cache

from data.settings import Settings
from data.warehouse import Warehouse
from data.warehouse.runs import open_run
from flows.intake import Order, take_in
from flows.progress import Listener, listening
from flows.temporary_server import TemporaryServer
from flows.workers import workers_for
from stages.encoder import encoder_files

_temporary_server = cache(TemporaryServer)


def launch(settings: Settings, order: Order, started_by: str, listener: Listener | None = None) -> str:
    """Review the order's inputs and return the run's id. `reviews_of_run` loads the records."""
    warehouse = Warehouse(settings.home)
    with open_run(warehouse, started_by) as run_id:
        if pending := take_in(warehouse, run_id, order):
            server = None if os.environ.get("PREFECT_API_URL") else _temporary_server()
            encoder_files()  # download once, here, where the progress bar can be seen
            workers_for(settings, pending).warm_up(order.brief)
            with listening(listener):
                _run_flow(settings, run_id, server)
    return run_id


def _run_flow(settings: Settings, run_id: str, server: TemporaryServer | None) -> None:
    os.environ.setdefault("PREFECT_HOME", str(settings.home / "prefect"))
    os.environ.setdefault("PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL", "60")
    from prefect.exceptions import FailedRun
    from prefect.settings import PREFECT_API_AUTH_STRING, PREFECT_API_URL, temporary_settings

    from flows.review import review_flow

    address = {PREFECT_API_URL: server.api_url, PREFECT_API_AUTH_STRING: server.auth_string} if server else {}
    # A failed state without an exception says that contracts were set aside, which their records show.
    with temporary_settings(address), suppress(FailedRun):
        review_flow(run_id)
