edition: north-quabbin
cases:
# Doolittle
- &pearl
  id: a-surprise-attack-allows-the-raid
  title: Japan declares war and attacks off Hawaii
  source: Doolittle Raid
  rule: operation-doolittle-raid
  power: Japan
  round: 4
  relations: [{powers: [Japan, United States], stance: peace}]
  units: {sz25: "Japan: 1 battleship", sz26: "United States: 1 destroyer"}
  orders: ["declare war on United States\nmove 1 battleship from sz25 to sz26\ndone"]
  dice: {sz26/1/attacker: [1], sz26/1/defender: [6]}
  expect:
    status: [complete]
    units: {sz25: "", sz26: "Japan: 1 battleship"}
    marks: [{name: surprised, power: United States}]

- &raid
  id: the-raid-rolls-three-dice-past-the-guns
  title: It takes more than Japan is worth, and starts both charts
  source: Doolittle Raid
  rule: [operation-doolittle-raid, operation-doolittle-reinforcements]
  power: United States
  round: 4
  options: {operations: true}
  treasury: {Japan: 30}
  marks: [{name: surprised, power: United States}]
  units: {Japan: "Japan: 1 factory, 1 aaa"}
  orders: ["announce doolittle raid\ndone"]
  dice: {Japan/doolittle: [6, 5, 4]}
  expect:
    status: [complete]
    treasury: {Japan: 15}
    units: {sz16: "United States: 1 carrier", sz6: "Japan: 1 escort"}
    marks: [{name: doolittle, power: Japan, number: 1}, {name: doolittle, power: United States, number: 1}]

- <<: *raid
  id: no-raid-without-a-surprise-attack
  title: The United States has nothing to avenge
  rule: operation-doolittle-raid
  marks: []
  dice: {}
  expect: {status: [rejected], error: answers a surprise attack}

- &chart
  id: the-first-american-reinforcements
  title: Round 1 of the chart
  source: Doolittle Raid
  rule: operation-doolittle-reinforcements
  power: United States
  round: 4
  marks: [{name: doolittle, power: United States, number: 1}]
  orders: [done]
  expect:
    status: [complete]
    units:
      Midway: "United States: 1 infantry, 1 fighter"
      sz25: "United States: 2 destroyer, 2 cruiser"
      Western United States: "United States: 1 fighter"
      sz10: "United States: 1 carrier, 1 battleship, 1 escort, 2 destroyer, 2 carrier-aircraft"

- <<: *chart
  id: japan-sends-the-balloons
  title: Round 7 of the chart
  power: Japan
  marks: &seventh [{name: doolittle, power: Japan, number: 7}, {name: doolittle, power: United States, number: 7}]
  expect:
    status: [complete]
    units:
      Japan: "Japan: 1 bomber, 1 woodpecker, 1 pillbox, 5 balloon"
      sz6: "Japan: 1 destroyer, 1 carrier-aircraft, 1 submarine-carrier, 1 torpedo-cruiser"

- <<: *chart
  id: japan-declines-the-balloons
  title: Both charts end
  power: Japan
  marks: *seventh
  orders: ["decline fu-go\ndone"]
  expect: {status: [complete], marks: [{name: doolittle over}]}

- <<: *chart
  id: an-aircraft-with-no-deck-goes-ashore
  title: Round 9 brings a Zero and no carrier
  power: Japan
  marks: [{name: doolittle, power: Japan, number: 9}]
  expect:
    status: [complete]
    units:
      Japan: "Japan: 2 woodpecker, 2 pillbox, 2 balloon, 1 carrier-aircraft"
      sz6: "Japan: 1 destroyer, 1 transport"

- <<: *chart
  id: the-trickle-goes-on
  title: Every round after the ninth
  marks: [{name: doolittle, power: United States, number: 14}]
  expect: {status: [complete], units: {sz10: "United States: 1 escort, 1 pt-boat"}}

