edition: north-quabbin
cases:
- id: civil-disorder
  title: France without Paris disbands. Britain has the land where it stands, and takes more with a combat move
  rule: core-civil-disorder
  power: France
  round: 5
  treasury: {France: 4}
  control: {France: Germany, Normandy Bordeaux: Germany, Southern France: Germany, Morocco: Germany, Algeria: Germany,
    Tunisia: Germany, French West Africa: Germany, French Central Africa: Germany, French Equatorial Africa: Germany,
    French Guiana: Germany, New Hebrides: Germany, French Madagascar: Germany}
  units: {Syria: "France: 1 infantry; United Kingdom: 1 tank", sz72: "France: 1 destroyer", Kwangsi: "Japan: 1 infantry"}
  orders: ["declare civil disorder\ndone", done, done, done, done, "move 1 infantry from Kwangsi to French Indo-China\ndone"]
  expect:
    status: [complete, complete, complete, complete, complete, complete]
    units: {Syria: "United Kingdom: 1 tank", sz72: "", Kwangsi: "", French Indo-China: "Japan: 1 infantry"}
    control: {Syria: United Kingdom, French Indo-China: Japan}
    treasury: {France: 0}

- id: no-disorder-with-a-capital
  title: A power that holds its capital cannot disband
  power: France
  round: 5
  orders: ["declare civil disorder\ndone"]
  expect: {status: [rejected]}

- id: a-dead-leader-halves-china
  title: Mao falls, and China collects 6 of its 11
  rule: unit-chinese-leader
  power: Japan
  round: 4
  units: {Kwangsi: "Japan: 1 tank", Yunnan: "China: 1 mao leader", Szechwan: "China: 1 chiang leader"}
  orders: ["move 1 tank from Kwangsi to Yunnan\ndone", done]
  dice: {Yunnan/1/attacker: [1], Yunnan/1/defender: [3]}
  expect:
    status: [complete, complete]
    units: {Kwangsi: "", Yunnan: "Japan: 1 tank"}
    control: {Yunnan: Japan}
    treasury: {China: 6}
    told: [Mao is dead]

- id: two-dead-leaders-leave-a-quarter
  title: With both dead China collects 3 of 12, and cannot buy another
  rule: unit-chinese-leader
  power: China
  round: 4
  treasury: {China: 10}
  marks: [{name: mao-dead, power: China}, {name: chiang-dead, power: China}]
  orders: ["buy 1 leader\n", done]
  expect: {status: [rejected, complete], treasury: {China: 13}}

- id: china-stays-near-home
  title: Chinese troops may enter Burma, but not India beyond it
  rule: adv-china-auto-civil-war
  power: China
  round: 4
  units: {Burma: "China: 1 infantry", Yunnan: "China: 1 infantry", West India: ""}
  board: {spaces: {Assam: {neighbours: [Burma], owner: United Kingdom}}}
  orders: ["noncombat\nmove 1 infantry from Burma to Assam\ndone", "noncombat\nmove 1 infantry from Yunnan to Burma\ndone"]
  expect: {status: [rejected, complete], units: {Yunnan: "", Burma: "China: 2 infantry"}}

- id: china-builds-without-factories
  title: China places 3 infantry in Szechwan and 1 in Shensi, but not 4 in one
  rule: adv-china-auto-civil-war
  power: China
  round: 4
  treasury: {China: 12}
  orders:
  - "buy 4 infantry\nplace 4 infantry in Szechwan\ndone"
  - "buy 4 infantry\nplace 3 infantry in Szechwan\nplace 1 infantry in Shensi\ndone"
  expect: {status: [rejected, complete], units: {Szechwan: "China: 3 infantry", Shensi: "China: 1 infantry"}}

- id: germany-absorbs-italy
  title: On a 1941 board Germany takes over Italy, less the Oslo factory and 10 IPCs a turn
  rule: adv-italy-auto-weak-morale
  power: Germany
  board: {regions: {map-1941: [Germany]}}
  treasury: {Italy: 10}
  units: {Norway: "Germany: 1 factory", Libya: "Italy: 1 tank"}
  orders: ["absorb Italy\ndone"]
  expect:
    status: [complete]
    units: {Norway: "", Libya: "Germany: 1 tank"}
    control: {Albania: Germany, Ethiopia: Germany, Italian Somaliland: Germany, Libya: Germany, Northern Italy: Germany,
      Sardinia: Germany, Sicily: Germany, Southern Italy: Germany, Tobruk: Germany}
    treasury: {Germany: 40, Italy: 0}

- &finland
  id: germany-absorbs-finland-late
  title: Finland's money is lost, its land yields nothing that turn, and the Romanian factory goes
  rule: adv-finland-auto-weak-morale
  power: Germany
  round: 4
  treasury: {Finland: 7}
  advantages: {Finland: [adv-finland-cease-fire]}
  units: {Romania: "Germany: 1 factory", Finland: "Finland: 4 infantry"}
  orders: ["absorb Italy\n", "absorb Finland\ndone"]
  expect: &absorbed
    status: [rejected, complete]
    units: {Romania: "", Finland: "Germany: 4 infantry"}
    control: {Finland: Germany, Bulgaria: Germany}
    treasury: {Germany: 30, Finland: 0}
    advantages: {Finland: []}
