edition: 1942
cases:
- id: a-house-rule-makes-aces-with-two-dice
  title: A modifier gives defenders a second die, and a second chance with each
  power: Germany
  house_rules:
    veterans:
      power: Soviet Union
      effects: [{does: modifier, units: infantry, figures: {extra-dice: 1}, traits: [ace], when: {role: defender}}]
  units:
    Baltic States: "Germany: 2 tank"
    Karelia S.S.R.: "Soviet Union: 1 infantry"
  orders:
  - |
    move 2 tanks from Baltic States to Karelia
    done
  dice: {Karelia S.S.R./1/attacker: [6, 6], Karelia S.S.R./1/defender: [2, 3], Karelia S.S.R./1/defender/aces: [2]}
  expect:
    status: [complete]
    units: {Baltic States: ""}
    told: [Veterans]

- id: a-club-digs-a-tunnel
  title: A crossing works as a house rule, with no structures at its ends
  source: House rules
  power: Germany
  treasury: {Germany: 5}
  house_rules:
    tunnel:
      orders: [{shape: dig, phases: [purchase], effects: [{does: begin}]}]
      effects:
      - {does: crossing, at: before income, name: tunnel, joins: [Germany, Norway], zones: [sz5], cost: 5, rounds: 1}
  orders: ["dig\ndone"]
  expect: {status: [complete], told: [Germany paid 5 IPCs, Germany now borders Norway]}
