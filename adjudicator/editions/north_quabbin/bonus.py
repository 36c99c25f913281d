"""The starting bonus. Each side's is sealed until the last has been given."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from adjudicator.errors import Refusal, Unusable
from adjudicator.events import Disbanded, Noted, Placed
from adjudicator.limits import MAX_COUNT
from adjudicator.marks import Mark, Marks
from adjudicator.names import Kind, Power, Space
from adjudicator.orders.types import Buy, Pick, Place, Special, TurnOrder
from adjudicator.phases.phase import Phase
from adjudicator.pieces import Piece, stacks
from adjudicator.position import Position
from adjudicator.rulebook.economy import permits
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.starting_bonus import StartingBonus
from adjudicator.rulebook.outfit import bearing
from adjudicator.rulebook.scene import Scene
from adjudicator.soundness import check_stacks
from adjudicator.turn import Turn
from adjudicator.units import Ability, Stack, UnitType
from adjudicator.wording import counted, sentence, series

SEALED = "sealed bonus"


class _Sealed(msgspec.Struct, frozen=True, omit_defaults=True):
    new: Stack
    old: Stack | None = None  # that it replaces


class _Counters(dict[Power, Turn]):
    """For each power, a turn of its own that is never played, in which to ask what it may buy."""

    def __init__(self, turn: Turn) -> None:
        self._start = turn.start

    def __missing__(self, power: Power) -> Turn:
        self[power] = Turn.at(replace(self._start, power=power))
        return self[power]


def bonus(turn: Turn, orders: Sequence[TurnOrder]) -> None:
    spent, waiting, counters = Counter[str](), list[tuple[Space, _Sealed]](), _Counters(turn)
    # A draft must not show the other side's.
    opens = not (turn.rehearsal or any(call.stage == turn.start.stage for call in turn.start.agenda[1:]))
    for order in orders:
        with turn.obeying(order.line):
            space, entries = _read(turn, order, waiting)
            _charge(turn, space, sum(_buy(counters[entry.new.power], entry, space) for entry in entries), spent)
            waiting += ((space, entry) for entry in entries)
            for entry in () if opens else entries:
                turn.emit(Placed(space, (entry.new,), rule="bonus", audience=(turn.power,)))
    _check_decks(turn, waiting)
    for space, entry in waiting:
        turn.marks.add(Mark(SEALED, turn.power, space, msgspec.json.encode(entry).decode(), secret=True))
    if opens:
        _unseal(turn)
    else:
        turn.emit(Noted(f"The starting bonus of the {turn.rules.side(turn.power)} is sealed.", rule="bonus"))


def _read(turn: Turn, order: TurnOrder, waiting: Sequence[tuple[Space, _Sealed]]) -> tuple[Space, list[_Sealed]]:
    if isinstance(order, Special):
        space, picks, named = order.terms.space, order.terms.units, order.terms.power
    elif isinstance(order, Place):
        space, picks, named = order.space, order.units, None
    else:
        raise Refusal("The bonus needs no purchase, since placing a unit pays for it.", "place UNITS in SPACE")
    if not space or order.condition or any(pick.is_open or pick.cargo or pick.damaged for pick in picks):
        raise Refusal("The bonus is a plain number of each unit in one space, with no condition.")
    power = _owner(turn, space, named)
    new = [_new(turn, power, pick, space) for pick in picks]
    if not (isinstance(order, Special) and order.terms.others):
        return space, [_Sealed(stack) for stack in new]
    taken = [entry.old for there, entry in waiting if there == space and entry.old]
    return space, [_exchange(turn, space, new, order.terms.others, taken)]


def _owner(turn: Turn, space: Space, named: Power | None) -> Power:
    """Units go where their power has land or ships."""
    present = [turn.control[space]] if not turn.board.is_sea(space) else [ship.power for ship in turn.pieces[space]]
    side = turn.rules.side(turn.power)
    ours = [power for power in dict.fromkeys(present) if power and turn.rules.side(power) == side]
    if not ours or (named and named not in ours):
        raise Refusal(
            sentence(f"The bonus goes where its power has land or ships, and {named or side} has none in {space}")
        )
    if len(ours) > 1 and not named:
        raise Refusal(f'{series(ours)} have ships in {space}. End the line with "for {ours[0]}" or the other.')
    return named or ours[0]


def _new(turn: Turn, power: Power, pick: Pick, space: Space) -> Stack:
    assert pick.unit, "open counts were refused"
    stack = Stack(power, pick.unit, pick.count, tokens=tuple(sorted(pick.tokens or ())))
    unit = turn.new_piece(stack, space).type
    if unit.domain == "structure" or unit.can(Ability.SPOILS):
        raise Refusal(f"The bonus buys no structure or gun, and so no {unit.name}.")
    if not turn.board[space].admits(unit.domain):
        raise Refusal(sentence(f"{unit.many.capitalize()} cannot be placed in {space}"))
    return stack


def _exchange(turn: Turn, space: Space, new: list[Stack], others: Sequence[Pick], taken: Sequence[Stack]) -> _Sealed:
    if len(new) != 1 or len(others) != 1 or others[0].is_open or others[0].count != new[0].count:
        raise Refusal("Exchange one kind of unit at a time, for as many of another.")
    [stack], [pick] = new, others
    present = _plain(turn, space, stack.power, pick.unit)
    spare = len(present) - sum(each.count for each in taken if (each.power, each.unit) == (stack.power, pick.unit))
    if not present or pick.tokens or spare < pick.count:
        raise Refusal(sentence(f"{stack.power} has too few of that unit, with no token or cargo, in {space}"))
    gains_a_token = stack.tokens and stack.unit == pick.unit
    if not (gains_a_token or _improves(turn.edition.units[stack.unit], present[0].type)):
        raise Refusal(f"The {stack.unit} is no stronger version of the {pick.unit}.")
    return _Sealed(stack, Stack(stack.power, present[0].type.name, pick.count))


def _plain(turn: Turn, space: Space, power: Power, kind: Kind | None) -> list[Piece]:
    alike = (piece for piece in turn.pieces[space] if (piece.power, piece.type.name) == (power, kind))
    return [piece for piece in alike if not (piece.cargo or piece.tokens)]


def _improves(new: UnitType, old: UnitType) -> bool:
    return new.cost > old.cost and bool(old.classes) and new.classes == old.classes


def _buy(counter: Turn, entry: _Sealed, space: Space) -> int:
    """What they cost, with no discount. Raises Refusal unless their power could buy them for that space."""
    new, old = entry.new, entry.old
    unit = bearing(counter.rules.unit(new.power, new.unit), new.tokens)
    only_tokens = old is not None and old.unit == new.unit
    price = unit.cost - (counter.rules.unit(old.power, old.unit).cost if old else 0)
    if not only_tokens and (reason := permits.why_locked(counter, unit)):
        raise Refusal(reason)
    for token in new.tokens:
        offers = (offer for offer, _ in permits.token_offers(counter, unit, token, space) if offer.limit is None)
        if not (costs := [offer.cost for offer in offers if (offer.old if only_tokens else offer.new)]):
            raise Refusal(permits.why_no_token(counter, unit, token))
        price += min(costs)
    for piece in _plain(counter, space, old.power, old.unit)[: old.count] if old else ():
        counter.remove(piece)
    overall = (limit for each in permits.quotas(counter, unit, None) for limit in permits.headroom(*each))
    for limit in (*overall, *permits.ceilings(counter, unit, space)):
        if new.count > limit.most:
            raise Refusal(limit.reason)
    counter.pieces[space] += (counter.new_piece(new, space) for _ in range(new.count))
    for place in (None, space):
        permits.count_against_quotas(counter, unit, place, new.count)
    return price * new.count


def _charge(turn: Turn, space: Space, cost: int, spent: Counter[str]) -> None:
    grants: list[tuple[StartingBonus, Scene]] = list(in_force(turn, StartingBonus))
    grant = next((grant for grant, scene in grants if grant.theatre.includes(scene, space)), None)
    if not grant:
        raise Refusal(f"{space} is in no theatre that has a bonus.")
    if cost > (left := grant.ipcs - spent[grant.name]):
        turn.object(Refusal(f"That costs {counted(cost, 'IPC')}, and the {grant.name} bonus has {left} left."))
    spent[grant.name] += cost


def _check_decks(turn: Turn, waiting: Sequence[tuple[Space, _Sealed]]) -> None:
    for zone in dict.fromkeys(space for space, _ in waiting if turn.board.is_sea(space)):
        new = [(turn.edition.units[each.new.unit], each.new.count) for space, each in waiting if space == zone]
        fleet = [*new, *((unit.type, 1) for ship in turn.friends(zone) for unit in (ship, *ship.cargo))]
        planes = [unit for unit, count in fleet if unit.domain == "air" for _ in range(count)]
        if any(unit.domain == "air" for unit, _ in new) and (
            len(planes) > sum(unit.decks * count for unit, count in fleet)
            or not all(unit.can(Ability.LANDS_ON_CARRIERS) for unit in planes)
        ):
            turn.fault(None, f"The carriers in {zone} have no room for these aircraft.")


def check_sealed(position: Position) -> None:
    edition = position.edition
    for mark in Marks(position.marks).find(SEALED):
        with suppress(msgspec.DecodeError, msgspec.ValidationError):
            new = msgspec.json.decode(mark.text, type=_Sealed).new
            is_known = new.power in edition.powers and new.unit in edition.units and {*new.tokens} <= {*edition.tokens}
            if mark.space and is_known and 0 <= new.count <= MAX_COUNT and not (new.cargo or new.damage):
                check_stacks(edition, mark.space, (new,))
                continue
        raise Unusable(f'A mark "{SEALED}" does not say which units go where.')


def _unseal(turn: Turn) -> None:
    sealed = turn.marks.find(SEALED)
    turn.marks.remove(sealed)
    for mark in sealed:
        entry, space = msgspec.json.decode(mark.text, type=_Sealed), mark.space
        assert space
        if old := entry.old:
            _disband(turn, space, _plain(turn, space, old.power, old.unit)[: old.count])
        turn.pieces[space] += (turn.new_piece(entry.new, space) for _ in range(entry.new.count))
        turn.emit(Placed(space, (entry.new,), rule="bonus"))


def _disband(turn: Turn, space: Space, pieces: Sequence[Piece]) -> None:
    turn.emit(Disbanded(space, stacks(pieces), rule="exchanged"))
    for piece in pieces:
        turn.remove(piece)


BONUS = Phase("bonus", bonus, takes=(Place, Buy))
