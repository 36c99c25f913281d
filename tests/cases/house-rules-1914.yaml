edition: 1914
cases:
- id: a-house-rule-changes-a-land-battle
  title: A modifier for attackers holds in the one exchange of a land battle
  power: Germany
  house_rules:
    storm-troops:
      effects: [{does: modifier, units: infantry, add: {attack: 1}, when: {role: attacker, until-cycle: 1}}]
  units:
    Prussia: "Germany: 2 infantry"
    Poland: "Russia: 1 infantry"
  orders:
  - |
    move 2 infantry from Prussia to Poland
    done
  dice: {Poland/1/attacker: [3, 4], Poland/1/defender: [6]}
  expect:
    status: [complete]
    units: {Prussia: "", Poland: "Germany: 2 infantry"}
    control: {Poland: Germany}
    told: [Storm troops]
