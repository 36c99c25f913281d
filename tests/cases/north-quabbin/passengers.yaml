edition: north-quabbin
cases:
- &airlift
  id: an-airlift-is-lost-with-its-aircraft
  title: Paratroopers in the noncombat move are lost when their aircraft is shot down
  rule: unit-air-transport
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 air-transport, 2 paratrooper infantry", Eastern Poland: "Soviet Union: 1 aaa"}
  orders: ["noncombat\nmove 1 air transport, 2 paratroopers from Poland via Eastern Poland to Romania\ndone"]
  dice: {Eastern Poland/flyover: [1]}
  expect: {status: [complete], units: {Poland: ""}, told: [shot down on the way]}

- <<: *airlift
  id: an-airlift-that-is-missed-arrives
  title: They arrive if the gun misses
  dice: {Eastern Poland/flyover: [2]}
  expect: {status: [complete], units: {Poland: "", Romania: "Germany: 1 air-transport, 2 paratrooper infantry"}}

- <<: *airlift
  id: passengers-set-down-earlier-are-safe
  title: Those that it set down before it met the gun are safe
  orders:
  - |
    noncombat
    move 1 air transport, 2 paratroopers from Poland to Slovakia Hungary
    move 1 air transport from Slovakia Hungary via Eastern Poland to Romania
    done
  expect: {status: [complete], units: {Poland: "", Slovakia Hungary: "Germany: 2 paratrooper infantry"}}

- id: those-with-no-seat-walk
  title: Of a count that could walk, as many fly as can, and the rest walk
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 air-transport, 3 paratrooper infantry, 2 infantry"}
  orders: ["noncombat\nmove 1 air transport, 4 infantry from Poland to Germany\ndone"]
  expect:
    status: [complete]
    units: {Poland: "Germany: 1 paratrooper infantry", Germany: "Germany: 1 air-transport, 2 paratrooper infantry, 2 infantry"}
    told: [2 paratrooper infantry carried]

- &guests
  id: a-truck-carries-an-ally
  title: A truck carries the units of an ally that agrees
  rule: unit-truck
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 truck, 1 halftrack, 2 infantry; Italy: 2 infantry"}
  standing: {Italy: "defending anywhere: allow rides with Germany"}
  orders: ["noncombat\nmove 1 truck [Italy: 2 infantry] from Poland via Germany to Western Germany\ndone"]
  expect:
    status: [complete]
    units: {Poland: "Germany: 1 halftrack, 2 infantry", Western Germany: "Germany: 1 truck; Italy: 2 infantry"}

- <<: *guests
  id: a-halftrack-carries-an-ally-one-space
  title: So does a halftrack, however short the way
  rule: unit-halftrack
  orders: ["noncombat\nmove 1 mech [Italy: 1 infantry] from Poland to Germany\ndone"]
  expect:
    status: [complete]
    units: {Poland: "Germany: 1 truck, 2 infantry; Italy: 1 infantry", Germany: "Germany: 1 halftrack; Italy: 1 infantry"}

- <<: *guests
  id: an-ally-must-agree-to-ride
  title: Not without its consent
  rule: []
  standing: {Italy: "defending anywhere: allow rides with Japan"}
  expect: {status: [rejected], error: Italy has not agreed}

- <<: *guests
  id: an-ally-does-not-ride-into-battle
  title: Nor into battle
  rule: []
  orders: ["move 1 halftrack [Italy: 1 infantry] from Poland to Baltic States\ndone"]
  expect: {status: [rejected], error: Units of Italy ride only over land}

- <<: *guests
  id: an-ally-s-tank-does-not-ride
  title: An ally's tank fits no truck, and the power's own does not go in its place
  rule: []
  units: {Poland: "Germany: 1 truck, 1 tank; Italy: 1 tank"}
  orders: ["noncombat\nmove 1 truck [Italy: 1 tank] from Poland to Germany\ndone"]
  expect: {status: [rejected], error: Nothing on this line takes}

- &track
  id: a-railway-on-allied-land
  title: A railway is built on the land of an ally that agrees, and is then the ally's
  rule: structure-railway
  power: Germany
  round: 4
  treasury: {Germany: 6}
  standing: {Italy: "defending Northern Italy: allow railways"}
  orders: ["buy 1 railway\nplace 1 railway in Northern Italy\ndone"]
  expect: {status: [complete], units: {Northern Italy: "Italy: 1 railway"}}

- <<: *track
  id: a-railway-needs-the-host-s-consent
  title: Its consent is for the places that it names
  rule: []
  orders: ["buy 1 railway\nplace 1 railway in Southern Italy\ndone"]
  expect: {status: [rejected], error: allow railways}

- <<: *track
  id: consent-is-for-railways-only
  title: And for no other structure
  rule: []
  orders: ["buy 1 airfield\nplace 1 airfield in Northern Italy\ndone"]
  expect: {status: [rejected], error: needs a territory that Germany has controlled}

- id: a-train-is-placed-in-any-order
  title: A car may be listed before its train, and a train before its railway
  power: Germany
  round: 4
  treasury: {Germany: 12}
  units: {Germany: "Germany: 1 factory"}
  orders: ["buy 1 railway, 1 train, 1 flat car\nplace 1 flat car, 1 train, 1 railway in Germany\ndone"]
  expect: {status: [complete], units: {Germany: "Germany: 1 factory, 1 railway, 1 armored-train, 1 flat-car"}}

- id: a-gap-in-the-line-is-named
  title: A move past the end of a railway is told so
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 railway, 1 infantry", Germany: "Germany: 1 railway"}
  orders: ["noncombat\nmove 1 infantry from Poland to Western Germany by rail\ndone"]
  expect: {status: [rejected], error: no open line joins Poland to Western Germany}
