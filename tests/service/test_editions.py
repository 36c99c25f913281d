"""Classic and 1914 by mail, from their real set-ups."""

import pytest

from adjudicator.editions import edition_named
from adjudicator.opening import opening
from adjudicator.verify import verify
from tests.service.club import Club
from tests.service.mails import ANN, BOB, body, pdf_text, pdfs

CLASSIC_ROUND = [
    "research 4 dice\nroll",
    "buy 1 infantry\nmove 5 inf from Caucasus to Ukraine\nmove 2 tanks from Russia via Caucasus to Ukraine\nroll",
    "place 1 infantry in Russia\ndone",
    "research 1 die\nbuy 4 tanks\nmove 1 inf, 1 tank from Libya to Egypt\nmove 1 inf from Western Europe to Spain\n"
    "raid 1 bomber from Germany to Karelia\nmove 1 sub from West Spain Sea Zone to North Sea Zone\n"
    "place 4 tanks in Germany\ndone",
    "buy 2 fighters\nraid 1 bomber from UK to Germany\ndone",
    "buy 8 infantry\nmove 2 inf from Kwangtung to China\nmove 3 inf, 1 ftr from Manchuria to China\ndone",
    "research 7 dice\ndone",
]
GREAT_WAR = {
    "1/Austria-Hungary": "buy 8 inf\nmove 4 inf, 1 art from Budapest to Serbia\nmove all units from Tyrolia to Venice",
    "1/Russia": "buy 8 inf\nmove all units from Ukraine to Galicia\nmove 1 inf from Sevastopol to Romania",
    "1/Germany": "buy 8 artillery\nmove all units from Ruhr to Belgium\nmove all units from Prussia to Poland\n"
    "move 2 subs from sz5 to sz9\ndeclare unrestricted submarine warfare",
    "1/France": "buy 4 fighters\nmove all units from Picardy to Belgium\nmove 1 fighter from Paris to Belgium\n"
    "attack Belgium",
    "1/British Empire": "buy 5 inf\nmove 3 inf, 1 art from India to Persia\nattack sz9\nplace 5 inf in India",
    "1/Ottoman Empire": "buy 5 inf\nmove 1 inf from Constantinople to Bulgaria",
    "1/Italy": "move all units from Piedmont to Venice\nattack Venice\nmove 1 inf from Naples via sz17 to Albania",
    "2/Austria-Hungary": "move all units from Vienna to Galicia\nattack Galicia",
    "2/Germany": "move all units from Silesia to Poland\nattack Poland",
    "3/Russia": "move all units from Belarus to Poland",
    "4/Austria-Hungary": "move all units from Trieste to Venice",
}


def report_of(mail):
    return " ".join(map(pdf_text, pdfs(mail).values()))


def test_classic_through_a_round_with_research(db):
    club = Club(opening(edition_named("classic")), seed="breakthrough")
    assert "standing orders have been changed" in body(club.write(BOB, "defending anywhere: withdraw"))

    assert "no limit on new units at Karelia S.S.R. and Russia" in body(club.inbox(ANN)[0])

    reports = [report_of(club.play(orders)) for orders in CLASSIC_ROUND]

    assert club.position.turn_name == "2/Soviet Union"
    [technology, *_] = club.position.technologies["Soviet Union"]
    assert technology.replace("-", " ") in reports[0].lower()
    assert club.position.controller("Spain") == "Germany"
    assert "North Sea Zone" in reports[3] and all(reports)
    verdict = verify(club.record)
    assert (verdict.mismatch, verdict.turns, verdict.notes) == (None, 5, [])


@pytest.mark.parametrize("seats", [2, 8])
def test_1914_into_round_4(db, seats):
    edition = edition_named("1914")
    eight = [f"{power}=player{number}@example.org" for number, power in enumerate(edition.powers)]
    club = Club(opening(edition), seats=eight if seats == 8 else None)
    turns = 25 if seats == 2 else 9

    for _ in range(turns):
        name = club.position.turn_name
        answer = club.play(GREAT_WAR.get(name, "") + "\ndone")
        assert club.position.turn_name != name, body(answer)

    assert club.position.turn_name == ("4/Russia" if seats == 2 else "2/Russia")
    assert club.position.controller("Poland") is None
    assert "contested" in report_of(club.inbox(ANN if seats == 2 else "player7@example.org")[-1]).lower()
    assert {"Serbia", "Romania", "Belgium", "Bulgaria", "Albania", "Persia"} == set(club.position.mobilized)
    verdict = verify(club.record)
    assert (verdict.mismatch, verdict.turns, verdict.notes) == (None, turns, [])
