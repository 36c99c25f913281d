edition: north-quabbin
cases:
- id: a-coastal-gun-has-one-shot-at-an-incursion
  title: A coastal gun has one shot at an incursion
  rule: structure-coastal-gun
  power: Germany
  round: 4
  units:
    sz112: "Germany: 2 destroyer"
    United Kingdom: "United Kingdom: 1 coastal-gun"
  orders:
  - |
    noncombat
    move 2 destroyers from sz112 via sz110 to sz104
    done
  dice: {sz110/coastal-guns: [2]}
  expect:
    status: [complete]
    units:
      sz112: ""
      sz104: "Germany: 1 destroyer"

- id: submarines-pass-a-coastal-gun
  title: Submarines pass a coastal gun
  power: Germany
  round: 4
  units:
    sz112: "Germany: 1 submarine"
    United Kingdom: "United Kingdom: 1 coastal-gun"
  orders:
  - |
    noncombat
    move 1 submarine from sz112 via sz110 to sz104
    done
  expect:
    status: [complete]
    units:
      sz112: ""
      sz104: "Germany: 1 submarine"

- id: a-transport-sunk-by-a-coastal-gun-lands-nobody
  title: A transport sunk by a coastal gun lands nobody
  rule: structure-coastal-gun
  power: Germany
  round: 4
  units:
    sz112: "Germany: 1 transport [1 infantry]"
    United Kingdom: "United Kingdom: 1 coastal-gun"
  orders:
  - |
    move 1 transport from sz112 to sz110
    unload 1 infantry from sz110 to United Kingdom
    done
  dice: {sz110/coastal-guns: [1]}
  expect:
    status: [complete]
    units:
      sz112: ""

- id: nor-does-one-sunk-in-the-noncombat-move
  title: Nor does one sunk in the noncombat move
  rule: structure-coastal-gun
  power: Germany
  round: 4
  units:
    sz112: "Germany: 1 transport [1 infantry]"
    United Kingdom: "United Kingdom: 1 coastal-gun"
  orders:
  - |
    noncombat
    move 1 transport from sz112 to sz110
    unload 1 infantry from sz110 to Holland Belgium
    done
  dice: {sz110/coastal-guns: [1]}
  expect:
    status: [complete]
    units:
      sz112: ""

- id: a-coastal-gun-shelters-one-unit
  title: A coastal gun shelters one unit
  rule: structure-coastal-gun
  power: United Kingdom
  round: 4
  units:
    sz110: "United Kingdom: 2 battleship, 1 transport [1 infantry]"
    Holland Belgium: "Germany: 1 infantry, 1 tank, 1 coastal-gun"
  orders:
  - |
    unload 1 infantry from sz110 to Holland Belgium
    done
  dice: {Holland Belgium/bombard: [1, 1], Holland Belgium/1/attacker: [6], Holland Belgium/1/defender: [1]}
  expect:
    status: [complete]
    units:
      sz110: "United Kingdom: 2 battleship, 1 transport"
      Holland Belgium: "Germany: 1 tank, 1 coastal-gun"

- id: mines-fire-singly-until-no-ship-is-left
  title: Mines fire singly until no ship is left
  rule: structure-naval-mine
  power: Germany
  round: 4
  units:
    sz112: "Germany: 1 destroyer"
    sz110: "United Kingdom: 3 naval-mine"
  orders:
  - |
    noncombat
    move 1 destroyer from sz112 to sz110
    done
  dice: {sz110/mines: [3, 2]}
  expect:
    status: [complete]
    units:
      sz112: ""
      sz110: "United Kingdom: 1 naval-mine"

- id: mines-cost-a-move
  title: Mines cost a move
  rule: structure-naval-mine
  power: Germany
  round: 4
  units:
    sz112: "Germany: 1 destroyer"
    sz110: "United Kingdom: 3 naval-mine"
  orders:
  - |
    noncombat
    move 1 destroyer from sz112 via sz110 to sz104
    done
  expect:
    status: [rejected]
    error: mined

