# What an advantage does as the game opens, and in the turns after it is first used.
edition: north-quabbin
cases:
- id: the-game-opens-with-fort-drum
  title: Fort Drum stands in the Philippines from the start
  rule: structure-fort-drum
  power: Japan
  setup: opening
  orders: []
  expect: {status: [], units: {Philippines: "United States: 2 infantry, 1 fighter, 1 airfield, 1 naval-base, 1 fort-drum"}}

- id: the-game-opens-with-its-treaties
  title: Each of four rules makes its own peace
  rule: [adv-ussr-auto-non-aggression, adv-ussr-auto-molotov-ribbentrop, adv-japan-auto-pacific-politics, adv-us-auto-relative-neutrality]
  power: Japan
  setup: opening
  orders: []
  expect:
    status: []
    stances: {Japan & Soviet Union: peace, Germany & Soviet Union: peace, Finland & Soviet Union: peace,
      Japan & United Kingdom: peace, Japan & France: peace, Germany & United States: peace, Japan & China: war}

- id: stilwell-dies-in-chiang-s-place
  title: His death costs China what Chiang's did, so no division is raised
  rule: adv-china-stilwell
  power: Japan
  round: 4
  advantages: {China: [adv-china-stilwell, adv-china-divisions]}
  marks: [{name: adv-china-stilwell, power: China, text: muster at turn start}]
  units: {Kwangsi: "Japan: 1 tank", Yunnan: "China: 1 stilwell leader"}
  orders: ["move 1 tank from Kwangsi to Yunnan\ndone", done]
  dice: {Yunnan/1/attacker: [1], Yunnan/1/defender: [6]}
  expect:
    status: [complete, complete]
    units: {Kwangsi: "", Yunnan: "Japan: 1 tank"}
    control: {Yunnan: Japan}
    marks: [{name: chiang-dead, power: China}]
    told: [Stilwell is dead]

- id: a-cease-fire-gives-back-bulgaria
  title: Each side returns the other's starting land, and the Soviet tank goes home
  rule: adv-finland-cease-fire
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-cease-fire]}
  control: {Bulgaria: Soviet Union, Romania: Soviet Union, Vyborg: Finland}
  units: {Bulgaria: "Soviet Union: 1 tank"}
  orders: ["declare cease fire\ndone"]
  expect:
    status: [complete]
    units: {Bulgaria: "", Romania: "Soviet Union: 1 tank"}
    control: {Bulgaria: Finland, Vyborg: Soviet Union}

- id: paris-freed-in-time-puts-off-the-armistice
  title: Britain retakes Paris before Germany's next turn, so nothing is rolled until after it falls again
  power: Germany
  round: 4
  house_rules: &channel
    two-powers: {name: Two powers, effects: [{does: turn-order, whose: anyone, powers: [Germany, United Kingdom]}]}
  units: {Western Germany: "Germany: 2 tank", Normandy Bordeaux: "United Kingdom: 1 tank"}
  orders:
  - "move 1 tank from Western Germany via France to Western Germany\ndone"
  - "move 1 tank from Normandy Bordeaux via France to Normandy Bordeaux\ndone"
  - "move 1 tank from Western Germany to France\ndone"
  expect:
    status: [complete, complete, complete]
    marks: [{name: armistice, power: France}]
    units: {Western Germany: "Germany: 1 tank", France: "Germany: 1 tank"}
    control: {France: Germany}

- id: historic-vichy-leaves-guiana-dormant
  title: The Caribbean garrison is dormant, the report names the advantage, and the armistice comes only once
  rule: [adv-france-historic-vichy, adv-france-auto-vichy]
  power: Germany
  round: 2
  house_rules: *channel
  advantages: {France: [adv-france-historic-vichy]}
  marks: [{name: armistice, power: France}]
  control: {France: Germany, Normandy Bordeaux: Germany, French West Africa: Germany, French Indo-China: Japan,
    French Madagascar: Japan, Algeria: Germany, Morocco: Germany, Tunisia: Germany, Syria: Germany}
  units: {French Guiana: "France: 1 infantry", sz110: "France: 1 cruiser; United Kingdom: 1 cruiser"}
  orders: [done, "noncombat\nmove 1 cruiser from sz110 to sz109\ndone", done]
  expect:
    status: [complete, complete, complete]
    control: {Southern France: Germany, French Guiana: Germany}
    units: {French Guiana: "Germany: 1 dormant infantry", sz110: "France: 1 cruiser", sz109: "United Kingdom: 1 cruiser"}
    told: ["Historic Vichy: French Guiana is unaffiliated"]

