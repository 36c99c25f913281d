"""Changing for good what a territory is worth."""

from adjudicator.marks import VALUE, Mark
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places


class Revalue(Action, frozen=True, eq=False, kw_only=True):
    """Adds to the value of this territory, or those `of` a list, for good. With `once`, not where it has already."""

    does = "revalue"

    add: int
    of: Places = Places("here")
    once: bool = False

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        for space in self.of.listed(scene):
            if not (self.once and turn.marks.find(VALUE, space=space, text=scene.rule.id)):
                turn.marks.add(Mark(VALUE, space=space, text=scene.rule.id, number=self.add))
                scene.note(f"{space} is now worth {turn.value_of(space)}")
