"""The special orders that are simple enough to be offered as buttons. The others are typed."""

from collections.abc import Iterator

from adjudicator.names import Space
from adjudicator.orders.forms import Form
from adjudicator.preview.offers import Offer
from adjudicator.rulebook.force import book_of
from adjudicator.rulebook.offers import held_offers, is_of_use
from adjudicator.turn import Turn


def special_ideas(turn: Turn, space: Space | None) -> Iterator[Offer]:
    """Those of this phase that name the space and nothing else, or with no space, those that have up to one blank."""
    offered = set()
    for rule, offer in held_offers(turn):
        if turn.phase.name not in offer.phases or rule.moderator or offer.stored_as in offered:
            continue
        words = _words(offer.shape)
        blanks = [word for word in words if word.startswith("{")]
        if len(blanks) > 1 or (blanks == ["{space}"]) != bool(space) or not is_of_use(turn, rule, offer, space):
            continue
        offered.add(offer.stored_as)  # its other shapes say the same
        for filling in _fillings(turn, blanks[0], space) if blanks else [""]:
            yield Offer(None, " ".join(filling if word in blanks else word for word in words))


def _words(shape: Form) -> list[str]:
    """For a count of 1. What is optional is left out, unless it names a technology."""
    parts = shape.parts(lambda: "{technology}" in shape.shape)
    return ["1" if part == "{number}" else min(part.strip("()").split("|"), key=len) for part in parts]


def _fillings(turn: Turn, blank: str, space: Space | None) -> list[str]:
    match blank:
        case "{space}" if space:
            return [space]
        case "{technology}":
            known = turn.technologies.get(turn.power, ())
            return [rule.name for name, rule in book_of(turn).technologies.items() if name not in known]
        case "{power}":
            others = (power for power in turn.edition.powers if power != turn.power and power not in turn.foes)
            return [power for power in others if turn.rules.in_the_war(power)]
        case "{rule}":
            return [rule.name for rule in book_of(turn).active if rule.roll and rule.power == turn.power]
    return []
