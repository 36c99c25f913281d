"""What territories are worth, and what a power collects."""

from adjudicator.marks import VALUE
from adjudicator.names import Space
from adjudicator.rulebook.force import adjusted, first, in_force
from adjudicator.rulebook.mechanisms.convoy import Convoy
from adjudicator.rulebook.mechanisms.exile import Exile
from adjudicator.rulebook.mechanisms.income import Income
from adjudicator.rulebook.mechanisms.value import Value
from adjudicator.turn import Turn
from adjudicator.wording import counted, series


def present_value(turn: Turn, space: Space) -> int:
    value = turn.board[space].value
    if holder := turn.control[space]:
        value = adjusted(turn, Value, value, holder, space=space)
    return max(value + turn.marks.total(VALUE, space=space), 0)


def earnings(turn: Turn, production: int) -> int:
    """It tells the report of each rule that changes the sum."""
    _tell_of_values(turn)
    ipcs = production
    for convoy, scene in in_force(turn, Convoy):
        losses = convoy.losses(scene)
        if lost := min(sum(losses.values()), ipcs):
            ipcs -= lost
            scene.note(f"{turn.power} lost {counted(lost, 'IPC')} in {series(losses)}")
    for effect, scene in sorted(in_force(turn, Income), key=lambda each: each[0].stage):
        before, ipcs = ipcs, effect.applied(scene, ipcs)
        if ipcs != before:
            scene.note(f"the income of {turn.power} is {ipcs}, not {before}")
    if not turn.holds_capital(turn.power) and (exile := first(turn, Exile)):
        exile[1].note(f"{turn.power} collects half of {ipcs}")
        ipcs //= 2
    return ipcs


def _tell_of_values(turn: Turn) -> None:
    changed: dict[str, list[Space]] = {}
    scenes = {}
    for space in (space for space, power in turn.control.items() if power == turn.power):
        for _, scene in in_force(turn, Value, space=space):
            changed.setdefault(scene.rule.id, []).append(space)
            scenes[scene.rule.id] = scene
    for rule_id, spaces in changed.items():
        scenes[rule_id].space = None
        scenes[rule_id].note(series(f"{space} is worth {turn.value_of(space)}" for space in spaces))
