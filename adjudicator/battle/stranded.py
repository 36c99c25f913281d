"""Defending fighters whose carrier sank, or whose territory fell while they intercepted."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from adjudicator.errors import Refusal
from adjudicator.events import Crashed, Moved
from adjudicator.holds import Deck
from adjudicator.movement.decks import housed, room_for
from adjudicator.names import Power, Space, alphabetical
from adjudicator.orders.plans import Plan
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.questions import Choice, Dilemma, Question
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.wording import series


def land_stranded_fighters(turn: Turn) -> None:
    """After all battles, each may fly one space. Those that depend on carriers choose first."""
    flights = [
        (space, [plane for plane in planes if plane.type.name == kind], f"stranded {kind}" if index else "stranded")
        for space in sorted(turn.leaders, key=alphabetical)
        for planes in [_stranded(turn, space)]
        for index, kind in enumerate(dict.fromkeys(plane.type.name for plane in planes))
    ]
    flights.sort(key=lambda flight: not all(map(turn.board.is_sea, _havens(turn, flight[0], flight[1]))))
    for flight in flights:
        _divert(turn, *flight)


def _open_decks(ships: Iterable[Piece]) -> list[Deck]:
    return [deck for ship in ships for deck in ship.decks if not deck.closed]


def _stranded(turn: Turn, space: Space) -> list[Piece]:
    defenders = turn.defenders(space)
    aircraft = [piece for piece in defenders if piece.flies]
    if not turn.board.is_sea(space):
        return aircraft if space in turn.captured else []
    # A power's own carriers take its fighters first.
    own: Counter[Power] = Counter()
    for ship in defenders:
        own[ship.power] += ship.type.decks
    hosts: list[Piece] = []
    guests: list[Piece] = []
    for plane in sorted(aircraft, key=lambda plane: turn.edition.turn_order[plane.power]):
        if not plane.has(Trait.LANDS_ON_WATER):
            own[plane.power] -= 1
            (hosts if own[plane.power] >= 0 else guests).append(plane)
    safe = housed(hosts + guests, _open_decks(defenders))
    return [plane for plane in hosts + guests if plane not in safe]


def _havens(turn: Turn, space: Space, fighters: Sequence[Piece]) -> dict[Space, int]:
    """The room in each neighbouring space, for aircraft of one kind."""
    powers = {fighter.power for fighter in fighters}
    havens = {}
    for there in turn.edition.procedure.passage.havens(turn.board, space):
        if not turn.board.is_sea(there):
            is_friendly = all(turn.rules.allied(power, turn.control[there]) for power in powers)
            room = len(fighters) if is_friendly and not fighters[0].has(Trait.NEVER_ASHORE) else 0
        else:
            present = turn.defenders(there)
            hosts = [ship for ship in present if powers == {ship.power} or not turn.refuses_guests(ship.power, there)]
            room = room_for(fighters[0], (plane for plane in present if plane.flies), _open_decks(hosts))
        if room > 0:
            havens[there] = room
    return havens


def _fill(havens: Mapping[Space, int], preferred: Iterable[Space], fighters: int) -> Choice:
    spaces = dict.fromkeys([*preferred, *havens])
    return tuple(space for space in spaces for _ in range(havens.get(space, 0)))[:fighters]


def _divert(turn: Turn, space: Space, fighters: Sequence[Piece], step: str) -> None:
    havens = _havens(turn, space, fighters)
    choice = default = _fill(havens, (), len(fighters))

    def follow(plan: Plan) -> Choice:
        return _fill(havens, plan.land or (), len(fighters))

    def allows(choice: Choice) -> bool:
        return len(choice) == len(default) and all(
            count <= havens.get(Space(there), 0) for there, count in Counter(choice).items()
        )

    def wording() -> str:
        places = series(havens, "or")
        return f'Your stranded {listing(fighters)} can reach {places}. Answer as in "land fighters in {default[0]}".'

    def answered(plan: Plan) -> Choice:
        if not set(plan.land or ()) <= set(havens):
            raise Refusal(wording())
        return follow(plan)

    if len(havens) > 1 and sum(havens.values()) > len(fighters):
        dilemma = Dilemma(clauses=("land",), follow=follow, allows=allows, wording=wording, answered=answered)
        choice = turn.ask(Question(space, 0, step, turn.leaders[space], "defender", dilemma))
    for there in map(Space, dict.fromkeys(choice)):
        flight = [fighter for fighter, haven in zip(fighters, choice, strict=False) if haven == there]
        for fighter in flight:
            turn.put(fighter, there)
        turn.emit(Moved(stacks(flight), (space, there), "divert", rule="stranded"))
    if lost := fighters[len(choice) :]:
        for fighter in lost:
            turn.remove(fighter)
        turn.emit(Crashed(space, stacks(lost), rule="stranded"))
