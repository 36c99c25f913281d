edition: north-quabbin
cases:
- id: every-ship-bombards-and-its-victims-do-not-reply
  title: Every ship bombards and its victims do not reply
  rule: core-shore-bombardment
  power: United Kingdom
  round: 4
  units:
    sz110: "United Kingdom: 1 battleship, 1 cruiser, 1 transport [1 infantry]"
    Holland Belgium: "Germany: 2 infantry"
  orders:
  - |
    unload 1 infantry from sz110 to Holland Belgium
    done
  dice: {Holland Belgium/bombard: [3, 4]}
  expect:
    status: [complete]
    control: {Holland Belgium: Netherlands}
    units:
      sz110: "United Kingdom: 1 battleship, 1 cruiser, 1 transport"
      Holland Belgium: "United Kingdom: 1 infantry"

- id: bombardment-spares-aircraft
  title: Bombardment spares aircraft
  power: United Kingdom
  round: 4
  units:
    sz110: "United Kingdom: 2 battleship, 1 transport [1 infantry]"
    Holland Belgium: "Germany: 1 infantry, 1 fighter"
  orders:
  - |
    unload 1 infantry from sz110 to Holland Belgium
    done
  dice: {Holland Belgium/bombard: [1, 1], Holland Belgium/1/attacker: [6], Holland Belgium/1/defender: [1]}
  expect:
    status: [complete]
    units:
      sz110: "United Kingdom: 2 battleship, 1 transport"
      Holland Belgium: "Germany: 1 fighter"

- id: a-refitted-destroyer-bombards-at-2
  title: A refitted destroyer bombards at 2
  rule: tech-combined-bombardment
  power: United Kingdom
  round: 4
  units:
    sz110: "United Kingdom: 1 bombarding destroyer, 1 destroyer, 1 transport [1 infantry]"
    Holland Belgium: "Germany: 1 infantry"
  orders:
  - |
    unload 1 infantry from sz110 to Holland Belgium
    done
  dice: {Holland Belgium/bombard: [2]}
  expect:
    status: [complete]
    control: {Holland Belgium: Netherlands}
    units:
      sz110: "United Kingdom: 1 bombarding destroyer, 1 destroyer, 1 transport"
      Holland Belgium: "United Kingdom: 1 infantry"

- id: the-surcouf-bombards
  title: The Surcouf bombards
  rule: unit-surcouf
  power: France
  round: 4
  units:
    sz110: "France: 1 surcouf, 1 transport [1 infantry]"
    Holland Belgium: "Germany: 1 infantry"
  orders:
  - |
    unload 1 infantry from sz110 to Holland Belgium
    done
  dice: {Holland Belgium/bombard: [3]}
  expect:
    status: [complete]
    control: {Holland Belgium: Netherlands}
    units:
      sz110: "France: 1 surcouf, 1 transport"
      Holland Belgium: "France: 1 infantry"

- id: suppressing-fire-goes-on-in-every-cycle
  title: Suppressing fire goes on in every cycle
  rule: tech-suppressing-fire
  power: United Kingdom
  round: 4
  technologies: {United Kingdom: [suppressing-fire]}
  units:
    sz110: "United Kingdom: 1 battleship, 1 transport [1 infantry]"
    Holland Belgium: "Germany: 1 infantry"
  orders:
  - |
    unload 1 infantry from sz110 to Holland Belgium
    done
  dice:
    Holland Belgium/bombard: [6]
    Holland Belgium/1/attacker: [6]
    Holland Belgium/1/defender: [6]
    Holland Belgium/2/bombard: [4]
  expect:
    status: [complete]
    control: {Holland Belgium: Netherlands}
    units:
      sz110: "United Kingdom: 1 battleship, 1 transport"
      Holland Belgium: "United Kingdom: 1 infantry"

