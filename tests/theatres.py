"""Seeded North Quabbin turns in which many rules of war meet.

Each theatre lists all that might be there, and a seed keeps some of it. `python -m tests.theatres SEED` shows one.
"""

import random
import sys
from typing import NamedTuple

from adjudicator.report.narration import Narrator
from adjudicator.report.story import story
from adjudicator.report.text import as_text
from tests.notation import match

UK, US = "United Kingdom", "United States"


class Theatre(NamedTuple):
    power: str
    units: dict  # by space and power, with "|" between stacks
    orders: str
    standing: dict  # by power, with ";" between clauses
    advantages: dict
    technologies: dict
    control: dict = {}


THEATRES = [
    Theatre(
        US,
        {
            "sz18": {
                US: "1 battleship|1 cruiser|2 submarine|1 carrier|1 fighter|1 tactical-bomber|1 escort|1 seaplane"
                "|1 transport [2 marine infantry]|1 transport [1 artillery, 1 infantry]",
                UK: "1 carrier, 1 fighter",
            },
            "sz17": {"Japan": "3 naval-mine|2 submarine|1 carrier, 2 fighter|1 destroyer|1 transport [1 infantry]"},
            "sz22": {US: "1 destroyer|1 transport [1 commando infantry]"},
            "sz6": {"Japan": "2 naval-mine|1 transport|1 submarine|1 cruiser"},
            "Iwo Jima": {
                "Japan": "2 infantry|1 woodpecker|1 fortress|2 coastal-gun|1 pillbox|1 airfield|1 airfield|2 fighter"
                "|1 tactical-bomber|1 aaa|1 submarine-pen|1 siege-gun|1 mobile-flak"
            },
            "Japan": {"Japan": "1 infantry|1 airfield|1 fighter|1 coastal-gun|1 factory|1 radar aaa"},
            "Marianas": {US: "1 air-transport, 2 paratrooper infantry|1 airfield, 1 heavy bomber, 1 atomic-bomb"},
        },
        """
        sabotage airfield in Iwo Jima with 1 commando from sz22
        drop atomic bomb from Marianas on sz17 against carrier
        drop atomic bomb from Marianas on Iwo Jima against airfield
        move 1 battleship, 1 cruiser from sz18 to sz17
        move 1 submarine from sz18 to sz17
        move 1 submarine from sz18 to sz6
        move 1 escort from sz18 to sz17
        move 1 seaplane from sz18 to sz17
        move 1 destroyer from sz22 to sz17
        move 1 fighter from sz18 to sz17
        move 1 tactical bomber from sz18 via sz17 to Iwo Jima
        move 1 carrier from sz18 to sz17
        move 2 marines from sz18 via sz17 to Iwo Jima
        move 1 artillery, 1 infantry from sz18 via sz17 to Iwo Jima
        move 1 air transport, 2 paratroopers from Marianas via sz22, sz17 to Iwo Jima
        raid 1 bomber from Marianas via sz22, sz17 to Iwo Jima against airfield
        in sz17: hit and run
        in sz17: retreat after round 2 to sz18
        in sz17: target carrier, transport
        in sz17: submerge after round 1
        in Iwo Jima: call off landing if 2 or fewer units
        in Iwo Jima: retreat if odds below 40%
        """,
        {"Japan": "scramble;kamikaze;kaiten;never shelter;submerge;target transport;lose fighter"},
        {"Japan": "kamikaze kaiten dug-in island-tactics", US: "wolf-packs"},
        {US: "atomic-bomb heavy-bombers sonar suppressing-fire radar-jamming dive-bombers", "Japan": "radar"},
        {"Marianas": US},
    ),
    Theatre(
        "Germany",
        {
            "Holland Belgium": {
                "Germany": "3 infantry|1 artillery|1 heavy-tank|2 siege-gun|1 ss tank|1 mobile-flak|1 ace fighter"
                "|2 commando infantry|1 rocket aaa|1 weapons-platform"
            },
            "Western Germany": {
                "Germany": "2 bomber|1 tactical-bomber|1 air-transport, 2 paratrooper infantry|1 airfield|2 tank"
            },
            "Normandy Bordeaux": {
                "France": "2 infantry|1 aaa|1 factory|1 fortress|1 coastal-gun|1 fortified-line|1 siege-gun",
                UK: "1 chindit infantry|1 ace fighter|1 mobile-flak",
            },
            "France": {"France": "3 infantry|1 aaa|2 factory|1 airfield|1 fortified-line|1 katyusha", UK: "1 tank"},
            "Southern France": {UK: "2 tank|1 fighter|1 aaa"},
            UK: {UK: "1 infantry|2 fighter|1 airfield|1 airfield|2 factory|2 aaa|1 flak-tower|1 coastal-gun"},
            "sz110": {UK: "1 cruiser|2 naval-mine|1 submarine|1 transport|1 carrier, 1 fighter", "France": "1 escort"},
            "sz109": {UK: "1 destroyer|1 carrier, 1 fighter"},
            "sz112": {"Germany": "2 submarine|1 type-xxi|1 pocket-battleship|1 transport [2 infantry]"},
        },
        """
        shell Normandy Bordeaux from Holland Belgium with 1 siege gun
        shell France from Holland Belgium with 1 siege gun
        shell factory in France from Holland Belgium
        sabotage economy in France with 1 commando from Holland Belgium
        sabotage aaa in Normandy Bordeaux with all commandos from Holland Belgium
        sabotage fortified line in France with 2 paratroopers from Western Germany
        rocket from Holland Belgium to United Kingdom
        rocket from Holland Belgium to France
        move 3 infantry from Holland Belgium to Normandy Bordeaux
        move 1 artillery from Holland Belgium to Normandy Bordeaux
        move 1 siege gun from Holland Belgium to Normandy Bordeaux
        move 1 weapons platform from Holland Belgium to Normandy Bordeaux
        move 1 mobile flak from Holland Belgium to Normandy Bordeaux
        move 1 heavy tank from Holland Belgium to France
        move 2 tanks from Western Germany via France to Normandy Bordeaux
        move 2 tanks from Western Germany to France
        move 1 fighter from Holland Belgium to sz110
        move 1 air transport, 2 paratroopers from Western Germany via France to Normandy Bordeaux
        raid 1 bomber from Western Germany via France, Normandy Bordeaux, sz110 to United Kingdom
        raid 1 bomber from Western Germany via sz112, sz110 to United Kingdom against airfield
        move all bombers from Western Germany via France to Normandy Bordeaux
        move 1 tactical bomber from Western Germany to France
        move all submarines from sz112 to sz110
        move 1 type xxi from sz112 via sz110 to sz109
        move 1 pocket battleship from sz112 to sz110
        move 2 infantry from sz112 via sz110 to Normandy Bordeaux
        in sz110: hit and run
        in France: retreat after round 1 to Western Germany
        in Normandy Bordeaux: retreat after round 2
        """,
        {
            UK: "scramble;reinforce from Southern France;reinforce from sz109;pull back to sz109;submerge",
            "France": "shelter 1 siege gun;submerge;lose katyusha",
        },
        {"Germany": "wolf-packs panzerblitz", UK: "enigma the-few", "France": "resistance"},
        {"Germany": "rockets radar-jamming dive-bombers", UK: "improved-aa radar anti-tank sonar"},
    ),
    Theatre(
        UK,
        {
            "sz98": {UK: "1 battleship|1 carrier, 1 torpedo-biplane|1 destroyer|1 transport [1 chindit infantry]"},
            "sz96": {"Italy": "2 naval-mine|1 transport|1 submarine [1 mas infantry]", "Turkey": "1 destroyer"},
            "sz97": {
                "Italy": "2 manned-torpedo|1 battleship|1 seaplane",
                "Germany": "1 submarine|1 carrier",
            },
            "sz99": {UK: "1 cruiser|1 submarine|1 transport [1 tank, 1 infantry]", "Turkey": "1 cruiser"},
            "Southern Italy": {"Italy": "1 mas infantry|1 coastal-gun|1 factory|1 aaa|1 submarine-pen"},
            "Albania": {"Italy": "1 ss infantry|1 fortress|1 fighter", "Germany": "1 tank|1 coastal-gun"},
            "Malta": {UK: "1 bomber|1 fighter|1 airfield|1 air-transport, 2 paratrooper infantry"},
        },
        """
        sabotage factory in Southern Italy with 2 paratroopers from Malta
        sabotage economy in Albania with 2 paratroopers from Malta by air
        move 1 battleship from sz98 via sz99 to sz97
        move 1 destroyer from sz98 to sz96
        move 1 torpedo biplane from sz98 to sz96
        move 1 cruiser from sz99 to sz97
        move 1 submarine from sz99 to sz97
        move 1 tank, 1 infantry from sz99 via sz97 to Albania
        move 1 chindit from sz98 via sz99, sz97 to Albania
        move 1 fighter from Malta via sz96 to sz97
        raid 1 bomber from Malta via sz96, sz97 to Southern Italy
        move 1 air transport, 2 paratroopers from Malta via sz96, sz97 to Albania
        in Albania: submerge
        in sz97: hit and run
        in sz97: retreat after round 1 to sz99
        """,
        {"Italy": "launch torpedoes;never shelter;submerge", "Germany": "submerge after round 2"},
        {"Italy": "naval-salvage vittorio-veneto"},
        {UK: "sonar suppressing-fire", "Italy": "radar"},
    ),
]
_IDS = {UK: "uk", US: "us"}


