"""Putting a stage's embedded outputs to the language models, before they are validated.

This happens in the flow's own process, so the key reaches no job or worker, and one limit on calls and
one token budget hold for the whole run. A run without models imports nothing of `stages.llm`.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from dataclasses import replace
from time import perf_counter
from typing import TYPE_CHECKING

from data.errors import UsageError
from data.model_settings import ModelSettings
from data.records.base import StageName, StageOutput
from data.records.outcome import Done, Job, Outcome
from data.records.review import OUTPUT_OF, Results
from data.warehouse import Warehouse
from data.warehouse.model_calls import StoredReplies, record_calls

if TYPE_CHECKING:
    from stages.llm.client import Client

ASKED_WITH: dict[StageName, StageName] = {"risk": "compliance", "negotiate": "memo"}
"""The second's question does not depend on the first's answers. So it is sent alongside, which saves a
round trip, and its own stage finds the reply in the cache."""
_INVALID = "The language model's changes to {stage} failed a check, so the embedded result stands."


class Consultant:
    """One for each run."""

    def __init__(self, warehouse: Warehouse, settings: ModelSettings, run_id: str) -> None:
        self._warehouse, self._settings, self._run_id = warehouse, settings, run_id
        self._client: Client | None = None

    def improve(
        self, jobs: Iterable[Job], run: Callable[[Iterable[Job]], Iterator[Outcome]]
    ) -> Iterator[Outcome]:
        """Run the jobs, and consult on each whose stage has a model. Raises UsageError for a wrong key."""
        wanted: dict[str, Job] = {}

        def noted(job: Job) -> Job:
            if _has_model(job, job.stage):
                wanted[job.review_id] = job
            return job

        contracts = ThreadPoolExecutor(self._settings.concurrent_calls)
        consulting: list[Future[Done]] = []
        try:
            for outcome in run(map(noted, jobs)):
                if isinstance(outcome, Done) and (job := wanted.get(outcome.review_id)):
                    consulting.append(contracts.submit(self._consult, self._connect(), job, outcome))
                else:
                    yield outcome
                for future in filter(Future.done, consulting):
                    future.result()  # a wrong key need not wait for the rest of the batch
            for future in as_completed(consulting):
                yield future.result()
        except (KeyboardInterrupt, UsageError):
            if self._client:
                self._client.stop()
            raise
        finally:
            contracts.shutdown(wait=False, cancel_futures=True)

    def _connect(self) -> "Client":
        from stages.llm.client import Client

        self._client = self._client or Client(self._settings)
        return self._client

    def _consult(self, client: "Client", job: Job, outcome: Done) -> Done:
        from flows.agents import done, embedded
        from stages.llm.consult import consult

        started = perf_counter() - outcome.seconds
        results = Results.from_json({**job.outputs, job.stage: outcome.output})
        replies = StoredReplies(self._warehouse, job.review_id)

        def ask(stage: StageName, results: Results) -> StageOutput:
            output = consult(stage, results, job.brief, client, replies)
            if not all(call.cached for call in output.calls):
                with self._warehouse.transaction() as db:
                    record_calls(db, self._run_id, job.review_id, stage, output.calls)
            return output

        def ask_early(stage: StageName) -> None:
            ask(stage, results.plus(stage, embedded(stage, results, job.brief)))

        with ThreadPoolExecutor(1) as beside:
            partner = ASKED_WITH.get(job.stage)
            early = beside.submit(ask_early, partner) if partner and _has_model(job, partner) else None
            output = ask(job.stage, results)
        # Any other fault of the early question is met again, and reported, by its own stage.
        if early and isinstance(error := early.exception(), UsageError):
            raise error

        original: StageOutput = getattr(results, OUTPUT_OF[job.stage])
        warnings = [*original.warnings, _INVALID.format(stage=job.stage)]
        kept = original.model_copy(update={"calls": output.calls, "warnings": warnings})
        return replace(done(job, results, output, started), fallback=done(job, results, kept, started))


def _has_model(job: Job, stage: StageName) -> bool:
    return bool(job.brief.language_models and stage in job.brief.language_models.by_stage)
