"""Calls as a program for 0.1.0 makes them, where the code itself now calls in another way."""

from adjudicator.computer.front import Front
from adjudicator.computer.purchases import Shopping
from adjudicator.computer.sheet import Sheet
from adjudicator.computer.whim import Whim
from adjudicator.editions import edition_named
from adjudicator.movement.selection import take_travellers
from adjudicator.opening import opening
from adjudicator.orders.types import Move, Pick
from adjudicator.pieces import tally
from adjudicator.turn import Turn


def first_turn():
    return Turn.at(opening(edition_named("1942")))


def test_a_sheet_needs_no_judge_to_shop():
    sheet = Sheet(first_turn(), Whim("seed"))
    Shopping(Front(sheet)).spend()
    assert sheet.lines[0].startswith("buy ")


def test_travellers_are_taken_by_the_length_of_their_way():
    tanks = Pick("tank", 2, "up to")
    order = Move((tanks,), "Russia", "Archangel", line=1)
    assert [len(take_travellers(first_turn(), tanks, order, length)) for length in (2, 3)] == [2, 0]


def test_a_tally_is_a_counter():
    turn = first_turn()
    counts = tally(pieces := turn.mine("Russia"))
    assert (counts.total(), counts[turn.edition.units["battleship"]]) == (len(pieces), 0)
