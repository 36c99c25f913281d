"""Bringing every aircraft down. An edition in which they may wait for new carriers has this after placement."""

from collections.abc import Sequence

from adjudicator.events import Crashed
from adjudicator.matching import Matching
from adjudicator.movement.decks import allied_decks, own_decks
from adjudicator.movement.flights import cannot_land, flight_distance, fly, is_airfield
from adjudicator.names import Space
from adjudicator.phases.phase import Phase
from adjudicator.pieces import Piece, stacks
from adjudicator.turn import Turn
from adjudicator.wording import sentence, series


def landing(turn: Turn, orders: Sequence[None]) -> None:
    planes = [piece for piece in turn.all_mine() if piece.flies and not is_airfield(turn, piece.space)]
    planes = [plane for plane in planes if _line(turn, plane) not in turn.waived]  # these stay where they were sent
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
    choices = {}
    for plane in planes:
        back = not was_sent(turn, plane) and flight_distance(turn, plane.space, plane.home) <= plane.moves_left
        spaces = [plane.home, plane.space] if back else [plane.space]
        choices[plane] = [space for space in spaces if not cannot_land(turn, plane, space)]
    room = {
        space: own_decks(turn, space) + allied_decks(turn, space) if turn.board.is_sea(space) else len(planes)
        for spaces in choices.values()
        for space in spaces
    }
    matching: Matching[Piece, Space] = Matching(room)
    # Those that never left their deck keep it, and then those that were sent come before those that were not.
    for plane in sorted(planes, key=lambda plane: (plane.has_travelled, not was_sent(turn, plane))):
        matching.add(plane, choices[plane])
    return {plane: space for space, guests in matching.guests.items() for plane in guests}


def _why_not_landed(turn: Turn, plane: Piece) -> str:
    name, space = plane.type.name, plane.space
    if was_sent(turn, plane):
        reason = cannot_land(turn, plane, space) or f"No carrier ends the turn in {space} with room for this {name}."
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
