"""The atomic bomb."""

from typing import NamedTuple

from msgspec.structs import replace

from adjudicator.battle.battle import Battle
from adjudicator.battle.casualties import by_default
from adjudicator.editions.north_quabbin.guns.flak import fire_guns
from adjudicator.editions.north_quabbin.guns.shelters import could_hide
from adjudicator.editions.north_quabbin.raids.damage import Target, check_hostile, check_open_to, works
from adjudicator.editions.north_quabbin.raids.deeds import check_ship, exposed_ships
from adjudicator.errors import Refusal
from adjudicator.events import Disbanded, Moved
from adjudicator.marks import VALUE, Mark
from adjudicator.movement.paths import check_range, find_path, travel
from adjudicator.names import Kind
from adjudicator.orders.types import Move
from adjudicator.pieces import Piece, listing, stacks, tally
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.wording import sentence

_FALLOUT_DIE = 10


class _Run(NamedTuple):
    scene: Scene
    bomber: Piece
    bomb: Piece
    aim: Kind | None  # without one, the territory's value


class _Runs(list[_Run]):
    pass


def _check_aim(scene: Scene) -> None:
    turn, space, aim = scene.turn, scene.space, scene.terms.unit
    assert space
    if turn.board.is_sea(space):
        if not aim:
            raise Refusal('At sea the bomb needs a ship to aim at, as in "against battleship".')
        check_ship(turn, space, aim)
        return
    check_hostile(turn, space)
    if aim and not works(turn, Target(space, aim)):
        raise Refusal(sentence(f"On land the bomb is aimed at a structure, and there is no such {aim} in {space}"))
    check_open_to(turn, "atomic bomb", space, turn.edition.units[aim] if aim else None)


def drop_bomb(scene: Scene) -> None:
    turn, origin, target = scene.turn, scene.terms.origin, scene.terms.destination
    assert origin and target
    idle = [piece for piece in turn.mine(origin) if not (piece.stopped or piece.has_travelled)]
    bomb = next((piece for piece in idle if piece.has(Trait.ATOMIC)), None)
    bomber = next((piece for piece in idle if piece.has(Trait.DROPS_THE_BOMB)), None)
    if not (bomb and bomber):
        raise Refusal(f"That needs an atomic bomb, an idle heavy bomber and a working airfield, all in {origin}.")
    _check_aim(scene)
    flight = Move((), origin, target, scene.terms.via)
    check_range(turn, bomber.type, flight)
    path = find_path(turn, bomber.type, flight)
    turn.remove(bomb)
    travel(turn, [bomber], path)
    turn.emit(Moved(stacks([bomber, bomb]), path, "raid", rule="movement"))
    bomber.mission, bomber.stopped = "special", "A bomber on an atomic run does nothing else in combat."
    turn.notes(_Runs).append(_Run(scene, bomber, bomb, scene.terms.unit))


def fly_bomb_runs(turn: Turn) -> None:
    for number, (scene, bomber, bomb, aim) in enumerate(turn.notes(_Runs)):
        space = bomber.space
        turn.emit(Disbanded(space, stacks([bomb]), rule="spent"))
        if bomber not in turn.pieces[space] or not (turn.enemies(space) or turn.is_hostile(space)):
            continue
        bomber.fought = True
        battle = Battle(turn, space, [bomber], turn.defenders(space))
        battle.round = sum(run.bomber.space == space for run in turn.notes(_Runs)[:number])
        battle.announce(raid=True, rule="atomic bomb")
        fire_guns(battle, space, f"{space}/raid/aa", "raid antiaircraft")
        if battle.attacker.pieces:
            _strike(scene, battle, aim)
            _blast(scene, battle)
        battle.conclude("raided")


def _strike(scene: Scene, battle: Battle, aim: Kind | None) -> None:
    turn, space = battle.turn, battle.space
    if not aim:
        lost = min(sum(scene.roll(f"{space}/atomic/value", sides=_FALLOUT_DIE)), turn.value_of(space))
        if lost:
            turn.marks.add(Mark(VALUE, turn.power, space, scene.rule.id, -lost))
        scene.note(f"{space} is now worth {turn.value_of(space)}")
        return
    pieces = exposed_ships(turn, space, aim) if turn.board.is_sea(space) else works(turn, Target(space, aim))
    for piece in pieces[:1]:
        scene.note(f"it destroyed {listing([piece])} in {space}")
        battle.defender.pieces = list(dict.fromkeys([piece, *battle.defender.pieces]))
        battle.destroy(battle.defender, [piece], "atomic bomb")
        battle.remove_casualties(battle.defender)
        turn.renew_rules()


def _blast(scene: Scene, battle: Battle) -> None:
    """It destroys and never damages, so the owner chooses as if each unit had one hit left."""
    turn, penned = battle.turn, could_hide(battle.turn, battle.space)
    at_sea = turn.board.is_sea(battle.space)
    exposed = [piece for piece in battle.defender.pieces if not (at_sea and (piece.flies or piece in penned))]
    if not exposed:
        return
    hits = sum(scene.roll(f"{battle.space}/atomic/units"))
    before = {piece: piece.damage for piece in exposed}
    for piece in exposed:
        piece.damage = piece.type.hits - 1
    ranked = by_default(exposed, "defender", turn.edition.turn_order)
    battle.take_hits(battle.defender, {frozenset(tally(exposed)): hits}, "atomic bomb", ranked)
    battle.remove_casualties(battle.defender)
    for piece in battle.defender.pieces:
        piece.damage = before.get(piece, piece.damage)


def clear_fallout(scene: Scene) -> None:
    """By 1 in each of the subject's territories that the holder has bombed."""
    turn, eased = scene.turn, set()
    for mark in turn.marks.find(VALUE, scene.holder, text=scene.rule.id):
        if mark.space and mark.space not in eased and turn.control[mark.space] == scene.power:
            eased.add(mark.space)
            turn.marks.remove([mark])
            if mark.number < -1:
                turn.marks.add(replace(mark, number=mark.number + 1))
            scene.note(f"{mark.space} is now worth {turn.value_of(mark.space)}")
