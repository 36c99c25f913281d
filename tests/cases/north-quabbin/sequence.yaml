edition: north-quabbin
cases:
- id: starting-cash-is-production
  title: Germany can spend its 30 IPCs in the first round
  rule: core-treasury
  power: Germany
  setup: opening
  orders: ["buy 10 infantry", "buy 11 infantry"]
  expect: {status: [draft, rejected], treasury: {Germany: 30, Italy: 10}}

- id: neutral-powers-are-passed-over
  title: The Soviet Union follows Germany while Sweden is neutral
  rule: core-turn-order-1940
  power: Germany
  round: 4
  orders: [done]
  expect: {status: [complete], power: Soviet Union, round: 4}

- id: a-neutral-that-has-joined-plays
  title: Sweden follows Germany once it has a side
  rule: core-turn-order-1940
  power: Germany
  round: 4
  sides: {Sweden: Axis}
  orders: [done]
  expect: {status: [complete], power: Sweden, round: 4}

- id: france-ends-the-round
  title: While Brazil is neutral the round ends with France
  rule: core-turn-order-1940
  power: France
  round: 5
  orders: [done]
  expect: {status: [complete], power: Finland, round: 6}

- id: order-of-1941
  title: On a 1941 board Japan follows the Soviet Union
  rule: core-turn-order-1941
  power: Soviet Union
  round: 4
  board: {regions: {map-1941: [Germany]}}
  orders: [done]
  expect: {status: [complete], power: Japan}

- id: no-purchase-after-combat
  title: Purchases come before combat, and income after it
  rule: core-phases
  power: Italy
  round: 4
  treasury: {Italy: 3}
  orders: [roll, "buy 1 infantry\ndone", done]
  expect: {status: [waiting, rejected, complete], treasury: {Italy: 13}}

- id: allies-win-with-berlin-and-tokyo
  title: The Allies win at the end of a round in which they hold Berlin and Tokyo
  rule: core-round
  power: United States
  round: 5
  control: {Germany: United Kingdom, Japan: United States}
  orders: [done, done]
  expect: {status: [complete, complete], winner: Allies, told: [Berlin and Tokyo]}

- id: berlin-alone-is-no-win
  title: Berlin alone does not win
  power: France
  round: 5
  control: {Germany: United Kingdom}
  orders: [done]
  expect: {status: [complete], winner: null}

- id: axis-wins-with-twelve-cities
  title: The Axis wins with twelve cities
  rule: core-round
  power: France
  round: 5
  control: &eleven
    {Egypt: Italy, India: Japan, Kwangtung: Japan, Philippines: Japan, Novgorod: Germany, Volgograd: Germany, Hawaiian Islands: Japan}
  orders: [done]
  expect: {status: [complete], winner: Axis}

- id: eleven-cities-are-too-few
  title: Eleven cities do not win
  power: France
  round: 5
  control: {<<: *eleven, Kiangsu: China}
  orders: [done]
  expect: {status: [complete], winner: null}

- id: the-prelude
  title: Japan and China open, then the bonuses are placed, and then Finland plays
  rule: [adv-japan-auto-sino-japanese-war]
  power: Japan
  setup: opening
  options: {advantages: "0", starting-bonus: false}
  orders: [done, done]
  expect: {status: [complete, complete], power: Finland, round: 1}

- id: prelude-ships-keep-to-asia
  title: In the prelude a ship may sail toward the mainland, and not away from it
  rule: adv-japan-auto-sino-japanese-war
  power: Japan
  agenda: [{power: Japan, stage: prelude}]
  units: {sz19: "Japan: 1 destroyer", sz33: "Japan: 1 cruiser"}
  orders:
  - "noncombat\nmove 1 destroyer from sz19 to sz18\ndone"
  - "noncombat\nmove 1 cruiser from sz33 to sz34\ndone"
  expect:
    status: [rejected, complete]
    error: may not sail away
    units: {sz33: "", sz34: "Japan: 1 cruiser"}

- id: prelude-meets-no-third-power
  title: In the prelude Japan may attack only China
  rule: adv-japan-auto-sino-japanese-war
  power: Japan
  agenda: [{power: Japan, stage: prelude}]
  units: {Kiangsi: "Japan: 2 infantry"}
  orders:
  - "move 1 infantry from Kiangsi to Kwangtung\ndone"
  - "move 1 infantry from Kiangsi to Hunan\ndone"
  expect:
    status: [rejected, complete]
    error: Sino-Japanese War keeps infantry out of Kwangtung
    units: {Kiangsi: "Japan: 1 infantry", Hunan: "Japan: 1 infantry"}
    control: {Hunan: Japan}

- id: prelude-china-keeps-out-of-allied-land
  title: In the prelude China may not enter an ally's land
  rule: adv-japan-auto-sino-japanese-war
  power: China
  agenda: [{power: China, stage: prelude}]
  units: {Yunnan: "China: 1 infantry"}
  orders:
  - "noncombat\nmove 1 infantry from Yunnan to Burma\ndone"
  expect:
    status: [rejected]
    error: Sino-Japanese War keeps infantry out of Burma

- id: prelude-invades-no-neutral
  title: In the prelude Japan may neither invade nor bribe a neutral
  rule: adv-japan-auto-sino-japanese-war
  power: Japan
  agenda: [{power: Japan, stage: prelude}]
  orders: ["overfly Afghanistan\ndone", "invade Afghanistan\ndone"]
  expect: {status: [rejected, rejected], error: forbids this now}

- id: no-research-binds-this-edition
  title: The league option forbids research
  power: Germany
  options: {no-research: true}
  treasury: {Germany: 20}
  orders: ["research 1 die for rockets\ndone"]
  expect: {status: [rejected], error: without research}

