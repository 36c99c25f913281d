edition: north-quabbin
cases:
- id: a-survivor-takes-the-territory-and-its-income
  title: A land unit takes a territory, and collects for it in the same turn
  rule: core-capture
  power: Italy
  round: 4
  units: {Tobruk: "Italy: 1 infantry", Ethiopia: "Italy: 1 infantry"}
  orders: ["move 1 infantry from Ethiopia to Kenya\ndone"]
  expect:
    status: [complete]
    units: {Ethiopia: "", Kenya: "Italy: 1 infantry"}
    control: {Kenya: Italy}
    treasury: {Italy: 11}

- id: structures-pass-with-the-territory
  title: The captor has the factory, but cannot build there until its next turn
  rule: core-shared-pieces
  power: Germany
  round: 4
  treasury: {Germany: 3}
  units: {Bessarabia: "Germany: 1 infantry", Ukraine: "Soviet Union: 1 factory", Germany: "Germany: 1 factory"}
  control: {Bessarabia: Germany}
  orders:
  - "buy 1 infantry\nmove 1 infantry from Bessarabia to Ukraine\nplace 1 infantry in Ukraine\ndone"
  - "move 1 infantry from Bessarabia to Ukraine\ndone"
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units: {Bessarabia: "", Ukraine: "Germany: 1 infantry, 1 factory"}
    control: {Ukraine: Germany}

- id: liberation-is-for-the-first-owner
  title: Allied land is liberated for its owner, and a conquered minor is kept by its captor
  rule: core-territory-status
  power: ANZAC
  round: 4
  control: {Trans-Jordan: Italy, Iraq: Italy}
  mobilized: [Iraq]
  units: {Syria: "ANZAC: 2 infantry"}
  orders: ["move 1 infantry from Syria to Trans-Jordan\nmove 1 infantry from Syria to Iraq\ndone"]
  expect:
    status: [complete]
    units: {Syria: "", Trans-Jordan: "ANZAC: 1 infantry", Iraq: "ANZAC: 1 infantry"}
    control: {Trans-Jordan: United Kingdom, Iraq: ANZAC}

- id: holland-is-liberated-for-the-dutch
  title: Holland starts German, and is liberated for the Netherlands
  rule: core-territory-status
  power: United Kingdom
  round: 4
  units: {France: "United Kingdom: 1 infantry"}
  orders: ["move 1 infantry from France to Holland Belgium\ndone"]
  expect:
    status: [complete]
    units: {France: "", Holland Belgium: "United Kingdom: 1 infantry"}
    control: {Holland Belgium: Netherlands}

- id: land-is-held-for-an-ally-without-a-capital
  title: While Paris is lost, Britain keeps the French land that it frees or enters
  rule: core-liberation
  power: United Kingdom
  round: 4
  control: {France: Germany, Tunisia: Italy, Libya: United Kingdom}
  units: {Libya: "United Kingdom: 1 infantry", Trans-Jordan: "United Kingdom: 1 infantry"}
  orders:
  - "noncombat\ntake over Syria\ndone"
  - "move 1 infantry from Libya to Tunisia\nnoncombat\ntake over Syria\nmove 1 infantry from Trans-Jordan to Syria\ndone"
  expect:
    status: [rejected, complete]
    error: has no land unit in Syria
    units: {Libya: "", Trans-Jordan: "", Tunisia: "United Kingdom: 1 infantry", Syria: "United Kingdom: 1 infantry"}
    control: {Tunisia: United Kingdom, Syria: United Kingdom}

- id: a-freed-capital-gets-its-land-back
  title: When Paris is freed, France has back what Britain held for it
  rule: core-liberation
  power: United Kingdom
  round: 4
  control: {France: Germany, Normandy Bordeaux: United Kingdom, Syria: United Kingdom, Tunisia: Italy}
  units: {Normandy Bordeaux: "United Kingdom: 1 infantry"}
  orders: ["move 1 infantry from Normandy Bordeaux to France\ndone"]
  expect:
    status: [complete]
    units: {Normandy Bordeaux: "", France: "United Kingdom: 1 infantry"}
    control: {France: France, Normandy Bordeaux: France, Syria: France}

- id: half-the-money-falls-with-a-capital
  title: Of 19 Soviet IPCs Italy takes 9, and the Soviet Union then buys and collects nothing
  rule: core-capital-capture
  power: Italy
  round: 4
  treasury: {Soviet Union: 19}
  control: {Bryansk: Germany}
  units: {Bryansk: "Italy: 1 infantry"}
  orders: ["move 1 infantry from Bryansk to Russia\ndone"]
  expect:
    status: [complete]
    units: {Bryansk: "", Russia: "Italy: 1 infantry"}
    control: {Russia: Italy}
    treasury: {Soviet Union: 0, Italy: 22}

- id: without-a-capital-a-power-only-moves-and-fights
  title: Without Moscow the Soviet Union neither buys nor collects
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 15}
  control: {Russia: Germany}
  units: {Novgorod: "Soviet Union: 1 factory"}
  orders: ["buy 1 infantry\ndone", "persuade Persia\ndone", done]
  expect: {status: [rejected, rejected, complete], treasury: {Soviet Union: 15}}

- id: two-hybrid-battleships-at-most
  title: Japan may have a second hybrid battleship, but not a third
  rule: core-shared-pieces
  power: Japan
  round: 4
  treasury: {Japan: 60}
  units: {sz6: "Japan: 1 hybrid-battleship"}
  orders: ["buy 2 hybrid battleships\n", "buy 1 hybrid battleship\n"]
  expect: {status: [rejected, draft], error: the limit is 2}
