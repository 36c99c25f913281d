"""Mail that no person wrote to us (RFC 3834). It is never played and never answered."""

import re
from email.message import Message

from django.conf import settings

from accounts.models import canonical
from games.mail import headers

_ROBOT = re.compile(r"(mailer-daemon|postmaster|no-?reply|owner-.*|.*-(request|bounces))@")
_SUBJECT = re.compile(
    r"(?i)\W*(auto(matic|mated)?[- ]?(reply|response)|auto:|out of (the )?office|vacation (reply|notice)"
    r"|automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática|resposta automática"
    r"|risposta automatica|automatisch antwoord|automatiskt? svar|autosvar|автоматический ответ|自動応答|自动回复"
    r"|(not )?read:|gelesen:|delivered:|undeliverable:|return receipt)"
)
_MARKS = {
    "Auto-Submitted": r"(?!no\b).",
    "Precedence": "bulk|list|junk|auto.reply",
    "X-Precedence": "auto.reply",
    "List-Id": ".",
    "List-Post": ".",
    "X-Autoreply": r"(?!no\b).",
    "X-Autorespond": ".",
    "X-Apple-Action": "vacation",
    "X-Failed-Recipients": ".",
    "X-MS-Exchange-Generated-Message-Source": "mailbox rules agent",
}


def sign_of_a_machine(sender: str, message: Message) -> str | None:
    author = headers.author(message)
    if sender.strip() in ("", "<>"):
        return "It has no return path."
    for name, pattern in _MARKS.items():
        if re.match(pattern, headers.first(message, name), re.IGNORECASE):
            return f"It is marked {name}."
    if message.get_content_type() == "multipart/report":
        return "It is a bounce or a receipt."
    if _ROBOT.match(author) or author == canonical(settings.REFEREE_ADDRESS):
        return "It comes from a program's address."
    subject = headers.decoded(headers.first(message, "Subject"))
    if _SUBJECT.match(subject) and not subject.startswith("["):  # a game may be called "autoreply"
        return "Its subject is that of an automatic reply."
    return None
