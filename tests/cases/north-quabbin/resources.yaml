edition: north-quabbin
cases:
- &start
  id: the-resource-wars-begin
  title: Allies pay what the announcer cannot, and the charted sites open for their holders
  source: Resource Wars
  rule: [operation-resource-wars, operation-uranium]
  power: Germany
  round: 2
  options: {operations: true}
  treasury: {Germany: 10, Japan: 20, Italy: 5}
  house_rules: {repeal: [operation-rubber, operation-opium, operation-oil, operation-aluminum, operation-iron]}
  orders: ["announce resource wars\ndone"]
  dice: {resource wars: [10, 3]}
  expect:
    status: [complete]
    treasury: {Japan: 17, Italy: 5}
    told: [Germany paid 10 IPCs]
    marks:
    - {name: research token, power: Germany, space: Germany, text: atomic-bomb}
    - {name: research token, power: Soviet Union, space: Russia, text: atomic-bomb}
    - {name: research token, power: United States, space: Eastern United States, text: atomic-bomb}
    - {name: research token, power: United States, space: Western United States, text: atomic-bomb}
    units:
      Bryansk: "Soviet Union: 1 coal-mine"
      Eastern United States: "United States: 1 coal-mine"
      Manchuria: "Japan: 1 coal-mine"
      New South Wales: "ANZAC: 1 coal-mine"
      Southern France: "France: 1 coal-mine"
      Sumatra: "Netherlands: 1 coal-mine"
      United Kingdom: "United Kingdom: 1 coal-mine"
      Western Germany: "Germany: 1 coal-mine"

- <<: *start
  id: the-resource-wars-are-forfeited-in-round-three
  title: Once the round is under way it is too late
  rule: []
  power: Japan
  round: 3
  dice: {}
  expect: {status: [rejected], error: no later than}

# In the cases below no site is left to open, so that only the units named are on the board.
- &coal
  id: a-coal-mine-is-tapped
  title: It costs 5, and adds 1 to the territory's value
  source: Resource Wars
  rule: operation-coal
  power: Germany
  round: 4
  board: &untapped {without: [coal-tapped, rubber-tapped, opium-tapped, oil-tapped, aluminum-tapped, iron-tapped]}
  treasury: {Germany: 5}
  marks: [&wars {name: resource wars, power: Brazil}]
  orders: ["buy 1 coal mine\nplace 1 coal mine in Norway\ndone"]
  expect: {status: [complete], units: {Norway: "Germany: 1 coal-mine"}, told: [Norway is worth 4]}

- <<: *coal
  id: no-mine-without-the-operation
  title: It is not for sale
  rule: []
  marks: []
  expect: {status: [rejected], error_line: {1: 1}}

- <<: *coal
  id: no-coal-mine-in-a-city
  title: Berlin has a site, and is a city
  rule: []
  orders: ["buy 1 coal mine\nplace 1 coal mine in Germany\ndone"]
  expect: &misplaced {status: [rejected], error_line: {1: 2}}

- <<: *coal
  id: one-coal-mine-in-a-territory
  title: A second is refused
  rule: []
  units: {Norway: "Germany: 1 coal-mine"}
  expect: *misplaced

- <<: *coal
  id: no-derrick-without-a-site
  title: Norway has no oil
  rule: []
  orders: ["buy 1 derrick\nplace 1 derrick in Norway\ndone"]
  expect: *misplaced

- &rubber
  <<: *coal
  id: rubber-cheapens-five-vehicles
  title: An ally's plantation serves the nearest factory, for 5 of 6 trucks
  rule: operation-rubber
  treasury: {Germany: 21}
  units: {Bulgaria: "Finland: 1 rubber-plantation", Western Germany: "Germany: 2 factory"}
  orders: ["buy 6 trucks, 1 infantry\nplace 6 trucks, 1 infantry in Western Germany\ndone"]
  expect:
    status: [complete]
    treasury: {Germany: 35}
    units: {Western Germany: "Germany: 2 factory, 6 truck, 1 infantry"}

