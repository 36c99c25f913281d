edition: north-quabbin
cases:
- &sortie
  id: aircraft-fly-home
  title: An aircraft with no order flies back
  rule: core-air-landing
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 infantry", Germany: "Germany: 1 fighter"}
  orders: ["move 1 infantry from Poland to Baltic States\nmove 1 fighter from Germany to Baltic States\ndone"]
  expect: {status: [complete], units: {Poland: "", Baltic States: "Germany: 1 infantry"}, control: {Baltic States: Germany}}

- <<: *sortie
  id: no-landing-on-new-ground
  title: It does not land on ground just taken
  rule: []
  orders:
  - |
    move 1 infantry from Poland to Baltic States
    move 1 fighter from Germany to Baltic States
    noncombat
    land 1 fighter in Baltic States
    done
  expect: {status: [rejected], error: friendly when the turn began}

- id: an-island-and-its-zone-are-two-spaces
  title: A fighter may not attack an island from which it could not get back
  rule: core-air-range
  power: Japan
  round: 4
  control: {Iwo Jima: United States}
  units: {Japan: "Japan: 1 fighter", Iwo Jima: "United States: 1 infantry"}
  orders: ["move 1 fighter from Japan to Iwo Jima\ndone"]
  expect: {status: [rejected], error: would have 1 move left}

- id: aircraft-sail-with-their-carrier
  title: Aircraft with no order sail with their carrier
  rule: core-carrier-launch
  power: Japan
  round: 4
  units: {sz6: "Japan: 1 carrier, 2 fighter"}
  orders: ["noncombat\nmove 1 carrier from sz6 to sz20\ndone"]
  expect: {status: [complete], units: {sz6: "", sz20: "Japan: 1 carrier, 2 fighter"}}

- id: aircraft-left-aboard-sink
  title: One that was not launched does not fight, and sinks with its carrier
  rule: core-carrier-launch
  power: Japan
  round: 4
  units: {sz6: "Japan: 1 hybrid-cruiser, 1 fighter", sz19: "United States: 1 destroyer"}
  orders: ["move 1 hybrid cruiser from sz6 to sz19\ndone"]
  dice: {sz19/1/attacker: [6], sz19/1/defender: [1]}
  expect: {status: [complete], units: {sz6: ""}}

- &deck
  id: a-carrier-holds-two
  title: A carrier holds two aircraft
  rule: unit-carrier
  power: Japan
  round: 4
  units: {Japan: "Japan: 3 fighter", sz6: "Japan: 1 carrier"}
  orders: ["noncombat\nmove 2 fighters from Japan to sz6\ndone"]
  expect: {status: [complete], units: {Japan: "Japan: 1 fighter", sz6: "Japan: 1 carrier, 2 fighter"}}

- &full
  <<: *deck
  id: a-carrier-does-not-hold-three
  title: It does not hold three
  rule: []
  orders: ["noncombat\nmove 3 fighters from Japan to sz6\ndone"]
  expect: {status: [rejected], error: No carrier ends the turn in sz6}

- <<: *full
  id: none-land-on-a-damaged-carrier
  title: None lands on a damaged carrier
  units: {Japan: "Japan: 1 fighter", sz6: "Japan: 1 carrier (1 damage)"}
  orders: ["noncombat\nmove 1 fighter from Japan to sz6\ndone"]

- <<: *deck
  id: aircraft-stay-on-a-damaged-carrier
  title: One that has not left it may stay
  units: {sz6: "Japan: 1 carrier (1 damage), 1 fighter"}
  orders: [done]
  expect: {status: [complete]}

- id: defenders-leave-a-damaged-carrier
  title: Defenders leave a damaged carrier, and a carrier aircraft with no other deck is lost
  rule: [unit-carrier, unit-carrier-aircraft]
  power: United States
  round: 4
  units: {sz16: "United States: 1 destroyer", sz17: "Japan: 1 carrier, 1 fighter, 1 carrier-aircraft"}
  orders: ["move 1 destroyer from sz16 to sz17\ndone"]
  dice: {sz17/1/attacker: [1], sz17/1/defender: [1, 1, 1]}
  expect: {status: [complete], units: {sz16: "", sz17: "Japan: 1 carrier (1 damage)", Iwo Jima: "Japan: 1 fighter"}}

- <<: *full
  id: a-carrier-holds-one-tactical-bomber
  title: A carrier holds only one tactical bomber
  units: {Japan: "Japan: 2 tactical-bomber", sz6: "Japan: 1 carrier"}
  orders: ["noncombat\nmove 2 tactical bombers from Japan to sz6\ndone"]

- <<: *deck
  id: a-super-carrier-holds-three
  title: A super carrier holds three
  rule: unit-super-carrier
  units: {Japan: "Japan: 2 fighter, 1 tactical-bomber", sz6: "Japan: 1 super-carrier"}
  orders: ["noncombat\nmove all units from Japan to sz6\ndone"]
  expect: {status: [complete], units: {Japan: "", sz6: "Japan: 1 super-carrier, 2 fighter, 1 tactical-bomber"}}

