"""What can be struck in a territory, and what a blow does to it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from adjudicator.errors import Refusal
from adjudicator.events import Fired, Shots
from adjudicator.marks import Mark
from adjudicator.names import Kind, Power, Space
from adjudicator.pieces import Piece
from adjudicator.rulebook.force import first, in_force
from adjudicator.rulebook.mechanisms.disabling import Disabling, down
from adjudicator.rulebook.mechanisms.installation import Installation
from adjudicator.rulebook.mechanisms.proof import Means, Proof
from adjudicator.rulebook.mechanisms.raid_damage import Blow, RaidDamage
from adjudicator.turn import Turn
from adjudicator.units import Ability, UnitType
from adjudicator.wording import sentence, series


class Target(NamedTuple):
    space: Space
    name: str  # of a structure or an installation


class Damage(Counter[Target]):
    """Forgotten when the turn ends."""


def installations(turn: Turn, space: Space) -> dict[str, Installation]:
    holder = turn.control[space]
    is_bank = any(space in canal.needs for canal in turn.board.canals.values())
    found = in_force(turn, Installation, holder, space=space) if holder else ()
    return {each.name: each for each, _ in found if is_bank or not each.in_canals}


def works(turn: Turn, target: Target) -> list[Piece]:
    return [piece for piece in turn.pieces[target.space] if piece.is_spoils and piece.type.name == target.name]


def _working(turn: Turn, space: Space) -> list[str]:
    built = (piece.type.name for piece in turn.enemies(space) if piece.is_spoils and not piece.damage)
    installed = (name for name in installations(turn, space) if not turn.marks.find(down(name), space=space))
    return list(dict.fromkeys([*built, *installed]))


def check_open_to(turn: Turn, means: Means, space: Space, unit: UnitType | None = None) -> None:
    for proof, scene in in_force(turn, Proof, turn.control[space], space=space, unit=unit):
        if means in proof.against:
            what = f"the {unit.name} in {space}" if unit else space
            turn.object(Refusal(f"{scene.rule.name}: no {means} can reach {what}."))


def check_hostile(turn: Turn, space: Space) -> None:
    """Raises Refusal, unless it is an enemy's territory."""
    if turn.board.is_sea(space) or not turn.is_hostile(space):
        holder = None if turn.board.is_sea(space) else turn.control[space]
        at_peace = f": {turn.power} is not at war with {holder}" if holder and holder not in turn.allies else ""
        raise Refusal(sentence(f"{space} is not a hostile territory{at_peace}"))


def check_target(turn: Turn, target: Target, means: Means | None) -> None:
    """Raises Refusal."""
    check_hostile(turn, target.space)
    if target.name not in (there := _working(turn, target.space)):
        others = f" It has {series(there)}" if there else ""
        raise Refusal(sentence(sentence(f"There is no working {target.name} in {target.space}") + others))
    if means and (pieces := works(turn, target)):
        check_open_to(turn, means, target.space, turn.rules.unit(pieces[0].power, pieces[0].type.name))


def roll_damage(
    turn: Turn, space: Space, label: str, dice: Sequence[tuple[Piece, int]], blow: Blow, cap: int | None = None
) -> int:
    """Each piece rolls so many dice, in alphabetical order of name. The cap is for each piece."""
    dice = sorted(dice, key=lambda each: (each[0].type.name, each[0].tokens))
    faces = iter(turn.roll(label, sum(number for _, number in dice), ours=True))
    thrown = [(piece, tuple(islice(faces, number))) for piece, number in dice]
    by_kind: dict[Kind, list[int]] = {piece.type.name: [] for piece, _ in dice}
    for piece, its in thrown:
        by_kind[piece.type.name] += its
    shots = tuple(Shots(kind, None, tuple(its)) for kind, its in by_kind.items())
    rule = "bombing" if blow == "raid" else blow
    turn.emit(Fired(space, 0, "attacker", label, shots, sum(sum(each.faces) for each in shots), rule=rule))
    return sum(_worth(turn, space, piece, its, blow, cap) for piece, its in thrown)


class _Credited(set[tuple[Space, str]]):
    pass


def _changes(turn: Turn, space: Space, piece: Piece, blow: Blow) -> Iterator[RaidDamage]:
    facts = in_force(
        turn, RaidDamage, piece.power, space=space, other=turn.control[space], unit=piece.type, piece=piece
    )
    for change, scene in facts:
        if change.of == blow:
            if scene.rule.is_advantage and (space, scene.rule.id) not in turn.notes(_Credited):
                turn.notes(_Credited).add((space, scene.rule.id))
                scene.note(f"changes the damage in {space}")
            yield change


def _worth(turn: Turn, space: Space, piece: Piece, faces: Sequence[int], blow: Blow, cap: int | None) -> int:
    changes = list(_changes(turn, space, piece, blow))

    def changed(points: int, *, after_cap: bool) -> int:
        for change in changes:
            points = max(change.adjust(points), 0) if change.after_cap == after_cap else points
        return points

    points = sum(changed(face, after_cap=False) for face in faces)
    return changed(points if cap is None else min(points, cap), after_cap=True)


def victim_of(turn: Turn, space: Space) -> Power:
    holder = turn.control[space]
    assert holder, "only a hostile territory is struck"
    return holder


def strike(turn: Turn, target: Target, points: int) -> None:
    """All the blows of one turn are added up. An upgraded factory stands or falls as one."""
    space, name = target
    pieces = [piece for piece in works(turn, target) if not piece.damage]
    found = first(turn, Disabling, victim_of(turn, space), space=space)
    if not found or name not in _working(turn, space):
        return
    rule, scene = found
    pieces = pieces if pieces and pieces[0].can(Ability.PRODUCES) else pieces[:1]
    needed = (
        rule.hit_points(pieces[0].type, doubled=len(pieces) > 1)
        if pieces
        else installations(turn, space)[name].hit_points
    )
    damage = turn.notes(Damage)
    damage[target] += points
    if damage[target] < needed:
        scene.note(f"the {name} in {space} has taken {damage[target]} of the {needed} that would disable it")
        return
    scene.note(f"the {name} in {space} took {damage.pop(target)}, and is disabled")
    for piece in pieces:
        piece.damage = 1
    if not pieces:
        turn.marks.add(Mark(down(name), space=space))
    turn.renew_rules()


def broken_canal(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    canal = turn.board.canals.get(frozenset((here, there))) if unit.domain == "sea" else None
    for bank in canal.needs if canal else ():
        for name, each in installations(turn, bank).items():
            if canal and each.in_canals and turn.marks.find(down(name), space=bank):
                return f"The {canal.name} is disabled, and closed until the holder of {bank} repairs it."
    return None
