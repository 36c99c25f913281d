"""Coastal guns, mines and whatever else fires at ships as they enter a zone."""

from collections.abc import Iterator, Sequence

from adjudicator.battle.battle import Battle, leader
from adjudicator.battle.casualties import hits_left
from adjudicator.battle.fire import Battery, in_rolling_order
from adjudicator.events import Disbanded
from adjudicator.names import Space
from adjudicator.orders.plans import Plan
from adjudicator.pieces import Piece, listing, stacks, tally
from adjudicator.questions import Choice, Dilemma, Question
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.passing_fire import PassingFire
from adjudicator.rulebook.reacting import terms_of
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import counted


def _covering(turn: Turn, zone: Space) -> Iterator[tuple[Piece, PassingFire, Scene]]:
    """The enemy units that could fire into a zone."""
    for space in (zone, *turn.board[zone].neighbours):
        for gun in turn.pieces.get(space, ()):
            if Trait.FIRES_AT_PASSING_SHIPS in gun.type.traits and gun in turn.enemies(space):
                for fire, scene in in_force(turn, PassingFire, gun.power, space=space, unit=gun.type, piece=gun):
                    is_manned = not fire.manned_from or fire.manned_from.includes(scene, space)
                    if is_manned and ("here" if space == zone else "beside") in fire.covers:
                        yield gun, fire, scene


def _threats(turn: Turn, unit: UnitType, zone: Space) -> Iterator[PassingFire]:
    if unit.domain == "sea":
        yield from (fire for _, fire, scene in _covering(turn, zone) if fire.targets.includes(scene, unit))


def is_covered(turn: Turn, space: Space) -> bool:
    return turn.board.is_sea(space) and any(_covering(turn, space))


def under_fire(turn: Turn, unit: UnitType, zone: Space) -> bool:
    return any(_threats(turn, unit, zone))


def _is_slowed(turn: Turn, unit: UnitType, zone: Space) -> bool:
    return any(fire.slows for fire in _threats(turn, unit, zone))


def minefield(turn: Turn, unit: UnitType, zone: Space) -> str | None:
    """Less the move that it would lose, a slow ship could not come out again."""
    if unit.move <= 2 and _is_slowed(turn, unit, zone):
        return f"{zone} is mined, which costs a move to pass through, so {unit.many} must stop there."
    return None


def mines_slow_ships(turn: Turn) -> None:
    for ship in turn.all_mine():
        if ship.type.domain == "sea" and turn.just_moved(ship) and ship.moves_left < 1:
            for zone in [zone for zone in ship.route[1:-1] if _is_slowed(turn, ship.type, zone)][:1]:
                reach = counted(ship.type.move - 1, "space")
                turn.fault(ship.line, f"{zone} is mined, so a {ship.type.name} that passes through moves {reach}.")


def fire_at_ships(turn: Turn, zone: Space, ships: Sequence[Piece], occasion: str) -> list[Piece]:
    """Gives those that sank. `occasion` tells this phase's choices from the other's."""
    volleys: dict[str, tuple[PassingFire, Scene, list[Piece]]] = {}
    for gun, fire, scene in _covering(turn, zone):
        volleys.setdefault(fire.label, (fire, scene, []))[2].append(gun)
    sunk: list[Piece] = []
    for label, (fire, scene, guns) in sorted(volleys.items()):
        targets = [ship for ship in ships if ship not in sunk and fire.targets.includes(scene, ship.type)]
        name = label.replace("-", " ")
        if targets and (guns := _ordered_to_fire(turn, zone, fire, guns, name + occasion)):
            battle = Battle(turn, zone, targets, guns)
            hits = _spend(battle, fire, guns) if fire.spent else _salvo(battle, fire, guns)
            battle.take_hits(battle.attacker, {frozenset(tally(targets)): hits}, name + occasion)
            battle.remove_casualties(battle.attacker)
            sunk += battle.attacker.fallen
    return sunk


def _ordered_to_fire(turn: Turn, zone: Space, fire: PassingFire, guns: list[Piece], step: str) -> list[Piece]:
    if not (clause := fire.clause):
        return guns

    def follow(plan: Plan) -> Choice:
        terms = terms_of(plan, clause)
        return (str(len(guns[: terms.number]) if terms else 0),)

    dilemma = Dilemma(
        clauses=(clause,),
        follow=follow,
        allows=[(str(count),) for count in range(len(guns) + 1)].__contains__,
        wording=lambda: f'Your {listing(guns)} may fire. Answer "{clause}" or "never {clause}".',
        can_fight_on=True,
    )
    [count] = turn.ask(Question(zone, 0, step, leader(turn, guns), "defender", dilemma))
    return guns[: int(count)]


def _salvo(battle: Battle, fire: PassingFire, guns: Sequence[Piece]) -> int:
    shots = in_rolling_order(Battery(fire.need, unit, count) for unit, count in tally(guns).items())
    return sum(battle.roll(battle.defender, f"{battle.space}/{fire.label}", shots, fire.label.replace("-", " ")))


def _spend(battle: Battle, fire: PassingFire, guns: Sequence[Piece]) -> int:
    """As one at a time, but those that must all be fired are rolled together."""
    needed, hits, spent = sum(map(hits_left, battle.attacker.pieces)), 0, 0
    while batch := guns[spent : spent + max(needed - hits, 0)]:
        hits += _salvo(battle, fire, batch)
        spent += len(batch)
    use_up(battle.turn, guns[:spent])
    return hits


def use_up(turn: Turn, pieces: Sequence[Piece]) -> None:
    for space in dict.fromkeys(piece.space for piece in pieces):
        turn.emit(Disbanded(space, stacks(piece for piece in pieces if piece.space == space), rule="spent"))
    for piece in pieces:
        turn.remove(piece)
