import pytest

from adjudicator.errors import Unusable
from adjudicator.verify import verify
from tests.notation import match
from tests.records import SEED, record_of

TURNS = [
    "buy 2 inf\n4 inf, 1 art: Karelia -> WRus\n4 inf, 2 tanks: Russia -> WRus\nin WRus: lose tank\n"
    "place 2 inf in Russia\ndone",
    "done",
    "1 inf, 1 tank: Egypt -> Libya\nin Libya: retreat after round 1\nroll",
]


@pytest.fixture
def record():
    game = match("Soviet Union", setup="start", dice=SEED)
    rulings = [game.submit(text) for text in TURNS]
    assert [ruling.status for ruling in rulings] == ["complete", "complete", "waiting"]
    return record_of(game, rulings)


def first_order(record, kind):
    return next(order for order in record["turns"][0]["submissions"][0]["orders"] if order["order"] == kind)


def change_a_die(record):
    faces = record["turns"][0]["rolls"][0]["faces"]
    faces[0] = faces[0] % 6 + 1


def change_an_order(record):
    first_order(record, "move")["units"][0]["count"] -= 1


def change_a_plan(record):
    first_order(record, "plan")["plan"]["retreat"] = {"when": [{"test": "round", "number": 1}]}


def change_an_answer(record):
    answer = next(each for each in record["turns"][0]["answers"] if each["power"] == "Germany")
    answer["choice"] = answer["choice"][1:]


def add_an_answer(record):
    answers = record["turns"][0]["answers"]
    answers.append(answers[0] | {"round": 99})


def add_a_unit_after_a_turn(record):
    record["turns"][0]["position"]["units"][0]["count"] += 1


def add_a_unit_now(record):
    record["position"]["units"][0]["count"] += 1


def add_an_ipc(record):
    record["turns"][1]["position"]["treasury"]["Germany"] += 1


def change_a_key(record):
    record["turns"][1]["key"] = record["turns"][0]["key"]


def change_the_seed(record):
    record["seed"] = "another"


def drop_a_turn(record):
    del record["turns"][1]


def drop_the_open_turn(record):
    del record["turns"][-1]


def test_a_true_record_holds(record):
    verdict = verify(record | {"seed": SEED})
    assert (verdict.mismatch, verdict.turns) == (None, 2)
    assert verdict.dice == sum(len(roll["faces"]) for roll in record["turns"][0]["rolls"]) > 0
    assert verdict.notes == []
    [note] = verify(record).notes
    assert "open turn" in note


@pytest.mark.parametrize(
    "forge",
    [
        change_a_die,
        change_an_order,
        change_a_plan,
        change_an_answer,
        add_an_answer,
        add_a_unit_after_a_turn,
        add_a_unit_now,
        add_an_ipc,
        change_a_key,
        change_the_seed,
        drop_a_turn,
        drop_the_open_turn,
    ],
)
def test_a_changed_record_does_not_hold(record, forge):
    forge(record)
    assert verify(record).mismatch


def test_a_turn_under_other_rules_that_no_longer_replays_is_listed(record):
    change_an_order(record)
    record["turns"][0]["rules"] += 1
    verdict = verify(record)
    assert verdict.mismatch is None and "1/Soviet Union was judged under other rules" in verdict.notes[0]


def test_other_rules_never_excuse_a_die(record):
    change_a_die(record)
    record["turns"][0]["rules"] += 1
    assert "the key gives" in verify(record).mismatch


def test_what_is_not_a_record_is_unusable(record):
    for data in ([], record["position"], record | {"format": 2}, record | {"start": {}}):
        with pytest.raises(Unusable):
            verify(data)
