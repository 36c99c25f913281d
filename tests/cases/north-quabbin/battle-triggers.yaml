edition: north-quabbin
cases:
- id: panzerblitz
  title: A tank that clears a territory in one cycle moves again
  rule: adv-germany-panzerblitz
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-panzerblitz]}
  units:
    Poland: "Germany: 1 tank, 1 infantry"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank, 1 infantry from Poland to Eastern Poland
    noncombat
    move 1 tank from Eastern Poland to Poland
    done
  dice: {Eastern Poland/1/attacker: [6, 1], Eastern Poland/1/defender: [6]}
  expect:
    status: [complete]
    units: {Poland: "Germany: 1 tank", Eastern Poland: "Germany: 1 infantry"}
    control: {Eastern Poland: Germany}
    told: [Panzerblitz]

- id: no-panzerblitz-after-two-cycles
  title: After a longer battle the tank stays
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-panzerblitz]}
  units:
    Poland: "Germany: 1 tank, 1 infantry"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank, 1 infantry from Poland to Eastern Poland
    noncombat
    move 1 tank from Eastern Poland to Poland
    done
  dice: {Eastern Poland/1/attacker: [6, 6], Eastern Poland/1/defender: [6], Eastern Poland/2/attacker: [6, 1], Eastern Poland/2/defender: [6]}
  expect:
    status: [waiting]
    units: {Poland: "", Eastern Poland: "Germany: 1 tank, 1 infantry"}
    control: {Eastern Poland: Germany}
    error: no noncombat move

- id: no-panzerblitz-for-infantry
  title: Only tanks move again
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-panzerblitz]}
  units:
    Poland: "Germany: 1 tank, 1 infantry"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank, 1 infantry from Poland to Eastern Poland
    noncombat
    move 1 infantry from Eastern Poland to Poland
    done
  dice: {Eastern Poland/1/attacker: [6, 1], Eastern Poland/1/defender: [6]}
  expect:
    status: [waiting]
    units: {Poland: "", Eastern Poland: "Germany: 1 tank, 1 infantry"}
    control: {Eastern Poland: Germany}
    error: no noncombat move

- id: soviet-salvage
  title: Two wrecked tanks put 2 IPCs aside
  rule: adv-ussr-salvage
  power: Germany
  round: 4
  advantages: {Soviet Union: [adv-ussr-salvage]}
  units:
    Poland: "Germany: 2 tank, 1 infantry"
    Eastern Poland: "Soviet Union: 3 infantry"
  orders:
  - |
    move all units from Poland to Eastern Poland
    done
  dice: {Eastern Poland/1/attacker: [6, 6, 6], Eastern Poland/1/defender: [1, 1, 1]}
  expect:
    status: [complete]
    units: {Poland: ""}
    treasury: {Soviet Union: 0}
    marks: [{name: earmarked, power: Soviet Union, number: 2}]

- id: no-salvage-from-a-defeat
  title: A lost battle pays nothing
  power: Germany
  round: 4
  advantages: {Soviet Union: [adv-ussr-salvage]}
  units:
    Poland: "Germany: 2 tank, 1 infantry"
    Eastern Poland: "Soviet Union: 3 infantry"
  orders:
  - |
    move all units from Poland to Eastern Poland
    done
  dice: {Eastern Poland/1/attacker: [1, 1, 1], Eastern Poland/1/defender: [1, 1, 6]}
  expect:
    status: [complete]
    units: {Poland: "", Eastern Poland: "Germany: 1 tank"}
    control: {Eastern Poland: Germany}
    untold: [Salvage]

- id: soviet-salvage-buys-tanks
  title: The money pays for a tank
  rule: adv-ussr-salvage
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-salvage]}
  marks: [{name: earmarked, power: Soviet Union, text: adv-ussr-salvage, number: 6}]
  units:
    Russia: "Soviet Union: 1 factory"
  orders:
  - |
    buy 1 tank
    done
  expect:
    status: [complete]
    units: {Russia: "Soviet Union: 1 factory, 1 tank"}

