"""What becomes of the passengers of an aircraft."""

from adjudicator.battle.battle import Battle
from adjudicator.events import Disbanded
from adjudicator.movement.attacks import by_space
from adjudicator.pieces import Piece, stacks
from adjudicator.turn import Turn
from adjudicator.wording import a


class _Airlifts(dict[Piece, tuple[Piece, int]]):
    """Who flew in the noncombat move: each with its aircraft, and how long that one's route was on arrival."""


def airlift(turn: Turn, unit: Piece, plane: Piece) -> None:
    """By one that has just flown. Paratroopers stay aboard until the guns have fired at it."""
    if turn.phase.attacks:
        turn.embark(unit, plane)
        plane.stopped = f"{a(plane.type.name).capitalize()} there is making a drop."
    else:
        turn.put(unit, plane.space)
        turn.notes(_Airlifts)[unit] = plane, len(plane.route)


def lose_passengers(turn: Turn, plane: Piece, flown: int) -> None:
    """It was shot down with so many spaces of its route behind it, so those that it set down later never arrived."""
    lost = [unit for unit, (lift, landed) in turn.notes(_Airlifts).items() if lift is plane and flown < landed]
    for space, units in by_space(lost).items():
        turn.emit(Disbanded(space, stacks(units), rule="shot down on the way"))
    for unit in lost:
        turn.remove(unit)


def drop(battle: Battle) -> None:
    """Paratroopers are lost with an aircraft that the guns shot down. The other air transports leave at once."""
    attacker = battle.attacker
    battle.destroy(attacker, [unit for unit in attacker.pieces if unit.dropped_by in attacker.fallen], "shot down")
    battle.remove_casualties(attacker)
    transports = [plane for plane in attacker.pieces if plane.flies and plane.type.hold and not plane.type.attack]
    battle.withdraw(attacker, transports, None, "withdraw")


def set_down_passengers(turn: Turn) -> None:
    """Those whose target was taken by a blitz had no battle to drop into."""
    for plane in [piece for piece in turn.all_mine() if piece.flies and piece.cargo]:
        for unit in list(plane.cargo):
            turn.put(unit, plane.space)
