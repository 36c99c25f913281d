"""Money for wrecks."""

from msgspec import Struct

from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.cash import Cash
from adjudicator.rulebook.mechanisms.earmark import set_aside
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units


class Rate(Struct, frozen=True, forbid_unknown_fields=True):
    units: Units
    ipcs: int


class Salvage(Action, frozen=True, eq=False, kw_only=True):
    """Each unit that the enemy lost in the battle, or that is scuttled, pays the first of the `rates` that fits it."""

    does = "salvage"

    rates: tuple[Rate, ...]
    earmarked: bool = False  # for the same rule's `earmark`

    def act(self, scene: Scene) -> None:
        wrecks = scene.battle.enemy_of(scene.side).fallen if scene.battle and scene.side else scene.pieces
        ipcs = sum(next((rate.ipcs for rate in self.rates if rate.units.covers(wreck.type)), 0) for wreck in wrecks)
        if self.earmarked:
            set_aside(scene, ipcs)
        else:
            Cash(ipcs=ipcs).act(scene)
