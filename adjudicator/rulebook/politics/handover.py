"""Land and units that change hands without a battle."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from adjudicator.capture import hand_over
from adjudicator.marks import RETIRED, SECOND_CAPITAL, Mark
from adjudicator.movement.decks import housed
from adjudicator.names import Power, Space, alphabetical
from adjudicator.pieces import Piece, bare, listing, stacks
from adjudicator.rulebook.force import book_of
from adjudicator.rulebook.mechanisms.token import TokenForSale
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Trait
from adjudicator.turn import Turn

HOMELAND = "homeland"  # the mark on a territory that has changed hands for good


def claimants(turn: Turn, territory: Space) -> list[Power]:
    """Those for whom it can be liberated, the best claim first. A capital may start the game occupied."""
    place = turn.board[territory]
    granted = [mark.power for mark in turn.marks.find(HOMELAND, space=territory)]
    return [each for each in granted or (place.capital, place.owner) if each and turn.rules.in_the_war(each)]


def restore(turn: Turn, owner: Power, holders: Collection[Power] | None = None) -> None:
    """It gets back what its allies, or only these, hold of its land. One that governs from there stays."""
    for space, holder in turn.control.items():
        if holder != owner and turn.rules.allied(owner, holder) and (holders is None or holder in holders):
            if claimants(turn, space)[:1] == [owner] and not turn.marks.find(SECOND_CAPITAL, holder, space):
                hand_over(turn, space, owner, "restoration")


def make_homeland(turn: Turn, territory: Space, power: Power) -> None:
    turn.marks.remove(turn.marks.find(HOMELAND, space=territory))
    turn.marks.add(Mark(HOMELAND, power, territory))


def units_of(turn: Turn, power: Power, space: Space) -> list[Piece]:
    """With those that are aboard something there, and without structures."""
    present = (unit for piece in turn.pieces.get(space, ()) for unit in (piece, *piece.cargo))
    return [unit for unit in present if unit.power == power and unit.type.domain != "structure"]


def convert(scene: Scene, pieces: Sequence[Piece], power: Power) -> None:
    """They are all of one power, and in one space."""
    if not pieces:
        return
    news, gone = f"{listing(pieces)} in {pieces[0].space} passed from {pieces[0].power} to {power}", bare(pieces)
    for piece in pieces:
        piece.tokens = tuple(token for token in piece.tokens if _may_bear(scene.turn, power, token))
        scene.turn.give(piece, power)
    scene.note(news, gone=gone, come=bare(pieces))


def _may_bear(turn: Turn, power: Power, token: str) -> bool:
    """Unless it is sold only to other powers, whose special troops it marks."""
    sales = [
        (entry.rule, entry.effect)
        for entry in book_of(turn).entries.get(TokenForSale, ())
        if isinstance(entry.effect, TokenForSale) and entry.effect.token == token
    ]
    return not sales or any(
        rule.power in (None, power) and sale.whose.includes(Scene(turn, rule, power, power), power)
        for rule, sale in sales
    )


def expel(scene: Scene, spaces: Iterable[Space], *, sparing: Collection[Power] = ()) -> None:
    """Units on the land or the ships of a power that is not their ally go to their nearest friendly territory."""
    turn = scene.turn
    for space in [space for space in spaces if turn.pieces.get(space)]:
        host = turn.control[space]
        unwelcome = [piece for piece in turn.pieces[space] if host and not turn.rules.allied(host, piece.power)]
        for ship in turn.pieces[space]:
            unwelcome += (unit for unit in ship.cargo if not turn.rules.allied(ship.power, unit.power))
        unwelcome += _without_a_deck(turn, space) if turn.board.is_sea(space) else ()
        for power in dict.fromkeys(piece.power for piece in unwelcome if piece.power not in sparing):
            send_home(scene, [piece for piece in unwelcome if piece.power == power])


def _without_a_deck(turn: Turn, zone: Space) -> Iterator[Piece]:
    """The aircraft whose own side has no room left for them there."""
    present = turn.pieces[zone]
    planes = [piece for piece in present if piece.flies and not piece.has(Trait.LANDS_ON_WATER)]
    for side in dict.fromkeys(turn.rules.side(plane.power) for plane in planes):
        waiting = [plane for plane in planes if turn.rules.side(plane.power) == side]
        decks = [deck for ship in present if turn.rules.side(ship.power) == side for deck in ship.vacant_decks]
        safe = housed(waiting, decks)
        yield from (plane for plane in waiting if plane not in safe)


def send_home(scene: Scene, pieces: Sequence[Piece]) -> None:
    """They are all of one power, and in one space. With no friendly territory left, they are lost."""
    turn, power, space = scene.turn, pieces[0].power, pieces[0].space
    distances = turn.board.distances(space, "air")
    friendly = (there for there in distances if there != space and turn.rules.allied(power, turn.control[there]))
    refuge = min(
        friendly, key=lambda there: (distances[there], turn.control[there] != power, alphabetical(there)), default=None
    )
    for piece in pieces:
        if refuge:
            turn.put(piece, refuge)
            piece.route[:] = [refuge]
        else:
            turn.remove(piece)
    scene.note(
        f"{power}'s {listing(pieces)} left {space} for {refuge or 'good'}", gone=() if refuge else stacks(pieces)
    )


def retire(turn: Turn, power: Power) -> None:
    """It leaves the game for good, and its money and advantages with it."""
    if turn.treasury[power]:
        turn.pay(power, turn.treasury[power], "retirement")
    turn.advantages.pop(power, None)
    if power == turn.power:
        turn.held.clear()
    turn.marks.add(Mark(RETIRED, power))
    turn.renew_rules()
