edition: north-quabbin
cases:
- id: a-6-gains-the-named-technology
  title: A 6 gains the named technology
  rule: core-research
  power: Japan
  round: 4
  treasury: {Japan: 15}
  orders:
  - |
    research 3 dice for Jet Power
    done
  dice: {research: [1, 6, 6]}
  expect:
    status: [complete]
    treasury: {Japan: 26}
    technologies: {Japan: [jet-power]}

- id: research-fails-without-a-6
  title: Research fails without a 6
  rule: core-research
  power: Japan
  round: 4
  treasury: {Japan: 10}
  orders:
  - |
    research sonar with 2 dice
    done
  dice: {research: [5, 1]}
  expect:
    status: [complete]
    treasury: {Japan: 26}
    technologies: {Japan: []}

- id: what-is-researched-first-can-be-bought-that-turn
  title: What is researched first can be bought that turn
  rule: core-research
  power: Japan
  round: 4
  treasury: {Japan: 60}
  orders:
  - |
    research 1 die for jet power
    roll
  - |
    buy 1 jet
    done
  dice: {research: [6]}
  expect:
    status: [waiting, complete]
    told: [for 11 IPCs]

- id: one-technology-is-tried-in-a-turn
  title: One technology is tried in a turn
  rule: core-research
  power: Japan
  round: 4
  treasury: {Japan: 60}
  orders:
  - |
    research 1 die for sonar
    research 1 die for radar
    done
  expect:
    status: [rejected]
    error: 1 technology in a turn

- id: research-must-be-paid-for
  title: Research must be paid for
  rule: core-research
  power: Japan
  round: 4
  treasury: {Japan: 14}
  orders:
  - |
    research 3 dice for sonar
    done
  expect:
    status: [rejected]
    error: research 2 dice for sonar

- id: research-names-its-technology
  title: Research names its technology
  rule: core-research
  power: Japan
  round: 4
  treasury: {Japan: 60}
  orders:
  - |
    research 3 dice
    done
  expect:
    status: [rejected]
    error: Name the technology

- id: a-technology-is-not-researched-twice
  title: A technology is not researched twice
  rule: core-research
  power: Japan
  round: 4
  technologies: {Japan: [sonar]}
  treasury: {Japan: 60}
  orders:
  - |
    research 1 die for sonar
    done
  expect:
    status: [rejected]
    error: already has

- id: an-allys-technology-costs-3-a-die
  title: An ally's technology costs 3 a die
  rule: core-research-ally-discount
  power: Japan
  round: 4
  treasury: {Japan: 6}
  technologies: {Germany: [sonar]}
  orders:
  - |
    research 2 dice for sonar
    done
  dice: {research: [2, 3]}
  expect:
    status: [complete]
    treasury: {Japan: 26}
    told: [An ally's technology]

- id: an-enemys-technology-gives-no-discount
  title: An enemy's technology gives no discount
  power: Japan
  round: 4
  treasury: {Japan: 6}
  technologies: {United States: [sonar]}
  orders:
  - |
    research 2 dice for sonar
    done
  expect:
    status: [rejected]
    error: costs 5 IPCs

- id: dutch-agriculture-gives-allies-no-discount
  title: Dutch agriculture gives allies no discount
  rule: adv-netherlands-agriculture
  power: Netherlands
  round: 4
  advantages: {Netherlands: [adv-netherlands-agriculture]}
  treasury: {United Kingdom: 5}
  orders:
  - done
  - |
    research 1 die for improved agriculture
    done
  dice: {research: [1]}
  expect:
    status: [complete, complete]
    told: [gained Improved Agriculture, spent 5 IPCs on research]

- id: a-research-token-takes-half-of-an-upgraded-factory
  title: A research token takes half of an upgraded factory
  rule: core-research-tokens
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 17}
  options: {research-tokens: true}
  units: {Russia: 'Soviet Union: 2 factory'}
  orders:
  - |
    research token for radar in Russia
    buy 4 infantry
    done
  dice: {research: [3]}
  expect:
    status: [complete]
    units: {Russia: 'Soviet Union: 2 factory, 3 infantry'}
    marks: [{name: research token, space: Russia, text: radar}]

