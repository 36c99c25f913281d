"""Building a bridge or a tunnel."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.marks import Mark
from adjudicator.names import Kind, Power, Space
from adjudicator.rulebook.force import book_of, in_force
from adjudicator.rulebook.mechanisms.link import Link
from adjudicator.rulebook.mechanisms.muster import muster
from adjudicator.rulebook.mechanisms.schedule import Schedule
from adjudicator.rulebook.mechanisms.traffic import Traffic
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import a, series

BRIDGE, TUNNEL = Kind("bridge"), Kind("tunnel")  # what stands at each end, in an edition that has such structures
FINISHED = "crossing"  # a mark whose text is the id of its rule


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
        if not self.rounds:
            yield 'a crossing needs "rounds"'

    def roads(self) -> Iterator[tuple[Space, Space]]:
        yield self.joins

    def hindrance(self, scene: Scene) -> str | None:
        turn, holders = scene.turn, [scene.turn.control.get(end) for end in self.joins]
        if scene.holder not in holders or not all(turn.rules.allied(scene.holder, holder) for holder in holders):
            return f"{scene.holder} must hold one of {series(self.joins)}, and its side both"
        return self.blockader(turn)

    def is_forsaken_by(self, scene: Scene, power: Power) -> bool:
        return all(scene.turn.control.get(end) != power for end in self.joins)

    def blockader(self, turn: Turn) -> str | None:
        for traffic, _ in () if self.tunnel else in_force(turn, Traffic):
            for zone in self.zones:
                for ship in turn.pieces.get(zone, ()):
                    if ship.power in turn.foes and traffic.halted_by and traffic.halted_by.covers(ship.type):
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
