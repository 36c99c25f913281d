"""The market under a rulebook: each question of the printed games' market, put to the rules in force."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from adjudicator.factories import UNLIMITED
from adjudicator.limits import MAX_UNITS
from adjudicator.market import Basket, Ceiling, Market
from adjudicator.marks import Mark
from adjudicator.names import Space
from adjudicator.orders.terms import Pick
from adjudicator.pieces import Piece
from adjudicator.rulebook.economy import permits
from adjudicator.rulebook.economy.earnings import earnings, present_value
from adjudicator.rulebook.economy.pricing import Bill, bill_for
from adjudicator.rulebook.economy.strings import Strings
from adjudicator.rulebook.force import book_of, first, happen, in_force
from adjudicator.rulebook.mechanisms.budget import Budget, check, check_total
from adjudicator.rulebook.mechanisms.depot import Depot
from adjudicator.rulebook.mechanisms.earmark import Earmark, draw
from adjudicator.rulebook.mechanisms.exile import Exile
from adjudicator.rulebook.mechanisms.muster import give_to_host
from adjudicator.rulebook.mechanisms.refit import Refit
from adjudicator.rulebook.mechanisms.site import Site
from adjudicator.rulebook.mechanisms.token import TokenForSale
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.outfit import bearing
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import counted

ORDERED = "ordered"  # a mark that counts waiting units with tokens. Its text is the tokens, and then the unit


class RuledMarket(Market):
    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self._bought: list[tuple[UnitType, int]] = []
        self._bill = Bill()  # of those
        self._strings = Strings(turn)
        self._through_depots: Counter[tuple[Depot, Space | None]] = Counter()  # units by space, and IPCs in all

    # Buying

    def ware(self, pick: Pick) -> UnitType:
        """A token that the unit would bear anyway is not bought."""
        unit = super().ware(pick)
        return bearing(unit, tuple(sorted({*(pick.tokens or ())} - self._fittings(unit))))

    def wares_with_tokens(self) -> dict[UnitType, int]:
        turn = self.turn
        fitted = (
            bearing(unit, (offer.token,))
            for unit in self.wares()
            for offer, _ in in_force(turn, TokenForSale, unit=unit)
            if offer.new and offer.token not in self._fittings(unit)
        )
        return {unit: self.price(unit) for unit in fitted if not self.why_not_sold(unit)}

    def is_open(self) -> bool:
        return super().is_open() or bool(first(self.turn, Exile))

    def why_not_sold(self, unit: UnitType, count: int = 1) -> str | None:
        turn = self.turn
        if reason := super().why_not_sold(unit, count) or permits.why_locked(turn, unit):
            return reason
        if turn.held.total() + count > MAX_UNITS:
            return f"A power cannot buy more than {MAX_UNITS:,} units."
        for token in unit.tokens:
            if self._token_cost(unit, token) is None:
                return permits.why_no_token(turn, unit, token)
        limits = (limit for each in permits.quotas(turn, unit, None) for limit in permits.headroom(*each))
        return next((limit.reason for limit in limits if count > limit.most), None)

    def _token_cost(self, unit: UnitType, token: str) -> int | None:
        costs = [offer.cost for offer, _ in permits.token_offers(self.turn, unit, token) if offer.new]
        costs += (refit.cost for refit, _ in in_force(self.turn, Refit, unit=bearing(unit, ())) if refit.token == token)
        return min(costs, default=None)

    def _tokens_cost(self, basket: Basket) -> int:
        return sum((self._token_cost(unit, token) or 0) * count for unit, count in basket for token in unit.tokens)

    def cost(self, basket: Basket) -> int:
        return bill_for(self.turn, [*self._bought, *basket]).total - self._bill.total + self._tokens_cost(basket)

    def refund(self) -> int:
        self._strings.cut()
        return sum(self._paid_for(unit, count) for unit, count in self.waiting().items())

    def _paid_for(self, unit: UnitType, count: int) -> int:
        """The cheapest are the ones given back, so that a refund never breaks up a pair at a profit."""
        prices = sorted(item.price for item in self._bill.items if item.unit.name == unit.name)[:count]
        return sum(prices) + unit.cost * (count - len(prices)) + self._tokens_cost([(unit, count)])

    def _drawings(self, basket: Basket) -> list[tuple[Scene, int]]:
        """What each earmarked fund pays towards it."""
        drawn: Counter[str] = Counter()
        scenes = {}
        for at, (unit, _) in enumerate(basket):
            if funds := [scene for _, scene in in_force(self.turn, Earmark, unit=unit) if draw(scene, 0)]:
                owed = self.cost(basket[: at + 1]) - self.cost(basket[:at])
                for scene in funds:
                    ipcs = min(owed, draw(scene, 0) - drawn[scene.rule.id])
                    scenes[scene.rule.id], owed = scene, owed - ipcs
                    drawn[scene.rule.id] += ipcs
        return [(scenes[rule_id], ipcs) for rule_id, ipcs in (+drawn).items()]

    def credit(self, basket: Basket) -> int:
        return sum(ipcs for _, ipcs in self._drawings(basket))

    def settle(self, basket: Basket) -> None:
        turn, drawings, before = self.turn, self._drawings(basket), self._bill.changes()
        self._bought += basket
        self._bill = bill_for(turn, self._bought)
        self._strings.tie(self._bill, bill_for(turn, self._bought, anywhere=True))
        for rule, total in self._bill.changes().items():
            if change := total - before.get(rule, 0):
                news = f"{'added' if change > 0 else 'saved'} {counted(abs(change), 'IPC')}"
                Scene(turn, rule, turn.power, turn.power).note(news)
        for scene, ipcs in drawings:
            news = f"paid {counted(ipcs, 'IPC')} of that, and has {draw(scene, ipcs)} left"
            scene.note(news, ipcs={turn.power: ipcs})  # which the purchase told of as spent
        self._check_budgets(basket)

    def _check_budgets(self, basket: Basket) -> None:
        check_total(self.turn)
        for budget, scene in (each for unit, _ in basket for each in in_force(self.turn, Budget, unit=unit)):
            if kinds := budget.units:
                check(budget, scene, sum(item.price for item in self._bill.items if kinds.includes(scene, item.unit)))

    # Waiting

    def hold(self, unit: UnitType, count: int) -> None:
        super().hold(unit, count)
        permits.count_against_quotas(self.turn, unit, None, count)
        self._note_order(unit, count)

    def _note_order(self, unit: UnitType, more: int) -> None:
        if unit.tokens:
            marks, power, text = self.turn.marks, self.turn.power, " ".join([*unit.tokens, unit.name])
            number = marks.total(ORDERED, power, text=text) + more
            marks.remove(marks.find(ORDERED, power, text=text))
            if number > 0:
                marks.add(Mark(ORDERED, power, text=text, number=number))

    def waiting(self) -> Counter[UnitType]:
        waiting = super().waiting()
        kinds: dict[str, UnitType] = {unit.name: unit for unit in waiting}
        for mark in self.turn.marks.find(ORDERED, self.turn.power):
            *tokens, kind = mark.text.split(" ")
            if (plain := kinds.get(kind)) and {*tokens} <= self.turn.edition.tokens.keys():
                number = min(mark.number, waiting[plain])
                waiting[plain] -= number
                waiting[bearing(plain, tuple(tokens))] += number
        return +waiting

    # Placing

    def sites(self, unit: UnitType) -> list[Space]:
        near = super().sites(unit)
        return [space for space in near if all(limit.most for limit in permits.ceilings(self.turn, unit, space))]

    def depots(self, unit: UnitType) -> list[Space]:
        turn, spaces = self.turn, list[Space]()
        for rule, depot, _ in book_of(turn).entries.get(Depot, ()):
            scene = Scene(turn, rule, turn.power, turn.power, unit=unit)
            if turn.rules.holders.get(rule.id, True) and (not depot.units or depot.units.includes(scene, unit)):
                spaces += depot.where.listed(scene) if depot.where else turn.board.places
        return [space for space in dict.fromkeys(spaces) if self.depot_room(unit, space)]

    def _open_depots(self, unit: UnitType, space: Space) -> Iterator[tuple[Depot, Scene, int]]:
        board = self.turn.board
        if not board[space].admits(unit.domain) or board.is_sea(space) != (unit.domain == "sea"):
            return
        for depot, scene in in_force(self.turn, Depot, unit=unit, space=space):
            room = UNLIMITED if depot.limit is None else depot.limit - self._through_depots[depot, space]
            if depot.ipcs is not None:
                room = min(room, (depot.ipcs - self._through_depots[depot, None]) // max(unit.cost, 1))
            if room > 0:
                yield depot, scene, room

    def depot_room(self, unit: UnitType, space: Space) -> int:
        return sum(room for _, _, room in self._open_depots(unit, space))

    def ceiling(self, unit: UnitType, space: Space) -> Ceiling:
        return min([Ceiling(), *permits.ceilings(self.turn, unit, space), self._strings.ceiling(unit, space)])

    def _fittings(self, unit: UnitType) -> set[str]:
        return {refit.token for refit, _ in in_force(self.turn, Refit, unit=unit) if not refit.cost}

    def deliver(self, unit: UnitType, space: Space) -> Piece:
        turn = self.turn
        for depot, scene, _ in sorted(self._open_depots(unit, space), key=lambda each: -each[2])[:1]:
            if scene.rule.is_advantage and not self._through_depots[depot, space]:
                scene.note(f"{space} needs no factory")
            self._through_depots.update({(depot, space): 1, (depot, None): unit.cost})
        self._strings.release(unit, space)
        permits.count_against_quotas(turn, unit, space)
        self._note_order(unit, -1)
        piece = super().deliver(replace(unit, tokens=tuple(sorted({*unit.tokens, *self._fittings(unit)}))), space)
        for site, _ in in_force(turn, Site, unit=unit, space=space):
            if site.becomes:
                piece.type = turn.edition.units[site.becomes]
                turn.outfit([piece])
        give_to_host(turn, piece)
        happen(turn, Moment.PLACED, space=space, unit=piece.type, piece=piece, pieces=[piece])
        return piece

    # Earning

    def value(self, space: Space) -> int:
        return present_value(self.turn, space)

    def income(self) -> int:
        return earnings(self.turn, self.production()) if self.is_open() else 0