- id: mines-cost-a-fast-ship-a-move
  title: Mines cost a fast ship a move
  rule: structure-naval-mine
  power: Germany
  round: 4
  units:
    sz112: "Germany: 1 mega-battleship"
    sz110: "United Kingdom: 3 naval-mine"
  orders:
  - |
    noncombat
    move 1 mega battleship from sz112 via sz110, sz104 to sz103
    done
  expect:
    status: [rejected]
    error: moves 2 spaces

- id: pt-boats-pass-mines
  title: PT boats pass mines
  power: Germany
  round: 4
  units:
    sz112: "Germany: 1 pt-boat"
    sz110: "United Kingdom: 3 naval-mine"
  orders:
  - |
    noncombat
    move 1 pt boat from sz112 via sz110 to sz104
    done
  expect:
    status: [complete]
    units:
      sz112: ""
      sz104: "Germany: 1 pt-boat"

- id: new-mines-go-aboard-a-transport
  title: New mines go aboard a transport
  rule: structure-naval-mine
  power: Germany
  round: 4
  treasury: {Germany: 6}
  units:
    Western Germany: "Germany: 1 factory"
    sz112: "Germany: 1 transport"
  orders:
  - |
    buy 3 mines
    place 3 mines in sz112
    stow 2 mines in sz112
    done
  expect:
    status: [complete]
    units:
      sz112: "Germany: 1 naval-mine, 1 transport [2 naval-mine]"

- id: a-transport-takes-only-two
  title: A transport takes only two
  power: Germany
  round: 4
  treasury: {Germany: 6}
  units:
    Western Germany: "Germany: 1 factory"
    sz112: "Germany: 1 transport"
  orders:
  - |
    buy 3 mines
    place 3 mines in sz112
    stow 3 mines in sz112
    done
  expect:
    status: [rejected]
    error: no room

- id: a-live-mine-cannot-be-picked-up
  title: A live mine cannot be picked up
  power: Germany
  round: 4
  units:
    Western Germany: "Germany: 1 factory"
    sz112: "Germany: 1 transport, 1 naval-mine"
  orders:
  - |
    stow 1 mine in sz112
    done
  expect:
    status: [rejected]
    error: no naval-mine newly

- id: a-transport-lays-mines
  title: A transport lays mines
  rule: structure-naval-mine
  power: Germany
  round: 4
  units:
    sz112: "Germany: 1 transport [2 naval-mine]"
  orders:
  - |
    noncombat
    move 1 transport from sz112 to sz111
    lay 1 mine in sz111
    done
  expect:
    status: [complete]
    units:
      sz112: ""
      sz111: "Germany: 1 naval-mine, 1 transport [1 naval-mine]"

- id: mines-do-not-go-ashore
  title: Mines do not go ashore
  power: Germany
  round: 4
  units:
    sz112: "Germany: 1 transport [2 naval-mine]"
  orders:
  - |
    noncombat
    unload 1 mine from sz112 to Norway
    done
  expect:
    status: [rejected]
    error: mines

- id: a-pen-keeps-two-submarines-out-of-the-battle
  title: A pen keeps two submarines out of the battle
  rule: structure-submarine-pen
  power: United Kingdom
  round: 4
  units:
    sz109: "United Kingdom: 1 destroyer"
    sz110: "Germany: 3 submarine"
    Holland Belgium: "Germany: 1 submarine-pen"
  orders:
  - |
    move 1 destroyer from sz109 to sz110
    done
  dice: {sz110/1/defender-subs: [6], sz110/1/attacker: [1]}
  expect:
    status: [complete]
    units:
      sz109: ""
      sz110: "Germany: 2 submarine; United Kingdom: 1 destroyer"