- id: land-taken-from-vichy-is-vichy-no-more
  title: Britain frees Tunisia and Italy takes it again, so it does not return with Paris
  power: United Kingdom
  round: 5
  house_rules:
    two-powers: {name: Two powers, effects: [{does: turn-order, whose: anyone, powers: [Italy, United Kingdom]}]}
  advantages: {France: [adv-france-liberation]}
  marks: [{name: vichy, power: France, space: Tunisia}]
  control: {France: Germany, Tunisia: Germany}
  units: {Algeria: "United Kingdom: 1 tank", Libya: "Italy: 1 tank", Normandy Bordeaux: "United Kingdom: 1 infantry"}
  orders:
  - "move 1 tank from Algeria via Tunisia to Algeria\ndone"
  - "move 1 tank from Libya via Tunisia to Libya\ndone"
  - "move 1 infantry from Normandy Bordeaux to France\ndone"
  expect:
    status: [complete, complete, complete]
    units: {Normandy Bordeaux: "", France: "United Kingdom: 1 infantry"}
    control: {France: France, Tunisia: Italy}

- id: a-disguised-raider-carries-one-unit
  title: It has the raider's small hold before it is revealed
  rule: adv-germany-merchant-raiders
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-merchant-raiders]}
  units: {Germany: "Germany: 2 infantry", sz114: "Germany: 1 transport"}
  orders:
  - "disguise 1 transport in sz114\nnoncombat\nload 2 infantry from Germany to sz114\ndone"
  - "disguise 1 transport in sz114\nnoncombat\nload 1 infantry from Germany to sz114\ndone"
  expect:
    status: [rejected, complete]
    units: {Germany: "Germany: 1 infantry", sz114: "Germany: 1 disguised transport [1 infantry]"}

- id: a-u-boat-that-has-fought-becomes-an-ace
  title: It survives a British attack, and is promoted in Germany's turn. One that saw no action is not
  rule: adv-germany-u-boat-aces
  power: United Kingdom
  round: 4
  house_rules: *channel
  advantages: {Germany: [adv-germany-u-boat-aces]}
  units: {sz103: "Germany: 1 submarine", sz108: "Germany: 1 submarine", sz104: "United Kingdom: 1 destroyer"}
  orders:
  - "move 1 destroyer from sz104 to sz103\ndone"
  - "give ace to 1 submarine in sz108\ndone"
  - "give ace to 1 submarine in sz103\ndone"
  dice: {sz103/1/defender-subs: [1]}
  expect: {status: [complete, rejected, complete], units: {sz104: "", sz103: "Germany: 1 ace submarine"}}

- id: a-super-battleship-holds-no-ordinary-fighter
  title: Its deck is for a Zero
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-super-battleships]}
  units: {Japan: "Japan: 1 fighter", sz6: "Japan: 1 super-battleship"}
  orders: ["noncombat\nmove 1 fighter from Japan to sz6\ndone"]
  expect: {status: [rejected]}

- id: kamikazes-spare-the-transport
  title: The second hit has no warship left to fall on
  rule: adv-japan-kamikaze
  power: United States
  round: 4
  advantages: {Japan: [adv-japan-kamikaze]}
  standing: {Japan: "defending sz19: kamikaze"}
  units: {Okinawa: "Japan: 2 fighter, 1 airfield", sz18: "United States: 1 destroyer, 1 transport [1 infantry]"}
  orders: ["move 1 destroyer from sz18 to sz19\nmove 1 infantry from sz18 via sz19 to Okinawa\nin Okinawa: call off landing\ndone"]
  dice: {sz19/1/defender-first: [4, 4]}
  expect:
    status: [complete]
    units: {Okinawa: "Japan: 1 airfield", sz18: "", sz19: "United States: 1 transport [1 infantry]"}

- id: the-royal-air-force-has-five-aces
  title: Three at home come with the advantage, Britain names one in Malta, and the last goes to the first in the alphabet
  rule: adv-uk-royal-air-force
  power: United Kingdom
  round: 1
  options: {advantages: "1", choose-advantages: true}
  agenda: [{power: United Kingdom, stage: advantages}]
  house_rules:
    two-powers: {name: Two powers, effects: [{does: turn-order, whose: anyone, powers: [United Kingdom, Germany]}]}
  units: {United Kingdom: "United Kingdom: 4 fighter", Malta: "United Kingdom: 2 fighter", Egypt: "United Kingdom: 2 fighter"}
  orders: ["choose Royal Air Force\ndone", "name 1 ace in Malta\ndone"]
  expect:
    status: [complete, complete]
    units:
      United Kingdom: "United Kingdom: 3 ace fighter, 1 fighter"
      Malta: "United Kingdom: 1 ace fighter, 1 fighter"
      Egypt: "United Kingdom: 1 ace fighter, 1 fighter"

