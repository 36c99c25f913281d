edition: north-quabbin
cases:
- &messina
  id: a-bridge-is-announced-and-takes-its-first-instalment
  title: Messina costs 10 and 8 for rail, so 6 in each of 3 rounds
  source: Colossal Bridges of Tomorrow
  rule: operation-bridge-messina
  power: Italy
  round: 4
  options: {operations: true}
  treasury: {Italy: 6}
  orders: ["announce messina bridge\ndone"]
  expect:
    status: [complete]
    marks: [{name: messina bridge, power: Italy, number: 2}]
    told: [Italy paid 6 IPCs, round 1 of 3]

- <<: *messina
  id: operations-are-an-option
  title: Without the option nothing can be announced
  source: Full-scale Operations
  rule: operation-announce
  options: {}
  expect: {status: [rejected], error: "the option `operations`"}

- <<: *messina
  id: only-a-benefactor-builds
  title: Germany may not build Italy's bridge
  power: Germany
  control: {Sicily: Germany}
  expect: {status: [rejected], error: Only Italy may build}

- <<: *messina
  id: both-ends-must-be-friendly
  title: No bridge is begun to enemy land
  control: {Sicily: United Kingdom}
  expect: {status: [rejected], error: must hold one of Sicily and Southern Italy}

- <<: *messina
  id: a-bridge-is-built-once
  title: A finished bridge cannot be announced again
  marks: [{name: messina bridge over, power: Italy}]
  expect: {status: [rejected], error: is over}

- &paused
  <<: *messina
  id: work-pauses-without-the-money
  title: With 5 of the 6 IPCs nothing is paid or built
  treasury: {Italy: 5}
  marks: [{name: messina bridge, power: Italy, number: 3}]
  orders: [done]
  expect: &waits
    status: [complete]
    marks: [{name: messina bridge, number: 3}]
    told: [it is paused]
    untold: [Italy paid]

- <<: *paused
  id: work-pauses-while-an-end-is-lost
  title: Nothing is built while the enemy holds Sicily
  treasury: {Italy: 6}
  control: {Sicily: United Kingdom}

- <<: *paused
  id: a-cruiser-halts-the-work
  title: An enemy cruiser in the strait halts the building
  rule: operation-bridges
  treasury: {Italy: 6}
  units: {sz95: "United Kingdom: 1 cruiser"}

- <<: *paused
  id: messina-is-finished
  title: The last instalment brings the charted extras to both sides
  treasury: {Italy: 6}
  expect:
    status: [complete]
    told: [Sicily now borders Southern Italy, Sicily is now worth 1]
    units:
      Sicily: "Italy: 1 bridge, 1 fortress, 1 ss infantry, 1 airfield, 1 railway"
      Southern Italy: "Italy: 1 bridge, 1 coastal-gun, 1 infantry, 1 railway"
      Northern Italy: "Italy: 1 railway"
      sz95: "Germany: 1 submarine"
      Gibraltar: "United Kingdom: 1 infantry, 1 coastal-gun, 1 seaplane"
      Egypt: "ANZAC: 1 infantry"

- &cross
  id: twenty-pieces-cross-a-bridge
  title: A destroyer does not close a bridge, which takes 20 pieces
  source: Colossal Bridges of Tomorrow
  power: Italy
  round: 4
  links: [[Sicily, Southern Italy]]
  marks: [&built {name: crossing, text: operation-bridge-messina}]
  units: {Southern Italy: "Italy: 21 infantry", sz95: "United Kingdom: 1 destroyer"}
  orders: ["noncombat\nmove 20 infantry from Southern Italy to Sicily\ndone"]
  expect:
    status: [complete]
    units: {Southern Italy: "Italy: 1 infantry", Sicily: "Italy: 20 infantry"}

- <<: *cross
  id: a-twenty-first-piece-may-not-cross
  title: 21 pieces are too many
  rule: operation-bridges
  orders: ["noncombat\nmove 21 infantry from Southern Italy to Sicily\ndone"]
  expect: {status: [rejected], error: takes 20 pieces in a round}

