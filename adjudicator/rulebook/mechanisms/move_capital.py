"""A government that flees."""

from collections.abc import Sequence
from dataclasses import replace

from adjudicator.marks import CAPITAL, Mark
from adjudicator.names import Space
from adjudicator.orders.plans import Plan
from adjudicator.questions import Choice, Dilemma, Question
from adjudicator.rulebook.mechanism import NO_EFFECTS, Action, Effects
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places
from adjudicator.wording import series


class MoveCapital(Action, frozen=True, eq=False, kw_only=True):
    """The holder's capital moves to one that it holds `among` these: the `preferred`, its choice, or the richest."""

    does = "move-capital"

    among: Places = Places("land")
    preferred: Places | None = None
    clause: str | None = None  # of standing orders, by which it chooses
    then: Effects = NO_EFFECTS  # in the new capital

    def act(self, scene: Scene) -> None:
        turn, power = scene.turn, scene.holder
        held = [space for space in self.among.listed(scene) if turn.control[space] == power]
        held = [space for space in held if self.preferred and self.preferred.includes(scene, space)] or held
        if not held:
            return
        held.sort(key=lambda space: -turn.board[space].value)
        capital = self._ask(scene, self.clause, held) if self.clause and len(held) > 1 else held[0]
        turn.marks.remove(turn.marks.find(CAPITAL, power))
        turn.marks.add(Mark(CAPITAL, power, capital))
        turn.renew_rules()
        scene.note(f"{power} now governs from {capital}")
        self.then.act(replace(scene, power=power, space=capital))

    def _ask(self, scene: Scene, clause: str, held: Sequence[Space]) -> Space:
        def follow(plan: Plan) -> Choice:
            reaction = plan.reaction(clause)
            wanted = reaction.terms.space if reaction and reaction.terms else None
            return (wanted if wanted and wanted in held else held[0],)

        dilemma = Dilemma(
            clauses=(clause,),
            follow=follow,
            allows=[(space,) for space in held].__contains__,
            wording=lambda: f'Your capital may move to {series(held, "or")}. Answer as in "{clause} {held[0]}".',
        )
        lost = scene.turn.rules.capitals.get(scene.holder, held)[0]
        return Space(scene.turn.ask(Question(lost, 0, "capital", scene.holder, "defender", dilemma))[0])
