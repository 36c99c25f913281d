edition: north-quabbin
cases:
- id: land-yields-its-value
  title: A territory yields its printed value
  rule: core-map
  power: Poland
  round: 4
  control: {Poland: Poland}
  orders: [done]
  expect: {status: [complete], treasury: {Poland: 2}}

- id: the-map-wraps
  title: The map joins up from east to west
  power: United States
  round: 4
  units: {sz11: "United States: 1 destroyer"}
  orders: ["noncombat\nmove 1 destroyer from sz11 to sz64\ndone"]
  expect: {status: [complete], units: {sz11: "", sz64: "United States: 1 destroyer"}}

- &marsh
  id: aircraft-cross-the-marshes
  title: Aircraft cross impassable land that is marked overflyable
  power: Soviet Union
  round: 4
  board: {spaces: {Pripet Marshes: {overflyable: true, neighbours: [Belarus, Western Ukraine]}}}
  units: {Belarus: "Soviet Union: 1 tank, 1 fighter"}
  orders: ["noncombat\nmove 1 fighter from Belarus via Pripet Marshes to Western Ukraine\ndone"]
  expect:
    status: [complete]
    units: {Belarus: "Soviet Union: 1 tank", Western Ukraine: "Soviet Union: 1 fighter"}

- <<: *marsh
  id: tanks-do-not-cross-the-marshes
  title: Land units do not
  orders: ["noncombat\nmove 1 tank from Belarus via Pripet Marshes to Western Ukraine\ndone"]
  expect: {status: [rejected], error: cannot be in Pripet Marshes}

- <<: *marsh
  id: aircraft-do-not-stop-over-the-marshes
  title: A combat move does not end over impassable land
  rule: core-impassable
  orders: ["move 1 fighter from Belarus to Pripet Marshes\ndone"]
  expect: {status: [rejected], error: may cross it}

- id: nothing-crosses-the-himalayas
  title: No aircraft crosses other impassable land
  power: United Kingdom
  round: 4
  units: {India: "United Kingdom: 1 fighter"}
  orders: ["noncombat\nmove 1 fighter from India via Himalayas to Szechwan\ndone"]
  expect: {status: [rejected], error: impassable}

- &desert
  id: no-blitz-through-a-desert
  title: A tank stops in a desert
  rule: core-desert
  power: Italy
  round: 4
  board: {spaces: {Alexandria: {desert: true}}}
  units: {Tobruk: "Italy: 1 tank"}
  orders: ["move 1 tank from Tobruk to Egypt\ndone"]
  expect: {status: [rejected], error: Desert stops tanks in Alexandria}

- <<: *desert
  id: a-tank-leaves-a-desert-slowly
  title: A tank that starts in a desert moves 1
  control: {Alexandria: Italy}
  units: {Alexandria: "Italy: 1 tank"}
  orders: ["noncombat\nmove 1 tank from Alexandria to Libya\ndone"]
  expect: {status: [rejected], error: Tanks move 1 space}

- &canal
  id: suez-is-shut-to-the-enemy
  title: Suez is shut to a side that does not hold Egypt
  rule: core-canals
  power: Italy
  round: 4
  units: {sz98: "Italy: 1 destroyer", Alexandria: "Italy: 1 infantry"}
  control: {Alexandria: Italy}
  orders: ["move 1 infantry from Alexandria to Egypt\nnoncombat\nmove 1 destroyer from sz98 to sz81\ndone"]
  expect: {status: [rejected], error: Suez Canal}

- id: suez-is-open-to-an-ally
  title: An ally of Egypt's holder passes Suez at no cost
  power: France
  round: 4
  units: {sz98: "France: 1 destroyer"}
  orders: ["noncombat\nmove 1 destroyer from sz98 to sz76\ndone"]
  expect: {status: [complete], units: {sz98: "", sz76: "France: 1 destroyer"}}

- id: a-combat-move-must-attack
  title: A combat move does not end in a friendly territory
  rule: core-combat-move
  power: Germany
  round: 4
  units: {Germany: "Germany: 1 infantry"}
  orders: ["combat\nmove 1 infantry from Germany to Poland\ndone"]
  expect: {status: [rejected], error: must end in an attack}