# Prisoners of War
- id: prisoners-of-war-begins
  title: It costs a d10, and opens the first camps
  source: Prisoners of War
  rule: [operation-pow, operation-pow-setup]
  power: Germany
  round: 4
  options: {operations: true}
  treasury: {Germany: 10}
  orders: ["announce prisoners of war\ndone"]
  dice: {prisoners of war: [9]}
  expect:
    status: [complete]
    told: [Germany paid 9 IPCs]
    units:
      Poland: "Germany: 1 prisoner, 1 security-police infantry"
      Germany: "Germany: 1 security-police infantry"
      Nenetsia: "Soviet Union: 1 prisoner, 1 security-police infantry"
      Russia: "Soviet Union: 1 security-police infantry"
      Japan: "Japan: 1 prisoner, 2 security-police infantry"

- id: the-american-camp-opens-at-war
  title: The United States has one prisoner
  source: Prisoners of War
  rule: operation-pow-setup
  power: United States
  round: 4
  marks: [&camps {name: prisoners of war, power: Japan}]
  orders: [done]
  expect: {status: [complete], units: {Western United States: "United States: 1 prisoner"}}

- id: a-victory-allows-one-prisoner
  title: It costs 2, and goes to any territory of the victor's
  source: Prisoners of War
  rule: operation-pow
  power: Germany
  round: 4
  treasury: {Germany: 4}
  marks: [*camps]
  units: {Poland: "Germany: 1 tank", Baltic States: "Soviet Union: 1 infantry"}
  orders: ["move 1 tank from Poland to Baltic States\nintern prisoner in Norway\ndone"]
  dice: {Baltic States/1/attacker: [1], Baltic States/1/defender: [6]}
  expect:
    status: [complete]
    told: [Germany paid 2 IPCs]
    control: {Baltic States: Germany}
    units: {Poland: "", Baltic States: "Germany: 1 tank", Norway: "Germany: 1 prisoner"}

- &intern
  id: one-victory-does-not-allow-two-prisoners
  title: The second line is refused
  source: Prisoners of War
  power: Germany
  round: 4
  treasury: {Germany: 20, China: 20}
  marks: [*camps, &won {name: land victory, power: Germany}]
  orders: ["intern prisoner in Norway\nintern prisoner in Norway\ndone"]
  expect: &second {status: [rejected], error_line: {1: 2}}

- <<: *intern
  id: a-territory-holds-two-prisoners
  title: Only the third is refused
  marks: &six [*camps, *won, *won, *won, *won, *won, *won]
  orders: ["intern prisoner in Norway\nintern prisoner in Norway\nintern prisoner in Norway\ndone"]
  expect: {status: [rejected], error_line: {1: 3}}

- <<: *intern
  id: a-city-holds-one-prisoner
  title: The second is refused
  marks: *six
  orders: ["intern prisoner in Germany\nintern prisoner in Germany\ndone"]

- <<: *intern
  id: five-prisoners-in-a-turn
  title: The sixth is refused
  marks: *six
  orders:
  - |
    intern prisoner in Norway
    intern prisoner in Norway
    intern prisoner in Denmark
    intern prisoner in Denmark
    intern prisoner in Romania
    intern prisoner in Romania
    done
  expect: {status: [rejected], error: only 5 times a turn}

- <<: *intern
  id: china-takes-no-prisoners
  title: Its order is refused
  power: China
  marks: [*camps, {name: land victory, power: China}]
  orders: ["intern prisoner in Yunnan\ndone"]
  expect: &closed {status: [rejected], error: China and exiles take none}

- <<: *intern
  id: no-prisoners-without-a-capital
  title: Germany has lost Berlin
  control: {Germany: Soviet Union}
  orders: ["intern prisoner in Norway\ndone"]
  expect: *closed

- <<: *intern
  id: prisoners-add-to-a-factorys-output
  title: Norway is worth 3, and places 5
  rule: operation-pow
  units: {Norway: "Germany: 1 factory, 2 prisoner"}
  orders: ["buy 5 infantry\nplace 5 infantry in Norway\ndone"]
  expect: {status: [complete], units: {Norway: "Germany: 1 factory, 2 prisoner, 5 infantry"}}

