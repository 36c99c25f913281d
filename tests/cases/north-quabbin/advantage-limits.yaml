# Where an advantage applies, to whom, and whether the report says so.
edition: north-quabbin
cases:
- &royal-navy
  id: the-free-destroyer-may-be-launched-at-the-cape
  title: Cape Town is a secondary capital, though the board marks no city there
  rule: adv-uk-royal-navy
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-royal-navy]}
  orders: ["raise Royal Navy in sz71\ndone"]
  expect: {status: [complete], units: {sz71: "United Kingdom: 1 destroyer"}}

- <<: *royal-navy
  id: the-free-destroyer-is-not-launched-at-hong-kong
  title: Hong Kong is a city, but no secondary capital
  orders: ["raise Royal Navy in sz20\ndone"]
  expect: {status: [rejected], error: does not apply in sz20}

- id: commonwealth-troops-rise-in-ontario
  title: The colonial capital in Canada is Ontario, as it is for the Second Capital
  rule: adv-uk-commonwealth-troops
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-commonwealth-troops]}
  orders: ["raise in Quebec\ndone", "raise in Ontario\ndone"]
  expect: {status: [rejected, complete], units: {Ontario: "United Kingdom: 1 infantry"}}

- id: the-mountains-do-not-shelter-an-occupier
  title: Britain bombards the Italians who hold Greece
  source: National Advantages
  power: United Kingdom
  round: 4
  sides: {Greece: Allies}
  advantages: {Greece: [adv-greece-mountain-defenses]}
  control: {Greece: Italy}
  units: {Greece: "Italy: 1 infantry", sz99: "United Kingdom: 1 battleship, 1 transport [1 infantry]"}
  orders: ["move 1 infantry from sz99 to Greece\ndone"]
  dice: {Greece/bombard: [1]}
  expect:
    status: [complete]
    units: {Greece: "United Kingdom: 1 infantry", sz99: "United Kingdom: 1 battleship, 1 transport"}
    control: {Greece: Greece}

- id: winter-hardens-cavalry-too
  title: Cavalry fight as infantry, so in the winter they defend at 3
  rule: adv-ussr-winter
  power: Germany
  round: 4
  advantages: {Soviet Union: [adv-ussr-winter]}
  marks: [{name: winter, power: Soviet Union, lasts: round}]
  units: {Poland: "Germany: 1 infantry", Baltic States: "Soviet Union: 1 cavalry"}
  orders: ["move 1 infantry from Poland to Baltic States\ndone"]
  dice: {Baltic States/1/attacker: [6], Baltic States/1/defender: [3]}
  expect: {status: [complete], units: {Poland: ""}, told: [Russian Winter]}

- id: an-italian-submarine-makes-no-wolf-pack
  title: Two German submarines and a borrowed one attack at 2
  power: Germany
  round: 4
  advantages: {Italy: [adv-italy-german-coop]}
  standing: {Italy: "defending anywhere: lend to Germany"}
  units: {sz103: "Germany: 2 submarine; Italy: 1 submarine", sz104: "United Kingdom: 1 cruiser"}
  orders: ["borrow 1 submarine in sz103 from Italy for sz104\nmove 3 submarines from sz103 to sz104\ndone"]
  dice: {sz104/1/attacker-subs: [3, 3, 3], sz104/1/defender: [6], sz104/2/attacker-subs: [1, 1, 1]}
  expect:
    status: [complete]
    units: {sz103: "", sz104: "Germany: 2 submarine; Italy: 1 submarine"}
    untold: [Wolf Pack]

- id: striking-back-does-not-forfeit-the-treaty-infantry
  title: Japan sank a Soviet ship first, so the six infantry still come after a Soviet attack
  rule: adv-ussr-nonaggression
  power: Japan
  round: 4
  house_rules:
    two-powers: {name: Two powers, effects: [{does: turn-order, whose: anyone, powers: [Soviet Union, Japan]}]}
  advantages: {Soviet Union: [adv-ussr-nonaggression]}
  units:
    Amur: "Soviet Union: 1 infantry"
    sz5: "Soviet Union: 1 destroyer"
    sz6: "Japan: 1 cruiser"
    Manchuria: "Japan: 1 infantry"
  orders:
  - "move 1 cruiser from sz6 to sz5\ndone"
  - "move 1 infantry from Amur to Korea\ndone"
  - "move 1 infantry from Manchuria to Amur\ndone"
  dice: {sz5/1/attacker: [1], sz5/1/defender: [6], Amur/1/attacker: [6], Amur/1/defender: [1, 6, 6, 6, 6, 6]}
  expect:
    status: [complete, complete, complete]
    units: {sz6: "", sz5: "Japan: 1 cruiser", Manchuria: "", Amur: "Soviet Union: 6 infantry", Korea: "Soviet Union: 1 infantry"}
    control: {Korea: Soviet Union}

