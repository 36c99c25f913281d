"""Whether the edition has each unit, token, power and so on that a mechanism's keys name."""

from collections.abc import Callable, Container, Iterator, Mapping
from types import UnionType
from typing import Any, Union, get_args, get_origin

from msgspec import structs

from adjudicator.edition import Edition
from adjudicator.names import Kind, Power, Space
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.names import ClauseName, RuleId, Technology, TokenName
from adjudicator.wording import quoted


def _in_book(part: str) -> Callable[[Edition], Container[str]]:
    return lambda edition: getattr(edition.rulebook, part, ())


NAMES: Mapping[object, tuple[str, Callable[[Edition], Container[str]]]] = {
    Kind: ("unit", lambda edition: edition.units),
    Power: ("power", lambda edition: edition.powers),
    Space: ("space", lambda edition: edition.board.places),
    TokenName: ("token", lambda edition: edition.tokens),
    RuleId: ("rule", _in_book("rules")),
    Technology: ("technology", _in_book("technologies")),
    ClauseName: ("clause", _in_book("clauses")),
}


def name_faults(effect: Mechanism, edition: Edition) -> Iterator[str]:
    for field in structs.fields(effect):
        yield from unknown(getattr(effect, field.name), field.type, edition)


def unknown(given: Any, shape: object, edition: Edition) -> Iterator[str]:
    """The shape is a type of name: alone, optional, in a list, or as the keys of a table."""
    origin, parts = get_origin(shape), get_args(shape)
    if given is None:
        return
    if origin in (Union, UnionType):
        yield from unknown(given, parts[0], edition)
    elif origin in (tuple, frozenset, dict):
        for each in given:
            yield from unknown(each, parts[0], edition)
    elif shape in NAMES:
        noun, known = NAMES[shape]
        if given not in known(edition):
            yield f"there is no {noun} called {quoted(given)}"
