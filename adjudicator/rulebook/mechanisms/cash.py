"""Money from the bank, or to it."""

from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.wording import counted


class Cash(Action, frozen=True, eq=False, kw_only=True):
    """The holder gains so many IPCs and the sum of so many dice, or with `pays` loses them, as far as it can."""

    does = "cash"

    ipcs: int = 0
    dice: int = 0
    sides: int = 6
    label: str = "cash"
    pays: bool = False

    def act(self, scene: Scene) -> None:
        ipcs, treasury = self.ipcs + sum(scene.roll(self.label, self.dice, self.sides)), scene.turn.treasury
        ipcs = min(ipcs, treasury[scene.holder]) if self.pays else ipcs
        treasury[scene.holder] += -ipcs if self.pays else ipcs
        if ipcs:
            scene.note(f"{scene.holder} {'paid' if self.pays else 'gained'} {counted(ipcs, 'IPC')}")
