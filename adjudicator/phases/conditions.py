"""The `if` before a noncombat move or a placement."""

from adjudicator.movement.selection import matching
from adjudicator.orders.types import Condition, Order
from adjudicator.turn import Turn


def applies(turn: Turn, order: Order) -> bool:
    """A condition is tested once, when it is first met, so that `if` and `otherwise` never both apply."""
    condition = order.condition
    if condition is None:
        return True
    if condition.line not in turn.conditions:
        turn.conditions[condition.line] = _test(turn, condition)
    if turn.conditions[condition.line] != condition.wanted:
        if order.line not in turn.passed_over:
            turn.passed_over.append(order.line)
        return False
    return True


def _test(turn: Turn, condition: Condition) -> bool:
    space = condition.space
    match condition.test:
        case "captured":
            return space in turn.captured
        case "cleared":
            return not turn.defenders(space)
        case "friendly":
            return turn.is_friendly(space)
        case "units":
            ours = turn.mine(space) + turn.my_cargo(space)
            return all(len(matching(pick, ours)) >= pick.count for pick in condition.units)
