"""A research token that is given."""

from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.research import is_known
from adjudicator.rulebook.mechanisms.research_token import start_project
from adjudicator.rulebook.names import Technology
from adjudicator.rulebook.scene import Scene


class FreeResearchToken(Action, frozen=True, eq=False, kw_only=True):
    """Puts here, for nothing, a token for this `technology` that takes up no factory."""

    does = "free-research-token"

    technology: Technology

    def act(self, scene: Scene) -> None:
        if scene.space and not is_known(scene.turn, scene.holder, self.technology):
            start_project(scene, scene.space, self.technology)
