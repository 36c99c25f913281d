# Propaganda centres and their rolls. What each formation does is in formations.yaml.
edition: north-quabbin
cases:
- id: opening
  title: A centre is opened at a listed site for a die, and adds 1 to its value
  rule: operation-propaganda
  power: Italy
  round: 4
  treasury: {Italy: 10}
  options: {operations: true}
  orders:
  - "announce propaganda in Libya\ndone"
  - "announce propaganda in Germany\ndone"
  - "announce propaganda in Northern Italy\ndone"
  dice: {propaganda/cost: [4]}
  expect:
    status: [rejected, rejected, complete]
    treasury: {Italy: 17}
    marks: [{name: propaganda, space: Northern Italy}]

- id: only-with-operations
  title: Without the option there is no propaganda
  power: Italy
  round: 4
  treasury: {Italy: 10}
  orders: ["announce propaganda in Northern Italy\ndone"]
  expect: {status: [rejected]}

- id: only-the-listed-powers
  title: A power without a table opens no centre
  power: ANZAC
  round: 4
  treasury: {ANZAC: 10}
  options: {operations: true}
  orders: ["announce propaganda in Victoria\ndone"]
  expect: {status: [rejected], error: no table}

- id: one-centre
  title: A power has one centre
  power: Italy
  round: 4
  treasury: {Italy: 10}
  marks: [{name: propaganda, space: Southern Italy}]
  options: {operations: true}
  orders: ["announce propaganda in Northern Italy\ndone"]
  expect: {status: [rejected], error: no more centres}

- id: unpaid
  title: A die that cannot be paid forfeits the roll
  rule: operation-propaganda-payment
  power: Italy
  round: 4
  treasury: {Italy: 3}
  marks: [{name: propaganda, space: Southern Italy}]
  options: {operations: true}
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [4]}
  expect: {status: [complete], treasury: {Italy: 14}, told: [cannot pay 4 IPCs]}

- id: unfunded
  title: There is no roll without the order
  power: Italy
  round: 4
  treasury: {Italy: 10}
  marks: [{name: propaganda, space: Southern Italy}]
  options: {operations: true}
  orders: [done]
  expect: {status: [complete]}

- id: once-a-round
  title: A centre rolls once a round
  power: Italy
  round: 4
  treasury: {Italy: 10}
  marks:
  - {name: propaganda, space: Southern Italy}
  - {name: propaganda funded, power: Italy, space: Southern Italy, number: 4}
  options: {operations: true}
  orders: ["fund propaganda\ndone"]
  expect: {status: [rejected], error: has had its roll}

- id: second-british-centre
  title: The second British centre is outside Europe, and both roll
  rule: operation-propaganda-payment
  power: United Kingdom
  round: 4
  control: {Germany: United Kingdom}
  treasury: {United Kingdom: 10}
  marks: [{name: propaganda, space: United Kingdom}]
  options: {operations: true}
  orders:
  - "announce propaganda in Germany\ndone"
  - "announce propaganda in India\nfund propaganda\nfund propaganda\ndone"
  dice: {propaganda/cost: [1, 1, 1], propaganda: [4, 4, 12]}
  expect:
    status: [rejected, complete]
    units: {United Kingdom: "United Kingdom: 1 east-india fighter", India: "United Kingdom: 1 chasseur infantry"}

- id: germany-pays-for-italy
  title: Germany pays for a roll, and Italy places what it gives
  rule: operation-propaganda-payment
  power: Germany
  round: 4
  treasury: {Germany: 10}
  marks: [{name: propaganda, space: Southern Italy}, {name: propaganda, space: Japan}]
  house_rules: {duel: {effects: [{does: turn-order, powers: [Germany, Italy, United Kingdom]}]}}
  options: {operations: true}
  orders: ["fund propaganda for Japan\ndone", "fund propaganda for Italy\ndone", done]
  dice: {propaganda/cost: [2], propaganda: [9]}
  expect:
    status: [rejected, complete, complete]
    units: {Southern Italy: "Italy: 2 alpini infantry"}
    told: [Germany paid 2 IPCs]

- id: a-stolen-centre
  title: A captured centre rolls on its captor's table
  rule: operation-propaganda
  power: Germany
  round: 4
  treasury: {Germany: 10}
  control: {Novgorod: Germany}
  marks: [{name: propaganda, space: Novgorod}]
  options: {operations: true}
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [9]}
  expect: {status: [complete], units: {Novgorod: "Germany: 1 schwere heavy-tank"}}