- id: ships-slip-away
  title: A ship that begins among enemies may leave in the combat move
  rule: core-leave-contested-zone
  power: Germany
  round: 4
  units: {sz112: "Germany: 1 destroyer; United Kingdom: 1 cruiser"}
  orders: ["move 1 destroyer from sz112 to sz113\ndone"]
  expect: {status: [complete], units: {sz112: "United Kingdom: 1 cruiser", sz113: "Germany: 1 destroyer"}}

- id: a-blitz-takes-structures-and-guns
  title: A factory and an AA gun stop no blitz
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 tank", Baltic States: "Soviet Union: 1 factory, 1 aaa"}
  orders: ["move 1 tank from Poland via Baltic States to Novgorod\ndone"]
  expect:
    status: [complete]
    units: {Poland: "", Baltic States: "Germany: 1 factory, 1 aaa", Novgorod: "Germany: 1 tank"}
    control: {Baltic States: Germany, Novgorod: Germany}

- id: a-defender-stops-a-blitz
  title: A defender does
  rule: core-blitz
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 tank", Baltic States: "Soviet Union: 1 infantry"}
  orders: ["move 1 tank from Poland via Baltic States to Novgorod\ndone"]
  expect: {status: [rejected], error: blitz only through an empty territory}

- id: no-noncombat-move-into-hostile-land
  title: A noncombat move does not enter an empty hostile territory
  rule: core-noncombat-move
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 tank"}
  orders: ["noncombat\nmove 1 tank from Poland to Baltic States\ndone"]
  expect: {status: [rejected], error: is hostile}

- &lurker
  id: a-submarine-stops-ships
  title: Ships stop at an enemy submarine
  rule: core-sea-movement
  power: Germany
  round: 4
  units: {sz114: "Germany: 1 cruiser", sz113: "United Kingdom: 1 submarine", sz112: "United Kingdom: 1 transport"}
  orders: ["move 1 cruiser from sz114 to sz112\ndone"]
  expect: {status: [rejected], error: must stop there}

- <<: *lurker
  id: a-submarine-closes-a-zone
  title: A noncombat move does not enter the zone of an enemy submarine
  rule: core-sea-zones
  orders: ["noncombat\nmove 1 cruiser from sz114 to sz113\ndone"]
  expect: {status: [rejected], error: a noncombat move cannot enter it}

- id: ships-pass-a-submerged-submarine
  title: They pass one that has submerged
  power: Germany
  round: 4
  units: {sz114: "Germany: 1 cruiser", sz113: "United Kingdom: 1 submarine", Germany: "Germany: 1 fighter"}
  standing: {United Kingdom: "defending anywhere: submerge"}
  orders: ["move 1 fighter from Germany to sz113\nnoncombat\nmove 1 cruiser from sz114 to sz112\ndone"]
  dice: {sz113/1/attacker: [6]}
  expect: {status: [complete], units: {sz114: "", sz112: "Germany: 1 cruiser"}}

- id: transports-pass-transports
  title: Transports do not see one another
  power: Germany
  round: 4
  units: {sz114: "Germany: 1 transport", sz113: "United Kingdom: 1 transport"}
  orders: ["noncombat\nmove 1 transport from sz114 to sz112\ndone"]
  expect: {status: [complete], units: {sz114: "", sz112: "Germany: 1 transport"}}

- &boat
  id: submarines-pass-warships
  title: A submarine passes a battleship
  power: Germany
  round: 4
  units: {sz114: "Germany: 1 submarine", sz113: "United Kingdom: 1 battleship"}
  orders: ["noncombat\nmove 1 submarine from sz114 to sz112\ndone"]
  expect: {status: [complete], units: {sz114: "", sz112: "Germany: 1 submarine"}}

- <<: *boat
  id: submarines-do-not-stay-among-warships
  title: It does not end a noncombat move there
  rule: core-submarine-passage
  orders: ["noncombat\nmove 1 submarine from sz114 to sz113\ndone"]
  expect: {status: [rejected], error: may cross it but not end there}

- <<: *boat
  id: an-escort-stops-a-submarine
  title: An escort stops it
  rule: core-submarine-passage
  units: {sz114: "Germany: 1 submarine", sz113: "United Kingdom: 1 escort"}
  expect: {status: [rejected], error: holds an enemy escort}

