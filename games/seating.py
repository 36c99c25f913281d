"""Who plays a power whose side can change. A seat never has powers on both sides."""

from collections.abc import Sequence

from adjudicator.names import NEUTRAL, Power
from adjudicator.position import Position
from adjudicator.report.holdings import has_left
from games.models import Seat, Turn
from games.models.game import side_of


def follow_sides(turn: Turn, position: Position) -> None:
    """A power that has joined a side with no seat, or with an enemy's, goes to a seat of that side."""
    if not position.edition.rulebook:
        return
    seats = list(turn.game.seats.all())
    for power in position.edition.powers:
        side, seat = position.side(power), next((seat for seat in seats if power in seat.powers), None)
        if side == NEUTRAL or has_left(position, power) or (seat and side_of(seat.powers, position) == side):
            continue
        friends = [each for each in seats if side_of(each.powers, position) == side]
        if heir := _heir(friends, Power(turn.power)):
            if seat:
                _give(seat, [each for each in seat.powers if each != power], position)
            _give(heir, [*heir.powers, power], position)


def _heir(friends: Sequence[Seat], playing: Power) -> Seat | None:
    """The seat that won it over, if it was one of these."""
    return min(friends, key=lambda seat: (bool(seat.resigned_at), playing not in seat.powers), default=None)


def _give(seat: Seat, powers: list[Power], position: Position) -> None:
    seat.powers = sorted(powers, key=position.edition.turn_order.__getitem__)
    seat.save(update_fields=["powers"])
