"""Tokens for units that are already on the board."""

from collections import Counter
from functools import partial

from adjudicator.errors import Refusal
from adjudicator.pieces import Piece
from adjudicator.rulebook.economy import permits
from adjudicator.rulebook.economy.yards import Invoice, named
from adjudicator.rulebook.mechanisms.token import TokenForSale
from adjudicator.rulebook.names import TokenName
from adjudicator.rulebook.outfit import bearing
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn


class _Given(Counter[str]):
    """This turn, by the rule that sold them."""


def give_token(scene: Scene, token: str) -> None:
    turn, invoice = scene.turn, Invoice()
    for piece in named(scene, partial(_hindrance, turn, token)):
        if reason := _hindrance(turn, token, piece):  # the units before it may have reached a limit
            turn.object(Refusal(reason))
        offer, terms = next(iter(_offers(turn, token, piece)), (TokenForSale(token=TokenName(token)), scene))
        invoice.charge(terms, piece, offer.cost)
        turn.notes(_Given)[terms.rule.id] += 1
        turn.retoken(piece, [token], [offer.replaces])
        for space in (None, piece.space):
            permits.count_against_quotas(turn, bearing(piece.type, (token,)), space)
    invoice.tell(f"took the {token} token")


def _offers(turn: Turn, token: str, piece: Piece) -> list[tuple[TokenForSale, Scene]]:
    """The cheapest first."""
    offers = [
        (offer, scene)
        for offer, scene in permits.token_offers(turn, piece.type, token, piece.space)
        if offer.old and (offer.limit is None or turn.notes(_Given)[scene.rule.id] < offer.limit)
    ]
    return sorted(offers, key=lambda each: each[0].cost)


def _hindrance(turn: Turn, token: str, piece: Piece) -> str | None:
    if token in piece.tokens:
        return "It has that token already."
    if not _offers(turn, token, piece):
        return permits.why_no_token(turn, piece.type, token)
    return permits.why_too_many(turn, piece.type, bearing(piece.type, (*piece.tokens, token)), piece.space)
