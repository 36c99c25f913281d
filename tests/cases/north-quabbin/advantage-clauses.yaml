# The lesser clauses of the national advantages: what lapses, what is excepted, and what the report must say.
edition: north-quabbin
cases:
- &salvage
  id: unspent-naval-salvage-is-forfeit
  title: What a destroyer leaves of the credit goes to the bank
  rule: adv-italy-naval-salvage
  power: Italy
  round: 4
  advantages: {Italy: [adv-italy-naval-salvage]}
  marks: [{name: earmarked, power: Italy, text: adv-italy-naval-salvage, number: 10}]
  units: {Southern Italy: "Italy: 1 factory"}
  orders: ["buy 1 destroyer\nplace 1 destroyer in sz97\ndone"]
  expect: {status: [complete], units: {sz97: "Italy: 1 destroyer"}, told: [Italy forfeited the 2 IPCs]}

- id: spanish-salvage-lapses-with-no-purchase
  title: The credit is lost even if nothing is bought
  rule: adv-spain-naval-salvage
  power: Spain
  round: 4
  sides: {Spain: Axis}
  advantages: {Spain: [adv-spain-naval-salvage]}
  marks: [{name: earmarked, power: Spain, text: adv-spain-naval-salvage, number: 3}]
  orders: [done]
  expect: {status: [complete], told: [Spain forfeited the 3 IPCs]}

- <<: *salvage
  id: this-turns-wrecks-wait-for-the-next-purchase
  title: Credit that is earned after the purchase is kept
  marks: []
  units: {sz95: "Italy: 1 cruiser", sz97: "United Kingdom: 1 destroyer"}
  orders: ["move 1 cruiser from sz95 to sz97\ndone"]
  dice: {sz97/1/attacker: [1], sz97/1/defender: [6]}
  expect:
    status: [complete]
    units: {sz95: "", sz97: "Italy: 1 cruiser"}
    marks: [{name: earmarked, power: Italy, number: 1}]
    untold: [forfeited]

- &monroe
  id: a-monroe-landing-does-not-strand-the-turn
  title: The transport of a lawful assault stays where it unloaded, though that is off no American land
  rule: adv-us-monroe-doctrine
  power: United States
  round: 2
  setup: start
  advantages: {United States: [adv-us-monroe-doctrine]}
  control: {French Guiana: Germany}
  units: {sz89: "United States: 1 transport [1 infantry], 1 destroyer", French Guiana: "Germany: 1 infantry"}
  orders: ["strike Germany in French Guiana\nmove 1 infantry from sz89 via sz88 to French Guiana\ndone"]
  dice: {French Guiana/1/attacker: [1], French Guiana/1/defender: [6]}
  expect:
    status: [complete]
    control: {French Guiana: France}
    units:
      sz89: "United States: 1 destroyer"
      sz88: "United States: 1 transport"
      French Guiana: "United States: 1 infantry"

- <<: *monroe
  id: a-monroe-landing-frees-no-other-ship
  title: A destroyer may not follow it there in the noncombat move
  rule: adv-us-auto-neutral-limits
  orders:
  - |
    strike Germany in French Guiana
    move 1 infantry from sz89 via sz88 to French Guiana
    noncombat
    move 1 destroyer from sz89 to sz88
    done
  - done
  expect:
    status: [waiting, complete]
    error: A destroyer cannot end its turn in sz88
    control: {French Guiana: France}
    units:
      sz89: "United States: 1 destroyer"
      sz88: "United States: 1 transport"
      French Guiana: "United States: 1 infantry"

- &mason
  id: the-mason-does-not-ward-off-a-cruiser
  title: A submarine's presence does not save it from gunfire
  rule: adv-us-minority-uss-mason
  power: Germany
  round: 4
  units: {sz112: "Germany: 1 cruiser, 1 submarine", sz110: "United States: 1 mason escort"}
  orders: ["move 1 cruiser, 1 submarine from sz112 to sz110\ndone"]
  dice: {sz110/1/attacker-subs: [6], sz110/1/attacker: [1], sz110/1/defender: [6], sz110/1/defender/aces: [6]}
  expect: {status: [complete], units: {sz112: "", sz110: "Germany: 1 cruiser, 1 submarine"}, untold: [warded]}

- <<: *mason
  id: the-mason-wards-off-one-hit-in-a-battle
  title: The second submarine hit sinks it
  units: {sz112: "Germany: 1 submarine", sz110: "United States: 1 mason escort"}
  orders: ["move 1 submarine from sz112 to sz110\ndone"]
  dice: {sz110/1/attacker-subs: [1], sz110/1/defender: [6], sz110/1/defender/aces: [6], sz110/2/attacker-subs: [1]}
  expect: {status: [complete], units: {sz112: "", sz110: "Germany: 1 submarine"}, told: [1 mason escort warded off]}

- id: indian-volunteers-stay-where-they-rise
  title: Infantry that are raised by a capture have no noncombat move
  rule: adv-japan-indian-national-army
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-indian-national-army]}
  units: {Siam: "Japan: 1 tank"}
  orders: ["move 1 tank from Siam to Shan State\nnoncombat\nmove 1 infantry from Shan State to Siam\ndone"]
  expect: {status: [rejected], error: Indian National Army has just raised}

