# Free units each turn or once, and what is set up for nothing.
edition: north-quabbin
cases:
- id: germany-afrika-korps
  title: Germany raises a free infantry in Libya, and not in Egypt
  rule: adv-germany-afrika-korps
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-afrika-korps]}
  orders: ["raise in Egypt\ndone", "raise in Libya\ndone"]
  expect: {status: [rejected, complete], units: {Libya: "Germany: 1 infantry"}}

- id: ussr-siberian-conscripts
  title: Soviet Union raises a free infantry in Yenisey, and not in Russia
  rule: adv-ussr-siberian-conscripts
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-siberian-conscripts]}
  orders: ["raise in Russia\ndone", "raise in Yenisey\ndone"]
  expect: {status: [rejected, complete], units: {Yenisey: "Soviet Union: 1 infantry"}}

- id: italy-colonials
  title: Italy raises a free infantry in Ethiopia, and not in Egypt
  rule: adv-italy-colonials
  power: Italy
  round: 4
  advantages: {Italy: [adv-italy-colonials]}
  control: {Egypt: Italy}
  orders: ["raise in Egypt\ndone", "raise in Ethiopia\ndone"]
  expect: {status: [rejected, complete], units: {Ethiopia: "Italy: 1 infantry"}}

- id: uk-commonwealth-troops
  title: United Kingdom raises a free infantry in India, and not in United Kingdom
  rule: adv-uk-commonwealth-troops
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-commonwealth-troops]}
  orders: ["raise in United Kingdom\ndone", "raise in India\ndone"]
  expect: {status: [rejected, complete], units: {India: "United Kingdom: 1 infantry"}}

- id: us-pacific-divisions
  title: United States raises a free infantry in Guam, and not in West Indies
  rule: adv-us-pacific-divisions
  power: United States
  round: 4
  advantages: {United States: [adv-us-pacific-divisions]}
  orders: ["raise in West Indies\ndone", "raise in Guam\ndone"]
  expect: {status: [rejected, complete], units: {Guam: "United States: 1 infantry"}}

- id: china-divisions
  title: China raises a free infantry in Yunnan, and not in Manchuria
  rule: adv-china-divisions
  power: China
  round: 4
  advantages: {China: [adv-china-divisions]}
  control: {Manchuria: China}
  orders: ["raise in Manchuria\ndone", "raise in Yunnan\ndone"]
  expect: {status: [rejected, complete], units: {Yunnan: "China: 1 infantry"}}

- id: china-communist-placement
  title: China raises a free infantry in Manchuria, and not in Hunan
  rule: adv-china-communist-placement
  power: China
  round: 4
  advantages: {China: [adv-china-communist-placement]}
  control: {Manchuria: China, Hunan: Japan}
  orders: ["raise in Hunan\ndone", "raise in Manchuria\ndone"]
  expect: {status: [rejected, complete], units: {Manchuria: "China: 1 infantry"}}

- id: france-legion-recruits
  title: France raises a free legion infantry in Egypt, and not in United Kingdom
  rule: adv-france-legion-recruits
  power: France
  round: 4
  advantages: {France: [adv-france-legion-recruits]}
  orders: ["raise in United Kingdom\ndone", "raise in Egypt\ndone"]
  expect: {status: [rejected, complete], units: {Egypt: "France: 1 legion infantry"}}

- id: finland-divisions
  title: Finland raises a free infantry in Norway, and not in Germany
  rule: adv-finland-divisions
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-divisions]}
  orders: ["raise in Germany\ndone", "raise in Norway\ndone"]
  expect: {status: [rejected, complete], units: {Norway: "Finland: 1 infantry"}}

- id: finland-divisions-after-changing-sides
  title: Finland that has joined the Allies raises no infantry in German-held Denmark
  rule: adv-finland-divisions
  power: Finland
  round: 4
  sides: {Finland: Allies}
  advantages: {Finland: [adv-finland-divisions]}
  orders: ["raise in Denmark\ndone", "raise in Finland\ndone"]
  expect: {status: [rejected, complete], units: {Finland: "Finland: 1 infantry"}}

