"""Taking up another power's advantage."""

from adjudicator.errors import Refusal
from adjudicator.rulebook.force import book_of, holds, is_spent, spend
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.breakthrough import BREAKTHROUGH
from adjudicator.rulebook.mechanisms.grant import gain
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers
from adjudicator.wording import series


class Emulate(Action, frozen=True, eq=False, kw_only=True):
    """Once in a game, the holder gains an advantage `of` another power: the one that its order names, or the first."""

    does = "emulate"

    of: Powers

    def could_act(self, scene: Scene) -> bool:
        return not is_spent(scene, self.does, 1)

    def act(self, scene: Scene) -> None:
        turn, power, book, name = scene.turn, scene.holder, book_of(scene.turn), scene.terms.rule
        held = ((model, book.rules[each]) for model in self.of.listed(scene) for each in turn.advantages.get(model, ()))
        free = [(model, rule) for model, rule in held if rule.roll and not holds(turn, power, rule.id)]
        if is_spent(scene, self.does, 1):
            free = []
        meant = [(model, rule) for model, rule in free if name in (None, rule.name)]
        if name and not meant:
            others = series((rule.name for _, rule in free), "or") or "nothing more"
            raise Refusal(f"{power} cannot copy {name}. It may copy {others}.")
        for model, rule in meant[:1]:
            spend(scene, self.does, 1, "game")
            # Where the advantage was a roll for a technology, what came of it is copied.
            won = turn.marks.find(f"{BREAKTHROUGH} {rule.id}", model)
            copied = book.technologies.get(won[0].text, rule) if won else rule
            scene.note(f"{power} has {copied.name}, as {model} does")
            gain(turn, power, copied)