- id: super-carriers-differ-by-power
  title: A German super carrier attacks at 3, and a British one defends at 4
  rule: unit-super-carrier
  power: Germany
  round: 4
  units: {sz113: "Germany: 1 super-carrier (1 damage)", sz112: "United Kingdom: 1 super-carrier (1 damage)"}
  orders: ["move 1 super carrier from sz113 to sz112\ndone"]
  dice: {sz112/1/attacker: [3], sz112/1/defender: [4]}
  expect: {status: [complete], units: {sz113: "", sz112: ""}}

- <<: *deck
  id: a-heavy-carrier-holds-three
  title: An enlarged carrier holds three
  rule: tech-heavy-ships
  units: {Japan: "Japan: 3 fighter", sz6: "Japan: 1 enlarged carrier"}
  orders: ["noncombat\nmove 3 fighters from Japan to sz6\ndone"]
  expect: {status: [complete], units: {Japan: "", sz6: "Japan: 1 enlarged carrier, 3 fighter"}}

- <<: *deck
  id: a-hybrid-cruiser-holds-two
  title: A hybrid cruiser holds two
  rule: unit-hybrid-cruiser
  units: {Japan: "Japan: 2 fighter", sz6: "Japan: 1 hybrid-cruiser"}
  expect: {status: [complete], units: {Japan: "", sz6: "Japan: 1 hybrid-cruiser, 2 fighter"}}

- <<: *deck
  id: a-mogami-moves-3-with-a-fighter
  title: A Mogami moves 3 with its fighter
  rule: unit-mogami
  units: {sz6: "Japan: 1 mogami, 1 fighter"}
  orders: ["noncombat\nmove 1 mogami from sz6 to sz36\ndone"]
  expect: {status: [complete], units: {sz6: "", sz36: "Japan: 1 mogami, 1 fighter"}}

- <<: *deck
  id: each-aircraft-finds-its-deck
  title: Zeros take the hybrid battleship, which leaves the carrier for fighters
  rule: unit-hybrid-battleship
  units: {Japan: "Japan: 2 fighter", sz6: "Japan: 1 carrier, 1 hybrid-battleship, 2 carrier-aircraft"}
  expect:
    status: [complete]
    units: {Japan: "", sz6: "Japan: 1 carrier, 1 hybrid-battleship, 2 carrier-aircraft, 2 fighter"}

- <<: *full
  id: a-hybrid-battleship-takes-no-fighter
  title: A hybrid battleship takes no fighter
  units: {Japan: "Japan: 1 fighter", sz6: "Japan: 1 hybrid-battleship"}
  orders: ["noncombat\nmove 1 fighter from Japan to sz6\ndone"]

- <<: *deck
  id: a-zero-never-lands-ashore
  title: A carrier aircraft never lands ashore
  rule: unit-carrier-aircraft
  units: {sz6: "Japan: 1 carrier, 1 carrier-aircraft"}
  orders: ["noncombat\nmove 1 zero from sz6 to Japan\ndone"]
  expect: {status: [rejected], error: land only on carriers}

- id: a-seaplane-lands-at-sea
  title: A seaplane flies 7 from a naval base, and lands on the water
  rule: unit-seaplane
  power: United States
  round: 4
  units: {Western United States: "United States: 1 seaplane, 1 naval-base"}
  orders: ["noncombat\nmove 1 seaplane from Western United States via sz10, sz12, sz26, sz25, sz16, sz17 to sz18\ndone"]
  expect: {status: [complete], units: {Western United States: "United States: 1 naval-base", sz18: "United States: 1 seaplane"}}

- id: a-seaplane-does-not-land-among-warships
  title: It does not land among enemy warships
  rule: unit-seaplane
  power: United States
  round: 4
  units: {sz10: "United States: 1 seaplane", sz12: "Japan: 1 cruiser"}
  orders: ["noncombat\nmove 1 seaplane from sz10 to sz12\ndone"]
  expect: {status: [rejected], error: among the enemy warships}

- &seabee
  id: aircraft-land-with-a-seabee
  title: Five aircraft with no other field land with a Seabee on an island just taken
  rule: unit-seabee
  power: United States
  round: 4
  units: {sz17: "United States: 1 transport [1 seabee infantry]", Midway: "United States: 6 fighter"}
  orders:
  - |
    unload 1 seabee from sz17 to Iwo Jima
    move 5 fighters from Midway to Iwo Jima
    done
  expect:
    status: [complete]
    units:
      sz17: "United States: 1 transport"
      Midway: "United States: 1 fighter"
      Iwo Jima: "United States: 1 seabee infantry, 5 fighter"
    control: {Iwo Jima: United States}