- id: poland-peoples-army
  title: Poland raises a free infantry in Ukraine, and not in Russia
  rule: adv-poland-peoples-army
  power: Poland
  round: 4
  advantages: {Poland: [adv-poland-peoples-army]}
  orders: ["raise in Russia\ndone", "raise in Ukraine\ndone"]
  expect: {status: [rejected, complete], units: {Ukraine: "Poland: 1 infantry"}}

- id: poland-divisions
  title: Poland raises a free infantry in Poland, and not in Eastern Poland
  rule: adv-poland-divisions
  power: Poland
  round: 4
  advantages: {Poland: [adv-poland-divisions]}
  control: {Poland: Poland}
  orders: ["raise in Eastern Poland\ndone", "raise in Poland\ndone"]
  expect: {status: [rejected, complete], units: {Poland: "Poland: 1 infantry"}}

- id: netherlands-divisions
  title: Netherlands raises a free infantry in Java, and not in Holland Belgium
  rule: adv-netherlands-divisions
  power: Netherlands
  round: 4
  advantages: {Netherlands: [adv-netherlands-divisions]}
  orders: ["raise in Holland Belgium\ndone", "raise in Java\ndone"]
  expect: {status: [rejected, complete], units: {Java: "Netherlands: 1 infantry"}}

- id: greece-divisions
  title: Greece raises a free infantry in Crete, and not in Cyprus
  rule: adv-greece-divisions
  power: Greece
  round: 4
  advantages: {Greece: [adv-greece-divisions]}
  sides: {Greece: Allies}
  orders: ["raise in Cyprus\ndone", "raise in Crete\ndone"]
  expect: {status: [rejected, complete], units: {Crete: "Greece: 1 infantry"}}

- id: sweden-divisions
  title: Sweden raises a free infantry in Sweden, and not in Egypt
  rule: adv-sweden-divisions
  power: Sweden
  round: 4
  advantages: {Sweden: [adv-sweden-divisions]}
  sides: {Sweden: Allies}
  orders: ["raise in Egypt\ndone", "raise in Sweden\ndone"]
  expect: {status: [rejected, complete], units: {Sweden: "Sweden: 1 infantry"}}

- id: spain-divisions
  title: Spain raises a free infantry in Rio de Oro, and not in Egypt
  rule: adv-spain-divisions
  power: Spain
  round: 4
  advantages: {Spain: [adv-spain-divisions]}
  sides: {Spain: Allies}
  orders: ["raise in Egypt\ndone", "raise in Rio de Oro\ndone"]
  expect: {status: [rejected, complete], units: {Rio de Oro: "Spain: 1 infantry"}}

- id: turkey-divisions
  title: Turkey raises a free infantry in Turkey, and not in Egypt
  rule: adv-turkey-divisions
  power: Turkey
  round: 4
  advantages: {Turkey: [adv-turkey-divisions]}
  sides: {Turkey: Allies}
  orders: ["raise in Egypt\ndone", "raise in Turkey\ndone"]
  expect: {status: [rejected, complete], units: {Turkey: "Turkey: 1 infantry"}}

- id: portugal-divisions
  title: Portugal raises a free infantry in Angola, and not in Egypt
  rule: adv-portugal-divisions
  power: Portugal
  round: 4
  advantages: {Portugal: [adv-portugal-divisions]}
  sides: {Portugal: Allies}
  orders: ["raise in Egypt\ndone", "raise in Angola\ndone"]
  expect: {status: [rejected, complete], units: {Angola: "Portugal: 1 infantry"}}

- id: brazil-divisions
  title: Brazil raises a free infantry in Brazil, and not in Egypt
  rule: adv-brazil-divisions
  power: Brazil
  round: 4
  advantages: {Brazil: [adv-brazil-divisions]}
  sides: {Brazil: Allies}
  orders: ["raise in Egypt\ndone", "raise in Brazil\ndone"]
  expect: {status: [rejected, complete], units: {Brazil: "Brazil: 1 infantry"}}

- id: argentina-divisions
  title: Argentina raises a free infantry in Argentina, and not in Egypt
  rule: adv-argentina-divisions
  power: Argentina
  round: 4
  advantages: {Argentina: [adv-argentina-divisions]}
  sides: {Argentina: Allies}
  orders: ["raise in Egypt\ndone", "raise in Argentina\ndone"]
  expect: {status: [rejected, complete], units: {Argentina: "Argentina: 1 infantry"}}

