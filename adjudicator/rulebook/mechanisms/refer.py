"""Passing an order to the moderator."""

from adjudicator.events import Referred
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene


class Refer(Action, frozen=True, eq=False, kw_only=True):
    """Tells everyone, and mails the moderator, that the holder calls on a rule which the referee does not enforce."""

    does = "refer"

    def act(self, scene: Scene) -> None:
        scene.turn.emit(Referred(scene.holder, scene.rule.name, scene.space, rule=scene.rule.id))
