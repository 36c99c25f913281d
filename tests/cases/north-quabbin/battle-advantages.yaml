edition: north-quabbin
cases:
- id: the-atlantic-wall-meets-a-landing-at-3
  title: The Atlantic Wall meets a landing at 3
  rule: adv-germany-atlantic-wall
  power: United Kingdom
  round: 4
  advantages: {Germany: [adv-germany-atlantic-wall]}
  units:
    sz112: "United Kingdom: 1 transport [2 infantry]"
    Norway: "Germany: 2 artillery"
  orders:
  - |
    unload 2 infantry from sz112 to Norway
    done
  dice: {Norway/1/attacker: [6, 6], Norway/1/defender: [3, 4], Norway/2/attacker: [6], Norway/2/defender: [1, 6]}
  expect:
    status: [complete]
    units:
      sz112: "United Kingdom: 1 transport"

- id: the-atlantic-wall-faces-only-the-sea
  title: The Atlantic Wall faces only the sea
  power: Soviet Union
  round: 4
  control: {Normandy Bordeaux: Soviet Union}
  advantages: {Germany: [adv-germany-atlantic-wall]}
  units:
    Normandy Bordeaux: "Soviet Union: 2 infantry"
    Holland Belgium: "Germany: 2 artillery"
  orders:
  - |
    move 2 infantry from Normandy Bordeaux to Holland Belgium
    in Holland Belgium: retreat after round 1
    done
  dice: {Holland Belgium/1/attacker: [6, 6], Holland Belgium/1/defender: [2, 3]}
  expect:
    status: [complete]
    units:
      Normandy Bordeaux: "Soviet Union: 1 infantry"
      Holland Belgium: "Germany: 2 artillery"

