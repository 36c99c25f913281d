"""Where a battle that is described in words takes place, and between whom, under rules that care."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from adjudicator.battle.odds.arena import Engagement
from adjudicator.battle.odds.armies import cleaned, read_picks, read_technology
from adjudicator.battle.odds.trials import MOST_UNITS
from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.names import Power, Space
from adjudicator.opening import opening
from adjudicator.position import Position, Relation
from adjudicator.units import Stack, Stacks, merged
from adjudicator.wording import quoted

ROUND = 4  # past the rules for a game's opening


class Army(NamedTuple):
    units: str  # perhaps after a power and a colon
    holds: str = ""  # technologies and advantages, with commas between them


@lru_cache(maxsize=32)
def _no_game(edition: Edition) -> Position:
    """No unit stands anywhere, and no power holds anything."""
    start = opening(edition)
    return replace(start, round=ROUND, units={}, technologies={}, advantages={}, marks=(), agenda=())


def staged(
    edition: Edition,
    attack: Army,
    defence: Army,
    bombarding: str = "",
    *,
    place: str = "",
    game: Position | None = None,
    raid: bool = False,
) -> Engagement:
    """In a `game`, a power that is named has what it holds there, and a place its structures. Raises Refusal."""
    position = game or _no_game(edition)
    (ours, our_units), (theirs, their_units) = (_named(edition, army.units) for army in (attack, defence))
    ours, theirs = ours or _holder(edition, attack.holds), theirs or _holder(edition, defence.holds)
    if ours and ours == theirs:
        raise Refusal(f"{ours} cannot fight itself.")
    unnamed = (power for power in _plainest(position) if power not in (ours, theirs))
    ours, theirs = ours or next(unnamed), theirs or next(unnamed)
    attackers, defenders = _stacks(edition, ours, our_units), _stacks(edition, theirs, their_units)
    ships = _stacks(edition, ours, bombarding) if bombarding else ()

    at_sea = any(edition.units[stack.unit].domain == "sea" for stack in attackers + defenders)
    space = edition.vocabulary.spaces.read(cleaned(place)) if place else _somewhere(edition, at_sea=at_sea, rich=raid)
    for stack in attackers + defenders:
        if not edition.board[space].admits(domain := edition.units[stack.unit].domain) and domain != "structure":
            why = "" if place else " Ships that support a landing bombard."
            where = f"in {space}" if place else "in a battle with ships"
            raise Refusal(f"{edition.units[stack.unit].many.capitalize()} cannot fight {where}.{why}")
    position = _at_war(_holding(_holding(position, ours, attack.holds), theirs, defence.holds), ours, theirs)
    position = replace(
        position,
        power=ours,
        agenda=(),
        bids={},
        units=position.units if place else {},
        control=position.control if edition.board.is_sea(space) else {**position.control, space: theirs},
        treasury={**position.treasury, theirs: 10_000} if raid else position.treasury,
    )
    battle = Engagement(position, space, attackers, defenders, ships)
    if battle.size > MOST_UNITS:
        raise Refusal(f"The odds of {edition.title} are estimated for up to {MOST_UNITS} units in all.")
    return battle


def _named(edition: Edition, text: str) -> tuple[Power | None, str]:
    power, colon, units = cleaned(text).rpartition(":")
    return edition.vocabulary.powers.read(power.strip()) if colon else None, units.strip()


def _stacks(edition: Edition, power: Power, text: str) -> Stacks:
    found = []
    for pick in read_picks(edition, text):
        assert pick.unit
        damage = int(bool(pick.damaged) and edition.units[pick.unit].hits > 1)
        found.append(Stack(power, pick.unit, pick.count, damage, tokens=tuple(sorted(pick.tokens or ()))))
    return merged(found)


def _names(holds: str) -> Iterable[str]:
    return filter(None, map(str.strip, cleaned(holds).split(","))) if holds else ()


def _holder(edition: Edition, holds: str) -> Power | None:
    """The power whose advantage is named, if only one has it."""
    assert edition.rulebook
    for name in filter(None, map(edition.vocabulary.rules.exact, _names(holds))):
        powers = {rule.power for rule in edition.rulebook.rules.values() if rule.name == name}
        if len(powers) == 1 and None not in powers:
            return powers.pop()
    return None


def _holding(position: Position, power: Power, holds: str) -> Position:
    edition = position.edition
    assert edition.rulebook
    technologies, advantages = list(position.technologies.get(power, ())), list(position.advantages.get(power, ()))
    for text in _names(holds):
        name = edition.vocabulary.rules.exact(text)
        rule = edition.rulebook.named(name, power) if name else None
        if rule and rule.is_held and not rule.technology:
            advantages.append(rule.id)
        elif rule and not rule.technology:
            raise Refusal(f"{quoted(text)} is neither a technology nor an advantage that is rolled.")
        else:
            technologies.append((rule and rule.technology) or read_technology(edition, text))
    return replace(
        position,
        technologies={**position.technologies, power: tuple(dict.fromkeys(technologies))},
        advantages={**position.advantages, power: tuple(dict.fromkeys(advantages))},
    )


def _at_war(position: Position, ours: Power, theirs: Power) -> Position:
    sides = dict(zip((ours, theirs), position.edition.sides, strict=False))
    joined = {power: side for power, side in sides.items() if position.side(power) not in position.edition.sides}
    relations = (*position.relations, Relation((ours, theirs), "war"))
    return replace(position, sides={**position.sides, **joined}, relations=relations)


def _plainest(position: Position) -> list[Power]:
    """Those with the fewest rules of their own come first, to stand for a power that is not named."""
    assert position.edition.rulebook
    held = Counter(power for holders in position.edition.rulebook.holders(position).values() for power in holders)
    return sorted(position.edition.powers, key=lambda power: held[power] + len(position.technologies.get(power, ())))


@lru_cache(maxsize=64)
def _somewhere(edition: Edition, *, at_sea: bool, rich: bool) -> Space:
    """The space that the rules have least to say about. A raid's is the richest, since value limits damage."""
    board = edition.board

    def oddity(space: Space) -> tuple[int, ...]:
        place = board[space]
        inland = not any(board.is_sea(it) != at_sea for it in place.neighbours)
        marked = bool(place.city or place.capital or place.desert or place.minor or not (at_sea or place.owner))
        return -place.value * rich, marked, not inland, sum(space in region for region in board.regions.values())

    return min((it for it, place in board.places.items() if place.sea == at_sea and not place.impassable), key=oddity)
