"""What each release stored opens in this one, plays on and verifies. With DATABASE_URL, from SQLite to PostgreSQL."""

import gzip
import json
from pathlib import Path

import pytest

from adjudicator.verify import verify
from tests.service.mails import compose, pdfs
from tests.service.site import Site, wait_for

RELEASES = sorted(backup.parent for backup in Path(__file__).parent.glob("*/backup.jsonl.gz"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def records_of(release):
    return json.loads(gzip.decompress((release / "records.json.gz").read_bytes()))


def keeps(new, old):
    """A later release may add fields, and change none."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and keeps(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return isinstance(new, list) and len(new) == len(old) and all(map(keeps, new, old))
    return new == old


def test_there_is_a_release_to_upgrade_from():
    assert RELEASES


@each_release
def test_published_records_still_verify(release):
    verdicts = [verify(record) for record in records_of(release).values()]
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
        for game, old in before.items():
            new, finished = site.record(game), [turn for turn in old["turns"] if turn["key"]]
            assert keeps(new["turns"][: len(finished)], finished), game
            assert (len(new["turns"]) > len(old["turns"])) == (game != "won"), game
            assert verify(new).mismatch is None, game
