import os
import re
import secrets
import subprocess

import pytest
import yaml
from django.core.exceptions import ImproperlyConfigured

from deploy import processes
from deploy.settings import production
from tests.service.site import MANAGE, ROOT

EXAMPLE = dict(re.findall(r"(?m)^(\w+)=(.*)$", (ROOT / "deploy/example.env").read_text()))
FILLED = EXAMPLE | {"SECRET_KEY": secrets.token_hex(32), "EMAIL_URL": "smtp://localhost"}


def check(settings, folder):
    environment = os.environ | settings | {"ADJUDICATOR_DATA": str(folder), "DJANGO_SETTINGS_MODULE": "deploy.settings"}
    return subprocess.run([*MANAGE, "check", "--deploy"], env=environment, capture_output=True, text=True)


def test_the_example_settings_are_refused_until_they_are_filled_in(tmp_path):
    refused = check(EXAMPLE, tmp_path)
    assert refused.returncode == 1 and "SECRET_KEY is not set" in refused.stderr and "Traceback" not in refused.stderr
    assert "no issues" in check(FILLED, tmp_path).stdout
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ADJUDICATOR_DEBUG", "True"),
        ("ADJUDICATOR_DEBUG", "ture"),
        ("SECRET_KEY", "changeme"),
        ("SECRET_KEY", "x" * 64),
        ("ADJUDICATOR_URL", "http://example.org"),
        ("DATABASE_URL", "sqlite:///games"),
        ("REDIS_URL", " "),
    ],
)
def test_production_names_what_is_unsafe(monkeypatch, name, value):
    monkeypatch.setattr(os, "environ", FILLED | {name: value})
    with pytest.raises(ImproperlyConfigured, match=name):
        production.insist()


def test_compose_runs_every_part():
    services = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"].values()
    commands = [service.get("command", [""]) for service in services]
    assert {command[1] for command in commands if command[0] == "run"} == set(processes.modules())


def test_the_manual_lists_every_setting():
    source = "".join(path.read_text() for path in (ROOT / "deploy/settings").glob("*.py"))
    names = set(re.findall(r'(?:environ\.get|url|choice|flag|whole_number|bool)\("([A-Z_]+)"', source))
    manual = (ROOT / "docs/hosting.md").read_text()
    assert len(names) > 15 and [name for name in names if f"| `{name}`" not in manual] == []
