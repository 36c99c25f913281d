edition: north-quabbin
cases:
- id: in-the-fog-ships-move-1-more
  title: In the fog ships move 1 more
  rule: adv-japan-auto-fog-of-war
  power: Japan
  round: 2
  relations: [{powers: [Japan, United States], stance: peace}]
  units:
    sz6: "Japan: 1 destroyer"
  orders:
  - |
    declare fog of war
    noncombat
    move 1 destroyer from sz6 via sz16, sz25 to sz26
    done
  expect:
    status: [complete]
    units:
      sz6: ""
      sz26: "Japan: 1 destroyer"

- id: in-the-fog-a-naval-base-adds-nothing
  title: In the fog a naval base adds nothing
  power: Japan
  round: 2
  relations: [{powers: [Japan, United States], stance: peace}]
  units:
    sz6: "Japan: 1 destroyer"
    Japan: "Japan: 1 naval-base"
  orders:
  - |
    declare fog of war
    noncombat
    move 1 destroyer from sz6 via sz16, sz25, sz26 to sz12
    done
  expect:
    status: [rejected]
    error: move 3 spaces

- id: in-the-fog-nobody-scrambles
  title: In the fog nobody scrambles
  rule: adv-japan-auto-fog-of-war
  power: Japan
  round: 2
  control: {Philippines: United Kingdom}
  standing: {United Kingdom: "defending anywhere: scramble"}
  relations: [{powers: [Japan, United States], stance: peace}]
  units:
    sz36: "Japan: 1 cruiser"
    sz35: "United Kingdom: 1 destroyer"
    Philippines: "United Kingdom: 1 fighter, 1 airfield"
  orders:
  - |
    declare fog of war
    move 1 cruiser from sz36 to sz35
    done
  dice: {sz35/1/attacker: [1], sz35/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz36: ""
      sz35: "Japan: 1 cruiser"

- id: the-fog-is-lost-by-war-with-america
  title: The fog is lost by war with America
  power: Japan
  round: 2
  orders:
  - |
    declare fog of war
    done
  expect:
    status: [rejected]
    error: does not allow this now

- id: after-tora-ships-defend-at-1
  title: After Tora ships defend at 1
  rule: adv-japan-tora
  power: Japan
  round: 2
  relations: [{powers: [Japan, United States], stance: peace}]
  advantages: {Japan: [adv-japan-tora]}
  units:
    sz36: "Japan: 1 cruiser"
    sz35: "United Kingdom: 1 cruiser"
  orders:
  - |
    declare Tora Tora Tora
    move 1 cruiser from sz36 to sz35
    done
  dice: {sz35/1/attacker: [1], sz35/1/defender: [2]}
  expect:
    status: [complete]
    units:
      sz36: ""
      sz35: "Japan: 1 cruiser"

- id: tora-is-too-late-in-round-4
  title: Tora is too late in round 4
  power: Japan
  round: 4
  relations: [{powers: [Japan, United States], stance: peace}]
  advantages: {Japan: [adv-japan-tora]}
  orders:
  - |
    declare tora
    done
  expect:
    status: [rejected]
    error: does not allow this now

- id: the-rasputitsa-is-declared
  title: The rasputitsa is declared
  rule: adv-ussr-rasputitsa
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-rasputitsa]}
  orders:
  - |
    declare rasputitsa
    done
  expect:
    status: [complete]
    marks: [{name: rasputitsa, power: Soviet Union, lasts: round}]

- id: mud-stops-a-blitz
  title: Mud stops a blitz
  rule: adv-ussr-rasputitsa
  power: Germany
  round: 4
  advantages: {Soviet Union: [adv-ussr-rasputitsa]}
  marks: [{name: rasputitsa, power: Soviet Union, lasts: round}]
  units:
    Poland: "Germany: 1 tank"
  orders:
  - |
    move 1 tank from Poland via Eastern Poland to Belarus
    done
  expect:
    status: [rejected]
    error: Rasputitsa

