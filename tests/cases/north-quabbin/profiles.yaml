edition: north-quabbin
cases:
- id: the-infantry-attacks-at-1-and-defends-at-2
  title: The infantry attacks at 1 and defends at 2
  rule: unit-infantry
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 infantry"
    Eastern Poland: "Soviet Union: 2 infantry"
  orders:
  - |
    move 2 infantry from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [1, 2], Eastern Poland/1/defender: [2, 3]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 infantry"
      Eastern Poland: "Soviet Union: 1 infantry"

- id: the-militia-attacks-at-1-and-defends-at-1
  title: The militia attacks at 1 and defends at 1
  rule: unit-militia
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 militia"
    Eastern Poland: "Soviet Union: 2 militia"
  orders:
  - |
    move 2 militia from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [1, 2], Eastern Poland/1/defender: [1, 2]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 militia"
      Eastern Poland: "Soviet Union: 1 militia"

- id: the-artillery-attacks-at-2-and-defends-at-2
  title: The artillery attacks at 2 and defends at 2
  rule: unit-artillery
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 artillery"
    Eastern Poland: "Soviet Union: 2 artillery"
  orders:
  - |
    move 2 artillery from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [2, 3], Eastern Poland/1/defender: [2, 3]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 artillery"
      Eastern Poland: "Soviet Union: 1 artillery"

- id: the-tank-attacks-at-3-and-defends-at-3
  title: The tank attacks at 3 and defends at 3
  rule: unit-tank
  power: Germany
  round: 4
  units:
    Germany: "Germany: 2 tank"
    Eastern Poland: "Soviet Union: 2 tank"
  orders:
  - |
    move 2 tank from Germany via Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [3, 4], Eastern Poland/1/defender: [3, 4]}
  expect:
    status: [complete]
    units:
      Germany: ""
      Poland: "Germany: 1 tank"
      Eastern Poland: "Soviet Union: 1 tank"

- id: the-cavalry-attacks-at-2-and-defends-at-1
  title: The cavalry attacks at 2 and defends at 1
  rule: unit-cavalry
  power: Germany
  round: 4
  units:
    Germany: "Germany: 2 cavalry"
    Eastern Poland: "Soviet Union: 2 cavalry"
  orders:
  - |
    move 2 cavalry from Germany via Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [2, 3], Eastern Poland/1/defender: [1, 2]}
  expect:
    status: [complete]
    units:
      Germany: ""
      Poland: "Germany: 1 cavalry"
      Eastern Poland: "Soviet Union: 1 cavalry"

- id: the-heavy-tank-attacks-at-4-and-defends-at-3
  title: The heavy-tank attacks at 4 and defends at 3
  rule: unit-heavy-tank
  power: Germany
  round: 4
  units:
    Germany: "Germany: 2 heavy-tank"
    Eastern Poland: "Soviet Union: 2 heavy-tank"
  orders:
  - |
    move 2 heavy-tank from Germany via Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [4, 5], Eastern Poland/1/defender: [3, 4]}
  expect:
    status: [complete]
    units:
      Germany: ""
      Poland: "Germany: 1 heavy-tank, 1 heavy-tank (1 damage)"
      Eastern Poland: "Soviet Union: 1 heavy-tank, 1 heavy-tank (1 damage)"

- id: the-super-heavy-tank-attacks-at-5-and-defends-at-4
  title: The super-heavy-tank attacks at 5 and defends at 4
  rule: unit-super-heavy-tank
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 super-heavy-tank"
    Eastern Poland: "Soviet Union: 2 super-heavy-tank"
  orders:
  - |
    move 2 super-heavy-tank from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [5, 6], Eastern Poland/1/defender: [4, 5]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 super-heavy-tank, 1 super-heavy-tank (1 damage)"
      Eastern Poland: "Soviet Union: 1 super-heavy-tank, 1 super-heavy-tank (1 damage)"

- id: the-mobile-artillery-attacks-at-2-and-defends-at-2
  title: The mobile-artillery attacks at 2 and defends at 2
  rule: unit-mobile-artillery
  power: Germany
  round: 4
  units:
    Germany: "Germany: 2 mobile-artillery"
    Eastern Poland: "Soviet Union: 2 mobile-artillery"
  orders:
  - |
    move 2 mobile-artillery from Germany via Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [2, 3], Eastern Poland/1/defender: [2, 3]}
  expect:
    status: [complete]
    units:
      Germany: ""
      Poland: "Germany: 1 mobile-artillery, 1 mobile-artillery (1 damage)"
      Eastern Poland: "Soviet Union: 1 mobile-artillery, 1 mobile-artillery (1 damage)"

