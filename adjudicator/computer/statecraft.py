"""What the computer does under a rulebook alone: it spends a starting bonus, and declares war."""

from collections.abc import Callable

from adjudicator.computer.attacks import GOOD_ODDS
from adjudicator.computer.front import Front
from adjudicator.computer.sheet import Sheet
from adjudicator.computer.strength import chance_of_winning
from adjudicator.names import Power, Space
from adjudicator.orders.terms import Terms
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.declare_war import DeclareWar
from adjudicator.rulebook.mechanisms.starting_bonus import StartingBonus
from adjudicator.rulebook.offers import open_offers
from adjudicator.turn import Turn
from adjudicator.units import UnitType

_PATIENCE = 3  # the round from which it goes to war, ready or not


def spend_bonus(sheet: Sheet, unit: UnitType, liking: Callable[[Space], int]) -> None:
    """All of each theatre's goes on one kind of unit, in the best liked territory of its side."""
    turn = sheet.turn
    for bonus, scene in in_force(turn, StartingBonus):
        ours = [space for space in bonus.theatre.listed(scene) if turn.control[space] in turn.allies]
        if ours and (count := bonus.ipcs // unit.cost):
            sheet.write(f"place {unit.counted(count)} in {min(ours, key=liking)}")


def declare_wars(sheet: Sheet) -> None:
    turn = sheet.turn
    offers = (
        offer
        for _, offer in open_offers(turn)
        if any(isinstance(each, DeclareWar) and not each.here for each in offer.effects)
    )
    if not (offer := next(offers, None)):
        return
    for other in filter(turn.rules.in_the_war, turn.edition.powers):
        if other not in turn.allies | turn.foes and (turn.start.round >= _PATIENCE or _is_ready(Front(sheet), other)):
            sheet.special(offer.shape.write(Terms(power=other), turn.edition.vocabulary))


def _is_ready(front: Front, other: Power) -> bool:
    """Whether its armies on their common border would beat the other's."""
    turn = front.turn
    border = _border(turn, turn.power, other)
    ours = [piece for space in border for piece in front.spare(space)]
    theirs = [piece for space in _border(turn, other, turn.power) for piece in turn.pieces[space]]
    return chance_of_winning(ours, [piece for piece in theirs if not piece.is_spoils]) >= GOOD_ODDS


def _border(turn: Turn, power: Power, other: Power) -> list[Space]:
    held = (space for space, holder in turn.control.items() if holder == power)
    return [space for space in held if any(turn.control[there] == other for there in turn.board[space].neighbours)]
