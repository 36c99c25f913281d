edition: north-quabbin
cases:
- id: volkssturm-neither-ride-nor-go-by-rail
  title: Volkssturm neither ride a truck nor go by rail
  power: Germany
  round: 4
  units: {Germany: "Germany: 1 volkssturm, 1 truck, 1 railway", Poland: "Germany: 1 railway"}
  orders:
  - "noncombat\nmove 1 truck, 1 volkssturm from Germany to Poland\ndone"
  - "noncombat\nmove 1 volkssturm from Germany to Poland\ndone"
  expect: {status: [rejected, rejected], error: cannot move}

- id: volkssturm-take-no-token
  title: Volkssturm take no token
  power: Germany
  round: 4
  treasury: {Germany: 1}
  units: {Germany: "Germany: 1 volkssturm"}
  orders: ["give ss to 1 volkssturm in Germany\ndone"]
  expect: {status: [rejected], error: cannot buy the ss token}

- id: volkssturm-are-never-seasoned
  title: Of two defenders that survive, the Volkssturm is not seasoned
  power: Soviet Union
  round: 4
  technologies: {Germany: [wartime-promotions]}
  units: {Eastern Poland: "Soviet Union: 1 infantry", Poland: "Germany: 1 volkssturm, 1 infantry"}
  orders: ["move 1 infantry from Eastern Poland to Poland\ndone"]
  dice: {Poland/1/attacker: [6], Poland/1/defender: [1, 1]}
  expect:
    status: [complete]
    units: {Eastern Poland: "", Poland: "Germany: 1 volkssturm, 1 seasoned infantry"}

- id: a-truck-tows-a-siege-gun
  title: A truck tows a siege gun, which is no tank
  rule: unit-truck
  power: Germany
  round: 4
  units: {Germany: "Germany: 1 truck, 1 siege-gun, 1 infantry"}
  orders: ["noncombat\nmove 1 truck, 1 siege gun, 1 infantry from Germany to Romania\ndone"]
  expect:
    status: [complete]
    units: {Germany: "", Romania: "Germany: 1 truck, 1 siege-gun, 1 infantry"}

- id: an-atomic-bomb-rides-as-an-aa-gun-does
  title: An atomic bomb rides as an AA gun does
  power: Germany
  round: 4
  units: {Germany: "Germany: 1 truck, 1 halftrack, 2 atomic-bomb"}
  orders: ["noncombat\nmove 1 truck, 1 halftrack, 2 atomic bombs from Germany to Romania\ndone"]
  expect:
    status: [complete]
    units: {Germany: "", Romania: "Germany: 1 truck, 1 halftrack, 2 atomic-bomb"}

- id: a-flak-car-holds-one-infantry
  title: A flak car holds one infantry, besides its train's eight
  rule: unit-flak-car
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 railway, 1 armored-train, 1 flak-car, 10 infantry"
    Germany: "Germany: 1 railway"
    Western Germany: "Germany: 1 railway"
  orders:
  - "noncombat\nmove 1 train, 1 flak car, 10 infantry from Poland to Western Germany\ndone"
  - "noncombat\nmove 1 train, 1 flak car, 9 infantry from Poland to Western Germany\ndone"
  expect:
    status: [rejected, complete]
    error: no room for 1 infantry
    units:
      Poland: "Germany: 1 railway, 1 infantry"
      Western Germany: "Germany: 1 railway, 1 armored-train, 1 flak-car, 9 infantry"

- id: a-ninth-car-needs-a-second-train
  title: A ninth car needs a second train
  power: Germany
  round: 4
  treasury: {Germany: 9}
  units: {Germany: "Germany: 1 factory, 1 railway, 1 armored-train, 8 flat-car"}
  orders:
  - "buy 1 artillery car\nplace 1 artillery car in Germany\ndone"
  - "buy 1 artillery car, 1 train\nplace 1 artillery car, 1 train in Germany\ndone"
  expect:
    status: [rejected, complete]
    error: the limit is 8 in Germany
    units: {Germany: "Germany: 1 factory, 1 railway, 2 armored-train, 8 flat-car, 1 artillery-car"}

- id: no-car-is-built-for-an-allys-train
  title: No car is built for an ally's train
  power: Germany
  round: 4
  treasury: {Germany: 1}
  units: {Germany: "Germany: 1 factory, 1 railway; Italy: 1 armored-train"}
  orders: ["buy 1 flat car\nplace 1 flat car in Germany\ndone"]
  expect: {status: [rejected], error: the limit is 0 in Germany}

