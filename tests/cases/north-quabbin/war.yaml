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

- id: the-pact-holds-until-round-3
  title: In round 2 the Soviet Union may declare war on Finland, but not on Germany
  rule: adv-ussr-auto-molotov-ribbentrop
  power: Soviet Union
  round: 2
  relations: &soviet-peace
  - {powers: [Soviet Union, Germany], stance: peace}
  - {powers: [Soviet Union, Italy], stance: peace}
  - {powers: [Soviet Union, Finland], stance: peace}
  - {powers: [Soviet Union, Japan], stance: peace}
  control: &soviet-riches {Eastern United States: Soviet Union, Central United States: Soviet Union}
  orders: ["declare war on Germany\ndone", "declare war on Finland\ndone"]
  expect: {status: [rejected, complete], treasury: {Soviet Union: 60}}

- id: a-peaceful-soviet-union-collects-40
  title: With land worth 69 it collects 40 at peace
  rule: adv-ussr-auto-molotov-ribbentrop
  power: Soviet Union
  round: 4
  relations: *soviet-peace
  control: *soviet-riches
  orders: [done]
  expect: {status: [complete], treasury: {Soviet Union: 40}}

- id: a-soviet-union-at-war-collects-all
  title: At war with Germany it collects all 69
  power: Soviet Union
  round: 3
  relations: *soviet-peace
  control: *soviet-riches
  orders: ["declare war on Germany\ndone"]
  expect: {status: [complete], treasury: {Soviet Union: 69}}

- id: guests-of-a-peaceful-ally-are-interned
  title: British troops cannot attack from a Soviet Union at peace, but may walk about
  rule: neutral-internment
  power: United Kingdom
  round: 4
  relations: *soviet-peace
  units: {Baltic States: "United Kingdom: 1 infantry"}
  orders:
  - "move 1 infantry from Baltic States to Poland\ndone"
  - "noncombat\nmove 1 infantry from Baltic States to Novgorod\ndone"
  expect: {status: [rejected, complete], error: interned, units: {Baltic States: "", Novgorod: "United Kingdom: 1 infantry"}}

- id: interned-units-are-converted
  title: With Lend-Lease the peaceful Soviet Union takes its guests over unasked
  rule: neutral-internment
  power: Soviet Union
  round: 4
  relations: *soviet-peace
  advantages: {Soviet Union: [adv-ussr-lend-lease]}
  units: {Caucasus: "United Kingdom: 1 tank"}
  orders: [done]
  expect: {status: [complete], units: {Caucasus: "Soviet Union: 1 tank"}}

- id: allies-in-soviet-asia-are-interned
  title: While the treaty holds, Americans in Amur cannot attack Manchuria
  rule: neutral-soviet-asia-transit
  power: United States
  round: 4
  relations: &treaty [{powers: [Japan, Soviet Union], stance: peace}]
  units: {Amur: "United States: 1 infantry"}
  orders: ["move 1 infantry from Amur to Manchuria\ndone"]
  expect: {status: [rejected], error: interned}

- id: the-interned-wait-a-round
  title: Just after Japan breaks the treaty, Chinese troops in Soviet Asia still cannot attack it
  rule: neutral-soviet-asia-transit
  power: Japan
  round: 4
  relations: *treaty
  control: {Kansu: Japan}
  units: {Novosibirsk: "China: 1 infantry"}
  orders: ["declare war on USSR\ndone", "move 1 infantry from Novosibirsk to Kansu\ndone"]
  expect:
    status: [complete, rejected]
    error: interned
    units: {Urals: "Soviet Union: 6 infantry, 3 tank, 1 artillery, 1 fighter"}

- id: germans-in-japanese-asia-are-interned
  title: Nor can Germans in Manchuria attack Amur
  rule: neutral-soviet-asia-transit
  power: Germany
  round: 4
  relations: *treaty
  units: {Manchuria: "Germany: 1 infantry"}
  orders: ["move 1 infantry from Manchuria to Amur\ndone"]
  expect: {status: [rejected], error: interned}

- id: anzac-collects-half-in-peace
  title: ANZAC collects 5 of its own 10 and all of Java's 4, and Borneo is no cause for war
  rule: adv-anzac-auto-war-effort
  power: ANZAC
  round: 4
  relations: *pacific
  control: {Java: ANZAC}
  units: {sz43: "Japan: 1 destroyer"}
  orders: ["declare war on Japan\ndone", done]
  expect: {status: [rejected, complete], error: beyond Borneo, treasury: {ANZAC: 9}}

- id: anzac-declares-for-the-dutch
  title: With Japan in Java, ANZAC may declare war, and collects in full
  power: ANZAC
  round: 4
  relations: *pacific
  control: {Java: Japan}
  orders: ["declare war on Japan\ndone"]
  expect: {status: [complete], treasury: {ANZAC: 10}}

- id: neutral-america-collects-30-and-10
  title: The neutral United States collects 30, and 10 that are set aside
  rule: adv-us-auto-neutral-budget-1940
  power: United States
  round: 2
  relations: *isolation
  orders: [done]
  expect: {status: [complete], treasury: {United States: 30}, marks: [{name: earmarked, number: 10}]}