- id: the-underground-gives-a-free-shot
  title: The underground gives a free shot
  rule: adv-netherlands-underground
  power: United Kingdom
  round: 4
  advantages: {Netherlands: [adv-netherlands-underground]}
  units:
    sz110: "United Kingdom: 1 transport [1 infantry]"
    Holland Belgium: "Germany: 1 infantry"
  orders:
  - |
    unload 1 infantry from sz110 to Holland Belgium
    done
  dice: {Holland Belgium/free-shot: [4]}
  expect:
    status: [complete]
    control: {Holland Belgium: Netherlands}
    told: [Dutch Underground]
    units:
      sz110: "United Kingdom: 1 transport"
      Holland Belgium: "United Kingdom: 1 infantry"

- id: freed-holland-defends-at-1-more
  title: Freed Holland defends at 1 more
  rule: adv-netherlands-underground
  power: Germany
  round: 4
  control: {Holland Belgium: United Kingdom}
  advantages: {Netherlands: [adv-netherlands-underground]}
  units:
    Western Germany: "Germany: 1 infantry"
    Holland Belgium: "United Kingdom: 1 infantry"
  orders:
  - |
    move 1 infantry from Western Germany to Holland Belgium
    done
  dice: {Holland Belgium/1/attacker: [6], Holland Belgium/1/defender: [3]}
  expect:
    status: [complete]
    units:
      Western Germany: ""

- id: no-shell-reaches-the-mountains-of-greece
  title: No shell reaches the mountains of Greece
  rule: adv-greece-mountain-defenses
  power: Germany
  round: 4
  sides: {Greece: Allies}
  advantages: {Greece: [adv-greece-mountain-defenses]}
  units:
    sz99: "Germany: 1 battleship, 1 transport [1 infantry]"
    Greece: "Greece: 1 infantry"
  orders:
  - |
    unload 1 infantry from sz99 to Greece
    done
  dice: {Greece/1/attacker: [6], Greece/1/defender: [1]}
  expect:
    status: [complete]
    told: [Mountain Defences]
    units:
      sz99: "Germany: 1 battleship, 1 transport"

- id: no-shell-reaches-the-mountains-of-sweden
  title: No shell reaches the mountains of Sweden
  rule: adv-sweden-mountain-defenses
  power: Germany
  round: 4
  sides: {Sweden: Allies}
  advantages: {Sweden: [adv-sweden-mountain-defenses]}
  units:
    sz113: "Germany: 1 battleship, 1 transport [1 infantry]"
    Sweden: "Sweden: 1 infantry"
  orders:
  - |
    unload 1 infantry from sz113 to Sweden
    done
  dice: {Sweden/1/attacker: [6], Sweden/1/defender: [1]}
  expect:
    status: [complete]
    told: [Mountain Defences]
    units:
      sz113: "Germany: 1 battleship, 1 transport"

- id: a-fortress-shelters-and-raises-one-infantry
  title: A fortress shelters and raises one infantry
  rule: structure-fortress
  power: United Kingdom
  round: 4
  units:
    sz110: "United Kingdom: 2 battleship, 1 transport [1 infantry]"
    Holland Belgium: "Germany: 2 infantry, 1 fortress"
  orders:
  - |
    unload 1 infantry from sz110 to Holland Belgium
    done
  dice:
    Holland Belgium/bombard: [1, 1]
    Holland Belgium/1/forts: [4]
    Holland Belgium/1/attacker: [6]
    Holland Belgium/1/defender: [3]
  expect:
    status: [complete]
    units:
      sz110: "United Kingdom: 2 battleship, 1 transport"
      Holland Belgium: "Germany: 1 infantry, 1 fortress"

