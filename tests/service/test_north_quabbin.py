"""North Quabbin by mail: its set-up, six seats, its secrets and its changing sides."""

import json

import pytest

from adjudicator.editions import edition_named
from adjudicator.exchange import plain
from adjudicator.opening import opening
from adjudicator.record import sealed
from adjudicator.verify import verify
from games.record import record_of
from games.views.checking import check, draft_for
from tests.notation import position
from tests.service.club import Club
from tests.service.mails import ANN, BOB, MODERATOR, body, pdf_text, pdfs

pytestmark = pytest.mark.django_db

SEATS = [
    "Germany, Finland=germany@example.org",
    "Japan=japan@example.org",
    "Italy=italy@example.org",
    "Soviet Union, Poland, China=russia@example.org",
    "United Kingdom, ANZAC, Netherlands=britain@example.org",
    "United States, France=america@example.org",
]
ROUND = {
    "1/Japan/prelude": "buy 2 tanks\nmove 3 inf, 1 art from Kiangsi to Hunan\nplace 2 tanks in Japan",
    "1/China/prelude": "noncombat\nmove 1 inf from Kweichow to Szechwan",
    "1/Germany/bonus": "place 4 tanks in Western Germany\nplace 5 infantry in Manchuria",
    "1/United Kingdom/bonus": "place 2 fighters in London\nplace 3 tanks in India",
    "1/Germany": "research 1 die for jet power\nbuy 3 inf\n"
    "move all inf, all art, all tanks from Holland Belgium to France\n"
    "move all inf, all art, all tanks from Western Germany to France\nplace 3 inf in Germany",
    "1/Soviet Union": "buy 4 inf\nplace 2 inf in Novgorod\nplace 2 inf in Moscow",
    "1/United Kingdom": "raid 1 bomber from London to Western Germany",
    "1/Italy": "move all inf, all art from Tobruk to Alexandria",
    "1/United States": "persuade Brazil",
}


def north_quabbin(**options):
    return opening(edition_named("north-quabbin"), options)


def public_record(club):
    return plain(sealed(record_of(club.game)))


def everything_for(club, address, since=0):
    mails = club.inbox(address, since)
    return " ".join([*map(body, mails), *(pdf_text(pdf) for mail in mails for pdf in pdfs(mail).values())])


def rule(club, commands):
    return body(club.write(MODERATOR, f"{commands}\nreason: a test\napply"))


def test_six_seats_play_a_round():
    club = Club(north_quabbin(), seats=SEATS, seed="six seats")
    [welcome] = club.inbox("japan@example.org")
    assert all(len(held) >= 2 for held in club.position.advantages.values()) and len(club.position.advantages) >= 12
    assert "THE SET-UP" in body(welcome) and "SPECIAL ORDERS OPEN TO YOU" in body(welcome)

    played = []
    while club.position.round == 1:
        played.append(name := club.position.turn_name)
        answer = club.play(ROUND.get(name, "") + "\ndone")
        assert club.position.turn_name != name, body(answer)

    assert played[:6] == [*list(ROUND)[:4], "1/Finland", "1/Germany"] and set(ROUND) <= set(played)
    for seat in SEATS:
        assert "test-round-01.pdf" in pdfs(club.inbox(seat.partition("=")[2])[-1])
    verdict = verify(club.record)
    assert (verdict.mismatch, verdict.turns, verdict.notes) == (None, len(played) + 1, [])
    assert verify(public_record(club)).mismatch is None


def test_a_price_that_is_rolled_can_leave_the_whole_turn_to_be_sent_again():
    units = {"Japan": "Japan: 1 factory"}
    options, treasury = {"operations": True}, {"Japan": 21}
    club = Club(position("Japan", units, edition="north-quabbin", round=2, options=options, treasury=treasury))

    answer = club.write(BOB, "announce resource wars\nbuy 7 infantry\ndone")

    told = body(answer)
    assert "nothing was bought, moved or placed" in told and "You can afford" in told.partition("YOUR TURN")[2]
    assert all("Japan to play" in text and "finish the turn" not in text for text in (told, everything_for(club, BOB)))
    assert told.count("- Coal: ") == 1 and "Coal: 8 coal-mines came to Bryansk, " in told
    assert "was played" in body(club.write(BOB, "buy 1 infantry\ndone"))


def test_a_research_token_adds_no_warning_to_a_draft():
    club = Club(
        position("Germany", edition="north-quabbin", round=2, options={"operations": True}, treasury={"Germany": 20})
    )
    club.write(BOB, "announce resource wars\ndone")
    assert "Soviet Union has a token" in body(club.inbox(BOB)[-1]) and club.position.power == "Soviet Union"
    assert "as if the research failed" not in body(club.play("in every battle: never retreat"))


