"""The whole service, with the moderator in Chromium and the players at their mail."""

import json

from playwright.sync_api import expect

from adjudicator.exchange import write_position
from adjudicator.verify import verify
from tests.moderation.court import TOO_FAR, TWO_BATTLES, front
from tests.service.mails import ANN, BOB, MODERATOR, body
from tests.service.site import Site, wait_for
from tests.web.browser import PHONE, chromium, open_page, photograph, tap


def apply(page, reason, number):
    page.get_by_label("Reason").fill(reason)
    tap(page, "Apply the ruling")
    expect(page.get_by_text(f"This is ruling {number}")).to_be_visible()


def test_a_moderator_overrules_a_refused_order_and_replaces_a_battles_result(tmp_path):
    complaints, start = [], tmp_path / "start.json"
    start.write_text(json.dumps(write_position(front())))
    with chromium() as browser, Site(tmp_path) as site:
        site.start()
        url = site.env["ADJUDICATOR_URL"] = f"http://127.0.0.1:{site.port}"
        people = ["--moderator", MODERATOR, "--seat", f"Allies={ANN}", "--seat", f"Axis={BOB}"]
        assert site.run("newgame", "cup", "--edition", "1942", "--position", str(start), *people).returncode == 0
        wait_for(lambda: site.inbox(ANN))
        site.reply(ANN, TWO_BATTLES + TOO_FAR)
        wait_for(lambda: len(site.inbox(ANN)) > 1)

        page = open_page(browser, url, complaints, **PHONE)
        page.goto(site.run("signin", MODERATOR).stdout.split()[-1])
        tap(page, "Sign in as")
        tap(page, "Your desk", "link")
        tap(page, "cup", "link")
        expect(page.get_by_text("Refused orders")).to_be_visible()
        photograph(page, "desk")
        tap(page, "Allow line 4", "link")
        apply(page, "We play with the Siberian railway.", 1)

        tap(page, "Desk", "link")
        tap(page, "Replace the result in West Russia", "link")
        page.get_by_label("Commands").fill("result West Russia: Germany: 2 infantry")
        tap(page, "Preview")
        expect(page.get_by_role("row", name="Units in West Russia")).to_contain_text("2 infantry (Germany)")
        expect(page.get_by_alt_text("The board after")).not_to_have_js_property("naturalWidth", 0)
        photograph(page, "ruling")
        apply(page, "The battle was fought at the club.", 2)

        wait_for(lambda: any("fought at the club" in body(mail) for mail in site.inbox(BOB)))
        record = site.record("cup")
    units = {(each["space"], each["power"], each["count"]) for each in record["position"]["units"]}
    assert {("Yakut S.S.R.", "Soviet Union", 1), ("West Russia", "Germany", 2)} <= units
    assert verify(record).mismatch is None and complaints == []
