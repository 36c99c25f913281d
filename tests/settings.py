"""The site's settings, on a data folder and a queue of their own."""

import atexit
import os
import shutil
import tempfile
import uuid

_folder = tempfile.mkdtemp(prefix="adjudicator-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ |= {"ADJUDICATOR_DATA": _folder, "ADJUDICATOR_QUEUE": f"tests-{uuid.uuid4().hex}"}
for _name in ("EMAIL_URL", "ADJUDICATOR_URL", "ADJUDICATOR_ADDRESS"):
    os.environ.pop(_name, None)

from deploy.settings import *  # noqa: E402, F403
from deploy.settings import DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}  # in memory, threads could not share it
