"""Writing mail as a player does, and reading what comes back."""

from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid
from io import BytesIO

from pypdf import PdfReader

ANN, BOB, MODERATOR = "ann@example.org", "bob@example.org", "mod@example.org"
ATTACK = "move 3 infantry, 1 artillery, 2 tanks from Russia to West Russia\n"


def compose(sender, recipient, text, *, html=None, **headers):
    mail = EmailMessage(policy=SMTP)
    usual = {"From": sender, "To": recipient, "Subject": "Re: your turn", "Date": formatdate()}
    usual["Message-ID"] = make_msgid(domain="example.org")
    for name, value in (usual | {name.replace("_", "-"): value for name, value in headers.items()}).items():
        if value is not None:
            mail[name] = value
    mail.set_content(text)
    if html:
        mail.add_alternative(html, subtype="html")
    return mail.as_bytes()


def body(mail):
    return mail.get_body(("plain",)).get_content().replace("\r\n", "\n")


def pdfs(mail):
    parts = [part for part in mail.walk() if part.get_content_type() == "application/pdf"]
    return {part.get_filename(): part.get_content() for part in parts}


def pdf_text(pdf):
    """Without the map, which pypdf takes a second to read each time that it is shown."""
    texts = []
    for page in PdfReader(BytesIO(pdf)).pages:
        for form in page["/Resources"].get("/XObject", {}).values():
            form.get_object().set_data(b"")
        texts += page.extract_text().split()
    return " ".join(texts)