- id: the-monroe-doctrine-guards-only-the-continents
  title: A submarine off the Aleutians borders no continental territory
  rule: adv-us-monroe-doctrine
  power: United States
  round: 2
  advantages: {United States: [adv-us-monroe-doctrine]}
  relations: [{powers: [Japan, United States], stance: peace}]
  units: {sz2: "United States: 1 destroyer", sz8: "Japan: 1 submarine"}
  orders: ["strike Japan in sz8\nmove 1 destroyer from sz2 to sz8\ndone"]
  expect: {status: [rejected], error: does not apply in sz8}

- &exile
  id: an-exile-does-not-build-in-a-captured-capital
  title: Rome in American hands is not an allied power's capital
  power: Netherlands
  round: 4
  advantages: {Netherlands: [adv-netherlands-government-in-exile]}
  treasury: {Netherlands: 3}
  control: {Southern Italy: United States}
  units: {Southern Italy: "United States: 1 factory"}
  orders: ["buy 1 infantry\nplace 1 infantry in Southern Italy\ndone"]
  expect: {status: [rejected]}

- <<: *exile
  id: an-exile-follows-the-british-government
  title: When Britain governs from India, France builds there
  rule: adv-france-government-in-exile
  power: France
  advantages: {France: [adv-france-government-in-exile]}
  treasury: {France: 3}
  marks: [{name: capital, power: United Kingdom, space: India}]
  control: {France: Germany, United Kingdom: Germany}
  units: {India: "United Kingdom: 1 factory"}
  orders: ["buy 1 infantry\nplace 1 infantry in India\ndone"]
  expect: {status: [complete], units: {India: "United Kingdom: 1 factory; France: 1 infantry"}}

- id: the-dutch-take-lend-lease-in-holland
  title: Holland is Dutch once it is freed, though it starts German
  rule: adv-netherlands-lend-lease
  power: United Kingdom
  round: 4
  house_rules:
    two-powers: {name: Two powers, effects: [{does: turn-order, whose: anyone, powers: [Netherlands, United Kingdom, Germany]}]}
  advantages: {Netherlands: [adv-netherlands-lend-lease]}
  control: {Holland Belgium: Netherlands}
  units: {Holland Belgium: "United Kingdom: 1 tank"}
  orders: ["lend 1 tank in Holland Belgium to Netherlands\ndone", done, "convert 1 tank in Holland Belgium\ndone"]
  expect: {status: [complete, complete, complete], units: {Holland Belgium: "Netherlands: 1 tank"}}

- &rebuild
  id: a-merchant-carrier-needs-a-friendly-base
  title: The only naval base on the Channel is German
  rule: adv-netherlands-merchant-carriers
  power: United Kingdom
  round: 4
  advantages: {Netherlands: [adv-netherlands-merchant-carriers]}
  treasury: {United Kingdom: 2}
  units: {sz110: "United Kingdom: 1 transport", Holland Belgium: "Germany: 1 naval-base"}
  orders: ["rebuild transport in sz110\ndone"]
  expect: {status: [rejected], error: does not apply in sz110}

- <<: *rebuild
  id: a-tanker-becomes-a-merchant-carrier
  title: Oil vessels may be rebuilt too
  units: {sz110: "United Kingdom: 1 oil-tanker", United Kingdom: "United Kingdom: 1 naval-base"}
  orders: ["rebuild oil tanker in sz110\ndone"]
  expect: {status: [complete], units: {sz110: "United Kingdom: 1 merchant-carrier"}}

- <<: *rebuild
  id: a-laden-transport-is-not-rebuilt
  title: Only an empty ship is rebuilt
  units: {sz110: "United Kingdom: 1 transport [1 infantry]", United Kingdom: "United Kingdom: 1 naval-base"}
  orders: ["rebuild transport in sz110\ndone"]
  expect: {status: [rejected], error: has no empty transport in sz110}

- &unarmed
  id: polish-trucks-stay-unarmed
  title: Nationless Soldiers raises the infantry to 3, and gives the truck no die
  rule: adv-poland-nationless-soldiers
  power: Germany
  round: 4
  advantages: {Poland: [adv-poland-nationless-soldiers]}
  units: {Western Germany: "Germany: 1 infantry", France: "Poland: 1 infantry, 1 truck"}
  orders: ["move 1 infantry from Western Germany to France\ndone"]
  dice: {France/1/attacker: [6], France/1/defender: [3]}
  expect: {status: [complete], units: {Western Germany: ""}}

