edition: north-quabbin
cases:
- id: commandos-attack-at-2
  title: Commandos attack at 2
  rule: unit-commando
  power: United Kingdom
  round: 4
  control: {Baltic States: United Kingdom}
  units:
    Baltic States: "United Kingdom: 2 commando infantry"
    Poland: "Germany: 2 infantry"
  orders:
  - |
    move 2 commando infantry from Baltic States to Poland
    in Poland: retreat after round 1
    done
  dice: {Poland/1/attacker: [2, 3], Poland/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: "United Kingdom: 2 commando infantry"
      Poland: "Germany: 1 infantry"

- id: mas-attack-at-2
  title: MAS attack at 2
  rule: unit-mas
  power: Italy
  round: 4
  control: {Baltic States: Italy}
  units:
    Baltic States: "Italy: 2 mas infantry"
    Eastern Poland: "Soviet Union: 2 infantry"
  orders:
  - |
    move 2 mas infantry from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [2, 3], Eastern Poland/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Italy: 2 mas infantry"
      Eastern Poland: "Soviet Union: 1 infantry"

- id: brazilian-tanks-attack-the-mediterranean-at-4
  title: Brazilian tanks attack the Mediterranean at 4
  rule: unit-brazilian-expeditionary
  power: Brazil
  round: 4
  sides: {Brazil: Allies}
  control: {Tobruk: Brazil}
  units:
    Tobruk: "Brazil: 2 expeditionary tank"
    Libya: "Italy: 2 infantry"
  orders:
  - |
    move 2 expeditionary tank from Tobruk to Libya
    in Libya: retreat after round 1
    done
  dice: {Libya/1/attacker: [4, 5], Libya/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Tobruk: "Brazil: 2 expeditionary tank"
      Libya: "Italy: 1 infantry"

- id: brazilians-defend-the-mediterranean-at-3
  title: Brazilians defend the Mediterranean at 3
  rule: unit-brazilian-expeditionary
  power: Germany
  round: 4
  sides: {Brazil: Allies}
  control: {Tobruk: Germany, Libya: Brazil}
  units:
    Tobruk: "Germany: 2 infantry"
    Libya: "Brazil: 2 expeditionary infantry"
  orders:
  - |
    move 2 infantry from Tobruk to Libya
    in Libya: retreat after round 1
    done
  dice: {Libya/1/attacker: [6, 6], Libya/1/defender: [3, 4]}
  expect:
    status: [complete]
    units:
      Tobruk: "Germany: 1 infantry"
      Libya: "Brazil: 2 expeditionary infantry"

- id: brazilians-are-ordinary-elsewhere
  title: Brazilians are ordinary elsewhere
  power: Germany
  round: 4
  sides: {Brazil: Allies}
  control: {Baltic States: Germany, Eastern Poland: Brazil}
  units:
    Baltic States: "Germany: 2 infantry"
    Eastern Poland: "Brazil: 2 expeditionary infantry"
  orders:
  - |
    move 2 infantry from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [6, 6], Eastern Poland/1/defender: [2, 3]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 infantry"
      Eastern Poland: "Brazil: 2 expeditionary infantry"

- id: greek-elite-take-two-hits-in-the-balkans-and-heal
  title: Greek elite take two hits in the Balkans, and heal
  rule: unit-greek-elite
  power: Germany
  round: 4
  sides: {Greece: Allies}
  control: {Albania: Germany}
  units:
    Albania: "Germany: 1 tank"
    Greece: "Greece: 1 greek-elite infantry"
  orders:
  - |
    move 1 tank from Albania to Greece
    in Greece: retreat after round 1
    done
  dice: {Greece/1/attacker: [1], Greece/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Albania: "Germany: 1 tank"
      Greece: "Greece: 1 greek-elite infantry"

- id: greek-elite-take-one-hit-elsewhere
  title: Greek elite take one hit elsewhere
  power: Germany
  round: 4
  sides: {Greece: Allies}
  control: {Baltic States: Germany, Eastern Poland: Greece}
  units:
    Baltic States: "Germany: 1 tank"
    Eastern Poland: "Greece: 2 greek-elite infantry"
  orders:
  - |
    move 1 tank from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [1], Eastern Poland/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 tank"
      Eastern Poland: "Greece: 1 greek-elite infantry"

- id: dutch-marines-meet-a-landing-at-3
  title: Dutch marines meet a landing at 3
  rule: unit-marine
  power: Japan
  round: 4
  units:
    sz42: "Japan: 1 transport [2 infantry]"
    Java: "Netherlands: 2 marine infantry"
  orders:
  - |
    unload 2 infantry from sz42 to Java
    done
  dice: {Java/1/attacker: [6, 6], Java/1/defender: [3, 4], Java/2/attacker: [6], Java/2/defender: [1, 6]}
  expect:
    status: [complete]
    units:
      sz42: "Japan: 1 transport"

- id: marines-attack-overland-at-1
  title: Marines attack overland at 1
  power: United States
  round: 4
  control: {Baltic States: United States}
  units:
    Baltic States: "United States: 2 marine infantry"
    Poland: "Germany: 2 infantry"
  orders:
  - |
    move 2 marine infantry from Baltic States to Poland
    in Poland: retreat after round 1
    done
  dice: {Poland/1/attacker: [1, 2], Poland/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: "United States: 2 marine infantry"
      Poland: "Germany: 1 infantry"

- id: ss-tanks-defend-at-4
  title: SS tanks defend at 4
  rule: unit-ss-alpine
  power: Soviet Union
  round: 4
  units:
    Baltic States: "Soviet Union: 2 infantry"
    Poland: "Germany: 2 ss tank"
  orders:
  - |
    move 2 infantry from Baltic States to Poland
    in Poland: retreat after round 1
    done
  dice: {Poland/1/attacker: [6, 6], Poland/1/defender: [4, 5]}
  expect:
    status: [complete]
    units:
      Baltic States: "Soviet Union: 1 infantry"
      Poland: "Germany: 2 ss tank"

- id: anzac-elite-defend-at-3
  title: ANZAC elite defend at 3
  rule: unit-anzac-elite
  power: Japan
  round: 4
  control: {Northern Territory: Japan}
  units:
    Northern Territory: "Japan: 2 infantry"
    Queensland: "ANZAC: 2 anzac-elite infantry"
  orders:
  - |
    move 2 infantry from Northern Territory to Queensland
    in Queensland: retreat after round 1
    done
  dice: {Queensland/1/attacker: [6, 6], Queensland/1/defender: [3, 4]}
  expect:
    status: [complete]
    units:
      Northern Territory: "Japan: 1 infantry"
      Queensland: "ANZAC: 2 anzac-elite infantry"

- id: the-legion-defends-at-3
  title: The Legion defends at 3
  rule: unit-foreign-legion
  power: Germany
  round: 4
  control: {Morocco: Germany}
  units:
    Morocco: "Germany: 2 infantry"
    Algeria: "France: 2 legion infantry"
  orders:
  - |
    move 2 infantry from Morocco to Algeria
    in Algeria: retreat after round 1
    done
  dice: {Algeria/1/attacker: [6, 6], Algeria/1/defender: [3, 4]}
  expect:
    status: [complete]
    units:
      Morocco: "Germany: 1 infantry"
      Algeria: "France: 2 legion infantry"

- id: the-legion-attacks-french-soil-at-2
  title: The Legion attacks French soil at 2
  rule: unit-foreign-legion
  power: France
  round: 4
  control: {Algeria: Germany}
  units:
    Morocco: "France: 2 legion infantry"
    Algeria: "Germany: 2 infantry"
  orders:
  - |
    move 2 legion infantry from Morocco to Algeria
    in Algeria: retreat after round 1
    done
  dice: {Algeria/1/attacker: [2, 3], Algeria/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Morocco: "France: 2 legion infantry"
      Algeria: "Germany: 1 infantry"

- id: the-legion-attacks-other-soil-at-1
  title: The Legion attacks other soil at 1
  power: France
  round: 4
  control: {Tobruk: France, Libya: Germany}
  units:
    Tobruk: "France: 2 legion infantry"
    Libya: "Germany: 2 infantry"
  orders:
  - |
    move 2 legion infantry from Tobruk to Libya
    in Libya: retreat after round 1
    done
  dice: {Libya/1/attacker: [1, 2], Libya/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Tobruk: "France: 2 legion infantry"
      Libya: "Germany: 1 infantry"

- id: gurkhas-are-aces
  title: Gurkhas are aces
  rule: unit-gurkha
  power: Japan
  round: 4
  control: {India: Japan}
  units:
    India: "Japan: 2 infantry"
    Burma: "United Kingdom: 1 gurkha infantry"
  orders:
  - |
    move 2 infantry from India to Burma
    in Burma: retreat after round 1
    done
  dice: {Burma/1/attacker: [6, 6], Burma/1/defender: [3], Burma/1/defender/aces: [2]}
  expect:
    status: [complete]
    units:
      India: "Japan: 1 infantry"
      Burma: "United Kingdom: 1 gurkha infantry"

- id: paratroopers-alone-attack-at-2
  title: Paratroopers alone attack at 2
  rule: unit-paratrooper
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 2 paratrooper infantry"
    Eastern Poland: "Soviet Union: 2 infantry"
  orders:
  - |
    move 2 paratrooper infantry from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [2, 3], Eastern Poland/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 2 paratrooper infantry"
      Eastern Poland: "Soviet Union: 1 infantry"

- id: paratroopers-beside-other-land-units-attack-at-1
  title: Paratroopers beside other land units attack at 1
  power: Germany
  round: 4
  control: {Baltic States: Germany}
  units:
    Baltic States: "Germany: 1 paratrooper infantry, 1 tank"
    Eastern Poland: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 paratrooper infantry, 1 tank from Baltic States to Eastern Poland
    in Eastern Poland: retreat after round 1
    done
  dice: {Eastern Poland/1/attacker: [2, 6], Eastern Poland/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Baltic States: "Germany: 1 paratrooper infantry, 1 tank"
      Eastern Poland: "Soviet Union: 1 infantry"

- id: hitler-youth-take-two-hits-and-heal
  title: Hitler Youth take two hits, and heal
  rule: unit-hitler-youth
  power: Soviet Union
  round: 4
  control: {Northern Italy: Soviet Union}
  units:
    Northern Italy: "Soviet Union: 1 tank"
    Greater Southern Germany: "Germany: 1 hitler-youth infantry"
  orders:
  - |
    move 1 tank from Northern Italy to Greater Southern Germany
    in Greater Southern Germany: retreat after round 1
    done
  dice: {Greater Southern Germany/1/attacker: [1], Greater Southern Germany/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Northern Italy: "Soviet Union: 1 tank"
      Greater Southern Germany: "Germany: 1 hitler-youth infantry"

- id: hitler-youth-stay-at-home
  title: Hitler Youth stay at home
  rule: unit-hitler-youth
  power: Germany
  round: 4
  units:
    Greater Southern Germany: "Germany: 1 hitler-youth infantry"
  orders:
  - |
    noncombat
    move 1 hitler-youth infantry from Greater Southern Germany to Northern Italy
    done
  expect:
    status: [rejected]
    error: out of Northern Italy

- id: security-police-cannot-move
  title: Security police cannot move
  rule: unit-security-police
  power: Germany
  round: 4
  units:
    Germany: "Germany: 1 security-police infantry"
  orders:
  - |
    noncombat
    move 1 security-police infantry from Germany to Poland
    done
  expect:
    status: [rejected]
    error: cannot move

- id: ski-troops-keep-to-the-arctic
  title: Ski troops keep to the arctic
  rule: unit-ski-troops
  power: Finland
  round: 4
  units:
    Denmark: "Finland: 1 ski infantry"
  orders:
  - |
    noncombat
    move 1 ski infantry from Denmark to Western Germany
    done
  expect:
    status: [rejected]
    error: out of Western Germany

- id: sissi-keep-to-finnish-land
  title: Sissi keep to Finnish land
  rule: unit-sissi
  power: Finland
  round: 4
  units:
    Finland: "Finland: 1 sissi"
  orders:
  - |
    noncombat
    move 1 sissi from Finland to Norway
    done
  expect:
    status: [rejected]
    error: out of Norway

- id: no-more-than-three-chindits-stand-together
  title: No more than three Chindits stand together
  rule: unit-chindit
  power: United Kingdom
  round: 4
  units:
    India: "United Kingdom: 4 chindit infantry"
  orders:
  - |
    noncombat
    move 4 chindit infantry from India to Burma
    done
  expect:
    status: [rejected]
    error: at most 3

- id: security-police-meet-paratroopers-at-3
  title: Security police meet paratroopers at 3
  rule: unit-security-police
  power: Soviet Union
  round: 4
  units:
    Baltic States: "Soviet Union: 2 paratrooper infantry"
    Poland: "Germany: 1 security-police infantry"
  orders:
  - |
    move 2 paratrooper infantry from Baltic States to Poland
    in Poland: retreat after round 1
    done
  dice: {Poland/1/attacker: [6, 6], Poland/1/defender: [3]}
  expect:
    status: [complete]
    units:
      Baltic States: "Soviet Union: 1 paratrooper infantry"
      Poland: "Germany: 1 security-police infantry"

- id: security-police-meet-others-at-2
  title: Security police meet others at 2
  power: Soviet Union
  round: 4
  units:
    Baltic States: "Soviet Union: 2 infantry"
    Poland: "Germany: 2 security-police infantry"
  orders:
  - |
    move 2 infantry from Baltic States to Poland
    in Poland: retreat after round 1
    done
  dice: {Poland/1/attacker: [6, 6], Poland/1/defender: [2, 3]}
  expect:
    status: [complete]
    units:
      Baltic States: "Soviet Union: 1 infantry"
      Poland: "Germany: 2 security-police infantry"

- id: a-chindit-picks-its-victim-on-the-ground
  title: A Chindit picks its victim on the ground
  rule: unit-chindit
  power: United Kingdom
  round: 4
  control: {Shan State: Japan}
  units:
    Burma: "United Kingdom: 1 chindit infantry"
    Shan State: "Japan: 1 infantry, 1 tank, 1 fighter"
  orders:
  - |
    move 1 chindit infantry from Burma to Shan State
    in Shan State: retreat after round 1
    done
  dice: {Shan State/1/attacker: [1], Shan State/1/defender: [6, 6, 6]}
  expect:
    status: [complete]
    units:
      Burma: "United Kingdom: 1 chindit infantry"
      Shan State: "Japan: 1 infantry, 1 fighter"

- id: a-chindit-submerges-and-yields-the-territory
  title: A Chindit submerges and yields the territory
  rule: [unit-chindit, core-submerge]
  power: Japan
  round: 4
  control: {India: Japan}
  standing: {United Kingdom: 'defending Burma: submerge'}
  units:
    India: "Japan: 1 tank"
    Burma: "United Kingdom: 1 chindit infantry"
  orders:
  - |
    move 1 tank from India to Burma
    done
  dice: {Burma/1/attacker: [6], Burma/1/defender: [6]}
  expect:
    status: [complete]
    units:
      India: ""
      Burma: "Japan: 1 tank; United Kingdom: 1 chindit infantry"
    control: {Burma: Japan}

- id: a-chindit-that-stays-must-attack
  title: A Chindit that stays must attack
  power: United Kingdom
  round: 4
  control: {Burma: Japan}
  units:
    Burma: "Japan: 1 tank; United Kingdom: 1 chindit infantry"
  orders:
  - |
    done
  dice: {Burma/1/attacker: [6], Burma/1/defender: [1]}
  expect:
    status: [complete]
    units:
      Burma: "Japan: 1 tank"

- id: a-chindit-may-slip-away-instead
  title: A Chindit may slip away instead
  rule: core-submerge
  power: United Kingdom
  round: 4
  control: {Burma: Japan}
  units:
    Burma: "Japan: 1 tank; United Kingdom: 1 chindit infantry"
  orders:
  - |
    move 1 chindit from Burma to India
    done
  expect:
    status: [complete]
    units:
      Burma: "Japan: 1 tank"
      India: "United Kingdom: 1 chindit infantry"

- id: the-occupier-need-not-hunt-a-chindit
  title: The occupier need not hunt a Chindit
  rule: core-submerge
  power: Japan
  round: 4
  control: {Burma: Japan}
  units:
    Burma: "Japan: 1 tank; United Kingdom: 1 chindit infantry"
  orders:
  - |
    done
  expect:
    status: [complete]

- id: the-occupier-may-hunt-a-chindit
  title: The occupier may hunt a Chindit
  power: Japan
  round: 4
  control: {Burma: Japan}
  units:
    Burma: "Japan: 1 tank; United Kingdom: 1 chindit infantry"
  orders:
  - |
    attack Burma
    done
  dice: {Burma/1/attacker: [1], Burma/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Burma: "Japan: 1 tank"

- id: sissi-fire-first-in-defence
  title: Sissi fire first in defence
  rule: unit-sissi
  power: Soviet Union
  round: 4
  units:
    Karelia: "Soviet Union: 2 infantry"
    Finland: "Finland: 2 sissi"
  orders:
  - |
    move 2 infantry from Karelia to Finland
    in Finland: retreat after round 1
    done
  dice: {Finland/1/defender-first: [1, 2], Finland/1/attacker: [6]}
  expect:
    status: [complete]
    units:
      Karelia: "Soviet Union: 1 infantry"
      Finland: "Finland: 2 sissi"

- id: jaeger-fire-first-at-3
  title: Jaeger fire first at 3
  rule: unit-jaeger
  power: Soviet Union
  round: 4
  units:
    Karelia: "Soviet Union: 2 infantry"
    Finland: "Finland: 2 jaeger infantry"
  orders:
  - |
    move 2 infantry from Karelia to Finland
    in Finland: retreat after round 1
    done
  dice: {Finland/1/defender-first: [3, 4], Finland/1/attacker: [6]}
  expect:
    status: [complete]
    units:
      Karelia: "Soviet Union: 1 infantry"
      Finland: "Finland: 2 jaeger infantry"

- id: jaeger-attack-at-2-with-the-rest
  title: Jaeger attack at 2, with the rest
  rule: unit-jaeger
  power: Finland
  round: 4
  control: {Novgorod: Finland}
  units:
    Novgorod: "Finland: 2 jaeger infantry"
    Karelia: "Soviet Union: 2 infantry"
  orders:
  - |
    move 2 jaeger infantry from Novgorod to Karelia
    in Karelia: retreat after round 1
    done
  dice: {Karelia/1/attacker: [2, 3], Karelia/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Novgorod: "Finland: 2 jaeger infantry"
      Karelia: "Soviet Union: 1 infantry"

- id: ski-troops-fire-first-and-fall-back
  title: Ski troops fire first and fall back
  rule: unit-ski-troops
  power: Soviet Union
  round: 4
  control: {Vyborg: Finland}
  standing: {Finland: 'defending anywhere: fall back'}
  units:
    Karelia: "Soviet Union: 2 tank"
    Vyborg: "Finland: 1 ski infantry"
  orders:
  - |
    move 2 tanks from Karelia to Vyborg
    done
  dice: {Vyborg/1/defender-first: [2], Vyborg/1/attacker: [6]}
  expect:
    status: [complete]
    units:
      Karelia: ""
      Vyborg: "Soviet Union: 1 tank"
      Finland: "Finland: 1 ski infantry"
    control: {Vyborg: Soviet Union}

- id: ski-troops-that-ask-are-asked-where-to-go
  title: Ski troops that ask are asked where to go
  rule: unit-ski-troops
  power: Soviet Union
  round: 4
  control: {Vyborg: Finland}
  standing: {Finland: 'defending anywhere: ask'}
  units:
    Karelia: "Soviet Union: 2 tank"
    Vyborg: "Finland: 1 ski infantry"
  orders:
  - |
    move 2 tanks from Karelia to Vyborg
    done
  - |
    fall back to Norway
  - |
    fall back to Finland
  dice: {Vyborg/1/defender-first: [2], Vyborg/1/attacker: [6]}
  expect:
    status: [waiting, rejected, complete]
    units:
      Karelia: ""
      Vyborg: "Soviet Union: 1 tank"
      Finland: "Finland: 1 ski infantry"
    control: {Vyborg: Soviet Union}

- id: a-heavy-air-transport-drops-three
  title: A heavy air transport drops three
  rule: tech-heavy-bombers
  power: Germany
  round: 4
  units:
    Western Germany: "Germany: 1 heavy air-transport, 3 paratrooper infantry"
  orders:
  - |
    move 1 air transport, 3 paratroopers from Western Germany via Holland Belgium to Normandy Bordeaux
    done
  expect:
    status: [complete]
    units:
      Western Germany: "Germany: 1 heavy air-transport"
      Normandy Bordeaux: "Germany: 3 paratrooper infantry"
    control: {Normandy Bordeaux: Germany}

- id: a-plain-air-transport-has-no-third-seat
  title: A plain air transport has no third seat
  power: Germany
  round: 4
  units:
    Western Germany: "Germany: 1 air-transport, 3 paratrooper infantry"
  orders:
  - |
    move 1 air transport, 3 paratroopers from Western Germany via Holland Belgium to Normandy Bordeaux
    done
  expect:
    status: [rejected]
    error: 'There is no room for 1 paratrooper infantry'

- id: a-jaeger-keeps-to-the-arctic
  title: A jaeger keeps to the arctic
  rule: unit-jaeger
  power: Finland
  round: 4
  units:
    Norway: "Finland: 1 jaeger infantry"
    sz112: "Finland: 1 transport"
  orders:
  - |
    noncombat
    move 1 jaeger from Norway via sz112 to Western Germany
    done
  expect:
    status: [rejected]
    error_line: {1: 2}

- id: the-attacker-wins-when-ski-troops-fall-back
  title: The attacker wins when ski troops fall back
  power: Soviet Union
  round: 4
  control: {Vyborg: Finland}
  standing: {Finland: "defending anywhere: fall back"}
  dice: {Vyborg/1/defender-first: [6], Vyborg/1/attacker: [6]}
  units:
    Karelia: "Soviet Union: 1 tank"
    Vyborg: "Finland: 1 ski infantry"
  orders:
  - |
    move 1 tank from Karelia to Vyborg
    done
  expect:
    status: [complete]
    units:
      Karelia: ""
      Vyborg: "Soviet Union: 1 tank"
      Finland: "Finland: 1 ski infantry"
    control: {Vyborg: Soviet Union}
    told: [Soviet Union won with 1 tank]

- id: four-chindits-do-not-attack-together
  title: Four chindits do not attack together
  rule: unit-chindit
  power: United Kingdom
  round: 4
  control: {Shan State: Japan}
  units:
    Burma: "United Kingdom: 2 chindit infantry"
    Malaya: "United Kingdom: 2 chindit infantry"
    Shan State: "Japan: 1 infantry"
  orders:
  - |
    move 2 chindits from Burma to Shan State
    move 2 chindits from Malaya to Shan State
    roll
  expect:
    status: [rejected]