- id: infantry-alone-make-a-banzai-attack-at-2
  title: Infantry alone make a banzai attack at 2
  rule: adv-japan-banzai
  power: Japan
  round: 4
  control: {India: Japan}
  advantages: {Japan: [adv-japan-banzai]}
  units:
    India: "Japan: 2 infantry"
    Burma: "United Kingdom: 2 infantry"
  orders:
  - |
    move 2 infantry from India to Burma
    in Burma: retreat after round 1
    done
  dice: {Burma/1/attacker: [2, 3], Burma/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      India: "Japan: 2 infantry"
      Burma: "United Kingdom: 1 infantry"

- id: a-fighter-spoils-a-banzai-attack
  title: A fighter spoils a banzai attack
  power: Japan
  round: 4
  control: {India: Japan}
  advantages: {Japan: [adv-japan-banzai]}
  units:
    India: "Japan: 1 infantry, 1 fighter"
    Burma: "United Kingdom: 1 infantry"
  orders:
  - |
    move 1 infantry, 1 fighter from India to Burma
    in Burma: retreat after round 1
    done
  dice: {Burma/1/attacker: [2, 6], Burma/1/defender: [6]}
  expect:
    status: [complete]
    units:
      India: "Japan: 1 infantry, 1 fighter"
      Burma: "United Kingdom: 1 infantry"

- id: italian-battleships-roll-two-dice-in-the-first-cycle-only
  title: Italian battleships roll two dice in the first cycle only
  rule: adv-italy-vittorio-veneto
  power: Italy
  round: 4
  advantages: {Italy: [adv-italy-vittorio-veneto]}
  units:
    sz90: "Italy: 1 battleship"
    sz103: "United Kingdom: 2 destroyer"
  orders:
  - |
    move 1 battleship from sz90 to sz103
    in sz103: retreat after round 2
    done
  dice: {sz103/1/attacker: [6, 4], sz103/1/defender: [6, 6], sz103/2/attacker: [6], sz103/2/defender: [6]}
  expect:
    status: [complete]
    units:
      sz90: "Italy: 1 battleship"
      sz103: "United Kingdom: 1 destroyer"

- id: the-chinese-defend-the-burma-road-at-3
  title: The Chinese defend the Burma Road at 3
  rule: adv-china-vinegar-joe
  power: Japan
  round: 4
  control: {Burma: Japan}
  advantages: {China: [adv-china-vinegar-joe]}
  units:
    Burma: "Japan: 2 infantry"
    Yunnan: "China: 2 infantry"
  orders:
  - |
    move 2 infantry from Burma to Yunnan
    in Yunnan: retreat after round 1
    done
  dice: {Yunnan/1/attacker: [6, 6], Yunnan/1/defender: [3, 4]}
  expect:
    status: [complete]
    units:
      Burma: "Japan: 1 infantry"
      Yunnan: "China: 2 infantry"

- id: the-french-attack-germany-at-3
  title: The French attack Germany at 3
  rule: adv-france-vengeance
  power: France
  round: 4
  control: {Denmark: France}
  advantages: {France: [adv-france-vengeance]}
  units:
    Denmark: "France: 2 infantry"
    Western Germany: "Germany: 2 infantry"
  orders:
  - |
    move 2 infantry from Denmark to Western Germany
    in Western Germany: retreat after round 1
    done
  dice: {Western Germany/1/attacker: [3, 4], Western Germany/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      Denmark: "France: 2 infantry"
      Western Germany: "Germany: 1 infantry"

- id: polish-tanks-defend-allied-europe-at-4
  title: Polish tanks defend Allied Europe at 4
  rule: adv-poland-nationless-soldiers
  power: Germany
  round: 4
  control: {Southern France: Germany, Normandy Bordeaux: Poland}
  advantages: {Poland: [adv-poland-nationless-soldiers]}
  units:
    Southern France: "Germany: 2 infantry"
    Normandy Bordeaux: "Poland: 2 tank"
  orders:
  - |
    move 2 infantry from Southern France to Normandy Bordeaux
    in Normandy Bordeaux: retreat after round 1
    done
  dice: {Normandy Bordeaux/1/attacker: [6, 6], Normandy Bordeaux/1/defender: [4, 5]}
  expect:
    status: [complete]
    units:
      Southern France: "Germany: 1 infantry"
      Normandy Bordeaux: "Poland: 2 tank"

- id: maroubra-force-takes-two-hits-and-heals
  title: Maroubra Force takes two hits, and heals
  rule: adv-anzac-maroubra-force
  power: Japan
  round: 4
  advantages: {ANZAC: [adv-anzac-maroubra-force]}
  units:
    sz46: "Japan: 1 transport [1 infantry]"
    New Guinea: "ANZAC: 1 infantry"
  orders:
  - |
    unload 1 infantry from sz46 to New Guinea
    done
  dice: {New Guinea/1/attacker: [1], New Guinea/1/defender: [1]}
  expect:
    status: [complete]
    units:
      sz46: "Japan: 1 transport"

- id: spartans-defend-greece-at-3
  title: Spartans defend Greece at 3
  rule: adv-greece-spartan-tradition
  power: Germany
  round: 4
  sides: {Greece: Allies}
  control: {Albania: Germany}
  advantages: {Greece: [adv-greece-spartan-tradition]}
  units:
    Albania: "Germany: 2 infantry"
    Greece: "Greece: 2 infantry"
  orders:
  - |
    move 2 infantry from Albania to Greece
    in Greece: retreat after round 1
    done
  dice: {Greece/1/attacker: [6, 6], Greece/1/defender: [3, 4]}
  expect:
    status: [complete]
    units:
      Albania: "Germany: 1 infantry"
      Greece: "Greece: 2 infantry"

- id: the-greeks-on-crete-roll-two-dice
  title: The Greeks on Crete roll two dice
  rule: adv-greece-crete
  power: Germany
  round: 4
  sides: {Greece: Allies}
  advantages: {Greece: [adv-greece-crete]}
  units:
    sz99: "Germany: 1 transport [2 infantry]"
    Crete: "Greece: 1 infantry"
  orders:
  - |
    unload 2 infantry from sz99 to Crete
    done
  dice: {Crete/1/attacker: [6, 6], Crete/1/defender: [2, 2]}
  expect:
    status: [complete]
    units:
      sz99: "Germany: 1 transport"

- id: iberian-warriors-defend-at-3-in-the-first-cycle-only
  title: Iberian warriors defend at 3 in the first cycle only
  rule: adv-spain-iberian-warriors
  power: United Kingdom
  round: 4
  sides: {Spain: Axis}
  advantages: {Spain: [adv-spain-iberian-warriors]}
  units:
    Gibraltar: "United Kingdom: 2 infantry"
    Spain: "Spain: 1 infantry"
  orders:
  - |
    move 2 infantry from Gibraltar to Spain
    in Spain: retreat after round 2
    done
  dice: {Spain/1/attacker: [6, 6], Spain/1/defender: [3], Spain/2/attacker: [6], Spain/2/defender: [3]}
  expect:
    status: [complete]
    units:
      Gibraltar: "United Kingdom: 1 infantry"
      Spain: "Spain: 1 infantry"

- id: chileans-defend-the-andes-at-3
  title: Chileans defend the Andes at 3
  rule: adv-chile-mountain-guerrillas
  power: Germany
  round: 4
  sides: {Chile: Allies}
  advantages: {Chile: [adv-chile-mountain-guerrillas]}
  units:
    sz65: "Germany: 1 transport [2 infantry]"
    Chile: "Chile: 2 infantry"
  orders:
  - |
    unload 2 infantry from sz65 to Chile
    done
  dice: {Chile/1/attacker: [6, 6], Chile/1/defender: [3, 4], Chile/2/attacker: [6], Chile/2/defender: [1, 6]}
  expect:
    status: [complete]
    units:
      sz65: "Germany: 1 transport"

- id: in-round-1-the-allies-defend-france-at-1
  title: In round 1 the Allies defend France at 1
  rule: adv-germany-auto-silent-war
  power: Germany
  round: 1
  control: {Southern France: Germany, Normandy Bordeaux: United Kingdom}
  units:
    Southern France: "Germany: 2 infantry"
    Normandy Bordeaux: "United Kingdom: 2 tank"
  orders:
  - |
    move 2 infantry from Southern France to Normandy Bordeaux
    in Normandy Bordeaux: retreat after round 1
    done
  dice: {Normandy Bordeaux/1/attacker: [6, 6], Normandy Bordeaux/1/defender: [1, 2]}
  expect:
    status: [complete]
    units:
      Southern France: "Germany: 1 infantry"
      Normandy Bordeaux: "United Kingdom: 2 tank"

- id: in-round-2-the-allies-defend-france-in-full
  title: In round 2 the Allies defend France in full
  power: Germany
  round: 2
  control: {Southern France: Germany, Normandy Bordeaux: United Kingdom}
  units:
    Southern France: "Germany: 2 infantry"
    Normandy Bordeaux: "United Kingdom: 2 tank"
  orders:
  - |
    move 2 infantry from Southern France to Normandy Bordeaux
    in Normandy Bordeaux: retreat after round 1
    done
  dice: {Normandy Bordeaux/1/attacker: [6, 6], Normandy Bordeaux/1/defender: [3, 4]}
  expect:
    status: [complete]
    units:
      Southern France: "Germany: 1 infantry"
      Normandy Bordeaux: "United Kingdom: 2 tank"

- id: japanese-battleships-fight-at-5
  title: Japanese battleships fight at 5
  rule: adv-japan-super-battleships
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-super-battleships]}
  units:
    sz90: "Japan: 1 battleship"
    sz103: "United States: 2 destroyer"
  orders:
  - |
    move 1 battleship from sz90 to sz103
    in sz103: retreat after round 1
    done
  dice: {sz103/1/attacker: [5], sz103/1/defender: [6, 6]}
  expect:
    status: [complete]
    units:
      sz90: "Japan: 1 battleship"
      sz103: "United States: 1 destroyer"

