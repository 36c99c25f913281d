"""Keeping the order form's text between visits."""

from accounts.models import User
from games.lobby.models import SavedDraft
from games.models import Prompt, Submission


def save(prompt: Prompt, author: User, text: str, after_dice: str) -> None:
    SavedDraft.objects.update_or_create(prompt=prompt, author=author, defaults={"text": text, "after_dice": after_dice})


def saved(prompt: Prompt, author: User) -> str:
    """The draft for this prompt, or else their last by mail, or else what they wrote for after the dice."""
    draft = SavedDraft.objects.filter(prompt__turn=prompt.turn_id, author=author).order_by("prompt_id").last()
    if draft and draft.prompt_id == prompt.pk:
        return draft.text
    if checked := prompt.submissions.filter(author=author, status=Submission.Status.DRAFT).order_by("id").last():
        return checked.text
    return draft.after_dice if draft else ""
