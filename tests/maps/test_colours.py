"""The matrices are those of Machado, Oliveira and Fernandes (2009), for the full loss of each kind of cone."""

from itertools import combinations

import numpy as np
import pytest

from adjudicator.editions import FOLDERS, edition_named
from games.maps import colours

SIGHTS = {
    "full": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(colour):
    return ((np.array(colours.channels(colour)) / 255 + 0.055) / 1.055) ** 2.4


def lab(colour, sight="full"):
    x, y, z = np.cbrt(TO_XYZ @ (SIGHTS[sight] @ linear(colour)).clip(0, 1) / TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def contrast(one, other):
    darker, lighter = sorted(TO_XYZ[1] @ linear(each) + 0.05 for each in (one, other))
    return lighter / darker


@pytest.fixture(params=FOLDERS)
def edition(request):
    return edition_named(request.param)


def test_the_powers_tints_differ_with_any_kind_of_colour_blindness(edition):
    tints = {power: livery.tint for power, livery in colours.liveries(edition).items()} | {"sea": colours.SEA}
    alike = [
        (sight, one, other, round(apart))
        for sight in SIGHTS
        for one, other in combinations(tints, 2)
        if (apart := np.linalg.norm(lab(tints[one], sight) - lab(tints[other], sight))) < 10
    ]
    assert not alike


def test_enemies_differ_in_grey_and_each_power_has_letters_of_its_own(edition):
    liveries = colours.liveries(edition)
    assert len({livery.code for livery in liveries.values()}) == len(liveries)
    for one, other in combinations(liveries, 2):
        if {edition.powers[one].side, edition.powers[other].side} == set(edition.sides):
            assert contrast(liveries[one].counter, liveries[other].counter) > 4
            assert abs(lab(liveries[one].tint)[0] - lab(liveries[other].tint)[0]) > 8


def test_names_and_counts_stand_out_from_what_they_are_written_on(edition):
    for livery in colours.liveries(edition).values():
        assert contrast(livery.ink, livery.counter) > 4.5 and contrast(colours.INK, livery.tint) > 4.5
