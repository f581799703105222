"""Small Word files, written as XML so that each can hold one awkward thing."""

from xml.sax.saxutils import escape

from data.records.document import Source
from stages.export.redline import redline_docx
from stages.read.word import read_docx
from tests.export.reviews import reviewed
from tests.export.revisions import zipped

OPEN_XML = "http://schemas.openxmlformats.org"
NAMESPACES = (
    f'xmlns:w="{OPEN_XML}/wordprocessingml/2006/main" xmlns:r="{OPEN_XML}/officeDocument/2006/relationships" '
    f'xmlns:mc="{OPEN_XML}/markup-compatibility/2006" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml" '
    'xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml"'
)
WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
NUMBERING = (
    '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/>'
    '<w:lvlText w:val="%1."/><w:pPr><w:ind w:left="720" w:hanging="720"/></w:pPr></w:lvl></w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
)


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraph(*content, properties=""):
    runs = "".join(part if part.startswith("<w:") else run(part) for part in content)
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"


def numbered(*content):
    return paragraph(*content, properties='<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>')


def row(*cells):
    return "<w:tbl><w:tr>" + "".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in cells) + "</w:tr></w:tbl>"


def field(instruction, shown):
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end")
    )
    return f"{begin}<w:r><w:instrText>{instruction}</w:instrText></w:r>{separate}{run(shown)}{end}"


def word_file(body, **parts):
    """Each of `parts` is the content of a part that the document refers to, by its kind."""
    parts = {"document": f"<w:body>{body}<w:sectPr/></w:body>", "numbering": NUMBERING, **parts}
    types = "".join(
        f'<Override PartName="/word/{kind}.xml" ContentType="{WORD_TYPE}.{kind}+xml"/>' for kind in parts
    ).replace(".document+", ".document.main+")
    files = {
        "[Content_Types].xml": f'<Types xmlns="{OPEN_XML}/package/2006/content-types">{types}'
        '<Default Extension="xml" ContentType="application/xml"/>'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        "</Types>",
        "_rels/.rels": links(
            {"officeDocument": "word/document.xml", "custom-properties": "docProps/custom.xml"}
        ),
        "docProps/custom.xml": "<Properties>SECRET matter number</Properties>",
        "word/_rels/document.xml.rels": links({kind: f"{kind}.xml" for kind in parts if kind != "document"}),
    }
    return zipped(
        files
        | {f"word/{kind}.xml": f"<w:{kind} {NAMESPACES}>{xml}</w:{kind}>" for kind, xml in parts.items()}
    )


def links(targets):
    kinds = f"{OPEN_XML}/officeDocument/2006/relationships"
    entries = "".join(
        f'<Relationship Id="{kind}" Type="{kinds}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    return f'<Relationships xmlns="{OPEN_XML}/package/2006/relationships">{entries}</Relationships>'


def export(content, redlines, **options):
    review = reviewed(read_docx(content).text, format="docx")
    return redline_docx(review, Source(name="hosting.docx", content=content), redlines, **options)
