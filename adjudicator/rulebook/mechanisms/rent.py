"""Ships that are hired."""

from collections import Counter

from adjudicator.marks import Mark
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units
from adjudicator.wording import counted

_RENTED = "rented"  # the mark of how many units a power has paid for this round


class Rent(Action, frozen=True, eq=False, kw_only=True):
    """Other powers pay the holder so many `ipcs`, once a round, for each such unit `hired` that has moved or fought."""

    does = "rent"

    hired: Units
    ipcs: int = 1

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        fleet = [piece for pieces in turn.pieces.values() for piece in pieces if self.hired.includes(scene, piece.type)]
        owned = Counter(piece.power for piece in fleet if piece.power != scene.holder)
        used = Counter(piece.power for piece in fleet if piece.has_travelled or piece.space in turn.leaders)
        for power, count in owned.items():
            due = min(used[power], count - turn.marks.total(_RENTED, power))
            if ipcs := min(max(due, 0) * self.ipcs, turn.treasury[power]):
                turn.marks.add(Mark(_RENTED, power, number=due, lasts="round"))
                scene.charge(power, ipcs, f"{power} paid {scene.holder} {counted(ipcs, 'IPC')}", to=scene.holder)
