"""A government that flees."""

from dataclasses import replace

from adjudicator.marks import CAPITAL, Mark
from adjudicator.rulebook.mechanism import NO_EFFECTS, Action, Effects
from adjudicator.rulebook.names import ClauseName
from adjudicator.rulebook.reacting import pick_space
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places


class MoveCapital(Action, frozen=True, eq=False, kw_only=True):
    """The holder's capital moves to one that it holds `among` these: the `preferred`, its choice, or the richest."""

    does = "move-capital"

    among: Places = Places("land")
    preferred: Places | None = None
    clause: ClauseName | None = None  # of standing orders, by which it chooses
    then: Effects = NO_EFFECTS  # in the new capital

    def act(self, scene: Scene) -> None:
        turn, power = scene.turn, scene.holder
        held = [space for space in self.among.listed(scene) if turn.control[space] == power]
        held = [space for space in held if self.preferred and self.preferred.includes(scene, space)] or held
        if not held:
            return
        held.sort(key=lambda space: -turn.board[space].value)
        lost = replace(scene, space=turn.rules.capitals.get(power, held)[0])
        capital = pick_space(lost, self.clause, held) if self.clause else held[0]
        turn.marks.remove(turn.marks.find(CAPITAL, power))
        turn.marks.add(Mark(CAPITAL, power, capital))
        turn.renew_rules()
        scene.note(f"{power} now governs from {capital}")
        self.then.act(replace(scene, power=power, space=capital))