- <<: *boat
  id: a-seaplane-stops-a-submarine
  title: So does a seaplane
  rule: unit-seaplane
  units: {sz114: "Germany: 1 submarine", sz113: "United Kingdom: 1 seaplane"}
  expect: {status: [rejected], error: holds an enemy seaplane}

- <<: *boat
  id: a-seaplane-misses-the-xxi
  title: A seaplane does not stop a Type XXI
  units: {sz114: "Germany: 1 type-xxi", sz113: "United Kingdom: 1 seaplane"}
  orders: ["noncombat\nmove 1 type-xxi from sz114 to sz112\ndone"]
  expect: {status: [complete], units: {sz114: "", sz112: "Germany: 1 type-xxi"}}

# Ranges

- &port
  id: a-naval-base-speeds-ships
  title: A ship moves 3 from a naval base
  rule: structure-naval-base
  power: Germany
  round: 4
  units: {Western Germany: "Germany: 1 naval-base", sz112: "Germany: 1 destroyer"}
  orders: ["noncombat\nmove 1 destroyer from sz112 to sz115\ndone"]
  expect: {status: [complete], units: {sz112: "", sz115: "Germany: 1 destroyer"}}

- <<: *port
  id: a-base-lengthens-a-voyage
  title: So does a transport, with its cargo
  units: {Western Germany: "Germany: 1 naval-base, 1 tank", sz112: "Germany: 1 transport"}
  orders: ["noncombat\nmove 1 tank from Western Germany via sz112, sz113, sz114, sz115 to Finland\ndone"]
  expect:
    status: [complete]
    units: {Western Germany: "Germany: 1 naval-base", sz112: "", sz115: "Germany: 1 transport", Finland: "Germany: 1 tank"}

- <<: *port
  id: a-base-speeds-aircraft-aboard
  title: A fighter on a carrier there moves 5
  units: {Western Germany: "Germany: 1 naval-base", sz112: "Germany: 1 carrier, 1 fighter"}
  orders: ["noncombat\nmove 1 fighter from sz112 via sz113, sz114, Germany, Slovakia Hungary to Romania\ndone"]
  expect: {status: [complete], units: {sz112: "Germany: 1 carrier", Romania: "Germany: 1 fighter"}}

- <<: *port
  id: two-bases-give-no-more
  title: Two bases give no more than one
  rule: []
  units: {Western Germany: "Germany: 1 naval-base", Denmark: "Germany: 1 naval-base", sz112: "Germany: 1 destroyer"}
  orders: ["noncombat\nmove 1 destroyer from sz112 to sz90\ndone"]
  expect: {status: [rejected], error: Destroyers move 3 spaces}

- <<: *port
  id: a-damaged-base-gives-nothing
  title: A damaged base gives nothing
  rule: []
  units: {Western Germany: "Germany: 1 naval-base (6 damage)", sz112: "Germany: 1 destroyer"}
  expect: {status: [rejected], error: Destroyers move 2 spaces}

- <<: *port
  id: an-enemy-base-gives-nothing
  title: Nor does an enemy's
  rule: []
  control: {Norway: United Kingdom}
  units: {Norway: "United Kingdom: 1 naval-base", sz112: "Germany: 1 destroyer"}
  expect: {status: [rejected], error: Destroyers move 2 spaces}

- &east
  id: an-airfield-lengthens-a-flight
  title: A fighter moves 5 from an airfield
  rule: structure-airfield
  power: Soviet Union
  round: 4
  units: {Russia: "Soviet Union: 1 airfield, 1 fighter"}
  orders: ["noncombat\nmove 1 fighter from Russia to Yakut S.S.R.\ndone"]
  expect: {status: [complete], units: {Russia: "Soviet Union: 1 airfield", Yakut S.S.R.: "Soviet Union: 1 fighter"}}

- <<: *east
  id: a-plain-count-finds-the-long-range-fighter
  title: A plain count takes the one fighter that has the range
  rule: tech-long-range-aircraft
  units: {Russia: "Soviet Union: 1 fighter, 1 long-range fighter"}
  orders: ["noncombat\nmove 1 fighter from Russia to Buryatia\ndone"]
  expect:
    status: [complete]
    units: {Russia: "Soviet Union: 1 fighter", Buryatia: "Soviet Union: 1 long-range fighter"}
    told: [Long-Range Aircraft]

