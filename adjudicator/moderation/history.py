"""What a ruling does to a game's turns: editing the open one, judging some again, or going back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from adjudicator.dice import Dice, ScriptedDice, TooFewDice
from adjudicator.errors import Diverged, Remark
from adjudicator.events import BattleEnded
from adjudicator.exchange import read_position
from adjudicator.moderation.commands import Refused, Rejudge, Reopen
from adjudicator.moderation.docket import Judged
from adjudicator.moderation.edits import amended, spaces_of
from adjudicator.moderation.retrial import Retrial, as_before, retry, retry_or_fail
from adjudicator.names import Space
from adjudicator.orders.types import Amendment, Edit, Result, Submission
from adjudicator.play import cut_short, end_of_combat, position_after, progress_of, resume
from adjudicator.position import Position, name_for
from adjudicator.progress import Progress
from adjudicator.questions import Answer, Decide, always_ask, by_log
from adjudicator.record import Record, RecordedTurn, as_played, unspent_name
from adjudicator.secrecy import shown
from adjudicator.turn import Turn
from adjudicator.wording import sentence, series


@dataclass(frozen=True)
class Sources:
    """Where a turn that is judged again gets its dice, and the answers to new questions."""

    dice: Callable[[RecordedTurn], Dice]
    decide: Callable[[RecordedTurn], Decide]


class Revision:
    """The first `kept` turns of the record, and then `turns`. Its methods raise Refused."""

    def __init__(self, record: Record, progress: Progress, sources: Sources) -> None:
        self.record, self.progress, self.sources = record, progress, sources
        self.kept = len(record.turns)
        self.turns: list[Judged] = []
        self.abandoned: list[RecordedTurn] = []
        self.answers: tuple[Answer, ...] = ()  # of the retrial that failed
        self.told: list[str] = []
        self.is_foreseen = True  # unless it needed dice that the sources withhold

    @property
    def now(self) -> Progress:
        return self.turns[-1].progress if self.turns else self.progress

    @property
    def spent(self) -> list[str]:
        return [turn.name for turn in self.abandoned if turn.submissions]

    def edit(self, edits: tuple[Edit, ...]) -> None:
        """The board as it stands."""
        last = self.record.turns[-1]
        name, amendments = (
            (self.turns[-1].name, self.turns[-1].amendments) if self.turns else (last.name, last.amendments)
        )
        if self.now.position.winner:
            raise Refused(Remark(edits[0].line, "With that result the game is won, so the board cannot be edited."))
        _check_in_public(self.now.position, edits)
        if self.now.submissions:
            turn, submissions = _edited(self.now, edits)
            judged = Judged(name, amendments, progress_of(turn, submissions), tuple(turn.events))
        else:
            start = amended(self.now.start, [Amendment(edits)])
            judged = Judged(name, (*amendments, Amendment(edits)), Progress.at(start))
        self.kept = min(self.kept, len(self.record.turns) - 1)
        self.turns[-1:] = [judged]

    def reopen(self, command: Reopen, edits: tuple[Edit, ...]) -> None:
        self.kept = self._find(command)
        self._open(self.kept, *self._start(self.kept, edits))

    def rejudge(self, command: Rejudge, edits: tuple[Edit, ...]) -> None:
        self.kept = self._find(command)
        start, amendments = self._start(self.kept, edits)
        self._judge_on(self.kept, start, amendments)

    def replace_results(self, results: Sequence[Result]) -> None:
        """Orders that came after the battles and no longer hold are dropped, as after any error past the dice."""
        self.kept, trial = self._last_to_fight(results)
        start, amendments = self._start(self.kept, ())
        fought, submissions = trial.battles[results[0].space], list(self._submissions(self.kept))
        named = {result.space for result in results}
        earlier = (result for result in submissions[fought].results if result.space not in named)
        submissions[fought] = replace(submissions[fought], results=(*earlier, *results))
        old = self.record.turns[self.kept]
        try:
            trial = retry(start, submissions, *self._sources(self.kept))
            if trial.failure:
                self.told.append(sentence(f"{old.name} waits for new orders after combat, since {trial.failure}"))
                before = retry(start, submissions[:fought], *self._sources(self.kept)).turn
                submissions[fought:] = [cut_short(before, submissions[fought], end_of_combat(before))]
        except TooFewDice:
            pass  # as it will be again below
        self._judge_on(self.kept, start, amendments, submissions)

    def _last_to_fight(self, results: Sequence[Result]) -> tuple[int, Retrial]:
        """The open turn, or else the one before it."""
        count, fought = len(self.record.turns), dict[Space, int]()
        for index in range(count - 1, max(count - 3, -1), -1):
            trial = retry_or_fail(self._start(index, ())[0], self._submissions(index), *self._sources(index))
            if all(result.space in trial.battles for result in results):
                return index, trial
            fought |= trial.battles
        stray = next((result for result in results if result.space not in fought), None)
        if not stray:
            raise Refused(Remark(results[-1].line, "These battles were in different turns. Rule on each by itself."))
        others = sentence(f" There were battles in {series(fought)}") if fought else ""
        raise Refused(Remark(stray.line, sentence(f"The last turn finished no battle in {stray.space}") + others))

    def _judge_on(
        self, first: int, start: Position, amendments: tuple[Amendment, ...], submissions: Sequence[Submission] = ()
    ) -> None:
        """From one turn on, for as long as the orders hold."""
        turns = self.record.turns
        for index in range(first, len(turns)):
            old = turns[index]
            if index > first:
                start, amendments, submissions = self.now.position, (), ()
                if start.winner or _base_name(old) != start.turn_name:
                    return self._open(index, start, ())
                try:
                    start, amendments = amended(start, old.amendments), old.amendments
                except Refused as refused:
                    self.told.append(f"The edits before {old.name} are dropped: {refused.faults[0].message}")
                    return self._open(index, start, ())
            try:
                trial = retry_or_fail(start, submissions or self._submissions(index), *self._sources(index))
            except TooFewDice:
                self.told.append(f"{old.name} would need dice that are not yet rolled, so its start is shown.")
                self.is_foreseen = False
                return self.turns.append(Judged(old.name, amendments, Progress.at(start)))
            if trial.failure:
                self.answers = tuple(trial.turn.answers)
                self.told.append(sentence(f"The orders of {old.name} no longer hold, since {trial.failure}"))
                return self._open(index, start, amendments)
            self._keep(old, amendments, trial)
            if not trial.turn.is_over:
                return self._abandon(index + 1)
        return self._open(len(turns), self.now.position, ())

    def _keep(self, old: RecordedTurn, amendments: tuple[Amendment, ...], trial: Retrial) -> None:
        turn, submissions, pending = trial.turn, trial.submissions, self.progress.question
        if old.position is None and pending:
            if turn.question and turn.question.id == pending.id:
                ruled = submissions[-1]
                whole = self.progress.submissions[-1]
                submissions[-1] = replace(whole, results=ruled.results, amendments=ruled.amendments)
            else:
                self.told.append(
                    f"The question in {old.name} no longer arises. The rest of that turn is to be sent again."
                )
        self.turns.append(
            Judged(old.name, amendments, progress_of(turn, submissions), tuple(turn.events), turn.is_over)
        )
        if old.submissions:
            was = self.progress.position if old.position is None else read_position(old.position)
            same = (tuple(turn.rolls), position_after(turn)) == (old.rolls, was)
            self.told.append(
                f"{old.name} is judged again with its own dice{', and comes to the same' if same else ''}."
            )

    def _open(self, index: int, start: Position, amendments: tuple[Amendment, ...]) -> None:
        """For new orders, in place of this turn and all after it."""
        self._abandon(index)
        if not start.winner:
            spent = {name for ruling in self.record.rulings for name in ruling.spent}
            name = unspent_name(start, spent | set(self.spent))
            self.turns.append(Judged(name, amendments, Progress.at(start)))
            self.told.append(f"{start.power} is to give its orders for round {start.round}, with the dice of {name}.")

    def _abandon(self, index: int) -> None:
        self.abandoned = list(self.record.turns[index:])
        if self.spent:
            self.told.append(sentence(f"Abandoned, and kept in the record: {series(self.spent)}"))
        if edited := [turn.name for turn in self.abandoned[1:] if turn.amendments]:
            self.told.append(f"The edits made before {series(edited)} are undone too.")

    def _find(self, command: Rejudge | Reopen) -> int:
        name = name_for(command.round or 1, command.power, command.stage or (None if command.round else "bid"))
        for index, turn in enumerate(self.record.turns):
            if _base_name(turn) == name:
                return index
        first, last = self.record.turns[0], self.record.turns[-1]
        span = f"It runs from {first.power} in round {first.round} to {last.power} in round {last.round}."
        raise Refused(Remark(command.line, f"This game has no turn {name}. {span}"))

    def _start(self, index: int, edits: tuple[Edit, ...]) -> tuple[Position, tuple[Amendment, ...]]:
        turns = self.record.turns
        start = amended(
            read_position(turns[index - 1].position if index else self.record.start), turns[index].amendments
        )
        _check_in_public(start, edits)
        new = [Amendment(edits)] if edits else []
        return amended(start, new), (*turns[index].amendments, *new)

    def _submissions(self, index: int) -> tuple[Submission, ...]:
        turn = self.record.turns[index]
        return as_played(self.progress) if turn.position is None else turn.submissions

    def _sources(self, index: int) -> tuple[Dice, Decide]:
        turn = self.record.turns[index]
        pending = self.progress.question if turn.position is None else None
        real = self.progress.start.options.get("real-dice")
        dice = ScriptedDice.of(turn.rolls) if real else self.sources.dice(turn)
        return dice, as_before(turn.power, turn.answers, pending, self.sources.decide(turn))


def _check_in_public(position: Position, edits: tuple[Edit, ...]) -> None:
    """Edits must hold on the board that everyone sees, or trying them would find out what is hidden."""
    if edits and (seen := shown(position)) is not position:
        amended(seen, [Amendment(edits)])


def _base_name(turn: RecordedTurn) -> str:
    """Without the number of its attempt."""
    base, _, attempt = turn.name.rpartition("/")
    return base if attempt.isdigit() else turn.name


def _edited(progress: Progress, edits: tuple[Edit, ...]) -> tuple[Turn, list[Submission]]:
    """A turn that waits, with edits made where it stands."""
    try:
        stopped = resume(progress)
    except Diverged as error:
        raise Refused(
            Remark(None, f'The open turn cannot be edited, since {error}. Use "rejudge" or "reopen".')
        ) from None
    question = progress.question
    for edit in edits if question else ():
        for space in spaces_of(edit):
            if question and (space == question.space or _awaits_battle(stopped, space)):
                rule = f'The fighting in {space} is not over. Edit it once the turn has gone on, or use "rejudge".'
                raise Refused(Remark(edit.line, rule))
    *earlier, last = progress.submissions
    last = replace(last, amendments=(*last.amendments, Amendment(edits, question.id if question else None)))
    decide = by_log(progress.answers, always_ask)
    return retry(progress.start, [*earlier, last], ScriptedDice.of(progress.rolls), decide).turn, [*earlier, last]


def _awaits_battle(turn: Turn, space: Space) -> bool:
    """Whether the battles that are mustered and not yet over count on the units there."""
    over = {event.space for event in turn.events if isinstance(event, BattleEnded) and event.outcome != "raided"}
    if turn.question and turn.question.id[2] == "stranded":
        return space in over
    troops = (unit for piece in turn.all_mine() for unit in (piece, *piece.cargo))
    engaged = {
        place
        for unit in troops
        if (unit.ship and unit.bound_for) or turn.enemies(unit.space) or not turn.is_friendly(unit.space)
        for place in (unit.space, unit.bound_for)
        if (unit.bound_for or unit.space) not in over
    }
    return space in engaged
