edition: north-quabbin
cases:
- &surprise
  id: a-surprise-on-a-fleet-that-an-ally-leads-allows-the-raid
  title: One American ship among ANZAC's is enough
  source: Doolittle Raid
  rule: operation-doolittle-raid
  power: Japan
  round: 4
  relations: [{powers: [Japan, United States], stance: peace}]
  units: {sz25: "Japan: 3 cruiser", sz26: "United States: 1 transport; ANZAC: 2 transport"}
  orders: ["declare war on United States\nmove 3 cruisers from sz25 to sz26\ndone"]
  dice: {sz26/1/attacker: [1, 1, 1], sz26/1/defender: [6, 6, 6]}
  expect:
    status: [complete]
    units: {sz25: "", sz26: "Japan: 3 cruiser"}
    marks: [{name: surprised, power: United States}]

- <<: *surprise
  id: bombing-hawaii-by-surprise-allows-the-raid
  title: A raid is an attack
  control: {Midway: Japan}
  units: {Midway: "Japan: 1 bomber", Hawaiian Islands: "United States: 1 naval-base"}
  orders: ["declare war on United States\nraid 1 bomber from Midway to Hawaiian Islands against naval base\ndone"]
  dice: {Hawaiian Islands/raid/naval-base: [1]}
  expect: {status: [complete], marks: [{name: surprised, power: United States}]}

- <<: *surprise
  id: an-attack-on-anzac-alone-off-hawaii-allows-no-raid
  title: The United States was not attacked
  rule: []
  options: {operations: true}
  house_rules: {duel: {effects: [{does: turn-order, powers: [Japan, United States]}]}}
  units: {sz25: "Japan: 3 cruiser", sz26: "ANZAC: 3 transport"}
  orders: ["declare war on United States\nmove 3 cruisers from sz25 to sz26\ndone", "announce doolittle raid\ndone"]
  expect: {status: [complete, rejected], error: answers a surprise attack, units: {sz25: "", sz26: "Japan: 3 cruiser"}}

- &guards
  id: guards-turn-on-prisoners-whoever-leads-the-defence
  title: Italy has more units there
  source: Prisoners of War
  rule: operation-pow-fate
  power: Soviet Union
  round: 4
  standing: {Germany: "defending anywhere: liquidate prisoners"}
  units:
    Romania: "Germany: 1 prisoner, 1 security-police infantry; Italy: 2 infantry"
    Bessarabia: "Soviet Union: 1 infantry"
  orders: ["move 1 infantry from Bessarabia to Romania\ndone"]
  dice: {Romania/1/prisoners: [2], Romania/1/attacker: [6], Romania/1/defender: [1, 1, 1]}
  expect:
    status: [complete]
    units: {Bessarabia: "", Romania: "Germany: 1 security-police infantry; Italy: 2 infantry"}

- &camp
  id: prisoners-are-not-bombed
  title: Only their guards harm them
  source: Prisoners of War
  rule: operation-pow-fate
  power: United Kingdom
  round: 4
  technologies: {United Kingdom: [atomic-bomb]}
  units:
    Malta: "United Kingdom: 1 heavy bomber, 1 atomic-bomb, 1 airfield"
    Sicily: "Italy: 1 prisoner, 1 bridge"
    Tunisia: "United Kingdom: 1 mas infantry"
  orders: ["raid 1 bomber from Malta to Sicily against prisoner\ndone"]
  expect: {status: [rejected], error: no bombing can reach the prisoner}

- <<: *camp
  id: prisoners-are-not-sabotaged
  title: Nor by saboteurs
  control: {Southern Italy: United Kingdom}
  units: {Southern Italy: "United Kingdom: 1 commando infantry", Northern Italy: "Italy: 1 prisoner"}
  orders: ["sabotage prisoner in Northern Italy with 1 commando from Southern Italy\ndone"]
  expect: {status: [rejected], error: no sabotage can reach the prisoner}

- <<: *camp
  id: the-atomic-bomb-is-not-aimed-at-prisoners
  title: Nor by the bomb
  orders: ["drop atomic bomb from Malta on Sicily against prisoner\ndone"]
  expect: {status: [rejected], error: no atomic bomb can reach the prisoner}

