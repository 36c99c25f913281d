edition: north-quabbin
cases:
- &desert
  id: germany-leads-italian-units
  title: Lent units attack with the leader's, keep their owner, and are marked as having acted
  rule: [core-joint-operation, adv-italy-german-coop]
  power: Germany
  round: 4
  advantages: {Italy: [adv-italy-german-coop]}
  standing: {Italy: "defending anywhere: lend to Germany"}
  units:
    Tobruk: "Germany: 1 infantry; Italy: 1 tank, 1 infantry"
    Alexandria: "United Kingdom: 1 infantry"
  orders:
  - |
    borrow 1 tank in Tobruk from Italy for Alexandria
    move 1 infantry, 1 tank from Tobruk to Alexandria
    done
  dice: {Alexandria/1/attacker: [6, 3], Alexandria/1/defender: [6]}
  expect:
    status: [complete]
    units: {Tobruk: "Italy: 1 infantry", Alexandria: "Germany: 1 infantry; Italy: 1 tank"}
    control: {Alexandria: Germany}
    marks: [{name: acted, power: Italy, space: Alexandria, text: tank}]
    told: ["German-Italian Co-op: Italy lent 1 tank in Tobruk"]

- <<: *desert
  id: nothing-is-lent-without-consent
  title: The partner must have agreed
  standing: {Italy: "defending anywhere: lend to Germany\ndefending Tobruk: never lend"}
  dice: {}
  expect: {status: [rejected], error_line: {1: 1}, error: Italy has not agreed}

- <<: *desert
  id: consent-may-name-the-units
  title: Only the units that the partner offers can be borrowed
  standing: {Italy: "defending Tobruk: lend 1 infantry"}
  dice: {}
  expect: {status: [rejected], error: Italy has no tank to lend in Tobruk}

- <<: *desert
  id: one-operation-a-round
  title: A second objective is refused
  orders:
  - |
    borrow 1 tank in Tobruk from Italy for Alexandria
    borrow 1 infantry in Tobruk from Italy for Libya
    done
  dice: {}
  expect: {status: [rejected], error_line: {1: 2}, error: allows one operation a round}

- <<: *desert
  id: lent-units-keep-to-the-objective
  title: A lent unit cannot be sent elsewhere
  orders:
  - |
    borrow 1 tank in Tobruk from Italy for Alexandria
    noncombat
    move 1 tank from Tobruk to Libya
    done
  dice: {}
  expect: {status: [rejected], error_line: {1: 3}, error: is lent for the operation in Alexandria}

- <<: *desert
  id: of-like-units-the-lent-go-to-the-objective
  title: The leader's own infantry go elsewhere, and the partner's to the objective
  orders:
  - |
    borrow 1 infantry in Tobruk from Italy for Alexandria
    move 1 infantry from Tobruk to Alexandria
    noncombat
    move all infantry from Tobruk to Libya
    done
  dice: {Alexandria/1/attacker: [1], Alexandria/1/defender: [6]}
  expect:
    status: [complete]
    units: {Tobruk: "Italy: 1 tank", Libya: "Germany: 1 infantry", Alexandria: "Italy: 1 infantry"}
    control: {Alexandria: Germany}

