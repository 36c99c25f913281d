"""Conditions on how the turn began, and on what has happened in it."""

from itertools import pairwise

from adjudicator.events import Casualties, Moved
from adjudicator.names import Space
from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers, Units
from adjudicator.rules import rules_of


class RoundTrips(list[tuple[Space, ...]]):
    """The ways by sea of craft that end where they began, and so have no move to show for it."""


@condition
def began_at_peace_with(scene: Scene, powers: Powers) -> bool:
    """When the turn began, the holder was at war with none of these."""
    before = rules_of(scene.turn.start)
    return not any(before.at_war(scene.holder, power) for power in powers.listed(scene))


@condition
def drew_blood(scene: Scene, wanted: bool) -> bool:
    """Whether the power to play has killed an enemy unit in this turn."""
    losses = (event for event in scene.turn.events if isinstance(event, Casualties))
    return any(event.role == "defender" and event.lost for event in losses) == wanted


@condition
def sailed_past(scene: Scene, places: Places) -> bool:
    """In this turn a ship has passed a canal that one of these territories controls."""
    turn = scene.turn

    def is_by_sea(move: Moved) -> bool:
        ships = any(turn.edition.units[each.unit].domain == "sea" for each in move.units)
        return move.manner == "voyage" or (ships and move.manner == "move")

    voyages = [event.path for event in turn.events if isinstance(event, Moved) and is_by_sea(event)]
    steps = (step for path in (*voyages, *turn.notes(RoundTrips)) for step in pairwise(path))
    canals = (turn.board.canals.get(frozenset(step)) for step in steps)
    return any(places.includes(scene, bank) for canal in canals if canal for bank in canal.needs)


@condition
def names(scene: Scene, units: Units) -> bool:
    """The special order names such a unit."""
    kinds = filter(None, (scene.terms.unit, *(pick.unit for pick in scene.terms.units)))
    return any(units.includes(scene, scene.turn.edition.units[kind]) for kind in kinds)
