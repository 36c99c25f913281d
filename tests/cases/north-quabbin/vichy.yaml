edition: north-quabbin
cases:
- id: paris-falls
  title: Nothing is rolled in the turn in which Paris falls
  rule: adv-france-auto-vichy
  power: Germany
  round: 4
  units: {Western Germany: "Germany: 1 infantry"}
  orders: ["move 1 infantry from Western Germany to France\ndone"]
  expect:
    status: [complete]
    units: {Western Germany: "", France: "Germany: 1 infantry"}
    control: {France: Germany}
    marks: [{name: armistice, power: France}]

- &armistice
  id: the-armistice
  title: In Germany's next turn each territory and fleet rolls, but for Vichy itself and those with allies
  rule: adv-france-auto-vichy
  power: Germany
  round: 4
  marks: &fallen [{name: armistice, power: France}]
  control: {France: Germany, Normandy Bordeaux: Germany, French West Africa: Germany, French Indo-China: Japan,
    French Madagascar: Japan, French Equatorial Africa: Germany}
  units:
    Southern France: "France: 1 infantry"
    Algeria: "France: 1 infantry"
    Morocco: "France: 1 infantry"
    Tunisia: "France: 1 infantry"
    Syria: "France: 1 infantry; United Kingdom: 1 infantry"
    United Kingdom: "France: 1 fighter"
    sz72: "France: 1 destroyer"
    sz93: "France: 1 cruiser; United Kingdom: 1 submarine"
    sz110: "France: 1 cruiser; United Kingdom: 1 cruiser"
  orders: [done]
  dice: {Algeria/allegiance: [1], Morocco/allegiance: [2], Tunisia/allegiance: [3], French Central Africa/allegiance: [1],
    French Guiana/allegiance: [1], New Hebrides/allegiance: [4], sz72/allegiance: [2], sz93/allegiance: [3]}
  expect:
    status: [complete]
    control: &vichy {Southern France: Germany, Morocco: Germany, Tunisia: Germany, New Hebrides: Germany}
    units:
      Southern France: "Germany: 1 infantry"
      Morocco: "Germany: 1 dormant infantry"
      Tunisia: "Germany: 1 infantry"
      sz72: "Germany: 1 dormant destroyer"
      sz93: "United Kingdom: 1 submarine"
    marks: [{name: vichy, space: Tunisia}]

- <<: *armistice
  id: french-allegiances
  title: The units that would be dormant stay French, and Morocco's go to Algeria
  rule: adv-france-allegiances
  advantages: {France: [adv-france-allegiances]}
  expect:
    status: [complete]
    control: *vichy
    units:
      Southern France: "Germany: 1 infantry"
      Morocco: ""
      Algeria: "France: 2 infantry"
      Tunisia: "Germany: 1 infantry"
      sz93: "United Kingdom: 1 submarine"

- <<: *armistice
  id: historic-vichy
  title: With no dice, the New Hebrides and central Africa stay free, the rest goes German, and the fleets are dormant
  rule: adv-france-historic-vichy
  advantages: &historic {France: [adv-france-historic-vichy]}
  dice: {}
  expect:
    status: [complete]
    control: {Southern France: Germany, Morocco: Germany, Tunisia: Germany, Algeria: Germany, French Guiana: Germany}
    units:
      Southern France: "Germany: 1 infantry"
      Algeria: "Germany: 1 infantry"
      Morocco: "Germany: 1 infantry"
      Tunisia: "Germany: 1 infantry"
      sz72: "Germany: 1 dormant destroyer"
      sz93: "Germany: 1 dormant cruiser; United Kingdom: 1 submarine"

- id: toulon
  title: In round 5 the dormant ships in the Mediterranean are scuttled
  rule: adv-france-historic-vichy
  power: Finland
  round: 5
  advantages: *historic
  units: {sz93: "Germany: 1 dormant cruiser, 1 destroyer", sz72: "Germany: 1 dormant destroyer"}
  orders: [done]
  expect: {status: [complete], units: {sz93: "Germany: 1 destroyer"}}

- id: dormant-units-only-defend
  title: Germany cannot move a dormant unit
  rule: adv-france-auto-vichy
  power: Germany
  round: 4
  control: {Morocco: Germany}
  units: {Morocco: "Germany: 1 dormant infantry"}
  orders: ["move 1 infantry from Morocco to Algeria\ndone"]
  expect: {status: [rejected], error: cannot move}

- &oran
  id: britain-strikes-the-french-fleet
  title: Between the fall of Paris and the armistice Britain may sink French ships, and stays France's ally
  rule: adv-france-auto-confusion
  power: United Kingdom
  round: 4
  marks: *fallen
  control: {France: Germany}
  units: {sz92: "United Kingdom: 1 cruiser", sz93: "France: 1 cruiser"}
  orders: ["strike France in sz93\nmove 1 cruiser from sz92 to sz93\ndone"]
  dice: {sz93/1/attacker: [1], sz93/1/defender: [6]}
  expect:
    status: [complete]
    units: {sz92: "", sz93: "United Kingdom: 1 cruiser"}
    stances: {United Kingdom & France: alliance}
- <<: *oran
  id: no-strike-outside-the-confusion
  title: At other times it may not
  rule: []
  marks: []
  dice: {}
  expect: {status: [rejected]}

- id: paris-freed-recalls-vichy
  title: Empty Tunisia returns to France, and garrisoned Southern France does not
  rule: adv-france-liberation
  power: United Kingdom
  round: 5
  advantages: {France: [adv-france-liberation]}
  marks: [{name: vichy, power: France, space: Tunisia}, {name: vichy, power: France, space: Southern France}]
  control: {France: Germany, Tunisia: Germany, Southern France: Germany, Morocco: Germany}
  units: {Normandy Bordeaux: "United Kingdom: 1 infantry", Southern France: "Germany: 1 infantry"}
  orders: ["move 1 infantry from Normandy Bordeaux to France\ndone"]
  expect:
    status: [complete]
    units: {Normandy Bordeaux: "", France: "United Kingdom: 1 infantry"}
    control: {France: France, Tunisia: France}
