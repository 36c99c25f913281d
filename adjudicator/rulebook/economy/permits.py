"""Whether a unit or a token may be bought, and how many may go to one space."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from adjudicator.market import Ceiling
from adjudicator.names import Space
from adjudicator.rulebook.force import book_of, holders, in_force
from adjudicator.rulebook.mechanism import OfNewUnits
from adjudicator.rulebook.mechanisms.quota import Quota
from adjudicator.rulebook.mechanisms.site import Site
from adjudicator.rulebook.mechanisms.token import TokenForSale
from adjudicator.rulebook.mechanisms.unlock import Unlock
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import a, counted, sentence, series

Permit = TypeVar("Permit", bound=OfNewUnits)


class Issued(Counter[tuple[Quota, Space | None]]):
    """What has been bought this turn, or placed in a space, under each quota."""


def token_offers(
    turn: Turn, unit: UnitType, token: str, space: Space | None = None
) -> list[tuple[TokenForSale, Scene]]:
    """For a unit that may already bear it."""
    bare = replace(unit, tokens=tuple(each for each in unit.tokens if each != token))
    return [each for each in in_force(turn, TokenForSale, unit=bare, space=space) if each[0].token == token]


def why_locked(turn: Turn, unit: UnitType) -> str | None:
    if not unit.has(Trait.LOCKED) or any(in_force(turn, Unlock, unit=unit)):
        return None
    if keys := _keys(turn, Unlock, unit):
        return f"{turn.power} needs {keys} to buy {unit.many}."
    return f"{turn.power} cannot buy {unit.many}."


def why_no_token(turn: Turn, unit: UnitType, token: str) -> str:
    """For a token that no rule in force sells for this unit."""
    entries = book_of(turn).entries.get(TokenForSale, ())
    offering = (rule for rule, offer, _ in entries if isinstance(offer, TokenForSale) and offer.token == token)
    ours = [rule for rule in offering if rule.power in (None, turn.power)]
    ours.sort(key=lambda rule: turn.power not in holders(turn, rule, turn.power))
    reason = f"{turn.power} cannot buy the {token} token for {a(unit.name)} here and now."
    return f"{reason} {ours[0].name}: {ours[0].text}" if ours else reason


def _keys(turn: Turn, mechanism: type[Permit], unit: UnitType) -> str:
    """The names of the rules that would allow it."""
    names = (
        rule.name
        for rule, effect, _ in book_of(turn).entries.get(mechanism, ())
        if rule.power in (None, turn.power) and rule.is_held and isinstance(effect, OfNewUnits)
        if effect.concerns(Scene(turn, rule, turn.power, turn.power, unit=unit))
    )
    return series(dict.fromkeys(names), "or")


def quotas(turn: Turn, unit: UnitType, space: Space | None) -> list[tuple[Quota, Scene]]:
    """Those on one space, or with none those on the whole board."""
    return [each for each in in_force(turn, Quota, unit=unit, space=space) if each[0].each_space == bool(space)]


def count_against_quotas(turn: Turn, unit: UnitType, space: Space | None, count: int = 1) -> None:
    for quota, _ in quotas(turn, unit, space):
        turn.notes(Issued)[quota, space] += count


def headroom(quota: Quota, scene: Scene) -> Iterator[Ceiling]:
    turn, space = scene.turn, scene.space
    within = f" in {space}" if space else ""
    if quota.a_turn is not None:
        left = quota.a_turn - turn.notes(Issued)[quota, space]
        yield Ceiling(max(left, 0), sentence(f"{scene.rule.name}: the limit is {quota.a_turn} a turn{within}"))
    most = turn.value_of(space) if quota.by_value and space else quota.most
    if most is not None:
        units = _in_play(quota, scene)
        there = _among(units, quota.units)
        most *= _among(units, quota.for_each) if quota.for_each else 1
        whose = " in the whole game" if quota.worldwide else within
        reason = f"{scene.rule.name}: the limit is {most}{whose}, with {counted(there, 'unit')} already counted."
        yield Ceiling(max(most - there, 0), reason)


def _among(units: Counter[UnitType], kinds: Units | None) -> int:
    return sum(count for unit, count in units.items() if not kinds or kinds.covers(unit))


def _in_play(quota: Quota, scene: Scene) -> Counter[UnitType]:
    turn = scene.turn
    standing = turn.pieces[scene.space] if scene.space else [each for here in turn.pieces.values() for each in here]
    pieces = (each for piece in standing for each in (piece, *piece.cargo))
    units = Counter(piece.type for piece in pieces if quota.worldwide or piece.power == turn.power)
    if not scene.space:
        units += turn.market.waiting()
        for power, held in turn.start.held.items() if quota.worldwide else ():
            units.update({turn.edition.units[kind]: count for kind, count in held.items() if power != turn.power})
    return units


def ceilings(turn: Turn, unit: UnitType, space: Space) -> Iterator[Ceiling]:
    """On new units of this kind in one space."""
    if unit.has(Trait.LOCKED) and not any(in_force(turn, Unlock, unit=unit, space=space)):
        yield from (_barred(scene, space) for _, scene in in_force(turn, Unlock, unit=unit))
    for token in unit.tokens:
        if not token_offers(turn, unit, token, space):
            yield from (_barred(scene, space) for _, scene in token_offers(turn, unit, token))
    for site, scene in in_force(turn, Site, unit=unit, space=space):
        if not site.within.includes(scene, space):
            yield _barred(scene, space)
        unit = turn.edition.units[site.becomes] if site.becomes else unit
    for quota, scene in quotas(turn, unit, space):
        yield from headroom(quota, scene)
    if unit.domain == "structure":
        there = sum(piece.type.name == unit.name for piece in turn.pieces[space])
        yield Ceiling(max(unit.most - there, 0), f"A territory holds at most {unit.counted(unit.most)}.")


def _barred(scene: Scene, space: Space) -> Ceiling:
    return Ceiling(0, sentence(f"{scene.rule.name} does not allow it in {space}") + f" {scene.rule.text}".rstrip())


def why_too_many(turn: Turn, old: UnitType, new: UnitType, space: Space) -> str | None:
    """Why a unit on the board cannot be made into another, for a quota that it would newly come under."""
    for place in (None, space):
        already = dict(quotas(turn, old, place))
        limits = (limit for each in quotas(turn, new, place) if each[0] not in already for limit in headroom(*each))
        if reason := next((limit.reason for limit in limits if not limit.most), None):
            return reason
    return None
