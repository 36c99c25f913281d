edition: north-quabbin
cases:
- id: land-at-peace-is-closed-until-war-is-declared
  title: Germany enters Soviet land only after declaring war
  rule: neutral-declaration-of-war
  power: Germany
  round: 4
  relations: &pact [{powers: [Germany, Soviet Union], stance: peace}, {powers: [Italy, Soviet Union], stance: peace}]
  units: {Poland: "Germany: 1 tank, 1 fighter", sz114: "Germany: 1 transport [1 infantry]"}
  orders:
  - "move 1 tank from Poland to Baltic States\ndone"
  - "move 1 tank from Poland via Eastern Poland to Belarus\ndone"
  - "noncombat\nmove 1 fighter from Poland via Eastern Poland to Romania\ndone"
  - "move 1 infantry from sz114 via sz115 to Baltic States\ndone"
  - "declare war on USSR\nmove 1 tank from Poland to Baltic States\ndone"
  expect:
    status: [rejected, rejected, rejected, rejected, complete]
    error: write "declare war on Soviet Union"
    units: {Poland: "Germany: 1 fighter", Baltic States: "Germany: 1 tank"}
    control: {Baltic States: Germany}
    stances: {Germany & Soviet Union: war, Italy & Soviet Union: peace}
    told: [Germany is at war with Soviet Union]

- id: fleets-at-peace-ignore-each-other
  title: A German cruiser sails through a Soviet fleet, and a battle in its zone leaves it out
  power: Germany
  round: 4
  relations: *pact
  units:
    sz113: "Germany: 1 cruiser"
    sz114: "Soviet Union: 1 battleship"
    sz115: "Soviet Union: 1 cruiser; United Kingdom: 1 destroyer"
  orders: ["move 1 cruiser from sz113 via sz114 to sz115\ndone"]
  dice: {sz115/1/attacker: [1], sz115/1/defender: [6]}
  expect:
    status: [complete]
    units: {sz113: "", sz115: "Soviet Union: 1 cruiser; Germany: 1 cruiser"}

- id: a-third-power-stands-aside-and-goes-home
  title: British troops in China do not fight Japan, and leave when it takes their territory
  rule: neutral-declaration-of-war
  power: Japan
  round: 4
  relations: &pacific
  - {powers: [Japan, United Kingdom], stance: peace}
  - {powers: [Japan, ANZAC], stance: peace}
  - {powers: [Japan, France], stance: peace}
  - {powers: [Japan, Netherlands], stance: peace}
  - {powers: [Japan, Soviet Union], stance: peace}
  - {powers: [Japan, United States], stance: peace}
  units: {Kwangsi: "Japan: 1 infantry", Yunnan: "United Kingdom: 2 infantry"}
  orders: ["move 1 infantry from Kwangsi to Yunnan\ndone"]
  expect:
    status: [complete]
    units: {Kwangsi: "", Yunnan: "Japan: 1 infantry", Burma: "United Kingdom: 2 infantry"}
    control: {Yunnan: Japan}

- id: a-fleet-may-leave-a-zone-that-its-own-declaration-made-hostile
  title: Ships among a new enemy's may sail away in the combat move
  power: Germany
  round: 4
  relations: *pact
  units: {sz114: "Germany: 1 cruiser; Soviet Union: 1 battleship"}
  orders: ["declare war on USSR\nmove 1 cruiser from sz114 to sz113\ndone"]
  expect: {status: [complete], units: {sz114: "Soviet Union: 1 battleship", sz113: "Germany: 1 cruiser"}}

- id: war-is-declared-only-on-the-other-side
  title: No war is declared on an ally, and a neutral is invaded instead
  power: Germany
  round: 4
  orders: ["declare war on Italy\ndone", "declare war on Spain\ndone"]
  expect: {status: [rejected, rejected], error: invade Spain}

