"""The combat move. Its moves are simultaneous, so most of its rules are tested once all are made."""

from collections.abc import Iterable, Iterator, Sequence

from adjudicator.battle.bombardment import assign_bombardment
from adjudicator.capture import capture
from adjudicator.errors import Refusal, Remark
from adjudicator.movement.decks import allied_decks, own_decks
from adjudicator.movement.flights import is_airfield, prospects
from adjudicator.movement.moves import obey
from adjudicator.movement.selection import just_loaded
from adjudicator.names import Space, alphabetical
from adjudicator.orders.types import Attack, Bombard, Escort, Ignore, Load, Move, Raid, Unload
from adjudicator.phases.phase import Phase
from adjudicator.pieces import Piece
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import counted, sentence, series

Order = Move | Load | Unload | Raid | Escort | Bombard | Attack | Ignore


def combat_move(turn: Turn, orders: Sequence[Order]) -> None:
    seated = _seated_fighters(turn)
    for order in orders:
        if not isinstance(order, Bombard | Attack | Ignore):
            with turn.obeying(order.line):
                obey(turn, order)

    _declare_sea_battles(turn, [order for order in orders if isinstance(order, Attack | Ignore)])
    movers = [piece for piece in turn.all_mine() if turn.just_moved(piece)]
    for rule in (_moves_must_attack, _escorts_need_raiders, _loads_must_land, _transports_need_escorts):
        for fault in rule(turn, movers):
            turn.fault(fault.line, fault.message)
    assign_bombardment(turn, [order for order in orders if isinstance(order, Bombard)])

    _spend_moves(turn, movers)
    _check_aircraft_could_land(turn, movers, seated)
    for territory in sorted({space for piece in movers for space in _blitzed(turn, piece)}, key=alphabetical):
        capture(turn, territory)


