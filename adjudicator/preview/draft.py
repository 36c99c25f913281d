"""Orders that are being written."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import chain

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
from adjudicator.report.offer import for_sale, priced
from adjudicator.secrecy import shown
from adjudicator.standing import clause_faults, guest_bans, notices, public_clauses
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Ability, UnitType

MOST_ORDERS_FOR_OFFERS = 150  # every offer rehearses the whole draft
_MOST_RECRUITS = 9  # of one kind in a line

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
        return {
            at: phase
            for at, phase in enumerate(self.phases)
            if (phase.takes or phase.specials) and at >= self._start.phases_played
        }

    @property
    def first_after_dice(self) -> int | None:
        """None once the battles have been fought."""
        return end_of_combat(self._start)

    @cached_property
    def _through_combat(self) -> Turn:
        return self._rehearse(self.first_after_dice or self._start.phases_played, with_eves=bool(self.edition.rulebook))

    @cached_property
    def _after_purchases(self) -> Turn:
        first_move = next((at for at, phase in self.stages.items() if phase.heading), self._start.phases_played)
        return self._rehearse(first_move)

    @cached_property
    def ipcs_left(self) -> int:
        return self._after_purchases.treasury[self._start.power]

    @property
    def battles(self) -> list[BattleBegan]:
        return self._battles_in(self._through_combat)

    def eve_of(self, began: BattleBegan) -> Position:
        """What its odds depend on, and as little else as may be, so that they can be kept while the draft changes."""
        start = self.progress.start
        if not (eve := (self._through_combat.eves or {}).get(began.space)):
            return start.knowing(self.progress.position.technologies.get(start.power, ()))
        eve, near = shown(eve, [start.power]), (began.space, *self.edition.board[began.space].neighbours)
        units = {space: eve.units[space] for space in near if space in eve.units}
        return msgspec.structs.replace(eve, units=units, treasury=start.treasury, held={})

    @property
    def moves(self) -> list[Moved]:
        """Those that a line orders."""
        events = self._rehearse().events[len(self._start.events) :]
        return [each for each in events if isinstance(each, Moved) and each.line]

    @property
    def basket(self) -> Counter[Kind]:
        return Counter(kind for kind, _ in self.purchases.elements())

    @property
    def wares(self) -> list[UnitType]:
        """With the price of one more, which under a rulebook may depend on what the draft has bought."""
        if not self.edition.rulebook:
            return for_sale(self.progress.position)
        before, after = self._start.market, self._after_purchases.market
        wares = before.wares() | before.wares_with_tokens()
        return priced({unit: after.price(unit) for unit in wares}, self.edition)

    def can_afford(self, ware: UnitType) -> bool:
        """One more, with any funds that are set aside for it."""
        market = self._after_purchases.market
        unit = market.ware(Pick(ware.name, 1, tokens=ware.tokens))
        return ware.cost - market.credit([(unit, 1)]) <= self.ipcs_left and not market.why_not_sold(unit)

    @property
    def purchases(self) -> Counter[tuple[Kind, tuple[str, ...]]]:
        """The basket, by unit and tokens."""
        picks = [pick for each in self.script.orders if isinstance(each, order.Buy) for pick in each.units]
        return Counter((pick.unit, pick.tokens or ()) for pick in picks if pick.unit for _ in range(pick.count))

    def recruits(self, space: Space) -> list[Force]:
        """What could be placed there in a turn that buys by placing."""
        units = (unit for unit in self.edition.units.values() if self.edition.board[space].admits(unit.domain))
        common = (unit for unit in units if unit.cost and not unit.has(Trait.LOCKED) and not unit.can(Ability.SPOILS))
        wares = priced({unit: unit.cost for unit in common if unit.domain != "structure"}, self.edition)
        return [Force(f"{unit.name}, {unit.cost} IPCs", Pick(unit.name, _MOST_RECRUITS)) for unit in wares]

    @cached_property
    def to_place(self) -> list[Force]:
        """What is bought, and is not placed by any line."""
        left = Counter({(unit.name, unit.tokens): n for unit, n in self._through_combat.market.waiting().items()})
        for event in self._rehearse().events if any(isinstance(o, order.Place) for o in self.script.orders) else ():
            if isinstance(event, Placed) and event.line:
                for stack in event.units:  # which may have gained a token as it was placed
                    alike = (key for key in +left if key[0] == stack.unit and {*key[1]} <= {*stack.tokens})
                    left[max(alike, key=lambda key: len(key[1]), default=(stack.unit, ()))] -= stack.count
        mixed = {kind for kind, tokens in +left if tokens}
        return [
            Force(" ".join([*tokens, kind]), Pick(kind, count, tokens=tokens if kind in mixed else None))
            for (kind, tokens), count in (+left).items()
        ]

    def forces(self, stage: int) -> dict[Space, list[Force]]:
        """The units that have yet to go anywhere in a phase of movement."""
        turn = self._rehearse(stage)
        spent = {piece for piece in turn.all_mine() if piece.stopped}
        play(turn, self._by_phase, stage + 1)

        def is_free(piece: Piece) -> bool:
            gone = piece.moved_in == self.phases[stage].name and piece.has_travelled and not piece.type.ferries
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
        ideas: Iterator[Offer]
        if not picks:
            ideas = chain(without_units(turn, space, [it.space for it in self.battles]), self._specials(stage, space))
        elif space and order.Place in turn.phase.takes:
            ideas = iter([Offer(space, f"place {write_units(picks, self.edition)} in {space}")])
        else:
            ideas = journeys(turn, space, picks) if space else placements(turn, picks)
        return list(dict.fromkeys(filter(None, (self._tried(stage, idea) for idea in dict.fromkeys(ideas)))))

    def has_offers(self, stage: int) -> bool:
        """Whether any order that names no unit could be given in this phase."""
        return any(self._specials(stage, None)) or bool(self.offers(stage))

    def _specials(self, stage: int, space: Space | None) -> Iterator[Offer]:
        if self.phases[stage].specials:
            from adjudicator.preview.specials import special_ideas  # which the printed games never load

            turn = self._rehearse(stage)
            written = {line.lower() for line in self.script.lines}
            yield from (idea for idea in special_ideas(turn, space) if idea.text.lower() not in written)

    def _tried(self, stage: int, offer: Offer, *, take_advice: bool = True) -> Offer | None:
        phase, line = self.phases[stage], len(self.script.lines) + 1
        script = read_script(offer.text, self.edition.vocabulary)
        if any(clause_faults(script, self.edition)) or not (script.orders and phase.accepts(script.orders[0])):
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
        # What a load or an invasion still owes, a later line gives.
        if not faults or (obeyed and isinstance(new, order.Load | order.Special) and phase.heading):
            return offer
        if take_advice and (ending := re.search(r'End the line with "(for [^"]+)"', faults[0])):
            return self._tried(stage, Offer(offer.space, f"{offer.text} {ending[1]}"), take_advice=False)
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

    def with_purchase(self, kind: Kind, change: int, tokens: tuple[str, ...] = ()) -> str:
        """The draft with all its purchases on one line, and with more or fewer of a unit."""
        basket, kinds = self.purchases, list(self.edition.units)
        basket[kind, tokens] += change
        bought = sorted((+basket).items(), key=lambda each: (kinds.index(each[0][0]), each[0][1]))
        picks = [Pick(unit, count, tokens=borne or None) for (unit, borne), count in bought]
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
