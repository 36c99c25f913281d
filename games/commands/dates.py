"""A day, as people write it."""

import calendar
import re
import time
from contextlib import suppress
from datetime import date, timedelta

from adjudicator.errors import Refusal
from adjudicator.wording import quoted

_FORMS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%d %m %Y", "%m %d %Y")
_WEEKDAYS = [name.lower() for name in calendar.day_name]
_FILLER = {"the", "of", "next", "on", "st", "nd", "rd", "th"}
_EXAMPLE = "away until 14 March"


def read_day(text: str, today: date) -> date:
    """Without a year, the next such day. Raises Refusal, also where day and month could be either way round."""
    words = [word for word in re.findall(r"[a-z]+|[0-9]+", text.lower()) if word not in _FILLER]
    words = ["sep" if word == "sept" else word for word in words]
    if words == ["tomorrow"]:
        return today + timedelta(days=1)
    weekdays = [number for number, name in enumerate(_WEEKDAYS) if words[:1] in ([name], [name[:3]])]
    if weekdays and len(words) == 1:
        return today + timedelta(days=(weekdays[0] - today.weekday() - 1) % 7 + 1)
    written = " ".join(words[len(weekdays) :])
    coming = _days(f"{written} {today.year}") | _days(f"{written} {today.year + 1}")
    days = _days(written) or {day for day in coming if 0 <= (day - today).days < 365}
    if not days:
        raise Refusal(f"{quoted(text)} is not a date." if text else "The date is missing.", _EXAMPLE)
    if len(days) > 1:
        raise Refusal(f"{quoted(text)} could be two days. Write the month's name.", _EXAMPLE)
    if (day := days.pop()) < today:
        raise Refusal(f"{day.day} {day:%B %Y} is in the past.")
    return day


def _days(written: str) -> set[date]:
    days = set()
    for form in _FORMS:
        with suppress(ValueError):
            days.add(date(*time.strptime(written, form)[:3]))
    return days
