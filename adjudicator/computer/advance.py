"""Marching toward the front, or, with no front to march to, toward the ships."""

from collections import defaultdict

from adjudicator.board import UNREACHABLE
from adjudicator.computer.front import Front
from adjudicator.computer.routes import routes, slope
from adjudicator.names import Space
from adjudicator.pieces import Piece


def advance(front: Front) -> None:
    turn, sheet = front.turn, front.sheet
    ports = slope(turn, dict.fromkeys(_ports(front), 0), lambda there, _: front.is_overseas(there))

    def height(space: Space) -> int:
        return ports.get(space, UNREACHABLE) if front.is_overseas(space) else front.height(space)

    def is_open(space: Space) -> bool:
        """Where one phase has all the moves, troops may also join a contest that their side is in."""
        return turn.is_friendly(space) or (sheet.moves_once and bool(turn.friends(space)))

    for space in dict.fromkeys(piece.space for piece in sheet.all_free() if piece.type.domain == "land"):
        columns: defaultdict[int, list[Piece]] = defaultdict(list)
        for piece in front.spare(space):
            if sheet.moves_once or not piece.flies:
                columns[0 if sheet.moves_once else piece.moves_left].append(piece)
        for column in columns.values():
            paths = routes(turn, min(column, key=lambda piece: piece.moves_left))
            goal = min([space, *sheet.whim.some(filter(is_open, paths))], key=height)
            going = front.leaving_infantry(column)
            if front.can_stand(going, goal):
                sheet.move(going, paths[goal])


def _ports(front: Front) -> list[Space]:
    """Overseas coasts where new units appear, since new transports appear there too."""
    turn = front.turn
    sites = turn.edition.procedure.mobilisation.limits(turn)
    return [space for space in sites if front.is_overseas(space) and turn.board.zones_beside(space)]
