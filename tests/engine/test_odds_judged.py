"""The odds beside the judge's own battles, fought from real orders with seeded dice.

ODDS_SEEDS=5000 makes the comparison finer.
"""

import os
from collections import Counter
from typing import NamedTuple

import pytest

from adjudicator.battle import odds as solvers
from adjudicator.battle.odds.calculator import Tactics, calculate, calculate_raid, odds_before
from adjudicator.editions import edition_named
from adjudicator.editions.aa1914 import trench_odds
from adjudicator.events import BattleBegan, BattleEnded, Bombed, Paid
from adjudicator.match import Match
from tests.notation import entries, match

SEEDS = int(os.environ.get("ODDS_SEEDS", "100"))
SIGMAS = 4

# The attacker, the defender, and for each ground where the attack comes from and goes to.
POWERS = {"1942": ("Soviet Union", "Germany"), "classic": ("Soviet Union", "Germany"), "1914": ("Germany", "Russia")}
GROUNDS = {
    "1942": {"land": ("Russia", "West Russia"), "sea": ("sz7", "sz6"), "landing": ("sz8", "France")},
    "classic": {
        "land": ("Karelia S.S.R.", "Eastern Europe"),
        "sea": ("Karelia Sea Zone", "North Sea Zone"),
        "landing": ("North Sea Zone", "Western Europe"),
    },
    "1914": {"land": ("Prussia", "Poland"), "sea": ("sz10", "sz11"), "landing": ("sz12", "Poland")},
}
AIRFIELDS = {"1942": "United Kingdom", "classic": "United Kingdom", "1914": "Prussia"}


class Fight(NamedTuple):
    edition: str
    ground: str
    attackers: str
    defenders: str
    plan: str = "never retreat"
    their_plan: str = ""
    bombard: str = ""
    technologies: tuple[str, str] = ("", "")

    def odds(self):
        return calculate(
            edition_named(self.edition),
            self.attackers,
            self.defenders,
            self.bombard,
            landing=self.ground == "landing",
            attack=Tactics(self.plan, self.technologies[0]),
            defence=Tactics(self.their_plan, self.technologies[1]),
        )[0]

    def staged(self):
        """The position, and the orders that start the battle."""
        (us, them), (home, space) = POWERS[self.edition], GROUNDS[self.edition][self.ground]
        forces, orders = {home: [self.bombard] if self.bombard else []}, []
        for entry in entries(self.attackers):
            count, name = entry["count"], entry["unit"]
            domain = edition_named(self.edition).units[name].domain
            origin = AIRFIELDS[self.edition] if domain == "air" and self.ground != "land" else home
            is_cargo = domain == "land" and self.ground == "landing"
            forces.setdefault(origin, []).append(f"{count} transport [1 {name}]" if is_cargo else f"{count} {name}")
            orders.append(f"{'unload' if is_cargo else 'move'} {count} {name} from {origin} to {space}")
        units = {origin: f"{us}: {', '.join(force)}" for origin, force in forces.items()}
        technologies = {power: [name] for power, name in zip((us, them), self.technologies, strict=True) if name}
        units[space] = f"{them}: {self.defenders}"
        start = match(us, units, edition=self.edition, technologies=technologies).progress
        return start, [*orders, f"attack {space}"] if self.ground == "sea" else orders

    def played(self, seeds):
        start, orders = self.staged()
        plan = self.plan + "; never withdraw" * (self.edition == "classic")
        their_plan = "; ".join(filter(None, [self.their_plan, "never withdraw" * (self.edition == "classic")]))
        return play(start, "\n".join([*orders, f"in every battle: {plan}", "roll"]), their_plan, seeds)


def play(start, orders, their_plan, seeds):
    first = Match(start, "")
    if their_plan:
        first.stand(POWERS[start.position.edition.name][1], f"defending anywhere: {their_plan}")
    script, turns = first.read(orders), []
    for seed in range(seeds):
        game = Match(start, str(seed))
        game.standing = dict(first.standing)
        ruling = game.submit(script)
        assert not ruling.errors
        turns.append(ruling.events)
    return turns


def the(kind, events):
    [event] = [event for event in events if isinstance(event, kind)]
    return event


def counts(stacks):
    return sum((Counter({stack.unit: stack.count}) for stack in stacks if stack.unit != "factory"), Counter())


def assert_sampled_from(chances, samples, *, estimated=False):
    """Every sample is possible, and their mean is as near to the true one as their number warrants."""
    mean = sum(value * chance for value, chance in chances)
    deviation = sum((value - mean) ** 2 * chance for value, chance in chances) ** 0.5
    error = deviation * (1 / len(samples) + estimated / 2000) ** 0.5
    rare = 3 * max(abs(value - mean) for value in samples) / len(samples)  # the bell curve is no guide to rare events
    assert sum(samples) / len(samples) == pytest.approx(mean, abs=max(SIGMAS * error, rare) + 1e-9)
    assert estimated or set(samples) <= {value for value, chance in chances if chance}


