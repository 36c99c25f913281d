import hashlib

import pytest

from adjudicator.dice import KeyedDice, Roll, ScriptedDice, TooFewDice, commitment, turn_key
from adjudicator.errors import Unusable
from tests.notation import match


def hmac_sha256(key, text):
    """RFC 2104 written out, so as to share no code with the engine."""
    key = (hashlib.sha256(key).digest() if len(key) > 64 else key).ljust(64, b"\0")
    inner = hashlib.sha256(bytes(byte ^ 0x36 for byte in key) + text.encode("utf-8")).digest()
    return hashlib.sha256(bytes(byte ^ 0x5C for byte in key) + inner).digest()


def published_faces(seed, turn, label, sides=6):
    key = hmac_sha256(seed.encode("utf-8"), turn)
    stream = b"".join(hmac_sha256(key, f"{label}#{block}") for block in range(20))
    return tuple(byte % sides + 1 for byte in stream if byte < 256 - 256 % sides)


@pytest.mark.parametrize("sides", [1, 6, 8, 12, 20, 129, 256])
@pytest.mark.parametrize("seed", ["", "seed", "Ünïcödé " * 20], ids=len)
def test_faces_follow_the_published_recipe(seed, sides):
    dice = KeyedDice(turn_key(seed, "1/Soviet Union"))
    expected = published_faces(seed, "1/Soviet Union", "West Russia/1/attacker", sides)
    assert dice.faces("West Russia/1/attacker", sides, 0, 200) == expected[:200]
    assert dice.faces("West Russia/1/attacker", sides, 30, 10) == expected[30:40]


def test_the_commitment_is_the_hash_of_the_key():
    assert commitment(turn_key("seed", "1/Japan")) == hashlib.sha256(hmac_sha256(b"seed", "1/Japan")).hexdigest()


def test_a_battle_rolls_the_dice_of_its_turn_and_labels():
    game = match("Germany", {"West Russia": "Germany: 9 tank", "Russia": "Soviet Union: 9 infantry"}, round=3, dice="x")
    game.submit("move 9 tanks from West Russia to Russia\ndone")
    assert [roll.label for roll in game.rolls[:2]] == ["Russia/1/attacker", "Russia/1/defender"]
    for roll in game.rolls:
        assert roll.faces == published_faces("x", "3/Germany", roll.label)[: len(roll.faces)]


def test_a_scripted_label_carries_on_where_it_stopped():
    dice = ScriptedDice({"a": [1, 2, 3, 4]})
    assert dice.faces("a", 6, 1, 2) == (2, 3)
    assert dice.without([Roll("a", (1, 2, 3))]).faces("a", 6, 0, 1) == (4,)


def test_too_few_scripted_dice_name_the_roll():
    with pytest.raises(TooFewDice, match='"a" needs 2 dice'):
        ScriptedDice({"a": [1]}).faces("a", 6, 0, 2)


@pytest.mark.parametrize("face", [0, 7, -1])
def test_a_scripted_face_must_be_on_the_die(face):
    with pytest.raises(Unusable, match="not on a die"):
        ScriptedDice({"a": [face]}).faces("a", 6, 0, 1)