- id: chile-divisions
  title: Chile raises a free infantry in Chile, and not in Egypt
  rule: adv-chile-divisions
  power: Chile
  round: 4
  advantages: {Chile: [adv-chile-divisions]}
  sides: {Chile: Allies}
  orders: ["raise in Egypt\ndone", "raise in Chile\ndone"]
  expect: {status: [rejected, complete], units: {Chile: "Chile: 1 infantry"}}

- id: sweden-armored-vikings
  title: Sweden raises a free tank in Sweden, and not in Norway
  rule: adv-sweden-armored-vikings
  power: Sweden
  round: 4
  advantages: {Sweden: [adv-sweden-armored-vikings]}
  sides: {Sweden: Allies}
  orders: ["raise in Norway\ndone", "raise in Sweden\ndone"]
  expect: {status: [rejected, complete], units: {Sweden: "Sweden: 1 tank"}}

- id: armored-vikings-swap-their-levies
  title: The infantry that a Sweden of two territories added while neutral becomes a tank
  rule: adv-sweden-armored-vikings
  power: France
  round: 2
  board: {spaces: {Gotland: {owner: Sweden, neighbours: [sz114]}}}
  house_rules:
    vikings: {power: Sweden, effects: [{does: grant, at: turn start, whose: Germany, rule: adv-sweden-armored-vikings}]}
  units: {Sweden: "Sweden: 6 infantry"}
  orders: [done, done, done]
  expect: {status: [complete, complete, complete], units: {Sweden: "Sweden: 6 infantry, 1 tank"}}

- id: us-detroit
  title: United States raises a free halftrack in Central United States, and not in Alaska
  rule: adv-us-detroit
  power: United States
  round: 4
  advantages: {United States: [adv-us-detroit]}
  orders: ["raise in Alaska\ndone", "raise in Central United States\ndone"]
  expect: {status: [rejected, complete], units: {Central United States: "United States: 1 halftrack"}}

- id: detroit-trucks
  title: Two trucks cost 5
  rule: adv-us-detroit
  power: United States
  round: 4
  treasury: {United States: 5}
  advantages: {United States: [adv-us-detroit]}
  units: {Eastern United States: "United States: 1 factory"}
  orders: ["buy 2 trucks\nplace 2 trucks in Eastern United States\ndone"]
  expect: {status: [complete], units: {Eastern United States: "United States: 1 factory, 1 halftrack, 2 truck"}}

- id: no-divisions-without-the-leaders
  title: The deaths of Chiang and Mao end their free infantry
  power: China
  round: 4
  marks: [{name: chiang-dead, power: China}, {name: mao-dead, power: China}]
  advantages: {China: [adv-china-divisions, adv-china-communist-placement]}
  orders: [done]
  expect: {status: [complete]}

- id: no-peoples-army-in-peace
  title: The People's Army waits for the Soviet Union's war
  power: Poland
  round: 4
  relations:
  - {powers: [Soviet Union, Finland], stance: peace}
  - {powers: [Soviet Union, Germany], stance: peace}
  - {powers: [Soviet Union, Italy], stance: peace}
  - {powers: [Soviet Union, Japan], stance: peace}
  advantages: {Poland: [adv-poland-peoples-army]}
  orders: [done]
  expect: {status: [complete]}

- id: sweden-partisans
  title: Partisans rise in the turn after Sweden falls, and attack at 4
  rule: adv-sweden-partisans
  power: Germany
  round: 4
  control: {Norway: Germany}
  house_rules: {duel: {effects: [{does: turn-order, powers: [Germany, Sweden, United Kingdom]}]}}
  advantages: {Sweden: [adv-sweden-partisans]}
  sides: {Sweden: Allies}
  units: {Norway: "Germany: 1 infantry"}
  orders: ["move 1 infantry from Norway to Sweden\ndone", done]
  dice: {Sweden/1/attacker: [5, 5, 5], Sweden/1/defender: [6], Sweden/2/attacker: [4, 6, 6], Sweden/2/defender: [6]}
  expect: {status: [complete, complete], units: {Norway: '', Sweden: "Sweden: 3 partisan infantry"}}