- id: the-10-pay-for-lend-lease
  title: A fighter delivered to China is Chinese at once, and is repaid from the fund. A tank cannot go
  rule: [adv-us-auto-neutral-budget-1940, adv-us-auto-neutral-limits]
  power: United States
  round: 2
  relations: *isolation
  marks: [{name: earmarked, power: United States, text: adv-us-auto-neutral-budget-1940, number: 10}]
  units: {Philippines: "United States: 1 fighter, 1 tank"}
  orders: ["deliver 1 tank in Philippines to China\ndone", "deliver 1 fighter in Philippines to China\ndone"]
  expect:
    status: [rejected, complete]
    units: {Philippines: "United States: 1 tank; China: 1 fighter"}
    treasury: {United States: 40}

- id: neutral-america-stays-at-home
  title: Ships end beside American land, and a battleship beside a naval base
  rule: adv-us-auto-neutral-limits
  power: United States
  round: 2
  relations: *isolation
  units: {sz10: "United States: 1 destroyer, 1 battleship", Western United States: "United States: 1 naval-base"}
  orders:
  - "noncombat\nmove 1 destroyer from sz10 to sz9\ndone"
  - "noncombat\nmove 1 battleship from sz10 to sz1\ndone"
  - "noncombat\nmove 1 destroyer from sz10 to sz1\ndone"
  expect:
    status: [rejected, rejected, complete]
    units: {sz10: "United States: 1 battleship", sz1: "United States: 1 destroyer"}

- id: neutral-america-hosts-nobody
  title: British troops cannot enter the neutral United States
  rule: adv-us-auto-neutral-limits
  power: United Kingdom
  round: 2
  relations: *isolation
  units: {British Columbia: "United Kingdom: 1 infantry"}
  orders: ["noncombat\nmove 1 infantry from British Columbia to Alaska\ndone"]
  expect: {status: [rejected], error: Limits of Neutrality}

- id: monroe-strikes-without-a-war
  title: The neutral United States sinks a German cruiser off its coast, but may not strike in Europe
  rule: adv-us-monroe-doctrine
  power: United States
  round: 2
  relations: *isolation
  advantages: &monroe {United States: [adv-us-monroe-doctrine]}
  units: {sz101: "United States: 1 cruiser", sz106: "Germany: 1 cruiser", sz112: "Germany: 1 cruiser"}
  orders: ["strike Germany in sz112\n", "strike Germany in sz106\nmove 1 cruiser from sz101 to sz106\ndone"]
  dice: {sz106/1/attacker: [1], sz106/1/defender: [6]}
  expect:
    status: [rejected, complete]
    units: {sz101: "", sz106: "United States: 1 cruiser"}
    stances: {United States & Germany: peace}

- id: monroe-in-south-america
  title: It invades Colombia in round 2, and wins strict Ecuador with a 6
  rule: adv-us-monroe-doctrine
  power: United States
  round: 2
  relations: *isolation
  advantages: *monroe
  treasury: {United States: 5}
  units: {Central America: "United States: 1 infantry"}
  orders: ["persuade Ecuador\ninvade Colombia\nmove 1 infantry from Central America to Colombia\ndone"]
  dice: {Ecuador/persuasion: [6]}
  expect:
    status: [complete]
    units: {Central America: "", Colombia: "United States: 1 infantry"}
    control: {Colombia: United States, Ecuador: United States}
    stances: {United States & Germany: peace}

- id: finland-ceases-fire
  title: Finland gives back Vyborg and leaves it, and the Soviet Union cannot declare war that round
  rule: adv-finland-cease-fire
  power: Finland
  round: 4
  advantages: &cease-fire {Finland: [adv-finland-cease-fire]}
  control: {Vyborg: Finland}
  units: {Vyborg: "Finland: 2 infantry"}
  orders: ["declare cease fire\ndone", done, "declare war on Finland\ndone"]
  expect:
    status: [complete, complete, rejected]
    error: lasts for a round
    units: {Vyborg: "", Finland: "Finland: 2 infantry"}
    control: {Vyborg: Soviet Union}
    stances: {Finland & Soviet Union: peace}

- id: no-cease-fire-with-budapest-lost
  title: There is none while the Soviet Union holds Budapest
  power: Finland
  round: 4
  advantages: *cease-fire
  control: {Slovakia Hungary: Soviet Union}
  orders: ["declare cease fire\ndone"]
  expect: {status: [rejected]}

- &lapland
  id: finland-changes-sides
  title: On a 4 Finland joins the Allies, and Germans and Finns leave each other's land
  rule: adv-finland-lapland-war
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-lapland-war]}
  control: {Romania: Soviet Union, Vyborg: Finland}
  units: {Finland: "Germany: 1 tank", Norway: "Finland: 1 infantry"}
  orders: [done]
  dice: {lapland: [4]}
  expect:
    status: [complete]
    sides: {Finland: Allies}
    stances: {Finland & Germany: war}
    control: {Vyborg: Soviet Union}
    units: {Finland: "Finland: 1 infantry", Norway: "Germany: 1 tank"}
- <<: *lapland
  id: finland-stays-while-germany-is-in-russia
  title: There is no roll while Germany holds Soviet land
  rule: []
  control: {Romania: Soviet Union, Belarus: Germany}
  dice: {}
  expect: {status: [complete], sides: {Finland: Axis}}
