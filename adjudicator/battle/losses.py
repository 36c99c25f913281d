"""The choice of casualties, as a question."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from adjudicator.battle.casualties import hits_left, is_named, labelled, labels, order_of_loss, preferring, struck
from adjudicator.battle.fire import Hits
from adjudicator.errors import Refusal
from adjudicator.orders.plans import Loss, Plan
from adjudicator.pieces import Piece, listing, tally
from adjudicator.questions import Choice, Dilemma
from adjudicator.wording import counted


def forced(pieces: Sequence[Piece], hits: Hits) -> list[Piece] | None:
    """The casualties, if every order of loss comes to the same."""
    cheapest, dearest = (struck(preferring([], order), hits) for order in (pieces, pieces[::-1]))
    if tally(cheapest) != tally(dearest):
        return None
    usual = struck(order_of_loss(pieces, Plan()), hits)
    return usual if sorted(labels(usual)) == sorted(labels(cheapest)) == sorted(labels(dearest)) else None


def _clause(casualties: Sequence[Piece]) -> str:
    taken = Counter(casualties)
    sunk = [piece for piece in taken if taken[piece] == hits_left(piece)]
    damaged = Counter(piece.type.name for piece in taken if piece not in sunk)
    return "lose " + ", ".join(
        filter(None, [*(f"{count} {name} hit" for name, count in damaged.items()), listing(sunk)])
    )


def dilemma(pieces: Sequence[Piece], hits: Hits, fallen: Sequence[Piece]) -> Dilemma:
    def follow(plan: Plan) -> Choice:
        return labels(struck(order_of_loss(pieces, plan, fallen), hits))

    def allows(choice: Choice) -> bool:
        chosen = labelled(choice, pieces)
        return chosen is not None and Counter(struck(preferring(chosen, pieces), hits)) == Counter(chosen)

    def wording() -> str:
        usual = struck(order_of_loss(pieces, Plan()), hits)
        return f'{counted(len(usual), "hit")} must fall on your {listing(pieces)}. Answer as in "{_clause(usual)}".'

    def answered(plan: Plan) -> Choice:
        """What is named comes before any free hit, and a number is meant exactly."""
        named = plan.lose or ()
        free = [Loss(name, free_hit=True) for name in dict.fromkeys(p.type.name for p in pieces if hits_left(p) > 1)]
        chosen = struck(order_of_loss(pieces, replace(plan, lose=(*named, *free))), hits)
        taken = Counter(chosen)
        for loss in named:
            hit = [piece for piece in taken if is_named(replace(loss, came=None), piece)]
            met = sum(loss.free_hit or taken[piece] == hits_left(piece) for piece in hit)
            if met < (loss.count or 0) or not any(piece.type.name == loss.unit for piece in pieces):
                raise Refusal(f"Those casualties do not fit these hits: {wording()}")
        return labels(chosen)

    return Dilemma(clauses=("lose", "keep"), follow=follow, allows=allows, wording=wording, answered=answered)
