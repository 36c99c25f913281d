"""The work of research tokens."""

from adjudicator.rulebook.economy.output import PROJECT
from adjudicator.rulebook.force import book_of
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.research import is_known, try_for
from adjudicator.rulebook.mechanisms.research_token import HALTED
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Figure


class RollResearchTokens(Action, frozen=True, eq=False, kw_only=True):
    """Each of the holder's research tokens rolls a die. One is lost with its territory, or when its work is done."""

    does = "roll-research-tokens"

    def act(self, scene: Scene) -> None:
        turn, power = scene.turn, scene.holder
        for token in turn.marks.find(PROJECT, power):
            rule, space = book_of(turn).technologies.get(token.text), token.space
            if token not in turn.marks:
                continue
            if not (rule and space) or turn.control[space] != power or is_known(turn, power, token.text):
                turn.marks.remove([token])
            elif not turn.marks.find(HALTED, space=space, text=token.text):
                dice = 1 + sum(piece.type.figures.get(Figure.RESEARCH_DICE, 0) for piece in turn.mine(space))
                if try_for(scene, rule, dice):
                    turn.marks.remove(turn.marks.find(PROJECT, power, text=token.text))
