edition: north-quabbin
cases:
- id: each-artillery-raises-one-infantry
  title: Each artillery raises one infantry
  rule: [core-artillery-support, unit-mobile-artillery]
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 3 infantry, 1 artillery, 1 mobile-artillery"
    Eastern Poland: "Soviet Union: 3 infantry"
  orders:
  - |
    move 3 infantry, 1 artillery, 1 mobile-artillery from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [2, 6, 2, 2, 6], Eastern Poland/1/defender: [6, 6, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 3 infantry, 1 artillery, 1 mobile-artillery"
      Eastern Poland: "Soviet Union: 1 infantry"

- id: artillery-raises-nobody-in-defence
  title: Artillery raises nobody in defence
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 1 infantry"
    Eastern Poland: "Soviet Union: 1 infantry, 1 artillery"
  orders:
  - |
    move 1 infantry from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [6], Eastern Poland/1/defender: [3, 3]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 infantry"
      Eastern Poland: "Soviet Union: 1 infantry, 1 artillery"

- id: a-marine-comes-ashore-with-artillery-at-3
  title: A marine comes ashore with artillery at 3
  rule: [core-artillery-support, unit-marine]
  power: United States
  round: 4
  units:
    sz17: "United States: 1 transport [1 marine infantry, 1 artillery]"
    Iwo Jima: "Japan: 1 infantry"
  orders:
  - |
    unload 1 marine, 1 artillery from sz17 to Iwo Jima
    done
  dice: {Iwo Jima/1/attacker: [6, 3], Iwo Jima/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz17: "United States: 1 transport"
      Iwo Jima: "United States: 1 marine infantry, 1 artillery"
    control: {Iwo Jima: United States}

- id: a-casualty-fires-back
  title: A casualty fires back
  rule: core-casualties
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 2 tank"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 2 tank from Baltic States to Eastern Poland
    done
  dice: {Eastern Poland/1/attacker: [1, 6], Eastern Poland/1/defender: [2]}
  expect:
    status: [complete]
    units:
      Baltic States: ""
      Eastern Poland: "Germany: 1 tank"
    control: {Eastern Poland: Germany}

- id: the-victim-of-opening-fire-does-not-fire
  title: The victim of opening fire does not fire
  rule: core-combat-sequence
  power: Germany
  round: 4
  units:
    sz90: "Germany: 1 submarine"
    sz103: "United Kingdom: 1 cruiser"
  orders:
  - |
    move 1 submarine from sz90 to sz103
    done
  dice: {sz103/1/attacker-subs: [2]}
  expect:
    status: [complete]
    units:
      sz90: ""
      sz103: "Germany: 1 submarine"

- id: the-attacker-retreats-the-way-that-it-came
  title: The attacker retreats the way that it came
  rule: core-retreat
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 1 tank"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [6], Eastern Poland/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 tank"
      Eastern Poland: "Soviet Union: 1 infantry"

- id: aces-roll-each-miss-once-more
  title: Aces roll each miss once more
  rule: core-ace
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 3 ace fighter"
    Eastern Poland: "Soviet Union: 1 ace tank, 3 infantry"
  orders:
  - |
    move 3 ace fighter from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice:
    Eastern Poland/1/attacker: [3, 4, 5]
    Eastern Poland/1/attacker/aces: [3, 4]
    Eastern Poland/1/defender: [6, 6, 6, 4]
    Eastern Poland/1/defender/aces: [3]
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 2 ace fighter"
      Eastern Poland: "Soviet Union: 1 ace tank, 1 infantry"

- id: a-plain-unit-is-lost-before-one-with-a-token
  title: A plain unit is lost before one with a token
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 1 ss infantry, 1 infantry"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 ss infantry, 1 infantry from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [6, 6], Eastern Poland/1/defender: [1]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 ss infantry"
      Eastern Poland: "Soviet Union: 1 infantry"

- id: an-order-of-loss-may-name-a-token
  title: An order of loss may name a token
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 1 ss infantry, 1 infantry"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 ss infantry, 1 infantry from Baltic States to Eastern Poland
    in Eastern Poland: lose ss infantry; retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [6, 6], Eastern Poland/1/defender: [1]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 infantry"
      Eastern Poland: "Soviet Union: 1 infantry"

- id: no-bonus-raises-a-unit-above-5
  title: No bonus raises a unit above 5
  rule: core-tokens
  power: Soviet Union
  round: 4
  control: {Eastern Poland: Germany}
  units:
    Baltic States: "Soviet Union: 1 infantry"
    Eastern Poland: "Germany: 1 ss land-cruiser"
  orders:
  - |
    move 1 infantry from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [6], Eastern Poland/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Soviet Union: 1 infantry"
      Eastern Poland: "Germany: 1 ss land-cruiser"

- id: by-low-luck-an-ace-counts-its-second-chance
  title: By low luck an ace counts its second chance
  rule: core-ace
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  options: {low-luck: true}
  units:
    Baltic States: "Germany: 4 ace fighter"
    Eastern Poland: "Soviet Union: 6 infantry"
  orders:
  - |
    move 4 ace fighter from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 2 ace fighter"
      Eastern Poland: "Soviet Union: 3 infantry"

- id: allies-follow-the-dearest-force
  title: Allies follow the dearest force
  rule: core-multinational
  power: Germany
  round: 4
  standing: {United Kingdom: 'defending anywhere: lose fighter'}
  units:
    Poland: "Germany: 1 tank"
    Eastern Poland: "Soviet Union: 2 infantry; United Kingdom: 1 fighter"
  orders:
  - |
    move 1 tank from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [1], Eastern Poland/1/defender: [6, 6, 6]}
  expect:
    status: [complete]
    units:
      Eastern Poland: "Soviet Union: 2 infantry"

- id: a-dive-bomber-picks-its-victim-on-a-1
  title: A dive bomber picks its victim on a 1
  rule: tech-dive-bombers
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  technologies: {Germany: [dive-bombers]}
  units:
    Baltic States: "Germany: 2 tactical-bomber"
    Eastern Poland: "Soviet Union: 2 infantry, 1 artillery, 1 tank"
  orders:
  - |
    move 2 tactical-bomber from Baltic States to Eastern Poland
    in Eastern Poland: target artillery; retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [1, 2], Eastern Poland/1/defender: [6, 6, 6, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 2 tactical-bomber"
      Eastern Poland: "Soviet Union: 1 infantry, 1 tank"

- id: three-tanks-raise-one-infantry
  title: Three tanks raise one infantry
  rule: tech-anti-tank
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  technologies: {Soviet Union: [anti-tank]}
  units:
    Baltic States: "Germany: 3 tank"
    Eastern Poland: "Soviet Union: 2 infantry"
  orders:
  - |
    move 3 tank from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [6, 6, 6], Eastern Poland/1/defender: [3, 3]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 2 tank"
      Eastern Poland: "Soviet Union: 2 infantry"

- id: a-screened-transport-defends-at-2
  title: A screened transport defends at 2
  rule: tech-naval-screening
  power: Germany
  round: 4
  technologies: {United Kingdom: [naval-screening]}
  units:
    sz90: "Germany: 2 destroyer"
    sz103: "United Kingdom: 1 screened transport, 1 transport"
  orders:
  - |
    move 2 destroyer from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker: [6, 6], sz103/1/defender: [2, 2]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 1 destroyer"
      sz103: "United Kingdom: 1 screened transport, 1 transport"

- id: a-flak-cruiser-hits-only-aircraft
  title: A flak cruiser hits only aircraft
  rule: tech-naval-flak
  power: United Kingdom
  round: 4
  technologies: {United Kingdom: [naval-flak]}
  units:
    sz90: "United Kingdom: 1 flak cruiser"
    sz103: "Germany: 1 destroyer, 1 carrier, 1 fighter"
  orders:
  - |
    move 1 flak cruiser from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker: [3], sz103/1/defender: [6, 6, 6]}
  expect:
    status: [complete]
    units:
      sz90: "United Kingdom: 1 flak cruiser"
      sz103: "Germany: 1 destroyer, 1 carrier"

- id: with-no-aircraft-a-flak-cruiser-fights-at-1-and-2
  title: With no aircraft a flak cruiser fights at 1 and 2
  rule: tech-naval-flak
  power: United Kingdom
  round: 4
  technologies: {United Kingdom: [naval-flak], Germany: [naval-flak]}
  units:
    sz90: "United Kingdom: 2 flak cruiser"
    sz103: "Germany: 2 flak cruiser"
  orders:
  - |
    move 2 flak cruiser from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker: [1, 2], sz103/1/defender: [2, 3]}
  expect:
    status: [complete]
    units:
      sz90: "United Kingdom: 1 flak cruiser"
      sz103: "Germany: 1 flak cruiser"

