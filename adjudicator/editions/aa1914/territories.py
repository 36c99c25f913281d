"""Contested territories, and who takes control of them."""

from collections.abc import Iterable, Sequence

from adjudicator.battle.battle import leader
from adjudicator.capture import capture, hand_over, liberated_for
from adjudicator.errors import Refusal
from adjudicator.names import Power, Space
from adjudicator.orders.plans import Plan
from adjudicator.pieces import Piece
from adjudicator.questions import Choice, Dilemma, Question
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import series


def powers_at_start(turn: Turn, space: Space) -> set[Power]:
    return {stack.power for stack in turn.start.units.get(space, ())}


def _sides(turn: Turn, powers: Iterable[Power]) -> set[str]:
    return {turn.edition.powers[power].side for power in powers}


def was_contested(turn: Turn, space: Space) -> bool:
    return not turn.board.is_sea(space) and len(_sides(turn, powers_at_start(turn, space))) > 1


def has_infantry(pieces: Iterable[Piece]) -> bool:
    return any(piece.can(Ability.HOLDS_THE_LINE) for piece in pieces)


def settle(turn: Turn, territory: Space, *, fought: bool = False) -> None:
    """Give a territory whose units have changed to the side that is left in it, or to nobody."""
    present = turn.pieces[territory]
    sides, holder = _sides(turn, (piece.power for piece in present)), turn.control[territory]
    if len(sides) > 1:
        hand_over(turn, territory, None, "contest")
    elif not present:
        if fought:
            place = turn.board[territory]
            hand_over(turn, territory, place.owner or place.aligned, "emptied")
    elif not holder or _sides(turn, [holder]) != sides or (fought and holder not in {p.power for p in present}):
        capture(turn, territory, _claimant(turn, territory, present))


def _claimant(turn: Turn, territory: Space, present: Sequence[Piece]) -> Power:
    powers = [power for power in turn.edition.powers if any(piece.power == power for piece in present)]
    if turn.power in powers:
        return turn.power
    strongest = leader(turn, present)
    if liberated_for(turn, territory, strongest):
        return strongest
    # Where the attacker's allies do not say, the attacker may.
    proposed = turn.plans.at(territory).claim
    default = proposed if proposed and proposed in powers and strongest in turn.allies else strongest
    return claim(turn, territory, strongest, powers, default, "control")


def claim(turn: Turn, territory: Space, chooser: Power, powers: Sequence[Power], default: Power, step: str) -> Power:
    """Which of some allies gets a territory, or a neutral's army."""
    if len(powers) == 1:
        return powers[0]

    def follow(plan: Plan) -> Choice:
        return (plan.claim if plan.claim and plan.claim in powers else default,)

    def wording() -> str:
        return f'Your side chooses its {step}: {series(powers, "or")}. Answer as in "claim for {default}".'

    def answered(plan: Plan) -> Choice:
        if plan.claim not in powers:
            raise Refusal(wording())
        return follow(plan)

    allows = [(power,) for power in powers].__contains__
    dilemma = Dilemma(clauses=("claim",), follow=follow, allows=allows, wording=wording, answered=answered)
    [chosen] = turn.ask(Question(territory, 0, step, chooser, "defender", dilemma))
    return Power(chosen)
