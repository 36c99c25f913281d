"""How the powers stand when the game begins."""

from adjudicator.dice import ScriptedDice
from adjudicator.position import Position
from adjudicator.questions import always_ask
from adjudicator.rulebook.force import happen
from adjudicator.rulebook.moments import Moment
from adjudicator.turn import Turn


def set_the_stage(start: Position) -> Position:
    turn = Turn(start, ScriptedDice({}), always_ask)
    for power in turn.edition.powers:
        happen(turn, Moment.OPENING, power)
    return turn.position()
