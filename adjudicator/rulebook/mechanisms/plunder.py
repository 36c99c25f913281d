"""The money that falls with a capital."""

from adjudicator.events import Plundered
from adjudicator.names import Power, Space
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene


class _Robbed(set[tuple[Power, Space]]):
    pass


class Plunder(Action, frozen=True, eq=False, kw_only=True):
    """On capturing an enemy's capital, the subject takes one in `divide` of its IPCs. The first such rule prevails."""

    does = "plunder"

    divide: int = 1  # rounding down
    spares: bool = False  # the loser keeps the rest, which otherwise goes to the bank

    def act(self, scene: Scene) -> None:
        turn, robbed = scene.turn, scene.turn.notes(_Robbed)
        for victim, capitals in turn.rules.capitals.items():
            if scene.space not in capitals or (victim, scene.space) in robbed:
                continue
            if not turn.rules.at_war(scene.power, victim):
                continue
            robbed.add((victim, scene.space))
            # A second capital is robbed only if the government has fled to it.
            if all(turn.rules.at_war(victim, turn.control[each]) for each in capitals[: capitals.index(scene.space)]):
                share = turn.treasury[victim] // max(self.divide, 1)
                turn.treasury[scene.power] += share
                turn.treasury[victim] -= share
                turn.emit(Plundered(victim, share, scene.power, rule="capital"))
                if turn.treasury[victim] and not self.spares:
                    turn.pay(victim, turn.treasury[victim], "capital")
