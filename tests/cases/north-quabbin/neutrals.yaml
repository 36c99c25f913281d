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
  control: {Kansu: Japan}
  units: {Kansu: "Japan: 1 infantry"}
  orders: ["invade Olgiy\ndone", "invade Olgiy\nmove 1 infantry from Kansu to Olgiy\ndone"]
  dice: &repulsed {Olgiy/1/attacker: [6], Olgiy/1/defender: [1, 1]}
  expect:
    status: [rejected, complete]
    error: No unit enters Olgiy
    units: &mongolian-army
      Kansu: ""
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

- id: turkey-stays-neutral-if-no-ship-passes
  title: Turkey stays neutral if no ship passes, whatever flies between the two seas
  power: Italy
  round: 4
  units: {sz99: "Italy: 1 cruiser, 1 seaplane"}
  orders:
  - "noncombat\nforce passage of Turkey\nmove 1 cruiser from sz99 to sz98\nmove 1 seaplane from sz99 to sz100\ndone"
  expect:
    status: [complete]
    units: {sz99: "", sz98: "Italy: 1 cruiser", sz100: "Italy: 1 seaplane"}
    sides: {Turkey: Neutral}

- id: a-ship-that-passes-and-sinks-rouses-turkey
  title: A ship that passes the straits to attack rouses Turkey, though it is sunk
  rule: neutral-turkish-straits
  power: Italy
  round: 4
  options: {advantages: "0"}
  units: {sz99: "Italy: 1 cruiser", sz100: "Soviet Union: 1 cruiser"}
  orders: ["force passage of Turkey\nmove 1 cruiser from sz99 to sz100\ndone"]
  dice: {sz100/1/attacker: [6], sz100/1/defender: [1]}
  expect:
    status: [complete]
    units: {sz99: ""}
    sides: {Turkey: Allies}

- id: troops-shipped-through-the-straits-rouse-turkey
  title: Troops that are moved by sea through the straits rouse Turkey
  power: Italy
  round: 4
  options: {advantages: "0"}
  control: {Syria: Italy}
  units: {sz99: "Italy: 1 transport", Syria: "Italy: 1 infantry"}
  orders: ["noncombat\nforce passage of Turkey\nmove 1 infantry from Syria via sz99, sz100 to Romania\ndone"]
  expect:
    status: [complete]
    units: {sz99: "", Syria: "", sz100: "Italy: 1 transport", Romania: "Italy: 1 infantry"}
    sides: {Turkey: Allies}

- id: neutrals-arm-every-second-round
  title: After round 2 Spain, which has a colony, adds an infantry and Sweden does not. Mongolia's waits off the board
  rule: neutral-mobilization
  power: France
  round: 2
  units: {Spain: "Spain: 6 infantry", Sweden: "Sweden: 6 infantry", Kansu: "Finland: 1 infantry"}
  control: {Kansu: Finland}
  orders: [done, "invade Olgiy\nmove 1 infantry from Kansu to Olgiy\ndone"]
  dice: *repulsed
  expect:
    status: [complete, complete]
    units: {<<: *mongolian-army, Spain: "Spain: 7 infantry", Ulaanbaatar: "Soviet Union: 2 infantry"}
    control: *mongolia

- id: neutrals-do-not-arm-in-odd-rounds
  title: After round 3 nobody adds any
  power: France
  round: 3
  units: {Spain: "Spain: 6 infantry"}
  orders: [done]
  expect: {status: [complete]}

- &persuasion
  id: a-friendly-minor-joins-on-7
  title: For 5 IPCs and a 7, Saudi Arabia and its army are British
  rule: [neutral-persuasion, neutral-leanings]
  power: United Kingdom
  round: 4
  options: {advantages: "0"}
  treasury: {United Kingdom: 12}
  orders: ["persuade Saudi Arabia\nroll"]
  dice: {Saudi Arabia/persuasion: [7]}
  expect:
    status: [waiting]
    units: {Saudi Arabia: "United Kingdom: 2 infantry"}
    control: {Saudi Arabia: United Kingdom}
    treasury: {United Kingdom: 7}

- <<: *persuasion
  id: a-strict-power-stays-out-on-7
  title: For 10 IPCs and a 7, Turkey stays neutral
  rule: neutral-persuasion
  orders: ["persuade Turkey\nroll"]
  dice: {Turkey/persuasion: [7]}
  expect: {status: [waiting], treasury: {United Kingdom: 2}, sides: {Turkey: Neutral}}

- <<: *persuasion
  id: an-unfriendly-power-defects-on-3
  title: A 3 drives Spain to the Axis
  orders: ["persuade Spain\nroll"]
  dice: {Spain/persuasion: [3]}
  expect: {status: [waiting], sides: {Spain: Axis}}

- <<: *persuasion
  id: persuasion-has-limits
  title: One try a turn for each neutral, only with the money, and only for neutrals
  rule: []
  orders: ["persuade Eire\npersuade Eire\n", "persuade Turkey\npersuade Eire\n", "persuade Libya\n"]
  dice: {}
  expect: {status: [rejected, rejected, rejected], error_line: {1: 2, 2: 2, 3: 1}, error: only once in a turn}

- &free-roll
  id: a-free-roll-wins-sweden
  title: In round 3 Germany rolls for Sweden for nothing
  rule: adv-germany-argentina-or-sweden
  power: Germany
  round: 3
  options: {advantages: "0"}
  advantages:
    Germany: [adv-germany-argentina-or-sweden]
    Italy: [adv-italy-fascist-spain]
    Finland: [adv-finland-swedish-allies]
    United Kingdom: [adv-uk-portugal-or-greece]
  orders: ["persuade Sweden\npersuade Argentina\n", "persuade Sweden\nroll"]
  dice: {Sweden/persuasion: [7]}
  expect: {status: [rejected, waiting], sides: {Sweden: Axis}, marks: [{name: won-freely}]}

