"""A position as tables: the economy, and the board by space."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from adjudicator.board import Place
from adjudicator.names import NEUTRAL, Power, Space
from adjudicator.position import SETUP, Position
from adjudicator.report.accounts import incomes, values
from adjudicator.report.document import Block, Bullets, Heading, Paragraph, Table
from adjudicator.report.holdings import disabled, has_left, wars
from adjudicator.report.narration import Narrator
from adjudicator.report.offer import for_sale, tokens_for_sale
from adjudicator.rules import rules_of
from adjudicator.units import Stack, Stacks
from adjudicator.wording import sentence, series

_TITLES = {
    "bid": "the bid of {power}",
    SETUP: "the set-up",
    "advantages": "the advantages of {power}",
    "bonus": "the starting bonus of {power}'s side",
}
_TASKS = {"advantages": "choose its advantages", "bonus": "place its side's starting bonus"}


def turn_title(round: int, power: str, stage: str | None) -> str:
    """'round 2, Germany'."""
    return _TITLES.get(stage or "", "the {stage} of {power}" if stage else "round {round}, {power}").format(
        round=round, power=power, stage=stage
    )


def whose_turn(position: Position) -> str:
    if position.winner:
        return f"The game is over: the {position.winner} won in round {position.round}."
    if position.is_bid:
        return f"Before round 1: {position.power} to place its bid of {position.bids[position.power]} IPCs."
    if position.stage == SETUP:
        return f"Before round 1: the referee is to roll the set-up, and then {position.power} is to play."
    if task := _TASKS.get(position.stage or ""):
        return f"Before round 1: {position.power} to {task}."
    if position.stage:
        return f"Before round 1: {position.power} to play {turn_title(1, position.power, position.stage)}."
    return f"Round {position.round}: {position.power} to play."


def settings(position: Position) -> str:
    options = ", ".join(f"{name}={str(value).lower()}" for name, value in position.options.items())
    return f"{position.edition.title} ({options})" if options else position.edition.title


def contested(position: Position) -> dict[Space, tuple[Power, Power]]:
    """The territories that nobody controls and that hold enemies, each with two of those."""
    rules, found = rules_of(position), {}
    for space, stacks in position.units.items():
        if position.controller(space) is None and not rules.board.is_sea(space):
            powers = sorted({stack.power for stack in stacks}, key=position.edition.turn_order.__getitem__)
            if rivals := next((pair for pair in combinations(powers, 2) if rules.at_war(*pair)), None):
                found[space] = rivals
    return found


def army_values(position: Position) -> Counter[Power]:
    """What each power's units on the board cost, with cargo and without structures."""
    units = position.edition.units
    values: Counter[Power] = Counter()
    for stack in (stack for stacks in position.units.values() for stack in stacks):
        if units[stack.unit].domain != "structure":
            values[stack.power] += stack.count * units[stack.unit].cost
        for cargo in stack.cargo:
            values[cargo.power] += stack.count * cargo.count * units[cargo.unit].cost
    return values


def unit_table(position: Position) -> Iterator[Block]:
    """As it stands for the power to play. A rulebook has far more units than any power can buy."""
    if position.edition.rulebook:
        units, title = for_sale(position), f"Units for sale to {position.power}"
    else:
        rules = rules_of(position)
        units = [rules.unit(position.power, kind) for kind in position.edition.units]
        title = f"Units, as {position.power} has them"
    if not units:
        return
    yield Heading(title)
    yield Table(
        ("Unit", "Cost", "Attack", "Defence", "Move"),
        [(unit.name, unit.cost, unit.attack, unit.defence, unit.move) for unit in units],
    )
    if position.edition.rulebook and (tokens := tokens_for_sale(position)):
        yield Paragraph(tokens)


