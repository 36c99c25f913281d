"""Checking a game record: every die against its key, and every turn against the rules."""

from dataclasses import dataclass, field

from adjudicator import RULES_VERSION
from adjudicator.dice import KeyedDice, ScriptedDice, TooFewDice, commitment, turn_key
from adjudicator.errors import Diverged, Unusable
from adjudicator.exchange import checked_file, read_position, write_position
from adjudicator.orders.plans import Plans
from adjudicator.play import position_after, replay
from adjudicator.position import Position
from adjudicator.questions import Answer, Decide, Question, always_ask, by_log
from adjudicator.record import FORMAT, Record, RecordedTurn
from adjudicator.soundness import check_orders
from adjudicator.wording import sentence


@dataclass
class Verdict:
    turns: int = 0  # finished ones that were checked
    dice: int = 0
    notes: list[str] = field(default_factory=list)  # what could not be checked
    mismatch: str | None = None  # the first thing that is wrong


def verify(data: object) -> Verdict:
    """Raises Unusable if this is not a record at all."""
    record = checked_file(data, Record, "record", FORMAT)
    position, verdict = read_position(record.start), Verdict()
    if record.rulings:
        raise Unusable("This record holds a moderator's rulings, which this release cannot replay.")
    for turn in record.turns:
        try:
            position = _verify_turn(record, turn, position, verdict)
        except Unusable as error:
            verdict.mismatch = sentence(f"Round {turn.round}, {turn.power}: {error}")
            return verdict
    if not position.winner and (not record.turns or record.turns[-1].key):
        verdict.mismatch = "The record does not end with the turn being played."
    elif difference := _difference(read_position(record.position), position):
        verdict.mismatch = sentence(f"The current position is not the one that the turns lead to: {difference}")
    return verdict


def _verify_turn(record: Record, turn: RecordedTurn, start: Position, verdict: Verdict) -> Position:
    is_open = turn.key is None
    if start.winner or (turn.round, turn.power, turn.name) != (start.round, start.power, start.turn_name):
        raise Diverged("this is not the turn that comes next")
    if is_open != (turn.position is None) or (is_open and turn is not record.turns[-1]):
        raise Diverged("a finished turn has both its key and its position, and only the last turn is open")
    if turn.key is not None:
        verdict.dice += _check_dice(turn, turn.key, record.seed)
        verdict.turns += 1
    elif turn.rolls:
        verdict.notes.append(f"The dice of the open turn, {turn.name}, can be checked once its key is published.")

    recorded = read_position(record.position if turn.position is None else turn.position)
    try:
        _check_replay(turn, start, recorded)
    except Unusable as error:
        if (turn.rules, turn.board) == (RULES_VERSION, start.edition.data_hash):
            raise
        verdict.notes.append(sentence(f"{turn.name} was judged under other rules, and no longer replays: {error}"))
    return recorded


def _check_dice(turn: RecordedTurn, written: str, seed: str | None) -> int:
    try:
        key = bytes.fromhex(written)
    except ValueError:
        raise Diverged("the key is not hexadecimal") from None
    if commitment(key) != turn.commitment:
        raise Diverged("the key does not match the commitment")
    if seed is not None and key != turn_key(seed, turn.name):
        raise Diverged("the key does not come from the game's seed")
    dice, rolled = KeyedDice(key), dict.fromkeys((roll.label for roll in turn.rolls), 0)
    for roll in turn.rolls:
        faces = dice.faces(roll.label, roll.sides, rolled[roll.label], len(roll.faces))
        if faces != roll.faces:
            raise Diverged(
                f'the roll "{roll.label}" is recorded as {list(roll.faces)}, but the key gives {list(faces)}'
            )
        rolled[roll.label] += len(faces)
    return sum(rolled.values())


def _check_replay(turn: RecordedTurn, start: Position, recorded: Position) -> None:
    check_orders(turn.submissions, start.edition)
    decide = by_log(turn.answers, always_ask) if turn.key is None else _by_log_and_plans(turn.answers)
    try:
        played = replay(start, turn.submissions, ScriptedDice.of(turn.rolls), decide)
    except TooFewDice as error:
        raise Diverged(f"the orders call for other dice than were recorded. {error}") from None
    if played.is_over != (turn.key is not None):
        raise Diverged("the orders do not end where the turn does")
    if tuple(played.rolls) != turn.rolls:
        raise Diverged("the orders call for other dice than were recorded")
    if tuple(played.answers) != turn.answers:
        raise Diverged("the log has answers to questions that did not arise")
    if difference := _difference(recorded, position_after(played)):
        raise Diverged(f"the orders and dice lead to another position: {difference}")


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
