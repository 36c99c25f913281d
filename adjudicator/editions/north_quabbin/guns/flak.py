"""Fire at aircraft: AA guns, which roll for each one, and the flak that goes into battle with an army."""

from collections.abc import Iterable, Sequence

from adjudicator.battle.battle import Battle
from adjudicator.battle.fire import Battery, aircraft_in, in_rolling_order
from adjudicator.events import Fired, Shots
from adjudicator.names import Space
from adjudicator.pieces import Piece, listing, tally
from adjudicator.rulebook.force import book_of, happen
from adjudicator.rulebook.mechanisms.adjust import changes, number_of
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Figure
from adjudicator.turn import Turn
from adjudicator.units import UnitType


def _need(gun: UnitType) -> int:
    return gun.figures.get(Figure.FLAK_VALUE, 1)


def guns_in(turn: Turn, space: Space) -> list[Piece]:
    """The enemy's AA guns, the best first."""
    guns = [piece for piece in turn.pieces.get(space, ()) if piece.type.flak and piece.is_spoils]
    return sorted((gun for gun in guns if gun in turn.enemies(space)), key=lambda gun: -_need(gun.type))


def antiaircraft_fire(battle: Battle) -> None:
    """Once, before the first cycle. Its victims never fire."""
    fire_guns(battle, battle.space, f"{battle.space}/aa", "antiaircraft")


def fire_guns(battle: Battle, space: Space, label: str, step: str) -> None:
    """The guns of a territory, at the attacker's aircraft. Each die belongs to one of them."""
    turn, guns = battle.turn, guns_in(battle.turn, space)
    planes = _in_order(piece for piece in battle.attacker.standing if piece.flies)
    if not (guns and planes):
        return
    allowed = max(number_of(turn, "guns-firing", gun.power, space=space) for gun in guns)
    planes = _seen(turn, space, planes)
    for number, gun in enumerate(guns[:allowed]):
        if planes := [plane for plane in planes if plane in battle.attacker.pieces]:
            need = 1 if number else _need(gun.type)
            if need > 1 and not step.startswith("antiaircraft"):
                _credit(turn, gun)
            _volley(battle, Battery(need, gun.type, len(planes)), planes, label, step + ", second gun" * number)
            if any(plane not in battle.attacker.pieces for plane in planes):
                happen(turn, Moment.SHOT_DOWN, gun.power, space=space, battle=battle, side=battle.defender)


def _in_order(planes: Iterable[Piece]) -> list[Piece]:
    return sorted(planes, key=lambda plane: (plane.type.name, len(plane.tokens), plane.tokens, plane.moves_left))


def _credit(turn: Turn, gun: Piece) -> None:
    """A battle names the advantages in it by itself."""
    for rule_id in gun.type.fights_by:
        Scene(turn, book_of(turn).rules[rule_id], gun.power, gun.power).note(f"applies to the gun in {gun.space}")


def _seen(turn: Turn, space: Space, planes: list[Piece]) -> list[Piece]:
    if not (found := list(changes(turn, "jamming", space=space))):
        return planes
    need, scene = found[-1]
    faces = scene.roll(f"{space}/jamming", len(planes))
    hidden = [plane for plane, face in zip(planes, faces, strict=False) if face <= need]
    if hidden:
        scene.note(f"the guns in {space} could not fire at {listing(hidden)}")
    return [plane for plane in planes if plane not in hidden]


def _volley(battle: Battle, gun: Battery, planes: Sequence[Piece], label: str, step: str) -> None:
    turn = battle.turn
    if turn.pools_fire():
        [hits] = battle.roll(battle.defender, label, [gun], "antiaircraft")
        battle.take_hits(battle.attacker, {frozenset(tally(planes)): hits}, step, planes)
    else:
        faces = turn.roll(label, len(planes), ours=False)
        victims = [plane for plane, face in zip(planes, faces, strict=True) if face <= gun.need]
        shots = (Shots(gun.unit.name, gun.need, faces),)
        turn.emit(Fired(battle.space, 0, "defender", label, shots, len(victims), rule="antiaircraft"))
        battle.destroy(battle.attacker, victims, step)
    battle.remove_casualties(battle.attacker)


def mobile_flak_fire(battle: Battle) -> None:
    """Each gun that is part of either force has its shots at the other's aircraft, before the first cycle."""
    for side in battle.sides:
        enemy = battle.enemy_of(side)
        guns = in_rolling_order(Battery(_need(unit), unit, unit.flak * count) for unit, count in side.force.items())
        if guns and (planes := aircraft_in(enemy.force)):
            hits = sum(battle.roll(side, f"{battle.space}/flak/{side.role}", guns, "flak"))
            battle.take_hits(enemy, {planes: hits}, "flak")
    battle.remove_casualties()
