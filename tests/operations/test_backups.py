import gzip
import threading

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from games import doorbell
from games.models import Game
from games.operations import backups
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK, BOB
from tests.service.site import Site

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def club(monkeypatch):
    monkeypatch.setattr(doorbell, "ring", lambda *ring: None)
    club = Club()
    club.write(BOB, "press to all: Grüße \\ 東京\n")
    club.write(ANN, ATTACK + "done\n")
    return club


@pytest.fixture
def backup(club, tmp_path):
    call_command("backup", tmp_path / "backup.gz")
    return tmp_path / "backup.gz"


def test_a_restored_database_has_the_very_same_rows_even_if_it_had_been_migrated(backup, tmp_path):
    assert backup.stat().st_mode & 0o077 == 0
    with Site(tmp_path, mail_server=False) as site:
        site.run("migrate").check_returncode()
        assert "Restored 1 game" in site.run("restore", str(backup)).stdout
        site.run("backup", "again.gz").check_returncode()
    assert gzip.decompress((tmp_path / "again.gz").read_bytes()) == gzip.decompress(backup.read_bytes())


def test_a_turn_played_during_a_backup_is_not_held_up_and_does_not_tear_it(club, backup, monkeypatch):
    before, contents = gzip.decompress(backup.read_bytes()), backups._contents

    def play():
        club.write(BOB, "done\n")
        connection.close()

    def interrupted(pdfs):
        lines = contents(pdfs)
        yield next(lines)
        player = threading.Thread(target=play)
        player.start()
        player.join()
        yield from lines

    monkeypatch.setattr(backups, "_contents", interrupted)
    call_command("backup", backup)
    assert club.position.power == "United Kingdom"
    assert gzip.decompress(backup.read_bytes()) == before


def rewritten(old, new):
    return lambda packed: gzip.compress(gzip.decompress(packed).replace(old, new, 1))


def test_restore_refuses_a_bad_file_or_a_database_in_use_and_changes_nothing(club, backup):
    whole, record = backup.read_bytes(), club.record
    for spoil, refusal in [
        (bytes, "is in use"),
        (lambda packed: packed[:-100], "is damaged"),
        (lambda packed: b"hello", "is damaged, or is not a backup"),
        (lambda packed: b"", "is not a backup"),
        (rewritten(b"\nnull\n", b"\n"), "its end is missing"),
        (rewritten(b"0001_initial", b"9999_future"), "made by a newer release"),
    ]:
        backup.write_bytes(spoil(whole))
        with pytest.raises(CommandError, match=refusal):
            call_command("restore", backup)
    for command in ("restore", "backup"):
        with pytest.raises(CommandError, match="No such file"):
            call_command(command, backup.parent / "nowhere" / "backup.gz")
    assert Game.objects.count() == 1 and club.record == record
