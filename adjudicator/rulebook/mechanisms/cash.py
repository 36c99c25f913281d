"""Money from the bank, or to it."""

from msgspec import Struct

from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.earmark import set_aside
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers, Units


class Rate(Struct, frozen=True, forbid_unknown_fields=True):
    units: Units
    ipcs: int


class Cash(Action, frozen=True, eq=False, kw_only=True):
    """The holder gains so many IPCs and the sum of so many dice, or with `pays` loses them, as far as it can.

    With `wrecks`, each unit that the enemy lost in the battle, or that is scuttled, adds the first rate that fits it.
    """

    does = "cash"

    ipcs: int = 0
    dice: int = 0
    sides: int = 6
    label: str = "cash"
    wrecks: tuple[Rate, ...] = ()
    earmarked: bool = False  # outside the treasury, for what the same rule's `earmark` allows
    pays: bool = False
    backers: Powers | None = None  # who pay what it cannot, the richest first

    def act(self, scene: Scene) -> None:
        ipcs = self.ipcs + sum(scene.roll(self.label, self.dice, self.sides)) + self._salvage(scene)
        if self.pays:
            self._pay(scene, ipcs)
        elif self.earmarked:
            set_aside(scene, ipcs)
        elif ipcs > 0:
            scene.turn.receive(scene.holder, ipcs, scene.rule.id)

    def _salvage(self, scene: Scene) -> int:
        lost = scene.battle.enemy_of(scene.side).fallen if scene.battle and scene.side else scene.pieces
        return sum(next((rate.ipcs for rate in self.wrecks if rate.units.covers(each.type)), 0) for each in lost)

    def _pay(self, scene: Scene, ipcs: int) -> None:
        turn = scene.turn
        backers = sorted(self.backers.listed(scene) if self.backers else (), key=lambda power: -turn.treasury[power])
        for payer in (scene.holder, *backers):
            if (share := min(ipcs, turn.treasury[payer])) > 0:
                turn.pay(payer, share, scene.rule.id)
                ipcs -= share
