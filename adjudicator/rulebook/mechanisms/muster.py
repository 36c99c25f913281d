"""Units that appear without being bought."""

from collections.abc import Iterator, Mapping

from adjudicator.edition import Edition
from adjudicator.names import Kind, Power, Space
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places
from adjudicator.turn import Turn
from adjudicator.units import Stack
from adjudicator.wording import quoted


class Muster(Action, frozen=True, eq=False, kw_only=True):
    """The holder gets free units, in the first space of `into` that there is."""

    does = "muster"

    gives: dict[Kind, int]
    tokens: tuple[str, ...] = ()
    into: Places = Places("here")
    near: Places | None = None  # the nearest to these comes first

    def faults(self, edition: Edition) -> Iterator[str]:
        yield from (f"there is no unit called {quoted(kind)}" for kind in self.gives if kind not in edition.units)
        yield from (f"there is no token called {quoted(name)}" for name in self.tokens if name not in edition.tokens)

    def act(self, scene: Scene) -> None:
        spaces = self.into.listed(scene)
        if goals := self.near and self.near.listed(scene):
            spaces.sort(key=lambda space: min(scene.turn.board.distance(goal, space, "air") for goal in goals))
        for space in spaces[:1]:
            pieces = muster(scene.turn, scene.holder, space, self.gives, self.tokens)
            scene.note(f"{scene.holder} raised {listing(pieces)} in {space}")


def muster(
    turn: Turn, power: Power, space: Space, units: Mapping[Kind, int], tokens: tuple[str, ...] = ()
) -> list[Piece]:
    stacks = [Stack(power, kind, count, tokens=tuple(sorted(tokens))) for kind, count in units.items()]
    pieces = [turn.new_piece(stack, space) for stack in stacks for _ in range(stack.count)]
    turn.pieces[space] += pieces
    return pieces