- id: a-formation-at-its-limit
  title: A formation that is at its limit is rolled again
  rule: operation-propaganda
  power: Germany
  round: 4
  treasury: {Germany: 10}
  marks: [{name: propaganda, space: Germany}]
  options: {operations: true}
  units: {Poland: "Germany: 1 jagdgeschwader fighter"}
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [2, 9]}
  expect: {status: [complete], units: {Germany: "Germany: 1 schwere heavy-tank"}}

- id: no-more-volkssturm-than-the-value
  title: A full territory gets the Hitler Youth alone
  power: Germany
  round: 4
  treasury: {Germany: 10}
  marks: [{name: propaganda, space: Germany}]
  options: {operations: true}
  units: {Greater Southern Germany: "Germany: 4 volkssturm"}
  orders: ["fund propaganda\nraise in Greater Southern Germany\ndone"]
  dice: {propaganda/cost: [1], propaganda: [5]}
  expect: {status: [complete], units: {Greater Southern Germany: "Germany: 4 volkssturm, 1 hitler-youth infantry"}}

- id: see-the-roll-first
  title: The roll may be seen before its place and owner are chosen
  rule: operation-propaganda
  power: United Kingdom
  round: 4
  treasury: {United Kingdom: 10}
  marks: [{name: propaganda, space: United Kingdom}]
  options: {operations: true}
  orders: ["fund propaganda\nroll", "raise Belgian Brigade in United Kingdom for France\ndone"]
  dice: {propaganda/cost: [1], propaganda: [11]}
  expect: {status: [waiting, complete], units: {United Kingdom: "France: 1 belgian infantry"}}

- &ussr
  id: ussr-1
  title: Roll 1 for Soviet Union, placed in Ukraine
  rule: operation-propaganda-ussr-normandie-niemen
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 6}
  marks: [{name: propaganda, space: Russia}]
  options: {operations: true}
  orders: ["fund propaganda\nraise in Ukraine\ndone"]
  dice: {propaganda/cost: [1], propaganda: [1]}
  expect: {status: [complete], units: {Ukraine: "France: 1 normandie fighter"}}

- <<: *ussr
  id: ussr-2
  title: Roll 2 for Soviet Union, placed at the centre
  rule: operation-propaganda-ussr-night-witches
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [2]}
  expect: {status: [complete], units: {Russia: "Soviet Union: 1 night-witch torpedo-biplane"}}

- <<: *ussr
  id: ussr-3
  title: Roll 3 for Soviet Union, placed at the centre
  rule: operation-propaganda-ussr-4th-guards
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [3]}
  expect: {status: [complete], units: {Russia: "Soviet Union: 1 fourth-guards tactical-bomber"}}

- <<: *ussr
  id: ussr-4
  title: Roll 4 for Soviet Union, placed at the centre
  rule: operation-propaganda-ussr-28th-guards
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [4]}
  expect: {status: [complete], units: {Russia: "Soviet Union: 1 leningrad-guards fighter"}}

- <<: *ussr
  id: ussr-5
  title: Roll 5 for Soviet Union, placed at the centre
  rule: operation-propaganda-ussr-470th-guards
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [5]}
  expect: {status: [complete], units: {Russia: "Soviet Union: 1 vilnius-guards fighter"}}

- <<: *ussr
  id: ussr-6
  title: Roll 6 for Soviet Union, placed at the centre
  rule: operation-propaganda-ussr-tank-desant
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [6]}
  expect: {status: [complete], units: {Russia: "Soviet Union: 1 desant infantry"}}

- <<: *ussr
  id: ussr-7
  title: Roll 7 for Soviet Union, placed at the centre
  rule: operation-propaganda-ussr-sappers
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [7]}
  expect: {status: [complete], units: {Russia: "Soviet Union: 1 sapper infantry"}}

- <<: *ussr
  id: ussr-8
  title: Roll 8 for Soviet Union, placed at the centre
  rule: operation-propaganda-ussr-ron
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [8]}
  expect: {status: [complete], units: {Russia: "Soviet Union: 1 kayak ron infantry"}}