- <<: *cross
  id: the-limit-is-for-the-whole-round
  title: An ally's piece that crossed earlier in the round counts
  rule: operation-bridges
  marks: [*built, {name: crossed, text: 4 operation-bridge-messina}]
  expect: {status: [rejected], error: has room for 19 more}

- <<: *cross
  id: a-trains-passengers-are-not-counted
  title: A train with 8 infantry is one piece
  units:
    Northern Italy: "Italy: 8 infantry, 1 armored-train, 1 railway"
    Southern Italy: "Italy: 13 infantry, 1 railway"
    Sicily: "Italy: 1 railway"
  orders:
  - |
    noncombat
    move 1 armored train [8 infantry] from Northern Italy to Sicily
    move 13 infantry from Southern Italy to Sicily
    done
  expect:
    status: [complete]
    units:
      Northern Italy: "Italy: 1 railway"
      Southern Italy: "Italy: 1 railway"
      Sicily: "Italy: 21 infantry, 1 armored-train, 1 railway"

- <<: *cross
  id: a-battleship-closes-a-bridge
  title: Nothing crosses under an enemy battleship's guns
  rule: operation-bridges
  units: {Southern Italy: "Italy: 21 infantry", sz95: "United Kingdom: 1 battleship"}
  expect: {status: [rejected], error: has a battleship in sz95}

- <<: *cross
  id: a-disabled-bridge-is-closed
  title: Nothing crosses until it is repaired
  units: {Southern Italy: "Italy: 21 infantry", Sicily: "Italy: 1 bridge (1 damage)"}
  expect: {status: [rejected], error: is disabled}

- <<: *cross
  id: a-bridge-is-bombed
  title: 10 points disable a bridge
  power: United Kingdom
  units: {Malta: "United Kingdom: 2 bomber", Sicily: "Italy: 1 bridge"}
  orders: ["raid 2 bombers from Malta to Sicily against bridge\ndone"]
  dice: {Sicily/raid/bridge: [5, 5]}
  expect:
    status: [complete]
    units: {Sicily: "Italy: 1 bridge (1 damage)"}

- <<: *cross
  id: a-bridge-is-used-against-its-builder
  title: The enemy attacks over it, and captures the far end
  power: United Kingdom
  control: {Southern Italy: United Kingdom}
  units: {Southern Italy: "United Kingdom: 1 infantry", Sicily: "Italy: 1 bridge"}
  orders: ["move 1 infantry from Southern Italy to Sicily\ndone"]
  expect:
    status: [complete]
    control: {Sicily: United Kingdom}
    units: {Southern Italy: "", Sicily: "United Kingdom: 1 infantry, 1 bridge"}

- &tunnel
  id: ships-do-not-close-a-tunnel
  title: Troops pass under an enemy battleship
  source: Colossal Bridges of Tomorrow
  power: United Kingdom
  round: 4
  links: [[United Kingdom, Normandy Bordeaux]]
  marks: [{name: crossing, text: operation-tunnel-channel}]
  units: {United Kingdom: "United Kingdom: 1 infantry", sz110: "Germany: 1 battleship"}
  orders: ["noncombat\nmove 1 infantry from United Kingdom to Normandy Bordeaux\ndone"]
  expect:
    status: [complete]
    units: {United Kingdom: "", Normandy Bordeaux: "United Kingdom: 1 infantry"}

- &sonar
  <<: *tunnel
  id: sonar-ships-damage-a-tunnel
  title: A submarine and a destroyer roll a die each, and a cruiser none
  rule: operation-bridges
  power: Germany
  technologies: {Germany: [sonar]}
  units: {United Kingdom: "United Kingdom: 1 tunnel", sz110: "Germany: 1 submarine, 1 destroyer, 1 cruiser"}
  orders: ["sabotage tunnel from sz110\ndone"]
  dice: {sz110/sabotage/tunnel: [4, 6]}
  expect:
    status: [complete]
    units: {United Kingdom: "United Kingdom: 1 tunnel (1 damage)"}

