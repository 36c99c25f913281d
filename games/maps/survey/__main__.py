"""Rebuilds the shipped shapes from their tables. A map that disagrees with its board is not written."""

import argparse
import sys
from pathlib import Path

import msgspec

from adjudicator.editions import edition_named
from adjudicator.errors import Unusable
from games.maps.atlas import SHAPES
from games.maps.geojson import geojson_of
from games.maps.survey.audit import faults_in
from games.maps.survey.build import survey
from games.maps.survey.earth import fetch
from games.maps.survey.plan import Unsound, plan_of, planned_editions
from games.maps.survey.proof import proof_of


def rebuild(edition_name: str, folder: Path) -> list[str]:
    """Writes the edition's proof and, unless there are faults to return, its shapes."""
    try:
        plan, board = plan_of(edition_name), edition_named(edition_name).board
        atlas = survey(plan, board, fetch(folder))
    except (Unsound, Unusable) as error:
        return [str(error)]
    proof_of(atlas, board).save(folder / f"{edition_name}.png")
    faults = list(faults_in(geojson_of(atlas), board))
    if not faults:
        (SHAPES / f"{edition_name}.json").write_bytes(msgspec.json.encode(atlas) + b"\n")
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m games.maps.survey", description=__doc__)
    parser.add_argument("editions", nargs="*", default=planned_editions(), help="by default, all that have a table")
    parser.add_argument("--folder", type=Path, default=Path("data/survey"), help="for Natural Earth and the proofs")
    arguments = parser.parse_args()
    sound = True
    for name in arguments.editions:
        faults = rebuild(name, arguments.folder)
        sound = sound and not faults
        for line in faults or [f"written. Look at {arguments.folder / name}.png."]:
            print(f"{name}: {line}")
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