- <<: *ussr
  id: ussr-9
  title: Roll 9 for Soviet Union, placed at the centre
  rule: operation-propaganda-ussr-roon
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [9]}
  expect: {status: [complete], units: {Russia: "Soviet Union: 1 kayak roon infantry"}}

- <<: *ussr
  id: ussr-10
  title: Roll 10 for Soviet Union, placed in Amur
  rule: operation-propaganda-ussr-nkvd
  orders: ["fund propaganda\nraise in Amur\ndone"]
  dice: {propaganda/cost: [1], propaganda: [10]}
  expect: {status: [complete], units: {Amur: "Soviet Union: 1 nkvd infantry"}}

- <<: *ussr
  id: ussr-11
  title: Roll 11 for Soviet Union, placed at the centre
  rule: operation-propaganda-ussr-guards
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [11]}
  expect: {status: [complete], units: {Russia: "Soviet Union: 2 guards-rifle infantry"}}

- <<: *ussr
  id: ussr-12
  title: Roll 12 for Soviet Union, placed in Manchuria
  rule: operation-propaganda-ussr-dare-to-die
  orders: ["fund propaganda\nraise in Manchuria\ndone"]
  dice: {propaganda/cost: [1], propaganda: [12]}
  expect: {status: [complete], units: {Manchuria: "China: 2 dare-to-die militia"}}

- &us
  id: us-1
  title: Roll 1 for United States, placed in Burma
  rule: operation-propaganda-us-marauders
  power: United States
  round: 4
  treasury: {United States: 6}
  marks: [{name: propaganda, space: Eastern United States}]
  options: {operations: true}
  orders: ["fund propaganda\nraise in Burma\ndone"]
  dice: {propaganda/cost: [1], propaganda: [1]}
  expect: {status: [complete], units: {Burma: "United States: 1 chindit kayak marauder infantry"}}

- <<: *us
  id: us-2
  title: Roll 2 for United States, placed in Quebec
  rule: operation-propaganda-us-devils-brigade
  orders: ["fund propaganda\nraise in Quebec\ndone"]
  dice: {propaganda/cost: [1], propaganda: [2]}
  expect: {status: [complete], units: {Quebec: "United States: 1 devil infantry"}}

- <<: *us
  id: us-3
  title: Roll 3 for United States, placed at the centre
  rule: operation-propaganda-us-4th-fighter-group
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [3]}
  expect: {status: [complete], units: {Eastern United States: "United States: 1 debden-eagle fighter"}}

- <<: *us
  id: us-4
  title: Roll 4 for United States, placed at the centre
  rule: operation-propaganda-us-56th-fighter-group
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [4]}
  expect: {status: [complete], units: {Eastern United States: "United States: 1 zemke tactical-bomber"}}

- <<: *us
  id: us-5
  title: Roll 5 for United States, placed at the centre
  rule: operation-propaganda-us-black-sheep
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [5]}
  expect: {status: [complete], units: {Eastern United States: "United States: 1 black-sheep fighter"}}

- <<: *us
  id: us-6
  title: Roll 6 for United States, placed at the centre
  rule: operation-propaganda-us-rangers
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [6]}
  expect: {status: [complete], units: {Eastern United States: "United States: 1 ranger infantry"}}

- <<: *us
  id: us-7
  title: Roll 7 for United States, placed in Guam
  rule: operation-propaganda-us-marine-raiders
  units: {Guam: "United States: 1 artillery"}
  orders: ["fund propaganda\nraise in Guam\ndone"]
  dice: {propaganda/cost: [1], propaganda: [7]}
  expect: {status: [complete], units: {Guam: "United States: 1 carlson kayak marine infantry, 1 artillery"}}

- <<: *us
  id: us-8
  title: Roll 8 for United States, placed at the centre
  rule: operation-propaganda-us-patton
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [8]}
  expect: {status: [complete], units: {Eastern United States: "United States: 1 patton infantry"}}

- <<: *us
  id: us-9
  title: Roll 9 for United States, placed in Midway
  rule: operation-propaganda-us-seabee
  units: {Midway: "United States: 1 artillery"}
  orders: ["fund propaganda\nraise in Midway\ndone"]
  dice: {propaganda/cost: [1], propaganda: [9]}
  expect: {status: [complete], units: {Midway: "United States: 1 seabee infantry, 1 artillery"}}

