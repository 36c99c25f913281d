from dataclasses import replace

from msgspec.structs import replace as amended

from adjudicator.effects import Effect, Point
from adjudicator.position import TimedEffect
from adjudicator.rules import Rules
from tests.notation import match, position

JETS = {"jets": (Effect(Point.DEFENCE, add=1, unit="fighter"),)}


def with_jets(**changes):
    start = position("Germany")
    return Rules(amended(start, edition=replace(start.edition, effects=JETS), **changes))


def test_a_technology_helps_only_its_holder_and_its_unit():
    rules = with_jets(technologies={"Germany": ("jets",)})
    asked = [("Germany", "fighter"), ("Japan", "fighter"), ("Germany", "bomber")]
    assert [rules.unit(*each).defence for each in asked] == [5, 4, 1]


def test_a_timed_effect_lasts_through_its_last_round():
    timed = (TimedEffect("jets", "Germany", last_round=2),)
    assert [with_jets(round=now, timed_effects=timed).unit("Germany", "fighter").defence for now in (2, 3)] == [5, 4]


def test_an_option_may_set_a_value_for_each_side():
    rules = Rules(position("Germany", options={"victory": "honolulu"}))
    assert [rules.value(Point.CITIES_TO_WIN, side=side) for side in ("Axis", "Allies")] == [9, 10]
    assert set(rules.victory_cities()) - set(Rules(position("Germany")).victory_cities()) == {"Hawaiian Islands"}


def test_an_option_may_add_a_step():
    plain, escorted = (
        Rules(position("Germany", options={"escorts": on})).steps(Point.RAID, "Germany") for on in (False, True)
    )
    assert escorted[0].__name__ == "interception" and escorted[1:] == plain


def test_a_relation_overrides_the_printed_sides_both_ways():
    rules = Rules(position("Japan", relations=[{"powers": ["Japan", "Soviet Union"], "stance": "peace"}]))
    assert not rules.at_war("Soviet Union", "Japan") and not rules.allied("Japan", "Soviet Union")
    assert rules.at_war("Germany", "Soviet Union") and rules.allied("Japan", "Japan")


def test_a_link_is_a_border_in_that_game_alone():
    units, orders = {"Italy": "Germany: 1 infantry"}, "noncombat\nmove 1 inf from Italy to Libya\ndone"
    assert match("Germany", units, links=[["Libya", "Italy"]]).submit(orders).status == "complete"
    assert match("Germany", units).submit(orders).status == "rejected"