- <<: *finland
  id: germany-absorbs-finland-before-play
  title: Before play Germany has Finland's money too, and the first turn of the round
  round: 1
  agenda: [{power: Germany, stage: bonus}]
  expect: {<<: *absorbed, treasury: {Germany: 7}, power: Germany}

- id: london-falls-and-the-government-flees
  title: Britain keeps half of its money, and governs from the named Ontario, worth 3 more next round
  rule: adv-uk-auto-second-capital
  power: Italy
  round: 4
  treasury: {United Kingdom: 20}
  marks: [{name: heir, power: United Kingdom, space: Ontario}]
  control: {Scotland: Italy}
  units: {Scotland: "Italy: 1 infantry"}
  orders: ["move 1 infantry from Scotland to United Kingdom\ndone", done, done, done]
  expect:
    status: [complete, complete, complete, complete]
    units: {Scotland: "", United Kingdom: "Italy: 1 infantry"}
    control: {United Kingdom: Italy}
    treasury: {United Kingdom: 10, Italy: 28}
    told: [governs from Ontario, Ontario is now worth 5]

- id: britain-names-its-second-capital
  title: In round 1 Britain may name Egypt, but not Kenya
  rule: adv-uk-auto-second-capital
  power: United Kingdom
  orders: ["name capital Kenya\n", "name capital Egypt\ndone"]
  expect: {status: [rejected, complete], marks: [{name: heir, space: Egypt}], told: [capital is Egypt]}

- &empire
  id: the-government-moves-on
  title: When Cairo falls too, Britain's standing order moves its capital to Cape Town
  rule: adv-uk-auto-imperial-capitals
  power: Italy
  round: 5
  marks:
  - {name: capital, power: United Kingdom, space: Egypt}
  - {name: adv-uk-auto-second-capital, power: United Kingdom, text: move-capital at after combat}
  standing: {United Kingdom: "defending anywhere: capital in Union of South Africa"}
  control: {United Kingdom: Germany, Alexandria: Italy}
  units: {Alexandria: "Italy: 1 infantry"}
  orders: ["move 1 infantry from Alexandria to Egypt\ndone"]
  expect:
    status: [complete]
    units: {Alexandria: "", Egypt: "Italy: 1 infantry"}
    control: {Egypt: Italy}
    marks: [{name: capital, space: Union of South Africa}]

- id: the-empire-crumbles
  title: With London and three colonial capitals lost, Britain collects nothing although it holds Ontario
  rule: adv-uk-auto-imperial-capitals
  power: United Kingdom
  round: 5
  marks: [{name: capital, power: United Kingdom, space: Ontario}]
  control: {United Kingdom: Germany, Egypt: Italy, India: Japan, New South Wales: Japan}
  orders: [done]
  expect: {status: [complete], treasury: {United Kingdom: 0}, told: [crumbled]}

- &exile
  id: anzac-takes-over-java
  title: An ANZAC infantry lands in Java, and has it and the Dutch troops there
  rule: adv-netherlands-auto-exile
  power: ANZAC
  round: 4
  units: {sz42: "ANZAC: 1 transport [1 infantry]", Java: "Netherlands: 2 infantry"}
  orders: ["noncombat\ntake over Java\ndone", "noncombat\nunload 1 infantry from sz42 to Java\ntake over Java\ndone"]
  expect:
    status: [rejected, complete]
    units: {sz42: "ANZAC: 1 transport", Java: "ANZAC: 3 infantry"}
    control: {Java: ANZAC}
- <<: *exile
  id: the-free-dutch-keep-java
  title: Not once Holland is free
  rule: []
  control: {Holland Belgium: Netherlands}
  expect: {status: [rejected, rejected]}

- id: the-free-dutch-may-consent
  title: Unless they permit it
  rule: adv-netherlands-auto-exile
  power: Netherlands
  round: 4
  control: {Holland Belgium: Netherlands}
  units: {sz42: "United Kingdom: 1 cruiser; Netherlands: 1 destroyer"}
  orders: ["permit takeovers\ndone", "take over sz42\ndone"]
  expect: {status: [complete, complete], units: {sz42: "United Kingdom: 1 cruiser, 1 destroyer"}}

- id: the-dutch-cede-their-empire
  title: Suriname goes to the United States and the Indies to ANZAC, and the other advantage sleeps
  rule: adv-netherlands-absorption
  power: Netherlands
  advantages: {Netherlands: [adv-netherlands-absorption, adv-netherlands-lend-lease]}
  orders: ["cede to China\n", "cede to ANZAC\ndone"]
  expect:
    status: [rejected, complete]
    control: {Suriname: United States, Java: ANZAC, Sumatra: ANZAC, Celebes: ANZAC, Dutch New Guinea: ANZAC}
    advantages: {Netherlands: [adv-netherlands-absorption]}

