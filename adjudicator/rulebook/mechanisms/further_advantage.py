"""One more national advantage, in the course of play."""

from adjudicator.marks import Mark
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.advantage_roll import roll_advantage
from adjudicator.rulebook.mechanisms.grant import Grant, gain
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Scene


class FurtherAdvantage(Action, frozen=True, eq=False, kw_only=True):
    """The holder rolls on its table. A repeat is renewed if spent, doubled if it gives units, or else rolled again."""

    does = "further-advantage"

    doubles: tuple[str, ...] = ()  # the mechanisms that make an advantage worth holding twice

    def act(self, scene: Scene) -> None:
        turn, power = scene.turn, scene.holder
        rule = roll_advantage(scene, lambda rule: _uses(scene, rule) != [] or _gifts(rule) != [] or self._doubles(rule))
        if rule is None:
            return
        if rule.id not in turn.advantages.get(power, ()):
            scene.note(f"{power} has {rule.name}")
            gain(turn, power, rule)
        elif _uses(scene, rule) or _gifts(rule):
            scene.note(f"{rule.name} is renewed")
            turn.marks.remove(_uses(scene, rule))
            turn.advantages[power] = tuple(each for each in turn.advantages[power] if each != rule.id)
            gain(turn, power, rule)
        else:
            scene.note(f"{rule.name} is doubled")
            gain(turn, power, rule)

    def _doubles(self, rule: Rule) -> bool:
        return any(effect.does in self.doubles for effect in rule.effects)


def _uses(scene: Scene, rule: Rule) -> list[Mark]:
    return [mark for mark in scene.turn.marks.find(rule.id, scene.holder) if mark.lasts == "game"]


def _gifts(rule: Rule) -> list[Action]:
    """What it gives once, on being gained. Another grant of one rule would give nothing."""
    actions = (effect for effect in rule.effects if isinstance(effect, Action))
    return [action for action in actions if action.at == Moment.GAINED and not isinstance(action, Grant)]
