"""The rules in force in a position: its edition, as adjusted by options, technologies and relations."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from adjudicator.edition import Step
from adjudicator.effects import UNIT_POINTS, Effect, Point
from adjudicator.marks import CAPITAL, RETIRED, SECOND_CAPITAL
from adjudicator.memo import Keyed
from adjudicator.names import NEUTRAL, Kind, Power, Space
from adjudicator.position import Position, Stance
from adjudicator.units import UnitType


class Rules:
    def __init__(self, position: Position) -> None:
        self.edition = edition = position.edition
        self._units: dict[tuple[Power, Kind], UnitType] = {}

        self._sides = {power: position.side(power) for power in edition.powers}
        self._stances: dict[tuple[Power | None, Power | None], Stance] = {
            (one, other): "alliance" if one == other or ours == theirs != NEUTRAL else "war"
            for one, ours in self._sides.items()
            for other, theirs in self._sides.items()
        }
        for relation in position.relations:
            one, other = relation.powers
            self._stances[one, other] = self._stances[other, one] = relation.stance

        self.capitals: dict[Power, tuple[Space, ...]] = {power: (at,) for power, at in edition.board.capitals.items()}
        self._retired = {mark.power for mark in position.marks if mark.name == RETIRED}
        for mark in position.marks:
            if mark.name in (CAPITAL, SECOND_CAPITAL) and mark.power and mark.space:
                kept = self.capitals.get(mark.power, ()) if mark.name == SECOND_CAPITAL else ()
                self.capitals[mark.power] = (*kept, mark.space)

        self._round = position.round
        self._effects: defaultdict[Point, list[tuple[Effect, Power | None]]] = defaultdict(list)
        self._grant(edition.always, None)
        for option, choice in position.options.items():
            self._grant(edition.all_options[option][str(choice).lower()], None)
        for flag in position.flags:
            self._grant(edition.effects.get(flag, ()), None)
        for power in edition.powers:
            for name in position.technologies.get(power, ()):
                self._grant(edition.effects[name], power)
        for timed in position.timed_effects:
            if position.round <= timed.last_round:
                self._grant(edition.effects[timed.name], timed.power)
        self.holders = edition.rulebook.holders(position) if edition.rulebook else {}
        for effects, holder in edition.rulebook.values(self.holders) if edition.rulebook else ():
            self._grant(effects, holder)
        canals = edition.rulebook.canals_of(position.power, self.holders) if edition.rulebook else ()
        self.board = edition.board
        if position.links or canals:
            roads = edition.rulebook.roads if edition.rulebook else ()
            self.board = edition.board.with_links(position.links, canals, roads)

        out = {power for power in edition.powers if not self.in_the_war(power)}
        self._stances |= {pair: "peace" for pair, stance in self._stances.items() if stance == "war" and out & {*pair}}

    def _grant(self, effects: tuple[Effect, ...], holder: Power | None) -> None:
        for effect in effects:
            if effect.until_round is None or self._round <= effect.until_round:
                self._effects[effect.point].append((effect, effect.power or holder))

    def in_the_war(self, power: Power) -> bool:
        is_playing = self._sides[power] != NEUTRAL and power not in self._retired
        return is_playing and bool(self.value(Point.IN_THE_WAR, 1, power=power))

    def is_peaceful(self, power: Power) -> bool:
        return not any(self.at_war(power, other) for other in self._sides)

    def side(self, power: Power) -> str:
        return self._sides[power]

    def at_war(self, one: Power | None, other: Power | None) -> bool:
        return self._stances.get((one, other)) == "war"

    def allied(self, one: Power | None, other: Power | None) -> bool:
        """A power is its own ally."""
        return self._stances.get((one, other)) == "alliance"

    def effects(self, point: Point) -> list[Effect]:
        return [effect for effect, _ in self._effects[point]]

    def value(
        self,
        point: Point,
        base: int = 0,
        *,
        power: Power | None = None,
        side: str | None = None,
        unit: Kind | None = None,
        space: Space | None = None,
    ) -> int:
        """`base`, adjusted by each effect at this point whose conditions hold."""
        if power:
            side = self._sides[power]
        for effect, holder in self._effects[point]:
            conditions = ((holder, power), (effect.side, side), (effect.unit, unit), (effect.space, space))
            if all(wanted in (None, given) for wanted, given in conditions):
                base = effect.adjust(base)
        return base

    def unit(self, power: Power, kind: Kind) -> UnitType:
        """A row of the unit table, as it stands for this power."""
        if (power, kind) not in self._units:
            row = self.edition.units[kind]
            for point in filter(self._effects.get, UNIT_POINTS):
                value = self.value(point, printed := getattr(row, point), power=power, unit=kind)
                if value != printed:
                    value = max(value, int(point in (Point.COST, Point.DICE)))  # house rules may add up to less
                    row = replace(row, **{point.value: value})  # type: ignore[arg-type]
            self._units[power, kind] = row
        return self._units[power, kind]

    def steps(self, point: Point, power: Power) -> list[Step]:
        """The edition's steps at this point, with those that effects add on this power's turn."""
        procedure = self.edition.procedure
        steps = list(procedure.steps[point])
        for effect, holder in self._effects[point]:
            if holder in (None, power):
                added = next(step for step in procedure.optional_steps if step.__name__ == effect.step)
                names = [step.__name__ for step in steps]
                steps.insert(names.index(effect.before) if effect.before else len(steps), added)
        return steps

    def victory_cities(self) -> list[Space]:
        places = self.board.places.items()
        return [space for space, place in places if place.city and self.value(Point.VICTORY_CITY, 1, space=space)]


def rules_of(position: Position) -> Rules:
    """Under a rulebook, the same object for positions with the same rules, so that what follows from them is kept."""
    if not position.edition.rulebook:
        return Rules(position)
    tables = position.options, position.technologies, position.advantages, position.sides
    marks = tuple(mark for mark in position.marks if mark.name in (CAPITAL, SECOND_CAPITAL, RETIRED))
    lists = position.flags, position.relations, position.links, position.timed_effects, marks
    key = position.edition, position.round, position.power, lists, *(tuple(table.items()) for table in tables)
    return _shared(Keyed(key, position))


@lru_cache(maxsize=32)
def _shared(position: Keyed[Position]) -> Rules:
    return Rules(position.value)
