from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.utils import timezone


def start_the_clocks(apps: Apps, _: object) -> None:
    """A game from before there were deadlines gets its full time from the upgrade."""
    waiting = apps.get_model("games", "Prompt").objects.filter(closed_at=None)
    waiting.update(deadline=timezone.now() + timedelta(hours=72))


class Migration(migrations.Migration):
    dependencies = [("games", "0002_clock_teams_and_press")]

    operations = [migrations.RunPython(start_the_clocks, migrations.RunPython.noop)]
