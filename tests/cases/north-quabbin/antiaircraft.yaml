edition: north-quabbin
cases:
- id: each-die-belongs-to-one-aircraft
  title: Each die belongs to one aircraft
  rule: [core-aa-opening-fire, structure-aa-gun]
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 fighter, 1 bomber"
    Eastern Poland: "Soviet Union: 1 infantry, 2 aaa"
  orders:
  - |
    move 1 fighter, 1 bomber from Poland to Eastern Poland
    done
  dice: {Eastern Poland/aa: [1, 2], Eastern Poland/1/attacker: [3], Eastern Poland/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 fighter"
      Eastern Poland: "Soviet Union: 2 aaa"

- id: a-gun-is-captured
  title: A gun is captured
  rule: structure-aa-gun
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 infantry"
    Eastern Poland: "Soviet Union: 1 aaa"
  orders:
  - |
    move 1 infantry from Poland to Eastern Poland
    done
  expect:
    status: [complete]
    control: {Eastern Poland: Germany}
    units:
      Poland: ""
      Eastern Poland: "Germany: 1 infantry, 1 aaa"

- id: a-gun-makes-no-combat-move
  title: A gun makes no combat move
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 aaa"
  orders:
  - |
    move 1 aaa from Poland to Eastern Poland
    done
  expect:
    status: [rejected]
    error: noncombat

- id: guns-fire-on-the-way-out-and-home
  title: Guns fire on the way out and home
  rule: core-aa-overflight
  power: Germany
  round: 4
  units:
    Poland: "Germany: 3 fighter"
    Eastern Poland: "Soviet Union: 1 aaa"
    Baltic States: "Soviet Union: 1 aaa"
    Belarus: "Soviet Union: 1 infantry"
  orders:
  - |
    move 3 fighters from Poland via Eastern Poland to Belarus
    done
  dice:
    Eastern Poland/flyover: [1, 2, 3]
    Belarus/1/attacker: [1, 6]
    Belarus/1/defender: [6]
    Baltic States/flyover: [5, 1]
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 fighter"
      Belarus: ""

- id: the-way-home-avoids-a-gun
  title: The way home avoids a gun
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 fighter"
    Baltic States: "Soviet Union: 1 aaa"
    Belarus: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 fighter from Poland to Belarus
    done
  dice: {Belarus/1/attacker: [1], Belarus/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Belarus: ""

- id: a-noncombat-flight-draws-fire
  title: A noncombat flight draws fire
  rule: core-aa-overflight
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 bomber"
    Eastern Poland: "Soviet Union: 1 aaa"
  orders:
  - |
    noncombat
    move 1 bomber from Poland via Eastern Poland to Romania
    done
  dice: {Eastern Poland/flyover: [1]}
  expect:
    status: [complete]
    units:
      Poland: ""

- id: no-gun-fires-at-a-turn-that-is-refused
  title: No gun fires at a turn that is refused
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 bomber"
    Eastern Poland: "Soviet Union: 1 aaa"
  orders:
  - |
    noncombat
    move 1 bomber from Poland via Eastern Poland to Romania
    place 1 tank in Germany
    done
  expect:
    status: [rejected]
    error: tank

- id: radar-hits-on-2
  title: Radar hits on 2
  technologies: {Soviet Union: [radar]}
  rule: tech-radar
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 bomber"
    Eastern Poland: "Soviet Union: 1 radar aaa"
  orders:
  - |
    noncombat
    move 1 bomber from Poland via Eastern Poland to Romania
    done
  dice: {Eastern Poland/flyover: [2]}
  expect:
    status: [complete]
    units:
      Poland: ""

- id: disabled-radar-hits-on-1
  title: Disabled radar hits on 1
  power: Germany
  round: 4
  marks: [{name: radar down, space: Eastern Poland}]
  units:
    Poland: "Germany: 1 bomber"
    Eastern Poland: "Soviet Union: 1 radar aaa"
  orders:
  - |
    noncombat
    move 1 bomber from Poland via Eastern Poland to Romania
    done
  dice: {Eastern Poland/flyover: [2]}
  expect:
    status: [complete]
    units:
      Poland: ""
      Romania: "Germany: 1 bomber"

- id: a-flak-tower-adds-to-radar
  title: A flak tower adds to radar
  technologies: {Soviet Union: [radar]}
  rule: [structure-flak-tower, tech-radar]
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 bomber"
    Eastern Poland: "Soviet Union: 1 radar aaa, 1 flak-tower"
  orders:
  - |
    noncombat
    move 1 bomber from Poland via Eastern Poland to Romania
    done
  dice: {Eastern Poland/flyover: [3]}
  expect:
    status: [complete]
    units:
      Poland: ""

- id: a-flak-tower-needs-a-city
  title: A flak tower needs a city
  rule: structure-flak-tower
  power: Germany
  round: 4
  treasury: {Germany: 12}
  orders:
  - |
    buy 1 flak tower
    place 1 flak tower in Norway
    done
  expect:
    status: [rejected]
    error: Norway

- id: a-second-gun-hits-only-on-1
  title: A second gun hits only on 1
  rule: tech-improved-aa
  power: Germany
  round: 4
  technologies: {Soviet Union: [improved-aa, radar]}
  units:
    Poland: "Germany: 3 bomber"
    Eastern Poland: "Soviet Union: 3 radar aaa"
  orders:
  - |
    noncombat
    move 3 bombers from Poland via Eastern Poland to Romania
    done
  dice: {Eastern Poland/flyover: [2, 3, 4, 2, 1]}
  expect:
    status: [complete]
    units:
      Poland: ""
      Romania: "Germany: 1 bomber"

- id: a-jammed-gun-passes-an-aircraft-by
  title: A jammed gun passes an aircraft by
  rule: tech-radar-jamming
  power: Germany
  round: 4
  technologies: {Germany: [radar-jamming]}
  units:
    Poland: "Germany: 2 bomber"
    Eastern Poland: "Soviet Union: 1 aaa"
  orders:
  - |
    noncombat
    move 2 bombers from Poland via Eastern Poland to Romania
    done
  dice: {Eastern Poland/jamming: [1, 2], Eastern Poland/flyover: [1]}
  expect:
    status: [complete]
    units:
      Poland: ""
      Romania: "Germany: 1 bomber"

- id: mobile-flak-fires-first-in-attack
  title: Mobile flak fires first in attack
  rule: unit-mobile-flak
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 mobile-flak"
    Eastern Poland: "Soviet Union: 1 fighter"
  orders:
  - |
    move 1 mobile flak from Poland to Eastern Poland
    done
  dice: {Eastern Poland/flak/attacker: [1]}
  expect:
    status: [complete]
    control: {Eastern Poland: Germany}
    units:
      Poland: ""
      Eastern Poland: "Germany: 1 mobile-flak"

- id: a-flak-car-has-one-shot-in-defence
  title: A flak car has one shot in defence
  rule: unit-flak-car
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 fighter"
    Eastern Poland: "Soviet Union: 1 flak-car, 1 armored-train"
  orders:
  - |
    move 2 fighters from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/flak/defender: [1], Eastern Poland/1/attacker: [6], Eastern Poland/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 fighter"

- id: a-flak-car-with-radar-hits-on-2
  title: A flak car with radar hits on 2
  rule: tech-radar
  power: Germany
  round: 4
  technologies: {Soviet Union: [radar]}
  units:
    Poland: "Germany: 1 fighter"
    Eastern Poland: "Soviet Union: 1 flak-car, 1 armored-train"
  orders:
  - |
    move 1 fighter from Poland to Eastern Poland
    done
  dice: {Eastern Poland/flak/defender: [2]}
  expect:
    status: [complete]
    units:
      Poland: ""
