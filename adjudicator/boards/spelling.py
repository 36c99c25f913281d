"""From a draft to a board in which every name is known, and is written in one way."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from adjudicator.board import Canal, Place, Terms
from adjudicator.boards.draft import FACTS, Draft, Entry, Fact, Goal, Mention, Waterway, tidy
from adjudicator.boards.findings import Findings, Line
from adjudicator.boards.foreign import NEUTRAL, power_called, unit_called
from adjudicator.boards.toml import Lines
from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.limits import MAX_COUNT, MAX_NAME_LENGTH
from adjudicator.names import Kind, Power, Space
from adjudicator.orders.names import Names, identity
from adjudicator.wording import quoted, sentence, series

_NAME = re.compile(r"[^\W_][\w .'&-]*")
_ZONE = re.compile("sz[0-9]+")


@dataclass
class Chart:
    places: dict[Space, Place] = field(default_factory=dict)
    canals: list[Canal] = field(default_factory=list)
    regions: dict[str, list[Space]] = field(default_factory=dict)
    straits: list[tuple[Space, Space]] = field(default_factory=list)
    victory: list[Terms] = field(default_factory=list)
    lines: Lines = field(default_factory=Lines)
    misspelt: set[Space] = field(default_factory=set)  # those with a neighbour that is no space

    def note(self, line: Line, *path: str | int) -> None:
        if line:
            self.lines.setdefault(path, line)


class Speller:
    def __init__(self, draft: Draft, edition: Edition, findings: Findings) -> None:
        self._draft, self._edition, self._findings = draft, edition, findings
        self._chart = Chart()
        self._taken: dict[str, Entry] = {}
        self._entries = {space: entry for entry in draft.entries if (space := self._claim(entry, entry.name))}
        self._aliases = {space: self._claim_aliases(entry) for space, entry in self._entries.items()}
        self._spaces = Names("space", self._aliases, short_forms=False)
        self._has_armies = any(NEUTRAL in place.setup for place in edition.board.places.values())

    def chart(self) -> Chart:
        chart, draft = self._chart, self._draft
        chart.places = {space: self._place(space, entry) for space, entry in self._entries.items()}
        for canal in draft.canals:
            self._canal(canal)
        for name, members in draft.regions.items():
            self._region(name, members)
        for shores in draft.straits:
            if len(pair := self._known(shores)) == 2:
                chart.note(shores[0].line, "straits", len(chart.straits))
                chart.straits.append((min(pair), max(pair)))
        for goal in draft.victory:
            self._terms(goal)
        return chart

    def _fit(self, text: str, line: Line) -> str:
        """A name must be able to stand in orders, mails and the labels of dice."""
        name = tidy(text)
        if not name or len(name) > MAX_NAME_LENGTH:
            self._findings.error(line, f"A name has 1 to {MAX_NAME_LENGTH} characters, unlike {quoted(name)}.")
        elif not (_NAME.fullmatch(name) and identity(name)):
            self._findings.error(line, f"A name has only letters, digits, spaces and . ' & -, unlike {quoted(name)}.")
        return name[:MAX_NAME_LENGTH]

    def _claim(self, entry: Entry, written: str, line: Line = None) -> Space | None:
        line = line or entry.line
        name = self._fit(written, line)
        key = identity(name)
        if (holder := self._taken.setdefault(key, entry)) is not entry:
            where = f", on line {holder.line}" if holder.line else ""
            self._findings.error(line, f"{quoted(name)} already names a space{where}.")
            return None
        if _ZONE.fullmatch(key) and not entry["sea"]:
            self._findings.error(line, f"{quoted(name)} is the name of a sea zone, but this space is land.")
        return Space(key if _ZONE.fullmatch(key) else name) if key else None

    def _claim_aliases(self, entry: Entry) -> tuple[str, ...]:
        return tuple(filter(None, (self._claim(entry, *alias) for alias in entry.aliases)))

    def _place(self, space: Space, entry: Entry) -> Place:
        self._chart.note(entry.line, "spaces", space)
        for name, fact in entry.facts.items():
            self._chart.note(fact.line, "spaces", space, name)
        facts: dict[str, Any] = {
            name: value for name, fact in entry.facts.items() if fact.value and (value := self._fact(name, fact))
        }
        neighbours, setup = self._neighbours(space, entry), self._setup(space, entry)
        return Place(neighbours, aliases=self._aliases[space], setup=setup, **facts)

    def _fact(self, name: str, fact: Fact) -> object:
        if FACTS[name] == Power | None:
            if (power := self._power(*fact)) != NEUTRAL:
                return power
            self._findings.error(fact.line, f"A neutral is no power, so it cannot be named as {name}.")
            return None
        if FACTS[name] == Space | None:
            return self._space(Mention(*fact))
        if FACTS[name] is int:
            return self._number(*fact)
        return self._fit(*fact) if isinstance(fact.value, str) else fact.value

    def _neighbours(self, space: Space, entry: Entry) -> tuple[Space, ...]:
        found: dict[Space, None] = {}
        for mention in entry.neighbours:
            if not (there := self._space(mention)):
                self._chart.misspelt.add(space)
            elif there == space:
                self._findings.error(mention.line, f"{space} cannot border itself.")
            elif there in found:
                self._findings.warn(mention.line, f"{space} lists {there} twice.")
            else:
                found[there] = None
                self._chart.note(mention.line, "spaces", space, "neighbours", there)
        return tuple(found)

    def _setup(self, space: Space, entry: Entry) -> dict[Power, dict[Kind, int]]:
        setup: defaultdict[Power, Counter[Kind]] = defaultdict(Counter)
        for force in entry.forces:
            power, number = self._power(force.power, force.line), self._number(force.number, force.line)
            if not (unit := unit_called(force.unit, self._edition)):
                self._suggest(self._edition.vocabulary.units, force.unit, force.line)
            elif power == NEUTRAL and not self._has_armies:
                self._findings.warn(force.line, f"Neutral units are left out: {self._edition.title} sets none up.")
            elif power and number:
                setup[power][unit] += number
                self._chart.note(force.line, "spaces", space, "setup", power, unit)
        return {power: dict(units) for power, units in setup.items()}

    def _canal(self, canal: Waterway) -> None:
        name, joins, needs = self._fit(canal.name, canal.line), self._known(canal.joins), self._known(canal.needs)
        if len(joins) == len(canal.joins) and len(needs) == len(canal.needs):
            self._chart.note(canal.line, "canals", len(self._chart.canals))
            self._chart.canals.append(Canal(name, frozenset(joins), tuple(dict.fromkeys(needs))))

    def _region(self, written: str, members: list[Mention]) -> None:
        name = self._fit(written, members[0].line if members else None).lower().replace(" ", "-").replace("_", "-")
        self._chart.regions.setdefault(name, []).extend(self._known(members))

    def _terms(self, goal: Goal) -> None:
        sides = {identity(side): side for side in self._edition.sides}
        if not (side := sides.get(identity(goal.side))):
            choices = series(sides.values(), "or")
            self._findings.error(goal.line, f"Terms of victory are for a side, {choices}, not {quoted(goal.side)}.")
        elif not (goal.cities or goal.all_of or goal.one_of):
            self._findings.error(goal.line, "Terms of victory need a number of cities, all-of or one-of.")
        else:
            spaces = (tuple(dict.fromkeys(self._known(mentions))) for mentions in (goal.all_of, goal.one_of))
            self._chart.note(goal.line, "victory", len(self._chart.victory))
            self._chart.victory.append(Terms(side, self._number(goal.cities, goal.line), *spaces))

    def _known(self, mentions: Iterable[Mention]) -> list[Space]:
        return list(filter(None, map(self._space, mentions)))

    def _space(self, mention: Mention) -> Space | None:
        if not (space := self._spaces.exact(mention.text)):
            self._suggest(self._spaces, *mention)
        return space

    def _power(self, name: str, line: Line) -> Power | None:
        if not (power := power_called(name, self._edition)):
            self._suggest(self._edition.vocabulary.powers, name, line)
        return power

    def _suggest(self, names: Names[Any], name: str, line: Line) -> None:
        """A short form will do in orders, but a board spells names out."""
        try:
            message = sentence(f"There is no {quoted(name)}. Write {names.read(tidy(name)[:100])}")
        except Refusal as refusal:
            message = str(refusal)
        self._findings.error(line, message)

    def _number(self, number: int, line: Line) -> int:
        if 0 <= number <= MAX_COUNT:
            return number
        self._findings.error(line, f"A value or a count is from 0 to {MAX_COUNT}, not {str(number)[:12]}.")
        return 0
