"""The board and the judge, overruled by mail."""

import pytest

from games.mail import outbox
from games.models import Report
from games.reports.text import forum_text
from tests.moderation.court import TOO_FAR, TWO_BATTLES, Court
from tests.notation import position
from tests.service.mails import ANN, BOB, MODERATOR, body, pdf_text, pdfs

RUSSIANS, GERMANS = ("Soviet Union", "infantry"), ("Germany", "infantry")


def test_without_apply_there_is_only_a_preview(court):
    record, told = court.record, court.mails(ANN).count()
    court.ask("set treasury Germany to 41")
    assert "before: 10 IPCs\n    after:  41 IPCs" in court.last(MODERATOR).body
    assert (court.record, court.mails(ANN).count()) == (record, told)


def test_a_reply_of_apply_means_the_preview_that_it_answers_and_acts_once(court):
    court.ask("add 1 infantry for Germany to West Russia")
    preview = court.last(MODERATOR).message_id
    court.ask("reason: it was left out\napply", In_Reply_To=preview)
    assert "moved on" in court.ask("reason: it was left out\napply", In_Reply_To=preview)
    assert court.units("West Russia") == {GERMANS: 4}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("set treasury Germany to 41\napply", "needs its reason"),
        ("reason: x\nset treasury Germany to 41\nadd 1 tank for Germany to sz5\napply", "line 3"),
        ("reason: x\nset treasury Germany to 41\npause\nuphold 7\napply", "There is no appeal 7"),
        ("reason: x\nextend 1 day\nextend 2 days\napply", "Line 2 has already ruled"),
    ],
)
def test_commands_take_effect_together_or_not_at_all(court, text, why):
    record = court.record
    assert why in court.ask(text)
    assert court.record == record and not court.game.paused_at


def test_edits_reach_the_board_the_record_and_every_seat(court):
    court.rule(
        "add 1 submarine for Germany to sz7\nremove 2 infantry for Germany from Ukraine\n"
        "shift 1 tank for Germany from Germany to West Russia\nset control Ukraine to Soviet Union\n"
        "set treasury Germany to 41"
    )
    assert court.units("sz7") == {("Germany", "submarine"): 1} and court.units("Ukraine S.S.R.") == {}
    assert court.units("West Russia") == {GERMANS: 3, ("Germany", "tank"): 1}
    assert (court.position.controller("Ukraine S.S.R."), court.position.treasury["Germany"]) == ("Soviet Union", 41)
    (entry,) = court.record["rulings"]
    assert (entry["author"], entry["reason"]) == ("the moderator", "it is only fair") and entry["time"]
    outbox.deliver()
    for player in (ANN, BOB):
        mail = court.inbox(player)[-1]
        assert "it is only fair" in body(mail) and "before: 10 IPCs\n    after:  41 IPCs" in body(mail)
    assert "Treasury of Germany 10 IPCs 41 IPCs" in pdf_text(pdfs(mail)["test-ruling-1.pdf"])


def test_technologies_are_granted_and_revoked(db):
    court = Court(position("Germany", edition="classic"))
    court.rule("grant heavy bombers to Germany")
    assert len(court.position.technologies["Germany"]) == 1
    court.rule("revoke heavy bombers from Germany")
    assert not court.position.technologies.get("Germany")
    court.verify()


def test_damage_is_set(court):
    court.rule("set damage Germany to 3")
    assert [stack.damage for stack in court.position.units["Germany"] if stack.unit == "factory"] == [3]


def test_a_turn_that_waits_is_edited_and_goes_on(court):
    court.write(ANN, f"{TWO_BATTLES}roll")
    court.rule("add 1 fighter for Soviet Union to Russia")
    court.write(ANN, "done")
    assert court.position.power == "Germany" and court.units("Russia")["Soviet Union", "fighter"] == 1


def test_a_question_survives_an_edit(court):
    court.write(BOB, "defending anywhere: ask")
    court.rule("add 1 tank for Germany to West Russia")
    court.write(ANN, "move 6 infantry, 4 tanks from Russia to West Russia\ndone")
    question = court.game.open_prompt.question
    court.rule("set treasury Japan to 5")
    assert question and question in court.last(BOB).body
    while court.game.open_prompt.kind == "question":
        court.write(BOB, "default")
    assert (court.position.power, court.position.treasury["Japan"]) == ("Germany", 5)


def test_a_refused_line_is_allowed(court):
    court.write(ANN, f"defending Russia: lose tank\n{TOO_FAR}")
    assert "lose tank" not in court.ask("allow line 3") and court.units("Yakut S.S.R.") == {}
    assert "move 1 infantry from Russia to Yakut" in court.rule("allow line 3")
    assert court.units("Yakut S.S.R.") == {RUSSIANS: 1} and court.position.power == "Germany"
    assert "lose tank" in court.last(ANN).body
    assert "No refused orders" in court.ask("allow line 3")


