edition: north-quabbin
cases:
- id: a-power-collects-the-value-of-its-land
  title: A power collects the value of its land
  rule: core-income
  power: Japan
  round: 4
  treasury: {Japan: 2}
  orders: [done]
  expect:
    status: [complete]
    treasury: {Japan: 28}

- id: no-capital-no-income
  title: 'No capital, no income'
  power: Japan
  round: 4
  treasury: {Japan: 2}
  control: {Japan: United States}
  orders: [done]
  expect:
    status: [complete]
    treasury: {Japan: 2}

- id: an-enemy-ship-in-a-convoy-zone-costs-1
  title: An enemy ship in a convoy zone costs 1, even a transport, and a mine nothing
  rule: core-convoys
  power: Japan
  round: 4
  treasury: {Japan: 0}
  units:
    sz6: 'United States: 2 submarine'
    sz19: 'United States: 1 transport'
    sz20: 'United States: 1 naval-mine'
    sz101: 'United States: 1 destroyer'
  orders: [done]
  expect:
    status: [complete]
    treasury: {Japan: 24}
    told: [sz6, sz19]

- id: a-convoy-of-the-board-costs-its-value
  title: A convoy of the board costs its value
  rule: core-convoys
  power: Japan
  round: 4
  treasury: {Japan: 0}
  board: {spaces: {sz25: {convoy: Japan, value: 3}}}
  units: {sz25: 'United States: 1 destroyer'}
  orders: [done]
  expect:
    status: [complete]
    treasury: {Japan: 23}

- id: war-bonds-add-a-d10
  title: War bonds add a d10
  rule: tech-war-bonds
  power: Japan
  round: 4
  technologies: {Japan: [war-bonds]}
  treasury: {Japan: 0}
  orders: [done]
  dice: {war-bonds: [9]}
  expect:
    status: [complete]
    treasury: {Japan: 35}

- id: american-bonds-make-up-for-the-years-of-peace
  title: American bonds make up for the years of peace
  rule: adv-us-war-bonds
  power: United States
  round: 4
  advantages: {United States: [adv-us-war-bonds]}
  treasury: {United States: 0}
  marks: [{name: bonds unsold, power: United States}, {name: bonds unsold, power: United States}]
  orders: [done]
  dice: {war-bonds: [10, 2, 4]}
  expect:
    status: [complete]
    treasury: {United States: 68}

- id: american-bonds-go-unsold-in-peace
  title: American bonds go unsold in peace
  rule: adv-us-war-bonds
  power: United States
  round: 4
  advantages: {United States: [adv-us-war-bonds]}
  treasury: {United States: 60}
  relations: [{powers: [United States, Germany], stance: peace}, {powers: [United States, Italy], stance: peace}, {powers: [United States, Japan], stance: peace}, {powers: [United States, Finland], stance: peace}]
  orders: [done]
  expect:
    status: [complete]
    marks: [{name: bonds unsold}]

- id: agriculture-adds-1-for-each-rich-territory
  title: Agriculture adds 1 for each rich territory
  rule: tech-improved-agriculture
  power: Japan
  round: 4
  treasury: {Japan: 5}
  orders:
  - |
    research 1 die for improved agriculture
    done
  dice: {research: [6]}
  expect:
    status: [complete]
    treasury: {Japan: 30}

- id: agriculture-leaves-out-land-that-was-not-listed
  title: Agriculture leaves out land that was not listed
  rule: tech-improved-agriculture
  power: Japan
  round: 4
  technologies: {Japan: [improved-agriculture]}
  treasury: {Japan: 5}
  marks: [{name: farms, power: Japan, space: Japan}]
  orders: [done]
  expect:
    status: [complete]
    treasury: {Japan: 32}

- id: agriculture-is-researched-again-for-a-new-list
  title: Agriculture is researched again for a new list
  rule: tech-improved-agriculture
  power: Japan
  round: 4
  technologies: {Japan: [improved-agriculture]}
  treasury: {Japan: 5}
  marks: [{name: farms, power: Japan, space: Japan}]
  orders:
  - |
    research 1 die for improved agriculture
    done
  dice: {research: [6]}
  expect:
    status: [complete]
    treasury: {Japan: 30}

- id: the-dutch-have-agriculture
  title: The Dutch have agriculture
  rule: adv-netherlands-agriculture
  power: Netherlands
  round: 4
  advantages: {Netherlands: [adv-netherlands-agriculture]}
  treasury: {Netherlands: 0}
  control: {Holland Belgium: Netherlands}
  orders: [done]
  expect:
    status: [complete]
    treasury: {Netherlands: 18}

