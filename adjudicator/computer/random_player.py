"""A player who tries every kind of order at random, and keeps those that are lawful."""

import re
from collections.abc import Callable

from adjudicator.computer.drafts import Bans, faults
from adjudicator.computer.front import is_common_soldier
from adjudicator.computer.landings import land_aircraft, save_fighters
from adjudicator.computer.placements import place
from adjudicator.computer.player import Player
from adjudicator.computer.routes import flight, routes
from adjudicator.computer.sheet import Sheet, along
from adjudicator.computer.whim import Whim
from adjudicator.effects import Point
from adjudicator.errors import Refusal
from adjudicator.movement.attacks import by_space
from adjudicator.movement.flights import flight_distances
from adjudicator.names import Space
from adjudicator.orders.reader import read_script
from adjudicator.orders.types import Declare, Escort, Load, Pick, Raid, Repair, Research
from adjudicator.pieces import Piece
from adjudicator.play import resume
from adjudicator.progress import Progress
from adjudicator.questions import Question, reply
from adjudicator.units import Ability

# By the clause that an edition must have.
_PLANS = {
    "lose": ["lose tank, fighter", "lose 1 infantry, submarine"],
    "keep": ["keep 1 land unit"],
    "retreat": [
        "retreat after round 1",
        "retreat if odds below 40%",
        "retreat if 2 or fewer units or if 1 or fewer defenders",
    ],
    "submerge": ["submerge after round 1"],
    "withdraw": ["withdraw"],
    "ask": ["ask once"],
}
_STANDING = {
    "lose": ["lose fighter, tank", "default"],
    "submerge": ["submerge", "submerge 1 after round 1"],
    "withdraw": ["withdraw", "never withdraw"],
    "intercept": ["intercept"],
    "guests": ["refuse guests"],
    "ask": ["ask once", "default"],
}