- <<: *desert
  id: a-joint-landing
  title: Lent ships carry both powers' troops and fight for the sea, and a lent fighter flies back to its carrier
  units:
    Southern Italy: "Germany: 1 infantry; Italy: 1 tank"
    sz97: "Italy: 1 transport, 1 carrier, 1 fighter"
    sz96: "United Kingdom: 1 destroyer"
  orders:
  - |
    borrow 1 tank in Southern Italy from Italy for Malta
    borrow 1 transport, 1 fighter in sz97 from Italy for Malta
    move 1 infantry, 1 tank from Southern Italy via sz97, sz96 to Malta
    move 1 fighter from sz97 to sz96
    done
  dice: {sz96/1/attacker: [1], sz96/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Southern Italy: ""
      sz97: "Italy: 1 carrier, 1 fighter"
      sz96: "Italy: 1 transport"
      Malta: "Germany: 1 infantry; Italy: 1 tank"
    control: {Malta: Germany}

- <<: *desert
  id: a-joint-turn-is-replayed-after-roll
  title: A lent aircraft lands by an order that is sent after the dice
  units: {Tobruk: "Italy: 1 fighter", Alexandria: "United Kingdom: 1 infantry"}
  orders:
  - |
    borrow 1 fighter in Tobruk from Italy for Alexandria
    move 1 fighter from Tobruk to Alexandria
    roll
  - |
    land 1 fighter in Libya
    done
  dice: {Alexandria/1/attacker: [1], Alexandria/1/defender: [6]}
  expect:
    status: [waiting, complete]
    units: {Tobruk: "", Alexandria: "", Libya: "Italy: 1 fighter"}

- <<: *desert
  id: lent-units-keep-their-own-specials
  title: A partner's advantage binds its units alone
  house_rules:
    elan: {power: Italy, effects: [{does: modifier, units: infantry, add: {attack: 2}}]}
  units: {Tobruk: "Germany: 1 infantry; Italy: 1 infantry", Alexandria: "United Kingdom: 2 infantry"}
  orders:
  - |
    borrow 1 infantry in Tobruk from Italy for Alexandria
    move 2 infantry from Tobruk to Alexandria
    in Alexandria: retreat after round 1
    done
  dice: {Alexandria/1/attacker: [3, 3], Alexandria/1/defender: [6, 6]}
  expect: {status: [complete], units: {Alexandria: "United Kingdom: 1 infantry"}}

- id: lent-units-sit-out-their-turn
  title: Britain cannot move the infantry that China led in this round
  rule: [core-joint-operation, adv-china-british-coop]
  power: China
  round: 4
  advantages: {China: [adv-china-british-coop]}
  standing: {United Kingdom: "defending anywhere: lend"}
  units: {Burma: "United Kingdom: 1 infantry"}
  orders:
  - |
    noncombat
    borrow 1 infantry in Burma from UK for Yunnan
    move 1 infantry from Burma to Yunnan
    done
  - done
  - |
    noncombat
    move 1 infantry from Yunnan to Burma
    done
  expect:
    status: [complete, complete, rejected]
    error: sit out their own turn
    units: {Burma: "", Yunnan: "United Kingdom: 1 infantry"}

- id: units-that-moved-cannot-be-lent
  title: Of two American infantry, only the one that stood still can be borrowed later in the round
  rule: [core-joint-operation, adv-chile-coop]
  power: United States
  round: 4
  sides: {Chile: Allies}
  advantages: {Chile: [adv-chile-coop]}
  standing: {United States: "defending anywhere: lend"}
  units: {Mexico: "United States: 1 infantry", Southeast Mexico: "United States: 1 infantry"}
  orders:
  - |
    noncombat
    move 1 infantry from Mexico to Southeast Mexico
    done
  - |
    borrow 2 infantry in Southeast Mexico from US for Central America
    done
  expect:
    status: [complete, rejected]
    error: only 1 infantry to lend in Southeast Mexico. Units that have moved or fought
    units: {Mexico: "", Southeast Mexico: "United States: 2 infantry"}

- id: a-new-round-rests-everyone
  title: A unit that acted in the last round moves in this one
  power: France
  round: 4
  marks: [{name: acted, power: Finland, space: Finland, text: infantry}]
  units: {Finland: "Finland: 1 infantry"}
  orders:
  - done
  - |
    noncombat
    move 1 infantry from Finland to Norway
    done
  expect: {status: [complete, complete], units: {Finland: "", Norway: "Finland: 1 infantry"}}

- id: united-kingdom-leads-united-states
  title: United Kingdom moves a unit of United States
  rule: adv-uk-american-coop
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-american-coop]}
  standing: {United States: "defending anywhere: lend"}
  units: {Egypt: "United States: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Egypt from United States for Alexandria\nmove 1 infantry from Egypt to Alexandria\ndone"]
  expect: {status: [complete], units: {Egypt: "", Alexandria: "United States: 1 infantry"}}

- id: france-leads-united-kingdom
  title: France moves a unit of United Kingdom
  rule: adv-france-british-coop
  power: France
  round: 4
  advantages: {France: [adv-france-british-coop]}
  standing: {United Kingdom: "defending anywhere: lend"}
  units: {Egypt: "United Kingdom: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Egypt from United Kingdom for Alexandria\nmove 1 infantry from Egypt to Alexandria\ndone"]
  expect: {status: [complete], units: {Egypt: "", Alexandria: "United Kingdom: 1 infantry"}}

- id: finland-leads-germany
  title: Finland moves a unit of Germany
  rule: adv-finland-german-coop
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-german-coop]}
  standing: {Germany: "defending anywhere: lend"}
  units: {Germany: "Germany: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Germany from Germany for Poland\nmove 1 infantry from Germany to Poland\ndone"]
  expect: {status: [complete], units: {Germany: "", Poland: "Germany: 1 infantry"}}