- id: a-super-battleship-holds-a-zero
  title: A super battleship holds a Zero
  rule: adv-japan-super-battleships
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-super-battleships]}
  units:
    sz6: "Japan: 1 carrier, 1 carrier-aircraft"
    sz17: "Japan: 1 super-battleship"
  orders:
  - |
    noncombat
    land 1 zero in sz17
    done
  expect:
    status: [complete]
    units:
      sz6: "Japan: 1 carrier"
      sz17: "Japan: 1 super-battleship, 1 carrier-aircraft"

- id: island-infantry-survive-a-hit-and-stay-wounded
  title: Island infantry survive a hit, and stay wounded
  rule: adv-japan-island-tactics
  power: United States
  round: 4
  advantages: {Japan: [adv-japan-island-tactics]}
  units:
    sz17: "United States: 1 transport [1 infantry]"
    Iwo Jima: "Japan: 1 infantry"
  orders:
  - |
    unload 1 infantry from sz17 to Iwo Jima
    done
  dice: {Iwo Jima/1/attacker: [1], Iwo Jima/1/defender: [1]}
  expect:
    status: [complete]
    units:
      sz17: "United States: 1 transport"
      Iwo Jima: "Japan: 1 infantry (1 damage)"

- id: japan-names-some-of-its-six-aces-and-the-rest-are-picked
  title: Japan names some of its six aces, and the rest are picked
  rule: adv-japan-zero-aces
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-zero-aces]}
  units:
    Japan: "Japan: 5 fighter"
    Korea: "Japan: 3 fighter"
  orders:
  - |
    name 3 aces in Korea
    done
  expect:
    status: [complete]
    units:
      Japan: "Japan: 3 ace fighter, 2 fighter"
      Korea: "Japan: 3 ace fighter"

