edition: north-quabbin
cases:
- id: an-offer-is-taken-up
  title: Germany offers one of two tanks and a cruiser, and Sweden may convert only those
  rule: core-lend-lease
  power: Germany
  round: 4
  advantages: {Soviet Union: [adv-ussr-lend-lease], Sweden: [adv-sweden-lend-lease]}
  sides: {Sweden: Axis}
  units: {Norway: "Germany: 2 tank", sz113: "Germany: 1 cruiser", Sweden: "Sweden: 1 factory"}
  orders:
  - "lend 1 tank in Norway to Sweden\ndone"
  - "lend 1 cruiser in sz113 to USSR\ndone"
  - "noncombat\nmove 2 tanks from Norway to Sweden\nlend 1 tank in Sweden to Sweden\nlend 1 cruiser in sz113 to Sweden\ndone"
  - "convert 2 tanks in Sweden\ndone"
  - "convert all units in Sweden\nconvert 1 cruiser in sz113\nnoncombat\nmove 1 tank from Sweden to Norway\ndone"
  expect:
    status: [rejected, rejected, complete, rejected, complete]
    error: has only 1 tank on offer
    units: {Norway: "Sweden: 1 tank", Sweden: "Germany: 1 tank; Sweden: 1 factory", sz113: "Sweden: 1 cruiser"}

- id: italy-borrows-only-from-germany
  title: Japan cannot lend to Italy
  power: Japan
  round: 4
  advantages: {Italy: [adv-italy-lend-lease]}
  units: {Ethiopia: "Japan: 1 tank"}
  orders: ["lend 1 tank in Ethiopia to Italy\ndone"]
  expect: {status: [rejected], error: has no Lend-Lease that reaches}

