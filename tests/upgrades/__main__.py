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


def play():
    """Games left at each kind of stop. Gives, for those that run, the mail with which a player goes on."""
    from adjudicator.editions import FOLDERS
    from games.demo import SCRIPT
    from tests.service.campaign import Campaign
    from tests.service.club import Club
    from tests.service.mails import ANN, ATTACK, BOB, MODERATOR

    won = Club(name="won")
    for orders in SCRIPT["submissions"]:
        won.play(orders)
    rolled, asked, ruled, unjudged = (Club(name=name) for name in ("rolled", "asked", "ruled", "unjudged"))
    unjudged.post(ANN, ATTACK + "done\n")  # acknowledged, and the service is stopped before it is judged

    def write(club, sender, text):
        club.write(sender, text, str(club.game.mails.filter(recipient=sender).latest("id").reply_address.address))

    write(rolled, BOB, "press to all: Good luck!\n")
    write(rolled, ANN, f"buy 3 infantry\n{ATTACK}roll\n")
    write(asked, BOB, "defending anywhere: ask once\n")
    write(asked, ANN, ATTACK + "done\n")
    assert asked.game.open_prompt.kind == "question"
    write(ruled, ANN, ATTACK + "done\n")
    write(ruled, MODERATOR, "reason: miscounted\nset treasury Germany to 41\napply\n")
    assert ruled.game.rulings.exists()
    campaigns = [Campaign(edition, 2, f"campaign-{edition}") for edition in FOLDERS]

    next_orders = {rolled: "place 3 infantry in Russia\ndone", asked: "default", ruled: "done"}
    return {
        club.game.name: _mail(club.game, text)
        for club, text in (next_orders | dict.fromkeys(campaigns, "done")).items()
    }


def _mail(game, text):
    from games.letters import reply_address

    prompt = game.open_prompt
    return {"from": prompt.seat.player.email, "to": reply_address(prompt.seat, prompt).address, "text": text}


def main():
    os.environ.pop("DATABASE_URL", None)
    os.environ.pop("REDIS_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.utils import timezone

    from adjudicator.exchange import plain
    from games.models import Game, OutgoingMail
    from games.record import record_of

    setup_test_environment()
    call_command("migrate", verbosity=0)
    mails = play()
    OutgoingMail.objects.filter(sent_at=None).update(due_at=None, sent_at=timezone.now())
    folder = HERE / tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text())["project"]["version"]
    folder.mkdir(exist_ok=True)
    call_command("backup", folder / "backup.jsonl.gz", "--without-pdfs")
    records = {game.name: plain(record_of(game)) for game in Game.objects.all()}
    (folder / "records.json.gz").write_bytes(gzip.compress(json.dumps(records).encode()))
    (folder / "next.json").write_text(json.dumps(mails, indent=2) + "\n")


if __name__ == "__main__":
    main()
