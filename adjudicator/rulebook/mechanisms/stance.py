"""War or peace that a rule brings about."""

from typing import Literal

from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.politics.handover import expel
from adjudicator.rulebook.politics.stances import set_stance
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers


class SetStance(Action, frozen=True, eq=False, kw_only=True):
    """The holder `makes` war or peace `toward` these powers of the other side. At peace, they leave its land."""

    does = "stance"
    disturbs_battles = True

    makes: Literal["war", "peace"]
    toward: Powers

    def act(self, scene: Scene) -> None:
        others = self.toward.listed(scene)
        set_stance(scene, scene.holder, others, self.makes)
        if self.makes == "peace":
            expel(scene, [space for space, power in scene.turn.control.items() if power in (scene.holder, *others)])
