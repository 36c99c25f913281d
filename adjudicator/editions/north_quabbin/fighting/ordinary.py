"""Telling an ordinary battle: both sides fire at once, at anything, with the same values, until one is gone.

Whatever is not known here to be harmless makes a battle special, so a new trait needs no entry to be safe.
"""

from collections.abc import Iterator

from adjudicator.battle.battle import Battle, Side
from adjudicator.battle.casualties import hits_left
from adjudicator.battle.odds.arena import Arena
from adjudicator.effects import Point
from adjudicator.orders.plans import Retreat
from adjudicator.pieces import Piece
from adjudicator.rulebook.force import book_of, holders, shortlist
from adjudicator.rulebook.foresight import prospects
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.mechanisms.aim import Aim
from adjudicator.rulebook.mechanisms.arm import Arm
from adjudicator.rulebook.mechanisms.immunity import Immunity
from adjudicator.rulebook.mechanisms.liquidate import Liquidate
from adjudicator.rulebook.mechanisms.modifier import Modifier
from adjudicator.rulebook.mechanisms.quarry import Quarry
from adjudicator.rulebook.mechanisms.react import React
from adjudicator.rulebook.mechanisms.support import Support
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.outfit import bearing
from adjudicator.rulebook.scene import in_battle
from adjudicator.rulebook.selectors import Units
from adjudicator.traits import Figure, Trait
from adjudicator.units import Ability

MOST_UNARMED = 5  # in hits

_HARMLESS = {
    *(Ability.BLITZES, Ability.BLOCKS, Ability.BOMBARDS, Ability.CAPTURES, Ability.ESCORTS, Ability.HUNTS_SUBMARINES),
    *(Ability.LANDS_ON_CARRIERS, Ability.LOST_FIRST, Ability.NEVER_ATTACKS, Ability.RAIDS, Ability.SLIPS_PAST),
    *(Ability.SPLITS_CARGO, Ability.SUPPORTED, Ability.SUPPORTS, Ability.WARSHIP),
    *(Trait.ACE, Trait.DRIVES_THROUGH, Trait.HEALS, Trait.IMMOBILE, Trait.JUMPS, Trait.KAYAKS, Trait.LANDS_ON_WATER),
    *(Trait.LANDS_TWICE, Trait.LOCKED, Trait.NEVER_ASHORE, Trait.PRIZE, Trait.RALLIES, Trait.RIDES_NOTHING),
    *(Trait.ROAMS, Trait.SABOTAGES, Trait.SABOTAGES_FROM_AFAR, Trait.SABOTAGES_SHIPS, Trait.SONAR),
    *(Figure.EXTRA_DICE, Figure.GUARD_DICE, Figure.GUARD_VALUE, Figure.LIMPET_VALUE, Figure.SABOTAGE_DICE),
    *(Figure.SEATS, Figure.TOP_SPEED),
}
# Actions that leave the survivors as they are, when a battle ends.
_AFTERMATH = {"award", "cash", "mark", "move-again", "muster", "remedy", "resistance", "reverse-engineer", "wreck"}


def is_ordinary(arena: Arena, battle: Battle) -> bool:
    """For a battle that has had its opening."""
    plans = arena.engagement.plan, arena.engagement.their_plan
    return (
        bool(arena.rules.value(Point.CASUALTIES_FIRE_BACK))
        and all(plan.retreat in (None, Retreat(())) and not plan.reactions for plan in plans)
        and not _may_stall(battle)
        and not _may_be_shelled(arena)
        and not _may_drop_under_fire(battle)
        and all(side.pieces and _is_ordinary_side(battle, side) for side in battle.sides)
    )


def _may_stall(battle: Battle) -> bool:
    """With only unarmed units left, or with more of them than a lone die would destroy before the cycles run out."""
    unarmed = [sum(hits_left(it) for it in side.pieces if not it.type.value(side.role)) for side in battle.sides]
    return all(unarmed) or max(unarmed) > MOST_UNARMED


def _may_be_shelled(arena: Arena) -> bool:
    """An arena is not told which big guns were laid on it."""
    position, space = arena.engagement.position, arena.engagement.space
    near = {*arena.board[space].neighbours, *(it for pair in arena.board.straits if space in pair for it in pair)}
    stacks = (each for it in near for stack in position.units.get(it, ()) for each in (stack, *stack.cargo))
    return any(stack.power in arena.allies and arena.edition.units[stack.unit].has(Trait.SHELLS) for stack in stacks)


def _may_drop_under_fire(battle: Battle) -> bool:
    """Nor is it told who would fall with an aircraft."""
    return bool(battle.guns) and any(piece.flies and piece.type.hold for piece in battle.attacker.pieces)


def _is_ordinary_side(battle: Battle, side: Side) -> bool:
    pieces = [*side.pieces, *(battle.bombarding if side is battle.attacker else ())]
    unlike = {(piece.type, piece.power, piece.seaborne, bool(piece.cargo)): piece for piece in pieces}
    return all(_is_ordinary_piece(battle, side, piece) for piece in unlike.values()) and not any(_actions(battle, side))


def _is_ordinary_piece(battle: Battle, side: Side, piece: Piece) -> bool:
    turn, unit = battle.turn, piece.type
    if unit.flak or not {*unit.abilities, *unit.traits, *unit.figures} <= _HARMLESS:
        return False
    plain = bearing(turn.rules.unit(piece.power, unit.name), piece.tokens, book_of(turn).secret_tokens)
    return all(
        _is_harmless(effect, is_sure=is_sure) or _is_idle(effect, battle, side)
        for kinds, row in (((Modifier,), plain), ((Support, Aim, Immunity, Quarry), unit))
        for effect, is_sure in prospects(
            turn,
            shortlist(turn, kinds, piece.power, row),
            piece.power,
            **in_battle(battle, side, piece, row),
        )
    )


def _is_harmless(effect: Mechanism, *, is_sure: bool) -> bool:
    if isinstance(effect, Modifier):
        gives_more = effect.abilities or effect.traits or effect.figures or effect.loses
        return is_sure or (effect.columns <= {"move"} and not gives_more)
    return is_sure and isinstance(effect, Support) and not effect.enemy


def _actions(battle: Battle, side: Side) -> Iterator[Mechanism]:
    """Those that may yet happen, and change how it ends."""
    turn, power = battle.turn, side.leader
    for moment in (Moment.SHOT_DOWN, Moment.CYCLE_START, Moment.BATTLE_END):
        # An action at a shot belongs to the gun's owner, who need not lead.
        for subject in {gun.power for gun in battle.guns} if moment is Moment.SHOT_DOWN else {power}:
            held = (
                (entry, holder)
                for entry in book_of(turn).entries.get(moment, ())
                if moment is not Moment.BATTLE_END or entry.effect.does not in _AFTERMATH
                for holder in ((subject,) if entry.token else holders(turn, entry.rule, subject))
            )
            found = prospects(turn, held, subject, **in_battle(battle, side))
            yield from (effect for effect, _ in found if not _is_idle(effect, battle, side))


def _is_idle(effect: Mechanism, battle: Battle, side: Side) -> bool:
    """Whether the battle lacks the units that it needs. None can join, or change, in an ordinary one."""
    match effect:
        case Liquidate(victims=wanted):
            pieces = battle.turn.pieces[battle.space]
        case Immunity(against=Units() as wanted):
            pieces = battle.enemy_of(side).pieces
        case React(among=Units() as wanted):
            pieces = side.pieces
        case Arm(off=True):
            return not any(effect.token in piece.tokens for piece in side.pieces)
        case _:
            return False
    return not any(wanted.covers(piece.type) for piece in pieces)
