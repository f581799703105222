"""The folder that exports go to. Only our own earlier export of the same contract is ever replaced."""

import hashlib
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from uuid import uuid4

from filelock import FileLock
from pydantic import Field, ValidationError

from data.records.base import Record
from data.warehouse import Warehouse
from data.warehouse.originals import original_path

_MAX_NAME_BYTES = 180
"""File systems allow 255, and the endings need room."""


class Claim(Record):
    """Whose exports have a name, kept in the folder so that later calls know."""

    contract_id: str
    document_id: str = ""
    source: str = ""
    digests: dict[str, str] = Field(default_factory=dict)
    """Each file's content as we wrote it, by its pattern."""

    def is_for(self, other: "Claim") -> bool:
        """The same content, or a new version from the same path."""
        is_same = self.document_id == other.document_id or self.source == other.source
        return self.contract_id == other.contract_id and is_same


@dataclass(frozen=True)
class ExportFolder:
    path: Path
    warehouse: Warehouse

    def write(self, stem: str, claim: Claim, files: Mapping[str, bytes]) -> str:
        """Write files, whose keys are patterns such as "{}.memo.md", under one name, and return it."""
        claims = self.path / ".smallprint"
        claims.mkdir(parents=True, exist_ok=True)
        kind = "contract/" if claim.source else "portfolio/"
        with FileLock(claims / "lock"):
            for name in _names(stem, claim):
                key = kind + unicodedata.normalize("NFC", name).casefold()  # as some file systems compare
                record = claims / f"{_digest(key.encode())}.json"
                earlier = _read_claim(record) or claim
                paths = {pattern: self.path / pattern.format(name) for pattern in {*files, *earlier.digests}}
                if earlier.is_for(claim) and all(
                    self._is_free(paths[p], earlier.digests.get(p)) for p in paths
                ):
                    break
            digests = dict(earlier.digests)
            try:
                for pattern in earlier.digests.keys() - files.keys():  # it would tell of an earlier version
                    paths[pattern].unlink(missing_ok=True)
                    del digests[pattern]
                for pattern, content in files.items():
                    _replace(paths[pattern], content)
                    digests[pattern] = _digest(content)
            finally:
                _replace(record, claim.model_copy(update={"digests": digests}).model_dump_json().encode())
        return name

    def _is_free(self, path: Path, digest: str | None) -> bool:
        """An export that has since been edited, or given to us as a contract, is no longer ours."""
        if not path.exists() and not path.is_symlink():
            return True
        if digest is None or not path.is_file() or _digest(path.read_bytes()) != digest:
            return False
        return not original_path(self.warehouse, digest + path.suffix).exists()


def _names(stem: str, claim: Claim) -> Iterator[str]:
    stem = stem.encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
    yield stem
    if claim.document_id:
        stem = f"{stem}-{claim.contract_id[:6]}"
        yield stem
    yield from (f"{stem}-{number}" for number in count(2))


def _read_claim(path: Path) -> Claim | None:
    with suppress(FileNotFoundError, ValidationError):
        return Claim.model_validate_json(path.read_bytes())
    return None


def _replace(path: Path, content: bytes) -> None:
    """A full disk or an interruption leaves the old file, never half of a new one."""
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
