"""Noting a fact for other effects to test."""

from adjudicator.marks import Mark, Span
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places


class SetMark(Action, frozen=True, eq=False, kw_only=True):
    """Gives the holder a mark, or with `erase` takes it away. The condition `marked` tests for it."""

    does = "mark"

    name: str
    lasts: Span = "game"
    here: bool = False  # on this space, for the place `marked NAME`
    on: Places | None = None  # on each of these instead, in place of its earlier marks of this name
    erase: bool = False
    most: int | None = None  # that it erases, where marks are counted
    news: str = ""  # for the report, where {space} stands for this space
    tally: bool = False  # no unit's type depends on it, so the units need not be outfitted again

    def act(self, scene: Scene) -> None:
        marks, space = scene.turn.marks, scene.space if self.here else None
        before = marks.find(self.name, scene.holder)
        if self.on:
            marks.remove(before)
            for place in () if self.erase else self.on.listed(scene):
                marks.add(Mark(self.name, scene.holder, place, lasts=self.lasts))
        elif self.erase:
            marks.remove(marks.find(self.name, scene.holder, space)[: self.most])
        else:
            marks.add(Mark(self.name, scene.holder, space, lasts=self.lasts))
        if not self.tally and marks.find(self.name, scene.holder) != before:
            scene.turn.renew_rules()
        if self.news:
            scene.note(self.news.replace("{space}", scene.space or ""))
