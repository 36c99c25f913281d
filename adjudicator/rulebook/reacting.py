"""Putting a rule's choice to its holder, who answers by a clause of its plans or standing orders."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from adjudicator.battle.casualties import labelled, labels
from adjudicator.errors import Refusal
from adjudicator.marks import Mark, Span
from adjudicator.movement.selection import matching, spelt_out
from adjudicator.names import Role, Space
from adjudicator.orders.plans import Plan
from adjudicator.orders.terms import Picks, Terms
from adjudicator.pieces import Piece, listing
from adjudicator.questions import Choice, Dilemma, Question
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import series

YES: Choice = ("yes",)


def terms_of(plan: Plan, clause: str) -> Terms | None:
    """None if it is not given, or is `never`."""
    reaction = plan.reaction(clause)
    return reaction.terms if reaction else None


def named(picks: Picks, pieces: Sequence[Piece]) -> list[Piece]:
    """Written before the event, a count takes as many as there are. With no picks, it is all of them."""
    chosen: list[Piece] = []
    for pick in spelt_out(picks, (piece.type.name for piece in pieces)):
        free = [piece for piece in matching(pick, pieces) if piece not in chosen]
        chosen += free[: pick.comes_to(len(free))]
    return chosen if picks else list(pieces)


def strictly(dilemma: Dilemma) -> Dilemma:
    """A player who is asked, and names units of which none can act, is asked again."""

    def answered(plan: Plan) -> Choice:
        choice = dilemma.follow(plan)
        if not choice and any(terms_of(plan, clause) for clause in dilemma.clauses):
            raise Refusal(f"Those units cannot do this. {dilemma.wording()}")
        return choice

    return replace(dilemma, answered=answered)


def ask(scene: Scene, step: str, dilemma: Dilemma) -> Choice:
    assert scene.space
    role: Role = scene.side.role if scene.side else "attacker" if scene.holder == scene.turn.power else "defender"
    cycle = scene.battle.round if scene.battle else 0
    return scene.turn.ask(Question(scene.space, cycle, step, scene.holder, role, dilemma))


def choose(scene: Scene, clause: str, pieces: Sequence[Piece], most: int | None = None) -> list[Piece] | None:
    """Which of these the holder commits, or None if it declines, as by default. With no pieces it is yes or no."""
    most = len(pieces) if most is None else most

    def chosen(terms: Terms | None) -> Choice:
        return () if terms is None else labels(named(terms.units, pieces)[:most]) if pieces else YES

    def follow(plan: Plan) -> Choice:
        terms = terms_of(plan, clause)
        is_early = terms and terms.number and scene.battle and scene.battle.round <= terms.number
        return () if is_early else chosen(terms)

    def answered(plan: Plan) -> Choice:
        terms = terms_of(plan, clause)
        if terms is not None and not chosen(terms):
            raise Refusal(f"Those units cannot do this. {wording()}")
        return chosen(terms)

    def allows(choice: Choice) -> bool:
        if not pieces:
            return choice in ((), YES)
        return len(set(labelled(choice, pieces) or ())) == len(choice) <= most

    def wording() -> str:
        units = f" for {f'{most} of ' * (most < len(pieces))}{listing(pieces)}" if pieces else ""
        return f'You may use {scene.rule.name}{units}. Answer "{clause}" or "fight".'

    dilemma = Dilemma(
        clauses=(clause,), follow=follow, allows=allows, wording=wording, answered=answered, can_fight_on=True
    )
    if not (choice := ask(scene, clause, dilemma)):
        return None
    return labelled(choice, pieces) if pieces else []


def pick_space(scene: Scene, clause: str, spaces: Sequence[Space]) -> Space:
    """The one that the holder's clause names, or else the first."""
    if len(spaces) == 1:
        return spaces[0]
    wording = f'{scene.rule.name} may go to {series(spaces, "or")}. Answer as in "{clause} {spaces[0]}".'

    def follow(plan: Plan) -> Choice:
        terms = terms_of(plan, clause)
        return (terms.space if terms and terms.space and terms.space in spaces else spaces[0],)

    def answered(plan: Plan) -> Choice:
        if (terms := terms_of(plan, clause)) and terms.space not in spaces:
            raise Refusal(wording)
        return follow(plan)

    allows = [(space,) for space in spaces].__contains__
    dilemma = Dilemma(clauses=(clause,), follow=follow, allows=allows, wording=lambda: wording, answered=answered)
    return Space(ask(scene, clause, dilemma)[0])


def left(scene: Scene, use: str, allowance: int) -> int:
    """Counted as a special order's `limit` is, so that an order and a clause of one name share it."""
    return allowance - scene.turn.marks.total(scene.rule.id, scene.holder, text=use)


def use_up(scene: Scene, use: str, per: Span, number: int = 1) -> None:
    scene.turn.marks.add(Mark(scene.rule.id, scene.holder, text=use, number=number, lasts=per))


def leave_battle(scene: Scene, pieces: Iterable[Piece]) -> None:
    """Take them off the board, neither as casualties nor as units that withdrew."""
    for piece in tuple(pieces):
        scene.turn.remove(piece)
        if scene.side and piece in scene.side.pieces:
            scene.side.pieces.remove(piece)


def miss_battle(turn: Turn, piece: Piece) -> None:
    """An attacker that was lost on the way neither fights nor bombards."""
    turn.shot_down.setdefault(piece.space, []).append(piece)
    for ships in turn.bombarding.values():
        ships[:] = [ship for ship in ships if ship is not piece]
