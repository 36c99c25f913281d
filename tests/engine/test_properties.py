"""What must hold whatever is written, and however a game goes."""

from collections import Counter
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from adjudicator import events
from adjudicator.exchange import plain, read_progress, write_progress
from adjudicator.judge import Progress
from adjudicator.match import Match
from adjudicator.orders.reader import read_script
from adjudicator.units import Stack
from adjudicator.verify import verify
from tests.notation import match
from tests.records import SEED, random_game, record_of

seeded = settings(derandomize=True, database=None, deadline=None)
game_numbered = cache(lambda number: random_game(number, turns=10, escorts=bool(number % 2)))
GAMES = range(4)
games = st.sampled_from(GAMES).map(game_numbered)

counts = st.sampled_from(["", "0", "1", "2", "999", "1000", "all", "all but 1", "up to 2", "a"])
kinds = st.sampled_from([*match("Germany").position.edition.units, "units", "trn []", "trn [1 inf]", "damaged bb"])
spaces = st.sampled_from(["Germany", "Baltics", "Karelia", "Italy", "Libya", "UK", "Sahara", "SS", "5", "6", "15"])
parts = st.fixed_dictionaries({"n": counts, "u": kinds, "a": spaces, "b": spaces, "c": spaces})
SHAPES = [
    *(f"{verb} {{n}} {{u}} from {{a}} to {{b}}" for verb in ("move", "load", "unload", "raid", "escort", "bombard")),
    *("move {n} {u} from {a} via {c} to {b}", "{n} {u}: {a} -> {b}", "buy {n} {u}", "hold {n} {u}"),
    *("place {n} {u} in {a}", "land {n} {u} in {a}", "repair {n} in {a}", "research {n} dice", "attack {a}"),
    *("ignore {a}", "rocket from {a} to {b}", "combat", "noncombat", "movement", "refuse guests"),
    *("in {a}: lose {n} {u}; retreat to {b} after round {n}", "defending {a}: submerge {n}; land fighters in {b}"),
    *("if {n} {u} in {a}: move {n} {u} from {a} to {b}", "if captured {a}: place {n} {u} in {b}"),
    "otherwise: land {n} {u} in {a}",
]
orders = st.builds(str.format_map, st.sampled_from(SHAPES), parts)
slips = st.builds(
    lambda line, at, typed: line[:at] + typed + line[at:], orders, st.integers(0, 40), st.text(max_size=2)
)


def texts(lines):
    return st.builds(lambda body, end: "\n".join([*body, end]), lines, st.sampled_from(["", "roll", "done"]))


@settings(seeded, max_examples=150)
@given(texts(st.lists(orders | slips | st.text(), max_size=4)), st.booleans())
def test_any_text_gets_a_ruling_and_only_an_accepted_one_changes_anything(text, mailed):
    game = match("Germany", setup="start")
    before = write_progress(game.progress)

    ruling = game.submit(read_script(text, game.position.edition.vocabulary, mailed=mailed))

    assert ruling.accepted == (write_progress(game.progress) != before)
    assert ruling.accepted or not game.rolls
    assert ruling.status != "rejected" or (ruling.errors and not game.standing)
    assert all(error.line is None or 1 <= error.line <= len(text.splitlines()) for error in ruling.errors)


@settings(seeded, max_examples=30)
@given(games, st.data())
def test_one_faulty_line_rejects_a_lawful_turn_before_any_die(played, data):
    text, ruling = data.draw(st.sampled_from([each for each in played[1] if len(each[1].progress.submissions) == 1]))
    lines = text.split("\n")
    lines.insert(data.draw(st.integers(0, len(lines) - 1)), "move 1 tank from Russia to Ukrain")
    start = Progress.at(ruling.progress.start)
    game = Match(start, {})

    assert game.submit("\n".join(lines)).status == "rejected"
    assert (game.progress, game.rolls, game.standing) == (start, [], {})


def census(stacks):
    """Factories change hands and are never lost, so they are counted as nobody's."""
    found = Counter()
    for stack in stacks:
        found[stack.power if stack.unit != "factory" else None, stack.unit] += stack.count
        found.update({key: count * stack.count for key, count in census(stack.cargo).items()})
    return found


def audit(before, after, happened):
    units = census(stack for stacks in before.units.values() for stack in stacks)
    ipcs, control = Counter(before.treasury), {space: before.controller(space) for space in before.edition.board.places}
    for event in happened:
        match event:
            case events.Placed():
                units.update(census(event.units))
            case events.Casualties():
                units.subtract(census(event.lost))
            case events.Crashed():
                units.subtract(census(event.units))
            case events.Bought():
                ipcs[before.power] -= event.cost
            case events.Repaired():
                ipcs[before.power] -= event.points
            case events.Refunded() | events.Collected():
                ipcs[before.power] += event.ipcs
            case events.Plundered():
                ipcs.update({before.power: event.ipcs, event.victim: -event.ipcs})
            case events.ControlChanged():
                control[event.space] = event.new
    assert units == census(stack for stacks in after.units.values() for stack in stacks)
    assert ipcs == Counter(after.treasury) and min(ipcs.values()) >= 0
    assert control == {space: after.controller(space) for space in control}


@seeded
@given(games)
def test_the_events_account_for_every_unit_ipc_and_territory(played):
    rulings = [ruling for _, ruling in played[1]]
    position = rulings[0].progress.start
    for ruling in rulings:
        audit(position, ruling.progress.position, ruling.events)
        position = ruling.progress.position


@seeded
@given(games)
def test_a_game_saved_after_every_submission_replays_the_same(played):
    again = match("Soviet Union", setup="start", dice=SEED, options=played[0].position.options)
    for text, ruling in played[1]:
        assert again.submit(text) == ruling
        again.progress = read_progress(plain(write_progress(again.progress)))


@seeded
@given(games)
def test_the_record_of_any_game_holds(played):
    verdict = verify(record_of(played[0], [ruling for _, ruling in played[1]]))
    assert (verdict.mismatch, verdict.turns) == (None, 10)


def test_the_random_games_have_every_kind_of_fighting():
    seen = set()
    for event in (event for number in GAMES for _, ruling in game_numbered(number)[1] for event in ruling.events):
        match event:
            case events.BattleBegan():
                seen.add("raid" if event.raid else "sea battle" if event.space.startswith("sz") else "land battle")
            case events.Moved(manner="voyage") if event.phase == "combat move":
                seen.add("assault")
            case events.Moved(units=[Stack(unit="fighter")]) if event.phase != "combat move":
                seen.add("carrier landing" if event.path[-1].startswith("sz") else "landing")
            case events.Withdrew():
                seen.add("withdrawal")
    assert seen == {"land battle", "sea battle", "assault", "raid", "landing", "carrier landing", "withdrawal"}
