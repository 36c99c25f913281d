"""Working a rulebook into any edition's procedure: its moments, its special orders and its repeals."""

import dataclasses
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any

from adjudicator.battle.battle import Battle
from adjudicator.capture import take_control
from adjudicator.edition import Procedure
from adjudicator.effects import Point
from adjudicator.errors import Refusal
from adjudicator.events import Moved
from adjudicator.limits import MAX_IPCS
from adjudicator.names import NEUTRAL, Power, Space
from adjudicator.orders.types import Special, TurnOrder
from adjudicator.phases.phase import Phase
from adjudicator.phases.purchase import PURCHASE
from adjudicator.rulebook import offers, outfit, victory
from adjudicator.rulebook.book import Rulebook
from adjudicator.rulebook.credits import credit_moves
from adjudicator.rulebook.economy import yards
from adjudicator.rulebook.economy.market import RuledMarket
from adjudicator.rulebook.economy.output import ruled_limits
from adjudicator.rulebook.force import happen
from adjudicator.rulebook.mechanisms.arm import disarm
from adjudicator.rulebook.mechanisms.claim import place_unclaimed
from adjudicator.rulebook.mechanisms.earmark import forfeit_unspent
from adjudicator.rulebook.mechanisms.victory import Victory
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.passage import woven_passage
from adjudicator.rulebook.printed import widened
from adjudicator.rulebook.scene import in_battle
from adjudicator.rulebook.screening import screen_arrivals
from adjudicator.turn import Turn


def woven(procedure: Procedure, book: Rulebook) -> Procedure:
    steps = procedure.steps
    if not procedure.honours_every_mechanism:
        procedure = widened(procedure, book)
    if Victory in book.entries and victory.VICTORY not in procedure.phases:
        procedure = _won_on_written_terms(procedure)
    return dataclasses.replace(
        procedure,
        phases=tuple(woven_phase(phase, book) for phase in procedure.phases),
        stages={
            stage: phases and tuple(woven_phase(phase, book) for phase in phases)
            for stage, phases in procedure.stages.items()
        },
        passage=woven_passage(procedure.passage),
        steps={
            **steps,
            Point.BATTLE_OPENING: (_open_battle, *steps[Point.BATTLE_OPENING]),
            Point.BATTLE_ROUND: (_open_cycle, *steps[Point.BATTLE_ROUND]),
            Point.BATTLE_CLOSE: (*steps[Point.BATTLE_CLOSE], _close_battle),
        },
        clauses=procedure.clauses | {"reactions"},
        capture=partial(_capture, procedure.capture or take_control),
        market=RuledMarket,
        mobilisation=dataclasses.replace(
            procedure.mobilisation, limits=partial(ruled_limits, procedure.mobilisation.limits)
        ),
        outfit=outfit.outfit,
        set_out=outfit.set_out,
        special=offers.obey,
    )


def _won_on_written_terms(printed: Procedure) -> Procedure:
    phases = tuple(victory.VICTORY if phase.name == victory.VICTORY.name else phase for phase in printed.phases)
    standings = partial(victory.standings_in_place_of, printed.standings)
    return dataclasses.replace(printed, phases=phases, standings=standings)


def woven_phase(phase: Phase, book: Rulebook) -> Phase:
    names = {offer.stored_as for rule in book.rules.values() for offer in rule.orders if phase.name in offer.phases}
    return dataclasses.replace(phase, play=partial(_play, phase), specials=frozenset(names))


def _play(phase: Phase, turn: Turn, orders: Sequence[TurnOrder]) -> None:
    timings = [(order, offers.timing_of(turn, order) if isinstance(order, Special) else "among") for order in orders]
    if turn.is_ordinary and turn.phases_played == 0:
        _expire(turn, "round", turn.power)
        yards.finish_work(turn)
        happen(turn, Moment.TURN_START)
    opening = len(turn.events)
    happen(turn, f"before {phase.name}")
    _obey(turn, [order for order, timing in timings if timing == "first"])
    before = len(turn.events)
    phase.play(turn, [order for order, timing in timings if timing == "among"])
    if any(isinstance(event, Moved) for event in turn.events[before:]):
        credit_moves(turn)
    _obey(turn, [order for order, timing in timings if timing == "last"])
    happen(turn, f"after {phase.name}")
    if phase.name == PURCHASE.name:
        forfeit_unspent(turn)
    place_unclaimed(turn)
    screen_arrivals(turn, opening)
    if turn.is_ordinary and turn.phases_played == len(turn.phases) - 1:
        yards.take_in_the_idle(turn)
        happen(turn, Moment.TURN_END)
        for power in [power for power in turn.sides if turn.start.side(power) == NEUTRAL]:
            happen(turn, Moment.JOINED, power)  # only now, since it may roll dice
        _expire(turn, "turn", None)
    for power in [power for power, ipcs in turn.treasury.items() if ipcs > MAX_IPCS]:
        turn.pay(power, turn.treasury[power] - MAX_IPCS, "limit")


def _expire(turn: Turn, span: str, power: Power | None) -> None:
    if over := [mark for mark in turn.marks if mark.lasts == span and power in (None, mark.power)]:
        turn.marks.remove(over)
        turn.renew_rules()


def _obey(turn: Turn, orders: Sequence[TurnOrder]) -> None:
    for order in orders:
        assert isinstance(order, Special)
        with turn.obeying(order.line):
            try:
                offers.obey(turn, order)
            except Refusal as refusal:
                if turn.committed_at is None or not turn.phase.rolls_first:
                    raise
                # It was lawful before this phase's dice, which stand.
                turn.warn(f"This was not carried out. {refusal}")


def _tell_both_sides(battle: Battle, moment: Moment) -> None:
    for side in battle.sides:
        happen(battle.turn, moment, side.leader, **in_battle(battle, side))


def _open_battle(battle: Battle) -> None:
    outfit.dress(battle)
    _tell_both_sides(battle, Moment.BATTLE_START)


def _open_cycle(battle: Battle) -> None:
    outfit.dress(battle)
    _tell_both_sides(battle, Moment.CYCLE_START)


def _close_battle(battle: Battle) -> None:
    _tell_both_sides(battle, Moment.BATTLE_END)
    disarm(battle.turn, (piece for side in battle.sides for piece in (*side.pieces, *side.withdrawn)))
    outfit.undress(battle)


def _capture(take: Callable[[Turn, Space, Power], None], turn: Turn, territory: Space, captor: Power) -> None:
    loser = turn.control[territory]
    take(turn, territory, captor)
    if turn.control[territory] == loser:
        return
    happen(turn, Moment.CAPTURE, captor, space=territory, other=loser)
    if loser:
        happen(turn, Moment.LOSS, loser, space=territory, other=captor)


def without(part: Any, names: Collection[str]) -> Any:
    """A procedure, or any part of one, less the phases and functions that have these names."""
    if isinstance(part, tuple):
        return tuple(without(each, names) for each in part if _name_of(each) not in names)
    if isinstance(part, Mapping):
        return {key: without(each, names) for key, each in part.items()}
    if isinstance(part, partial):
        return partial(part.func, *(without(each, names) for each in part.args), **part.keywords)
    if dataclasses.is_dataclass(part) and not isinstance(part, type):
        fields = {each.name: getattr(part, each.name) for each in dataclasses.fields(part)}
        kept = {name: None if _name_of(each) in names else without(each, names) for name, each in fields.items()}
        return dataclasses.replace(part, **kept)
    return part


def _name_of(part: object) -> str | None:
    return part.name if isinstance(part, Phase) else getattr(part, "__name__", None)
