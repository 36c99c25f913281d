"""The one movement phase. Its moves are simultaneous, so its rules are tested once all are made."""

from collections.abc import Iterator, Sequence

from adjudicator.battle.bombardment import assign_bombardment, is_defended
from adjudicator.editions.aa1914 import politics
from adjudicator.editions.aa1914.minors import will_resist
from adjudicator.editions.aa1914.politics import destination
from adjudicator.editions.aa1914.territories import has_infantry, powers_at_start, was_contested
from adjudicator.errors import Refusal, Remark
from adjudicator.movement.attacks import Rule, has_warship, lurking_submarines, ordered_transports
from adjudicator.movement.moves import obey
from adjudicator.names import Space
from adjudicator.orders.types import Attack, Bombard, Ignore, Load, Move, Unload
from adjudicator.phases.phase import Phase
from adjudicator.pieces import Piece
from adjudicator.turn import Turn
from adjudicator.wording import sentence

Order = Move | Load | Unload | Bombard | Attack | Ignore


def _movement(turn: Turn, orders: Sequence[Order]) -> None:
    for order in orders:
        with turn.obeying(order.line):
            if isinstance(order, Move | Load | Unload):
                obey(turn, order)
    for order in orders:
        with turn.obeying(order.line):
            if isinstance(order, Attack):
                _attack(turn, order.space)
            elif isinstance(order, Bombard) and not is_assault(turn, order.destination):
                raise Refusal(f"Battleships bombard only in an assault, and a landing in {order.destination} is none.")

    armies = [piece for piece in all_armies(turn) if turn.just_moved(piece)]
    for rule in _RULES:
        for fault in rule(turn, armies):
            turn.fault(fault.line, fault.message)
    assign_bombardment(turn, [order for order in orders if isinstance(order, Bombard)], _worth_shelling)


def all_armies(turn: Turn) -> list[Piece]:
    """The power's land units and fighters, ashore or aboard."""
    everywhere = (piece for space in turn.board.places for piece in (*turn.mine(space), *turn.my_cargo(space)))
    return [piece for piece in everywhere if piece.type.domain != "sea"]


def bound_for(turn: Turn, territory: Space) -> list[Piece]:
    zones = turn.board.zones_beside(territory)
    return [unit for zone in zones for unit in turn.my_cargo(zone) if unit.bound_for == territory]


def is_assault(turn: Turn, territory: Space) -> bool:
    """Whether a landing there is an assault, and not a reinforcement."""
    hostile = turn.start.controller(territory) in turn.foes or bool(turn.enemies(territory))
    return (hostile or will_resist(turn, territory)) and not was_contested(turn, territory)


def _worth_shelling(turn: Turn, territory: Space) -> bool:
    return is_assault(turn, territory) and (is_defended(turn, territory) or will_resist(turn, territory))


def _attack(turn: Turn, space: Space) -> None:
    if politics.stays_neutral(turn):
        raise Refusal(f"The {turn.power} is not yet at war, so it cannot attack.")
    if not (turn.enemies(space) or is_assault(turn, space)):
        if any(piece.power not in turn.allies for piece in turn.pieces[space]):
            raise Refusal(f"The units in {space} are under the armistice, and cannot be attacked.")
        raise Refusal(sentence(f"There is no enemy in {space}"))
    if not any(piece.type.attack for piece in (*turn.mine(space), *bound_for(turn, space))):
        raise Refusal(f"{turn.power} has no unit in {space} that can attack. Move some there as well.")
    (turn.sea_battles if turn.board.is_sea(space) else turn.offensives).add(space)


def _contests_are_left_only_for_home(turn: Turn, armies: Sequence[Piece]) -> Iterator[Remark]:
    for piece in armies:
        there = destination(piece)
        if piece.flies or turn.board.is_sea(there) or there == piece.home or not was_contested(turn, piece.home):
            continue
        sideways = was_contested(turn, there) and turn.power in powers_at_start(turn, there)
        if not (
            turn.start.controller(there) == turn.power or sideways or politics.is_under_armistice(turn, piece.home)
        ):
            yield Remark(
                piece.line,
                f"{piece.home} is contested. Land units leave it only for a territory that {turn.power} controls, "
                f"or a contested one where it already has units, and {there} is neither.",
            )


def _armies_need_infantry(turn: Turn, armies: Sequence[Piece]) -> Iterator[Remark]:
    """Infantry that waits on a sea battle may never land, so it serves only those that land with it."""
    for piece in armies:
        space = piece.home if has_infantry([piece]) else destination(piece)
        if turn.board.is_sea(space):
            if piece.flies and not piece.ship:
                yield Remark(
                    piece.line,
                    f'A fighter ends its move with its own land units, not in {space}. To ship it, use "load".',
                )
            continue
        landing = bound_for(turn, space)
        sure = [*turn.mine(space), *(unit for unit in landing if unit.space not in turn.sea_battles)]
        rule = f"Every army needs an infantry of its own power, and the one in {space} would have none"
        if (sure or landing) and not has_infantry([*sure, *landing]):
            yield Remark(piece.line, f"{rule}.")
        elif sure and not has_infantry(sure) and (piece in sure or piece.home == space):
            yield Remark(piece.line, f"{rule} until the sea battle is won. Send one another way, or ship them all.")


def _transports_need_warships(turn: Turn, armies: Sequence[Piece]) -> Iterator[Remark]:
    for ship in ordered_transports(turn):
        zone = ship.space
        if turn.is_hostile(zone) and ship.has_travelled and not has_warship(turn.mine(zone)):
            yield Remark(
                ship.line, f"{zone} is hostile, so a transport enters it only with a warship of its own power."
            )
        elif turn.is_hostile(zone) and ship.bound_for and zone not in turn.sea_battles:
            yield Remark(
                ship.line, f'{zone} is hostile, so nobody lands until a battle clears it. Add "attack {zone}".'
            )
        elif ship.bound_for and is_assault(turn, ship.bound_for) and lurking_submarines(turn, zone):
            yield Remark(
                ship.line, f"{zone} holds an enemy submarine, so an assault from it needs a warship of your own there."
            )


_RULES: tuple[Rule, ...] = (
    _contests_are_left_only_for_home,
    _armies_need_infantry,
    _transports_need_warships,
    politics.serbia_must_be_invaded,
    politics.neutrals_keep_out_of_the_war,
    politics.the_armistice_holds,
)

MOVEMENT = Phase("movement", _movement, (Move, Load, Unload, Bombard, Attack, Ignore), heading="movement", attacks=True)
