"""Territories changing hands: capture, liberation and capitals."""

from adjudicator.effects import Point
from adjudicator.events import ControlChanged, Plundered
from adjudicator.names import Power, Space
from adjudicator.pieces import Piece
from adjudicator.turn import Turn


def capture(turn: Turn, territory: Space, captor: Power | None = None) -> None:
    """By the power to play, unless another is named."""
    (turn.edition.procedure.capture or take_control)(turn, territory, captor or turn.power)


def take_control(turn: Turn, territory: Space, captor: Power) -> None:
    place = turn.board[territory]
    if captor == turn.power:
        turn.captured.add(territory)
    if territory in turn.unviolated_neutrals():
        turn.pay(captor, turn.rules.value(Point.NEUTRAL_FEE), "neutrality", territory)
    if owner := liberated_for(turn, territory, captor):
        hand_over(turn, territory, owner, "liberation")
        if place.capital == owner:
            _restore(turn, owner)
        return
    hand_over(turn, territory, captor, "capture")
    if place.capital and turn.rules.at_war(captor, place.capital):
        (turn.edition.procedure.plunder or plunder)(turn, territory, captor, place.capital)


def plunder(turn: Turn, capital: Space, captor: Power, victim: Power) -> None:
    ipcs, turn.treasury[victim] = turn.treasury[victim], 0
    turn.treasury[captor] += ipcs
    turn.emit(Plundered(victim, ipcs, captor, rule="capital"))


def liberated_for(turn: Turn, territory: Space, captor: Power) -> Power | None:
    """The original controller, if it is on the captor's side and has a capital to govern from."""
    place = turn.board[territory]
    owner = place.owner
    if owner and turn.rules.allied(captor, owner) and (place.capital == owner or turn.holds_capital(owner)):
        return owner
    return None


def _restore(turn: Turn, owner: Power) -> None:
    """When its capital is freed, a power gets back what its allies held for it."""
    for space, place in turn.board.places.items():
        if place.owner == owner != turn.control[space] and turn.rules.allied(owner, turn.control[space]):
            hand_over(turn, space, owner, "restoration")


def hand_over(turn: Turn, territory: Space, power: Power | None, rule: str) -> None:
    """With its structures, and any guns that the enemy left there."""
    if turn.control[territory] != power:
        change_control(turn, territory, power, rule)
        seize_equipment(turn, territory)


def change_control(turn: Turn, territory: Space, power: Power | None, rule: str) -> None:
    turn.emit(ControlChanged(territory, turn.control[territory], power, rule=rule))
    turn.control[territory] = power


def seize_equipment(turn: Turn, territory: Space) -> None:
    power = turn.control[territory]
    for piece in turn.pieces[territory]:
        if power and (piece.type.domain == "structure" or (piece.is_spoils and _is_foe(turn, power, piece))):
            turn.give(piece, power)
            piece.stopped = "A gun cannot move in the turn in which it is captured."


def _is_foe(turn: Turn, power: Power, piece: Piece) -> bool:
    return turn.rules.at_war(power, piece.power) or piece.power in turn.local_foes.get(piece.space, ())
