"""A contract's text saved in each format that smallprint reads."""

import shutil
import subprocess
from html import escape
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import docx
import pypdfium2
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Flowable, Paragraph, SimpleDocTemplate

FORMATS = ("txt", "md", "html", "rtf", "odt", "doc", "docx", "pdf", "scan.pdf")
_ODT = "urn:oasis:names:tc:opendocument:xmlns"


def saved_as(text: str, ending: str) -> bytes:
    paragraphs = [line for line in text.splitlines() if line.strip()]
    file = BytesIO()
    match ending:
        case "html":
            return "".join(["<!doctype html>", *(f"<p>{escape(line)}</p>" for line in paragraphs)]).encode()
        case "rtf":
            return "".join([r"{\rtf1\ansi ", *(rf"{p}\par " for p in paragraphs), "}"]).encode("cp1252")
        case "odt":
            body = "".join(f"<t:p>{escape(line)}</t:p>" for line in paragraphs)
            with ZipFile(file, "w") as archive:
                archive.writestr("mimetype", "application/vnd.oasis.opendocument.text")
                archive.writestr(
                    "content.xml",
                    f'<o:document-content xmlns:o="{_ODT}:office:1.0" xmlns:t="{_ODT}:text:1.0">'
                    f"<o:body><o:text>{body}</o:text></o:body></o:document-content>",
                )
        case "docx":
            document = docx.Document()
            for line in paragraphs:
                document.add_paragraph(line)
            document.save(file)
        case "doc":
            return _as_doc(saved_as(text, "docx"))
        case "pdf":
            style = getSampleStyleSheet()["BodyText"]
            story: list[Flowable] = [Paragraph(escape(line), style) for line in paragraphs]
            SimpleDocTemplate(file).build(story)
        case "scan.pdf":
            pdf = pypdfium2.PdfDocument(saved_as(text, "pdf"))
            first, *rest = (page.render(200 / 72, grayscale=True).to_pil() for page in pdf)
            first.save(file, "PDF", resolution=200, save_all=True, append_images=rest)
        case _:
            return text.encode()
    return file.getvalue()


def can_save(ending: str) -> bool:
    return ending != "doc" or bool(shutil.which("soffice"))


def _as_doc(content: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        Path(folder, "contract.docx").write_bytes(content)
        profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", "doc", "contract.docx"]
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        return Path(folder, "contract.doc").read_bytes()
