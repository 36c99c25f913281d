"""A turn that is kept to one war."""

from adjudicator.board import UNREACHABLE
from adjudicator.names import Space
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers


class LocalWar(Action, frozen=True, eq=False, kw_only=True):
    """Refuses moves against any power but `between`, and ships that end farther from `coast` unless `at-home`."""

    does = "local-war"

    between: Powers
    coast: Places
    at_home: Places

    def act(self, scene: Scene) -> None:
        turn, name = scene.turn, scene.rule.name
        coast = self.coast.listed(scene)

        def distance(zone: Space) -> int:
            return min((turn.board.distance(zone, there, "sea") for there in coast), default=UNREACHABLE)

        for piece in filter(turn.just_moved, turn.all_mine()):
            for space in filter(None, (*piece.route[1:], piece.bound_for)):
                met = {turn.start.controller(space), *(each.power for each in turn.enemies(space))}
                for third in sorted(each for each in met if each and not self.between.includes(scene, each)):
                    turn.fault(piece.line, f"{name}: this turn may not involve {third}, as it would in {space}.")
            at_sea = piece.type.domain == "sea" and not self.at_home.includes(scene, piece.space)
            if at_sea and distance(piece.space) > distance(piece.home):
                turn.fault(piece.line, f"{name}: in this turn ships may not sail away from the mainland.")
