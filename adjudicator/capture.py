"""Territories changing hands: capture, liberation and capitals."""

from adjudicator.events import ControlChanged, Plundered
from adjudicator.names import Power, Space
from adjudicator.turn import Turn


def capture(turn: Turn, territory: Space) -> None:
    place = turn.board[territory]
    turn.captured.add(territory)
    owner = place.owner
    if owner in turn.allies and owner and (place.capital == owner or turn.holds_capital(owner)):
        _hand_over(turn, territory, owner, "liberation")
        if place.capital == owner:
            _restore(turn, owner)
        return
    _hand_over(turn, territory, turn.power, "capture")
    if place.capital and place.capital in turn.foes:
        ipcs, turn.treasury[place.capital] = turn.treasury[place.capital], 0
        turn.treasury[turn.power] += ipcs
        turn.emit(Plundered(place.capital, ipcs, rule="capital"))


def _restore(turn: Turn, owner: Power) -> None:
    """When its capital is freed, a power gets back what its allies held for it."""
    for space, place in turn.board.places.items():
        if place.owner == owner != turn.control[space] and turn.rules.allied(owner, turn.control[space]):
            _hand_over(turn, space, owner, "restoration")


def _hand_over(turn: Turn, territory: Space, power: Power, rule: str) -> None:
    turn.emit(ControlChanged(territory, turn.control[territory], power, rule=rule))
    turn.control[territory] = power
    for piece in turn.pieces[territory]:
        if piece.type.domain == "structure":
            piece.power = power
