"""Fire on a territory from outside it, whose victims never reply."""

from collections.abc import Sequence

from adjudicator.battle.battle import Battle
from adjudicator.battle.fire import Battery, in_rolling_order
from adjudicator.editions.north_quabbin.guns.shelters import exposed_to
from adjudicator.names import Kind
from adjudicator.pieces import Piece, tally
from adjudicator.rulebook.mechanisms.adjust import changes
from adjudicator.rulebook.mechanisms.shelter import Threat
from adjudicator.traits import Trait
from adjudicator.units import UnitType

_NO_UNIT = UnitType(Kind("free shot"), "land", 0)


def shots_of(pieces: Sequence[Piece]) -> list[Battery]:
    alike = tally(pieces).items()
    return in_rolling_order(Battery(unit.attack, unit, count * unit.dice_as("attacker")) for unit, count in alike)


def bombard(battle: Battle, shots: Sequence[Battery], label: str, step: str, threat: Threat = "bombardment") -> None:
    """Only land units are hit, and only those in the open."""
    if shots and (exposed := exposed_to(battle, threat)):
        hits = sum(battle.roll(battle.attacker, f"{battle.space}/{label}", shots, step))
        battle.take_hits(battle.defender, {frozenset(tally(exposed)): hits}, step, exposed)
        battle.remove_casualties(battle.defender)


def shore_bombardment(battle: Battle) -> None:
    for ship in battle.bombarding:
        ship.stopped = "A ship that has bombarded has no noncombat move."
    bombard(battle, shots_of(battle.bombarding), "bombard", "bombardment")


def free_bombardment(battle: Battle) -> None:
    if any(piece.type.domain == "land" for piece in battle.attacker.pieces):
        for need, scene in changes(battle.turn, "free-shot", space=battle.space, battle=battle, side=battle.attacker):
            scene.note("the attacker has a free shot of bombardment")
            bombard(battle, [Battery(need, _NO_UNIT, 1)], "free-shot", f"free shot of {scene.rule.name}")


def suppressing_fire(battle: Battle) -> None:
    """While any of the troops that landed are still fighting."""
    ships = [ship for ship in battle.bombarding if ship.has(Trait.KEEPS_BOMBARDING)]
    if battle.round > 1 and ships and any(piece.seaborne for piece in battle.attacker.pieces):
        bombard(battle, shots_of(ships), f"{battle.round}/bombard", "bombardment")
