edition: north-quabbin
cases:
- id: unseen-saboteurs-strike-before-the-guards-fire
  title: Unseen saboteurs strike before the guards fire
  rule: [sabotage-economic, sabotage-approach, sabotage-defence, sabotage-paratrooper]
  power: Germany
  round: 4
  treasury: {Soviet Union: 20}
  units:
    Poland: "Germany: 2 paratrooper infantry"
    Eastern Poland: "Soviet Union: 2 infantry"
  orders:
  - |
    sabotage economy in Eastern Poland with 2 paratroopers from Poland
    done
  dice:
    Eastern Poland/sabotage/unseen: [1]
    Eastern Poland/sabotage/damage: [6, 5]
    Eastern Poland/sabotage/guards: [1, 2, 3, 4]
  expect:
    status: [complete]
    treasury: {Soviet Union: 9}
    units:
      Poland: "Germany: 1 paratrooper infantry"

- id: saboteurs-who-are-seen-face-the-guards-first
  title: Saboteurs who are seen face the guards first
  rule: sabotage-defence
  power: Germany
  round: 4
  treasury: {Soviet Union: 20}
  units:
    Poland: "Germany: 2 paratrooper infantry"
    Eastern Poland: "Soviet Union: 2 infantry"
  orders:
  - |
    sabotage economy in Eastern Poland with 2 paratroopers from Poland
    done
  dice:
    Eastern Poland/sabotage/unseen: [2]
    Eastern Poland/sabotage/guards: [1, 2, 3, 4]
    Eastern Poland/sabotage/damage: [6]
  expect:
    status: [complete]
    treasury: {Soviet Union: 14}
    units:
      Poland: "Germany: 1 paratrooper infantry"

- id: plain-infantry-do-not-sabotage
  title: Plain infantry do not sabotage
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 infantry"
  orders:
  - |
    sabotage economy in Eastern Poland with 2 infantry from Poland
    done
  expect:
    status: [rejected]
    error: cannot sabotage

- id: a-mission-is-the-whole-turn
  title: A mission is the whole turn
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 paratrooper infantry"
    Eastern Poland: "Soviet Union: 2 infantry"
  orders:
  - |
    sabotage economy in Eastern Poland with 2 paratroopers from Poland
    move 2 paratroopers from Poland to Baltic States
    done
  expect:
    status: [rejected]
    error: whole turn

- id: a-transport-goes-its-whole-move-and-comes-back
  title: A transport goes its whole move and comes back
  rule: sabotage-return
  power: United Kingdom
  round: 4
  treasury: {Germany: 30}
  units:
    United Kingdom: "United Kingdom: 2 paratrooper infantry"
    sz109: "United Kingdom: 1 transport"
    Western Germany: "Germany: 1 aaa, 1 coastal-gun"
  orders:
  - |
    sabotage economy in Western Germany with 2 paratroopers from United Kingdom
    done
  dice: {Western Germany/sabotage/unseen: [3], Western Germany/sabotage/damage: [1, 2]}
  expect:
    status: [complete]
    treasury: {Germany: 27}
    told: ["by sea, and were not seen"]

- id: no-gun-fires-at-saboteurs-who-come-by-air
  title: No gun fires at saboteurs who come by air
  rule: sabotage-approach
  power: United Kingdom
  round: 4
  units:
    United Kingdom: "United Kingdom: 2 paratrooper infantry, 1 air-transport"
    Western Germany: "Germany: 1 aaa"
  orders:
  - |
    sabotage economy in Western Germany with 2 paratroopers from United Kingdom by air
    done
  dice: {Western Germany/sabotage/unseen: [3], Western Germany/sabotage/damage: [1, 2]}
  expect:
    status: [complete]
    told: ["by air, and were seen"]

- id: nobody-drops-on-a-capital
  title: Nobody drops on a capital
  rule: sabotage-declare
  power: United Kingdom
  round: 4
  units:
    United Kingdom: "United Kingdom: 2 paratrooper infantry, 1 air-transport"
    Western Germany: "Germany: 1 aaa"
  orders:
  - |
    sabotage economy in Germany with 2 paratroopers from United Kingdom
    done
  expect:
    status: [rejected]
    error: no airdrop can reach Germany

- id: saboteurs-need-a-way-there
  title: Saboteurs need a way there
  power: United Kingdom
  round: 4
  units:
    United Kingdom: "United Kingdom: 2 paratrooper infantry"
  orders:
  - |
    sabotage economy in Western Germany with 2 paratroopers from United Kingdom
    done
  expect:
    status: [rejected]
    error: cannot get from

- id: saboteurs-disable-a-fortress
  title: Saboteurs disable a fortress
  rule: sabotage-structure
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 paratrooper infantry"
    Eastern Poland: "Soviet Union: 2 fortress"
  orders:
  - |
    sabotage fortress in Eastern Poland with 2 paratroopers from Poland
    done
  dice: {Eastern Poland/sabotage/unseen: [4], Eastern Poland/sabotage/damage: [3, 2]}
  expect:
    status: [complete]
    units:
      Eastern Poland: "Soviet Union: 1 fortress, 1 fortress (1 damage)"

