"""The war so far: its course in figures, who is near to winning, and whom the dice have favoured."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import erf, sqrt
from typing import NamedTuple

from adjudicator.dice import Roll
from adjudicator.edition import Edition
from adjudicator.events import AnyEvent, BattleBegan, BattleEnded, Fired
from adjudicator.names import Power
from adjudicator.position import Position
from adjudicator.report.accounts import incomes
from adjudicator.report.document import Block, Bullets, Chart, Heading, Paragraph, Table
from adjudicator.report.holdings import has_left
from adjudicator.report.survey import army_values, holders
from adjudicator.rules import Rules

_MOST_LINES = 8


class Played(NamedTuple):
    """One turn."""

    power: Power
    events: Sequence[AnyEvent]
    rolls: Sequence[Roll]


@dataclass
class Luck:
    dice: int = 0
    hits: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, faces: Sequence[int], need: int, sides: int) -> None:
        chance = min(need / sides, 1)
        self.dice += len(faces)
        self.hits += sum(face <= need for face in faces)
        self.expected += len(faces) * chance
        self.variance += len(faces) * chance * (1 - chance)

    @property
    def better_than(self) -> float | None:
        """The share of such runs of dice that score less, by the normal approximation. None for too few dice."""
        return (1 + erf((self.hits - self.expected) / sqrt(2 * self.variance))) / 2 if self.variance >= 2 else None


def fortunes(earlier: Position, position: Position) -> Iterator[str]:
    """Each side's income and army, and how they have changed."""
    now, before = _strengths(position), _strengths(earlier)
    for side in position.edition.sides:
        (income, army), (old_income, old_army) = now[side], before[side]
        yield f"{side}: income {income} ({income - old_income:+}), and an army worth {army} IPCs ({army - old_army:+})."


def _strengths(position: Position) -> dict[str, tuple[int, int]]:
    edition, income, armies = position.edition, incomes(position), army_values(position)
    sides = {side: [power for power in edition.powers if position.side(power) == side] for side in edition.sides}
    return {side: (sum(income[it] for it in its), sum(armies[it] for it in its)) for side, its in sides.items()}


def charts(positions: Sequence[Position]) -> Iterator[Block]:
    """From the first position, and the one at the end of each round."""
    armies, income = [army_values(each) for each in positions], [incomes(each) for each in positions]
    # Of twenty powers, a chart can show only the greatest.
    playing = [power for power in positions[0].edition.powers if not has_left(positions[0], power)]
    greatest = sorted(playing, key=lambda power: -max(each[power] for each in armies))[:_MOST_LINES]
    powers = [power for power in positions[0].edition.powers if power in greatest]
    moments = ["start", *(str(each.round) for each in positions[:-1])]
    yield Heading("The war so far")
    yield Chart("Income by round", moments, {power: [each[power] for each in income] for power in powers})
    yield Chart("Army value by round", moments, {power: [each[power] for each in armies] for power in powers})


def toward_victory(position: Position) -> Iterator[Block]:
    edition, cities, held = position.edition, Rules(position).victory_cities(), holders(position)
    yield Heading("Toward victory")
    yield Bullets(edition.procedure.standings(position))
    rows: list[tuple[str | int, ...]] = [
        (
            f"{place.city} ({space})" if place.city and place.city != space else space,
            place.capital or "",
            held[space],
            position.side(power) if (power := position.controller(space)) else "",
        )
        for space, place in edition.board.places.items()
        if place.capital or space in cities
    ]
    yield Table(("Place", "Capital of", "Held by", "Side"), sorted(rows, key=lambda row: (row[3], row[0])))


def luck(
    edition: Edition,
    this_round: Iterable[Played],
    whole_game: Iterable[Played],
    joined: Mapping[Power, str] | None = None,
) -> Iterator[Block]:
    """`joined` are the sides that powers have taken in play."""
    spans = {
        "this round": luck_by_side(edition, this_round, joined),
        "the game": luck_by_side(edition, whole_game, joined),
    }
    rows: list[tuple[str | int, ...]] = [
        (
            side,
            span,
            its.dice,
            its.hits,
            f"{its.expected:.1f}",
            f"{its.hits - its.expected:+.1f}",
            "" if its.better_than is None else f"{its.better_than:.0%}",
        )
        for span, sides in spans.items()
        for side in edition.sides
        if (its := sides[side]).dice
    ]
    yield Heading("Luck")
    if rows:
        yield Table(("Side", "Over", "Dice", "Hits", "Expected", "Luck", "Luckier than"), rows)
        yield Paragraph("This counts every die rolled to hit. The last column is about how often such dice do worse.")
    else:
        yield Paragraph("No die has been rolled to hit.")


def luck_by_side(
    edition: Edition, turns: Iterable[Played], joined: Mapping[Power, str] | None = None
) -> defaultdict[str, Luck]:
    side_of = {**{power: nation.side for power, nation in edition.powers.items()}, **(joined or {})}
    tallies: defaultdict[str, Luck] = defaultdict(Luck)
    for power, events, rolls in turns:
        sides = {roll.label: roll.sides for roll in rolls}
        ours = side_of[power]
        theirs = enemy = next((side for side in edition.sides if side != ours), ours)
        for happened in events:
            if isinstance(happened, BattleBegan) and happened.defenders:
                theirs = side_of.get(happened.defenders[0].power, enemy)
            elif isinstance(happened, BattleEnded):
                theirs = enemy
            elif isinstance(happened, Fired):
                for shots in happened.shots:
                    if shots.need:
                        tally = tallies[ours if happened.role == "attacker" else theirs]
                        tally.add(shots.faces, shots.need, sides.get(happened.label, 6))
    return tallies
