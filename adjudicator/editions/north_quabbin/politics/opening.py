"""How the powers stand when the game begins, or goes on from a position."""

from adjudicator.errors import Unusable
from adjudicator.limits import MAX_COUNT
from adjudicator.marks import Marks
from adjudicator.names import NEUTRAL
from adjudicator.position import Position
from adjudicator.rulebook.force import happen
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.politics.neutrals import RESERVES
from adjudicator.turn import Turn


def set_the_stage(start: Position) -> Position:
    turn = Turn.at(start)
    for power in turn.edition.powers:
        happen(turn, Moment.OPENING, power)
    return turn.position()


def check_politics(position: Position) -> None:
    """For a position that was edited by hand."""
    if position.side(position.power) == NEUTRAL and not position.is_bid:
        raise Unusable(f'{position.power} is to play, but is neutral. Give it one of the "sides".')
    for mark in Marks(position.marks).find(RESERVES):
        if mark.text not in position.edition.units or not 0 <= mark.number <= MAX_COUNT:
            raise Unusable(f'A mark "{RESERVES}" has a unit as its text, and a number up to {MAX_COUNT}.')