- id: a-rail-gun-with-no-train-cannot-shell
  title: A rail gun with no train cannot shell
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 railway, 1 rail-gun", Eastern Poland: "Soviet Union: 1 infantry"}
  orders: ["shell Eastern Poland from Poland\ndone"]
  expect: {status: [rejected], error: a rail gun with its train}

- id: cars-with-no-train-do-not-fire
  title: Cars with no train do not fire in defence
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 tank, 1 fighter"
    Eastern Poland: "Soviet Union: 1 rail-gun, 1 artillery-car, 1 flak-car"
  orders: ["move 2 tanks, 1 fighter from Poland to Eastern Poland\ndone"]
  dice: {Eastern Poland/1/attacker: [1, 1, 1]}
  expect:
    status: [complete]
    units: {Poland: "Germany: 1 fighter", Eastern Poland: "Germany: 2 tank"}
    control: {Eastern Poland: Germany}

- id: a-flak-car-with-no-train-guards-no-track
  title: A flak car with no train guards no track
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 bomber", Eastern Poland: "Soviet Union: 1 railway, 1 flak-car"}
  orders: ["raid 1 bomber from Poland to Eastern Poland against railway\ndone"]
  dice: {Eastern Poland/raid/railway: [6]}
  expect:
    status: [complete]
    units: {Eastern Poland: "Soviet Union: 1 railway (1 damage), 1 flak-car"}

- id: a-fortress-is-no-cover-from-big-guns
  title: A fortress and a coastal gun are no cover from big guns
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 siege-gun", Baltic States: "Soviet Union: 2 infantry, 1 fortress, 1 coastal-gun"}
  orders: ["shell Baltic States from Poland\ndone"]
  dice: {Baltic States/shells: [1, 1]}
  expect:
    status: [complete]
    units: {Baltic States: "Soviet Union: 1 fortress, 1 coastal-gun"}

- id: a-fortified-line-is-cover-from-big-guns
  title: A fortified line is cover from big guns
  rule: structure-fortified-line
  power: Germany
  round: 4
  units: {Western Germany: "Germany: 1 siege-gun", France: "France: 4 infantry, 1 fortified-line"}
  orders: ["shell France from Western Germany\ndone"]
  dice: {France/shells: [1, 1]}
  expect:
    status: [complete]
    units: {France: "France: 3 infantry, 1 fortified-line"}

- id: forts-are-named-among-the-defenders
  title: Forts are named among the defenders
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 tank", Eastern Poland: "Soviet Union: 1 infantry, 1 fortified-line, 1 airfield"}
  orders: ["move 1 tank from Poland to Eastern Poland\ndone"]
  dice: {Eastern Poland/1/forts: [3], Eastern Poland/1/attacker: [6], Eastern Poland/1/defender: [6]}
  expect:
    status: [complete]
    units: {Poland: ""}
    told: [1 fortified-line]
    untold: [airfield]

- id: a-naval-base-does-not-speed-a-manned-torpedo
  title: A naval base does not speed a manned torpedo
  power: Italy
  round: 4
  units: {Southern Italy: "Italy: 1 mas infantry, 1 naval-base", sz97: "Italy: 1 manned-torpedo"}
  orders:
  - "noncombat\nmove 1 manned torpedo from sz97 via sz99 to sz98\ndone"
  - "noncombat\nmove 1 manned torpedo from sz97 to sz99\ndone"
  expect:
    status: [rejected, complete]
    units: {sz97: "", sz99: "Italy: 1 manned-torpedo"}

- id: a-transport-does-not-attack-a-transport
  title: A transport does not attack a transport, and joins it in the noncombat move
  power: Germany
  round: 4
  units: {sz112: "Germany: 1 transport", sz111: "United Kingdom: 1 transport"}
  orders:
  - "move 1 transport from sz112 to sz111\ndone"
  - "noncombat\nmove 1 transport from sz112 to sz111\ndone"
  expect:
    status: [rejected, complete]
    error: Transports do not fight one another
    units: {sz112: "", sz111: "Germany: 1 transport; United Kingdom: 1 transport"}

- id: aircraft-sink-with-a-carrier-in-the-first-opening-fire
  title: Aircraft sink with a carrier that submarines sink before anyone else fires
  power: Germany
  round: 4
  units: {sz112: "Germany: 2 submarine", sz111: "United Kingdom: 1 carrier, 2 fighter"}
  orders: ["move 2 submarines from sz112 to sz111\ndone"]
  dice: {sz111/1/attacker-subs: [1, 2]}
  expect:
    status: [complete]
    units: {sz112: "", sz111: "Germany: 2 submarine"}
    told: [with the carrier]