- <<: *sonar
  id: a-tunnel-is-safe-without-sonar
  title: The order needs Sonar
  technologies: {}
  dice: {}
  expect: {status: [rejected], error: only with Sonar}

- &finish
  id: bering-is-finished
  title: 52 IPCs over 3 rounds end with 17
  source: Colossal Bridges of Tomorrow
  rule: operation-bridge-bering
  power: United States
  round: 4
  treasury: {United States: 17}
  marks: [{name: bering bridge, power: United States, number: 3}]
  orders: [done]
  expect:
    status: [complete]
    told: [paid 17 IPCs, Alaska now borders Soviet Far East]
    units:
      Aleutian Islands: "United States: 1 naval-base, 1 railway, 1 militia"
      Soviet Far East: "Soviet Union: 1 bridge, 1 naval-base, 1 railway"
      Siberia: "Soviet Union: 1 railway"
      Amur: "Soviet Union: 1 railway"
      Alaska: "United States: 1 bridge, 1 railway"
      British Columbia: "United Kingdom: 1 railway"
      Western United States: "United States: 1 railway"

- <<: *finish
  id: the-alcan-cannot-be-bombed
  title: Canadian rail is safe once the bridge stands
  power: Japan
  control: {Alaska: Japan}
  marks: [{name: bering bridge over, power: United States}]
  units: {Alaska: "Japan: 1 bomber", British Columbia: "United Kingdom: 1 railway"}
  orders: ["raid 1 bomber from Alaska to British Columbia against railway\ndone"]
  expect: {status: [rejected], error: no bombing can reach}

- <<: *finish
  id: the-great-belt-is-finished
  title: 42 IPCs over 3 rounds, and Denmark is worth 2 more
  rule: operation-bridge-great-belt
  power: Germany
  treasury: {Germany: 14}
  control: {Sweden: Germany}
  marks: [{name: great belt bridge, power: Germany, number: 3}]
  expect:
    status: [complete]
    told: [paid 14 IPCs, Denmark is now worth 4]
    units:
      Denmark: "Germany: 1 bridge, 1 coastal-gun, 1 ss infantry, 1 railway"
      Sweden: "Germany: 1 bridge, 1 fortress, 1 railway"
      Germany: "Germany: 1 railway"
      Western Germany: "Germany: 1 railway"
      Karelia: "Soviet Union: 1 naval-base, 1 infantry"
      sz127: "Soviet Union: 1 submarine"

- <<: *finish
  id: no-bridge-is-built-to-a-neutral
  title: The Great Belt waits for Sweden to join
  rule: operation-bridge-great-belt
  power: Germany
  options: {operations: true}
  marks: []
  orders: ["announce great belt bridge\ndone"]
  expect: {status: [rejected], error: and its side both}

- <<: *finish
  id: sunda-is-finished
  title: The opponent's nearest coast gains too
  rule: operation-bridge-sunda
  power: Netherlands
  treasury: {Netherlands: 6}
  control: {Celebes: Japan, Holland Belgium: Netherlands}
  marks: [{name: sunda bridge, power: Netherlands, number: 3}]
  expect:
    status: [complete]
    told: [paid 6 IPCs]
    units:
      Java: "Netherlands: 1 bridge, 1 airfield, 1 infantry, 1 tank, 1 railway"
      Sumatra: "Netherlands: 1 bridge, 1 naval-base, 1 infantry, 1 tank, 1 railway"
      Celebes: "Japan: 1 naval-base, 1 commando infantry"
      sz44: "Japan: 1 submarine"

- <<: *finish
  id: malacca-is-finished
  title: 30 IPCs over 4 rounds, and Malaya is worth 1 more
  rule: operation-bridge-malacca
  power: United Kingdom
  treasury: {United Kingdom: 7}
  marks: [{name: malacca bridge, power: United Kingdom, number: 4}]
  expect:
    status: [complete]
    told: [paid 7 IPCs, Malaya is now worth 4]
    units:
      Malaya: "United Kingdom: 1 bridge, 1 infantry, 1 railway, 1 coastal-gun"
      Sumatra: "Netherlands: 1 bridge, 1 infantry, 1 railway, 1 coastal-gun"
      Siam: "Japan: 1 infantry, 1 railway"
      Burma: "United Kingdom: 1 infantry, 1 railway"
      sz37: "Japan: 1 submarine"

