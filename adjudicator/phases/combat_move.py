"""The combat move. Its moves are simultaneous, so most of its rules are tested once all are made."""

from collections.abc import Iterator, Sequence
from functools import partial

from adjudicator.battle.bombardment import assign_bombardment
from adjudicator.capture import capture
from adjudicator.errors import Refusal, Remark
from adjudicator.movement.attacks import Rule, assault_from, by_space, enforce, overrun
from adjudicator.movement.decks import housed, vacancies
from adjudicator.movement.flights import is_grounded, needs_no_deck, prospects
from adjudicator.movement.moves import obey
from adjudicator.names import Space, alphabetical
from adjudicator.orders.types import Attack, Bombard, Escort, Ignore, Load, Move, Raid, Unload
from adjudicator.phases.phase import Phase
from adjudicator.pieces import Piece
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.wording import counted, sentence, series

Order = Move | Load | Unload | Raid | Escort | Bombard | Attack | Ignore


def combat_move_phase(*rules: Rule) -> Phase:
    takes = Move, Load, Unload, Raid, Escort, Bombard, Attack, Ignore
    return Phase(
        "combat move", partial(_combat_move, rules, (aircraft_keep_range,)), takes, heading="combat", attacks=True
    )


def _combat_move(rules: Sequence[Rule], last_rules: Sequence[Rule], turn: Turn, orders: Sequence[Order]) -> None:
    seated = _seated_fighters(turn)
    for order in orders:
        if not isinstance(order, Bombard | Attack | Ignore):
            with turn.obeying(order.line):
                obey(turn, order)
    for settle in turn.edition.procedure.passage.after_moves:
        settle(turn)

    _declare_sea_battles(turn, [order for order in orders if isinstance(order, Attack | Ignore)])
    movers = enforce(turn, rules)
    assign_bombardment(turn, [order for order in orders if isinstance(order, Bombard)])

    _spend_moves(turn, movers)
    for territory in sorted({space for piece in movers for space in overrun(turn, piece)}, key=alphabetical):
        capture(turn, territory)
    for rule in last_rules if movers else ():
        for fault in rule(turn, list(dict.fromkeys([*movers, *seated]))):
            turn.fault(fault.line, fault.message)


def _declare_sea_battles(turn: Turn, orders: Sequence[Attack | Ignore]) -> None:
    ignored = {order.space for order in orders if isinstance(order, Ignore)}
    for order in orders:
        with turn.obeying(order.line):
            if isinstance(order, Attack):
                _attack(turn, order.space, ignored)
            elif not turn.board.is_sea(order.space):
                raise Refusal(f"Only submarines and transports can be ignored, and {order.space} is not a sea zone.")
            elif turn.is_hostile(order.space):
                raise Refusal(f"{order.space} is hostile, so the ships there cannot be ignored.")
    for zone in filter(turn.board.is_sea, by_space(turn.all_mine())):
        if turn.is_hostile(zone) or (turn.defenders(zone) and zone not in ignored and _came_to_fight(turn, zone)):
            turn.sea_battles.add(zone)


def _came_to_fight(turn: Turn, zone: Space) -> bool:
    """Whether some unit has ended its move among submarines or transports for no other lawful reason."""
    assault = assault_from(turn, zone)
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
    else:
        turn.offensives.add(space)


def _spend_moves(turn: Turn, movers: Sequence[Piece]) -> None:
    engaged = [piece for zone in turn.sea_battles for piece in turn.mine(zone)]
    for piece in (*engaged, *movers):
        piece.spend_move()


def _seated_fighters(turn: Turn) -> list[Piece]:
    """Those that start the turn with a deck under them."""
    zones = dict.fromkeys(piece.space for piece in turn.all_mine() if piece.flies and turn.board.is_sea(piece.space))
    return [plane for zone in zones for plane in housed((p for p in turn.mine(zone) if p.flies), vacancies(turn, zone))]


def aircraft_keep_range(turn: Turn, pieces: Sequence[Piece]) -> Iterator[Remark]:
    """There must be some way for all to land, were every battle won without loss."""
    planes = [piece for piece in pieces if piece.flies and not (piece.ship or is_grounded(turn, piece))]
    planes = [plane for plane in planes if not (plane.mission and plane.has(Trait.SPENT_BY_RAID))]
    winnable = {zone for zone in turn.sea_battles if any(piece.type.attack for piece in turn.mine(zone))}
    places, savable = prospects(turn, planes, winnable)
    if savable == len(planes):
        return
    doomed = [plane for plane in planes if not places[plane]]
    for plane in doomed:
        left = counted(plane.moves_left, "move")
        yield Remark(
            plane.line,
            f"Aircraft must keep the range to land. A {plane.type.name} in {plane.space} would have {left} left, "
            "and no friendly territory or carrier could be that near.",
        )
    if savable < len(planes) - len(doomed):
        for plane in planes:
            if places[plane] and not any(needs_no_deck(turn, plane, space, winnable) for space in places[plane]):
                yield Remark(
                    plane.line,
                    f"The carriers cannot take all the fighters that would need them. One in {plane.space} "
                    f"could land only in {series(places[plane][:6], 'or')}.",
                )