- <<: *intern
  id: bombing-does-not-stop-prisoners-working
  title: A disabled factory places one unit for each
  rule: operation-pow
  units: {Norway: "Germany: 1 factory (1 damage), 2 prisoner"}
  orders: ["buy 2 infantry\nplace 2 infantry in Norway\ndone"]
  expect: {status: [complete], units: {Norway: "Germany: 1 factory (1 damage), 2 prisoner, 2 infantry"}}

- <<: *intern
  id: a-truck-moves-a-prisoner
  title: It rides
  units: {Poland: "Germany: 1 truck, 1 prisoner"}
  orders: ["noncombat\nmove 1 truck, 1 prisoner from Poland to Germany\ndone"]
  expect: {status: [complete], units: {Poland: "", Germany: "Germany: 1 truck, 1 prisoner"}}

- <<: *intern
  id: a-prisoner-does-not-go-alone
  title: Not even by rail
  units: {Poland: "Germany: 1 prisoner, 1 railway", Germany: "Germany: 1 railway"}
  orders: ["noncombat\nmove 1 prisoner from Poland to Germany\ndone"]
  expect: *second

- <<: *intern
  id: no-truck-overfills-a-city
  title: A second prisoner may not be driven into Berlin
  rule: operation-pow
  units: {Poland: "Germany: 1 truck, 1 prisoner", Germany: "Germany: 1 prisoner"}
  orders: ["noncombat\nmove 1 truck, 1 prisoner from Poland to Germany\ndone"]
  expect: {status: [rejected], error: at most 1 may be in one space}

- id: freed-prisoners-become-infantry
  title: One is armed for 1 IPC, and the other goes home
  source: Prisoners of War
  rule: operation-pow-fate
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 1}
  units: {Bessarabia: "Soviet Union: 1 tank", Romania: "Germany: 2 prisoner"}
  orders: ["move 1 tank from Bessarabia to Romania\nfree 1 prisoner in Romania\ndone"]
  expect:
    status: [complete]
    told: [Soviet Union paid 1 IPC]
    control: {Romania: Soviet Union}
    units: {Bessarabia: "", Romania: "Soviet Union: 1 tank, 1 infantry"}

- id: a-guard-turns-on-a-prisoner
  title: It rolls at the prisoners as well as at the enemy
  source: Prisoners of War
  rule: operation-pow-fate
  power: Soviet Union
  round: 4
  units: {Bessarabia: "Soviet Union: 1 tank", Romania: "Germany: 2 prisoner, 1 security-police infantry"}
  standing: {Germany: "defending anywhere: liquidate prisoners"}
  orders: ["move 1 tank from Bessarabia to Romania\ndone"]
  dice: {Romania/1/prisoners: [2], Romania/1/attacker: [6], Romania/1/defender: [1]}
  expect:
    status: [complete]
    units: {Bessarabia: "", Romania: "Germany: 1 prisoner, 1 security-police infantry"}

- id: the-gestapo-guards-prisoners
  title: The secret police of the propaganda tables turn on prisoners as a camp's guards do
  source: Prisoners of War
  rule: operation-pow-fate
  power: Soviet Union
  round: 4
  units: {Bessarabia: "Soviet Union: 1 tank", Romania: "Germany: 2 prisoner, 1 gestapo infantry, 1 infantry"}
  standing: {Germany: "defending anywhere: liquidate prisoners"}
  orders: ["move 1 tank from Bessarabia to Romania\ndone"]
  dice: {Romania/1/prisoners: [2], Romania/1/attacker: [6], Romania/1/defender: [1, 1]}
  expect:
    status: [complete]
    units: {Bessarabia: "", Romania: "Germany: 1 prisoner, 1 gestapo infantry, 1 infantry"}

