"""Placing all that was bought."""

from collections.abc import Callable, Sequence

from adjudicator.computer.sheet import Sheet
from adjudicator.events import Placed
from adjudicator.factories import Factories
from adjudicator.names import Space
from adjudicator.orders.types import Pick, Place
from adjudicator.units import UnitType


def place(sheet: Sheet, liking: Callable[[Space], int]) -> None:
    """Offer each kind to each site, the best liked first, and write down what the rules let stand."""
    turn = sheet.turn
    factories = Factories(turn)
    held = [turn.edition.units[kind] for kind in +turn.held]
    held.sort(key=lambda unit: (unit.domain != "sea", -unit.cost))

    def sites(unit: UnitType) -> Sequence[Space]:
        if unit.domain == "structure":
            ours = sorted((space for space, power in turn.control.items() if power == turn.power), key=liking)
            return sorted(ours, key=lambda space: -min(turn.board[space].value, 3))
        return sorted(factories.zones() if unit.domain == "sea" else factories.limits, key=liking)

    offers = [(Pick(unit.name, 1), zone) for unit in held if unit.decks for zone in sheet.new_decks]
    offers += [(Pick(unit.name, 0, "all but"), space) for unit in held for space in sites(unit)]
    told = len(turn.events)
    turn.phase.play(turn, [Place(units=(pick,), space=space, line=1) for pick, space in offers])
    for event in turn.events[told:]:
        if isinstance(event, Placed) and event.line:
            [stack] = event.units
            sheet.write(f"place {turn.edition.units[stack.unit].counted(stack.count)} in {event.space}")