def assert_spread(spread, forces, *, estimated=False):
    ends = [(Counter({unit.name: count for unit, count in left.items()}), chance) for left, chance in spread.survivors]
    possible = [left for left, _ in ends]
    assert estimated or all(force in possible for force in forces)
    for name in spread.losses:
        chances = [(left[name], chance) for left, chance in ends]
        assert_sampled_from(chances, [force[name] for force in forces], estimated=estimated)


def assert_agree(odds, endings):
    for outcome, chance in {
        "won": odds.attacker_wins,
        "lost": odds.defender_wins,
        "stalemate": odds.stalemate,
        "retreated": odds.attacker_retreats,
        "annihilation": odds.annihilation,
    }.items():
        samples = [ending.outcome == outcome for ending in endings]
        assert_sampled_from([(1, chance), (0, 1 - chance)], samples, estimated=not odds.exact)
    assert_spread(odds.attackers, [counts(ending.attackers) for ending in endings], estimated=not odds.exact)
    assert_spread(odds.defenders, [counts(ending.defenders) for ending in endings], estimated=not odds.exact)


ARMY, GARRISON = "3 infantry, 1 artillery, 1 tank, 1 fighter, 1 bomber", "4 infantry, 1 tank, 1 fighter, 1 aaa"
FIGHTS = [
    Fight("1942", "land", ARMY, GARRISON),
    Fight("1942", "land", ARMY, GARRISON, "lose bomber, 2 infantry; keep 1 land unit", "lose tank, infantry, aaa"),
    Fight("1942", "land", "2 infantry, 2 fighter", "2 infantry, 1 aaa", their_plan="lose infantry, aaa"),
    Fight("1942", "land", ARMY, GARRISON, "retreat after round 2"),
    Fight("1942", "land", ARMY, GARRISON, "retreat if 2 or fewer land units or if 1 or fewer defenders"),
    Fight("1942", "land", "2 infantry, 1 tank", "2 infantry", "retreat if 3 or fewer units"),
    Fight("1942", "land", "3 infantry, 1 tank", "3 infantry", "retreat if odds below 50%"),
    Fight("1942", "landing", "2 infantry, 1 fighter", "3 infantry, 1 aaa", bombard="1 battleship, 2 cruiser"),
    Fight("1942", "sea", "2 submarine, 2 fighter", "2 submarine, 1 carrier, 1 fighter"),
    Fight("1942", "sea", "2 submarine, 1 fighter, 1 bomber", "1 submarine, 1 destroyer, 1 carrier, 2 fighter"),
    Fight("1942", "sea", "1 submarine, 1 destroyer, 1 bomber", "2 submarine, 1 battleship", "lose bomber"),
    Fight("1942", "sea", "1 destroyer, 1 transport", "1 submarine, 2 transport", "retreat after round 3"),
    Fight("1942", "sea", "1 cruiser, 1 fighter, 1 transport", "2 submarine, 1 cruiser", "retreat if odds below 20%"),
    Fight("classic", "land", "3 infantry, 1 tank, 2 fighter, 1 bomber", "4 infantry, 1 fighter, 1 aaa"),
    Fight("classic", "land", "2 fighter, 2 bomber", "1 aaa"),
    Fight("classic", "land", "2 tank, 2 bomber", "3 infantry, 2 fighter", technologies=("heavy-bombers", "jet-power")),
    Fight("classic", "land", "3 infantry, 2 tank", "4 infantry", "retreat after round 2 or if 2 or fewer units"),
    Fight("classic", "landing", "1 infantry", "2 infantry", bombard="2 battleship"),
    Fight("classic", "sea", "2 submarine, 1 fighter, 1 transport", "1 submarine, 1 carrier, 1 fighter, 1 transport"),
    Fight("classic", "sea", "2 submarine", "1 battleship, 2 transport", technologies=("super-submarines", "")),
    Fight("classic", "sea", "1 battleship, 1 transport", "2 submarine", "lose battleship; retreat after round 3"),
    Fight("1914", "land", "2 infantry, 2 artillery, 1 tank, 2 fighter", "2 infantry, 1 artillery, 2 fighter"),
    Fight("1914", "land", "2 infantry, 1 tank", "2 infantry, 1 artillery, 1 fighter", "lose tank", "lose artillery"),
    Fight("1914", "landing", "2 infantry, 1 artillery, 1 fighter", "1 infantry, 3 artillery", bombard="1 battleship"),
    Fight("1914", "sea", "1 submarine, 1 battleship, 1 transport", "1 submarine, 2 cruiser, 1 transport"),
    Fight("1914", "sea", "1 submarine, 2 transport", "1 submarine, 2 transport"),
    Fight("1914", "sea", "2 cruiser, 1 transport", "1 battleship", "retreat after round 3"),
]


