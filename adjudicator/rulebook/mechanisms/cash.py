"""Money from the bank, or to it."""

from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene


class Cash(Action, frozen=True, eq=False, kw_only=True):
    """The holder gains so many IPCs and the sum of so many dice, or with `pays` loses them, as far as it can."""

    does = "cash"

    ipcs: int = 0
    dice: int = 0
    sides: int = 6
    label: str = "cash"
    pays: bool = False

    def act(self, scene: Scene) -> None:
        turn, ipcs = scene.turn, self.ipcs + sum(scene.roll(self.label, self.dice, self.sides))
        if self.pays and min(ipcs, turn.treasury[scene.holder]) > 0:
            turn.pay(scene.holder, ipcs, scene.rule.id)
        elif not self.pays and ipcs > 0:
            turn.receive(scene.holder, ipcs, scene.rule.id)
