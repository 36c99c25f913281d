"""A turn's events as the body of a report."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby

from adjudicator import events as event
from adjudicator.events import AnyEvent
from adjudicator.position import Position
from adjudicator.questions import Answer
from adjudicator.report.battles import battle, volley
from adjudicator.report.document import Block, Bullets, Heading, Table
from adjudicator.report.narration import Narrator
from adjudicator.units import Stack, merged

Episode = list[AnyEvent]  # a battle from its beginning, or one event outside any


def headlines(events: Iterable[AnyEvent], narrator: Narrator) -> list[str]:
    """The turn in a few lines."""
    return [line for episode in _episodes(events) for line in _gist(episode, narrator)] or [_QUIET]


def summary(events: Iterable[AnyEvent], narrator: Narrator) -> list[str]:
    """The headlines as they stand beside the map: a line to a battle, under its number, and one for all placing."""
    lines: list[str] = []
    numbers, before = count(1), None
    for episode in _episodes(events):
        told, first = " ".join(_gist(episode, narrator)), episode[0]
        if isinstance(first, event.BattleBegan):
            lines.append(f"({next(numbers)}) {told}")
        elif isinstance(first, event.ControlChanged) and _won(before) == first.space:
            lines[-1] = f"{lines[-1].partition(' ')[0]} {told}"
        elif isinstance(first, event.Placed) and isinstance(before, event.Placed):
            lines[-1] += f" {told}"
        elif told:
            lines.append(told)
        before = episode[-1]
    return lines or [_QUIET]


_QUIET = "Nothing was bought or attacked."


def _won(happened: AnyEvent | None) -> str | None:
    return happened.space if isinstance(happened, event.BattleEnded) and happened.outcome == "won" else None


def _gist(episode: Episode, narrator: Narrator) -> Iterator[str]:
    first, last = episode[0], episode[-1]
    if isinstance(first, event.BattleBegan):
        yield from (narrator.tell(each) for each in episode if isinstance(each, event.Bombed | event.ControlChanged))
        yield f"{first.space}: {narrator.tell(last) if isinstance(last, event.BattleEnded) else 'the battle goes on.'}"
    elif not isinstance(first, event.Moved | event.Fired):
        yield _placed(first, narrator)


def _placed(happened: AnyEvent, narrator: Narrator) -> str:
    """A sentence that would leave its place to the heading of a battle, with that place."""
    told = narrator.tell(happened)
    return f"{happened.space}: {told}" if isinstance(happened, event.Casualties | event.Withdrew) else told


def _episodes(events: Iterable[AnyEvent]) -> Iterator[Episode]:
    """The last battle has no end while the turn waits on a question."""
    episode: Episode = []
    for happened in _with_placements_joined(events):
        episode.append(happened)
        if isinstance(happened, event.BattleEnded) or not isinstance(episode[0], event.BattleBegan):
            yield episode
            episode = []
    if episode:
        yield episode


def _with_placements_joined(events: Iterable[AnyEvent]) -> Iterator[AnyEvent]:
    for space, run in groupby(events, key=lambda each: each.space if isinstance(each, event.Placed) else None):
        if space is None:
            yield from run
        else:
            placed = [each for each in run if isinstance(each, event.Placed)]
            units = merged(stack for each in placed for stack in each.units)
            yield event.Placed(space, units, rule=placed[0].rule, phase=placed[0].phase)


def story(
    events: Sequence[AnyEvent], narrator: Narrator, start: Position | None = None, answers: Sequence[Answer] = ()
) -> Iterator[Block]:
    """Phase by phase, and each battle die by die. The turn's `start` adds the odds, and `answers` who chose what."""
    numbers = count(1)
    for phase, episodes in groupby(_episodes(events), key=lambda episode: episode[0].phase):
        yield Heading(phase.capitalize())
        for has_dice, run in groupby(episodes, key=lambda each: isinstance(each[0], event.BattleBegan | event.Fired)):
            if not has_dice:
                yield Bullets([_placed(happened, narrator) for [happened] in run])
                continue
            for first, *rest in run:
                if isinstance(first, event.BattleBegan):
                    yield from battle(next(numbers), first, rest, narrator, start, answers)
                elif isinstance(first, event.Fired):
                    yield volley(first, narrator)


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