- id: a-token-that-succeeds-frees-its-factory
  title: A token that succeeds frees its factory
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 60}
  marks: [{name: research token, power: Soviet Union, space: Russia, text: sonar}]
  options: {research-tokens: true}
  units: {Russia: 'Soviet Union: 1 factory'}
  orders:
  - |
    buy 1 tank
    done
  dice: {research: [6]}
  expect:
    status: [complete]
    units: {Russia: 'Soviet Union: 1 factory, 1 tank'}
    technologies: {Soviet Union: [sonar]}

- id: a-plain-factory-takes-one-token
  title: A plain factory takes one token
  rule: core-research-tokens
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 60}
  options: {research-tokens: true}
  units: {Russia: 'Soviet Union: 1 factory'}
  orders:
  - |
    research token for radar in Russia
    research token for radar in Russia
    done
  expect:
    status: [rejected]
    error: has none free

- id: research-tokens-are-an-option
  title: Research tokens are an option
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 60}
  units: {Russia: 'Soviet Union: 1 factory'}
  orders:
  - |
    research token for radar in Russia
    done
  expect:
    status: [rejected]
    error: played without the option

- id: research-facilities-allow-two-technologies-at-4
  title: Research facilities allow two technologies at 4
  rule: tech-research-facilities
  power: Japan
  round: 4
  technologies: {Japan: [research-facilities]}
  treasury: {Japan: 24}
  orders:
  - |
    research 1 die for sonar
    research 2 dice for radar
    buy 1 lab
    place 1 lab in Korea
    done
  dice: {research: [1, 2, 3]}
  expect:
    status: [complete]
    units: {Korea: 'Japan: 1 research-facility'}
    treasury: {Japan: 26}

- id: a-facilitys-first-token-is-free-and-takes-no-factory
  title: A facility's first token is free and takes no factory
  rule: structure-research-facility
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 9}
  units: {Russia: 'Soviet Union: 1 factory, 1 research-facility'}
  orders:
  - |
    research token for radar in Russia
    buy 3 infantry
    done
  dice: {research: [2]}
  expect:
    status: [complete]
    units: {Russia: 'Soviet Union: 1 factory, 1 research-facility, 3 infantry'}

- id: a-facility-holds-one-token
  title: A facility holds one token
  rule: structure-research-facility
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 60}
  units: {Russia: 'Soviet Union: 1 research-facility'}
  orders:
  - |
    research token for radar in Russia
    research token for radar in Russia
    done
  expect:
    status: [rejected]
    error: there is none free

- id: additional-special-rolls-an-advantage
  title: Additional Special rolls an advantage
  rule: tech-additional-special
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 60}
  orders:
  - |
    research 1 die for additional special
    done
  dice: {research: [6], Soviet Union/advantages: [9]}
  expect:
    status: [complete]
    advantages: {Soviet Union: [adv-ussr-patriotic-war]}

- id: a-repeat-that-would-add-nothing-is-rolled-again
  title: A repeat that would add nothing is rolled again
  rule: tech-additional-special
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-patriotic-war]}
  treasury: {Soviet Union: 60}
  orders:
  - |
    research 1 die for additional special
    done
  dice: {research: [6], Soviet Union/advantages: [9, 12]}
  expect:
    status: [complete]
    advantages: {Soviet Union: [adv-ussr-patriotic-war, adv-ussr-tankograd]}

- id: a-repeat-renews-a-spent-advantage
  title: A repeat renews a spent advantage
  rule: tech-additional-special
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-winter]}
  treasury: {Soviet Union: 60}
  marks: [{name: adv-ussr-winter, power: Soviet Union, text: declare russian winter}]
  orders:
  - |
    research 1 die for additional special
    roll
  - |
    declare russian winter
    done
  dice: {research: [6], Soviet Union/advantages: [1]}
  expect:
    status: [waiting, complete]
    told: [is renewed]

- id: germany-has-a-breakthrough
  title: Germany has a breakthrough
  rule: adv-germany-breakthrough
  power: Germany
  round: 4
  technologies: {Germany: [radar]}
  house_rules: {start: {power: Germany, effects: [{does: grant, rule: adv-germany-breakthrough, at: turn start}]}}
  orders: [done]
  dice: {Germany/breakthrough: [7, 18]}
  expect:
    status: [complete]
    technologies: {Germany: [radar, sonar]}

