"""A position as tables: the economy, and the board by space."""

from collections.abc import Iterator
from itertools import combinations

from adjudicator.names import Power, Space
from adjudicator.position import Position
from adjudicator.report.document import Block, Bullets, Heading, Paragraph, Table
from adjudicator.report.narration import Narrator
from adjudicator.rules import Rules
from adjudicator.units import Stack
from adjudicator.wording import sentence


def whose_turn(position: Position) -> str:
    if position.winner:
        return f"The game is over: the {position.winner} won in round {position.round}."
    return f"Round {position.round}: {position.power} to play."


def settings(position: Position) -> str:
    options = ", ".join(f"{name}={str(value).lower()}" for name, value in position.options.items())
    return f"{position.edition.title} ({options})" if options else position.edition.title


def contested(position: Position) -> dict[Space, tuple[Power, Power]]:
    """The territories that nobody controls and that hold enemies, each with two of those."""
    rules, found = Rules(position), {}
    for space, stacks in position.units.items():
        if position.controller(space) is None and not rules.board.is_sea(space):
            powers = sorted({stack.power for stack in stacks}, key=position.edition.turn_order.__getitem__)
            if rivals := next((pair for pair in combinations(powers, 2) if rules.at_war(*pair)), None):
                found[space] = rivals
    return found


def economy(position: Position, earlier: Position | None = None) -> Iterator[Block]:
    """With the change in income since `earlier`."""
    edition = position.edition
    yield Heading("The economy")
    rows: list[tuple[str | int, ...]] = []
    for power, nation in edition.powers.items():
        income = position.production(power)
        change = income - earlier.production(power) if earlier else 0
        rows.append((power, nation.side, income, f"{change:+}" if change else "", position.treasury[power]))
    yield Table(("Power", "Side", "Income", "Change", "Treasury"), rows)
    notes = edition.procedure.standings(position)
    for power, units in position.held.items():
        bought = Narrator(edition, power).units(Stack(power, kind, count) for kind, count in units.items())
        notes.append(f"{power} has yet to place {bought}.")
    yield Bullets(notes)


def changes_of_hands(earlier: Position, position: Position) -> Iterator[Block]:
    places = position.edition.board.places
    rows: list[tuple[str | int, ...]] = [
        (space, place.value, earlier.controller(space) or "nobody", position.controller(space) or "nobody")
        for space, place in places.items()
        if earlier.controller(space) != position.controller(space)
    ]
    yield Heading("What changed hands")
    yield (Table(("Territory", "IPCs", "From", "To"), rows) if rows else Paragraph("No territory changed hands."))


def board(position: Position) -> Iterator[Block]:
    edition = position.edition
    places = edition.board.places
    narrator = Narrator(edition, None)
    yield Heading("The board")
    for power in (*edition.powers, None):
        held = [space for space, place in places.items() if not place.sea and position.controller(space) == power]
        rows: list[tuple[str | int, ...]] = [
            (_marked(position, space), places[space].value, narrator.units(position.units[space], power))
            for space in held
            if space in position.units
        ]
        empty = [f"{_marked(position, space)} {places[space].value}" for space in held if space not in position.units]
        if rows or (power and empty):
            yield Heading(power or "Controlled by nobody", 2)
        if rows:
            yield Table(("Territory", "IPCs", "Units"), rows)
        if power and empty:
            yield Paragraph(sentence(f"Empty, with their IPCs: {', '.join(empty)}"))
    fleets: list[tuple[str | int, ...]] = [
        (
            zone,
            power,
            narrator.units((stack for stack in position.units[zone] if stack.power == power), power),
        )
        for zone in places
        if places[zone].sea and zone in position.units
        for power in edition.powers
        if any(stack.power == power for stack in position.units[zone])
    ]
    if fleets:
        yield Heading("At sea", 2)
        yield Table(("Zone", "Power", "Units"), fleets)


def _marked(position: Position, space: Space) -> str:
    place = position.edition.board[space]
    marks = ", ".join(filter(None, (place.city, "capital" if place.capital else "")))
    return f"{space} ({marks})" if marks else space
