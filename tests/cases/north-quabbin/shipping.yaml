edition: north-quabbin
cases:
- &bridge
  id: a-transport-bridges-a-tank-and-an-infantry
  title: A transport bridges one land unit and one infantry
  rule: unit-transport
  power: Japan
  round: 4
  units: {Japan: "Japan: 2 tank, 4 infantry", sz6: "Japan: 1 transport"}
  orders: ["noncombat\nmove 1 tank, 1 infantry from Japan via sz6 to Korea\ndone"]
  expect: {status: [complete], units: {Japan: "Japan: 1 tank, 3 infantry", Korea: "Japan: 1 tank, 1 infantry"}}

- <<: *bridge
  id: a-transport-takes-one-tank
  title: It does not take two tanks
  rule: []
  orders: ["noncombat\nmove 2 tanks from Japan via sz6 to Korea\ndone"]
  expect: {status: [rejected], error: no room for 2 tanks}

- <<: *bridge
  id: a-transport-unloads-into-one-territory
  title: It does not sail on after unloading
  rule: []
  orders:
  - |
    noncombat
    load 2 infantry from Japan to sz6
    unload 1 infantry from sz6 to Korea
    move 1 infantry from sz6 via sz19 to Okinawa
    done
  expect: {status: [rejected], error: unloads into one territory only}

- <<: *bridge
  id: a-combat-load-must-be-for-battle
  title: What is loaded in the combat move must be bound for a battle
  rule: core-transport-loading
  orders: ["combat\nload 1 infantry from Japan to sz6\ndone"]
  expect: {status: [rejected], error: must land in an assault}

- id: an-assault-past-a-submarine
  title: A submarine does not hinder an assault
  power: Japan
  round: 4
  control: {Okinawa: United States}
  units: {Japan: "Japan: 1 infantry", sz6: "Japan: 1 transport", sz19: "United States: 1 submarine"}
  orders: ["move 1 infantry from Japan via sz6, sz19 to Okinawa\ndone"]
  expect:
    status: [complete]
    units: {Japan: "", sz6: "", sz19: "United States: 1 submarine; Japan: 1 transport", Okinawa: "Japan: 1 infantry"}
    control: {Okinawa: Japan}

- &fought
  id: a-transport-that-fought-unloads
  title: A transport that fought may unload
  rule: core-noncombat-move
  power: Japan
  round: 4
  units: {Japan: "Japan: 1 tank", sz6: "Japan: 1 cruiser, 1 transport [1 infantry]; United States: 1 destroyer"}
  orders: ["noncombat\nunload 1 infantry from sz6 to Korea\ndone"]
  dice: {sz6/1/attacker: [1], sz6/1/defender: [6]}
  expect: {status: [complete], units: {sz6: "Japan: 1 cruiser, 1 transport", Korea: "Japan: 1 infantry"}}

- <<: *fought
  id: a-transport-that-fought-does-not-bridge
  title: It does not both load and unload
  orders: ["noncombat\nmove 1 tank from Japan via sz6 to Korea\ndone"]
  expect: {status: [waiting], error: but not both, units: {sz6: "Japan: 1 cruiser, 1 transport [1 infantry]"}}

- <<: *bridge
  id: a-heavy-transport-takes-two-tanks-and-an-infantry
  title: An enlarged transport takes two tanks and an infantry
  rule: tech-heavy-ships
  units: {Japan: "Japan: 2 tank, 4 infantry", sz6: "Japan: 1 enlarged transport"}
  orders: ["noncombat\nmove 2 tanks, 1 infantry from Japan via sz6 to Korea\ndone"]
  expect: {status: [complete], units: {Japan: "Japan: 3 infantry", Korea: "Japan: 2 tank, 1 infantry"}}

- <<: *bridge
  id: a-heavy-transport-takes-three-units
  title: It does not take four infantry
  rule: []
  units: {Japan: "Japan: 4 infantry", sz6: "Japan: 1 enlarged transport"}
  orders: ["noncombat\nmove 4 infantry from Japan via sz6 to Korea\ndone"]
  expect: {status: [rejected], error: Try "move 3 infantry}

- &express
  id: destroyers-carry-infantry
  title: A destroyer and an escort each land an infantry
  rule: adv-japan-tokyo-express
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-tokyo-express]}
  control: {Okinawa: United States}
  units: {Japan: "Japan: 2 infantry, 1 tank", sz6: "Japan: 1 destroyer, 1 escort"}
  orders: ["move 2 infantry from Japan via sz6, sz19 to Okinawa\ndone"]
  expect:
    status: [complete]
    units: {Japan: "Japan: 1 tank", sz6: "", sz19: "Japan: 1 destroyer, 1 escort", Okinawa: "Japan: 2 infantry"}
    control: {Okinawa: Japan}

