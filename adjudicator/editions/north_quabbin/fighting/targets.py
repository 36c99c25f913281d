"""The firer's choice of victims, by the `target` clause."""

from collections.abc import Sequence

from adjudicator.battle.battle import Battle, Side
from adjudicator.battle.casualties import hits_left, is_named, labelled, labels
from adjudicator.battle.fire import Reach
from adjudicator.editions.north_quabbin.fighting.sights import Sights
from adjudicator.errors import Refusal
from adjudicator.orders.plans import Plan
from adjudicator.pieces import Piece, listing
from adjudicator.questions import Choice, Dilemma
from adjudicator.wording import counted


def _worth(piece: Piece) -> float:
    return (piece.type.cost + sum(unit.type.cost for unit in piece.cargo)) / hits_left(piece)


def order_of_targets(among: Sequence[Piece], fallen: Sequence[Piece], screened: Reach, plan: Plan) -> list[Piece]:
    """Each piece once for every hit that it can take. By default the unscreened come first, dearest for each hit."""
    pieces = sorted(among, key=lambda piece: (piece.type in screened, -_worth(piece)))
    listed: list[Piece] = []
    for entry in plan.target or ():
        named = [piece for piece in pieces if is_named(entry, piece) and piece not in listed]
        gone = sum(is_named(entry, piece) for piece in fallen)
        listed += named if entry.count is None else named[: max(entry.count - gone, 0)]
    return [piece for piece in dict.fromkeys([*listed, *pieces]) for _ in range(hits_left(piece))]


def _check_named(plan: Plan, pieces: Sequence[Piece], wording: str) -> None:
    if not all(any(is_named(entry, piece) for piece in pieces) for entry in plan.target or ()):
        raise Refusal(f"That is not among the targets. {wording}")


def pick_victims(battle: Battle, side: Side, sights: Sights, hits: int, step: str) -> list[Piece]:
    """The piece that each hit is aimed at, as far as there are any."""
    enemy = battle.enemy_of(side)
    pieces = [piece for piece in enemy.standing if piece.type in sights.picks]
    usual = order_of_targets(pieces, enemy.fallen, sights.screened, Plan())
    if hits >= len(usual) or len({label for piece in pieces for label in labels([piece])}) == 1:
        return usual[:hits]

    def follow(plan: Plan) -> Choice:
        return labels(order_of_targets(pieces, enemy.fallen, sights.screened, plan)[:hits])

    def allows(choice: Choice) -> bool:
        return len(choice) == hits and labelled(choice, pieces) is not None

    def wording() -> str:
        example = f"target {usual[0].type.name}"
        return f'You may aim {counted(hits, "hit")} at the enemy\'s {listing(pieces)}. Answer as in "{example}".'

    def answered(plan: Plan) -> Choice:
        _check_named(plan, pieces, wording())
        return follow(plan)

    dilemma = Dilemma(clauses=("target",), follow=follow, allows=allows, wording=wording, answered=answered)
    return labelled(battle.ask(side, step, dilemma), pieces) or []


def stalkers(
    battle: Battle, side: Side, firers: Sequence[Piece], sights: Sights, quarry: Reach, step: str, *, after: int
) -> int:
    """How many fire at the quarry alone. Each firer, `after` so many others, takes the next of the targets."""
    enemy = battle.enemy_of(side)
    if sights.reach <= quarry:
        return len(firers)
    pieces = [piece for piece in enemy.standing if piece.type in sights.reach]
    prey = [piece for piece in pieces if piece.type in quarry]

    def follow(plan: Plan) -> Choice:
        first = order_of_targets(pieces, enemy.fallen, sights.screened, plan)[after : after + len(firers)]
        return (str(sum(piece.type in quarry for piece in first)),)

    def wording() -> str:
        return (
            f"Your {listing(firers)} face {listing(pieces)}, and any that fire only at the {listing(prey)} roll "
            f'more dice. Answer with your first targets, as in "target {prey[0].type.name}".'
        )

    def answered(plan: Plan) -> Choice:
        _check_named(plan, pieces, wording())
        return follow(plan)

    allows = [(str(count),) for count in range(len(firers) + 1)].__contains__
    dilemma = Dilemma(clauses=("target",), follow=follow, allows=allows, wording=wording, answered=answered)
    return int(battle.ask(side, step, dilemma)[0]) if prey else 0
