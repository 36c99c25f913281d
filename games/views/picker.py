"""The part of the order form that writes orders from taps. The engine says what is lawful."""

from dataclasses import dataclass
from functools import cached_property

from django.http import QueryDict
from msgspec.structs import replace

from adjudicator.names import Kind, Power, Space
from adjudicator.orders.types import Buy, Move, Pick, Place
from adjudicator.preview import Draft, Force, Offer
from adjudicator.units import UnitType
from games.views.common import number_in


@dataclass(frozen=True)
class Counter:
    """A number field for some like units."""

    field: str
    force: Force
    chosen: int


@dataclass
class Picker:
    draft: Draft
    choices: QueryDict

    @cached_property
    def stages(self) -> dict[int, str]:
        """The name of each phase in which this power could give an order."""
        return {
            stage: phase.name
            for stage, phase in self.draft.stages.items()
            if phase.pauses or self._task_in(stage) != "choose" or self.draft.has_offers(stage)
        }

    @cached_property
    def stage(self) -> int:
        chosen = number_in(self.choices.get("stage"))
        if chosen is not None and chosen in self.stages:
            return chosen
        return next((stage for stage in self.stages if self._task_in(stage) != "choose"), 0)

    def _task_in(self, stage: int) -> str:
        start = self.draft.progress.start
        if start.stage in start.edition.procedure.sealed_stages:
            return "recruit"  # placing a unit buys it
        tasks = {Buy: "buy", Move: "move", Place: "place"}
        return next((task for kind, task in tasks.items() if kind in self.draft.phases[stage].takes), "choose")

    @property
    def task(self) -> str:
        return self._task_in(self.stage)

    @property
    def spends_treasury(self) -> bool:
        """Not in a brief turn before play, which has its own funds or none."""
        return self.draft.progress.start.is_bid or len(self.draft.phases) > 1

    @property
    def foresees(self) -> bool:
        """Whether this phase comes after battles that are still to be fought."""
        return bool(self.draft.first_after_dice and self.stage >= self.draft.first_after_dice and self.draft.battles)

    @cached_property
    def space(self) -> Space | None:
        chosen = Space(self.choices.get("space", ""))
        return (
            chosen if chosen in self.draft.edition.board.places and self.task in ("move", "choose", "recruit") else None
        )

    @cached_property
    def forces(self) -> dict[Space, list[Force]]:
        return self.draft.forces(self.stage) if self.task == "move" else {}

    @property
    def likely_spaces(self) -> list[Space]:
        """Those with units to move, or with a battle to plan."""
        if self.task == "move":
            return list(self.forces)
        if self.task == "recruit":
            return self._own_side()
        fights = self.draft.phases[self.stage].pauses
        return list(dict.fromkeys(began.space for began in self.draft.battles)) if fights else []

    def _own_side(self) -> list[Space]:
        start = self.draft.progress.start

        def powers_in(space: Space) -> list[Power]:
            holder = start.controller(space)
            return [holder] if holder else [stack.power for stack in start.units.get(space, ())]

        side = start.side(start.power)
        return [space for space in start.edition.board.places if side in map(start.side, powers_in(space))]

    @property
    def wares(self) -> list[tuple[UnitType, int, bool]]:
        """Each unit, how many are bought, and whether one more can be paid for."""
        bought = self.draft.purchases
        return [(unit, bought[unit.name, unit.tokens], self.draft.can_afford(unit)) for unit in self.draft.wares]

    @cached_property
    def counters(self) -> list[Counter]:
        forces = self.draft.to_place if self.task == "place" else self.forces.get(self.space or Space(""), [])
        if self.task == "recruit" and self.space:
            forces = self.draft.recruits(self.space)
        counters = []
        for force in forces:
            # Named for the phase and the space, so that a count never outlives the choice of either.
            field = f"take:{self.stage}:{self.space or ''}:{force.name}"
            counters.append(Counter(field, force, min(number_in(self.choices.get(field)) or 0, force.pick.count)))
        return counters

    @property
    def picks(self) -> tuple[Pick, ...]:
        return tuple(replace(counter.force.pick, count=counter.chosen) for counter in self.counters if counter.chosen)

    @cached_property
    def offers(self) -> list[Offer]:
        return self.draft.offers(self.stage, self.space, self.picks)

    def edited(self) -> str | None:
        """The text after the button that was pressed, if it was one that changes it."""
        draft, choices = self.draft, self.choices
        if order := choices.get("add", "").replace("\0", " "):
            return draft.with_order(self.stage, order)
        if line := number_in(choices.get("remove")):
            return draft.without_line(line)
        for button, change in (("more", 1), ("fewer", -1)):
            name = choices.get(button, "")
            if Kind(name) in draft.edition.units:
                return draft.with_purchase(Kind(name), change)
            token, _, kind = name.partition(" ")
            if token in draft.edition.tokens and Kind(kind) in draft.edition.units:
                return draft.with_purchase(Kind(kind), change, (token,))
        return None
