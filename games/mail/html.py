"""HTML mail as the plain text that its writer saw."""

import re
from functools import lru_cache

import lxml.html
from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.html_engine import Inscriptis
from inscriptis.model.config import ParserConfig
from lxml.etree import ParserError
from lxml.html import HtmlElement

_MOST_TAGS = 12_000  # several times what the longest orders need. Laying out many more is very slow
_UNSEEN = {"head", "style", "script", "title", "s", "del", "strike"}
_UNSEEN_STYLE = re.compile(r"display:none|text-decoration(-line)?:line-through")
_SIGNATURE = re.compile(
    r"gmail_signature|moz-signature|protonmail_signature|ms-outlook-mobile-signature|(^| )signature$"
)
_QUOTE = re.compile(
    r"gmail_quote|yahoo_quoted|protonmail_quote|zmail_extra|moz-forward-container|quoted.(text|content)"
)
# A gateway's banner can be a document of its own, and the parser would stop at its end.
_NOT_CONTENT = re.compile(r"(?i)^\s*<\?xml[^>]*>|</(html|body) ?>|\0")
# Lists and tables are only lines, without marks or columns.
_AS_LINES = {"ul", "ol", "li", "table", "tbody", "thead", "tr", "blockquote", "p", "hr"}
_AS_LINES |= {"dl", "dt", "dd", "section", "article", "header", "footer", "main", "center", "address"}
_KEEPS_LINES = re.compile(r"white-space(-collapse)?:(pre|break-spaces)")


@lru_cache(maxsize=2)  # a part is laid out to be chosen, and again to be read
def as_plain(html: str) -> str:
    """Each quote becomes one line of `>`. Signatures and what is hidden or struck out are left out."""
    html = "<".join(html.split("<", _MOST_TAGS)[:_MOST_TAGS])
    try:
        tree = lxml.html.document_fromstring(_NOT_CONTENT.sub("", html))
    except (ParserError, ValueError):
        return ""
    pending = list(tree)
    while pending:
        pending += _simplify(pending.pop())
    tree.attrib.clear()
    return str(Inscriptis(tree, ParserConfig(css=CSS_PROFILES["strict"])).get_text()).strip("\n")


def _simplify(element: HtmlElement) -> list[HtmlElement]:
    """Gives the children that are left. No attribute stays that could make the layout large."""
    if not isinstance(element.tag, str):
        return []
    style = "".join(element.get("style", "").lower().split())
    names = " ".join(element.get(name, "") for name in ("class", "id", "name", "data-marker")).lower().strip()
    if element.tag in _UNSEEN or _UNSEEN_STYLE.search(style) or _SIGNATURE.search(names):
        _replace(element, "span", "")
    elif _is_quote(element, names, style):
        _replace(element, "div", ">")
    element.attrib.clear()
    parent = element.getparent()
    if _KEEPS_LINES.search(style) or (parent is not None and parent.get("style") and "white-space" not in style):
        element.set("style", "white-space:pre")
    if element.tag in _AS_LINES:
        element.tag = "div"
    elif element.tag in ("td", "th"):
        element.tag = "span"
        element.append(lxml.html.fragment_fromstring("<span> </span>"))
    return list(element)


def _is_quote(element: HtmlElement, names: str, style: str) -> bool:
    if element.tag == "blockquote":
        is_indent = "border:none" in style and not names and not element.get("type")
        return not is_indent
    # Gmail's own replies between pieces of a quote are inside its container, and outside the blockquotes.
    if "gmail_quote" in names:
        return element.find(".//blockquote") is None
    return bool(_QUOTE.search(names)) and element.find("blockquote") is None


def _replace(element: HtmlElement, tag: str, text: str) -> None:
    del element[:]
    element.tag, element.text = tag, text