- id: an-immune-unit-fires-but-is-not-hit
  title: An immune unit fires but is not hit
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  house_rules: {test: {name: Test, effects: [{does: immunity, units: infantry, when: {until-cycle: 1}}]}}
  units:
    Baltic States: "Germany: 2 tank"
    Eastern Poland: "Soviet Union: 1 infantry, 1 artillery"
  orders:
  - |
    move 2 tank from Baltic States to Eastern Poland
    done
  dice:
    Eastern Poland/1/attacker: [1, 1]
    Eastern Poland/1/defender: [6, 6]
    Eastern Poland/2/attacker: [1, 6]
    Eastern Poland/2/defender: [6]
  expect:
    status: [complete]
    units:
      Baltic States: ""
      Eastern Poland: "Germany: 2 tank"
    control: {Eastern Poland: Germany}

- id: a-battle-in-which-nobody-can-be-hit-ends
  title: A battle in which nobody can be hit ends
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  house_rules: {test: {name: Test, effects: [{does: immunity}]}}
  units:
    Baltic States: "Germany: 1 tank"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank from Baltic States to Eastern Poland
    done
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 tank"
      Eastern Poland: "Soviet Union: 1 infantry"

- id: a-draft-ends-though-the-attacker-can-hit-nothing
  title: A draft ends though the attacker can hit nothing
  power: Germany
  round: 4
  house_rules: {test: {name: Test, effects: [{does: immunity, units: infantry}]}}
  units:
    Poland: "Germany: 1 tank"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank from Poland to Eastern Poland
  expect:
    status: [draft]

