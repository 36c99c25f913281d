"""Rolling or choosing national advantages."""

from collections.abc import Callable

from adjudicator.errors import Refusal
from adjudicator.names import Power
from adjudicator.rulebook.force import book_of
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.grant import gain
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import counted, series


class AdvantageRoll(Action, frozen=True, eq=False, kw_only=True):
    """The holder rolls on its table until it has as many advantages as this option says. An order names one instead."""

    does = "advantage-roll"

    option: str

    def act(self, scene: Scene) -> None:
        turn, power = scene.turn, scene.holder
        allowed = int(turn.start.options.get(self.option, 0))
        owed = allowed - sum(rule.id in turn.advantages.get(power, ()) for rule in table_of(turn, power).values())
        if scene.terms.rule:
            rule = _chosen(turn, power, scene.terms.rule)
            if owed <= 0:
                raise Refusal(f"In this game each power has {counted(allowed, 'advantage')}.")
            _take(scene, rule)
        for _ in range(0 if scene.terms.rule else owed):
            if rolled := roll_advantage(scene):
                _take(scene, rolled)


def table_of(turn: Turn, power: Power) -> dict[int, Rule]:
    """Without the advantages that this board cannot support."""
    return {rule.roll: rule for rule in book_of(turn).active if rule.roll and rule.power == power}


def roll_advantage(scene: Scene, may_repeat: Callable[[Rule], bool] = lambda rule: False) -> Rule | None:
    """Rolls again for one that the holder cannot have. None in a rehearsal, or if there is none left."""
    turn, power = scene.turn, scene.holder
    held = turn.advantages.get(power, ())
    table = {face: rule for face, rule in table_of(turn, power).items() if rule.id not in held or may_repeat(rule)}
    sides = max((rule.roll or 0 for rule in book_of(turn).rules.values() if rule.power == power), default=0)
    while table and (faces := scene.roll(f"{power}/advantages", sides=sides)):
        if faces[0] in table:
            return table[faces[0]]
    return None


def _chosen(turn: Turn, power: Power, name: str) -> Rule:
    free = [rule for rule in table_of(turn, power).values() if rule.id not in turn.advantages.get(power, ())]
    # The reader may have given the name in the spelling of a unit's or a core rule.
    if rule := next((rule for rule in free if rule.name.casefold() == name.casefold()), None):
        return rule
    raise Refusal(f"{power} cannot choose {name}. It may choose {series((rule.name for rule in free), 'or')}.")


def _take(scene: Scene, rule: Rule) -> None:
    scene.note(f"{scene.holder} has {rule.name}")
    gain(scene.turn, scene.holder, rule)
