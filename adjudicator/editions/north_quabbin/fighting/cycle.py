"""The fire of one cycle."""

from collections.abc import Sequence

from adjudicator.battle.battle import Battle, Side
from adjudicator.battle.fire import rolls_apart
from adjudicator.editions.north_quabbin.fighting.sights import can_hit
from adjudicator.editions.north_quabbin.fighting.volley import Scores, volley
from adjudicator.effects import Point
from adjudicator.holds import mounted
from adjudicator.pieces import Piece
from adjudicator.traits import Figure, Trait
from adjudicator.units import Ability


class _Fired(set[tuple[Battle, int, Piece]]):
    """Who has fired in each cycle."""


def end_stalemate(battle: Battle) -> None:
    """Once the first cycle's immunities have lapsed. In a rehearsal the defender never hits."""
    sides = [battle.attacker] if battle.turn.rehearsal else battle.sides
    if battle.round > 1 and not any(can_hit(battle, side) for side in sides):
        battle.is_stalled = True


def opening_fire(battle: Battle) -> None:
    """Both sides' first strikes are made, and then their victims are removed."""
    for side in battle.sides:
        fire(battle, side, [piece for piece in side.pieces if rolls_apart(piece.type, side.role)], "opening fire")
    submarines = any(piece.can(Ability.SUBMERGES) for piece in battle.attacker.pieces)
    clear_the_dead(battle, by_surprise=battle.round == 1 and submarines)


def general_fire(battle: Battle) -> None:
    fire(battle, battle.attacker, battle.attacker.pieces)
    if not battle.turn.rules.value(Point.CASUALTIES_FIRE_BACK):
        battle.remove_casualties(battle.defender)
    fire(battle, battle.defender, battle.defender.pieces)
    clear_the_dead(battle)


def fire(battle: Battle, side: Side, pieces: Sequence[Piece], rule: str = "fire") -> None:
    """With those that have not yet fired in this cycle."""
    fired = battle.turn.notes(_Fired)
    if ready := [piece for piece in pieces if (battle, battle.round, piece) not in fired]:
        fired.update((battle, battle.round, piece) for piece in ready)
        volley(battle, side, ready, rule, opening=rule != "fire")


def clear_the_dead(battle: Battle, *, by_surprise: bool = False) -> None:
    """With the units that have used their last warhead, and the aircraft that a surprise left no time to take off."""
    if by_surprise and battle.turn.board.is_sea(battle.space):
        battle.destroy(battle.defender, _caught_on_deck(battle), "carrier sunk")
    scores = battle.turn.notes(Scores)
    for side in battle.sides if scores else ():
        spent = [piece for piece in side.standing if 0 < piece.type.figures.get(Figure.WARHEADS, 0) <= scores[piece]]
        battle.destroy(side, spent, "spent")
    battle.remove_casualties()


def _caught_on_deck(battle: Battle) -> list[Piece]:
    """Those that the decks still afloat cannot hold, cheapest first. Those that came from an airfield need none."""
    defender = battle.defender
    aircraft = [p for p in defender.standing if p.can(Ability.LANDS_ON_CARRIERS) and p.home == battle.space]
    before, after = (sum(ship.type.decks for ship in ships) for ships in (defender.pieces, defender.standing))
    return aircraft[: max(min(len(aircraft), before) - after, 0)]


def unseat(battle: Battle) -> None:
    """Riders fall with their vehicles. Those that had no rider are taken to have been hit first."""
    attacker = battle.attacker
    if riders := [piece for piece in attacker.pieces if piece.has(Trait.MOUNTED)]:
        safe = mounted(attacker.pieces)
        battle.destroy(attacker, [rider for rider in riders if rider not in safe], "transport")
        battle.remove_casualties(attacker)
