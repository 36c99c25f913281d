"""Rockets: one gun a turn, fired at an enemy's treasury through its factory."""

from collections.abc import Sequence
from typing import NamedTuple

from adjudicator.editions.classic.guns import guns_in
from adjudicator.effects import Point
from adjudicator.errors import Refusal
from adjudicator.events import Fired, Shots
from adjudicator.names import Power, Space
from adjudicator.orders.types import Rocket
from adjudicator.pieces import Piece
from adjudicator.turn import Turn
from adjudicator.wording import sentence


class Launch(NamedTuple):
    gun: Piece
    target: Space
    victim: Power


def aim(turn: Turn, orders: Sequence[Rocket]) -> Launch | None:
    launch = None
    for order in orders:
        with turn.obeying(order.line):
            if order is not orders[0]:
                raise Refusal("A power fires one rocket a turn.")
            launch = _aim(turn, order)
    for gun in turn.all_mine():
        if gun.type.flak and gun.has_travelled and not any(order.origin == gun.space for order in orders):
            turn.fault(
                gun.line,
                'A gun moves in combat only to fire a rocket. Add "rocket", or put this line under "noncombat".',
            )
    return launch


def _aim(turn: Turn, order: Rocket) -> Launch:
    reach = turn.rules.value(Point.ROCKET_RANGE, power=turn.power)
    if not reach:
        raise Refusal(f"{turn.power} has not developed rockets.")
    if not turn.rules.value(Point.MAY_ATTACK, 1, power=turn.power):
        raise Refusal(f"In this game {turn.power} may not attack in round {turn.start.round}.")
    guns = [gun for gun in guns_in(turn, order.origin) if gun.power == turn.power and gun.space not in turn.captured]
    if not guns:
        raise Refusal(sentence(f"A rocket is fired by your own gun on land, and there is none in {order.origin}"))
    victim = turn.start.controller(order.target)
    if not victim or victim not in turn.foes or not turn.factory(order.target):
        raise Refusal(sentence(f"A rocket needs an enemy factory, and there is none in {order.target}"))
    if (distance := turn.board.distance(order.origin, order.target, "air")) > reach:
        raise Refusal(f"A rocket reaches {reach} spaces, and {order.target} is {distance} away.")
    return Launch(guns[0], order.target, victim)


def fire(turn: Turn, launch: Launch) -> None:
    launch.gun.stopped = "A gun that has fired a rocket has no noncombat move."
    label = f"{launch.target}/rocket"
    faces = turn.roll(label, 1, ours=True)
    shots = (Shots(launch.gun.type.name, None, faces),)
    turn.emit(Fired(launch.target, 0, "attacker", label, shots, sum(faces), rule="rocket"))
    turn.pay(launch.victim, sum(faces), "rocket", launch.target)
