"""Positions (format 1) and scripted dice as JSON."""

from collections import Counter, defaultdict
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from adjudicator.dice import Roll
from adjudicator.editions import edition_named
from adjudicator.errors import Unusable
from adjudicator.marks import Mark
from adjudicator.names import Kind, Power, Space
from adjudicator.orders.names import Name, Names, Vocabulary
from adjudicator.orders.types import Submission
from adjudicator.position import Call, Position, Relation, TimedEffect
from adjudicator.progress import Progress
from adjudicator.questions import Answer, OpenQuestion
from adjudicator.soundness import check_bids, check_marks, check_names, check_orders, check_pairs, check_units
from adjudicator.units import Stack, merged
from adjudicator.wording import quoted

FORMAT = 1
Json = dict[str, Any]
Natural = Annotated[int, Meta(ge=0, le=1_000_000)]
T = TypeVar("T")


class _Cargo(Struct, omit_defaults=True, forbid_unknown_fields=True):
    power: Power
    unit: Kind
    count: Natural
    tokens: tuple[str, ...] = ()
    damage: Natural = 0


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
    question: OpenQuestion | None = None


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
    bids: dict[Power, Natural] = {}
    advantages: dict[Power, tuple[str, ...]] = {}
    sides: dict[Power, str] = {}
    marks: tuple[Mark, ...] = ()
    agenda: tuple[Call, ...] = ()
    board: Json = {}
    house_rules: Json = {}


_ALWAYS_WRITTEN = _Position.__struct_fields__[: _Position.__struct_fields__.index("held")]


def checked(data: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(data, shape)
    except (msgspec.ValidationError, RecursionError, UnicodeError) as error:
        raise Unusable(f"{error}.") from None


def plain(value: object) -> Any:
    """As the lists and dicts that reading its JSON would give."""
    return msgspec.json.decode(msgspec.json.encode(value))


def checked_file(data: object, shape: type[T], noun: str, version: int) -> T:
    """The JSON of a whole position or record."""
    if not isinstance(data, dict):
        raise Unusable(f"This is not a {noun}, which is a JSON object.")
    if data.get("format", version) != version:
        raise Unusable(f"This release reads a {noun} of format {version}, not {repr(data['format'])[:20]}.")
    try:
        return checked(data, shape)
    except Unusable as error:
        raise Unusable(f"This is not a usable {noun}. {error}") from None


def read_position(data: object) -> Position:
    raw = checked_file(data, _Position, "position", FORMAT)
    edition = edition_named(str(raw.edition)).customised(raw.board, raw.house_rules)
    board = edition.board
    _respell(raw, edition.vocabulary)
    units: defaultdict[Space, list[Stack]] = defaultdict(list)
    for entry in raw.units:
        cargo = tuple(Stack(each.power, each.unit, each.count, each.damage, tokens=each.tokens) for each in entry.cargo)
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
        held={power: held for power, kinds in raw.held.items() if (held := dict(+Counter(kinds)))},
        technologies=raw.technologies,
        flags=raw.flags,
        mobilized=raw.mobilized,
        relations=raw.relations,
        links=raw.links,
        timed_effects=raw.timed_effects,
        bids=raw.bids,
        winner=raw.winner,
        advantages=raw.advantages,
        sides=raw.sides,
        marks=raw.marks,
        # A position that was edited by hand to another turn is past the turns before play.
        agenda=raw.agenda if raw.agenda and raw.round == 1 and (raw.bids or raw.agenda[0].power == raw.power) else (),
    )
    check_names(position)
    check_pairs(position)
    check_marks(position)
    check_bids(position)
    check_units(position)
    return position


def _respell(raw: _Position, words: Vocabulary) -> None:
    """A position that was edited by hand may have a name in another case, or with other spacing."""
    raw.power = words.powers.respelt(raw.power)
    raw.treasury = _rekeyed(raw.treasury, words.powers)
    control = {space: power and words.powers.respelt(power) for space, power in raw.control.items()}
    raw.control = _rekeyed(control, words.spaces)
    for entry in raw.units:
        entry.space = words.spaces.respelt(entry.space)
        listed: list[_Entry | _Cargo] = [entry, *entry.cargo]
        for each in listed:
            each.power, each.unit = words.powers.respelt(each.power), words.units.respelt(each.unit)


def _rekeyed(table: dict[Name, T], names: Names[Name]) -> dict[Name, T]:
    found: dict[Name, T] = {}
    for name, value in table.items():
        if found.setdefault(names.respelt(name), value) != value:
            raise Unusable(f"{quoted(name)} is given twice, with different values.")
    return found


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
        bids=dict(position.bids),
        advantages=dict(position.advantages),
        sides=dict(position.sides),
        marks=position.marks,
        agenda=position.agenda,
        **edition.custom,
    )
    return {key: value for key, value in plain(raw).items() if value or key in _ALWAYS_WRITTEN}


def _entry(space: Space, stack: Stack) -> _Entry:
    cargo = tuple(_Cargo(each.power, each.unit, each.count, each.tokens, each.damage) for each in stack.cargo)
    return _Entry(space, stack.power, stack.unit, stack.count, stack.damage, cargo, stack.tokens)


def read_dice(data: object) -> dict[str, list[int]]:
    """Scripted dice: the faces of each label."""
    if not isinstance(data, dict):
        raise Unusable('Dice are a JSON object, such as {"West Russia/1/attacker": [1, 4, 6]}.')
    for label, faces in data.items():
        if not isinstance(faces, list) or any(type(face) is not int for face in faces):
            raise Unusable(f"The roll {quoted(label)} must be a list of whole numbers.")
    return data


def read_progress(data: object) -> Progress:
    """A position, which may hold a turn in progress."""
    position = read_position(data)
    assert isinstance(data, dict)
    if not data.get("turn"):
        return Progress.at(position)
    turn = checked(data["turn"], _TurnSoFar)
    start = read_position(turn.start)
    check_orders(turn.submissions, start.edition)
    return Progress(start, position, turn.submissions, turn.rolls, turn.answers, turn.question)


def write_progress(progress: Progress) -> Json:
    data = write_position(progress.position)
    if progress.submissions:
        start = write_position(progress.start)
        data["turn"] = plain(
            _TurnSoFar(start, progress.submissions, progress.rolls, progress.answers, progress.question)
        )
    return data