- id: soviet-salvage-buys-no-infantry
  title: The money pays for nothing else
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-salvage]}
  marks: [{name: earmarked, power: Soviet Union, text: adv-ussr-salvage, number: 6}]
  units:
    Russia: "Soviet Union: 1 factory"
  orders:
  - |
    buy 1 infantry
    done
  expect:
    status: [rejected]

- id: finnish-salvage
  title: A tank and a halftrack pay 1 IPC each, and infantry nothing
  rule: adv-finland-salvage
  power: Soviet Union
  round: 4
  advantages: {Finland: [adv-finland-salvage]}
  units:
    Karelia: "Soviet Union: 1 tank, 1 halftrack, 1 infantry"
    Finland: "Finland: 3 infantry"
  orders:
  - |
    move all units from Karelia to Finland
    done
  dice: {Finland/1/attacker: [6, 6, 6], Finland/1/defender: [1, 1, 1]}
  expect:
    status: [complete]
    units: {Karelia: ""}
    treasury: {Finland: 2}

- id: italy-raises-wrecks
  title: A cruiser and a destroyer sunk off its coast put 3 IPCs aside
  rule: adv-italy-naval-salvage
  power: United Kingdom
  round: 4
  advantages: {Italy: [adv-italy-naval-salvage]}
  units:
    sz94: "United Kingdom: 1 cruiser, 1 destroyer"
    sz95: "Italy: 2 destroyer"
  orders:
  - |
    move all units from sz94 to sz95
    done
  dice: {sz95/1/attacker: [6, 6], sz95/1/defender: [1, 1]}
  expect:
    status: [complete]
    units: {sz94: ""}
    marks: [{name: earmarked, power: Italy, text: adv-italy-naval-salvage, number: 3}]

- id: spain-raises-wrecks
  title: A cruiser and a destroyer sunk off its coast put 3 IPCs aside
  rule: adv-spain-naval-salvage
  power: Italy
  round: 4
  advantages: {Spain: [adv-spain-naval-salvage]}
  sides: {Spain: Allies}
  units:
    sz95: "Italy: 1 cruiser, 1 destroyer"
    sz93: "Spain: 2 destroyer"
  orders:
  - |
    move all units from sz95 to sz93
    done
  dice: {sz93/1/attacker: [6, 6], sz93/1/defender: [1, 1]}
  expect:
    status: [complete]
    units: {sz95: ""}
    marks: [{name: earmarked, power: Spain, text: adv-spain-naval-salvage, number: 3}]

- id: no-wrecks-from-far-waters
  title: A victory away from Italian land pays nothing
  power: United Kingdom
  round: 4
  advantages: {Italy: [adv-italy-naval-salvage]}
  units:
    sz81: "United Kingdom: 1 destroyer"
    sz98: "Italy: 1 destroyer"
  orders:
  - |
    move 1 destroyer from sz81 to sz98
    done
  dice: {sz98/1/attacker: [6], sz98/1/defender: [1]}
  expect:
    status: [complete]
    units: {sz81: ""}
    untold: [Salvage]

- id: naval-salvage-buys-ships-and-lapses
  title: The money pays for a ship, and what is left is forfeit
  rule: adv-italy-naval-salvage
  power: Italy
  round: 4
  advantages: {Italy: [adv-italy-naval-salvage]}
  marks: [{name: earmarked, power: Italy, text: adv-italy-naval-salvage, number: 9}]
  units:
    Southern Italy: "Italy: 1 factory"
  orders:
  - |
    buy 1 destroyer
    place 1 destroyer in sz97
    done
  expect:
    status: [complete]
    units: {sz97: "Italy: 1 destroyer"}
    told: [Naval Salvage]

