edition: north-quabbin
cases:
- &truck
  id: a-truck-carries-two
  title: A truck blitzes with an artillery and an infantry
  rule: unit-truck
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 truck, 2 artillery, 1 infantry"}
  orders: ["move 1 truck, 1 artillery, 1 infantry from Poland via Baltic States to Novgorod\ndone"]
  expect:
    status: [complete]
    units: {Poland: "Germany: 1 artillery", Novgorod: "Germany: 1 truck, 1 artillery, 1 infantry"}
    control: {Baltic States: Germany, Novgorod: Germany}

- <<: *truck
  id: a-truck-takes-one-gun
  title: It does not take two artillery
  orders: ["move 1 truck, 2 artillery from Poland via Baltic States to Novgorod\ndone"]
  expect: {status: [rejected], error: no room for 1 artillery}

- <<: *truck
  id: passengers-fight-and-the-truck-is-lost-last
  title: Its passenger fights, and falls before it does
  units: {Germany: "Germany: 1 truck, 1 artillery", Baltic States: "Soviet Union: 1 infantry"}
  orders: ["move 1 truck, 1 artillery from Germany to Baltic States\ndone"]
  dice: {Baltic States/1/attacker: [6], Baltic States/1/defender: [1]}
  expect: {status: [complete], units: {Germany: "", Poland: "Germany: 1 truck"}}

- <<: *truck
  id: a-truck-does-not-attack-alone
  title: It does not attack alone
  units: {Poland: "Germany: 1 truck", Baltic States: "Soviet Union: 1 infantry"}
  orders: ["move 1 truck from Poland to Baltic States\ndone"]
  expect: {status: [rejected], error: No unit that can fire}

- <<: *truck
  id: riding-is-a-whole-move
  title: A unit that has marched does not ride
  units: {Western Germany: "Germany: 1 infantry", Germany: "Germany: 1 truck"}
  orders:
  - |
    noncombat
    move 1 infantry from Western Germany to Germany
    move 1 truck, 1 infantry from Germany to Romania
    done
  expect: {status: [rejected], error: cannot move before it is picked up}

- &halftrack
  id: a-halftrack-carries-one
  title: A halftrack carries an AA gun
  rule: unit-halftrack
  power: Germany
  round: 4
  units: {Germany: "Germany: 1 halftrack, 1 aaa, 2 infantry"}
  orders: ["noncombat\nmove 1 halftrack, 1 aaa from Germany to Romania\ndone"]
  expect: {status: [complete], units: {Germany: "Germany: 2 infantry", Romania: "Germany: 1 halftrack, 1 aaa"}}

- <<: *halftrack
  id: an-open-count-fills-the-seats
  title: An open count takes as many as there is room for
  orders: ["noncombat\nmove 1 halftrack, all infantry from Germany to Romania\ndone"]
  expect:
    status: [complete]
    units: {Germany: "Germany: 1 aaa, 1 infantry", Romania: "Germany: 1 halftrack, 1 infantry"}

- <<: *halftrack
  id: an-aa-gun-is-not-carried-into-battle
  title: It takes no AA gun into battle
  orders: ["move 1 halftrack, 1 aaa from Germany to Baltic States\ndone"]
  expect: {status: [rejected], error: cannot attack}

- &rail
  id: units-go-4-by-rail
  title: Infantry go 4 by rail
  rule: structure-railway
  power: Soviet Union
  round: 4
  units: &line
    Russia: "Soviet Union: 1 railway, 9 infantry"
    Samara: &track "Soviet Union: 1 railway"
    Novosibirsk: *track
    Timguska: *track
    Yenisey: *track
    Yakut S.S.R.: *track
  orders: ["noncombat\nmove 2 infantry from Russia to Yenisey\ndone"]
  expect:
    status: [complete]
    units: {Russia: "Soviet Union: 1 railway, 7 infantry", Yenisey: "Soviet Union: 1 railway, 2 infantry"}

- <<: *rail
  id: rail-goes-no-further
  title: They do not go 5
  orders: ["noncombat\nmove 1 infantry from Russia to Yakut S.S.R.\ndone"]
  expect: {status: [rejected], error: Railway takes infantry 4 spaces}

- <<: *rail
  id: a-network-carries-its-value
  title: A network worth 8 carries 8 in a turn
  orders: ["noncombat\nmove 5 infantry from Russia to Yenisey\nmove 4 infantry from Russia to Timguska\ndone"]
  expect: {status: [rejected], error: "carries 8 a turn, and has room for 3 infantry"}

- <<: *rail
  id: damaged-track-cuts-the-line
  title: Damaged track cuts the line
  rule: []
  units: {<<: *line, Timguska: "Soviet Union: 1 railway (6 damage)"}
  expect: {status: [rejected], error: Infantry move 1 space}

