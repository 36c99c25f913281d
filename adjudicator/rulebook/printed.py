"""What a printed edition's procedure lacks for some house rules. An edition whose rules are data has its own."""

import dataclasses
from collections import Counter
from collections.abc import Sequence

from adjudicator.battle.battle import Battle, Side
from adjudicator.battle.fire import Battery, batteries, in_rolling_order
from adjudicator.capture import plunder
from adjudicator.edition import Procedure
from adjudicator.names import Power, Space
from adjudicator.phases.phase import Phase
from adjudicator.pieces import Piece, tally
from adjudicator.rulebook.book import Rulebook
from adjudicator.rulebook.force import applying, book_of, in_force
from adjudicator.rulebook.mechanisms.plunder import Plunder
from adjudicator.rulebook.mechanisms.raid_damage import RaidDamage
from adjudicator.rulebook.mechanisms.support import Support
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.pairing import needs
from adjudicator.rulebook.victory import VICTORY, close_round
from adjudicator.turn import Turn

RESEARCH = Phase("research", lambda turn, orders: None, rolls_first=True)  # all its orders are special ones


def widened(procedure: Procedure, book: Rulebook) -> Procedure:
    is_asked_for = any(RESEARCH.name in offer.phases for rule in book.rules.values() for offer in rule.orders)
    research = [RESEARCH] if is_asked_for and RESEARCH.name not in procedure.phase_names else []
    return dataclasses.replace(
        procedure,
        phases=(*research, *map(_closing_the_round, procedure.phases)),
        batteries=_supported if Support in book.entries else None,
        bomb_damage=_bomb_damage if RaidDamage in book.entries else None,
        plunder=_plunder,
    )


def _closing_the_round(phase: Phase) -> Phase:
    def play(turn: Turn, orders: Sequence[None]) -> None:
        close_round(turn)
        phase.play(turn, orders)

    return dataclasses.replace(phase, play=play) if phase.name == VICTORY.name else phase


def _supported(battle: Battle, side: Side, firing: Sequence[Piece]) -> list[Battery]:
    """A unit takes one support, and the printed one of artillery comes first."""
    dice = Counter({(each.need, each.unit): each.dice for each in batteries(tally(firing), side.role)})
    raised = needs(battle, side)
    for piece in sorted(firing, key=lambda piece: -raised[piece]):
        unit = piece.type
        moved = min(unit.dice_as(side.role), dice[unit.value(side.role), unit])
        dice[unit.value(side.role), unit] -= moved
        dice[raised[piece], unit] += moved
    return in_rolling_order(Battery(need, unit, number) for (need, unit), number in dice.items())


def _bomb_damage(turn: Turn, bomber: Piece, faces: Sequence[int]) -> int:
    space = bomber.space
    found = in_force(turn, RaidDamage, space=space, other=turn.control[space], unit=bomber.type, piece=bomber)
    for change, scene in found:
        before = sum(faces)
        faces = [max(change.adjust(points), 0) for points in ([before] if change.after_cap else faces)]
        if sum(faces) != before:
            scene.note(f"the {bomber.type.name} does {sum(faces)} damage, not {before}")
    return sum(faces)


def _plunder(turn: Turn, capital: Space, captor: Power, victim: Power) -> None:
    """As printed, unless a rule will see to it once the capital is taken."""
    rules = applying(turn, book_of(turn).entries.get(Moment.CAPTURE, ()), captor, space=capital, other=victim)
    if not any(isinstance(effect, Plunder) for effect, _ in rules):
        plunder(turn, capital, captor, victim)
