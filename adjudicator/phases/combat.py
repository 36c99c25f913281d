"""Conducting combat: raids first, then battles alphabetically, with a sea battle before its landing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from adjudicator.battle.battle import Battle, fight
from adjudicator.battle.bombardment import supporting_ships
from adjudicator.battle.raid import raid
from adjudicator.battle.retreat import check_retreat, lines_of_retreat, may_retreat_from
from adjudicator.battle.stranded import land_stranded_fighters
from adjudicator.capture import capture
from adjudicator.effects import Point
from adjudicator.errors import Refusal
from adjudicator.names import Space, alphabetical
from adjudicator.orders.clauses import combined
from adjudicator.orders.types import BattlePlan
from adjudicator.phases.phase import Phase
from adjudicator.pieces import Piece
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import sentence, series


class Front(NamedTuple):
    """Every battle of the turn, mustered before any is fought, so that units which retreat never join another."""

    forces: dict[Space, list[Piece]]
    retreats: dict[Space, list[Space]]


def combat(turn: Turn, orders: Sequence[BattlePlan]) -> None:
    conduct(turn, prepare(turn, orders))


def prepare(turn: Turn, orders: Sequence[BattlePlan], skirmishes: Sequence[Space] = ()) -> Front:
    """All that can be checked before a die is rolled. `skirmishes` have no battle, but may have a plan."""
    forces = _muster(turn)
    retreats = {space: lines_of_retreat(turn, attackers) for space, attackers in forces.items()}
    adopt_plans(turn, orders, list(dict.fromkeys([*_raided(turn), *forces, *skirmishes])))
    check_retreats(turn, orders, front := Front(forces, retreats))
    return front


def check_retreats(turn: Turn, orders: Sequence[BattlePlan], front: Front) -> None:
    forces, retreats = front
    for space, attackers in forces.items():
        retreat = turn.plans.at(space).retreat
        if retreat and retreat.when and turn.defenders(space):
            with checking(turn, orders, space, "retreat") as named:
                if turn.lenient and retreat.to and _could_hold(turn, retreat.to, space):
                    retreats[space].append(retreat.to)
                if may_retreat_from(turn, attackers):
                    check_retreat(space, retreat, attackers, retreats[space], named=named)
                elif named:
                    raise Refusal(sentence(f"No unit retreats from an amphibious assault, so none can from {space}"))


def _could_hold(turn: Turn, refuge: Space, battle: Space) -> bool:
    return turn.board.is_sea(refuge) == turn.board.is_sea(battle) and not turn.board[refuge].impassable


def conduct(turn: Turn, front: Front) -> None:
    for territory in _raided(turn):
        raid(turn, territory)
    for space in in_order(turn, front.forces):
        fallen = turn.shot_down.get(space, [])
        attackers = _arrivals(turn, space, [piece for piece in front.forces[space] if piece not in fallen])
        for piece in attackers:
            piece.fought = True
            piece.spend_move()
        defenders = [piece for piece in turn.defenders(space) if not piece.mission]
        under_guns = any(piece.flies for piece in attackers) and any(piece.type.flak for piece in turn.enemies(space))
        if attackers and (defenders or under_guns):
            battle = Battle(turn, space, attackers, defenders, front.retreats[space])
            battle.bombarding, battle.attacker.fallen = supporting_ships(battle), list(fallen)
            attackers = fight(battle)
            if not all(piece.can(Ability.DEFENCELESS) for piece in battle.defender.pieces):
                call_off_landings(turn, space)
        if any(piece.can(Ability.CAPTURES) for piece in attackers) and not turn.is_friendly(space):
            capture(turn, space)
    land_stranded_fighters(turn)


def _raided(turn: Turn) -> list[Space]:
    return list(dict.fromkeys(piece.space for piece in turn.all_mine() if piece.mission == "raid" and not piece.fought))


def _muster(turn: Turn) -> dict[Space, list[Piece]]:
    """The attackers of each space, with those still aboard their transports."""
    forces: dict[Space, list[Piece]] = {}
    for space in [space for space in turn.board.places if turn.pieces.get(space)]:
        ours = [
            p
            for p in turn.mine(space)
            if (p.type.move or p.has_travelled) and not (p.mission or p.can(Ability.NEVER_ATTACKS))
        ]
        if turn.board.is_sea(space):
            attacked = space in turn.sea_battles
            for unit in turn.my_cargo(space):
                if unit.bound_for:
                    unit.seaborne = True
                    forces.setdefault(unit.bound_for, []).append(unit)
        else:
            attacked = not turn.is_friendly(space) or _mopped_up(turn, space, ours)
        if ours and attacked:
            forces.setdefault(space, []).extend(ours)
    return {space: forces[space] for space in sorted(forces, key=alphabetical)}


def _mopped_up(turn: Turn, territory: Space, ours: Sequence[Piece]) -> bool:
    """Whether enemies in a friendly territory are attacked. Where they may lie low, that takes an order."""
    if not turn.defenders(territory):
        return False
    ordered = territory in turn.offensives or any(piece.has_travelled for piece in ours)
    return ordered or not turn.rules.value(Point.LYING_LOW)


def in_order(turn: Turn, forces: dict[Space, list[Piece]]) -> list[Space]:
    order: dict[Space, None] = {}
    for space, attackers in forces.items():
        zones = {piece.space for piece in attackers if piece.seaborne} & turn.sea_battles
        order |= dict.fromkeys([*sorted(zones, key=alphabetical), space])
    return list(order)


def call_off_landings(turn: Turn, zone: Space) -> None:
    """Nobody lands from a zone that was not won, even from an ally's transport that took no part."""
    for ship in turn.pieces[zone]:
        ship.bound_for = None


def _arrivals(turn: Turn, space: Space, attackers: Sequence[Piece]) -> list[Piece]:
    """Put ashore the units whose transports came through, and give all who now attack this space."""
    zones = filter(turn.is_friendly, turn.board.zones_beside(space))
    offshore = {ship for zone in zones for ship in turn.pieces[zone] if ship.bound_for}
    for unit in attackers:
        if unit.ship in offshore and unit.bound_for:
            turn.put(unit, space)
    dropped = [unit for plane in attackers if plane.cargo and plane.flies for unit in plane.cargo]
    for unit in dropped:
        unit.dropped_by = unit.ship
        turn.put(unit, space)
    return [piece for piece in (*attackers, *dropped) if not piece.ship]


def adopt_plans(turn: Turn, orders: Sequence[BattlePlan], attacked: Sequence[Space]) -> None:
    for order in orders:
        with turn.obeying(order.line):
            if order.space and order.space not in attacked and order.space not in turn.captured:
                others = sentence(f" These orders attack {series(attacked)}") if attacked else ""
                if order.space not in turn.unreached:
                    raise Refusal(sentence(f"There is no battle in {order.space}") + others)
            turn.plans = turn.plans.amended(order.space, combined(turn.plans.given(order.space), order.plan))


@contextmanager
def checking(turn: Turn, orders: Sequence[BattlePlan], space: Space, clause: str) -> Iterator[bool]:
    """Charge a refusal to the line that gave this battle its clause. Gives whether that line names the space."""
    named = clause in turn.plans.given(space).clauses()
    source = [order for order in orders if clause in order.plan.clauses() and order.space == (space if named else None)]
    with turn.obeying(source[-1].line):
        yield named


COMBAT = Phase("combat", combat, takes=(BattlePlan,), pauses=True)
