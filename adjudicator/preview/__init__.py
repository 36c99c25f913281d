"""Helping someone to write orders. Whatever is offered has been tried by the real rules, in a rehearsal."""

from adjudicator.battle.odds import Odds
from adjudicator.preview.draft import Draft
from adjudicator.preview.odds import battle_odds, described_odds
from adjudicator.preview.offers import Force, Offer

__all__ = ["Draft", "Force", "Odds", "Offer", "battle_odds", "described_odds"]
