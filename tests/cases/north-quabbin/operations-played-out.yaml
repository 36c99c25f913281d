edition: north-quabbin
cases:
# Whole charts. Each total is summed from the rulebook's table.
- id: ten-rounds-after-the-doolittle-raid
  title: Both charts, to the first round of the trickle
  source: Doolittle Raid
  rule: operation-doolittle-reinforcements
  power: Japan
  round: 4
  house_rules: {duel: {effects: [{does: turn-order, powers: [Japan, United States]}]}}
  marks: [{name: doolittle, power: Japan, number: 1}, {name: doolittle, power: United States, number: 1}]
  orders: [done, done, done, done, done, done, done, done, done, done, done, done, done, done, done, done, done, done, done, done]
  expect:
    status: [
      complete, complete, complete, complete, complete, complete, complete, complete, complete, complete,
      complete, complete, complete, complete, complete, complete, complete, complete, complete, complete,
    ]
    units:
      Japan: >-
        Japan: 2 infantry, 1 truck, 1 tank, 5 woodpecker, 2 artillery, 2 bomber, 1 tactical-bomber, 2 fighter,
        4 pillbox, 11 balloon
      sz6: >-
        Japan: 3 carrier, 6 destroyer, 2 torpedo-cruiser, 4 escort, 7 transport, 1 cruiser, 1 mogami,
        2 submarine-carrier, 1 hybrid-battleship, 10 carrier-aircraft
      Midway: "United States: 1 infantry, 1 fighter"
      sz25: "United States: 2 destroyer, 2 cruiser"
      Western United States: >-
        United States: 5 fighter, 1 infantry, 2 tank, 5 truck, 2 tactical-bomber, 2 bomber, 1 artillery
      sz10: >-
        United States: 4 carrier, 1 super-carrier, 1 battleship, 6 escort, 5 destroyer, 3 cruiser, 4 pt-boat,
        2 transport, 3 submarine, 8 carrier-aircraft

- id: an-empty-hawaii-taken-by-surprise-allows-the-raid
  title: No battle is needed
  source: Doolittle Raid
  rule: operation-doolittle-raid
  power: Japan
  round: 4
  relations: [{powers: [Japan, United States], stance: peace}]
  units: {sz26: "Japan: 1 transport [1 infantry]"}
  orders: ["declare war on United States\noffload 1 infantry from sz26 to Hawaiian Islands\ndone"]
  expect:
    status: [complete]
    units: {sz26: "Japan: 1 transport", Hawaiian Islands: "Japan: 1 infantry"}
    control: {Hawaiian Islands: Japan}
    marks: [{name: surprised, power: United States}]

- id: herkules-from-its-announcement-to-its-end
  title: Seven Italian turns, with the Toulon Fleet at France's cost
  source: Operation Herkules
  rule: [operation-herkules, operation-herkules-toulon]
  power: Italy
  options: {operations: true}
  house_rules: {alone: {effects: [{does: turn-order, powers: [Italy]}]}}
  units: {sz93: "France: 2 battleship, 3 cruiser, 3 destroyer, 2 escort, 4 transport, 4 submarine"}
  orders: ["announce herkules\ndone", done, "call toulon fleet\ndone", done, done, done, done]
  dice: {sz96/mines/axis: [4], sz96/mines/allies: [5]}
  expect:
    status: [complete, complete, complete, complete, complete, complete, complete]
    told: [Malta is worth 1 again, the Allies have won it, "Toulon Fleet: it is disabled"]
    marks: [{name: malta besieged}, {name: herkules over}]
    units:
      Southern Italy: >-
        Italy: 1 airfield, 1 naval-base, 2 fortress, 6 paratrooper infantry, 3 air-transport, 1 tank, 1 artillery,
        2 fighter, 2 tactical-bomber
      Sicily: "Italy: 1 factory, 1 naval-base, 1 airfield, 2 fortress, 1 infantry, 1 artillery, 2 mas infantry"
      sz95: >-
        Italy: 1 carrier, 1 tactical-bomber, 1 fighter, 2 battleship, 3 transport, 1 cruiser, 1 toulon battleship,
        2 toulon cruiser, 2 toulon destroyer, 1 toulon escort, 3 toulon transport, 3 toulon submarine
      sz93: "France: 1 battleship, 1 cruiser, 1 destroyer, 1 escort, 1 transport, 1 submarine"
      sz96: >-
        Italy: 2 naval-mine; United States: 1 escort, 1 transport;
        United Kingdom: 3 naval-mine, 4 transport, 1 escort, 1 battleship, 1 cruiser, 1 carrier, 1 destroyer
      Malta: >-
        United Kingdom: 2 fortress, 2 coastal-gun, 1 airfield, 1 naval-base, 1 factory, 2 torpedo-biplane, 1 infantry,
        1 artillery, 2 fighter, 2 bomber, 1 tactical-bomber
      Gibraltar: "United Kingdom: 1 coastal-gun, 1 infantry"