- <<: *unarmed
  id: the-underground-arms-no-truck
  title: Nor does the Dutch Underground
  rule: adv-netherlands-underground
  advantages: {Netherlands: [adv-netherlands-underground]}
  control: {Holland Belgium: Netherlands}
  units: {Western Germany: "Germany: 1 infantry", Holland Belgium: "United Kingdom: 1 infantry, 1 truck"}
  orders: ["move 1 infantry from Western Germany to Holland Belgium\ndone"]
  dice: {Holland Belgium/1/attacker: [6], Holland Belgium/1/defender: [3]}

- &fog
  id: in-1941-the-fog-lies-on-round-1-unasked
  title: On a 1941 board Japan's ships move 3 in round 1, with no order
  rule: adv-japan-auto-fog-of-war
  power: Japan
  round: 1
  board: &1941 {regions: {map-1941: [Japan]}}
  units: {sz6: "Japan: 1 cruiser"}
  orders: ["noncombat\nmove 1 cruiser from sz6 via sz16, sz25 to sz26\ndone"]
  expect: {status: [complete], units: {sz6: "", sz26: "Japan: 1 cruiser"}, told: [Fog of War]}

- <<: *fog
  id: in-1941-the-fog-cannot-be-saved
  title: And it cannot be declared later
  rule: []
  round: 2
  relations: [{powers: [Japan, United States], stance: peace}]
  orders: ["declare fog of war\ndone"]
  expect: {status: [rejected]}

- id: in-1941-six-auxiliaries-rise-in-england
  title: On a 1941 board all six come out in the capital
  rule: adv-uk-auxiliary-army
  power: Germany
  round: 4
  board: *1941
  house_rules:
    two-powers: {name: Two powers, effects: [{does: turn-order, whose: anyone, powers: [Germany, United Kingdom]}]}
  advantages: {United Kingdom: [adv-uk-auxiliary-army]}
  units: {sz110: "Germany: 1 transport [1 infantry]"}
  orders: ["move 1 infantry from sz110 to United Kingdom\ndone", done]
  dice: {United Kingdom/1/attacker: [6, 6, 6, 6, 6, 5], United Kingdom/1/defender: [6]}
  expect:
    status: [complete, complete]
    units: {sz110: "Germany: 1 transport", United Kingdom: "United Kingdom: 6 auxiliary infantry"}

- &express
  id: a-destroyer-carries-a-woodpecker
  title: Woodpeckers are shipped as infantry are, and the report names the Tokyo Express
  rule: adv-japan-tokyo-express
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-tokyo-express]}
  units: {Japan: "Japan: 1 woodpecker", sz6: "Japan: 1 destroyer"}
  orders: ["noncombat\nmove 1 woodpecker from Japan via sz6 to Korea\ndone"]
  expect:
    status: [complete]
    units: {Japan: "", Korea: "Japan: 1 woodpecker"}
    told: ["Tokyo Express: made room aboard 1 destroyer"]

- <<: *express
  id: the-express-is-named-for-an-assault
  title: It is named when the troops wait aboard for a battle
  control: {Korea: United States}
  orders: ["move 1 woodpecker from Japan via sz6 to Korea\ndone"]
  expect:
    status: [complete]
    units: {Japan: "", Korea: "Japan: 1 woodpecker"}
    control: {Korea: Japan}
    told: ["Tokyo Express: made room aboard 1 destroyer"]

- &regiments
  id: a-third-infantry-is-credited-to-anzac
  title: The report names the advantage that found room for a third infantry
  rule: adv-anzac-regimental-management
  power: ANZAC
  round: 4
  advantages: {ANZAC: [adv-anzac-regimental-management]}
  units: {New South Wales: "ANZAC: 3 infantry", sz62: "ANZAC: 1 transport"}
  orders: ["noncombat\nload 3 infantry from New South Wales to sz62\ndone"]
  expect:
    status: [complete]
    units: {New South Wales: "", sz62: "ANZAC: 1 transport [3 infantry]"}
    told: ["Regimental Management: made room aboard 1 transport"]

- <<: *regiments
  id: an-ordinary-load-is-credited-to-nobody
  title: Two would have fitted anyway
  rule: []
  orders: ["noncombat\nload 2 infantry from New South Wales to sz62\ndone"]
  expect:
    status: [complete]
    units: {New South Wales: "ANZAC: 1 infantry", sz62: "ANZAC: 1 transport [2 infantry]"}
    untold: [Regimental Management]

- &lightning
  id: a-second-landing-is-credited
  title: The report names Lightning Assaults for a second landing
  rule: adv-japan-lightning-assaults
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-lightning-assaults]}
  units: {sz6: "Japan: 1 transport [2 infantry]"}
  orders: ["noncombat\nunload 1 infantry from sz6 to Korea\nunload 1 infantry from sz6 to Japan\ndone"]
  expect:
    status: [complete]
    units: {sz6: "Japan: 1 transport", Korea: "Japan: 1 infantry", Japan: "Japan: 1 infantry"}
    told: ["Lightning Assaults: allowed a second landing"]

