"""The fire of fortresses and lines."""

from collections import Counter

from adjudicator.battle.battle import Battle
from adjudicator.battle.fire import Battery, in_rolling_order
from adjudicator.rulebook.outfit import type_of


def fort_fire(battle: Battle) -> None:
    """With the defender's general fire, so its victims still reply. A fort with no defender has no battle."""
    turn = battle.turn
    forts = [piece for piece in turn.enemies(battle.space) if piece.type.domain == "structure" and piece.type.defence]
    armed = Counter(type_of(turn, fort, battle, battle.defender) for fort in forts)
    if shots := in_rolling_order(Battery(unit.defence, unit, count) for unit, count in armed.items()):
        hits = sum(battle.roll(battle.defender, f"{battle.space}/{battle.round}/forts", shots, "forts"))
        battle.take_hits(battle.attacker, {frozenset(battle.attacker.force): hits}, "forts")
