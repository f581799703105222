"""Registering the deployments of `prefect.yaml` with a Prefect server."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import tzlocal
import yaml

from data.errors import SmallprintError
from data.knowledge import load_yaml
from data.settings import Settings
from data.workflow import Workflow
from flows.services import using_prefect

WORK_POOL = "smallprint"


def deploy(settings: Settings, address: dict[str, str], workflow: Workflow | None = None) -> list[str]:
    """Register the standard deployments, or one for a workflow spec, and return their names.

    Registering again replaces them.
    """
    project = load_yaml(Path(__file__).with_name("prefect.yaml"))
    nightly, on_demand = project["deployments"]
    zone = settings.time_zone or tzlocal.get_localzone_name() or "UTC"
    nightly["schedules"][0] |= {"cron": settings.cron, "timezone": zone}
    if workflow:
        project["deployments"] = [on_demand | _for_workflow(settings, workflow)]
    with using_prefect(settings.home, address), tempfile.TemporaryDirectory() as folder:
        _create_work_pool()
        Path(folder, "prefect.yaml").write_text(yaml.safe_dump(project), encoding="utf-8")
        done = subprocess.run(
            [sys.executable, "-m", "prefect", "--no-prompt", "deploy", "--all"],
            cwd=folder,
            env=os.environ | address,
            capture_output=True,
            text=True,
        )
    if done.returncode:
        raise SmallprintError(f"Prefect refused the deployments:\n{(done.stdout + done.stderr)[-2000:]}")
    return [deployment["name"] for deployment in project["deployments"]]


def _for_workflow(settings: Settings, workflow: Workflow) -> dict[str, Any]:
    """The spec is copied into the home, so the deployment outlives the user's file."""
    copy = settings.home / "workflows" / f"{workflow.label.replace(':', ' ')}.json"
    copy.parent.mkdir(exist_ok=True)
    copy.write_text(workflow.model_dump_json(indent=2), encoding="utf-8")
    return {"name": workflow.label, "version": workflow.label, "parameters": {"workflow": str(copy)}}


def _create_work_pool() -> None:
    """Through the client, since `prefect work-pool create` contacts GitHub. A team's own pool is kept."""
    import httpx
    from prefect import get_client
    from prefect.client.schemas.actions import WorkPoolCreate
    from prefect.exceptions import ObjectAlreadyExists
    from prefect.workers.process import ProcessWorker

    template = ProcessWorker.get_default_base_job_template()
    try:
        with get_client(sync_client=True) as client:
            client.create_work_pool(
                WorkPoolCreate(name=WORK_POOL, type="process", base_job_template=template)
            )
    except ObjectAlreadyExists:
        return
    except (httpx.HTTPError, RuntimeError) as error:
        raise SmallprintError(f"Can't use the Prefect server: {error}") from error