- id: bonus-is-sealed
  title: The Axis bonus is not on the board, or in the report, before the Allies have given theirs
  rule: core-starting-bonus
  power: Germany
  agenda: &bonus [{power: Germany, stage: bonus}, {power: United Kingdom, stage: bonus}]
  orders: ["place 4 tanks in Libya\ndone"]
  expect: {status: [complete], power: United Kingdom, told: [is sealed], untold: [tank]}

- id: bonus-by-theatre
  title: Each side has 20 IPCs in the Atlantic and 15 in the Pacific, for units and upgrades but no structure
  rule: core-starting-bonus
  power: Germany
  agenda: *bonus
  units: {sz6: "Japan: 1 battleship"}
  orders:
  - "place 4 tanks in Libya\nplace 1 infantry in Germany\ndone"
  - "place 1 airfield in Libya\ndone"
  - "place 1 infantry in Egypt\ndone"
  - "place 4 tanks in Libya\nexchange 1 battleship in sz6 for 1 super battleship\nplace 4 infantry in Korea\ndone"
  - "place 4 artillery in India\ndone"
  - "place 3 tanks in India\ndone"
  expect:
    status: [rejected, rejected, rejected, complete, rejected, complete]
    error_line: {1: 2}
    power: Finland
    units:
      Libya: "Italy: 4 tank"
      sz6: "Japan: 1 super-battleship"
      Korea: "Japan: 4 infantry"
      India: "United Kingdom: 3 tank"

- id: bonus-buys-tokens
  title: The bonus buys a power's own tokens, new or for a unit on the board, where it could buy them in play
  rule: core-starting-bonus
  power: United Kingdom
  agenda: [{power: United Kingdom, stage: bonus}]
  units: {Hawaiian Islands: "United States: 3 infantry"}
  orders:
  - "place 1 marine in India\ndone"
  - "buy 1 infantry\ndone"
  - "place 4 marines in Philippines\ndone"
  - "place 3 marines in Philippines\nexchange 3 infantry in Hawaiian Islands for 3 marines\ndone"
  expect:
    status: [rejected, rejected, rejected, complete]
    units: {Philippines: "United States: 3 marine infantry", Hawaiian Islands: "United States: 3 marine infantry"}

- id: bonus-buys-what-is-unlocked
  title: The bonus buys a locked unit only for a power that has unlocked it, and keeps to quotas
  rule: core-starting-bonus
  power: Germany
  agenda: [{power: Germany, stage: bonus}]
  house_rules:
    warlords:
      power: Italy
      effects: [{does: unlock, units: leader}, {does: quota, units: leader, most: 1}]
  orders:
  - "place 1 leader in Germany\ndone"
  - "place 1 leader in Libya\nplace 1 leader in Tobruk\ndone"
  - "place 1 leader in Libya\ndone"
  expect: {status: [rejected, rejected, complete], units: {Libya: "Italy: 1 leader"}}

- id: advantages-are-chosen-or-rolled
  title: A power chooses one of its two advantages, and rolls the other, again for a repeat
  rule: core-national-advantages
  power: Japan
  options: {choose-advantages: true}
  agenda: [{power: Japan, stage: advantages}]
  orders:
  - "choose Russian Winter\ndone"
  - "choose dug-in defenders\ndone"
  dice: {Japan/advantages: [5, 6]}
  expect:
    status: [rejected, complete]
    advantages: {Japan: [adv-japan-dug-in, adv-japan-banzai]}

- id: no-more-advantages-than-agreed
  title: With one advantage each, a second cannot be chosen
  power: Japan
  options: {choose-advantages: true, advantages: "1"}
  advantages: {Japan: [adv-japan-banzai]}
  agenda: [{power: Japan, stage: advantages}]
  orders: ["choose dug-in defenders\ndone"]
  expect: {status: [rejected], error: each power has 1 advantage}

- id: a-raider-shows-itself-in-battle
  title: A disguised transport is a plain one in the report, until it defends at 3
  rule: adv-germany-merchant-raiders
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-merchant-raiders]}
  units: {sz113: "Germany: 1 transport", sz115: "Soviet Union: 1 destroyer"}
  orders:
  - "disguise 1 transport in sz113\nnoncombat\nmove 1 transport from sz113 to sz114\ndone"
  - "move 1 destroyer from sz115 to sz114\ndone"
  dice: {sz114/1/attacker: [6], sz114/1/defender: [3]}
  expect:
    status: [complete, complete]
    units: {sz113: "", sz114: "Germany: 1 raider transport", sz115: ""}
    told: [threw off the disguise]
    untold: [disguised, went into disguise]

- id: three-raiders-in-a-game
  title: There are only three raiders
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-merchant-raiders]}
  units: {sz113: "Germany: 4 transport"}
  orders: ["disguise 4 transports in sz113\ndone"]
  expect: {status: [rejected], error: allows 3}

- id: a-rule-for-the-moderator
  title: Calling on a rule that is not enforced is reported for the moderator
  power: Italy
  round: 4
  orders: ["invoke objective cards\ndone"]
  expect: {status: [complete], told: [for the moderator to rule on]}

- id: no-raid-in-peace
  title: A raid on a power at peace is refused for that reason
  power: Germany
  round: 4
  relations: [{powers: [Germany, Soviet Union], stance: peace}]
  units: {Poland: "Germany: 1 bomber", Novgorod: "Soviet Union: 1 factory"}
  orders: ["raid 1 bomber from Poland to Novgorod\ndone"]
  expect: {status: [rejected], error: not at war with Soviet Union}
