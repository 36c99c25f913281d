"""The public record of a game: format 1."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from adjudicator.dice import Roll, ScriptedDice
from adjudicator.exchange import Json
from adjudicator.names import Power
from adjudicator.orders.types import BattlePlan, Submission
from adjudicator.play import end_of_combat, replay, sort_into_phases
from adjudicator.progress import Progress
from adjudicator.questions import Answer, by_log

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


class Record(Struct, frozen=True, kw_only=True):
    format: int
    game: str
    seed: str | None  # None until the game ends
    start: Json
    position: Json
    turns: tuple[RecordedTurn, ...]
    rulings: tuple[Json, ...] = ()  # the moderator's


def without_plans(submissions: Iterable[Submission]) -> tuple[Submission, ...]:
    """What the record may show of a turn that is still open."""
    return tuple(
        replace(
            submission,
            orders=tuple(order for order in submission.orders if not isinstance(order, BattlePlan)),
        )
        for submission in submissions
    )


def so_far(progress: Progress) -> tuple[Submission, ...]:
    """The submissions of an open turn without its plans, or the moves that wait behind a question."""
    submissions = progress.submissions
    if progress.question:
        *earlier, last = submissions
        turn = replay(progress.start, earlier, ScriptedDice.of(progress.rolls), by_log(progress.answers))
        played = sort_into_phases(turn, last.orders)[: end_of_combat(turn)]
        submissions = (*earlier, replace(last, orders=tuple(order for phase in played for order in phase)))
    return without_plans(submissions)
