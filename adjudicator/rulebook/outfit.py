"""Giving each piece the type that the rules in force make of it, so that the rest of the engine need not ask."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from adjudicator.battle.battle import Battle, Side
from adjudicator.memo import Keyed
from adjudicator.pieces import Piece, listing
from adjudicator.position import Position
from adjudicator.rulebook.fitting import FITTINGS, fitted
from adjudicator.rulebook.force import binding, book_of, first, in_force, shortlist
from adjudicator.rulebook.mechanisms.disabling import Disabling, disabled
from adjudicator.rulebook.mechanisms.modifier import Modifier, modified
from adjudicator.rulebook.scene import Scene, in_battle
from adjudicator.turn import Turn
from adjudicator.units import UnitType

_CHANGES = Modifier, *FITTINGS


class _Engaged(set[Piece]):
    """Those in the battle that is being fought, which only `dress` may change."""


class _Told(set[tuple[Battle, str, str]]):
    pass


@lru_cache(maxsize=4096)
def bearing(unit: UnitType, tokens: tuple[str, ...], secret: frozenset[str] = frozenset()) -> UnitType:
    return replace(unit, tokens=tokens, disguises=secret) if tokens else unit


def type_of(turn: Turn, piece: Piece, battle: Battle | None = None, side: Side | None = None) -> UnitType:
    """Outside a battle its place is where it began the turn, so that a base's bonus lasts the whole move."""
    plain = bearing(turn.rules.unit(piece.power, piece.type.name), piece.tokens, book_of(turn).secret_tokens)
    if piece.damage and piece.is_spoils and first(turn, Disabling, piece.power, unit=plain):
        return disabled(plain)
    if not (entries := shortlist(turn, _CHANGES, piece.power, plain)):
        return plain
    space = battle.space if battle else piece.home
    other = battle.enemy_of(side).leader if battle and side else None
    found = binding(
        turn, entries, piece.power, space=space, other=other, unit=plain, piece=piece, battle=battle, side=side
    )
    effects = list(found)
    unit = modified(plain, tuple((effect, scene.rule) for effect, scene in effects if isinstance(effect, Modifier)))
    fittings = tuple((effect, scene.holder) for effect, scene in effects if isinstance(effect, FITTINGS))
    return fitted(unit, fittings) if fittings else unit


@lru_cache(maxsize=4)
def _first_types(start: Keyed[Position]) -> list[UnitType]:
    return []


def set_out(turn: Turn) -> None:
    """Outfit every piece as the turn begins, which comes out the same each time that it is replayed."""
    pieces = [piece for there in turn.pieces.values() for piece in there]
    units = [unit for piece in pieces for unit in (piece, *piece.cargo)]
    types = _first_types(Keyed(id(turn.start), turn.start))
    if types:
        for unit, made in zip(units, types, strict=True):
            _change(unit, made)
    else:
        outfit(turn, pieces)
        types[:] = [unit.type for unit in units]


def outfit(turn: Turn, pieces: Iterable[Piece]) -> None:
    """With their cargo."""
    known: dict[object, UnitType] = {}
    engaged = turn.notes(_Engaged)
    for piece in pieces:
        for unit in () if piece in engaged else (piece, *piece.cargo):
            alike = (
                unit.power,
                unit.type.name,
                unit.tokens,
                unit.home,
                unit.damage,
                unit.fought,
                unit.ship,
                not unit.cargo,
            )
            if alike not in known:
                known[alike] = type_of(turn, unit)
            _change(unit, known[alike])


def dress(battle: Battle) -> None:
    """As they fight in this cycle. The report is told once of each advantage that changes them."""
    turn = battle.turn
    for side in battle.sides:
        turn.notes(_Engaged).update(side.pieces)
        changed: dict[str, list[Piece]] = {}
        for piece in [*side.pieces, *(battle.bombarding if side is battle.attacker else battle.guns)]:
            if piece.damage < piece.type.hits or piece.is_spoils:
                _change(piece, type_of(turn, piece, battle, side))
                for rule_id in _helping(piece, battle, side):
                    changed.setdefault(rule_id, []).append(piece)
        for rule_id, pieces in changed.items():
            credit(battle, side, rule_id, pieces)


def _helping(piece: Piece, battle: Battle, side: Side) -> list[str]:
    """The advantages that change how it fights in this role."""
    if not piece.type.fights_by:
        return []
    plain = bearing(battle.turn.rules.unit(piece.power, piece.type.name), piece.tokens)
    found = in_force(battle.turn, Modifier, piece.power, **in_battle(battle, side, piece, plain))
    at_work = {scene.rule.id for modifier, scene in found if not modifier.is_idle_for(side.role)}
    return [rule_id for rule_id in piece.type.fights_by if rule_id in at_work]


def credit(battle: Battle, side: Side, rule_id: str, pieces: Iterable[Piece]) -> None:
    """Tell the report, once in a battle, that an advantage changes how these fight."""
    turn, told = battle.turn, battle.turn.notes(_Told)
    if (battle, side.role, rule_id) not in told:
        told.add((battle, side.role, rule_id))
        scene = Scene(turn, book_of(turn).rules[rule_id], side.leader, side.leader, battle.space)
        scene.note(f"applies to the {side.role}'s {listing(pieces)}")


def undress(battle: Battle) -> None:
    battle.turn.notes(_Engaged).clear()
    for piece in (*battle.bombarding, *battle.guns, *(p for s in battle.sides for p in (*s.pieces, *s.withdrawn))):
        _change(piece, type_of(battle.turn, piece))


def _change(piece: Piece, unit: UnitType) -> None:
    """A survivor does not die of losing its extra hit."""
    piece.type = unit
    if piece.damage and not piece.is_spoils:
        piece.damage = min(piece.damage, unit.hits - 1)
