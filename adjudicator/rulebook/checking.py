"""Whether all that a rule or a board names is part of the edition. Raises Unusable."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.errors import Unusable
from adjudicator.names import NEUTRAL
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.reading import Faulty, Reading
from adjudicator.wording import quoted, series


def check_reading(reading: Reading, edition: Edition) -> None:
    for fault in _faults(reading, edition):
        raise Faulty(reading.rule.id, fault)


def _faults(reading: Reading, edition: Edition) -> Iterator[str]:
    rule, phases = reading.rule, edition.procedure.phase_names
    for selector in reading.selectors:
        for term in selector.unknown(edition):
            if not term.endswith((*rule.needs, *rule.lacks)):
                yield f"there is no {selector.noun} called {quoted(term)}"
    if rule.power and rule.power not in edition.powers:
        yield f"there is no power called {quoted(rule.power)}"
    moments = [*Moment, *(f"{side} {phase}" for phase in phases for side in ("before", "after"))]
    for effect in reading.mechanisms:
        if isinstance(effect, Action) and effect.at and effect.at not in moments:
            yield f'"at" is one of {series(moments, "or")}, not {quoted(effect.at)}'
        yield from effect.faults(edition)
    for effect in rule.effects:
        if isinstance(effect, Action) and not effect.at:
            yield f'{quoted(effect.does)} needs "at", to say when it happens'
    for offer in rule.orders:
        yield from (f"{quoted(name)} is not among {series(phases)}" for name in offer.phases if name not in phases)


def check_board(edition: Edition) -> None:
    """Only what would stop the judge. `adjudicator check` says far more."""
    board = edition.board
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