- <<: *finish
  id: the-bridge-of-horns-is-finished
  title: Saudi Arabia joins the builder
  rule: operation-bridge-horns
  power: United Kingdom
  board: {spaces: {Aden: {owner: United Kingdom, neighbours: [Saudi Arabia, sz76]}}}
  treasury: {United Kingdom: 6}
  control: {Iraq: United Kingdom}
  mobilized: [Iraq]
  marks: [{name: bridge of horns, power: United Kingdom, number: 3}]
  expect:
    status: [complete]
    told: [paid 6 IPCs, Aden is now worth 1, British Somaliland is now worth 1]
    control: {Saudi Arabia: United Kingdom}
    units:
      British Somaliland: "United Kingdom: 1 bridge, 1 fortress, 1 naval-base, 1 tank, 1 railway"
      Aden: "United Kingdom: 1 bridge, 1 naval-base, 1 infantry, 1 railway"
      Saudi Arabia: "United Kingdom: 2 infantry, 2 cavalry, 1 factory, 1 aaa, 1 railway"
      Italian Somaliland: "Italy: 1 seaplane, 1 infantry"
      sz76: "Italy: 2 submarine"
      Iraq: "United Kingdom: 1 tank"

- <<: *finish
  id: the-crimean-bridge-for-the-soviets
  title: 10 IPCs over 2 rounds, with Stalin's Organs
  rule: operation-bridge-crimea
  power: Soviet Union
  treasury: {Soviet Union: 5}
  marks: [{name: crimean bridge, power: Soviet Union, number: 2}]
  expect:
    status: [complete]
    told: [paid 5 IPCs, Ukraine is now worth 3]
    units:
      Ukraine: "Soviet Union: 1 bridge, 1 infantry, 1 guards-rifle infantry, 1 railway, 1 katyusha, 1 cavalry"
      Caucasus: "Soviet Union: 1 bridge, 1 naval-base, 1 infantry, 1 railway"

- <<: *finish
  id: the-crimean-bridge-for-germany
  title: A German builder has SS units
  rule: operation-bridge-crimea
  power: Germany
  treasury: {Germany: 5}
  control: {Ukraine: Germany, Caucasus: Germany}
  marks: [{name: crimean bridge, power: Germany, number: 2}]
  expect:
    status: [complete]
    units:
      Ukraine: "Germany: 1 bridge, 1 infantry, 1 railway, 1 ss tank, 1 ss cavalry"
      Caucasus: "Germany: 1 bridge, 1 naval-base, 1 infantry, 1 railway"

- <<: *finish
  id: gibraltar-is-finished
  title: Gibraltar is worth 2 more and Morocco 1, and no second airfield is built
  rule: operation-bridge-gibraltar
  power: United Kingdom
  treasury: {United Kingdom: 6}
  control: {Algeria: Italy}
  marks: [{name: gibraltar bridge, power: United Kingdom, number: 3}]
  units: {Gibraltar: "United Kingdom: 1 airfield"}
  expect:
    status: [complete]
    told: [Gibraltar is now worth 2, Morocco is now worth 2]
    units:
      Gibraltar: "United Kingdom: 1 bridge, 1 coastal-gun, 1 infantry, 1 airfield, 1 railway"
      Morocco: "France: 1 bridge, 1 fortress, 1 airfield, 1 artillery, 1 infantry, 1 railway"
      Algeria: "Italy: 1 airfield, 1 bomber, 1 halftrack"