- <<: *express
  id: destroyers-carry-no-tank
  title: They carry no tank
  orders: ["move 1 tank from Japan via sz6, sz19 to Okinawa\ndone"]
  expect: {status: [rejected], error: no room for 1 tank}

- &lightning
  id: a-transport-makes-two-assaults
  title: A transport lands, sails on and lands again
  rule: adv-japan-lightning-assaults
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-lightning-assaults]}
  control: {Okinawa: United States, Formosa: United States}
  units: {Japan: "Japan: 1 infantry, 1 tank", sz6: "Japan: 1 transport"}
  orders:
  - |
    load 1 infantry, 1 tank from Japan to sz6
    move 1 infantry from sz6 via sz19 to Okinawa
    move 1 tank from sz19 via sz20 to Formosa
    done
  expect:
    status: [complete]
    units: {Japan: "", sz6: "", sz20: "Japan: 1 transport", Okinawa: "Japan: 1 infantry", Formosa: "Japan: 1 tank"}
    control: {Okinawa: Japan, Formosa: Japan}

- <<: *lightning
  id: a-transport-assaults-and-reinforces
  title: Its second landing may be on a friendly coast
  control: {Okinawa: United States}
  units: {sz6: "Japan: 1 transport [1 infantry, 1 tank]"}
  orders: ["move 1 infantry from sz6 via sz19 to Okinawa\nnoncombat\nmove 1 tank from sz19 via sz20 to Formosa\ndone"]
  expect:
    status: [complete]
    units: {sz6: "", sz20: "Japan: 1 transport", Okinawa: "Japan: 1 infantry", Formosa: "Japan: 1 tank"}
    control: {Okinawa: Japan}

- <<: *lightning
  id: a-transport-does-not-reload
  title: It loads nothing after its first landing
  rule: []
  units: {sz6: "Japan: 1 transport [2 infantry]", Kiangsu: "Japan: 1 tank"}
  orders: ["move 2 infantry from sz6 via sz19 to Okinawa\nmove 1 tank from Kiangsu via sz19, sz20 to Formosa\ndone"]
  expect: {status: [rejected], error: no room for 1 tank}

- &liner
  id: a-liner-takes-three-infantry
  title: An ocean liner takes three infantry
  rule: unit-ocean-liner
  power: ANZAC
  round: 4
  units: {Queensland: "ANZAC: 4 infantry, 2 tank", sz54: "ANZAC: 1 ocean-liner"}
  orders: ["noncombat\nload all infantry from Queensland to sz54\ndone"]
  expect:
    status: [complete]
    units: {Queensland: "ANZAC: 1 infantry, 2 tank", sz54: "ANZAC: 1 ocean-liner [3 infantry]"}

- <<: *liner
  id: a-liner-takes-no-tank
  title: It takes no tank
  orders: ["noncombat\nload 1 tank from Queensland to sz54\ndone"]
  expect: {status: [rejected], error: no room for 1 tank}

- &prize
  id: a-laden-liner-defends
  title: A liner with troops defends at 1
  rule: unit-ocean-liner
  power: Japan
  round: 4
  units: {sz55: "Japan: 1 destroyer", sz54: "ANZAC: 1 ocean-liner [1 infantry]"}
  orders: ["move 1 destroyer from sz55 to sz54\ndone"]
  dice: {sz54/1/attacker: [6], sz54/1/defender: [1]}
  expect: {status: [complete], units: {sz55: ""}}

- <<: *prize
  id: an-empty-liner-is-captured
  title: A surface warship captures an empty one
  units: {sz55: "Japan: 1 destroyer", sz54: "ANZAC: 1 ocean-liner"}
  dice: {}
  expect:
    status: [complete]
    units: {sz55: "", sz54: "Japan: 1 destroyer, 1 ocean-liner"}
    told: [Japan captured 1 ocean-liner in sz54]

- <<: *prize
  id: a-liner-is-captured-once-its-escort-is-sunk
  title: And one whose escort it has sunk
  units: {sz55: "Japan: 1 destroyer", sz54: "ANZAC: 1 destroyer, 1 ocean-liner"}
  standing: {ANZAC: "defending anywhere: lose destroyer"}
  dice: {sz54/1/attacker: [1], sz54/1/defender: [6]}
  expect: {status: [complete], units: {sz55: "", sz54: "Japan: 1 destroyer, 1 ocean-liner"}}