def _some(whim, things, share=0.6):
    return [thing for thing in things if whim.random() < share]


class Scenario:
    def __init__(self, seed):
        whim, theatre = random.Random(seed), THEATRES[seed % len(THEATRES)]
        self.seed, self.power = seed, theatre.power
        self.units = {}
        for space, forces in theatre.units.items():
            share = 0.85 if self.power in forces else whim.choice([0.2, 0.5, 0.8])
            kept = {power: dict.fromkeys(_some(whim, text.split("|"), share)) for power, text in forces.items()}
            self.units[space] = "; ".join(f"{power}: {', '.join(some)}" for power, some in kept.items() if some)
        self.setting = {
            "edition": "north-quabbin",
            "round": 4,
            "control": theatre.control,
            "options": {"low-luck": whim.random() < 0.2},
            "technologies": {power: _some(whim, names.split()) for power, names in theatre.technologies.items()},
            "advantages": {
                power: [f"adv-{_IDS.get(power, power.lower())}-{name}" for name in _some(whim, names.split())]
                for power, names in theatre.advantages.items()
            },
        }
        self.standing = {power: _some(whim, text.split(";")) for power, text in theatre.standing.items()}
        self.lines = _some(whim, [line.strip() for line in theatre.orders.strip().splitlines()])
        while errors := self.game().submit(f"{self.orders}\nroll").errors:
            del self.lines[(errors[0].line or len(self.lines)) - 1]

    @property
    def orders(self):
        return "\n".join(self.lines)

    def game(self, *more, standing=True):
        game = match(self.power, self.units, dice=f"seed {self.seed}", **self.setting)
        for power, clauses in self.standing.items() if standing else ():
            for clause in (*clauses, *more):
                game.stand(power, f"defending anywhere: {clause}")
        return game


if __name__ == "__main__":
    scenario = Scenario(int(sys.argv[1]))
    ruling = scenario.game().submit(f"{scenario.orders}\ndone")
    print(scenario.units, scenario.setting, scenario.standing, scenario.orders, ruling.errors, sep="\n")
    print(as_text(story(ruling.events, Narrator(ruling.progress.start.edition, None))))