- id: sweden-salvages-a-tank
  title: Two attacking tanks destroyed at home give one free tank
  rule: adv-sweden-salvage
  power: Germany
  round: 4
  advantages: {Sweden: [adv-sweden-salvage]}
  control: {Norway: Germany}
  sides: {Sweden: Allies}
  units:
    Norway: "Germany: 2 tank"
    Sweden: "Sweden: 2 infantry"
  orders:
  - |
    move 2 tanks from Norway to Sweden
    done
  dice: {Sweden/1/attacker: [6, 6], Sweden/1/defender: [1, 1]}
  expect:
    status: [complete]
    units: {Norway: "", Sweden: "Sweden: 2 infantry, 1 tank"}

- id: spain-salvages-a-tank
  title: Two attacking tanks destroyed at home give one free tank
  rule: adv-spain-salvage
  power: Germany
  round: 4
  advantages: {Spain: [adv-spain-salvage]}
  control: {Southern France: Germany}
  sides: {Spain: Allies}
  units:
    Southern France: "Germany: 2 tank"
    Spain: "Spain: 2 infantry"
  orders:
  - |
    move 2 tanks from Southern France to Spain
    done
  dice: {Spain/1/attacker: [6, 6], Spain/1/defender: [1, 1]}
  expect:
    status: [complete]
    units: {Southern France: "", Spain: "Spain: 2 infantry, 1 tank"}

- id: turkey-salvages-a-tank
  title: Two attacking tanks destroyed at home give one free tank
  rule: adv-turkey-salvage
  power: Germany
  round: 4
  advantages: {Turkey: [adv-turkey-salvage]}
  control: {Syria: Germany}
  sides: {Turkey: Allies}
  units:
    Syria: "Germany: 2 tank"
    Turkey: "Turkey: 2 infantry"
  orders:
  - |
    move 2 tanks from Syria to Turkey
    done
  dice: {Turkey/1/attacker: [6, 6], Turkey/1/defender: [1, 1]}
  expect:
    status: [complete]
    units: {Syria: "", Turkey: "Turkey: 2 infantry, 1 tank"}

- id: portugal-salvages-a-tank
  title: Two attacking tanks destroyed at home give one free tank
  rule: adv-portugal-salvage
  power: Germany
  round: 4
  advantages: {Portugal: [adv-portugal-salvage]}
  control: {Spain: Germany}
  sides: {Portugal: Allies}
  units:
    Spain: "Germany: 2 tank"
    Portugal: "Portugal: 2 infantry"
  orders:
  - |
    move 2 tanks from Spain to Portugal
    done
  dice: {Portugal/1/attacker: [6, 6], Portugal/1/defender: [1, 1]}
  expect:
    status: [complete]
    units: {Spain: "", Portugal: "Portugal: 2 infantry, 1 tank"}

- id: argentina-salvages-a-tank
  title: Two attacking tanks destroyed at home give one free tank
  rule: adv-argentina-salvage
  power: Germany
  round: 4
  advantages: {Argentina: [adv-argentina-salvage]}
  control: {Brazil: Germany}
  sides: {Argentina: Allies}
  units:
    Brazil: "Germany: 2 tank"
    Argentina: "Argentina: 2 infantry"
  orders:
  - |
    move 2 tanks from Brazil to Argentina
    done
  dice: {Argentina/1/attacker: [6, 6], Argentina/1/defender: [1, 1]}
  expect:
    status: [complete]
    units: {Brazil: "", Argentina: "Argentina: 2 infantry, 1 tank"}

- id: chile-salvages-a-tank
  title: Two attacking tanks destroyed at home give one free tank
  rule: adv-chile-salvage
  power: Germany
  round: 4
  advantages: {Chile: [adv-chile-salvage]}
  control: {Argentina: Germany}
  sides: {Chile: Allies}
  units:
    Argentina: "Germany: 2 tank"
    Chile: "Chile: 2 infantry"
  orders:
  - |
    move 2 tanks from Argentina to Chile
    done
  dice: {Chile/1/attacker: [6, 6], Chile/1/defender: [1, 1]}
  expect:
    status: [complete]
    units: {Argentina: "", Chile: "Chile: 2 infantry, 1 tank"}

