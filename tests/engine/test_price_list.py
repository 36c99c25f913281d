"""North Quabbin's prices, as its unit profiles print them: each unit is sold for that much and no less."""

import pytest

from tests.notation import match

OPEN = {
    "infantry": 3, "artillery": 4, "cavalry": 4, "truck": 3, "halftrack": 5, "tank": 5, "heavy tank": 9,
    "air transport": 4, "fighter": 10, "tactical bomber": 11, "bomber": 12, "biplane": 5, "seaplane": 10,
    "transport": 8, "submarine": 8, "escort": 7, "destroyer": 8, "cruiser": 12, "carrier": 16, "battleship": 20,
    "super battleship": 22, "fortress": 5, "aa gun": 5, "factory": 15, "factory upgrade": 10, "airfield": 6,
    "naval base": 6, "flak tower": 12, "coastal gun": 5, "mine": 2, "railway": 6, "armored train": 5, "rail gun": 7,
    "flat car": 1, "assault car": 1, "artillery car": 4, "flak car": 4, "paratrooper": 4, "ss tank": 6,
}  # fmt: skip
BY_TECHNOLOGY = {
    "jet-power": {"jet fighter": 11, "jet bomber": 13, "jet tac": 12},
    "mobilized-weapons": {"mobile artillery": 6, "mobile flak": 5, "siege gun": 11},
    "super-heavy": {"super heavy tank": 11, "ratte": 15, "monster": 20, "mega battleship": 25, "super carrier": 18},
    "heavy-ships": {"hybrid cruiser": 14},
    "rebar": {"sub pen": 6},
    "atomic-bomb": {"atomic bomb": 5},
    "research-facilities": {"research facility": 12},
}
BY_ADVANTAGE = {
    ("Germany", "adv-germany-kriegsmarine"): {"pocket battleship": 14, "xxi": 10},
    ("Japan", "adv-japan-imperial-vessels"): {"nagara": 12, "I-400": 10, "mogami": 13, "woodpecker": 5},
    ("Italy", "adv-italy-regia-marina"): {"pt boat": 5, "manned torpedo": 2},
    ("United States", "adv-us-pt-boats-seabees"): {"pt boat": 4},
    ("France", "adv-france-maginot"): {"maginot line": 10},
    ("Finland", "adv-finland-armed-forces"): {"sissi": 2},
    ("ANZAC", "adv-anzac-ocean-liners"): {"ocean liner": 5},
}
NATIONAL = {"Soviet Union": {"katyusha": 5}, "Japan": {"zero": 8, "hybrid battleship": 24}, "France": {"surcouf": 12}}
LISTS = [
    ("Germany", {}, OPEN),
    *((power, {}, prices) for power, prices in NATIONAL.items()),
    *(("Germany", {"technologies": {"Germany": [name]}}, prices) for name, prices in BY_TECHNOLOGY.items()),
    *((power, {"advantages": {power: [name]}}, prices) for (power, name), prices in BY_ADVANTAGE.items()),
]


def faults_in_buying(power, unit, ipcs, **setting):
    game = match(power, edition="north-quabbin", treasury={power: ipcs}, **setting)
    return [error.message for error in game.submit(f"buy 1 {unit}").errors if error.line == 1]


@pytest.mark.parametrize(
    ("power", "setting", "unit", "price"), [(*buyer, *ware) for *buyer, prices in LISTS for ware in prices.items()]
)
def test_a_unit_costs_what_its_profile_says(power, setting, unit, price):
    assert not faults_in_buying(power, unit, price, **setting)
    assert faults_in_buying(power, unit, price - 1, **setting)
    assert not setting or faults_in_buying(power, unit, price)
