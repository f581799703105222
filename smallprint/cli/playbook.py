"""`smallprint playbook`."""

from pathlib import Path
from typing import Annotated

import typer

from data.errors import UsageError
from smallprint.cli.terminal import out, text

app = typer.Typer(help="Copy, check and search a playbook.", no_args_is_help=True)


@app.command()
def copy(to: Annotated[Path, typer.Argument(help="The new file.")] = Path("playbook.yaml")) -> None:
    """Write the default playbook to a file of your own."""
    import tomlkit

    from data.playbook import read_playbook
    from data.settings import FILE_NAME, home_folder

    try:
        with to.open("x", encoding="utf-8") as file:
            file.write(read_playbook(None).replace("name: Default playbook", "name: Our playbook", 1))
    except OSError as error:
        raise UsageError(f"Can't write {to}: {error.strerror}.") from error
    out.print(text(f"Wrote {to}. Edit it, then review with --playbook {to}."))
    out.print(text(f"To use it always, add this line to {home_folder() / FILE_NAME}:"), soft_wrap=True)
    out.print(text(tomlkit.dumps({"playbook": str(to.resolve())}).strip()), soft_wrap=True)


@app.command()
def check(file: Annotated[Path | None, typer.Argument(help="Default: the playbook in use.")] = None) -> None:
    """Check a playbook for mistakes."""
    from data.settings import load_settings

    playbook = load_settings().brief(playbook=file).playbook
    enabled = sum(rule.enabled for rule in playbook.rules)
    out.print(text(f"{playbook.name} has no mistakes: {enabled} of {len(playbook.rules)} rules are on."))


@app.command()
def search(
    query: Annotated[list[str], typer.Argument(help="A question, or the words of a clause.")],
    playbook: Annotated[Path | None, typer.Option(help="Default: the playbook in use.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many rules to show.")] = 3,
) -> None:
    """Find our positions on a subject."""
    from data.settings import load_settings
    from stages.search import search_playbook

    playbook_text = load_settings().brief(playbook=playbook).playbook_text
    for rule in search_playbook(playbook_text, " ".join(query), limit):
        out.print(text(f"{rule.title} ({rule.id}{'' if rule.enabled else ', switched off'})", "bold"))
        positions = {"Preferred": rule.preferred, "Fallback": rule.fallback, "Walk away": rule.walk_away}
        for name, position in (positions | {"Wording": rule.wording}).items():
            if position:
                out.print(text(f"  {name}: {position}"))
        out.print()