@pytest.mark.parametrize("fight", FIGHTS, ids=lambda fight: " ".join(fight[:5]))
def test_the_odds_and_the_estimate_agree_with_the_judges_own_battles(fight, monkeypatch):
    endings = [the(BattleEnded, events) for events in fight.played(SEEDS)]

    assert fight.odds().exact
    assert_agree(fight.odds(), endings)

    if "odds below" not in fight.plan:
        monkeypatch.setattr(solvers, "MOST_HITS", 0)
        monkeypatch.setattr(trench_odds, "MOST_HITS", 0)
        assert not fight.odds().exact
        assert_agree(fight.odds(), endings)


@pytest.mark.parametrize(
    ("attackers", "defenders"),
    [
        ("1 destroyer, 1 transport", "1 destroyer, 2 transport"),
        ("1 submarine, 1 fighter, 1 transport", "1 submarine, 1 cruiser, 1 transport"),
    ],
)
def test_transports_on_both_sides_agree_with_the_judges_own_battles(attackers, defenders):
    # A fleet that starts in the zone has no retreat, so it fights to the end as the odds assume.
    start = match("Soviet Union", {"sz6": f"Soviet Union: {attackers}; Germany: {defenders}"}).progress
    endings = [the(BattleEnded, events) for events in play(start, "roll", "", SEEDS)]

    assert_agree(calculate(edition_named("1942"), attackers, defenders)[0], endings)


@pytest.mark.parametrize("fight", [fight for fight in FIGHTS if fight[4:6] == ("never retreat", "")], ids=str)
def test_a_battle_on_the_board_has_the_odds_of_its_description(fight):
    [events] = fight.played(1)

    odds = odds_before(fight.staged()[0].position, the(BattleBegan, events))

    assert (odds.attacker_wins, odds.swing) == pytest.approx((fight.odds().attacker_wins, fight.odds().swing))


@pytest.mark.parametrize("overland", ["1 infantry, 1 tank", "1 artillery"])
def test_a_1914_landing_beside_an_overland_attack_on_two_allies_agrees_with_the_judges_own(overland):
    units = {
        "Prussia": f"Germany: 1 infantry, {overland}, 1 fighter",
        "sz12": "Germany: 1 transport [1 infantry, 1 artillery], 1 transport [1 infantry, 1 tank]",
        "Poland": "Russia: 1 infantry, 3 artillery; France: 1 infantry, 1 tank, 1 fighter",
    }
    start = match("Germany", units, edition="1914").progress
    orders = f"move {overland}, 1 fighter from Prussia to Poland\nunload 2 inf, 1 art, 1 tank from sz12 to Poland\nroll"
    turns = play(start, orders, "", SEEDS)

    odds = odds_before(start.position, the(BattleBegan, turns[0]))

    assert_agree(odds, [the(BattleEnded, events) for events in turns])


@pytest.mark.parametrize(
    ("edition", "raiders", "defenders", "technologies", "most"),
    [
        ("1942", "3 bomber", "1 factory", "", 12),
        ("1942", "2 bomber, 1 fighter", "1 factory, 3 fighter", "", 12),
        ("classic", "2 bomber", "1 factory, 1 aaa", "heavy-bombers", 22),
        ("classic", "2 bomber", "1 factory, 2 fighter", "", 22),
    ],
)
def test_the_odds_of_a_raid_agree_with_the_judges_own(edition, raiders, defenders, technologies, most):
    target = GROUNDS[edition]["landing"][1]  # worth 6 IPCs
    start = match(
        "Soviet Union",
        {"United Kingdom": f"Soviet Union: {raiders}", target: f"Germany: {defenders}"},
        edition=edition,
        treasury={"Germany": most},
        **({"technologies": {"Soviet Union": [technologies]}} if technologies else {}),
        **({"options": {"escorts": True}} if edition == "1942" else {}),
    ).progress
    orders = [f"{'raid' if 'bomber' in each else 'escort'} {each} from UK to {target}" for each in raiders.split(", ")]
    turns = play(start, "\n".join([*orders, "roll"]), "intercept" * (edition == "1942"), SEEDS)

    attack = Tactics(technologies=technologies)
    odds = calculate_raid(edition_named(edition), raiders, defenders, most_damage=most, attack=attack)

    blows = [[event for event in events if isinstance(event, Bombed | Paid)] for events in turns]
    damage = [sum(blow.points if isinstance(blow, Bombed) else blow.ipcs for blow in some) for some in blows]
    assert_sampled_from(odds.damage.items(), damage)
    assert_spread(odds.attackers, [counts(the(BattleEnded, events).attackers) for events in turns])
    assert_spread(odds.defenders, [counts(the(BattleEnded, events).defenders) for events in turns])
