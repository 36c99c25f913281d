"""Odds under rules that are written as data, where no model can follow them: the real battle is fought many times."""

import dataclasses
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from msgspec.structs import replace

from adjudicator.battle.battle import Battle, outcome_of
from adjudicator.battle.chances import Odds, RaidOdds
from adjudicator.battle.odds.arena import Arena, Engagement
from adjudicator.battle.odds.endings import Survivors, odds_of
from adjudicator.dice import KeyedDice
from adjudicator.events import Bombed, Outcome, Paid
from adjudicator.orders.plans import Plan
from adjudicator.pieces import stacks
from adjudicator.secrecy import shown, undisguised
from adjudicator.units import Ability


class Effort(NamedTuple):
    """Work is counted in units, once for each round that they begin. So it is the same on every machine."""

    trials: int
    work: int
    margin: float = 0  # at which it stops early, as it soon does for a lopsided battle


THOROUGH = Effort(1_000, 60_000)  # for one battle that somebody asks about
QUICK = Effort(200, 16_000, 0.07)  # for each battle of a turn
FEWEST_TRIALS = 10  # whatever their work
MOST_UNITS = 400  # of both sides together
_OVERHEAD = 6  # what a round costs besides its units


def _sample(arena: Arena, number: int) -> Arena:
    return arena.afresh(KeyedDice(b"odds %d" % number))


def _samples(arena: Arena, effort: Effort) -> Iterator[tuple[Arena, Battle]]:
    battle, work = arena.engagement, 0
    for number in range(effort.trials):
        if work > effort.work and number >= FEWEST_TRIALS:
            return
        turn = _sample(arena, number)
        fought = turn.fight()
        work += (battle.size + _OVERHEAD) * (fought.round - battle.rounds_fought + 1)
        yield turn, fought


def _margin(times: int, trials: int) -> float:
    """To the far end of Wilson's interval of 95%, which holds for a chance near 0 or 1 too."""
    seen, z2 = times / trials, 1.96 * 1.96
    middle = (times + z2 / 2) / (trials + z2)
    return abs(middle - seen) + sqrt(z2 * (times * (1 - seen) + z2 / 4)) / (trials + z2)


def estimate(arena: Arena, effort: Effort) -> Odds:
    outcomes, captures = Counter[Outcome](), 0
    sides = Survivors(arena.edition, arena.attackers), Survivors(arena.edition, arena.garrison)
    for turn, fought in _samples(arena, effort):
        for survivors, brought, side in zip(sides, (turn.attackers, turn.garrison), fought.sides, strict=True):
            survivors.add(brought, side.pieces + side.withdrawn)
        outcomes[outcome := outcome_of(fought)] += 1
        captures += outcome == "won" and any(piece.can(Ability.CAPTURES) for piece in fought.attacker.pieces)
        margin = max(_margin(times, outcomes.total()) for times in (*outcomes.values(), captures))
        if margin <= effort.margin:
            break

    odds = odds_of(outcomes, captures, *sides, exact=False)
    return dataclasses.replace(odds, trials=outcomes.total(), margin=max(round(margin * 100), 1))


def estimate_raid(raid: Engagement, effort: Effort, most_damage: int | None) -> RaidOdds:
    """It plays the whole phase of combat, in which there is nothing else to do."""
    arena, damage = Arena(raid), Counter[int]()
    ours, theirs = Survivors(arena.edition, arena.attackers), Survivors(arena.edition, arena.garrison)
    trials = max(min(effort.trials, effort.work // (raid.size + _OVERHEAD)), FEWEST_TRIALS)
    for number in range(trials):
        turn = _sample(arena, number)
        for piece in turn.attackers:
            piece.mission = "raid" if piece.can(Ability.RAIDS) else "escort"
        turn.phase.play(turn, [])
        done = sum(each.points for each in turn.events if isinstance(each, Bombed))
        done += sum(each.ipcs for each in turn.events if isinstance(each, Paid) and each.rule == "bombing")
        damage[done if most_damage is None else min(done, most_damage)] += 1
        ours.add(turn.attackers, turn.pieces[raid.space])
        theirs.add(turn.garrison, turn.pieces[raid.space])
    return RaidOdds({amount: damage[amount] / trials for amount in sorted(damage)}, ours.spread, theirs.spread, trials)


def is_below(threshold: float, battle: Battle, plan: Plan) -> bool:
    """Whether the attacker's chance is, if it fights on to the end. The trials stop once that is plain."""
    turn, (ours, theirs) = battle.turn, battle.sides
    known = undisguised((stacks(theirs.pieces), stacks(theirs.fallen, with_damage=False)), turn.edition)
    rest = Engagement(
        shown(turn.position(), [turn.power]),
        battle.space,
        stacks(ours.pieces),
        known[0],
        stacks(battle.bombarding),
        stacks(piece for piece in ours.pieces if piece.seaborne),
        replace(plan, retreat=None),
        rounds_fought=max(battle.round, 1),
        fallen=(stacks(ours.fallen, with_damage=False), known[1]),
    )
    lead = 0.0  # wins, less those that the threshold would give
    for trials, (_, fought) in enumerate(_samples(Arena(rest), QUICK), 1):
        lead += (outcome_of(fought) == "won") - threshold
        if trials >= FEWEST_TRIALS and abs(lead) > 3 * sqrt(trials * abs(threshold * (1 - threshold))) + 1:
            break
    return lead < -1e-9
