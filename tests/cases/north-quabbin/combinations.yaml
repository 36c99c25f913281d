# Rules that meet in one battle, one bill or one turn.
edition: north-quabbin
cases:
- id: no-fortress-lifts-the-silent-war
  title: In round 1 infantry in a French fortress still defend at 1
  rule: adv-germany-auto-silent-war
  power: Germany
  round: 1
  units: {sz110: "Germany: 1 transport [1 tank]", Normandy Bordeaux: "France: 1 infantry, 1 fortress"}
  orders: ["unload 1 tank from sz110 to Normandy\ndone"]
  dice: {Normandy Bordeaux/1/forts: [2], Normandy Bordeaux/1/attacker: [1], Normandy Bordeaux/1/defender: [2]}
  expect:
    status: [complete]
    control: {Normandy Bordeaux: Germany}
    units: {sz110: "Germany: 1 transport", Normandy Bordeaux: "Germany: 1 tank, 1 fortress"}

- id: no-anti-tank-weapon-lifts-the-silent-war
  title: Nor do anti-tank weapons raise them
  rule: adv-germany-auto-silent-war
  power: Germany
  round: 1
  technologies: {France: [anti-tank]}
  units: {Western Germany: "Germany: 2 tank", France: "France: 1 infantry"}
  orders: ["move 2 tanks from Western Germany to France\ndone"]
  dice: {France/1/attacker: [1, 6], France/1/defender: [2]}
  expect: {status: [complete], control: {France: Germany}, units: {Western Germany: "", France: "Germany: 2 tank"}}

- id: the-maginot-line-defies-the-silent-war
  title: With the advantage the line fires at 3 and raises its infantry, and the report says why
  rule: adv-france-maginot
  power: Germany
  round: 1
  advantages: {France: [adv-france-maginot]}
  units: {Western Germany: "Germany: 2 tank", France: "France: 1 infantry, 1 fortified-line"}
  orders: ["move 2 tanks from Western Germany to France\ndone"]
  dice: {France/1/forts: [3], France/1/attacker: [6, 6], France/1/defender: [3]}
  expect:
    status: [complete]
    units: {Western Germany: ""}
    told: ["Maginot Line: applies to the defender's 1 fortified-line"]

- id: a-pillbox-adds-to-a-fortress
  title: Infantry with both defends at 4
  rule: [unit-pillbox, structure-fortress]
  power: United States
  round: 4
  units: {sz17: "United States: 1 transport [1 tank]", Iwo Jima: "Japan: 1 infantry, 1 fortress, 1 pillbox"}
  orders: ["unload 1 tank from sz17 to Iwo Jima\ndone"]
  dice: {Iwo Jima/1/forts: [6], Iwo Jima/1/attacker: [6], Iwo Jima/1/defender: [4]}
  expect: {status: [complete], units: {sz17: "United States: 1 transport"}}

- &island
  id: island-tactics-give-two-hits-and-no-third
  title: Infantry that the bombardment wounds falls to the next hit
  rule: adv-japan-island-tactics
  power: United States
  round: 4
  advantages: {Japan: [adv-japan-island-tactics]}
  units: {sz17: "United States: 1 battleship, 1 transport [1 tank]", Iwo Jima: "Japan: 1 infantry"}
  orders: ["unload 1 tank from sz17 to Iwo Jima\ndone"]
  dice: {Iwo Jima/bombard: [1], Iwo Jima/1/attacker: [1], Iwo Jima/1/defender: [6]}
  expect:
    status: [complete]
    control: {Iwo Jima: United States}
    units: {sz17: "United States: 1 battleship, 1 transport", Iwo Jima: "United States: 1 tank"}
- <<: *island
  id: an-old-wound-leaves-one-hit
  title: Infantry wounded in an earlier battle falls to the first hit
  rule: []
  units: {sz17: "United States: 1 battleship, 1 transport [1 tank]", Iwo Jima: "Japan: 1 infantry (1 damage)"}
  dice: {Iwo Jima/bombard: [6], Iwo Jima/1/attacker: [1], Iwo Jima/1/defender: [6]}

- id: italian-battleships-suppress-with-two-dice
  title: Every bombardment of an Italian battleship has two dice
  rule: [adv-italy-vittorio-veneto, tech-suppressing-fire]
  power: Italy
  round: 4
  advantages: {Italy: [adv-italy-vittorio-veneto]}
  technologies: {Italy: [suppressing-fire]}
  units: {sz96: "Italy: 1 battleship, 1 transport [1 tank]", Malta: "United Kingdom: 1 infantry"}
  orders: ["unload 1 tank from sz96 to Malta\ndone"]
  dice: {Malta/bombard: [6, 6], Malta/1/attacker: [6], Malta/1/defender: [6], Malta/2/bombard: [6, 4]}
  expect:
    status: [complete]
    control: {Malta: Italy}
    units: {sz96: "Italy: 1 battleship, 1 transport", Malta: "Italy: 1 tank"}

