"""The mail inside an opaque S/MIME signature, as Outlook can send. The signature itself is not checked."""

from collections.abc import Iterator

_SIGNED_DATA = bytes.fromhex("06092a864886f70d010702")
_DATA = bytes.fromhex("06092a864886f70d010701")
_OCTETS, _WRAPPERS, _INDEFINITE = 0x04, (0xA0, 0x24), 0x80


def signed_content(ber: bytes) -> bytes:
    """Empty if this is anything else, such as encrypted mail (RFC 5652, section 5.2)."""
    if _SIGNED_DATA not in ber[:32]:
        return b""
    return b"".join(_octets(ber.partition(_DATA)[2]))


def _octets(ber: bytes) -> Iterator[bytes]:
    """The content is one string of octets or a run of them, inside wrappers. Something else always follows."""
    at, begun = 0, False
    while at + 2 <= len(ber):
        tag, length = ber[at], ber[at + 1]
        at += 2
        if length >= _INDEFINITE:
            size = length - _INDEFINITE
            length, at = int.from_bytes(ber[at : at + size]), at + size
        if tag == _OCTETS:
            yield ber[at : at + length]
            at, begun = at + length, True
        elif begun or tag not in _WRAPPERS:
            return
