"""The computer player."""

from adjudicator.computer.advance import advance
from adjudicator.computer.attacks import Offensive
from adjudicator.computer.front import Front
from adjudicator.computer.landings import land_aircraft, save_fighters
from adjudicator.computer.placements import place
from adjudicator.computer.player import Player
from adjudicator.computer.purchases import Shopping
from adjudicator.computer.sheet import Sheet
from adjudicator.computer.shipping import escort, ship_troops
from adjudicator.names import Space
from adjudicator.units import Ability

_NEAR_ENOUGH = 3  # for aircraft, which reach the front from behind it
_SAFE_GUARD = 3


class Computer(Player):
    def open_phase(self, sheet: Sheet) -> None:
        from adjudicator.computer.statecraft import declare_wars  # which the printed games never load

        if sheet.turn.phase.attacks:
            declare_wars(sheet)

    def spend_bonus(self, sheet: Sheet) -> None:
        from adjudicator.computer.statecraft import spend_bonus

        front = Front(sheet)
        spend_bonus(sheet, front.infantry, lambda space: front.height(space) - sheet.turn.value_of(space))

    def spend_bid(self, sheet: Sheet) -> None:
        turn, front = sheet.turn, Front(sheet)
        ours = [space for space, holder in turn.control.items() if holder == turn.power]
        if ours and (count := turn.start.bids[turn.power] // front.infantry.cost):
            space = min(ours, key=lambda space: front.height(space) - turn.value_of(space))
            sheet.write(f"place {front.infantry.counted(count)} in {space}")

    def purchase(self, sheet: Sheet) -> None:
        Shopping(Front(sheet)).spend()

    def attack(self, sheet: Sheet) -> None:
        front = Front(sheet)
        Offensive(front).launch()
        if sheet.moves_once:
            _bring_up(front)
        elif any(piece.flies and piece.has_travelled for piece in sheet.turn.all_mine()):
            sheet.write("in every battle: keep 1 land unit")

    def manoeuvre(self, sheet: Sheet) -> None:
        front = Front(sheet)

        def as_airfield(space: Space) -> int:
            guards = sum(piece.can(Ability.CAPTURES) for piece in sheet.turn.friends(space))
            return max(front.height(space), _NEAR_ENOUGH) + 2 * max(_SAFE_GUARD - guards, 0)

        save_fighters(sheet, lambda zone: _to_the_front(front, zone))
        _bring_up(front)
        land_aircraft(sheet, as_airfield, all_of_them=True)

    def mobilise(self, sheet: Sheet) -> None:
        front, turn = Front(sheet), sheet.turn

        def as_site(space: Space) -> int:
            """Troops start near the front, and ships where troops wait for them."""
            if not turn.board.is_sea(space):
                return front.height(space)
            waiting = sum(len(turn.mine(coast)) for coast in turn.board[space].neighbours if front.is_overseas(coast))
            return 100 * turn.is_hostile(space) + _to_the_front(front, space) - waiting

        place(sheet, as_site)


def _bring_up(front: Front) -> None:
    ship_troops(front)
    escort(front)
    advance(front)


def _to_the_front(front: Front, zone: Space) -> int:
    return min((front.board.distance(zone, prize, "air") for prize in front.prizes), default=0)
