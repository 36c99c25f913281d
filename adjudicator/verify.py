"""Checking a game record: every die against its key, every turn against the rules, and every ruling against both."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from msgspec.structs import replace

from adjudicator import RULES_VERSION
from adjudicator.dice import KeyedDice, ScriptedDice, TooFewDice, commitment, turn_key
from adjudicator.errors import Diverged, Unusable
from adjudicator.exchange import checked_file, read_position, write_position
from adjudicator.moderation.audit import Turns, check_ruling, check_unruled, histories
from adjudicator.moderation.commands import End, Refused
from adjudicator.moderation.edits import amended
from adjudicator.moderation.writing import write_command
from adjudicator.orders.plans import Plans
from adjudicator.play import progress_of, replay
from adjudicator.position import Position
from adjudicator.progress import Progress
from adjudicator.questions import Answer, Decide, Question, always_ask, by_log
from adjudicator.record import FORMAT, Record, RecordedRuling, RecordedTurn, name_of_turn
from adjudicator.soundness import check_orders
from adjudicator.wording import sentence


@dataclass
class Verdict:
    turns: int = 0  # finished ones that stand
    dice: int = 0  # of those, that were checked
    rulings: list[str] = field(default_factory=list)  # each in words
    notes: list[str] = field(default_factory=list)  # what could not be checked
    mismatch: str | None = None  # the first thing that is wrong


def verify(data: object, commitments: Iterable[str] = ()) -> Verdict:
    """Each of the `commitments` that a player was mailed must be in it. Raises Unusable if this is not a record."""
    audit = _Audit(checked_file(data, Record, "record", FORMAT))
    try:
        audit.check(commitments)
    except Unusable as error:
        audit.verdict.mismatch = sentence(str(error))
    return audit.verdict


@contextmanager
def _about(subject: str) -> Iterator[None]:
    try:
        yield
    except (Unusable, Refused) as error:
        raise Diverged(f"{subject}: {error}") from None


class _Audit:
    """Goes through the game as it happened: the turns up to a ruling, the ruling, and the turns that it led to."""

    def __init__(self, record: Record) -> None:
        self.record, self.verdict = record, Verdict()
        self.start, self.now = read_position(record.start), read_position(record.position)
        self.versions = [*(turn for ruling in record.rulings for turn in ruling.replaced), *record.turns]
        self.keys: dict[str, bytes] = {}  # by the name of the turn
        self.has_real_dice = bool(self.start.options.get("real-dice"))

    def check(self, commitments: Iterable[str]) -> None:
        record = self.record
        self._list_rulings()
        self._check_keys()
        stages = histories(record)
        check_unruled(stages[0])
        progress = self._check_turns(stages[0], 0, 0, ())
        for index, ruling in enumerate(record.rulings):
            if ruling.replaced:
                with _about(f"Ruling {index + 1}"):
                    ruled = self._check_ruling(index, stages[index], progress, stages[index + 1])
                progress = self._check_turns(stages[index + 1], ruling.kept, ruled, record.rulings[: index + 1])
        self._check_ending(progress)
        self._check_mailed(commitments)
        finished = [turn for turn in record.turns if turn.position is not None]
        self.verdict.turns = len(finished)
        if self.has_real_dice:
            self._note("This game has real dice, which the moderator entered. No key can vouch for them.")
        else:
            self.verdict.dice = sum(len(roll.faces) for turn in finished for roll in turn.rolls)

    def _note(self, note: str) -> None:
        if note not in self.verdict.notes:
            self.verdict.notes.append(note)

    def _list_rulings(self) -> None:
        for number, ruling in enumerate(self.record.rulings, 1):
            with _about(f"Ruling {number}"):
                check_orders(ruling.commands, self.start.edition)
            lines = [write_command(command, self.start.edition) for command in ruling.commands]
            lines += [f"(abandoned: {name})" for name in ruling.spent]
            heading = f"Ruling {number}, by {ruling.author} at {ruling.time}: {ruling.reason}"
            self.verdict.rulings.append("\n    ".join(_printable(line) for line in (heading, *lines)))

    def _check_keys(self) -> None:
        """A name has one commitment for good, and one key."""
        seed, promised = self.record.seed, {turn.name: turn.commitment for turn in self.versions}
        for turn in self.versions:
            with _about(f"Round {turn.round}, {turn.power}"):
                if promised[turn.name] != turn.commitment:
                    raise Diverged("the turn has two commitments")
                if turn.key is not None:
                    self.keys[turn.name] = _key_of(turn, turn.key)
                if seed is not None:
                    self.keys[turn.name] = turn_key(seed, turn.name)
                    if commitment(self.keys[turn.name]) != turn.commitment:
                        raise Diverged("the key does not come from the game's seed")

    def _check_turns(self, turns: Turns, first: int, ruled: int, rulings: Sequence[RecordedRuling]) -> Progress | None:
        """From `first` on; those before `ruled` were named by a ruling. Gives the last, unless it no longer replays."""
        with _about("The record"):
            position = read_position(turns[first - 1].position) if first else self.start
        progress = None
        for index, turn in enumerate(turns[first:], first):
            with _about(f"Round {turn.round}, {turn.power}"):
                name = turn.name if index < ruled else name_of_turn(position, rulings)
                if position.winner or (turn.round, turn.power, turn.name) != (position.round, position.power, name):
                    raise Diverged("this is not the turn that comes next")
                is_open, is_abandoned = turn.position is None, turns is not self.record.turns and turn is turns[-1]
                if (is_open and turn is not turns[-1]) or (is_open != (turn.key is None) and not is_abandoned):
                    raise Diverged("a finished turn has both its key and its position, and only the last turn is open")
                self._check_dice(turn)
                recorded = None if turn.position is None else read_position(turn.position)
                progress = self._replay(turn, position, recorded)
                position = recorded or position
        return progress

    def _check_dice(self, turn: RecordedTurn) -> None:
        if self.has_real_dice or not turn.rolls:
            return
        if turn.name not in self.keys:
            if turn.name != self.record.turns[-1].name:
                raise Diverged("it has dice, and its key is not published")
            self._note(f"The dice of the open turn, {turn.name}, can be checked once its key is published.")
            return
        dice, rolled = KeyedDice(self.keys[turn.name]), dict.fromkeys((roll.label for roll in turn.rolls), 0)
        for roll in turn.rolls:
            faces = dice.faces(roll.label, roll.sides, rolled[roll.label], len(roll.faces))
            if faces != roll.faces:
                raise Diverged(
                    f'the roll "{roll.label}" is recorded as {list(roll.faces)}, but the key gives {list(faces)}'
                )
            rolled[roll.label] += len(faces)

    def _replay(self, turn: RecordedTurn, previous: Position, recorded: Position | None) -> Progress | None:
        try:
            check_orders((*turn.amendments, *turn.submissions), previous.edition)
            return _replayed(turn, amended(previous, turn.amendments), recorded)
        except (Unusable, Refused) as error:
            if self._is_sealed(turn):
                self._note(f"{turn.name} depends on secrets, and can be replayed once the game is over.")
                return None
            if self._has_our_rules(turn):
                raise
            self._note(sentence(f"{turn.name} was judged under other rules, and no longer replays: {error}"))
            return None

    def _is_sealed(self, turn: RecordedTurn) -> bool:
        """No record of a finished game may plead secrets."""
        return turn.sealed and self.record.seed is None and self.start.edition.rulebook is not None

    def _has_our_rules(self, judged: RecordedTurn | RecordedRuling) -> bool:
        return (judged.rules, judged.board) == (RULES_VERSION, self.start.edition.data_hash)

    def _check_ruling(self, index: int, before: Turns, progress: Progress | None, after: Turns) -> int:
        ruling, earlier = self.record.rulings[index], self.record.rulings[:index]
        if _endings(earlier):
            raise Diverged("it comes after the end of the game")
        try:
            if progress is None:
                raise Diverged("the turn that it was made on does not")
            record = replace(self.record, turns=before, rulings=earlier)
            ruled = check_ruling(ruling, record, progress, after, self.keys)
        except Unusable as error:
            if any(map(self._is_sealed, (*before[ruling.kept :], *after[ruling.kept : len(before) + 1]))):
                self._note(f"Ruling {index + 1} depends on secrets, and can be replayed once the game is over.")
                return len(after)
            if progress and self._has_our_rules(ruling):
                raise
            self._note(sentence(f"Ruling {index + 1} was made under other rules, and no longer replays: {error}"))
            return len(after)
        check_unruled(after[ruled:])
        return ruled

    def _check_ending(self, progress: Progress | None) -> None:
        last = self.record.turns[-1] if self.record.turns else None
        is_open = last is not None and last.position is None
        reached = progress.position if progress else None
        if last and not is_open:
            reached = read_position(last.position)
        if not is_open and not (reached and reached.winner):
            raise Diverged("The record does not end with the turn being played")
        if reached is None:
            return
        for end in _endings(self.record.rulings):
            reached = replace(reached, winner=end.winner)
        if difference := _difference(self.now, reached):
            if not (last and is_open and not self._has_our_rules(last)):
                raise Diverged(f"The current position is not the one that the turns lead to: {difference}")
            self._note(sentence(f"{last.name} was judged under other rules, and no longer replays: {difference}"))

    def _check_mailed(self, commitments: Iterable[str]) -> None:
        """Mails also give keys and the seed, which look the same."""
        known = {turn.commitment for turn in self.versions} | {key.hex() for key in self.keys.values()}
        for mailed in commitments:
            if mailed.lower() not in known | {self.record.seed}:
                raise Diverged(f"The commitment {mailed} was mailed, and no turn in this record has it")


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _endings(rulings: Iterable[RecordedRuling]) -> list[End]:
    return [command for ruling in rulings for command in ruling.commands if isinstance(command, End)]


def _key_of(turn: RecordedTurn, written: str) -> bytes:
    try:
        key = bytes.fromhex(written)
    except ValueError:
        raise Diverged("the key is not hexadecimal") from None
    if commitment(key) != turn.commitment:
        raise Diverged("the key does not match the commitment")
    return key


def _replayed(turn: RecordedTurn, start: Position, recorded: Position | None) -> Progress:
    decide = by_log(turn.answers, always_ask) if recorded is None else _by_log_and_plans(turn.answers)
    try:
        played = replay(start, turn.submissions, ScriptedDice.of(turn.rolls), decide)
    except TooFewDice as error:
        raise Diverged(f"the orders call for other dice than were recorded. {error}") from None
    if played.is_over != (recorded is not None):
        raise Diverged("the orders do not end where the turn does")
    if tuple(played.rolls) != turn.rolls:
        raise Diverged("the orders call for other dice than were recorded")
    if tuple(played.answers) != turn.answers:
        raise Diverged("the log has answers to questions that did not arise")
    progress = progress_of(played, turn.submissions)
    if recorded and (difference := _difference(recorded, progress.position)):
        raise Diverged(f"the orders and dice lead to another position: {difference}")
    return progress


def _by_log_and_plans(answers: tuple[Answer, ...]) -> Decide:
    """A finished turn shows the attacker's plans, so its logged answers can be held to them."""
    logged = by_log(answers)

    def decide(question: Question, plans: Plans) -> Answer:
        answer = logged(question, plans)
        plan = plans.at(question.space)
        was_asked = answer.by == "answer" and plan.ask in ("always", "once")
        if question.role == "attacker" and not was_asked and answer.choice != question.dilemma.follow(plan):
            raise Diverged(f"the attacker's choice in {question.space}, round {question.round}, is not its plan's")
        return answer

    return decide


def _difference(recorded: Position, replayed: Position) -> str | None:
    for space in replayed.edition.board.places:
        if recorded.units.get(space) != replayed.units.get(space):
            return f"the units in {space} differ"
    one, other = write_position(recorded), write_position(replayed)
    return next((f'"{key}" differs' for key in one | other if one.get(key) != other.get(key)), None)
