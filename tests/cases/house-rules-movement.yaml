edition: 1942
cases:
- &fast
  id: a-house-rule-speeds-transports
  title: A modifier of move lengthens a voyage in a printed edition, and the report says so
  power: Germany
  house_rules:
    fast-convoys: {power: Germany, effects: [{does: modifier, units: transport, add: {move: 1}}]}
  units: {Germany: "Germany: 1 tank", sz5: "Germany: 1 transport"}
  orders: ["noncombat\nmove 1 tank from Germany via sz5, sz6, sz8, sz13 to Morocco\ndone"]
  expect:
    status: [complete]
    units: {Germany: "", sz5: "", sz13: "Germany: 1 transport", Morocco: "Germany: 1 tank"}
    told: ["Fast convoys: lengthened the move of 1 transport"]

- <<: *fast
  id: a-house-rule-confines-cargo
  title: A unit that is confined is not landed out of bounds
  house_rules:
    no-sand: {power: Germany, effects: [{does: confine, units: tank, never-in: Norway}]}
  orders: ["noncombat\nmove 1 tank from Germany via sz5 to Norway\ndone"]
  expect: {status: [rejected], error: No sand keeps tanks out of Norway}

- id: a-house-rule-lets-tanks-move-on
  title: Tanks move on after a battle that they won
  power: Germany
  house_rules:
    pursuit: {power: Germany, effects: [{does: move-again, at: battle end, movers: tank, when: {won: true}}]}
  units: {Baltic States: "Germany: 1 tank", Karelia S.S.R.: "Soviet Union: 1 infantry"}
  orders: ["move 1 tank from Baltic States to Karelia\nnoncombat\nmove 1 tank from Karelia to Finland\ndone"]
  dice: {Karelia S.S.R./1/attacker: [1], Karelia S.S.R./1/defender: [6]}
  expect:
    status: [complete]
    units: {Baltic States: "", Karelia S.S.R.: "", Finland: "Germany: 1 tank"}
    control: {Karelia S.S.R.: Germany}

- id: a-house-rule-builds-a-bridge
  title: A link joins two territories
  power: Germany
  house_rules:
    bridge: {power: Germany, effects: [{does: link, at: turn start, joins: [Germany, Norway]}]}
  units: {Germany: "Germany: 1 infantry"}
  orders: ["noncombat\nmove 1 infantry from Germany to Norway\ndone"]
  expect: {status: [complete], units: {Germany: "", Norway: "Germany: 1 infantry"}}