- <<: *rubber
  id: rubber-serves-only-the-nearest-factory
  title: Romania's is nearer
  rule: []
  units: {Bulgaria: "Finland: 1 rubber-plantation", Western Germany: "Germany: 2 factory", Romania: "Germany: 1 factory"}
  expect:
    status: [complete]
    untold: [Rubber]
    units: {Western Germany: "Germany: 2 factory, 6 truck, 1 infantry"}

- <<: *rubber
  id: bauxite-cheapens-aircraft
  title: 1 IPC for the fighter, and none for the truck
  rule: operation-aluminum
  treasury: {Germany: 13}
  units: {Western Germany: "Germany: 1 factory, 1 bauxite-mine"}
  orders: ["buy 1 fighter, 1 truck\nplace 1 fighter, 1 truck in Western Germany\ndone"]
  expect:
    status: [complete]
    treasury: {Germany: 31}
    units: {Western Germany: "Germany: 1 factory, 1 bauxite-mine, 1 fighter, 1 truck"}

- &oil
  <<: *coal
  id: oil-is-pumped-and-sold
  title: A derrick yields a truck, and one that reaches Berlin is worth 3
  rule: operation-oil
  treasury: {}
  units: {Romania: "Germany: 1 oil-derrick", Slovakia Hungary: "Germany: 1 oil-truck", Germany: "Germany: 1 factory"}
  orders: ["noncombat\nmove 1 oil truck from Slovakia Hungary to Germany\ndone"]
  expect:
    status: [complete]
    told: ["Oil: Germany gained 3 IPCs"]
    units: {Romania: "Germany: 1 oil-derrick, 1 oil-truck", Slovakia Hungary: ""}

- <<: *oil
  id: oil-goes-by-sea
  title: An island's derrick and an ordered one yield tankers, and one off Tokyo is sold
  power: Japan
  control: {Borneo: Japan, Burma: Japan}
  units:
    Borneo: "Japan: 1 oil-derrick"
    Burma: "Japan: 1 oil-derrick"
    sz19: "Japan: 1 oil-tanker"
    Japan: "Japan: 1 factory"
  orders: ["noncombat\nmove 1 tanker from sz19 to sz6\nship oil from Burma\ndone"]
  expect:
    status: [complete]
    told: ["Oil: Japan gained 3 IPCs"]
    units: {sz19: "", sz43: "Japan: 1 oil-tanker", sz38: "Japan: 1 oil-tanker"}

- <<: *oil
  id: oil-is-captured
  title: The derrick and its truck change hands
  power: Soviet Union
  units: {Romania: "Germany: 1 oil-derrick, 1 oil-truck", Bessarabia: "Soviet Union: 1 infantry"}
  orders: ["move 1 infantry from Bessarabia to Romania\ndone"]
  expect:
    status: [complete]
    control: {Romania: Soviet Union}
    units: {Bessarabia: "", Romania: "Soviet Union: 1 infantry, 1 oil-derrick, 2 oil-truck"}

- &iron
  <<: *coal
  id: iron-upgrades-units
  title: Each mine rolls, and an upgrade with no unit is lost
  rule: operation-iron
  units:
    Denmark: &mine "Germany: 1 iron-mine"
    Norway: *mine
    Romania: *mine
    Slovakia Hungary: *mine
    Western Germany: *mine
    Poland: "Germany: 2 ss tank, 1 cavalry"
    sz113: "Germany: 1 submarine, 1 cruiser"
  orders: [done]
  dice: {Denmark/iron: [2], Norway/iron: [3], Romania/iron: [7], Slovakia Hungary/iron: [9], Western Germany/iron: [10]}
  expect:
    status: [complete]
    told: [1 cavalry in Poland became 1 halftrack, the roll is lost]
    units:
      Poland: "Germany: 1 ss tank, 1 ss heavy-tank, 1 halftrack"
      sz113: "Germany: 1 type-xxi, 1 hybrid-cruiser"

