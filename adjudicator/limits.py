"""The largest inputs that the judge takes."""

MAX_ORDER_BYTES = 64_000
MAX_ORDER_LINES = 1_000
MAX_LINE_LENGTH = 1_000
MAX_COUNT = 999
MAX_UNITS = 20_000
