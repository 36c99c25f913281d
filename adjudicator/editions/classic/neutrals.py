"""Neutrals, which the first to enter or fly over takes for a fee."""

from collections.abc import Iterator, Sequence

from adjudicator.effects import Point
from adjudicator.errors import Remark
from adjudicator.movement.attacks import ordered_transports
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.turn import Turn
from adjudicator.units import UnitType


def violation(turn: Turn, unit: UnitType, space: Space) -> bool:
    return turn.board[space].neutral and turn.control[space] is None


def closed_in_noncombat(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    if not turn.phase.attacks and violation(turn, unit, there):
        return f"{there} is neutral, and only a combat move can enter it or fly over it."
    return None


def stop_land_units(turn: Turn, unit: UnitType, space: Space) -> str | None:
    if unit.domain == "land" and violation(turn, unit, space):
        return f"{space} is neutral, so {unit.many} must stop there."
    return None


def fees_must_be_in_hand(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    entered = [(space, piece.line) for piece in movers for space in piece.route[1:]]
    entered += [(ship.bound_for, ship.line) for ship in ordered_transports(turn) if ship.bound_for]
    neutrals = turn.unviolated_neutrals()
    violated = {space: line for space, line in sorted(entered, key=lambda each: each[1] or 0) if space in neutrals}
    fee, ipcs = turn.rules.value(Point.NEUTRAL_FEE), turn.treasury[turn.power]
    for space, line in list(violated.items())[ipcs // fee :]:
        yield Remark(
            line, f"Violating the neutrality of {space} costs {fee} IPCs, and you would have {ipcs % fee} left."
        )
