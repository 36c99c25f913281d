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
