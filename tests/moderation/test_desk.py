"""The web desk and the API."""

from datetime import timedelta

from django.db.models import F
from django.test import Client

from games.models import Prompt
from tests.moderation.court import TOO_FAR, TWO_BATTLES, Court
from tests.service.mails import ANN, BOB, MODERATOR
from tests.web.visitors import answered, form_data, press, signed_in, with_token, words

RULINGS = "/api/games/test/rulings/"


def preview(commands, moderator=MODERATOR):
    return signed_in(moderator).get("/games/test/desk/rule/", {"commands": commands})


def post(client, address, **data):
    return client.post(address, data, content_type="application/json")


def test_the_desk_shows_what_needs_the_moderator_and_no_secret(court):
    Prompt.objects.update(deadline=F("deadline") - timedelta(days=9))
    court.write(ANN, f"defending Russia: lose tank\nin Narnia: retreat if odds below 7%\n{TOO_FAR}")
    court.write(BOB, "appeal: she is slow")
    court.write("else@example.org", "defending anywhere: lose bomber", court.reply_address(BOB))
    court.game.bounces.create(address=ANN, is_permanent=True, reason="mailbox full")
    moderator = signed_in(MODERATOR)
    assert "1 appeal 1 held mail 1 failing address" in (overview := words(moderator.get("/desk/")))
    assert "Late: Soviet Union" in overview
    page, (listed,) = words(moderator.get("/games/test/desk/")), with_token(MODERATOR).get("/api/desk/").json()
    for shown in (page, str(listed)):
        assert all(each in shown for each in ("she is slow", "mailbox full", "own address", "Russia to Yakut"))
        assert not any(secret in shown for secret in ("lose tank", "lose bomber", "7%"))


def test_held_mail_is_released_in_the_open(court):
    court.write("ann@work.example.org", "done", court.reply_address(ANN))
    press(signed_in(MODERATOR).get("/games/test/desk/"), "Release it")
    court.work()
    assert court.position.power == "Germany" and court.mails(BOB).filter(subject="A held mail is released")


def test_an_edit_starts_from_a_space_needs_its_reason_and_is_applied_once(court):
    chosen = {"space": "West Russia", "change": "add", "power": "Germany", "units": "2 inf"}
    page = signed_in(MODERATOR).get("/games/test/desk/rule/", chosen)
    assert "5 infantry (Germany)" in words(page)
    assert "needs its reason" in words(press(page, "Apply"))
    for _ in range(2):
        assert "This is ruling 1" in words(answered(court, press(page, "Apply", reason="<b>left out</b>")))
    assert court.units("West Russia") == {("Germany", "infantry"): 5}
    assert "<b>left out</b>" in words(Client().get("/games/test/rulings/"))
    assert "Germany: 5 infantry" in words(Client().get("/games/test/"))


def test_what_was_previewed_on_one_board_is_not_applied_to_another(court):
    page = preview("skip")
    court.write(ANN, "done")
    assert "changed since the preview" in words(press(page, "Apply", reason="late"))
    court.work()
    assert not court.game.rulings.exists()


def test_a_corrected_report_is_marked_and_the_old_one_stays_readable(court):
    court.write(ANN, f"{TWO_BATTLES}done")
    court.rule("result West Russia: Germany: 1 infantry")
    old, new = (it for it in Client().get("/api/games/test/reports/").json()["results"] if it["kind"] == "turn")
    assert (old["set_aside_by"], old["corrected_by"], new["set_aside_by"], new["corrected_by"]) == (1, None, None, 1)
    assert "Turn PDF, corrected" in words(Client().get("/games/test/history/"))
    assert f"reports/{old['id']}.pdf" in Client().get("/games/test/rulings/").text
    assert Client().get(f"/games/test/reports/{old['id']}.txt").status_code == 200


def test_a_player_agrees_on_the_web_and_a_seated_moderator_sees_no_refused_line_of_theirs(db):
    court = Court(seats=[f"Allies={ANN}", f"Axis={MODERATOR}"])
    court.write(ANN, TOO_FAR)
    assert "Russia to Yakut" not in words(signed_in(MODERATOR).get("/games/test/desk/")) + words(
        preview("allow line 2")
    )
    answered(court, press(preview("set treasury Germany to 41"), "Propose", reason="miscounted"))
    answered(court, press(signed_in(ANN).get("/games/test/rulings/"), "Agree"))
    assert court.position.treasury["Germany"] == 41


def test_the_api_previews_and_rules(court):
    client, text = with_token(MODERATOR), "reason: miscounted\nset treasury Germany to 41\napply"
    change = {"subject": "Treasury of Germany", "before": "10 IPCs", "after": "41 IPCs"}
    assert post(client, f"{RULINGS}preview/", text=text).json()["changes"] == [change]
    assert post(client, f"{RULINGS}preview/", text="uphold 3").json()["faults"][0]["line"] == 1
    prompt = court.game.open_prompt.pk
    stored = post(client, RULINGS, text=text, prompt=prompt)
    court.work()
    assert client.get(stored["Location"]).json()["status"] == "command"
    assert [ruling["changes"] for ruling in Client().get(RULINGS).json()["results"]] == [[change]]
    assert post(client, RULINGS, text=text, prompt=prompt).status_code == 409


def test_a_player_cannot_rule_on_the_web_or_through_the_api(court):
    address, fields = form_data(preview("pause"), "Apply", reason="x")
    assert signed_in(ANN).post(address, fields).status_code == 403
    for address in (RULINGS, f"{RULINGS}preview/"):
        assert post(with_token(ANN), address, text="reason: x\npause\napply").status_code == 403
    assert not court.game.submissions.exists()