- id: spain-partisans
  title: Partisans rise in the turn after Spain falls, and attack at 4
  rule: adv-spain-partisans
  power: Germany
  round: 4
  control: {Normandy Bordeaux: Germany}
  house_rules: {duel: {effects: [{does: turn-order, powers: [Germany, Spain, United Kingdom]}]}}
  advantages: {Spain: [adv-spain-partisans]}
  sides: {Spain: Allies}
  units: {Normandy Bordeaux: "Germany: 1 infantry"}
  orders: ["move 1 infantry from Normandy Bordeaux to Spain\ndone", done]
  dice: {Spain/1/attacker: [5, 5, 5], Spain/1/defender: [6], Spain/2/attacker: [4, 6, 6], Spain/2/defender: [6]}
  expect: {status: [complete, complete], units: {Normandy Bordeaux: '', Spain: "Spain: 3 partisan infantry"}}

- id: portugal-partisans
  title: Partisans rise in the turn after Portugal falls, and attack at 4
  rule: adv-portugal-partisans
  power: Germany
  round: 4
  control: {Spain: Germany}
  house_rules: {duel: {effects: [{does: turn-order, powers: [Germany, Portugal, United Kingdom]}]}}
  advantages: {Portugal: [adv-portugal-partisans]}
  sides: {Portugal: Allies}
  units: {Spain: "Germany: 1 infantry"}
  orders: ["move 1 infantry from Spain to Portugal\ndone", done]
  dice:
    Portugal/1/attacker: [5, 5, 5]
    Portugal/1/defender: [6]
    Portugal/2/attacker: [4, 6, 6]
    Portugal/2/defender: [6]
  expect: {status: [complete, complete], units: {Spain: '', Portugal: "Portugal: 3 partisan infantry"}}

- id: brazil-partisans
  title: Partisans rise in the turn after Brazil falls, and attack at 4
  rule: adv-brazil-partisans
  power: Germany
  round: 4
  control: {Paraguay: Germany}
  house_rules: {duel: {effects: [{does: turn-order, powers: [Germany, Brazil, United Kingdom]}]}}
  advantages: {Brazil: [adv-brazil-partisans]}
  sides: {Brazil: Allies}
  units: {Paraguay: "Germany: 1 infantry"}
  orders: ["move 1 infantry from Paraguay to Brazil\ndone", done]
  dice: {Brazil/1/attacker: [5, 5, 5], Brazil/1/defender: [6], Brazil/2/attacker: [4, 6, 6], Brazil/2/defender: [6]}
  expect: {status: [complete, complete], units: {Paraguay: '', Brazil: "Brazil: 3 partisan infantry"}}

- id: argentina-partisans
  title: Partisans rise in the turn after Argentina falls, and attack at 4
  rule: adv-argentina-partisans
  power: Germany
  round: 4
  control: {Paraguay: Germany}
  house_rules: {duel: {effects: [{does: turn-order, powers: [Germany, Argentina, United Kingdom]}]}}
  advantages: {Argentina: [adv-argentina-partisans]}
  sides: {Argentina: Allies}
  units: {Paraguay: "Germany: 1 infantry"}
  orders: ["move 1 infantry from Paraguay to Argentina\ndone", done]
  dice:
    Argentina/1/attacker: [5, 5, 5]
    Argentina/1/defender: [6]
    Argentina/2/attacker: [4, 6, 6]
    Argentina/2/defender: [6]
  expect: {status: [complete, complete], units: {Paraguay: '', Argentina: "Argentina: 3 partisan infantry"}}

- id: chile-partisans
  title: Partisans rise in the turn after Chile falls, and attack at 4
  rule: adv-chile-partisans
  power: Germany
  round: 4
  control: {Peru: Germany}
  house_rules: {duel: {effects: [{does: turn-order, powers: [Germany, Chile, United Kingdom]}]}}
  advantages: {Chile: [adv-chile-partisans]}
  sides: {Chile: Allies}
  units: {Peru: "Germany: 1 infantry"}
  orders: ["move 1 infantry from Peru to Chile\ndone", done]
  dice: {Chile/1/attacker: [5, 5, 5], Chile/1/defender: [6], Chile/2/attacker: [4, 6, 6], Chile/2/defender: [6]}
  expect: {status: [complete, complete], units: {Peru: '', Chile: "Chile: 3 partisan infantry"}}