- id: a-fortress-fires-at-a-landing
  title: A fortress fires at a landing
  rule: structure-fortress
  power: United Kingdom
  round: 4
  units:
    sz110: "United Kingdom: 1 transport [1 infantry]"
    Holland Belgium: "Germany: 1 tank, 1 fortress"
  orders:
  - |
    unload 1 infantry from sz110 to Holland Belgium
    done
  dice: {Holland Belgium/1/forts: [3], Holland Belgium/1/attacker: [1], Holland Belgium/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz110: "United Kingdom: 1 transport"
      Holland Belgium: "Germany: 1 fortress"

- id: sheltering-a-tank-forfeits-the-bonus
  title: Sheltering a tank forfeits the bonus
  rule: structure-fortress
  power: United Kingdom
  round: 4
  standing: {Germany: "defending Holland Belgium: shelter 1 tank"}
  units:
    sz110: "United Kingdom: 1 battleship, 1 transport [1 infantry]"
    Holland Belgium: "Germany: 2 infantry, 1 tank, 1 fortress"
  orders:
  - |
    unload 1 infantry from sz110 to Holland Belgium
    done
  dice:
    Holland Belgium/bombard: [1]
    Holland Belgium/1/forts: [6]
    Holland Belgium/2/forts: [3]
    Holland Belgium/1/attacker: [6]
    Holland Belgium/1/defender: [3, 6]
    Holland Belgium/2/attacker: [6]
    Holland Belgium/2/defender: [6, 6]
  expect:
    status: [complete]
    units:
      sz110: "United Kingdom: 1 battleship, 1 transport"
      Holland Belgium: "Germany: 1 infantry, 1 tank, 1 fortress"

- id: a-fortress-is-silent-against-an-attack-over-land
  title: A fortress is silent against an attack over land
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 infantry"
    Eastern Poland: "Soviet Union: 1 infantry, 1 fortress"
  orders:
  - |
    move 1 infantry from Poland to Eastern Poland
    done
  dice: {Eastern Poland/1/attacker: [1], Eastern Poland/1/defender: [3]}
  expect:
    status: [complete]
    control: {Eastern Poland: Germany}
    units:
      Poland: ""
      Eastern Poland: "Germany: 1 infantry, 1 fortress"

- id: a-line-fires-and-raises-three-infantry
  title: A line fires and raises three infantry
  rule: structure-fortified-line
  power: Germany
  round: 4
  units:
    Poland: "Germany: 4 infantry"
    Eastern Poland: "Soviet Union: 4 infantry, 1 fortified-line"
  orders:
  - |
    move 4 infantry from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice:
    Eastern Poland/1/forts: [4]
    Eastern Poland/1/attacker: [6, 6, 6, 6]
    Eastern Poland/1/defender: [3, 3, 3, 3]
  expect:
    status: [complete]
    units:
      Poland: "Germany: 1 infantry"

- id: a-line-keeps-three-infantry-from-bombers
  title: A line keeps three infantry from bombers
  rule: structure-fortified-line
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 bomber"
    Eastern Poland: "Soviet Union: 4 infantry, 1 fortified-line"
  orders:
  - |
    move 2 bombers from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice:
    Eastern Poland/1/forts: [6]
    Eastern Poland/1/attacker: [1, 1]
    Eastern Poland/1/defender: [6, 6, 6, 6]
  expect:
    status: [complete]
    units:
      Eastern Poland: "Soviet Union: 3 infantry, 1 fortified-line"

- id: fort-drum-fires-at-sea-and-on-land
  title: Fort Drum fires at sea and on land
  rule: structure-fort-drum
  power: Japan
  round: 4
  units:
    sz36: "Japan: 2 battleship, 1 transport [1 infantry]"
    Philippines: "United States: 3 infantry, 1 fort-drum"
  orders:
  - |
    move 2 battleships, 1 transport from sz36 to sz35
    unload 1 infantry from sz35 to Philippines
    done
  dice:
    sz35/coastal-guns: [2]
    Philippines/bombard: [1, 1]
    Philippines/1/forts: [4]
    Philippines/1/attacker: [6]
    Philippines/1/defender: [3, 6]
  expect:
    status: [complete]
    units:
      sz36: ""
      sz35: "Japan: 1 battleship, 1 battleship (1 damage), 1 transport"
      Philippines: "United States: 2 infantry, 1 fort-drum"

- id: a-pillbox-raises-one-infantry-and-falls-with-the-island
  title: A pillbox raises one infantry and falls with the island
  rule: unit-pillbox
  power: United States
  round: 4
  units:
    sz17: "United States: 2 transport [2 infantry]"
    Iwo Jima: "Japan: 2 infantry, 1 pillbox"
  orders:
  - |
    unload 4 infantry from sz17 to Iwo Jima
    done
  dice: {Iwo Jima/1/attacker: [1, 1, 6, 6], Iwo Jima/1/defender: [3, 3]}
  expect:
    status: [complete]
    control: {Iwo Jima: United States}
    units:
      sz17: "United States: 2 transport"
      Iwo Jima: "United States: 3 infantry"

- id: japan-builds-a-pillbox-on-an-island
  title: Japan builds a pillbox on an island
  rule: unit-pillbox
  power: Japan
  round: 4
  treasury: {Japan: 1}
  units:
    Iwo Jima: "Japan: 1 infantry"
  orders:
  - |
    buy 1 pillbox
    place 1 pillbox in Iwo Jima
    done
  expect:
    status: [complete]
    units:
      Iwo Jima: "Japan: 1 infantry, 1 pillbox"

- id: a-pillbox-needs-an-island
  title: A pillbox needs an island
  power: Japan
  round: 4
  treasury: {Japan: 1}
  units:
    Iwo Jima: "Japan: 1 infantry"
    Korea: "Japan: 1 infantry"
  orders:
  - |
    buy 1 pillbox
    place 1 pillbox in Korea
    done
  expect:
    status: [rejected]
    error: Korea

- id: a-siege-gun-shells-with-no-assault
  title: A siege gun shells with no assault
  rule: [core-gun-bombardment, unit-siege-gun]
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 siege-gun"
    Eastern Poland: "Soviet Union: 2 infantry"
  orders:
  - |
    shell Eastern Poland from Poland
    done
  dice: {Eastern Poland/shells: [3, 6]}
  expect:
    status: [complete]
    units:
      Eastern Poland: "Soviet Union: 1 infantry"

- id: a-rail-gun-shells-over-a-strait
  title: A rail gun shells over a strait
  rule: unit-rail-gun
  power: Germany
  round: 4
  units:
    Holland Belgium: "Germany: 1 armored-train, 1 rail-gun"
    United Kingdom: "United Kingdom: 1 infantry"
  orders:
  - |
    shell United Kingdom from Holland Belgium
    done
  dice: {United Kingdom/shells: [4]}
  expect:
    status: [complete]
    units:
      United Kingdom: ""

- id: a-rail-gun-slows-its-train
  title: A rail gun slows its train
  power: Germany
  round: 4
  control: {France: Germany, Eastern Poland: Germany, Normandy Bordeaux: Germany}
  units:
    France: "Germany: 1 railway"
    Western Germany: "Germany: 1 railway"
    Germany: "Germany: 1 railway"
    Poland: "Germany: 1 railway"
    Eastern Poland: "Germany: 1 railway"
    Normandy Bordeaux: "Germany: 1 railway, 1 armored-train, 1 rail-gun"
  orders:
  - |
    noncombat
    move 1 armored train, 1 rail gun from Normandy Bordeaux via France, Western Germany, Germany, Poland to Eastern Poland
    done
  expect:
    status: [rejected]
    error: "4"

- id: big-guns-never-fire-at-ships
  title: Big guns never fire at ships
  power: Germany
  round: 4
  units:
    Holland Belgium: "Germany: 1 siege-gun"
    sz110: "United Kingdom: 1 cruiser"
  orders:
  - |
    shell sz110 from Holland Belgium
    done
  expect:
    status: [rejected]
    error: only from land at land

- id: a-gun-has-one-target-without-a-battle
  title: A gun has one target without a battle
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 siege-gun"
    Eastern Poland: "Soviet Union: 2 infantry"
    Baltic States: "Soviet Union: 1 infantry"
  orders:
  - |
    shell Eastern Poland from Poland
    shell Baltic States from Poland
    done
  expect:
    status: [rejected]
    error: one target

- id: a-gun-supports-two-battles-and-may-fall-short
  title: A gun supports two battles and may fall short
  rule: core-gun-bombardment
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 siege-gun, 3 infantry"
    Eastern Poland: "Soviet Union: 1 infantry"
    Baltic States: "Soviet Union: 1 infantry"
  orders:
  - |
    shell Eastern Poland from Poland
    shell Baltic States from Poland
    move 2 infantry from Poland to Eastern Poland
    move 1 infantry from Poland to Baltic States
    done
  dice: {Baltic States/shells: [1, 5], Eastern Poland/shells: [1, 6]}
  expect:
    status: [complete]
    control: {Eastern Poland: Germany, Baltic States: Germany}
    units:
      Poland: "Germany: 1 siege-gun"
      Eastern Poland: "Germany: 1 infantry"
      Baltic States: "Germany: 1 infantry"

- id: a-gun-that-shells-does-not-move
  title: A gun that shells does not move
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 siege-gun"
    Eastern Poland: "Soviet Union: 2 infantry"
  orders:
  - |
    shell Eastern Poland from Poland
    move 1 siege gun from Poland to Baltic States
    done
  expect:
    status: [rejected]
    error: does not move

- id: a-defending-gun-strikes-first
  title: A defending gun strikes first
  rule: unit-rail-gun
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 infantry"
    Eastern Poland: "Soviet Union: 1 armored-train, 1 rail-gun"
  orders:
  - |
    move 1 infantry from Poland to Eastern Poland
    done
  dice: {Eastern Poland/1/defender-first: [2]}
  expect:
    status: [complete]
    units:
      Poland: ""

- id: a-friend-hit-by-a-misfire-does-not-fire
  title: A friend hit by a misfire does not fire
  rule: unit-siege-gun
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 infantry"
    Eastern Poland: "Soviet Union: 1 siege-gun, 1 infantry"
  orders:
  - |
    move 1 infantry from Poland to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/defender-first: [6], Eastern Poland/1/attacker: [6]}
  expect:
    status: [complete]
    units:
      Eastern Poland: "Soviet Union: 1 siege-gun"

