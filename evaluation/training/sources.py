"""Fetch the vendors' terms and standard forms that a corpus folder lacks, from their public repositories."""

import csv
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

import httpx

from data.errors import UsageError

SOURCES = Path(__file__).parents[1] / "examples" / "facts" / "sources.csv"
HOST = "https://raw.githubusercontent.com"


def fetch_missing(corpus: Path, host: str = HOST) -> Iterator[Path]:
    """Each is pinned to a commit, so it is the text that was labelled. Yields each file as it is written."""
    with SOURCES.open(encoding="utf-8", newline="") as rows, httpx.Client(timeout=60) as client:
        for source in csv.DictReader(rows):
            if (path := corpus / source["file"]).exists():
                continue
            url = f"{host}/{source['repository']}/{source['commit']}/{quote(source['path'])}"
            try:
                content = client.get(url, follow_redirects=True).raise_for_status().content
            except httpx.HTTPError as error:
                raise UsageError(f"Can't fetch {source['file']}: {error}") from error
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            yield path
