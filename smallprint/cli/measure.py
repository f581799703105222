"""`smallprint eval`."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar, get_args

import typer

from data.errors import UsageError
from smallprint.cli.terminal import err, out, text

if TYPE_CHECKING:
    from data.records.brief import Brief

T = TypeVar("T")


def evaluate(
    folder: Annotated[Path | None, typer.Argument(help="Contracts, with their labels.jsonl.")] = None,
    measure: Annotated[
        Literal["accuracy", "risk-level", "redlines", "modes"] | None,
        typer.Option(help="Default: accuracy; without a folder, risk-level on our own labelled set."),
    ] = None,
    split: Annotated[str | None, typer.Option(help="Only the labels of this split.")] = None,
    side: Annotated[Literal["customer", "vendor"] | None, typer.Option(help="The side we are on.")] = None,
    playbook: Annotated[Path | None, typer.Option(help="A playbook of your own.")] = None,
    results: Annotated[Path | None, typer.Option("--out", help="Write the result and a plot here.")] = None,
    against: Annotated[Path | None, typer.Option(help="An earlier --out, to list gains and losses.")] = None,
    draft: Annotated[bool, typer.Option("--draft", help="Write the stored reviews as labels.")] = False,
) -> None:
    """Measure the engine on labelled contracts."""
    from data.settings import load_settings

    settings = load_settings()
    brief = settings.brief(side, playbook=playbook)
    measure = measure or ("accuracy" if folder or draft else "risk-level")
    if (results or against) and (draft or measure != "accuracy"):
        raise UsageError("--out and --against are only for measuring accuracy.")
    if split and (draft or measure == "risk-level"):
        raise UsageError("--split can't be used with --draft, or for the risk level.")
    if measure == "risk-level":
        _risk_level(folder, brief)
    elif not folder:
        raise UsageError("Give a folder.")
    elif draft:
        _draft(folder)
    elif measure == "redlines":
        _redlines(folder, split, brief)
    elif measure == "modes":
        from evaluation.labels import load_labels
        from evaluation.modes import compare_modes, print_modes

        print_modes(compare_modes(_tracked(load_labels(folder, split)), brief, settings), out)
    else:
        _accuracy(folder, split, brief, results, against)


def _accuracy(folder: Path, split: str | None, brief: "Brief", to: Path | None, against: Path | None) -> None:
    from evaluation.accuracy import measure
    from evaluation.labels import load_labels
    from evaluation.report import print_accuracy, read_result, write_result
    from evaluation.reviewing import review_in_memory

    labels, earlier = load_labels(folder, split), read_result(against) if against else None
    brief = brief.model_copy(update={"candidates": any(label.spans for label in labels)})
    accuracy = measure(labels, (review_in_memory(label.file, brief) for label in _tracked(labels)))
    print_accuracy(accuracy, out, earlier)
    for path in write_result(accuracy, to) if to else []:
        out.print(text(f"Wrote {path}."))


def _draft(folder: Path) -> None:
    from data.settings import home_folder
    from data.warehouse import Warehouse
    from data.warehouse.reviews import latest_reviews, load_reviews
    from evaluation.labels import draft_labels

    warehouse = Warehouse(home_folder())
    with warehouse.transaction() as db:
        review_ids = [row["review_id"] for row in latest_reviews(db)]
    path = draft_labels(load_reviews(warehouse, review_ids), folder)
    out.print(text(f"Wrote {path}. Correct it, then run `smallprint eval {folder}`."))


def _risk_level(folder: Path | None, brief: "Brief") -> None:
    from rich.table import Table

    from data.records.assessment import RiskLevel
    from evaluation.risk_levels import OUR_SET, measure_risk_levels

    counts, levels = measure_risk_levels(folder or OUR_SET, brief), get_args(RiskLevel)
    table = Table("Label", *(f"Found {level}" for level in levels), "Refused", box=None, pad_edge=False)
    for label in levels:
        table.add_row(label, *(str(counts[label, found]) for found in (*levels, None)))
    out.print(table)
    right = sum(counts[level, level] for level in levels)
    out.print(f"The risk level agrees with {right} of {counts.total()} labels.")


def _redlines(folder: Path, split: str | None, brief: "Brief") -> None:
    from evaluation.closed_loop import measure_closed_loop
    from evaluation.labels import load_labels
    from evaluation.reviewing import load_source
    from flows.inputs import File, find_inputs

    if split:
        paths = [label.file for label in load_labels(folder, split)]
    else:
        paths = [found.path for found in find_inputs([folder]) if isinstance(found, File)]
    if not paths:
        raise UsageError(f"There are no contracts in {folder}.")
    loop = measure_closed_loop(map(load_source, _tracked(paths)), brief)
    for what, cases in (("Still there", loop.remaining), ("New", loop.new)):
        for name, rule in cases:
            out.print(text(f"{what}: {rule} in {name}"), soft_wrap=True)
    share = "" if loop.share_gone is None else f" ({loop.share_gone:.1%})"
    out.print(
        f"Contracts: {loop.contracts}; refused: {len(loop.refused)}. Once the redlines are accepted, "
        f"{loop.redlined - len(loop.remaining)} of {loop.redlined} findings are gone{share}. "
        f"New medium or high ones: {len(loop.new)}."
    )


def _tracked(items: list[T]) -> Iterable[T]:
    from rich.progress import track

    return track(items, "Reviewing", console=err, transient=True, disable=not err.is_terminal)
