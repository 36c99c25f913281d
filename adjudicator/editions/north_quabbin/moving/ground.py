"""Where land units stop, and where nobody does."""

from collections.abc import Iterator, Sequence

from adjudicator.errors import Remark
from adjudicator.movement.attacks import by_space
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Ability, UnitType
from adjudicator.wording import sentence, series


def blitz_only_the_undefended(turn: Turn, unit: UnitType, space: Space) -> str | None:
    """Structures and guns stop no blitz."""
    if unit.domain != "land" or turn.is_friendly(space):
        return None
    if not unit.can(Ability.BLITZES):
        return f"{space} is hostile, so {unit.many} must stop there."
    if defenders := turn.defenders(space):
        held_by = series(dict.fromkeys(piece.type.name for piece in defenders))
        return f"{unit.many.capitalize()} blitz only through an empty territory, and {space} holds enemy {held_by}."
    return None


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
