"""Markdown, read as it is rendered."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from data.errors import Refused
from data.limits import MAX_MARKDOWN_NESTING
from data.text import decode
from stages.read.content import Content
from stages.read.html import page_content, parse

_MAX_LEVEL = 2 * MAX_MARKDOWN_NESTING + 4  # a list and its item are a level each
_INLINE_TAGS = "a b br code del em font i img ins mark pre s script small span strike strong sub sup u"
_TAGS = frozenset([*block_names, *_INLINE_TAGS.split()])
_TAG_NAME = re.compile(r"</?([\w-]+)")
_NEW_ITEM = re.compile(r"\(?\w{1,4}\)\s|\w{1,4}\.(?:\d+\.?)*\s")  # (a)  iv.  9.2


def read_markdown(data: bytes) -> Content:
    parser = MarkdownIt("commonmark", {"maxNesting": _MAX_LEVEL}).enable(["table", "strikethrough"])
    parser.use(front_matter_plugin).use(footnote_plugin, move_to_end=False, inline=False)
    parser.disable("code")  # an indented paragraph is a subclause
    source = decode(data)
    with _collector_paused():
        tokens = parser.parse(source)
    if any(token.level >= _MAX_LEVEL - 1 for token in tokens):  # the parser skips what lies deeper
        raise Refused(f"The file nests lists or quotations more than {MAX_MARKDOWN_NESTING} deep.")
    _keep_surplus_cells(tokens, source.split("\n"))
    for token in tokens:
        _keep_wording(token)
        _keep_line_breaks(token.children or [])
    return page_content(parse(parser.renderer.render(tokens, parser.options, {})))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Searching a long file's many tokens for garbage makes the time grow faster than the file."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _keep_wording(token: Token) -> None:
    """Changes what the renderer would lose or number anew."""
    if token.type == "list_item_open" and token.info.isdigit() and token.info != "1":
        token.attrSet("value", token.info)  # clauses are cited by the number that was typed
    elif token.type == "front_matter" and not re.match(r"\s*[\w-]+:", token.content):
        token.type, token.hidden = "code_block", False  # text between two rules
    elif token.type.startswith("footnote_reference"):
        token.type, token.content = "html_block", ""
    elif token.type == "footnote_ref":
        token.type, token.content = "text", ""
    elif token.type.startswith("html") and (tag := _TAG_NAME.match(token.content)):
        is_markup = tag[1].lower() in _TAGS  # and not a blank to fill in, such as <Customer name>
        token.content = token.content if is_markup else escapeHtml(token.content)
    for inner in token.children or []:
        _keep_wording(inner)


def _keep_surplus_cells(tokens: list[Token], lines: list[str]) -> None:
    """The parser drops the cells of a row that has more than the table's header."""
    cells: list[str] = []
    for index, token in enumerate(tokens):
        if token.type == "tr_open" and token.map:
            cells = escapedSplit(lines[token.map[0]].strip(" >\t").removeprefix("|").removesuffix("|"))
        elif token.type in ("td_open", "th_open"):
            cells = cells[1:]
        elif token.type == "tr_close" and cells and (last_cell := tokens[index - 2].children) is not None:
            last_cell.append(Token("text", "", 0, content="".join(f" | {cell.strip()}" for cell in cells)))


def _keep_line_breaks(tokens: list[Token]) -> None:
    """A line break in a paragraph stays only before a subclause, or after a short line such as a field."""
    lines = [""]
    for token in tokens:
        if token.type == "softbreak":
            lines.append("")
        elif token.type != "html_inline":
            lines[-1] += token.content
    breaks = (token for token in tokens if token.type == "softbreak")
    for token, before, after in zip(breaks, lines, lines[1:], strict=False):
        if _NEW_ITEM.match(after) or (len(before) < 50 and not after[:1].islower()):
            token.type = "hardbreak"