- id: partisans-after-liberation
  title: Once the capital is free, partisans attack at 1
  power: Sweden
  round: 4
  sides: {Sweden: Allies}
  units: {Sweden: "Sweden: 1 partisan infantry", Norway: "Germany: 1 infantry"}
  orders: ["move 1 partisan infantry from Sweden to Norway\ndone"]
  dice: {Norway/1/attacker: [2], Norway/1/defender: [1]}
  expect: {status: [complete], units: {Sweden: '', Norway: "Germany: 1 infantry"}}

- id: auxiliary-army
  title: When London falls, 2 infantry rise in each British territory of the isles, and attack at 5
  rule: adv-uk-auxiliary-army
  power: Germany
  round: 4
  house_rules: {duel: {effects: [{does: turn-order, powers: [Germany, United Kingdom, United States]}]}}
  advantages: {United Kingdom: [adv-uk-auxiliary-army]}
  units: {sz110: "Germany: 1 transport [1 infantry]"}
  orders:
  - "unload 1 infantry from sz110 to United Kingdom\ndone"
  - "move 2 auxiliaries from Scotland to United Kingdom\ndone"
  dice: {United Kingdom/1/attacker: [5, 6, 6, 6], United Kingdom/1/defender: [6]}
  expect:
    status: [complete, complete]
    units: {sz110: "Germany: 1 transport", United Kingdom: "United Kingdom: 4 auxiliary infantry"}

- id: partisans-abroad
  title: One militia a turn, once in each place, takes empty hostile land
  rule: adv-turkey-partisans-abroad
  power: Turkey
  round: 4
  control: {Syria: Germany}
  marks: [{name: incited, power: Turkey, space: Cyprus}]
  advantages: {Turkey: [adv-turkey-partisans-abroad]}
  sides: {Turkey: Allies}
  orders:
  - "incite partisans in Egypt\ndone"
  - "incite partisans in Cyprus\ndone"
  - "incite partisans in Syria\nincite partisans in Trans-Jordan\ndone"
  - "incite partisans in Syria\ndone"
  expect:
    status: [rejected, rejected, rejected, complete]
    units: {Syria: "Turkey: 1 militia"}
    control: {Syria: France}

- id: european-industry
  title: The free factory goes where there is none, and works at once
  rule: adv-germany-european-industry
  power: Germany
  round: 1
  options: {choose-advantages: true, advantages: '1'}
  agenda: [{power: Germany, stage: advantages}]
  house_rules: {first: {effects: [{does: turn-order, powers: [Germany, China]}]}}
  treasury: {Germany: 5}
  units: {Germany: "Germany: 1 factory"}
  orders:
  - "choose European Industry\ndone"
  - "set up in Germany\ndone"
  - "set up in Romania\nbuy 1 tank\nplace 1 tank in Romania\ndone"
  expect: {status: [complete, rejected, complete], units: {Romania: "Germany: 1 factory, 1 tank"}}

- id: european-industry-by-default
  title: Without an order it goes to the richest territory that has none
  rule: adv-germany-european-industry
  power: Germany
  round: 1
  options: {choose-advantages: true, advantages: '1'}
  agenda: [{power: Germany, stage: advantages}]
  house_rules: {first: {effects: [{does: turn-order, powers: [Germany, China]}]}}
  units: {Germany: "Germany: 1 factory", Western Germany: "Germany: 1 factory"}
  orders: ["choose European Industry\ndone", done]
  expect: {status: [complete, complete], units: {Greater Southern Germany: "Germany: 1 factory"}}

- id: industrialization
  title: The free factory may be an upgrade
  rule: adv-italy-industrialization
  power: Italy
  round: 1
  options: {choose-advantages: true, advantages: '1'}
  agenda: [{power: Italy, stage: advantages}]
  house_rules: {first: {effects: [{does: turn-order, powers: [Italy, China]}]}}
  units: {Northern Italy: "Italy: 1 factory"}
  orders:
  - "choose Italian Industrialization\ndone"
  - "set up in Albania\nset up in Libya\ndone"
  - "set up in Northern Italy\ndone"
  expect: {status: [complete, rejected, complete], units: {Northern Italy: "Italy: 2 factory"}}

