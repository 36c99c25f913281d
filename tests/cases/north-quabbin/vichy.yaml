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
  title: In Germany's next turn each territory and fleet rolls, but for Vichy itself and a fleet with allies off their coast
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
    French Guiana/allegiance: [1], Syria/allegiance: [1],
    New Hebrides/allegiance: [4], sz72/allegiance: [2], sz93/allegiance: [3]}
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
    control: {Southern France: Germany, Morocco: Germany, Tunisia: Germany, Algeria: Germany, French Guiana: Germany,
      Syria: Germany}
    units:
      Syria: "Germany: 1 infantry"
      Trans-Jordan: "United Kingdom: 1 infantry"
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

- &last_colony
  id: only-an-allied-coast-keeps-a-fleet-free
  title: An escorted fleet rolls in mid-ocean, and a lone one off an ally's coast
  rule: adv-france-auto-vichy
  power: Germany
  round: 4
  marks: *fallen
  control: &overrun {France: Germany, Normandy Bordeaux: Germany, Southern France: Germany, Algeria: Germany,
    Morocco: Germany, Tunisia: Germany, Syria: Germany, French West Africa: Germany, French Central Africa: Germany,
    French Equatorial Africa: Germany, French Guiana: Germany, French Indo-China: Japan, French Madagascar: Japan,
    New Hebrides: Japan}
  units:
    sz103: "France: 1 cruiser; United Kingdom: 1 destroyer"
    sz109: "France: 1 cruiser; United Kingdom: 1 destroyer"
    sz111: "France: 1 cruiser"
  orders: [done]
  dice: {sz103/allegiance: [3], sz111/allegiance: [3]}
  expect: {status: [complete], units: {sz103: "United Kingdom: 1 destroyer", sz111: ""}}

- <<: *last_colony
  id: guests-leave-a-vichy-carrier
  title: A British fighter flies off a carrier that turns German, and a French one on a British carrier is no fleet
  units:
    sz96: "France: 1 carrier, 1 fighter; United Kingdom: 1 fighter"
    sz98: "United Kingdom: 1 carrier; France: 1 fighter"
  dice: {sz96/allegiance: [4]}
  expect:
    status: [complete]
    units: {sz96: "Germany: 1 carrier, 1 fighter", Malta: "United Kingdom: 1 fighter"}

- id: a-dormant-ship-does-not-bombard
  title: A dormant battleship lies idle beside a German landing
  power: Germany
  round: 4
  units: {sz94: "Germany: 1 dormant battleship, 1 transport [1 infantry]", Tunisia: "France: 1 infantry"}
  orders: ["unload 1 infantry from sz94 to Tunisia\ndone"]
  dice: {Tunisia/1/attacker: [6], Tunisia/1/defender: [1]}
  expect: {status: [complete], units: {sz94: "Germany: 1 dormant battleship, 1 transport"}}

- id: dormant-units-neither-scramble-nor-cut-convoys
  title: A dormant fighter stays on its airfield, and a dormant destroyer costs Britain nothing
  power: United Kingdom
  round: 4
  control: {French Madagascar: Germany}
  units:
    sz71: "Germany: 1 dormant destroyer"
    sz73: "United Kingdom: 1 cruiser"
    sz72: "Germany: 1 destroyer"
    French Madagascar: "Germany: 1 airfield, 1 dormant fighter"
  standing: {Germany: "defending anywhere: scramble"}
  orders: ["move 1 cruiser from sz73 to sz72\ndone"]
  dice: {sz72/1/attacker: [1], sz72/1/defender: [6]}
  expect:
    status: [complete]
    units: {sz73: "", sz72: "United Kingdom: 1 cruiser"}
    treasury: {United Kingdom: 45}

