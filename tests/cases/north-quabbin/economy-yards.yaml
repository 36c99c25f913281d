edition: north-quabbin
cases:
- id: new-units-bear-their-refits
  title: New units bear their refits
  rule: tech-super-submarines
  power: Japan
  round: 4
  technologies: {Japan: [super-submarines]}
  treasury: {Japan: 60}
  units: {Japan: 'Japan: 1 factory, 1 naval-base, 1 airfield'}
  orders:
  - |
    buy 1 submarine
    done
  expect:
    status: [complete]
    units: {sz6: 'Japan: 1 super submarine'}
    told: [for 8 IPCs]

- id: a-unit-that-idles-at-a-base-is-refitted-by-its-next-turn
  title: A unit that idles at a base is refitted by its next turn
  rule: [core-refit, tech-super-submarines]
  power: Japan
  round: 4
  technologies: {Japan: [super-submarines]}
  treasury: {Japan: 60}
  units:
    Japan: 'Japan: 1 factory, 1 naval-base, 1 airfield'
    sz6: 'Japan: 1 submarine'
    sz7: 'Japan: 1 submarine'
    sz33: 'Japan: 1 submarine'
  orders:
  - |
    noncombat
    move 1 submarine from sz7 to sz6
    done
  - done
  - done
  - done
  - done
  - done
  - done
  - done
  - done
  - done
  - done
  - done
  - done
  expect:
    status: [complete, complete, complete, complete, complete, complete, complete, complete, complete, complete, complete, complete, complete]
    units: {sz6: 'Japan: 1 submarine, 1 super submarine', sz7: ''}

- id: a-refit-is-not-done-within-the-turn
  title: A refit is not done within the turn
  rule: core-refit
  power: Japan
  round: 4
  technologies: {Japan: [super-submarines]}
  treasury: {Japan: 60}
  units:
    Japan: 'Japan: 1 factory, 1 naval-base, 1 airfield'
    sz6: 'Japan: 1 submarine'
  orders:
  - |
    refit 1 submarine in sz6
    done
  expect:
    status: [complete]
    told: [will be refitted]

- id: a-unit-in-the-yards-does-not-move
  title: A unit in the yards does not move
  rule: core-refit
  power: Japan
  round: 4
  technologies: {Japan: [super-submarines]}
  treasury: {Japan: 60}
  units:
    Japan: 'Japan: 1 factory, 1 naval-base, 1 airfield'
    sz6: 'Japan: 1 submarine'
  orders:
  - |
    refit 1 submarine in sz6
    noncombat
    move 1 submarine from sz6 to sz7
    done
  expect:
    status: [rejected]
    error: in the yards

- id: a-refit-needs-a-base
  title: A refit needs a base
  rule: core-refit
  power: Japan
  round: 4
  technologies: {Japan: [super-submarines]}
  treasury: {Japan: 60}
  units: {sz6: 'Japan: 1 submarine'}
  orders:
  - |
    refit 1 submarine in sz6
    done
  expect:
    status: [rejected]
    error: needs the right base

- id: a-flak-cruiser-is-paid-for-and-ordered
  title: A flak cruiser is paid for and ordered
  rule: tech-naval-flak
  power: Japan
  round: 4
  technologies: {Japan: [naval-flak]}
  treasury: {Japan: 1}
  units:
    Japan: 'Japan: 1 factory, 1 naval-base, 1 airfield'
    sz6: 'Japan: 2 cruiser'
  orders:
  - |
    refit 1 cruiser in sz6 with flak
    done
  expect:
    status: [complete]
    treasury: {Japan: 26}
    marks: [{name: refitting, text: cruiser flak}]

- id: a-factory-refits-transports-for-screening
  title: A factory refits transports for screening
  rule: tech-naval-screening
  power: Japan
  round: 4
  technologies: {Japan: [naval-screening]}
  treasury: {Japan: 60}
  units:
    Japan: 'Japan: 1 factory'
    sz6: 'Japan: 1 transport'
  orders: [done]
  expect:
    status: [complete]
    marks: [{name: refitting, text: transport screened}]

- id: damaged-units-that-idle-at-a-base-are-whole-by-their-next-turn
  title: Damaged units that idle at a base are whole by their next turn
  rule: core-damage-repair
  power: Japan
  round: 4
  treasury: {Japan: 60}
  units:
    Japan: 'Japan: 1 factory, 1 naval-base, 1 airfield, 1 heavy-tank (1 damage)'
    sz6: 'Japan: 1 battleship (1 damage)'
    sz33: 'Japan: 1 battleship (1 damage)'
  orders: [done, done, done, done, done, done, done, done, done, done, done, done, done]
  expect:
    status: [complete, complete, complete, complete, complete, complete, complete, complete, complete, complete, complete, complete, complete]
    units: {Japan: 'Japan: 1 factory, 1 naval-base, 1 airfield, 1 heavy-tank', sz6: 'Japan: 1 battleship'}

- id: a-ship-under-repair-does-not-move
  title: A ship under repair does not move
  rule: core-damage-repair
  power: Japan
  round: 4
  treasury: {Japan: 60}
  units:
    Japan: 'Japan: 1 factory, 1 naval-base, 1 airfield'
    sz6: 'Japan: 1 battleship (1 damage)'
  orders:
  - |
    repair 1 battleship in sz6
    noncombat
    move 1 battleship from sz6 to sz7
    done
  expect:
    status: [rejected]
    error: in the yards