- id: no-tank-without-a-wreck
  title: Beating infantry gives no tank
  power: Germany
  round: 4
  advantages: {Sweden: [adv-sweden-salvage]}
  sides: {Sweden: Allies}
  units:
    Norway: "Germany: 1 infantry"
    Sweden: "Sweden: 1 infantry"
  orders:
  - |
    move 1 infantry from Norway to Sweden
    done
  dice: {Sweden/1/attacker: [6], Sweden/1/defender: [1]}
  expect:
    status: [complete]
    units: {Norway: ""}

- id: an-indian-volunteer
  title: An empty British territory gives 1 infantry
  rule: adv-japan-indian-national-army
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-indian-national-army]}
  units:
    Siam: "Japan: 1 tank"
  orders:
  - |
    move 1 tank from Siam to Shan State
    done
  expect:
    status: [complete]
    units: {Siam: "", Shan State: "Japan: 1 tank, 1 infantry"}
    control: {Shan State: Japan}

- id: two-indian-volunteers
  title: A British casualty gives a second
  rule: adv-japan-indian-national-army
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-indian-national-army]}
  units:
    Siam: "Japan: 1 tank"
    Shan State: "United Kingdom: 1 infantry"
  orders:
  - |
    move 1 tank from Siam to Shan State
    done
  dice: {Shan State/1/attacker: [1], Shan State/1/defender: [6]}
  expect:
    status: [complete]
    units: {Siam: "", Shan State: "Japan: 1 tank, 2 infantry"}
    control: {Shan State: Japan}

- id: chinese-resistance
  title: A kill raids the nearer factory, up to its value
  rule: adv-china-resistance
  power: China
  round: 4
  advantages: {China: [adv-china-resistance]}
  treasury: {Japan: 10}
  units:
    Hunan: "China: 1 infantry"
    Kwangsi: "Japan: 1 infantry"
    Kiangsi: "Japan: 1 factory"
    Manchuria: "Japan: 1 factory"
  orders:
  - |
    move 1 infantry from Hunan to Kwangsi
    done
  dice: {Kwangsi/1/attacker: [1], Kwangsi/1/defender: [6], Kiangsi/resistance: [5]}
  expect:
    status: [complete]
    units: {Hunan: "", Kwangsi: "China: 1 infantry"}
    control: {Kwangsi: China}
    treasury: {Japan: 9}

- id: french-resistance
  title: A kill anywhere raids two of three occupied factories
  rule: adv-france-resistance
  power: France
  round: 4
  advantages: {France: [adv-france-resistance]}
  treasury: {Germany: 10}
  control: {France: Germany, Normandy Bordeaux: Germany, Southern France: Germany, Alexandria: Germany}
  units:
    Egypt: "France: 1 infantry"
    Alexandria: "Germany: 1 infantry"
    France: "Germany: 1 factory"
    Normandy Bordeaux: "Germany: 1 factory"
    Southern France: "Germany: 1 factory"
  orders:
  - |
    move 1 infantry from Egypt to Alexandria
    done
  dice: {Alexandria/1/attacker: [1], Alexandria/1/defender: [1], France/resistance: [2], Southern France/resistance: [6]}
  expect:
    status: [complete]
    units: {Egypt: "", Alexandria: ""}
    treasury: {Germany: 5}

- id: v-for-victory
  title: A liberation raises 2 French infantry
  rule: adv-france-v-for-victory
  power: United Kingdom
  round: 4
  advantages: {France: [adv-france-v-for-victory]}
  control: {Finland: United Kingdom}
  units:
    Finland: "United Kingdom: 1 infantry"
  orders:
  - |
    move 1 infantry from Finland to Norway
    done
  expect:
    status: [complete]
    units: {Finland: "", Norway: "United Kingdom: 1 infantry; France: 2 infantry"}
    control: {Norway: United Kingdom}
    marks: [{name: risen, space: Norway}]

