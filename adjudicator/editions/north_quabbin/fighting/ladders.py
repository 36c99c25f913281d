"""The exact odds of an ordinary battle. The real rules say what each side rolls, and whom it loses."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from adjudicator.battle.battle import Battle, Side
from adjudicator.battle.casualties import hits_left, labels, order_of_loss
from adjudicator.battle.chances import SIDES, Odds
from adjudicator.battle.fire import Battery
from adjudicator.battle.odds.arena import Arena
from adjudicator.battle.odds.endings import Survivors, odds_of
from adjudicator.battle.odds.ladders import Dice, Ladder, Rung, endings, hit_chances
from adjudicator.editions.north_quabbin.fighting.ordinary import is_ordinary
from adjudicator.editions.north_quabbin.guns.shelters import exposed_to
from adjudicator.effects import Point
from adjudicator.events import Fired, Outcome
from adjudicator.orders.plans import Plan
from adjudicator.pieces import Piece
from adjudicator.rulebook.outfit import type_of
from adjudicator.rulebook.pairing import needs
from adjudicator.units import Ability

MOST_RUNGS = 2_500  # of all the ladders of both sides
MOST_WORK = 10**9  # pairs of ladders, times the square of the pairs of rungs

Opening = tuple[float, Sequence[Piece]]  # a chance, and the piece that each hit then falls on


class Misses:
    def faces(self, label: str, sides: int, start: int, number: int) -> tuple[int, ...]:
        return (sides,) * number


def solve(arena: Arena) -> Odds | None:
    """None unless the battle is ordinary, and small enough."""
    turn = arena.afresh(Misses())
    ladders = ladders_of(turn)
    return _odds(turn, *ladders) if ladders else None


def ladders_of(turn: Arena) -> tuple[list[Ladder], list[Ladder]] | None:
    """The attacker's and the defender's, from a fresh arena whose dice all miss."""
    battle = turn.battle()
    if not (battle.attacker.pieces and battle.defender.pieces and _dry_run(turn, battle)):
        return None
    plans = turn.engagement.plan, turn.engagement.their_plan
    flak, shells = _volley(turn, "aa"), _volley(turn, "bombard")
    flights = _flights(battle) if flak else []
    our_openings, their_openings = prod(len(flight) + 1 for flight in flights), sum(count for _, count in shells) + 1
    our_hits, their_hits = (sum(map(hits_left, side.pieces)) for side in battle.sides)
    if (
        our_openings * our_hits + their_openings * their_hits > MOST_RUNGS
        or our_openings * their_openings * (our_hits * their_hits) ** 2 > MOST_WORK
    ):
        return None
    ours = _ladders(battle, battle.attacker, plans[0], list(_shot_down(flights, flak)))
    theirs = _ladders(battle, battle.defender, plans[1], list(_bombarded(battle, plans[1], shells)))
    return ours, theirs


def _dry_run(turn: Arena, battle: Battle) -> bool:
    """Play the opening and a cycle with dice that miss, and see that an ordinary battle is all that happens."""
    forces = [list(side.pieces) for side in battle.sides]
    battle.take_steps(Point.BATTLE_OPENING)
    if not is_ordinary(turn, battle):
        return False
    opening, before = len(turn.rolls), [(piece.type, piece.damage) for force in forces for piece in force]
    battle.round = 1
    battle.take_steps(Point.BATTLE_ROUND)
    rolled = [roll.label.removeprefix(f"{battle.space}/") for roll in turn.rolls]
    firing = [f"1/{side.role}" for side in battle.sides if _dice(battle, side)]
    return (
        rolled[:opening] in ([], ["bombard"], ["aa"], ["bombard", "aa"])
        and [label for label in rolled[opening:] if not label.endswith("/aces")] == firing
        and not any(isinstance(event, Fired) and event.score for event in turn.events)
        and [side.pieces for side in battle.sides] == forces
        and [(piece.type, piece.damage) for force in forces for piece in force] == before
        and battle.goes_on
    )


def _volley(turn: Arena, label: str) -> Dice:
    """As it was rolled in the dry run."""
    volleys = (it for it in turn.events if isinstance(it, Fired) and it.label == f"{turn.engagement.space}/{label}")
    return tuple(((shots.need or 0) / SIDES, len(shots.faces)) for fired in volleys for shots in fired.shots)


def _flights(battle: Battle) -> list[list[Piece]]:
    """The attacker's aircraft that are alike."""
    alike = defaultdict(list)
    for piece in battle.attacker.pieces:
        if piece.flies:
            alike[piece.type, labels([piece])].append(piece)
    return list(alike.values())


def _shot_down(flights: Sequence[Sequence[Piece]], flak: Dice) -> Iterator[Opening]:
    """The gun has a die for each aircraft, whose hit destroys it."""
    fates = (enumerate(hit_chances(((flak[0][0], len(flight)),)).tolist()) for flight in flights)
    for fate in product(*fates):
        lost = (plane for flight, (count, _) in zip(flights, fate, strict=True) for plane in flight[:count])
        yield prod(chance for _, chance in fate), [plane for plane in lost for _ in range(hits_left(plane))]


def _bombarded(battle: Battle, plan: Plan, shells: Dice) -> Iterator[Opening]:
    order = order_of_loss(exposed_to(battle, "bombardment"), plan) if shells else []
    for hits, chance in enumerate(hit_chances(shells).tolist()):
        yield chance, order[:hits]


def _ladders(battle: Battle, side: Side, plan: Plan, openings: Sequence[Opening]) -> list[Ladder]:
    force, known = side.pieces, dict[tuple[Piece, ...], Rung]()

    def rung(alive: set[Piece]) -> Rung:
        if (pieces := tuple(piece for piece in force if piece in alive)) not in known:
            side.pieces = list(pieces)
            known[pieces] = Rung(pieces, _dice(battle, side))
            side.pieces = force
        return known[pieces]

    ladders = []
    for chance, struck in openings:
        order = _order_after(force, struck, plan)
        ladders.append(Ladder(chance, [rung(set(order[hits:])) for hits in range(len(order))]))
    return ladders


def _order_after(force: Sequence[Piece], struck: Sequence[Piece], plan: Plan) -> list[Piece]:
    """The order of loss once these hits have been taken. The pieces are left as they were."""
    for piece in struck:
        piece.damage += 1
    order = order_of_loss([it for it in force if hits_left(it)], plan, [it for it in force if not hits_left(it)])
    for piece in struck:
        piece.damage -= 1
    return order


def _dice(battle: Battle, side: Side) -> Dice:
    dice = Counter[float]()
    for (unit, need), count in Counter((piece.type, need) for piece, need in needs(battle, side).items()).items():
        if need:
            dice[Battery(need, unit, 1).chances / SIDES**2] += count * unit.dice_as(side.role)
    return tuple(sorted((+dice).items()))


def _odds(turn: Arena, ours: Sequence[Ladder], theirs: Sequence[Ladder]) -> Odds:
    attackers, defenders = Survivors(turn.edition, turn.attackers), Survivors(turn.edition, turn.garrison)
    captors = {piece for piece in turn.attackers if type_of(turn, piece).can(Ability.CAPTURES)}
    outcomes, captures = defaultdict[Outcome, float](float), 0.0
    for we, they, chance in endings(ours, theirs):
        if chance:
            attackers.add(turn.attackers, we, chance)
            defenders.add(turn.garrison, they, chance)
            outcomes["won" if we else "lost" if they else "annihilation"] += chance
            captures += 0 if captors.isdisjoint(we) else chance
    return odds_of(outcomes, captures, attackers, defenders, exact=True)
