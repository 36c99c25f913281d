"""What a unit can hit in this cycle, and among which units it picks its victims."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from adjudicator.battle.battle import Battle, Side
from adjudicator.battle.fire import Reach
from adjudicator.pieces import Piece
from adjudicator.rulebook.force import M, in_force
from adjudicator.rulebook.mechanisms.aim import Aim
from adjudicator.rulebook.mechanisms.immunity import Immunity
from adjudicator.rulebook.mechanisms.screen import Screen
from adjudicator.rulebook.scene import Scene, in_battle
from adjudicator.rulebook.selectors import Units
from adjudicator.units import Ability, UnitType


class Sights(NamedTuple):
    reach: Reach
    picks: Reach = frozenset()
    on: int = 0  # the highest die that is aimed
    screened: Reach = frozenset()

    def narrowed(self, to: Reach) -> "Sights":
        return Sights(self.reach & to, self.picks & to, self.on, self.screened & to)


def binding(battle: Battle, side: Side, piece: Piece, mechanism: type[M]) -> Iterator[tuple[M, Scene]]:
    """The effects of this kind that bind a piece in this battle."""
    return in_force(battle.turn, mechanism, piece.power, **in_battle(battle, side, piece))


def one_of_each(pieces: Iterable[Piece]) -> list[Piece]:
    return list({(piece.type, piece.power): piece for piece in pieces}.values())


def is_hunted(unit: UnitType, enemy: Iterable[Piece]) -> bool:
    """Whether a submarine has been found. One that hides from aircraft is found only by a ship."""
    hides = unit.can(Ability.HIDES_FROM_AIRCRAFT)
    finders = (piece for piece in enemy if not (hides and piece.flies))
    return unit.domain == "sea" and any(piece.can(Ability.HUNTS_SUBMARINES) for piece in finders)


def _among(units: Units | None, scene: Scene, unit: UnitType) -> bool:
    return units is None or units.includes(scene, unit)


class Field:
    """The enemy, as one side finds it when it comes to fire."""

    def __init__(self, battle: Battle, side: Side) -> None:
        self.battle, self.side, enemy = battle, side, battle.enemy_of(side)
        targets = one_of_each(enemy.pieces)
        self._targets = {piece.type for piece in targets}
        self._immune = [(piece.type, *each) for piece in targets for each in binding(battle, enemy, piece, Immunity)]
        self._screened = [
            (piece.type, screen, scene)
            for piece in targets
            for screen, scene in binding(battle, enemy, piece, Screen)
            if any(screen.by.includes(scene, unit) for unit in self._targets)
        ]

    def reach(self, unit: UnitType) -> Reach:
        out = {target for target, effect, scene in self._immune if _among(effect.against, scene, unit)}
        if unit.can(Ability.TORPEDOES):
            out |= {target for target in self._targets if target.domain == "air"}
        if unit.domain == "air":
            hiding = (target for target in self._targets if target.can(Ability.HIDES_FROM_AIRCRAFT))
            out |= {target for target in hiding if not is_hunted(target, self.side.pieces)}
        return frozenset(self._targets - out)

    def sights(self, piece: Piece) -> Sights:
        reach = self.reach(piece.type)
        aims = list(binding(self.battle, self.side, piece, Aim))
        picks = frozenset(unit for unit in reach for aim, scene in aims if _among(aim.targets, scene, unit))
        if not picks:
            return Sights(reach)
        screens = () if any(aim.past_screens for aim, _ in aims) else self._screened
        screened = reach & {unit for unit, screen, scene in screens if _among(screen.against, scene, piece.type)}
        return Sights(reach) if screened == reach else Sights(reach, picks, max(aim.on for aim, _ in aims), screened)


def can_hit(battle: Battle, side: Side) -> bool:
    field = Field(battle, side)
    return any(unit.value(side.role) and field.reach(unit) for unit in side.force)