- id: prisoners-need-an-assault-car
  title: Neither the train nor a flat car takes a prisoner
  source: Prisoners of War
  power: Germany
  round: 4
  units:
    Germany: "Germany: 1 railway, 1 armored-train, 1 flat-car, 1 assault-car, 1 prisoner"
    Poland: "Germany: 1 railway"
  control: {Poland: Germany}
  orders:
  - "noncombat\nmove 1 armored train, 1 flat car, 1 prisoner from Germany to Poland\ndone"
  - "noncombat\nmove 1 armored train, 1 assault car, 1 prisoner from Germany to Poland\ndone"
  expect:
    status: [rejected, complete]
    units:
      Germany: "Germany: 1 railway, 1 flat-car"
      Poland: "Germany: 1 railway, 1 armored-train, 1 assault-car, 1 prisoner"

- id: a-british-guard-harms-no-prisoner
  title: Only the Axis, the Communists and France may
  source: Prisoners of War
  power: Italy
  round: 4
  units: {Tobruk: "Italy: 1 tank", Alexandria: "United Kingdom: 1 prisoner, 1 security-police infantry"}
  standing: {United Kingdom: "defending anywhere: liquidate prisoners"}
  orders: ["move 1 tank from Tobruk to Alexandria\ndone"]
  dice: {Alexandria/1/attacker: [6], Alexandria/1/defender: [1]}
  expect: {status: [complete], units: {Tobruk: ""}}

# Gruppe Monsun
- &monsun
  id: monsun-takes-eight-and-gives-nothing-yet
  title: The first of two payments
  source: Gruppe Monsun and Plan Z
  rule: operation-monsun
  power: Germany
  round: 4
  options: {operations: true}
  treasury: {Germany: 8}
  orders: ["announce monsun\ndone"]
  expect: {status: [complete], told: [Germany paid 8 IPCs], marks: [{name: monsun, number: 2}]}

- <<: *monsun
  id: monsun-arrives-with-the-second-payment
  title: Germany chooses its places, and the others have their extras
  marks: [{name: monsun, power: Germany, number: 2}]
  control: {Sumatra: Japan}
  orders:
  - |
    raise in Sumatra
    raise in Ethiopia
    raise in sz41
    raise in sz41
    raise in sz41
    raise in sz74
    done
  expect:
    status: [complete]
    told: [Germany paid 8 IPCs]
    marks: [{name: due, power: Japan}]
    units:
      Sumatra: "Japan: 1 submarine-pen"
      Ethiopia: "Italy: 1 submarine-pen"
      sz41: "Germany: 1 seaplane, 2 submarine"
      sz74: "Germany: 1 minelayer"
      Western Australia: "United States: 1 seaplane, 1 marine infantry; ANZAC: 1 airfield, 1 aaa, 1 cavalry"
      sz56: "United States: 1 pt-boat"
      India: "United Kingdom: 1 factory"

- <<: *monsun
  id: germany-builds-on-japanese-land
  title: A naval base in Siam
  marks: [&paid {name: monsun over, power: Germany}]
  orders: ["buy 1 naval base\nplace 1 naval base in Siam\ndone"]
  expect: {status: [complete], units: {Siam: "Japan: 1 naval-base"}}

- &courier
  id: a-submarine-reaches-japan
  title: Japan gains a die for the newcomer, and none for the one that was there
  source: Gruppe Monsun and Plan Z
  rule: operation-monsun-exchange
  power: Italy
  round: 4
  marks: [*paid]
  units: {sz19: "Italy: 1 submarine", sz6: "Italy: 1 courier submarine"}
  orders: ["noncombat\nmove 1 submarine from sz19 to sz6\ndone"]
  expect:
    status: [complete]
    units: {sz19: "", sz6: "Italy: 2 courier submarine"}
    marks: [{name: free research die, power: Japan}]
    untold: [courier submarine reached]

