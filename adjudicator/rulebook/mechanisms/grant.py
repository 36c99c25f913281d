"""Coming to hold a technology or an advantage."""

from adjudicator.marks import Mark
from adjudicator.names import Power, Space
from adjudicator.rulebook.force import book_of, carry_out
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.names import RuleId
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn

PRIVATE = "private technology"


class Grant(Action, frozen=True, eq=False, kw_only=True):
    """The holder gains the rule with this id, unless it has it."""

    does = "grant"

    rule: RuleId
    private: bool = False  # a technology that does nothing for allies

    def act(self, scene: Scene) -> None:
        rule = book_of(scene.turn).rules[self.rule]
        if scene.holder not in scene.turn.rules.holders.get(rule.id, ()):
            scene.note(f"{scene.holder} gained {rule.name}")
            if self.private and rule.technology:
                scene.turn.marks.add(Mark(PRIVATE, scene.holder, text=rule.technology))
            gain(scene.turn, scene.holder, rule)


def gain(turn: Turn, power: Power, rule: Rule, space: Space | None = None) -> None:
    """It takes effect at once."""
    if rule.technology:
        turn.technologies[power] = tuple(dict.fromkeys((*turn.technologies.get(power, ()), rule.technology)))
    else:
        turn.advantages[power] = (*turn.advantages.get(power, ()), rule.id)
    turn.renew_rules()
    entries = [entry for entry in book_of(turn).entries.get(Moment.GAINED, ()) if entry.rule is rule]
    carry_out(turn, entries, power, space=space)


def shared_by(turn: Turn, power: Power) -> list[str]:
    """The technologies of a power that its allies can profit by."""
    return [name for name in turn.technologies.get(power, ()) if not turn.marks.find(PRIVATE, power, text=name)]
