"""Raids that no unit makes."""

from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Units
from adjudicator.wording import counted


class Resistance(Action, frozen=True, eq=False, kw_only=True):
    """Each working structure of `strikes` in `places` costs its holder cash: `ipcs`, or else a die up to its value."""

    does = "resistance"

    places: Places
    strikes: Units = Units("produces")
    most: int | None = None  # structures, those in the richest territories first
    nearest: bool = False  # or those nearest to where this happens
    ipcs: int = 0

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        spaces = sorted(self.places.listed(scene), key=lambda space: -turn.value_of(space))
        if self.nearest and (here := scene.space):
            spaces.sort(key=lambda space: turn.board.distance(here, space, "air"))
        # An upgraded factory is one target.
        targets = dict.fromkeys(
            (space, piece.type.name, piece.power)
            for space in spaces
            for piece in turn.pieces.get(space, ())
            if self.strikes.includes(scene, piece.type) and not piece.is_disabled
        )
        for space, structure, victim in list(targets)[: self.most]:
            damage = self.ipcs or min(sum(scene.roll(f"{space}/resistance")), turn.value_of(space))
            if ipcs := min(damage, turn.treasury[victim]):
                scene.charge(victim, ipcs, f"the {structure} in {space} cost {victim} {counted(ipcs, 'IPC')}")
