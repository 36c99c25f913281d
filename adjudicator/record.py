"""The public record of a game: format 1."""

from collections.abc import Iterable
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from adjudicator.dice import Roll, ScriptedDice
from adjudicator.edition import Edition
from adjudicator.exchange import Json, read_position, write_position
from adjudicator.moderation.commands import AnyCommand
from adjudicator.names import Power
from adjudicator.orders.types import Amendment, BattlePlan, Submission
from adjudicator.play import cut_short, end_of_combat, replay
from adjudicator.position import Position
from adjudicator.progress import Progress
from adjudicator.questions import Answer, by_log
from adjudicator.secrecy import public_orders, secretive, shown

FORMAT = 1


class RecordedTurn(Struct, frozen=True, kw_only=True):
    round: int
    power: Power
    name: str  # what its key is made from
    commitment: str
    key: str | None  # None while the turn is open
    rules: int  # the version that judged it
    board: str  # the hash of the edition's data
    submissions: tuple[Submission, ...]
    rolls: tuple[Roll, ...]
    answers: tuple[Answer, ...]
    position: Json | None  # after the turn, once it is over
    amendments: tuple[Amendment, ...] = ()  # the moderator's edits between the turn before and this one
    sealed: bool = False  # whether secrets are left out of it, until the game ends


class RecordedRuling(Struct, frozen=True, kw_only=True):
    author: str
    time: str
    reason: str
    commands: tuple[AnyCommand, ...]
    rules: int
    board: str
    kept: int  # how many turns it left alone
    replaced: tuple[RecordedTurn, ...] = ()  # the rest, as they stood. An abandoned one has its key
    spent: tuple[str, ...] = ()  # the names of those that were abandoned, and whose dice may not serve again
    answers: tuple[Answer, ...] = ()  # given while judging again a turn whose orders then failed


class Record(Struct, frozen=True, kw_only=True):
    format: int
    game: str
    seed: str | None  # None until the game ends
    start: Json
    position: Json
    turns: tuple[RecordedTurn, ...]
    rulings: tuple[RecordedRuling, ...] = ()  # the moderator's


def sealed(record: Record) -> Record:
    """What the public may see of a whole record. Once its seed is out, that is all of it."""
    start = read_position(record.start)
    if record.seed is not None or not start.edition.rulebook:
        return record
    rulings = (replace(each, replaced=_sealed(each.replaced, _before(record, each), None)) for each in record.rulings)
    return replace(
        record,
        start=_shown(record.start),
        position=_shown(record.position),
        turns=_sealed(record.turns, record.start, record.position),
        rulings=tuple(rulings),
    )


def _before(record: Record, ruling: RecordedRuling) -> Json:
    """Near enough for sealing, which asks of a turn's start only whether it had secrets."""
    earlier = record.turns[: ruling.kept]
    return (earlier[-1].position if earlier else None) or record.start


def _shown(position: Json) -> Json:
    """Reading a position is slow, and most have neither a token nor a secret mark."""
    has_tokens = any("tokens" in entry for entry in position["units"])
    if not has_tokens and not any(mark.get("secret") for mark in position.get("marks", ())):
        return position
    whole = read_position(position)
    return position if (seen := shown(whole)) is whole else write_position(seen)


def secretive_in(position: Json, edition: Edition) -> set[Power]:
    """The powers that could have a secret there."""
    tokens = ((entry["power"], name) for entry in position["units"] for name in entry.get("tokens", ()))
    return secretive(edition, position.get("advantages", {}), tokens)


def _sealed(turns: Iterable[RecordedTurn], before: Json, now: Json | None) -> tuple[RecordedTurn, ...]:
    """`now` is where an open turn stands, if that is known."""
    public, had_secrets, reached = [], _shown(before) is not before, before
    empty = replace(read_position(before), units={})  # stands for any board that hides nothing
    suspects = secretive_in(before, empty.edition)
    for turn in turns:
        reached = turn.position or now or reached
        seen = _shown(reached)
        after, board = turn.position and seen, empty if seen is reached else read_position(reached)
        suspects, earlier = secretive_in(reached, empty.edition), suspects
        orders = public_orders(
            turn.submissions, board, turn.power, turn.name, renumber=turn.power in suspects | earlier
        )
        is_sealed = bool(suspects or earlier) or had_secrets or orders != turn.submissions or after is not turn.position
        public.append(replace(turn, submissions=orders, position=after, sealed=is_sealed))
        had_secrets = after is not turn.position
    return tuple(public)


def name_of_turn(start: Position, rulings: Iterable[RecordedRuling]) -> str:
    """ROUND/POWER, or ROUND/POWER/2 and so on if rulings have abandoned earlier attempts."""
    return unspent_name(start, {name for ruling in rulings for name in ruling.spent})


def unspent_name(start: Position, spent: set[str]) -> str:
    names = (start.turn_name + (f"/{attempt}" if attempt > 1 else "") for attempt in count(1))
    return next(name for name in names if name not in spent)


def without_plans(submissions: Iterable[Submission]) -> tuple[Submission, ...]:
    """What the record may show of a turn that is still open."""
    return tuple(
        replace(
            submission,
            orders=tuple(order for order in submission.orders if not isinstance(order, BattlePlan)),
        )
        for submission in submissions
    )


def as_played(progress: Progress) -> tuple[Submission, ...]:
    """The submissions of an open turn, without the moves that wait behind a question."""
    if not progress.question:
        return progress.submissions
    *earlier, last = progress.submissions
    turn = replay(progress.start, earlier, ScriptedDice.of(progress.rolls), by_log(progress.answers))
    roll = progress.question.roll
    return *earlier, cut_short(turn, last, roll.phases if roll else end_of_combat(turn))


def so_far(progress: Progress) -> tuple[Submission, ...]:
    """What the record shows of an open turn."""
    return without_plans(as_played(progress))