- <<: *us
  id: us-10
  title: Roll 10 for United States, placed in Alaska
  rule: operation-propaganda-us-castners-cutthroats
  units: {Alaska: "United States: 1 artillery"}
  orders: ["fund propaganda\nraise in Alaska\ndone"]
  dice: {propaganda/cost: [1], propaganda: [10]}
  expect: {status: [complete], units: {Alaska: "United States: 1 cutthroat infantry, 1 artillery"}}

- <<: *us
  id: us-11
  title: Roll 11 for United States, placed in Scotland
  rule: operation-propaganda-us-memphis-belle
  orders: ["fund propaganda\nraise in Scotland\ndone"]
  dice: {propaganda/cost: [1], propaganda: [11]}
  expect: {status: [complete], units: {Scotland: "United States: 1 memphis-belle bomber"}}

- <<: *us
  id: us-12
  title: Roll 12 for United States, placed at the centre
  rule: operation-propaganda-us-frogmen
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [12]}
  expect: {status: [complete], units: {Eastern United States: "United States: 1 frogman kayak infantry"}}

- &uk
  id: uk-1
  title: Roll 1 for United Kingdom, placed in Norway
  rule: operation-propaganda-uk-kompani-linge
  power: United Kingdom
  round: 4
  treasury: {United Kingdom: 6}
  marks: [{name: propaganda, space: United Kingdom}]
  options: {operations: true}
  orders: ["fund propaganda\nraise in Norway\ndone"]
  dice: {propaganda/cost: [1], propaganda: [1]}
  expect: {status: [complete], units: {Norway: "United Kingdom: 1 linge infantry"}}

- <<: *uk
  id: uk-2
  title: Roll 2 for United Kingdom, placed in Java
  rule: operation-propaganda-uk-korps-insulinde
  orders: ["fund propaganda\nraise in Java\ndone"]
  dice: {propaganda/cost: [1], propaganda: [2]}
  expect: {status: [complete], units: {Java: "Netherlands: 1 insulinde infantry"}}

- <<: *uk
  id: uk-3
  title: Roll 3 for United Kingdom, placed at the centre
  rule: operation-propaganda-uk-sacred-band
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [3]}
  expect: {status: [complete], units: {United Kingdom: "France: 1 kayak sacred-band infantry"}}

- <<: *uk
  id: uk-4
  title: Roll 4 for United Kingdom, placed at the centre
  rule: operation-propaganda-uk-92-squadron
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [4]}
  expect: {status: [complete], units: {United Kingdom: "United Kingdom: 1 east-india fighter"}}

- <<: *uk
  id: uk-5
  title: Roll 5 for United Kingdom, placed in Kenya
  rule: operation-propaganda-uk-gideon-force
  orders: ["fund propaganda\nraise in Kenya\ndone"]
  dice: {propaganda/cost: [1], propaganda: [5]}
  expect: {status: [complete], units: {Kenya: "United Kingdom: 1 gideon cavalry"}}

- <<: *uk
  id: uk-6
  title: Roll 6 for United Kingdom, placed in Egypt
  rule: operation-propaganda-uk-desert-group
  orders: ["fund propaganda\nraise in Egypt\ndone"]
  dice: {propaganda/cost: [1], propaganda: [6]}
  expect: {status: [complete], units: {Egypt: "United Kingdom: 1 desert-group halftrack"}}

- <<: *uk
  id: uk-7
  title: Roll 7 for United Kingdom, placed at the centre
  rule: operation-propaganda-uk-100-group
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [7]}
  expect: {status: [complete], units: {United Kingdom: "United Kingdom: 1 countermeasures tactical-bomber"}}

- <<: *uk
  id: uk-8
  title: Roll 8 for United Kingdom, placed in sz120
  rule: operation-propaganda-uk-habakkuk
  orders: ["fund propaganda\nraise in sz120\ndone"]
  dice: {propaganda/cost: [1], propaganda: [8]}
  expect: {status: [complete], units: {sz120: "United Kingdom: 1 habakkuk carrier"}}

- <<: *uk
  id: uk-9
  title: Roll 9 for United Kingdom, placed in New Guinea
  rule: operation-propaganda-uk-z-force
  orders: ["fund propaganda\nraise in New Guinea\ndone"]
  dice: {propaganda/cost: [1], propaganda: [9]}
  expect: {status: [complete], units: {New Guinea: "ANZAC: 1 kayak z-force infantry"}}