- <<: *lightning
  id: lightning-assaults-is-not-named-in-a-sea-battle
  title: It changes no die there
  rule: []
  power: United States
  units: {sz6: "Japan: 1 transport", sz16: "United States: 1 cruiser"}
  orders: ["move 1 cruiser from sz16 to sz6\ndone"]
  dice: {sz6/1/attacker: [1], sz6/1/defender: [6]}
  expect: {status: [complete], units: {sz16: "", sz6: "United States: 1 cruiser"}, untold: [Lightning Assaults]}

- &united
  id: a-march-abroad-is-credited
  title: The report names United Struggle when the Civil War would have forbidden the move
  rule: adv-china-united-struggle
  power: China
  round: 4
  advantages: {China: [adv-china-united-struggle]}
  units: {Burma: "China: 1 infantry"}
  orders: ["noncombat\nmove 1 infantry from Burma to India\ndone"]
  expect:
    status: [complete]
    units: {Burma: "", India: "China: 1 infantry"}
    told: ["United Struggle: let 1 infantry go to India"]

- <<: *united
  id: united-struggle-is-not-named-at-home
  title: Neither a move nor a battle in China owes anything to it
  rule: []
  control: {Yunnan: Japan}
  units: {Szechwan: "China: 1 infantry", Yunnan: "Japan: 1 infantry"}
  orders: ["move 1 infantry from Szechwan to Yunnan\ndone"]
  dice: {Yunnan/1/attacker: [1], Yunnan/1/defender: [6]}
  expect:
    status: [complete]
    units: {Szechwan: "", Yunnan: "China: 1 infantry"}
    control: {Yunnan: China}
    untold: [United Struggle]

- id: the-stalin-canal-is-credited
  title: The report says how a destroyer got from the Baltic to the White Sea
  rule: adv-ussr-stalin-canal
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-stalin-canal]}
  units: {sz115: "Soviet Union: 1 destroyer"}
  orders: ["noncombat\nmove 1 destroyer from sz115 to sz127\ndone"]
  expect:
    status: [complete]
    units: {sz115: "", sz127: "Soviet Union: 1 destroyer"}
    told: ["The Stalin Canal: let 1 destroyer through to sz127"]

- id: the-philippine-division-is-credited
  title: The report says why an infantry fires first
  rule: adv-us-minority-philippine-division
  power: Japan
  round: 4
  units: {sz35: "Japan: 1 transport [1 infantry]", Philippines: "United States: 1 philippine-scout infantry"}
  orders: ["move 1 infantry from sz35 to Philippines\ndone"]
  dice: {Philippines/1/defender-first: [2]}
  expect: {status: [complete], units: {sz35: "Japan: 1 transport"}, told: ["Philippine Division: applies"]}

- &patton
  id: tanks-march-unseen-with-patton
  title: The report has the general and the artillery, but not the tanks, even those that went ahead
  power: United States
  round: 4
  units: {Western United States: "United States: 1 patton infantry, 1 artillery, 5 tank"}
  orders:
  - |
    noncombat
    move 2 tanks from Western United States to Central United States
    move 1 patton, 1 artillery, 3 tanks from Western United States to Central United States
    done
  expect:
    status: [complete]
    units: {Western United States: "", Central United States: "United States: 1 patton infantry, 1 artillery, 5 tank"}
    told: [1 artillery, 1 patton infantry]
    untold: [tank]

- <<: *patton
  id: tanks-join-patton-unseen-by-rail-or-from-the-factory
  title: Neither the railway nor the factory tells of them, and those that go elsewhere are told
  treasury: {United States: 15}
  units:
    Western United States: "United States: 5 tank, 1 railway"
    Central United States: "United States: 1 railway"
    Eastern United States: "United States: 1 patton infantry, 1 factory, 1 railway"
    Southeast Mexico: "United States: 1 railway"
    Mexico: "United States: 1 railway"
    Central America: "United States: 2 tank, 1 railway"
  orders:
  - |
    buy 3 tanks
    noncombat
    move 2 tanks from Central America to Eastern United States
    move 5 tanks from Western United States to Central United States
    place 3 tanks in Eastern United States
    done
  expect:
    status: [complete]
    units:
      Western United States: "United States: 1 railway"
      Central United States: "United States: 5 tank, 1 railway"
      Eastern United States: "United States: 1 patton infantry, 5 tank, 1 factory, 1 railway"
      Central America: "United States: 1 railway"
    told: [5 tanks from Western United States]
    untold: [2 tanks, Placed]