- id: a-disabled-base-repairs-nothing
  title: A disabled base repairs nothing
  rule: core-damage-repair
  power: Japan
  round: 4
  treasury: {Japan: 60}
  units:
    Japan: 'Japan: 1 naval-base (6 damage)'
    sz6: 'Japan: 1 battleship (1 damage)'
  orders:
  - |
    repair 1 battleship in sz6
    done
  expect:
    status: [rejected]
    error: needs the right base

- id: cavalry-become-halftracks-for-1-ipc
  title: Cavalry become halftracks for 1 IPC
  rule: [unit-cavalry, core-refit]
  power: Japan
  round: 4
  treasury: {Japan: 2}
  units: {Korea: 'Japan: 2 cavalry'}
  orders:
  - |
    upgrade 2 cavalry in Korea to halftracks
    done
  expect:
    status: [complete]
    units: {Korea: 'Japan: 2 halftrack'}
    treasury: {Japan: 26}

- id: a-fighter-becomes-a-jet-at-an-airfield
  title: A fighter becomes a jet at an airfield
  rule: tech-jet-power
  power: Japan
  round: 4
  technologies: {Japan: [jet-power]}
  treasury: {Japan: 1}
  units: {Japan: 'Japan: 1 airfield, 1 fighter'}
  orders:
  - |
    upgrade 1 fighter in Japan to jet fighter
    done
  expect:
    status: [complete]
    units: {Japan: 'Japan: 1 airfield, 1 jet-fighter'}
    treasury: {Japan: 26}

- id: an-upgrade-takes-the-turn
  title: An upgrade takes the turn
  power: Japan
  round: 4
  treasury: {Japan: 60}
  units: {Korea: 'Japan: 1 cavalry'}
  orders:
  - |
    upgrade 1 cavalry in Korea to halftrack
    noncombat
    move 1 halftrack from Korea to Manchuria
    done
  expect:
    status: [rejected]
    error: takes its turn

- id: an-upgrade-stays-within-the-family
  title: An upgrade stays within the family
  power: Japan
  round: 4
  treasury: {Japan: 60}
  units: {Korea: 'Japan: 1 cavalry'}
  orders:
  - |
    upgrade 1 cavalry in Korea to tank
    done
  expect:
    status: [rejected]
    error: No rule turns a cavalry into a tank

- id: infrastructure-heals-3-more-infantry
  title: Infrastructure heals 3 more infantry
  rule: [tech-improved-infrastructure, adv-japan-island-tactics]
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-island-tactics]}
  technologies: {Japan: [improved-infrastructure]}
  treasury: {Japan: 60}
  units: {Okinawa: 'Japan: 1 airfield, 8 infantry (1 damage)'}
  orders: [done, done, done, done, done, done, done, done, done, done, done, done, done]
  expect:
    status: [complete, complete, complete, complete, complete, complete, complete, complete, complete, complete, complete, complete, complete]
    units: {Okinawa: 'Japan: 1 airfield, 7 infantry, 1 infantry (1 damage)'}

- id: a-free-refit-may-be-named-in-the-purchase
  title: A free refit may be named in the purchase
  rule: tech-super-submarines
  power: Japan
  round: 4
  technologies: {Japan: [super-submarines]}
  treasury: {Japan: 60}
  units: {Japan: 'Japan: 2 factory'}
  orders:
  - |
    buy 1 super submarine
    place 1 super submarine in sz6
    done
  expect:
    status: [complete]
    units: {sz6: 'Japan: 1 super submarine'}
    told: [for 8 IPC]

- id: new-guns-bombers-and-destroyers-bear-their-refits
  title: 'New guns, bombers and destroyers bear their refits'
  rule: [tech-radar, tech-rockets, tech-heavy-bombers, tech-combined-bombardment]
  power: Japan
  round: 4
  technologies: {Japan: [radar, rockets, heavy-bombers, combined-bombardment]}
  treasury: {Japan: 60}
  units: {Japan: 'Japan: 1 factory'}
  orders:
  - |
    buy 1 aaa, 1 bomber, 1 destroyer
    place 1 aaa in Japan
    done
  expect:
    status: [complete]
    units: {Japan: 'Japan: 1 factory, 1 radar rocket aaa, 1 heavy bomber', sz6: 'Japan: 1 bombarding destroyer'}

- id: a-refit-is-ordered-as-an-upgrade
  title: The rulebook's word, upgrade, orders a refit too
  power: Germany
  round: 4
  technologies: {Germany: [long-range-aircraft]}
  units: {Germany: "Germany: 1 airfield, 1 fighter"}
  orders: ["upgrade 1 fighter in Germany to long range fighter\nnoncombat\nmove 1 fighter from Germany to Poland\ndone"]
  expect: {status: [rejected], error: spending this turn in the yards}

- id: a-repair-is-reported-when-it-begins
  title: A repair is reported when it begins
  power: Germany
  round: 4
  units: {Denmark: "Germany: 1 naval-base", sz113: "Germany: 1 battleship (1 damage)"}
  orders: ["repair all units in sz113\ndone"]
  expect: {status: [complete], told: [1 battleship in sz113 will be repaired]}

- id: small-ships-are-upgraded-too
  title: A naval base upgrades submarines and escorts too
  rule: structure-naval-base
  power: Germany
  round: 4
  treasury: {Germany: 10}
  advantages: {Germany: [adv-germany-kriegsmarine]}
  units: {Denmark: "Germany: 1 naval-base", sz113: "Germany: 1 submarine, 1 escort"}
  orders: ["upgrade 1 sub in sz113 to XXI\nupgrade 1 escort in sz113 to destroyer\ndone"]
  expect: {status: [complete], units: {sz113: "Germany: 1 type-xxi, 1 destroyer"}, told: ["type-xxi, for 2 IPCs", "destroyer, for 1 IPC"]}