- id: a-sabotaged-gun-does-not-fire
  title: A sabotaged gun does not fire
  rule: sabotage-structure
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 paratrooper infantry, 1 bomber"
    Eastern Poland: "Soviet Union: 1 aaa"
  orders:
  - |
    sabotage aaa in Eastern Poland with 2 paratroopers from Poland
    noncombat
    move 1 bomber from Poland via Eastern Poland to Romania
    done
  dice: {Eastern Poland/sabotage/unseen: [4], Eastern Poland/sabotage/damage: [3, 2]}
  expect:
    status: [complete]
    units:
      Eastern Poland: "Soviet Union: 1 aaa (1 damage)"
      Poland: "Germany: 2 paratrooper infantry"
      Romania: "Germany: 1 bomber"

- id: saboteurs-disable-radar
  title: Saboteurs disable radar
  rule: sabotage-structure
  power: Germany
  round: 4
  technologies: {Soviet Union: [radar]}
  units:
    Poland: "Germany: 2 paratrooper infantry"
  orders:
  - |
    sabotage radar in Eastern Poland with 2 paratroopers from Poland
    done
  dice: {Eastern Poland/sabotage/unseen: [4], Eastern Poland/sabotage/damage: [3, 2]}
  expect:
    status: [complete]
    marks: [{name: radar down, space: Eastern Poland}]

- id: there-is-no-radar-without-the-technology
  title: There is no radar without the technology
  power: Germany
  round: 4
  units:
    Poland: "Germany: 2 paratrooper infantry"
  orders:
  - |
    sabotage radar in Eastern Poland with 2 paratroopers from Poland
    done
  expect:
    status: [rejected]
    error: no working radar

- id: saboteurs-disable-a-canal
  title: Saboteurs disable a canal
  rule: sabotage-structure
  power: Italy
  round: 4
  control: {Alexandria: Italy}
  units:
    Alexandria: "Italy: 2 paratrooper infantry"
  orders:
  - |
    sabotage canal in Egypt with 2 paratroopers from Alexandria
    done
  dice: {Egypt/sabotage/unseen: [1], Egypt/sabotage/damage: [5, 5]}
  expect:
    status: [complete]
    marks: [{name: canal down, space: Egypt}]

- id: a-disabled-canal-is-closed
  title: A disabled canal is closed
  rule: sabotage-structure
  power: United Kingdom
  round: 4
  marks: [{name: canal down, space: Egypt}]
  units:
    sz98: "United Kingdom: 1 cruiser"
  orders:
  - |
    noncombat
    move 1 cruiser from sz98 to sz81
    done
  expect:
    status: [rejected]
    error: Suez Canal is disabled

- id: saboteurs-stop-research-and-may-steal-it
  title: Saboteurs stop research and may steal it
  rule: sabotage-technology
  power: Germany
  round: 4
  marks: [{name: research token, power: Soviet Union, space: Eastern Poland, text: radar}]
  options: {research-tokens: true}
  units:
    Poland: "Germany: 2 paratrooper infantry"
  orders:
  - |
    sabotage research in Eastern Poland with 2 paratroopers from Poland
    done
  dice: {Eastern Poland/sabotage/unseen: [4], Eastern Poland/sabotage/damage: [4, 4], research: [6]}
  expect:
    status: [complete]
    technologies: {Germany: [radar]}
    marks: [{name: research halted, space: Eastern Poland, text: radar}]

- id: seven-damage-does-not-stop-research
  title: Seven damage does not stop research
  rule: sabotage-technology
  power: Germany
  round: 4
  marks: [{name: research token, power: Soviet Union, space: Eastern Poland, text: radar}]
  options: {research-tokens: true}
  units:
    Poland: "Germany: 2 paratrooper infantry"
  orders:
  - |
    sabotage research into radar in Eastern Poland with 2 paratroopers from Poland
    done
  dice: {Eastern Poland/sabotage/unseen: [4], Eastern Poland/sabotage/damage: [4, 3]}
  expect:
    status: [complete]
    told: [7 of the 8]

- id: a-stopped-token-misses-its-roll
  title: A stopped token misses its roll
  power: Soviet Union
  round: 4
  marks: [{name: research token, power: Soviet Union, space: Eastern Poland, text: radar}, {name: research halted, power: Germany, space: Eastern Poland, text: radar, lasts: round}]
  options: {research-tokens: true}
  units:
    Eastern Poland: "Soviet Union: 1 factory"
  orders:
  - done
  expect:
    status: [complete]

