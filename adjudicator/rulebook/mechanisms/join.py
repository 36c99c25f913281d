"""Taking a side."""

from adjudicator.marks import Mark
from adjudicator.rulebook.mechanism import OWN, Action
from adjudicator.rulebook.politics.neutrals import WON_FREELY, bring_in, neutral_at, patron_against
from adjudicator.rulebook.politics.stances import join
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers


class Join(Action, frozen=True, eq=False, kw_only=True):
    """The `neutrals` in these places, or else the holder, join the side of the `leader`, or go `against` it."""

    does = "join"
    disturbs_battles = True

    neutrals: Places | None = None
    leader: Powers = OWN
    against: bool = False
    freely: bool = False  # it counts as won by a free roll

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        for leader in list(filter(turn.rules.in_the_war, self.leader.listed(scene)))[:1]:
            if self.neutrals is None and not turn.rules.allied(scene.holder, leader):
                join(scene, scene.holder, leader)
            for space in self.neutrals.listed(scene) if self.neutrals else ():
                if (neutral := neutral_at(turn, space)) and self.against:
                    bring_in(scene, neutral, patron_against(turn, neutral, leader), leader)
                elif neutral:
                    bring_in(scene, neutral, leader)
                    if self.freely:
                        turn.marks.add(Mark(WON_FREELY, leader))