- id: a-conceded-gun-is-destroyed
  title: The victor does not capture the AA gun of a Greek army that concedes
  rule: adv-greece-honorable-defeat
  power: Germany
  round: 4
  sides: {Greece: Allies}
  advantages: {Greece: [adv-greece-honorable-defeat]}
  standing: {Greece: "defending anywhere: concede"}
  units: {Crete: "Greece: 2 infantry, 1 aaa", sz99: "Germany: 1 transport [2 infantry]"}
  orders: ["unload 2 infantry from sz99 to Crete\ndone"]
  expect:
    status: [complete]
    control: {Crete: Germany}
    units: {Crete: "Germany: 2 infantry", Greece: "Greece: 2 infantry", sz99: "Germany: 1 transport"}

- id: in-1941-the-free-roll-is-for-portugal-alone
  title: Greece is the alternative only in 1940
  rule: adv-uk-portugal-or-greece
  power: United Kingdom
  round: 4
  board: {regions: {map-1941: [Germany]}}
  advantages: {United Kingdom: [adv-uk-portugal-or-greece]}
  orders: ["persuade Greece\ndone", "persuade Portugal\ndone"]
  dice: {Portugal/persuasion: [2]}
  expect: {status: [rejected, complete], error: Persuading Greece costs}

- id: no-later-fighter-becomes-a-zero-ace
  title: The aces are set aside at the start, so a new fighter is plain
  rule: adv-japan-zero-aces
  power: Japan
  round: 4
  treasury: {Japan: 10}
  advantages: {Japan: [adv-japan-zero-aces]}
  units: {Japan: "Japan: 1 factory", Korea: "Japan: 1 fighter"}
  orders: ["buy 1 fighter\ndone", done, done, done, done, done, done, done, done, done, done, done, done]
  expect:
    status: [complete, complete, complete, complete, complete, complete, complete, complete, complete, complete, complete, complete, complete]
    power: China
    units: {Japan: "Japan: 1 factory, 1 fighter", Korea: "Japan: 1 ace fighter"}

- id: a-second-landing-is-one-line
  title: A transport that is sailed on by itself is told how to land again
  rule: adv-japan-lightning-assaults
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-lightning-assaults]}
  units: {sz20: "Japan: 1 transport [2 infantry]"}
  orders: ["unload 1 infantry from sz20 to Kwangtung\nmove 1 transport from sz20 to sz35\ndone"]
  expect: {status: [rejected], error: '"move UNITS from sz20 via ZONE to LAND"'}

- id: mud-is-named-when-it-slows-a-tank
  title: The refusal says why a tank moves only 1
  rule: adv-ussr-rasputitsa
  power: United Kingdom
  round: 4
  advantages: {Soviet Union: [adv-ussr-rasputitsa]}
  marks: [{name: rasputitsa, power: Soviet Union, lasts: round}]
  units: {Russia: "United Kingdom: 1 tank"}
  orders: ["noncombat\nmove 1 tank from Russia to Novosibirsk\ndone"]
  expect: {status: [rejected], error: Tanks move 1 space under Rasputitsa}

- id: the-red-ball-express-is-credited
  title: The report says what let a truck through hostile land
  rule: adv-us-minority-red-ball
  power: United States
  round: 4
  units: {France: "United States: 1 red-ball truck"}
  orders: ["noncombat\nmove 1 truck from France via Holland Belgium to Normandy Bordeaux\ndone"]
  expect:
    status: [complete]
    units: {France: "", Normandy Bordeaux: "United States: 1 red-ball truck"}
    told: ["Red Ball Express: let 1 red-ball truck through hostile land"]

- id: a-second-attack-die-is-not-credited-in-defence
  title: The 761st defends with one die, so the report does not name it
  power: Germany
  round: 4
  units: {Western Germany: "Germany: 1 tank", France: "United States: 1 black-panther tank"}
  orders: ["move 1 tank from Western Germany to France\ndone"]
  dice: {France/1/attacker: [6], France/1/defender: [1]}
  expect: {status: [complete], units: {Western Germany: ""}, untold: [761st]}

- id: tora-is-not-credited-against-an-attacker
  title: It lowers only the defence of Allied ships
  power: United States
  round: 2
  advantages: {Japan: [adv-japan-tora]}
  marks: [{name: tora, power: Japan, lasts: round}]
  units: {sz26: "United States: 1 cruiser", sz25: "Japan: 1 destroyer"}
  orders: ["move 1 cruiser from sz26 to sz25\ndone"]
  dice: {sz25/1/attacker: [3], sz25/1/defender: [6]}
  expect: {status: [complete], units: {sz26: "", sz25: "United States: 1 cruiser"}, untold: [Tora]}

- <<: *monroe
  id: a-carrier-recovers-a-monroe-strike
  title: The carrier may sail to the fighter that it launched, since the turn could not otherwise end
  control: {}
  units: {sz89: "United States: 1 carrier, 1 fighter", sz85: "Germany: 1 destroyer"}
  orders:
  - |
    strike Germany in sz85
    move 1 fighter from sz89 to sz85
    noncombat
    move 1 carrier from sz89 to sz86
    land 1 fighter in sz86
    done
  dice: {sz85/1/attacker: [1], sz85/1/defender: [6]}
  expect: {status: [complete], units: {sz89: "", sz85: "", sz86: "United States: 1 carrier, 1 fighter"}}