- id: two-offers-of-a-pair-do-not-stack
  title: Three infantry cost 8, though two rules sell a pair for 5
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 8}
  advantages: {Soviet Union: [adv-ussr-patriotic-war]}
  technologies: {Soviet Union: [industrial-technology]}
  units: {Russia: "Soviet Union: 1 factory"}
  orders: ["buy 3 inf\ndone"]
  expect: {status: [complete], treasury: {Soviet Union: 37}, units: {Russia: "Soviet Union: 1 factory, 3 infantry"}}

- id: no-base-speeds-carrier-aircraft-in-the-fog
  title: In the Fog of War a fighter on a carrier in port flies 4, not 5
  power: Japan
  round: 2
  relations: [{powers: [Japan, United States], stance: peace}]
  units: {Japan: "Japan: 1 naval-base", sz6: "Japan: 1 carrier, 1 fighter"}
  orders:
  - "declare fog of war\nnoncombat\nmove 1 fighter from sz6 to Siam\ndone"
  - "noncombat\nmove 1 fighter from sz6 to Siam\ndone"
  expect: {status: [rejected, complete], error_line: {1: 3}, units: {sz6: "Japan: 1 carrier", Siam: "Japan: 1 fighter"}}

- id: a-captured-launcher-needs-rockets
  title: A power without Rockets cannot fire a launcher that it has taken
  power: Germany
  round: 4
  units: {Holland Belgium: "Germany: 1 rocket aaa", United Kingdom: "United Kingdom: 1 factory"}
  orders: ["rocket from Holland to UK\ndone"]
  expect: {status: [rejected], error: no rocket launcher}

- id: a-captured-gun-needs-radar
  title: For a power without Radar a refitted gun hits only on 1
  power: Germany
  round: 4
  units: {Poland: "Germany: 1 bomber", Eastern Poland: "Soviet Union: 1 radar aaa"}
  orders: ["noncombat\nmove 1 bomber from Poland via Eastern Poland to Romania\ndone"]
  dice: {Eastern Poland/flyover: [2]}
  expect: {status: [complete], units: {Poland: "", Romania: "Germany: 1 bomber"}}

- id: nobody-drops-on-a-second-capital
  title: Once Britain governs from India, neither paratroopers nor saboteurs are dropped there
  power: Japan
  round: 4
  control: {United Kingdom: Germany}
  marks: [{name: capital, power: United Kingdom, space: India}]
  units: {Siam: "Japan: 1 air-transport, 2 paratrooper infantry"}
  orders: ["drop 2 paratroopers from Siam on India\ndone", "sabotage economy in India with 2 paratroopers from Siam\ndone"]
  expect: {status: [rejected, rejected], error: no airdrop can reach India}

- id: no-placement-without-a-capital
  title: A tank that was waiting when Moscow fell is placed neither by order nor unasked
  power: Soviet Union
  round: 4
  control: {Russia: Germany}
  held: {Soviet Union: {tank: 1}}
  units: {Novgorod: "Soviet Union: 1 factory"}
  orders: ["place 1 tank in Novgorod\ndone", done]
  expect: {status: [rejected, complete], error: places nothing while the enemy holds its capital}

- id: no-repair-without-a-capital
  title: A power whose capital is lost pays for no repair
  power: France
  round: 5
  control: {France: Germany}
  treasury: {France: 11}
  units: {Morocco: "France: 1 naval-base (1 damage)"}
  orders: ["repair naval base in Morocco\ndone"]
  expect: {status: [rejected], error: cannot spend}

- id: the-neutral-budget-buys-guns-and-mines
  title: What the neutral United States sets aside pays for an AA gun and a mine
  rule: adv-us-auto-neutral-budget-1940
  power: United States
  round: 1
  setup: start
  treasury: {United States: 0}
  orders: [done, done, done, done, done, done, done, done, done, done, done, done,
    "buy 1 aaa, 1 mine\nplace 1 aaa in Alaska\nplace 1 mine in sz1\ndone"]
  expect:
    status: [complete, complete, complete, complete, complete, complete, complete, complete, complete, complete,
      complete, complete, complete]
    treasury: {United States: 60}
    units: {Alaska: "United States: 1 aaa", sz1: "United States: 1 naval-mine"}

- &mongolia
  id: the-treaty-keeps-mongolia-from-persuasion
  title: While the treaty holds Japan cannot win Mongolia over
  rule: adv-ussr-auto-non-aggression
  power: Japan
  round: 3
  treasury: {Japan: 5}
  relations: [{powers: [Japan, Soviet Union], stance: peace}]
  orders: ["persuade Ulaanbaatar\ndone"]
  expect: {status: [rejected], error: Non-Aggression Treaty forbids this}