- <<: *free-roll
  id: a-free-roll-cannot-backfire
  title: Italy's free roll of 1 leaves Spain neutral
  rule: adv-italy-fascist-spain
  power: Italy
  orders: ["persuade Spain\nroll"]
  dice: {Spain/persuasion: [1]}
  expect: {status: [waiting], sides: {Spain: Neutral}}

- <<: *free-roll
  id: britain-rolls-for-greece
  title: Britain's free roll may be for Greece
  rule: adv-uk-portugal-or-greece
  power: United Kingdom
  orders: ["persuade Greece\nroll"]
  dice: {Greece/persuasion: [8]}
  expect: {status: [waiting], sides: {Greece: Allies}}

- <<: *free-roll
  id: no-free-roll-before-round-3
  title: In round 2 the roll must be paid for
  rule: neutral-entry-by-advantage
  round: 2
  orders: ["persuade Sweden\n"]
  dice: {}
  expect: {status: [rejected], error: costs 10 IPCs}

- <<: *free-roll
  id: one-neutral-for-each-side
  title: Once Italy has won Spain, Germany's roll is no longer free
  rule: neutral-entry-by-advantage
  marks: [{name: won-freely, power: Italy}]
  orders: ["persuade Sweden\n"]
  dice: {}
  expect: {status: [rejected], error: costs 10 IPCs}

- <<: *free-roll
  id: finland-wins-and-absorbs-sweden
  title: Finland's free roll wins Sweden, and the two merge
  rule: adv-finland-swedish-allies
  power: Finland
  treasury: {Sweden: 3}
  units: {Sweden: "Sweden: 6 infantry"}
  orders: ["persuade Sweden\nroll", "absorb Sweden\ndone"]
  expect:
    status: [waiting, complete]
    units: {Sweden: "Finland: 6 infantry"}
    control: {Sweden: Finland}
    treasury: {Finland: 9, Sweden: 0}

- &pull
  id: brazil-has-regional-pull
  title: Brazil pays 4 for Colombia, and takes the better of two dice
  rule: adv-brazil-regional-pull
  power: Brazil
  round: 5
  sides: {Brazil: Allies, Argentina: Allies, Chile: Allies}
  advantages:
    Brazil: [adv-brazil-regional-pull]
    Argentina: [adv-argentina-regional-pull]
    Chile: [adv-chile-regional-pull]
  treasury: {Brazil: 4, Argentina: 4, Chile: 4}
  orders: ["persuade Liberia\n", "persuade Colombia\nroll"]
  dice: {Colombia/persuasion: [1, 7]}
  expect: {status: [rejected, waiting], control: {Colombia: Brazil}, treasury: {Brazil: 0}}
- <<: *pull
  id: argentina-has-regional-pull
  rule: adv-argentina-regional-pull
  power: Argentina
  expect: {status: [rejected, waiting], control: {Colombia: Argentina}}
- <<: *pull
  id: chile-has-regional-pull
  rule: adv-chile-regional-pull
  power: Chile
  expect: {status: [rejected, waiting], control: {Colombia: Chile}}

- id: italy-invades-one-territory
  title: Italy takes Crete once, and Greece stays neutral
  rule: adv-italy-propaganda
  power: Italy
  round: 4
  advantages: {Italy: [adv-italy-propaganda]}
  units: {sz99: "Italy: 1 transport [1 infantry]"}
  orders:
  - "invade only Crete\ninvade only Angola\n"
  - "invade only Crete\nunload 1 infantry from sz99 to Crete\ndone"
  expect:
    status: [rejected, complete]
    units: {sz99: "Italy: 1 transport", Crete: "Italy: 1 infantry"}
    control: {Crete: Italy}
    sides: {Greece: Neutral}

- id: mongolia-is-soviet
  title: The advantage gives the Soviet Union Mongolia and its army
  rule: adv-ussr-mongolia
  power: Soviet Union
  options: {advantages: "1", choose-advantages: true}
  agenda: [{power: Soviet Union, stage: advantages}]
  orders: ["choose Mongolia\ndone"]
  expect: {status: [complete], units: *mongolian-army, control: *mongolia}

- id: chile-gains-peru
  title: Chile joins, rolls Latin American Empire, and has Peru and a richer capital
  rule: adv-chile-latin-empire
  power: United States
  round: 5
  options: {advantages: "1"}
  treasury: {United States: 10}
  orders: ["persuade Chile\ndone", done]
  dice: {Chile/persuasion: [8], Chile/advantages: [12]}
  expect: {status: [complete, complete], control: {Peru: Chile}, treasury: {Chile: 3}}

- id: brazil-and-liberia-join-in-round-3
  title: In round 3 Brazil joins the Allies and Liberia becomes American
  rule: adv-us-brazil-mexico
  power: United States
  round: 3
  options: {advantages: "0"}
  advantages: {United States: [adv-us-brazil-mexico]}
  orders: [done]
  expect: {status: [complete], sides: {Brazil: Allies}, control: {Liberia: United States}, marks: [{name: won-freely}]}

- id: brazil-waits-for-round-3
  title: In round 2 neither does
  power: United States
  round: 2
  advantages: {United States: [adv-us-brazil-mexico]}
  orders: [done]
  expect: {status: [complete], sides: {Brazil: Neutral}}
