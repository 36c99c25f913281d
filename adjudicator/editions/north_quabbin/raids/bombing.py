"""Raids by aircraft, big guns and rockets, on a factory's owner or on a structure."""

from collections.abc import Iterator, Sequence

from adjudicator.battle.battle import Battle
from adjudicator.battle.raid import fight_raid
from adjudicator.editions.north_quabbin.guns.big_guns import guns_ordered, is_shelled
from adjudicator.editions.north_quabbin.guns.coast import use_up
from adjudicator.editions.north_quabbin.guns.flak import fire_guns
from adjudicator.editions.north_quabbin.raids.damage import (
    Target,
    check_hostile,
    check_target,
    roll_damage,
    strike,
    victim_of,
    works,
)
from adjudicator.effects import Point
from adjudicator.errors import Refusal, Remark
from adjudicator.movement.attacks import by_space, overrun
from adjudicator.movement.moves import go
from adjudicator.movement.selection import spelt_out, unit_of
from adjudicator.names import Space, alphabetical
from adjudicator.orders.types import Raid
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import sentence


class Aims(dict[Piece, Target]):
    """What each raider strikes, unless it is the treasury."""


class _Guns(dict[Piece, tuple[Space, int | None]]):
    """Where each big gun raids, and the line that says so."""


class _Rockets(dict[Piece, Space]):
    pass


def _check_factory(turn: Turn, space: Space) -> None:
    check_hostile(turn, space)
    if not turn.factory(space):
        raise Refusal(sentence(f"That needs a working enemy factory, and there is none in {space}"))


def raid_structure(scene: Scene) -> None:
    turn, terms = scene.turn, scene.terms
    assert terms.origin and terms.destination
    if not terms.unit:
        raise Refusal(f"No bomber can hit the {terms.words[-1]}. Only saboteurs can.")
    target = Target(terms.destination, terms.unit)
    check_target(turn, target, "bombing")
    picks = spelt_out(terms.units, (piece.type.name for piece in turn.mine(terms.origin) if piece.can(Ability.RAIDS)))
    for unit in (unit_of(turn, pick) for pick in picks):
        if not unit.can(Ability.RAIDS) or unit.has(Trait.SPENT_BY_RAID):
            raise Refusal(f"{unit.many.capitalize()} cannot raid a structure.")
    for plane in go(turn, Raid(terms.units, terms.origin, target.space, terms.via), picks, "raid"):
        plane.mission, plane.stopped = "raid", f"A {plane.type.name} on a raid does nothing else in combat."
        turn.notes(Aims)[plane] = target


def shell_factory(scene: Scene) -> None:
    assert scene.space
    guns = guns_ordered(scene)
    _check_factory(scene.turn, scene.space)
    if any(gun.stopped for gun in guns):
        raise Refusal("A gun that raids a factory has no other target. Name fewer guns.")
    scene.note(f"{listing(guns)} in {scene.terms.origin} will shell the factory in {scene.space}")
    for gun in guns:
        gun.stopped = "A gun that raids does nothing else in that turn."
        scene.turn.notes(_Guns)[gun] = scene.space, scene.turn.line


def rocket(scene: Scene) -> None:
    turn, origin, target = scene.turn, scene.terms.origin, scene.terms.destination
    assert origin and target
    launchers = [gun for gun in turn.mine(origin) if gun.has(Trait.LAUNCHES_ROCKETS)]
    if not (ready := [gun for gun in launchers if not gun.stopped]):
        state = "has no other" if launchers else "has no"
        raise Refusal(f"{turn.power} {state} rocket launcher in {origin}. An AA gun becomes one by a refit.")
    _check_factory(turn, target)
    reach, distance = turn.rules.value(Point.ROCKET_RANGE, power=turn.power), turn.board.distance(origin, target, "air")
    if distance > reach:
        turn.object(Refusal(f"A rocket reaches {reach} spaces, and {target} is {distance} away."))
    ready[0].stopped = "A gun that has fired a rocket has no noncombat move."
    turn.notes(_Rockets)[ready[0]] = target
    scene.note(f"a launcher in {origin} is aimed at {target}")


def raids_stand_alone(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    raids = [(piece.space, piece.line) for piece in movers if piece.mission == "raid"]
    for space, line in dict.fromkeys([*raids, *turn.notes(_Guns).values()]):
        landing = any(
            unit.bound_for == space for zone in turn.board.zones_beside(space) for unit in turn.my_cargo(zone)
        )
        attack = any(space in overrun(turn, piece) or (piece.space == space and not piece.mission) for piece in movers)
        if landing or attack or is_shelled(turn, space):
            yield Remark(line, f"A territory is raided or attacked in one turn, not both, and {space} would be.")


def fire_rockets(turn: Turn) -> None:
    aimed = turn.notes(_Rockets)
    for space in sorted(set(aimed.values()), key=alphabetical):
        dice, victim = [(gun, 1) for gun in aimed if aimed[gun] == space], turn.start.controller(space)
        assert victim
        turn.pay(
            victim, roll_damage(turn, space, f"{space}/rocket", dice, "rocket", turn.value_of(space)), "rocket", space
        )


def fly_raids(turn: Turn) -> None:
    raiders, aims = by_space(piece for piece in turn.all_mine() if piece.mission == "raid"), turn.notes(Aims)
    for gun, (space, _) in turn.notes(_Guns).items():
        raiders.setdefault(space, []).append(gun)
    for space in sorted(raiders, key=alphabetical):
        struck = [work for piece in raiders[space] if piece in aims for work in works(turn, aims[piece])]
        # All combat is at one time, so a factory that saboteurs have just disabled is still raided.
        factories = [work for work in turn.enemies(space) if turn.edition.units[work.type.name].can(Ability.PRODUCES)]
        targets = list(dict.fromkeys(struck + factories * any(piece not in aims for piece in raiders[space])))
        for piece in raiders[space]:
            piece.fought = True
            if piece.flies:
                piece.spend_move()
        if not targets:
            continue  # a blitz took it, in a game that allows both
        battle = Battle(turn, space, raiders[space], targets)
        fight_raid(battle)
        use_up(turn, [piece for piece in battle.attacker.pieces if piece.has(Trait.SPENT_BY_RAID)])


def fire_at_raiders(battle: Battle) -> None:
    fire_guns(battle, battle.space, f"{battle.space}/raid/aa", "raid antiaircraft")


def _bombs(pieces: Sequence[Piece]) -> list[tuple[Piece, int]]:
    """A big gun has one die, however many it has in battle."""
    return [(piece, piece.type.dice if piece.flies else 1) for piece in pieces]


def bomb_treasury(battle: Battle) -> None:
    turn, space = battle.turn, battle.space
    if raiders := [piece for piece in battle.attacker.pieces if piece not in turn.notes(Aims)]:
        ipcs = roll_damage(turn, space, f"{space}/raid/damage", _bombs(raiders), "raid", turn.value_of(space))
        turn.pay(victim_of(turn, space), ipcs, "bombing", space)


def bomb_structures(battle: Battle) -> None:
    turn, aims = battle.turn, battle.turn.notes(Aims)
    for target in sorted({aims[piece] for piece in battle.attacker.pieces if piece in aims}):
        bombers = [piece for piece in battle.attacker.pieces if aims.get(piece) == target]
        strike(
            turn, target, roll_damage(turn, target.space, f"{target.space}/raid/{target.name}", _bombs(bombers), "raid")
        )
