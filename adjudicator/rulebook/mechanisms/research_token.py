"""Research that goes on from turn to turn, in one territory."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.factories import held_all_turn
from adjudicator.marks import Mark
from adjudicator.names import Space
from adjudicator.phases.purchase import funds
from adjudicator.rulebook.economy.output import PROJECT, factories_in
from adjudicator.rulebook.force import book_of, is_spent, spend
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.research import is_known, may_research, pay_for, terms_for, try_for
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places
from adjudicator.traits import Figure
from adjudicator.wording import counted, quoted

HALTED = "research halted"  # a mark on a space, whose token for the technology in its text does not roll


class ResearchToken(Action, frozen=True, eq=False, kw_only=True):
    """Buys a token for the order's technology, at the price of a die. It takes up a factory, or else one of `hosts`."""

    does = "research-token"
    blanks = ("space",)

    hosts: Places | None = None  # each holds one, and its first is free

    def could_act(self, scene: Scene) -> bool:
        return may_research(scene.turn, free=bool(self.hosts and scene.space and not is_spent(scene, scene.space, 1)))

    def act(self, scene: Scene) -> None:
        turn, space = scene.turn, scene.space
        rule, price, by = terms_for(scene)
        if not (space and held_all_turn(turn, space)):
            raise Refusal(f"A research token needs a territory that {turn.power} controls.")
        tokens = turn.marks.find(PROJECT, turn.power, space)
        hosted = bool(self.hosts and self.hosts.includes(scene, space) and all(token.number for token in tokens))
        if not hosted and self.hosts:
            raise Refusal(f"{scene.rule.name}: there is none free in {space}.")
        if not hosted and sum(token.number for token in tokens) >= factories_in(turn, space):
            raise Refusal(f"A research token takes up a factory, and {space} has none free.")
        if hosted and not is_spent(scene, space, 1):
            spend(scene, space, 1, "game")
            price = 0
        if price > turn.treasury[turn.power]:
            turn.object(Refusal(f"That costs {counted(price, 'IPC')} and {funds(turn)}."))
        pay_for(scene, rule, price, by)
        _start_project(scene, space, rule.technology or "", factories=0 if hosted else 1)


class FreeResearchToken(Action, frozen=True, eq=False, kw_only=True):
    """Puts here, for nothing, a token for this `technology` that takes up no factory."""

    does = "free-research-token"

    technology: str

    def faults(self, edition: Edition) -> Iterator[str]:
        if not (edition.rulebook and self.technology in edition.rulebook.technologies):
            yield f"there is no technology called {quoted(self.technology)}"

    def act(self, scene: Scene) -> None:
        if scene.space and not is_known(scene.turn, scene.holder, self.technology):
            _start_project(scene, scene.space, self.technology)


def _start_project(scene: Scene, space: Space, technology: str, *, factories: int = 0) -> None:
    scene.turn.marks.add(Mark(PROJECT, scene.holder, space, technology, factories))
    scene.note(f"{scene.holder} has a token for {book_of(scene.turn).technologies[technology].name} in {space}")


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