- id: a-second-carrier-saves-the-aircraft-that-it-can-hold
  title: A second carrier saves the aircraft that it can hold
  power: Germany
  round: 4
  units: {sz112: "Germany: 2 submarine", sz111: "United Kingdom: 2 carrier, 3 fighter"}
  orders: ["move 2 submarines from sz112 to sz111\ndone"]
  dice: {sz111/1/attacker-subs: [1, 2], sz111/1/defender: [1, 1, 6]}
  expect:
    status: [complete]
    units: {sz112: "", sz111: "United Kingdom: 1 carrier, 2 fighter"}

- id: carrier-aircraft-are-refitted-beside-an-airfield
  title: Carrier aircraft, which never land ashore, are refitted beside an airfield
  power: Japan
  round: 4
  technologies: {Japan: [long-range-aircraft]}
  units:
    Japan: "Japan: 1 airfield"
    sz6: "Japan: 1 carrier, 1 carrier-aircraft"
    sz25: "Japan: 1 carrier, 1 carrier-aircraft"
  orders:
  - "refit 1 zero in sz25\ndone"
  - "refit 1 zero in sz6\ndone"
  expect:
    status: [rejected, complete]
    told: [1 carrier-aircraft in sz6 will be refitted]

- id: an-i-400-holds-no-fighter
  title: An I-400 holds a carrier aircraft, and no fighter
  power: Japan
  round: 4
  units: {Japan: "Japan: 1 fighter", sz6: "Japan: 1 submarine-carrier", sz19: "Japan: 1 carrier, 1 carrier-aircraft"}
  orders:
  - "noncombat\nmove 1 fighter from Japan to sz6\ndone"
  - "noncombat\nmove 1 zero from sz19 to sz6\ndone"
  expect:
    status: [rejected, complete]
    units: {sz6: "Japan: 1 submarine-carrier, 1 carrier-aircraft", sz19: "Japan: 1 carrier"}

- id: a-mogami-holds-no-tactical-bomber
  title: A Mogami holds a fighter, and no tactical bomber
  power: Japan
  round: 4
  units: {Japan: "Japan: 1 fighter, 1 tactical-bomber", sz6: "Japan: 1 mogami"}
  orders:
  - "noncombat\nmove 1 tactical bomber from Japan to sz6\ndone"
  - "noncombat\nmove 1 fighter from Japan to sz6\ndone"
  expect:
    status: [rejected, complete]
    units: {Japan: "Japan: 1 tactical-bomber", sz6: "Japan: 1 mogami, 1 fighter"}

- id: a-hybrid-battleship-holds-no-fighter
  title: A hybrid battleship holds two carrier aircraft, and no fighter
  power: Japan
  round: 4
  units: {Japan: "Japan: 1 fighter", sz6: "Japan: 1 hybrid-battleship", sz19: "Japan: 1 carrier, 2 carrier-aircraft"}
  orders:
  - "noncombat\nmove 1 fighter from Japan to sz6\ndone"
  - "noncombat\nmove 2 zeros from sz19 to sz6\ndone"
  expect:
    status: [rejected, complete]
    units: {sz6: "Japan: 1 hybrid-battleship, 2 carrier-aircraft", sz19: "Japan: 1 carrier"}

- id: only-bombers-raid
  title: The refusal of a fighter's raid names the strategic bomber too
  power: Germany
  round: 4
  units: {Western Germany: "Germany: 1 fighter", France: "France: 1 factory"}
  orders: ["raid 1 fighter from Western Germany to France\ndone"]
  expect: {status: [rejected], error: ", bombers,"}

- id: a-sneak-attack-is-a-hit-and-run
  title: The rulebook's "sneak attack" is a hit and run
  rule: core-sneak-attack-run
  power: Germany
  round: 4
  units: {sz112: "Germany: 1 submarine", sz111: "United Kingdom: 1 cruiser"}
  orders: ["move 1 submarine from sz112 to sz111\nin sz111: sneak attack\ndone"]
  dice: {sz111/1/attacker-subs: [6]}
  expect: {status: [complete], told: [withdrew to sz112]}

- id: aircraft-stay-on-a-carrier-that-a-run-only-damages
  title: In mid-ocean, aircraft stay aboard a carrier that a hit and run only damages
  rule: core-sneak-attack-run
  power: Germany
  round: 4
  units: {sz104: "Germany: 1 submarine", sz103: "United Kingdom: 1 carrier, 2 fighter"}
  orders: ["move 1 submarine from sz104 to sz103\nin sz103: hit and run\ndone"]
  dice: {sz103/1/attacker-subs: [1]}
  expect:
    status: [complete]
    units: {sz103: "United Kingdom: 1 carrier (1 damage), 2 fighter"}
