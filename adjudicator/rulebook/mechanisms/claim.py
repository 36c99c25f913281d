"""Choosing where free units go, and placing those for which no choice was made."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.names import Power, Space, alphabetical
from adjudicator.orders.terms import Terms
from adjudicator.pieces import listing, stacks
from adjudicator.rulebook.force import book_of, is_spent
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.muster import DUE, PHASE_OF, Muster, musters_in, musters_of
from adjudicator.rulebook.mechanisms.schedule import Schedule
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import sentence, series


class Due(NamedTuple):
    mark: Mark
    muster: Muster
    scene: Scene

    def is_meant_by(self, terms: Terms) -> bool:
        """An order names its rule, its units or neither. A unit's bare name is read as that of the unit's own rule."""
        turn, gives, tokens = self.scene.turn, self.muster.gives, self.muster.tokens
        if terms.rule:
            named = book_of(turn).named(terms.rule, turn.power)
            return terms.rule == self.scene.rule.name or bool(named.units.keys() & gives.keys())
        return all(
            pick.unit in gives and pick.comes_to(gives[pick.unit]) == gives[pick.unit] and pick.allows(tokens)
            for pick in terms.units
        )

    def deliver(self, space: Space, owner: Power | None = None) -> None:
        stays = self.muster.at_once and space == self.mark.space
        if self.muster.at_once and not stays:
            self._take_back()
        self.scene.turn.marks.remove([self.mark])
        if not stays:
            self.muster.deliver(self.scene, space, owner or self.muster.owners(self.scene)[0])

    def spaces(self) -> list[Space]:
        stands = [self.mark.space] if self.muster.at_once and self.mark.space else []
        return sorted({*stands, *self.muster.spaces(self.scene)}, key=alphabetical)

    def _take_back(self) -> None:
        """Raises Refusal."""
        scene, muster, space = self.scene, self.muster, self.mark.space
        there = scene.turn.pieces[space] if space else []
        ours = [each for each in there if each.power in muster.owners(scene) and {*each.tokens} == {*muster.tokens}]
        pieces = [
            piece
            for kind, count in muster.gives.items()
            for piece in [each for each in ours if each.type.name == kind][:count]
        ]
        if len(pieces) < sum(muster.gives.values()):
            raise Refusal(f"What {scene.rule.name} gave in {space} has since moved or been lost.")
        scene.note(f"{listing(pieces)} left {space}", gone=stacks(pieces))
        for piece in pieces:
            scene.turn.remove(piece)


class Claim(Action, frozen=True, eq=False, kw_only=True):
    """Places what a `muster` owes, where the order says. A muster with an `order` brings this with it."""

    does = "claim"
    blanks = ("space",)

    def could_act(self, scene: Scene) -> bool:
        if scene.turn.marks.find(DUE, scene.power, text=scene.rule.id):
            return True
        return any(each.order and not each.is_at_its_most(scene) and each.spaces(scene) for each in _coming(scene))

    def act(self, scene: Scene) -> None:
        for terms in _one_by_one(scene.terms, list(_dues(scene.turn))) or [scene.terms]:
            self._claim(scene, terms)

    def _claim(self, scene: Scene, terms: Terms) -> None:
        turn, space = scene.turn, scene.space
        owed = list(_dues(turn))
        meant = [due for due in owed if due.is_meant_by(terms)]
        if not meant:
            others = f" It has {series(dict.fromkeys(due.scene.rule.name for due in owed))} to place." if owed else ""
            raise Refusal(f"{turn.power} has nothing {'of that kind ' * bool(owed)}to place for free now.{others}")
        fitting = [due for due in meant if space in due.spaces()]
        if not (space and fitting):
            raise _elsewhere(meant[0], space)
        # An order that names no rule means the one with the fewest other places to go.
        due = min(fitting, key=lambda due: len(due.spaces()))
        if terms.power and terms.power not in (owners := due.muster.owners(due.scene)):
            raise Refusal(f"{due.scene.rule.name} is for {series(owners, 'or')}, not {terms.power}.")
        due.deliver(space, terms.power)


def _one_by_one(terms: Terms, owed: list[Due]) -> list[Terms]:
    """An order for each unit, if this one names several that are owed singly."""
    if any(due.is_meant_by(terms) for due in owed):
        return []
    orders: list[Terms] = []
    for pick in terms.units:
        single = replace(terms, units=(replace(pick, count=1, mode="exactly"),))
        due = sum(each.is_meant_by(single) for each in owed)
        if not 0 < pick.comes_to(due) <= due:
            return []
        orders += [single] * pick.comes_to(due)
    return orders


def _coming(scene: Scene) -> Iterator[Muster]:
    """The rule's musters that the rest of this turn brings by itself."""
    turn = scene.turn
    moments = {f"before {phase.name}" for phase in turn.phases[turn.phases_played :]}
    moments |= set() if turn.phases_played else {Moment.TURN_START}
    for action in scene.rule.effects:
        if isinstance(action, Action) and action.at in moments and action.applies(scene):
            if not is_spent(scene, action.use, action.limit):
                yield from musters_in(action.next_effects(scene) if isinstance(action, Schedule) else action)


def _elsewhere(due: Due, space: Space | None) -> Refusal:
    name, spaces = due.scene.rule.name, due.spaces()
    if not spaces:
        return Refusal(f"No space can take what {name} gives. {due.scene.rule.text}")
    places = sentence(f"It applies in {series(spaces[:8])}{' and elsewhere' * (len(spaces) > 8)}")
    instead = f"{due.muster.order} {name} in {due.muster.likeliest(due.scene, spaces)}"
    return Refusal(f"{sentence(f'{name} does not apply in {space}')} {places}", instead)


def _dues(turn: Turn) -> Iterator[Due]:
    """Those of this phase. A position may have marks of a rule that has since been repealed."""
    for mark in turn.marks.find(DUE, turn.power):
        if rule := book_of(turn).rules.get(mark.text):
            for muster in musters_of(rule)[mark.number :][:1]:
                if muster.order and PHASE_OF[muster.order] == turn.phase.name:
                    yield Due(mark, muster, Scene(turn, rule, turn.power, turn.power, mark.space))


def place_unclaimed(turn: Turn) -> None:
    for due in _dues(turn):
        if not due.muster.at_once and (spaces := due.spaces()):
            due.deliver(due.muster.likeliest(due.scene, spaces))
        elif not due.muster.waits:
            turn.marks.remove([due.mark])
            if not due.muster.at_once:
                due.scene.note(f"{turn.power} has no place for what it gives")