- id: finland-gains-5-against-the-soviet-union
  title: Finland gains 5 against the Soviet Union
  rule: adv-finland-finns-fight
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-finns-fight]}
  treasury: {Finland: 0}
  orders: [done]
  expect:
    status: [complete]
    treasury: {Finland: 8}
    told: [Finns Fight!]

- id: finland-gains-nothing-at-peace
  title: Finland gains nothing at peace
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-finns-fight]}
  treasury: {Finland: 0}
  relations: [{powers: [Finland, Soviet Union], stance: peace}]
  orders: [done]
  expect:
    status: [complete]
    treasury: {Finland: 3}

- id: turkey-collects-for-ottoman-lands-that-no-enemy-holds
  title: Turkey collects for Ottoman lands that no enemy holds
  rule: adv-turkey-ottoman-empire
  power: Turkey
  round: 4
  sides: {Turkey: Allies}
  advantages: {Turkey: [adv-turkey-ottoman-empire]}
  treasury: {Turkey: 0}
  control: {Egypt: Italy}
  orders: [done]
  expect:
    status: [complete]
    treasury: {Turkey: 6}

- id: lisbon-is-worth-3
  title: Lisbon is worth 3
  rule: adv-portugal-safe-haven
  power: Portugal
  round: 4
  sides: {Portugal: Allies}
  advantages: {Portugal: [adv-portugal-safe-haven]}
  treasury: {Portugal: 10}
  units: {Portugal: 'Portugal: 1 factory'}
  orders:
  - |
    buy 4 infantry
    done
  expect:
    status: [complete]
    units: {Portugal: 'Portugal: 1 factory, 3 infantry'}
    treasury: {Portugal: 5}
    told: [Portugal is worth 3]

- id: a-dutch-factory-raises-the-value
  title: A Dutch factory raises the value
  rule: adv-netherlands-indies
  power: Netherlands
  round: 4
  advantages: {Netherlands: [adv-netherlands-indies]}
  treasury: {Netherlands: 21}
  control: {Holland Belgium: Netherlands}
  orders:
  - |
    buy 1 factory, 1 airfield
    place 1 factory in Java
    place 1 airfield in Sumatra
    done
  expect:
    status: [complete]
    units: {Java: 'Netherlands: 1 factory', Sumatra: 'Netherlands: 1 airfield'}
    treasury: {Netherlands: 15}

- id: the-first-greek-structure-raises-the-value
  title: The first Greek structure raises the value
  rule: adv-greece-unmodernized
  power: Greece
  round: 4
  sides: {Greece: Allies}
  advantages: {Greece: [adv-greece-unmodernized]}
  treasury: {Greece: 10}
  orders:
  - |
    buy 2 fortresses
    place 2 fortresses in Greece
    done
  expect:
    status: [complete]
    units: {Greece: 'Greece: 2 fortress'}
    treasury: {Greece: 3}

- id: britain-gives-poland-10
  title: Britain gives Poland 10
  rule: [core-income, adv-poland-war-loans]
  power: United Kingdom
  round: 4
  advantages: {Poland: [adv-poland-war-loans]}
  treasury: {United Kingdom: 60}
  orders:
  - |
    loan 10 to Poland
    done
  expect:
    status: [complete]
    treasury: {Poland: 10, United Kingdom: 95}

- id: poland-takes-10-in-a-round
  title: Poland takes 10 in a round
  rule: adv-poland-war-loans
  power: United States
  round: 4
  advantages: {Poland: [adv-poland-war-loans]}
  treasury: {United States: 60}
  marks: [{name: borrowed, power: Poland, number: 6, lasts: round}]
  orders:
  - |
    loan 5 to Poland
    done
  expect:
    status: [rejected]
    error: may take 4 IPCs more

- id: a-power-at-peace-makes-no-loan
  title: A power at peace makes no loan
  power: United States
  round: 4
  treasury: {United States: 60}
  relations: [{powers: [United States, Germany], stance: peace}, {powers: [United States, Italy], stance: peace}, {powers: [United States, Japan], stance: peace}, {powers: [United States, Finland], stance: peace}]
  advantages: {Poland: [adv-poland-war-loans]}
  orders:
  - |
    loan 5 to Poland
    done
  expect:
    status: [rejected]
    error: cannot give or lend

