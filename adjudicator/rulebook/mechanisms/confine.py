"""Where units may not go."""

from adjudicator.names import Space
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places


class Confine(Mechanism, frozen=True, eq=False, kw_only=True):
    """Units go `only-in` these places, `never-in` those, and `never-across` some borders, even as passengers.

    Under their own power they also `stop-in` some places. To slow those that start there, add a `modifier` of `move`.
    """

    does = "confine"

    only_in: Places | None = None
    never_in: Places | None = None
    never_across: tuple[frozenset[str], ...] = ()
    stop_in: Places | None = None
    pinned: bool = False  # one that is out of bounds cannot move at all

    def excludes(self, scene: Scene, space: Space) -> bool:
        outside = self.only_in is not None and not self.only_in.includes(scene, space)
        return outside or (self.never_in is not None and self.never_in.includes(scene, space))
