"""A turn's events as the body of a report."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from adjudicator import events as event
from adjudicator.events import AnyEvent
from adjudicator.report.document import Block, Bullets, Heading, Paragraph, Table, Volley
from adjudicator.report.narration import Narrator
from adjudicator.units import Stack, merged
from adjudicator.wording import sentence

_HEADLINES = (
    event.Bought
    | event.Repaired
    | event.Bombed
    | event.ControlChanged
    | event.Plundered
    | event.Crashed
    | event.Placed
    | event.Refunded
    | event.Collected
    | event.Won
)


def headlines(events: Iterable[AnyEvent], narrator: Narrator) -> list[str]:
    """The turn in a few lines."""
    lines = []
    for happened in _with_placements_joined(events):
        if isinstance(happened, event.BattleEnded):
            lines.append(f"{happened.space}: {narrator.tell(happened)}")
        elif isinstance(happened, _HEADLINES):
            lines.append(narrator.tell(happened))
    return lines or ["Nothing was bought or attacked."]


def _with_placements_joined(events: Iterable[AnyEvent]) -> Iterator[AnyEvent]:
    for space, run in groupby(events, key=lambda each: each.space if isinstance(each, event.Placed) else None):
        if space is None:
            yield from run
        else:
            placed = [each for each in run if isinstance(each, event.Placed)]
            units = merged(stack for each in placed for stack in each.units)
            yield event.Placed(space, units, rule=placed[0].rule, phase=placed[0].phase)


def story(events: Sequence[AnyEvent], narrator: Narrator) -> Iterator[Block]:
    """Phase by phase, and each battle die by die."""
    for phase, run in groupby(_with_placements_joined(events), key=lambda each: each.phase):
        yield Heading(phase.capitalize())
        battle: list[AnyEvent] = []
        lines: list[str] = []
        for happened in run:
            if battle or isinstance(happened, event.BattleBegan):
                battle.append(happened)
            else:
                lines.append(narrator.tell(happened))
            if isinstance(happened, event.BattleEnded):
                yield from [Bullets(lines)] if lines else []
                yield from _battle(battle, narrator)
                battle, lines = [], []
        if lines:
            yield Bullets(lines)


def _battle(events: Sequence[AnyEvent], narrator: Narrator) -> Iterator[Block]:
    began, *steps, ended = events
    assert isinstance(began, event.BattleBegan)
    yield Heading(f"{'Raid on' if began.raid else 'Battle for'} {began.space}", 2)
    yield Paragraph(sentence(f"Attacking: {narrator.units(began.attackers)}"))
    yield Paragraph(sentence(f"Defending: {narrator.units(began.defenders)}"))
    current = 0
    for step in steps:
        if isinstance(step, event.Fired | event.Casualties | event.Withdrew) and step.round > current:
            current = step.round
            yield Heading(f"Round {current}", 3)
        if isinstance(step, event.Fired):
            groups = [(_firers(shots, narrator), shots) for shots in step.shots]
            yield Volley(narrator.caption(step), step.label, groups)
        else:
            yield Paragraph(narrator.tell(step))
    yield Heading(narrator.tell(ended), 3)


def _firers(shots: event.Shots, narrator: Narrator) -> str:
    unit = narrator.edition.units[shots.unit]
    return (unit.name if len(shots.faces) == 1 else unit.many) + (f" at {shots.need}" if shots.need else "")


def losses(events: Iterable[AnyEvent], narrator: Narrator) -> Table:
    """What each power lost, cargo included, and what it was worth."""
    lost: list[Stack] = []
    for happened in events:
        if isinstance(happened, event.Casualties | event.Crashed):
            for stack in happened.lost if isinstance(happened, event.Casualties) else happened.units:
                lost.append(Stack(stack.power, stack.unit, stack.count))
                lost += (Stack(each.power, each.unit, each.count * stack.count) for each in stack.cargo)
    worth: Counter[str] = Counter()
    for stack in lost:
        worth[stack.power] += stack.count * narrator.edition.units[stack.unit].cost
    return Table(
        ("Power", "IPCs", "Units lost"),
        [
            (power, worth[power], narrator.units(merged(each for each in lost if each.power == power), power))
            for power in narrator.edition.powers
            if worth[power]
        ],
    )