def _by_space(pieces: Iterable[Piece]) -> dict[Space, list[Piece]]:
    groups: dict[Space, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(piece.space, []).append(piece)
    return groups


def _blitzed(turn: Turn, piece: Piece) -> list[Space]:
    crossed = piece.route[1:-1] if piece.type.domain == "land" else []
    return [space for space in crossed if not turn.is_friendly(space)]


def _assault_from(turn: Turn, zone: Space) -> bool:
    return any(ship.bound_for for ship in turn.pieces[zone])


def _escapes(turn: Turn, piece: Piece) -> bool:
    """Ships, and their fighters, may leave a zone where they would have to fight."""
    return turn.board.is_sea(piece.home) and (piece.home in turn.hostile_at_start or piece.home in turn.sea_battles)


def _declare_sea_battles(turn: Turn, orders: Sequence[Attack | Ignore]) -> None:
    ignored = {order.space for order in orders if isinstance(order, Ignore)}
    for order in orders:
        with turn.obeying(order.line):
            if isinstance(order, Attack):
                _attack(turn, order.space, ignored)
            elif not turn.board.is_sea(order.space):
                raise Refusal(f"Only submarines and transports can be ignored, and {order.space} is not a sea zone.")
            elif turn.is_hostile(order.space):
                raise Refusal(f"Only submarines and transports can be ignored, and {order.space} holds warships.")
    for zone in filter(turn.board.is_sea, _by_space(turn.all_mine())):
        if turn.is_hostile(zone) or (turn.defenders(zone) and zone not in ignored and _came_to_fight(turn, zone)):
            turn.sea_battles.add(zone)


def _came_to_fight(turn: Turn, zone: Space) -> bool:
    """Whether some unit has ended its move among submarines or transports for no other lawful reason."""
    assault = _assault_from(turn, zone)
    return any(
        piece.flies or not (assault or piece.home in turn.hostile_at_start)
        for piece in turn.mine(zone)
        if piece.has_travelled
    )


def _attack(turn: Turn, space: Space, ignored: set[Space]) -> None:
    landing = any(unit.bound_for == space for zone in turn.board.zones_beside(space) for unit in turn.my_cargo(zone))
    if not (turn.defenders(space) or turn.is_hostile(space)):
        raise Refusal(sentence(f"There is no enemy in {space}"))
    if not landing and not any(piece.type.attack for piece in turn.mine(space)):
        raise Refusal(f"{turn.power} has no unit in {space} that can attack. Move some there as well.")
    if space in ignored:
        raise Refusal(f'{space} has both "attack" and "ignore". Keep one.')
    if turn.board.is_sea(space):
        turn.sea_battles.add(space)


def _moves_must_attack(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    for space, pieces in _by_space(movers).items():
        at_sea = turn.board.is_sea(space)
        if space in turn.sea_battles if at_sea else (not turn.is_friendly(space) or turn.defenders(space)):
            continue
        assault = at_sea and _assault_from(turn, space)
        rule = sentence(f"A combat move must end in an attack, and this one attacks nothing in {space}")
        for piece in pieces:
            excused = _escapes(turn, piece) or _blitzed(turn, piece) or (assault and not piece.flies)
            # A transport's fault is that its cargo does not land, and that is told on the cargo's line.
            if piece.has_travelled and not excused and not just_loaded(turn, piece):
                yield Remark(piece.line, f'{rule} To make it, put this line under "noncombat".')


def _escorts_need_raiders(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    raided = {piece.space for piece in movers if piece.mission == "raid"}
    for piece in movers:
        if piece.mission == "escort" and piece.space not in raided:
            yield Remark(piece.line, f"No bomber raids {piece.space}, so there is nothing to escort.")


def _transports(turn: Turn) -> list[Piece]:
    """Ours and our allies' that took an order in this phase."""
    zones = [zone for zone in turn.board.places if zone in turn.pieces and turn.board.is_sea(zone)]
    return [ship for zone in zones for ship in turn.pieces[zone] if ship.type.capacity and turn.just_moved(ship)]


def _loads_must_land(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    for ship in _transports(turn):
        for unit in ship.cargo:
            if unit.boarded_at and not unit.bound_for:
                yield Remark(
                    unit.line,
                    "Units loaded in the combat move must land in an assault. Add an "
                    '"unload" into a hostile territory, or put this line under "noncombat".',
                )


def _transports_need_escorts(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    for zone, ships in _by_space(_transports(turn)).items():
        ours = turn.mine(zone)
        if zone in turn.sea_battles or turn.is_hostile(zone):
            if not any(piece.type.attack for piece in ours):
                rule = f"Transports cannot attack {zone} alone. Send a unit that can fight with them."
                yield from (Remark(ship.line, rule) for ship in ships)
        elif _has_warship(turn.enemies(zone)) and not _has_warship(ours):
            rule = f"{zone} holds an enemy submarine, so an assault from it needs a warship of your own there."
            yield from (Remark(ship.line, rule) for ship in ships if ship.bound_for)


def _has_warship(pieces: Iterable[Piece]) -> bool:
    return any(piece.can(Ability.WARSHIP) for piece in pieces)


def _spend_moves(turn: Turn, movers: Sequence[Piece]) -> None:
    engaged = [piece for zone in turn.sea_battles for piece in turn.mine(zone)]
    for piece in (*engaged, *movers):
        piece.spend_move()


def _seated_fighters(turn: Turn) -> list[Piece]:
    """Those that start the turn with a deck under them."""
    zones = dict.fromkeys(piece.space for piece in turn.all_mine() if piece.flies and turn.board.is_sea(piece.space))
    return [
        plane
        for zone in zones
        for plane in [piece for piece in turn.mine(zone) if piece.can(Ability.LANDS_ON_CARRIERS)][
            : own_decks(turn, zone) + allied_decks(turn, zone)
        ]
    ]


def _check_aircraft_could_land(turn: Turn, movers: Sequence[Piece], seated: Sequence[Piece]) -> None:
    """There must be some way for all to land, were every battle won without loss."""
    if not movers:
        return
    planes = [
        piece for piece in dict.fromkeys([*movers, *seated]) if piece.flies and not is_airfield(turn, piece.space)
    ]
    winnable = {zone for zone in turn.sea_battles if any(piece.type.attack for piece in turn.mine(zone))}
    places, savable = prospects(turn, planes, winnable)
    if savable == len(planes):
        return
    doomed = [plane for plane in planes if not places[plane]]
    for plane in doomed:
        left = counted(plane.moves_left, "move")
        turn.fault(
            plane.line,
            f"Aircraft must keep the range to land. A {plane.type.name} in {plane.space} would have {left} left, "
            "and no friendly territory or carrier could be that near.",
        )
    if savable < len(planes) - len(doomed):
        for plane in planes:
            if places[plane] and all(map(turn.board.is_sea, places[plane])):
                turn.fault(
                    plane.line,
                    f"The carriers cannot take all the fighters that would need them. One in {plane.space} "
                    f"could land only in {series(places[plane][:6], 'or')}.",
                )


COMBAT_MOVE = Phase(
    "combat move",
    combat_move,
    takes=(Move, Load, Unload, Raid, Escort, Bombard, Attack, Ignore),
    heading="combat",
    attacks=True,
)
