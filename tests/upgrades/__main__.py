"""Make this release's fixture: `python -m tests.upgrades`. Those of earlier releases are never made again."""

import gzip
import json
import os
import tomllib
from pathlib import Path

import django
from django.core.management import call_command
from django.test.utils import setup_test_environment

HERE = Path(__file__).parent


def main():
    os.environ.pop("DATABASE_URL", None)
    os.environ.pop("REDIS_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.utils import timezone

    from adjudicator.exchange import plain
    from adjudicator.record import sealed
    from games.models import Game, OutgoingMail
    from games.record import record_of
    from tests.upgrades.games import play

    setup_test_environment()
    call_command("migrate", verbosity=0)
    mails = play()
    OutgoingMail.objects.filter(sent_at=None).update(due_at=None, sent_at=timezone.now())
    folder = HERE / tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text())["project"]["version"]
    folder.mkdir(exist_ok=True)
    call_command("backup", folder / "backup.jsonl.gz", "--without-pdfs")
    records = {game.name: record_of(game) for game in Game.objects.all()}
    published = {name: sealed(record) for name, record in records.items() if sealed(record) != record}
    for name, contents in (("records", records), ("sealed", published)):
        (folder / f"{name}.json.gz").write_bytes(gzip.compress(json.dumps(plain(contents)).encode()))
    (folder / "next.json").write_text(json.dumps(mails, indent=2) + "\n")


if __name__ == "__main__":
    main()
