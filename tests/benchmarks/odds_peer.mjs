// Times aacalc2, whose entry point is the argument. Each line of input is a battle and a number of repeats.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { multiwaveExternal } = await import(pathToFileURL(process.argv[2]));

// In our default order of loss.
const NAMES = {
  land: { aaa: "aa", infantry: "inf", artillery: "art", tank: "arm", fighter: "fig", bomber: "bom" },
  sea: {
    submarine: "sub", destroyer: "des", fighter: "fig", cruiser: "cru", bomber: "bom", carrier: "acc",
    battleship: "bat", transport: "tra",
  },
};

function side(text, names) {
  const counts = text.split(", ").map((item) => item.split(" "));
  const units = Object.fromEntries(counts.map(([count, name]) => [names[name], Number(count)]));
  return { units, ool: Object.values(names), takes: 0, aaLast: false };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { kind, attacker, defender, repeats } = JSON.parse(line);
  const wave = {
    attack: side(attacker, NAMES[kind]), defense: side(defender, NAMES[kind]), rounds: 100, retreat_threshold: 0,
    att_submerge: false, def_submerge: false, att_dest_last: false, def_dest_last: false, is_crash_fighters: false,
  };
  const input = {
    wave_info: [wave], is_naval: kind === "sea", prune_threshold: 1e-12, report_prune_threshold: 1e-12, debug: false,
    in_progress: false, num_runs: 1, verbose_level: 0, diceMode: "standard", sortMode: "unit_count",
    retreat_round_zero: false,
  };
  let output;
  const before = process.cpuUsage();
  for (let repeat = 0; repeat < repeats; repeat++) output = multiwaveExternal(input);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ seconds: (user + system) / 1e6, attacker_survives: output.attack.survives[0] }));
}
