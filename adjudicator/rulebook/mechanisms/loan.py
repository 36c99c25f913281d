"""Money from one power to another."""

from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.phases.purchase import check_capital, funds
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.credit import Credit
from adjudicator.rulebook.scene import Scene
from adjudicator.wording import counted, series

BORROWED = "borrowed"


class Loan(Action, frozen=True, eq=False, kw_only=True):
    """Gives the order's number of IPCs to its power, as far as that power has `credit`."""

    does = "loan"
    blanks = ("number", "power")

    def could_act(self, scene: Scene) -> bool:
        turn = scene.turn
        has_room = (each.ipcs > turn.marks.total(BORROWED, terms.holder) for each, terms in in_force(turn, Credit))
        return turn.treasury[turn.power] > 0 and turn.market.is_open() and any(has_room)

    def act(self, scene: Scene) -> None:
        turn, borrower, ipcs = scene.turn, scene.terms.power, scene.terms.number or 0
        found = next((each for each in in_force(turn, Credit) if each[1].holder == borrower), None)
        if not (borrower and found):
            others = series(dict.fromkeys(terms.holder for _, terms in in_force(turn, Credit)), "or") or "nobody"
            raise Refusal(f"{turn.power} cannot give or lend IPCs to {borrower}. It may lend to {others}.")
        credit, terms = found
        check_capital(turn)
        room = credit.ipcs - turn.marks.total(BORROWED, borrower)
        most = min(room, turn.treasury[turn.power])
        if ipcs > most:
            why = f"{borrower} may take {counted(room, 'IPC')} more this round, and {funds(turn)}."
            raise Refusal(why, f"loan {most} to {borrower}" if most else None)
        turn.marks.add(Mark(BORROWED, borrower, number=ipcs, lasts="round"))
        terms.charge(turn.power, ipcs, f"{turn.power} gave {borrower} {counted(ipcs, 'IPC')}", to=borrower)
