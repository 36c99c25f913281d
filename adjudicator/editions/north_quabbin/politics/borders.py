"""Land that is closed to the power to play: a neutral's, and that of a power at peace with it."""

from collections.abc import Iterator, Sequence

from adjudicator.errors import Remark
from adjudicator.marks import PASSAGE
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.rulebook.mechanisms.invade import Invasions
from adjudicator.rulebook.mechanisms.keep_peace import why_no_war
from adjudicator.turn import Turn
from adjudicator.units import UnitType

OVERFLIGHT = "overflight"  # the mark on a neutral territory that has been paid to look away


def _is_foreign(turn: Turn, space: Space) -> bool:
    holder = turn.control[space]
    if holder is None:
        return turn.is_neutral(space)
    return holder not in turn.allies and not turn.is_hostile(space)


def _why_closed(turn: Turn, space: Space) -> str:
    if turn.is_neutral(space):
        advice = why_no_war(turn, neutral=space) or f'To attack it, write "invade {space}" among the combat moves.'
        return f"{space} is neutral. {advice}"
    holder = turn.control[space]
    advice = why_no_war(turn, holder) or f'To attack it, write "declare war on {holder}" among the combat moves.'
    return f"{space} belongs to {holder}, which is at peace with {turn.power}. {advice}"


# Barriers


def land_at_peace(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    return _why_closed(turn, there) if _is_foreign(turn, there) and not turn.is_neutral(there) else None


def neutral_land(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    return _why_closed(turn, there) if unit.domain != "air" and turn.is_neutral(there) else None


def neutral_airspace(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    if unit.domain == "air" and turn.is_neutral(there) and not turn.marks.find(OVERFLIGHT, turn.power, there):
        return f'{_why_closed(turn, there)} To pay for crossing it, write "overfly {there}".'
    return None


def neutral_strait(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    canal = turn.board.canals.get(frozenset((here, there))) if unit.domain == "sea" else None
    for bank in canal.needs if canal else ():
        if turn.is_neutral(bank) and not turn.marks.find(PASSAGE, turn.power, bank):
            return f'{bank} is neutral. To sail past, and make an enemy of it, write "force passage of {bank}".'
    return None


def closed_airspace(turn: Turn) -> frozenset[Space]:
    """What the barriers shut, for working out where aircraft could land."""
    barriers = turn.edition.procedure.passage.barriers
    bribed = {mark.space for mark in turn.marks.find(OVERFLIGHT, turn.power)}
    return frozenset(
        space
        for space in turn.control
        if _is_foreign(turn, space) and space not in bribed
        if (neutral_airspace if turn.is_neutral(space) else land_at_peace) in barriers
    )


# Landings


def shore_at_peace(turn: Turn, zone: Space, territory: Space) -> str | None:
    return _why_closed(turn, territory) if _is_foreign(turn, territory) else None


# Once all combat moves are made


def attacks_need_a_war(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    """A bribe lets aircraft cross, and no more."""
    for piece in movers:
        if _is_foreign(turn, piece.space):
            yield Remark(piece.line, _why_closed(turn, piece.space))


def invasions_need_an_attack(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    """Or a word alone, from anywhere, would hand any neutral to the other side."""
    units = [unit for piece in movers for unit in (piece, *piece.cargo)]
    entered = {space for unit in units for space in (*unit.route, unit.bound_for)}
    for spaces, line in turn.notes(Invasions).items():
        if entered.isdisjoint(spaces) and not (turn.faults or turn.misread):
            yield Remark(line, f"No unit enters {spaces[0]}, so there is no invasion. Attack it, or drop this line.")
