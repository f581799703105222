"""Word 97-2003 files (DOC), which LibreOffice converts for us."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from data.errors import Refused
from data.limits import MAX_CONVERSION_SECONDS
from stages.read.content import Content
from stages.read.word import read_docx

_PROGRAMS = (
    "soffice",
    "libreoffice",
    "/Applications/LibreOffice.app/Contents/MacOS/soffice",
    r"C:\Program Files\LibreOffice\program\soffice.exe",
)
_BY_HAND = "Open it in Word and save it as DOCX"


def read_doc(data: bytes) -> Content:
    return read_docx(as_docx(data))


def as_docx(data: bytes) -> bytes:
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        raise Refused(f"This old Word format (DOC) needs LibreOffice. {_BY_HAND}, or install LibreOffice.")
    with TemporaryDirectory(prefix="smallprint-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "contract.doc").write_bytes(data)
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"  # the user's own may be in use
        command = [program, profile, "--headless", "--infilter=MS Word 97", "--convert-to", "docx"]
        try:
            subprocess.run(
                [*command, "contract.doc"], cwd=folder, capture_output=True, timeout=MAX_CONVERSION_SECONDS
            )
        except subprocess.TimeoutExpired as error:
            raise Refused(f"LibreOffice took too long to convert the file. {_BY_HAND}.") from error
        converted = folder / "contract.docx"
        if not converted.exists():
            raise Refused(
                f"LibreOffice can't open the file: it is damaged or password-protected. {_BY_HAND}."
            )
        return converted.read_bytes()
