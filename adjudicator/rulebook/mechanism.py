"""What every mechanism has. Each is a class in the file of `mechanisms/` that is named for its `does`."""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar

from msgspec import Struct

from adjudicator.board import Link
from adjudicator.edition import Edition
from adjudicator.limits import MAX_ACTION_DEPTH, MAX_ACTIONS, MAX_IPCS
from adjudicator.marks import Span
from adjudicator.rulebook.condition import NO_TESTS, Tests
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers, Units

MECHANISMS: dict[str, type["Mechanism"]] = {}
OWN = Powers("own")


class Conditional(Struct, frozen=True, eq=False, kw_only=True, forbid_unknown_fields=True, rename="kebab"):
    when: Tests = NO_TESTS  # all of these must hold
    unless: Tests = NO_TESTS  # and none of these

    def holds(self, scene: Scene) -> bool:
        return self.when.all_hold(scene) and not self.unless.any_holds(scene)


class Mechanism(Conditional, frozen=True, eq=False, kw_only=True):
    """One that is not an Action only answers the engine, which finds it with `in_force`."""

    does: ClassVar[str]

    whose: Powers = OWN  # the subjects that it binds
    units: Units | None = None
    where: Places | None = None

    def __init_subclass__(cls) -> None:
        if name := vars(cls).get("does"):
            assert name not in MECHANISMS, f"two mechanisms are called {name}"
            MECHANISMS[name] = cls

    def faults(self, edition: Edition) -> Iterator[str]:
        """What the types of its keys cannot say. Selectors and names are checked without this."""
        return iter(())

    def offers(self) -> Iterator[dict[str, Any]]:
        """The special orders that it brings to its rule, as they would be written there."""
        return iter(())

    def roads(self) -> Iterator[Link]:
        """The borders that it may make, which only land units use."""
        return iter(())

    def applies(self, scene: Scene) -> bool:
        return (
            self.whose.includes(scene, scene.power)
            and (self.units is None or self.units.includes(scene, scene.unit))
            and (self.where is None or self.where.includes(scene, scene.space))
            and self.holds(scene)
        )


class OfNewUnits(Mechanism, frozen=True, eq=False, kw_only=True):
    """Asked about when a unit is bought, before it has a place. Its `where` is tested when the unit is placed."""

    def applies(self, scene: Scene) -> bool:
        if scene.space is not None:
            return Mechanism.applies(self, scene)
        return self.concerns(scene) and self.holds(scene)

    def concerns(self, scene: Scene) -> bool:
        return self.whose.includes(scene, scene.power) and (not self.units or self.units.includes(scene, scene.unit))


class Adjustment(Mechanism, frozen=True, eq=False, kw_only=True):
    """Changes one number, which the engine asks for with `adjusted`."""

    set: int | None = None
    times: int = 1
    divide: int = 1  # rounding up
    add: int = 0
    at_most: int | None = None

    def adjust(self, value: int) -> int:
        value = -(-(value if self.set is None else self.set) * self.times // self.divide) + self.add
        return min(value, MAX_IPCS if self.at_most is None else self.at_most)


class Action(Mechanism, frozen=True, eq=False, kw_only=True):
    """Happens at a moment, or as part of a special order or another action."""

    blanks: ClassVar[tuple[str, ...] | None] = None  # that it reads, if it works only as part of a special order
    disturbs_battles: ClassVar[bool] = False  # by taking away units that may be fighting

    at: str | None = None
    limit: int | None = None  # how often, at its moment
    per: Span = "game"

    @property
    def use(self) -> str:
        """What its `limit` is counted under."""
        return f"{self.does} at {self.at}"

    def act(self, scene: Scene) -> None:
        """For a special order it may raise Refusal, before it changes anything."""
        raise NotImplementedError

    def could_act(self, scene: Scene) -> bool:
        """Whether it is worth listing for a player. Of the order's blanks, at most its power and space are filled."""
        return True

    def perform(self, scene: Scene) -> None:
        """As `act`, but actions that set each other off are stopped at a limit, and the report says so."""
        work = scene.turn.notes(_Work)
        if work.depth >= MAX_ACTION_DEPTH or work.done >= MAX_ACTIONS:
            if not work.was_stopped:
                scene.note("it was stopped, since the rules set off too many actions")
            work.was_stopped = True
            return
        work.depth, work.done = work.depth + 1, work.done + 1
        try:
            self.act(scene)
        finally:
            work.depth -= 1


class _Work:
    depth = done = 0
    was_stopped = False


class Effects:
    """Mechanisms, as a field of a rule or of another mechanism."""

    def __init__(self, effects: Iterable[Mechanism] = ()) -> None:
        self._effects = tuple(effects)

    def __iter__(self) -> Iterator[Mechanism]:
        return iter(self._effects)

    def __bool__(self) -> bool:
        return bool(self._effects)

    def could_act(self, scene: Scene) -> bool:
        actions = (effect for effect in self._effects if isinstance(effect, Action))
        return all(action.could_act(scene) or not action.applies(scene) for action in actions)

    def act(self, scene: Scene) -> None:
        for effect in self._effects:
            if isinstance(effect, Action) and effect.applies(scene):
                effect.perform(scene)


NO_EFFECTS = Effects()
