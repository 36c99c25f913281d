"""Fitting out a unit's type with berths and decks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from adjudicator.holds import Berth, Deck, Hold
from adjudicator.names import Power
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.mechanisms.carries import Carries
from adjudicator.rulebook.mechanisms.deck import DeckRule
from adjudicator.traits import Figure
from adjudicator.units import UnitType

FITTINGS = Carries, DeckRule


@lru_cache(maxsize=4096)
def fitted(unit: UnitType, fittings: tuple[tuple[Mechanism, Power], ...]) -> UnitType:
    """Each fitting comes with the holder of its rule."""
    berths = [
        _berth(each, holder) for each, holder in fittings if isinstance(each, Carries) for _ in range(each.berths)
    ]
    berths += berths[:1] * unit.figures.get(Figure.SEATS, 0)
    rules = [each for each, _ in fittings if isinstance(each, DeckRule)]
    decks = [_deck([rule for rule in rules if place >= rule.but]) for place in range(unit.decks)]
    return replace(unit, hold=Hold(berths, decks)) if berths or decks else unit


def _berth(rule: Carries, holder: Power) -> Berth:
    bulky = rule.bulky.covers if rule.bulky else None
    return Berth(rule.cargo.covers, bulky, holder if rule.own else None, rule.half, rule.into_battle)


def _deck(rules: Sequence[DeckRule]) -> Deck:
    return Deck(
        only=tuple(rule.only.covers for rule in rules if rule.only),
        never=tuple(rule.never.covers for rule in rules if rule.never),
        also=tuple(rule.also.covers for rule in rules if rule.also),
        bulky=tuple(rule.bulky.covers for rule in rules if rule.bulky),
        closed=any(rule.closed for rule in rules),
    )