- id: a-territory-rises-once
  title: A second liberation raises nobody
  power: United Kingdom
  round: 4
  advantages: {France: [adv-france-v-for-victory]}
  control: {Finland: United Kingdom}
  marks: [{name: risen, power: France, space: Norway}]
  units:
    Finland: "United Kingdom: 1 infantry"
  orders:
  - |
    move 1 infantry from Finland to Norway
    done
  expect:
    status: [complete]
    units: {Finland: "", Norway: "United Kingdom: 1 infantry"}
    control: {Norway: United Kingdom}

- id: a-jet-is-copied
  title: Beating a jet and rolling a 6 gains Jet Power
  rule: adv-turkey-reverse-engineering
  power: Germany
  round: 4
  advantages: {Turkey: [adv-turkey-reverse-engineering]}
  control: {Syria: Germany}
  sides: {Turkey: Allies}
  units:
    Syria: "Germany: 1 jet-fighter"
    Turkey: "Turkey: 1 infantry"
  orders:
  - |
    move 1 jet-fighter from Syria to Turkey
    done
  dice: {Turkey/1/attacker: [6], Turkey/1/defender: [1], Turkey/reverse-engineering: [6]}
  expect:
    status: [complete]
    units: {Syria: ""}
    technologies: {Turkey: [jet-power]}

- id: one-die-for-a-battle
  title: A bomber shot down gives one die, which fails on a 5
  rule: adv-turkey-reverse-engineering
  power: Germany
  round: 4
  advantages: {Turkey: [adv-turkey-reverse-engineering]}
  control: {Syria: Germany}
  sides: {Turkey: Allies}
  units:
    Syria: "Germany: 1 heavy bomber"
    Turkey: "Turkey: 1 infantry, 1 aaa"
  orders:
  - |
    move 1 bomber from Syria to Turkey
    done
  dice: {Turkey/aa: [1], Turkey/reverse-engineering: [5]}
  expect:
    status: [complete]
    units: {Syria: ""}
    technologies: {Turkey: []}

- id: a-gun-learns-from-an-overflight
  title: An AA gun needs no battle
  rule: adv-turkey-reverse-engineering
  power: Germany
  round: 4
  advantages: {Turkey: [adv-turkey-reverse-engineering]}
  control: {Syria: Germany, Iraq: Germany}
  sides: {Turkey: Allies}
  units:
    Syria: "Germany: 1 heavy bomber"
    Turkey: "Turkey: 1 aaa"
  orders:
  - |
    noncombat
    move 1 bomber from Syria via Turkey to Iraq
    done
  dice: {Turkey/flyover: [1], Turkey/reverse-engineering: [6]}
  expect:
    status: [complete]
    units: {Syria: ""}
    technologies: {Turkey: [heavy-bombers]}

- id: nothing-to-copy
  title: Plain units give no die
  power: Germany
  round: 4
  advantages: {Turkey: [adv-turkey-reverse-engineering]}
  control: {Syria: Germany}
  sides: {Turkey: Allies}
  units:
    Syria: "Germany: 1 bomber"
    Turkey: "Turkey: 1 infantry"
  orders:
  - |
    move 1 bomber from Syria to Turkey
    done
  dice: {Turkey/1/attacker: [6], Turkey/1/defender: [1]}
  expect:
    status: [complete]
    units: {Syria: ""}

- id: scuttled-ships-are-raised
  title: A French cruiser scuttled in the Mediterranean puts 2 IPCs aside
  rule: adv-italy-naval-salvage
  power: Finland
  round: 5
  advantages: {Italy: [adv-italy-naval-salvage], France: [adv-france-historic-vichy]}
  units: {sz92: "Germany: 1 dormant cruiser"}
  orders: [done]
  expect:
    status: [complete]
    units: {sz92: ""}
    marks: [{name: earmarked, power: Italy, number: 2}]
