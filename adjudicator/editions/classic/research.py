"""Weapons development."""

from collections.abc import Sequence

from adjudicator.effects import Point
from adjudicator.errors import Refusal
from adjudicator.events import Developed, Rolled
from adjudicator.orders.types import Research
from adjudicator.phases.phase import Phase
from adjudicator.phases.purchase import check_capital
from adjudicator.turn import Turn
from adjudicator.wording import counted

DIE_COSTS = 5
BREAKTHROUGH = 6


def research(turn: Turn, orders: Sequence[Research]) -> None:
    """All the dice are paid for first, and rolled together."""
    dice = 0
    for order in orders:
        with turn.obeying(order.line):
            _pay_for(turn, order.dice)
            dice += order.dice
    if not dice:
        return
    if turn.rehearsal:
        turn.warn(
            'The other orders were checked as if the research failed. To see it first, send it alone with "roll".'
        )
        return
    faces = turn.roll("research", dice, ours=True)
    turn.emit(Rolled("research", faces, rule="research"))
    for _ in range(min(faces.count(BREAKTHROUGH), len(_undeveloped(turn)))):
        _break_through(turn)


def _undeveloped(turn: Turn) -> list[str]:
    return [name for name in turn.edition.effects if name not in turn.technologies.get(turn.power, ())]


def _pay_for(turn: Turn, dice: int) -> None:
    if not turn.rules.value(Point.MAY_RESEARCH, 1, power=turn.power):
        turn.object(Refusal("This game is played without research."))
    check_capital(turn)
    if not _undeveloped(turn):
        raise Refusal(f"{turn.power} already has every technology.")
    ipcs, most = turn.treasury[turn.power], turn.treasury[turn.power] // DIE_COSTS
    if dice > most:
        cost = f"Each research die costs {DIE_COSTS} IPCs, and you have {ipcs}."
        turn.object(Refusal(cost, f"research {counted(most, 'die', 'dice')}" if most else None))
    turn.pay(turn.power, dice * DIE_COSTS, "research")


def _break_through(turn: Turn) -> None:
    """A technology that the power already has is rolled again."""
    technology = None
    while technology not in _undeveloped(turn):
        [face] = turn.roll("research/which", 1, ours=True)
        turn.emit(Rolled("research/which", (face,), rule="breakthrough"))
        technology = list(turn.edition.effects)[face - 1]
    assert technology
    turn.technologies[turn.power] = (*turn.technologies.get(turn.power, ()), technology)
    turn.renew_rules()
    turn.emit(Developed(technology, rule="research"))


RESEARCH = Phase("research", research, takes=(Research,), rolls_first=True)
