"""The money that falls with a capital."""

from adjudicator.events import Plundered
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene


class Plunder(Action, frozen=True, eq=False, kw_only=True):
    """On capturing an enemy's capital, the subject takes one in `divide` of its IPCs, and the bank takes the rest."""

    does = "plunder"

    divide: int = 1  # rounding down

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        for victim, capitals in turn.rules.capitals.items():
            if scene.space not in capitals or not turn.rules.at_war(scene.power, victim):
                continue
            # A second capital is robbed only if the government has fled to it.
            if all(turn.rules.at_war(victim, turn.control[each]) for each in capitals[: capitals.index(scene.space)]):
                share = turn.treasury[victim] // max(self.divide, 1)
                turn.treasury[scene.power] += share
                turn.treasury[victim] -= share
                turn.emit(Plundered(victim, share, scene.power, rule="capital"))
                if turn.treasury[victim]:
                    turn.pay(victim, turn.treasury[victim], "capital")
