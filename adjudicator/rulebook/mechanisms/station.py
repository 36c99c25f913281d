"""Where units must end their moves, and how many together."""

from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Units
from adjudicator.wording import a, sentence


class Station(Action, frozen=True, eq=False, kw_only=True):
    """Refuses moves that leave `forces` that did not fight anywhere but `within` some places.

    With `most`, it refuses instead the moves of this phase that bring more than so many into one of those places.
    """

    does = "station"

    forces: Units
    within: Places = Places("anywhere")
    or_toward: Places | None = None  # elsewhere too, if they end no farther from these than they began
    retrieves: bool = False  # a carrier may go anywhere to take on aircraft that fought
    most: int | None = None
    because: str = ""  # a sentence, for the refusal

    def act(self, scene: Scene) -> None:
        if self.most is None:
            self._refuse_strays(scene)
        else:
            self._refuse_crowds(scene, self.most)

    def _refuse_strays(self, scene: Scene) -> None:
        for piece in scene.turn.all_mine():
            if piece.has_travelled and not _took_part(scene, piece) and self.forces.includes(scene, piece.type):
                if not (
                    self.within.includes(scene, piece.space)
                    or self._keeps_near(scene, piece)
                    or self._retrieves(scene, piece)
                ):
                    self._refuse(
                        scene, piece.line, f"{a(piece.type.name).capitalize()} cannot end its turn in {piece.space}"
                    )

    def _retrieves(self, scene: Scene, ship: Piece) -> bool:
        aircraft = (each for each in scene.turn.mine(ship.space) if each.flies)
        return self.retrieves and bool(ship.type.decks) and any(each.fought for each in aircraft)

    def _keeps_near(self, scene: Scene, piece: Piece) -> bool:
        if not self.or_toward:
            return False
        board, goals = scene.turn.board, self.or_toward.listed(scene)
        began, ends = (
            min((board.distance(space, goal, piece.type.domain) for goal in goals), default=0)
            for space in (piece.home, piece.space)
        )
        return ends <= began

    def _refuse_crowds(self, scene: Scene, most: int) -> None:
        turn, crowds = scene.turn, dict[Space, list[Piece]]()
        for piece in (unit for each in turn.all_mine() for unit in (each, *each.cargo)):
            if self.forces.includes(scene, piece.type) and self.within.includes(scene, piece.space):
                crowds.setdefault((piece.ship and piece.bound_for) or piece.space, []).append(piece)
        for space, crowd in crowds.items():
            if len(crowd) > most and (lines := [each.line for each in crowd if each.line and turn.just_moved(each)]):
                self._refuse(
                    scene, max(lines), f"at most {most} may be in one space, and this makes {len(crowd)} in {space}"
                )

    def _refuse(self, scene: Scene, line: int | None, fault: str) -> None:
        scene.turn.fault(line, sentence(" ".join(filter(None, (f"{scene.rule.name}:", self.because, fault)))))


def _took_part(scene: Scene, piece: Piece) -> bool:
    """A ship that landed or covered an assault has not fought, but can no more sail home than one that has."""
    return piece.fought or (piece.moved_in == "combat move" and not piece.flies and not scene.turn.just_moved(piece))
