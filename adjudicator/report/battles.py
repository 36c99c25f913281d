"""One battle: its forces, its odds, every die, who chose each loss, and how it ended."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from adjudicator import events as event
from adjudicator.dice import ScriptedDice
from adjudicator.errors import Unusable
from adjudicator.moderation.commands import Refused
from adjudicator.names import Kind, Space
from adjudicator.play import cut_short, end_of_combat, new_turn, play_again
from adjudicator.position import Position
from adjudicator.progress import Progress
from adjudicator.questions import AIMED, Answer, always_ask, by_log
from adjudicator.report.document import Block, Heading, Paragraph, Volley
from adjudicator.report.narration import Narrator
from adjudicator.secrecy import shown
from adjudicator.wording import sentence, series

_TITLES = {"sabotage": "Sabotage in", "shelling": "Shelling of", "atomic bomb": "Atomic bomb on"}


def eves_of_battle(progress: Progress) -> dict[Space, Position]:
    """The public board as each battle began: under a rulebook, the turn so far changes the odds."""
    if not progress.start.edition.rulebook:
        return {}
    turn = new_turn(progress.start, ScriptedDice.of(progress.rolls), by_log(progress.answers, always_ask))
    turn.eves = {}
    with suppress(Unusable, Refused):  # the rules have changed since, so the turn's start must serve
        for submission in progress.submissions:
            if combat := end_of_combat(turn):
                play_again(turn, cut_short(turn, submission, combat) if submission.ending == "done" else submission)
    return {space: shown(eve) for space, eve in turn.eves.items()}


def battle(
    number: int,
    began: event.BattleBegan,
    steps: Sequence[event.AnyEvent],
    narrator: Narrator,
    start: Position | None,
    answers: Sequence[Answer],
) -> Iterator[Block]:
    title = _TITLES.get(began.rule, "Raid on" if began.raid else "Battle for")
    yield Heading(f"({number}) {title} {began.space}", 2)
    yield Paragraph.led("Attacking:", sentence(narrator.units(began.attackers)))
    if began.bombarding:
        yield Paragraph.led("Bombarding:", sentence(narrator.units(began.bombarding)))
    yield Paragraph.led("Defending:", sentence(narrator.units(began.garrison)))
    if start:
        yield from _odds(start, began)
    current = 0
    for step in steps:
        if isinstance(step, event.Fired | event.Casualties | event.Withdrew) and step.round > current:
            current = step.round
            yield Heading(f"Round {current}", 3)
        if isinstance(step, event.Fired | event.Rolled) and has_dice(step):
            yield volley(step, narrator)
        elif isinstance(step, event.BattleEnded):
            yield Paragraph.led("Result:", narrator.tell(step))
        else:
            yield Paragraph(narrator.tell(step) + _chosen_by(step, answers, narrator))
    if not any(isinstance(step, event.BattleEnded) for step in steps):
        yield Paragraph.led("Result:", "The battle is not over.")


def has_dice(rolled: event.Fired | event.Rolled) -> bool:
    """Low luck may need none."""
    return isinstance(rolled, event.Rolled) or any(shots.faces for shots in rolled.shots)


def volley(fired: event.Fired | event.Rolled, narrator: Narrator) -> Volley:
    if isinstance(fired, event.Rolled):
        return Volley(
            fired.rule[:1].upper() + fired.rule[1:], fired.label, [("rolled", event.Shots(Kind(""), None, fired.faces))]
        )
    return Volley(narrator.caption(fired), fired.label, [(_firers(shots, narrator), shots) for shots in fired.shots])


def _firers(shots: event.Shots, narrator: Narrator) -> str:
    if shots.unit not in narrator.edition.units:
        return f"{shots.unit} at {shots.need}"  # of low luck
    unit = narrator.edition.units[shots.unit]
    return " ".join([*shots.tokens, unit.name if len(shots.faces) == 1 else unit.many]) + (
        f" at {shots.need}" if shots.need else ""
    )


def _odds(start: Position, began: event.BattleBegan) -> Iterator[Block]:
    from adjudicator.battle.odds.calculator import odds_before  # NumPy is slow to load, and the judge does without

    if odds := odds_before(start, began):
        chances = [f"{'' if odds.exact else 'about '}{_percent(odds.attacker_wins)} to win"]
        if odds.attacker_wins - odds.attacker_captures > 0.005 and not start.edition.board.is_sea(began.space):
            chances.append(f"{_percent(odds.attacker_captures)} to capture")
        if (undecided := odds.attacker_survives - odds.attacker_wins) > 0.005:
            chances.append(f"{_percent(undecided)} that both sides survive")
        dice = "ordinary dice, " if start.options.get("low-luck") else ""
        basis = f" This is {odds.basis}." if start.edition.rulebook else ""
        yield Paragraph.led("Odds beforehand:", f"{series(chances)}, with {dice}default losses and no retreat.{basis}")


def _percent(chance: float) -> str:
    """Nothing is called certain or impossible unless it is."""
    if 1e-9 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-9 else f"{abs(chance):.0%}"


def _chosen_by(step: event.AnyEvent, answers: Sequence[Answer], narrator: Narrator) -> str:
    """Nothing where there was no choice. A standing order is named, and never quoted."""
    if not isinstance(step, event.Casualties | event.Withdrew):
        return ""
    is_attacker = (step.role == "attacker") != (AIMED in step.rule)  # the firer chose
    for answer in answers:
        if answer.id[:3] == (step.space, step.round, step.rule) and (answer.power == narrator.power) == is_attacker:
            sources = {
                "default": "by default",
                "plan": f"by the {'battle plan' if is_attacker else 'standing orders'} of {answer.power}",
            }
            return f" Chosen {sources.get(answer.by, f'by {answer.power}, when asked')}."
    return ""
