"""Each mechanism that a printed edition accepts changes how a turn of it goes."""

# ruff: noqa: E501

import tomllib

import pytest

from adjudicator.editions import edition_named
from adjudicator.errors import Unusable
from adjudicator.exchange import write_position
from adjudicator.rulebook.checks.reach import MECHANISMS, honours
from tests.notation import match

# Germany's capital, its land beside that, and beside that an enemy's. Then a zone off its coast.
PLACES = {
    "classic": {"home": "Germany", "next": "Eastern Europe", "foe": "Karelia S.S.R.", "sea": "Baltic Sea Zone"},
    "1942": {"home": "Germany", "next": "Baltic States", "foe": "Karelia S.S.R.", "sea": "sz5"},
    "1914": {"home": "Berlin", "next": "Prussia", "foe": "Poland", "sea": "sz10"},
}
BUY = "buy 2 infantry\nplace 2 infantry in {home}"
MARCH = "{later}move 1 infantry from {home} to {next}"
ATTACK = "move 9 infantry, 1 tank from {next} to {foe}"
SPECIAL = 'orders = [{{ shape = "{}", phases = ["{}"], effects = [{}] }}]'
CASH = '{ does = "cash", ipcs = 1 }'
TRIALS = {
    "annex": ('{ does = "annex", at = "turn start", land = "{next}", to = "not own & friends" }', ""),
    "award": ('{ does = "award", at = "turn end", token = "guard", to = "tank" }', ""),
    "budget": ('{ does = "budget", ipcs = 3 }', BUY),
    "capacity": ('{ does = "capacity", set = 1 }', BUY),
    "cash": ('{ does = "cash", at = "turn start", ipcs = 1, dice = 1 }', ""),
    "chance": ('{ does = "chance", at = "turn end", label = "x", sides = 2, outcomes = [{ on = [1, 2], effects = [' + CASH + "] }] }", ""),
    "claim": ('{ does = "muster", at = "turn start", gives = { infantry = 1 }, into = "own", order = "raise" }', "raise in {next}"),
    "confine": ('{ does = "confine", never-in = "{next}" }', MARCH),
    "convoy": ('{ does = "convoy", by = "submarine", zones = "{sea}" }', ""),
    "credit": ('{ does = "credit", whose = "anyone", ipcs = 5 }', "appeal 2 to Germany", '{ does = "loan" }'),
    "crossing": ('{ does = "crossing", at = "before income", name = "tunnel", joins = ["{home}", "{next}"], zones = [], cost = 5, rounds = 1 }', "appeal", '{ does = "begin" }'),
    "depot": ('{ does = "depot", where = "{next}" }', "buy 1 infantry\nplace 1 infantry in {next}"),
    "earmark": ('{ does = "cash", earmarked = true, at = "turn start", ipcs = 2 }, { does = "earmark", units = "infantry" }', BUY),
    "forbid": ('{ does = "forbid", orders = ["appeal"] }', "appeal", CASH),
    "grant": ('{ does = "grant", at = "turn start", rule = "prize" }', ""),
    "income": ('{ does = "income", add = 3 }', ""),
    "link": ('{ does = "link", at = "turn start", joins = ["{home}", "{foe}"] }', "move 1 infantry from {home} to {foe}"),
    "mark": ('{ does = "mark", at = "turn start", name = "rich" }, { does = "income", add = 1, when = { marked = "rich" } }', ""),
    "modifier": ('{ does = "modifier", units = "infantry", set = { move = 0 } }', MARCH),
    "move-again": ('{ does = "move-again", at = "battle end", movers = "tank" }', ATTACK + "\n{later}move 1 tank from {foe} to {next}"),
    "muster": ('{ does = "muster", at = "after placement", gives = { infantry = 1 }, into = "own" }', ""),
    "price": ('{ does = "price", units = "infantry", less = 1 }', BUY),
    "quota": ('{ does = "quota", units = "infantry", a-turn = 1 }', BUY),
    "refer": ("", "appeal", '{ does = "refer" }'),
    "revalue": ('{ does = "revalue", at = "turn start", add = 1, of = "{home}" }', ""),
    "site": ('{ does = "site", units = "infantry", within = "{next}" }', BUY),
    "station": ('{ does = "station", at = "turn end", forces = "infantry", within = "{home}", because = "No." }', MARCH),
    "token": ('{ does = "token", token = "guard", units = "infantry" }', "buy 1 guard\nplace 1 guard in {home}"),
    "unlock": ('{ does = "unlock", units = "militia" }', "buy 1 militia\nplace 1 militia in {home}"),
    "advantage-roll": ('{ does = "advantage-roll", at = "turn start" }', ""),
    "cede": ('{ does = "cede", at = "placed", to = "not own & friends" }', BUY),
    "deploy": ('{ does = "deploy", at = "turn start", chart = { "{next}" = { infantry = 2 } } }', ""),
    "each": ('{ does = "each", at = "turn end", of = "own & capital", effects = [' + CASH + "] }", ""),
    "exchange": ('{ does = "exchange", at = "turn end", of = "infantry", most = 1, into = "tank" }', ""),
    "hazard": ('{ does = "hazard", at = "turn end", label = "frost", places = "{foe}", strikes = "infantry", on = [1, 2, 3, 4, 5, 6] }', ""),
    "rebate": ('{ does = "rebate", at = "placed", source = "tank", a-round = 1 }', BUY),
    "research": ('{ does = "research-terms", price = 1 }', "appeal 19 for radar", '{ does = "research" }'),
    "resistance": ('{ does = "resistance", at = "turn end", places = "{home}", ipcs = 2 }', ""),
    "schedule": ('{ does = "schedule", at = "before income", name = "plan", cost = 5, rounds = 1 }', "appeal", '{ does = "begin" }'),
    "upgrade": ('{ does = "upgrade", units = "infantry", into = "tank" }', "appeal 1 infantry in {home} to tank", '{ does = "improve" }'),
    "value": ('{ does = "value", where = "{home}", add = 1 }', ""),
}  # fmt: skip
TRIALS |= {"begin": TRIALS["crossing"], "loan": TRIALS["credit"]}
TRIALS |= {"improve": TRIALS["upgrade"], "research-terms": TRIALS["research"]}
SHAPES = {
    '{ does = "research" }': ("appeal {number} for {technology}", "research"),
    '{ does = "improve" }': ("appeal {units} in {space} to {unit}", "purchase"),
}
COMMON = """
[radar]
technology = "radar"
[boon]
power = "Germany"
roll = 1
effects = [{ does = "income", add = 2 }]
[prize]
optional = true
effects = [{ does = "income", add = 1 }]
[stores]
tokens.guard = {}
units.militia = { domain = "land", cost = 2, move = 1, traits = ["locked"], abilities = ["holds-the-line"] }
[trial]
power = "Germany"
"""


