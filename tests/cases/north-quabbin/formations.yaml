# What the formations of the Propaganda operation do.
edition: north-quabbin
cases:
- id: normandie-fighter-attacks
  title: A normandie fighter attacks at 3, and rolls a miss again
  rule: operation-propaganda-ussr-normandie-niemen
  power: Soviet Union
  round: 4
  units: {Eastern Poland: "Soviet Union: 1 normandie fighter", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 normandie fighter from Eastern Poland to Slovakia Hungary\ndone"]
  dice: {Slovakia Hungary/1/attacker: [4], Slovakia Hungary/1/attacker/aces: [3], Slovakia Hungary/1/defender: [6]}
  expect: {status: [complete], units: {Eastern Poland: "Soviet Union: 1 normandie fighter", Slovakia Hungary: ''}}

- id: night-witch-torpedo-biplane-attacks
  title: A night-witch torpedo-biplane attacks at 2, before the enemy fires
  rule: operation-propaganda-ussr-night-witches
  power: Soviet Union
  round: 4
  units: {Eastern Poland: "Soviet Union: 1 night-witch torpedo-biplane", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 night-witch torpedo-biplane from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker-first: [3]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker-first: [2]
  expect:
    status: [complete]
    units: {Eastern Poland: "Soviet Union: 1 night-witch torpedo-biplane", Slovakia Hungary: ''}

- id: fourth-guards-tactical-bomber-attacks
  title: A fourth-guards tactical-bomber attacks at 4
  rule: operation-propaganda-ussr-4th-guards
  power: Soviet Union
  round: 4
  units: {Eastern Poland: "Soviet Union: 1 fourth-guards tactical-bomber", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 fourth-guards tactical-bomber from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [5]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [4]
    Slovakia Hungary/2/defender: [6]
  expect:
    status: [complete]
    units: {Eastern Poland: "Soviet Union: 1 fourth-guards tactical-bomber", Slovakia Hungary: ''}

- id: fourth-guards-tactical-bomber-defends
  title: A fourth-guards tactical-bomber defends at 4
  rule: operation-propaganda-ussr-4th-guards
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "Soviet Union: 1 fourth-guards tactical-bomber"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice:
    Eastern Poland/1/attacker: [6]
    Eastern Poland/1/defender: [5]
    Eastern Poland/2/defender: [4]
    Eastern Poland/2/attacker: [6]
  expect:
    status: [complete]
    units: {Slovakia Hungary: '', Eastern Poland: "Soviet Union: 1 fourth-guards tactical-bomber"}

- id: leningrad-guards-fighter-attacks
  title: A leningrad-guards fighter attacks at 4
  rule: operation-propaganda-ussr-28th-guards
  power: Soviet Union
  round: 4
  units: {Eastern Poland: "Soviet Union: 1 leningrad-guards fighter", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 leningrad-guards fighter from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [5]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [4]
    Slovakia Hungary/2/defender: [6]
  expect:
    status: [complete]
    units: {Eastern Poland: "Soviet Union: 1 leningrad-guards fighter", Slovakia Hungary: ''}

- id: leningrad-guards-fighter-defends
  title: A leningrad-guards fighter defends at 5
  rule: operation-propaganda-ussr-28th-guards
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "Soviet Union: 1 leningrad-guards fighter"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice:
    Eastern Poland/1/attacker: [6]
    Eastern Poland/1/defender: [6]
    Eastern Poland/2/defender: [5]
    Eastern Poland/2/attacker: [6]
  expect:
    status: [complete]
    units: {Slovakia Hungary: '', Eastern Poland: "Soviet Union: 1 leningrad-guards fighter"}

- id: vilnius-guards-fighter-attacks
  title: A vilnius-guards fighter attacks at 4
  rule: operation-propaganda-ussr-470th-guards
  power: Soviet Union
  round: 4
  units: {Eastern Poland: "Soviet Union: 1 vilnius-guards fighter", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 vilnius-guards fighter from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [5]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [4]
    Slovakia Hungary/2/defender: [6]
  expect:
    status: [complete]
    units: {Eastern Poland: "Soviet Union: 1 vilnius-guards fighter", Slovakia Hungary: ''}

- id: vilnius-guards-fighter-defends
  title: A vilnius-guards fighter defends at 5
  rule: operation-propaganda-ussr-470th-guards
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "Soviet Union: 1 vilnius-guards fighter"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice:
    Eastern Poland/1/attacker: [6]
    Eastern Poland/1/defender: [6]
    Eastern Poland/2/defender: [5]
    Eastern Poland/2/attacker: [6]
  expect:
    status: [complete]
    units: {Slovakia Hungary: '', Eastern Poland: "Soviet Union: 1 vilnius-guards fighter"}

- id: desant-rides
  title: A desant infantry rides a tank 2 spaces, and is not hit in the first cycle
  rule: operation-propaganda-ussr-tank-desant
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [operation-propaganda-ussr-tank-desant]}
  units: {Belarus: "Soviet Union: 2 tank, 1 desant infantry", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 2 tank, 1 desant infantry from Belarus to Slovakia Hungary\ndone"]
  dice: {Slovakia Hungary/1/attacker: [1, 6, 6], Slovakia Hungary/1/defender: [1]}
  expect:
    status: [complete]
    units: {Belarus: '', Slovakia Hungary: "Soviet Union: 1 tank, 1 desant infantry"}
    control: {Slovakia Hungary: Soviet Union}

- id: a-rider-falls-with-its-tank
  title: A desant infantry is cargo in the first cycle, and is lost with its tank
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [operation-propaganda-ussr-tank-desant]}
  units: {Belarus: "Soviet Union: 1 tank, 1 desant infantry", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 tank, 1 desant infantry from Belarus to Slovakia Hungary\ndone"]
  dice: {Slovakia Hungary/1/attacker: [1, 6], Slovakia Hungary/1/defender: [1]}
  expect: {status: [complete], units: {Belarus: '', Slovakia Hungary: ''}}

- id: a-tank-shields-one-rider
  title: A second desant infantry walks, and takes the hit
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [operation-propaganda-ussr-tank-desant]}
  units: {Eastern Poland: "Soviet Union: 1 tank, 2 desant infantry", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 tank, 2 desant infantry from Eastern Poland to Slovakia Hungary\ndone"]
  dice: {Slovakia Hungary/1/attacker: [1, 6, 6], Slovakia Hungary/1/defender: [1]}
  expect:
    status: [complete]
    units: {Eastern Poland: '', Slovakia Hungary: "Soviet Union: 1 tank, 1 desant infantry"}
    control: {Slovakia Hungary: Soviet Union}

- id: sappers
  title: A sapper digs 3 trenches a turn, and takes 1 off an airfield
  rule: operation-propaganda-ussr-sappers
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 8}
  advantages: {Soviet Union: [operation-propaganda-ussr-sappers]}
  units: {Belarus: "Soviet Union: 1 sapper infantry"}
  orders:
  - "buy 4 trenches\nplace 4 trenches in Belarus\ndone"
  - "buy 1 trench\nplace 1 trench in Russia\ndone"
  - "buy 3 trenches, 1 airfield\nplace 3 trenches, 1 airfield in Belarus\ndone"
  expect:
    status: [rejected, rejected, complete]
    units: {Belarus: "Soviet Union: 1 sapper infantry, 3 trench, 1 airfield"}

- id: trenches
  title: A trench raises one infantry to 3, and is gone on capture
  rule: operation-propaganda-ussr-sappers
  power: Germany
  round: 4
  advantages: {Soviet Union: [operation-propaganda-ussr-sappers]}
  units: {Poland: "Germany: 2 tank", Baltic States: "Soviet Union: 1 infantry, 1 trench"}
  orders: ["move 2 tank from Poland to Baltic States\ndone"]
  dice: {Baltic States/1/attacker: [1, 1], Baltic States/1/defender: [3]}
  expect:
    status: [complete]
    units: {Poland: '', Baltic States: "Germany: 1 tank"}
    control: {Baltic States: Germany}

- id: kayak-ron-infantry-sabotages
  title: A kayak ron infantry paddles to a sabotage, and rolls 2
  rule: [operation-propaganda-ussr-ron, operation-kayak]
  power: Soviet Union
  round: 4
  treasury: {Germany: 20}
  units: {United Kingdom: "Soviet Union: 1 kayak ron infantry"}
  orders: ["sabotage economy in Holland Belgium with 1 kayak ron infantry from United Kingdom\ndone"]
  dice: {Holland Belgium/sabotage/unseen: [1], Holland Belgium/sabotage/damage: [3, 3]}
  expect: {status: [complete], treasury: {Germany: 14}}

- id: ron-sinks-a-ship
  title: A kayak ron infantry sabotages a ship
  rule: operation-propaganda-ussr-ron
  power: Soviet Union
  round: 4
  units: {United Kingdom: "Soviet Union: 1 kayak ron infantry", sz110: "Germany: 1 transport"}
  orders: ["sabotage transport in sz110 with 1 kayak ron infantry from United Kingdom\ndone"]
  dice: {sz110/sabotage/ships: [2, 2]}
  expect: {status: [complete], units: {sz110: ''}}

- id: ron-lands
  title: A kayak ron infantry attacks at 2 from the sea
  rule: operation-propaganda-ussr-ron
  power: Soviet Union
  round: 4
  control: {Normandy Bordeaux: Germany}
  units: {sz110: "Soviet Union: 1 transport [1 kayak ron infantry]", Normandy Bordeaux: "Germany: 1 infantry"}
  orders: ["unload 1 infantry from sz110 to Normandy Bordeaux\ndone"]
  dice: {Normandy Bordeaux/1/attacker: [2], Normandy Bordeaux/1/defender: [6]}
  expect:
    status: [complete]
    units: {sz110: "Soviet Union: 1 transport", Normandy Bordeaux: "Soviet Union: 1 kayak ron infantry"}
    control: {Normandy Bordeaux: France}

- id: kayak-roon-infantry-sabotages
  title: A kayak roon infantry paddles to a sabotage, and rolls 1
  rule: [operation-propaganda-ussr-roon, operation-kayak]
  power: Soviet Union
  round: 4
  treasury: {Germany: 20}
  units: {United Kingdom: "Soviet Union: 1 kayak roon infantry"}
  orders: ["sabotage economy in Holland Belgium with 1 kayak roon infantry from United Kingdom\ndone"]
  dice: {Holland Belgium/sabotage/unseen: [1], Holland Belgium/sabotage/damage: [3]}
  expect: {status: [complete], treasury: {Germany: 17}}

- id: roon-sinks-a-ship
  title: A kayak roon infantry sabotages a ship
  rule: operation-propaganda-ussr-roon
  power: Soviet Union
  round: 4
  units: {United Kingdom: "Soviet Union: 1 kayak roon infantry", sz110: "Germany: 1 transport"}
  orders: ["sabotage transport in sz110 with 1 kayak roon infantry from United Kingdom\ndone"]
  dice: {sz110/sabotage/ships: [2]}
  expect: {status: [complete], units: {sz110: ''}}

- id: roon-lands
  title: A kayak roon infantry attacks at 2 from the sea
  rule: operation-propaganda-ussr-roon
  power: Soviet Union
  round: 4
  control: {Normandy Bordeaux: Germany}
  units: {sz110: "Soviet Union: 1 transport [1 kayak roon infantry]", Normandy Bordeaux: "Germany: 1 infantry"}
  orders: ["unload 1 infantry from sz110 to Normandy Bordeaux\ndone"]
  dice: {Normandy Bordeaux/1/attacker: [2], Normandy Bordeaux/1/defender: [6]}
  expect:
    status: [complete]
    units: {sz110: "Soviet Union: 1 transport", Normandy Bordeaux: "Soviet Union: 1 kayak roon infantry"}
    control: {Normandy Bordeaux: France}

- id: roon-salvages
  title: The ROON salvages the wrecks of both sides off its coast
  rule: operation-propaganda-ussr-roon
  power: Germany
  round: 4
  treasury: {Soviet Union: 0}
  advantages: {Soviet Union: [operation-propaganda-ussr-roon]}
  units:
    sz114: "Germany: 1 destroyer"
    sz115: "United Kingdom: 1 cruiser"
    Novgorod: "Soviet Union: 1 roon infantry"
  orders: ["move 1 destroyer from sz114 to sz115\ndone"]
  dice: {sz115/1/attacker: [1], sz115/1/defender: [1]}
  expect: {status: [complete], units: {sz114: '', sz115: ''}, treasury: {Soviet Union: 6}}

- id: nkvd-against-saboteurs
  title: A nkvd infantry rolls 2 dice at 2 against a saboteur
  rule: operation-propaganda-ussr-nkvd
  power: Germany
  round: 4
  units: {Eastern Poland: "Soviet Union: 1 nkvd infantry", Slovakia Hungary: "Germany: 1 commando infantry"}
  orders: ["sabotage economy in Eastern Poland with 1 commando from Slovakia Hungary\ndone"]
  dice: {Eastern Poland/sabotage/unseen: [4], Eastern Poland/sabotage/guards: [6, 2]}
  expect: {status: [complete], units: {Slovakia Hungary: ''}}

- id: nkvd-against-paratroopers
  title: A nkvd infantry defends with 2 dice at 3 against a paratrooper
  rule: operation-propaganda-ussr-nkvd
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 paratrooper infantry", Eastern Poland: "Soviet Union: 1 nkvd infantry"}
  orders: ["move 1 paratrooper infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice: {Eastern Poland/1/attacker: [6], Eastern Poland/1/defender: [6, 3]}
  expect: {status: [complete], units: {Slovakia Hungary: '', Eastern Poland: "Soviet Union: 1 nkvd infantry"}}

- id: guards-rifle-infantry-attacks
  title: A guards-rifle infantry attacks at 2
  rule: operation-propaganda-ussr-guards
  power: Soviet Union
  round: 4
  units: {Eastern Poland: "Soviet Union: 1 guards-rifle infantry", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 guards-rifle infantry from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [3]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [2]
    Slovakia Hungary/2/defender: [6]
  expect:
    status: [complete]
    units: {Eastern Poland: '', Slovakia Hungary: "Soviet Union: 1 guards-rifle infantry"}
    control: {Slovakia Hungary: Soviet Union}

- id: dare-to-die-militia-aims
  title: A dare-to-die militia picks the tank
  rule: operation-propaganda-ussr-dare-to-die
  power: China
  round: 4
  units: {Hunan: "China: 1 dare-to-die militia", Kiangsi: "Japan: 1 infantry, 1 tank"}
  orders: ["move 1 dare-to-die militia from Hunan to Kiangsi\ndone"]
  dice: {Kiangsi/1/attacker-first: [3]}
  expect: {status: [complete], units: {Hunan: '', Kiangsi: "Japan: 1 infantry"}}

- id: dare-to-die-militia-sabotages
  title: A dare-to-die militia sabotages
  rule: operation-propaganda-ussr-dare-to-die
  power: China
  round: 4
  treasury: {Japan: 20}
  units: {Hunan: "China: 1 dare-to-die militia"}
  orders: ["sabotage economy in Kiangsi with 1 dare-to-die militia from Hunan\ndone"]
  dice: {Kiangsi/sabotage/unseen: [1], Kiangsi/sabotage/damage: [4]}
  expect: {status: [complete], units: {Hunan: ''}, treasury: {Japan: 16}}

- id: marauders-are-one
  title: Merrill's Marauders are rolled again while they live
  power: United States
  round: 4
  treasury: {United States: 6}
  marks: [{name: propaganda, space: Eastern United States}]
  options: {operations: true}
  units: {Burma: "United States: 1 chindit kayak marauder infantry"}
  orders: ["fund propaganda\ndone"]
  dice: {propaganda/cost: [1], propaganda: [1, 6]}
  expect: {status: [complete], units: {Eastern United States: "United States: 1 ranger infantry"}}

- id: chindit-kayak-marauder-infantry-sabotages
  title: A chindit kayak marauder infantry sabotages
  rule: operation-kayak
  power: United States
  round: 4
  treasury: {Japan: 20}
  units: {Kwangtung: "United States: 1 chindit kayak marauder infantry"}
  orders: ["sabotage economy in Formosa with 1 chindit kayak marauder infantry from Kwangtung\ndone"]
  dice: {Formosa/sabotage/unseen: [1], Formosa/sabotage/damage: [2]}
  expect: {status: [complete], treasury: {Japan: 18}}

- id: devil-infantry-attacks
  title: A devil infantry attacks at 2
  rule: operation-propaganda-us-devils-brigade
  power: United States
  round: 4
  units: {Eastern Poland: "United States: 1 devil infantry", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 devil infantry from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [3]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [2]
    Slovakia Hungary/2/defender: [6]
  expect:
    status: [complete]
    units: {Eastern Poland: '', Slovakia Hungary: "United States: 1 devil infantry"}
    control: {Slovakia Hungary: United States}

- id: devil-infantry-sabotages
  title: A devil infantry sabotages
  rule: operation-propaganda-us-devils-brigade
  power: United States
  round: 4
  treasury: {Germany: 20}
  units: {Eastern Poland: "United States: 1 devil infantry"}
  orders: ["sabotage economy in Slovakia Hungary with 1 devil infantry from Eastern Poland\ndone"]
  dice: {Slovakia Hungary/sabotage/unseen: [1], Slovakia Hungary/sabotage/damage: [2]}
  expect: {status: [complete], treasury: {Germany: 18}}

- id: devils-brigade-is-lent
  title: The United Kingdom may borrow the Devil's Brigade, and nothing else
  rule: operation-propaganda-us-devils-brigade
  power: United Kingdom
  round: 4
  control: {Alexandria: Italy}
  standing: {United States: "defending anywhere: lend"}
  advantages: {United States: [operation-propaganda-us-devils-brigade]}
  units: {Egypt: "United States: 1 devil infantry, 1 tank"}
  orders:
  - "borrow 1 tank in Egypt from United States for Alexandria\ndone"
  - "borrow 1 devil in Egypt from United States for Alexandria\nmove 1 devil from Egypt to Alexandria\ndone"
  expect:
    status: [rejected, complete]
    units: {Egypt: "United States: 1 tank", Alexandria: "United States: 1 devil infantry"}
    control: {Alexandria: United Kingdom}

- id: debden-eagle-fighter-attacks
  title: A debden-eagle fighter attacks at 4
  rule: operation-propaganda-us-4th-fighter-group
  power: United States
  round: 4
  units: {Eastern Poland: "United States: 1 debden-eagle fighter", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 debden-eagle fighter from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [5]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [4]
    Slovakia Hungary/2/defender: [6]
  expect: {status: [complete], units: {Eastern Poland: "United States: 1 debden-eagle fighter", Slovakia Hungary: ''}}

- id: debden-eagle-fighter-defends
  title: A debden-eagle fighter defends at 5
  rule: operation-propaganda-us-4th-fighter-group
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "United States: 1 debden-eagle fighter"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice:
    Eastern Poland/1/attacker: [6]
    Eastern Poland/1/defender: [6]
    Eastern Poland/2/defender: [5]
    Eastern Poland/2/attacker: [6]
  expect: {status: [complete], units: {Slovakia Hungary: '', Eastern Poland: "United States: 1 debden-eagle fighter"}}

- id: zemke-tactical-bomber-defends
  title: A zemke tactical-bomber defends at 4
  rule: operation-propaganda-us-56th-fighter-group
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "United States: 1 zemke tactical-bomber"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice:
    Eastern Poland/1/attacker: [6]
    Eastern Poland/1/defender: [5]
    Eastern Poland/2/defender: [4]
    Eastern Poland/2/attacker: [6]
  expect:
    status: [complete]
    units: {Slovakia Hungary: '', Eastern Poland: "United States: 1 zemke tactical-bomber"}

- id: black-sheep-fighter-attacks
  title: A black-sheep fighter attacks at 4, and rolls a miss again
  rule: operation-propaganda-us-black-sheep
  power: United States
  round: 4
  units: {Eastern Poland: "United States: 1 black-sheep fighter", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 black-sheep fighter from Eastern Poland to Slovakia Hungary\ndone"]
  dice: {Slovakia Hungary/1/attacker: [5], Slovakia Hungary/1/attacker/aces: [4], Slovakia Hungary/1/defender: [6]}
  expect: {status: [complete], units: {Eastern Poland: "United States: 1 black-sheep fighter", Slovakia Hungary: ''}}

- id: ranger-infantry-aims
  title: A ranger infantry picks the tank
  rule: operation-propaganda-us-rangers
  power: United States
  round: 4
  units: {Eastern Poland: "United States: 1 ranger infantry", Slovakia Hungary: "Germany: 1 infantry, 1 tank"}
  orders: ["move 1 ranger infantry from Eastern Poland to Slovakia Hungary\ndone"]
  dice: {Slovakia Hungary/1/attacker-first: [1], Slovakia Hungary/1/defender: [1]}
  expect: {status: [complete], units: {Eastern Poland: '', Slovakia Hungary: "Germany: 1 infantry"}}

- id: ranger-infantry-sabotages
  title: A ranger infantry sabotages
  rule: operation-propaganda-us-rangers
  power: United States
  round: 4
  treasury: {Germany: 20}
  units: {Eastern Poland: "United States: 1 ranger infantry"}
  orders: ["sabotage economy in Slovakia Hungary with 1 ranger infantry from Eastern Poland\ndone"]
  dice: {Slovakia Hungary/sabotage/unseen: [1], Slovakia Hungary/sabotage/damage: [2]}
  expect: {status: [complete], treasury: {Germany: 18}}

- id: carlson-kayak-marine-infantry-sabotages
  title: A carlson kayak marine infantry sabotages
  rule: operation-propaganda-us-marine-raiders
  power: United States
  round: 4
  treasury: {Japan: 20}
  units: {Kwangtung: "United States: 1 carlson kayak marine infantry"}
  orders: ["sabotage economy in Formosa with 1 carlson kayak marine infantry from Kwangtung\ndone"]
  dice: {Formosa/sabotage/unseen: [1], Formosa/sabotage/damage: [2]}
  expect: {status: [complete], treasury: {Japan: 18}}

- id: patton-infantry-defends
  title: A patton infantry defends at 1
  rule: operation-propaganda-us-patton
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "United States: 1 patton infantry"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice:
    Eastern Poland/1/attacker: [6]
    Eastern Poland/1/defender: [2]
    Eastern Poland/2/defender: [1]
    Eastern Poland/2/attacker: [6]
  expect: {status: [complete], units: {Slovakia Hungary: '', Eastern Poland: "United States: 1 patton infantry"}}

- id: patton-moves
  title: Patton moves 2
  rule: operation-propaganda-us-patton
  power: United States
  round: 4
  units: {Western United States: "United States: 1 patton infantry"}
  orders: ["noncombat\nmove 1 patton from Western United States to Eastern United States\ndone"]
  expect:
    status: [complete]
    units: {Western United States: '', Eastern United States: "United States: 1 patton infantry"}

- id: cutthroat-infantry-defends
  title: A cutthroat infantry defends at 3
  rule: operation-propaganda-us-castners-cutthroats
  power: Japan
  round: 4
  control: {British Columbia: Japan}
  units: {British Columbia: "Japan: 1 infantry", Alaska: "United States: 1 cutthroat infantry"}
  orders: ["move 1 infantry from British Columbia to Alaska\ndone"]
  dice: {Alaska/1/attacker: [6], Alaska/1/defender: [4], Alaska/2/defender: [3], Alaska/2/attacker: [6]}
  expect: {status: [complete], units: {British Columbia: '', Alaska: "United States: 1 cutthroat infantry"}}

- id: cutthroats-are-an-airfield
  title: A fighter lands with the Cutthroats on land just taken
  rule: operation-propaganda-us-castners-cutthroats
  power: United States
  round: 4
  units: {Eastern Poland: "United States: 1 cutthroat infantry, 1 fighter"}
  orders:
  - "move 1 infantry from Eastern Poland to Romania\nnoncombat\nmove 1 fighter from Eastern Poland to Romania\ndone"
  expect:
    status: [complete]
    units: {Eastern Poland: '', Romania: "United States: 1 cutthroat infantry, 1 fighter"}
    control: {Romania: United States}

- id: memphis-belle-bomber-attacks
  title: A memphis-belle bomber attacks at 5, and rolls a miss again
  rule: operation-propaganda-us-memphis-belle
  power: United States
  round: 4
  units: {Eastern Poland: "United States: 1 memphis-belle bomber", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 memphis-belle bomber from Eastern Poland to Slovakia Hungary\ndone"]
  dice: {Slovakia Hungary/1/attacker: [6], Slovakia Hungary/1/attacker/aces: [5], Slovakia Hungary/1/defender: [6]}
  expect: {status: [complete], units: {Eastern Poland: "United States: 1 memphis-belle bomber", Slovakia Hungary: ''}}

- id: kayak-frogman-infantry-sabotages
  title: A kayak frogman infantry paddles to a sabotage, and rolls 2
  rule: [operation-propaganda-us-frogmen, operation-kayak]
  power: United States
  round: 4
  treasury: {Germany: 20}
  units: {United Kingdom: "United States: 1 kayak frogman infantry"}
  orders: ["sabotage economy in Holland Belgium with 1 kayak frogman infantry from United Kingdom\ndone"]
  dice: {Holland Belgium/sabotage/unseen: [1], Holland Belgium/sabotage/damage: [3, 3]}
  expect: {status: [complete], treasury: {Germany: 14}}

- id: frogman-sinks-a-ship
  title: A kayak frogman infantry sabotages a ship
  rule: operation-propaganda-us-frogmen
  power: United States
  round: 4
  units: {United Kingdom: "United States: 1 kayak frogman infantry", sz110: "Germany: 1 transport"}
  orders: ["sabotage transport in sz110 with 1 kayak frogman infantry from United Kingdom\ndone"]
  dice: {sz110/sabotage/ships: [2, 2]}
  expect: {status: [complete], units: {sz110: ''}}

- id: frogman-lands
  title: A kayak frogman infantry attacks at 2 from the sea
  rule: operation-propaganda-us-frogmen
  power: United States
  round: 4
  control: {Normandy Bordeaux: Germany}
  units: {sz110: "United States: 1 transport [1 kayak frogman infantry]", Normandy Bordeaux: "Germany: 1 infantry"}
  orders: ["unload 1 infantry from sz110 to Normandy Bordeaux\ndone"]
  dice: {Normandy Bordeaux/1/attacker: [2], Normandy Bordeaux/1/defender: [6]}
  expect:
    status: [complete]
    units: {sz110: "United States: 1 transport", Normandy Bordeaux: "United States: 1 kayak frogman infantry"}
    control: {Normandy Bordeaux: France}

- id: linge-infantry-defends
  title: A linge infantry takes 2 hits, and heals
  rule: operation-propaganda-uk-kompani-linge
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "United Kingdom: 1 linge infantry"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice: {Eastern Poland/1/attacker: [1], Eastern Poland/1/defender: [2]}
  expect: {status: [complete], units: {Slovakia Hungary: '', Eastern Poland: "United Kingdom: 1 linge infantry"}}

- id: linge-infantry-submerges
  title: A linge infantry submerges on land
  rule: operation-propaganda-uk-kompani-linge
  power: Germany
  round: 4
  standing: {United Kingdom: "defending anywhere: submerge"}
  units: {Slovakia Hungary: "Germany: 1 tank", Eastern Poland: "United Kingdom: 1 linge infantry"}
  orders: ["move 1 tank from Slovakia Hungary to Eastern Poland\ndone"]
  dice: {Eastern Poland/1/attacker: [6], Eastern Poland/1/defender: [6]}
  expect:
    status: [complete]
    units: {Slovakia Hungary: '', Eastern Poland: "Germany: 1 tank; United Kingdom: 1 linge infantry"}
    control: {Eastern Poland: Germany}

- id: insulinde-infantry-submerges
  title: An insulinde infantry fires first, and submerges on land
  rule: operation-propaganda-uk-korps-insulinde
  power: Germany
  round: 4
  standing: {United Kingdom: "defending anywhere: submerge"}
  units: {Slovakia Hungary: "Germany: 1 tank", Eastern Poland: "United Kingdom: 1 insulinde infantry"}
  orders: ["move 1 tank from Slovakia Hungary to Eastern Poland\ndone"]
  dice: {Eastern Poland/1/attacker: [6], Eastern Poland/1/defender-first: [6]}
  expect:
    status: [complete]
    units: {Slovakia Hungary: '', Eastern Poland: "Germany: 1 tank; United Kingdom: 1 insulinde infantry"}
    control: {Eastern Poland: Germany}

- id: sacred-band-infantry-attacks
  title: A sacred-band infantry attacks at 2
  rule: operation-propaganda-uk-sacred-band
  power: United Kingdom
  round: 4
  units: {Eastern Poland: "United Kingdom: 1 sacred-band infantry", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 sacred-band infantry from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [3]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [2]
    Slovakia Hungary/2/defender: [6]
  expect:
    status: [complete]
    units: {Eastern Poland: '', Slovakia Hungary: "United Kingdom: 1 sacred-band infantry"}
    control: {Slovakia Hungary: United Kingdom}

- id: kayak-sacred-band-infantry-sabotages
  title: A kayak sacred-band infantry sabotages
  rule: operation-propaganda-uk-sacred-band
  power: United Kingdom
  round: 4
  treasury: {Germany: 20}
  units: {United Kingdom: "United Kingdom: 1 kayak sacred-band infantry"}
  orders: ["sabotage economy in Holland Belgium with 1 kayak sacred-band infantry from United Kingdom\ndone"]
  dice: {Holland Belgium/sabotage/unseen: [1], Holland Belgium/sabotage/damage: [2]}
  expect: {status: [complete], treasury: {Germany: 18}}

- id: east-india-fighter-attacks
  title: An east-india fighter attacks at 4
  rule: operation-propaganda-uk-92-squadron
  power: United Kingdom
  round: 4
  units: {Eastern Poland: "United Kingdom: 1 east-india fighter", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 east-india fighter from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [5]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [4]
    Slovakia Hungary/2/defender: [6]
  expect: {status: [complete], units: {Eastern Poland: "United Kingdom: 1 east-india fighter", Slovakia Hungary: ''}}

- id: east-india-fighter-defends
  title: An east-india fighter defends at 5
  rule: operation-propaganda-uk-92-squadron
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "United Kingdom: 1 east-india fighter"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice:
    Eastern Poland/1/attacker: [6]
    Eastern Poland/1/defender: [6]
    Eastern Poland/2/defender: [5]
    Eastern Poland/2/attacker: [6]
  expect: {status: [complete], units: {Slovakia Hungary: '', Eastern Poland: "United Kingdom: 1 east-india fighter"}}

- id: gideon-cavalry-defends
  title: A gideon cavalry takes 2 hits, and heals
  rule: operation-propaganda-uk-gideon-force
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "United Kingdom: 1 gideon cavalry"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice: {Eastern Poland/1/attacker: [1], Eastern Poland/1/defender: [1]}
  expect: {status: [complete], units: {Slovakia Hungary: '', Eastern Poland: "United Kingdom: 1 gideon cavalry"}}

- id: gideon-cavalry-submerges
  title: A gideon cavalry submerges on land
  rule: operation-propaganda-uk-gideon-force
  power: Germany
  round: 4
  standing: {United Kingdom: "defending anywhere: submerge"}
  units: {Slovakia Hungary: "Germany: 1 tank", Eastern Poland: "United Kingdom: 1 gideon cavalry"}
  orders: ["move 1 tank from Slovakia Hungary to Eastern Poland\ndone"]
  dice: {Eastern Poland/1/attacker: [6], Eastern Poland/1/defender: [6]}
  expect:
    status: [complete]
    units: {Slovakia Hungary: '', Eastern Poland: "Germany: 1 tank; United Kingdom: 1 gideon cavalry"}
    control: {Eastern Poland: Germany}

- id: desert-group-halftrack-attacks
  title: A desert-group halftrack attacks at 2, and rolls a miss again
  rule: operation-propaganda-uk-desert-group
  power: United Kingdom
  round: 4
  units: {Eastern Poland: "United Kingdom: 1 desert-group halftrack", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 desert-group halftrack from Eastern Poland to Slovakia Hungary\ndone"]
  dice: {Slovakia Hungary/1/attacker: [3], Slovakia Hungary/1/attacker/aces: [2], Slovakia Hungary/1/defender: [6]}
  expect:
    status: [complete]
    units: {Eastern Poland: '', Slovakia Hungary: "United Kingdom: 1 desert-group halftrack"}
    control: {Slovakia Hungary: United Kingdom}

- id: desert-group-halftrack-sabotages
  title: A desert-group halftrack sabotages
  rule: operation-propaganda-uk-desert-group
  power: United Kingdom
  round: 4
  treasury: {Germany: 20}
  units: {Eastern Poland: "United Kingdom: 1 desert-group halftrack"}
  orders: ["sabotage economy in Slovakia Hungary with 1 desert-group halftrack from Eastern Poland\ndone"]
  dice: {Slovakia Hungary/sabotage/unseen: [1], Slovakia Hungary/sabotage/damage: [2]}
  expect: {status: [complete], treasury: {Germany: 18}}

- id: desert-group-blitzes
  title: The Desert Group blitzes through a desert
  power: United Kingdom
  round: 4
  board: {spaces: {Alexandria: {desert: true}, Tobruk: {desert: true}}}
  units: {Alexandria: "United Kingdom: 1 desert-group halftrack"}
  orders: ["move 1 halftrack from Alexandria via Tobruk to Libya\ndone"]
  expect:
    status: [complete]
    units: {Alexandria: '', Libya: "United Kingdom: 1 desert-group halftrack"}
    control: {Tobruk: United Kingdom, Libya: United Kingdom}

- id: desert-group-falls-back
  title: The Desert Group falls back from a defence
  rule: operation-propaganda-uk-desert-group
  power: Italy
  round: 4
  standing: {United Kingdom: "defending anywhere: fall back"}
  units: {Tobruk: "Italy: 1 tank", Alexandria: "United Kingdom: 1 desert-group halftrack"}
  orders: ["move 1 tank from Tobruk to Alexandria\ndone"]
  dice: {Alexandria/1/attacker: [6], Alexandria/1/defender: [6], Alexandria/1/defender/aces: [6]}
  expect:
    status: [complete]
    units: {Tobruk: '', Alexandria: "Italy: 1 tank", Egypt: "United Kingdom: 1 desert-group halftrack"}
    control: {Alexandria: Italy}

- id: countermeasures-tactical-bomber-defends
  title: A countermeasures tactical-bomber defends at 4
  rule: operation-propaganda-uk-100-group
  power: Germany
  round: 4
  units:
    Slovakia Hungary: "Germany: 1 infantry"
    Eastern Poland: "United Kingdom: 1 countermeasures tactical-bomber"
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice:
    Eastern Poland/1/attacker: [6]
    Eastern Poland/1/defender: [5]
    Eastern Poland/2/defender: [4]
    Eastern Poland/2/attacker: [6]
  expect:
    status: [complete]
    units: {Slovakia Hungary: '', Eastern Poland: "United Kingdom: 1 countermeasures tactical-bomber"}

- id: 100-group-at-2
  title: A raid 2 spaces from 100 Group does 3 on a 5
  rule: operation-propaganda-uk-100-group
  power: Germany
  round: 4
  treasury: {United Kingdom: 20}
  advantages: {United Kingdom: [operation-propaganda-uk-100-group]}
  units:
    Western Germany: "Germany: 1 bomber"
    United Kingdom: "United Kingdom: 1 factory"
    Normandy Bordeaux: "United Kingdom: 1 countermeasures tactical-bomber"
  orders: ["raid United Kingdom with 1 bomber from Western Germany\ndone"]
  dice: {United Kingdom/raid/damage: [5]}
  expect: {status: [complete], treasury: {United Kingdom: 17}}

- id: 100-group-at-3
  title: A raid 3 spaces from 100 Group does 5 on a 5
  power: Germany
  round: 4
  treasury: {United Kingdom: 20}
  advantages: {United Kingdom: [operation-propaganda-uk-100-group]}
  units:
    Western Germany: "Germany: 1 bomber"
    United Kingdom: "United Kingdom: 1 factory"
    Southern France: "United Kingdom: 1 countermeasures tactical-bomber"
  orders: ["raid United Kingdom with 1 bomber from Western Germany\ndone"]
  dice: {United Kingdom/raid/damage: [5]}
  expect: {status: [complete], treasury: {United Kingdom: 15}}

- id: habakkuk-decks
  title: Habakkuk takes 5 aircraft, but not 3 bombers
  rule: operation-propaganda-uk-habakkuk
  power: United Kingdom
  round: 4
  units: {sz120: "United Kingdom: 1 habakkuk carrier", Quebec: "United Kingdom: 5 fighter, 3 bomber"}
  orders:
  - "noncombat\nmove 3 bombers from Quebec to sz120\ndone"
  - "noncombat\nmove 5 fighters from Quebec to sz120\ndone"
  expect:
    status: [rejected, complete]
    units: {sz120: "United Kingdom: 1 habakkuk carrier, 5 fighter", Quebec: "United Kingdom: 3 bomber"}

- id: habakkuk-bombers
  title: Habakkuk takes 2 bombers and a fighter
  rule: operation-propaganda-uk-habakkuk
  power: United Kingdom
  round: 4
  units: {sz120: "United Kingdom: 1 habakkuk carrier", Quebec: "United Kingdom: 1 fighter, 2 bomber"}
  orders: ["noncombat\nmove 2 bombers, 1 fighter from Quebec to sz120\ndone"]
  expect: {status: [complete], units: {sz120: "United Kingdom: 1 habakkuk carrier, 1 fighter, 2 bomber", Quebec: ''}}

- id: habakkuk-bombers-are-bulky
  title: 2 bombers leave Habakkuk no room for a second fighter
  power: United Kingdom
  round: 4
  units: {sz120: "United Kingdom: 1 habakkuk carrier", Quebec: "United Kingdom: 2 fighter, 2 bomber"}
  orders: ["noncombat\nmove 2 bombers, 2 fighters from Quebec to sz120\ndone"]
  expect: {status: [rejected], error: Bombers take two places each}

- id: habakkuk-bounds
  title: Habakkuk moves 1, in the North Atlantic
  rule: operation-propaganda-uk-habakkuk
  power: United Kingdom
  round: 4
  units: {sz91: "United Kingdom: 1 habakkuk carrier"}
  orders:
  - "noncombat\nmove 1 carrier from sz91 to sz92\ndone"
  - "noncombat\nmove 1 carrier from sz91 to sz105\ndone"
  - "noncombat\nmove 1 carrier from sz91 to sz104\ndone"
  expect: {status: [rejected, rejected, complete], units: {sz91: '', sz104: "United Kingdom: 1 habakkuk carrier"}}

- id: habakkuk-in-battle
  title: No submarine fires at Habakkuk, which defends at 2 and lives through 3 hits
  rule: operation-propaganda-uk-habakkuk
  power: Germany
  round: 4
  units: {sz121: "Germany: 1 submarine, 3 destroyer", sz120: "United Kingdom: 1 habakkuk carrier"}
  orders: ["move 1 submarine, 3 destroyer from sz121 to sz120\ndone"]
  dice: {sz120/1/attacker: [1, 1, 1], sz120/1/defender: [3], sz120/2/attacker: [1, 6, 6], sz120/2/defender: [2]}
  expect: {status: [complete], units: {sz121: '', sz120: "Germany: 1 submarine, 2 destroyer"}}

- id: habakkuk-repairs
  title: Habakkuk is repaired in Hudson Bay for 6
  rule: operation-propaganda-uk-habakkuk
  power: United Kingdom
  round: 4
  treasury: {United Kingdom: 6}
  house_rules: {duel: {effects: [{does: turn-order, powers: [United Kingdom, Germany]}]}}
  advantages: {United Kingdom: [operation-propaganda-uk-habakkuk]}
  units: {sz120: "United Kingdom: 1 habakkuk carrier (3 damage)"}
  orders: ["refreeze habakkuk\ndone", done, done]
  expect:
    status: [complete, complete, complete]
    units: {sz120: "United Kingdom: 1 habakkuk carrier"}
    told: [paid 6 IPCs]

- id: habakkuk-has-no-other-yard
  title: A naval base does nothing for Habakkuk
  power: United Kingdom
  round: 4
  house_rules: {duel: {effects: [{does: turn-order, powers: [United Kingdom, Germany]}]}}
  units: {sz120: "United Kingdom: 1 habakkuk carrier (1 damage)", Quebec: "United Kingdom: 1 naval-base"}
  orders: [done, done, done]
  expect: {status: [complete, complete, complete]}

- id: z-force-infantry-attacks
  title: A z-force infantry attacks at 2
  rule: operation-propaganda-uk-z-force
  power: United Kingdom
  round: 4
  units: {Eastern Poland: "United Kingdom: 1 z-force infantry", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 z-force infantry from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [3]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [2]
    Slovakia Hungary/2/defender: [6]
  expect:
    status: [complete]
    units: {Eastern Poland: '', Slovakia Hungary: "United Kingdom: 1 z-force infantry"}
    control: {Slovakia Hungary: United Kingdom}

- id: z-force-infantry-sabotages
  title: Z Force does double damage
  rule: operation-propaganda-uk-z-force
  power: United Kingdom
  round: 4
  treasury: {Germany: 20}
  units: {Eastern Poland: "United Kingdom: 1 z-force infantry"}
  orders: ["sabotage economy in Slovakia Hungary with 1 z-force infantry from Eastern Poland\ndone"]
  dice: {Slovakia Hungary/sabotage/unseen: [1], Slovakia Hungary/sabotage/damage: [4]}
  expect: {status: [complete], treasury: {Germany: 12}}

- id: belgian-infantry-attacks
  title: A belgian infantry attacks at 2
  rule: operation-propaganda-uk-belgian-brigade
  power: United Kingdom
  round: 4
  units: {Eastern Poland: "United Kingdom: 1 belgian infantry", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 belgian infantry from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [3]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [2]
    Slovakia Hungary/2/defender: [6]
  expect:
    status: [complete]
    units: {Eastern Poland: '', Slovakia Hungary: "United Kingdom: 1 belgian infantry"}
    control: {Slovakia Hungary: United Kingdom}

- id: belgians-take-no-room
  title: The Belgians board a full transport
  rule: operation-propaganda-uk-belgian-brigade
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [operation-propaganda-uk-belgian-brigade]}
  units:
    United Kingdom: "United Kingdom: 1 belgian infantry"
    sz110: "United Kingdom: 1 transport [1 tank, 1 infantry]"
  orders: ["noncombat\nload 1 belgian from United Kingdom to sz110\ndone"]
  expect:
    status: [complete]
    units: {United Kingdom: '', sz110: "United Kingdom: 1 transport [1 tank, 1 infantry, 1 belgian infantry]"}

- id: chasseur-infantry-defends
  title: A chasseur infantry takes 2 hits, and heals
  rule: operation-propaganda-uk-chasseurs-ardennais
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "United Kingdom: 1 chasseur infantry"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice: {Eastern Poland/1/attacker: [1], Eastern Poland/1/defender: [2]}
  expect: {status: [complete], units: {Slovakia Hungary: '', Eastern Poland: "United Kingdom: 1 chasseur infantry"}}

- id: grenadier-infantry-aims
  title: A grenadier infantry picks the tank
  rule: operation-propaganda-germany-brandenburg-grenadiers
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 grenadier infantry", Baltic States: "Soviet Union: 1 infantry, 1 tank"}
  orders: ["move 1 grenadier infantry from Poland to Baltic States\ndone"]
  dice: {Baltic States/1/attacker: [2], Baltic States/1/defender: [1, 1]}
  expect: {status: [complete], units: {Poland: '', Baltic States: "Soviet Union: 1 infantry"}}

- id: grenadier-infantry-sabotages
  title: A grenadier infantry sabotages
  rule: operation-propaganda-germany-brandenburg-grenadiers
  power: Germany
  round: 4
  treasury: {Soviet Union: 20}
  units: {Poland: "Germany: 1 grenadier infantry"}
  orders: ["sabotage economy in Baltic States with 1 grenadier infantry from Poland\ndone"]
  dice: {Baltic States/sabotage/unseen: [1], Baltic States/sabotage/damage: [2]}
  expect: {status: [complete], treasury: {Soviet Union: 18}}

- id: jagdgeschwader-fighter-attacks
  title: A jagdgeschwader fighter attacks at 4
  rule: operation-propaganda-germany-jg-52
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 jagdgeschwader fighter", Baltic States: "Soviet Union: 1 infantry"}
  orders: ["move 1 jagdgeschwader fighter from Poland to Baltic States\ndone"]
  dice:
    Baltic States/1/attacker: [5]
    Baltic States/1/defender: [6]
    Baltic States/2/attacker: [4]
    Baltic States/2/defender: [6]
  expect: {status: [complete], units: {Poland: "Germany: 1 jagdgeschwader fighter", Baltic States: ''}}

- id: jagdgeschwader-fighter-defends
  title: A jagdgeschwader fighter defends at 5
  rule: operation-propaganda-germany-jg-52
  power: Soviet Union
  round: 4
  units: {Baltic States: "Soviet Union: 1 infantry", Poland: "Germany: 1 jagdgeschwader fighter"}
  orders: ["move 1 infantry from Baltic States to Poland\ndone"]
  dice: {Poland/1/attacker: [6], Poland/1/defender: [6], Poland/2/defender: [5], Poland/2/attacker: [6]}
  expect: {status: [complete], units: {Baltic States: '', Poland: "Germany: 1 jagdgeschwader fighter"}}

- id: brandenburger-infantry-attacks
  title: A brandenburger infantry attacks at 1, and rolls a miss again, before the enemy fires
  rule: operation-propaganda-germany-brandenburg-paratroops
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 brandenburger infantry", Baltic States: "Soviet Union: 1 infantry"}
  orders: ["move 1 brandenburger infantry from Poland to Baltic States\ndone"]
  dice: {Baltic States/1/attacker-first: [2], Baltic States/1/attacker-first/aces: [1]}
  expect:
    status: [complete]
    units: {Poland: '', Baltic States: "Germany: 1 brandenburger infantry"}
    control: {Baltic States: Germany}

- id: zg-26
  title: ZG 26 rolls 2 dice until the tank is gone
  rule: operation-propaganda-germany-zg-26
  power: Germany
  round: 4
  standing: {Soviet Union: "defending anywhere: lose tank"}
  units: {Poland: "Germany: 1 zerstoerer fighter", Baltic States: "Soviet Union: 1 tank, 1 infantry"}
  orders: ["move 1 zerstoerer fighter from Poland to Baltic States\ndone"]
  dice:
    Baltic States/1/attacker: [3, 6]
    Baltic States/1/defender: [6, 6]
    Baltic States/2/attacker: [3]
    Baltic States/2/defender: [6]
  expect: {status: [complete], units: {Poland: "Germany: 1 zerstoerer fighter", Baltic States: ''}}

- id: kayak-kuestenjaeger-infantry-sabotages
  title: A kayak kuestenjaeger infantry paddles to a sabotage, and rolls 1
  rule: [operation-propaganda-germany-kuestenjaeger, operation-kayak]
  power: Germany
  round: 4
  treasury: {United Kingdom: 20}
  units: {Holland Belgium: "Germany: 1 kayak kuestenjaeger infantry"}
  orders: ["sabotage economy in United Kingdom with 1 kayak kuestenjaeger infantry from Holland Belgium\ndone"]
  dice: {United Kingdom/sabotage/unseen: [1], United Kingdom/sabotage/damage: [3]}
  expect: {status: [complete], treasury: {United Kingdom: 17}}

- id: kuestenjaeger-sinks-a-ship
  title: A kayak kuestenjaeger infantry sabotages a ship
  rule: operation-propaganda-germany-kuestenjaeger
  power: Germany
  round: 4
  units: {Holland Belgium: "Germany: 1 kayak kuestenjaeger infantry", sz110: "United Kingdom: 1 transport"}
  orders: ["sabotage transport in sz110 with 1 kayak kuestenjaeger infantry from Holland Belgium\ndone"]
  dice: {sz110/sabotage/ships: [2]}
  expect: {status: [complete], units: {sz110: ''}}

- id: kuestenjaeger-lands
  title: A kayak kuestenjaeger infantry attacks at 2 from the sea
  rule: operation-propaganda-germany-kuestenjaeger
  power: Germany
  round: 4
  control: {Normandy Bordeaux: United Kingdom}
  units:
    sz110: "Germany: 1 transport [1 kayak kuestenjaeger infantry]"
    Normandy Bordeaux: "United Kingdom: 1 infantry"
  orders: ["unload 1 infantry from sz110 to Normandy Bordeaux\ndone"]
  dice: {Normandy Bordeaux/1/attacker: [2], Normandy Bordeaux/1/defender: [6]}
  expect:
    status: [complete]
    units: {sz110: "Germany: 1 transport", Normandy Bordeaux: "Germany: 1 kayak kuestenjaeger infantry"}
    control: {Normandy Bordeaux: Germany}

- id: gestapo-against-saboteurs
  title: A gestapo infantry rolls 2 dice at 2 against a saboteur
  rule: operation-propaganda-germany-gestapo
  power: Soviet Union
  round: 4
  units: {Poland: "Germany: 1 gestapo infantry", Baltic States: "Soviet Union: 1 commando infantry"}
  orders: ["sabotage economy in Poland with 1 commando from Baltic States\ndone"]
  dice: {Poland/sabotage/unseen: [4], Poland/sabotage/guards: [6, 2]}
  expect: {status: [complete], units: {Baltic States: ''}}

- id: gestapo-against-paratroopers
  title: A gestapo infantry defends with 2 dice at 3 against a paratrooper
  rule: operation-propaganda-germany-gestapo
  power: Soviet Union
  round: 4
  units: {Baltic States: "Soviet Union: 1 paratrooper infantry", Poland: "Germany: 1 gestapo infantry"}
  orders: ["move 1 paratrooper infantry from Baltic States to Poland\ndone"]
  dice: {Poland/1/attacker: [6], Poland/1/defender: [6, 3]}
  expect: {status: [complete], units: {Baltic States: '', Poland: "Germany: 1 gestapo infantry"}}

- id: gigant
  title: A Gigant carries a halftrack with 1 infantry, and not with 2
  rule: operation-propaganda-germany-gigant
  power: Germany
  round: 4
  advantages: {Germany: [operation-propaganda-germany-gigant]}
  units: {Germany: "Germany: 1 gigant, 1 halftrack, 2 infantry"}
  orders:
  - "noncombat\nmove 1 gigant, 1 halftrack, 2 infantry from Germany to Norway\ndone"
  - "noncombat\nmove 1 gigant, 1 halftrack, 1 infantry from Germany to Norway\ndone"
  expect:
    status: [rejected, complete]
    units: {Germany: "Germany: 1 infantry", Norway: "Germany: 1 gigant, 1 halftrack, 1 infantry"}

- id: gigant-infantry
  title: A Gigant carries 3 infantry, and drops none without a token
  rule: operation-propaganda-germany-gigant
  power: Germany
  round: 4
  advantages: {Germany: [operation-propaganda-germany-gigant]}
  units: {Germany: "Germany: 1 gigant, 3 infantry"}
  orders:
  - "move 1 gigant, 3 infantry from Germany to Belarus\ndone"
  - "noncombat\nmove 1 gigant, 3 infantry from Germany to Norway\ndone"
  expect:
    status: [rejected, complete]
    units: {Germany: '', Norway: "Germany: 1 gigant, 3 infantry"}
    error: Only paratroopers

- id: schwere-heavy-tank-defends
  title: A schwere heavy-tank defends at 4
  rule: operation-propaganda-germany-ss-heavy-panzer
  power: Soviet Union
  round: 4
  units: {Baltic States: "Soviet Union: 1 infantry", Poland: "Germany: 1 schwere heavy-tank"}
  orders: ["move 1 infantry from Baltic States to Poland\ndone"]
  dice: {Poland/1/attacker: [6], Poland/1/defender: [5], Poland/2/defender: [4], Poland/2/attacker: [6]}
  expect: {status: [complete], units: {Baltic States: '', Poland: "Germany: 1 schwere heavy-tank"}}

- id: sonderverband-infantry-aims
  title: A sonderverband infantry picks the tank
  rule: operation-propaganda-germany-sonderverband
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 sonderverband infantry", Baltic States: "Soviet Union: 1 infantry, 1 tank"}
  orders: ["move 1 sonderverband infantry from Poland to Baltic States\ndone"]
  dice: {Baltic States/1/attacker-first: [1], Baltic States/1/defender: [1]}
  expect: {status: [complete], units: {Poland: '', Baltic States: "Soviet Union: 1 infantry"}}

- id: sonderverband-infantry-sabotages
  title: A sonderverband infantry sabotages
  rule: operation-propaganda-germany-sonderverband
  power: Germany
  round: 4
  treasury: {Soviet Union: 20}
  units: {Poland: "Germany: 1 sonderverband infantry"}
  orders: ["sabotage economy in Baltic States with 1 sonderverband infantry from Poland\ndone"]
  dice: {Baltic States/sabotage/unseen: [1], Baltic States/sabotage/damage: [2]}
  expect: {status: [complete], treasury: {Soviet Union: 18}}

- id: bergmann-infantry-attacks
  title: A bergmann infantry attacks at 2
  rule: operation-propaganda-germany-bergmann
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 bergmann infantry", Baltic States: "Soviet Union: 1 infantry"}
  orders: ["move 1 bergmann infantry from Poland to Baltic States\ndone"]
  dice:
    Baltic States/1/attacker: [3]
    Baltic States/1/defender: [6]
    Baltic States/2/attacker: [2]
    Baltic States/2/defender: [6]
  expect:
    status: [complete]
    units: {Poland: '', Baltic States: "Germany: 1 bergmann infantry"}
    control: {Baltic States: Germany}

- id: bergmann-infantry-defends
  title: A bergmann infantry defends at 3
  rule: operation-propaganda-germany-bergmann
  power: Soviet Union
  round: 4
  units: {Baltic States: "Soviet Union: 1 infantry", Poland: "Germany: 1 bergmann infantry"}
  orders: ["move 1 infantry from Baltic States to Poland\ndone"]
  dice: {Poland/1/attacker: [6], Poland/1/defender: [4], Poland/2/defender: [3], Poland/2/attacker: [6]}
  expect: {status: [complete], units: {Baltic States: '', Poland: "Germany: 1 bergmann infantry"}}

- id: bergmann-infantry-sabotages
  title: A bergmann infantry sabotages
  rule: operation-propaganda-germany-bergmann
  power: Germany
  round: 4
  treasury: {Soviet Union: 20}
  units: {Poland: "Germany: 1 bergmann infantry"}
  orders: ["sabotage economy in Baltic States with 1 bergmann infantry from Poland\ndone"]
  dice: {Baltic States/sabotage/unseen: [1], Baltic States/sabotage/damage: [2]}
  expect: {status: [complete], treasury: {Soviet Union: 18}}

- id: 500th
  title: The 500th attacks at 2 beside other units
  rule: operation-propaganda-germany-500th-paratroops
  power: Germany
  round: 4
  units:
    Poland: "Germany: 1 fallschirmjaeger paratrooper infantry, 1 tank"
    Baltic States: "Soviet Union: 1 infantry"
  orders: ["move 1 fallschirmjaeger paratrooper infantry, 1 tank from Poland to Baltic States\ndone"]
  dice: {Baltic States/1/attacker: [2, 6], Baltic States/1/defender: [6]}
  expect:
    status: [complete]
    units: {Poland: '', Baltic States: "Germany: 1 fallschirmjaeger paratrooper infantry, 1 tank"}
    control: {Baltic States: Germany}

- id: fallschirmjaeger-infantry-defends
  title: A fallschirmjaeger infantry defends at 3
  rule: operation-propaganda-germany-500th-paratroops
  power: Soviet Union
  round: 4
  units: {Baltic States: "Soviet Union: 1 infantry", Poland: "Germany: 1 fallschirmjaeger infantry"}
  orders: ["move 1 infantry from Baltic States to Poland\ndone"]
  dice: {Poland/1/attacker: [6], Poland/1/defender: [4], Poland/2/defender: [3], Poland/2/attacker: [6]}
  expect: {status: [complete], units: {Baltic States: '', Poland: "Germany: 1 fallschirmjaeger infantry"}}

- id: tokkotai-fighter-aims
  title: A tokkotai fighter picks the tank
  rule: operation-propaganda-japan-kamikaze-squadron
  power: Japan
  round: 4
  units: {Korea: "Japan: 1 tokkotai fighter", Amur: "Soviet Union: 1 infantry, 1 tank"}
  orders: ["move 1 tokkotai fighter from Korea to Amur\ndone"]
  dice: {Amur/1/attacker: [5], Amur/1/defender: [1, 6]}
  expect: {status: [complete], units: {Korea: '', Amur: "Soviet Union: 1 infantry"}}

- id: kamikazes-are-spent
  title: The Kamikaze Squadron is removed though it wins
  rule: operation-propaganda-japan-kamikaze-squadron
  power: Japan
  round: 4
  units: {Korea: "Japan: 1 tokkotai fighter", Amur: "Soviet Union: 1 infantry"}
  orders: ["move 1 tokkotai fighter from Korea to Amur\ndone"]
  dice: {Amur/1/attacker: [5], Amur/1/defender: [6]}
  expect: {status: [complete], units: {Korea: '', Amur: ''}}

- id: kwantung-infantry-defends
  title: A kwantung infantry defends at 3, before the enemy fires
  rule: operation-propaganda-japan-kwantung-army
  power: Soviet Union
  round: 4
  units: {Amur: "Soviet Union: 1 infantry", Korea: "Japan: 1 kwantung infantry"}
  orders: ["move 1 infantry from Amur to Korea\ndone"]
  dice: {Korea/1/attacker: [6], Korea/1/defender-first: [4], Korea/2/defender-first: [3]}
  expect: {status: [complete], units: {Amur: '', Korea: "Japan: 1 kwantung infantry"}}

- id: kwantung-ignores-the-flood
  title: The Yellow River stops all but the Kwantung Army
  power: Japan
  round: 4
  marks: [{name: yellow river, power: China, lasts: round}]
  advantages: {China: [adv-china-yellow-river]}
  units: {Kiangsi: "Japan: 1 infantry, 1 kwantung infantry"}
  orders: ["move 1 plain infantry from Kiangsi to Hunan\ndone", "move 1 kwantung from Kiangsi to Hunan\ndone"]
  expect:
    status: [rejected, complete]
    units: {Kiangsi: "Japan: 1 infantry", Hunan: "Japan: 1 kwantung infantry"}
    control: {Hunan: Japan}

- id: manchukuo-infantry-attacks
  title: A manchukuo infantry attacks at 2
  rule: operation-propaganda-japan-manchukuo-guard
  power: Japan
  round: 4
  units: {Korea: "Japan: 1 manchukuo infantry", Amur: "Soviet Union: 1 infantry"}
  orders: ["move 1 manchukuo infantry from Korea to Amur\ndone"]
  dice: {Amur/1/attacker: [3], Amur/1/defender: [6], Amur/2/attacker: [2], Amur/2/defender: [6]}
  expect: {status: [complete], units: {Korea: '', Amur: "Japan: 1 manchukuo infantry"}, control: {Amur: Japan}}

- id: manchukuo-infantry-defends
  title: A manchukuo infantry defends at 3
  rule: operation-propaganda-japan-manchukuo-guard
  power: Soviet Union
  round: 4
  units: {Amur: "Soviet Union: 1 infantry", Korea: "Japan: 1 manchukuo infantry"}
  orders: ["move 1 infantry from Amur to Korea\ndone"]
  dice: {Korea/1/attacker: [6], Korea/1/defender: [4], Korea/2/defender: [3], Korea/2/attacker: [6]}
  expect: {status: [complete], units: {Amur: '', Korea: "Japan: 1 manchukuo infantry"}}

- id: giretsu-sabotages
  title: The Giretsu does double damage, and is lost with its aircraft
  rule: operation-propaganda-japan-giretsu
  power: Japan
  round: 4
  treasury: {China: 20}
  units: {Japan: "Japan: 1 giretsu infantry, 1 giretsu air-transport"}
  orders: ["sabotage economy in Hunan with 1 giretsu infantry from Japan\ndone"]
  dice: {Hunan/sabotage/unseen: [1], Hunan/sabotage/damage: [4]}
  expect: {status: [complete], units: {Japan: ''}, treasury: {China: 12}}

- id: giretsu-fights
  title: The Giretsu is removed though it wins its drop
  rule: operation-propaganda-japan-giretsu
  power: Japan
  round: 4
  units: {Japan: "Japan: 1 giretsu infantry, 1 giretsu air-transport", Hunan: "China: 1 infantry"}
  orders: ["move 1 air transport, 1 infantry from Japan to Hunan\ndone"]
  dice: {Hunan/1/attacker: [2], Hunan/1/defender: [6]}
  expect: {status: [complete], units: {Japan: '', Hunan: ''}}

- id: fukuryu
  title: A Fukuryu sinks a cruiser on 2, and is spent
  rule: operation-propaganda-japan-fukuryu
  power: Japan
  round: 4
  units: {Japan: "Japan: 1 fukuryu infantry", sz6: "United States: 1 cruiser, 1 transport"}
  orders: ["sabotage cruiser in sz6 with 1 fukuryu from Japan\ndone"]
  dice: {sz6/sabotage/ships: [2]}
  expect: {status: [complete], units: {Japan: '', sz6: "United States: 1 transport"}}

- id: fukuryu-meets-a-fleet
  title: A Fukuryu defends the zone off its coast at 2, picks its ship, and dies as it hits
  rule: operation-propaganda-japan-fukuryu
  power: United States
  round: 4
  advantages: {Japan: [operation-propaganda-japan-fukuryu]}
  standing: {Japan: "defending anywhere: fukuryu; target cruiser"}
  units:
    Japan: "Japan: 1 fukuryu infantry"
    sz6: "Japan: 1 oil-tanker"
    sz16: "United States: 1 cruiser, 1 destroyer"
  orders: ["move 1 cruiser, 1 destroyer from sz16 to sz6\ndone"]
  dice: {sz6/1/attacker: [6, 6], sz6/1/defender: [2]}
  expect: {status: [complete], units: {Japan: '', sz16: '', sz6: "United States: 1 destroyer"}}

- id: kempeitai-against-saboteurs
  title: A kempeitai infantry rolls 2 dice at 2 against a saboteur
  rule: operation-propaganda-japan-kempeitai
  power: Soviet Union
  round: 4
  units: {Korea: "Japan: 1 kempeitai infantry", Amur: "Soviet Union: 1 commando infantry"}
  orders: ["sabotage economy in Korea with 1 commando from Amur\ndone"]
  dice: {Korea/sabotage/unseen: [4], Korea/sabotage/guards: [6, 2]}
  expect: {status: [complete], units: {Amur: ''}}

- id: kempeitai-against-paratroopers
  title: A kempeitai infantry defends with 2 dice at 3 against a paratrooper
  rule: operation-propaganda-japan-kempeitai
  power: Soviet Union
  round: 4
  units: {Amur: "Soviet Union: 1 paratrooper infantry", Korea: "Japan: 1 kempeitai infantry"}
  orders: ["move 1 paratrooper infantry from Amur to Korea\ndone"]
  dice: {Korea/1/attacker: [6], Korea/1/defender: [6, 3]}
  expect: {status: [complete], units: {Amur: '', Korea: "Japan: 1 kempeitai infantry"}}

- id: teishin
  title: The Teishin tank is dropped with a paratrooper
  rule: operation-propaganda-japan-teishin
  power: Japan
  round: 4
  units: {Formosa: "Japan: 1 air-transport, 1 teishin tank, 1 paratrooper infantry"}
  orders: ["move 1 air transport, 1 tank, 1 paratrooper from Formosa to Hunan\ndone"]
  expect:
    status: [complete]
    units: {Formosa: "Japan: 1 air-transport", Hunan: "Japan: 1 teishin tank, 1 paratrooper infantry"}
    control: {Hunan: Japan}

- id: unit-731
  title: Unit 731 doubles a research token, and strikes China unopposed
  rule: operation-propaganda-japan-unit-731
  power: Japan
  round: 4
  treasury: {China: 20}
  marks: [{name: research token, power: Japan, space: Kiangsu, text: radar}]
  units: {Kiangsu: "Japan: 1 ishii infantry, 1 factory", Anhwei: "China: 1 infantry"}
  orders: ["sabotage economy in Anhwei with 1 ishii from Kiangsu\ndone"]
  dice: {research: [1, 6], Anhwei/sabotage/damage: [3]}
  expect: {status: [complete], treasury: {China: 17}, technologies: {Japan: [radar]}}

- id: tainan-fighter-defends
  title: A tainan fighter takes 3 hits, and heals
  rule: operation-propaganda-japan-tainan
  power: Soviet Union
  round: 4
  units: {Amur: "Soviet Union: 1 infantry", Korea: "Japan: 1 tainan fighter"}
  orders: ["move 1 infantry from Amur to Korea\ndone"]
  dice:
    Korea/1/attacker: [1]
    Korea/1/defender: [6]
    Korea/1/defender/aces: [6]
    Korea/2/attacker: [1]
    Korea/2/defender: [4]
  expect: {status: [complete], units: {Amur: '', Korea: "Japan: 1 tainan fighter"}}

- id: i-29
  title: The I-29 moves 3
  rule: operation-propaganda-japan-i-29
  power: Japan
  round: 4
  units: {sz6: "Japan: 1 matsu submarine"}
  orders: ["noncombat\nmove 1 submarine from sz6 to sz36\ndone"]
  expect: {status: [complete], units: {sz6: '', sz36: "Japan: 1 matsu submarine"}}

- id: i-29-hides
  title: No aircraft fires at the I-29 without a destroyer
  rule: operation-propaganda-japan-i-29
  power: United States
  round: 4
  units: {sz19: "United States: 1 cruiser", Amur: "United States: 1 fighter", sz6: "Japan: 1 matsu submarine"}
  orders: ["move 1 cruiser from sz19 to sz6\nmove 1 fighter from Amur to sz6\ndone"]
  dice: {sz6/1/defender-subs: [6], sz6/1/attacker: [1]}
  expect: {status: [complete], units: {sz19: '', sz6: "United States: 1 cruiser"}}

- id: torpedo-bombers
  title: The torpedo bombers roll 2 dice at ships, and each miss again
  rule: operation-propaganda-italy-torpedo-bombers
  power: Italy
  round: 4
  units: {Southern Italy: "Italy: 1 aerosilurante bomber", sz95: "United Kingdom: 1 cruiser"}
  orders: ["move 1 aerosilurante bomber from Southern Italy to sz95\ndone"]
  dice: {sz95/1/attacker: [6, 6], sz95/1/attacker/aces: [4, 6], sz95/1/defender: [6]}
  expect: {status: [complete], units: {Southern Italy: "Italy: 1 aerosilurante bomber", sz95: ''}}

- id: blue-squadron-fighter-attacks
  title: A blue-squadron fighter attacks at 4
  rule: operation-propaganda-italy-blue-squadron
  power: Italy
  round: 4
  units: {Poland: "Italy: 1 blue-squadron fighter", Baltic States: "Soviet Union: 1 infantry"}
  orders: ["move 1 blue-squadron fighter from Poland to Baltic States\ndone"]
  dice:
    Baltic States/1/attacker: [5]
    Baltic States/1/defender: [6]
    Baltic States/2/attacker: [4]
    Baltic States/2/defender: [6]
  expect: {status: [complete], units: {Poland: "Italy: 1 blue-squadron fighter", Baltic States: ''}}

- id: blue-squadron-fighter-defends
  title: A blue-squadron fighter defends at 5
  rule: operation-propaganda-italy-blue-squadron
  power: Soviet Union
  round: 4
  units: {Baltic States: "Soviet Union: 1 infantry", Poland: "Italy: 1 blue-squadron fighter"}
  orders: ["move 1 infantry from Baltic States to Poland\ndone"]
  dice: {Poland/1/attacker: [6], Poland/1/defender: [6], Poland/2/defender: [5], Poland/2/attacker: [6]}
  expect: {status: [complete], units: {Baltic States: '', Poland: "Italy: 1 blue-squadron fighter"}}

- id: mas-boats
  title: The MAS boats pick two ships, and are then spent
  rule: operation-propaganda-italy-mas-boats
  power: Italy
  round: 4
  units: {sz97: "Italy: 1 decima pt-boat", sz95: "United Kingdom: 2 cruiser, 1 transport"}
  orders: ["move 1 decima pt-boat from sz97 to sz95\ndone"]
  dice: {sz95/1/attacker: [3], sz95/1/defender: [6, 6, 6], sz95/2/attacker: [3], sz95/2/defender: [6, 6]}
  expect: {status: [complete], units: {sz97: '', sz95: "United Kingdom: 1 transport"}}

- id: bersaglieri-rides
  title: A bersaglieri infantry rides a tank 2 spaces, and is not hit in the first cycle
  rule: operation-propaganda-italy-bersaglieri
  power: Italy
  round: 4
  advantages: {Italy: [operation-propaganda-italy-bersaglieri]}
  units: {Germany: "Italy: 2 tank, 1 bersaglieri infantry", Baltic States: "Soviet Union: 1 infantry"}
  orders: ["move 2 tank, 1 bersaglieri infantry from Germany to Baltic States\ndone"]
  dice: {Baltic States/1/attacker: [1, 6, 6], Baltic States/1/defender: [1]}
  expect:
    status: [complete]
    units: {Germany: '', Baltic States: "Italy: 1 tank, 1 bersaglieri infantry"}
    control: {Baltic States: Italy}

- id: mas-torpedo
  title: A submarine takes the MAS torpedo to a cruiser, which it sinks on 3
  rule: operation-propaganda-italy-mas-torpedo
  power: Italy
  round: 4
  advantages: {Italy: [operation-propaganda-italy-mas-torpedo]}
  units:
    Southern Italy: "Italy: 1 mas siluro infantry"
    sz95: "Italy: 1 submarine"
    sz92: "United Kingdom: 1 cruiser"
  orders: ["sabotage cruiser in sz92 with 1 siluro from Southern Italy\ndone"]
  dice: {sz92/sabotage/ships: [3]}
  expect: {status: [complete], units: {Southern Italy: '', sz92: ''}}

- id: settembre-infantry-attacks
  title: A settembre infantry attacks at 2
  rule: operation-propaganda-italy-ix-settembre
  power: Italy
  round: 4
  units: {Poland: "Italy: 1 settembre infantry", Baltic States: "Soviet Union: 1 infantry"}
  orders: ["move 1 settembre infantry from Poland to Baltic States\ndone"]
  dice:
    Baltic States/1/attacker: [3]
    Baltic States/1/defender: [6]
    Baltic States/2/attacker: [2]
    Baltic States/2/defender: [6]
  expect:
    status: [complete]
    units: {Poland: '', Baltic States: "Italy: 1 settembre infantry"}
    control: {Baltic States: Italy}

- id: settembre-infantry-defends
  title: A settembre infantry defends at 3
  rule: operation-propaganda-italy-ix-settembre
  power: Soviet Union
  round: 4
  units: {Baltic States: "Soviet Union: 1 infantry", Poland: "Italy: 1 settembre infantry"}
  orders: ["move 1 infantry from Baltic States to Poland\ndone"]
  dice: {Poland/1/attacker: [6], Poland/1/defender: [4], Poland/2/defender: [3], Poland/2/attacker: [6]}
  expect: {status: [complete], units: {Baltic States: '', Poland: "Italy: 1 settembre infantry"}}

- id: settembre-infantry-sabotages
  title: A settembre infantry sabotages
  rule: operation-propaganda-italy-ix-settembre
  power: Italy
  round: 4
  treasury: {Soviet Union: 20}
  units: {Poland: "Italy: 1 settembre infantry"}
  orders: ["sabotage economy in Baltic States with 1 settembre infantry from Poland\ndone"]
  dice: {Baltic States/sabotage/unseen: [1], Baltic States/sabotage/damage: [2]}
  expect: {status: [complete], treasury: {Soviet Union: 18}}

- id: blackshirt-against-saboteurs
  title: A blackshirt infantry rolls 2 dice at 2 against a saboteur
  rule: operation-propaganda-italy-blackshirts
  power: Soviet Union
  round: 4
  units: {Poland: "Italy: 1 blackshirt infantry", Baltic States: "Soviet Union: 1 commando infantry"}
  orders: ["sabotage economy in Poland with 1 commando from Baltic States\ndone"]
  dice: {Poland/sabotage/unseen: [4], Poland/sabotage/guards: [6, 2]}
  expect: {status: [complete], units: {Baltic States: ''}}

- id: blackshirt-against-paratroopers
  title: A blackshirt infantry defends with 2 dice at 3 against a paratrooper
  rule: operation-propaganda-italy-blackshirts
  power: Soviet Union
  round: 4
  units: {Baltic States: "Soviet Union: 1 paratrooper infantry", Poland: "Italy: 1 blackshirt infantry"}
  orders: ["move 1 paratrooper infantry from Baltic States to Poland\ndone"]
  dice: {Poland/1/attacker: [6], Poland/1/defender: [6, 3]}
  expect: {status: [complete], units: {Baltic States: '', Poland: "Italy: 1 blackshirt infantry"}}

- id: romanian-fighter-attacks
  title: A romanian fighter attacks at 4, and rolls a miss again
  rule: operation-propaganda-italy-romanian-squadron
  power: Finland
  round: 4
  units: {Poland: "Finland: 1 romanian fighter", Baltic States: "Soviet Union: 1 infantry"}
  orders: ["move 1 romanian fighter from Poland to Baltic States\ndone"]
  dice: {Baltic States/1/attacker: [5], Baltic States/1/attacker/aces: [4], Baltic States/1/defender: [6]}
  expect: {status: [complete], units: {Poland: "Finland: 1 romanian fighter", Baltic States: ''}}

- id: romanians-against-others
  title: Against others the Romanians are no aces
  rule: operation-propaganda-italy-romanian-squadron
  power: Finland
  round: 4
  units: {Tobruk: "Finland: 1 romanian fighter", Alexandria: "United Kingdom: 1 infantry"}
  orders: ["move 1 romanian fighter from Tobruk to Alexandria\ndone"]
  dice:
    Alexandria/1/attacker: [5]
    Alexandria/1/defender: [6]
    Alexandria/2/attacker: [4]
    Alexandria/2/defender: [6]
  expect: {status: [complete], units: {Tobruk: "Finland: 1 romanian fighter", Alexandria: ''}}

- id: alpini-infantry-defends
  title: An alpini infantry defends at 3
  rule: operation-propaganda-italy-alpine
  power: Soviet Union
  round: 4
  units: {Baltic States: "Soviet Union: 1 infantry", Poland: "Italy: 1 alpini infantry"}
  orders: ["move 1 infantry from Baltic States to Poland\ndone"]
  dice: {Poland/1/attacker: [6], Poland/1/defender: [4], Poland/2/defender: [3], Poland/2/attacker: [6]}
  expect: {status: [complete], units: {Baltic States: '', Poland: "Italy: 1 alpini infantry"}}

- id: savoia-cavalry-attacks
  title: A savoia cavalry attacks at 3, and rolls a miss again
  rule: operation-propaganda-italy-savoia
  power: Italy
  round: 4
  units: {Poland: "Italy: 1 savoia cavalry", Baltic States: "Soviet Union: 1 infantry"}
  orders: ["move 1 savoia cavalry from Poland to Baltic States\ndone"]
  dice: {Baltic States/1/attacker: [4], Baltic States/1/attacker/aces: [3], Baltic States/1/defender: [6]}
  expect:
    status: [complete]
    units: {Poland: '', Baltic States: "Italy: 1 savoia cavalry"}
    control: {Baltic States: Italy}

- id: savoia-cavalry-defends
  title: A savoia cavalry takes 2 hits, and heals
  rule: operation-propaganda-italy-savoia
  power: Soviet Union
  round: 4
  units: {Baltic States: "Soviet Union: 1 infantry", Poland: "Italy: 1 savoia cavalry"}
  orders: ["move 1 infantry from Baltic States to Poland\ndone"]
  dice: {Poland/1/attacker: [1], Poland/1/defender: [2]}
  expect: {status: [complete], units: {Baltic States: '', Poland: "Italy: 1 savoia cavalry"}}