def test_a_result_is_replaced_and_control_and_income_follow(court):
    court.write(ANN, f"{TWO_BATTLES}done")
    rich, history = court.position.treasury["Soviet Union"], court.history()
    court.rule("result West Russia: Germany: 1 infantry")
    assert court.units("West Russia") == {GERMANS: 1} and court.position.controller("West Russia") == "Germany"
    assert court.position.treasury["Soviet Union"] == rich - 2
    assert court.history()[: len(history)] == history
    old, new = court.game.reports.filter(kind=Report.Kind.TURN)
    assert "corrected by ruling 1" in forum_text(new) and "corrected" not in forum_text(old)
    assert new in court.last(BOB).reports.all()


def test_judging_an_untouched_turn_again_changes_nothing(court):
    court.write(ANN, f"{TWO_BATTLES}done")
    for _ in range(4):
        court.play("done")
    before, round_report = court.record, court.game.reports.get(kind=Report.Kind.ROUND)
    told = forum_text(round_report)
    court.rule("rejudge 1 Soviet Union")
    assert court.record | {"rulings": []} == before
    assert forum_text(round_report) == told


def test_judging_again_after_an_edit_changes_only_the_battle_that_it_touched(court):
    court.write(ANN, f"{TWO_BATTLES}done")
    touched, untouched, there = court.rolls("West Russia"), court.rolls("Ukraine"), court.units("Ukraine S.S.R.")
    court.rule("add 5 tanks for Germany to West Russia\nrejudge 1 Soviet Union")
    assert court.rolls("West Russia") != touched
    assert untouched and (court.rolls("Ukraine"), court.units("Ukraine S.S.R.")) == (untouched, there)


def test_a_reopened_turn_and_those_after_it_get_new_dice(court):
    start = court.position
    court.write(ANN, f"{TWO_BATTLES}done")
    court.write(BOB, "done")
    shown = {turn["key"] for turn in court.record["turns"][:2]}
    court.rule("reopen 1 Soviet Union")
    assert court.position == start and "YOUR TURN" in court.last(ANN).body
    court.write(ANN, f"{TWO_BATTLES}done")
    court.write(BOB, "done")
    assert not shown & {turn["key"] for turn in court.record["turns"]}
    assert shown <= {turn["key"] for turn in court.record["rulings"][0]["replaced"]}


@pytest.mark.parametrize(("verdict", "winner", "told"), [("Axis", "Axis", "the Axis won"), ("draw", None, "a draw")])
def test_ending_the_game_publishes_the_seed(court, verdict, winner, told):
    court.rule(f"end: {verdict}")
    assert (court.record["seed"], court.record["position"]["winner"]) == ("a seed", winner)
    assert "a seed" in court.last(BOB).body and told in court.last(BOB).body
    assert "The game is over" in court.write(ANN, "done")


@pytest.mark.parametrize("orders_first", [True, False])
def test_a_ruling_that_races_with_orders_leaves_one_game(court, orders_first):
    mails = [
        (ANN, f"{TWO_BATTLES}done", court.reply_address(ANN)),
        (MODERATOR, "reason: x\nremove 4 tanks for Soviet Union from Russia\napply", court.desk_address),
    ]
    for mail in mails if orders_first else reversed(mails):
        court.post(*mail)
    court.work()
    assert court.position.power == ("Germany" if orders_first else "Soviet Union")
    assert court.game.rulings.count() == (0 if orders_first else 1)
    assert orders_first or "from before ruling 1" in court.last(ANN).body


def test_a_player_who_sends_a_moderators_commands_changes_nothing(court):
    record, text = court.record, "reason: I say so\nset treasury Soviet Union to 99\npause\nend: Allies\napply"
    for player in (ANN, BOB):
        court.write(player, text)
        assert court.ask(text, player) is None
    assert court.record == record and not court.game.paused_at


@pytest.mark.parametrize("mark", ["> ", ""])
def test_a_ruling_is_read_from_between_a_greeting_and_a_quote(court, mark):
    court.ask("set treasury Germany to 41")
    quote = "".join(mark + line for line in court.last(MODERATOR).body.splitlines(keepends=True))
    court.ask(f"Hello,\nThanks for waiting.\n\nPause\nReason: a holiday\nApply\n\nBest,\nMo\n\n{quote}")
    assert [ruling.commands for ruling in court.game.rulings.all()] == [["pause"]]


def test_a_moderator_can_ask_for_help_and_the_state_of_the_game(court):
    assert "allow line N" in court.ask("help") and "allow line N" in court.ask("Thanks!")
    assert "Soviet Union to play" in court.ask("status")
