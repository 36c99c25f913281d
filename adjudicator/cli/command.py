"""What the subcommands share."""

import argparse
from typing import TypeAlias

from adjudicator.editions import FOLDERS

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

OK, FAULTY, UNUSABLE = 0, 1, 2
EDITIONS = "one of: " + ", ".join(FOLDERS)
