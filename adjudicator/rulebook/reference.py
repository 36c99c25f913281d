"""The manual's tables of mechanisms and conditions, from their docstrings and the comments on their keys."""

import inspect
import re
from collections.abc import Iterator
from enum import Enum
from typing import Annotated, Any, Literal, get_args, get_origin

from msgspec import Struct, structs

from adjudicator.edition import Edition
from adjudicator.editions import FOLDERS, edition_named
from adjudicator.rulebook.checks.names import NAMES
from adjudicator.rulebook.checks.reach import honours
from adjudicator.rulebook.condition import CONDITIONS, Tests
from adjudicator.rulebook.listing import table
from adjudicator.rulebook.mechanism import MECHANISMS, Action, Adjustment, Effects, Mechanism
from adjudicator.rulebook.reading import wanted_by
from adjudicator.rulebook.selectors import Places, Powers, Units

_WORDS = {
    int: "number",
    bool: "true or false",
    str: "text",
    Places: "places",
    Powers: "powers",
    Units: "units",
    Effects: "effects",
    Tests: "conditions",
}
_COMMENT = re.compile(r"^    (\w+): [^#\n]*  # (.*)$", re.M)


def as_markdown() -> str:
    editions = [edition_named(name) for name in FOLDERS]
    shared = [does for does in sorted(MECHANISMS) if sum(honours(each, does) for each in editions) > 1]
    header = ("Mechanism", "What it does", "Keys")
    conditions = [(f"`{name}`", _kind(wanted_by(test)), _said(test)) for name, test in sorted(CONDITIONS.items())]
    blocks = [
        "## Mechanisms",
        "From here on, this page is the output of `adjudicator rules --mechanisms`. A key in bold is needed. Every "
        f"mechanism also takes {_names(Mechanism, Struct)}, and an *action* {_names(Action, Mechanism)}. "
        f"An *adjustment* changes a number by {_names(Adjustment, Mechanism)}, in that order.",
        "### For any edition",
        table(header, [_row(does, [each for each in editions if not honours(each, does)]) for does in shared]),
        f"### For {' and '.join(each.title for each in editions if each.procedure.honours_every_mechanism)}",
        table(header, [_row(does, []) for does in sorted(MECHANISMS) if does not in shared]),
        "## Conditions",
        table(("Condition", "Takes", "It holds if"), conditions),
    ]
    return "\n\n".join(blocks) + "\n"


def _row(does: str, lacking: list[Edition]) -> tuple[str, str, str]:
    mechanism = MECHANISMS[does]
    base = next(each for each in (Action, Adjustment, Mechanism) if issubclass(mechanism, each))
    sort = "" if base is Mechanism else f" *{base.__name__.lower()}*"
    if issubclass(mechanism, Action) and mechanism.blanks is not None:
        sort = " *action of an order*"
    exceptions = "".join(f" Not in {edition.title}." for edition in lacking)
    return f"`{does}`{sort}", _said(mechanism) + exceptions, "<br>".join(_keys(mechanism, base))


def _own_fields(shape: type[Struct], base: type[Struct]) -> list[structs.FieldInfo]:
    return [field for field in structs.fields(shape) if field.name not in base.__struct_fields__]


def _names(shape: type[Struct], base: type[Struct]) -> str:
    return ", ".join(f"`{field.encode_name}`" for field in _own_fields(shape, base))


def _keys(mechanism: type[Mechanism], base: type[Mechanism]) -> Iterator[str]:
    sources = (inspect.getsource(each) for each in mechanism.__mro__[::-1] if issubclass(each, Mechanism))
    comments = {name: comment for source in sources for name, comment in _COMMENT.findall(source)}
    for field in _own_fields(mechanism, base):
        key = f"**`{field.encode_name}`**" if field.required else f"`{field.encode_name}`"
        default = f", {field.default} by default" if type(field.default) is int and field.default else ""
        comment = f": {comments[field.name]}" if field.name in comments else ""
        yield f"{key} ({_kind(field.type)}{default}){comment}"


def _said(thing: object) -> str:
    return " ".join((thing.__doc__ or "").split())


def _kind(shape: Any) -> str:
    origin, parts = get_origin(shape), [part for part in get_args(shape) if part not in (type(None), ...)]
    if origin is Literal:
        return " or ".join(f"`{part}`" for part in parts)
    if origin is dict:
        return f"table from {_kind(parts[0])} to {_kind(parts[1])}"
    if origin in (tuple, list, frozenset):
        return f"list of {_kind(parts[0])}" if len(parts) == 1 else f"[{', '.join(map(_kind, parts))}]"
    if origin:
        return " or ".join(map(_kind, parts[:1] if origin is Annotated else parts))
    if isinstance(shape, type) and issubclass(shape, Struct):
        return f"{{{_names(shape, Struct)}}}"
    if isinstance(shape, type) and issubclass(shape, Enum):
        return shape.__name__.lower()
    return NAMES[shape][0] if shape in NAMES else _WORDS.get(shape) or str(shape.__name__).lower()
