"""The data folder, and the secret key that is generated in it."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

ROOT = Path(__file__).resolve().parent.parent


def data_folder() -> Path:
    """Never relative to the working directory, so that every command finds the same games."""
    if chosen := os.environ.get("ADJUDICATOR_DATA"):
        folder = Path(chosen).expanduser().resolve()
    elif (ROOT / "manage.py").exists():
        folder = ROOT / "data"
    else:
        folder = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "adjudicator"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"The data folder {folder} cannot be made: {error.strerror}.") from None
    return folder


def stored_secret(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            with suppress(FileExistsError):
                path.hardlink_to(draft.name)  # whole or not at all, and the first process wins
    return path.read_text().strip()