- id: a-gun-misfires-in-the-cycle-that-wins-the-battle
  title: A gun misfires in the cycle that wins the battle
  rule: unit-siege-gun
  power: Germany
  round: 4
  dice: {Eastern Poland/1/attacker: [5, 1, 6], Eastern Poland/1/defender: [6]}
  units:
    Poland: "Germany: 1 siege-gun, 1 infantry"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 siege gun, 1 infantry from Poland to Eastern Poland
    done
  expect:
    status: [complete]
    units:
      Poland: ""
      Eastern Poland: "Germany: 1 siege-gun"
    control: {Eastern Poland: Germany}

- id: a-fortress-raises-a-woodpecker-as-infantry
  title: A fortress raises a woodpecker as infantry
  rule: structure-fortress
  power: United States
  round: 4
  dice: {Iwo Jima/1/forts: [6], Iwo Jima/1/attacker: [6], Iwo Jima/1/defender: [3, 6]}
  units:
    sz17: "United States: 1 transport [1 infantry]"
    Iwo Jima: "Japan: 1 woodpecker, 1 fortress"
  orders:
  - |
    move 1 infantry from sz17 to Iwo Jima
    done
  expect:
    status: [complete]
    units:
      sz17: "United States: 1 transport"

- id: a-fortress-is-silent-against-an-attack-overland
  title: A fortress is silent against an attack overland
  power: Germany
  round: 4
  dice: {Eastern Poland/1/attacker: [3], Eastern Poland/1/defender: [3]}
  units:
    Poland: "Germany: 1 tank"
    Eastern Poland: "Soviet Union: 1 infantry, 1 fortress"
  orders:
  - |
    move 1 tank from Poland to Eastern Poland
    done
  expect:
    status: [complete]
    units:
      Poland: ""
      Eastern Poland: "Germany: 1 tank, 1 fortress"
    control: {Eastern Poland: Germany}
