"""Developing a named technology."""

from adjudicator.effects import Point
from adjudicator.errors import Refusal
from adjudicator.events import Developed, Rolled
from adjudicator.names import Power
from adjudicator.orders.terms import Terms
from adjudicator.phases.purchase import check_capital, funds
from adjudicator.rulebook.force import book_of, in_force
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.budget import check_total
from adjudicator.rulebook.mechanisms.grant import gain
from adjudicator.rulebook.mechanisms.research_terms import ResearchTerms
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import counted

BREAKTHROUGH = 6


class Research(Action, frozen=True, eq=False, kw_only=True):
    """Buys and rolls the order's number of dice for its technology, which any 6 gains at once."""

    does = "research"
    blanks = ()

    free: bool = False  # one die, for nothing

    def could_act(self, scene: Scene) -> bool:
        return may_research(scene.turn, free=self.free)

    def act(self, scene: Scene) -> None:
        turn, dice = scene.turn, 1 if scene.terms.number is None else scene.terms.number
        if not dice:
            return
        rule, price, by = terms_for(scene, free=self.free)
        if self.free:
            scene.note(f"{scene.holder} has a free die for {rule.name}")
            try_for(scene, rule, 1)
            return
        if dice * price > turn.treasury[turn.power]:
            most = turn.treasury[turn.power] // price
            instead = f"research {counted(most, 'die', 'dice')} for {rule.technology}" if most else None
            turn.object(Refusal(f"Each research die costs {counted(price, 'IPC')}, and {funds(turn)}.", instead))
        pay_for(scene, rule, dice * price, by)
        try_for(scene, rule, dice)


class _Tried(set[str]):
    """The technologies that money has gone on this turn."""


def is_known(turn: Turn, power: Power, technology: str) -> bool:
    """So that there is nothing to gain by it."""
    again = any(technology in terms.again for terms, _ in in_force(turn, ResearchTerms, power))
    return technology in turn.technologies.get(power, ()) and not again


def may_research(turn: Turn, *, free: bool = False) -> bool:
    """Whether the power to play could have one die for some technology."""
    if not (turn.market.is_open() and turn.rules.value(Point.MAY_RESEARCH, 1, power=turn.power)):
        return False
    lacking = (Terms(technology=name) for name in book_of(turn).technologies if not is_known(turn, turn.power, name))
    prices = (each.price for terms in lacking for each, _ in in_force(turn, ResearchTerms, terms=terms))
    return any(free or price <= turn.treasury[turn.power] for price in prices)


def terms_for(scene: Scene, *, free: bool = False) -> tuple[Rule, int, Scene]:
    """The order's technology, the price of a try, and the rule that sets it. Raises Refusal."""
    turn, name = scene.turn, scene.terms.technology
    offers = list(in_force(turn, ResearchTerms, terms=scene.terms))
    if not (offers and turn.rules.value(Point.MAY_RESEARCH, 1, power=turn.power)):
        raise Refusal("This game is played without research.")
    if not name:
        lacking = (each for each in book_of(turn).technologies if not is_known(turn, turn.power, each))
        order = f"research {counted(scene.terms.number or 1, 'die', 'dice')} for {next(lacking, 'TECHNOLOGY')}"
        raise Refusal("Name the technology: research is for one that is chosen before the dice are rolled.", order)
    check_capital(turn)
    rule = book_of(turn).technologies[name]
    if is_known(turn, turn.power, name):
        raise Refusal(f"{turn.power} already has {rule.name}.")
    most = max(terms.technologies for terms, _ in offers)
    if not free and len(turn.notes(_Tried) | {name}) > most:
        turn.object(Refusal(f"{turn.power} may research {counted(most, 'technology', 'technologies')} in a turn."))
    best, by = min(offers, key=lambda each: each[0].price)
    return rule, best.price, by


def pay_for(scene: Scene, rule: Rule, ipcs: int, by: Scene) -> None:
    turn = scene.turn
    turn.notes(_Tried).add(rule.technology or "")
    turn.pay(turn.power, ipcs, "research")
    if by.rule is not scene.rule and (by.rule.is_advantage or not by.rule.orders):
        by.note(f"sets the price of trying for {rule.name}")
    check_total(turn)


def try_for(scene: Scene, rule: Rule, dice: int) -> bool:
    """Whether the holder made the breakthrough."""
    turn = scene.turn
    if turn.rehearsal:
        if turn.line is not None:  # a token rolls with no order
            turn.warn(
                'The other orders were checked as if the research failed. To see it first, send it alone with "roll".'
            )
        return False
    faces = turn.roll("research", dice, ours=True)
    turn.emit(Rolled("research", faces, rule="research"))
    if BREAKTHROUGH not in faces:
        return False
    _develop(turn, scene, rule)
    return True


def _develop(turn: Turn, scene: Scene, rule: Rule) -> None:
    if scene.holder == turn.power:
        turn.emit(Developed(rule.technology or "", rule="research"))
    else:
        scene.note(f"{scene.holder} gained {rule.name}")
    gain(turn, scene.holder, rule)
