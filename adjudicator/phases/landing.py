"""Bringing every aircraft down. An edition in which they may wait for new carriers has this after placement."""

from collections import Counter
from collections.abc import Mapping, Sequence

from adjudicator.events import Crashed
from adjudicator.holds import Deck
from adjudicator.matching import Matching
from adjudicator.movement.decks import vacancies
from adjudicator.movement.flights import Airspace, airstrips, cannot_land, fly, in_the_air, needs_no_deck
from adjudicator.names import Space
from adjudicator.phases.phase import Phase
from adjudicator.pieces import Piece, stacks
from adjudicator.turn import Turn
from adjudicator.wording import sentence, series


def landing(turn: Turn, orders: Sequence[None]) -> None:
    # Those on a line that the moderator allowed stay where they were sent.
    planes = [plane for plane in in_the_air(turn) if _line(turn, plane) not in turn.waived]
    fields = _find_fields(turn, planes)
    lost = [plane for plane in planes if plane not in fields]
    if len(lost) > len(turn.could_land) - turn.must_save:
        for plane in lost:
            if turn.could_land.get(plane) != []:
                turn.fault(_line(turn, plane), _why_not_landed(turn, plane))
        return
    for field in dict.fromkeys(fields.values()):
        fly(turn, [plane for plane in fields if fields[plane] == field != plane.space], field, "return")
    for space in dict.fromkeys(plane.space for plane in lost):
        turn.emit(Crashed(space, stacks(plane for plane in lost if plane.space == space), rule="landing"))
    for plane in lost:
        turn.remove(plane)


def was_sent(turn: Turn, plane: Piece) -> bool:
    """Whether it has had an order since the battles."""
    return any(phase.name == plane.moved_in and not phase.attacks for phase in turn.phases)


def _line(turn: Turn, plane: Piece) -> int | None:
    return plane.line if was_sent(turn, plane) else None


def _find_fields(turn: Turn, planes: Sequence[Piece]) -> dict[Piece, Space]:
    """Aircraft stay where they were sent. The others fly back if they can, or else take a deck where they are."""
    airspace, strips = Airspace(turn), airstrips(turn) if planes else {}
    room: dict[tuple[Space, Deck | None], int] = {}  # with no deck, where any number may land
    choices: dict[Piece, list[tuple[Space, Deck | None]]] = {plane: [] for plane in planes}
    for plane in planes:
        back = not was_sent(turn, plane) and airspace.reaches(plane, plane.home)
        for space in [plane.home, plane.space] if back else [plane.space]:
            places: Mapping[Deck | None, int] = {None: len(planes)}
            if not needs_no_deck(turn, plane, space):
                decks = vacancies(turn, space) if turn.board.is_sea(space) else strips.get(space, [])
                places = Counter(deck for deck in decks if deck.takes(plane))
            room |= {(space, deck): count for deck, count in places.items()}
            choices[plane] += ((space, deck) for deck in places)
    matching: Matching[Piece, tuple[Space, Deck | None]] = Matching(room)
    # Those that never left their deck keep it, and then those that were sent come before those that were not.
    for plane in sorted(planes, key=lambda plane: (plane.has_travelled, not was_sent(turn, plane))):
        matching.add(plane, choices[plane])
    return {plane: space for (space, _), guests in matching.guests.items() for plane in guests}


def _why_not_landed(turn: Turn, plane: Piece) -> str:
    name, space = plane.type.name, plane.space
    if was_sent(turn, plane):
        host = "carrier ends the turn" if turn.board.is_sea(space) else "airstrip is left"
        reason = cannot_land(turn, plane, space) or f"No {host} in {space} with room for this {name}."
    elif plane.home == space:
        reason = f"The {name} in {space} has no carrier left under it. Your own aircraft fly by their own orders."
    else:
        reason = f"The {name} in {space} cannot go back to {plane.home}, and needs an order to land."
    places = turn.could_land.get(plane)
    if not places:
        return reason
    fields = [place for place in places if not turn.board.is_sea(place)]
    zones = [place for place in places if turn.board.is_sea(place)]
    options = [f"in {series(fields, 'or')}"] if fields else []
    options += [f"on a carrier that ends the turn in {series(zones, 'or')}"] if zones else []
    return sentence(f"{reason} It could land {', or '.join(options)}")


LANDING = Phase("landing", landing)
