"""Takes a site's furniture off a page. Whatever reads like a clause stays, wherever it sits."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

_NEVER_SHOWN = ["script", "style", "template", "svg", "noscript"]
_LANDMARKS = (
    "nav, header, footer, aside, dialog, button, select, [hidden], [aria-hidden=true], [role=navigation], "
    "[role=banner], [role=contentinfo], [role=search], [role=dialog], [role=alertdialog], [role=menu]"
)
_FURNITURE_NAME = re.compile(  # in a class or an id: "site-footer", "cookieBanner"
    r"(?i:cookie|consent|onetrust|breadcrumb|navbar|newsletter|skip-?(?:link|to)|sr-only)"
    r"|(?<![a-z])(?:nav|menu|footer|banner|sidebar|social|modal|promo)(?![a-z])"
)
_COOKIE_BANNER = re.compile(r"(?i)\b(?:we|site|website) uses? cookies|accept (?:all|cookies)")
_CLAUSE = re.compile(
    r"(?i)\b(?:shall|hereby|liab(?:le|ility)|indemnif\w+|renews?|terminat(?:e|es|ed)|governed by|refund\w*"
    r"|agrees?|warrant(?:s|y|ies)|fees|(?:we|you|customer|party) (?:may|must|will))\b"
)
_SENTENCE_WORDS = 8
_BANNER_CHARACTERS = 1500


def remove_furniture(tree: LexborHTMLParser) -> None:
    tree.strip_tags(_NEVER_SHOWN, recursive=True)
    if tree.body is None:
        return
    page_length = len(tree.body.text(strip=True))
    suspects = {node.mem_id for node in tree.css(_LANDMARKS)}
    mains = tree.css("main, [role=main]") or tree.css("article")
    if len(mains) == 1 and len(mains[0].text(strip=True)) * 2 > page_length:
        suspects |= _around(mains[0])
    stack = list(tree.body.iter())
    while stack:
        node = stack.pop()
        if not node.is_element_node:
            continue
        suspect = node.mem_id in suspects or _is_named_as_furniture(node) or _is_list_of_links(node)
        if suspect and _can_go(node, page_length):
            node.decompose()
        else:
            stack += node.iter()


def _around(main: LexborNode) -> set[int]:
    """Everything beside the main content."""
    beside = set()
    node = main
    while node.parent is not None and node.tag != "body":
        beside |= {other.mem_id for other in node.parent.iter() if other.mem_id != node.mem_id}
        node = node.parent
    return beside


def _is_named_as_furniture(node: LexborNode) -> bool:
    attributes = node.attributes
    return _FURNITURE_NAME.search(f"{attributes.get('class')} {attributes.get('id')}") is not None


def _is_list_of_links(node: LexborNode) -> bool:
    """A menu or a table of contents. A list of linked policies follows a colon, and stays."""
    if node.tag not in ("ul", "ol"):
        return False
    links = node.css("a")
    linked = sum(len(link.text(strip=True)) for link in links)
    if len(links) < 3 or linked < 0.9 * len(node.text(strip=True)):
        return False
    before = node.prev
    while before is not None and not before.text(strip=True):
        before = before.prev
    return before is None or not before.text(strip=True).endswith(":")


def _can_go(node: LexborNode, page_length: int) -> bool:
    text = node.text(separator=" ", strip=True)
    if len(text) < _BANNER_CHARACTERS and _COOKIE_BANNER.search(text):
        return len(text) < page_length * 0.9
    if node.tag == "h1" or node.css_first("h1") or _heads_a_clause(node):
        return False
    passages = (inner.text_content or "" for inner in node.traverse(include_text=True) if inner.is_text_node)
    return not any(len(words.split()) >= _SENTENCE_WORDS and _CLAUSE.search(words) for words in passages)


def _heads_a_clause(node: LexborNode) -> bool:
    """A folding section has its heading in a button or a header, and its text in a hidden panel."""
    if node.tag not in ("button", "header") and "hidden" not in node.attributes:
        return False
    outer = node.parent
    while outer is not None and outer.tag not in ("h2", "h3", "h4", "section", "article", "main"):
        outer = outer.parent
    return outer is not None and (node.tag != "button" or "aria-expanded" in node.attributes)
