"""Natural Earth's countries, read from the TopoJSON in the npm package world-atlas."""

import json
import subprocess
import tarfile
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
import shapely
from shapely import Polygon
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from games.maps.survey.geometry import polygons_of
from games.maps.survey.plan import Unsound

PACKAGE, VERSION = "world-atlas", "2.0.2"
CREDIT = "Made with Natural Earth"


def fetch(folder: Path) -> Path:
    """The package's tarball, which npm puts in `folder` the first time."""
    tarball = folder / f"{PACKAGE}-{VERSION}.tgz"
    if not tarball.exists():
        folder.mkdir(parents=True, exist_ok=True)
        try:
            subprocess.run(["npm", "pack", "--loglevel=error", f"{PACKAGE}@{VERSION}"], cwd=folder, check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise Unsound(f"npm could not fetch {tarball.name} into {folder}: {error}") from error
    return tarball


@cache
def countries(tarball: Path, scale: Literal["10m", "50m"]) -> dict[str, BaseGeometry]:
    """Each country in degrees, twice: again 360 degrees further east, so that a map may run past the date line."""
    with tarfile.open(tarball) as package:
        member = package.extractfile(f"package/countries-{scale}.json")
        assert member
        topology = json.load(member)
    transform = topology["transform"]
    arcs = [np.cumsum(arc, axis=0) * transform["scale"] + transform["translate"] for arc in topology["arcs"]]

    def ring(indices: list[int]) -> np.ndarray:
        points = np.concatenate([arcs[index] if index >= 0 else arcs[~index][::-1] for index in indices])
        points[:, 0] = np.unwrap(points[:, 0], period=360)
        if points[:, 0].min() < -180:
            points[:, 0] += 360
        return points

    found: dict[str, list[Polygon]] = defaultdict(list)
    for country in topology["objects"]["countries"]["geometries"]:
        # Only outer rings are read: an enclave is painted with the country around it.
        for shell, *_ in country["arcs"] if country["type"] == "MultiPolygon" else [country["arcs"]]:
            if len(points := ring(shell)) > 3:
                found[country["properties"]["name"]] += polygons_of(Polygon(points).buffer(0))
    del found["Antarctica"]
    return {
        name: shapely.GeometryCollection([*parts, *(translate(part, 360) for part in parts)])
        for name, parts in found.items()
    }
