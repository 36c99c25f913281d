"""Where units must end their moves."""

from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Units


class Station(Action, frozen=True, eq=False, kw_only=True):
    """Refuses the turn if such `forces` have moved, have not fought, and are not `within` these places."""

    does = "station"

    forces: Units
    within: Places
    because: str  # a sentence, for the refusal

    def act(self, scene: Scene) -> None:
        for piece in scene.turn.all_mine():
            if piece.has_travelled and not piece.fought and self.forces.includes(scene, piece.type):
                if not self.within.includes(scene, piece.space):
                    stray = f"A {piece.type.name} cannot end its turn in {piece.space}."
                    scene.turn.fault(piece.line, f"{scene.rule.name}: {self.because} {stray}")
