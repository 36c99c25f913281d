"""Whole games between players, with every turn audited."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from adjudicator.computer.audit import audit
from adjudicator.computer.general import Computer
from adjudicator.computer.player import Player
from adjudicator.computer.random_player import RandomPlayer
from adjudicator.computer.whim import Whim
from adjudicator.dice import KeyedDice, turn_key
from adjudicator.edition import Edition
from adjudicator.events import AnyEvent, BattleBegan
from adjudicator.match import Match
from adjudicator.names import NEUTRAL
from adjudicator.opening import opening
from adjudicator.orders.types import Special
from adjudicator.position import Position
from adjudicator.progress import Progress, Ruling
from adjudicator.standing import guest_bans

_MOST_SUBMISSIONS = 500  # in one turn, answers included


@dataclass
class Results:
    """Of the computer's games on one side against the random player."""

    games: int = 0
    won: int = 0  # by the edition's own victory
    ahead: int = 0  # at the round limit
    lost: int = 0  # or not ahead


@dataclass
class Tally:
    games: int = 0
    turns: int = 0
    battles: int = 0  # of every kind, raids too
    sea_battles: int = 0
    assaults: int = 0  # battles with seaborne attackers
    rejected: int = 0
    faults: int = 0
    against_random: dict[str, Results] = field(default_factory=dict)  # by the computer's side
    problems: list[str] = field(default_factory=list)  # each rejection and fault, in words
    special_orders: Counter[str] = field(default_factory=Counter)  # how often each was accepted
    rules: Counter[str] = field(default_factory=Counter)  # in how many turns each rule of a rulebook left an event


def play_turn(match: Match, players: Mapping[str, Player]) -> Iterator[tuple[str, Ruling]]:
    """Each submission with its ruling, until the turn ends or one is rejected. `players` are by side."""
    edition = match.position.edition
    if match.awaits_set_up:
        yield "done", match.set_up()
        return
    for _ in range(_MOST_SUBMISSIONS):
        side = match.position.side(match.progress.awaited)
        player = players.get(side) or players[edition.sides[0]]  # a neutral has only questions to answer
        text = player.orders(match.progress, guest_bans(match.standing, edition))
        ruling = match.submit(text)
        yield text, ruling
        if ruling.status != "waiting":
            return
    raise RuntimeError("The turn does not end.")


def play_game(
    edition: Edition, number: int, rounds: int, seed: str, tally: Tally, options: Mapping[str, str] | None = None
) -> None:
    """The computer plays both sides in game 1, and then each side in turn against the random player, and so on.

    The first such games have the default options, and the later ones draw theirs, but for any that are given.
    """
    seed, whim = f"{seed}/{number}", Whim(f"{seed}/{number}/options")
    lineup, pairing = divmod(number - 1, len(edition.sides) + 1)
    side = (None, *edition.sides)[pairing]
    players = {each: (Computer if side in (None, each) else RandomPlayer)(seed) for each in edition.sides}
    drawn = {name: whim.one(list(choices)) for name, choices in edition.options.items() if lineup}
    start = opening(edition, {**drawn, **(options or {})})
    match = Match(Progress.at(start), seed)
    tally.games += 1
    while match.position.round <= rounds and not match.position.winner:
        where = f"Game {number}, round {match.position.round}, {match.position.power}"
        if problems := checked_turn(match, players, seed, tally):
            tally.problems += [f"{where}: {problem}" for problem in problems]
            return
    if side:
        _score(tally.against_random.setdefault(side, Results()), side, start, match.position)


def checked_turn(match: Match, players: Mapping[str, Player], seed: str, tally: Tally) -> list[str]:
    """Play one turn of a match with this seed, count it, and give whatever went wrong."""
    dice = KeyedDice(turn_key(seed, match.position.turn_name))
    try:
        rulings = [ruling for _, ruling in play_turn(match, players)]
        if not rulings[-1].accepted:
            tally.rejected += 1
            return [" ".join(["The orders were rejected.", *(error.message for error in rulings[-1].errors)])]
        happened = [event for ruling in rulings for event in ruling.events]
        faults = audit(rulings[-1].progress, happened, dice)
        _count(tally, rulings[-1].progress, happened)
    except Exception as error:  # a crash is a fault like any other, and the other games go on
        faults = [f"{type(error).__name__}: {error}"]
    tally.faults += len(faults)
    return faults


def _count(tally: Tally, turn: Progress, happened: Sequence[AnyEvent]) -> None:
    edition, orders = turn.start.edition, (order for each in turn.submissions for order in each.orders)
    tally.special_orders.update(order.name for order in orders if isinstance(order, Special))
    if edition.rulebook:
        tally.rules.update({event.rule for event in happened} & edition.rulebook.rules.keys())
    battles = [event for event in happened if isinstance(event, BattleBegan)]
    tally.turns += 1
    tally.battles += len(battles)
    tally.sea_battles += sum(edition.board.is_sea(battle.space) for battle in battles)
    tally.assaults += sum(bool(battle.seaborne) for battle in battles)


def _score(results: Results, side: str, start: Position, end: Position) -> None:
    results.games += 1
    if end.winner == side:
        results.won += 1
    elif not end.winner and leader(start, end) == side:
        results.ahead += 1
    else:
        results.lost += 1


def leader(start: Position, now: Position) -> str | None:
    """The side whose share of all income, and of all units by cost, have both grown since the start."""
    (income, forces), (income_now, forces_now) = _holdings(start), _holdings(now)
    for side in start.edition.sides:
        pairs = (income, income_now), (forces, forces_now)
        if all(after[side] * before.total() > before[side] * after.total() for before, after in pairs):
            return side
    return None


def _holdings(position: Position) -> tuple[Counter[str], Counter[str]]:
    edition = position.edition
    income: Counter[str] = Counter()
    forces: Counter[str] = Counter()
    for power in edition.powers:
        income[position.side(power)] += position.production(power)
    for stack in (stack for stacks in position.units.values() for stack in stacks):
        for each, count in ((stack, stack.count), *((cargo, cargo.count * stack.count) for cargo in stack.cargo)):
            forces[position.side(each.power)] += edition.units[each.unit].cost * count
    del income[NEUTRAL], forces[NEUTRAL]
    return income, forces
