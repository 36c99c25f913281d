edition: north-quabbin
cases:
- id: no-army-walks-into-a-neutral
  title: Neither a neutral power nor a minor is entered without an invasion
  rule: core-sides
  power: Germany
  round: 4
  units: {Norway: "Germany: 1 tank", Western Germany: "Germany: 1 tank"}
  orders:
  - "move 1 tank from Norway via Sweden to Norway\ndone"
  - "move 1 tank from Western Germany via Switzerland to Northern Italy\ndone"
  expect: {status: [rejected, rejected], error: write "invade Sweden"}

- id: a-minor-raises-its-army-and-falls
  title: Invaded Switzerland defends with its 2 infantry
  rule: neutral-invasion
  power: Germany
  round: 4
  units: {Western Germany: "Germany: 2 tank"}
  orders: ["invade Switzerland\nmove 2 tanks from Western Germany to Switzerland\ndone"]
  dice: {Switzerland/1/attacker: [1, 1], Switzerland/1/defender: [6, 6]}
  expect:
    status: [complete]
    units: {Western Germany: "", Switzerland: "Germany: 2 tank"}
    control: {Switzerland: Germany}

- id: a-minor-that-holds-joins-its-patron
  title: Afghanistan beats off a Soviet Union that is at peace, and is German without a war
  rule: neutral-invasion
  power: Soviet Union
  round: 4
  relations: [{powers: [Germany, Soviet Union], stance: peace}]
  units: {Turkmenistan: "Soviet Union: 1 infantry"}
  orders: ["invade Afghanistan\nmove 1 infantry from Turkmenistan to Afghanistan\ndone"]
  dice: {Afghanistan/1/attacker: [6], Afghanistan/1/defender: [1, 6, 6, 6]}
  expect:
    status: [complete]
    units: {Turkmenistan: "", Afghanistan: "Germany: 4 infantry"}
    control: {Afghanistan: Germany}
    stances: {Germany & Soviet Union: peace}

- id: all-mongolia-rises
  title: Japan invades one part of Mongolia, and the rest becomes Soviet
  rule: neutral-invasion
  power: Japan
  round: 4
  orders: ["invade Olgiy\ndone"]
  expect:
    status: [complete]
    units: &mongolian-army
      Olgiy: "Soviet Union: 2 infantry"
      Dzavhan: "Soviet Union: 1 infantry"
      Ulaanbaatar: "Soviet Union: 1 infantry"
      Buyant-Uhaa: "Soviet Union: 2 infantry"
    control: &mongolia
      Olgiy: Soviet Union
      Dzavhan: Soviet Union
      Ulaanbaatar: Soviet Union
      Buyant-Uhaa: Soviet Union
      Central Mongolia: Soviet Union
      Tsagaan Olom: Soviet Union

- id: a-neutral-power-joins-as-itself
  title: Invaded Spain joins the Allies, shares Britain's wars, rolls its advantages and has the next turn in its place
  rule: neutral-invasion
  power: Germany
  round: 4
  options: {advantages: "1"}
  relations: [{powers: [Japan, United Kingdom], stance: peace}]
  control: {Normandy Bordeaux: Germany}
  units: {Normandy Bordeaux: "Germany: 1 infantry", Spain: "Spain: 1 infantry"}
  orders: ["invade Spain\nmove 1 infantry from Normandy Bordeaux to Spain\ndone", done, done]
  dice: {Spain/1/attacker: [6], Spain/1/defender: [1], Spain/advantages: [5]}
  expect:
    status: [complete, complete, complete]
    units: {Normandy Bordeaux: ""}
    sides: {Spain: Allies}
    stances: {Spain & Germany: war, Spain & Italy: war, Spain & Japan: peace, Spain & France: alliance}
    advantages: {Spain: [adv-spain-lend-lease]}
    power: Spain

- id: overflight-is-paid-for
  title: Aircraft cross Switzerland for 3 IPCs, however many, and cannot attack it so
  rule: neutral-overflight
  power: Italy
  round: 4
  treasury: {Italy: 3}
  units: {Northern Italy: "Italy: 2 fighter"}
  orders:
  - "noncombat\nmove 2 fighters from Northern Italy via Switzerland to Western Germany\ndone"
  - "overfly Switzerland\nmove 2 fighters from Northern Italy to Switzerland\ndone"
  - "noncombat\noverfly Switzerland\nmove 2 fighters from Northern Italy via Switzerland to Western Germany\ndone"
  expect:
    status: [rejected, rejected, complete]
    error: write "overfly Switzerland"
    units: {Northern Italy: "", Western Germany: "Italy: 2 fighter"}
    treasury: {Italy: 10}

- id: no-way-home-over-a-neutral
  title: A fighter may not attack if its only way back is over a neutral that is not paid
  rule: neutral-overflight
  power: United Kingdom
  round: 4
  treasury: {United Kingdom: 3}
  control: {Southern France: Germany, Normandy Bordeaux: Germany, France: Germany, Morocco: Italy, Algeria: Italy,
    Tunisia: Italy}
  units: {Gibraltar: "United Kingdom: 1 fighter", Normandy Bordeaux: "Germany: 1 infantry"}
  orders:
  - "move 1 fighter from Gibraltar via Spain to Normandy Bordeaux\n"
  - "overfly Spain\nmove 1 fighter from Gibraltar via Spain to Normandy Bordeaux\n"
  expect: {status: [rejected, draft]}

- id: forcing-the-straits-rouses-turkey
  title: An Italian cruiser enters the Black Sea, and Turkey joins the Allies
  rule: neutral-turkish-straits
  power: Italy
  round: 4
  options: {advantages: "0"}
  units: {sz99: "Italy: 1 cruiser"}
  orders:
  - "noncombat\nmove 1 cruiser from sz99 to sz100\ndone"
  - "noncombat\nforce passage of Turkey\nmove 1 cruiser from sz99 to sz100\ndone"
  expect:
    status: [rejected, complete]
    error: force passage of Turkey
    units: {sz99: "", sz100: "Italy: 1 cruiser"}
    sides: {Turkey: Allies}
