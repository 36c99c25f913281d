"""Ships that are rebuilt for a fee, and then hired."""

from collections import Counter
from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.names import Kind
from adjudicator.phases.purchase import funds
from adjudicator.pieces import bare
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.muster import muster
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units
from adjudicator.wording import counted, quoted, sentence

_RENTED = "rented"  # the mark of how many units a power has paid for this round


class Rebuild(Action, frozen=True, eq=False, kw_only=True):
    """One empty unit of the kind that the order names, which must be among the `hulls`, `becomes` another."""

    does = "rebuild"
    blanks = ("unit", "space")

    hulls: Units
    becomes: Kind
    cost: int = 0

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.becomes not in edition.units:
            yield f"there is no unit called {quoted(self.becomes)}"

    def act(self, scene: Scene) -> None:
        turn, space, kind = scene.turn, scene.space, scene.terms.unit
        assert space
        hull = next((piece for piece in turn.mine(space) if piece.type.name == kind and not piece.cargo), None)
        if not hull:
            raise Refusal(sentence(f"{turn.power} has no empty {kind} in {space}"))
        if not self.hulls.includes(scene, hull.type):
            raise Refusal(f"Only a {self.hulls} can become a {self.becomes}.")
        if self.cost > turn.treasury[turn.power]:
            turn.object(Refusal(f"That costs {counted(self.cost, 'IPC')} and {funds(turn)}."))
        turn.pay(turn.power, self.cost, scene.rule.id)
        turn.remove(hull)
        muster(turn, turn.power, space, {self.becomes: 1})
        scene.note(f"{turn.power}'s {kind} in {space} became a {self.becomes}", gone=bare([hull]))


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