- id: zero-aces-are-not-replaced
  title: Zero aces are not replaced
  power: Japan
  round: 4
  marks: [{name: adv-japan-zero-aces, power: Japan, text: award, number: 6}]
  advantages: {Japan: [adv-japan-zero-aces]}
  units:
    Japan: "Japan: 2 fighter"
  orders:
  - |
    name 1 ace in Japan
    done
  expect:
    status: [rejected]
    error: can mark 0 more units

- id: three-fighters-in-england-and-two-elsewhere-are-aces
  title: Three fighters in England and two elsewhere are aces
  rule: adv-uk-royal-air-force
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-royal-air-force]}
  units:
    United Kingdom: "United Kingdom: 4 fighter"
    India: "United Kingdom: 3 fighter"
  orders:
  - |
    name 2 aces in India
    done
  expect:
    status: [complete]
    units:
      United Kingdom: "United Kingdom: 3 ace fighter, 1 fighter"
      India: "United Kingdom: 2 ace fighter, 1 fighter"

- id: the-first-three-polish-aircraft-are-aces
  title: The first three Polish aircraft are aces
  rule: adv-poland-ace-pilots
  power: Poland
  round: 4
  advantages: {Poland: [adv-poland-ace-pilots]}
  units:
    United Kingdom: "Poland: 4 fighter"
  orders:
  - |
    done
  expect:
    status: [complete]
    units:
      United Kingdom: "Poland: 3 ace fighter, 1 fighter"

- id: two-later-spanish-aircraft-are-aces
  title: Two later Spanish aircraft are aces
  rule: adv-spain-aces
  power: Spain
  round: 4
  sides: {Spain: Axis}
  advantages: {Spain: [adv-spain-aces]}
  units:
    Spain: "Spain: 1 ace bomber, 3 fighter"
  orders:
  - |
    done
  expect:
    status: [complete]
    units:
      Spain: "Spain: 1 ace bomber, 2 ace fighter, 1 fighter"

- id: all-the-aircraft-that-spain-starts-with-are-aces
  title: All the aircraft that Spain starts with are aces
  rule: adv-spain-aces
  power: Spain
  round: 4
  sides: {Spain: Axis}
  house_rules: {start: {power: Spain, effects: [{does: grant, rule: adv-spain-aces, at: turn start}]}}
  units:
    Spain: "Spain: 1 bomber, 3 fighter"
  orders:
  - |
    done
  expect:
    status: [complete]
    units:
      Spain: "Spain: 1 ace bomber, 3 ace fighter"

- id: anzac-infantry-beside-a-desert-are-aces
  title: ANZAC infantry beside a desert are aces
  rule: adv-anzac-outback-warriors
  power: Japan
  round: 4
  control: {New South Wales: Japan}
  board: {spaces: {South Australia: {desert: true}}}
  advantages: {ANZAC: [adv-anzac-outback-warriors]}
  units:
    New South Wales: "Japan: 2 infantry"
    Queensland: "ANZAC: 1 infantry"
  orders:
  - |
    move 2 infantry from New South Wales to Queensland
    in Queensland: retreat after round 1
    done
  dice: {Queensland/1/attacker: [6, 6], Queensland/1/defender: [3], Queensland/1/defender/aces: [2]}
  expect:
    status: [complete]
    units:
      New South Wales: "Japan: 1 infantry"
      Queensland: "ANZAC: 1 infantry"

