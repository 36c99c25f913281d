"""Holding a record's turns to its rulings: each ruling did what it says, and nothing was done without one."""

from collections.abc import Mapping, Sequence

from adjudicator.dice import Dice, KeyedDice, ScriptedDice
from adjudicator.errors import Diverged
from adjudicator.moderation.commands import Allow, End, Refused
from adjudicator.moderation.docket import Judged
from adjudicator.moderation.history import Sources
from adjudicator.moderation.retrial import where_lawful
from adjudicator.moderation.ruling import revise, touches_play
from adjudicator.orders.types import Submission
from adjudicator.progress import Progress
from adjudicator.questions import Decide, by_plans
from adjudicator.record import Record, RecordedRuling, RecordedTurn, so_far, without_plans

Turns = tuple[RecordedTurn, ...]


def histories(record: Record) -> list[Turns]:
    """The turns as they stood before each ruling, and last as they stand now. Raises Diverged."""
    found = [record.turns]
    for number, ruling in reversed(list(enumerate(record.rulings, 1))):
        if bool(ruling.replaced) != any(map(touches_play, ruling.commands)) or (ruling.spent and not ruling.replaced):
            raise Diverged(f"Ruling {number} does not hold the turns that it was made on")
        if ruling.replaced and not (0 <= ruling.kept < len(found[0]) and ruling.replaced[-1].position is None):
            raise Diverged(f"Ruling {number} was made on turns that are not in the record")
        found.insert(0, (*found[0][: ruling.kept], *ruling.replaced) if ruling.replaced else found[0])
    return found


def check_unruled(turns: Sequence[RecordedTurn]) -> None:
    for turn in turns:
        if turn.amendments or _marks(turn.submissions):
            raise Diverged(f"{turn.name} holds an edit, a waiver or a result that no ruling accounts for")


def check_ruling(
    ruling: RecordedRuling, before: Record, progress: Progress, after: Turns, keys: Mapping[str, bytes]
) -> int:
    """Makes it again on the game as it was. Gives how many of the turns `after` it accounts for. Raises Diverged."""
    successors = {turn.name: turn for turn in after[ruling.kept :]}

    def dice(turn: RecordedTurn) -> Dice:
        return (
            KeyedDice(keys[turn.name]) if turn.name in keys else ScriptedDice.of(successors.get(turn.name, turn).rolls)
        )

    def decide(turn: RecordedTurn) -> Decide:
        answers = successors[turn.name].answers if turn.name in successors else ruling.answers
        return where_lawful(answers, by_plans({}, may_ask=False))

    try:
        revision = revise(ruling.commands, before, progress, Sources(dice, decide))
    except Refused as refused:
        raise Diverged(f"it cannot be carried out: {refused.faults[0].message}") from None
    last = before.turns[-1]
    expected = revision.turns or [Judged(last.name, last.amendments, progress)]
    if (min(revision.kept, len(before.turns) - 1), tuple(revision.spent)) != (ruling.kept, ruling.spent):
        raise Diverged("it sets aside other turns than its commands do")
    recorded = after[ruling.kept : ruling.kept + len(expected)]
    if not revision.is_foreseen or len(recorded) < len(expected):
        raise Diverged("the turns that it leads to are not in the record")
    waived = tuple(sorted({command.number for command in ruling.commands if isinstance(command, Allow)}))
    for judged, turn in zip(expected, recorded, strict=True):
        _check_continues(judged, turn, waived)
    if any(isinstance(command, End) for command in ruling.commands):
        if len(after[-1].submissions) != len(expected[-1].progress.submissions) or after[-1] is not recorded[-1]:
            raise Diverged("play goes on after it ended the game")
    return ruling.kept + len(expected)


def _check_continues(judged: Judged, turn: RecordedTurn, waived: tuple[int, ...]) -> None:
    """The recorded turn must be the one that the ruling left, with at most more play."""
    progress = judged.progress
    marks = _marks(progress.submissions) | ({len(progress.submissions): (waived, (), ())} if waived else {})
    if (turn.name, turn.amendments, _marks(turn.submissions)) != (judged.name, judged.amendments, marks):
        raise Diverged(f"{turn.name} does not hold what it ruled")
    known, later = so_far(progress), without_plans(turn.submissions)
    same_orders = len(later) >= len(known) and all(
        # Behind a question wait orders that the record did not yet show.
        set(old.orders) <= set(new.orders) if progress.question and old is known[-1] else old == new
        for old, new in zip(known, later, strict=False)
    )
    rolls, answers = turn.rolls[: len(progress.rolls)], turn.answers[: len(progress.answers)]
    if not same_orders or (rolls, answers) != (progress.rolls, progress.answers):
        raise Diverged(f"{turn.name} does not keep the orders, dice and answers that it had")


def _marks(submissions: Sequence[Submission]) -> dict[int, tuple[object, ...]]:
    """What the moderator did to each."""
    marks = ((each.waived, each.results, each.amendments) for each in submissions)
    return {index: its for index, its in enumerate(marks) if any(its)}
