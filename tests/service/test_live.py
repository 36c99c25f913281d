"""The running service, seen from outside: real SMTP, a real broker and a real worker."""

import copy
import json
import os
import re
import smtplib
from pathlib import Path

import pytest

from adjudicator.cli import main
from games.demo import SCRIPT
from tests.service.mails import ANN, ATTACK, BOB, MODERATOR, body, compose, pdfs
from tests.service.site import Site, wait_for


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        site.start()
        yield site


def new_game(site, name):
    site.delivered.clear()
    seats = ["--seat", f"Allies={ANN}", "--seat", f"Axis={BOB}"]
    assert site.run("newgame", name, "--edition", "1942", "--moderator", MODERATOR, *seats).returncode == 0
    wait_for(lambda: len(site.delivered) == 3)


@pytest.fixture(scope="module")
def won(site):
    """The record of a game played to victory by mail, and the PDFs that each player got."""
    new_game(site, "won")
    for count, (player, orders) in enumerate(zip([ANN, ANN, BOB, ANN, BOB, ANN], SCRIPT["submissions"], strict=True)):
        site.reply(player, orders)
        wait_for(lambda count=count: len(site.inbox(ANN)) == len(site.inbox(BOB)) == count + 2)
    return site.record("won"), [[name for mail in site.inbox(seat) for name in pdfs(mail)] for seat in (ANN, BOB)]


def verify(record, folder):
    path = folder / "record.json"
    path.write_text(json.dumps(record))
    return main(["verify", str(path)])


def test_two_people_play_to_victory_and_get_every_report(won, tmp_path):
    record, (anns, bobs) = won
    assert record["position"]["winner"] == "Axis"
    assert anns == bobs and len(anns) == 8 and anns[-1] == "won-round-01.pdf"
    assert verify(record, tmp_path) == 0


def change_a_die(record):
    faces = record["turns"][0]["rolls"][0]["faces"]
    faces[0] = faces[0] % 6 + 1


def change_an_order(record):
    record["turns"][1]["submissions"][0]["orders"][1]["units"][0]["count"] = 2


def change_a_unit(record):
    record["turns"][2]["position"]["units"][0]["count"] += 1


def change_a_unit_at_the_end(record):
    record["position"]["units"][0]["count"] += 1


@pytest.mark.parametrize("tamper", [change_a_die, change_an_order, change_a_unit, change_a_unit_at_the_end])
def test_verify_refuses_a_changed_record(won, tmp_path, tamper):
    record = copy.deepcopy(won[0])
    tamper(record)
    assert verify(record, tmp_path) == 1


def test_the_listener_refuses_unknown_addresses_and_huge_mail_but_takes_long_lines(site):
    new_game(site, "limits")
    to = str(site.inbox(ANN)[-1]["Reply-To"])
    with pytest.raises(smtplib.SMTPRecipientsRefused):
        site.send(ANN, "referee+guess@localhost", compose(ANN, to, "done\n"))
    with pytest.raises(smtplib.SMTPResponseException, match="limit of 10 MB"):
        site.send(ANN, to, compose(ANN, to, "done\n") + (b"x" * 98 + b"\r\n") * 101_000)
    site.send(ANN, to, compose(ANN, to, "buy 1 tank\n") + b"# " + b"x" * 5000 + b"\r\n")
    wait_for(lambda: len(site.inbox(ANN)) == 2)
    assert "only checked" in body(site.inbox(ANN)[-1])


def test_a_second_service_says_that_the_port_is_taken(site):
    refused = site.run("serve", "--port", str(site.port))
    assert refused.returncode == 1 and "Choose another port with --port" in refused.stderr


def test_the_demo_prints_where_its_pdfs_are(site):
    demo = site.run("demo")
    paths = re.findall(r"^  (/.+\.pdf)$", demo.stdout, re.M)
    assert "the Axis won" in demo.stdout and len(paths) == 8
    assert all(Path(path).read_bytes().startswith(b"%PDF") for path in paths)


def test_acknowledged_orders_survive_the_death_of_every_process_and_the_broker(tmp_path):
    with Site(tmp_path) as site:
        site.start()
        new_game(site, "crash")
        site.reply(ANN, ATTACK + "done\n")
        site.kill()
        for file in (tmp_path / "data").glob("broker.*"):
            file.unlink()
        site.env["ADJUDICATOR_QUEUE"] += "_new"
        # Stands in for the minutes after which the dead worker's leases would run out.
        site.run(
            "shell",
            "-c",
            "from django.utils.timezone import now\n"
            "for model in Submission, OutgoingMail: model.objects.exclude(due_at=None).update(due_at=now())",
        ).check_returncode()
        site.start()
        wait_for(lambda: len(site.inbox(ANN)) > 1 and len(site.inbox(BOB)) > 1)
        assert [turn["power"] for turn in site.record("crash")["turns"]] == ["Soviet Union", "Germany"]

        site.process.terminate()
        assert site.process.wait(30) == 0
        with pytest.raises(ProcessLookupError):
            os.killpg(site.process.pid, 0)
