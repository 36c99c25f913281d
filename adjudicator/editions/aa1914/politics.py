"""The opening attack on Serbia, the United States' entry, submarine warfare and the Russian Revolution."""

from collections.abc import Iterable, Iterator, Sequence

from adjudicator.editions.aa1914.minors import is_unraised, will_resist
from adjudicator.editions.aa1914.territories import has_infantry, powers_at_start, settle, was_contested
from adjudicator.effects import Point
from adjudicator.errors import Refusal, Remark
from adjudicator.events import Disbanded
from adjudicator.names import Power, Space
from adjudicator.orders.types import Declare
from adjudicator.phases.phase import Phase
from adjudicator.pieces import Piece, stacks
from adjudicator.turn import Turn
from adjudicator.wording import sentence

AUSTRIA, GERMANY, UNITED_STATES = Power("Austria-Hungary"), Power("Germany"), Power("United States")
SERBIA = Space("Serbia")
AT_WAR, SUBMARINE_WARFARE, REVOLUTION = "us-at-war", "unrestricted-submarine-warfare", "russian-revolution"
ENTERS_IN_ROUND = REVOLUTION_FROM_ROUND = 4
NEIGHBOURS_LOST = 3


def destination(piece: Piece) -> Space:
    return piece.bound_for or piece.space


def stays_neutral(turn: Turn) -> bool:
    return turn.power == UNITED_STATES and AT_WAR not in turn.flags


def provoke(turn: Turn, victims: Iterable[Power], cause: str) -> None:
    if UNITED_STATES in victims:
        turn.proclaim(AT_WAR, f"The United States entered the war {cause}")


def serbia_must_be_invaded(turn: Turn, armies: Sequence[Piece]) -> Iterator[Remark]:
    """On the opening turn, if any infantry stands near enough."""
    opens_the_war = (turn.start.round, turn.power) == (1, AUSTRIA) and SERBIA in turn.board.places
    if opens_the_war and is_unraised(turn, SERBIA) and not turn.mine(SERBIA):
        near = [
            piece.home for piece in turn.all_mine() if has_infantry([piece]) and turn.board.borders(piece.home, SERBIA)
        ]
        if near:
            rule = Refusal(
                f"{AUSTRIA} must open the war by invading {SERBIA}.", f"move 1 infantry from {near[0]} to {SERBIA}"
            )
            yield Remark(None, str(rule))


def neutrals_keep_out_of_the_war(turn: Turn, armies: Sequence[Piece]) -> Iterator[Remark]:
    for piece in armies if stays_neutral(turn) else ():
        space = destination(piece)
        if not turn.board.is_sea(space) and (turn.is_hostile(space) or turn.enemies(space) or will_resist(turn, space)):
            yield Remark(piece.line, sentence(f"The {turn.power} is not yet at war, so it cannot enter {space}"))


def _at_peace(turn: Turn, power: Power | None) -> bool:
    return power is not None and power not in turn.allies | turn.foes


def is_under_armistice(turn: Turn, space: Space) -> bool:
    """Whether it belongs to a power that has left the war, or holds its units."""
    powers = turn.board[space].owner, *powers_at_start(turn, space)
    return not all(turn.rules.in_the_war(power) for power in powers if power)


def the_armistice_holds(turn: Turn, armies: Sequence[Piece]) -> Iterator[Remark]:
    for piece in armies:
        holder = turn.control[destination(piece)]
        if _at_peace(turn, holder):
            yield Remark(
                piece.line, sentence(f"There is an armistice with {holder}, which controls {destination(piece)}")
            )
        shared = was_contested(turn, piece.home) and any(
            _at_peace(turn, other.power) for other in turn.pieces[piece.home]
        )
        if shared and has_infantry([piece]) and not has_infantry(turn.friends(piece.home)):
            yield Remark(piece.line, sentence(f"Under the armistice, one infantry must stay in {piece.home}"))


def _declare(turn: Turn, orders: Sequence[Declare]) -> None:
    for order in orders:
        with turn.obeying(order.line):
            if turn.power != GERMANY:
                raise Refusal(f"Only {GERMANY} can declare unrestricted submarine warfare.")
            turn.proclaim(SUBMARINE_WARFARE, f"{GERMANY} declared unrestricted submarine warfare")


def _before_the_turn(turn: Turn, orders: Sequence[Declare]) -> None:
    if turn.start.round >= ENTERS_IN_ROUND:
        provoke(turn, [turn.power], "on its fourth turn")
    _declare(turn, orders)


def _after_the_turn(turn: Turn, orders: Sequence[Declare]) -> None:
    _declare(turn, orders)
    may_revolt = turn.rules.value(Point.REVOLUTION, power=turn.power) and turn.start.round >= REVOLUTION_FROM_ROUND
    if may_revolt and _is_losing(turn):
        _revolt(turn)


def _is_losing(turn: Turn) -> bool:
    if not (capital := turn.board.capitals.get(turn.power)):
        return False
    homeland = [space for space, place in turn.board.places.items() if place.owner == turn.power]
    troubled = [space for space in homeland if turn.is_hostile(space) or turn.control[space] is None]
    lost = [space for space in turn.board[capital].neighbours if turn.is_hostile(space)]
    stands = turn.control[capital] in (turn.power, None)
    return len(lost) >= NEIGHBOURS_LOST and len(troubled) > NEIGHBOURS_LOST and stands


def _revolt(turn: Turn) -> None:
    """Its units abroad and at sea go, and the territories that they leave are settled."""
    turn.proclaim(REVOLUTION, f"Revolution took {turn.power} out of the war")
    for space, place in turn.board.places.items():
        abroad = [*turn.mine(space), *(unit for unit in turn.my_cargo(space) if unit.ship not in turn.mine(space))]
        if abroad and turn.power not in (place.owner, turn.control[space]):
            turn.emit(Disbanded(space, stacks(abroad), rule="revolution"))
            for piece in abroad:
                turn.remove(piece)
            if not place.sea:
                settle(turn, space)


BEFORE_THE_TURN = Phase("declarations", _before_the_turn, takes=(Declare,))
AFTER_THE_TURN = Phase("politics", _after_the_turn, takes=(Declare,))