- id: holland-freed-has-it-all-back
  title: When Holland is freed the land and the advantage return
  rule: adv-netherlands-absorption
  power: United Kingdom
  round: 5
  advantages: {Netherlands: [adv-netherlands-absorption]}
  marks: [{name: suspended, power: Netherlands, text: adv-netherlands-lend-lease}]
  control: {Java: ANZAC}
  units: {France: "United Kingdom: 1 infantry"}
  orders: ["move 1 infantry from France to Holland Belgium\ndone"]
  expect:
    status: [complete]
    units: {France: "", Holland Belgium: "United Kingdom: 1 infantry"}
    control: {Holland Belgium: Netherlands, Java: Netherlands}
    advantages: {Netherlands: [adv-netherlands-absorption, adv-netherlands-lend-lease]}

- id: warsaw-freed
  title: Poland gains Eastern Poland from the Soviet Union at once, and the Baltic States when they are taken from Germany
  rule: adv-poland-auto-nationless
  power: Soviet Union
  round: 5
  control: {Baltic States: Germany}
  units: {Eastern Poland: "Soviet Union: 1 infantry", Novgorod: "Poland: 1 infantry"}
  orders: ["move 1 infantry from Eastern Poland to Poland\ndone", "move 1 infantry from Novgorod to Baltic States\ndone"]
  expect:
    status: [complete, complete]
    units: {Eastern Poland: "", Poland: "Soviet Union: 1 infantry", Novgorod: "", Baltic States: "Poland: 1 infantry"}
    control: {Poland: Poland, Eastern Poland: Poland, Baltic States: Poland}

- id: a-soviet-homeland
  title: The Soviet Union loans Samara, where Poland gets a factory and an infantry, and collects
  rule: adv-poland-soviet-homeland
  power: Soviet Union
  round: 4
  advantages: &homeland {Poland: [adv-poland-soviet-homeland]}
  orders: ["grant homeland in Russia\n", "grant homeland in Samara\ndone", done]
  expect:
    status: [rejected, complete, complete]
    units: {Samara: "Poland: 1 infantry, 1 factory"}
    control: {Samara: Poland}
    treasury: {Poland: 1}

- id: the-loan-ends-with-warsaw
  title: Samara goes back when Warsaw is freed
  rule: adv-poland-soviet-homeland
  power: Soviet Union
  round: 5
  advantages: *homeland
  marks: [{name: second-capital, power: Poland, space: Samara}]
  control: {Samara: Poland}
  units: {Eastern Poland: "Soviet Union: 1 infantry"}
  orders: ["move 1 infantry from Eastern Poland to Poland\ndone"]
  expect:
    status: [complete]
    units: {Eastern Poland: "", Poland: "Soviet Union: 1 infantry"}
    control: {Poland: Poland, Eastern Poland: Poland, Baltic States: Poland, Samara: Soviet Union}

- id: sweden-takes-norway
  title: Sweden joins with Political Value, walks into German Norway, and collects 3, 1 and 3
  rule: adv-sweden-political-value
  power: Germany
  round: 4
  options: {advantages: "1"}
  treasury: {Germany: 10}
  units: {Sweden: "Sweden: 2 infantry"}
  orders:
  - "persuade Sweden\ndone"
  - "noncombat\nmove 1 infantry from Sweden to Finland\ntake over Finland\ndone"
  - "noncombat\nmove 1 infantry from Sweden to Norway\ntake over Norway\ndone"
  dice: {Sweden/persuasion: [9], Sweden/advantages: [3]}
  expect:
    status: [complete, rejected, complete]
    units: {Sweden: "Sweden: 1 infantry", Norway: "Sweden: 1 infantry"}
    control: {Norway: Sweden}
    treasury: {Sweden: 7}

- id: spain-governs-from-its-colony
  title: Madrid falls, and Rio de Oro is the capital, with an infantry, a gun and a factory
  rule: adv-spain-second-capital
  power: United Kingdom
  round: 4
  sides: {Spain: Axis}
  advantages: {Spain: [adv-spain-second-capital]}
  units: {Gibraltar: "United Kingdom: 1 infantry"}
  orders: ["move 1 infantry from Gibraltar to Spain\ndone"]
  expect:
    status: [complete]
    units: {Gibraltar: "", Spain: "United Kingdom: 1 infantry", Rio de Oro: "Spain: 1 infantry, 1 aaa, 1 factory"}
    control: {Spain: United Kingdom}

- id: portugal-chooses-its-second-capital
  title: Lisbon falls, and the standing order names Mozambique
  rule: adv-portugal-second-capital
  power: Spain
  round: 4
  sides: {Spain: Axis, Portugal: Allies}
  advantages: {Portugal: [adv-portugal-second-capital]}
  standing: {Portugal: "defending anywhere: capital in Mozambique"}
  units: {Spain: "Spain: 1 infantry"}
  orders: ["move 1 infantry from Spain to Portugal\ndone"]
  expect:
    status: [complete]
    units: {Spain: "", Portugal: "Spain: 1 infantry", Mozambique: "Portugal: 1 infantry, 1 aaa, 1 factory"}
    control: {Portugal: Spain}
