"""What a phase is, and which phase each order belongs to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from adjudicator.errors import Refusal
from adjudicator.orders.types import Special, TurnOrder
from adjudicator.turn import Turn
from adjudicator.wording import series


@dataclass(frozen=True)
class Phase:
    name: str
    play: Callable[[Turn, Any], None]  # given a list of the orders that it takes
    takes: tuple[type[TurnOrder], ...] = ()
    heading: str | None = None  # that starts its section of the orders
    attacks: bool = False  # whether its moves may start battles
    pauses: bool = False  # whether `roll` stops after it
    rolls_first: bool = False  # its dice come before the other orders, and `roll` stops after it if it is alone
    specials: frozenset[str] = frozenset()  # the names of the special orders that it takes

    def accepts(self, order: TurnOrder) -> bool:
        return order.name in self.specials if isinstance(order, Special) else isinstance(order, self.takes)


def phase_of(order: TurnOrder, phases: Sequence[Phase], played: int) -> int:
    """The index of the phase that takes an order, in a turn that has `played` phases behind it."""
    if isinstance(order, Special):
        verb, takers = order.name, [index for index, phase in enumerate(phases) if phase.accepts(order)]
    else:
        verb = type(order).__name__.lower()
        takers = [index for index, phase in enumerate(phases) if isinstance(order, phase.takes)]
    if not takers:
        raise Refusal(f'This edition has no "{verb}" order.')
    sections = {phase.heading: index for index, phase in enumerate(phases) if phase.heading}
    if order.section == "combat" and order.section not in sections:
        order = replace(order, section=None)  # where there is one section, its heading says nothing
    if order.section and order.section not in sections:
        known = series(f'"{heading}"' for heading in sections)
        raise Refusal(f'This edition has no "{order.section}" section, but {known}.')

    section = sections[order.section] if order.section else None
    if section in takers:
        index = section
    elif order.condition:
        index = takers[-1]
    else:
        index = next((index for index in takers if index >= played), takers[0])
    assert index is not None
    phase = phases[index]

    if index < played:
        raise Refusal(f"The dice are rolled, and the {phase.name} phase is over. Send only the rest of the turn.")
    if phase.heading and section is not None and index < section:
        raise Refusal(f'"{verb}" belongs under "{phase.heading}", not "{order.section}".')
    if order.condition and phase.attacks and len(sections) == 1:
        raise Refusal("Every move comes before the battles, so only a placement can have a condition.")
    if order.condition and phase.attacks:
        raise Refusal('A combat move cannot have a condition. If this is a noncombat move, put it under "noncombat".')
    return index
