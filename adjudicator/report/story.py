"""A turn's events as the body of a report."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, groupby

from msgspec.structs import replace

from adjudicator import events as event
from adjudicator.events import AnyEvent
from adjudicator.names import Space
from adjudicator.position import Position
from adjudicator.questions import Answer
from adjudicator.report.battles import battle, has_dice, volley
from adjudicator.report.document import Block, Bullets, Heading, Table
from adjudicator.report.narration import Narrator
from adjudicator.units import Stack, merged

Episode = list[AnyEvent]  # a battle from its beginning to its spoils, or one event outside any
_DICE = event.Fired | event.Rolled
_GAINS = event.Bombed | event.Paid | event.ControlChanged | event.Plundered
_MOST_GIFTS = 3  # that get a headline each
_QUIET = "Nothing was bought or attacked."


def headlines(events: Iterable[AnyEvent], narrator: Narrator) -> list[str]:
    """The turn in a few lines."""
    episodes = _with_gifts_joined(_episodes(events), narrator)
    return [line for episode in episodes for line in _gist(episode, narrator)] or [_QUIET]


def summary(events: Iterable[AnyEvent], narrator: Narrator, *, numbered: bool = True) -> list[str]:
    """Briefer than the headlines: one line for all that was bought, and one for each battle."""
    lines: list[str] = []
    episodes, numbers = list(_with_gifts_joined(_episodes(events), narrator)), count(1)
    bought = [first for first, *_ in episodes if isinstance(first, event.Bought)]
    for first, *rest in episodes:
        if isinstance(first, event.BattleBegan):
            # What a battle came to says more than who was left.
            gains = [narrator.tell(each) for each in rest if isinstance(each, _GAINS)]
            told = " ".join(gains or _gist([first, *rest], narrator))
            lines.append(f"({next(numbers)}) {told}" if numbered else told)
        elif bought and first is bought[0]:
            units = merged(stack for each in bought for stack in each.units)
            lines.append(narrator.tell(replace(bought[0], units=units, cost=sum(each.cost for each in bought))))
        elif not isinstance(first, event.Bought) and not (isinstance(first, event.Placed) and first.line):
            lines += _gist([first, *rest], narrator)
    return lines or [_QUIET]


def _gist(episode: Episode, narrator: Narrator) -> Iterator[str]:
    first, *rest = episode
    if isinstance(first, event.BattleBegan):
        for happened in rest:
            if isinstance(happened, event.BattleEnded | _GAINS):
                yield _placed(happened, narrator)
        if not any(isinstance(happened, event.BattleEnded) for happened in rest):
            yield f"{first.space}: The battle is not over."
    elif isinstance(first, event.Placed) and rest:
        yield narrator.raised([each for each in episode if isinstance(each, event.Placed)])
    elif not isinstance(first, event.Moved | _DICE):
        yield _placed(first, narrator)


def _placed(happened: AnyEvent, narrator: Narrator) -> str:
    """A sentence that would leave its place to the heading of a battle, with that place."""
    told = narrator.tell(happened)
    return (
        f"{happened.space}: {told}"
        if isinstance(happened, event.Casualties | event.Withdrew | event.BattleEnded)
        else told
    )


def _episodes(events: Iterable[AnyEvent]) -> list[Episode]:
    """The last battle has no end while the turn waits on a question."""
    episodes: list[Episode] = []
    field: Space | None = None  # of the last episode, if that is a battle
    is_over = True
    for happened in _with_placements_joined(events):
        is_spoil = isinstance(happened, _GAINS) and field and getattr(happened, "space", field) == field
        if is_over and not is_spoil:
            episodes.append([])
            field = happened.space if isinstance(happened, event.BattleBegan) else None
        episodes[-1].append(happened)
        if isinstance(happened, event.BattleBegan | event.BattleEnded):
            is_over = isinstance(happened, event.BattleEnded)
    return episodes


def _with_gifts_joined(episodes: Iterable[Episode], narrator: Narrator) -> Iterator[Episode]:
    """One rule's free units in many places make one episode."""
    rules = narrator.edition.rulebook.rules if narrator.edition.rulebook else {}
    for rule, group in groupby(episodes, key=lambda each: isinstance(each[0], event.Placed) and each[0].rule):
        run = list(group)
        yield from [[first for first, *_ in run]] if rule in rules and len(run) > _MOST_GIFTS else run


def _with_placements_joined(events: Iterable[AnyEvent]) -> Iterator[AnyEvent]:
    for key, run in groupby(events, key=lambda each: isinstance(each, event.Placed) and (each.space, each.rule)):
        if not key:
            yield from run
        else:
            placed = [each for each in run if isinstance(each, event.Placed)]
            units = merged(stack for each in placed for stack in each.units)
            yield replace(placed[0], units=units)


def story(
    events: Sequence[AnyEvent],
    narrator: Narrator,
    start: Position | None = None,
    answers: Sequence[Answer] = (),
    eves: Mapping[Space, Position] | None = None,
) -> Iterator[Block]:
    """Phase by phase, and each battle die by die. The turn's `start` adds the odds, and `answers` who chose what.

    The odds of a battle that is among the `eves` are from that board.
    """
    numbers = count(1)
    start = start and start.knowing(each.technology for each in events if isinstance(each, event.Developed))
    for phase, episodes in groupby(_episodes(events), key=lambda episode: episode[0].phase):
        yield Heading(phase.capitalize())
        lines: list[str] = []
        follows_a_battle = False
        for first, *rest in episodes:
            if follows_a_battle and not isinstance(first, event.BattleBegan):
                yield Heading("Elsewhere", 2)
            follows_a_battle = isinstance(first, event.BattleBegan)
            if lines and isinstance(first, event.BattleBegan | _DICE):
                yield Bullets(lines)
                lines = []
            if isinstance(first, event.BattleBegan):
                yield from battle(next(numbers), first, rest, narrator, (eves or {}).get(first.space, start), answers)
            elif isinstance(first, _DICE) and has_dice(first):
                yield volley(first, narrator)
            else:
                lines.append(_placed(first, narrator))
        if lines:
            yield Bullets(lines)


def _with_cargo(stacks: Iterable[Stack]) -> Iterator[Stack]:
    for stack in stacks:
        yield Stack(stack.power, stack.unit, stack.count)
        yield from (Stack(each.power, each.unit, each.count * stack.count) for each in stack.cargo)


def losses(events: Iterable[AnyEvent], narrator: Narrator) -> Table:
    """What each power lost, cargo included, and what it was worth."""
    lost: list[Stack] = []
    for happened in events:
        if isinstance(happened, event.Casualties | event.Crashed | event.Overruled):
            lost += _with_cargo(happened.units if isinstance(happened, event.Crashed) else happened.lost)
        if isinstance(happened, event.Overruled):
            lost += (replace(stack, count=-stack.count) for stack in _with_cargo(happened.restored))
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