def outcome(edition, effects, orders, special=None):
    words = PLACES[edition] | {"later": "noncombat\n"}
    words |= {"later": ""} if edition == "1914" else {}
    shape = SHAPES.get(special, ("appeal [{number} to {power}]", "purchase"))
    rules = f"{COMMON}effects = [{effects}]\n{SPECIAL.format(*shape, special) if special else ''}"
    for name, word in words.items():
        rules = rules.replace(f"{{{name}}}", word)
    enemy = "Russia" if edition == "1914" else "Soviet Union"
    units = {
        words["home"]: "Germany: 2 infantry, 1 tank" + ", 1 factory" * (edition != "1914"),
        words["next"]: "Germany: 9 infantry, 1 tank",
        words["foe"]: f"{enemy}: 1 infantry",
        words["sea"]: f"{enemy}: 1 submarine",
    }
    setting = {"edition": edition, "round": 5, "treasury": {"Germany": 20}, "house_rules": tomllib.loads(rules)}
    game = match("Germany", units, **setting)
    ruling = game.submit(f"{orders.format(**words)}\ndone")
    position = write_position(game.position)
    return ruling.status, [position.get(key) for key in ("treasury", "units", "control")]


# Victory is tried in test_victory, and the others in test_printed_rules.
ELSEWHERE = {"victory", "canal", "conclude", "exile", "plunder", "raid-damage", "support"}


@pytest.mark.parametrize("edition", PLACES)
@pytest.mark.parametrize("does", sorted(MECHANISMS - ELSEWHERE))
def test_a_mechanism_changes_a_turn_or_is_refused(does, edition):
    effects, orders, *special = TRIALS[does]
    if honours(edition_named(edition), does):
        without = outcome(edition, "", orders, *(special if effects else ()))
        assert outcome(edition, effects, orders, *special) != without
    else:
        with pytest.raises(Unusable, match="cannot honour"):
            outcome(edition, effects, orders, *special)
