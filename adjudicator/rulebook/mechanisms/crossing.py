"""Bridges and tunnels: building them, and the traffic that they bear."""

from collections.abc import Iterator
from itertools import pairwise

from adjudicator.edition import Edition
from adjudicator.events import Moved
from adjudicator.marks import Mark
from adjudicator.names import Kind, Space
from adjudicator.rulebook.force import book_of, in_force
from adjudicator.rulebook.mechanism import Action, Mechanism
from adjudicator.rulebook.mechanisms.link import Link
from adjudicator.rulebook.mechanisms.muster import muster
from adjudicator.rulebook.mechanisms.schedule import Schedule
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import a, quoted, sentence, series

BRIDGE, TUNNEL = Kind("bridge"), Kind("tunnel")  # what stands at each end, in an edition that has such structures
FINISHED = "crossing"  # a mark whose text is the id of its rule
CROSSED = "crossed"  # a mark for the pieces that crossed in a turn. Its text is the game's round and the crossing


class Blockade(Mechanism, frozen=True, eq=False, kw_only=True):
    """An enemy ship of `by` in a zone that a bridge spans halts its building and its use."""

    does = "blockade"

    by: Units


class Crossing(Schedule, frozen=True, eq=False, kw_only=True):
    """A schedule that ends in a bridge or `tunnel` over some `zones`. It `joins` two friendly territories."""

    does = "crossing"

    joins: tuple[Space, Space]
    zones: tuple[Space, ...]
    tunnel: bool = False

    @property
    def kind(self) -> Kind:
        return TUNNEL if self.tunnel else BRIDGE

    def faults(self, edition: Edition) -> Iterator[str]:
        yield from Schedule.faults(self, edition)
        unknown = (space for space in (*self.joins, *self.zones) if space not in edition.board.places)
        yield from (f"there is no space called {quoted(space)}" for space in unknown)
        if not self.rounds:
            yield 'a crossing needs "rounds"'

    def hindrance(self, scene: Scene) -> str | None:
        turn, holders = scene.turn, [scene.turn.control.get(end) for end in self.joins]
        if scene.holder not in holders or not all(turn.rules.allied(scene.holder, holder) for holder in holders):
            return f"{scene.holder} must hold one of {series(self.joins)}, and its side both"
        return self.blockader(turn)

    def blockader(self, turn: Turn) -> str | None:
        for blockade, _ in () if self.tunnel else in_force(turn, Blockade):
            for zone in self.zones:
                for ship in turn.pieces.get(zone, ()):
                    if ship.power in turn.foes and blockade.by.covers(ship.type):
                        return f"{ship.power} has {a(ship.type.name)} in {zone}"
        return None

    def finish(self, scene: Scene) -> None:
        turn = scene.turn
        turn.marks.add(Mark(FINISHED, text=scene.rule.id))
        for end in self.joins if self.kind in turn.edition.units else ():
            muster(turn, scene.holder, end, {self.kind: 1}, rule=scene.rule.id)
        Schedule.finish(self, scene)
        Link(joins=self.joins).act(scene)


def finished_crossings(turn: Turn) -> Iterator[tuple[Rule, Crossing]]:
    rules = book_of(turn).rules
    for mark in turn.marks.find(FINISHED):
        if rule := rules.get(mark.text):
            yield from ((rule, effect) for effect in rule.effects if isinstance(effect, Crossing))


def closed_crossing(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    """A barrier to land units."""
    if not turn.links or unit.domain != "land" or not {(here, there), (there, here)} & {*turn.links}:
        return None
    for rule, crossing in finished_crossings(turn):
        if {here, there} == {*crossing.joins}:
            if reason := crossing.blockader(turn):
                return sentence(f"{rule.name} is closed, since {reason}")
            for end in crossing.joins:
                if any(piece.is_disabled and piece.type.name == crossing.kind for piece in turn.pieces[end]):
                    return f"{rule.name} is disabled, and closed until the holder of {end} repairs it."
    return None


class Traffic(Action, frozen=True, eq=False, kw_only=True):
    """After a phase of movement, refuses the moves that take more than the `most` pieces over a crossing in a round."""

    does = "traffic"

    most: int
    trains: Units | None = None  # whose passengers are not counted

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        turn.marks.remove(mark for mark in turn.marks.find(CROSSED) if not mark.text.startswith(f"{turn.start.round} "))
        for rule, crossing in finished_crossings(turn):
            tally = f"{turn.start.round} {rule.id}"
            for line, pieces in self._moves(turn, crossing):
                room = self.most - turn.marks.total(CROSSED, text=tally)
                if pieces > room:
                    left = f"{max(room, 0)} more"
                    turn.fault(line, f"{rule.name} takes {self.most} pieces in a round, and has room for {left}.")
                turn.marks.add(Mark(CROSSED, text=tally, number=pieces))

    def _moves(self, turn: Turn, crossing: Crossing) -> Iterator[tuple[int | None, int]]:
        """Each line of this phase that used it, and for how many pieces."""
        lines: dict[int | None, list[tuple[UnitType, int, bool]]] = {}
        for event in turn.events:
            if isinstance(event, Moved) and event.phase == turn.phase.name:
                if any({*step} == {*crossing.joins} for step in pairwise(event.path)):
                    moved = (
                        (turn.edition.units[each.unit], each.count, event.manner == "ride") for each in event.units
                    )
                    lines.setdefault(event.line, []).extend(each for each in moved if each[0].domain == "land")
        for line, units in lines.items():
            stock = {unit for unit, _, _ in units if self.trains and self.trains.covers(unit)}
            if pieces := sum(count for unit, count, rode in units if unit in stock or not (rode and stock)):
                yield line, pieces