- <<: *iron
  id: iron-gives-mines-and-trains
  title: A train needs rail, and a car a train
  units: {Denmark: *mine, Norway: *mine, Romania: *mine, Western Germany: *mine, Poland: "Germany: 1 railway"}
  dice: {Denmark/iron: [6], Norway/iron: [5], Romania/iron: [1], Western Germany/iron: [6]}
  expect:
    status: [complete]
    units: {Poland: "Germany: 1 railway, 1 armored-train, 1 flat-car", sz100: "Germany: 1 naval-mine"}

- <<: *coal
  id: uranium-is-worth-more-with-the-bomb
  title: Norway gains 1
  rule: operation-uranium
  technologies: {Germany: [atomic-bomb]}
  orders: [done]
  expect: {status: [complete], told: [Norway is worth 4]}

- <<: *coal
  id: uranium-is-worthless-before-a-discovery
  title: Norway gains nothing
  rule: []
  orders: [done]
  expect: {status: [complete], untold: [Norway is worth]}

- &opium
  <<: *coal
  id: opium-saves-an-infantry
  title: Two of three are tried at 1 IPC each, and the one that rolls 3 withdraws
  rule: operation-opium
  treasury: {Soviet Union: 5}
  units:
    Poland: "Germany: 3 tank"
    Baltic States: "Soviet Union: 3 infantry"
    France: "France: 1 opium-plantation"
  standing: {Soviet Union: "defending anywhere: use opium"}
  orders: ["move 3 tanks from Poland to Baltic States\ndone"]
  dice: {Baltic States/1/attacker: [1, 1, 1], Baltic States/1/defender: [6, 6, 6], Baltic States/opium: [4, 3]}
  expect:
    status: [complete]
    treasury: {Soviet Union: 3, France: 2}
    control: {Baltic States: Germany}
    units: {Poland: "", Baltic States: "Germany: 3 tank", Belarus: "Soviet Union: 1 infantry"}

- &sober
  <<: *opium
  id: opium-is-not-used-unasked
  title: Without the clause nothing is paid
  rule: []
  standing: {}
  dice: {Baltic States/1/attacker: [1, 1, 1], Baltic States/1/defender: [6, 6, 6]}
  expect:
    status: [complete]
    treasury: {Soviet Union: 5}
    control: {Baltic States: Germany}
    units: {Poland: "", Baltic States: "Germany: 3 tank"}

- <<: *sober
  id: an-owner-refuses-to-sell
  title: France's standing order stops the sale
  standing: {Soviet Union: "defending anywhere: use opium", France: "defending anywhere: never sell opium"}

- <<: *sober
  id: no-opium-from-an-enemy-or-another-theatre
  title: Neither Bulgaria's nor China's is to be had
  standing: {Soviet Union: "defending anywhere: use opium"}
  units:
    Poland: "Germany: 3 tank"
    Baltic States: "Soviet Union: 3 infantry"
    Bulgaria: "Finland: 1 opium-plantation"
    Yunnan: "China: 1 opium-plantation"

- <<: *opium
  id: japan-buys-opium-from-china
  title: A saved attacker goes back the way that it came
  power: Japan
  treasury: {Japan: 1}
  standing: {}
  units: {Kwangsi: "Japan: 1 infantry", Hunan: "China: 1 infantry", Szechwan: "China: 1 opium-plantation"}
  orders: ["move 1 infantry from Kwangsi to Hunan\nin Hunan: use opium\ndone"]
  dice: {Hunan/1/attacker: [6], Hunan/1/defender: [1], Hunan/opium: [1]}
  expect: {status: [complete], treasury: {China: 1}, told: [1 infantry of Japan was saved]}

- <<: *coal
  id: the-soviets-plant-no-opium
  title: It is not for sale to them
  rule: []
  power: Soviet Union
  treasury: {Soviet Union: 5}
  orders: ["buy 1 opium plantation\nplace 1 opium plantation in Caucasus\ndone"]
  expect: {status: [rejected], error_line: {1: 1}}
