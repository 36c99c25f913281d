"""Installed outside the checkout, with the dependencies of the environment that runs the tests."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.service.site import ROOT, Site

SOURCES = ["adjudicator", "games", "accounts", "deploy", "templates", "pyproject.toml", "README.md"]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


def from_wheel(source):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", source / "dist", source], check=True)
    return str(next((source / "dist").glob("*.whl")))


def from_git(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    who = ["-c", "user.name=tests", "-c", "user.email=tests@example.org"]
    for command in (["init", "-q"], ["add", "."], [*who, "commit", "-qm", "All"]):
        subprocess.run(["git", *command], cwd=source, check=True)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [from_wheel, from_git])
def test_both_commands_work_with_their_templates_and_data(tmp_path, package):
    source, home = tmp_path / "source", tmp_path / "env"
    source.mkdir()
    for name in [*SOURCES, ".gitignore"]:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    venv.create(home)
    # A path in a .pth file is not searched for more .pth files, so the checkout itself stays out of reach.
    next(home.glob("lib/*/site-packages")).joinpath("dependencies.pth").write_text(sysconfig.get_path("purelib"))
    install = [home / "bin/python", *PIP[1:], "install", "--ignore-installed", *OFFLINE, package(source)]
    subprocess.run(install, check=True, cwd=tmp_path)
    shutil.rmtree(source)

    where = [home / "bin/python", "-c", "import games; print(games.__file__)"]
    assert subprocess.check_output(where, cwd=tmp_path, text=True).startswith(str(home))
    opening = subprocess.check_output([home / "bin/adjudicator", "new", "1942"], cwd=tmp_path)
    assert json.loads(opening)["power"] == "Soviet Union"
    with Site(tmp_path, manage=[home / "bin/adjudicator-site"], mail_server=False) as site:
        site.start()
        assert "the Axis won" in site.run("demo").stdout
        assert "demo-1" in site.get("/")
