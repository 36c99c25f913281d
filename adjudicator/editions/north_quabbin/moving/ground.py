"""Where land units stop, and where nobody does."""

from collections.abc import Iterator, Sequence

from adjudicator.errors import Remark
from adjudicator.movement.attacks import by_space
from adjudicator.movement.passage import blitz_halt
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import sentence


def blitz_only_the_undefended(turn: Turn, unit: UnitType, space: Space) -> str | None:
    """Structures and guns stop no blitz."""
    return blitz_halt(turn, unit, space, lambda piece: not piece.is_spoils)


def nobody_stays_in_the_impassable(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    for piece in movers:
        if turn.board[piece.space].impassable:
            yield Remark(piece.line, f"{piece.space} is impassable: aircraft may cross it, but not stop there.")


def drivers_pass_on(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    for piece in movers:
        if piece.has(Trait.DRIVES_THROUGH) and turn.is_hostile(piece.space):
            yield Remark(piece.line, f"{piece.space} is hostile: a noncombat move may cross it, but not stop there.")


def the_unarmed_need_company(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    """Trucks and air transports have no way to fight."""
    for space, pieces in by_space(movers).items():
        if turn.board.is_sea(space) or not turn.defenders(space):
            continue
        landing = [unit for zone in turn.board.zones_beside(space) for unit in turn.my_cargo(zone)]
        force = [*turn.mine(space), *(unit for unit in landing if unit.bound_for == space)]
        if not any(each.type.attack for piece in force for each in (piece, *piece.cargo)):
            rule = sentence(f"No unit that can fire attacks {space}")
            refused = {fault.line for fault in turn.faults}  # whose passengers never left
            carriers = (piece for piece in pieces if piece.type.hold and piece.line not in refused)
            yield from (Remark(piece.line, f"{rule} Send one as well.") for piece in carriers)