- id: ussr-converts-a-tank
  title: Soviet Union converts a tank that it was offered
  rule: adv-ussr-lend-lease
  power: Soviet Union
  round: 5
  advantages: {Soviet Union: [adv-ussr-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Archangel, text: Soviet Union/tank, lasts: round}]
  units: {Archangel: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Archangel\ndone"]
  expect: {status: [complete], units: {Archangel: "Soviet Union: 1 tank"}}

- id: china-converts-a-tank
  title: China converts a tank that it was offered
  rule: adv-china-lend-lease
  power: China
  round: 5
  advantages: {China: [adv-china-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Yunnan, text: China/tank, lasts: round}]
  units: {Yunnan: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Yunnan\ndone"]
  expect: {status: [complete], units: {Yunnan: "China: 1 tank"}}

- id: france-converts-a-tank
  title: France converts a tank that it was offered
  rule: adv-france-lend-lease
  power: France
  round: 5
  advantages: {France: [adv-france-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Syria, text: France/tank, lasts: round}]
  units: {Syria: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Syria\ndone"]
  expect: {status: [complete], units: {Syria: "France: 1 tank"}}

- id: finland-converts-a-tank
  title: Finland converts a tank that it was offered
  rule: adv-finland-lend-lease
  power: Finland
  round: 5
  advantages: {Finland: [adv-finland-lend-lease]}
  marks: [{name: offered, power: Germany, space: Bulgaria, text: Finland/tank, lasts: round}]
  units: {Bulgaria: "Germany: 1 tank"}
  orders: ["convert 1 tank in Bulgaria\ndone"]
  expect: {status: [complete], units: {Bulgaria: "Finland: 1 tank"}}

- id: netherlands-converts-a-tank
  title: Netherlands converts a tank that it was offered
  rule: adv-netherlands-lend-lease
  power: Netherlands
  round: 5
  advantages: {Netherlands: [adv-netherlands-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Java, text: Netherlands/tank, lasts: round}]
  units: {Java: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Java\ndone"]
  expect: {status: [complete], units: {Java: "Netherlands: 1 tank"}}

- id: anzac-converts-a-tank
  title: ANZAC converts a tank that it was offered
  rule: adv-anzac-lend-lease
  power: ANZAC
  round: 5
  advantages: {ANZAC: [adv-anzac-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Victoria, text: ANZAC/tank, lasts: round}]
  units: {Victoria: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Victoria\ndone"]
  expect: {status: [complete], units: {Victoria: "ANZAC: 1 tank"}}

- id: poland-converts-a-tank
  title: Poland converts a tank that it was offered
  rule: adv-poland-lend-lease
  power: Poland
  round: 5
  advantages: {Poland: [adv-poland-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Scotland, text: Poland/tank, lasts: round}]
  units: {Scotland: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Scotland\ndone"]
  expect: {status: [complete], units: {Scotland: "Poland: 1 tank"}}

- id: italy-converts-a-tank
  title: Italy converts a tank that it was offered
  rule: adv-italy-lend-lease
  power: Italy
  round: 5
  advantages: {Italy: [adv-italy-lend-lease]}
  marks: [{name: offered, power: Germany, space: Libya, text: Italy/tank, lasts: round}]
  units: {Libya: "Germany: 1 tank"}
  orders: ["convert 1 tank in Libya\ndone"]
  expect: {status: [complete], units: {Libya: "Italy: 1 tank"}}

- id: greece-converts-a-tank
  title: Greece converts a tank that it was offered
  rule: adv-greece-lend-lease
  power: Greece
  round: 5
  sides: {Greece: Allies}
  advantages: {Greece: [adv-greece-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Crete, text: Greece/tank, lasts: round}]
  units: {Crete: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Crete\ndone"]
  expect: {status: [complete], units: {Crete: "Greece: 1 tank"}}

- id: sweden-converts-a-tank
  title: Sweden converts a tank that it was offered
  rule: adv-sweden-lend-lease
  power: Sweden
  round: 5
  sides: {Sweden: Allies}
  advantages: {Sweden: [adv-sweden-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Sweden, text: Sweden/tank, lasts: round}]
  units: {Sweden: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Sweden\ndone"]
  expect: {status: [complete], units: {Sweden: "Sweden: 1 tank"}}

- id: spain-converts-a-tank
  title: Spain converts a tank that it was offered
  rule: adv-spain-lend-lease
  power: Spain
  round: 5
  sides: {Spain: Allies}
  advantages: {Spain: [adv-spain-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Spain, text: Spain/tank, lasts: round}]
  units: {Spain: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Spain\ndone"]
  expect: {status: [complete], units: {Spain: "Spain: 1 tank"}}

- id: turkey-converts-a-tank
  title: Turkey converts a tank that it was offered
  rule: adv-turkey-lend-lease
  power: Turkey
  round: 5
  sides: {Turkey: Allies}
  advantages: {Turkey: [adv-turkey-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Turkey, text: Turkey/tank, lasts: round}]
  units: {Turkey: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Turkey\ndone"]
  expect: {status: [complete], units: {Turkey: "Turkey: 1 tank"}}

- id: portugal-converts-a-tank
  title: Portugal converts a tank that it was offered
  rule: adv-portugal-lend-lease
  power: Portugal
  round: 5
  sides: {Portugal: Allies}
  advantages: {Portugal: [adv-portugal-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Angola, text: Portugal/tank, lasts: round}]
  units: {Angola: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Angola\ndone"]
  expect: {status: [complete], units: {Angola: "Portugal: 1 tank"}}

- id: brazil-converts-a-tank
  title: Brazil converts a tank that it was offered
  rule: adv-brazil-lend-lease
  power: Brazil
  round: 5
  sides: {Brazil: Allies}
  advantages: {Brazil: [adv-brazil-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Brazil, text: Brazil/tank, lasts: round}]
  units: {Brazil: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Brazil\ndone"]
  expect: {status: [complete], units: {Brazil: "Brazil: 1 tank"}}

- id: argentina-converts-a-tank
  title: Argentina converts a tank that it was offered
  rule: adv-argentina-lend-lease
  power: Argentina
  round: 5
  sides: {Argentina: Allies}
  advantages: {Argentina: [adv-argentina-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Argentina, text: Argentina/tank, lasts: round}]
  units: {Argentina: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Argentina\ndone"]
  expect: {status: [complete], units: {Argentina: "Argentina: 1 tank"}}

- id: chile-converts-a-tank
  title: Chile converts a tank that it was offered
  rule: adv-chile-lend-lease
  power: Chile
  round: 5
  sides: {Chile: Allies}
  advantages: {Chile: [adv-chile-lend-lease]}
  marks: [{name: offered, power: United Kingdom, space: Chile, text: Chile/tank, lasts: round}]
  units: {Chile: "United Kingdom: 1 tank"}
  orders: ["convert 1 tank in Chile\ndone"]
  expect: {status: [complete], units: {Chile: "Chile: 1 tank"}}

- id: a-transport-becomes-a-merchant-carrier
  title: Britain rebuilds a transport at a naval base for 2 IPCs, and pays the Dutch 1 for moving it
  rule: adv-netherlands-merchant-carriers
  power: United Kingdom
  round: 4
  treasury: {United Kingdom: 5}
  advantages: {Netherlands: [adv-netherlands-merchant-carriers]}
  units:
    Scotland: "United Kingdom: 1 naval-base"
    sz119: "United Kingdom: 1 transport, 1 cruiser"
    sz71: "United Kingdom: 1 transport"
  orders:
  - "rebuild transport in sz71\n"
  - "rebuild cruiser in sz119\n"
  - "rebuild transport in sz119\nnoncombat\nmove 1 merchant carrier from sz119 to sz109\ndone"
  expect:
    status: [rejected, rejected, complete]
    units: {sz119: "United Kingdom: 1 cruiser", sz109: "United Kingdom: 1 merchant-carrier"}
    treasury: {Netherlands: 1}
    told: [paid 2 IPCs]