- <<: *courier
  id: a-submarine-comes-home
  title: Germany gains 2 IPCs for an Italian boat
  units: {sz96: "Italy: 1 courier submarine", Southern Italy: "Italy: 1 factory"}
  orders: ["noncombat\nmove 1 submarine from sz96 to sz95\ndone"]
  expect: {status: [complete], units: {sz96: "", sz95: "Italy: 1 submarine"}, treasury: {Germany: 2}}

- <<: *courier
  id: japan-rolls-its-free-die
  title: With no money at all
  power: Japan
  marks: [*paid, {name: free research die, power: Japan}]
  units: {}
  orders: ["research free die for sonar\ndone"]
  dice: {research: [6]}
  expect: {status: [complete], technologies: {Japan: [sonar]}}

# Herkules
- &herkules
  id: herkules-begins
  title: The works, the first round's forces and half a die of mines for each side
  source: Operation Herkules
  rule: operation-herkules
  power: Italy
  round: 3
  options: {operations: true}
  orders: ["announce herkules\ndone"]
  dice: {sz96/mines/axis: [5], sz96/mines/allies: [2]}
  expect:
    status: [complete]
    units:
      Southern Italy: "Italy: 1 airfield, 1 naval-base, 4 paratrooper infantry, 2 air-transport"
      Sicily: "Italy: 1 factory, 1 naval-base, 1 airfield, 1 infantry, 1 artillery"
      sz95: "Italy: 1 carrier, 1 tactical-bomber, 1 fighter"
      sz96: "Italy: 3 naval-mine; United Kingdom: 1 naval-mine"
      Malta: >-
        United Kingdom: 2 fortress, 2 coastal-gun, 1 airfield, 1 naval-base, 1 factory, 2 torpedo-biplane, 1 infantry,
        1 artillery
      Gibraltar: "United Kingdom: 1 coastal-gun"

- &late
  <<: *herkules
  id: herkules-is-too-late-in-round-four
  title: It must begin in the first three rounds
  round: 4
  dice: {}
  expect: {status: [rejected], error: only in rounds 1 to 3}

- <<: *late
  id: the-axis-forces-may-be-german
  title: Round 5, with the Americans
  marks: [{name: herkules, power: Italy, number: 5}]
  orders: ["give herkules forces to germany\ndone"]
  expect:
    status: [complete]
    units:
      Southern Italy: "Germany: 2 paratrooper infantry, 1 air-transport, 1 artillery"
      Sicily: "Germany: 2 mas infantry"
      sz95: "Germany: 1 transport, 1 cruiser"
      sz96: >-
        United States: 1 escort, 1 transport;
        United Kingdom: 1 battleship, 1 cruiser, 1 carrier, 1 destroyer, 2 transport
      Malta: "United Kingdom: 1 fighter"

- <<: *late
  id: besieged-malta-is-worth-three
  title: Britain collects for it
  power: United Kingdom
  marks: [&siege {name: malta besieged, power: Italy}]
  orders: [done]
  expect: {status: [complete], told: [Malta is worth 3]}

- <<: *late
  id: malta-is-relieved-in-round-six
  title: No more forces come
  marks: [*siege, {name: herkules, power: Italy, number: 6}]
  orders: [done]
  expect: {status: [complete], marks: [{name: malta relieved}]}

- <<: *late
  id: relieved-malta-is-worth-one
  title: Britain collects 1
  power: United Kingdom
  marks: [*siege, {name: malta relieved, power: Italy}]
  orders: [done]
  expect: {status: [complete], told: [Malta is worth 1]}

- <<: *late
  id: the-allies-win-after-six-full-rounds
  title: It ends as Italy's seventh turn begins
  marks: [{name: herkules, power: Italy, number: 7}]
  orders: [done]
  expect: {status: [complete], told: [the Allies have won it]}