- <<: *camp
  id: the-atomic-bomb-destroys-no-bridge
  title: Once built, it stands
  source: Colossal Bridges of Tomorrow
  rule: operation-bridges
  orders: ["drop atomic bomb from Malta on Sicily against bridge\ndone"]
  expect: {status: [rejected], error: no atomic bomb can reach the bridge}

- &heir
  id: an-ally-that-holds-both-ends-takes-over-the-work
  title: Britain pays the second of the Dutch instalments
  source: Colossal Bridges of Tomorrow
  rule: operation-bridge-sunda
  power: United Kingdom
  round: 4
  options: {operations: true}
  treasury: {United Kingdom: 7}
  control: {Java: United Kingdom, Sumatra: United Kingdom}
  marks: [{name: sunda bridge, power: Netherlands, number: 2}]
  orders: ["announce sunda bridge\ndone"]
  expect:
    status: [complete]
    told: [United Kingdom took it over from Netherlands, paid 7 IPCs, round 2 of 3 is done]
    marks: [{name: sunda bridge, power: United Kingdom, number: 3}]

- <<: *heir
  id: a-builder-with-one-end-keeps-the-work
  title: The Dutch still hold Java
  control: {Sumatra: United Kingdom}
  expect: {status: [rejected], error: Netherlands has already begun}

- id: no-toulon-fleet-comes-once-malta-is-taken
  title: It was called in the same turn, and France keeps its ships
  source: Operation Herkules
  power: Italy
  round: 4
  marks: [{name: herkules, power: Italy, number: 3}]
  units: {sz96: "Italy: 1 transport [1 infantry]", sz93: "France: 1 cruiser"}
  orders: ["call toulon fleet\noffload 1 infantry from sz96 to Malta\ndone"]
  expect:
    status: [complete]
    untold: [Toulon]
    control: {Malta: Italy}
    units: {sz96: "Italy: 1 transport", Malta: "Italy: 1 infantry"}

- id: the-sixth-round-of-herkules-has-no-forces-to-give
  title: The chart has five
  source: Operation Herkules
  power: Italy
  round: 6
  marks: [{name: herkules, power: Italy, number: 6}]
  orders: ["give herkules forces to germany\ndone"]
  expect: {status: [rejected], error: brings no forces}

- &monsun
  id: the-monsun-boats-are-placed-together
  title: One line names them all
  source: Gruppe Monsun
  rule: operation-monsun
  power: Germany
  round: 4
  marks:
  - {name: due, power: Germany, text: operation-monsun, number: 2}
  - {name: due, power: Germany, text: operation-monsun, number: 3}
  - {name: due, power: Germany, text: operation-monsun, number: 4}
  - {name: due, power: Germany, text: operation-monsun, number: 5}
  orders: ["raise 2 submarines, 1 minelayer, 1 seaplane in sz79\ndone"]
  expect: {status: [complete], units: {sz79: "Germany: 2 submarine, 1 minelayer, 1 seaplane"}}

- <<: *monsun
  id: monsun-has-no-third-submarine
  title: The line is refused whole
  rule: []
  orders: ["raise 3 submarines in sz79\ndone"]
  expect: {status: [rejected], error: nothing of that kind}

- &iron
  id: iron-upgrades-a-tank-at-sea
  title: Wherever it is
  source: Resource Wars
  rule: operation-iron
  power: Germany
  round: 4
  board: {without: [coal-tapped, rubber-tapped, opium-tapped, oil-tapped, aluminum-tapped, iron-tapped]}
  marks: [{name: resource wars, power: Finland}]
  units: {Norway: "Germany: 1 iron-mine", sz113: "Germany: 1 transport [1 tank, 1 infantry]"}
  orders: [done]
  dice: {Norway/iron: [3]}
  expect: {status: [complete], units: {sz113: "Germany: 1 transport [1 heavy-tank, 1 infantry]"}}

- <<: *iron
  id: iron-overloads-no-transport
  title: A halftrack would not fit where the cavalry does
  units: {Norway: "Germany: 1 iron-mine", sz113: "Germany: 1 transport [1 tank, 1 cavalry]"}
  dice: {Norway/iron: [2]}
  expect: {status: [complete], told: [the roll is lost]}

