edition: north-quabbin
cases:
- id: an-attacker-has-no-defenders-clause
  title: An attacker has no defender's clause
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 tank"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank from Poland to Eastern Poland
    in Eastern Poland: fall back
    done
  expect:
    status: [rejected]
    error: 'This is a choice for a defender'

- id: a-defender-has-no-attackers-clause
  title: A defender has no attacker's clause
  power: Germany
  round: 4
  orders:
  - |
    defending anywhere: hit and run
  expect:
    status: [rejected]
    error: 'Only the attacker can hit and run'

- id: a-clause-for-the-sea-is-refused-on-land
  title: A clause for the sea is refused on land
  power: Japan
  round: 4
  orders:
  - |
    defending Okinawa: kamikaze
  expect:
    status: [rejected]
    error: 'does nothing in Okinawa. Give it for sz19.'

- id: a-scramble-is-not-ordered-for-the-island
  title: A scramble is not ordered for the island
  power: Japan
  round: 4
  orders:
  - |
    defending Iwo Jima: scramble
  expect:
    status: [draft]
    warning: does nothing in Iwo Jima. Give it for sz17.

- id: a-plan-is-warned-of-an-advantage-that-is-not-held
  title: A plan is warned of an advantage that is not held
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 tank"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank from Poland to Eastern Poland
    in Eastern Poland: concede
  expect:
    status: [draft]
    warning: does nothing without Honorable Defeat

- id: a-standing-order-is-warned-of-an-advantage-that-is-not-held
  title: A standing order is warned of an advantage that is not held
  power: Japan
  round: 4
  orders:
  - |
    defending anywhere: kaiten
  expect:
    status: [draft]
    warning: does nothing without Kaiten Torpedoes

- id: an-answer-that-scrambles-nothing-is-asked-again
  title: An answer that scrambles nothing is asked again
  power: United States
  round: 4
  standing: {Japan: "defending anywhere: ask"}
  dice: {sz17/1/defender: [1]}
  units:
    sz18: "United States: 1 transport [1 infantry]"
    Iwo Jima: "Japan: 1 fighter, 1 airfield"
  orders:
  - |
    move 1 infantry from sz18 via sz17 to Iwo Jima
    done
  - |
    scramble 1 tactical bomber
  - |
    scramble 1 fighter
  expect:
    status: [waiting, rejected, complete]
    error: Those units cannot do this
    units:
      sz18: ""

- id: a-plan-chooses-the-loss-to-a-mine
  title: A plan chooses the loss to a mine
  power: Germany
  round: 4
  dice: {sz110/mines: [1]}
  units:
    sz112: "Germany: 1 destroyer, 1 transport"
    sz110: "United Kingdom: 1 naval-mine"
  orders:
  - |
    in sz110: lose destroyer
    noncombat
    move 1 destroyer, 1 transport from sz112 to sz110
    done
  expect:
    status: [complete]
    units:
      sz112: ""
      sz110: "Germany: 1 transport"

- id: a-plan-chooses-the-saboteur-who-falls
  title: A plan chooses the saboteur who falls
  power: Germany
  round: 4
  dice: {Eastern Poland/sabotage/unseen: [4], Eastern Poland/sabotage/guards: [1, 6], Eastern Poland/sabotage/damage: [1]}
  units:
    Poland: "Germany: 1 commando infantry, 1 paratrooper infantry"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    sabotage economy in Eastern Poland with 1 commando, 1 paratrooper from Poland
    in Eastern Poland: lose paratrooper infantry
    done
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 commando infantry"

- id: each-power-scrambles-its-own-aircraft
  title: Each power scrambles its own aircraft
  rule: structure-airfield-scramble
  power: Japan
  round: 4
  standing: {United Kingdom: "defending anywhere: scramble"}
  dice: {sz35/1/attacker: [6], sz35/1/defender: [6, 4]}
  units:
    sz20: "Japan: 1 destroyer"
    sz35: "United Kingdom: 1 destroyer"
    Philippines: "United States: 2 fighter, 1 airfield; United Kingdom: 1 fighter"
  orders:
  - |
    move 1 destroyer from sz20 to sz35
    done
  expect:
    status: [complete]
    units:
      sz20: ""