- <<: *seabee
  id: a-seabee-takes-five
  title: Six do not
  rule: []
  orders: ["unload 1 seabee from sz17 to Iwo Jima\nmove 6 fighters from Midway to Iwo Jima\ndone"]
  expect: {status: [rejected], error: cannot take all}

- &britain
  id: a-small-land-mass-is-an-island
  title: A land mass of three territories is an island
  rule: core-islands
  power: United States
  round: 4
  control: {Scotland: Germany}
  units: {United Kingdom: "United States: 1 seabee infantry, 1 fighter"}
  orders:
  - |
    move 1 seabee from United Kingdom to Scotland
    noncombat
    move 1 fighter from United Kingdom to Scotland
    done
  expect:
    status: [complete]
    units: {United Kingdom: "", Scotland: "United States: 1 seabee infantry, 1 fighter"}
    control: {Scotland: United Kingdom}

- <<: *britain
  id: a-seabee-needs-an-island
  title: A Seabee makes no airstrip on a continent
  rule: []
  control: {}
  units: {France: "United States: 1 seabee infantry, 1 fighter"}
  orders:
  - |
    move 1 seabee from France to Western Germany
    noncombat
    move 1 fighter from France to Western Germany
    done
  expect: {status: [rejected], error: friendly when the turn began}

- &drop
  id: paratroopers-take-an-empty-territory
  title: Two paratroopers drop behind the line, and their transport flies home
  rule: unit-air-transport
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 air-transport, 3 paratrooper infantry, 1 infantry"}
  orders: ["move 1 air transport, 2 infantry from Poland to Belarus\ndone"]
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 air-transport, 1 paratrooper infantry, 1 infantry"
      Belarus: "Germany: 2 paratrooper infantry"
    control: {Belarus: Germany}

- <<: *drop
  id: an-air-transport-takes-two
  title: It does not take three
  orders: ["move 1 air transport, 3 paratroopers from Poland to Belarus\ndone"]
  expect: {status: [rejected], error: no room for 1 paratrooper infantry}

- <<: *drop
  id: no-drop-on-a-capital
  title: Nobody drops on a capital
  control: {Belarus: Germany}
  units: {Belarus: "Germany: 1 air-transport, 1 paratrooper infantry"}
  orders: ["move 1 air transport, 1 paratrooper from Belarus to Russia\ndone"]
  expect: {status: [rejected], error: is a capital}

- <<: *drop
  id: an-air-transport-is-no-casualty
  title: The transport leaves before the first cycle
  units: {Poland: "Germany: 1 air-transport, 1 paratrooper infantry", Belarus: "Soviet Union: 1 infantry"}
  orders: ["move 1 air transport, 1 paratrooper from Poland to Belarus\nin Belarus: lose air transport\ndone"]
  dice: {Belarus/1/attacker: [6], Belarus/1/defender: [1]}
  expect: {status: [complete], units: {Poland: "Germany: 1 air-transport"}}

- <<: *drop
  id: paratroopers-fall-with-their-transport
  title: Paratroopers are lost with a transport that is shot down
  units: {Poland: "Germany: 1 air-transport, 2 paratrooper infantry", Belarus: "Soviet Union: 1 aaa"}
  dice: {Belarus/aa: [1]}
  expect: {status: [complete], units: {Poland: ""}}

- <<: *drop
  id: paratroopers-are-ferried
  title: They are flown over the sea in the noncombat move
  orders: ["noncombat\nmove 1 air transport [2 paratroopers] from Poland via sz114, sz113 to Norway\ndone"]
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 paratrooper infantry, 1 infantry"
      Norway: "Germany: 1 air-transport, 2 paratrooper infantry"

- <<: *drop
  id: a-heavy-air-transport-takes-three
  title: One with Heavy Bombers takes three
  rule: tech-heavy-bombers
  units: {Poland: "Germany: 1 heavy air-transport, 3 paratrooper infantry"}
  orders: ["move 1 air transport, 3 paratroopers from Poland to Belarus\ndone"]
  expect:
    status: [complete]
    units: {Poland: "Germany: 1 heavy air-transport", Belarus: "Germany: 3 paratrooper infantry"}
    control: {Belarus: Germany}

- &strip
  id: a-seabee-lengthens-five-flights
  title: Five fighters move 5 from a Seabee's island
  rule: unit-seabee
  power: United States
  round: 4
  units: {Midway: "United States: 1 seabee infantry, 6 fighter"}
  orders: ["noncombat\nmove all fighters from Midway to Western United States\ndone"]
  expect:
    status: [complete]
    units: {Midway: "United States: 1 seabee infantry, 1 fighter", Western United States: "United States: 5 fighter"}

- <<: *strip
  id: a-seabee-adds-nothing-to-an-airfield
  title: It adds nothing to an airfield
  rule: []
  units: {Midway: "United States: 1 seabee infantry, 1 fighter, 1 airfield"}
  orders: ["noncombat\nmove 1 fighter from Midway to Central United States\ndone"]
  expect: {status: [rejected], error: Fighters move 5 spaces}
