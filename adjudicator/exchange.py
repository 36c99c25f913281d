"""Positions as JSON: format 1."""

from collections import defaultdict
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from adjudicator.dice import Roll
from adjudicator.editions import edition_named
from adjudicator.errors import Unusable
from adjudicator.judge import Progress
from adjudicator.names import Kind, Power, Space
from adjudicator.orders.types import Submission
from adjudicator.position import Position, Relation, TimedEffect
from adjudicator.questions import Answer
from adjudicator.soundness import check_names, check_orders, check_units
from adjudicator.units import Stack, merged

FORMAT = 1
Json = dict[str, Any]
Natural = Annotated[int, Meta(ge=0, le=1_000_000)]
T = TypeVar("T")


class _Cargo(Struct, omit_defaults=True, forbid_unknown_fields=True):
    power: Power
    unit: Kind
    count: Natural
    tokens: tuple[str, ...] = ()


class _Entry(Struct, omit_defaults=True, forbid_unknown_fields=True):
    space: Space
    power: Power
    unit: Kind
    count: Natural
    damage: Natural = 0
    cargo: tuple[_Cargo, ...] = ()
    tokens: tuple[str, ...] = ()


class _TurnSoFar(Struct):
    start: Json
    submissions: tuple[Submission, ...]
    rolls: tuple[Roll, ...]
    answers: tuple[Answer, ...]


class _Position(Struct, kw_only=True):
    format: int
    edition: str | int
    options: dict[str, str | bool] = {}
    round: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    power: Power
    treasury: dict[Power, Natural] = {}
    control: dict[Space, Power | None] = {}
    units: list[_Entry]
    technologies: dict[Power, tuple[str, ...]] = {}
    flags: tuple[str, ...] = ()
    mobilized: tuple[str, ...] = ()
    winner: str | None = None
    held: dict[Power, dict[Kind, Natural]] = {}
    relations: tuple[Relation, ...] = ()
    links: tuple[tuple[Space, Space], ...] = ()
    timed_effects: tuple[TimedEffect, ...] = ()


_ONLY_IF_SET = ("held", "relations", "links", "timed_effects")


def checked(data: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(data, shape)
    except (msgspec.ValidationError, RecursionError) as error:
        raise Unusable(f"{error}.") from None


def plain(value: object) -> Any:
    """As the lists and dicts that reading its JSON would give."""
    return msgspec.json.decode(msgspec.json.encode(value))


def read_position(data: object) -> Position:
    if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
        raise Unusable(f"This release reads positions of format {FORMAT}, not {str(data['format'])[:20]}.")
    raw = checked(data, _Position)
    edition = edition_named(str(raw.edition))
    board = edition.board
    units: defaultdict[Space, list[Stack]] = defaultdict(list)
    for entry in raw.units:
        cargo = tuple(Stack(each.power, each.unit, each.count, tokens=each.tokens) for each in entry.cargo)
        power = entry.power
        if entry.space in board.places and entry.unit in edition.units:
            if edition.units[entry.unit].domain == "structure":
                power = raw.control.get(entry.space, board[entry.space].owner) or power
        units[entry.space].append(Stack(power, entry.unit, entry.count, entry.damage, cargo, entry.tokens))
    position = Position(
        edition=edition,
        options=edition.choose_options(raw.options),
        round=raw.round,
        power=raw.power,
        treasury=dict.fromkeys(edition.powers, 0) | raw.treasury,
        control={
            space: power
            for space, power in raw.control.items()
            if space not in board.places or power != board[space].owner
        },
        units={space: stacks for space, entries in units.items() if (stacks := merged(entries))},
        held={power: kinds for power, kinds in raw.held.items() if any(kinds.values())},
        technologies=raw.technologies,
        flags=raw.flags,
        mobilized=raw.mobilized,
        relations=raw.relations,
        links=raw.links,
        timed_effects=raw.timed_effects,
        winner=raw.winner,
    )
    check_names(position)
    check_units(position)
    return position


def write_position(position: Position) -> Json:
    edition = position.edition
    spaces = edition.board.places
    raw = _Position(
        format=FORMAT,
        edition=edition.name,
        options=position.options,
        round=position.round,
        power=position.power,
        treasury={power: position.treasury[power] for power in edition.powers},
        control={space: position.control[space] for space in spaces if space in position.control},
        units=[_entry(space, stack) for space in spaces for stack in position.units.get(space, ())],
        technologies=dict(position.technologies),
        flags=position.flags,
        mobilized=position.mobilized,
        winner=position.winner,
        held={power: dict(kinds) for power, kinds in position.held.items()},
        relations=position.relations,
        links=position.links,
        timed_effects=position.timed_effects,
    )
    return {key: value for key, value in plain(raw).items() if value or key not in _ONLY_IF_SET}


def _entry(space: Space, stack: Stack) -> _Entry:
    cargo = tuple(_Cargo(each.power, each.unit, each.count, each.tokens) for each in stack.cargo)
    return _Entry(space, stack.power, stack.unit, stack.count, stack.damage, cargo, stack.tokens)


def read_progress(data: object) -> Progress:
    """A position, which may hold a turn in progress."""
    position = read_position(data)
    assert isinstance(data, dict)
    if not data.get("turn"):
        return Progress.at(position)
    turn = checked(data["turn"], _TurnSoFar)
    start = read_position(turn.start)
    check_orders(turn.submissions, start.edition)
    return Progress(start, position, turn.submissions, turn.rolls, turn.answers)


def write_progress(progress: Progress) -> Json:
    data = write_position(progress.position)
    if progress.submissions:
        start = write_position(progress.start)
        data["turn"] = plain(_TurnSoFar(start, progress.submissions, progress.rolls, progress.answers))
    return data
