"""Noting a fact for other effects to test."""

from adjudicator.marks import Mark, Span
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene


class SetMark(Action, frozen=True, eq=False, kw_only=True):
    """Gives the holder a mark, or with `erase` takes it away. The condition `marked` tests for it."""

    does = "mark"

    name: str
    lasts: Span = "game"
    here: bool = False  # on this space, for the place `marked NAME`
    erase: bool = False
    news: str = ""

    def act(self, scene: Scene) -> None:
        marks, space = scene.turn.marks, scene.space if self.here else None
        if self.erase:
            marks.remove(marks.find(self.name, scene.holder, space))
        else:
            marks.add(Mark(self.name, scene.holder, space, lasts=self.lasts))
        scene.turn.renew_rules()
        if self.news:
            scene.note(self.news)
