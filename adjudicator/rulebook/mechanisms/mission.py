"""Special orders that an edition's own code carries out."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.wording import quoted


class Mission(Action, frozen=True, eq=False, kw_only=True):
    """Hands a special order to the edition's procedure of this name, such as "sabotage"."""

    does = "mission"

    name: str

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.name not in edition.procedure.missions:
            yield f"{edition.title} has no mission called {quoted(self.name)}"

    def act(self, scene: Scene) -> None:
        scene.turn.edition.procedure.missions[self.name](scene)
