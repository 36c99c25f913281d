"""A land battle: shore fire, the fight for the air, and then one exchange."""

from collections.abc import Mapping

from adjudicator.battle.battle import Battle, Side
from adjudicator.battle.fire import Battery, aircraft_in, batteries, in_rolling_order
from adjudicator.editions.aa1914.territories import has_infantry
from adjudicator.effects import Point
from adjudicator.events import Absorbed
from adjudicator.limits import MAX_CYCLES
from adjudicator.names import Role
from adjudicator.pieces import tally
from adjudicator.units import Ability, UnitType

SHORE_NEEDS = 3
Force = Mapping[UnitType, int]


def shore_batteries(defenders: Force) -> list[Battery]:
    return [Battery(SHORE_NEEDS, unit, count) for unit, count in defenders.items() if unit.can(Ability.SUPPORTS)]


def land_batteries(force: Force, role: Role, enemy: Force) -> list[Battery]:
    """The only side with fighters has air supremacy, which raises its artillery by 1."""
    supreme = bool(aircraft_in(force)) and not aircraft_in(enemy)
    return in_rolling_order(
        each._replace(need=each.need + (supreme and each.unit.can(Ability.SUPPORTS))) for each in batteries(force, role)
    )


def hits_absorbed(attackers: Force) -> int:
    return sum(count for unit, count in attackers.items() if unit.can(Ability.ABSORBS))


def fight_ashore(battle: Battle) -> None:
    battle.announce()
    battle.take_steps(Point.BATTLE_OPENING)
    _shore_fire(battle)
    _fight_for_the_air(battle)
    if battle.attacker.pieces and battle.defender.pieces:
        _exchange(battle)
    battle.take_steps(Point.BATTLE_CLOSE)
    battle.finish(may_share=True)


def _shore_fire(battle: Battle) -> None:
    """Only at the units that come ashore, and no tank absorbs it."""
    attacker = battle.attacker
    landing = [piece for piece in attacker.pieces if piece.seaborne]
    if not landing:
        return
    hits = sum(
        battle.roll(battle.defender, f"{battle.space}/shore", shore_batteries(battle.defender.force), "shore fire")
    )
    covered = has_infantry(piece for piece in attacker.pieces if not piece.seaborne)
    for piece in landing:
        piece.covered = covered
    battle.take_hits(attacker, {frozenset(tally(landing)): hits}, "shore fire", among=landing)
    for piece in landing:
        piece.covered = False
    battle.remove_casualties(attacker)


def _fighters(side: Side) -> Force:
    return tally(piece for piece in side.pieces if piece.flies)


def _fight_for_the_air(battle: Battle) -> None:
    duel = 0
    while all(map(_fighters, battle.sides)) and duel < MAX_CYCLES:
        duel += 1
        for side in battle.sides:
            label, enemy = f"{battle.space}/air/{duel}/{side.role}", battle.enemy_of(side)
            hits = sum(battle.roll(side, label, batteries(_fighters(side), side.role), "air battle"))
            battle.take_hits(enemy, {aircraft_in(enemy.force): hits}, f"air battle {duel}")
        battle.remove_casualties()


def _exchange(battle: Battle) -> None:
    attacker, defender = battle.sides
    ours, theirs = attacker.force, defender.force
    shelling = batteries(tally(battle.bombarding), "attacker")
    inflicted = sum(battle.roll(attacker, f"{battle.space}/bombard", shelling, "bombardment"))
    battle.round = 1
    inflicted += sum(
        battle.roll(attacker, f"{battle.space}/1/attacker", land_batteries(ours, "attacker", theirs), "fire")
    )
    suffered = sum(
        battle.roll(defender, f"{battle.space}/1/defender", land_batteries(theirs, "defender", ours), "fire")
    )
    if absorbed := min(hits_absorbed(ours), suffered):
        battle.turn.emit(Absorbed(battle.space, absorbed, rule="tanks"))
    battle.take_hits(attacker, {frozenset(ours): suffered - absorbed}, "fire")
    battle.take_hits(defender, {frozenset(theirs): inflicted}, "fire")
    battle.remove_casualties()
