"""Attacks on a tunnel from the water above it."""

from adjudicator.editions.north_quabbin.raids.damage import Target, check_target, roll_damage, strike
from adjudicator.errors import Refusal
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.rulebook.mechanisms.crossing import TUNNEL, finished_crossings
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Trait
from adjudicator.units import Ability
from adjudicator.wording import sentence


class _Attacks(dict[Space, tuple[Target, list[Piece]]]):
    """By zone."""


def order_attack(scene: Scene) -> None:
    turn, zone = scene.turn, scene.space
    assert zone
    tunnels = [each for _, each in finished_crossings(turn) if each.tunnel and zone in each.zones]
    ends = [end for tunnel in tunnels for end in tunnel.joins if turn.is_hostile(end)]
    if not ends:
        raise Refusal(sentence(f"No enemy tunnel runs under {zone}"))
    if turn.is_hostile(zone):
        raise Refusal(f"{zone} is hostile, so the ships there must fight or leave.")
    check_target(turn, target := Target(ends[0], TUNNEL), None)
    idle = (ship for ship in turn.mine(zone) if not (ship.stopped or ship.has_travelled))
    if not (ships := [ship for ship in idle if ship.has(Trait.SONAR) or ship.can(Ability.SUBMERGES)]):
        raise Refusal(f"That needs a submarine or destroyer that began the turn in {zone}, and has no other order.")
    for ship in ships:
        ship.stopped = "A ship that attacks a tunnel does nothing else in that turn."
    turn.notes(_Attacks)[zone] = target, ships


def attack_tunnels(scene: Scene) -> None:
    turn = scene.turn
    for zone, (target, ships) in turn.notes(_Attacks).items():
        dice = [(ship, 1) for ship in ships]
        strike(turn, target, roll_damage(turn, target.space, f"{zone}/sabotage/tunnel", dice, "sabotage"))
