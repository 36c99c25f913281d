"""What a rulebook adds to any edition's rules of movement."""

import dataclasses
from collections import Counter

from adjudicator.movement.paths import Passage
from adjudicator.names import Space
from adjudicator.rulebook.force import book_of, in_force
from adjudicator.rulebook.mechanisms.airstrip import Airstrip
from adjudicator.rulebook.mechanisms.canal import Canal
from adjudicator.rulebook.mechanisms.confine import Confine
from adjudicator.rulebook.traffic import closed_crossing, count_traffic
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import sentence


def woven_passage(passage: Passage) -> Passage:
    return dataclasses.replace(
        passage,
        barriers=(*passage.barriers, _confined, _shut_canal, closed_crossing),
        halts=(*passage.halts, _halted),
        bounds=(*passage.bounds, _confined),
        after_moves=(*passage.after_moves, count_traffic),
        airstrips=_airstrips,
    )


def _confined(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    if unit.has(Trait.IMMOBILE):
        return f"{_called(unit).capitalize()} cannot move."
    for bounds, scene in in_force(turn, Confine, unit=unit, space=there):
        if bounds.excludes(scene, there):
            return sentence(f"{scene.rule.name} keeps {_called(unit)} out of {there}")
        if bounds.pinned and bounds.excludes(scene, here):
            return sentence(f"{scene.rule.name} keeps {_called(unit)} from moving in {here}")
        if {here, there} in bounds.never_across:
            return sentence(f"{scene.rule.name} keeps {_called(unit)} from crossing between {here} and {there}")
    return None


def _called(unit: UnitType) -> str:
    return " ".join([*unit.tokens, unit.many])


def _shut_canal(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    if not turn.board.channels or (ends := frozenset((here, there))) not in turn.board.channels:
        return None
    if unit.domain == "sea" and any(ends == {*canal.joins} for canal, _ in in_force(turn, Canal, unit=unit)):
        return None
    rule = next(rule for rule, joins in book_of(turn).canals if ends == {*joins})
    return f"{rule.name} is not open to {unit.many} now. {rule.text}"


def _halted(turn: Turn, unit: UnitType, space: Space) -> str | None:
    for bounds, scene in in_force(turn, Confine, unit=unit, space=space):
        if bounds.stop_in and bounds.stop_in.includes(scene, space):
            return sentence(f"{scene.rule.name} stops {_called(unit)} in {space}")
    return None


def _airstrips(turn: Turn) -> dict[Space, int]:
    """In the combat move every attack is taken to be won, by those still at sea as well."""
    strips: Counter[Space] = Counter()
    for piece in (each for unit in turn.all_mine() for each in (unit, *unit.cargo) if each.type.domain == "land"):
        space = piece.bound_for if piece.ship and piece.bound_for else piece.space
        is_new = not turn.board.is_sea(space) and turn.start.controller(space) not in turn.allies
        if is_new and (turn.phase.attacks or (turn.is_friendly(space) and not piece.ship)):
            for strip, _ in in_force(turn, Airstrip, unit=piece.type, piece=piece, space=space):
                strips[space] += strip.aircraft
    return strips
