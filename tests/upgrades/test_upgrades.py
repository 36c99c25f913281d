"""What each release stored opens in this one, plays on and verifies. With DATABASE_URL, from SQLite to PostgreSQL."""

import gzip
import json
import tomllib
from pathlib import Path

import pytest

from adjudicator.verify import verify
from tests.service.mails import compose, pdfs
from tests.service.site import ROOT, Site, wait_for

RELEASES = sorted(backup.parent for backup in Path(__file__).parent.glob("*/backup.jsonl.gz"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)

WHOLE_RECORDS = """
import json
from adjudicator.exchange import plain
from games.models import Game
from games.record import record_of
print(json.dumps({game.name: plain(record_of(game)) for game in Game.objects.all()}))
"""


def records_of(release):
    """With all their secrets."""
    return json.loads(gzip.decompress((release / "records.json.gz").read_bytes()))


def sealed_records_of(release):
    """What the public saw of the games that had secrets. The first release had none."""
    path = release / "sealed.json.gz"
    return json.loads(gzip.decompress(path.read_bytes())) if path.exists() else {}


def keeps_finished_turns(new, old):
    finished = [turn for turn in old["turns"] if turn["key"]]
    return keeps(new["turns"][: len(finished)], finished)


def keeps(new, old):
    """A later release may add fields, and change none."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and keeps(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return isinstance(new, list) and len(new) == len(old) and all(map(keeps, new, old))
    return new == old


def test_the_first_release_and_this_one_are_stored():
    this = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert {"0.1.0", this} <= {release.name for release in RELEASES}


@each_release
def test_published_records_still_verify(release):
    verdicts = [verify(record) for record in (*records_of(release).values(), *sealed_records_of(release).values())]
    assert [verdict.mismatch for verdict in verdicts if verdict.mismatch] == []
    assert sum(verdict.dice for verdict in verdicts) > 0


@each_release
def test_a_restored_database_keeps_its_finished_turns_and_plays_on(release, tmp_path):
    before, mails = records_of(release), json.loads((release / "next.json").read_text())
    with Site(tmp_path) as site:
        restored = site.run("restore", str(release / "backup.jsonl.gz"))
        assert f"Restored {len(before)} games" in restored.stdout, restored.stderr
        site.start()
        for mail in mails.values():  # to addresses that the old release gave out
            site.send(mail["from"], mail["to"], compose(mail["from"], mail["to"], mail["text"]))

        def reported():
            return {str(mail["Subject"]).split("]")[0][1:] for _, mail in site.delivered if pdfs(mail)}

        wait_for(lambda: reported() == {*mails, "unjudged"}, 180)
        after = json.loads(site.run("shell", "--no-imports", "--command", WHOLE_RECORDS).stdout)
        published = before | sealed_records_of(release)
        for game, old in before.items():
            new, public = after[game], site.record(game)
            assert keeps_finished_turns(new, old) and keeps_finished_turns(public, published[game]), game
            assert (len(new["turns"]) > len(old["turns"])) == (game != "won"), game
            assert verify(new).mismatch is verify(public).mismatch is None, game
            assert "disguised" not in json.dumps(public), game