- id: japan-breaks-the-treaty
  title: When Japan declares war, the Soviet Union gets its eastern army
  rule: adv-ussr-auto-non-aggression
  power: Japan
  round: 4
  relations: *pacific
  orders: ["declare war on USSR\ndone"]
  expect:
    status: [complete]
    units: {Urals: "Soviet Union: 6 infantry, 3 tank, 1 artillery, 1 fighter"}

- id: the-soviet-union-breaks-the-treaty
  title: It gets nothing when it declares war itself
  power: Soviet Union
  round: 4
  relations: *pacific
  orders: ["declare war on Japan\ndone"]
  expect: {status: [complete], stances: {Japan & Soviet Union: war}}

- id: the-treaty-covers-mongolia
  title: Japan cannot invade Mongolia while the treaty holds
  rule: adv-ussr-auto-non-aggression
  power: Japan
  round: 4
  relations: *pacific
  orders: ["invade Olgiy\ndone"]
  expect: {status: [rejected], error: Mongolia is safe}

- id: america-waits-for-round-3
  title: In round 2 the United States may neither declare war nor invade
  rule: adv-us-auto-relative-neutrality
  power: United States
  round: 2
  relations: &isolation
  - {powers: [United States, Germany], stance: peace}
  - {powers: [United States, Italy], stance: peace}
  - {powers: [United States, Finland], stance: peace}
  - {powers: [United States, Japan], stance: peace}
  orders: ["declare war on Germany\ndone", "invade Colombia\ndone"]
  expect: {status: [rejected, rejected], error: no war before round 3}

- id: america-declares-in-round-3
  title: From round 3 it may declare war, on one power at a time
  power: United States
  round: 3
  relations: *isolation
  orders: ["declare war on Germany\ndone"]
  expect: {status: [complete], stances: {United States & Germany: war, United States & Japan: peace}}

- id: america-attacked-may-declare-at-once
  title: Once Japan has attacked it, the United States may declare war on Germany in round 2
  power: United States
  round: 2
  relations: [{powers: [United States, Germany], stance: peace}]
  orders: ["declare war on Germany\ndone"]
  expect: {status: [complete], stances: {United States & Germany: war}}

- id: war-with-america-brings-in-the-allies
  title: Japan's war on the United States is one with every Ally but the Soviet Union
  rule: adv-japan-auto-pacific-politics
  power: Japan
  round: 2
  relations: *pacific
  orders: ["declare war on United States\ndone"]
  expect:
    status: [complete]
    stances: {Japan & United Kingdom: war, Japan & ANZAC: war, Japan & Netherlands: war, Japan & Soviet Union: peace}

- id: britain-needs-a-cause
  title: A Japanese war on France, and Japanese troops beside Hong Kong, are no cause for Britain
  rule: adv-japan-auto-pacific-politics
  power: United Kingdom
  round: 4
  relations:
  - {powers: [Japan, United Kingdom], stance: peace}
  - {powers: [Japan, ANZAC], stance: peace}
  - {powers: [Japan, Netherlands], stance: peace}
  control: {French Indo-China: Japan}
  units: {Kwangsi: "Japan: 1 infantry"}
  orders: ["declare war on Japan\ndone"]
  expect: {status: [rejected], error: neither attacked the Dutch}

- id: a-fleet-off-borneo-is-a-cause
  title: Japanese ships beside a British island let Britain declare war
  power: United Kingdom
  round: 4
  relations: *pacific
  units: {sz43: "Japan: 1 destroyer"}
  orders: ["declare war on Japan\ndone"]
  expect: {status: [complete], stances: {Japan & United Kingdom: war, Japan & ANZAC: peace}}

- id: war-on-the-dutch-is-a-cause
  title: So does a Japanese war on the Netherlands
  power: United Kingdom
  round: 4
  relations: [{powers: [Japan, United Kingdom], stance: peace}, {powers: [Japan, ANZAC], stance: peace}]
  orders: ["declare war on Japan\ndone"]
  expect: {status: [complete], stances: {Japan & United Kingdom: war}}