- id: radar-works-before-britain-s-first-turn
  title: The guns at home have it as soon as it is chosen
  rule: adv-uk-radar
  power: United Kingdom
  options: {advantages: "1", choose-advantages: true}
  agenda: [{power: United Kingdom, stage: advantages}]
  units: {United Kingdom: "United Kingdom: 1 aaa", France: "United Kingdom: 1 aaa"}
  orders: ["choose Early Radar\ndone"]
  expect:
    status: [complete]
    units: {United Kingdom: "United Kingdom: 1 radar aaa"}
    technologies: {United Kingdom: [radar]}

- &timetable
  id: the-formations-of-round-2
  title: At peace in round 2, only the Code Talkers come
  rule: adv-us-minority-forces
  power: United States
  round: 2
  relations: &peace
  - {powers: [Germany, United States], stance: peace}
  - {powers: [Italy, United States], stance: peace}
  - {powers: [Japan, United States], stance: peace}
  - {powers: [Finland, United States], stance: peace}
  advantages: {United States: [adv-us-minority-forces]}
  units: {Central United States: "United States: 1 fighter, 1 aaa, 1 artillery"}
  orders: [done]
  expect: {status: [complete], units: {Western United States: "United States: 1 code-talker infantry"}}

- <<: *timetable
  id: the-formations-of-round-3
  title: Round 3 adds the 761st, the Alaska Guard and the Nisei
  round: 3
  orders: ["raise Nisei Battalion in Hawaiian Islands\nraise Alaska Territorial Guard in Alaska\ndone"]
  expect:
    status: [complete]
    units: &third
      Western United States: "United States: 1 code-talker infantry"
      Eastern United States: "United States: 1 black-panther tank"
      Hawaiian Islands: "United States: 1 nisei infantry"
      Alaska: "United States: 1 militia"

- <<: *timetable
  id: the-formations-of-round-4
  title: Round 4 adds the Tuskegee Airmen, the 452nd and the 201st
  round: 4
  advantages:
    United States: [adv-us-minority-forces, adv-us-minority-code-talkers, adv-us-minority-761st,
      adv-us-minority-alaska-guard, adv-us-minority-nisei]
  orders: ["raise 1 bomber in Mexico\ndone"]
  expect:
    status: [complete]
    units:
      Central United States: "United States: 1 tuskegee fighter, 1 crack aaa, 1 artillery"
      Mexico: "United States: 1 aztec-eagle bomber"

- <<: *timetable
  id: the-formations-of-round-5
  title: Round 5 adds the 442nd, the 522nd and the 555th
  round: 5
  advantages:
    United States: [adv-us-minority-forces, adv-us-minority-code-talkers, adv-us-minority-761st,
      adv-us-minority-alaska-guard, adv-us-minority-nisei, adv-us-minority-tuskegee, adv-us-minority-452nd,
      adv-us-minority-201st]
  units: {Eastern United States: "United States: 1 infantry, 1 artillery"}
  expect:
    status: [complete]
    units:
      Eastern United States: "United States: 1 paratrooper infantry, 1 ace artillery"
      Western United States: "United States: 1 go-for-broke infantry"

- id: unsold-bonds-are-rolled-once
  title: The die that a turn of peace saved is not rolled in the second turn of war
  rule: adv-us-war-bonds
  power: United States
  round: 4
  house_rules:
    two-powers: {name: Two powers, effects: [{does: turn-order, whose: anyone, powers: [Germany, United States]}]}
  advantages: {United States: [adv-us-war-bonds]}
  marks: [{name: bonds unsold, power: United States}]
  orders: [done, done, done]
  dice: {war-bonds: [1, 2, 3]}
  expect: {status: [complete, complete, complete]}

- id: the-neutral-fund-buys-only-structures
  title: With an empty treasury the 10 IPCs buy an airfield, but no infantry
  rule: adv-us-auto-neutral-budget-1940
  power: United States
  round: 2
  relations: *peace
  marks: [{name: earmarked, power: United States, text: adv-us-auto-neutral-budget-1940, number: 10}]
  units: {Eastern United States: "United States: 1 factory"}
  orders:
  - "buy 1 infantry\nplace 1 infantry in Eastern United States\ndone"
  - "buy 1 airfield\nplace 1 airfield in Alaska\ndone"
  expect: {status: [rejected, complete], units: {Alaska: "United States: 1 airfield"}, treasury: {United States: 30}}