- id: no-rail-across-suez
  title: No line crosses Suez
  power: United Kingdom
  round: 4
  units:
    Alexandria: "United Kingdom: 1 railway, 1 infantry"
    Egypt: "United Kingdom: 1 railway"
    Trans-Jordan: "United Kingdom: 1 railway"
  orders: ["noncombat\nmove 1 infantry from Alexandria to Trans-Jordan\ndone"]
  expect: {status: [rejected], error: Infantry move 1 space}

- &train
  <<: *rail
  id: an-armored-train-carries-8
  title: An armored train takes 8 units 5 spaces
  rule: unit-armored-train
  units: {<<: *line, Russia: "Soviet Union: 1 railway, 1 armored-train, 9 infantry"}
  orders: ["noncombat\nmove 1 armored train, all infantry from Russia to Yakut S.S.R.\ndone"]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 1 railway, 1 infantry"
      Yakut S.S.R.: "Soviet Union: 1 railway, 1 armored-train, 8 infantry"

- <<: *train
  id: a-train-keeps-to-the-track
  title: It keeps to the track
  orders: ["noncombat\nmove 1 armored train from Russia to Tambov\ndone"]
  expect: {status: [rejected], error: out of Tambov}

- &cut
  <<: *train
  id: a-train-stops-at-damaged-track
  title: It does not pass damaged track
  units:
    <<: *line
    Russia: "Soviet Union: 1 railway, 1 armored-train"
    Samara: "Soviet Union: 1 railway (6 damage)"
  orders: ["noncombat\nmove 1 armored train from Russia via Samara to Novosibirsk\ndone"]
  expect: {status: [rejected], error: stops armored-trains in Samara}

- <<: *cut
  id: a-train-enters-damaged-track
  title: It does enter it
  orders: ["noncombat\nmove 1 armored train from Russia to Samara\ndone"]
  rule: []
  expect:
    status: [complete]
    units: {Russia: *track, Samara: "Soviet Union: 1 railway (6 damage), 1 armored-train"}

- <<: *train
  id: a-train-blitzes-with-its-cars
  title: It blitzes along the enemy's line, and its artillery car and passenger fight
  rule: [unit-armored-train, unit-artillery-car]
  control: {Samara: Germany, Novosibirsk: Germany, Timguska: Germany}
  units:
    Russia: "Soviet Union: 1 railway, 1 armored-train, 1 artillery-car, 1 infantry"
    Samara: "Germany: 1 railway"
    Novosibirsk: "Germany: 1 railway"
    Timguska: "Germany: 1 railway, 1 infantry"
  orders: ["move 1 armored train, 1 artillery car, 1 infantry from Russia to Timguska\ndone"]
  dice: {Timguska/1/attacker: [6, 6, 3], Timguska/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Russia: *track
      Samara: *track
      Novosibirsk: *track
      Timguska: "Soviet Union: 1 railway, 1 armored-train, 1 artillery-car, 1 infantry"
    control: {Samara: Soviet Union, Novosibirsk: Soviet Union, Timguska: Soviet Union}

- <<: *train
  id: cars-add-infantry
  title: An assault car adds two infantry, and an artillery car one
  rule: [unit-assault-car, unit-artillery-car]
  units: {<<: *line, Russia: "Soviet Union: 1 railway, 1 armored-train, 1 assault-car, 1 artillery-car, 12 infantry"}
  orders: ["noncombat\nmove 1 train, 1 assault car, 1 artillery car, all infantry from Russia to Yenisey\ndone"]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 1 railway, 1 infantry"
      Yenisey: "Soviet Union: 1 railway, 1 armored-train, 1 assault-car, 1 artillery-car, 11 infantry"

- <<: *train
  id: two-flat-cars-hold-three
  title: Two flat cars add three places, for tanks or aircraft
  rule: unit-flat-car
  units: {<<: *line, Russia: "Soviet Union: 1 railway, 1 armored-train, 2 flat-car, 11 tank, 1 fighter"}
  orders: ["noncombat\nmove 1 train, 2 flat cars, 1 fighter, all tanks from Russia to Yakut S.S.R.\ndone"]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 1 railway, 1 tank"
      Yakut S.S.R.: "Soviet Union: 1 railway, 1 armored-train, 2 flat-car, 10 tank, 1 fighter"

- <<: *train
  id: a-train-pulls-8-cars
  title: A train does not pull 9 cars
  units: {<<: *line, Russia: "Soviet Union: 1 railway, 1 armored-train, 9 flat-car"}
  orders: ["noncombat\nmove 1 train, 9 flat cars from Russia to Samara\ndone"]
  expect: {status: [rejected], error: no room for 1 flat-car}

- &siberia
  id: the-trans-siberian
  title: Any number of units go 4 along the Trans-Siberian
  rule: adv-ussr-trans-siberian
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-trans-siberian]}
  units: {Russia: "Soviet Union: 20 infantry"}
  orders: ["noncombat\nmove 20 infantry from Russia to Yenisey\ndone"]
  expect:
    status: [complete]
    units: {Russia: "", Yenisey: "Soviet Union: 20 infantry"}
    told: [Trans-Siberian Railway]