- id: united-states-has-a-breakthrough
  title: United States has a breakthrough
  rule: adv-us-breakthrough
  power: United States
  round: 4
  technologies: {United States: [radar]}
  house_rules: {start: {power: United States, effects: [{does: grant, rule: adv-us-breakthrough, at: turn start}]}}
  orders: [done]
  dice: {United States/breakthrough: [7, 18]}
  expect:
    status: [complete]
    technologies: {United States: [radar, sonar]}

- id: finland-gets-a-sissi-and-a-jaeger
  title: Finland gets a Sissi and a Jaeger
  rule: adv-finland-armed-forces
  power: Finland
  round: 4
  treasury: {Finland: 60}
  orders:
  - |
    research 1 die for additional special
    done
  dice: {research: [6], Finland/advantages: [10]}
  expect:
    status: [complete]
    units: {Finland: 'Finland: 1 sissi, 1 jaeger infantry'}

- id: guns-of-united-kingdom-have-radar-at-home
  title: Guns of United Kingdom have radar at home
  rule: adv-uk-radar
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-radar]}
  treasury: {United Kingdom: 60}
  units:
    United Kingdom: 'United Kingdom: 1 aaa'
    France: 'United Kingdom: 1 aaa'
  orders: [done]
  expect:
    status: [complete]
    units: {United Kingdom: 'United Kingdom: 1 radar aaa'}
    technologies: {United Kingdom: [radar]}

- id: guns-of-turkey-have-radar-at-home
  title: Guns of Turkey have radar at home
  rule: adv-turkey-radar
  power: Turkey
  round: 4
  sides: {Turkey: Allies}
  advantages: {Turkey: [adv-turkey-radar]}
  treasury: {Turkey: 60}
  units:
    Turkey: 'Turkey: 1 aaa'
    France: 'Turkey: 1 aaa'
  orders: [done]
  expect:
    status: [complete]
    units: {Turkey: 'Turkey: 1 radar aaa'}
    technologies: {Turkey: [radar]}

- id: spain-has-wartime-promotions
  title: Spain has Wartime Promotions
  rule: adv-spain-promotions
  power: Spain
  round: 4
  sides: {Spain: Axis}
  advantages: {Spain: [adv-spain-promotions]}
  treasury: {Spain: 60}
  orders: [done]
  expect:
    status: [complete]
    technologies: {Spain: [wartime-promotions]}

- id: anzac-shares-western-technology-at-once
  title: ANZAC shares western technology at once
  rule: adv-anzac-allied-technology
  power: United Kingdom
  round: 4
  advantages: {ANZAC: [adv-anzac-allied-technology]}
  treasury: {United Kingdom: 60}
  technologies: {Soviet Union: [radar], United States: [rebar]}
  orders:
  - |
    research 1 die for sonar
    done
  dice: {research: [6]}
  expect:
    status: [complete]
    technologies: {ANZAC: [sonar, rebar]}

- id: anzac-waits-for-america-to-be-at-war
  title: ANZAC waits for America to be at war
  power: United Kingdom
  round: 4
  treasury: {United Kingdom: 60}
  advantages: {ANZAC: [adv-anzac-allied-technology]}
  technologies: {United States: [rebar]}
  relations: [{powers: [United States, Germany], stance: peace}, {powers: [United States, Italy], stance: peace}, {powers: [United States, Japan], stance: peace}, {powers: [United States, Finland], stance: peace}]
  orders: [done]
  expect:
    status: [complete]
    technologies: {ANZAC: []}

- id: a-repeat-doubles-free-units
  title: A repeat doubles free units
  rule: tech-additional-special
  power: United States
  round: 4
  treasury: {United States: 60}
  advantages: {United States: [levy]}
  house_rules: {levy: {power: United States, roll: 13, effects: [{does: muster, at: before income, gives: {halftrack: 1}, into: own & capital}]}}
  orders:
  - |
    research 1 die for additional special
    done
  dice: {research: [6], United States/advantages: [13]}
  expect:
    status: [complete]
    units: {Eastern United States: 'United States: 2 halftrack'}
    told: [is doubled]

- id: dice-with-no-technology
  title: Dice with no technology are refused, with an order that would do
  power: Germany
  round: 4
  treasury: {Germany: 10}
  technologies: {Germany: [jet-power]}
  orders: ["research 2 dice\ndone"]
  expect: {status: [rejected], error: research 2 dice for rockets}
