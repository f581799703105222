from io import BytesIO

import docx
import pytest

from data.records.document import Source
from evaluation.benchmarks.files import can_save, saved_as
from stages.export.redline import redline_docx
from stages.read import read
from tests.export.reviews import CONTRACT, reviewed
from tests.export.revisions import W, stories


@pytest.mark.skipif(not can_save("doc"), reason="needs LibreOffice")
def test_a_doc_file_is_marked_on_its_conversion():
    source = Source(name="hosting.doc", content=saved_as(CONTRACT, "doc"))
    review = reviewed(read(source).text, format="doc")
    export = redline_docx(review, source, review.redlines)
    assert export.notes == []
    first = docx.Document(BytesIO(export.content)).paragraphs[0]
    assert first.style.name == "Normal"  # a rendering would make it a title
    inserted = stories(export.content)["word/document.xml"].iterfind(f".//{W}ins//{W}t")
    assert [words.text for words in inserted] == ["thirty (30)"]
