"""Money from the bank, or to it."""

from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers


class Cash(Action, frozen=True, eq=False, kw_only=True):
    """The holder gains so many IPCs and the sum of so many dice, or with `pays` loses them, as far as it can."""

    does = "cash"

    ipcs: int = 0
    dice: int = 0
    sides: int = 6
    label: str = "cash"
    pays: bool = False
    backers: Powers | None = None  # who pay what it cannot, the richest first

    def act(self, scene: Scene) -> None:
        turn, ipcs = scene.turn, self.ipcs + sum(scene.roll(self.label, self.dice, self.sides))
        if not self.pays:
            if ipcs > 0:
                turn.receive(scene.holder, ipcs, scene.rule.id)
            return
        backers = sorted(self.backers.listed(scene) if self.backers else (), key=lambda power: -turn.treasury[power])
        for payer in (scene.holder, *backers):
            if (share := min(ipcs, turn.treasury[payer])) > 0:
                turn.pay(payer, share, scene.rule.id)
                ipcs -= share
