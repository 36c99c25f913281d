"""Odds under rules that are written as data: no model can follow those, so the real battle is fought many times."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from msgspec.structs import replace

from adjudicator.battle.battle import Battle, outcome_of
from adjudicator.battle.chances import Odds, RaidOdds, Spread
from adjudicator.battle.odds.arena import Arena, Engagement
from adjudicator.events import Bombed, Outcome, Paid
from adjudicator.orders.plans import Plan
from adjudicator.pieces import Piece, stacks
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


def _samples(battle: Engagement, effort: Effort) -> Iterator[tuple[Arena, Battle]]:
    arena, work = Arena(battle), 0
    for number in range(effort.trials):
        if work > effort.work and number >= FEWEST_TRIALS:
            return
        turn = arena.afresh(number)
        fought = turn.fight()
        work += (battle.size + _OVERHEAD) * (fought.round - battle.rounds_fought + 1)
        yield turn, fought


def _margin(times: int, trials: int) -> float:
    """To the far end of Wilson's interval of 95%, which holds for a chance near 0 or 1 too."""
    seen, z2 = times / trials, 1.96 * 1.96
    middle = (times + z2 / 2) / (trials + z2)
    return abs(middle - seen) + sqrt(z2 * (times * (1 - seen) + z2 / 4)) / (trials + z2)


class _Survivors:
    """Of one side, by the kind that each unit began as."""

    def __init__(self, arena: Arena, pieces: Sequence[Piece]) -> None:
        self._kinds = [None if piece.is_spoils else arena.edition.units[piece.type.name] for piece in pieces]
        self._start = Counter(filter(None, self._kinds))
        self._ends: Counter[tuple[int, ...]] = Counter()

    def add(self, brought: Sequence[Piece], left: Iterable[Piece]) -> None:
        alive = set(left)
        counts = Counter(kind for kind, piece in zip(self._kinds, brought, strict=True) if piece in alive)
        self._ends[tuple(counts[kind] for kind in self._start)] += 1

    @property
    def spread(self) -> Spread:
        ends = {end: times / self._ends.total() for end, times in self._ends.items()}
        return Spread(tuple(self._start), tuple(self._start.values()), ends)


def estimate(battle: Engagement, effort: Effort) -> Odds:
    outcomes, captures = Counter[Outcome](), 0
    sides: list[_Survivors] = []
    for turn, fought in _samples(battle, effort):
        forces = turn.attackers, turn.garrison
        sides = sides or [_Survivors(turn, pieces) for pieces in forces]
        for survivors, brought, side in zip(sides, forces, fought.sides, strict=True):
            survivors.add(brought, side.pieces + side.withdrawn)
        outcomes[outcome := outcome_of(fought)] += 1
        captures += outcome == "won" and any(piece.can(Ability.CAPTURES) for piece in fought.attacker.pieces)
        margin = max(_margin(times, outcomes.total()) for times in (*outcomes.values(), captures))
        if margin <= effort.margin:
            break

    def chance(*some: Outcome) -> float:
        return sum(outcomes[each] for each in some) / outcomes.total()

    return Odds(
        attacker_survives=chance("won", "stalemate", "retreated"),
        defender_survives=chance("lost", "stalemate", "retreated"),
        attacker_wins=chance("won"),
        attacker_captures=captures / outcomes.total(),
        exact=False,
        defender_wins=chance("lost"),
        stalemate=chance("stalemate"),
        attacker_retreats=chance("retreated"),
        annihilation=chance("annihilation"),
        attackers=sides[0].spread,
        defenders=sides[1].spread,
        trials=outcomes.total(),
        margin=max(round(margin * 100), 1),
    )


def estimate_raid(raid: Engagement, effort: Effort, most_damage: int | None) -> RaidOdds:
    """It plays the whole phase of combat, in which there is nothing else to do."""
    arena, damage = Arena(raid), Counter[int]()
    ours, theirs = _Survivors(arena, arena.attackers), _Survivors(arena, arena.garrison)
    trials = max(min(effort.trials, effort.work // (raid.size + _OVERHEAD)), FEWEST_TRIALS)
    for turn in map(arena.afresh, range(trials)):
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
    for trials, (_, fought) in enumerate(_samples(rest, QUICK), 1):
        lead += (outcome_of(fought) == "won") - threshold
        if trials >= FEWEST_TRIALS and abs(lead) > 3 * sqrt(trials * abs(threshold * (1 - threshold))) + 1:
            break
    return lead < -1e-9
