"""Settings, all from the environment. docs/hosting.md lists them."""

from deploy.settings.core import *  # noqa: F403
from deploy.settings.logs import *  # noqa: F403
from deploy.settings.mail import *  # noqa: F403
from deploy.settings.web import *  # noqa: F403
