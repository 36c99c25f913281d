"""What must hold whatever is written, and however a game goes."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adjudicator import events
from adjudicator.computer.audit import audit
from adjudicator.dice import KeyedDice, turn_key
from adjudicator.editions import FOLDERS, edition_named
from adjudicator.exchange import plain, read_progress, write_progress
from adjudicator.judge import Progress
from adjudicator.match import Match
from adjudicator.orders.reader import read_script
from adjudicator.position import SETUP
from adjudicator.units import Stack
from adjudicator.verify import verify
from tests.notation import match
from tests.records import SEED, random_game, record_of

seeded = settings(derandomize=True, database=None, deadline=None)
TURNS = 16
OPTIONS = {("1942", 1): {"escorts": True}, ("classic", 1): {"axis-technologies": True}}
OPTIONS["north-quabbin", 1] = {"advantages": "4", "operations": True}
# Seeds whose games have, between them, every kind of fighting.
SEEDS = {"classic": (0, 1), "1942": (0, 1), "1914": (4, 5), "north-quabbin": (0, 1, 7)}
GAMES = [(edition, number) for edition in FOLDERS for number in SEEDS[edition]]
every_game = pytest.mark.parametrize("game", GAMES, ids=str)


@cache
def game_of(edition, number):
    return random_game(number, TURNS, edition, **OPTIONS.get((edition, number), {}))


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


def opens_a_turn(progress):
    return len(progress.submissions) == 1 and progress.start.stage != SETUP


@settings(seeded, max_examples=30)
@given(st.sampled_from(GAMES), st.data())
def test_one_faulty_line_rejects_a_lawful_turn_before_any_die(game, data):
    played = game_of(*game)
    text, ruling = data.draw(st.sampled_from([each for each in played[1] if opens_a_turn(each[1].progress)]))
    lines = text.split("\n")
    lines.insert(data.draw(st.integers(0, len(lines) - 1)), "move 1 tank from Russia to Ukrain")
    start = Progress.at(ruling.progress.start)
    game = Match(start, {})

    assert game.submit("\n".join(lines)).status == "rejected"
    assert (game.progress, game.rolls, game.standing) == (start, [], {})


def turns_of(played):
    """Each finished turn, with all its events."""
    happened = []
    for _, ruling in played[1]:
        happened += ruling.events
        if ruling.status == "complete":
            yield ruling.progress, happened
            happened = []


@every_game
def test_every_turn_is_accounted_for_lawful_and_repeatable(game):
    played = game_of(*game)
    assert all(ruling.accepted for _, ruling in played[1])
    for turn, happened in turns_of(played):
        assert audit(turn, happened, KeyedDice(turn_key(SEED, turn.start.turn_name))) == []


@every_game
def test_a_game_saved_after_every_submission_replays_the_same(game):
    played = game_of(*game)[1]
    again = Match(Progress.at(played[0][1].progress.start), SEED)
    for text, ruling in played:
        assert (again.set_up() if again.awaits_set_up else again.submit(text)) == ruling
        again.progress = read_progress(plain(write_progress(again.progress)))


@every_game
def test_the_record_of_any_game_holds(game):
    match, played = game_of(*game)
    verdict = verify(record_of(match, [ruling for _, ruling in played]))
    assert (verdict.mismatch, verdict.turns) == (None, TURNS)


def kinds_of_fighting(event, board):
    match event:
        case events.BattleBegan():
            yield "raid" if event.raid else "sea battle" if board.is_sea(event.space) else "land battle"
            yield from ["assault"] * bool(event.seaborne)
        case events.Moved(units=[Stack(unit="fighter")], phase="noncombat move"):
            yield "carrier landing" if board.is_sea(event.path[-1]) else "landing"
        case events.Withdrew():
            yield "withdrawal"


@pytest.mark.parametrize("edition", FOLDERS)
def test_the_random_games_have_every_kind_of_fighting(edition):
    rulings = [ruling for name, number in GAMES if name == edition for _, ruling in game_of(name, number)[1]]
    board = edition_named(edition).board
    seen = {kind for ruling in rulings for event in ruling.events for kind in kinds_of_fighting(event, board)}
    in_the_air = set() if edition == "1914" else {"raid", "landing", "carrier landing"}
    assert seen == {"land battle", "sea battle", "assault", "withdrawal"} | in_the_air
