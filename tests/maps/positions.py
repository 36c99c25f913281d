"""Positions to draw."""

import random
from dataclasses import replace

import msgspec

from adjudicator.editions import edition_named
from adjudicator.opening import opening
from adjudicator.units import Stack, merged

MOST_KINDS = 8  # in one power's force


def crowded(name, share=0.5, powers=3):
    """The opening, with large mixed forces of several powers in this share of its spaces."""
    start, rng = opening(edition_named(name)), random.Random(1)
    edition, units = start.edition, dict(start.units)
    for space, place in edition.board.places.items():
        if not place.impassable and rng.random() < share:
            kinds = [kind for kind, unit in edition.units.items() if unit.move and place.admits(unit.domain)]
            side = edition.powers[place.owner].side if place.owner else rng.choice(edition.sides)
            allies = [power for power, nation in edition.powers.items() if nation.side == side]
            added = [
                Stack(power, kind, rng.randint(1, 30))
                for power in rng.sample(allies, rng.randint(1, min(powers, len(allies))))
                for kind in rng.sample(kinds, rng.randint(1, min(len(kinds), MOST_KINDS)))
            ]
            units[space] = merged([*units.get(space, ()), *added])
    return msgspec.structs.replace(start, units=units)


def without_shapes(position):
    return msgspec.structs.replace(position, edition=replace(position.edition, name="unsurveyed"))