- id: partisans-fight-at-1-once-the-capital-is-free
  title: They free Stockholm at 4, and attack Norway at 1
  rule: adv-sweden-partisans
  power: Germany
  round: 4
  sides: {Sweden: Allies}
  house_rules:
    two-powers: {name: Two powers, effects: [{does: turn-order, whose: anyone, powers: [Germany, Sweden]}]}
  advantages: {Sweden: [adv-sweden-partisans]}
  units: {Norway: "Germany: 2 infantry"}
  orders: ["move 1 infantry from Norway to Sweden\ndone", done, done, "move 1 infantry from Sweden to Norway\ndone"]
  dice: {Sweden/1/attacker: [4, 6, 6], Sweden/1/defender: [6], Norway/1/attacker: [2], Norway/1/defender: [1]}
  expect:
    status: [complete, complete, complete, complete]
    units: {Norway: "Germany: 1 infantry", Sweden: "Sweden: 2 partisan infantry"}

- id: partisans-rise-once-in-each-land
  title: Syria rises in one turn, and in the next only another land can
  rule: adv-turkey-partisans-abroad
  power: Turkey
  round: 4
  sides: {Turkey: Allies}
  house_rules:
    two-powers: {name: Two powers, effects: [{does: turn-order, whose: anyone, powers: [Germany, Turkey]}]}
  advantages: {Turkey: [adv-turkey-partisans-abroad]}
  orders: ["incite partisans in Syria\ndone", done, "incite partisans in Syria\ndone", "incite partisans in Cyprus\ndone"]
  expect:
    status: [complete, complete, rejected, complete]
    units: {Syria: "Turkey: 1 militia", Cyprus: "Turkey: 1 militia"}

- id: the-dutch-may-refuse-takeovers-again
  title: With Holland free, a permission that is withdrawn no longer serves
  rule: adv-netherlands-auto-exile
  power: Netherlands
  round: 4
  control: {Holland Belgium: Netherlands}
  marks: [{name: takeovers, power: Netherlands}]
  units: {Sumatra: "United Kingdom: 1 infantry"}
  orders: ["refuse takeovers\ndone", "noncombat\ntake over Sumatra\ndone"]
  expect: {status: [complete, rejected]}

- id: exiled-dutch-raise-three-chindits-in-london
  title: In exile they may go to any British city, under the British limit
  rule: adv-netherlands-commonwealth-trained
  power: Netherlands
  round: 4
  advantages: {Netherlands: [adv-netherlands-commonwealth-trained, adv-netherlands-government-in-exile]}
  treasury: {Netherlands: 16}
  orders:
  - "buy 4 chindits\nplace 4 chindits in United Kingdom\ndone"
  - "buy 3 chindits\nplace 3 chindits in United Kingdom\ndone"
  expect: {status: [rejected, complete], units: {United Kingdom: "Netherlands: 3 chindit infantry"}}

- id: spanish-salvage-buys-ships
  title: Two IPCs of salvage and six in the treasury buy a destroyer
  rule: adv-spain-naval-salvage
  power: Spain
  round: 4
  sides: {Spain: Axis}
  advantages: {Spain: [adv-spain-naval-salvage]}
  treasury: {Spain: 6}
  marks: [{name: earmarked, power: Spain, text: adv-spain-naval-salvage, number: 2}]
  units: {Spain: "Spain: 1 factory"}
  orders: ["buy 2 artillery\nplace 2 artillery in Spain\ndone", "buy 1 destroyer\nplace 1 destroyer in sz91\ndone"]
  expect: {status: [rejected, complete], units: {sz91: "Spain: 1 destroyer"}}

- id: the-flying-tigers-start-behind-the-lines
  title: China has no capital, so the fighter stands in Szechwan when Japan opens the game
  rule: adv-us-minority-flying-tigers
  power: United States
  options: {advantages: "1", choose-advantages: true}
  agenda: [{power: United States, stage: advantages}]
  orders: ["choose American Minority Forces\ndone"]
  expect:
    status: [complete]
    units:
      Szechwan: "China: 1 fighter"
      Western United States: "United States: 1 buffalo infantry"
      Philippines: "United States: 1 philippine-scout infantry"
