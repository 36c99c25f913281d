"""What several pages need."""

import secrets
from collections.abc import Iterable

from django.http import Http404, HttpRequest, QueryDict

from adjudicator.edition import Edition
from adjudicator.editions import FOLDERS, edition_named
from adjudicator.report.document import Block


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def number_in(text: str | None) -> int | None:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else None


def new_key() -> str:
    """A form carries one, so that sending it twice stores it once."""
    return secrets.token_urlsafe(12)


def every_edition() -> list[Edition]:
    return [edition_named(name) for name in FOLDERS]


def chosen_edition(request: HttpRequest) -> Edition:
    name = request.GET.get("edition") or next(iter(FOLDERS))
    if name not in FOLDERS:
        raise Http404("There is no such edition.")
    return edition_named(name)


def tagged(blocks: Iterable[Block]) -> list[tuple[str, Block]]:
    """For parts/blocks.html, since a template cannot ask for a type."""
    return [(type(block).__name__.lower(), block) for block in blocks]
