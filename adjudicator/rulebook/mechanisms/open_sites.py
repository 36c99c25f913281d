"""Works that are on the board from the start of an operation."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.marks import Mark
from adjudicator.names import Kind
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.muster import muster
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places
from adjudicator.wording import quoted

OPENED = "opened"  # a mark on a site, whose text is what it was given


class OpenSites(Action, frozen=True, eq=False, kw_only=True):
    """Each of these `sites` `gives` one unit to whoever holds it: once, as soon as somebody does."""

    does = "open-sites"

    sites: Places
    gives: Kind

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.gives not in edition.units:
            yield f"there is no unit called {quoted(self.gives)}"

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        opened = {mark.space for mark in turn.marks.find(OPENED, text=self.gives)}
        for space in self.sites.listed(scene):
            if space not in opened and (holder := turn.control[space]):
                turn.marks.add(Mark(OPENED, space=space, text=self.gives))
                muster(turn, holder, space, {self.gives: 1}, rule=scene.rule.id)
