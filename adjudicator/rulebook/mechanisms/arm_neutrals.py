"""Neutrals that prepare for war."""

from adjudicator.marks import Mark
from adjudicator.names import Kind
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.muster import muster
from adjudicator.rulebook.politics.handover import units_of
from adjudicator.rulebook.politics.neutrals import RESERVES, neutral_at
from adjudicator.rulebook.scene import Scene
from adjudicator.wording import series

MOBILIZED = "mobilized"  # a mark for each unit that a neutral power has added


class ArmNeutrals(Action, frozen=True, eq=False, kw_only=True):
    """In `every` so many rounds, each neutral of several territories adds a `unit` to the army at its capital."""

    does = "arm-neutrals"

    unit: Kind
    every: int = 1

    def act(self, scene: Scene) -> None:
        turn, armed = scene.turn, []
        if turn.start.round % self.every:
            return
        for neutral in dict.fromkeys(neutral_at(turn, space) for space in turn.board.places):
            if not (neutral and len(neutral.territories) > 1 and neutral.capital in neutral.territories):
                continue
            if not neutral.power:
                turn.marks.add(Mark(RESERVES, space=neutral.capital, text=self.unit))
            elif units_of(turn, neutral.power, neutral.capital):
                muster(turn, neutral.power, neutral.capital, {self.unit: 1})
                turn.marks.add(Mark(MOBILIZED, neutral.power))
            else:
                continue
            armed.append(neutral.name)
        if armed:
            added = "each added" if len(armed) > 1 else "added"
            scene.note(f"{series(armed)} {added} {turn.edition.units[self.unit].counted(1)}")