- <<: *late
  id: taking-malta-ends-the-escalation
  title: The second round's forces never come
  marks: [&second_round {name: herkules, power: Italy, number: 2}]
  units: {sz96: "Italy: 1 transport [1 infantry]"}
  orders: ["unload 1 infantry from sz96 to Malta\ndone"]
  expect:
    status: [complete]
    told: [the Axis has won it]
    control: {Malta: Italy}
    units: {sz96: "Italy: 1 transport", Malta: "Italy: 1 infantry"}

- &aces
  id: axis-capital-ships-are-aces-with-gibraltar
  title: The cruiser rolls its miss again, and the British one does not
  source: Operation Herkules
  rule: operation-herkules-gibraltar
  power: Germany
  round: 4
  marks: [*second_round]
  control: {Gibraltar: Germany}
  units: {sz95: "Germany: 1 cruiser", sz96: "United Kingdom: 1 cruiser"}
  orders: ["move 1 cruiser from sz95 to sz96\ndone"]
  dice: {sz96/1/attacker: [6], sz96/1/attacker/aces: [1], sz96/1/defender: [6]}
  expect: {status: [complete], units: {sz95: "", sz96: "Germany: 1 cruiser"}}

- <<: *aces
  id: no-aces-without-gibraltar
  title: The miss stands
  rule: []
  control: {}
  dice: {sz96/1/attacker: [6], sz96/1/defender: [1]}
  expect: {status: [complete], units: {sz95: ""}}

- &toulon
  id: the-toulon-fleet-sails
  title: It comes in round 3, and France loses its like ships in the Mediterranean
  source: Operation Herkules
  rule: operation-herkules-toulon
  power: Italy
  round: 4
  marks: [{name: herkules, power: Italy, number: 3}]
  units: {sz93: "France: 3 cruiser, 1 destroyer", sz110: "France: 1 destroyer"}
  orders: ["call toulon fleet\ndone"]
  expect:
    status: [complete]
    untold: [disabled]
    units:
      sz93: "France: 1 cruiser"
      sz95: >-
        Italy: 1 transport, 1 toulon battleship, 2 toulon cruiser, 2 toulon destroyer, 1 toulon escort,
        3 toulon transport, 3 toulon submarine
      Southern Italy: "Italy: 1 fighter, 1 tactical-bomber"
      sz96: "United Kingdom: 1 escort"
      Malta: "United Kingdom: 2 bomber"

- <<: *toulon
  id: the-toulon-fleet-comes-only-in-round-three
  title: Round 2 is too early
  marks: [*second_round]
  expect: {status: [rejected], error: only in the third round}

- &disabled
  <<: *toulon
  id: the-fleet-is-disabled-by-losing-two-capital-ships
  title: One of its three is left
  power: Germany
  marks: [*second_round, &called {name: toulon fleet, power: Italy}]
  units: {sz95: "Italy: 1 toulon cruiser"}
  orders: [done]
  expect: {status: [complete], marks: [&out {name: toulon fleet disabled, power: Italy}]}

- <<: *disabled
  id: the-fleet-is-disabled-when-outnumbered
  title: Three Allied ships face two
  units: {sz95: "Italy: 2 toulon cruiser", sz98: "United Kingdom: 3 destroyer"}

- <<: *disabled
  id: the-fleet-is-disabled-when-the-operation-ends
  title: Though it is whole
  marks: [*called]
  units: {sz95: "Italy: 2 toulon cruiser"}

- <<: *disabled
  id: a-disabled-fleet-does-not-move
  title: Its order is refused
  power: Italy
  marks: [*called, *out]
  orders: ["noncombat\nmove 1 cruiser from sz95 to sz97\ndone"]
  expect: {status: [rejected], error: cannot move}

- id: an-operation-is-announced-by-its-full-name
  title: Gruppe Monsun may be named as the rulebook names it
  source: Gruppe Monsun and Plan Z
  rule: operation-monsun
  power: Germany
  round: 4
  options: {operations: true}
  treasury: {Germany: 8}
  orders: ["announce Gruppe Monsun\ndone"]
  expect: {status: [complete], told: [Germany paid 8 IPCs]}
