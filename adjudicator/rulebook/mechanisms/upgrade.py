"""Turning a unit into a better one, and sending units to the yards."""

from functools import partial

from adjudicator.errors import Refusal
from adjudicator.names import Kind
from adjudicator.pieces import Piece
from adjudicator.rulebook.economy import permits, yards
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanism import Action, Mechanism
from adjudicator.rulebook.mechanisms.price import Ipcs
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import a


class Upgrade(Mechanism, frozen=True, eq=False, kw_only=True):
    """These units may be turned `into` a dearer one that is for sale, for the difference in cost or a stated `cost`."""

    does = "upgrade"

    into: Units
    cost: Ipcs | None = None


class UpgradeUnits(Action, frozen=True, eq=False, kw_only=True):
    """Turns the order's units into its unit, on the terms of the `upgrade` effects in force. It takes their turn."""

    does = "upgrade-units"

    def act(self, scene: Scene) -> None:
        turn, invoice = scene.turn, yards.Invoice()
        new = turn.rules.unit(turn.power, scene.terms.unit or Kind(""))
        for piece in yards.named(scene, partial(_hindrance, turn, new)):
            if reason := _hindrance(turn, new, piece):
                raise Refusal(reason)
            cost, terms = min(_offers(turn, new, piece), key=lambda each: each[0])
            invoice.charge(terms, piece, cost)
            piece.type, piece.stopped = new, "It is being upgraded, which takes its turn."
            turn.outfit([piece])
        invoice.tell(f"became {new.many}", new.name)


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
        return f"No rule turns {a(piece.type.name)} into {a(new.name)} in {piece.space}."
    if new.decks < piece.type.decks and any(plane.flies for plane in turn.friends(piece.space)):
        return "Aircraft would lose their deck."
    return permits.why_locked(turn, new) or permits.why_too_many(turn, piece.type, new, piece.space)


class LayUp(Action, frozen=True, eq=False, kw_only=True):
    """The order's units spend the turn on the refits and repairs that their space offers, or on its token alone."""

    does = "lay-up"

    def act(self, scene: Scene) -> None:
        turn, token = scene.turn, scene.terms.token
        yards.lay_up(turn, yards.named(scene, partial(yards.why_no_work, turn, token)), token)