- <<: *iron
  id: iron-passes-over-a-full-liner
  title: A transport could not hold its 4 infantry
  power: ANZAC
  units: {Victoria: "ANZAC: 1 iron-mine", sz62: "ANZAC: 1 ocean-liner [4 infantry]", sz63: "ANZAC: 1 ocean-liner [2 infantry]"}
  dice: {Victoria/iron: [10]}
  expect: {status: [complete], units: {sz63: "ANZAC: 1 transport [2 infantry]"}}

- &opium
  id: opium-saves-nobody-who-is-encircled
  title: No friendly territory is adjacent
  source: Resource Wars
  power: Soviet Union
  round: 4
  board: {without: [coal-tapped, rubber-tapped, opium-tapped, oil-tapped, aluminum-tapped, iron-tapped]}
  marks: [{name: resource wars, power: Finland}]
  control: {Belarus: Germany}
  standing: {Germany: "defending anywhere: use opium"}
  units: {Belarus: "Germany: 1 infantry", Smolensk: "Soviet Union: 1 tank", Romania: "Germany: 1 opium-plantation"}
  orders: ["move 1 tank from Smolensk to Belarus\ndone"]
  dice: {Belarus/1/attacker: [1], Belarus/1/defender: [6]}
  expect:
    status: [complete]
    control: {Belarus: Soviet Union}
    units: {Smolensk: "", Belarus: "Soviet Union: 1 tank"}

- <<: *opium
  id: opium-takes-an-islands-defender-to-the-nearest-land
  title: After a landing it need not be adjacent
  rule: operation-opium
  power: United Kingdom
  control: {Malta: Germany}
  units: {Malta: "Germany: 1 infantry", sz96: "United Kingdom: 1 transport [1 tank]", Romania: "Germany: 1 opium-plantation"}
  orders: ["offload 1 tank from sz96 to Malta\ndone"]
  dice: {Malta/1/attacker: [1], Malta/1/defender: [6], Malta/opium: [3]}
  expect:
    status: [complete]
    control: {Malta: United Kingdom}
    units: {sz96: "United Kingdom: 1 transport", Malta: "United Kingdom: 1 tank", Libya: "Germany: 1 infantry"}

- id: formations-that-join-ground-forces-pass-over-aircraft
  title: Raiders, Seabees and Cutthroats are rolled again
  source: Propaganda
  rule: operation-propaganda
  power: United States
  round: 4
  options: {operations: true}
  treasury: {United States: 1}
  marks: [{name: propaganda, space: Eastern United States}]
  units: {Alaska: "United States: 1 fighter; United Kingdom: 1 infantry"}
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [7, 9, 10, 6]}
  expect: {status: [complete], units: {Eastern United States: "United States: 1 ranger infantry"}}

- <<: *iron
  id: iron-does-not-show-pattons-tanks
  title: Only their owner hears of the upgrade
  power: United States
  units: {Central United States: "United States: 1 iron-mine, 1 patton infantry, 2 tank"}
  dice: {Central United States/iron: [3]}
  expect:
    status: [complete]
    untold: [tank]
    units: {Central United States: "United States: 1 iron-mine, 1 patton infantry, 1 tank, 1 heavy-tank"}

- id: no-saboteur-walks-over-a-closed-bridge
  title: An enemy cruiser is in the strait
  source: Colossal Bridges of Tomorrow
  rule: operation-bridges
  power: United Kingdom
  round: 4
  links: [[Sicily, Southern Italy]]
  marks: [{name: crossing, text: operation-bridge-messina}]
  control: {Sicily: United Kingdom}
  units: {Sicily: "United Kingdom: 1 commando infantry", Southern Italy: "Italy: 1 factory", sz95: "Italy: 1 cruiser"}
  orders: ["sabotage factory in Southern Italy with 1 commando from Sicily by land\ndone"]
  expect: {status: [rejected], error: an open bridge}

- id: a-misspelt-operation-is-offered-first
  title: No word of it but the first is right
  source: Gruppe Monsun
  power: Germany
  options: {operations: true}
  orders: ["announce monsoon\ndone"]
  expect: {status: [rejected], error: 'is written "announce [gruppe] monsun"'}
