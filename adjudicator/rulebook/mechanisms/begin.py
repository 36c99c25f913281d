"""Starting a schedule."""

from itertools import product

from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.names import Power
from adjudicator.rulebook.mechanism import OWN, Action
from adjudicator.rulebook.mechanisms.schedule import Schedule, over
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers
from adjudicator.wording import quoted, sentence


class Begin(Action, frozen=True, eq=False, kw_only=True):
    """Starts this rule's schedules for the holder, or for these `powers`. A side begins each only once."""

    does = "begin"

    powers: Powers = OWN

    def could_act(self, scene: Scene) -> bool:
        pairs = product(self.powers.listed(scene), _schedules(scene))
        return not any(_why_not_again(scene, power, each) or each.hindrance(scene) for power, each in pairs)

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        if not (schedules := _schedules(scene)):
            raise Refusal(f"{quoted(scene.rule.name)} has no schedule to begin.")
        for power in self.powers.listed(scene):
            for schedule in schedules:
                if reason := _why_not_again(scene, power, schedule):
                    raise Refusal(reason)
                if reason := schedule.hindrance(scene):
                    turn.object(Refusal(sentence(f"{scene.rule.name} cannot begin, since {reason}")))
                _start(scene, power, schedule)
            scene.note(f"it has begun for {power}")
        turn.renew_rules()


def _schedules(scene: Scene) -> list[Schedule]:
    """One of each name."""
    return list({each.name: each for each in scene.rule.effects if isinstance(each, Schedule)}.values())


def _why_not_again(scene: Scene, power: Power, schedule: Schedule) -> str | None:
    turn = scene.turn
    if turn.marks.find(over(schedule.name)):
        return f"{scene.rule.name} is over."
    for mark in _begun(scene, power, schedule):
        if mark.power and (mark.power == power or not schedule.is_forsaken_by(scene, mark.power)):
            return f"{mark.power} has already begun {scene.rule.name}."
    return None


def _begun(scene: Scene, power: Power, schedule: Schedule) -> list[Mark]:
    """By this power's side."""
    return [mark for mark in scene.turn.marks.find(schedule.name) if scene.turn.rules.allied(power, mark.power)]


def _start(scene: Scene, power: Power, schedule: Schedule) -> None:
    """From where an ally left off, if one has."""
    forsaken = _begun(scene, power, schedule)
    scene.turn.marks.remove(forsaken)
    scene.turn.marks.add(Mark(schedule.name, power, number=forsaken[0].number if forsaken else 1))
    if forsaken:
        scene.note(f"{power} took it over from {forsaken[0].power}")