- <<: *east
  id: all-units-leaves-the-slow
  title: '"all units" leaves the fighter that lacks it'
  rule: tech-long-range-aircraft
  units: {Russia: "Soviet Union: 1 fighter, 1 long-range fighter"}
  orders: ["noncombat\nmove all units from Russia to Buryatia\ndone"]
  expect: {status: [complete], units: {Russia: "Soviet Union: 1 fighter", Buryatia: "Soviet Union: 1 long-range fighter"}}

- <<: *east
  id: a-plain-count-prefers-plain-units
  title: Where either would do, the plain one goes
  rule: []
  units: {Russia: "Soviet Union: 1 fighter, 1 long-range fighter"}
  orders: ["noncombat\nmove 1 fighter from Russia to Samara\ndone"]
  expect:
    status: [complete]
    units: {Russia: "Soviet Union: 1 long-range fighter", Samara: "Soviet Union: 1 fighter"}
    untold: [Long-Range Aircraft]

- <<: *port
  id: ocean-going-ships-move-4-from-a-base
  title: An ocean-going ship moves 4 from a base
  rule: tech-long-range-ships
  units: {Poland: "Germany: 1 naval-base", sz114: "Germany: 1 ocean-going destroyer"}
  orders: ["noncombat\nmove 1 destroyer from sz114 to sz104\ndone"]
  expect: {status: [complete], units: {sz114: "", sz104: "Germany: 1 ocean-going destroyer"}}

- <<: *port
  id: a-voyage-takes-the-transport-that-can-make-it
  title: A voyage of 3 takes the ocean-going transport
  rule: tech-long-range-ships
  units: {Western Germany: "Germany: 1 tank", sz112: "Germany: 1 transport, 1 ocean-going transport"}
  orders: ["noncombat\nmove 1 tank from Western Germany via sz112, sz113, sz114, sz115 to Finland\ndone"]
  expect:
    status: [complete]
    units:
      Western Germany: ""
      sz112: "Germany: 1 transport"
      sz115: "Germany: 1 ocean-going transport"
      Finland: "Germany: 1 tank"

- &fast
  id: fast-carriers-move-3
  title: A fast carrier moves 3
  rule: adv-us-fast-carriers
  power: United States
  round: 4
  advantages: {United States: [adv-us-fast-carriers]}
  units: {sz10: "United States: 1 carrier"}
  orders: ["noncombat\nmove 1 carrier from sz10 to sz31\ndone"]
  expect: {status: [complete], units: {sz10: "", sz31: "United States: 1 carrier"}, told: [Fast Carriers]}

- <<: *fast
  id: a-base-adds-nothing-to-fast-carriers
  title: A base adds nothing to that
  rule: []
  units: {sz10: "United States: 1 carrier", Western United States: "United States: 1 naval-base"}
  orders: ["noncombat\nmove 1 carrier from sz10 via sz12, sz26, sz31 to sz32\ndone"]
  expect: {status: [rejected], error: Carriers move 3 spaces}

- &italy
  id: italian-cruisers-dash-to-port
  title: An Italian cruiser moves 3 to a base, with a destroyer
  rule: adv-italy-strike-cruisers
  power: Italy
  round: 4
  advantages: {Italy: [adv-italy-strike-cruisers]}
  units: {sz91: "Italy: 1 cruiser, 2 destroyer, 1 battleship", Southern Italy: "Italy: 1 naval-base"}
  orders: ["noncombat\nmove 1 cruiser, 1 destroyer from sz91 to sz95\ndone"]
  expect:
    status: [complete]
    units: {sz91: "Italy: 1 destroyer, 1 battleship", sz95: "Italy: 1 cruiser, 1 destroyer"}
    told: [Strike Cruisers]

- <<: *italy
  id: a-cruiser-brings-one-ship
  title: It brings only one
  rule: []
  orders: ["noncombat\nmove 1 cruiser, 2 destroyers from sz91 to sz95\ndone"]
  expect: {status: [rejected], error: only 1 destroyer}

