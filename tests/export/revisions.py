"""Accepts or rejects one author's tracked changes as Word does, sharing no code with the export."""

from io import BytesIO
from zipfile import ZipFile

from lxml import etree

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
US = "Larkspur Analytics"


def members(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def stories(content):
    kinds = ("document", "footnotes", "endnotes", "header", "footer")
    parts = members(content)
    names = [name for name in sorted(parts) if name.startswith(tuple(f"word/{kind}" for kind in kinds))]
    return {name: etree.fromstring(parts[name]) for name in names}


def ours(root, name):
    return [element for element in root.iter(W + name) if element.get(W + "author") == US]


def resolve(content, accept):
    goes, stays = ("del", "ins") if accept else ("ins", "del")
    roots = stories(content)
    for root in roots.values():
        for change in ours(root, "pPrChange"):
            properties = change.getparent()
            properties.remove(change)
            if not accept:
                properties[:] = [*change[0], *properties.iterchildren(W + "rPr", W + "sectPr")]
        for revision in ours(root, stays):
            for text in revision.iter(W + "delText", W + "delInstrText"):
                text.tag = W + ("t" if text.tag == W + "delText" else "instrText")
            for run in list(revision):
                revision.addprevious(run)
            revision.getparent().remove(revision)
        marks = [revision for revision in ours(root, goes) if revision.getparent().tag == W + "rPr"]
        paragraphs = [next(mark.iterancestors(W + "p")) for mark in marks]
        for revision in ours(root, goes):
            revision.getparent().remove(revision)
        for paragraph in paragraphs:
            following = next(paragraph.itersiblings(W + "p", W + "tbl", W + "sdt"))
            assert following.tag == W + "p"
            at = len(following.findall(W + "pPr"))
            following[at:at] = [element for element in paragraph if element.tag != W + "pPr"]
            paragraph.getparent().remove(paragraph)
    return zipped(members(content) | {name: etree.tostring(root) for name, root in roots.items()})


def fingerprint(content):
    """Each paragraph's properties, and each character with its formatting, links and earlier revisions."""
    return [
        (name, _shape(paragraph.find(W + "pPr")), list(_characters(paragraph)))
        for name, root in stories(content).items()
        for paragraph in root.iter(W + "p")
    ]


def _characters(paragraph):
    for run in paragraph.iter(W + "r"):
        holders = [(holder.tag, holder.get(W + "author")) for holder in run.iterancestors()]
        look = _shape(run.find(W + "rPr"))
        for element in run:
            if element.tag in (W + "t", W + "delText", W + "instrText"):
                yield from ((element.tag, character, look, holders) for character in element.text or "")
            elif element.tag not in (W + "rPr", W + "commentReference"):
                yield element.tag, "", look, holders


def _shape(properties):
    elements = [] if properties is None else properties.iterdescendants()
    return [
        (element.tag, {key: value for key, value in element.items() if key != W + "id"})
        for element in elements
        if len(element) or element.tag != W + "rPr"
    ]


def tracked(content, name):
    """The text of each of our insertions or deletions."""
    found = [revision for root in stories(content).values() for revision in ours(root, name)]
    return [text for revision in found if (text := "".join(revision.itertext()))]
