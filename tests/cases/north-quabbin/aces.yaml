edition: north-quabbin
cases:
- id: the-royal-air-force-has-its-home-aces-at-once
  title: Three fighters in Britain are aces as soon as the advantage is gained, and two more are taken alphabetically
  rule: adv-uk-royal-air-force
  power: United Kingdom
  round: 4
  house_rules: {start: {power: United Kingdom, effects: [{does: grant, rule: adv-uk-royal-air-force, at: turn start}]}}
  units:
    United Kingdom: "United Kingdom: 4 fighter"
    Egypt: "United Kingdom: 1 fighter"
    India: "United Kingdom: 2 fighter"
  orders: ["noncombat\nmove 4 fighters from United Kingdom to Scotland\ndone"]
  expect:
    status: [complete]
    units:
      United Kingdom: ""
      Scotland: "United Kingdom: 3 ace fighter, 1 fighter"
      Egypt: "United Kingdom: 1 ace fighter"
      India: "United Kingdom: 1 ace fighter, 1 fighter"

- id: polish-aircraft-are-aces-in-their-first-battle
  title: Poland's aircraft are aces as soon as the advantage is gained, so they roll their misses again
  rule: adv-poland-ace-pilots
  power: Poland
  round: 4
  house_rules: {start: {power: Poland, effects: [{does: grant, rule: adv-poland-ace-pilots, at: turn start}]}}
  units: {United Kingdom: "Poland: 1 fighter, 1 air-transport", sz110: "Germany: 1 destroyer"}
  orders: ["move 1 fighter from United Kingdom to sz110\ndone"]
  dice: {sz110/1/attacker: [6], sz110/1/attacker/aces: [3], sz110/1/defender: [6]}
  expect:
    status: [complete]
    units: {United Kingdom: "Poland: 1 ace fighter, 1 air-transport", sz110: ""}

- id: land-and-air-promotions-share-one-limit
  title: Land and air promotions share one limit of 3, at 1 IPC and 2
  rule: tech-wartime-promotions
  power: Germany
  round: 4
  technologies: {Germany: [wartime-promotions]}
  treasury: {Germany: 9}
  units: {Germany: "Germany: 3 seasoned infantry, 1 seasoned fighter"}
  orders:
  - "give ace to 3 infantry in Germany\ngive ace to 1 fighter in Germany\ndone"
  - "promote 2 infantry, 1 fighter in Germany\ndone"
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    treasury: {Germany: 35}
    units: {Germany: "Germany: 2 ace infantry, 1 seasoned infantry, 1 ace fighter"}

- id: a-u-boat-that-survives-a-battle-is-seasoned
  title: A U-boat that survives a battle is seasoned
  rule: adv-germany-u-boat-aces
  power: United Kingdom
  round: 4
  advantages: {Germany: [adv-germany-u-boat-aces]}
  units: {sz111: "United Kingdom: 1 destroyer", sz112: "Germany: 1 submarine"}
  orders: ["move 1 destroyer from sz111 to sz112\ndone"]
  dice: {sz112/1/defender-subs: [1]}
  expect:
    status: [complete]
    units: {sz111: "", sz112: "Germany: 1 seasoned submarine"}
