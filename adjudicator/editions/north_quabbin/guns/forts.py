"""The fire of fortresses and lines."""

from collections import Counter

from adjudicator.battle.battle import Battle
from adjudicator.battle.fire import Battery, in_rolling_order
from adjudicator.editions.north_quabbin.fighting.sights import binding
from adjudicator.rulebook.mechanisms.modifier import Modifier
from adjudicator.rulebook.outfit import credit, type_of


def fort_fire(battle: Battle) -> None:
    """With the defender's general fire, so its victims still reply. A fort with no defender has no battle."""
    turn = battle.turn
    forts = [piece for piece in turn.enemies(battle.space) if piece.type.domain == "structure" and piece.type.defence]
    for fort in forts:
        # An advantage that only undoes another leaves no trace on the fort's type.
        for modifier, scene in binding(battle, battle.defender, fort, Modifier):
            if scene.rule.is_advantage and modifier.bears_on_battle:
                credit(battle, battle.defender, scene.rule.id, [each for each in forts if each.type is fort.type])
    armed = Counter(type_of(turn, fort, battle, battle.defender) for fort in forts)
    if shots := in_rolling_order(Battery(unit.defence, unit, count) for unit, count in armed.items()):
        hits = sum(battle.roll(battle.defender, f"{battle.space}/{battle.round}/forts", shots, "forts"))
        battle.take_hits(battle.attacker, {frozenset(battle.attacker.force): hits}, "forts")
