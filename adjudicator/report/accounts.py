"""What territories are worth and what powers collect. Under a rulebook neither is simply what is printed."""

from collections.abc import Mapping
from functools import lru_cache

from adjudicator.events import Collected, Received
from adjudicator.memo import Keyed
from adjudicator.names import Power, Space
from adjudicator.position import Position
from adjudicator.turn import Turn


def values(position: Position) -> Mapping[Space, int]:
    if not position.edition.rulebook:
        return {space: place.value for space, place in position.edition.board.places.items()}
    return _ruled_values(Keyed(id(position), position))


@lru_cache(maxsize=2)
def _ruled_values(position: Keyed[Position]) -> Mapping[Space, int]:
    """One report asks for them in its map and in two tables."""
    turn, places = Turn.rehearsing(position.value), position.value.edition.board.places
    return {space: place.value if place.sea else turn.value_of(space) for space, place in places.items()}


def incomes(position: Position) -> Mapping[Power, int]:
    """Under a rulebook, what each would collect if its turn ended now, less anything that is rolled for."""
    if not position.edition.rulebook:
        return {power: position.production(power) for power in position.edition.powers}
    turn = Turn.rehearsing(position)
    return {power: _collected(turn, power) if turn.rules.in_the_war(power) else 0 for power in turn.edition.powers}


def _collected(turn: Turn, power: Power) -> int:
    turn.power, turn.events = power, []
    turn.take_sides()
    turn.phases_played = next((at for at, phase in enumerate(turn.phases) if phase.name == "income"), -1)
    if turn.phases_played < 0:
        return 0  # a house rule has repealed it
    turn.phase.play(turn, [])
    ours = (it for it in turn.events if isinstance(it, Collected) or (isinstance(it, Received) and it.power == power))
    return sum(event.ipcs for event in ours)
