import sys

from adjudicator.cli import main

sys.exit(main())
