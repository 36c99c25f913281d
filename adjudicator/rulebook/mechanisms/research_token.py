"""Research that goes on from turn to turn, in one territory."""

from adjudicator.errors import Refusal
from adjudicator.factories import held_all_turn
from adjudicator.marks import Mark
from adjudicator.names import Space
from adjudicator.phases.purchase import funds
from adjudicator.rulebook.economy.output import PROJECT, factories_in
from adjudicator.rulebook.force import book_of, is_spent, spend
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.research import may_research, pay_for, terms_for
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places
from adjudicator.wording import counted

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
        start_project(scene, space, rule.technology or "", factories=0 if hosted else 1)


def start_project(scene: Scene, space: Space, technology: str, *, factories: int = 0) -> None:
    scene.turn.marks.add(Mark(PROJECT, scene.holder, space, technology, factories))
    scene.note(f"{scene.holder} has a token for {book_of(scene.turn).technologies[technology].name} in {space}")
