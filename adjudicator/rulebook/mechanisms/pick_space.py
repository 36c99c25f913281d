"""A choice of place on another power's turn."""

import dataclasses
from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.names import Space
from adjudicator.orders.plans import Plan
from adjudicator.questions import Choice, Dilemma
from adjudicator.rulebook import reacting
from adjudicator.rulebook.mechanism import Action, Effects
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places
from adjudicator.wording import series


class PickSpace(Action, frozen=True, eq=False, kw_only=True):
    """The `effects` happen in the one of `places` that the holder's `clause` names, or else in the first."""

    does = "pick-space"

    clause: str
    places: Places
    effects: Effects

    def faults(self, edition: Edition) -> Iterator[str]:
        yield from reacting.clause_faults(edition, self.clause)

    def act(self, scene: Scene) -> None:
        if spaces := self.places.listed(scene):
            scene = dataclasses.replace(scene, power=scene.holder, space=spaces[0])
            scene.space = self._asked(scene, spaces) if spaces[1:] else spaces[0]
            self.effects.act(scene)

    def _asked(self, scene: Scene, spaces: list[Space]) -> Space:
        wording = f'{scene.rule.name} may go to {series(spaces, "or")}. Answer as in "{self.clause} {spaces[0]}".'

        def follow(plan: Plan) -> Choice:
            terms = reacting.terms_of(plan, self.clause)
            return (terms.space if terms and terms.space and terms.space in spaces else spaces[0],)

        def answered(plan: Plan) -> Choice:
            if (terms := reacting.terms_of(plan, self.clause)) and terms.space not in spaces:
                raise Refusal(wording)
            return follow(plan)

        allows = [(space,) for space in spaces].__contains__
        dilemma = Dilemma(
            clauses=(self.clause,), follow=follow, allows=allows, wording=lambda: wording, answered=answered
        )
        return Space(reacting.ask(scene, self.clause, dilemma)[0])
