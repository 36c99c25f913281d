"""The whole service, with one player in Chromium and the other at their mail."""

import re

import pytest
from playwright.sync_api import expect

from tests.service.mails import ANN, BOB, body, pdf_text, pdfs
from tests.service.site import Site, wait_for
from tests.web.browser import PHONE, chromium, open_page, photograph, settled, tap, tap_space

# Each control that can be seen, with whether it has a name.
CONTROLS = """() => [...document.querySelectorAll("a, button, input, select, textarea, summary, [tabindex]")]
  .filter(e => e.checkVisibility() && !e.disabled && (e.type !== "radio" || e.checked))
  .map((e, n) => [e.dataset.control = n, e.outerHTML, !!(e.ariaLabel || e.labels?.length || e.textContent.trim())])"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("web")) as site:
        site.start()
        site.url = site.env["ADJUDICATOR_URL"] = f"http://127.0.0.1:{site.port}"
        yield site


@pytest.fixture
def complaints():
    heard = []
    yield heard
    assert heard == []


def link_in(mail):
    return re.search(r"^http\S+$", body(mail), re.MULTILINE)[0]


def new_game(site, page, name):
    """Gives the address of its first player, who is signed in."""
    player = f"{name}@example.org"
    seats = ["--seat", f"Allies={player}", "--seat", f"Axis=axis-{player}"]
    assert site.run("newgame", name, "--edition", "1942", "--moderator", "mod@example.org", *seats).returncode == 0
    page.goto(site.run("signin", player).stdout.split()[-1])
    page.get_by_role("button", name="Sign in as").click()
    return player


def test_a_turn_is_played_by_tapping_against_a_player_by_mail(site, browser, complaints):
    page = open_page(browser, site.url, complaints, **PHONE)
    page.goto("/")
    tap(page, "Start a game", "link")
    page.get_by_label("Your mail address").fill(ANN)
    tap(page, "Mail me a link")
    page.get_by_role("heading", name="Look in your mail").wait_for()
    photograph(page, "link-sent")
    page.goto(link_in(wait_for(lambda: site.inbox(ANN))[-1]))
    tap(page, f"Sign in as {ANN}")
    tap(page, "1942", "link")
    page.get_by_label("Name of the game").fill("winter")
    page.get_by_label("Axis", exact=True).fill(BOB)
    tap(page, "Send the invitations")
    expect(page.get_by_text("has not answered")).to_be_visible()
    photograph(page, "proposal")

    [invitation] = wait_for(lambda: site.inbox(BOB))
    his = open_page(browser, site.url, complaints, **PHONE)
    his.goto(link_in(invitation))
    photograph(his, "invitation")
    tap(his, "Accept")
    expect(his.get_by_text("The game has begun")).to_be_visible()

    page.goto("/")
    tap(page, "Your turn", "link")
    for _ in range(8):
        tap(page, "Buy one more infantry")
    expect(page.locator("#summary")).to_contain_text("0 IPCs left")
    photograph(page, "orders-purchase")
    tap(page, re.compile("^Combat move"), "radio")
    tap_space(page, "Russia")
    tap(page, "All infantry")
    tap(page, "All tank")
    settled(page)
    expect(page.locator(".lit")).to_have_count(1)
    photograph(page, "orders-move")
    tap_space(page, "West Russia")
    expect(page.locator(".battles")).to_contain_text(re.compile(r"West Russia.*\d+% to win", re.DOTALL))
    photograph(page, "orders-battle")
    tap(page, re.compile("^Roll the dice then"))

    expect(page.get_by_role("heading", name="Battle for West Russia")).to_be_visible()
    photograph(page, "answer")
    tap(page, "Finish the turn", "link")
    tap(page, "Placement", "radio")
    for _ in range(4):
        tap(page, "One more infantry")
    tap_space(page, "Caucasus")
    expect(page.locator("#text")).to_have_value("place 4 infantry in Caucasus")
    tap(page, "All infantry")
    tap_space(page, "Russia")
    tap(page, "End my turn")
    with page.expect_download() as download:
        tap(page, "Turn PDF", "link")
    report = download.value.path().read_bytes()
    assert "Battle for West Russia" in pdf_text(report) and "Placed 4 infantry in Russia" in pdf_text(report)

    wait_for(lambda: "winter-01-soviet-union.pdf" in pdfs(site.inbox(BOB)[-1]))
    site.reply(BOB, "buy 2 tanks\nplace 2 tanks in Germany\ndone")
    wait_for(lambda: site.record("winter")["turns"][-1]["power"] == "United Kingdom")
    tap(page, "Board", "link")
    expect(page.get_by_text("Bought 2 tanks")).to_be_visible()
    tap(page, "Zoom out")
    tap_space(page, "Germany")
    expect(page.locator(".details")).to_contain_text("4 tanks")


def test_orders_are_checked_as_they_are_typed_and_written_by_keyboard(site, browser, complaints):
    page = open_page(browser, site.url, complaints, viewport={"width": 1280, "height": 900})
    new_game(site, page, "keys")
    page.goto("/games/keys/orders/")
    page.locator("#text").press_sequentially("buy 9 infantry")
    expect(page.locator(".lines .error", has_text="buy 9 infantry")).to_contain_text("You can afford 8 infantry")
    page.locator("#text").fill("buy 4 inf, 2 art")
    expect(page.locator("#summary")).to_contain_text("4 IPCs left")

    page.get_by_role("radio", checked=True).focus()
    for keys in ("ArrowRight", "Tab", "K", "Tab Tab Tab Tab Enter"):
        for key in keys.split():
            page.keyboard.press(key)
        settled(page)
    expect(page.get_by_role("button", name="All infantry")).to_be_focused()
    page.locator("[data-target='West Russia']").press("Enter")
    settled(page)
    page.reload()
    expect(page.locator("#text")).to_have_value(re.compile("move 4 infantry from Karelia S.S.R. to West Russia"))

    views = [page.locator(".viewport svg").get_attribute("viewBox")]
    for key in ("+", "ArrowLeft"):
        page.locator(".viewport").press(key)
        views.append(page.locator(".viewport svg").get_attribute("viewBox"))
    assert len(set(views)) == 3


def test_every_page_fits_a_phone_and_every_control_is_named_and_reached_by_tab(site, browser, complaints):
    page = open_page(browser, site.url, complaints, **PHONE)
    player = new_game(site, page, "tour")
    wait_for(lambda: site.inbox(player))
    site.reply(player, "move 3 inf from Karelia to West Russia\nmove 3 inf from Russia to West Russia\nroll")
    wait_for(lambda: site.record("tour")["turns"][0]["rolls"])
    in_game = ["", "orders/", "history/", "turns/1/", "press/", "standing-orders/", "seat/"]
    others = ["", "new/", "help/", "odds/?attackers=3+inf&defenders=1+inf", "accounts/"]
    others += [f"accounts/{name}/" for name in ("addresses", "tokens", "sign-in", "sign-out")]
    for path in [*(f"games/tour/{name}" for name in in_game), *others]:
        page.goto(f"/{path}", wait_until="networkidle")
        photograph(page, "page-" + re.sub(r"\W+", "-", path))
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"], path
        controls, reached = page.evaluate(CONTROLS), set()
        for _ in range(len(controls) + 5):  # a date takes several
            page.keyboard.press("Tab")
            reached.add(page.evaluate("document.activeElement.dataset.control"))
        assert [markup for number, markup, named in controls if not named or str(number) not in reached] == [], path


def test_a_turn_of_north_quabbin_is_played_by_tapping(site, browser, complaints):
    page, player = open_page(browser, site.url, complaints, **PHONE), "quabbin@example.org"
    seats = ["--seat", f"Axis={player}", "--seat", f"Allies=allies-{player}"]
    founding = site.run("newgame", "quabbin", "--edition", "north-quabbin", "--moderator", player, *seats)
    assert founding.returncode == 0
    wait_for(lambda: site.inbox(f"allies-{player}"))  # once the set-up is rolled
    page.goto(site.run("signin", player).stdout.split()[-1])
    page.get_by_role("button", name="Sign in as").click()
    page.get_by_role("link", name="quabbin").first.wait_for()
    page.goto("/games/quabbin/orders/")

    tap(page, "Buy one more tank")
    expect(page.get_by_label("Your orders")).to_have_value("buy 1 tank")
    photograph(page, "quabbin-purchase")
    page.get_by_text("Combat move", exact=True).tap()
    page.get_by_label("Space", exact=True).select_option("Kiangsi")
    tap(page, "All infantry")
    tap(page, "move 3 infantry from Kiangsi to Hunan")
    expect(page.locator(".battles")).to_contain_text("to win")
    page.get_by_text("Special orders open to you now").tap()
    photograph(page, "quabbin-attack")
    tap(page, "Roll the dice and end my turn")
    page.get_by_text("The turn was played").wait_for()

    odds = "/odds/?edition=north-quabbin&attackers=1+tank&defenders=1+aaa"
    paths = {"game": "", "history": "history/", "turn": "turns/2/", "desk": "desk/", "defence": "standing-orders/"}
    pages = {name: f"/games/quabbin/{path}" for name, path in paths.items()}
    for name, path in (pages | {"odds": odds, "help": "/help/", "lobby": "/new/?edition=north-quabbin"}).items():
        assert page.goto(path).ok
        photograph(page, f"quabbin-{name}")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"], name


def test_odds_that_a_check_had_no_time_for_come_without_another_keystroke(site, browser, complaints):
    page, checks = open_page(browser, site.url, complaints, **PHONE), []
    new_game(site, page, "slow")
    page.goto("/games/slow/orders/")

    def first_without_odds(route):
        checks.append(response := route.fetch())
        late = re.sub(r"<b>\d+%</b> to win", '<small class="unworked">odds not worked out</small>', response.text())
        route.fulfill(response=response, body=late if len(checks) == 1 else response.text())

    page.route("**/orders/", first_without_odds)
    page.locator("#text").fill("move 3 infantry from Russia to West Russia")
    expect(page.locator(".battles")).to_contain_text("to win")
    settled(page)
    assert len(checks) == 2
