"""Sharing out limited room: fighters among decks, new units among factories."""

from collections import deque
from collections.abc import Hashable, Iterable, Mapping
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)
Host = TypeVar("Host", bound=Hashable)


class Matching(Generic[Item, Host]):
    """A maximum bipartite matching, built one item at a time. An item once housed is never turned out."""

    def __init__(self, room: Mapping[Host, int]) -> None:
        self._room = room
        self._choices: dict[Item, list[Host]] = {}
        self.guests: dict[Host, list[Item]] = {host: [] for host in room}

    def add(self, item: Item, choices: Iterable[Host]) -> bool:
        """House `item` with its first choice that has room, or else by moving others along."""
        self._choices[item] = [host for host in choices if host in self._room]
        reached_by: dict[Host, tuple[Item, Host | None]] = dict.fromkeys(self._choices[item], (item, None))
        frontier = deque(reached_by)
        while frontier:
            host = frontier.popleft()
            if len(self.guests[host]) < self._room[host]:
                self._shift(host, reached_by)
                return True
            for guest in self.guests[host]:
                for other in self._choices[guest]:
                    if other not in reached_by:
                        reached_by[other] = guest, host
                        frontier.append(other)
        return False

    def _shift(self, host: Host | None, reached_by: Mapping[Host, tuple[Item, Host | None]]) -> None:
        while host is not None:
            item, previous = reached_by[host]
            self.guests[host].append(item)
            if previous is not None:
                self.guests[previous].remove(item)
            host = previous
