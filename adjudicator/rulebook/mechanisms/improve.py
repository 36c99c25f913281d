"""The order that upgrades units, buys them tokens or sends them to the yards."""

from functools import partial

from adjudicator.errors import Refusal
from adjudicator.pieces import Piece
from adjudicator.rulebook.economy import permits, yards
from adjudicator.rulebook.economy.promotions import give_token
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.upgrade import Upgrade
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import a, sentence, series


class Improve(Action, frozen=True, eq=False, kw_only=True):
    """The order's units become its unit, buy its token, or else spend the turn on refits and repairs.

    The terms are those of the `upgrade`, `token`, `refit` and `mend` effects in force.
    """

    does = "improve"
    blanks = ("units", "space")

    def act(self, scene: Scene) -> None:
        turn, kind, token = scene.turn, scene.terms.unit, scene.terms.token
        if kind:
            _upgrade(scene, turn.rules.unit(turn.power, kind))
        elif token and not yards.is_refit(scene, token):
            give_token(scene, token)
        else:
            yards.lay_up(turn, yards.named(scene, partial(yards.why_no_work, turn, token)), token)


def _upgrade(scene: Scene, new: UnitType) -> None:
    turn, invoice = scene.turn, yards.Invoice()
    for piece in yards.named(scene, partial(_hindrance, turn, new)):
        if reason := _hindrance(turn, new, piece):
            raise Refusal(reason)
        cost, terms = min(_offers(turn, new, piece), key=lambda each: each[0])
        invoice.charge(terms, piece, cost)
        piece.type, piece.stopped = new, "It is being upgraded, which takes its turn."
        turn.outfit([piece])
    invoice.tell("became", new)


def _offers(turn: Turn, new: UnitType, piece: Piece) -> list[tuple[int, Scene]]:
    return [
        (new.cost - piece.type.cost if offer.cost is None else offer.cost, scene)
        for offer, scene in in_force(turn, Upgrade, unit=piece.type, space=piece.space)
        if offer.into.includes(scene, new) and new.cost > piece.type.cost
    ]


def _hindrance(turn: Turn, new: UnitType, piece: Piece) -> str | None:
    if piece.stopped or piece.ship or piece.cargo:
        return piece.stopped or "It must be empty, and not be cargo."
    if not _offers(turn, new, piece):
        kinds = (unit.name for unit in turn.edition.units.values() if _offers(turn, unit, piece))
        others = series(map(a, kinds), "or")
        reason = sentence(f"No rule turns {a(piece.type.name)} into {a(new.name)} in {piece.space}")
        return f"{reason} It can become {others}." if others else reason
    if new.decks < piece.type.decks and any(plane.flies for plane in turn.friends(piece.space)):
        return "Aircraft would lose their deck."
    return permits.why_locked(turn, new) or permits.why_too_many(turn, piece.type, new, piece.space)
