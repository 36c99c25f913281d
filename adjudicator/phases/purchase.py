"""Buying units and repairing factories."""

from collections.abc import Sequence

from adjudicator.errors import Refusal
from adjudicator.events import Bought, Repaired
from adjudicator.orders.types import Buy, Repair
from adjudicator.phases.phase import Phase
from adjudicator.turn import Turn
from adjudicator.units import Stack, merged
from adjudicator.wording import counted, sentence


def purchase(turn: Turn, orders: Sequence[Buy | Repair]) -> None:
    for order in orders:
        with turn.obeying(order.line):
            if isinstance(order, Buy):
                _buy(turn, order)
            else:
                _repair(turn, order)


def check_capital(turn: Turn) -> None:
    if not turn.market.is_open():
        turn.object(Refusal(f"{turn.power} cannot spend while the enemy holds its capital."))


def funds(turn: Turn) -> str:
    ipcs = turn.treasury[turn.power]
    return f"you have {ipcs}" + (" left" if ipcs != turn.start.treasury[turn.power] else "")


def _buy(turn: Turn, order: Buy) -> None:
    if any(pick.is_open or pick.cargo or pick.damaged for pick in order.units):
        raise Refusal("A purchase is a plain number of each unit.", "buy 4 infantry, 1 tank")
    market, reasons = turn.market, []
    basket = [(market.ware(pick), pick.count) for pick in order.units if pick.count]
    for unit, count in basket:
        reasons.append(market.why_not_sold(unit, count))
        market.hold(unit, count)  # even if refused, so that placing them is not blamed too
    check_capital(turn)
    for reason in filter(None, reasons):
        turn.object(Refusal(reason))
    cost = market.cost(basket)
    due = cost - market.credit(basket)
    spent = sum(event.cost for event in turn.events if isinstance(event, Bought))
    if order.sum not in (None, cost, spent + cost):
        turn.object(
            Refusal(f"That comes to {counted(cost or spent, 'IPC')}, not {order.sum}. Correct the units or the sum.")
        )
    if due > turn.treasury[turn.power]:
        left, affordable = turn.treasury[turn.power], []
        for unit, count in basket:
            if number := min(count, left // market.price(unit)):
                affordable.append(unit.counted(number))
                left -= market.price(unit, number)
        advice = f" You can afford {', '.join(affordable)}." if affordable else ""
        turn.object(Refusal(f"That costs {counted(cost, 'IPC')} and {funds(turn)}.{advice}"))
    turn.treasury[turn.power] -= min(due, turn.treasury[turn.power])
    if units := merged(Stack(turn.power, unit.name, count, tokens=unit.tokens) for unit, count in basket):
        turn.emit(Bought(units, cost, rule="purchase"))
        market.settle(basket)


def _repair(turn: Turn, order: Repair) -> None:
    check_capital(turn)
    factory = turn.factory(order.space)
    if not factory or factory.power != turn.power:
        raise Refusal(sentence(f"A power repairs only its own factories, and {turn.power} has none in {order.space}"))
    most = min(factory.damage, turn.treasury[turn.power])
    instead = f"repair {most} in {order.space}" if most else None
    if order.points > factory.damage:
        raise Refusal(f"The factory in {order.space} has {factory.damage or 'no'} damage.", instead)
    if order.points > most:
        turn.object(Refusal(f"That costs {counted(order.points, 'IPC')} and {funds(turn)}.", instead))
    factory.damage -= order.points
    turn.treasury[turn.power] -= min(order.points, turn.treasury[turn.power])
    turn.emit(Repaired(order.space, order.points, rule="repair"))


PURCHASE = Phase("purchase", purchase, takes=(Buy, Repair))
