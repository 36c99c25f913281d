"""Play games by mail while processes, Redis, the database and the mail server fail, and then audit them."""

import argparse
import os
import sys
import time
from collections import Counter

from adjudicator.editions import FOLDERS
from tests.chaos import office
from tests.chaos.players import Table, write_script
from tests.chaos.rig import Rig, what_is_missing
from tests.chaos.storm import Stalled, Storm
from tests.service.site import wait_for

SHORT = {"games": 4, "turns": 1, "faults": 20, "lease": 4}
POISONINGS = 3  # the workers that one submission may kill


def read_arguments():
    parser = argparse.ArgumentParser(prog="make chaos ARGS=", description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--turns", type=int, default=2, help="in each game")
    parser.add_argument("--faults", type=int, default=500)
    parser.add_argument("--lease", type=int, default=10, help="the seconds after which a worker is taken for dead")
    parser.add_argument("--seed", type=int, default=1, help="of the orders and the order of faults; timing varies")
    parser.add_argument("--short", action="store_true", help=f"the same as {SHORT}")
    if parser.parse_args().short:
        parser.set_defaults(**SHORT)
    return parser.parse_args()


def main(options):
    began, editions = time.monotonic(), list(FOLDERS)

    def tell(news):
        print(f"{time.monotonic() - began:4.0f} s  {news}", flush=True)

    scripts = [
        write_script(editions[number % len(editions)], f"{options.seed} {number}", options.turns)
        for number in range(min(options.games, 2 * len(editions)))
    ]
    tables = [Table(f"game{n}", scripts[n % len(scripts)], is_poisoned=n == 0) for n in range(options.games)]
    with Rig("forkserver") as rig:
        os.environ |= rig.env | {"CHAOS_LEASE": str(options.lease)}
        rig.context.set_forkserver_preload(["tests.chaos.hasty", "tests.chaos.rig"])
        rig.call(office.found, tables)
        tell(f"{len(tables)} games have begun: {listed(Counter(table.script.edition for table in tables))}")
        storm, faults = Storm(rig, tables, options.faults, options.seed), []
        try:
            storm.blow(tell)
            wait_for(lambda: storm.tend() or rig.call(office.is_at_rest))
        except Stalled as error:
            faults.append(str(error))
        storm.tend()
        found, statuses, tokens = rig.call(office.audit, tables)
        log = rig.log.read_text()
        faults += [*found, *site_faults(rig, log, tables, tokens)]
        faults += own_faults(storm, log)
        mails = sum(len(table.arrived) for table in tables)

    tell(f"{storm.done.total()} faults: {listed(storm.done)}")
    tell(f"Died of other causes, and restarted: {listed(storm.restarts)}")
    tell(f"{statuses.total()} submissions: {listed(statuses)}")
    tell(f"{mails} mails arrived, and {len(rig.mail.received) - mails} came again under the same Message-ID")
    print("\n".join([log[-10_000:], *faults, "FAILED"]) if faults else "Nothing was lost or doubled.")
    return int(bool(faults))


def own_faults(storm, log):
    """With none of these, a lawful turn can have been parked only by the faults that the run struck."""
    yield from (f"The {part} stopped by itself." for part in storm.restarts if part != "worker")
    if storm.restarts["worker"] > POISONINGS:
        yield f"Workers stopped by themselves {storm.restarts['worker']} times, more than the poison explains."
    if "The judge failed" in log:
        yield "The judge failed on lawful orders."


def site_faults(rig, log, tables, tokens):
    if tables[0].is_poisoned:
        yield "The orders that kill a worker were not parked."
    if any((rig.folder / "data").iterdir()):
        yield "A process wrote to the data folder, which workers do not share."
    private = [rig.redis.password, rig.env["SECRET_KEY"], *tokens, *(who for table in tables for who in table.players)]
    yield from (f"The log shows {secret}." for secret in private if secret in log)


def listed(counts):
    return ", ".join(f"{count} {name}" for name, count in sorted(counts.items())) or "none"


if __name__ == "__main__":
    arguments = read_arguments()
    sys.exit(what_is_missing() or main(arguments))
