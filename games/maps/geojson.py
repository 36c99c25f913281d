"""A board's shapes as GeoJSON."""

from typing import Any

from adjudicator.names import Space, alphabetical
from games.maps.atlas import Atlas, Polygon, Shape


def geojson_of(atlas: Atlas) -> dict[str, Any]:
    """One feature for each space. Coordinates are the atlas's map units, not degrees."""
    linked: dict[Space, list[Space]] = {space: [] for space in atlas.shapes}
    for here, there in (link.spaces for link in atlas.links):
        linked[here].append(there)
        linked[there].append(here)
    return {
        "type": "FeatureCollection",
        "bbox": [0, 0, atlas.width, atlas.height],
        "attribution": atlas.credit,
        "features": [
            {
                "type": "Feature",
                "properties": {"space": space, "links": sorted(linked[space], key=alphabetical)},
                "geometry": _geometry(atlas.shapes[space]),
            }
            for space in sorted(atlas.shapes, key=alphabetical)
        ],
    }


def _geometry(shape: Shape) -> dict[str, Any]:
    polygons = [_rings(polygon) for polygon in shape.polygons]
    if len(polygons) == 1:
        return {"type": "Polygon", "coordinates": polygons[0]}
    return {"type": "MultiPolygon", "coordinates": polygons}


def _rings(polygon: Polygon) -> list[list[list[float]]]:
    return [[list(point) for point in (*ring, ring[0])] for ring in (polygon.shell, *polygon.holes)]
