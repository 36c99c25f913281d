"""Ending a schedule early."""

from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.schedule import conclude
from adjudicator.rulebook.scene import Scene


class Conclude(Action, frozen=True, eq=False, kw_only=True):
    """Ends the schedule of this name for everyone, if it is under way."""

    does = "conclude"

    name: str
    news: str = "it is over"

    def act(self, scene: Scene) -> None:
        if scene.turn.marks.find(self.name):
            conclude(scene, self.name)
            scene.note(self.news)
