"""Every route, as each kind of visitor. Routes are discovered, and a new one is closed until it is listed as open."""

import re
from functools import cache

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from accounts.models import Token, User
from games.lobby import drafts
from games.lobby.models import Invitation, Proposal, SavedDraft
from games.models import Game, Play, ReplyAddress
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK, BOB, MODERATOR, pdf_text
from tests.web.visitors import signed_in

CAT, OUTSIDER = "cat@example.org", "out@example.org"
VISITORS = {"stranger": None, "outsider": OUTSIDER, "opponent": BOB, "ally": CAT, "moderator": MODERATOR}

FOR_ANYONE = {"home", "odds", "help", "health", "account_login", "edition-map", "api-schema", "api-games", "api-odds"}
FOR_ANYONE |= {"account_confirm_email"}  # which only says that the key is wrong
FOR_ANY_ACCOUNT = {"profile", "account_email", "account_logout", "tokens", "new-game", "desk", "api-desk"}
FOR_WATCHERS = {"game", "game-map", "history", "turn", "report-pdf", "report-text", "press", "record", "rulings"}
FOR_WATCHERS |= {
    f"api-{name}" for name in ("game", "position", "turns", "turn", "reports", "report", "press", "rulings")
}
FOR_ANY_SEAT = {"orders", "standing", "seat", "api-submissions", "api-standing"}
FOR_THE_MODERATOR = {"game-desk", "rule"}
# All else in a game is for the seat that it belongs to, and all else outside one is for its owner.


def routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield each.name, "/" + prefix + str(each.pattern)


class Table:
    """Ann, who plays the Soviet Union, has rolled her battles, and has every kind of secret."""

    def __init__(self):
        club = Club(seats=[f"Soviet Union={ANN}", f"UK, US={CAT}", f"Axis={BOB}"])
        club.write(ANN, "defending Caucasus: lose bomber")
        club.write(ANN, "press to allies: whispered")
        club.write(ANN, f"{ATTACK}in West Russia: retreat if odds below 1.5%  # remarked\nroll")
        self.club, self.game, self.ann = club, club.game, User.objects.at(ANN)
        self.prompt = self.game.open_prompt
        drafts.save(self.prompt, self.ann, "# drafted", "")
        Token.objects.issue(self.ann, "her bot")
        proposal = Proposal.objects.create(
            name="mooted", founder=self.ann, edition="1942", options={}, pace={}, is_public=True
        )
        invitation = proposal.invitations.create(address="guest@example.org", powers=["Japan"], moderates=False)
        self.numbers = {
            "turns": 1,
            "reports": self.game.reports.last().pk,
            "submissions": self.game.submissions.last().pk,
            "proposals": proposal.pk,
            "tokens": self.ann.tokens.get().pk,
        }
        self.hers = [
            "lose bomber",
            "whispered",
            "below 1.5%",
            "remarked",
            "drafted",
            "her bot",
            "mooted",
            invitation.address,
            ANN,
        ]
        self.nobodys = [self.game.seed, self.prompt.turn.key.hex(), self.ann.tokens.get().digest, invitation.token]
        self.nobodys += ReplyAddress.objects.values_list("token", flat=True)

    def address_of(self, route):
        """What a number counts is told by the part of the path before it. Any other argument is a wrong guess."""
        route = route.replace("games/<slug:name>", "games/test").replace("editions/<str:name>", "editions/1942")
        route = re.sub(r"([\w-]+)/<int:\w+>", lambda found: f"{found[1]}/{self.numbers[found[1]]}", route)
        return re.sub(r"<[\w:]+>", "guess", route) + "?edition=1942&attackers=1+inf&defenders=1+inf"

    def attempt(self, client, address):
        """Post all that would act for Ann, if it were let through."""
        fields = {"prompt": self.prompt.pk, "power": "Soviet Union", "text": "done", "play": "done", "to": "all"}
        fields |= {"form": "word", "word": "resign", "withdraw": "", "answer": "accepted"}
        kind = {"content_type": "application/json"} if address.startswith("/api/") else {}
        return client.post(f"{address}&power=Soviet+Union", fields, **kind)

    def belongings(self):
        self.club.work()
        kinds = (Game, Play, SavedDraft, Token, Proposal, Invitation)
        return [list(self.prompt.seat.submissions.values()), *(list(kind.objects.values()) for kind in kinds)]


@pytest.fixture
def table(db):
    return Table()


_pdf_text = cache(pdf_text)


def shown(response):
    is_pdf = response.get("Content-Type") == "application/pdf"
    return f"{response.headers} {_pdf_text(response.content) if is_pdf else response.content.decode(errors='replace')}"


def open_to(visitor, is_public):
    has_seat = visitor in ("opponent", "ally")
    return (
        FOR_ANYONE
        | (FOR_ANY_ACCOUNT if visitor != "stranger" else set())
        | (FOR_WATCHERS if is_public or has_seat or visitor == "moderator" else set())
        | (FOR_ANY_SEAT if has_seat else set())
        | (FOR_THE_MODERATOR if visitor == "moderator" else set())
    )


@pytest.mark.parametrize("is_public", [True, False], ids=["public", "private"])
def test_nobody_sees_or_does_what_is_not_theirs(table, is_public):
    Game.objects.update(is_public=is_public)
    before = table.belongings()
    for visitor, own in VISITORS.items():
        secrets = {*table.hers, *table.nobodys, BOB, CAT, MODERATOR} - {own, "whispered" if visitor == "ally" else None}
        if not is_public and visitor in ("stranger", "outsider"):
            secrets |= {"Waiting for", '"test"', table.prompt.turn.commitment}
        client, opened = Client(), set()
        for name, route in routes():
            if own and "_auth_user_id" not in client.session:
                client = signed_in(own)
            address = table.address_of(route)
            read, written = client.get(address), table.attempt(client, address)
            if read.status_code == 200 or name == "health":
                opened.add(name)
            answers = [read, written, client.options(address), client.delete(address)]
            assert name == "health" or max(answer.status_code for answer in answers) < 500, (visitor, route)
            seen = "".join(map(shown, answers))
            assert [secret for secret in secrets if secret in seen] == [], (visitor, route)
        assert opened == open_to(visitor, is_public) & {name for name, _ in routes()}, visitor
        assert table.belongings() == before, visitor


def test_the_same_walk_shows_an_owner_her_own_secrets_and_lets_her_act(table):
    ann, before = signed_in(ANN), table.belongings()
    seen = "".join(shown(ann.get(table.address_of(route))) for _, route in routes())
    assert [secret for secret in table.hers if secret not in seen] == []
    assert [secret for secret in [*table.nobodys, BOB, CAT, MODERATOR] if secret in seen] == []
    table.attempt(ann, table.address_of("/games/test/orders/"))
    assert table.belongings() != before and table.game.open_prompt.turn.power == "Germany"


def test_no_route_takes_a_post_without_its_csrf_token(table):
    ann, before = signed_in(ANN, enforce_csrf_checks=True), table.belongings()
    for _, route in routes():
        assert table.attempt(ann, table.address_of(route)).status_code >= 400, route
    assert table.belongings() == before
