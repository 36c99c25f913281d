"""A choice on another power's turn, or in a battle."""

import dataclasses

from adjudicator.rulebook import reacting
from adjudicator.rulebook.mechanism import OWN, Action, Effects
from adjudicator.rulebook.names import ClauseName
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers, Units


class React(Action, frozen=True, eq=False, kw_only=True):
    """The `effects` happen if the holder's plans have this `clause`, to the units of `among` that the clause names.

    A `{number}` in the clause is the cycle after which it counts. `uses` and `quota` are for each `per`.
    """

    does = "react"

    clause: ClauseName
    effects: Effects
    places: Places | None = None  # it is asked in each of these, instead of where the moment is
    among: Units | None = None
    owners: Powers = OWN  # of those units
    most: int | None = None  # units at a time
    quota: int | None = None  # units in all
    uses: int | None = None

    def act(self, scene: Scene) -> None:
        for space in self.places.listed(scene) if self.places else filter(None, [scene.space]):
            if self.uses is None or reacting.left(scene, self.clause, self.uses) > 0:
                self._offer(dataclasses.replace(scene, space=space))

    def _offer(self, scene: Scene) -> None:
        assert scene.space
        present = scene.side.standing if scene.side else scene.turn.pieces.get(scene.space, [])
        pieces = [
            piece
            for piece in present
            if self.among and self.among.covers(piece.type) and self.owners.includes(scene, piece.power)
        ]
        spare = None if self.quota is None else reacting.left(scene, f"{self.clause} units", self.quota)
        most = min(limit for limit in (len(pieces), self.most, spare) if limit is not None)
        if (self.among and most < 1) or (chosen := reacting.choose(scene, self.clause, pieces, most)) is None:
            return
        if self.uses is not None:
            reacting.use_up(scene, self.clause, self.per)
        if self.quota is not None:
            reacting.use_up(scene, f"{self.clause} units", self.per, len(chosen))
        self.effects.act(dataclasses.replace(scene, power=scene.holder, pieces=chosen))
