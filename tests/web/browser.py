"""Chromium, at the size of a phone."""

import contextlib
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}

# A point of the screen that shows this space, as near as may be to the middle of the map.
_FIND = """space => {
  const box = document.querySelector(".viewport").getBoundingClientRect(), points = [];
  const shows = (x, y) => document.elementFromPoint(x, y)?.dataset.space === space;
  for (let y = box.top + 4; y < box.bottom; y += 6) for (let x = box.left + 4; x < box.right - 70; x += 6)
    if ([[0, 0], [5, 0], [-5, 0], [0, 5], [0, -5]].every(([dx, dy]) => shows(x + dx, y + dy))) points.push([x, y]);
  return points[points.length >> 1];
}"""


@contextlib.contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


def open_page(browser, site, complaints, **device):
    """Whatever fails, breaks the content security policy or comes from another host goes into `complaints`."""
    page = browser.new_context(base_url=site, **device).new_page()
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.on("request", lambda request: request.url.startswith(site) or complaints.append(request.url))
    return page


def settled(page):
    expect(page.locator("#orders")).not_to_have_attribute("aria-busy", "true")


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.tap()


def tap_space(page, space):
    page.locator(".viewport svg").wait_for()
    page.evaluate("scrollTo(0, 0)")
    point = page.evaluate(_FIND, space)
    assert point, f"{space} is not on the screen"
    page.touchscreen.tap(*point)


def photograph(page, name):
    """With SCREENSHOTS set to a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=True, scale="css")
