"""Changing what a power collects."""

from adjudicator.rulebook.mechanism import Adjustment
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places


class Income(Adjustment, frozen=True, eq=False, kw_only=True):
    """Changes income: first all that is `set`, then sums and `dice` that are added, then shares, and last `at-most`."""

    does = "income"

    each: Places | None = None  # `add` counts once for each such space
    halves: Places | None = None  # half of what these yield is withheld
    dice: int = 0
    dice_for: str | None = None  # one more die for each of the holder's marks of this name
    sides: int = 6
    label: str = "income"

    @property
    def stage(self) -> int:
        if self.at_most is not None:
            return 3
        return 0 if self.set is not None else 1 if self.times == self.divide else 2

    def applied(self, scene: Scene, ipcs: int) -> int:
        dice = self.dice + (scene.turn.marks.total(self.dice_for, scene.holder) if self.dice_for else 0)
        further = self.add * (len(self.each.listed(scene)) - 1) if self.each else 0
        further -= sum(map(scene.turn.value_of, self.halves.listed(scene))) // 2 if self.halves else 0
        return max(self.adjust(ipcs + further + sum(scene.roll(self.label, dice, self.sides))), 0)