- id: a-unit-with-one-warhead-dies-of-its-hit
  title: A unit with one warhead dies of its hit
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  house_rules: {test: {name: Test, effects: [{does: modifier, units: tank, figures: {warheads: 1}}]}}
  units:
    Baltic States: "Germany: 2 tank"
    Eastern Poland: "Soviet Union: 2 infantry"
  orders:
  - |
    move 2 tank from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [6, 1], Eastern Poland/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 tank"
      Eastern Poland: "Soviet Union: 1 infantry"

- id: an-expendable-unit-captures-nothing
  title: An expendable unit captures nothing
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  house_rules: {test: {name: Test, effects: [{does: modifier, units: tank, traits: [expendable]}]}}
  units:
    Baltic States: "Germany: 1 tank"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank from Baltic States to Eastern Poland
    done
  dice: {Eastern Poland/1/attacker: [1], Eastern Poland/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Baltic States: ""
      Eastern Poland: ""

- id: a-unit-that-heals-is-whole-after-the-battle
  title: A unit that heals is whole after the battle
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  house_rules: {test: {name: Test, effects: [{does: modifier, units: heavy-tank, traits: [heals]}]}}
  units:
    Baltic States: "Germany: 1 heavy-tank"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 heavy-tank from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [6], Eastern Poland/1/defender: [1]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 heavy-tank"
      Eastern Poland: "Soviet Union: 1 infantry"

- id: a-heavy-bomber-attacks-with-two-dice-and-defends-with-one
  title: A heavy bomber attacks with two dice and defends with one
  rule: tech-heavy-bombers
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  technologies: {Germany: [heavy-bombers], Soviet Union: [heavy-bombers]}
  units:
    Baltic States: "Germany: 1 heavy bomber"
    Eastern Poland: "Soviet Union: 2 infantry, 1 heavy bomber"
  orders:
  - |
    move 1 heavy bomber from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [4, 4], Eastern Poland/1/defender: [6, 6, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 heavy bomber"
      Eastern Poland: "Soviet Union: 1 heavy bomber"

- id: no-land-unit-retreats-from-a-landing
  title: No land unit retreats from a landing
  rule: core-amphibious-assault
  power: Germany
  round: 4
  units:
    sz115: "Germany: 1 transport [1 infantry]"
    Poland: "Germany: 1 tank"
    Baltic States: "Soviet Union: 1 infantry"
  orders:
  - |
    unload 1 infantry from sz115 to Baltic States
    move 1 tank from Poland to Baltic States
    in Baltic States: retreat after round 1
    done
  expect:
    status: [rejected]
    error: no retreat from Baltic States

- id: a-landing-is-called-off-after-losses-at-sea
  title: A landing is called off after losses at sea
  rule: core-amphibious-assault
  power: United States
  round: 4
  units:
    sz16: "United States: 2 transport [1 infantry], 1 destroyer"
    sz17: "Japan: 1 destroyer"
    Iwo Jima: "Japan: 1 infantry"
  orders:
  - |
    move 2 transports, 1 destroyer from sz16 to sz17
    unload 2 infantry from sz17 to Iwo Jima
    in sz17: lose transport
    in Iwo Jima: call off landing if 1 or fewer units
    done
  dice: {sz17/1/attacker: [1], sz17/1/defender: [1]}
  expect:
    status: [complete]
    units:
      sz16: ""
      sz17: "United States: 1 transport [1 infantry], 1 destroyer"
    told: [called off the landing]

- id: a-landing-goes-on-if-enough-come-through
  title: A landing goes on if enough come through
  power: United States
  round: 4
  units:
    sz16: "United States: 2 transport [1 infantry], 1 destroyer"
    sz17: "Japan: 1 destroyer"
    Iwo Jima: "Japan: 1 infantry"
  orders:
  - |
    move 2 transports, 1 destroyer from sz16 to sz17
    unload 2 infantry from sz17 to Iwo Jima
    in sz17: lose transport
    in Iwo Jima: call off landing if 1 or fewer units
    done
  dice: {sz17/1/attacker: [1], sz17/1/defender: [6], Iwo Jima/1/attacker: [1, 6], Iwo Jima/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz16: ""
      sz17: "United States: 2 transport, 1 destroyer"
      Iwo Jima: "United States: 2 infantry"
    control: {Iwo Jima: United States}

- id: a-heavy-bomber-raids-with-two-dice
  title: A heavy bomber raids with two dice
  rule: tech-heavy-bombers
  power: United Kingdom
  round: 4
  treasury: {Germany: 10}
  technologies: {United Kingdom: [heavy-bombers]}
  units:
    United Kingdom: "United Kingdom: 1 heavy bomber"
    Western Germany: "Germany: 1 factory"
  orders:
  - |
    raid 1 bomber from United Kingdom to Western Germany
    done
  dice: {Western Germany/raid/damage: [1, 2]}
  expect:
    status: [complete]
    treasury: {Germany: 7}