- id: a-bridge-makes-sicily-worth-a-factory
  title: A gain in value counts as the printed value does
  source: Colossal Bridges of Tomorrow
  rule: operation-bridge-messina
  power: Italy
  round: 4
  treasury: {Italy: 21}
  house_rules: {alone: {effects: [{does: turn-order, powers: [Italy]}]}}
  marks: [{name: messina bridge, power: Italy, number: 3}]
  orders: [done, "buy 1 factory\nplace 1 factory in Sicily\ndone"]
  expect:
    status: [complete, complete]
    units:
      Sicily: "Italy: 1 factory, 1 bridge, 1 fortress, 1 ss infantry, 1 airfield, 1 railway"
      Southern Italy: "Italy: 1 bridge, 1 coastal-gun, 1 infantry, 1 railway"
      Northern Italy: "Italy: 1 railway"
      Gibraltar: "United Kingdom: 1 infantry, 1 coastal-gun, 1 seaplane"
      sz95: "Germany: 1 submarine"
      Egypt: "ANZAC: 1 infantry"

# Gruppe Monsun
- id: japan-chooses-the-site-of-its-monsun-base
  title: It needs no other rule that raises units
  source: Gruppe Monsun and Plan Z
  rule: operation-monsun
  power: Germany
  round: 4
  treasury: {Germany: 8}
  house_rules: {duel: {effects: [{does: turn-order, powers: [Germany, Japan]}]}}
  marks: [{name: monsun, power: Germany, number: 2}]
  orders: [done, "raise in Formosa\ndone"]
  expect:
    status: [complete, complete]
    units:
      Formosa: "Japan: 1 naval-base, 1 seaplane"
      Ethiopia: "Italy: 1 submarine-pen"
      Italian Somaliland: "Italy: 1 submarine-pen"
      sz38: "Germany: 1 seaplane, 2 submarine, 1 minelayer"
      Western Australia: "United States: 1 marine infantry, 1 seaplane; ANZAC: 1 airfield, 1 aaa, 1 cavalry"
      sz56: "United States: 1 pt-boat"
      India: "United Kingdom: 1 factory"

- id: germany-builds-a-pen-in-the-far-east
  title: It belongs to its host
  source: Gruppe Monsun and Plan Z
  rule: operation-monsun
  power: Germany
  round: 4
  treasury: {Germany: 20}
  marks: [{name: monsun over, power: Germany}]
  orders: ["buy 1 submarine pen\nplace 1 submarine pen in Siam\ndone"]
  expect: {status: [complete], units: {Siam: "Japan: 1 submarine-pen"}}

- &free
  id: a-free-die-is-besides-paid-research
  title: Whichever is written first
  source: Gruppe Monsun and Plan Z
  rule: operation-monsun-exchange
  power: Japan
  round: 4
  treasury: {Japan: 5}
  marks: [{name: free research die, power: Japan}]
  orders: ["research 1 die for sonar\nresearch free die for radar\ndone"]
  dice: {research: [1, 6]}
  expect: {status: [complete], technologies: {Japan: [radar]}}

- <<: *free
  id: a-free-die-is-rolled-once
  title: One courier, one die
  orders: ["research free die for radar\nresearch free die for radar\ndone"]
  dice: {}
  expect: {status: [rejected], error_line: {1: 2}, error: No free die is due}

# Prisoners of War
- &camp
  id: no-prisoner-is-interned-in-a-camp-just-taken
  title: It would leave the board with those that were not freed
  source: Prisoners of War
  rule: [operation-pow, operation-pow-fate]
  power: Germany
  round: 4
  treasury: {Germany: 10}
  marks: [{name: prisoners of war, power: Japan}, {name: land victory, power: Germany}]
  units: {Poland: "Germany: 1 tank", Baltic States: "Soviet Union: 1 prisoner"}
  orders: ["move 1 tank from Poland to Baltic States\nintern prisoner in Baltic States\ndone"]
  expect: {status: [rejected], error: a camp that was just taken}

