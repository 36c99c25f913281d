"""Winning."""

from adjudicator.phases.phase import Phase
from adjudicator.phases.victory import city_standings

VICTORY = Phase("victory", lambda turn, orders: None)
standings = city_standings
