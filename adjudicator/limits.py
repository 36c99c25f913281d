"""The largest inputs that the judge takes."""

MAX_ORDER_BYTES = 64_000
MAX_ORDER_LINES = 1_000
MAX_LINE_LENGTH = 1_000
MAX_COUNT = 999
MAX_UNITS = 20_000
MAX_CARGO = 30  # of one unit, where rules written as data say how much it holds
MAX_CYCLES = 200  # of a battle, which only house rules that leave nobody able to hit can reach
MAX_IPCS = 1_000_000

# A club's own board and house rules
MAX_BOARD_BYTES = 2_000_000
MAX_BOARD_LINES = 50_000
MAX_XML_ELEMENTS = 50_000
MAX_SPACES = 1_000
MAX_BORDERS = 5_000
MAX_NAME_LENGTH = 50
MAX_HOUSE_RULES = 1_000
MAX_SHAPE_LENGTH = 120
MAX_BLANKS = 5
MAX_SHAPED_WORDS = 60  # in a special order with three blanks or more
MAX_ACTIONS = 5_000  # in a turn
MAX_ACTION_DEPTH = 20  # of actions that set off others
MAX_FAULTS = 200
