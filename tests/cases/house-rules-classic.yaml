edition: classic
cases:
- id: a-house-rule-gives-a-second-hit
  title: A modifier lets defending infantry survive a hit, and leaves them whole
  power: Germany
  house_rules:
    trenches:
      effects: [{does: modifier, units: infantry, add: {hits: 1}, when: {role: defender}}]
  units:
    Eastern Europe: "Germany: 1 infantry"
    Karelia S.S.R.: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 infantry from Eastern Europe to Karelia
    done
  dice: {Karelia S.S.R./1/attacker: [1], Karelia S.S.R./1/defender: [2]}
  expect:
    status: [complete]
    units: {Eastern Europe: ""}
    told: [Trenches]
