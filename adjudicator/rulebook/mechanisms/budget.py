"""Limits on spending."""

from adjudicator.errors import Refusal
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn


class Budget(Mechanism, frozen=True, eq=False, kw_only=True):
    """At most so many IPCs are spent in a turn on these units, or without `units` on research and purchases in all."""

    does = "budget"

    ipcs: int


def check_total(turn: Turn) -> None:
    for budget, scene in in_force(turn, Budget):
        check(budget, scene, turn.start.treasury[turn.power] - turn.treasury[turn.power])


def check(budget: Budget, scene: Scene, spent: int) -> None:
    if spent > budget.ipcs:
        rule = scene.rule
        scene.turn.object(Refusal(f"{rule.name} allows {budget.ipcs} IPCs, and that makes {spent}. {rule.text}"))
