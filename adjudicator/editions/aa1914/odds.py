"""The exact odds of one land battle, from the same batteries as a real one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from math import exp, lgamma, log

from adjudicator.battle.casualties import lawful
from adjudicator.battle.chances import SIDES, Odds
from adjudicator.battle.fire import Battery, batteries
from adjudicator.editions.aa1914.trenches import Force, hits_absorbed, land_batteries, shore_batteries
from adjudicator.pieces import Piece, tally
from adjudicator.units import UnitType

_NEGLIGIBLE = 1e-14
Chances = Mapping[int, float]  # of each number of hits


@cache
def _binomial(dice: int, need: int) -> Chances:
    hit = need / SIDES
    ways = (lgamma(dice + 1) - lgamma(hits + 1) - lgamma(dice - hits + 1) for hits in range(dice + 1))
    chances = (exp(way + hits * log(hit) + (dice - hits) * log(1 - hit)) for hits, way in enumerate(ways))
    return {hits: chance for hits, chance in enumerate(chances) if chance > _NEGLIGIBLE}


def _hits(firing: Iterable[Battery]) -> Chances:
    dice: Counter[int] = Counter()
    for battery in firing:
        dice[battery.need] += battery.dice
    total: Chances = {0: 1.0}
    for need, count in dice.items():
        summed: defaultdict[int, float] = defaultdict(float)
        for before, one in total.items():
            for more, other in _binomial(count, need).items():
                summed[before + more] += one * other
        total = summed
    return total


def _ashore(attackers: list[Piece], defenders: Force) -> Iterator[tuple[Counter[UnitType], float]]:
    """What is left after shore fire."""
    landing = lawful(piece for piece in attackers if piece.seaborne)
    for hits, chance in _hits(shore_batteries(defenders) if landing else []).items():
        yield tally(attackers) - tally(landing[:hits]), chance


def _after_the_air(ours: Force, theirs: Force) -> Iterator[tuple[Counter[UnitType], Counter[UnitType], float]]:
    """Each way in which the fighters' duel can end."""
    one, other = (next((unit for unit in force if unit.domain == "air"), None) for force in (ours, theirs))
    if not one or not other:
        yield Counter(ours), Counter(theirs), 1.0
        return
    reached: defaultdict[tuple[int, int], float] = defaultdict(float, {(ours[one], theirs[other]): 1.0})
    while duels := [pair for pair in reached if all(pair)]:
        flying, facing = pair = max(duels, key=sum)
        chance, scored, taken = reached.pop(pair), _binomial(flying, one.attack), _binomial(facing, other.defence)
        chance /= 1 - scored.get(0, 0) * taken.get(0, 0)  # rounds with no hit are fought again
        for kills, first in scored.items() if chance > _NEGLIGIBLE else ():
            for losses, second in taken.items():
                if kills or losses:
                    reached[max(flying - losses, 0), max(facing - kills, 0)] += chance * first * second
    for (flying, facing), chance in reached.items():
        yield +Counter({**ours, one: flying}), +Counter({**theirs, other: facing}), chance


def land_odds(attackers: list[Piece], defenders: list[Piece], bombarding: Force) -> Odds:
    """Both sides usually survive, and the territory is then contested."""
    survives = defender_survives = wins = captures = 0.0
    for landed, first in _ashore(attackers, tally(defenders)):
        for ours, theirs, second in _after_the_air(landed, tally(defenders)):
            we_stand, they_stand = float(bool(ours)), float(bool(theirs))
            if ours and theirs:
                inflicted = _hits([*land_batteries(ours, "attacker", theirs), *batteries(bombarding, "attacker")])
                suffered = _hits(land_batteries(theirs, "defender", ours))
                we_stand = sum(each for hits, each in suffered.items() if hits < ours.total() + hits_absorbed(ours))
                they_stand = sum(each for hits, each in inflicted.items() if hits < theirs.total())
            chance = first * second
            survives += chance * we_stand
            defender_survives += chance * they_stand
            wins += (won := chance * we_stand * max(1 - they_stand, 0))
            captures += won * any(unit.domain == "land" for unit in ours)
    return Odds(survives, defender_survives, wins, captures, exact=True)
