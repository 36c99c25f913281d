"""Units that their host keeps out of the war."""

from collections.abc import Iterator, Sequence

from adjudicator.names import Space
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers


class Sorties(list[tuple[Space, Space, int]]):
    """The special orders of the combat move that strike from one space at another, each with its line."""


class Intern(Action, frozen=True, eq=False, kw_only=True):
    """Refuses the attacks just ordered from or through the places `within`, or only those `toward` these powers."""

    does = "intern"

    within: Places
    toward: Powers | None = None

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        for route, target, line in self._attacks(scene):
            victims = (turn.start.controller(target), *(each.power for each in turn.enemies(target)))
            if self.toward and not any(self.toward.includes(scene, victim) for victim in victims):
                continue
            if camp := next((space for space in route if space != target and self._holds(scene, space)), None):
                rule = f"units in {camp} are interned, and cannot make this attack"
                turn.fault(line, f'{scene.rule.name}: {rule}. They may leave under "noncombat".')

    def _holds(self, scene: Scene, space: Space) -> bool:
        """Not land that was taken on the way."""
        return space not in scene.turn.captured and self.within.includes(scene, space)

    def _attacks(self, scene: Scene) -> Iterator[tuple[Sequence[Space], Space, int | None]]:
        turn = scene.turn
        for pieces in list(turn.pieces.values()):
            for piece in (unit for each in pieces for unit in (each, *each.cargo)):
                if piece.power == turn.power and turn.just_moved(piece):
                    yield piece.route, piece.bound_for or piece.space, piece.line
        yield from (([origin], target, line) for origin, target, line in turn.notes(Sorties))