- id: a-pillbox-adds-nothing-to-dug-in-infantry
  title: A pillbox adds nothing to dug-in infantry
  power: United States
  round: 4
  advantages: {Japan: [adv-japan-dug-in]}
  units:
    sz17: "United States: 1 transport [1 infantry]"
    Iwo Jima: "Japan: 1 infantry, 1 pillbox"
  orders:
  - |
    unload 1 infantry from sz17 to Iwo Jima
    done
  dice: {Iwo Jima/1/attacker: [6], Iwo Jima/1/defender: [4], Iwo Jima/2/attacker: [6], Iwo Jima/2/defender: [3]}
  expect:
    status: [complete]
    units:
      sz17: "United States: 1 transport"

- id: in-round-1-the-maginot-line-is-idle
  title: In round 1 the Maginot Line is idle
  rule: adv-germany-auto-silent-war
  power: Germany
  round: 1
  units:
    Western Germany: "Germany: 1 infantry"
    France: "France: 1 infantry, 1 fortified-line"
  orders:
  - |
    move 1 infantry from Western Germany to France
    in France: retreat after round 1
    done
  dice: {France/1/attacker: [6], France/1/defender: [2]}
  expect:
    status: [complete]
    units:
      Western Germany: "Germany: 1 infantry"
      France: "France: 1 infantry, 1 fortified-line"

- id: italian-battleships-bombard-with-two-dice
  title: Italian battleships bombard with two dice
  rule: adv-italy-vittorio-veneto
  power: Italy
  round: 4
  advantages: {Italy: [adv-italy-vittorio-veneto]}
  units:
    sz96: "Italy: 1 battleship, 1 transport [1 infantry]"
    Malta: "United Kingdom: 2 infantry"
  orders:
  - |
    unload 1 infantry from sz96 to Malta
    done
  dice: {Malta/bombard: [4, 4]}
  expect:
    status: [complete]
    units:
      sz96: "Italy: 1 battleship, 1 transport"
      Malta: "Italy: 1 infantry"
    control: {Malta: Italy}

- id: an-airfield-takes-in-wounded-infantry
  title: An airfield takes in wounded infantry
  rule: adv-japan-island-tactics
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-island-tactics]}
  units:
    Okinawa: "Japan: 5 infantry (1 damage), 1 airfield"
  orders:
  - |
    done
  expect:
    status: [complete]
    marks: [{name: mending, space: Okinawa}]

- id: an-island-wound-lasts-through-an-attack-on-the-mainland
  title: An island wound lasts through an attack on the mainland
  rule: adv-japan-island-tactics
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-island-tactics]}
  dice: {Kwangtung/1/attacker: [1, 6], Kwangtung/1/defender: [1]}
  units:
    Okinawa: "Japan: 2 infantry (1 damage)"
    sz19: "Japan: 1 transport"
    Kwangtung: "United Kingdom: 1 infantry"
  orders:
  - |
    move 2 infantry from Okinawa via sz19, sz20 to Kwangtung
    done
  expect:
    status: [complete]
    units:
      Okinawa: ""
      sz19: ""
      sz20: "Japan: 1 transport"
      Kwangtung: "Japan: 1 infantry (1 damage)"
    control: {Kwangtung: Japan}

- id: a-pack-of-two-super-submarines-attacks-at-4
  title: A pack of two super submarines attacks at 4
  rule: adv-germany-wolf-packs
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-wolf-packs]}
  dice: {sz110/1/attacker-subs: [4, 5]}
  units:
    sz112: "Germany: 2 super submarine"
    sz110: "United Kingdom: 1 cruiser"
  orders:
  - |
    move 2 submarines from sz112 to sz110
    done
  expect:
    status: [complete]
    units:
      sz112: ""
      sz110: "Germany: 2 super submarine"

- id: a-mainland-naval-base-takes-in-island-wounds
  title: A mainland naval base takes in island wounds
  rule: adv-japan-island-tactics
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-island-tactics]}
  units:
    Korea: "Japan: 5 infantry (1 damage), 1 naval-base"
  orders:
  - |
    done
  expect:
    status: [complete]
    marks: [{name: mending, space: Korea}]
