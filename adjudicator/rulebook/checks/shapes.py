"""Whether a special order can be given, and leaves the ordinary ones as they were."""

import re
from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.orders.forms import Form
from adjudicator.orders.grammar import opens_an_order, read_order
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.reader import read_script
from adjudicator.orders.types import Special
from adjudicator.rulebook.rule import Offer
from adjudicator.wording import quoted, series

_RESERVED = ("if", "else", "otherwise", "in", "defending", "done", "roll", "all", "up", "everything")


def offer_faults(offer: Offer, edition: Edition, built_in: bool) -> Iterator[str]:
    """A `built_in` shape is one of the edition's own, or comes with a mechanism."""
    shape, procedure = quoted(offer.shape.shape), edition.procedure
    every = [phase for phases in (procedure.phases, *procedure.stages.values()) for phase in phases or ()]
    names = list(dict.fromkeys(phase.name for phase in every))
    yield from (f"{quoted(name)} is not among {series(names)}" for name in offer.phases if name not in names)
    if not offer.phases:
        yield f'{shape} needs "phases" in which to be given'
    if offer.where and not {"space", "destination"} & offer.shape.blanks:
        yield f'{shape} has a "where", so it needs a {{space}}'
    for form in offer.also:
        if form.blanks != offer.shape.blanks:
            yield f"{quoted(form.shape)} needs the same blanks as {shape}"
        yield from _reading_faults(form, offer, edition)
    if built_in:
        return
    if offer.timing == "among":
        yield 'a new order has the "timing" first or last'
    yield from _reading_faults(offer.shape, offer, edition)


def _reading_faults(form: Form, offer: Offer, edition: Edition) -> Iterator[str]:
    shape = quoted(form.shape)
    if _shadows(form, edition):
        yield f"{shape} could be taken for an ordinary order. Start it with other words"
    elif (line := _sample(form, edition)) and not _reads_as(line, offer, edition.vocabulary):
        yield f"{shape} could never be given, since such a line has another meaning"


def _shadows(form: Form, edition: Edition) -> bool:
    first, _, rest = form.opening.partition(" ")
    if first in _RESERVED or edition.vocabulary.units.exact(first):
        return True
    if not opens_an_order(first):
        return False
    try:
        read_order(form.opening, edition.vocabulary)
    except Refusal:
        second = rest.partition(" ")[0]
        names = edition.vocabulary.units, edition.vocabulary.spaces
        return second in ("", "from", "all") or second.isdecimal() or any(each.exact(second) for each in names)
    return True


def _sample(form: Form, edition: Edition) -> str | None:
    """Its shortest line, unless that needs a name which depends on the rules."""
    line = re.sub(r"\(([^|)]*)[^)]*\)", r"\1", re.sub(r"\[.*?\]", "", form.shape))
    if re.search("{(token|technology|rule)}", line):
        return None
    unit, space, power = (next(iter(names)) for names in (edition.units, edition.board.places, edition.powers))
    spaces = dict.fromkeys(("space", "origin", "via", "destination", "spaces"), space)
    return line.format(units=f"1 {unit}", others=f"1 {unit}", unit=unit, power=power, number=1, **spaces)


def _reads_as(line: str, offer: Offer, words: Vocabulary) -> bool:
    orders = read_script(line, words).orders
    return [order.name for order in orders if isinstance(order, Special)] == [offer.stored_as]