- &unaffiliated
  id: unaffiliated-units-are-not-set-up-in-1941
  title: On a 1941 board the unaffiliated French leave as play begins, and an ally with them stays
  rule: adv-france-auto-vichy
  power: Germany
  round: 1
  board: &of_1941 {regions: {map-1941: [Germany], unaffiliated-french: [sz98, Syria]}}
  units: {sz98: "France: 1 cruiser; United Kingdom: 1 destroyer", Syria: "France: 1 infantry", sz72: "France: 1 destroyer"}
  orders: [done]
  expect: {status: [complete], units: {sz98: "United Kingdom: 1 destroyer", Syria: ""}}
- <<: *unaffiliated
  id: french-allegiances-in-1941
  title: With French Allegiances they stay
  rule: []
  advantages: {France: [adv-france-allegiances]}
  expect: {status: [complete]}

- &toulon_1941
  id: historic-vichy-in-1941
  title: Freeing the second of Paris and Southern France by round 5 gives France the Toulon Fleet
  rule: adv-france-historic-vichy
  power: United Kingdom
  round: 5
  board: *of_1941
  advantages: *historic
  control: {Southern France: Germany}
  units: {France: "United Kingdom: 1 infantry"}
  orders: ["move 1 infantry from France to Southern France\ndone"]
  expect:
    status: [complete]
    control: {Southern France: France}
    units:
      France: ""
      Southern France: "United Kingdom: 1 infantry"
      sz93: "France: 1 battleship, 2 cruiser, 2 destroyer, 1 escort, 3 transport, 3 submarine"
- <<: *toulon_1941
  id: the-toulon-fleet-is-gone-by-round-6
  title: After round 5 nothing comes
  rule: []
  round: 6
  expect:
    status: [complete]
    control: {Southern France: France}
    units: {France: "", Southern France: "United Kingdom: 1 infantry"}
- <<: *toulon_1941
  id: the-toulon-fleet-waits-for-paris
  title: Nor while Paris is held
  rule: []
  control: {Southern France: Germany, France: Germany}
  units: {Normandy Bordeaux: "United Kingdom: 1 infantry"}
  orders: ["move 1 infantry from Normandy to Southern France\ndone"]
  expect:
    status: [complete]
    control: {Southern France: United Kingdom}
    units: {Normandy Bordeaux: "", Southern France: "United Kingdom: 1 infantry"}

- <<: *last_colony
  id: there-is-one-armistice
  title: Paris is freed after the armistice and falls again, and no fleet rolls a second time
  rule: []
  house_rules:
    two-powers: {name: Two powers, effects: [{does: turn-order, whose: anyone, powers: [Germany, United Kingdom]}]}
  units: {sz111: "France: 1 cruiser", Western Germany: "Germany: 1 infantry",
    Southern France: "United Kingdom: 1 tank"}
  control: {<<: *overrun, Southern France: United Kingdom}
  orders: [done, "move 1 tank from Southern France via France to Southern France\ndone",
    "move 1 infantry from Western Germany to France\ndone", done, done]
  dice: {sz111/allegiance: [1]}
  expect:
    status: [complete, complete, complete, complete, complete]
    units: {Western Germany: "", France: "Germany: 1 infantry"}
    control: {Southern France: France}

- id: nobody-takes-over-vichy-itself
  title: Before the armistice Britain may take over Syria, but not Southern France
  rule: adv-france-auto-vichy
  power: United Kingdom
  round: 4
  marks: *fallen
  control: {France: Germany}
  units: {Southern France: "United Kingdom: 1 infantry", Syria: "United Kingdom: 1 infantry"}
  orders: ["noncombat\ntake over Southern France\ndone", "noncombat\ntake over Syria\ndone"]
  expect: {status: [rejected, complete], error: Vichy forbids this, control: {Syria: United Kingdom}}

- id: a-dormant-transport-takes-no-troops
  title: Germany cannot load a dormant transport, which keeps the cargo that it had
  power: Germany
  round: 4
  control: {Southern France: Germany}
  units: {Southern France: "Germany: 1 infantry", sz93: "Germany: 1 dormant transport [1 dormant infantry]"}
  orders: ["noncombat\nload 1 infantry from Southern France to sz93\ndone", done]
  expect: {status: [rejected, complete], error_line: {1: 2}}
