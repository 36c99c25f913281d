"""A border that is made in play."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.names import Space
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene


class Link(Action, frozen=True, eq=False, kw_only=True):
    """Two spaces border each other from now on. A `confine` with `never-across` closes the border again."""

    does = "link"

    joins: tuple[Space, Space]

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.joins[0] == self.joins[1]:
            yield f"a link joins {self.joins[0]} to itself"

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        if not turn.board.borders(*self.joins):
            turn.links.append(self.joins)
            turn.renew_rules()
            scene.note(f"{self.joins[0]} now borders {self.joins[1]}")