- id: cash-is-not-given-to-other-allies
  title: Cash is not given to other allies
  power: United Kingdom
  round: 4
  treasury: {United Kingdom: 60}
  advantages: {Poland: [adv-poland-war-loans]}
  orders:
  - |
    loan 5 to France
    done
  expect:
    status: [rejected]
    error: cannot give or lend

- id: brazil-plants-rubber-without-the-resource-wars
  title: Brazil plants rubber without the Resource Wars
  rule: adv-brazil-rubber
  power: Brazil
  round: 4
  sides: {Brazil: Allies}
  advantages: {Brazil: [adv-brazil-rubber]}
  treasury: {Brazil: 60}
  units: {Brazil: 'Brazil: 2 factory'}
  orders:
  - |
    buy 1 rubber plantation
    place 1 rubber plantation in Brazil
    done
  expect:
    status: [complete]
    units: {Brazil: 'Brazil: 2 factory, 1 rubber-plantation'}
    told: [for 5 IPC]

- id: brazilian-rubber-makes-a-vehicle-cheaper
  title: Brazilian rubber makes a vehicle cheaper
  rule: adv-brazil-rubber
  power: Brazil
  round: 4
  sides: {Brazil: Allies}
  advantages: {Brazil: [adv-brazil-rubber]}
  treasury: {Brazil: 5}
  units: {Brazil: 'Brazil: 1 factory, 1 rubber-plantation'}
  orders:
  - |
    buy 1 tank
    done
  expect:
    status: [complete]
    units: {Brazil: 'Brazil: 1 factory, 1 rubber-plantation, 1 tank'}
    treasury: {Brazil: 3}

- id: the-resource-wars-give-brazil-a-free-plantation
  title: The Resource Wars give Brazil a free plantation
  rule: adv-brazil-rubber
  power: Brazil
  round: 4
  sides: {Brazil: Allies}
  advantages: {Brazil: [adv-brazil-rubber]}
  treasury: {Brazil: 0}
  marks: [{name: resource wars, power: Germany}]
  orders:
  - |
    buy 1 rubber plantation
  expect:
    status: [draft]
    told: [paid 5 IPCs of that]

- id: argentina-sells-oil-without-the-resource-wars
  title: Argentina sells oil without the Resource Wars
  rule: adv-argentina-mineral-rich
  power: Argentina
  round: 4
  sides: {Argentina: Axis}
  advantages: {Argentina: [adv-argentina-mineral-rich]}
  treasury: {Argentina: 0}
  units: {Argentina: 'Argentina: 1 factory, 1 oil-derrick, 1 oil-truck'}
  orders: [done]
  expect:
    status: [complete]
    treasury: {Argentina: 5}

- id: the-resource-wars-give-argentina-a-free-mine
  title: The Resource Wars give Argentina a free mine
  rule: adv-argentina-mineral-rich
  power: Argentina
  round: 4
  sides: {Argentina: Axis}
  advantages: {Argentina: [adv-argentina-mineral-rich]}
  treasury: {Argentina: 0}
  marks: [{name: resource wars, power: Germany}]
  orders:
  - |
    buy 1 iron mine
  expect:
    status: [draft]
    told: [paid 5 IPCs of that]

- id: argentina-drills-without-the-resource-wars
  title: Argentina drills without the Resource Wars
  rule: adv-argentina-mineral-rich
  power: Argentina
  round: 4
  sides: {Argentina: Axis}
  advantages: {Argentina: [adv-argentina-mineral-rich]}
  treasury: {Argentina: 60}
  units: {Argentina: 'Argentina: 2 factory'}
  orders:
  - |
    buy 1 derrick
    place 1 derrick in Argentina
    done
  expect:
    status: [complete]
    units: {Argentina: 'Argentina: 2 factory, 1 oil-derrick, 1 oil-truck'}
    told: [for 5 IPC]

- &no-credit
  id: a-loan-with-no-credit-says-why
  title: A loan that no advantage allows is told why
  power: United Kingdom
  round: 4
  treasury: {United Kingdom: 10}
  orders: ["loan 5 to France\ndone"]
  expect: {status: [rejected], error: except to one that holds an advantage such as War Loans}

- <<: *no-credit
  id: a-loan-to-the-wrong-power-names-the-right-one
  title: One to the wrong power is told who may borrow
  advantages: {Poland: [adv-poland-war-loans]}
  expect: {status: [rejected], error: It may lend to Poland}