- <<: *finish
  id: the-channel-tunnel-is-finished
  title: 44 IPCs over 4 rounds; each side has 4 mines, and Eire joins
  rule: operation-tunnel-channel
  power: United Kingdom
  treasury: {United Kingdom: 11}
  marks: [{name: channel tunnel, power: United Kingdom, number: 4}]
  expect:
    status: [complete]
    told: [paid 11 IPCs, Eire is now worth 1]
    control: {Eire: United Kingdom}
    units:
      United Kingdom: "United Kingdom: 1 tunnel, 1 fortress, 1 infantry, 1 railway"
      Normandy Bordeaux: "France: 1 tunnel, 1 fortified-line, 1 fortress, 1 commando infantry, 1 railway"
      sz110: "United Kingdom: 4 naval-mine; Germany: 4 naval-mine"
      Holland Belgium: "Germany: 1 bomber, 1 tank, 1 coastal-gun"
      Scotland: "United Kingdom: 1 railway"
      Eire: "United Kingdom: 1 railway"

- <<: *finish
  id: the-celtic-crossing-is-finished
  title: 30 IPCs over 3 rounds, and Germany has ships
  rule: operation-tunnel-celtic
  power: United Kingdom
  board: {spaces: {Northern Ireland: {owner: United Kingdom, neighbours: [Eire, sz119]}}}
  treasury: {United Kingdom: 10}
  marks: [{name: celtic crossing, power: United Kingdom, number: 3}]
  expect:
    status: [complete]
    told: [paid 10 IPCs, Northern Ireland is now worth 1, United Kingdom is now worth 7]
    control: {Eire: United Kingdom}
    units:
      Northern Ireland: "United Kingdom: 1 tunnel, 1 naval-base, 1 infantry, 1 fortress, 1 railway"
      Scotland: "United Kingdom: 1 tunnel, 1 halftrack, 1 fortress, 1 railway"
      United Kingdom: "United Kingdom: 1 railway"
      sz112: "Germany: 2 submarine, 1 transport, 1 cruiser"

- <<: *messina
  id: half-a-name-brings-the-nearest-order
  title: Of the many announcements, the one that was meant is offered first
  rule: []
  orders: ["announce messina\ndone"]
  expect: {status: [rejected], error: 'is written "announce [strait of] messina bridge"'}

- <<: *cross
  id: aircraft-do-not-fly-along-a-bridge
  title: A bridge is no short cut for a fighter
  units: {Sicily: "Italy: 1 fighter"}
  orders:
  - "noncombat\nmove 1 fighter from Sicily via Southern Italy to Northern Italy\ndone"
  expect: {status: [rejected], error: is for land units}

- &sumatra
  id: disabling-one-of-two-bridges-leaves-the-other
  title: Sumatra's newer bridge is open while only one is disabled there
  source: Colossal Bridges of Tomorrow
  power: United Kingdom
  round: 4
  links: [[Java, Sumatra], [Malaya, Sumatra]]
  marks: [{name: crossing, text: operation-bridge-sunda}, {name: crossing, text: operation-bridge-malacca}]
  control: {Java: United Kingdom, Sumatra: United Kingdom}
  units: {Sumatra: "United Kingdom: 1 infantry, 1 bridge, 1 bridge (1 damage)"}
  orders:
  - "noncombat\nmove 1 infantry from Sumatra to Java\ndone"
  - "noncombat\nmove 1 infantry from Sumatra to Malaya\ndone"
  expect:
    status: [rejected, complete]
    units: {Sumatra: "United Kingdom: 1 bridge, 1 bridge (1 damage)", Malaya: "United Kingdom: 1 infantry"}

- <<: *sumatra
  id: disabling-both-bridges-closes-both
  title: Nothing leaves Sumatra with both ends disabled
  units: {Sumatra: "United Kingdom: 1 infantry, 2 bridge (1 damage)"}
  expect: {status: [rejected, rejected], error: is disabled}

- <<: *sumatra
  id: a-crossing-needs-its-places
  title: The refusal names the territory that the board lacks
  options: {operations: true}
  orders: ["announce bridge of horns\ndone"]
  expect: {status: [rejected], error: "this order needs: Aden"}