- id: submarines-may-leave-their-pen-to-fight
  title: Submarines may leave their pen to fight
  power: United Kingdom
  round: 4
  standing: {Germany: "defending sz110: never shelter"}
  units:
    sz109: "United Kingdom: 1 destroyer"
    sz110: "Germany: 3 submarine"
    Holland Belgium: "Germany: 1 submarine-pen"
  orders:
  - |
    move 1 destroyer from sz109 to sz110
    done
  dice: {sz110/1/defender-subs: [6, 6, 1]}
  expect:
    status: [complete]
    units:
      sz109: ""

- id: aircraft-in-a-hangar-miss-the-battle-and-fly-off
  title: Aircraft in a hangar miss the battle and fly off
  rule: tech-rebar
  power: Soviet Union
  round: 4
  technologies: {Japan: [rebar]}
  units:
    Amur: "Soviet Union: 1 infantry"
    Korea: "Japan: 2 fighter, 1 hangar"
  orders:
  - |
    move 1 infantry from Amur to Korea
    done
  expect:
    status: [complete]
    control: {Korea: Soviet Union}
    units:
      Amur: ""
      Korea: "Soviet Union: 1 infantry, 1 hangar"
      Manchuria: "Japan: 2 fighter"

- id: manned-torpedoes-strike-first-and-are-spent
  title: Manned torpedoes strike first and are spent
  rule: unit-manned-torpedo
  power: Italy
  round: 4
  units:
    Sicily: "Italy: 1 mas infantry"
    sz95: "Italy: 2 manned-torpedo"
    sz96: "United Kingdom: 1 cruiser"
  orders:
  - |
    move 2 manned torpedoes from sz95 to sz96
    done
  dice: {sz96/1/attacker-first: [2, 6]}
  expect:
    status: [complete]
    units:
      sz95: ""
      sz96: ""

- id: a-manned-torpedo-needs-a-mas
  title: A manned torpedo needs a MAS
  power: Italy
  round: 4
  units:
    Sicily: "Italy: 1 infantry"
    sz95: "Italy: 2 manned-torpedo"
    sz96: "United Kingdom: 1 cruiser"
  orders:
  - |
    move 2 manned torpedoes from sz95 to sz96
    done
  expect:
    status: [rejected]
    error: cannot move

- id: a-submarine-brings-a-mas-and-its-torpedo
  title: A submarine brings a MAS and its torpedo
  rule: unit-manned-torpedo
  power: Italy
  round: 4
  units:
    sz95: "Italy: 1 submarine [1 mas infantry, 1 manned-torpedo]"
    sz96: "United Kingdom: 1 battleship"
  orders:
  - |
    move 1 submarine from sz95 to sz96
    lay 1 manned torpedo in sz96
    done
  dice: {sz96/1/attacker-subs: [1], sz96/1/attacker-first: [2]}
  expect:
    status: [complete]
    units:
      sz95: ""
      sz96: "Italy: 1 submarine [1 mas infantry]"

- id: manned-torpedoes-fire-at-a-passing-ship-by-standing-order
  title: Manned torpedoes fire at a passing ship by standing order
  rule: unit-manned-torpedo
  power: United Kingdom
  round: 4
  standing: {Italy: "defending anywhere: launch torpedoes"}
  units:
    Sicily: "Italy: 1 mas infantry"
    sz95: "Italy: 2 manned-torpedo"
    sz96: "United Kingdom: 1 cruiser"
  orders:
  - |
    noncombat
    move 1 cruiser from sz96 to sz94
    done
  dice: {sz94/torpedoes: [2]}
  expect:
    status: [complete]
    units:
      sz96: ""
      sz95: "Italy: 1 manned-torpedo"

- id: without-the-order-they-hold-their-fire
  title: Without the order they hold their fire
  power: United Kingdom
  round: 4
  units:
    Sicily: "Italy: 1 mas infantry"
    sz95: "Italy: 2 manned-torpedo"
    sz96: "United Kingdom: 1 cruiser"
  orders:
  - |
    noncombat
    move 1 cruiser from sz96 to sz94
    done
  expect:
    status: [complete]
    units:
      sz96: ""
      sz94: "United Kingdom: 1 cruiser"

