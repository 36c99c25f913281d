"""Research that costs nothing."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.research import is_known, terms_for, try_for
from adjudicator.rulebook.mechanisms.research_token import start_project
from adjudicator.rulebook.scene import Scene
from adjudicator.wording import quoted


class FreeResearch(Action, frozen=True, eq=False, kw_only=True):
    """Rolls a free die for the order's technology, or puts here a `token` for one that takes up no factory."""

    does = "free-research"

    token: str | None = None

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.token and not (edition.rulebook and self.token in edition.rulebook.technologies):
            yield f"there is no technology called {quoted(self.token)}"

    def act(self, scene: Scene) -> None:
        if not self.token:
            technology, _, _ = terms_for(scene)
            scene.note(f"{scene.holder} has a free die for {technology.name}")
            try_for(scene, technology, 1)
        elif scene.space and not is_known(scene.turn, scene.holder, self.token):
            start_project(scene, scene.space, self.token)
