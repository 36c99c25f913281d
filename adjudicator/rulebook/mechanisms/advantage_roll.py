"""Rolling or choosing national advantages."""

from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.names import Power
from adjudicator.rulebook.force import book_of
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.grant import Grant, gain
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import counted, series


class AdvantageRoll(Action, frozen=True, eq=False, kw_only=True):
    """The holder rolls on its table: once, or until it has as many advantages as an `option` says. An order names one.

    It rolls again for one that it has, unless that `renews` or `doubles`.
    """

    does = "advantage-roll"

    option: str | None = None
    renews: bool = False  # an advantage that is spent, or that gave something once
    doubles: tuple[str, ...] = ()  # the mechanisms that make an advantage worth holding twice

    def act(self, scene: Scene) -> None:
        turn, power = scene.turn, scene.holder
        held = sum(rule.id in turn.advantages.get(power, ()) for rule in table_of(turn, power).values())
        allowed = int(turn.start.options.get(self.option, 0)) if self.option else held + 1
        if scene.terms.rule:
            rule = _chosen(turn, power, scene.terms.rule)
            if held >= allowed:
                raise Refusal(f"In this game each power has {counted(allowed, 'advantage')}.")
            self._take(scene, rule)
            return
        for _ in range(allowed - held):
            if rolled := self._roll(scene):
                self._take(scene, rolled)

    def _roll(self, scene: Scene) -> Rule | None:
        """None in a rehearsal, or if there is none left."""
        turn, power = scene.turn, scene.holder
        table = {face: rule for face, rule in table_of(turn, power).items() if self._is_open(scene, rule)}
        sides = max((rule.roll or 0 for rule in book_of(turn).rules.values() if rule.power == power), default=0)
        while table and (faces := scene.roll(f"{power}/advantages", sides=sides)):
            if faces[0] in table:
                return table[faces[0]]
        return None

    def _is_open(self, scene: Scene, rule: Rule) -> bool:
        is_new = rule.id not in scene.turn.advantages.get(scene.holder, ())
        return is_new or self._renews(scene, rule) or any(effect.does in self.doubles for effect in rule.effects)

    def _renews(self, scene: Scene, rule: Rule) -> bool:
        return self.renews and bool(_uses(scene, rule) or _gifts(rule))

    def _take(self, scene: Scene, rule: Rule) -> None:
        turn, power = scene.turn, scene.holder
        if rule.id not in turn.advantages.get(power, ()):
            scene.note(f"{power} has {rule.name}")
        elif self._renews(scene, rule):
            scene.note(f"{rule.name} is renewed")
            turn.marks.remove(_uses(scene, rule))
            turn.advantages[power] = tuple(each for each in turn.advantages[power] if each != rule.id)
        else:
            scene.note(f"{rule.name} is doubled")
        gain(turn, power, rule)


def table_of(turn: Turn, power: Power) -> dict[int, Rule]:
    """Without the advantages that this board cannot support."""
    return {rule.roll: rule for rule in book_of(turn).active if rule.roll and rule.power == power}


def _chosen(turn: Turn, power: Power, name: str) -> Rule:
    free = [rule for rule in table_of(turn, power).values() if rule.id not in turn.advantages.get(power, ())]
    # The reader may have given the name in the spelling of a unit's or a core rule.
    if rule := next((rule for rule in free if rule.name.casefold() == name.casefold()), None):
        return rule
    raise Refusal(f"{power} cannot choose {name}. It may choose {series((rule.name for rule in free), 'or')}.")


def _uses(scene: Scene, rule: Rule) -> list[Mark]:
    return [mark for mark in scene.turn.marks.find(rule.id, scene.holder) if mark.lasts == "game"]


def _gifts(rule: Rule) -> list[Action]:
    """What it gives once, on being gained. Another grant of one rule would give nothing."""
    actions = (effect for effect in rule.effects if isinstance(effect, Action))
    return [action for action in actions if action.at == Moment.GAINED and not isinstance(action, Grant)]
