"""Joint operations: borrowing an ally's units, and keeping them to their objective."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from adjudicator.editions.north_quabbin.reactions.fatigue import has_acted, weary
from adjudicator.errors import Refusal, Remark
from adjudicator.marks import Mark
from adjudicator.movement.selection import matching, spelt_out
from adjudicator.names import Power, Space
from adjudicator.orders.plans import Plans
from adjudicator.orders.terms import Pick
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.co_op import CoOp
from adjudicator.rulebook.mechanisms.confine import Confine
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import sentence

LEND = "lend"
_PARTNER = "partner"  # a mark whose text is the power


class _Operation(NamedTuple):
    partner: Power
    objective: Space


class _Operations(dict[str, _Operation]):
    """Those of this turn, by the rule that allows each."""


def borrow(scene: Scene) -> None:
    turn, terms = scene.turn, scene.terms
    assert terms.power and terms.origin and terms.destination
    operation = _Operation(terms.power, terms.destination)
    co_op, allowing = _allowed(turn, operation, terms.units)
    _check_enemies(turn, operation)
    pieces = _picked(turn, operation.partner, terms.origin, terms.units)

    turn.notes(_Operations)[allowing.rule.id] = operation
    if co_op.one_partner and not turn.marks.find(_PARTNER, turn.power):
        turn.marks.add(Mark(_PARTNER, turn.power, text=operation.partner))
    coasts = () if turn.board.is_sea(operation.objective) else turn.board.zones_beside(operation.objective)
    for piece in pieces:
        piece.lent_for = (operation.objective, *coasts)
        if piece.flies and piece.ship and piece.ship.type.decks:
            turn.put(piece, piece.space)  # no longer cargo, it flies by its own orders
    if pieces:
        allowing.note(
            f"{operation.partner} lent {listing(pieces)} in {terms.origin} for an operation in {operation.objective}"
        )
    else:
        turn.warn("This came to no units.")


def _allowed(turn: Turn, operation: _Operation, picks: Sequence[Pick]) -> tuple[CoOp, Scene]:
    partner = operation.partner
    if partner == turn.power or partner not in turn.allies:
        raise Refusal(f"Only an ally lends units, and {partner} is not one.")
    reason = f"No Co-op lets {turn.power} lead the units of {partner}."
    for co_op, scene in in_force(turn, CoOp):
        if not co_op.lenders.includes(scene, partner):
            continue
        if co_op.token and not all(co_op.token in (pick.tokens or ()) for pick in picks):
            continue
        begun = turn.notes(_Operations).get(scene.rule.id, operation)
        chosen = [mark.text for mark in turn.marks.find(_PARTNER, turn.power) if co_op.one_partner]
        if begun != operation:
            reason = f"{scene.rule.name} allows one operation a round, and that is in {begun.objective}"
            reason += f" with {begun.partner}."
        elif chosen and partner not in chosen:
            reason = f"{scene.rule.name} is with one partner for the whole game, and that is {chosen[0]}."
        elif co_op.partner_at_war and not any(turn.rules.at_war(partner, each) for each in turn.edition.powers):
            reason = f"{scene.rule.name} must wait until {partner} is at war."
        else:
            return co_op, scene
    raise Refusal(reason)


def _check_enemies(turn: Turn, operation: _Operation) -> None:
    """Nobody is led into a war that is not its own."""
    partner, objective = operation
    for power in (turn.control[objective], *(piece.power for piece in turn.defenders(objective))):
        if power in turn.foes and not turn.rules.at_war(partner, power):
            turn.object(Refusal(f"{partner} is not at war with {power}, so its units cannot attack {objective}."))


def _offered(turn: Turn, partner: Power, origin: Space, present: Sequence[Piece]) -> list[Piece]:
    clause = turn.notices.get(partner, Plans()).at(origin).reaction(LEND)
    if not (clause and clause.terms is not None and clause.terms.power in (None, turn.power)):
        consent = f'"defending anywhere: lend to {turn.power}"'
        turn.object(Refusal(f"{partner} has not agreed to lend its units in {origin}. It does so with {consent}."))
        return list(present)
    picks = spelt_out(clause.terms.units or (Pick(None, 0, "all but"),), (piece.type.name for piece in present))
    return [piece for pick in picks for some in [matching(pick, present)] for piece in some[: pick.comes_to(len(some))]]


def _picked(turn: Turn, partner: Power, origin: Space, picks: tuple[Pick, ...]) -> list[Piece]:
    """Cargo is borrowed by name, like any other unit."""
    here = [unit for piece in turn.pieces[origin] for unit in (piece, *piece.cargo)]
    present = [unit for unit in here if unit.power == partner and unit.type.move]
    tired = weary(turn, partner, origin, present)
    offered = _offered(turn, partner, origin, [unit for unit in present if turn.lenient or unit not in tired])
    taken: list[Piece] = []
    for pick in spelt_out(picks, (unit.type.name for unit in offered)):
        free = [unit for unit in matching(pick, offered) if not unit.lent_for and unit not in taken]
        if pick.comes_to(len(free)) > len(free):
            assert pick.unit
            kind = turn.edition.units[pick.unit]
            have = f"only {kind.counted(len(free))}" if free else f"no {kind.name}"
            why = " Units that have moved or fought in this round cannot be lent." * bool(matching(pick, tired))
            raise Refusal(sentence(f"{partner} has {have} to lend in {origin}") + why)
        taken += free[: pick.comes_to(len(free))]
    return taken


def keep_to_the_objective(turn: Turn) -> None:
    """Once all of a phase's moves are made."""
    for remark in _strays(turn) if turn.notes(_Operations) else ():
        turn.fault(remark.line, remark.message)


def _strays(turn: Turn) -> Iterator[Remark]:
    lent = [unit for pieces in turn.pieces.values() for p in pieces for unit in (p, *p.cargo) if unit.lent_for]
    for piece in lent:
        objective, end = piece.lent_for[0], piece.bound_for or piece.space
        must_fight = turn.phase.attacks and turn.is_hostile(piece.space)
        is_returning = piece.flies and not turn.phase.attacks and (piece.fought or piece.mission)
        if is_returning or not (turn.just_moved(piece) or must_fight):
            continue
        if end not in piece.lent_for or (turn.phase.attacks and end != objective and not _is_invaded(turn, objective)):
            whose = f"The {piece.type.name} of {piece.power} is lent for the operation in {objective}"
            yield Remark(piece.line, sentence(f"{whose}, and cannot be used in {end}"))
        for there in (*piece.route[1:], end) if has_acted(piece) else ():
            for bounds, scene in in_force(turn, Confine, piece.power, unit=piece.type, space=there):
                if bounds.excludes(scene, there):
                    yield Remark(piece.line, sentence(f"{scene.rule.name} keeps its {piece.type.many} out of {there}"))


def _is_invaded(turn: Turn, territory: Space) -> bool:
    return any(unit.bound_for == territory for pieces in turn.pieces.values() for p in pieces for unit in p.cargo)
