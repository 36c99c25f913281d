"""Editing the board by hand. It works on pieces, so in the middle of a turn the others keep what they have done."""

from collections.abc import Iterable, Sequence

from adjudicator.errors import Refusal, Remark, Unusable
from adjudicator.limits import MAX_UNITS
from adjudicator.moderation.commands import Refused
from adjudicator.moderation.politics import edit_politics
from adjudicator.movement.selection import matching, spelt_out
from adjudicator.movement.stowage import stow, stowed
from adjudicator.names import Power, Space
from adjudicator.orders.types import (
    Add,
    Amendment,
    Edit,
    Grant,
    Pick,
    Picks,
    Remove,
    Revoke,
    SetControl,
    SetDamage,
    SetTreasury,
    Shift,
)
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.position import Position
from adjudicator.soundness import check_stacks
from adjudicator.table import Table
from adjudicator.units import Stack
from adjudicator.wording import sentence


def amended(position: Position, amendments: Sequence[Amendment]) -> Position:
    """Between turns. Raises Refused."""
    for amendment in amendments:
        table = Table(position)
        edit_board(table, amendment.edits)
        position = table.position()
    return position


def edit_board(table: Table, edits: Sequence[Edit]) -> None:
    """The board need be sound only after the last, so troops may be listed before their transport. Raises Refused."""
    faults = []
    for edit in edits:
        try:
            _edit(table, edit)
        except Refusal as refusal:
            faults.append(Remark(edit.line, str(refusal)))
    if faults:
        raise Refused(*faults)
    for space, line in {space: edit.line for edit in edits for space in spaces_of(edit)}.items():
        if table.board.is_sea(space):
            _put_troops_aboard(table, space, line)
        try:
            # Only this space: elsewhere a battle may have stopped with its casualties still standing.
            check_stacks(table.edition, space, stacks(table.pieces[space]))
        except Unusable as error:
            raise Refused(Remark(line, str(error))) from None


def spaces_of(edit: Edit) -> tuple[Space, ...]:
    if isinstance(edit, Shift):
        return edit.origin, edit.destination
    return (edit.space,) if isinstance(edit, Add | Remove | SetControl | SetDamage) else ()


def _edit(table: Table, edit: Edit) -> None:
    match edit:
        case Add(units, power, space):
            _check_limit(table, units)
            new = [table.new_piece(like, space) for pick in units for like in _likenesses(table, pick, power)]
            _check_place(table, new, space)
            table.pieces[space] += new
        case Remove(units, power, space):
            for piece in _lift(table, units, power, space):
                table.remove(piece)
        case Shift(units, power, origin, destination):
            pieces = _lift(table, units, power, origin, with_cargo=True)
            _check_place(table, pieces, destination)
            for piece in pieces:
                if piece.ship not in pieces:
                    table.put(piece, destination)
                    piece.route[-1] = destination
        case SetControl(space, controller):
            _set_control(table, space, controller)
        case SetTreasury(power, ipcs):
            table.treasury[power] = ipcs
        case SetDamage(space, points):
            _set_damage(table, space, points)
        case Grant() | Revoke():
            _set_technology(table, edit)
        case _:
            edit_politics(table, edit)


def _check_limit(table: Table, picks: Picks) -> None:
    there = sum(1 + len(piece.cargo) for pieces in table.pieces.values() for piece in pieces) + table.held.total()
    if there + sum(pick.count * (1 + sum(each.count for each in pick.cargo or ())) for pick in picks) > MAX_UNITS:
        raise Refusal(f"A position has at most {MAX_UNITS:,} units.")


def _likenesses(table: Table, pick: Pick, power: Power) -> list[Stack]:
    if pick.is_open or not pick.unit:
        raise Refusal('Units are added by number, as in "2 infantry".')
    unit = table.edition.units[pick.unit]
    if pick.damaged and unit.hits == 1:
        raise Refusal(f'{unit.many.capitalize()} are not added damaged. For a factory, use "set damage".')
    cargo = tuple(
        Stack(each.owner or power, each.unit, each.count, tokens=each.tokens or ())
        for each in pick.cargo or ()
        if each.unit
    )
    if any(not table.rules.allied(power, each.power) for each in cargo):
        raise Refusal("A ship carries only the units of its own side.")
    if cargo and not unit.capacity:
        raise Refusal("Only transports have cargo. Fighters on a carrier are plain units of the zone.")
    return [Stack(power, unit.name, 1, int(bool(pick.damaged)), cargo, pick.tokens or ())] * pick.count


