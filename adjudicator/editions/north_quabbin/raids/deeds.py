"""What saboteurs do when they get there. Each order is checked, and then declared with its deed."""

from functools import partial

from adjudicator.battle.battle import Battle
from adjudicator.battle.casualties import hits_left
from adjudicator.battle.fire import Battery, in_rolling_order
from adjudicator.editions.north_quabbin.guns.shelters import could_hide
from adjudicator.editions.north_quabbin.raids.damage import (
    Damage,
    Target,
    check_hostile,
    check_target,
    roll_damage,
    strike,
    victim_of,
)
from adjudicator.editions.north_quabbin.raids.sabotage import declare
from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.names import Kind, Space
from adjudicator.pieces import Piece
from adjudicator.rulebook.economy.output import PROJECT
from adjudicator.rulebook.force import book_of
from adjudicator.rulebook.mechanisms.adjust import number_of
from adjudicator.rulebook.mechanisms.research import is_known, try_for
from adjudicator.rulebook.mechanisms.research_token import HALTED
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Figure, Trait
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import sentence, series

_TOKEN_HIT_POINTS = 8


def _dice(unit: UnitType) -> int:
    return 1 + unit.figures.get(Figure.SABOTAGE_DICE, 0)


def _damage(battle: Battle) -> int:
    dice = [(unit, _dice(unit.type)) for unit in battle.attacker.pieces]
    return roll_damage(battle.turn, battle.space, f"{battle.space}/sabotage/damage", dice, "sabotage")


def sabotage_economy(scene: Scene) -> None:
    assert scene.space
    check_hostile(scene.turn, scene.space)
    declare(scene, _rob)


def _rob(battle: Battle) -> None:
    battle.turn.pay(victim_of(battle.turn, battle.space), _damage(battle), "sabotage", battle.space)


def sabotage_structure(scene: Scene) -> None:
    assert scene.space
    target = Target(scene.space, scene.terms.unit or scene.terms.words[0])
    check_target(scene.turn, target, "sabotage")
    declare(scene, lambda battle: strike(battle.turn, target, _damage(battle)))


def sabotage_research(scene: Scene) -> None:
    assert scene.space
    projects = [mark.text for mark in scene.turn.marks.find(PROJECT, space=scene.space)]
    technology = scene.terms.technology or next(iter(projects), None)
    if not scene.turn.is_hostile(scene.space) or not technology or technology not in projects:
        raise Refusal(sentence(f"There is no such enemy research token in {scene.space}"))
    declare(scene, partial(_wreck_research, scene, technology))


def _wreck_research(scene: Scene, technology: str, battle: Battle) -> None:
    turn, target = battle.turn, Target(battle.space, technology)
    rule, damage = book_of(turn).technologies[technology], turn.notes(Damage)
    damage[target] += _damage(battle)
    if damage[target] < _TOKEN_HIT_POINTS:
        scene.note(f"the work on {rule.name} has taken {damage[target]} of the {_TOKEN_HIT_POINTS} that would stop it")
    elif not turn.marks.find(HALTED, space=battle.space, text=technology):
        turn.marks.add(Mark(HALTED, turn.power, battle.space, technology, lasts="round"))
        scene.note(f"the work on {rule.name} in {battle.space} is stopped for a round")
        if not (turn.rehearsal or is_known(turn, turn.power, technology)):
            try_for(scene, rule, 1)


def exposed_ships(turn: Turn, zone: Space, kind: Kind) -> list[Piece]:
    """The most damaged first, and then the best laden."""
    penned = could_hide(turn, zone)
    ships = [ship for ship in turn.enemies(zone) if ship.type.domain == "sea" and ship not in penned]
    return sorted((s for s in ships if s.type.name == kind), key=lambda ship: (hits_left(ship), -len(ship.cargo)))


def check_ship(turn: Turn, zone: Space, kind: Kind) -> None:
    if not exposed_ships(turn, zone, kind):
        there = series(dict.fromkeys(ship.type.name for ship in turn.enemies(zone) if not ship.flies))
        raise Refusal(
            f"There is no enemy {kind} in the open in {zone}." + (sentence(f" It has: {there}") * bool(there))
        )


def sabotage_ships(scene: Scene) -> None:
    assert scene.space and scene.terms.unit
    check_ship(scene.turn, scene.space, scene.terms.unit)
    declare(scene, partial(_mine_ships, scene.terms.unit), Trait.SABOTAGES_SHIPS)


def _mine_ships(kind: Kind, battle: Battle) -> None:
    """Hits go on one ship until it sinks, and then on the next of its kind."""
    turn, zone = battle.turn, battle.space
    if not (ships := exposed_ships(turn, zone, kind)):
        return
    need = number_of(turn, "limpet", space=zone, unit=ships[0].type)
    charges = in_rolling_order(
        Battery(max(need, unit.figures.get(Figure.LIMPET_VALUE, 0)), unit, count * _dice(unit))
        for unit, count in battle.attacker.force.items()
    )
    hits = sum(battle.roll(battle.attacker, f"{zone}/sabotage/ships", charges, "sabotage"))
    battle.defender.pieces += [ship for ship in ships if ship not in battle.defender.pieces]
    battle.wound(battle.defender, [ship for ship in ships for _ in range(hits_left(ship))][:hits], "sabotage")
    battle.remove_casualties(battle.defender)