def economy(position: Position, earlier: Position | None = None, *, standings: bool = True) -> Iterator[Block]:
    """With the change in income since `earlier`."""
    edition, armies = position.edition, army_values(position)
    now = incomes(position)
    before = incomes(earlier) if earlier else now
    yield Heading("The economy")
    rows: list[tuple[str | int, ...]] = []
    for power in (power for power in edition.powers if position.side(power) != NEUTRAL):
        if before[power] or armies[power] or not has_left(position, power):
            change = now[power] - before[power]
            changes = [f"{change:+}" if change else ""] if earlier else []
            rows.append((power, position.side(power), now[power], *changes, position.treasury[power], armies[power]))
    yield Table(("Power", "Side", "Income", *(["Change"] if earlier else []), "Treasury", "Army value"), rows)
    notes = edition.procedure.standings(position) if standings else []
    notes += wars(position) + disabled(position)
    if edition.rulebook:
        notes.append("Income is what a power would collect now, with its limits, bonuses and convoys, but no dice.")
    notes += [sentence(f"Mobilised: {series(position.mobilized)}")] if position.mobilized else []
    for power, units in position.held.items():
        bought = Narrator(edition, power).units(Stack(power, kind, count) for kind, count in units.items())
        notes.append(f"{power} has yet to place {bought}.")
    yield Bullets(notes)


def holders(position: Position) -> dict[Space, str]:
    """Who has each territory: a power, "contested" or "nobody"."""
    contests = contested(position)
    return {
        space: position.controller(space) or ("contested" if space in contests else "nobody")
        for space, place in position.edition.board.places.items()
        if not place.sea
    }


def changes_of_hands(earlier: Position, position: Position) -> Iterator[Block]:
    before, after = holders(earlier), holders(position)
    worth = values(position) if before != after else {}
    rows: list[tuple[str | int, ...]] = [
        (space, worth[space], before[space], holder) for space, holder in after.items() if before[space] != holder
    ]
    yield Heading("What changed hands")
    yield (Table(("Territory", "IPCs", "From", "To"), rows) if rows else Paragraph("No territory changed hands."))


def allegiance(place: Place) -> str:
    if place.aligned:
        return f"aligned with {place.aligned}"
    return f"colony of {place.colony_of}" if place.colony_of else ""


def unraised_army(position: Position, space: Space) -> Stacks:
    """What a minor neutral would field. It is on the board only once it is in the war."""
    army = position.edition.board[space].setup.get(Power(NEUTRAL))
    if not army or position.controller(space):
        return ()
    return tuple(Stack(Power(NEUTRAL), kind, count) for kind, count in army.items())


def board(position: Position) -> Iterator[Block]:
    edition, held_by = position.edition, holders(position)
    places, cities = edition.board.places, rules_of(position).victory_cities()
    narrator, worth = Narrator(edition, None), values(position)

    def marked(space: Space) -> str:
        place = places[space]
        city = "city" if place.city == space else place.city
        marks = [city if space in cities else "", "capital" if place.capital else "", allegiance(place)]
        return f"{space} ({', '.join(filter(None, marks))})" if any(marks) else space

    forces = {
        space: stacks for space in held_by if (stacks := position.units.get(space) or unraised_army(position, space))
    }
    yield Heading("The board")
    titles = {"contested": "Contested", "nobody": "Controlled by nobody"}
    for holder in ("contested", *edition.powers, "nobody"):
        held = [space for space in held_by if held_by[space] == holder]
        rows: list[tuple[str | int, ...]] = [
            (marked(space), worth[space], narrator.units(forces[space], position.controller(space)))
            for space in held
            if space in forces
        ]
        empty = [
            f"{marked(space)} {worth[space]}"
            for space in held
            if space not in forces and (holder in edition.powers or worth[space])
        ]
        if rows or empty:
            yield Heading(titles.get(holder, holder), 2)
        if rows:
            yield Table(("Territory", "IPCs", "Units"), rows, (0.37, 0.07, 0.56))
        if empty:
            yield Paragraph.led("Empty, with their IPCs:", sentence(", ".join(empty)))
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