- <<: *uk
  id: uk-10
  title: Roll 10 for United Kingdom, placed in Burma
  rule: operation-propaganda-uk-chindit
  orders: ["fund propaganda\nraise in Burma\ndone"]
  dice: {propaganda/cost: [1], propaganda: [10]}
  expect: {status: [complete], units: {Burma: "United Kingdom: 1 chindit kayak infantry"}}

- <<: *uk
  id: uk-11
  title: Roll 11 for United Kingdom, placed at the centre
  rule: operation-propaganda-uk-belgian-brigade
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [11]}
  expect: {status: [complete], units: {United Kingdom: "United Kingdom: 1 belgian infantry"}}

- <<: *uk
  id: uk-12
  title: Roll 12 for United Kingdom, placed at the centre
  rule: operation-propaganda-uk-chasseurs-ardennais
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [12]}
  expect: {status: [complete], units: {United Kingdom: "United Kingdom: 1 chasseur infantry"}}

- &germany
  id: germany-1
  title: Roll 1 for Germany, placed at the centre
  rule: operation-propaganda-germany-brandenburg-grenadiers
  power: Germany
  round: 4
  treasury: {Germany: 6}
  marks: [{name: propaganda, space: Germany}]
  options: {operations: true}
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [1]}
  expect: {status: [complete], units: {Germany: "Germany: 1 grenadier infantry"}}

- <<: *germany
  id: germany-2
  title: Roll 2 for Germany, placed at the centre
  rule: operation-propaganda-germany-jg-52
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [2]}
  expect: {status: [complete], units: {Germany: "Germany: 1 jagdgeschwader fighter"}}

- <<: *germany
  id: germany-3
  title: Roll 3 for Germany, placed at the centre
  rule: operation-propaganda-germany-brandenburg-paratroops
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [3]}
  expect:
    status: [complete]
    units: {Germany: "Germany: 1 brandenburger kayak paratrooper infantry, 1 air-transport"}

- <<: *germany
  id: germany-4
  title: Roll 4 for Germany, placed at the centre
  rule: operation-propaganda-germany-zg-26
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [4]}
  expect: {status: [complete], units: {Germany: "Germany: 1 zerstoerer fighter"}}

- <<: *germany
  id: germany-5
  title: Roll 5 for Germany, placed in Western Germany
  rule: operation-propaganda-germany-volkssturm
  orders: ["fund propaganda\nraise in Western Germany\ndone"]
  dice: {propaganda/cost: [1], propaganda: [5]}
  expect: {status: [complete], units: {Western Germany: "Germany: 1 hitler-youth infantry, 1 volkssturm"}}

- <<: *germany
  id: germany-6
  title: Roll 6 for Germany, placed at the centre
  rule: operation-propaganda-germany-kuestenjaeger
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [6]}
  expect: {status: [complete], units: {Germany: "Germany: 1 kayak kuestenjaeger infantry"}}

- <<: *germany
  id: germany-7
  title: Roll 7 for Germany, placed in Norway
  rule: operation-propaganda-germany-gestapo
  orders: ["fund propaganda\nraise in Norway\ndone"]
  dice: {propaganda/cost: [1], propaganda: [7]}
  expect: {status: [complete], units: {Norway: "Germany: 1 gestapo infantry"}}

- <<: *germany
  id: germany-8
  title: Roll 8 for Germany, placed at the centre
  rule: operation-propaganda-germany-gigant
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [8]}
  expect: {status: [complete], units: {Germany: "Germany: 1 gigant"}}

- <<: *germany
  id: germany-9
  title: Roll 9 for Germany, placed at the centre
  rule: operation-propaganda-germany-ss-heavy-panzer
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [9]}
  expect: {status: [complete], units: {Germany: "Germany: 1 schwere heavy-tank"}}

- <<: *germany
  id: germany-10
  title: Roll 10 for Germany, placed at the centre
  rule: operation-propaganda-germany-sonderverband
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [10]}
  expect: {status: [complete], units: {Germany: "Germany: 1 sonderverband infantry"}}

- <<: *germany
  id: germany-11
  title: Roll 11 for Germany, placed at the centre
  rule: operation-propaganda-germany-bergmann
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [11]}
  expect: {status: [complete], units: {Germany: "Germany: 1 bergmann infantry"}}

