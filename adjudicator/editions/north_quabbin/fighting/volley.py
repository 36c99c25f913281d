"""Some of one side's units fire, and their hits are taken."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from adjudicator.battle.battle import Battle, Side
from adjudicator.battle.fire import Battery, Reach
from adjudicator.editions.north_quabbin.fighting.sights import Field, Sights, binding
from adjudicator.editions.north_quabbin.fighting.targets import pick_victims, stalkers
from adjudicator.events import Noted
from adjudicator.names import Power
from adjudicator.pieces import Piece, listing
from adjudicator.questions import AIMED
from adjudicator.rulebook.mechanisms.quarry import Quarry
from adjudicator.rulebook.pairing import needs
from adjudicator.traits import Figure
from adjudicator.units import Ability, UnitType


class Scores(Counter[Piece]):
    """The hits of each piece that has only so many warheads."""


class _Warded(Counter[tuple[Battle, Piece]]):
    """The submarine hits that each piece has shrugged off."""


class _Section(NamedTuple):
    """Like units with the same roll and the same targets."""

    battery: Battery
    sights: Sights
    first: Piece


def volley(battle: Battle, side: Side, pieces: Sequence[Piece], rule: str, *, opening: bool = False) -> None:
    """The victims stay in the battle until `remove_casualties`."""
    by_label: dict[str, list[_Section]] = {}
    for section in sorted(_sections(battle, side, pieces, rule), key=_rolling_order):
        unit = section.battery.unit
        suffix = "-subs" if unit.domain == "sea" and unit.can(Ability.SUBMERGES) else "-first" if opening else ""
        by_label.setdefault(f"{battle.space}/{battle.round}/{side.role}{suffix}", []).append(section)
    aimed: Counter[Sights] = Counter()
    stray: Counter[Reach] = Counter()
    for label in sorted(by_label, reverse=True):
        for section, hits, placed in _roll(battle, side, label, by_label[label], rule):
            if warheads := section.battery.unit.figures.get(Figure.WARHEADS):
                scores = battle.turn.notes(Scores)
                hits = min(hits, warheads - scores[section.first])
                placed, scores[section.first] = min(placed, hits), scores[section.first] + hits
            while hits and _wards_off(battle, side, section, is_aimed=placed == hits):
                hits, placed = hits - 1, min(placed, hits - 1)
            aimed[section.sights] += placed
            stray[section.sights.reach] += hits - placed
    _strike(battle, side, +aimed, stray, rule)


def _wards_off(battle: Battle, side: Side, section: _Section, *, is_aimed: bool) -> bool:
    """Whether the enemy can put one of a submarine's hits on a ship that ignores it, which it then does."""
    unit, sights, warded = section.battery.unit, section.sights, battle.turn.notes(_Warded)
    if not (unit.domain == "sea" and unit.can(Ability.SUBMERGES)):
        return False
    for ship in battle.enemy_of(side).standing:
        may_take = ship.type in sights.screened or sights.picks == {ship.type} or not is_aimed
        if (
            may_take
            and ship.type in sights.reach
            and warded[battle, ship] < ship.type.figures.get(Figure.TORPEDO_WARDS, 0)
        ):
            warded[battle, ship] += 1
            battle.turn.emit(Noted(f"{listing([ship])} warded off a submarine's hit.", battle.space, rule="ward"))
            return True
    return False


def _rolling_order(section: _Section) -> tuple[int, str, tuple[str, ...]]:
    return section.battery.need, section.battery.unit.name, section.battery.unit.tokens


def _sections(battle: Battle, side: Side, pieces: Sequence[Piece], rule: str) -> Iterator[_Section]:
    field, paired = Field(battle, side), needs(battle, side)
    groups: dict[tuple[int, UnitType, Power, Piece | None], list[Piece]] = {}
    for piece in pieces:
        if need := paired.get(piece, piece.type.value(side.role)):
            alone = piece if Figure.WARHEADS in piece.type.figures else None
            groups.setdefault((need, piece.type, piece.power, alone), []).append(piece)
    offered = 0
    for (need, unit, _, _), group in groups.items():
        sights, dice = field.sights(group[0]), unit.dice_as(side.role)
        if easy := _quarry(battle, side, group[0], sights):
            prey, extra_dice = easy
            count = stalkers(battle, side, group, sights, prey, f"{rule}, quarry {offered + 1}", after=offered)
            if count:
                yield _Section(Battery(need, unit, count * (dice + extra_dice)), sights.narrowed(prey), group[0])
            offered, group = offered + len(group), group[count:]
        if group and dice and sights.reach:
            yield _Section(Battery(need, unit, len(group) * dice), sights, group[0])


def _quarry(battle: Battle, side: Side, piece: Piece, sights: Sights) -> tuple[Reach, int] | None:
    """The units against which it would roll more dice, and how many more."""
    for quarry, _ in binding(battle, side, piece, Quarry):
        if prey := frozenset(filter(quarry.targets.covers, sights.reach)):
            return prey, quarry.extra_dice
    return None


def _roll(
    battle: Battle, side: Side, label: str, sections: Sequence[_Section], rule: str
) -> Iterator[tuple[_Section, int, int]]:
    """Each section with its hits, and how many of them are aimed."""
    if not battle.turn.pools_fire():
        thrown = battle.throw(side, label, [section.battery for section in sections], rule)
        for section, faces in zip(sections, thrown, strict=True):
            yield section, len(faces), sum(face <= section.sights.on for face in faces)
        return
    pools: dict[tuple[Sights, Piece | None], list[_Section]] = {}
    for section in sections:
        alone = section.first if Figure.WARHEADS in section.battery.unit.figures else None
        pools.setdefault((section.sights, alone), []).append(section)
    for (sights, _), pool in pools.items():
        batteries = [section.battery for section in pool]
        hits = sum(battle.roll(side, label, batteries, rule))
        share = sum(min(each.need, sights.on) * each.dice for each in batteries)
        yield pool[0], hits, hits * share // sum(each.need * each.dice for each in batteries)


def _strike(battle: Battle, side: Side, aimed: Counter[Sights], stray: Counter[Reach], rule: str) -> None:
    """Aimed hits come first, the narrowest foremost. One at a screened unit is its owner's to place in the screen."""
    enemy = battle.enemy_of(side)
    for number, sights in enumerate(sorted(aimed, key=lambda sights: len(sights.reach)), 1):
        step = f"{rule}{AIMED}{number}"
        victims = pick_victims(battle, side, sights, aimed[sights], step)
        exposed = [piece for piece in victims if piece.type not in sights.screened]
        battle.wound(enemy, exposed, step)
        stray[sights.screened] += len(victims) - len(exposed)
        stray[sights.reach] += aimed[sights] - len(victims)
    battle.take_hits(enemy, +stray, rule)
