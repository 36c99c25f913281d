"""Whether a mail's own domain disowns it, by DKIM and DMARC. What cannot be found out counts for the player."""

import logging
import re
from email.message import Message
from functools import lru_cache

import dkim
import dns.exception
import dns.name
import dns.resolver
from authheaders.dmarc_lookup import get_org_domain, receiver_record
from django.conf import settings

from games.mail import headers

logger = logging.getLogger(__name__)

DNS_SECONDS = 2
_MOST_SIGNATURES = 5
_RESERVED = re.compile(r"(.*\.)?(example\.(org|com|net)|example|test|invalid|localhost)")  # RFC 2606

_organisation = lru_cache(maxsize=256)(get_org_domain)  # each call reads the whole list of public suffixes


class Unreachable(Exception):
    """DNS gave no answer either way."""


def txt_records(name: str) -> list[str]:
    if _RESERVED.fullmatch(name.rstrip(".")):
        return []
    try:
        answer = dns.resolver.resolve(name, "TXT", lifetime=DNS_SECONDS)
    except (dns.resolver.NXDOMAIN, dns.resolver.NoAnswer, dns.exception.SyntaxError, dns.name.NameTooLong):
        return []
    except dns.exception.DNSException as error:
        raise Unreachable(str(error)) from None
    return [b"".join(record.strings).decode("ascii", "replace") for record in answer]


def sign_of_forgery(message: Message, raw: bytes, *, intact: bool = True) -> str | None:
    """`intact` is false for a mail that a provider took apart, whose signature can no longer be checked."""
    domain = headers.author(message).rpartition("@")[2]
    if verdict := _our_servers_verdict(message):
        return None if verdict == "pass" else f"It fails DMARC for {domain}, says {settings.TRUSTED_MAIL_SERVER}."
    if not (settings.CHECK_SENDERS and intact):
        return None
    try:
        return _check(domain, message, raw)
    except Unreachable as error:
        logger.warning("A mail from %s is taken unchecked, since DNS did not answer: %s", domain, error)
        return None


def _our_servers_verdict(message: Message) -> str | None:
    """Only the topmost header is our server's. It saw the connection, so it can also count SPF."""
    server, _, results = headers.first(message, "Authentication-Results").lower().partition(";")
    if not settings.TRUSTED_MAIL_SERVER or server.split()[:1] != [settings.TRUSTED_MAIL_SERVER]:
        return None
    verdict = re.search(r"(?:^|;) ?dmarc=(pass|fail)\b", re.sub(r'\([^()]*\)|"[^"]*"', "", results))
    return verdict[1] if verdict else None


def _check(domain: str, message: Message, raw: bytes) -> str | None:
    signatures = headers.every(message, "DKIM-Signature")[:_MOST_SIGNATURES]
    own = [index for index, signature in enumerate(signatures) if _is_aligned(signature, domain)]
    if own:
        return None if any(_verifies(raw, index) for index in own) else f"It fails the DKIM signature of {domain}."
    record, parent = receiver_record(domain, dnsfunc=lambda name: _record(name, "v=DMARC1"))
    policy = (parent and record.get("sp")) or record.get("p") or "none"
    if policy.lower() in ("quarantine", "reject"):
        return f"It is not signed by {domain}, whose DMARC policy asks for that."
    return None


def _is_aligned(signature: str, domain: str) -> bool:
    signer = re.search(r"(?:^|;) ?d ?= ?([^; ]+)", signature.lower())
    return bool(signer and _organisation(signer[1]) == _organisation(domain))


def _verifies(raw: bytes, index: int) -> bool:
    def key(name: bytes, timeout: int = 0) -> bytes:
        return _record(name.decode("ascii", "replace"), "p=").encode()

    try:
        return bool(dkim.DKIM(raw).verify(index, dnsfunc=key))
    except (dkim.DKIMException, ValueError, IndexError):
        return False


def _record(name: str, holding: str) -> str:
    return next((record for record in txt_records(name) if holding in record), "")
