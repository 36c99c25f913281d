"""The special orders that are simple enough to be offered as buttons. The others are typed."""

from collections.abc import Iterator

from adjudicator.names import Space
from adjudicator.preview.offers import Offer
from adjudicator.rulebook.force import book_of
from adjudicator.rulebook.offers import is_of_use, open_offers
from adjudicator.turn import Turn


def special_ideas(turn: Turn, space: Space | None) -> Iterator[Offer]:
    """Those of this phase that name the space and nothing else, or with no space, those that have up to one blank."""
    for rule, offer in open_offers(turn):
        if turn.phase.name not in offer.phases or rule.moderator:
            continue
        words = [part.strip("()").partition("|")[0] for part in offer.shape.parts(lambda: False)]
        blanks = [word for word in words if word.startswith("{")]
        if len(blanks) > 1 or (blanks == ["{space}"]) != bool(space) or not is_of_use(turn, rule, offer):
            continue
        for filling in _fillings(turn, blanks[0], space) if blanks else [""]:
            yield Offer(None, " ".join(filling if word in blanks else word for word in words))


def _fillings(turn: Turn, blank: str, space: Space | None) -> list[str]:
    match blank:
        case "{space}" if space:
            return [space]
        case "{number}":
            return ["1", "2", "3"]
        case "{power}":
            others = (power for power in turn.edition.powers if power != turn.power and power not in turn.foes)
            return list(filter(turn.rules.in_the_war, others))
        case "{rule}":
            return [rule.name for rule in book_of(turn).active if rule.roll and rule.power == turn.power]
    return []
