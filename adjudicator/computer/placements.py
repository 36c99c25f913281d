"""Placing all that was bought."""

from collections.abc import Callable, Sequence

from adjudicator.computer.sheet import Sheet
from adjudicator.events import Placed
from adjudicator.movement.selection import unit_of
from adjudicator.names import Space
from adjudicator.orders.types import Pick, Place
from adjudicator.units import UnitType


def place(sheet: Sheet, liking: Callable[[Space], int]) -> None:
    """Offer each kind to each site, the best liked first, and write down what the rules let stand."""
    turn = sheet.turn
    held = [turn.edition.units[kind] for kind in +turn.held]
    held.sort(key=lambda unit: (unit.domain != "sea", -unit.cost))

    def sites(unit: UnitType) -> Sequence[Space]:
        found = sorted(dict.fromkeys(turn.market.sites(unit)), key=liking)
        return sorted(found, key=lambda space: -min(turn.value_of(space), 3)) if unit.domain == "structure" else found

    offers = [(Pick(unit.name, 1), zone) for unit in held if unit.decks for zone in sheet.new_decks]
    offers += [(Pick(unit.name, 0, "all but"), space) for unit in held for space in sites(unit)]
    told = len(turn.events)
    turn.phase.play(
        turn, [Place(units=(pick,), space=space, line=line) for line, (pick, space) in enumerate(offers, 1)]
    )
    for event in turn.events[told:]:
        if isinstance(event, Placed) and event.line and event.rule == "placement":
            unit = unit_of(turn, offers[event.line - 1][0])  # as it was bought, for a site may make another of it
            sheet.write(f"place {unit.counted(sum(stack.count for stack in event.units))} in {event.space}")
