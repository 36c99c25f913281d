"""Naming, in the report, each advantage without which a move could not have been made."""

from collections.abc import Iterator
from itertools import pairwise

from adjudicator.names import Space
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.force import book_of, in_force
from adjudicator.rulebook.mechanisms.canal import Canal
from adjudicator.rulebook.mechanisms.carries import Carries
from adjudicator.rulebook.mechanisms.confine import Confine
from adjudicator.rulebook.mechanisms.modifier import Modifier
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Trait
from adjudicator.turn import Turn

Credit = tuple[str, str]  # a rule's id, and what it did, with blanks for the units and their space


class _Told(set[tuple[Piece, Credit]]):
    pass


def credit_moves(turn: Turn) -> None:
    """Once in a turn for each piece."""
    told, moved = turn.notes(_Told), dict[tuple[Credit, Space], list[Piece]]()
    for piece in (each for pieces in turn.pieces.values() for each in pieces if each.moved_in or each.has_travelled):
        for credit in (*_for_its_way(turn, piece), *_for_its_load(turn, piece)):
            if (piece, credit) not in told:
                moved.setdefault((credit, piece.space), []).append(piece)
            told.add((piece, credit))
    for ((rule_id, news), space), pieces in moved.items():
        if (rule := book_of(turn).rules[rule_id]).is_advantage:
            Scene(turn, rule, turn.power, turn.power, space).note(news.format(units=listing(pieces), space=space))


def _for_its_way(turn: Turn, piece: Piece) -> Iterator[Credit]:
    plain = turn.rules.unit(piece.power, piece.type.name)
    if len(piece.route) - 1 > plain.move:
        yield from ((rule_id, "lengthened the move of {units} to {space}") for rule_id in piece.type.moves_by)
    for canal, scene in in_force(turn, Canal, piece.power, unit=piece.type):
        if any({*step} == {*canal.joins} for step in pairwise(piece.route)):
            yield scene.rule.id, "let {units} through to {space}"
    if piece.has(Trait.DRIVES_THROUGH) and not turn.phase.attacks and any(map(turn.is_hostile, piece.route[1:-1])):
        for rule_id in _giving(turn, piece, Trait.DRIVES_THROUGH):
            yield rule_id, "let {units} through hostile land to {space}"
    if piece.has(Trait.ROAMS):
        bounds = in_force(turn, Confine, piece.power, unit=plain, space=piece.space)
        if any(each.excludes(scene, piece.space) for each, scene in bounds):
            yield from ((rule_id, "let {units} go to {space}") for rule_id in _giving(turn, piece, Trait.ROAMS))


def _for_its_load(turn: Turn, ship: Piece) -> Iterator[Credit]:
    if ship.type.domain != "sea":
        return
    if ship.landings > 1:
        for rule_id in _giving(turn, ship, Trait.LANDS_TWICE):
            yield rule_id, "allowed a second landing by {units} in {space}"
    if ship.delivered + sum(unit.type.size for unit in ship.cargo) > ship.type.capacity:
        for _, scene in in_force(turn, Carries, ship.power, unit=ship.type, piece=ship, space=ship.home):
            yield scene.rule.id, "made room aboard {units} in {space}"


def _giving(turn: Turn, piece: Piece, trait: Trait) -> Iterator[str]:
    found = in_force(turn, Modifier, piece.power, unit=piece.type, piece=piece, space=piece.home)
    return (scene.rule.id for modifier, scene in found if trait in modifier.traits)
