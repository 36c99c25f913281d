"""A battle reduced to counts: each side is the hits that it can still take, run by run of its order of loss."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby

from adjudicator.battle import fire
from adjudicator.battle.casualties import OrderOfLoss, share_hits
from adjudicator.battle.fire import Battery, Hits, Reach
from adjudicator.names import Role
from adjudicator.units import UnitType

State = tuple[int, ...]
Types = frozenset[UnitType]
Ending = tuple[Types, Types]  # the kinds of unit that each side has left
Salvo = dict[Reach, list[Battery]]


class Force:
    def __init__(self, order: OrderOfLoss, role: Role) -> None:
        self.role = role
        last = {piece: index for index, piece in enumerate(order)}
        marked = [(piece.type, last[piece] == index) for index, piece in enumerate(order)]
        runs = [(kind, len(list(run))) for kind, run in groupby(marked)]
        self._runs = [kind for kind, _ in runs]  # a unit type, and whether these hits destroy it
        self.whole: State = tuple(count for _, count in runs)
        self.types: Types = frozenset(piece.type for piece in order)

    def units(self, state: State) -> Counter[UnitType]:
        units: Counter[UnitType] = Counter()
        for (unit, destroys), count in zip(self._runs, state, strict=True):
            if destroys and count:
                units[unit] += count
        return units

    def after(self, state: State, hits: Hits) -> State:
        shares = share_hits([(unit, count) for (unit, _), count in zip(self._runs, state, strict=True)], hits)
        return tuple(count - share for count, share in zip(state, shares, strict=True))

    def salvo(self, state: State, enemy: "Force", *, hunted: bool, first_strike: bool) -> Salvo:
        """What it fires in one step, when the enemy does or does not have a destroyer."""
        units = self.units(state)
        salvo: defaultdict[Reach, list[Battery]] = defaultdict(list)
        for battery in fire.batteries(units, self.role):
            if fire.strikes_first(battery.unit, self.role, enemy.types if hunted else ()) == first_strike:
                salvo[fire.reach(battery.unit, units, enemy.types)].append(battery)
        return {reach: batteries for reach, batteries in salvo.items() if reach}


class Model:
    def __init__(
        self,
        attackers: OrderOfLoss,
        defenders: OrderOfLoss,
        *,
        guns: Mapping[UnitType, int],
        bombardment: Sequence[Battery],
    ) -> None:
        self.attacker, self.defender = Force(attackers, "attacker"), Force(defenders, "defender")
        ours = self.attacker.units(self.attacker.whole)
        self.aircraft = fire.aircraft_in(ours)
        self.flak = [Battery(1, gun, fire.flak_dice(guns, ours)) for gun in guns if gun.flak][:1]
        # The victims of a bombardment fire back, so its dice are simply part of the first round.
        self.bombardment = list(bombardment)
        self.ending = cache(_ending)

    def bombarding(self, salvo: Salvo) -> Salvo:
        everyone = self.defender.types
        return salvo | {everyone: salvo.get(everyone, []) + self.bombardment}


def _ending(attackers: Types, defenders: Types) -> Ending | None:
    """What is left, if the battle is over."""
    ours, theirs = fire.defenceless(attackers, defenders)
    attackers, defenders = attackers - ours, defenders - theirs
    return None if fire.can_fight_on(attackers, defenders) else (attackers, defenders)