- <<: *italy
  id: a-cruiser-brings-no-battleship
  title: It brings no dearer ship
  rule: []
  orders: ["noncombat\nmove 1 cruiser, 1 battleship from sz91 to sz95\ndone"]
  expect: {status: [rejected], error: Battleships move 2 spaces}

- <<: *italy
  id: italian-cruisers-need-a-port
  title: It needs a base on its way
  rule: []
  orders: ["noncombat\nmove 1 cruiser from sz91 to sz96\ndone"]
  expect: {status: [rejected], error: Cruisers move 2 spaces}

- &anzac
  id: anzac-cruisers-dash-anywhere
  title: An ANZAC cruiser moves 3, with a transport
  rule: adv-anzac-strike-cruisers
  power: ANZAC
  round: 4
  advantages: {ANZAC: [adv-anzac-strike-cruisers]}
  units: {sz62: "ANZAC: 1 cruiser, 1 transport [1 tank]"}
  orders: ["noncombat\nmove 1 cruiser, 1 transport from sz62 via sz54, sz55 to sz42\ndone"]
  expect: {status: [complete], units: {sz62: "", sz42: "ANZAC: 1 cruiser, 1 transport [1 tank]"}}

- <<: *anzac
  id: anzac-cruisers-gain-nothing-from-a-base
  title: That does not add to a base
  rule: []
  units: {sz62: "ANZAC: 1 cruiser", New South Wales: "ANZAC: 1 naval-base"}
  orders: ["noncombat\nmove 1 cruiser from sz62 via sz54, sz55, sz42 to sz41\ndone"]
  expect: {status: [rejected], error: Cruisers move 3 spaces}

- &oil
  id: aircraft-refuel-in-the-middle-east
  title: A fighter that lands in Egypt flies 4 more
  rule: adv-uk-mideast-oil
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-mideast-oil]}
  units: {Malta: "United Kingdom: 1 fighter, 1 airfield"}
  orders:
  - |
    noncombat
    move 1 fighter from Malta to Egypt
    move 1 fighter from Egypt via Anglo-Egyptian Sudan, Kenya, Tanganyika Territory to Rhodesia
    done
  expect:
    status: [complete]
    units: {Malta: "United Kingdom: 1 airfield", Rhodesia: "United Kingdom: 1 fighter"}
    told: [Mideast Oil]

- <<: *oil
  id: aircraft-refuel-once
  title: It refuels once
  rule: []
  orders:
  - |
    noncombat
    move 1 fighter from Malta to Egypt
    move 1 fighter from Egypt to Trans-Jordan
    move 1 fighter from Trans-Jordan via Egypt, Anglo-Egyptian Sudan, Kenya to Tanganyika Territory
    done
  expect: {status: [rejected], error: has 3 left}

- &stalin
  id: the-stalin-canal
  title: A destroyer goes from the Baltic to the White Sea in one move
  rule: adv-ussr-stalin-canal
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-stalin-canal]}
  units: {sz115: "Soviet Union: 1 destroyer, 1 cruiser"}
  orders: ["noncombat\nmove 1 destroyer from sz115 to sz126\ndone"]
  expect: {status: [complete], units: {sz115: "Soviet Union: 1 cruiser", sz126: "Soviet Union: 1 destroyer"}}

- <<: *stalin
  id: the-stalin-canal-is-shallow
  title: A cruiser does not
  rule: []
  orders: ["noncombat\nmove 1 cruiser from sz115 to sz127\ndone"]
  expect: {status: [rejected], error: not open to cruisers}

- <<: *stalin
  id: the-stalin-canal-needs-its-banks
  title: It is shut without Karelia
  rule: []
  control: {Karelia: Finland}
  expect: {status: [rejected], error: not open to destroyers}

- &pt
  id: pt-boats-keep-to-the-coast
  title: A PT boat does not end its move in the open sea
  rule: unit-pt-boat
  power: United States
  round: 4
  units: {sz10: "United States: 3 pt-boat, 1 transport"}
  orders: ["noncombat\nmove 3 pt boats, 1 transport from sz10 to sz12\ndone"]
  expect: {status: [rejected], error: sz12 has no coast}