def test_a_starting_bonus_is_sealed_until_both_are_given(client):
    agenda = [{"power": "Germany", "stage": "bonus"}, {"power": "United Kingdom", "stage": "bonus"}]
    club = Club(position("Germany", edition="north-quabbin", agenda=agenda))

    assert "2 heavy-tanks" in body(club.write(BOB, "place 2 heavy tanks in Libya\ndone"))

    pages = [client.get(path).content.decode() for path in ("/api/games/test/record/", "/api/games/test/position/")]
    assert all('"round"' in page for page in pages)
    assert not any(
        "2 heavy-tanks" in text or 'heavy-tank"' in text or 'heavy-tank\\"' in text
        for text in (everything_for(club, ANN), *pages)
    )
    assert "Placed 2 heavy-tanks (Italy) in Libya" in body(club.write(ANN, "done"))


@pytest.fixture
def raiders():
    units = {"sz114": "Germany: 2 transport", "sz115": "Soviet Union: 1 destroyer"}
    advantages = {"Germany": ["adv-germany-merchant-raiders"]}
    club = Club(position("Germany", units, edition="north-quabbin", round=4, advantages=advantages))
    assert "went into disguise" in body(club.write(BOB, "disguise 1 transport in sz114\ndone"))
    return club


def test_a_raider_is_known_only_to_its_seat(raiders, client):
    orders = "move 1 destroyer from sz115 to sz114"
    assert "lawful" in body(raiders.write(ANN, orders))
    [battle] = check(draft_for(raiders.game.open_prompt, orders)).battles
    paths = ["/api/games/test/record/", "/api/games/test/position/", "/api/games/test/turns/1/", "/games/test/"]
    pages = [client.get(path) for path in paths]

    assert battle.defenders == "2 transports (Germany)"
    assert draft_for(raiders.game.open_prompt, orders).progress.start == raiders.position
    assert [page.status_code for page in pages] == [200] * len(paths)
    for text in (everything_for(raiders, ANN), *(page.content.decode() for page in pages)):
        assert "disguised" not in text and "into disguise" not in text and "disguise 1" not in text
    assert "1 disguised transport" in body(raiders.write(BOB, "board"))


def test_a_record_with_secrets_verifies_in_part_and_then_whole(raiders):
    raiders.write(ANN, "move 1 destroyer from sz115 to sz114\ndone")
    verdict = verify(public_record(raiders))
    assert verdict.mismatch is None and verdict.dice
    assert verdict.notes == ["4/Soviet Union depends on secrets, and can be replayed once the game is over."]

    rule(raiders, "end: draw")

    record = public_record(raiders)
    assert "disguised" in json.dumps(record)
    assert (verify(record).mismatch, verify(record).notes) == (None, [])


def test_a_finished_record_cannot_plead_secrets(raiders):
    rule(raiders, "end: draw")
    record = public_record(raiders)
    record["turns"][0]["sealed"] = True
    record["turns"][0]["position"]["treasury"]["Germany"] += 5
    assert "treasury" in verify(record).mismatch


def test_a_neutral_power_gets_a_seat_of_the_side_that_it_joins():
    seats = [f"Axis={BOB}", f"Allies, Sweden={ANN}"]
    club = Club(position("Germany", edition="north-quabbin", round=4), seats=seats)
    assert "Spain has no seat" in rule(club, "resend Spain")

    rule(club, "set side Sweden to Axis\nset side Spain to Allies")
    assert "Sweden to play" in body(club.write(BOB, "done"))

    powers = {seat.player.email: seat.powers for seat in club.game.seats.all()}
    assert "Sweden" in powers[BOB] and "Sweden" not in powers[ANN] and "Spain" in powers[ANN]
    assert verify(club.record).mismatch is None


def test_the_moderator_rules_on_wars_advantages_tokens_and_the_prelude():
    club = Club(north_quabbin(advantages="0"))
    club.play("done")

    told = rule(
        club, "set peace between Japan and China\ngrant Russian Winter to USSR\nadd 1 ace fighter for UK to India"
    )

    assert "Enemies of China" in told and "Russian Winter" in told and "1 ace fighter" in told
    assert club.position.advantages == {"Soviet Union": ("adv-ussr-winter",)}
    rule(club, "reopen 1 Japan prelude")
    assert club.game.open_prompt.turn.name == "1/Japan/prelude/2" and not club.position.advantages
    assert verify(club.record).mismatch is None


def test_a_rule_that_is_not_enforced_goes_to_the_moderator():
    club = Club(position("Germany", edition="north-quabbin", round=4))
    club.write(BOB, "invoke objective cards\ndone")
    assert "Germany invoked Objective cards" in body(club.inbox(MODERATOR)[-1])


def test_a_seat_is_told_of_a_disabled_structure_and_of_a_clause_that_it_cannot_use():
    units = {"Germany": "Germany: 1 factory (1 damage)"}
    club = Club(position("Germany", units, edition="north-quabbin", round=4))
    assert '"repair factory in Germany"' in " ".join(" ".join(map(body, club.inbox(BOB, 0))).split())

    told = " ".join(body(club.write(ANN, "defending anywhere: kamikaze")).split())
    assert "have been changed" in told and "does nothing without Kamikaze" in told
