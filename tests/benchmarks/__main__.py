"""Runs every bench_NAME.py here, or those named. Each has a `run()` that yields Results."""

import sys
from importlib import import_module
from pathlib import Path


def main(names):
    missed = False
    for name in names or sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")):
        for result in import_module(f"{__package__}.bench_{name}").run():
            ratio = result.value / result.baseline
            missed |= ratio > result.target
            scale, unit = (1000, "ms") if result.unit == "s" else (1, result.unit)
            print(
                f"{result.name:60}{result.value * scale:9.2f} / {result.baseline * scale:9.2f} {unit:2} = {ratio:.4f}, "
                f"target {result.target:.4f}: {'MISSED' if ratio > result.target else 'ok'}"
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