- id: the-fighter-attacks-at-3-and-defends-at-4
  title: The fighter attacks at 3 and defends at 4
  rule: unit-fighter
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 fighter"
    Eastern Poland: "Soviet Union: 2 fighter"
  orders:
  - |
    move 2 fighter from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [3, 4], Eastern Poland/1/defender: [4, 5]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 fighter"
      Eastern Poland: "Soviet Union: 1 fighter"

- id: the-jet-fighter-attacks-at-3-and-defends-at-5
  title: The jet-fighter attacks at 3 and defends at 5
  rule: unit-jet-fighter
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 jet-fighter"
    Eastern Poland: "Soviet Union: 2 jet-fighter"
  orders:
  - |
    move 2 jet-fighter from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [3, 4], Eastern Poland/1/defender: [5, 6]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 jet-fighter"
      Eastern Poland: "Soviet Union: 1 jet-fighter"

- id: the-tactical-bomber-attacks-at-3-and-defends-at-3
  title: The tactical-bomber attacks at 3 and defends at 3
  rule: unit-tactical-bomber
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 tactical-bomber"
    Eastern Poland: "Soviet Union: 2 tactical-bomber"
  orders:
  - |
    move 2 tactical-bomber from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [3, 4], Eastern Poland/1/defender: [3, 4]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 tactical-bomber"
      Eastern Poland: "Soviet Union: 1 tactical-bomber"

- id: the-jet-tactical-bomber-attacks-at-4-and-defends-at-4
  title: The jet-tactical-bomber attacks at 4 and defends at 4
  rule: unit-jet-tactical-bomber
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 jet-tactical-bomber"
    Eastern Poland: "Soviet Union: 2 jet-tactical-bomber"
  orders:
  - |
    move 2 jet-tactical-bomber from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [4, 5], Eastern Poland/1/defender: [4, 5]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 jet-tactical-bomber"
      Eastern Poland: "Soviet Union: 1 jet-tactical-bomber"

- id: the-jet-bomber-attacks-at-4-and-defends-at-3
  title: The jet-bomber attacks at 4 and defends at 3
  rule: unit-jet-bomber
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 jet-bomber"
    Eastern Poland: "Soviet Union: 2 jet-bomber"
  orders:
  - |
    move 2 jet-bomber from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [4, 5], Eastern Poland/1/defender: [3, 4]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 jet-bomber"
      Eastern Poland: "Soviet Union: 1 jet-bomber"

- id: the-torpedo-biplane-attacks-at-2-and-defends-at-2
  title: The torpedo-biplane attacks at 2 and defends at 2
  rule: unit-torpedo-biplane
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 torpedo-biplane"
    Eastern Poland: "Soviet Union: 2 torpedo-biplane"
  orders:
  - |
    move 2 torpedo-biplane from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [2, 3], Eastern Poland/1/defender: [2, 3]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 torpedo-biplane"
      Eastern Poland: "Soviet Union: 1 torpedo-biplane"

- id: the-bomber-attacks-at-4-and-defends-at-1
  title: The bomber attacks at 4 and defends at 1
  rule: unit-strategic-bomber
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 bomber"
    Eastern Poland: "Soviet Union: 2 bomber"
  orders:
  - |
    move 2 bomber from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [4, 5], Eastern Poland/1/defender: [1, 2]}
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 bomber"
      Eastern Poland: "Soviet Union: 1 bomber"

- id: the-destroyer-attacks-at-2-and-defends-at-2
  title: The destroyer attacks at 2 and defends at 2
  rule: unit-destroyer
  power: Germany
  round: 4
  units:
    sz105: "Germany: 2 destroyer"
    sz103: "Soviet Union: 2 destroyer"
  orders:
  - |
    move 2 destroyer from sz105 via sz104 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker: [2, 3], sz103/1/defender: [2, 3]}
  expect:
    status: [complete]
    units:
      sz105: ""
      sz104: "Germany: 1 destroyer"
      sz103: "Soviet Union: 1 destroyer"

- id: the-escort-attacks-at-2-and-defends-at-2
  title: The escort attacks at 2 and defends at 2
  rule: unit-escort
  power: Germany
  round: 4
  units:
    sz105: "Germany: 2 escort"
    sz103: "Soviet Union: 2 escort"
  orders:
  - |
    move 2 escort from sz105 via sz104 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker: [2, 3], sz103/1/defender: [2, 3]}
  expect:
    status: [complete]
    units:
      sz105: ""
      sz104: "Germany: 1 escort"
      sz103: "Soviet Union: 1 escort"