- id: colonial-garrison
  title: The free factory needs land that is worth something
  rule: adv-uk-colonial-garrison
  power: United Kingdom
  round: 1
  options: {choose-advantages: true, advantages: '1'}
  agenda: [{power: United Kingdom, stage: advantages}]
  house_rules: {first: {effects: [{does: turn-order, powers: [United Kingdom, China]}]}}
  orders: ["choose Colonial Garrison\ndone", "set up in Malta\ndone", "set up in Egypt\ndone"]
  expect: {status: [complete, rejected, complete], units: {Egypt: "United Kingdom: 1 factory"}}

- id: french-new-homeland
  title: France buys and builds at its second capital without Paris
  rule: adv-france-new-homeland
  power: France
  round: 1
  options: {choose-advantages: true, advantages: '1'}
  agenda: [{power: France, stage: advantages}]
  house_rules: {first: {effects: [{does: turn-order, powers: [France, China]}]}}
  treasury: {France: 5}
  control: {France: Germany}
  orders:
  - "choose New Homeland\ndone"
  - "set up in Southern France\ndone"
  - "set up in Algeria\nbuy 1 tank\nplace 1 tank in Algeria\ndone"
  expect:
    status: [complete, rejected, complete]
    units: {Algeria: "France: 1 factory, 1 infantry, 1 tank"}
    marks: [{name: second-capital, power: France, space: Algeria}]

- id: the-new-homeland-stands-before-play
  title: France has its second capital before Germany moves
  rule: adv-france-new-homeland
  power: France
  round: 1
  options: {choose-advantages: true, advantages: '1'}
  agenda: [{power: France, stage: advantages}]
  orders: ["choose New Homeland\ndone"]
  expect:
    status: [complete]
    units: {Morocco: "France: 1 factory, 1 infantry"}
    marks: [{name: second-capital, power: France, space: Morocco}]

- id: dutch-new-homeland
  title: The Dutch buy and build at their second capital
  rule: adv-netherlands-new-homeland
  power: Netherlands
  round: 1
  options: {choose-advantages: true, advantages: '1'}
  agenda: [{power: Netherlands, stage: advantages}]
  house_rules: {first: {effects: [{does: turn-order, powers: [Netherlands, China]}]}}
  treasury: {Netherlands: 5}
  orders: ["choose New Homeland\ndone", "set up in Java\nbuy 1 tank\nplace 1 tank in Java\ndone"]
  expect:
    status: [complete, complete]
    units: {Java: "Netherlands: 1 factory, 1 infantry, 1 tank"}
    marks: [{name: second-capital, power: Netherlands, space: Java}]

- id: transcontinental
  title: The continental United States start with railways
  rule: adv-us-transcontinental
  power: United States
  round: 1
  options: {choose-advantages: true, advantages: '1'}
  agenda: [{power: United States, stage: advantages}]
  house_rules: {first: {effects: [{does: turn-order, powers: [United States, China]}]}}
  orders: ["choose Trans-Continental Railway\ndone"]
  expect:
    status: [complete]
    units:
      Eastern United States: "United States: 1 railway"
      Central United States: "United States: 1 railway"
      Western United States: "United States: 1 railway"

- id: eurasian-rails
  title: Turkey starts with a railway and a train
  rule: adv-turkey-eurasian-rails
  power: Turkey
  round: 1
  options: {choose-advantages: true, advantages: '1'}
  agenda: [{power: Turkey, stage: advantages}]
  house_rules: {first: {effects: [{does: turn-order, powers: [Turkey, China]}]}}
  sides: {Turkey: Allies}
  orders: ["choose Eurasian Rails\ndone"]
  expect: {status: [complete], units: {Turkey: "Turkey: 1 railway, 1 armored-train, 1 artillery-car"}}