- <<: *germany
  id: germany-12
  title: Roll 12 for Germany, placed at the centre
  rule: operation-propaganda-germany-500th-paratroops
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [12]}
  expect: {status: [complete], units: {Germany: "Germany: 1 fallschirmjaeger paratrooper infantry, 1 air-transport"}}

- &japan
  id: japan-1
  title: Roll 1 for Japan, placed in Okinawa
  rule: operation-propaganda-japan-kamikaze-squadron
  power: Japan
  round: 4
  treasury: {Japan: 6}
  marks: [{name: propaganda, space: Japan}]
  options: {operations: true}
  orders: ["fund propaganda\nraise in Okinawa\ndone"]
  dice: {propaganda/cost: [1], propaganda: [1]}
  expect: {status: [complete], units: {Okinawa: "Japan: 1 tokkotai fighter"}}

- <<: *japan
  id: japan-2
  title: Roll 2 for Japan, placed in Manchuria
  rule: operation-propaganda-japan-kwantung-army
  orders: ["fund propaganda\nraise in Manchuria\ndone"]
  dice: {propaganda/cost: [1], propaganda: [2]}
  expect: {status: [complete], units: {Manchuria: "Japan: 1 kwantung infantry"}}

- <<: *japan
  id: japan-3
  title: Roll 3 for Japan, placed in Kiangsu
  rule: operation-propaganda-japan-manchukuo-guard
  orders: ["fund propaganda\nraise in Kiangsu\ndone"]
  dice: {propaganda/cost: [1], propaganda: [3]}
  expect: {status: [complete], units: {Kiangsu: "Japan: 1 manchukuo infantry"}}

- <<: *japan
  id: japan-4
  title: Roll 4 for Japan, placed at the centre
  rule: operation-propaganda-japan-fu-go
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [4]}
  expect: {status: [complete], units: {Japan: "Japan: 3 balloon"}}

- <<: *japan
  id: japan-5
  title: Roll 5 for Japan, placed at the centre
  rule: operation-propaganda-japan-giretsu
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [5]}
  expect: {status: [complete], units: {Japan: "Japan: 1 giretsu infantry, 1 giretsu air-transport"}}

- <<: *japan
  id: japan-6
  title: Roll 6 for Japan, placed in Iwo Jima
  rule: operation-propaganda-japan-fukuryu
  orders: ["fund propaganda\nraise in Iwo Jima\ndone"]
  dice: {propaganda/cost: [1], propaganda: [6]}
  expect: {status: [complete], units: {Iwo Jima: "Japan: 1 fukuryu infantry"}}

- <<: *japan
  id: japan-7
  title: Roll 7 for Japan, placed in Korea
  rule: operation-propaganda-japan-kempeitai
  orders: ["fund propaganda\nraise in Korea\ndone"]
  dice: {propaganda/cost: [1], propaganda: [7]}
  expect: {status: [complete], units: {Korea: "Japan: 1 kempeitai infantry"}}

- <<: *japan
  id: japan-8
  title: Roll 8 for Japan, placed in Formosa
  rule: operation-propaganda-japan-snlf
  orders: ["fund propaganda\nraise in Formosa\ndone"]
  dice: {propaganda/cost: [1], propaganda: [8]}
  expect: {status: [complete], units: {Formosa: "Japan: 2 marine infantry"}}

- <<: *japan
  id: japan-9
  title: Roll 9 for Japan, placed at the centre
  rule: operation-propaganda-japan-teishin
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [9]}
  expect: {status: [complete], units: {Japan: "Japan: 1 teishin tank, 1 air-transport"}}

- <<: *japan
  id: japan-10
  title: Roll 10 for Japan, placed in Kiangsu
  rule: operation-propaganda-japan-unit-731
  orders: ["fund propaganda\nraise in Kiangsu\ndone"]
  dice: {propaganda/cost: [1], propaganda: [10]}
  expect: {status: [complete], units: {Kiangsu: "Japan: 1 ishii infantry"}}

- <<: *japan
  id: japan-11
  title: Roll 11 for Japan, placed in Formosa
  rule: operation-propaganda-japan-tainan
  orders: ["fund propaganda\nraise in Formosa\ndone"]
  dice: {propaganda/cost: [1], propaganda: [11]}
  expect: {status: [complete], units: {Formosa: "Japan: 1 tainan fighter"}}

