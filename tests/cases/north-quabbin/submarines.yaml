edition: north-quabbin
cases:
- id: a-submarine-aims-at-the-dearest-ship-for-each-hit
  title: A submarine aims at the dearest ship for each hit
  rule: unit-submarine
  power: Germany
  round: 4
  units:
    sz90: "Germany: 2 submarine"
    sz103: "United Kingdom: 1 cruiser, 1 battleship"
  orders:
  - |
    move 2 submarine from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [2, 3], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 2 submarine"
      sz103: "United Kingdom: 1 battleship"

- id: the-target-clause-names-the-victims
  title: The target clause names the victims
  rule: unit-submarine
  power: Germany
  round: 4
  units:
    sz90: "Germany: 2 submarine"
    sz103: "United Kingdom: 1 cruiser, 1 battleship"
  orders:
  - |
    move 2 submarine from sz90 to sz103
    in sz103: target battleship; retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [2, 2], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 2 submarine"
      sz103: "United Kingdom: 1 cruiser"

- id: a-defending-submarine-fires-first-by-its-standing-orders
  title: A defending submarine fires first, by its standing orders
  rule: unit-submarine
  power: Germany
  round: 4
  standing: {United Kingdom: 'defending anywhere: target battleship'}
  units:
    sz90: "Germany: 1 cruiser, 1 battleship"
    sz103: "United Kingdom: 2 submarine"
  orders:
  - |
    move 1 cruiser, 1 battleship from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/defender-subs: [2, 3], sz103/1/attacker: [6, 6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 1 cruiser, 1 battleship (1 damage)"
      sz103: "United Kingdom: 2 submarine"

- id: a-submarine-rolls-two-dice-at-unescorted-transports
  title: A submarine rolls two dice at unescorted transports
  rule: unit-submarine
  power: Germany
  round: 4
  units:
    sz90: "Germany: 1 submarine"
    sz103: "United Kingdom: 3 transport"
  orders:
  - |
    move 1 submarine from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [2, 2], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 1 submarine"
      sz103: "United Kingdom: 1 transport"

- id: the-second-die-falls-only-on-transports
  title: The second die falls only on transports
  rule: unit-submarine
  power: Germany
  round: 4
  units:
    sz90: "Germany: 1 submarine"
    sz103: "United Kingdom: 1 transport, 1 cruiser"
  orders:
  - |
    move 1 submarine from sz90 to sz103
    in sz103: target transport; retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [1, 1], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 1 submarine"
      sz103: "United Kingdom: 1 cruiser"

- id: an-escort-denies-the-second-die-and-takes-the-hit
  title: An escort denies the second die and takes the hit
  rule: core-submarine-screening
  power: Germany
  round: 4
  units:
    sz90: "Germany: 1 submarine"
    sz103: "United Kingdom: 1 transport, 1 escort"
  orders:
  - |
    move 1 submarine from sz90 to sz103
    in sz103: target transport; retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [1], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 1 submarine"
      sz103: "United Kingdom: 1 transport"

- id: a-destroyer-takes-the-hit-that-was-aimed-at-a-cruiser
  title: A destroyer takes the hit that was aimed at a cruiser
  rule: core-submarine-screening
  power: Germany
  round: 4
  units:
    sz90: "Germany: 1 submarine"
    sz103: "United Kingdom: 1 cruiser, 1 destroyer"
  orders:
  - |
    move 1 submarine from sz90 to sz103
    in sz103: target cruiser; retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [1], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 1 submarine"
      sz103: "United Kingdom: 1 cruiser"

- id: a-destroyer-does-not-screen-a-transport
  title: A destroyer does not screen a transport
  power: Germany
  round: 4
  units:
    sz90: "Germany: 1 submarine"
    sz103: "United Kingdom: 1 transport, 1 destroyer"
  orders:
  - |
    move 1 submarine from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [6, 1], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 1 submarine"
      sz103: "United Kingdom: 1 destroyer"

- id: an-escort-does-not-screen-a-cruiser
  title: An escort does not screen a cruiser
  power: Germany
  round: 4
  units:
    sz90: "Germany: 1 submarine"
    sz103: "United Kingdom: 1 cruiser, 1 escort"
  orders:
  - |
    move 1 submarine from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [1], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 1 submarine"
      sz103: "United Kingdom: 1 escort"

- id: sonar-takes-away-the-first-shot-and-the-run
  title: Sonar takes away the first shot and the run
  rule: tech-sonar
  power: Germany
  round: 4
  technologies: {United Kingdom: [sonar]}
  units:
    sz90: "Germany: 1 submarine"
    sz103: "United Kingdom: 1 destroyer, 1 transport"
  orders:
  - |
    move 1 submarine from sz90 to sz103
    in sz103: hit and run; target transport
    done
  dice: {sz103/1/attacker-subs: [1], sz103/1/defender: [6, 2]}
  expect:
    status: [complete]
    units:
      sz90: ""
      sz103: "United Kingdom: 1 destroyer"

- id: a-submarine-submerges-after-a-cycle
  title: A submarine submerges after a cycle
  rule: core-submerge
  power: Germany
  round: 4
  standing: {United Kingdom: 'defending anywhere: submerge'}
  units:
    sz90: "Germany: 1 cruiser"
    sz103: "United Kingdom: 1 submarine"
  orders:
  - |
    move 1 cruiser from sz90 to sz103
    done
  dice: {sz103/1/defender-subs: [6], sz103/1/attacker: [6]}
  expect:
    status: [complete]
    units:
      sz90: ""
      sz103: "Germany: 1 cruiser; United Kingdom: 1 submarine"

- id: no-submarine-submerges-before-a-destroyer
  title: No submarine submerges before a destroyer
  power: Germany
  round: 4
  standing: {United Kingdom: 'defending anywhere: submerge'}
  units:
    sz90: "Germany: 1 destroyer"
    sz103: "United Kingdom: 1 submarine"
  orders:
  - |
    move 1 destroyer from sz90 to sz103
    done
  dice: {sz103/1/defender-subs: [6], sz103/1/attacker: [6], sz103/2/defender-subs: [6], sz103/2/attacker: [1]}
  expect:
    status: [complete]
    units:
      sz90: ""
      sz103: "Germany: 1 destroyer"

- id: aircraft-alone-can-sink-a-submarine
  title: Aircraft alone can sink a submarine
  power: Germany
  round: 4
  units:
    Holland Belgium: "Germany: 1 fighter"
    sz110: "United Kingdom: 1 submarine"
  orders:
  - |
    move 1 fighter from Holland Belgium to sz110
    done
  dice: {sz110/1/attacker: [3]}
  expect:
    status: [complete]
    units:
      sz110: ""

- id: a-submarine-with-nothing-to-fire-at-submerges-unasked
  title: A submarine with nothing to fire at submerges unasked
  rule: core-submerge
  power: Germany
  round: 4
  units:
    Holland Belgium: "Germany: 1 fighter"
    sz110: "United Kingdom: 1 submarine"
  orders:
  - |
    move 1 fighter from Holland Belgium to sz110
    done
  dice: {sz110/1/attacker: [6]}
  expect:
    status: [complete]

- id: aircraft-alone-cannot-find-a-type-xxi
  title: Aircraft alone cannot find a Type XXI
  rule: unit-type-xxi
  power: Germany
  round: 4
  units:
    Holland Belgium: "Germany: 1 fighter"
    sz110: "United Kingdom: 1 type-xxi"
  orders:
  - |
    move 1 fighter from Holland Belgium to sz110
    done
  expect:
    status: [complete]

- id: a-type-xxi-fights-as-a-submarine
  title: A Type XXI fights as a submarine
  rule: unit-type-xxi
  power: Germany
  round: 4
  units:
    sz90: "Germany: 2 type-xxi"
    sz103: "United Kingdom: 2 cruiser"
  orders:
  - |
    move 2 type-xxi from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [2, 3], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 2 type-xxi"
      sz103: "United Kingdom: 1 cruiser"

- id: submarines-hit-and-run-before-any-reply
  title: Submarines hit and run before any reply
  rule: core-sneak-attack-run
  power: Germany
  round: 4
  units:
    sz90: "Germany: 1 submarine"
    sz103: "United Kingdom: 1 cruiser, 1 submarine"
  orders:
  - |
    move 1 submarine from sz90 to sz103
    in sz103: hit and run
    done
  dice: {sz103/1/attacker-subs: [1]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 1 submarine"
      sz103: "United Kingdom: 1 submarine"

- id: a-carrier-sunk-in-a-run-takes-its-aircraft-down
  title: A carrier sunk in a run takes its aircraft down
  rule: core-sneak-attack-run
  power: Germany
  round: 4
  units:
    sz90: "Germany: 2 submarine"
    sz103: "United Kingdom: 1 carrier, 2 fighter"
  orders:
  - |
    move 2 submarine from sz90 to sz103
    in sz103: hit and run
    done
  dice: {sz103/1/attacker-subs: [1, 1]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 2 submarine"
      sz103: ""
    told: [with the carrier]

- id: a-player-who-asks-is-asked-for-targets
  title: A player who asks is asked for targets
  rule: unit-submarine
  power: Germany
  round: 4
  units:
    sz104: "Germany: 1 submarine"
    sz103: "United Kingdom: 1 cruiser, 1 battleship"
  orders:
  - |
    move 1 submarine from sz104 to sz103
    in sz103: ask
    done
  - |
    target destroyer
  - |
    target battleship
  dice: {sz103/1/attacker-subs: [1], sz103/1/defender: [1, 6]}
  expect:
    status: [waiting, rejected, complete]
    units:
      sz104: ""
      sz103: "United Kingdom: 1 cruiser, 1 battleship (1 damage)"
    error: not among the targets

- id: super-submarines-attack-at-3
  title: Super submarines attack at 3
  rule: tech-super-submarines
  power: Germany
  round: 4
  technologies: {Germany: [super-submarines]}
  units:
    sz90: "Germany: 1 super submarine, 1 submarine"
    sz103: "United Kingdom: 2 cruiser"
  orders:
  - |
    move 1 super submarine, 1 submarine from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [3, 3], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 1 super submarine, 1 submarine"
      sz103: "United Kingdom: 1 cruiser"

- id: three-german-submarines-attack-at-3-or-4-if-super
  title: Three German submarines attack at 3, or 4 if super
  rule: adv-germany-auto-wolf-pack
  power: Germany
  round: 4
  units:
    sz90: "Germany: 2 submarine, 1 super submarine"
    sz103: "United Kingdom: 3 cruiser"
  orders:
  - |
    move 2 submarine, 1 super submarine from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [3, 4, 4], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 2 submarine, 1 super submarine"
      sz103: "United Kingdom: 1 cruiser"

- id: a-pack-of-two-keeps-its-bonus-after-a-loss
  title: A pack of two keeps its bonus after a loss
  rule: adv-germany-wolf-packs
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-wolf-packs]}
  units:
    sz90: "Germany: 2 submarine"
    sz103: "United Kingdom: 2 cruiser"
  orders:
  - |
    move 2 submarine from sz90 to sz103
    done
  dice: {sz103/1/attacker-subs: [3, 4], sz103/1/defender: [1], sz103/2/attacker-subs: [3]}
  expect:
    status: [complete]
    units:
      sz90: ""
      sz103: "Germany: 1 submarine"

- id: three-american-submarines-attack-at-3
  title: Three American submarines attack at 3
  rule: adv-us-wolf-packs
  power: United States
  round: 4
  advantages: {United States: [adv-us-wolf-packs]}
  units:
    sz90: "United States: 3 submarine"
    sz103: "Germany: 2 cruiser"
  orders:
  - |
    move 3 submarine from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [3, 4, 4], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "United States: 3 submarine"
      sz103: "Germany: 1 cruiser"

- id: two-american-submarines-are-no-pack
  title: Two American submarines are no pack
  power: United States
  round: 4
  advantages: {United States: [adv-us-wolf-packs]}
  units:
    sz90: "United States: 2 submarine"
    sz103: "Germany: 1 cruiser"
  orders:
  - |
    move 2 submarine from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [3, 3], sz103/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "United States: 2 submarine"
      sz103: "Germany: 1 cruiser"

- id: only-submarines-hit-and-run
  title: Only submarines hit and run
  power: Germany
  round: 4
  units:
    sz104: "Germany: 1 destroyer"
    sz103: "United Kingdom: 1 cruiser"
  orders:
  - |
    move 1 destroyer from sz104 to sz103
    in sz103: hit and run
    done
  expect:
    status: [rejected]
    error: Submarines hit and run

- id: a-question-of-targets-passes-over-ships-already-sunk
  title: A question of targets passes over ships already sunk
  power: Germany
  round: 4
  units:
    sz104: "Germany: 2 submarine"
    sz103: "United Kingdom: 1 transport [1 tank], 1 destroyer, 1 submarine"
  orders:
  - |
    move 2 submarines from sz104 to sz103
    in sz103: ask
    done
  - |
    target transport
  - |
    default
  dice: {sz103/1/attacker-subs: [1, 6, 1], sz103/1/defender-subs: [1], sz103/1/defender: [1]}
  expect:
    status: [waiting, waiting, complete]
    units:
      sz104: ""
      sz103: "United Kingdom: 1 destroyer"

- id: one-transport-draws-one-submarine-whatever-their-kinds
  title: One transport draws one submarine, whatever their kinds
  power: Germany
  round: 4
  units:
    sz90: "Germany: 1 submarine, 1 super submarine"
    sz103: "United Kingdom: 1 transport, 1 cruiser"
  orders:
  - |
    move 1 submarine, 1 super submarine from sz90 to sz103
    in sz103: target transport; retreat after round 1
    done
  dice: {sz103/1/attacker-subs: [6, 6, 6], sz103/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 1 submarine, 1 super submarine"
      sz103: "United Kingdom: 1 transport, 1 cruiser"

- id: an-order-to-retreat-beats-submerging-unasked
  title: An order to retreat beats submerging unasked
  power: Germany
  round: 4
  standing: {United Kingdom: 'defending anywhere: land fighters in United Kingdom'}
  units:
    sz112: "Germany: 2 submarine"
    sz110: "United Kingdom: 1 carrier, 1 fighter"
  orders:
  - |
    move 2 submarines from sz112 to sz110
    in sz110: retreat after round 2
    done
  dice: {sz110/1/attacker-subs: [1, 6], sz110/1/defender: [6, 6], sz110/2/attacker-subs: [1, 6], sz110/2/defender: [6]}
  expect:
    status: [complete]
    units:
      sz110: ""
      United Kingdom: "United Kingdom: 1 fighter"

- id: a-scrambled-aircraft-does-not-sink-with-a-carrier
  title: A scrambled aircraft does not sink with a carrier
  rule: core-sneak-attack-run
  power: United States
  round: 4
  standing: {Japan: "defending anywhere: scramble"}
  dice: {sz17/1/attacker-subs: [1, 2]}
  units:
    sz18: "United States: 2 submarine"
    sz17: "Japan: 1 carrier, 1 jet-fighter"
    Iwo Jima: "Japan: 1 fighter, 1 airfield"
  orders:
  - |
    move 2 submarines from sz18 to sz17
    in sz17: hit and run
    done
  expect:
    status: [complete]
    units:
      sz17: ""

- id: a-submarine-does-not-stay-under-a-seaplane
  title: A submarine does not stay under a seaplane
  rule: core-retreat
  power: Germany
  round: 4
  dice: {sz110/1/defender: [6]}
  units:
    sz112: "Germany: 1 submarine"
    sz110: "United Kingdom: 1 seaplane"
  orders:
  - |
    move 1 submarine from sz112 to sz110
    done
  expect:
    status: [complete]
    told: [retreated to sz112]
