"""The lines between neighbours that share no border, and the signposts where one runs off the map's edge."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from adjudicator.names import Space
from games.maps import colours
from games.maps.atlas import Line, Point
from games.maps.ground import Ground
from games.maps.lettering import broken, label
from games.maps.marks import Box, Figure, Group, Mark, Path, Placed, column, disc, polyline, rectangle

_DOT, _SIZE, _WIDEST = 3.6, 7, 56


class Links(NamedTuple):
    group: Group
    boxes: list[Box]  # which no tag may cover


def joining(line: Line) -> Iterator[Figure]:
    yield Figure(polyline(*line), stroke=colours.PAPER, weight=2.6)
    yield Figure(polyline(*line), stroke=colours.LINK, weight=1.3)
    for x, y in (line[0], line[-1]):
        yield Figure(disc(_DOT), x - _DOT / 2, y - _DOT / 2, fill=colours.LINK)


@lru_cache(maxsize=16)
def links_on(ground: Ground) -> Links:
    lines = tuple(line for parts in ground.links.values() for line in parts)
    if ground.is_diagram:
        return Links(Group(0, 0, [Figure(Path(lines, closed=False), stroke=colours.LINK, weight=0.9)]), [])
    posts: list[Placed] = []
    exits = (
        (parts[end][-1], spaces[1 - end]) for spaces, parts in ground.links.items() if len(parts) == 2 for end in (0, 1)
    )
    for point, beyond in sorted(exits, key=lambda each: each[0][::-1]):
        posts.append(_signpost(ground, point, beyond, posts))
    marks: list[Mark] = [*(mark for line in lines for mark in joining(line)), *posts]
    ends = [Box(x - 2, y - 2, 4, 4) for line in lines for x, y in (line[0], line[-1])]
    return Links(Group(0, 0, marks), [*ends, *(post.box for post in posts)])


def _signpost(ground: Ground, point: Point, beyond: Space, earlier: list[Placed]) -> Placed:
    """Just above its line, or else below those that are in the way."""
    text = column([label(line, _SIZE, colours.PAPER, True) for line in broken(f"to {beyond}", _WIDEST, _SIZE, True)])
    width, height = round(text.width) + 4, text.height + 2
    post = Group(width, height, [Figure(rectangle(width, height, 1.5), fill=colours.LINK), Placed(text, 2, 1)])
    x, y = min(max(point[0] - width / 2, 0), ground.width - width), max(point[1] - height - _DOT, 0)
    for other in earlier:
        if other.x < x + width and x < other.x + other.group.width:
            y = max(y, other.y + other.group.height + 1)
    return Placed(post, x, y)
