"""One battle and its surroundings, set out once and then fought any number of times by the real rules."""

from copy import copy
from dataclasses import dataclass, replace
from typing import Self

import msgspec

from adjudicator.battle.battle import Battle, fight, fight_on
from adjudicator.dice import Dice, ScriptedDice
from adjudicator.events import AnyEvent
from adjudicator.marks import Marks
from adjudicator.names import Space
from adjudicator.orders.plans import Plan, Plans, Retreat
from adjudicator.pieces import Piece
from adjudicator.position import Position
from adjudicator.questions import by_plans
from adjudicator.turn import Turn
from adjudicator.units import Stacks

MOST_ROUNDS = 60  # after which a sample battle counts as a stalemate


@dataclass(frozen=True)
class Engagement:
    """The power to play attacks. Of the position's own units in the space, only the structures and guns count."""

    position: Position
    space: Space
    attackers: Stacks
    defenders: Stacks
    bombarding: Stacks = ()
    seaborne: Stacks = ()  # those of the attackers that come ashore
    plan: Plan = Plan()  # noqa: RUF009 (it is frozen)
    their_plan: Plan = Plan()  # noqa: RUF009
    rounds_fought: int = 0
    fallen: tuple[Stacks, Stacks] = ((), ())  # of each side, in those rounds

    @property
    def size(self) -> int:
        return sum(stack.count for stack in (*self.attackers, *self.defenders, *self.bombarding))


def surroundings(battle: Engagement) -> Position:
    """With no units but those that the battle's rules could ask about."""
    position, kinds = battle.position, battle.position.edition.units
    near = {it: position.units[it] for it in position.edition.board[battle.space].neighbours if it in position.units}
    listed = {stack.unit for stack in battle.defenders}
    fixtures = tuple(
        stack
        for stack in position.units.get(battle.space, ())
        if stack.unit not in listed and Piece(kinds[stack.unit], stack.power, [], battle.space).is_spoils
    )
    options = {name: choice for name, choice in position.options.items() if name not in ("low-luck", "real-dice")}
    return msgspec.structs.replace(position, units={**near, battle.space: fixtures}, options=options)


class _Sample(Battle):
    last_round = MOST_ROUNDS

    @property
    def goes_on(self) -> bool:
        return self.round <= self.last_round and super().goes_on


class Arena(Turn):
    """It has no real die, and no standing order but the plan that it is given."""

    def __init__(self, battle: Engagement) -> None:
        standing = dict.fromkeys(battle.position.edition.powers, Plans(battle.their_plan))
        super().__init__(surroundings(battle), ScriptedDice({}), by_plans(standing, may_ask=False))
        self.engagement, space = battle, battle.space
        self.phases_played = next(at for at, phase in enumerate(self.phases) if phase.pauses)
        self.plans = Plans(msgspec.structs.replace(battle.plan, retreat=battle.plan.retreat or Retreat(())))
        self.local_foes[space] = self.foes | {stack.power for stack in battle.defenders}
        self.attackers, self.ships = self._set_out(battle.attackers, space), self._set_out(battle.bombarding, space)
        self.garrison = self._set_out(battle.defenders, space)
        self.fallen = [self._set_out(stacks, space) for stacks in battle.fallen]
        for stack in battle.seaborne:
            alike = [it for it in self.attackers if (it.type.name, it.tokens) == (stack.unit, stack.tokens)]
            for piece in [piece for piece in alike if not piece.seaborne][: stack.count]:
                piece.seaborne = True

    def emit(self, event: AnyEvent) -> None:
        self.events.append(event)  # nobody is told, so nothing need be hidden

    def afresh(self, dice: Dice) -> Self:
        """A copy with both sides in the space."""
        turn = copy(self)
        vars(turn).update({name: copy(it) for name, it in vars(self).items() if isinstance(it, dict | list | set)})
        turn.marks, turn.market, turn._notes = Marks(self.marks), type(self.market)(turn), {}
        turn.dice = dice
        turn.pieces.update({space: list(pieces) for space, pieces in self.pieces.items()})
        space = self.engagement.space
        turn.attackers, turn.garrison, turn.ships, fixtures = (
            list(map(_twin, pieces)) for pieces in (self.attackers, self.garrison, self.ships, self.pieces[space])
        )
        turn.pieces[space] = [*turn.attackers, *turn.garrison, *fixtures]
        return turn

    def battle(self) -> Battle:
        """Only once: call it on a fresh copy."""
        space, fought, retreat = self.engagement.space, self.engagement.rounds_fought, self.engagement.plan.retreat
        beside = [it for it in self.board[space].neighbours if self.board.is_sea(it) == self.board.is_sea(space)]
        lines = (beside or [space])[:1] if retreat and retreat.when else []
        battle = _Sample(self, space, self.attackers, [it for it in self.garrison if not it.is_spoils], lines)
        battle.bombarding, battle.round, battle.last_round = self.ships, fought, fought + MOST_ROUNDS
        battle.attacker.fallen, battle.defender.fallen = map(list, self.fallen)
        return battle

    def fight(self) -> Battle:
        """Likewise."""
        battle = self.battle()
        ashore = None if self.board.is_sea(battle.space) else self.edition.procedure.land_battle
        (ashore or (fight_on if battle.round else fight))(battle)
        return battle


def _twin(piece: Piece) -> Piece:
    twin = replace(piece, route=list(piece.route), cargo=list(map(_twin, piece.cargo)))
    for unit in twin.cargo:
        unit.ship = twin
    return twin