- id: five-aircraft-scramble-from-an-island
  title: Five aircraft scramble from an island
  rule: structure-airfield-scramble
  power: United States
  round: 4
  standing: {Japan: "defending anywhere: scramble"}
  units:
    Iwo Jima: "Japan: 6 fighter, 1 bomber, 1 airfield"
    sz17: "Japan: 1 destroyer"
    sz16: "United States: 1 cruiser"
  orders:
  - |
    move 1 cruiser from sz16 to sz17
    done
  dice: {sz17/1/attacker: [6], sz17/1/defender: [6, 6, 6, 6, 6, 4]}
  expect:
    status: [complete]
    told: [5 fighters scrambled]
    units:
      sz16: ""

- id: by-default-nobody-scrambles
  title: By default nobody scrambles
  power: United States
  round: 4
  units:
    Iwo Jima: "Japan: 6 fighter, 1 bomber, 1 airfield"
    sz17: "Japan: 1 destroyer"
    sz16: "United States: 1 cruiser"
  orders:
  - |
    move 1 cruiser from sz16 to sz17
    done
  dice: {sz17/1/attacker: [6], sz17/1/defender: [2]}
  expect:
    status: [complete]
    units:
      sz16: ""

- id: a-disabled-airfield-sends-nobody-up
  title: A disabled airfield sends nobody up
  power: United States
  round: 4
  standing: {Japan: "defending anywhere: scramble"}
  units:
    Iwo Jima: "Japan: 1 fighter, 1 airfield (1 damage)"
    sz17: "Japan: 1 destroyer"
    sz16: "United States: 1 cruiser"
  orders:
  - |
    move 1 cruiser from sz16 to sz17
    done
  dice: {sz17/1/attacker: [6], sz17/1/defender: [2]}
  expect:
    status: [complete]
    units:
      sz16: ""

- id: a-scramble-opposes-a-landing-and-stops-its-bombardment
  title: A scramble opposes a landing and stops its bombardment
  rule: structure-airfield-scramble
  power: United States
  round: 4
  standing: {Japan: "defending anywhere: scramble"}
  units:
    Iwo Jima: "Japan: 1 fighter, 1 infantry, 1 airfield"
    sz17: "United States: 1 cruiser, 1 transport [1 infantry]"
  orders:
  - |
    unload 1 infantry from sz17 to Iwo Jima
    done
  dice: {sz17/1/attacker: [1], sz17/1/defender: [6], Iwo Jima/1/attacker: [6], Iwo Jima/1/defender: [1]}
  expect:
    status: [complete]
    units:
      Iwo Jima: "Japan: 1 infantry, 1 airfield"
      sz17: "United States: 1 cruiser, 1 transport"

- id: the-few-defend-scotland-and-go-back
  title: The Few defend Scotland and go back
  rule: adv-uk-the-few
  power: Germany
  round: 4
  advantages: {United Kingdom: [adv-uk-the-few]}
  standing: {United Kingdom: "defending Scotland: scramble 1 fighter"}
  units:
    United Kingdom: "United Kingdom: 1 fighter, 1 airfield"
    Scotland: "United Kingdom: 1 infantry"
    sz111: "Germany: 1 transport [1 infantry]"
  orders:
  - |
    unload 1 infantry from sz111 to Scotland
    done
  dice: {Scotland/1/attacker: [6], Scotland/1/defender: [6, 4]}
  expect:
    status: [complete]
    marks: [{name: scrambled, space: United Kingdom}]
    units:
      sz111: "Germany: 1 transport"