- <<: *pt
  id: a-transport-tends-two-pt-boats
  title: An empty transport tends two there, and another may cross to a coast
  orders: ["noncombat\nmove 2 pt boats, 1 transport from sz10 to sz12\nmove 1 pt boat from sz10 to sz26\ndone"]
  expect:
    status: [complete]
    units: {sz10: "", sz12: "United States: 2 pt-boat, 1 transport", sz26: "United States: 1 pt-boat"}

- <<: *pt
  id: a-tender-does-not-leave-its-boats
  title: The transport cannot leave them there
  units: {sz12: "United States: 2 pt-boat, 1 transport"}
  orders: ["noncombat\nmove 1 transport from sz12 to sz10\ndone"]

# Yards

- &yard
  id: a-base-upgrades-a-battleship
  title: A naval base makes a battleship a super battleship for the difference
  rule: structure-naval-base
  power: Poland
  round: 4
  control: {Poland: Poland}
  treasury: {Poland: 12}
  units: {Poland: "Poland: 1 naval-base", sz114: "Poland: 1 battleship"}
  orders: ["upgrade 1 battleship in sz114 to super battleship\ndone"]
  expect: {status: [complete], units: {sz114: "Poland: 1 super-battleship"}, treasury: {Poland: 12}}

- <<: *yard
  id: a-base-keeps-to-the-class
  title: It does not make a cruiser a battleship
  rule: []
  units: {Poland: "Poland: 1 naval-base", sz114: "Poland: 1 cruiser"}
  orders: ["upgrade 1 cruiser in sz114 to battleship\ndone"]
  expect: {status: [rejected], error: No rule turns a cruiser}

- &works
  id: new-units-have-the-range
  title: New aircraft and ships have the technologies, and hybrid cruisers are for sale
  rule: [tech-long-range-aircraft, tech-long-range-ships, tech-heavy-ships]
  power: Japan
  round: 4
  treasury: {Japan: 40}
  technologies: {Japan: [long-range-aircraft, long-range-ships, heavy-ships]}
  units: {Japan: "Japan: 1 factory"}
  orders: ["buy 1 fighter, 1 transport, 1 hybrid cruiser\nplace 1 fighter in Japan\ndone"]
  expect:
    status: [complete]
    units:
      Japan: "Japan: 1 factory, 1 long-range fighter"
      sz6: "Japan: 1 enlarged ocean-going transport, 1 ocean-going hybrid-cruiser"

- &zero
  <<: *works
  id: zeros-are-built-on-a-hybrid
  title: Japan builds a hybrid battleship with Zeros aboard
  rule: [unit-carrier-aircraft, unit-hybrid-battleship]
  technologies: {}
  orders: ["buy 1 hybrid battleship, 2 zeros\ndone"]
  expect: {status: [complete], units: {sz6: "Japan: 1 hybrid-battleship, 2 carrier-aircraft"}}

- <<: *zero
  id: zeros-are-not-built-ashore
  title: A Zero is not built ashore
  rule: []
  units: {Japan: "Japan: 1 factory", sz6: "Japan: 1 carrier"}
  orders: ["buy 1 zero\nplace 1 zero in Japan\ndone"]
  expect: {status: [rejected], error_line: {1: 2}}

- <<: *zero
  id: no-fighter-is-built-on-a-hybrid
  title: A new fighter does not go on a hybrid battleship
  rule: []
  units: {Japan: "Japan: 1 factory", sz6: "Japan: 1 hybrid-battleship"}
  orders: ["buy 1 fighter\nplace 1 fighter in sz6\ndone"]
  expect: {status: [rejected], error: have room for 0}

- <<: *zero
  id: a-train-is-built-with-its-car
  title: A train is built on a railway, with a car
  rule: unit-armored-train
  units: {Japan: "Japan: 1 factory, 1 railway"}
  orders: ["buy 1 armored train, 1 flat car\nplace 1 armored train, 1 flat car in Japan\ndone"]
  expect: {status: [complete], units: {Japan: "Japan: 1 factory, 1 railway, 1 armored-train, 1 flat-car"}}

- <<: *zero
  id: a-car-needs-a-train
  title: A car is not built without one
  rule: unit-armored-train
  units: {Japan: "Japan: 1 factory, 1 railway"}
  orders: ["buy 1 flat car\nplace 1 flat car in Japan\ndone"]
  expect: {status: [rejected], error_line: {1: 2}}
