"""Advantages that are put by."""

from adjudicator.marks import Mark
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene

_SUSPENDED = "suspended"  # a mark whose text is the advantage's id


class Suspend(Action, frozen=True, eq=False, kw_only=True):
    """The holder's other advantages stop working, until another `suspend` that `ends` this."""

    does = "suspend"

    ends: bool = False

    def act(self, scene: Scene) -> None:
        turn, power = scene.turn, scene.holder
        held, put_by = turn.advantages.get(power, ()), turn.marks.find(_SUSPENDED, power)
        if self.ends:
            turn.marks.remove(put_by)
            turn.advantages[power] = (*held, *(mark.text for mark in put_by))
        else:
            for rule_id in (each for each in held if each != scene.rule.id):
                turn.marks.add(Mark(_SUSPENDED, power, text=rule_id))
            turn.advantages[power] = tuple(each for each in held if each == scene.rule.id)
        if turn.advantages[power] != held:
            turn.renew_rules()
            scene.note(f"{power}'s other advantages {'work again' if self.ends else 'are dormant'}")
