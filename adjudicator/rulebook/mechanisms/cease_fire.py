"""Battles that are left undecided."""

from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene


class CeaseFire(Action, frozen=True, eq=False, kw_only=True):
    """The battle stops, and both sides stay where they are."""

    does = "cease-fire"

    def act(self, scene: Scene) -> None:
        if scene.battle:
            scene.battle.is_stalled = True
            scene.battle.lines_of_retreat = ()
            scene.note(f"{scene.space} stays contested")