- id: mud-slows-a-tank-that-starts-in-it
  title: Mud slows a tank that starts in it
  rule: adv-ussr-rasputitsa
  power: Germany
  round: 4
  control: {Eastern Poland: Germany}
  advantages: {Soviet Union: [adv-ussr-rasputitsa]}
  marks: [{name: rasputitsa, power: Soviet Union, lasts: round}]
  units:
    Eastern Poland: "Germany: 1 tank"
  orders:
  - |
    noncombat
    move 1 tank from Eastern Poland via Poland to Germany
    done
  expect:
    status: [rejected]
    error: move 1 space

- id: ash-destroys-aircraft-on-a-1
  title: Ash destroys aircraft on a 1
  rule: adv-italy-vesuvius
  power: Italy
  round: 4
  control: {Sicily: United Kingdom}
  advantages: {Italy: [adv-italy-vesuvius]}
  units:
    Sicily: "United Kingdom: 2 fighter"
  orders:
  - |
    declare Vesuvius
    done
  dice: {Sicily/ash: [1, 2]}
  expect:
    status: [complete]
    units:
      Sicily: "United Kingdom: 1 fighter"

- id: ash-closes-the-sky
  title: Ash closes the sky
  rule: adv-italy-vesuvius
  power: United Kingdom
  round: 4
  advantages: {Italy: [adv-italy-vesuvius]}
  marks: [{name: vesuvius, power: Italy, lasts: round}]
  units:
    Malta: "United Kingdom: 1 bomber"
    Southern Italy: "Italy: 1 infantry"
  orders:
  - |
    move 1 bomber from Malta to Southern Italy
    done
  expect:
    status: [rejected]
    error: Vesuvius

- id: the-dykes-are-broken
  title: The dykes are broken
  rule: adv-china-yellow-river
  power: China
  round: 4
  advantages: {China: [adv-china-yellow-river]}
  orders:
  - |
    declare Yellow River
    done
  expect:
    status: [complete]
    marks: [{name: yellow river, power: China, lasts: round}]

- id: the-flood-stops-foreign-armies
  title: The flood stops foreign armies
  rule: adv-china-yellow-river
  power: Japan
  round: 4
  advantages: {China: [adv-china-yellow-river]}
  marks: [{name: yellow river, power: China, lasts: round}]
  units:
    Kiangsu: "Japan: 1 infantry"
  orders:
  - |
    move 1 infantry from Kiangsu to Anhwei
    done
  expect:
    status: [rejected]
    error: Yellow River

- id: warsaw-rises-for-one-cycle
  title: Warsaw rises for one cycle
  rule: adv-poland-warsaw-uprising
  power: Poland
  round: 4
  advantages: {Poland: [adv-poland-warsaw-uprising]}
  units:
    Poland: "Germany: 2 infantry"
  orders:
  - |
    declare Warsaw uprising
    done
  dice: {Poland/1/attacker: [1, 6, 6, 6, 6], Poland/1/defender: [6, 6]}
  expect:
    status: [complete]
    told: [stays contested]
    units:
      Poland: "Germany: 1 infantry; Poland: 3 infantry, 1 halftrack, 1 artillery"

- id: the-occupier-need-not-fight
  title: The occupier need not fight
  power: Germany
  round: 4
  advantages: {Poland: [adv-poland-warsaw-uprising]}
  marks: [{name: uprising, power: Poland, lasts: round}]
  units:
    Poland: "Germany: 1 infantry; Poland: 3 infantry, 1 halftrack, 1 artillery"
  orders:
  - done
  expect:
    status: [complete]

- id: warsaw-cannot-rise-in-round-3
  title: Warsaw cannot rise in round 3
  power: Poland
  round: 3
  advantages: {Poland: [adv-poland-warsaw-uprising]}
  orders:
  - |
    declare Warsaw uprising
    done
  expect:
    status: [rejected]
    error: does not allow this now