- id: only-a-1-damages-a-capital-ship
  title: Only a 1 damages a capital ship
  rule: sabotage-naval
  power: Italy
  round: 4
  units:
    Sicily: "Italy: 2 mas infantry"
    sz96: "United Kingdom: 1 battleship, 1 destroyer, 1 naval-mine"
  orders:
  - |
    sabotage battleship in sz96 with 2 mas from Sicily
    done
  dice: {sz96/sabotage/ships: [1, 2]}
  expect:
    status: [complete]
    units:
      sz96: "United Kingdom: 1 battleship (1 damage), 1 destroyer, 1 naval-mine"

- id: a-2-destroys-a-lesser-ship-or-a-mine
  title: A 2 destroys a lesser ship or a mine
  rule: sabotage-naval
  power: Italy
  round: 4
  units:
    Sicily: "Italy: 2 mas infantry"
    sz96: "United Kingdom: 1 battleship, 1 destroyer, 1 naval-mine"
  orders:
  - |
    sabotage destroyer in sz96 with 1 mas from Sicily
    sabotage mine in sz96 with 1 mas from Sicily
    done
  dice: {sz96/sabotage/ships: [2, 2]}
  expect:
    status: [complete]
    units:
      sz96: "United Kingdom: 1 battleship"

- id: after-enigma-the-ships-fire-first
  title: After Enigma the ships fire first
  rule: sabotage-naval
  power: Italy
  round: 4
  marks: [{name: adv-uk-enigma, power: United Kingdom}]
  units:
    Sicily: "Italy: 2 mas infantry"
    sz96: "United Kingdom: 1 battleship, 1 destroyer, 1 naval-mine"
  orders:
  - |
    sabotage destroyer in sz96 with 1 mas from Sicily
    done
  dice: {sz96/sabotage/guards: [6, 1]}
  expect:
    status: [complete]
    units:
      Sicily: "Italy: 1 mas infantry"

- id: paratroopers-do-not-sabotage-ships
  title: Paratroopers do not sabotage ships
  power: Italy
  round: 4
  units:
    Sicily: "Italy: 2 paratrooper infantry"
    sz96: "United Kingdom: 1 battleship, 1 destroyer, 1 naval-mine"
  orders:
  - |
    sabotage destroyer in sz96 with 1 paratrooper from Sicily
    done
  expect:
    status: [rejected]
    error: cannot sabotage ships

- id: a-seaplane-takes-a-frogman-to-a-distant-ship
  title: A seaplane takes a frogman to a distant ship
  rule: unit-manned-torpedo
  power: Italy
  round: 4
  dice: {sz81/sabotage/ships: [1]}
  units:
    Southern Italy: "Italy: 1 mas infantry, 1 seaplane"
    sz81: "United Kingdom: 1 cruiser"
  orders:
  - |
    sabotage cruiser in sz81 with 1 mas from Southern Italy by air
    done
  expect:
    status: [complete]
    units:
      sz81: ""

- id: frogmen-keep-to-the-way-that-is-named
  title: Frogmen keep to the way that is named
  power: Italy
  round: 4
  units:
    Southern Italy: "Italy: 1 mas infantry, 1 seaplane"
    sz81: "United Kingdom: 1 cruiser"
  orders:
  - |
    sabotage cruiser in sz81 with 1 mas from Southern Italy by sea
    done
  expect:
    status: [rejected]
    error: 'cannot get from Southern Italy to sz81'

- id: saboteurs-by-sea-are-unseen-on-3
  title: Saboteurs by sea are unseen on 3
  rule: sabotage-approach
  power: United Kingdom
  round: 4
  treasury: {Germany: 10}
  dice: {Holland Belgium/sabotage/unseen: [3], Holland Belgium/sabotage/damage: [4], Holland Belgium/sabotage/guards: [1]}
  units:
    United Kingdom: "United Kingdom: 1 commando infantry"
    sz110: "United Kingdom: 1 transport"
    Holland Belgium: "Germany: 1 infantry"
  orders:
  - |
    sabotage economy in Holland Belgium with 1 commando from United Kingdom
    done
  expect:
    status: [complete]
    units:
      United Kingdom: ""
    treasury: {Germany: 6}

- id: saboteurs-turn-back-from-what-a-blitz-has-taken
  title: Saboteurs turn back from what a blitz has taken
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 tank, 1 commando infantry"
  orders:
  - |
    sabotage economy in Eastern Poland with 1 commando from Poland
    move 1 tank from Poland via Eastern Poland to Poland
    done
  expect:
    status: [complete]
    control: {Eastern Poland: Germany}
    told: [the saboteurs turned back]

- id: no-saboteur-strikes-a-power-at-peace
  title: No saboteur strikes a power at peace
  power: Germany
  round: 4
  relations: [{powers: [Germany, Soviet Union], stance: peace}]
  units:
    Poland: "Germany: 1 commando infantry"
  orders:
  - |
    sabotage economy in Eastern Poland with 1 commando from Poland
    done
  expect:
    status: [rejected]
    error: 'Germany is not at war with Soviet Union'
