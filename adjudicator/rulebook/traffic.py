"""Who may go over a finished crossing, and how many."""

from collections.abc import Iterator
from itertools import pairwise

from adjudicator.events import Moved
from adjudicator.marks import Mark
from adjudicator.names import Space
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.crossing import Crossing, finished_crossings
from adjudicator.rulebook.mechanisms.traffic import Traffic
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import sentence

CROSSED = "crossed"  # a mark for the pieces that crossed in a turn. Its text is the game's round and the crossing


def closed_crossing(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    if not turn.board.roads or {here, there} not in turn.board.roads:
        return None
    for rule, crossing in finished_crossings(turn):
        if {here, there} == {*crossing.joins}:
            if unit.domain != "land":
                return f"{rule.name} is for land units. Aircraft fly by way of the sea."
            if reason := crossing.blockader(turn):
                return sentence(f"{rule.name} is closed, since {reason}")
            for end in crossing.joins:
                if _is_disabled(turn, crossing, end):
                    return f"{rule.name} is disabled, and closed until the holder of {end} repairs it."
    return None


def _is_disabled(turn: Turn, crossing: Crossing, end: Space) -> bool:
    """Where several crossings meet, each end that is disabled there closes one, the oldest first."""
    meeting = [each for _, each in finished_crossings(turn) if end in each.joins and each.kind == crossing.kind]
    disabled = sum(piece.is_disabled and piece.type.name == crossing.kind for piece in turn.pieces[end])
    return crossing in meeting[:disabled]


def count_traffic(turn: Turn) -> None:
    """Refuse the moves of this phase that take too many pieces over a crossing."""
    for traffic, _ in in_force(turn, Traffic) if turn.board.roads else ():
        turn.marks.remove(mark for mark in turn.marks.find(CROSSED) if not mark.text.startswith(f"{turn.start.round} "))
        for rule, crossing in finished_crossings(turn):
            tally = f"{turn.start.round} {rule.id}"
            for line, pieces in _moves(turn, traffic, crossing):
                room = traffic.most - turn.marks.total(CROSSED, text=tally)
                if pieces > room:
                    left = f"{max(room, 0)} more"
                    turn.fault(line, f"{rule.name} takes {traffic.most} pieces in a round, and has room for {left}.")
                turn.marks.add(Mark(CROSSED, text=tally, number=pieces))


def _moves(turn: Turn, traffic: Traffic, crossing: Crossing) -> Iterator[tuple[int | None, int]]:
    """Each line of this phase that used it, and for how many pieces."""
    lines: dict[int | None, list[tuple[UnitType, int, bool]]] = {}
    for event in turn.events:
        if isinstance(event, Moved) and event.phase == turn.phase.name:
            if any({*step} == {*crossing.joins} for step in pairwise(event.path)):
                moved = ((turn.edition.units[each.unit], each.count, event.manner == "ride") for each in event.units)
                lines.setdefault(event.line, []).extend(each for each in moved if each[0].domain == "land")
    for line, units in lines.items():
        stock = {unit for unit, _, _ in units if traffic.trains and traffic.trains.covers(unit)}
        if pieces := sum(count for unit, count, rode in units if unit in stock or not (rode and stock)):
            yield line, pieces