class RandomPlayer(Player):
    def submission(self, progress: Progress, bans: Bans, whim: Whim) -> str:
        if any(Research in phase.takes for phase in progress.start.edition.procedure.phases) and whim.chance(25):
            research = f"research {1 + whim.below(3)} dice"
            if not progress.submissions and not faults(progress, bans, [research]):
                return f"{research}\nroll"
        text = super().submission(progress, bans, whim)
        *lines, ending = text.split("\n")
        # A hasty `done` meets its errors after the dice.
        if ending == "roll" and whim.chance(15) and not faults(progress, bans, lines, to_the_end=True):
            return "\n".join([*lines, "done"])
        return text

    def answer(self, progress: Progress, whim: Whim) -> str:
        """One of the answers that the question quotes."""
        turn = resume(progress)
        assert isinstance(turn.question, Question) and progress.question
        text = whim.one(["default", *re.findall(r'"([^"]+)"', progress.question.text)])
        script = read_script(text, turn.edition.vocabulary, answering=True)
        try:
            reply(turn.question, script.answer, turn.plans, {})
        except Refusal:
            return "default"
        return "default" if script.faults else text

    def open_phase(self, sheet: Sheet) -> None:
        from adjudicator.computer.experiments import try_special_orders  # which the printed games never load

        try_special_orders(sheet, "first", "among")

    def close_phase(self, sheet: Sheet) -> None:
        from adjudicator.computer.experiments import try_special_orders

        try_special_orders(sheet, "last")

    def spend_bonus(self, sheet: Sheet) -> None:
        from adjudicator.computer.statecraft import spend_bonus

        unit = sheet.whim.one([unit for unit in sheet.turn.edition.units.values() if is_common_soldier(unit)])
        spend_bonus(sheet, unit, lambda _: sheet.whim.below(99))

    def purchase(self, sheet: Sheet) -> None:
        turn, whim = sheet.turn, sheet.whim
        sheet.write(f"defending anywhere: {_clause(sheet, _STANDING, 'defender')}")
        if any(Declare in phase.takes for phase in turn.phases) and whim.chance(10):
            sheet.write("declare unrestricted submarine warfare")
        ipcs = turn.treasury[turn.power] if turn.market.is_open() else 0
        for factory in () if turn.edition.rulebook and Repair not in turn.phase.takes else turn.all_mine():
            if factory.can(Ability.PRODUCES) and (points := whim.below(1 + min(factory.damage, ipcs))):
                sheet.write(f"repair {points} in {factory.space}")
                ipcs -= points
        prices = turn.market.wares()
        for unit in [
            *whim.some([*prices, *(unit for unit in prices if unit.capacity)], 4),
            *sorted(filter(is_common_soldier, prices), key=prices.__getitem__)[:1],
        ]:
            if count := min(1 + whim.below(3), ipcs // max(prices[unit], 1)):
                sheet.write(f"buy {unit.counted(count)}")
                ipcs -= count * prices[unit]

    def attack(self, sheet: Sheet) -> None:
        turn, whim = sheet.turn, sheet.whim

        def is_target(space: Space) -> bool:
            """Now and then, a neutral too."""
            return bool(turn.enemies(space)) or turn.is_hostile(space) or (not turn.is_friendly(space) and violates)

        violates = sheet.moves_once or whim.chance(20)
        _march(sheet, is_target)
        _ship(sheet, is_target)
        battles = [space for space in by_space(turn.all_mine()) if turn.defenders(space)]
        _send_aircraft(sheet, battles)
        if sheet.moves_once:
            _ship(sheet, lambda _: True)
            _march(sheet, lambda _: True)
        for space in battles:
            if any(piece.type.attack for piece in turn.mine(space)) and whim.chance(70):
                sheet.write(f"attack {space}")
                if whim.chance(40):
                    sheet.write(f"in {space}: {_clause(sheet, _PLANS, 'attacker')}")
        _fire_a_rocket(sheet)

    def manoeuvre(self, sheet: Sheet) -> None:
        turn, whim = sheet.turn, sheet.whim
        save_fighters(sheet, lambda _: whim.below(9))
        _ship(sheet, turn.is_friendly)
        _march(sheet, lambda _: True)
        for ship in whim.some((ship for ship in turn.all_mine() if ship.free_decks), 1):
            planes = [p for p in sheet.all_free() if p.can(Ability.LANDS_ON_CARRIERS) and p.space == p.home]
            near = [
                p for p in planes if not turn.board.is_sea(p.space) and _in_range(sheet, p, ship.space, p.moves_left)
            ]
            if ship.space not in sheet.moored and not any(piece.flies for piece in turn.mine(ship.space)):
                for plane in whim.some(near, 1):
                    sheet.move([plane], flight(turn, plane, ship.space))
        land_aircraft(sheet, lambda _: whim.below(9), all_of_them=whim.chance(30))

    def mobilise(self, sheet: Sheet) -> None:
        place(sheet, lambda _: sheet.whim.below(9))


def _clause(sheet: Sheet, clauses: dict[str, list[str]], role: str) -> str:
    known = sheet.turn.edition.procedure.clauses
    clause = sheet.whim.one([text for name, texts in clauses.items() if name in known for text in texts])
    if not sheet.turn.edition.rulebook or clause == "default":
        return clause
    from adjudicator.computer.experiments import some_clauses

    return "; ".join([clause, *some_clauses(sheet, role)])


def _march(sheet: Sheet, is_goal: Callable[[Space], bool]) -> None:
    """Some of the armies and fleets move, whole or in part."""
    whim = sheet.whim
    movers = (piece for piece in sheet.all_free() if not piece.flies or sheet.moves_once)
    for space in whim.some(by_space(movers), 10):
        group = [piece for piece in sheet.free(space) if not piece.flies or sheet.moves_once]
        if sheet.turn.phase.attacks and not sheet.moves_once:
            group = [piece for piece in group if not piece.can(Ability.NEVER_ATTACKS)]
        party = group if whim.chance(50) else whim.some(group, 1 + whim.below(3))
        if party:
            paths = routes(sheet.turn, min(party, key=lambda piece: piece.moves_left), daring=True)
            for goal in whim.some((goal for goal in paths if goal != space and is_goal(goal)), 1):
                sheet.move(party, paths[goal])


def _ship(sheet: Sheet, is_goal: Callable[[Space], bool]) -> None:
    """Voyages, and outside combat also cargo that stays aboard, on an ally's transport too."""
    turn, whim = sheet.turn, sheet.whim
    may_stay_aboard = sheet.moves_once or not turn.phase.attacks
    zones = [zone for zone in turn.board.places if turn.board.is_sea(zone) and turn.pieces.get(zone)]
    for ship in whim.some((ship for zone in zones for ship in turn.friends(zone) if ship.type.capacity), 5):
        own = ship.power == turn.power
        coasts = [space for space in turn.board[ship.space].neighbours if not turn.board.is_sea(space)]
        ready = [piece for coast in coasts for piece in sheet.free(coast) if piece.type.size]
        aboard = [unit for unit in ship.cargo if unit.power == turn.power]
        troops = aboard or [unit for first in whim.some(ready, 1) for unit in _with_company(sheet, first)]
        if not troops or ship.stopped:
            continue
        if not own and not aboard:
            if may_stay_aboard and whim.chance(30):
                sheet.order(Load((Pick(troops[0].type.name, 1),), troops[0].space, ship.space, host=ship.power))
            continue
        voyage = whim.one(list(routes(turn, ship, daring=True).values())) if own else (ship.space,)
        route = voyage if aboard else (troops[0].space, *voyage)
        shores = [s for s in turn.board[voyage[-1]].neighbours if turn.board[s].admits("land") and is_goal(s)]
        if shores and not (may_stay_aboard and whim.chance(25)):
            sheet.ship(troops, (*route, whim.one(shores)))
        elif may_stay_aboard and len(route) > 1:
            sheet.ship(troops, route)


def _with_company(sheet: Sheet, first: Piece) -> list[Piece]:
    others = [piece for piece in sheet.free(first.space) if piece is not first and piece.can(Ability.CAPTURES)]
    return [first, *sorted(others, key=lambda piece: piece.type.size)[: sheet.whim.below(2)]]


def _in_range(sheet: Sheet, plane: Piece, space: Space, moves: int) -> bool:
    return 0 < flight_distances(sheet.turn, plane.space).get(space, 0) <= moves


def _enemy_factories(sheet: Sheet) -> list[Space]:
    return [space for space in sheet.turn.control if sheet.turn.is_hostile(space) and sheet.turn.factory(space)]


def _send_aircraft(sheet: Sheet, battles: list[Space]) -> None:
    """Some go further than they could return from, and count on a carrier or a nearer field."""
    turn, whim = sheet.turn, sheet.whim
    raided: list[Space] = []
    for plane in sorted((piece for piece in sheet.all_free() if piece.flies), key=lambda p: not p.can(Ability.RAIDS)):
        moves = plane.moves_left if sheet.moves_once else plane.moves_left // 2 + whim.chance(25)
        mission: type[Raid | Escort] | None = None
        if plane.can(Ability.RAIDS) and whim.chance(50):
            mission = Raid
        elif plane.can(Ability.ESCORTS) and turn.rules.value(Point.ESCORTS, power=turn.power) and whim.chance(30):
            mission = Escort
        targets = battles if not mission else raided if mission is Escort else _enemy_factories(sheet)
        for target in whim.some((space for space in targets if _in_range(sheet, plane, space, moves)), 1):
            order = along(flight(turn, plane, target) or (plane.space, target), (Pick(plane.type.name, 1),))
            if sheet.order(mission(order.units, order.origin, target, via=order.via) if mission else order):
                raided += [target] if mission else []


def _fire_a_rocket(sheet: Sheet) -> None:
    turn = sheet.turn
    if reach := turn.rules.value(Point.ROCKET_RANGE, power=turn.power):
        guns = [piece.space for piece in turn.all_mine() if piece.type.flak]
        shots = [
            (gun, aim)
            for gun in guns
            for aim in _enemy_factories(sheet)
            if turn.board.distance(gun, aim, "air") <= reach
        ]
        for gun, aim in sheet.whim.some(shots, 1):
            sheet.write(f"rocket from {gun} to {aim}")
