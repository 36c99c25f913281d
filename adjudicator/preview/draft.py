"""Orders that are being written."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

import msgspec

from adjudicator.dice import ScriptedDice
from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.events import BattleBegan, Moved, Placed
from adjudicator.judge import Progress, Ruling, judge
from adjudicator.names import Kind, Power, Space
from adjudicator.orders import types as order
from adjudicator.orders.plans import Plan, Plans
from adjudicator.orders.reader import read_script
from adjudicator.orders.text import split_lines
from adjudicator.orders.types import Pick, Picks, TurnOrder
from adjudicator.orders.writing import write_units
from adjudicator.phases.phase import Phase
from adjudicator.pieces import Piece
from adjudicator.play import end_of_combat, play, resume, sort_into_phases
from adjudicator.position import Position
from adjudicator.preview.offers import Force, Offer, forces_among, journeys, placements, without_units
from adjudicator.report.offer import for_sale
from adjudicator.standing import clause_faults, guest_bans, notices, public_clauses
from adjudicator.turn import Turn
from adjudicator.units import UnitType

MOST_ORDERS_FOR_OFFERS = 150  # every offer rehearses the whole draft

_OPTIONAL = (order.Attack, order.Ignore, order.Declare)  # lawful even where they do nothing


class Draft:
    """Orders that are being written. A stage is the index of a phase. No die is rolled, and no plan is read."""

    def __init__(self, progress: Progress, text: str, standing: Mapping[Power, Plans] | None = None) -> None:
        self.progress, self.edition = progress, progress.start.edition
        self.public = {power: _public_part(plans, progress.start.edition) for power, plans in (standing or {}).items()}
        self.lines = _lines(text)
        self.script = replace(read_script(text, self.edition.vocabulary), ending=None)
        self._start = resume(progress)
        self.phases = self._start.phases
        self._by_phase = sort_into_phases(self._start, self.script.orders)

    @cached_property
    def ruling(self) -> Ruling:
        return judge(self.progress, self.script, self.public, ScriptedDice.of(()))

    @property
    def stages(self) -> dict[int, Phase]:
        """The phases still to come that take orders."""
        return {at: phase for at, phase in enumerate(self.phases) if phase.takes and at >= self._start.phases_played}

    @property
    def first_after_dice(self) -> int | None:
        """None once the battles have been fought."""
        return end_of_combat(self._start)

    @cached_property
    def _through_combat(self) -> Turn:
        return self._rehearse(self.first_after_dice or self._start.phases_played, with_eves=bool(self.edition.rulebook))

    @cached_property
    def ipcs_left(self) -> int:
        first_move = next((at for at, phase in self.stages.items() if phase.heading), self._start.phases_played)
        return self._rehearse(first_move).treasury[self._start.power]

    @property
    def battles(self) -> list[BattleBegan]:
        return self._battles_in(self._through_combat)

    def eve_of(self, began: BattleBegan) -> Position:
        """What its odds depend on, and as little else as may be, so that they can be kept while the draft changes."""
        start = self.progress.start
        if not (eve := (self._through_combat.eves or {}).get(began.space)):
            return start.knowing(self.progress.position.technologies.get(start.power, ()))
        near = (began.space, *self.edition.board[began.space].neighbours)
        units = {space: eve.units[space] for space in near if space in eve.units}
        return msgspec.structs.replace(eve, units=units, treasury=start.treasury, held={})

    @property
    def moves(self) -> list[Moved]:
        """Those that a line orders."""
        events = self._rehearse().events[len(self._start.events) :]
        return [each for each in events if isinstance(each, Moved) and each.line]

    @property
    def basket(self) -> Counter[Kind]:
        picks = [pick for each in self.script.orders if isinstance(each, order.Buy) for pick in each.units]
        return Counter(pick.unit for pick in picks if pick.unit for _ in range(pick.count))

    @property
    def wares(self) -> list[UnitType]:
        return for_sale(self.progress.position)

    @cached_property
    def to_place(self) -> list[Force]:
        """What is bought, and is not placed by any line."""
        left = Counter(self._through_combat.held)
        for event in self._rehearse().events if any(isinstance(o, order.Place) for o in self.script.orders) else ():
            if isinstance(event, Placed) and event.line:
                left -= {stack.unit: stack.count for stack in event.units}
        return [Force(kind, Pick(kind, count)) for kind, count in (+left).items()]

    def forces(self, stage: int) -> dict[Space, list[Force]]:
        """The units that have yet to go anywhere in a phase of movement."""
        turn = self._rehearse(stage)
        spent = {piece for piece in turn.all_mine() if piece.stopped}
        play(turn, self._by_phase, stage + 1)

        def is_free(piece: Piece) -> bool:
            gone = piece.moved_in == self.phases[stage].name and piece.has_travelled and not piece.type.capacity
            return piece.moves_left > 0 and not (gone or piece in spent or (piece.bound_for and not piece.ship))

        free = {
            space: [*filter(is_free, turn.mine(space)), *(u for u in turn.my_cargo(space) if not u.bound_for)]
            for space in turn.board.places
        }
        return {space: forces_among(pieces, self.edition) for space, pieces in free.items() if pieces}

    def offers(self, stage: int, space: Space | None = None, picks: Picks = ()) -> list[Offer]:
        """What these units of this space could lawfully be told next. New units have no space yet."""
        if len(self.script.orders) > MOST_ORDERS_FOR_OFFERS:
            return []
        turn = self._rehearse(stage + 1)
        turn.phases_played = stage
        if not picks:
            ideas = without_units(turn, space, [began.space for began in self.battles])
        else:
            ideas = journeys(turn, space, picks) if space else placements(turn, picks)
        return list(dict.fromkeys(filter(None, (self._tried(stage, idea) for idea in dict.fromkeys(ideas)))))

    def _tried(self, stage: int, offer: Offer, *, take_advice: bool = True) -> Offer | None:
        phase, line = self.phases[stage], len(self.script.lines) + 1
        script = read_script(offer.text, self.edition.vocabulary)
        if any(clause_faults(script, self.edition)) or not (script.orders and type(script.orders[0]) in phase.takes):
            return None
        new = msgspec.structs.replace(script.orders[0], line=line, section=phase.heading)
        if stage >= (self.first_after_dice or 0):
            turn = self._rehearse(None, new)  # aircraft are found to have no landing place only at the end
        else:
            turn = self._rehearse(self.first_after_dice if isinstance(new, _OPTIONAL) else stage + 1, new)
        faults = [fault.message for fault in turn.faults + turn.late_faults if fault.line == line]
        obeyed = any(event.line == line for event in turn.events[len(self._start.events) :])
        if isinstance(new, _OPTIONAL) and not obeyed and self._battles_in(turn) == self.battles:
            return None  # it would change nothing
        if not faults or (obeyed and isinstance(new, order.Load)):  # what a load still owes, a later line gives
            return offer
        way = re.search(r'with "via"\. Try "([^"]+)"', faults[0]) if take_advice else None
        return self._tried(stage, Offer(offer.space, way[1]), take_advice=False) if way else None

    def _battles_in(self, turn: Turn) -> list[BattleBegan]:
        return [each for each in turn.events[len(self._start.events) :] if isinstance(each, BattleBegan)]

    def _rehearse(self, until: int | None = None, added: TurnOrder | None = None, *, with_eves: bool = False) -> Turn:
        """As if every battle were won without loss. Plans are left out, since some take long to weigh."""
        turn = resume(self.progress)
        turn.eves = {} if with_eves else None
        turn.begin_submission(guest_bans(self.public, self.edition), notices(self.public, self.edition), rehearsal=True)
        orders = [each for each in self.script.orders if not isinstance(each, order.BattlePlan)]
        if until != turn.phases_played:
            play(turn, sort_into_phases(turn, [*orders, added] if added else orders), until)
        return turn

    def with_order(self, stage: int, text: str) -> str:
        """The draft with one more line, after the others of its phase."""
        earlier = [each for phase in self._by_phase[: stage + 1] for each in phase]
        last = max(earlier, key=lambda each: each.line, default=None)
        heading, at = self.phases[stage].heading, last.line if last else 0
        needs_heading = heading and not (last and last.section == heading)
        return "\n".join([*self.lines[:at], *([heading] if heading and needs_heading else []), text, *self.lines[at:]])

    def with_purchase(self, kind: Kind, change: int) -> str:
        """The draft with all its purchases on one line, and with more or fewer of a unit."""
        basket = self.basket
        basket[kind] += change
        picks = [Pick(each, basket[each]) for each in self.edition.units if basket[each] > 0]
        old = {each.line for each in self.script.orders if isinstance(each, order.Buy)}
        kept = [text for number, text in enumerate(self.lines, 1) if number not in old]
        at = min(old, default=1) - 1
        return "\n".join([*kept[:at], *([f"buy {write_units(picks, self.edition)}"] if picks else []), *kept[at:]])

    def without_line(self, number: int) -> str:
        return "\n".join(text for at, text in enumerate(self.lines, 1) if at != number)

    def ended(self, ending: order.Ending) -> str:
        """To be played, with this ending in place of any that was typed."""
        words = self.edition.vocabulary
        end = next((at for at, text in enumerate(self.lines) if read_script(text, words).ending), None)
        return "\n".join([*self.lines[:end], ending])

    @property
    def after_dice(self) -> str:
        """The lines that `roll` would leave unplayed."""
        later = self._by_phase[self.first_after_dice :] if self.first_after_dice else []
        return "\n".join(self.lines[at - 1] for at in sorted({each.line for phase in later for each in phase}))


def _lines(text: str) -> list[str]:
    try:
        return split_lines(text) if text.strip() else []
    except Refusal:
        return [text]  # the judge says why


def _public_part(plans: Plans, edition: Edition) -> Plans:
    def public(plan: Plan) -> Plan:
        return Plan(guests=plan.guests, reactions=public_clauses(plan, edition))

    spaces = {space: public(plan) for space, plan in plans.spaces.items() if public(plan).clauses()}
    return Plans(public(plans.general), spaces)
