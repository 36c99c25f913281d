from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from adjudicator.matching import Matching

HOSTS = "abc"


def test_a_guest_moves_along_to_make_room_and_is_never_turned_out():
    matching = Matching({"a": 1, "b": 1})
    assert [matching.add(1, "ab"), matching.add(2, "a"), matching.add(3, "ab")] == [True, True, False]
    assert matching.guests == {"a": [2], "b": [1]}


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.fixed_dictionaries(dict.fromkeys(HOSTS, st.integers(0, 2))),
    st.lists(st.lists(st.sampled_from(HOSTS), unique=True), max_size=5),
)
def test_as_many_are_housed_as_by_trying_every_way(room, wishes):
    matching = Matching(room)
    housed = sum(matching.add(item, choices) for item, choices in enumerate(wishes))
    ways = product(*([*choices, None] for choices in wishes))
    assert housed == max(
        len(way) - way.count(None) for way in ways if all(way.count(host) <= room[host] for host in room)
    )
    for host, guests in matching.guests.items():
        assert len(guests) <= room[host] and all(host in wishes[guest] for guest in guests)
