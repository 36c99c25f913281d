"""The phases in which money is spent and earned."""

from adjudicator import sites
from adjudicator.factories import Mobilisation, value_less_damage
from adjudicator.phases import income, placement, purchase
from adjudicator.phases.phase import Phase

RESEARCH = Phase("research", lambda turn, orders: None, rolls_first=True)  # all its orders are special ones
PURCHASE = purchase.PURCHASE
PLACEMENT = placement.PLACEMENT
INCOME = income.INCOME

MOBILISATION = Mobilisation(
    limits=value_less_damage,
    barriers=(sites.structures_on_held_ground, sites.units_at_factories),
    leftovers=sites.keep_waiting,
    carriers_take_aircraft=True,
)