- id: macau
  title: Macau starts with a halftrack, a gun and a factory
  rule: adv-portugal-macau
  power: Portugal
  round: 1
  options: {choose-advantages: true, advantages: '1'}
  agenda: [{power: Portugal, stage: advantages}]
  house_rules: {first: {effects: [{does: turn-order, powers: [Portugal, China]}]}}
  sides: {Portugal: Allies}
  board: {spaces: {Macau: {owner: Portugal, value: 1, neighbours: [Kwangtung, sz20]}}}
  orders: ["choose Macau\ndone"]
  expect: {status: [complete], units: {Macau: "Portugal: 1 halftrack, 1 aaa, 1 factory"}}

- id: germanophile
  title: Argentina copies one advantage that Germany holds
  rule: adv-argentina-germanophile
  power: Argentina
  round: 4
  sides: {Argentina: Axis}
  advantages: {Argentina: [adv-argentina-germanophile], Germany: [adv-germany-u-boat-cost, adv-germany-kriegsmarine]}
  orders:
  - "copy Atlantic Wall\ndone"
  - "copy Kriegsmarine Vessels\ncopy adv-germany-u-boat-cost\ndone"
  - "copy Kriegsmarine Vessels\ndone"
  expect:
    status: [rejected, rejected, complete]
    advantages: {Argentina: [adv-argentina-germanophile, adv-germany-kriegsmarine]}

- id: germanophile-technology
  title: By default it copies the first, and a breakthrough gives Germany's own technology
  rule: adv-argentina-germanophile
  power: Germany
  round: 1
  options: {choose-advantages: true, advantages: '1'}
  agenda: [{power: Germany, stage: advantages}]
  house_rules: {first: {effects: [{does: turn-order, powers: [Argentina, China]}]}}
  sides: {Argentina: Axis}
  advantages: {Argentina: [adv-argentina-germanophile]}
  orders: ["choose Technology Breakthrough\ndone", done]
  dice: {Germany/breakthrough: [1]}
  expect: {status: [complete, complete], technologies: {Germany: [jet-power], Argentina: [jet-power]}}

- id: stilwell
  title: Stilwell replaces Chiang before Mao, and restores his income and divisions
  rule: adv-china-stilwell
  power: China
  round: 4
  marks: [{name: chiang-dead, power: China}, {name: mao-dead, power: China}]
  treasury: {China: 0}
  advantages: {China: [adv-china-stilwell, adv-china-divisions, adv-china-communist-placement]}
  orders: ["set up in Burma\ndone", "set up in Yunnan\nraise in Hunan\ndone"]
  expect:
    status: [rejected, complete]
    units: {Yunnan: "China: 1 stilwell leader", Hunan: "China: 1 infantry"}
    treasury: {China: 6}

- id: stilwell-stays
  title: Stilwell never leaves China
  rule: adv-china-stilwell
  power: China
  round: 4
  advantages: {China: [adv-china-stilwell]}
  units: {Yunnan: "China: 1 stilwell leader"}
  orders:
  - "noncombat\nmove 1 leader from Yunnan to Burma\ndone"
  - "noncombat\nmove 1 leader from Yunnan to Hunan\ndone"
  expect: {status: [rejected, complete], units: {Yunnan: '', Hunan: "China: 1 stilwell leader"}}

- id: stilwell-dies
  title: Stilwell's death costs what the leader's did
  rule: adv-china-stilwell
  power: Japan
  round: 4
  marks: [{name: succeeds mao, power: China}]
  advantages: {China: [adv-china-stilwell]}
  units: {Kwangsi: "Japan: 1 tank", Yunnan: "China: 1 stilwell leader"}
  orders: ["move 1 tank from Kwangsi to Yunnan\ndone"]
  dice: {Yunnan/1/attacker: [1], Yunnan/1/defender: [6]}
  expect:
    status: [complete]
    units: {Kwangsi: '', Yunnan: "Japan: 1 tank"}
    marks: [{name: mao-dead, power: China}]
    control: {Yunnan: Japan}

- id: a-free-unit-with-no-place-is-reported
  title: Sweden gets no tank while it holds none of its land
  rule: adv-sweden-armored-vikings
  power: Sweden
  round: 4
  advantages: {Sweden: [adv-sweden-armored-vikings]}
  sides: {Sweden: Allies}
  control: {Sweden: Germany, Norway: Sweden}
  orders: [done]
  expect: {status: [complete], told: [Sweden has no place for what it gives]}
