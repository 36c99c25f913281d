"""Whether all that a rule or a board names is part of the edition. Raises Unusable."""

from collections.abc import Collection, Iterator

from adjudicator.edition import Edition
from adjudicator.effects import UNIT_POINTS, Effect, Point
from adjudicator.errors import Unusable
from adjudicator.limits import MAX_SPACES
from adjudicator.names import NEUTRAL
from adjudicator.orders.names import identity
from adjudicator.rulebook.checks.names import name_faults
from adjudicator.rulebook.checks.numbers import number_faults
from adjudicator.rulebook.checks.reach import honours, reach_faults
from adjudicator.rulebook.checks.sense import sense_faults
from adjudicator.rulebook.checks.shapes import offer_faults
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.reading import Faulty, Reading
from adjudicator.wording import quoted, series


def check_reading(reading: Reading, edition: Edition) -> None:
    for fault in faults_in(reading, edition):
        raise Faulty(reading.rule.id, fault)


def faults_in(reading: Reading, edition: Edition) -> Iterator[str]:
    rule, phases = reading.rule, edition.procedure.phase_names
    for selector in reading.selectors:
        for term in selector.unknown(edition):
            if not term.endswith((*rule.needs, *rule.lacks)):
                yield f"there is no {selector.noun} called {quoted(term)}"
    if rule.power and rule.power not in edition.powers:
        yield f"there is no power called {quoted(rule.power)}"
    moments = [*Moment, *(f"{side} {phase}" for phase in phases for side in ("before", "after"))]
    absent = tuple(map(quoted, (*rule.needs, *rule.lacks)))
    for effect in reading.mechanisms:
        if isinstance(effect, Action) and effect.at and effect.at not in moments:
            yield f'"at" is one of {series(moments, "or")}, not {quoted(effect.at)}'
        faults = (*name_faults(effect, edition), *effect.faults(edition))
        yield from (fault for fault in faults if not fault.endswith(absent))
    yield from number_faults(reading.table)
    yield from reach_faults(rule, reading.mechanisms, edition)
    yield from sense_faults(reading, edition)
    tables = edition.rulebook.tables.values() if edition.rulebook else ()
    own = {order["shape"] for table in tables for order in table.get("orders", ())}
    own |= {order["shape"] for effect in reading.mechanisms for order in effect.offers()}
    if honours(edition, "research"):  # and so has no printed order of that name
        own |= {offer.shape.shape for offer in rule.orders if offer.shape.opening == "research"}
    for offer in rule.orders:
        yield from offer_faults(offer, edition, offer.shape.shape in own)
    for value in rule.values:
        yield from _value_faults(value, edition)
    names = [rule.name, *rule.units, *rule.tokens, *filter(None, [rule.technology])]
    yield from (f"{quoted(name)} is no name" for name in names if not _is_a_name(name))


def _is_a_name(text: str) -> bool:
    return bool(identity(text)) and text.isprintable()


def _value_faults(value: Effect, edition: Edition) -> Iterator[str]:
    procedure = edition.procedure
    named: tuple[tuple[str, str | None, Collection[str]], ...] = (
        ("power", value.power, edition.powers),
        ("side", value.side, edition.sides),
        ("unit", value.unit, edition.units),
        ("space", value.space, edition.board.places),
        ("technology", value.grant, edition.effects),
        ("step", value.step, [step.__name__ for step in procedure.optional_steps]),
        ("step", value.before, [getattr(step, "__name__", "") for step in procedure.steps.get(value.point, ())]),
    )
    for noun, name, known in named:
        if name and name not in known:
            yield f"there is no {noun} called {quoted(name)}"
    if value.point is Point.SETUP and not (value.space and value.power and value.unit):
        yield 'a value at "setup" needs a space, a power and a unit'
    if value.point is Point.COST and value.set == 0:
        yield 'a "cost" is at least 1'
    if value.point in UNIT_POINTS:
        yield from number_faults({value.point: value.set, "add": {value.point: value.add}})
    if value.point is Point.TECHNOLOGY and not (value.power and value.grant):
        yield 'a value at "technology" needs a power and a grant'
    if value.point in procedure.steps and not value.step:
        yield f"a value at {quoted(value.point)} needs a step"


def check_board(edition: Edition) -> None:
    """Only what would stop the judge. `adjudicator check` says far more."""
    board = edition.board
    if not 0 < len(board.places) <= MAX_SPACES or not all(map(_is_a_name, board.places)):
        raise Unusable(f"A board has from 1 to {MAX_SPACES:,} spaces, each with a name.")
    named = [*(space for spaces in (*board.regions.values(), *board.straits) for space in spaces)]
    named += (space for canal in board.canals.values() for space in (*canal.joins, *canal.needs))
    for space, place in board.places.items():
        named += filter(None, (*place.neighbours, place.colony_of, place.base))
        for power in filter(None, (place.owner, place.capital, place.aligned, place.convoy, *place.setup)):
            if power not in edition.powers and not (power == NEUTRAL and place.minor):
                raise Unusable(f"In {space}: there is no power called {quoted(power)}.")
        for kind in (kind for units in place.setup.values() for kind in units if kind not in edition.units):
            raise Unusable(f"In {space}: there is no unit called {quoted(kind)}.")
    for space in named:
        if space not in board.places:
            raise Unusable(f"The board names {quoted(space)}, and has no such space.")
    for space, place in board.places.items():
        for there in place.neighbours:
            if not board.borders(there, space):
                raise Unusable(f"{space} borders {there}, but not the other way about.")
