"""Units lost to nature."""

from adjudicator.battle.casualties import hits_left
from adjudicator.events import Disbanded
from adjudicator.names import Space
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.reacting import miss_battle
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers, Units
from adjudicator.turn import Turn


class Hazard(Action, frozen=True, eq=False, kw_only=True):
    """Each unit of `strikes` that the `victims` have in `places` rolls a die, and takes a hit `on` these faces."""

    does = "hazard"
    disturbs_battles = True

    label: str
    places: Places
    strikes: Units
    on: tuple[int, ...]
    victims: Powers = Powers("enemies")
    sturdy: Units | None = None  # these are spared by the first of those faces
    twice: Units | None = None  # these roll two dice

    def act(self, scene: Scene) -> None:
        for space in self.places.listed(scene):
            self._strike(scene, space)

    def _strike(self, scene: Scene, space: Space) -> None:
        turn = scene.turn
        trials = [
            piece
            for piece in sorted(turn.pieces.get(space, ()), key=lambda piece: piece.type.name)
            if self.victims.includes(scene, piece.power) and self.strikes.includes(scene, piece.type)
            for _ in range(1 + _is_among(self.twice, piece))
        ]
        rolled = zip(trials, scene.roll(f"{space}/{self.label}", len(trials)), strict=False)
        hit = [piece for piece, face in rolled if face in self.on[_is_among(self.sturdy, piece) :]]
        for piece in hit:
            piece.damage += 1
        if damaged := [piece for piece in dict.fromkeys(hit) if hits_left(piece) > 0]:
            scene.note(f"{listing(damaged)} in {space} took damage")
            turn.outfit(damaged)
        if lost := [piece for piece in dict.fromkeys(hit) if hits_left(piece) <= 0]:
            turn.emit(Disbanded(space, stacks(lost, with_damage=False), rule=scene.rule.name))
            for piece in lost:
                _lose(turn, piece)


def _is_among(units: Units | None, piece: Piece) -> bool:
    return bool(units and units.covers(piece.type))


def _lose(turn: Turn, piece: Piece) -> None:
    turn.remove(piece)
    if turn.commands(piece):
        miss_battle(turn, piece)
    elif piece.power in turn.foes and piece.type.decks:
        turn.leaders.setdefault(piece.space, piece.power)  # for aircraft that must find another deck