- <<: *mongolia
  id: the-treaty-covers-no-other-neutral
  title: It may try elsewhere
  rule: []
  orders: ["persuade Afghanistan\ndone"]
  dice: {Afghanistan/persuasion: [5]}
  expect: {status: [complete], treasury: {Japan: 26}}

- id: a-new-ally-was-not-friendly-when-the-turn-began
  title: In the turn in which Turkey joins, no aircraft lands there and no ship passes its straits
  power: Italy
  round: 4
  treasury: {Italy: 10}
  options: {advantages: "0"}
  units: {Albania: "Italy: 1 fighter", Bulgaria: "Italy: 1 fighter", sz99: "Italy: 1 cruiser"}
  orders:
  - "persuade Turkey\nroll"
  - "noncombat\nmove 1 fighter from Bulgaria via sz100 to Turkey\ndone"
  - "noncombat\nmove 1 cruiser from sz99 to sz100\ndone"
  - done
  dice: {Turkey/persuasion: [8]}
  expect: {status: [waiting, rejected, rejected, complete], error_line: {2: 2, 3: 2}, sides: {Turkey: Axis}}

- id: special-troops-do-not-pass-to-another-power
  title: Lent to the Soviet Union, a legionnaire becomes plain infantry, but an ace and a paratrooper stay so
  rule: core-lend-lease
  power: France
  round: 5
  advantages: {Soviet Union: [adv-ussr-lend-lease]}
  units: {Russia: "France: 1 legion infantry, 1 paratrooper infantry, 1 ace fighter"}
  orders: ["lend all units in Russia to USSR\ndone", done, done, "convert all units in Russia\ndone"]
  expect:
    status: [complete, complete, complete, complete]
    units: {Russia: "Soviet Union: 1 infantry, 1 paratrooper infantry, 1 ace fighter"}

- &old_carrier
  id: a-new-fighter-needs-a-new-carrier
  title: A fighter is not built on an old carrier, though a Zero is
  power: Japan
  round: 4
  treasury: {Japan: 46}
  units: {Japan: "Japan: 1 factory", sz6: "Japan: 1 carrier"}
  orders: ["buy 1 fighter\nplace 1 fighter in sz6\ndone", "buy 1 zero\nplace 1 zero in sz6\ndone"]
  expect: {status: [rejected, complete], error: new carriers, units: {sz6: "Japan: 1 carrier, 1 carrier-aircraft"}}
- <<: *old_carrier
  id: a-new-carrier-takes-two-new-fighters
  title: A new carrier takes two fighters, and the old one beside it no third
  orders:
  - "buy 1 carrier, 3 fighters\nplace 1 carrier, 3 fighters in sz6\ndone"
  - "buy 1 carrier, 2 fighters, 1 zero\nplace 1 zero, 2 fighters, 1 carrier in sz6\ndone"
  expect: {status: [rejected, complete], units: {sz6: "Japan: 2 carrier, 2 fighter, 1 carrier-aircraft"}}

- id: a-gun-needs-no-factory-but-old-land
  title: An AA gun cannot be placed in a territory just taken
  power: Germany
  round: 4
  treasury: {Germany: 5}
  units: {Poland: "Germany: 1 tank"}
  orders: ["buy 1 aaa\nmove 1 tank from Poland to Baltic States\nplace 1 aaa in Baltic States\ndone"]
  expect: {status: [rejected], error: needs a territory that Germany has controlled since the turn began}

- &drop
  id: a-destroyer-fights-transports-after-the-landing
  title: The troops land past an enemy transport, and the destroyer then fights it, without the cruiser that bombarded
  rule: core-sea-movement
  power: United Kingdom
  round: 4
  control: {Normandy Bordeaux: Germany}
  units:
    sz109: "United Kingdom: 1 destroyer, 1 cruiser, 1 transport [1 tank]"
    sz110: "Germany: 1 transport"
    Normandy Bordeaux: "Germany: 1 infantry"
  orders:
  - |
    move 1 destroyer, 1 cruiser from sz109 to sz110
    move 1 tank from sz109 via sz110 to Normandy
    in sz110: lose transport
    done
  dice: {Normandy Bordeaux/bombard: [1], sz110/1/attacker: [2], sz110/1/defender: [1]}
  expect:
    status: [complete]
    control: {Normandy Bordeaux: France}
    units: {sz109: "", sz110: "United Kingdom: 1 destroyer, 1 cruiser", Normandy Bordeaux: "United Kingdom: 1 tank"}