- id: the-few-fly-once-in-a-round
  title: The Few fly once in a round
  power: Germany
  round: 4
  advantages: {United Kingdom: [adv-uk-the-few]}
  standing: {United Kingdom: "defending Scotland: scramble 1 fighter"}
  marks: [{name: scrambled, power: United Kingdom, space: United Kingdom, text: fighter, lasts: round}]
  units:
    United Kingdom: "United Kingdom: 1 fighter, 1 airfield"
    Scotland: "United Kingdom: 1 infantry"
    sz111: "Germany: 1 transport [1 infantry]"
  orders:
  - |
    unload 1 infantry from sz111 to Scotland
    done
  dice: {Scotland/1/attacker: [6], Scotland/1/defender: [1]}
  expect:
    status: [complete]
    units:
      sz111: "Germany: 1 transport"

- id: a-landing-is-called-off-after-mines-with-no-sea-battle
  title: A landing is called off after mines with no sea battle
  rule: core-amphibious-assault
  power: Germany
  round: 4
  dice: {sz110/mines: [2]}
  units:
    sz112: "Germany: 2 transport [1 infantry]"
    sz110: "United Kingdom: 1 naval-mine"
    United Kingdom: "United Kingdom: 1 infantry"
  orders:
  - |
    move 2 infantry from sz112 via sz110 to United Kingdom
    in United Kingdom: call off landing if 1 or fewer units
    done
  expect:
    status: [complete]
    units:
      sz112: ""
      sz110: "Germany: 1 transport [1 infantry]"
    told: [called off the landing]

- id: a-seaplane-flies-manned-torpedoes-into-battle
  title: A seaplane flies manned torpedoes into battle
  rule: unit-manned-torpedo
  power: Italy
  round: 4
  dice: {sz98/1/attacker-first: [2, 3]}
  units:
    sz97: "Italy: 1 seaplane, 2 manned-torpedo"
    Southern Italy: "Italy: 1 mas infantry"
    sz98: "United Kingdom: 1 cruiser"
  orders:
  - |
    move 1 seaplane, 2 manned torpedoes from sz97 via sz96 to sz98
    done
  expect:
    status: [complete]
    units:
      sz97: "Italy: 1 seaplane"
      sz98: ""

- id: a-seaplane-flies-no-torpedoes-without-a-mas
  title: A seaplane flies no torpedoes without a mas
  power: Italy
  round: 4
  units:
    sz97: "Italy: 1 seaplane, 2 manned-torpedo"
    Southern Italy: "Italy: 1 infantry"
    sz98: "United Kingdom: 1 cruiser"
  orders:
  - |
    move 1 seaplane, 2 manned torpedoes from sz97 via sz96 to sz98
    done
  expect:
    status: [rejected]
    error_line: {1: 1}

- id: torpedoes-fire-once-and-are-never-casualties
  title: Torpedoes fire once and are never casualties
  rule: unit-manned-torpedo
  power: Italy
  round: 4
  dice: {sz96/1/attacker-subs: [6], sz96/1/attacker-first: [3, 3], sz96/1/defender: [6], sz96/2/attacker-subs: [6], sz96/2/defender: [3]}
  units:
    sz97: "Italy: 1 submarine [1 mas infantry, 2 manned-torpedo]"
    sz96: "United Kingdom: 1 cruiser"
  orders:
  - |
    move 1 submarine from sz97 to sz96
    lay 2 manned torpedoes in sz96
    done
  expect:
    status: [complete]
    units:
      sz97: ""

- id: torpedoes-do-not-defend-their-zone
  title: Torpedoes do not defend their zone
  power: United Kingdom
  round: 4
  units:
    sz97: "Italy: 2 manned-torpedo"
    sz96: "United Kingdom: 1 cruiser"
  orders:
  - |
    noncombat
    move 1 cruiser from sz96 to sz97
    done
  expect:
    status: [complete]
    units:
      sz96: ""
      sz97: "Italy: 2 manned-torpedo; United Kingdom: 1 cruiser"