- <<: *siberia
  id: the-trans-siberian-has-no-branches
  title: They do not leave the line
  rule: []
  orders: ["noncombat\nmove 1 infantry from Russia to Urals\ndone"]
  expect: {status: [rejected], error: Infantry move 1 space}

- &industry
  id: a-factory-moves
  title: A factory moves 1, and loses its upgrade
  rule: adv-ussr-mobile-industry
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-mobile-industry]}
  units: {Russia: "Soviet Union: 2 factory"}
  orders: ["noncombat\nmove 1 factory from Russia to Samara\ndone"]
  expect: {status: [complete], units: {Russia: "", Samara: "Soviet Union: 1 factory"}}

- <<: *industry
  id: a-moved-factory-places-nothing
  title: It places nothing in that turn
  rule: []
  treasury: {Soviet Union: 3}
  orders: ["buy 1 infantry\nnoncombat\nmove 1 factory from Russia to Samara\nplace 1 infantry in Samara\ndone"]
  expect: {status: [rejected], error_line: {1: 4}}

- <<: *industry
  id: a-factory-needs-a-rich-network
  title: By rail it needs 15 of capacity
  units: {<<: *line, Russia: "Soviet Union: 1 railway, 1 factory"}
  orders: ["noncombat\nmove 1 factory from Russia to Timguska\ndone"]
  expect: {status: [rejected], error: has room for 0 factories}

- <<: *industry
  id: a-factory-goes-by-rail
  title: With that, it goes
  board: {spaces: {Russia: {value: 10}}}
  units: {<<: *line, Russia: "Soviet Union: 1 railway, 1 factory"}
  orders: ["noncombat\nmove 1 factory from Russia to Timguska\ndone"]
  expect: {status: [complete], units: {Russia: *track, Timguska: "Soviet Union: 1 railway, 1 factory"}}

- &road
  id: the-burma-road
  title: British infantry go 2 along the Burma Road
  rule: adv-china-burma-road
  power: United Kingdom
  round: 4
  advantages: {China: [adv-china-burma-road]}
  units: {India: "United Kingdom: 1 infantry, 1 truck"}
  orders: ["noncombat\nmove 1 infantry from India to Yunnan\nmove 1 truck from India to Szechwan\ndone"]
  expect:
    status: [complete]
    units: {India: "", Yunnan: "United Kingdom: 1 infantry", Szechwan: "United Kingdom: 1 truck"}

- <<: *road
  id: the-burma-road-is-cut
  title: The road is shut if any of it is lost
  rule: []
  control: {Szechwan: Japan}
  orders: ["noncombat\nmove 1 infantry from India to Yunnan\ndone"]
  expect: {status: [rejected], error: Infantry move 1 space}

- &silk
  <<: *road
  id: the-silk-road
  title: The Silk Road is open once Japan and the Soviet Union are at war
  power: China
  units: {Kazakhstan: "China: 1 infantry"}
  orders: ["noncombat\nmove 1 infantry from Kazakhstan to Kansu\ndone"]
  expect: {status: [complete], units: {Kazakhstan: "", Kansu: "China: 1 infantry"}}

- <<: *silk
  id: the-silk-road-waits-for-war
  title: It is shut until then
  rule: []
  relations: [{powers: [Japan, Soviet Union], stance: peace}]
  expect: {status: [rejected], error: Infantry move 1 space}

- &supplies
  <<: *road
  id: the-road-brings-guns
  title: An open road lets China place an artillery with no factory
  power: China
  treasury: {China: 4}
  units: {}
  orders: ["buy 1 artillery\nplace 1 artillery in Szechwan\ndone"]
  expect: {status: [complete], units: {Szechwan: "China: 1 artillery"}}

- <<: *supplies
  id: cut-roads-bring-nothing
  title: With both roads cut it cannot
  rule: []
  control: {Yunnan: Japan, Kansu: Japan}
  expect: {status: [rejected], error_line: {1: 2}}

- id: united-china-marches-abroad
  title: With United Struggle, Chinese units go far from China
  rule: adv-china-united-struggle
  power: China
  round: 4
  advantages: {China: [adv-china-united-struggle]}
  units: {Burma: "China: 1 infantry"}
  orders: ["noncombat\nmove 1 infantry from Burma to India\ndone"]
  expect: {status: [complete], units: {Burma: "", India: "China: 1 infantry"}}