- <<: *japan
  id: japan-12
  title: Roll 12 for Japan, placed in sz112
  rule: operation-propaganda-japan-i-29
  units: {Norway: "Germany: 1 naval-base"}
  orders: ["fund propaganda\nraise in sz112\ndone"]
  dice: {propaganda/cost: [1], propaganda: [12]}
  expect: {status: [complete], units: {sz112: "Japan: 1 matsu submarine"}}

- &italy
  id: italy-1
  title: Roll 1 for Italy, placed at the centre
  rule: operation-propaganda-italy-torpedo-bombers
  power: Italy
  round: 4
  treasury: {Italy: 6}
  marks: [{name: propaganda, space: Southern Italy}]
  options: {operations: true}
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [1]}
  expect: {status: [complete], units: {Southern Italy: "Italy: 1 aerosilurante bomber"}}

- <<: *italy
  id: italy-2
  title: Roll 2 for Italy, placed at the centre
  rule: operation-propaganda-italy-blue-squadron
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [2]}
  expect: {status: [complete], units: {Southern Italy: "Italy: 1 blue-squadron fighter"}}

- <<: *italy
  id: italy-3
  title: Roll 3 for Italy, placed in sz95
  rule: operation-propaganda-italy-mas-boats
  orders: ["fund propaganda\nraise in sz95\ndone"]
  dice: {propaganda/cost: [1], propaganda: [3]}
  expect: {status: [complete], units: {sz95: "Italy: 1 decima pt-boat"}}

- <<: *italy
  id: italy-4
  title: Roll 4 for Italy, placed at the centre
  rule: operation-propaganda-italy-bersaglieri
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [4]}
  expect: {status: [complete], units: {Southern Italy: "Italy: 1 bersaglieri infantry"}}

- <<: *italy
  id: italy-5
  title: Roll 5 for Italy, placed at the centre
  rule: operation-propaganda-italy-mas-torpedo
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [5]}
  expect: {status: [complete], units: {Southern Italy: "Italy: 1 mas siluro infantry"}}

- <<: *italy
  id: italy-6
  title: Roll 6 for Italy, placed in Norway
  rule: operation-propaganda-italy-ix-settembre
  orders: ["fund propaganda\nraise in Norway\ndone"]
  dice: {propaganda/cost: [1], propaganda: [6]}
  expect: {status: [complete], units: {Norway: "Italy: 1 settembre infantry"}}

- <<: *italy
  id: italy-7
  title: Roll 7 for Italy, placed in Libya
  rule: operation-propaganda-italy-blackshirts
  orders: ["fund propaganda\nraise in Libya\ndone"]
  dice: {propaganda/cost: [1], propaganda: [7]}
  expect: {status: [complete], units: {Libya: "Italy: 1 blackshirt infantry"}}

- <<: *italy
  id: italy-8
  title: Roll 8 for Italy, placed in Romania
  rule: operation-propaganda-italy-romanian-squadron
  orders: ["fund propaganda\nraise in Romania\ndone"]
  dice: {propaganda/cost: [1], propaganda: [8]}
  expect: {status: [complete], units: {Romania: "Finland: 1 romanian fighter"}}

- <<: *italy
  id: italy-9
  title: Roll 9 for Italy, placed at the centre
  rule: operation-propaganda-italy-alpine
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [9]}
  expect: {status: [complete], units: {Southern Italy: "Italy: 2 alpini infantry"}}

- <<: *italy
  id: italy-10
  title: Roll 10 for Italy, placed in Norway
  rule: operation-propaganda-italy-ski-troop
  orders: ["fund propaganda\nraise in Norway\ndone"]
  dice: {propaganda/cost: [1], propaganda: [10]}
  expect: {status: [complete], units: {Norway: "Finland: 1 ski infantry"}}

- <<: *italy
  id: italy-11
  title: Roll 11 for Italy, placed at the centre
  rule: operation-propaganda-italy-mas
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [11]}
  expect: {status: [complete], units: {Southern Italy: "Italy: 1 mas infantry"}}

- <<: *italy
  id: italy-12
  title: Roll 12 for Italy, placed at the centre
  rule: operation-propaganda-italy-savoia
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [12]}
  expect: {status: [complete], units: {Southern Italy: "Italy: 1 savoia cavalry"}}