- id: poland-leads-soviet-union
  title: Poland moves a unit of Soviet Union
  rule: adv-poland-soviet-coop
  power: Poland
  round: 4
  advantages: {Poland: [adv-poland-soviet-coop]}
  standing: {Soviet Union: "defending anywhere: lend"}
  units: {Russia: "Soviet Union: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Russia from Soviet Union for Smolensk\nmove 1 infantry from Russia to Smolensk\ndone"]
  expect: {status: [complete], units: {Russia: "", Smolensk: "Soviet Union: 1 infantry"}}

- id: poland-leads-united-kingdom
  title: Poland moves a unit of United Kingdom
  rule: adv-poland-british-coop
  power: Poland
  round: 4
  advantages: {Poland: [adv-poland-british-coop]}
  standing: {United Kingdom: "defending anywhere: lend"}
  units: {Egypt: "United Kingdom: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Egypt from United Kingdom for Alexandria\nmove 1 infantry from Egypt to Alexandria\ndone"]
  expect: {status: [complete], units: {Egypt: "", Alexandria: "United Kingdom: 1 infantry"}}

- id: netherlands-leads-anzac
  title: Netherlands moves a unit of ANZAC
  rule: adv-netherlands-commonwealth-coop
  power: Netherlands
  round: 4
  advantages: {Netherlands: [adv-netherlands-commonwealth-coop]}
  standing: {ANZAC: "defending anywhere: lend"}
  units: {Egypt: "ANZAC: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Egypt from ANZAC for Alexandria\nmove 1 infantry from Egypt to Alexandria\ndone"]
  expect: {status: [complete], units: {Egypt: "", Alexandria: "ANZAC: 1 infantry"}}

- id: anzac-leads-united-kingdom
  title: ANZAC moves a unit of United Kingdom
  rule: adv-anzac-british-coop
  power: ANZAC
  round: 4
  advantages: {ANZAC: [adv-anzac-british-coop]}
  standing: {United Kingdom: "defending anywhere: lend"}
  units: {Egypt: "United Kingdom: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Egypt from United Kingdom for Alexandria\nmove 1 infantry from Egypt to Alexandria\ndone"]
  expect: {status: [complete], units: {Egypt: "", Alexandria: "United Kingdom: 1 infantry"}}

- id: anzac-leads-united-states
  title: ANZAC moves a unit of United States
  rule: adv-anzac-american-coop
  power: ANZAC
  round: 4
  advantages: {ANZAC: [adv-anzac-american-coop]}
  standing: {United States: "defending anywhere: lend"}
  units: {Egypt: "United States: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Egypt from United States for Alexandria\nmove 1 infantry from Egypt to Alexandria\ndone"]
  expect: {status: [complete], units: {Egypt: "", Alexandria: "United States: 1 infantry"}}

- id: greece-leads-united-kingdom
  title: Greece moves a unit of United Kingdom
  rule: adv-greece-coop
  power: Greece
  round: 4
  advantages: {Greece: [adv-greece-coop]}
  sides: {Greece: Allies}
  standing: {United Kingdom: "defending anywhere: lend"}
  units: {Egypt: "United Kingdom: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Egypt from United Kingdom for Alexandria\nmove 1 infantry from Egypt to Alexandria\ndone"]
  expect: {status: [complete], units: {Egypt: "", Alexandria: "United Kingdom: 1 infantry"}}

- id: greece-leads-italy
  title: Greece moves a unit of Italy
  rule: adv-greece-coop
  power: Greece
  round: 4
  advantages: {Greece: [adv-greece-coop]}
  sides: {Greece: Axis}
  standing: {Italy: "defending anywhere: lend"}
  units: {Germany: "Italy: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Germany from Italy for Poland\nmove 1 infantry from Germany to Poland\ndone"]
  expect: {status: [complete], units: {Germany: "", Poland: "Italy: 1 infantry"}}

- id: sweden-leads-germany
  title: Sweden moves a unit of Germany
  rule: adv-sweden-coop
  power: Sweden
  round: 4
  advantages: {Sweden: [adv-sweden-coop]}
  sides: {Sweden: Axis}
  standing: {Germany: "defending anywhere: lend"}
  units: {Germany: "Germany: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Germany from Germany for Poland\nmove 1 infantry from Germany to Poland\ndone"]
  expect: {status: [complete], units: {Germany: "", Poland: "Germany: 1 infantry"}}

- id: spain-leads-italy
  title: Spain moves a unit of Italy
  rule: adv-spain-coop
  power: Spain
  round: 4
  advantages: {Spain: [adv-spain-coop]}
  sides: {Spain: Axis}
  standing: {Italy: "defending anywhere: lend"}
  units: {Germany: "Italy: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Germany from Italy for Poland\nmove 1 infantry from Germany to Poland\ndone"]
  expect: {status: [complete], units: {Germany: "", Poland: "Italy: 1 infantry"}}