- id: the-cruiser-attacks-at-3-and-defends-at-3
  title: The cruiser attacks at 3 and defends at 3
  rule: unit-cruiser
  power: Germany
  round: 4
  units:
    sz105: "Germany: 2 cruiser"
    sz103: "Soviet Union: 2 cruiser"
  orders:
  - |
    move 2 cruiser from sz105 via sz104 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker: [3, 4], sz103/1/defender: [3, 4]}
  expect:
    status: [complete]
    units:
      sz105: ""
      sz104: "Germany: 1 cruiser"
      sz103: "Soviet Union: 1 cruiser"

- id: the-battleship-attacks-at-4-and-defends-at-4
  title: The battleship attacks at 4 and defends at 4
  rule: unit-battleship
  power: Germany
  round: 4
  units:
    sz105: "Germany: 2 battleship"
    sz103: "Soviet Union: 2 battleship"
  orders:
  - |
    move 2 battleship from sz105 via sz104 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker: [4, 5], sz103/1/defender: [4, 5]}
  expect:
    status: [complete]
    units:
      sz105: ""
      sz104: "Germany: 1 battleship, 1 battleship (1 damage)"
      sz103: "Soviet Union: 1 battleship, 1 battleship (1 damage)"

- id: the-super-battleship-attacks-at-5-and-defends-at-5
  title: The super-battleship attacks at 5 and defends at 5
  rule: unit-super-battleship
  power: Germany
  round: 4
  units:
    sz105: "Germany: 2 super-battleship"
    sz103: "Soviet Union: 2 super-battleship"
  orders:
  - |
    move 2 super-battleship from sz105 via sz104 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker: [5, 6], sz103/1/defender: [5, 6]}
  expect:
    status: [complete]
    units:
      sz105: ""
      sz104: "Germany: 1 super-battleship, 1 super-battleship (1 damage)"
      sz103: "Soviet Union: 1 super-battleship, 1 super-battleship (1 damage)"

- id: the-pocket-battleship-attacks-at-3-and-defends-at-3
  title: The pocket-battleship attacks at 3 and defends at 3
  rule: unit-pocket-battleship
  power: Germany
  round: 4
  units:
    sz105: "Germany: 2 pocket-battleship"
    sz103: "Soviet Union: 2 pocket-battleship"
  orders:
  - |
    move 2 pocket-battleship from sz105 via sz104 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker: [3, 4], sz103/1/defender: [3, 4]}
  expect:
    status: [complete]
    units:
      sz105: ""
      sz104: "Germany: 1 pocket-battleship, 1 pocket-battleship (1 damage)"
      sz103: "Soviet Union: 1 pocket-battleship, 1 pocket-battleship (1 damage)"

- id: a-land-cruiser-fights-at-5-and-survives-two-hits
  title: A land cruiser fights at 5 and survives two hits
  rule: unit-land-cruiser
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 1 land-cruiser"
    Eastern Poland: "Soviet Union: 1 land-cruiser, 1 infantry"
  orders:
  - |
    move 1 land-cruiser from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [5], Eastern Poland/1/defender: [2, 5]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 land-cruiser (2 damage)"
      Eastern Poland: "Soviet Union: 1 land-cruiser (1 damage), 1 infantry"

- id: a-mega-battleship-fights-at-5-and-survives-two-hits
  title: A mega battleship fights at 5 and survives two hits
  rule: unit-mega-battleship
  power: Germany
  round: 4
  units:
    sz90: "Germany: 1 mega-battleship"
    sz103: "Soviet Union: 2 destroyer"
  orders:
  - |
    move 1 mega-battleship from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker: [5], sz103/1/defender: [2, 2]}
  expect:
    status: [complete]
    units:
      sz90: "Germany: 1 mega-battleship (2 damage)"
      sz103: "Soviet Union: 1 destroyer"

- id: woodpeckers-roll-two-dice-and-artillery-raises-both
  title: Woodpeckers roll two dice, and artillery raises both
  rule: unit-woodpecker
  power: Japan
  round: 4
  control: {Baltic States: Japan}
  units:
    Baltic States: "Japan: 1 woodpecker, 1 artillery"
    Eastern Poland: "Soviet Union: 1 woodpecker, 2 infantry"
  orders:
  - |
    move 1 woodpecker, 1 artillery from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [6, 2, 2], Eastern Poland/1/defender: [6, 6, 3, 2]}
  expect:
    status: [complete]
    units:
      Baltic States: "Japan: 1 woodpecker"
      Eastern Poland: "Soviet Union: 1 woodpecker"