- <<: *camp
  id: a-victory-lapses-with-the-turn
  title: It is not saved for the next round
  rule: operation-pow
  house_rules: {alone: {effects: [{does: turn-order, powers: [Germany]}]}}
  orders: [done, "intern prisoner in Norway\ndone"]
  expect: {status: [complete, rejected], error: since your last turn ended}

- <<: *camp
  id: a-victory-is-used-up-by-its-prisoner
  title: The second territory has room, but no victory is left
  rule: operation-pow
  orders: ["intern prisoner in Norway\nintern prisoner in Denmark\ndone"]
  expect: {status: [rejected], error_line: {1: 2}, error: takes a land victory}

- <<: *camp
  id: no-truck-brings-a-third-prisoner
  title: A territory holds two
  rule: operation-pow
  units: {Poland: "Germany: 1 truck, 1 prisoner", Romania: "Germany: 2 prisoner"}
  orders: ["noncombat\nmove 1 truck, 1 prisoner from Poland via Slovakia Hungary to Romania\ndone"]
  expect: {status: [rejected], error: Prisoners of War}

- <<: *camp
  id: france-may-post-a-guard
  title: Without one it could never harm a prisoner
  rule: operation-pow
  power: France
  treasury: {France: 1}
  units: {France: "France: 1 infantry"}
  orders: ["give guard token to 1 infantry in France\ndone"]
  expect: {status: [complete], units: {France: "France: 1 security-police infantry"}}

# Resource Wars
- &mines
  id: iron-makes-the-super-units
  title: 4, 8 and 9 need no technology, and pass over Habakkuk
  source: Resource Wars
  rule: operation-iron
  power: United Kingdom
  round: 4
  marks: &wars
  - {name: resource wars, power: Japan}
  house_rules: &no-sites {repeal: [operation-coal, operation-rubber, operation-opium, operation-oil, operation-aluminum, operation-uranium]}
  board: {without: [iron-tapped]}
  units:
    Egypt: "United Kingdom: 1 iron-mine"
    India: "United Kingdom: 1 iron-mine"
    Quebec: "United Kingdom: 1 iron-mine"
    Scotland: "United Kingdom: 1 iron-mine, 1 tank, 1 heavy-tank"
    sz120: "United Kingdom: 1 habakkuk carrier"
    sz121: "United Kingdom: 1 carrier, 1 battleship"
  orders: [done]
  dice: {Egypt/iron: [4], India/iron: [8], Quebec/iron: [9], Scotland/iron: [10]}
  expect:
    status: [complete]
    units:
      Scotland: "United Kingdom: 1 iron-mine, 1 main-battle-tank, 1 super-heavy-tank"
      sz121: "United Kingdom: 1 super-carrier, 1 super-battleship"

- <<: *mines
  id: a-ten-gives-each-power-its-own-special
  title: Five powers in turn
  power: Soviet Union
  house_rules:
    <<: *no-sites
    five: {effects: [{does: turn-order, powers: [Soviet Union, Japan, ANZAC, United States, France]}]}
  units:
    Russia: "Soviet Union: 1 iron-mine, 1 truck"
    Korea: "Japan: 1 iron-mine"
    Victoria: "ANZAC: 1 iron-mine"
    Alaska: "United States: 1 iron-mine"
    Algeria: "France: 1 iron-mine"
    sz6: "Japan: 1 submarine"
    sz62: "ANZAC: 1 oil-tanker"
    sz2: "United States: 1 pt-boat"
    sz94: "France: 1 submarine"
  orders: [done, done, done, done, done]
  dice: {Russia/iron: [10], Korea/iron: [10], Victoria/iron: [10], Alaska/iron: [10], Algeria/iron: [10]}
  expect:
    status: [complete, complete, complete, complete, complete]
    units:
      Russia: "Soviet Union: 1 iron-mine, 1 katyusha"
      sz6: "Japan: 1 submarine-carrier"
      sz62: "ANZAC: 1 transport"
      sz2: "United States: 1 escort"
      sz94: "France: 1 surcouf"

