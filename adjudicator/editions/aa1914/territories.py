"""Contested territories, and who takes control of them."""

from collections.abc import Iterable, Sequence

from adjudicator.battle.battle import leader
from adjudicator.capture import capture, hand_over, liberated_for
from adjudicator.errors import Refusal
from adjudicator.events import Disbanded, Placed
from adjudicator.names import Power, Space
from adjudicator.orders.plans import Plan
from adjudicator.pieces import Piece, stacks
from adjudicator.questions import Choice, Dilemma, Question
from adjudicator.turn import Turn
from adjudicator.units import Ability, Stack
from adjudicator.wording import series


def powers_at_start(turn: Turn, space: Space) -> set[Power]:
    return {stack.power for stack in turn.start.units.get(space, ())}


def _sides(turn: Turn, powers: Iterable[Power]) -> set[str]:
    return {turn.edition.powers[power].side for power in powers}


def was_contested(turn: Turn, space: Space) -> bool:
    return not turn.board.is_sea(space) and len(_sides(turn, powers_at_start(turn, space))) > 1


def has_infantry(pieces: Iterable[Piece]) -> bool:
    return any(piece.can(Ability.HOLDS_THE_LINE) for piece in pieces)


def make_one_an_infantry(turn: Turn, pieces: Sequence[Piece]) -> None:
    """The cheapest of an army that would have none, with no refund."""
    cheapest = min(pieces, key=lambda piece: (piece.type.cost, piece.type.name))
    kind = next(unit.name for unit in turn.edition.units.values() if unit.can(Ability.HOLDS_THE_LINE))
    infantry, space = Stack(turn.power, kind, 1), cheapest.space
    turn.remove(cheapest)
    turn.pieces[space].append(turn.new_piece(infantry, space))
    turn.emit(Disbanded(space, stacks([cheapest]), rule="every army needs an infantry"))
    turn.emit(Placed(space, (infantry,), rule="placement"))


def settle(turn: Turn, territory: Space, *, fought: bool = False) -> None:
    """Give a territory whose units have changed to the side that is left in it, or to nobody."""
    present = turn.pieces[territory]
    sides, holder = _sides(turn, (piece.power for piece in present)), turn.control[territory]
    if len(sides) > 1:
        hand_over(turn, territory, None, "contest")
    elif not present:
        place = turn.board[territory]
        if fought and place.capital:
            capture(turn, territory, place.capital)  # so that its allies give back what they held for it
        elif fought:
            hand_over(turn, territory, place.owner or place.aligned, "emptied")
    elif fought or not holder or _sides(turn, [holder]) != sides:
        claimant = _claimant(turn, territory, present)
        if claimant != holder:
            capture(turn, territory, claimant)


def settle_each(turn: Turn, territories: Iterable[Space], outcomes: Iterable[tuple[Space, bool]]) -> None:
    """As each outcome is known. But a liberation depends on who holds the owner's capital at the end of the phase."""
    at_stake = {turn.board[territory].capital for territory in territories} - {None}
    postponed = []
    for territory, fought in outcomes:
        place = turn.board[territory]
        if place.owner in at_stake and not place.capital:
            postponed.append((territory, fought))
        else:
            settle(turn, territory, fought=fought)
            at_stake.discard(place.capital)
    for territory, fought in postponed:
        settle(turn, territory, fought=fought)


def _claimant(turn: Turn, territory: Space, present: Sequence[Piece]) -> Power:
    powers = [power for power in turn.edition.powers if any(piece.power == power for piece in present)]
    if turn.power in powers:
        return turn.power
    strongest = leader(turn, present)
    if liberated_for(turn, territory, strongest):
        return strongest
    # Where the attacker's allies do not say, the attacker may. Defenders keep their holder.
    usual = turn.plans.at(territory).claim if strongest in turn.allies else turn.control[territory]
    default = usual if usual and usual in powers else strongest
    return claim(turn, territory, [strongest], powers, "control") or default


def claim(turn: Turn, territory: Space, choosers: Sequence[Power], powers: Sequence[Power], step: str) -> Power | None:
    """Which of some allies gets a territory, or a neutral's army. The first of `choosers` to name one decides."""
    if len(powers) == 1:
        return powers[0]

    def follow(plan: Plan) -> Choice:
        return (plan.claim,) if plan.claim and plan.claim in powers else ()

    def wording() -> str:
        return f'Your side chooses its {step}: {series(powers, "or")}. Answer as in "claim for {powers[0]}".'

    def answered(plan: Plan) -> Choice:
        if plan.claim not in powers:
            raise Refusal(wording())
        return follow(plan)

    allows = [(), *((power,) for power in powers)].__contains__
    dilemma = Dilemma(clauses=("claim",), follow=follow, allows=allows, wording=wording, answered=answered)
    for chooser in choosers:
        if choice := turn.ask(Question(territory, 0, step, chooser, "defender", dilemma)):
            return Power(choice[0])
    return None
