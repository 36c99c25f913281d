import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games import ledger
from games.models import Game
from tests.notation import position_data
from tests.service.mails import ANN, BOB, MODERATOR

pytestmark = pytest.mark.django_db

SEATS = (f"USSR, UK, United States={ANN}", f"Germany, Japan={BOB}")


def run(*arguments):
    output = StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


def newgame(*extra, name="cup", edition="1942", seats=SEATS):
    seated = [word for seat in seats for word in ("--seat", seat)]
    return run("newgame", name, "--edition", edition, "--moderator", MODERATOR, *seated, *extra)


def test_newgame_takes_options_and_short_names():
    assert "Soviet Union to play" in newgame("--option", "escorts=true")
    game = Game.objects.get()
    assert game.start["options"]["escorts"] is True
    assert game.open_prompt.seat.powers == ["Soviet Union", "United Kingdom", "United States"]


def test_newgame_takes_a_clock_and_a_team():
    clock = "--deadline 48 --grace 0 --when-late pass --away-days 7 --private"
    newgame(*clock.split(), seats=(f"Allies={ANN}, cat@example.org", SEATS[1]))
    game = Game.objects.get()
    assert (game.deadline_hours, game.grace_hours, game.when_late, game.away_days) == (48, 0, "pass", 7)
    assert game.open_prompt.seat.addresses == f"{ANN}, cat@example.org" and not game.is_public


def test_newgame_starts_from_a_position(tmp_path):
    path = tmp_path / "position.json"
    path.write_text(json.dumps(position_data("Japan", {"Japan": "Japan: 1 tank"}, round=7)))
    newgame("--position", str(path))
    assert ledger.current_position(Game.objects.get()).turn_name == "7/Japan"


@pytest.mark.parametrize(
    ("extra", "changes", "cause"),
    [
        ((), {"name": "my game"}, "letters, digits"),
        (("--deadline=-1",), {}, "from 0 to 2,160 hours"),
        ((), {"edition": "1941"}, "no edition"),
        (("--option", "victory=moral"), {}, "standard, total or honolulu"),
        ((), {"seats": SEATS[:1]}, "no seat for Germany and Japan"),
        ((), {"seats": (*SEATS, f"Japan={ANN}")}, "more for Japan"),
        ((), {"seats": (f"Allies, Japan={ANN}", f"Germany={BOB}")}, "on one side"),
        ((), {"seats": (SEATS[0], "Germany, Japan=bob")}, "not a mail address"),
        ((), {"seats": (SEATS[0], f"Germany, Jpan={BOB}")}, "Did you mean Japan"),
        ((), {"seats": (SEATS[0], BOB)}, "POWER=ADDRESS"),
    ],
)
def test_newgame_names_what_is_wrong_and_stores_nothing(extra, changes, cause):
    with pytest.raises(CommandError, match=cause):
        newgame(*extra, **changes)
    assert not Game.objects.exists()


def test_a_name_is_used_once():
    newgame()
    with pytest.raises(CommandError, match="already a game"):
        newgame(name="CUP")


def test_held_lists_and_shows_what_needs_a_person(club):
    assert "Nothing is held" in run("held")
    mail = club.post("stranger@example.org", "buy 1 tank\n", club.reply_address(ANN))
    assert f"mail {mail.pk} from stranger@example.org" in run("held")
    assert "buy 1 tank" in run("held", str(mail.pk))
    run("held", str(mail.pk), "--release")
    club.work()
    assert club.game.submissions.get().status == "draft"
    with pytest.raises(CommandError, match="not held"):
        run("held", str(mail.pk), "--release")


def test_the_demo_says_when_the_service_is_not_running():
    with pytest.raises(CommandError, match="not running"):
        run("demo")


def test_the_migrations_match_the_models():
    assert "No changes detected" in run("makemigrations", "--check", "--dry-run")
