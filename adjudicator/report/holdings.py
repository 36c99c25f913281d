"""What a rulebook adds to a report: the wars, what each power holds, and the special orders open to it."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, NamedTuple

from adjudicator.marks import RETIRED
from adjudicator.names import NEUTRAL, Power
from adjudicator.play import resume
from adjudicator.position import Position
from adjudicator.progress import Progress
from adjudicator.report.document import Block, Bullets, Heading, Table
from adjudicator.rules import Rules
from adjudicator.wording import sentence, series

if TYPE_CHECKING:
    from adjudicator.rulebook.rule import Rule


class SpecialOrder(NamedTuple):
    rule: str  # by its name
    text: str
    shape: str
    is_advantage: bool
    is_enforced: bool = True  # or else it only calls on the moderator


def special_orders(progress: Progress) -> list[SpecialOrder]:
    """Those that the power to play could still give this turn, its advantages' first."""
    if not progress.start.edition.rulebook or progress.question or progress.position.winner:
        return []
    from adjudicator.rulebook.offers import held_offers, is_of_use  # which the printed games never load

    found: dict[str, SpecialOrder] = {}
    turn = resume(progress)
    for rule, offer in sorted(held_offers(turn), key=lambda each: _rank(each[0])):
        if (shape := offer.shape.shown) not in found and is_of_use(turn, rule, offer):
            found[shape] = SpecialOrder(rule.name, meaning(rule), shape, rule.is_advantage, not rule.moderator)
    return list(found.values())


def _rank(rule: "Rule") -> tuple[bool, bool, bool]:
    return bool(rule.moderator), not (rule.is_held or rule.power), not rule.is_advantage


def meaning(rule: "Rule") -> str:
    """Its text is written for the manual, which has orders in backquotes."""
    return rule.text.replace("`", '"')


def has_left(position: Position, power: Power) -> bool:
    """Or was never on the board."""
    return any(mark.name == RETIRED and mark.power == power for mark in position.marks)


def wars(position: Position) -> list[str]:
    """Where the sides are not simply at war."""
    rules, edition = Rules(position), position.edition
    if not edition.rulebook:
        return []
    powers = [power for power in edition.powers if not has_left(position, power)]
    active = [power for power in powers if position.side(power) != NEUTRAL]
    lines = [
        sentence(f"{power} is at peace with {series(peace)}")
        for power in active
        if position.side(power) == edition.sides[0]
        if (peace := [it for it in active if not rules.at_war(power, it) and position.side(it) != position.side(power)])
    ]
    neutral = [power for power in powers if power not in active]
    return lines + ([sentence(f"Neutral: {series(neutral)}")] if neutral else [])


def disabled(position: Position, owner: Power | None = None) -> list[str]:
    """What waits for a repair: everyone's, or one power's."""
    if not position.edition.rulebook:
        return []
    from adjudicator.rulebook.mechanisms.disabling import out_of_action  # which the printed games never load

    return [
        f'The {name} in {space} is disabled until {power or "its holder"} orders "repair {name} in {space}".'
        for space, name, power in out_of_action(position)
        if owner in (None, power)
    ]


def holdings(position: Position, explained: Collection[Power] | None = None) -> Iterator[Block]:
    """The technologies and advantages of every power, and the club's own rules.

    If only some powers' are `explained`, the others' are just named.
    """
    book = position.edition.rulebook
    if not book:
        return
    held = {power: rules for power in position.edition.powers if (rules := list(_held_by(position, power)))}
    if held:
        yield Heading("Advantages and technologies")
    if held and explained is not None:
        yield Table(("Power", "Holds"), [(power, ", ".join(rule.name for rule in its)) for power, its in held.items()])
    rows: list[tuple[str | int, ...]] = [
        (power, rule.name, meaning(rule))
        for power, rules in held.items()
        for rule in dict.fromkeys(rules)
        if explained is None or power in explained
    ]
    if rows:
        yield Table(("Power", "Holds", "Which means"), rows, (0.16, 0.2, 0.64))
    if house := position.edition.custom.get("house_rules"):
        yield Heading("House rules")
        names = [*house.get("repeal", ()), *(name for name in house if name != "repeal")]
        yield Bullets([f"{book.rules[name].name}. {meaning(book.rules[name])}".strip() for name in names])


def _held_by(position: Position, power: Power) -> Iterator["Rule"]:
    book = position.edition.rulebook
    assert book
    yield from (book.rules[rule_id] for rule_id in position.advantages.get(power, ()))
    yield from (book.technologies[name] for name in position.technologies.get(power, ()) if name in book.technologies)