- id: turkey-leads-united-kingdom
  title: Turkey moves a unit of United Kingdom
  rule: adv-turkey-coop
  power: Turkey
  round: 4
  advantages: {Turkey: [adv-turkey-coop]}
  sides: {Turkey: Allies}
  standing: {United Kingdom: "defending anywhere: lend"}
  units: {Egypt: "United Kingdom: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Egypt from United Kingdom for Alexandria\nmove 1 infantry from Egypt to Alexandria\ndone"]
  expect: {status: [complete], units: {Egypt: "", Alexandria: "United Kingdom: 1 infantry"}}

- id: portugal-leads-united-kingdom
  title: Portugal moves a unit of United Kingdom
  rule: adv-portugal-coop
  power: Portugal
  round: 4
  advantages: {Portugal: [adv-portugal-coop]}
  sides: {Portugal: Allies}
  standing: {United Kingdom: "defending anywhere: lend"}
  units: {Egypt: "United Kingdom: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Egypt from United Kingdom for Alexandria\nmove 1 infantry from Egypt to Alexandria\ndone"]
  expect: {status: [complete], units: {Egypt: "", Alexandria: "United Kingdom: 1 infantry"}}

- id: brazil-leads-united-states
  title: Brazil moves a unit of United States
  rule: adv-brazil-coop
  power: Brazil
  round: 4
  advantages: {Brazil: [adv-brazil-coop]}
  sides: {Brazil: Allies}
  standing: {United States: "defending anywhere: lend"}
  units: {Egypt: "United States: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Egypt from United States for Alexandria\nmove 1 infantry from Egypt to Alexandria\ndone"]
  expect: {status: [complete], units: {Egypt: "", Alexandria: "United States: 1 infantry"}}

- id: argentina-leads-germany
  title: Argentina moves a unit of Germany
  rule: adv-argentina-coop
  power: Argentina
  round: 4
  advantages: {Argentina: [adv-argentina-coop]}
  sides: {Argentina: Axis}
  standing: {Germany: "defending anywhere: lend"}
  units: {Germany: "Germany: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Germany from Germany for Poland\nmove 1 infantry from Germany to Poland\ndone"]
  expect: {status: [complete], units: {Germany: "", Poland: "Germany: 1 infantry"}}

- id: greece-cannot-lead-japan
  title: Only a European power of the Axis lends to Greece
  rule: adv-greece-coop
  power: Greece
  round: 4
  advantages: {Greece: [adv-greece-coop]}
  sides: {Greece: Axis}
  standing: {Japan: "defending anywhere: lend"}
  units: {Germany: "Japan: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Germany from Japan for Poland\nmove 1 infantry from Germany to Poland\ndone"]
  expect: {status: [rejected], error: No Co-op lets Greece lead}

- id: a-neutral-keeps-one-partner
  title: The first partner is the only one
  rule: adv-sweden-coop
  power: Sweden
  round: 4
  advantages: {Sweden: [adv-sweden-coop]}
  sides: {Sweden: Axis}
  marks: [{name: partner, power: Sweden, text: Finland}]
  standing: {Germany: "defending anywhere: lend"}
  units: {Germany: "Germany: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Germany from Germany for Poland\nmove 1 infantry from Germany to Poland\ndone"]
  expect: {status: [rejected], error: with one partner for the whole game}

- id: america-must-be-at-war
  title: The United States lends nothing while at peace
  rule: adv-uk-american-coop
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-american-coop]}
  relations:
  - {powers: [United States, Germany], stance: peace}
  - {powers: [United States, Italy], stance: peace}
  - {powers: [United States, Japan], stance: peace}
  - {powers: [United States, Finland], stance: peace}
  standing: {United States: "defending anywhere: lend"}
  units: {Egypt: "United States: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Egypt from United States for Alexandria\nmove 1 infantry from Egypt to Alexandria\ndone"]
  expect: {status: [rejected], error: must wait until United States is at war}

- id: nobody-is-led-into-a-war
  title: A partner at peace with the defender cannot attack it
  rule: adv-poland-soviet-coop
  power: Poland
  round: 4
  advantages: {Poland: [adv-poland-soviet-coop]}
  relations: [{powers: [Soviet Union, Germany], stance: peace}]
  standing: {Soviet Union: "defending anywhere: lend"}
  units: {Eastern Poland: "Soviet Union: 1 infantry"}
  orders: ["noncombat\nborrow 1 infantry in Eastern Poland from Soviet Union for Poland\nmove 1 infantry from Eastern Poland to Poland\ndone"]
  expect: {status: [rejected], error: is not at war with Germany}
