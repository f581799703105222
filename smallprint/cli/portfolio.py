"""`smallprint renewals`, `status` and `delete`."""

import getpass
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Literal

import typer

from data.errors import UsageError
from smallprint.cli.stored import ContractArgument
from smallprint.cli.terminal import JsonOption, err, out, print_json, text


def renewals(
    as_of: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="Default: today.")] = None,
    as_json: JsonOption = False,
    ics: Annotated[Path | None, typer.Option(help="Also write an iCalendar file.")] = None,
) -> None:
    """List coming notice deadlines. Drafts and terminated contracts are left out."""
    from rich.table import Column, Table

    from data.settings import home_folder
    from data.warehouse import Warehouse
    from data.warehouse.renewals import renewals as find_renewals

    with Warehouse(home_folder()).transaction() as db:
        found = find_renewals(db, as_of.date() if as_of else date.today())
    if ics:
        from flows.calendar import renewal_calendar

        try:
            ics.write_bytes(renewal_calendar(found))
        except OSError as error:
            raise UsageError(f"Can't write {ics}: {error.strerror}.") from error
        err.print(text(f"Wrote {ics}."))
    if as_json:
        for renewal in found:
            print_json(renewal.model_dump_json())
        return
    dates = [Column(heading, no_wrap=True) for heading in ("Notice by", "Term ends")]
    table = Table(*dates, Column("Contract", overflow="fold"), "Note", box=None, pad_edge=False)
    for r in found:
        missed = f"The deadline of {r.missed_deadline} has passed." if r.missed_deadline else None
        note = " ".join(filter(None, [missed, r.note])) if r.auto_renewal else "Does not renew itself."
        table.add_row(text(r.notice_deadline), text(r.term_end), text(r.name), text(note))
    out.print(table if found else "No deadlines are coming.")


def status(
    contract: ContractArgument,
    to: Annotated[
        Literal["draft", "signed", "terminated", "unknown", "automatic"],
        typer.Argument(help="Automatic goes by the inbox folder and signature marks."),
    ],
) -> None:
    """Say whether a contract is a draft, signed or terminated."""
    from data.settings import home_folder
    from data.warehouse import Warehouse
    from data.warehouse.decisions import set_contract_status
    from data.warehouse.reviews import find_contract

    with Warehouse(home_folder()).transaction() as db:
        found = find_contract(db, contract)
        set_contract_status(db, found["contract_id"], None if to == "automatic" else to, getpass.getuser())
        now = find_contract(db, found["contract_id"])["contract_status"]
    out.print(text(f"{found['name']}: {now}"))


def delete(
    contract: ContractArgument, yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False
) -> None:
    """Delete a contract for good: every version, its kept originals, reviews and decisions."""
    from data.settings import home_folder
    from data.warehouse import Warehouse
    from data.warehouse.deletion import delete_contract
    from data.warehouse.reviews import find_contract

    warehouse = Warehouse(home_folder())
    with warehouse.transaction() as db:
        found = find_contract(db, contract)
    if not yes:
        typer.confirm(f"Delete {text(found['source'])} for good?", abort=True)
    paths = delete_contract(warehouse, found["contract_id"])
    out.print(text(f"Deleted {found['name']}."))
    for path in filter(Path.exists, map(Path, paths)):
        out.print(text(f"Your own file is untouched: {path}"), soft_wrap=True)
