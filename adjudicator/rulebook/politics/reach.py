"""Where the units of the power to play might get to, for leaving useless orders off its list.

It goes by distance alone, so it may take in a space that no lawful move reaches.
"""

from collections.abc import Iterator

from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.route import Route
from adjudicator.turn import Turn

_SPARE = 1  # the move that an advantage may add as a ship or an aircraft sets out


def within_reach(turn: Turn, *, on_foot: bool = False) -> set[Space]:
    """With `on_foot`, only by land units and what carries them."""
    zones = filter(turn.board.is_sea, list(turn.pieces))
    reached = {coast for zone in zones if turn.my_cargo(zone) for coast in turn.board[zone].neighbours}
    for piece in {(piece.type, piece.space, _range(turn, piece)): piece for piece in turn.all_mine()}.values():
        carries = piece.type.ferries or piece.type.hold
        if piece.type.domain == "land" or (piece.type.domain != "structure" and (carries or not on_foot)):
            reached.update(_reached_by(turn, piece))
    return reached


def _range(turn: Turn, piece: Piece) -> int:
    if piece.stopped:
        return 0
    if piece.type.domain != "land":
        return piece.moves_left + _SPARE
    routes = in_force(turn, Route, unit=piece.type, space=piece.space)
    open_to = (route for route, scene in routes if route.along.includes(scene, piece.space))
    return max([piece.moves_left, *(route.spaces or route.times * piece.type.move for route in open_to)])


def _reached_by(turn: Turn, piece: Piece) -> Iterator[Space]:
    most = _range(turn, piece)
    for space, distance in turn.board.distances(piece.space, piece.type.domain).items():
        if distance <= most:
            yield space
            if piece.type.domain == "sea" and piece.type.ferries:
                yield from (coast for coast in turn.board[space].neighbours if not turn.board.is_sea(coast))