- id: every-resource-can-be-tapped
  title: For 5 each, at a starred site
  source: Resource Wars
  rule: [operation-rubber, operation-opium, operation-oil, operation-aluminum, operation-iron]
  power: United Kingdom
  round: 4
  treasury: {United Kingdom: 25}
  marks: *wars
  board: {without: [coal-tapped, rubber-tapped, opium-tapped, oil-tapped, aluminum-tapped, iron-tapped]}
  orders:
  - |
    buy 1 rubber plantation, 1 opium plantation, 1 derrick, 1 bauxite mine, 1 iron mine
    place 1 rubber plantation, 1 opium plantation, 1 bauxite mine, 1 iron mine in Gold Coast
    place 1 derrick in Burma
    done
  dice: {Gold Coast/iron: [9]}
  expect:
    status: [complete]
    told: [for 25 IPCs]
    units:
      Gold Coast: "United Kingdom: 1 rubber-plantation, 1 opium-plantation, 1 bauxite-mine, 1 iron-mine"
      Burma: "United Kingdom: 1 oil-derrick, 1 oil-truck"

# Propaganda
- &fund
  id: the-soviet-table-is-rolled
  title: 11 is the Guards
  source: Propaganda
  rule: operation-propaganda
  power: Soviet Union
  round: 4
  options: {operations: true}
  treasury: {Soviet Union: 6, United States: 6, Japan: 6}
  orders: ["announce propaganda in Volgograd\nfund propaganda\ndone"]
  dice: {propaganda/cost: [3, 3], propaganda: [11]}
  expect: {status: [complete], units: {Volgograd: "Soviet Union: 2 guards-rifle infantry"}}

- <<: *fund
  id: the-american-table-is-rolled
  title: 6 is the Rangers
  power: United States
  orders: ["announce propaganda in Western United States\nfund propaganda\ndone"]
  dice: {propaganda/cost: [3, 3], propaganda: [6]}
  expect: {status: [complete], units: {Western United States: "United States: 1 ranger infantry"}}

- <<: *fund
  id: the-japanese-table-is-rolled
  title: 4 is the balloons
  power: Japan
  orders: ["announce propaganda in Japan\nfund propaganda\ndone"]
  dice: {propaganda/cost: [3, 3], propaganda: [4]}
  expect: {status: [complete], units: {Japan: "Japan: 3 balloon"}}

- <<: *fund
  id: no-propaganda-is-funded-without-operations
  title: The refusal names the option
  rule: operation-announce
  options: {}
  orders: ["fund propaganda\ndone"]
  dice: {}
  expect: {status: [rejected], error: with the option `operations`}

- id: giretsu-is-spent-by-an-unopposed-drop
  title: Its aircraft does not come back either
  source: Propaganda
  rule: operation-propaganda-japan-giretsu
  power: Japan
  round: 4
  advantages: {Japan: [operation-propaganda-japan-giretsu]}
  units: {Japan: "Japan: 1 giretsu infantry, 1 giretsu air-transport"}
  orders: ["move 1 air transport, 1 infantry from Japan to Amur\ndone"]
  expect: {status: [complete], units: {Japan: ""}, control: {Amur: Japan}}

- id: the-nkvd-is-ready-for-a-parachuted-tank
  title: It rolls two dice at 3
  source: Propaganda
  rule: [operation-propaganda-ussr-nkvd, operation-propaganda-japan-teishin]
  power: Japan
  round: 4
  units: {Japan: "Japan: 1 teishin tank, 1 air-transport", Amur: "Soviet Union: 1 nkvd infantry"}
  orders: ["move 1 air transport, 1 tank from Japan to Amur\ndone"]
  dice: {Amur/1/attacker: [6], Amur/1/defender: [6, 3]}
  expect: {status: [complete], units: {Japan: "Japan: 1 air-transport"}}

- id: unit-731-harms-only-china
  title: Amur borders Manchuria, but loses nothing
  source: Propaganda
  rule: operation-propaganda-japan-unit-731
  power: Japan
  round: 4
  treasury: {Soviet Union: 20}
  units: {Manchuria: "Japan: 1 ishii infantry"}
  orders: ["sabotage economy in Amur with 1 infantry from Manchuria\ndone"]
  dice: {Amur/sabotage/damage: [4]}
  expect: {status: [complete], treasury: {Soviet Union: 20}}

- id: a-sound-habakkuk-is-not-refrozen
  title: The 6 IPCs would buy nothing
  source: Propaganda
  rule: operation-propaganda-uk-habakkuk
  power: United Kingdom
  round: 4
  treasury: {United Kingdom: 6}
  advantages: {United Kingdom: [operation-propaganda-uk-habakkuk]}
  units: {sz120: "United Kingdom: 1 habakkuk carrier"}
  orders: ["refreeze habakkuk\ndone"]
  expect: {status: [rejected], error: only when it is damaged}