- id: torpedo-cruisers-roll-two-dice-in-attack-and-defence
  title: Torpedo cruisers roll two dice in attack and defence
  rule: unit-torpedo-cruiser
  power: Japan
  round: 4
  units:
    sz90: "Japan: 2 torpedo-cruiser"
    sz103: "Soviet Union: 2 torpedo-cruiser"
  orders:
  - |
    move 2 torpedo-cruiser from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker: [3, 3, 3, 2], sz103/1/defender: [4, 4, 4, 3]}
  expect:
    status: [complete]
    units:
      sz90: "Japan: 1 torpedo-cruiser"
      sz103: "Soviet Union: 1 torpedo-cruiser"

- id: a-katyusha-attacks-at-4
  title: A katyusha attacks at 4
  rule: unit-katyusha
  power: Soviet Union
  round: 4
  units:
    Baltic States: "Soviet Union: 2 katyusha"
    Poland: "Germany: 2 infantry"
  orders:
  - |
    move 2 katyusha from Baltic States to Poland
    in Poland: retreat after round 1
    done
  dice: {Poland/1/attacker: [4, 5], Poland/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Soviet Union: 2 katyusha"
      Poland: "Germany: 1 infantry"

- id: katyushas-alone-are-destroyed-without-dice
  title: Katyushas alone are destroyed without dice
  rule: unit-katyusha
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 1 infantry"
    Eastern Poland: "Soviet Union: 3 katyusha"
  orders:
  - |
    move 1 infantry from Baltic States to Eastern Poland
    done
  expect:
    status: [complete]
    units:
      Baltic States: ""
      Eastern Poland: "Germany: 1 infantry"
    control: {Eastern Poland: Germany}

- id: a-katyusha-does-not-fire-and-falls-with-its-last-guard
  title: A katyusha does not fire, and falls with its last guard
  rule: unit-katyusha
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 1 tank"
    Eastern Poland: "Soviet Union: 1 katyusha, 1 infantry"
  orders:
  - |
    move 1 tank from Baltic States to Eastern Poland
    done
  dice: {Eastern Poland/1/attacker: [1], Eastern Poland/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Baltic States: ""
      Eastern Poland: "Germany: 1 tank"
    control: {Eastern Poland: Germany}

- id: biplanes-attack-ships-at-3
  title: Biplanes attack ships at 3
  rule: unit-torpedo-biplane
  power: United Kingdom
  round: 4
  units:
    United Kingdom: "United Kingdom: 2 torpedo-biplane"
    sz110: "Germany: 2 destroyer"
  orders:
  - |
    move 2 biplanes from United Kingdom to sz110
    in sz110: retreat after round 1
    done
  dice: {sz110/1/attacker: [3, 4], sz110/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      sz110: "Germany: 1 destroyer"

- id: one-tank-raises-one-tactical-bomber
  title: One tank raises one tactical bomber
  rule: unit-tactical-bomber
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 1 tank, 2 tactical-bomber"
    Eastern Poland: "Soviet Union: 3 infantry"
  orders:
  - |
    move 1 tank, 2 tactical-bomber from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [4, 6, 4], Eastern Poland/1/defender: [6, 6, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 tank, 2 tactical-bomber"
      Eastern Poland: "Soviet Union: 2 infantry"

- id: a-fighter-raises-a-jet-tactical-bomber-to-5
  title: A fighter raises a jet tactical bomber to 5
  rule: unit-jet-tactical-bomber
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 1 fighter, 1 jet-tactical-bomber"
    Eastern Poland: "Soviet Union: 2 infantry"
  orders:
  - |
    move 1 fighter, 1 jet-tactical-bomber from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [6, 5], Eastern Poland/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 fighter, 1 jet-tactical-bomber"
      Eastern Poland: "Soviet Union: 1 infantry"

- id: a-weapons-platform-is-disabled-captured-and-restored
  title: A weapons platform is disabled, captured and restored
  rule: unit-weapons-platform
  power: Soviet Union
  round: 4
  units:
    Bessarabia: "Soviet Union: 3 tank"
    Romania: "Germany: 1 weapons-platform"
  orders:
  - |
    move 3 tanks from Bessarabia to Romania
    restore platform in Romania
    done
  dice: {Romania/1/attacker: [1, 1, 1], Romania/1/defender: [5], platform: [7]}
  expect:
    status: [complete]
    units:
      Bessarabia: ""
      Romania: "Soviet Union: 2 tank, 1 weapons-platform"
    control: {Romania: Soviet Union}
    told: [paid 7 IPCs]

- id: a-disabled-platform-stays-with-the-territory
  title: A disabled platform stays with the territory
  rule: unit-weapons-platform
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 1 weapons-platform (2 damage)"
    Eastern Poland: "Soviet Union: 2 infantry"
  orders:
  - |
    move 1 weapons-platform from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [5], Eastern Poland/1/defender: [1, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: ""
      Eastern Poland: "Soviet Union: 1 infantry, 1 disabled-platform"