def _check_place(table: Table, pieces: Iterable[Piece], space: Space) -> None:
    for piece in pieces:
        unit = piece.type
        if not (table.board[space].admits(unit.domain) or (unit.size and table.board.is_sea(space))):
            raise Refusal(sentence(f"{unit.many.capitalize()} cannot be in {space}"))
        if unit.domain == "structure" and table.control[space] != piece.power:
            holder = table.control[space] or "nobody"
            raise Refusal(f"A {unit.name} belongs to whoever controls {space}, and that is {holder}.")


def _lift(table: Table, picks: Picks, power: Power, space: Space, *, with_cargo: bool = False) -> list[Piece]:
    """The pieces meant: empty ships first, and units that have least left to do. Unnamed cargo stays behind."""
    here = [unit for piece in table.pieces[space] for unit in (piece, *piece.cargo) if unit.power == power]
    here.sort(key=lambda piece: (len(piece.cargo), not piece.stopped, piece.moves_left, -piece.damage))
    kinds = (piece.type.name for piece in here if piece.type.domain != "structure")
    lifted: list[Piece] = []
    for pick in spelt_out(picks, kinds):
        present = [piece for piece in matching(pick, here) if piece not in lifted]
        if (count := pick.comes_to(len(present))) > len(present):
            like = " like that" if pick.cargo is not None or pick.damaged is not None else ""
            has = f"only {listing(present)}" if present else f"no {pick.unit}"
            raise Refusal(sentence(f"{power} has {has}{like} in {space}"))
        for piece in present[:count]:
            if piece.type.decks or not (with_cargo or pick.cargo):
                for unit in list(piece.cargo):
                    table.put(unit, space)
        lifted += present[:count]
    if not lifted:
        raise Refusal(sentence(f"{power} has no such units in {space}"))
    return lifted


def _put_troops_aboard(table: Table, zone: Space, line: int) -> None:
    """On their own transports if there is room, and else on an ally's."""
    for power in dict.fromkeys(piece.power for piece in table.pieces[zone] if piece.type.domain == "land"):
        troops = [piece for piece in table.pieces[zone] if piece.type.domain == "land" and piece.power == power]
        fleet = [ship for ship in table.pieces[zone] if ship.type.capacity and table.rules.allied(power, ship.power)]
        for ships in ([ship for ship in fleet if ship.power == power], fleet):
            stowage = stow(troops, {ship: ship.room for ship in ships})
            if len(stowed(stowage)) == len(troops):
                break
        else:
            adrift = f"That would leave {listing(troops)} of {power} in {zone} with no room on a transport."
            raise Refused(Remark(line, adrift))
        for ship, load in stowage.items():
            for unit in load:
                table.embark(unit, ship)


def _set_control(table: Table, space: Space, power: Power | None) -> None:
    if table.board.is_sea(space) or table.board[space].impassable:
        raise Refusal(sentence(f"Nobody can control {space}"))
    table.control[space] = power
    for piece in table.pieces[space]:
        if power and (piece.type.domain == "structure" or (piece.is_spoils and table.rules.at_war(power, piece.power))):
            table.give(piece, power)


def _set_damage(table: Table, space: Space, points: int) -> None:
    ships = [piece for piece in table.pieces[space] if piece.type.hits > 1]
    piece = table.factory(space) or (ships[0] if len(ships) == 1 else None)
    if not piece:
        several = ' Remove a ship and add a "damaged" or an "undamaged" one.' if ships else ""
        raise Refusal(sentence(f"There is no factory in {space}") + several)
    piece.damage = points


def _set_technology(table: Table, edit: Grant | Revoke) -> None:
    held = table.technologies.get(edit.power, ())
    if (edit.technology in held) == isinstance(edit, Grant):
        raise Refusal(
            f"{edit.power} {'already has' if edit.technology in held else 'does not have'} {edit.technology}."
        )
    others = tuple(name for name in held if name != edit.technology)
    table.technologies[edit.power] = (*held, edit.technology) if isinstance(edit, Grant) else others
    if not table.technologies[edit.power]:
        del table.technologies[edit.power]
    table.renew_rules()
