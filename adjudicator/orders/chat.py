"""Telling chat that opens with an order's verb, such as "Place your bets!", from an order with a slip in it."""

import re

from adjudicator.orders.names import Vocabulary

# No order has any of these.
_CHAT = re.compile(
    r"(?i)[!?]|\b(i|me|my|you|your|we|our|it|this|that|these|is|are|was|so|here|below|above|attached|follows?"
    r"|previous|earlier|last|sorry|(round|turn) \d+)\b"
)
_OF_ORDERS = re.compile(r"(?i)\d|\b(all|everything|guests|dice|warfare|anywhere|everywhere)\b|: ?\S|\bfrom\b.*\bto\b")
_ROUND = re.compile(r"(?i)\b(round|turn) \d+")
_OBJECTS = re.compile(r"(?i)(?:^|\b(?:in|into|on|at|to|from) )(?=(?:the )?(?!for\b)(\w+))")


def is_chat(after_verb: str, words: Vocabulary) -> bool:
    """It must sound like chat and name nothing, since an order that is skipped does more harm than a refusal."""
    if not _CHAT.search(after_verb) or _OF_ORDERS.search(_ROUND.sub("", after_verb)):
        return False
    if any(map(words.units.exact, re.findall(r"\w+", after_verb))):
        return False
    return not any(_may_be_a_space(word, words) for word in _OBJECTS.findall(after_verb))


def _may_be_a_space(word: str, words: Vocabulary) -> bool:
    if _CHAT.fullmatch(word):
        return False
    return word[0].isupper() or words.spaces.begins_a_name(word)
