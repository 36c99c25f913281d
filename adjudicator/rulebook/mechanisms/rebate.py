"""Raw materials that cheapen what the nearest factory builds."""

from adjudicator.names import Space
from adjudicator.rulebook.economy.output import factories_in
from adjudicator.rulebook.economy.rations import draw_on, sources
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.price import Ipcs
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units
from adjudicator.turn import Turn


class Rebate(Action, frozen=True, eq=False, kw_only=True):
    """Each friendly `source` pays `ipcs` back for so many `a-round` of the units placed by its nearest factory."""

    does = "rebate"

    source: Units
    a_round: int
    ipcs: Ipcs = 1

    def act(self, scene: Scene) -> None:
        turn, space = scene.turn, scene.space
        if space is None:
            return
        builders = turn.board[space].neighbours if turn.board.is_sea(space) else (space,)
        for source in sources(scene, self.source, self.a_round):
            if turn.rules.allied(scene.holder, turn.control[source]) and _nearest_factory(turn, source) in builders:
                draw_on(scene, source)
                turn.receive(scene.holder, self.ipcs, scene.rule.id)
                return


def _nearest_factory(turn: Turn, source: Space) -> Space | None:
    """Its owner's comes before an ally's that is as near. One that is new this turn builds nothing yet."""
    owner, distances = turn.control[source], turn.board.distances(source, "air")
    factories = (
        space
        for space in distances
        if owner and turn.rules.allied(owner, turn.control[space]) and factories_in(turn, space)
    )
    return min(factories, key=lambda space: (distances[space], turn.control[space] != owner, space), default=None)