- <<: *drop
  id: the-battle-after-a-landing-may-be-broken-off
  title: The ships may retreat from it, and the troops stay ashore
  orders:
  - |
    move 1 destroyer from sz109 to sz110
    move 1 tank from sz109 via sz110 to Normandy
    in sz110: retreat to sz111 after round 1
    done
  - |
    move 1 destroyer from sz109 to sz110
    move 1 tank from sz109 via sz110 to Normandy
    in sz110: retreat after round 1
    done
  dice: {Normandy Bordeaux/1/attacker: [1], Normandy Bordeaux/1/defender: [6], sz110/1/attacker: [6], sz110/1/defender: [6]}
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    control: {Normandy Bordeaux: France}
    units: {sz109: "United Kingdom: 1 destroyer, 1 cruiser, 1 transport", Normandy Bordeaux: "United Kingdom: 1 tank"}
- <<: *drop
  id: no-battle-follows-a-landing-without-a-destroyer
  title: Transports alone do not see each other
  rule: []
  orders: ["move 1 tank from sz109 via sz110 to Normandy\ndone"]
  dice: {Normandy Bordeaux/1/attacker: [1], Normandy Bordeaux/1/defender: [6]}
  expect:
    status: [complete]
    control: {Normandy Bordeaux: France}
    units:
      sz109: "United Kingdom: 1 destroyer, 1 cruiser"
      sz110: "Germany: 1 transport; United Kingdom: 1 transport"
      Normandy Bordeaux: "United Kingdom: 1 tank"

- &frogmen
  id: no-kayak-passes-a-shut-canal
  title: Frogmen paddle through neither neutral straits nor the enemy's canal
  power: Italy
  round: 4
  options: {advantages: "0"}
  control: {Crete: Italy, Alexandria: Italy}
  units:
    Crete: "Italy: 1 mas infantry"
    Alexandria: "Italy: 1 mas infantry"
    sz99: "Italy: 1 transport [1 paratrooper infantry]"
    sz100: "Soviet Union: 1 transport"
    sz81: "United Kingdom: 1 cruiser"
  orders:
  - "sabotage transport in sz100 with 1 mas from Crete\ndone"
  - "sabotage cruiser in sz81 with 1 mas from Alexandria\ndone"
  expect: {status: [rejected, rejected], error: shut to ships}
- <<: *frogmen
  id: frogmen-who-force-the-straits-provoke-turkey
  title: Turkey joins the Allies when frogmen force a passage
  rule: neutral-turkish-straits
  orders: ["force passage of Turkey\nsabotage transport in sz100 with 1 mas from Crete\ndone"]
  dice: {sz100/sabotage/ships: [6]}
  expect: {status: [complete], sides: {Turkey: Allies}}
- <<: *frogmen
  id: saboteurs-who-sail-the-straits-provoke-turkey
  title: And when a transport takes saboteurs through and back
  rule: neutral-turkish-straits
  orders: ["force passage of Turkey\nsabotage economy in Ukraine with 1 paratrooper from sz99\ndone"]
  dice: {Ukraine/sabotage/unseen: [1], Ukraine/sabotage/damage: [1]}
  expect: {status: [complete], sides: {Turkey: Allies}}

- id: a-voyage-repairs-nothing
  title: A damaged tank and a disabled gun that end the turn at sea are stored so
  power: Germany
  round: 4
  units: {Germany: "Germany: 1 heavy-tank (1 damage), 1 aaa (1 damage)", sz114: "Germany: 2 transport"}
  orders: ["noncombat\nload 1 heavy tank, 1 aaa from Germany to sz114\ndone"]
  expect:
    status: [complete]
    units: {Germany: "", sz114: "Germany: 1 transport [1 heavy-tank (1 damage)], 1 transport [1 aaa (1 damage)]"}

- id: the-interned-do-not-strike-from-afar
  title: British units in a Soviet Union at peace neither sabotage, shell nor fire rockets
  rule: neutral-internment
  power: United Kingdom
  round: 1
  setup: start
  technologies: {United Kingdom: [rockets]}
  units:
    Baltic States: "United Kingdom: 1 commando infantry, 1 siege-gun, 1 rocket aaa"
    Poland: "Germany: 1 infantry, 1 factory"
  orders:
  - "sabotage economy in Poland with 1 commando from Baltic States\ndone"
  - "shell Poland from Baltic States\ndone"
  - "rocket from Baltic States to Poland\ndone"
  expect: {status: [rejected, rejected, rejected], error: are interned}

- id: a-neutral-builds-capital-ships-at-a-base
  title: The neutral United States launches a destroyer off Alaska, but no cruiser
  rule: adv-us-auto-neutral-limits
  power: United States
  round: 1
  setup: start
  units: {Alaska: "United States: 1 factory"}
  orders: ["buy 1 cruiser\nplace 1 cruiser in sz2\ndone", "buy 1 destroyer\nplace 1 destroyer in sz2\ndone"]
  expect: {status: [rejected, complete], error_line: {1: 2}, units: {sz2: "United States: 1 destroyer"}}