- <<: *prize
  id: a-submarine-takes-no-prize
  title: A submarine sinks it with no dice
  units: {sz55: "Japan: 1 submarine", sz54: "ANZAC: 1 ocean-liner"}
  orders: ["move 1 submarine from sz55 to sz54\ndone"]
  dice: {}
  expect: {status: [complete], units: {sz55: "", sz54: "Japan: 1 submarine"}}

- &regiment
  <<: *liner
  id: anzac-ships-take-one-more-infantry
  title: With Regimental Management a transport takes a tank and two infantry
  rule: adv-anzac-regimental-management
  advantages: {ANZAC: [adv-anzac-regimental-management]}
  units: {Queensland: "ANZAC: 6 infantry, 1 tank", sz54: "ANZAC: 1 transport, 1 ocean-liner"}
  orders: ["noncombat\nload 6 infantry, 1 tank from Queensland to sz54\ndone"]
  expect:
    status: [complete]
    units: {Queensland: "", sz54: "ANZAC: 1 transport [1 tank, 2 infantry], 1 ocean-liner [4 infantry]"}

- <<: *regiment
  id: the-extra-berth-is-for-infantry
  title: It still does not take two tanks
  rule: []
  units: {Queensland: "ANZAC: 2 tank", sz54: "ANZAC: 1 transport"}
  orders: ["noncombat\nload 2 tanks from Queensland to sz54\ndone"]
  expect: {status: [rejected], error: no room for 2 tanks}

- <<: *regiment
  id: the-extra-berth-is-for-anzac
  title: Nor a third British infantry
  rule: []
  power: United Kingdom
  units: {Queensland: "United Kingdom: 3 infantry", sz54: "United Kingdom: 1 transport"}
  orders: ["noncombat\nload 3 infantry from Queensland to sz54\ndone"]
  expect: {status: [rejected], error: no room for 3 infantry}

- id: an-i-400-lands-an-infantry
  title: An I-400 slips past a cruiser to land an infantry
  rule: unit-i-400
  power: Japan
  round: 4
  control: {Formosa: United States}
  units: {Japan: "Japan: 1 infantry", sz6: "Japan: 1 submarine-carrier", sz19: "United States: 1 cruiser"}
  orders: ["move 1 infantry from Japan via sz6, sz19, sz20 to Formosa\ndone"]
  expect:
    status: [complete]
    units: {Japan: "", sz6: "", sz20: "Japan: 1 submarine-carrier", Formosa: "Japan: 1 infantry"}
    control: {Formosa: Japan}

- id: an-i-400-keeps-its-infantry
  title: It may stay at sea with one aboard
  rule: unit-i-400
  power: Japan
  round: 4
  units: {Japan: "Japan: 1 infantry", sz6: "Japan: 1 submarine-carrier"}
  orders: ["noncombat\nload 1 infantry from Japan to sz6\ndone"]
  expect: {status: [complete], units: {Japan: "", sz6: "Japan: 1 submarine-carrier [1 infantry]"}}

- id: an-i-400-takes-one-or-the-other
  title: It does not hold an aircraft as well
  power: Japan
  round: 4
  units: {Japan: "Japan: 1 infantry", sz6: "Japan: 1 submarine-carrier, 1 carrier-aircraft"}
  orders: ["noncombat\nload 1 infantry from Japan to sz6\ndone"]
  expect: {status: [rejected], error: no carrier left under it}

- id: a-minelayer-moves-3
  title: A minelayer submarine moves 3, and lays one of its mines
  rule: unit-minelayer-submarine
  power: Germany
  round: 4
  units: {sz115: "Germany: 1 minelayer [2 naval-mine]"}
  orders: ["noncombat\nmove 1 minelayer from sz115 to sz112\nlay 1 mine in sz112\ndone"]
  expect: {status: [complete], units: {sz115: "", sz112: "Germany: 1 naval-mine, 1 minelayer [1 naval-mine]"}}

- id: a-minelayer-takes-on-mines
  title: It takes on two new mines
  rule: unit-minelayer-submarine
  power: Germany
  round: 4
  treasury: {Germany: 4}
  units: {Germany: "Germany: 1 factory", sz114: "Germany: 1 minelayer"}
  orders: ["buy 2 mines\nplace 2 mines in sz114\nstow 2 mines in sz114\ndone"]
  expect: {status: [complete], units: {sz114: "Germany: 1 minelayer [2 naval-mine]"}}
