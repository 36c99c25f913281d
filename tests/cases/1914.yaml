# Axis & Allies 1914. A note that starts "Ruling" marks a case that rests on one.
# Land values (attack/defence): infantry 2/3, artillery 3/3, tank 2/1, fighter 2/2. Supported attacking infantry and
# tanks 3; artillery with air supremacy 4 on either side; a bombarding battleship 4.
edition: "1914"
cases:

# Purchase, repair and placement

- id: unit-prices
  title: One of every unit costs 52 IPCs, and ships may be split between home bases
  source: "Step 1 Order Units and Repair Battleships; Phase 4 Mobilize New Units"
  power: Germany
  round: 4
  treasury: {Germany: 52}
  orders:
  - |
    buy 2 infantry, 1 artillery, 1 tank, 1 fighter, 1 battleship, 1 cruiser, 1 submarine, 1 transport
    place 1 battleship, 1 cruiser in sz10
    place 1 submarine, 1 transport in sz11
    done
  - |
    buy 1 infantry, 1 artillery, 1 tank, 1 fighter, 1 battleship, 1 cruiser, 1 submarine, 1 transport
    place 1 battleship, 1 cruiser in sz10
    place 1 submarine, 1 transport in sz11
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units:
      Berlin: "Germany: 1 infantry, 1 artillery, 1 tank, 1 fighter"
      sz10: "Germany: 1 battleship, 1 cruiser"
      sz11: "Germany: 1 submarine, 1 transport"
    treasury: {Germany: 35}
    power: France

- id: no-tanks-before-round-four
  title: Tanks are not for sale in round three
  source: "Step 1 Order Units and Repair Battleships"
  power: Germany
  round: 3
  treasury: {Germany: 10}
  orders:
  - |
    buy 1 infantry, 1 tank
    done
  - |
    buy 1 infantry, 1 fighter
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units: {Berlin: "Germany: 1 infantry, 1 fighter"}
    treasury: {Germany: 36}

- id: british-land-units-in-london-or-india
  title: New British land units go to London or, in any number, to India, and nowhere else
  source: "Phase 4 Mobilize New Units"
  power: British Empire
  treasury: {British Empire: 21}
  orders:
  - |
    buy 7 infantry
    place 6 infantry in India
    place 1 infantry in Wales
    done
  - |
    buy 7 infantry
    place 6 infantry in India
    place 1 infantry in London
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units: {India: "British Empire: 6 infantry", London: "British Empire: 1 infantry"}
    treasury: {British Empire: 30}

- id: placement-swaps-in-an-infantry
  title: With no infantry of its own in the capital, one new unit becomes an infantry without refund
  source: "Phase 4 Mobilize New Units"
  power: Germany
  treasury: {Germany: 8}
  units: {Berlin: "Austria-Hungary: 1 infantry"}
  orders:
  - |
    buy 2 artillery
    place 2 artillery in Berlin
    done
  expect:
    status: [complete]
    units: {Berlin: "Austria-Hungary: 1 infantry; Germany: 1 infantry, 1 artillery"}
    treasury: {Germany: 35}

- id: ships-only-at-an-original-base-still-held
  title: Neither a captured base nor a home base in enemy hands takes new ships
  source: "Sea Zones; Phase 4 Mobilize New Units"
  power: Germany
  round: 2
  treasury: {Germany: 9}
  control: {Brest: Germany, Kiel: British Empire}
  orders:
  - |
    buy 1 cruiser
    place 1 cruiser in sz15
    done
  - |
    buy 1 cruiser
    place 1 cruiser in sz10
    done
  - |
    buy 1 cruiser
    place 1 cruiser in sz11
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 2, 2: 2}
    units: {sz11: "Germany: 1 cruiser"}
    treasury: {Germany: 35}

- id: contested-capital-still-builds
  title: A power whose capital is contested buys, places there and in its hostile sea zone, and collects the rest of its income
  source: "Phase 2 Movement; Phase 4 Mobilize New Units; Phase 5 Collect Income"
  power: Italy
  round: 2
  treasury: {Italy: 10}
  control: {Rome: null}
  units:
    Rome: "Austria-Hungary: 2 infantry; Italy: 1 infantry"
    sz17: "Austria-Hungary: 1 cruiser"
  orders:
  - |
    buy 1 infantry, 1 submarine
    place 1 infantry in Rome
    place 1 submarine in sz17
    done
  expect:
    status: [complete]
    units:
      Rome: "Austria-Hungary: 2 infantry; Italy: 2 infantry"
      sz17: "Austria-Hungary: 1 cruiser; Italy: 1 submarine"
    treasury: {Italy: 12, Austria-Hungary: 0}

- id: battleship-repair-at-a-base-you-control
  title: Battleships mend free at a home or captured base, but not at an ally's base, at sea or out of turn
  source: "Sea Zones; Step 1 Order Units and Repair Battleships; Step 3. Remove Casualties"
  note: "Ruling: the free repair needs no order."
  power: Germany
  round: 2
  control: {Brest: Germany}
  units:
    sz10: "Germany: 1 battleship (1 damage)"
    sz15: "Germany: 1 battleship (1 damage)"
    sz18: "Germany: 1 battleship (1 damage); Austria-Hungary: 1 battleship (1 damage)"
    sz5: "Germany: 1 battleship (1 damage)"
  orders:
  - |
    done
  expect:
    status: [complete]
    units: {sz10: "Germany: 1 battleship", sz15: "Germany: 1 battleship"}
    treasury: {Germany: 37}

# Land movement and contested territories

- id: land-units-move-one-territory
  title: Even a tank moves one territory; an empty hostile one falls without dice and the one left empty is kept
  source: "Phase 2 Movement; Land Combat; Taking Control of a Territory"
  power: Germany
  round: 4
  control: {Lorraine: Germany}
  units: {Lorraine: "Germany: 1 infantry, 1 tank"}
  orders:
  - |
    move 1 infantry from Lorraine to Burgundy
    move 1 tank from Lorraine via Picardy to Burgundy
    done
  - |
    move 1 infantry, 1 tank from Lorraine to Burgundy
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units: {Lorraine: "", Burgundy: "Germany: 1 infantry, 1 tank"}
    control: {Burgundy: Germany}
    treasury: {Germany: 39}

- id: arriving-army-needs-its-own-infantry
  title: Artillery may not join an ally's infantry without an infantry of its own
  source: "Phase 2 Movement"
  power: Germany
  units:
    Silesia: "Germany: 2 infantry, 1 artillery"
    Galicia: "Austria-Hungary: 2 infantry"
  orders:
  - |
    move 1 artillery from Silesia to Galicia
    done
  - |
    move 1 artillery from Silesia to Galicia
    move 1 infantry from Silesia to Galicia
    done
  expect:
    status: [rejected, complete]
    units:
      Silesia: "Germany: 1 infantry"
      Galicia: "Austria-Hungary: 2 infantry; Germany: 1 infantry, 1 artillery"

- id: army-left-behind-needs-an-infantry
  title: The last infantry may leave its artillery only if another arrives by the end of movement
  source: "Phase 2 Movement; General Movement Rules"
  power: Germany
  units:
    Ruhr: "Germany: 1 infantry, 1 artillery"
    Kiel: "Germany: 1 infantry"
  orders:
  - |
    move 1 infantry from Ruhr to Alsace
    done
  - |
    move 1 infantry from Ruhr to Alsace
    move 1 infantry from Kiel to Ruhr
    done
  expect:
    status: [rejected, complete]
    units: {Kiel: "", Alsace: "Germany: 1 infantry"}

- id: leaving-contested-only-for-own-territory
  title: From a contested territory land units may fall back to their own power's land, not to hostile or allied land
  source: "Phase 2 Movement"
  power: Germany
  round: 2
  control: {Poland: null}
  units: {Poland: "Germany: 2 infantry; Russia: 1 infantry"}
  orders:
  - |
    move 1 infantry from Poland to Belarus
    done
  - |
    move 1 infantry from Poland to Galicia
    done
  - |
    move 1 infantry from Poland to Prussia
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 1, 2: 1}
    units: {Poland: "Germany: 1 infantry; Russia: 1 infantry", Prussia: "Germany: 1 infantry"}
    treasury: {Germany: 35}

- id: contested-to-contested-needs-own-units-already-there
  title: A sideways move needs the power's units in the other contested territory before the turn began
  source: "Phase 2 Movement; General Movement Rules"
  note: "Ruling: \"already\" means at the start of the turn, so a unit sent ahead this turn opens nothing."
  power: Germany
  round: 2
  control: {Poland: null, Ukraine: null, Belarus: null}
  units:
    Poland: "Germany: 2 infantry; Russia: 1 infantry"
    Ukraine: "Austria-Hungary: 1 infantry; Russia: 1 infantry"
    Belarus: "Germany: 1 infantry; Russia: 1 infantry"
    Galicia: "Germany: 1 infantry"
  orders:
  - |
    move 1 infantry from Galicia to Ukraine
    move 1 infantry from Poland to Ukraine
    done
  - |
    move 1 infantry from Galicia to Ukraine
    move 1 infantry from Poland to Belarus
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Galicia: ""
      Poland: "Germany: 1 infantry; Russia: 1 infantry"
      Ukraine: "Austria-Hungary: 1 infantry; Germany: 1 infantry; Russia: 1 infantry"
      Belarus: "Germany: 2 infantry; Russia: 1 infantry"

- id: leaving-contested-by-sea
  title: Troops shipped out of a contested territory may land at home or stay at sea, but not assault
  source: "Phase 2 Movement"
  power: British Empire
  round: 2
  control: {Smyrna: null}
  units:
    Smyrna: "British Empire: 3 infantry; Ottoman Empire: 1 infantry"
    sz19: "British Empire: 1 transport"
  orders:
  - |
    load 2 infantry from Smyrna to sz19
    unload 1 infantry from sz19 to Trans-Jordan
    done
  - |
    load 2 infantry from Smyrna to sz19
    unload 1 infantry from sz19 to Egypt
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Smyrna: "British Empire: 1 infantry; Ottoman Empire: 1 infantry"
      sz19: "British Empire: 1 transport [1 infantry]"
      Egypt: "British Empire: 1 infantry"

- id: abandoned-territory-goes-to-the-other-side
  title: An abandoned territory goes to its original owner if that is an enemy, else to the enemy standing in it
  source: "Phase 2 Movement"
  power: Germany
  round: 2
  control: {Poland: null, Alsace: null}
  units:
    Poland: "Germany: 1 infantry; British Empire: 1 infantry"
    Alsace: "Germany: 1 infantry; British Empire: 1 infantry"
  orders:
  - |
    move 1 infantry from Poland to Prussia
    move 1 infantry from Alsace to Munich
    done
  expect:
    status: [complete]
    units:
      Poland: "British Empire: 1 infantry"
      Alsace: "British Empire: 1 infantry"
      Prussia: "Germany: 1 infantry"
      Munich: "Germany: 1 infantry"
    control: {Poland: Russia, Alsace: British Empire}
    treasury: {Germany: 32}

- id: allies-choose-who-takes-an-abandoned-territory
  title: Two allies left in an abandoned territory agree on its controller
  source: "Phase 2 Movement"
  power: Germany
  round: 2
  control: {Alsace: null}
  units: {Alsace: "Germany: 1 infantry; France: 2 infantry; British Empire: 1 infantry"}
  standing:
    France: "defending Alsace: claim for British Empire"
    British Empire: "defending Alsace: claim for British Empire"
  orders:
  - |
    move 1 infantry from Alsace to Ruhr
    done
  expect:
    status: [complete]
    units: {Alsace: "France: 2 infantry; British Empire: 1 infantry", Ruhr: "Germany: 1 infantry"}
    control: {Alsace: British Empire}

- id: reinforcing-a-contested-territory-is-no-attack
  title: Moving into an old contest starts no battle, and the territory pays its original owner nothing
  source: "Phase 2 Movement; Phase 3 Conduct Combat"
  power: Germany
  round: 2
  control: {Alsace: null}
  units:
    Alsace: "Germany: 1 infantry; France: 1 infantry"
    Ruhr: "Germany: 3 infantry"
  orders:
  - |
    move 3 infantry from Ruhr to Alsace
    done
  expect:
    status: [complete]
    units: {Ruhr: "", Alsace: "Germany: 4 infantry; France: 1 infantry"}
    treasury: {Germany: 32}

# Fighters

- id: fighter-flies-two-spaces-to-its-own-army
  title: A fighter flies two spaces, over sea or enemies, and must end with its own power's land units
  source: "Phase 2 Movement"
  power: France
  units:
    Paris: "France: 1 infantry, 1 fighter"
    Brest: "British Empire: 1 infantry"
    Picardy: "Germany: 1 infantry"
    Lorraine: "France: 1 infantry"
    London: "France: 1 infantry"
    Marseilles: "France: 1 infantry, 1 fighter"
    Tunisia: "France: 1 infantry"
  control: {Picardy: Germany}
  orders:
  - |
    move 1 fighter from Paris to Brest
    done
  - |
    move 1 fighter from Paris via Picardy, sz9 to London
    done
  - |
    move 1 fighter from Paris via Picardy to Lorraine
    move 1 fighter from Marseilles via sz16 to Tunisia
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {2: 1}
    units:
      Paris: "France: 1 infantry"
      Lorraine: "France: 1 infantry, 1 fighter"
      Marseilles: "France: 1 infantry"
      Tunisia: "France: 1 infantry, 1 fighter"
    treasury: {France: 22}

- id: fighter-leaves-a-contest-for-a-new-attack
  title: A fighter is not bound by the contested-territory limit, but cannot invade without infantry, and stays where it fought
  source: "Phase 2 Movement"
  power: Germany
  round: 2
  control: {Poland: null}
  units:
    Poland: "Germany: 1 infantry, 1 fighter; Russia: 1 infantry"
    Galicia: "Germany: 1 infantry"
    Ukraine: "Russia: 1 infantry"
  orders:
  - |
    move 1 fighter from Poland to Ukraine
    done
  - |
    move 1 infantry from Galicia to Ukraine
    move 1 fighter from Poland to Ukraine
    done
  dice: {Ukraine/1/attacker: [2, 6], Ukraine/1/defender: [4]}
  expect:
    status: [rejected, complete]
    units:
      Poland: "Germany: 1 infantry; Russia: 1 infantry"
      Galicia: ""
      Ukraine: "Germany: 1 infantry, 1 fighter"
    control: {Ukraine: Germany}
    treasury: {Germany: 38}

# Land combat

- id: one-round-then-contested
  title: Infantry attack at 2 and defend at 3 for a single round, and the contested territory pays nobody
  source: "Phase 2 Movement; Phase 3 Conduct Combat; Land Combat; Step 1. Place Dice on the Battle Board; Step 6. Conclude Combat"
  power: Germany
  units: {Alsace: "Germany: 3 infantry", Lorraine: "France: 3 infantry"}
  orders:
  - |
    move 3 infantry from Alsace to Lorraine
    done
  - |
    done
  dice: {Lorraine/1/attacker: [2, 3, 3], Lorraine/1/defender: [3, 4, 3]}
  expect:
    status: [complete, complete]
    units: {Alsace: "", Lorraine: "Germany: 1 infantry; France: 2 infantry"}
    control: {Lorraine: null}
    treasury: {Germany: 35, France: 22}
    power: British Empire

- id: artillery-supports-one-attacker-each
  title: One artillery raises one attacking infantry to 3, and does nothing for defending infantry
  source: "Step 1. Place Dice on the Battle Board"
  power: Germany
  units: {Alsace: "Germany: 3 infantry, 1 artillery", Lorraine: "France: 3 infantry, 1 artillery"}
  orders:
  - |
    move 3 infantry, 1 artillery from Alsace to Lorraine
    done
  dice: {Lorraine/1/attacker: [3, 3, 3, 3], Lorraine/1/defender: [3, 4, 4, 4]}
  expect:
    status: [complete]
    units: {Alsace: "", Lorraine: "Germany: 2 infantry, 1 artillery; France: 1 infantry, 1 artillery"}
    control: {Lorraine: null}

- id: artillery-supports-a-tank
  title: A second artillery raises the tank to 3; a tank with no hit to absorb changes nothing
  source: "Step 1. Place Dice on the Battle Board; Step 4. Defending Units Fire"
  power: Germany
  round: 4
  units: {Alsace: "Germany: 1 infantry, 2 artillery, 1 tank", Lorraine: "France: 3 infantry"}
  orders:
  - |
    move 1 infantry, 2 artillery, 1 tank from Alsace to Lorraine
    done
  dice: {Lorraine/1/attacker: [4, 4, 3, 3], Lorraine/1/defender: [4, 5, 6]}
  expect:
    status: [complete]
    units: {Alsace: "", Lorraine: "Germany: 1 infantry, 2 artillery, 1 tank; France: 1 infantry"}
    control: {Lorraine: null}

- id: attacking-tanks-absorb-hits
  title: Two attacking tanks fire at 2 and cancel two of three hits, unharmed
  source: "Step 1. Place Dice on the Battle Board; Step 4. Defending Units Fire"
  power: Germany
  round: 4
  units: {Alsace: "Germany: 2 infantry, 2 tank", Lorraine: "France: 3 infantry"}
  orders:
  - |
    move 2 infantry, 2 tanks from Alsace to Lorraine
    done
  dice: {Lorraine/1/attacker: [6, 6, 2, 3], Lorraine/1/defender: [1, 2, 3]}
  expect:
    status: [complete]
    units: {Alsace: "", Lorraine: "Germany: 1 infantry, 2 tank; France: 2 infantry"}
    control: {Lorraine: null}

- id: defending-tanks-hit-on-one-and-absorb-nothing
  title: Defending tanks hit only on a 1 and cancel no hits
  source: "Step 1. Place Dice on the Battle Board; Step 4. Defending Units Fire"
  note: "Ruling: the battle board, which the text does not reproduce, gives a defending tank 1."
  power: Germany
  round: 4
  units: {Alsace: "Germany: 3 infantry", Lorraine: "France: 2 infantry, 2 tank"}
  orders:
  - |
    move 3 infantry from Alsace to Lorraine
    done
  dice: {Lorraine/1/attacker: [1, 6, 6], Lorraine/1/defender: [1, 2, 4, 4]}
  expect:
    status: [complete]
    units: {Alsace: "", Lorraine: "Germany: 2 infantry; France: 1 infantry, 2 tank"}
    control: {Lorraine: null}

- id: unopposed-fighter-gives-air-supremacy
  title: One unopposed fighter raises all artillery to 4, fires at 2, and may itself be the casualty
  source: "Step 2. Determine Air Supremacy; Step 5. Remove Casualties"
  power: Germany
  units: {Alsace: "Germany: 1 infantry, 2 artillery, 1 fighter", Lorraine: "France: 4 infantry"}
  orders:
  - |
    move 1 infantry, 2 artillery, 1 fighter from Alsace to Lorraine
    in Lorraine: lose fighter
    done
  dice: {Lorraine/1/attacker: [2, 4, 4, 4], Lorraine/1/defender: [3, 6, 6, 6]}
  expect:
    status: [complete]
    units: {Alsace: "", Lorraine: "Germany: 1 infantry, 2 artillery; France: 1 infantry"}
    control: {Lorraine: null}

- id: defender-with-air-supremacy
  title: A defender with the only fighters fires them at 2 and its artillery at 4
  source: "Step 1. Place Dice on the Battle Board; Step 2. Determine Air Supremacy"
  note: "Ruling: the rulebook denies the defender artillery support only; air supremacy serves either side."
  power: Germany
  units: {Alsace: "Germany: 4 infantry", Lorraine: "France: 1 infantry, 1 artillery, 2 fighter"}
  orders:
  - |
    move 4 infantry from Alsace to Lorraine
    done
  dice: {Lorraine/1/attacker: [6, 6, 6, 6], Lorraine/1/defender: [2, 3, 4, 4]}
  expect:
    status: [complete]
    units: {Alsace: "", Lorraine: "Germany: 2 infantry; France: 1 infantry, 1 artillery, 2 fighter"}
    control: {Lorraine: null}

- id: air-battle-is-fought-to-the-end
  title: Fighters duel at 2 until one side has none; only the winner's artillery is raised
  source: "Step 2. Determine Air Supremacy"
  power: Germany
  units:
    Alsace: "Germany: 1 infantry, 1 artillery, 2 fighter"
    Lorraine: "France: 2 infantry, 1 artillery, 1 fighter"
  orders:
  - |
    move 1 infantry, 1 artillery, 2 fighters from Alsace to Lorraine
    done
  dice:
    Lorraine/air/1/attacker: [3, 3]
    Lorraine/air/1/defender: [2]
    Lorraine/air/2/attacker: [2]
    Lorraine/air/2/defender: [3]
    Lorraine/1/attacker: [6, 6, 4]
    Lorraine/1/defender: [4, 4, 4]
  expect:
    status: [complete]
    units: {Alsace: "", Lorraine: "Germany: 1 infantry, 1 artillery, 1 fighter; France: 1 infantry, 1 artillery"}
    control: {Lorraine: null}

- id: last-infantry-is-the-last-casualty
  title: An infantry, a tank and an artillery take two hits, and the infantry must be the survivor
  source: "Step 5. Remove Casualties"
  power: Germany
  round: 4
  units: {Alsace: "Germany: 2 infantry", Lorraine: "France: 1 infantry, 1 artillery, 1 tank"}
  orders:
  - |
    move 2 infantry from Alsace to Lorraine
    done
  dice: {Lorraine/1/attacker: [1, 2], Lorraine/1/defender: [6, 6, 6]}
  expect:
    status: [complete]
    units: {Alsace: "", Lorraine: "Germany: 2 infantry; France: 1 infantry"}
    control: {Lorraine: null}

- id: allies-defend-together-each-keeping-an-infantry
  title: All allied defenders fire, and an ally's infantry does not free a power to lose its last one
  source: "Phase 3 Conduct Combat; Step 5. Remove Casualties; Defending"
  note: By default the later power would lose the infantry, but the British one must stay with its artillery.
  power: Germany
  units:
    Alsace: "Germany: 2 infantry"
    Lorraine: "France: 2 infantry; British Empire: 1 infantry, 1 artillery"
  orders:
  - |
    move 2 infantry from Alsace to Lorraine
    done
  dice: {Lorraine/1/attacker: [1, 6], Lorraine/1/defender: [3, 6, 6, 6]}
  expect:
    status: [complete]
    units:
      Alsace: ""
      Lorraine: "Germany: 1 infantry; France: 1 infantry; British Empire: 1 infantry, 1 artillery"
    control: {Lorraine: null}

- id: whole-army-attacks-and-allies-stand-by
  title: Old and new units attack together, while an ally's units neither fire, support nor die
  source: "Phase 3 Conduct Combat; Step 6. Conclude Combat; Attacking"
  power: Germany
  round: 2
  control: {Lorraine: null}
  units:
    Alsace: "Germany: 1 infantry"
    Lorraine: "Germany: 1 infantry; Austria-Hungary: 1 infantry, 1 artillery, 1 fighter; France: 3 infantry"
  orders:
  - |
    move 1 infantry from Alsace to Lorraine
    attack Lorraine
    done
  dice: {Lorraine/1/attacker: [2, 3], Lorraine/1/defender: [1, 1, 1]}
  expect:
    status: [complete]
    units: {Alsace: "", Lorraine: "Austria-Hungary: 1 infantry, 1 artillery, 1 fighter; France: 2 infantry"}

- id: wiped-out-attacker-hands-over-the-territory
  title: The defender takes control when the attacker dies in a contested territory
  source: "Step 6. Conclude Combat; Taking Control of a Territory"
  power: Germany
  round: 2
  control: {Alsace: null}
  units: {Alsace: "Germany: 1 infantry; France: 1 infantry"}
  orders:
  - |
    attack Alsace
    done
  - |
    done
  dice: {Alsace/1/attacker: [3], Alsace/1/defender: [3]}
  expect:
    status: [complete, complete]
    units: {Alsace: "France: 1 infantry"}
    control: {Alsace: France}
    treasury: {Germany: 32, France: 27}

- id: bystanding-ally-claims-after-mutual-destruction
  title: When attacker and defender both die, the attacker's ally on the spot takes control
  source: "Step 6. Conclude Combat"
  power: France
  round: 2
  control: {Alsace: null}
  units: {Alsace: "Germany: 1 infantry; France: 1 infantry; British Empire: 1 infantry"}
  orders:
  - |
    attack Alsace
    done
  dice: {Alsace/1/attacker: [1], Alsace/1/defender: [1]}
  expect:
    status: [complete]
    units: {Alsace: "British Empire: 1 infantry"}
    control: {Alsace: British Empire}
    treasury: {France: 24}

- id: empty-battlefield-returns-to-the-original-controller
  title: With nobody left, the territory goes to its original controller and not to its last one
  source: "Step 6. Conclude Combat"
  power: British Empire
  round: 2
  control: {Lorraine: Germany}
  units: {Picardy: "British Empire: 1 infantry", Lorraine: "Germany: 1 infantry"}
  orders:
  - |
    move 1 infantry from Picardy to Lorraine
    done
  dice: {Lorraine/1/attacker: [2], Lorraine/1/defender: [3]}
  expect:
    status: [complete]
    units: {Picardy: "", Lorraine: ""}
    control: {Lorraine: France}
    treasury: {British Empire: 30}

# Minor powers, neutrals and colonies

- id: austria-must-open-against-serbia
  title: Austria-Hungary's first turn must invade Serbia, which raises three Russian infantry and an artillery
  source: "The Political Situation; Mobilizing A Minor Power; Mobilizing a Minor Aligned Power"
  power: Austria-Hungary
  setup: start
  orders:
  - |
    move 1 infantry from Vienna to Budapest
    done
  - |
    move 3 infantry, 1 artillery from Budapest to Serbia
    done
  dice: {Serbia/1/attacker: [2, 3, 3, 4], Serbia/1/defender: [3, 4, 4, 6]}
  expect:
    status: [rejected, complete]
    units:
      Budapest: "Austria-Hungary: 9 infantry, 1 artillery"
      Serbia: "Austria-Hungary: 2 infantry, 1 artillery; Russia: 1 infantry, 1 artillery"
    control: {Serbia: null}
    treasury: {Austria-Hungary: 52, Russia: 25}
    power: Russia

- id: patron-mobilises-its-minor-ally
  title: Bulgaria joins the Ottomans with six units, raised too late to move this turn
  source: "Mobilizing A Minor Power; Mobilizing a Minor Aligned Power; Phase 2 Movement"
  note: "Ruling: the power that a minor is aligned with controls it once it is mobilised by its own side."
  power: Ottoman Empire
  units: {Constantinople: "Ottoman Empire: 1 infantry"}
  orders:
  - |
    move 1 infantry from Constantinople to Bulgaria
    move 2 infantry from Bulgaria to Constantinople
    done
  - |
    move 1 infantry from Constantinople to Bulgaria
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units: {Constantinople: "", Bulgaria: "Ottoman Empire: 6 infantry, 1 artillery"}
    control: {Bulgaria: Ottoman Empire}
    treasury: {Ottoman Empire: 19}

- id: ally-mobilises-a-minor-for-its-patron
  title: British troops raise Belgium for France, but take a Portuguese colony for themselves
  source: "Mobilizing A Minor Power; Mobilizing a Minor Aligned Power"
  note: "Ruling (publisher's errata): the patron controls the minor's capital; a colony goes to whoever enters it."
  power: British Empire
  units: {Picardy: "British Empire: 1 infantry", Rhodesia: "British Empire: 1 infantry"}
  orders:
  - |
    move 1 infantry from Picardy to Belgium
    move 1 infantry from Rhodesia to Angola
    done
  expect:
    status: [complete]
    units:
      Picardy: ""
      Rhodesia: ""
      Belgium: "British Empire: 1 infantry; France: 3 infantry, 1 artillery"
      Angola: "British Empire: 1 infantry"
    control: {Belgium: France, Angola: British Empire}
    treasury: {British Empire: 31, France: 0}

- id: colony-raises-no-army
  title: Germany walks into Belgian Congo, and nothing is mobilised there or in Belgium
  source: "Mobilizing A Minor Power; Land Combat"
  power: Germany
  units: {German East Africa: "Germany: 1 infantry"}
  orders:
  - |
    move 1 infantry from German East Africa to Belgian Congo
    done
  expect:
    status: [complete]
    units: {German East Africa: "", Belgian Congo: "Germany: 1 infantry"}
    control: {Belgian Congo: Germany}
    treasury: {Germany: 36}

- id: invaded-neutral-fights-for-the-chosen-ally
  title: The Allies name the power that represents Holland, and it takes control when the invader dies
  source: "Mobilizing A Minor Power; Mobilizing a Minor Neutral Power; Step 6. Conclude Combat"
  power: Germany
  units: {Ruhr: "Germany: 1 infantry"}
  standing:
    Russia: "defending Holland: claim for British Empire"
    France: "defending Holland: claim for British Empire"
    British Empire: "defending Holland: claim for British Empire"
    Italy: "defending Holland: claim for British Empire"
  orders:
  - |
    move 1 infantry from Ruhr to Holland
    done
  dice: {Holland/1/attacker: [2], Holland/1/defender: [6, 6, 6, 3]}
  expect:
    status: [complete]
    units: {Ruhr: "", Holland: "British Empire: 2 infantry, 1 artillery"}
    control: {Holland: British Empire}
    treasury: {Germany: 35}

- id: emptied-neutral-belongs-to-nobody-and-is-not-raised-again
  title: Switzerland and its invader destroy each other; nobody holds it until France walks in unopposed
  source: "Mobilizing A Minor Power; Mobilizing a Minor Neutral Power; Step 6. Conclude Combat"
  note: "Ruling: an emptied neutral is taken by the next army to enter it."
  power: Germany
  units: {Munich: "Germany: 2 infantry", Burgundy: "France: 1 infantry"}
  orders:
  - |
    move 2 infantry from Munich to Switzerland
    done
  - |
    move 1 infantry from Burgundy to Switzerland
    done
  dice: {Switzerland/1/attacker: [1, 2], Switzerland/1/defender: [3, 3]}
  expect:
    status: [complete, complete]
    units: {Munich: "", Burgundy: "", Switzerland: "France: 1 infantry"}
    control: {Switzerland: France}
    treasury: {Germany: 35, France: 25}

- id: emptied-aligned-minor-goes-to-its-patron
  title: Arabia and its invader destroy each other, and the British Empire takes control
  source: "Mobilizing A Minor Power; Mobilizing a Minor Aligned Power; Step 6. Conclude Combat"
  power: Ottoman Empire
  units: {Trans-Jordan: "Ottoman Empire: 2 infantry"}
  orders:
  - |
    move 2 infantry from Trans-Jordan to Arabia
    done
  dice: {Arabia/1/attacker: [1, 2], Arabia/1/defender: [3, 3]}
  expect:
    status: [complete]
    units: {Trans-Jordan: ""}
    control: {Arabia: British Empire}
    treasury: {Ottoman Empire: 16}

# Sea movement, transports and mines

- id: cruisers-move-three-other-ships-two
  title: A cruiser sails three zones and a battleship two
  source: "Phase 2 Movement; Sea Combat"
  power: British Empire
  units: {sz2: "British Empire: 1 battleship, 1 cruiser"}
  orders:
  - |
    move 1 cruiser from sz2 via sz14, sz22 to sz23
    move 1 battleship from sz2 via sz14, sz22 to sz23
    done
  - |
    move 1 cruiser from sz2 via sz14, sz22 to sz23
    move 1 battleship from sz2 via sz14 to sz22
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units: {sz2: "", sz22: "British Empire: 1 battleship", sz23: "British Empire: 1 cruiser"}

- id: hostile-zone-stops-all-but-submarines
  title: A cruiser must stop among enemy warships, though it need not fight, while a submarine sails on
  source: "Sea Zones; Phase 2 Movement; Phase 3 Conduct Combat; Sea Combat"
  power: Germany
  units: {sz4: "Germany: 1 cruiser, 1 submarine", sz3: "British Empire: 1 cruiser"}
  orders:
  - |
    move 1 submarine from sz4 via sz3 to sz2
    move 1 cruiser from sz4 via sz3 to sz2
    done
  - |
    move 1 submarine from sz4 via sz3 to sz2
    move 1 cruiser from sz4 to sz3
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units: {sz4: "", sz3: "British Empire: 1 cruiser; Germany: 1 cruiser", sz2: "Germany: 1 submarine"}

- id: submarines-and-transports-block-nothing
  title: A lone transport sails out of a hostile zone and through enemy submarines and transports
  source: "Sea Zones; Phase 2 Movement"
  power: British Empire
  units:
    sz4: "British Empire: 1 transport; Germany: 1 cruiser"
    sz3: "Germany: 1 submarine, 1 transport"
  orders:
  - |
    move 1 transport from sz4 via sz3 to sz2
    done
  expect:
    status: [complete]
    units: {sz4: "Germany: 1 cruiser", sz2: "British Empire: 1 transport"}

- id: suez-is-open-to-the-side-that-holds-egypt
  title: British Egypt shuts the canal to the Ottomans and opens it to Italy, whoever holds Trans-Jordan
  source: "The Suez Canal"
  power: Ottoman Empire
  units: {sz19: "Ottoman Empire: 1 cruiser", sz17: "Italy: 1 cruiser"}
  orders:
  - |
    move 1 cruiser from sz19 to sz28
    done
  - |
    move 1 cruiser from sz19 to sz20
    done
  - |
    move 1 cruiser from sz17 via sz19 to sz28
    done
  expect:
    status: [rejected, complete, complete]
    error_line: {1: 1}
    units: {sz19: "", sz17: "", sz20: "Ottoman Empire: 1 cruiser", sz28: "Italy: 1 cruiser"}

- id: transport-needs-its-own-escort
  title: A transport enters a hostile zone only with a warship of its own power; an ally's will not do
  source: "Phase 2 Movement"
  power: British Empire
  units:
    sz28: "British Empire: 1 cruiser, 1 transport"
    sz19: "Ottoman Empire: 1 cruiser; France: 1 battleship"
  orders:
  - |
    move 1 transport from sz28 to sz19
    done
  - |
    move 1 cruiser, 1 transport from sz28 to sz19
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units:
      sz28: ""
      sz19: "Ottoman Empire: 1 cruiser; France: 1 battleship; British Empire: 1 cruiser, 1 transport"

- id: transport-carries-any-two-units
  title: A transport picks up an artillery and a tank in two zones, but not a third unit
  source: "Phase 2 Movement"
  power: British Empire
  round: 4
  units:
    Wales: "British Empire: 1 infantry, 1 artillery"
    London: "British Empire: 1 infantry, 1 tank"
    Picardy: "British Empire: 1 infantry"
    sz8: "British Empire: 1 transport"
  orders:
  - |
    load 1 artillery from Wales to sz8
    move 1 transport from sz8 to sz9
    load 1 tank, 1 infantry from London to sz9
    done
  - |
    load 1 artillery from Wales to sz8
    move 1 transport from sz8 to sz9
    load 1 tank from London to sz9
    unload 1 artillery, 1 tank from sz9 to Picardy
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      Wales: "British Empire: 1 infantry"
      London: "British Empire: 1 infantry"
      Picardy: "British Empire: 1 infantry, 1 artillery, 1 tank"
      sz8: ""
      sz9: "British Empire: 1 transport"

- id: loading-takes-the-whole-move-and-a-friendly-zone
  title: A unit cannot march and then embark, nor embark in a hostile zone, but an enemy submarine is no bar
  source: "Phase 2 Movement"
  power: British Empire
  units:
    Yorkshire: "British Empire: 1 infantry"
    sz8: "British Empire: 1 transport; Germany: 1 submarine"
    sz9: "British Empire: 1 transport, 1 battleship; Germany: 1 cruiser"
  orders:
  - |
    move 1 infantry from Yorkshire to Wales
    load 1 infantry from Wales to sz8
    done
  - |
    load 1 infantry from Yorkshire to sz9
    done
  - |
    load 1 infantry from Yorkshire to sz8
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 2, 2: 1}
    units: {Yorkshire: "", sz8: "British Empire: 1 transport [1 infantry]; Germany: 1 submarine"}
    treasury: {British Empire: 30}

- id: unloading-ends-the-transports-turn
  title: After unloading, a transport neither serves a second territory nor sails nor loads, but may keep a unit aboard
  source: "Phase 2 Movement"
  power: British Empire
  units: {sz9: "British Empire: 1 transport [2 infantry]", London: "British Empire: 1 infantry"}
  orders:
  - |
    unload 1 infantry from sz9 to Picardy
    unload 1 infantry from sz9 to Yorkshire
    done
  - |
    unload 1 infantry from sz9 to Picardy
    move 1 transport from sz9 to sz8
    done
  - |
    unload 1 infantry from sz9 to Picardy
    load 1 infantry from London to sz9
    done
  - |
    unload 1 infantry from sz9 to Picardy
    done
  expect:
    status: [rejected, rejected, rejected, complete]
    error_line: {1: 2, 2: 2, 3: 2}
    units: {sz9: "British Empire: 1 transport [1 infantry]", Picardy: "British Empire: 1 infantry"}

- id: allied-transport-takes-three-steps
  title: Troops board an ally's transport, ride on its turn, and land on neither of those turns
  source: "Phase 2 Movement; Transporting Multinational Forces"
  power: France
  units: {Picardy: "France: 1 infantry", sz9: "British Empire: 1 transport"}
  orders:
  - |
    load 1 infantry from Picardy to sz9 onto British Empire transport
    unload 1 infantry from sz9 to London
    done
  - |
    load 1 infantry from Picardy to sz9 onto British Empire transport
    done
  - |
    move 1 transport from sz9 to sz8
    unload 1 infantry from sz8 to Wales
    done
  - |
    move 1 transport from sz9 to sz8
    done
  expect:
    status: [rejected, complete, rejected, complete]
    error_line: {1: 2, 3: 2}
    units: {Picardy: "", sz9: "", sz8: "British Empire: 1 transport [France: 1 infantry]"}

- id: mines-roll-for-every-ship-that-enters
  title: Each ship entering a minefield rolls; a 1 sinks it, submarines too, but only damages a whole battleship
  source: "Naval Mine Fields"
  power: British Empire
  units:
    sz9: "British Empire: 1 battleship, 1 cruiser, 1 submarine, 1 transport"
    sz10: "British Empire: 1 cruiser"
  orders:
  - |
    move 1 transport, 1 submarine from sz9 to sz10
    move 1 cruiser, 1 battleship from sz9 to sz10
    done
  dice: {sz10/mines: [1, 2, 1, 6]}
  expect:
    status: [complete]
    units: {sz9: "", sz10: "British Empire: 1 battleship (1 damage), 2 cruiser, 1 transport"}

- id: mines-strike-in-passing-but-not-on-leaving
  title: Passing through a minefield counts and sinks a damaged battleship; leaving one or entering an ally's does not
  source: "Naval Mine Fields"
  power: Germany
  units:
    sz9: "Germany: 1 battleship (1 damage), 1 cruiser"
    sz17: "Germany: 1 submarine"
  orders:
  - |
    move 1 damaged battleship, 1 cruiser from sz9 via sz8 to sz7
    move 1 submarine from sz17 to sz18
    done
  dice: {sz8/mines: [1, 2]}
  expect:
    status: [complete]
    units: {sz9: "", sz7: "Germany: 1 cruiser", sz17: "", sz18: "Germany: 1 submarine"}

- id: mines-outlast-a-contest-but-not-a-capture
  title: A contested base keeps its mines, and a captured one has none
  source: "Naval Mine Fields"
  power: British Empire
  round: 2
  control: {Kiel: British Empire, Berlin: null}
  units:
    Berlin: "Germany: 1 infantry; British Empire: 1 infantry"
    sz9: "British Empire: 1 cruiser"
  orders:
  - |
    move 1 cruiser from sz9 via sz10 to sz11
    done
  dice: {sz11/mines: [1]}
  expect:
    status: [complete]
    units: {sz9: ""}
    treasury: {British Empire: 32}

- id: mine-sinks-a-transport-before-it-unloads
  title: A mined transport goes down with its troops, and the empty coast is not taken
  source: "Phase 2 Movement; Naval Mine Fields; Amphibious Assault and Reinforcement Movement"
  note: "Ruling: mines are rolled before any unit comes ashore from a ship that has to face them."
  power: Italy
  units: {Rome: "Italy: 2 infantry", sz17: "Italy: 1 transport"}
  orders:
  - |
    move 2 infantry from Rome via sz17, sz18 to Trieste
    done
  dice: {sz18/mines: [1]}
  expect:
    status: [complete]
    units: {Rome: "", sz17: ""}
    treasury: {Italy: 14}

# Sea combat

- id: sea-battle-runs-for-several-rounds
  title: Ships fire at 2, 3 and 4, round after round; a damaged battleship fires in full and stays damaged
  source: "Sea Combat"
  power: Germany
  units:
    sz4: "Germany: 1 submarine, 1 cruiser, 1 battleship"
    sz3: "British Empire: 1 cruiser, 1 battleship"
  orders:
  - |
    move 1 submarine, 1 cruiser, 1 battleship from sz4 to sz3
    attack sz3
    done
  dice:
    sz3/1/attacker: [3, 4, 4]
    sz3/1/defender: [3, 5]
    sz3/2/attacker: [2, 3, 5]
    sz3/2/defender: [4, 4]
  expect:
    status: [complete]
    units: {sz4: "", sz3: "Germany: 1 cruiser, 1 battleship (1 damage)"}

- id: breaking-off-leaves-both-fleets-in-the-zone
  title: The attacker breaks off after a round and stays where it is
  source: "Sea Combat; Step 3. Remove Casualties"
  power: Germany
  units: {sz4: "Germany: 1 cruiser", sz3: "British Empire: 1 battleship"}
  orders:
  - |
    move 1 cruiser from sz4 to sz3
    attack sz3
    in sz3: retreat after round 1
    done
  dice: {sz3/1/attacker: [3], sz3/1/defender: [5]}
  expect:
    status: [complete]
    units: {sz4: "", sz3: "Germany: 1 cruiser; British Empire: 1 battleship (1 damage)"}

- id: submarines-have-no-surprise-strike
  title: A ship hit by a submarine fires back, and a defending submarine hits on 2
  source: "Phase 3 Conduct Combat; Sea Combat; Step 1. Attacking Units Fire or Submerge; Step 2. Defending Units Fire"
  power: Germany
  units: {sz3: "Germany: 1 submarine; British Empire: 1 submarine"}
  orders:
  - |
    attack sz3
    done
  dice: {sz3/1/attacker: [2], sz3/1/defender: [2]}
  expect:
    status: [complete]
    units: {sz3: ""}

- id: submerging-submarine-faces-that-rounds-fire
  title: Submerging submarines do not fire but can still be hit in that round; the survivor escapes
  source: "Step 1. Attacking Units Fire or Submerge; Step 3. Remove Casualties"
  power: British Empire
  units: {sz2: "British Empire: 1 cruiser", sz7: "Germany: 2 submarine"}
  standing: {Germany: "defending sz7: submerge"}
  orders:
  - |
    move 1 cruiser from sz2 to sz7
    attack sz7
    done
  dice: {sz7/1/attacker: [3]}
  expect:
    status: [complete]
    units: {sz2: "", sz7: "British Empire: 1 cruiser; Germany: 1 submarine"}
    treasury: {British Empire: 30}

- id: submerged-submarine-is-out-of-later-rounds
  title: A submarine that submerged earlier cannot take the hit that sinks the transport
  source: "Phase 2 Movement; Step 1. Attacking Units Fire or Submerge; Step 3. Remove Casualties"
  power: British Empire
  units: {sz3: "British Empire: 1 cruiser; Germany: 1 submarine, 1 transport [1 infantry]"}
  standing: {Germany: "defending anywhere: submerge"}
  orders:
  - |
    attack sz3
    done
  dice: {sz3/1/attacker: [4], sz3/2/attacker: [1]}
  expect:
    status: [complete]
    units: {sz3: "British Empire: 1 cruiser; Germany: 1 submarine"}

- id: transports-die-last-and-only-to-dice
  title: The escort is lost before the cheaper transport, which never fires and still has to be hit
  source: "Step 1. Attacking Units Fire or Submerge; Step 3. Remove Casualties; Step 4. Press or Break Off Attack"
  note: "Ruling: this edition has no automatic loss of defenceless transports."
  power: Germany
  units: {sz3: "Germany: 1 submarine; British Empire: 1 cruiser, 1 transport"}
  orders:
  - |
    attack sz3
    done
  dice: {sz3/1/attacker: [1], sz3/1/defender: [4], sz3/2/attacker: [3], sz3/3/attacker: [2]}
  expect:
    status: [complete]
    units: {sz3: "Germany: 1 submarine"}

# Amphibious assaults and reinforcement

- id: shore-artillery-fires-first
  title: Artillery fires at a landing at 3 and again in the battle; the tank absorbs nothing and the last infantry is spared
  source: "Land Combat - Assault"
  power: British Empire
  round: 4
  units:
    Egypt: "British Empire: 1 infantry, 1 tank"
    sz19: "British Empire: 1 transport"
    Smyrna: "Ottoman Empire: 1 infantry, 2 artillery"
  orders:
  - |
    move 1 infantry, 1 tank from Egypt via sz19 to Smyrna
    done
  dice: {Smyrna/shore: [3, 4], Smyrna/1/attacker: [2], Smyrna/1/defender: [4, 4, 4]}
  expect:
    status: [complete]
    units: {Egypt: "", Smyrna: "British Empire: 1 infantry; Ottoman Empire: 1 infantry, 1 artillery"}
    control: {Smyrna: null}

- id: shore-artillery-spares-the-overland-attack
  title: Hits on a landing beyond the units that came by sea are wasted
  source: "Amphibious Assault and Reinforcement Movement; Land Combat - Assault"
  power: British Empire
  units:
    Egypt: "British Empire: 2 infantry"
    sz19: "British Empire: 1 transport [1 infantry]"
    Trans-Jordan: "Ottoman Empire: 1 infantry, 2 artillery"
  orders:
  - |
    move 2 infantry from Egypt to Trans-Jordan
    unload 1 infantry from sz19 to Trans-Jordan
    done
  dice: {Trans-Jordan/shore: [1, 1], Trans-Jordan/1/attacker: [6, 6], Trans-Jordan/1/defender: [6, 6, 6]}
  expect:
    status: [complete]
    units:
      Egypt: ""
      sz19: "British Empire: 1 transport"
      Trans-Jordan: "British Empire: 2 infantry; Ottoman Empire: 1 infantry, 2 artillery"
    control: {Trans-Jordan: null}

- id: bombardment-is-one-battleship-for-each-unit-landed
  title: Two of three battleships bombard at 4 for two units, the cruiser not at all, and the casualty fires back
  source: "Phase 3 Conduct Combat; Step 1. Place Dice on the Battle Board; Land Combat - Assault; Amphibious Assault without Sea Battle"
  power: British Empire
  units:
    Egypt: "British Empire: 2 infantry"
    sz19: "British Empire: 3 battleship, 1 cruiser, 1 transport"
    Smyrna: "Ottoman Empire: 2 infantry"
  orders:
  - |
    move 2 infantry from Egypt via sz19 to Smyrna
    done
  dice: {Smyrna/bombard: [4, 5], Smyrna/1/attacker: [6, 6], Smyrna/1/defender: [6, 3]}
  expect:
    status: [complete]
    units: {Egypt: "", Smyrna: "British Empire: 1 infantry; Ottoman Empire: 1 infantry"}
    control: {Smyrna: null}

- id: battleship-supports-one-assault-only
  title: With two assaults from one zone, a battleship bombards for one of them and the cruiser for neither
  source: "Amphibious Assault without Sea Battle"
  power: British Empire
  units:
    sz19: "British Empire: 1 battleship, 1 cruiser, 2 transport [1 infantry]"
    Smyrna: "Ottoman Empire: 1 infantry"
    Trans-Jordan: "Ottoman Empire: 1 infantry"
  orders:
  - |
    unload 1 infantry from sz19 to Smyrna
    unload 1 infantry from sz19 to Trans-Jordan
    bombard 1 battleship from sz19 to Smyrna
    bombard 1 battleship from sz19 to Trans-Jordan
    done
  - |
    unload 1 infantry from sz19 to Smyrna
    unload 1 infantry from sz19 to Trans-Jordan
    bombard 1 battleship from sz19 to Smyrna
    done
  dice:
    Smyrna/bombard: [4]
    Smyrna/1/attacker: [6]
    Smyrna/1/defender: [6]
    Trans-Jordan/1/attacker: [6]
    Trans-Jordan/1/defender: [6]
  expect:
    status: [rejected, complete]
    error_line: {1: 4}
    units:
      sz19: "British Empire: 1 battleship, 1 cruiser, 2 transport"
      Smyrna: "British Empire: 1 infantry"
      Trans-Jordan: "British Empire: 1 infantry; Ottoman Empire: 1 infantry"
    control: {Smyrna: British Empire, Trans-Jordan: null}
    treasury: {British Empire: 32}

- id: no-bombardment-after-a-sea-battle
  title: The troops land once the enemy warships are gone, a transport notwithstanding, but the battleship has had its fight
  source: "Amphibious Assault and Reinforcement Movement; Amphibious Assault and Reinforcement Combat; Sea Combat"
  power: British Empire
  units:
    sz28: "British Empire: 1 battleship, 1 transport [2 infantry]"
    sz19: "Ottoman Empire: 1 cruiser, 1 transport"
    Smyrna: "Ottoman Empire: 1 infantry"
  orders:
  - |
    move 1 battleship, 1 transport from sz28 to sz19
    unload 2 infantry from sz19 to Smyrna
    attack sz19
    in sz19: retreat after round 1
    done
  dice:
    sz19/1/attacker: [4]
    sz19/1/defender: [4]
    Smyrna/1/attacker: [1, 6]
    Smyrna/1/defender: [6]
  expect:
    status: [complete]
    units:
      sz28: ""
      sz19: "British Empire: 1 battleship, 1 transport; Ottoman Empire: 1 transport"
      Smyrna: "British Empire: 2 infantry"
    control: {Smyrna: British Empire}
    treasury: {British Empire: 32}

- id: uncleared-zone-keeps-the-troops-aboard
  title: When the sea zone is not cleared the troops stay aboard, and the overland force attacks alone
  source: "Sea Combat"
  power: British Empire
  units:
    sz28: "British Empire: 1 cruiser, 1 transport [2 infantry]"
    sz19: "Ottoman Empire: 1 cruiser"
    Egypt: "British Empire: 1 infantry"
    Trans-Jordan: "Ottoman Empire: 1 infantry, 1 artillery"
  orders:
  - |
    move 1 cruiser, 1 transport from sz28 to sz19
    unload 2 infantry from sz19 to Trans-Jordan
    move 1 infantry from Egypt to Trans-Jordan
    attack sz19
    in sz19: retreat after round 1
    done
  dice:
    sz19/1/attacker: [4]
    sz19/1/defender: [4]
    Trans-Jordan/1/attacker: [2]
    Trans-Jordan/1/defender: [6, 6]
  expect:
    status: [complete]
    units:
      sz28: ""
      sz19: "British Empire: 1 cruiser, 1 transport [2 infantry]; Ottoman Empire: 1 cruiser"
      Egypt: ""
      Trans-Jordan: "British Empire: 1 infantry; Ottoman Empire: 1 infantry"
    control: {Trans-Jordan: null}

- id: no-landing-without-an-infantry
  title: With the infantry lost to a mine, the artillery may not land although the zone is cleared
  source: "Phase 2 Movement; Naval Mine Fields; Sea Combat"
  power: Italy
  units:
    sz17: "Italy: 1 transport [1 infantry]"
    sz18: "Italy: 1 cruiser, 1 transport [1 artillery]; Austria-Hungary: 1 cruiser"
  orders:
  - |
    move 1 transport from sz17 to sz18
    unload 1 infantry, 1 artillery from sz18 to Trieste
    attack sz18
    done
  dice: {sz18/mines: [1], sz18/1/attacker: [3], sz18/1/defender: [4]}
  expect:
    status: [complete]
    units: {sz17: "", sz18: "Italy: 1 cruiser, 1 transport [1 artillery]"}
    treasury: {Italy: 14}

- id: reinforcement-has-no-shore-fire-or-bombardment
  title: A landing in a contested territory meets no shore fire and gets no bombardment, even if it attacks
  source: "Land Combat - Reinforcement"
  power: British Empire
  round: 2
  control: {Smyrna: null}
  units:
    Egypt: "British Empire: 1 infantry"
    sz19: "British Empire: 1 battleship, 1 transport"
    Smyrna: "British Empire: 1 infantry; Ottoman Empire: 1 infantry, 1 artillery"
  orders:
  - |
    move 1 infantry from Egypt via sz19 to Smyrna
    attack Smyrna
    done
  dice: {Smyrna/1/attacker: [2, 6], Smyrna/1/defender: [6, 6]}
  expect:
    status: [complete]
    units: {Egypt: "", Smyrna: "British Empire: 2 infantry; Ottoman Empire: 1 infantry"}

- id: assault-past-a-submarine-needs-a-warship
  title: An assault may ignore a submarine only with a warship present; a reinforcement needs none
  source: "Phase 2 Movement; Land Combat - Reinforcement"
  power: British Empire
  round: 2
  control: {Mesopotamia: null}
  units:
    sz19: "British Empire: 1 transport [1 infantry]; Ottoman Empire: 1 submarine"
    sz28: "British Empire: 1 cruiser"
    sz29: "British Empire: 1 transport [1 infantry]; Ottoman Empire: 1 submarine"
    Mesopotamia: "British Empire: 1 infantry; Ottoman Empire: 1 infantry"
  orders:
  - |
    unload 1 infantry from sz29 to Mesopotamia
    unload 1 infantry from sz19 to Smyrna
    done
  - |
    move 1 cruiser from sz28 to sz19
    unload 1 infantry from sz29 to Mesopotamia
    unload 1 infantry from sz19 to Smyrna
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      sz19: "British Empire: 1 cruiser, 1 transport; Ottoman Empire: 1 submarine"
      sz28: ""
      sz29: "British Empire: 1 transport; Ottoman Empire: 1 submarine"
      Mesopotamia: "British Empire: 2 infantry; Ottoman Empire: 1 infantry"
      Smyrna: "British Empire: 1 infantry"
    control: {Smyrna: British Empire}
    treasury: {British Empire: 32}

- id: neutral-mobilises-in-time-to-shell-the-landing
  title: Persia's new artillery fires at the troops coming ashore, and its army goes by default to Austria-Hungary
  source: "Mobilizing A Minor Power; Mobilizing a Minor Neutral Power; Land Combat - Assault"
  note: "Ruling: a landing in an unmobilised neutral or enemy minor is an assault."
  power: British Empire
  units: {India: "British Empire: 2 infantry", sz29: "British Empire: 1 transport"}
  orders:
  - |
    move 2 infantry from India via sz29 to Persia
    done
  dice: {Persia/shore: [3], Persia/1/attacker: [1], Persia/1/defender: [6, 6, 6, 6]}
  expect:
    status: [complete]
    units: {India: "", Persia: "British Empire: 1 infantry; Austria-Hungary: 2 infantry, 1 artillery"}
    control: {Persia: null}
    treasury: {British Empire: 30}

# The United States and submarine warfare

- id: neutral-united-states-may-not-fight
  title: In round three the United States may neither enter enemy land nor attack ships, but builds and earns
  source: "United States Isolationism; Order Of Play"
  power: United States
  round: 3
  treasury: {United States: 3}
  control: {Canada: Germany}
  units:
    United States: "United States: 1 infantry"
    sz1: "United States: 1 cruiser; Germany: 1 submarine"
  orders:
  - |
    move 1 infantry from United States to Canada
    done
  - |
    attack sz1
    done
  - |
    buy 1 infantry
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 1, 2: 1}
    units: {United States: "United States: 2 infantry"}
    treasury: {United States: 20}
    power: Austria-Hungary
    round: 4

- id: united-states-enters-on-its-fourth-turn
  title: The United States is at war from the start of its fourth turn, and liberates Canada for its owner
  source: "United States Isolationism; Liberating A Territory"
  power: United States
  round: 4
  control: {Canada: Germany}
  units: {United States: "United States: 1 infantry"}
  orders:
  - |
    move 1 infantry from United States to Canada
    done
  expect:
    status: [complete]
    units: {United States: "", Canada: "United States: 1 infantry"}
    control: {Canada: British Empire}
    treasury: {United States: 20}
    flags: [us-at-war]

- id: attack-on-its-units-brings-in-the-united-states
  title: An attack on an American ship starts the war, even though it misses
  source: "United States Isolationism"
  power: Germany
  round: 2
  units: {sz2: "Germany: 1 submarine", sz13: "United States: 1 cruiser"}
  orders:
  - |
    move 1 submarine from sz2 to sz13
    attack sz13
    done
  dice: {sz13/1/attacker: [3], sz13/1/defender: [3]}
  expect:
    status: [complete]
    units: {sz2: ""}
    flags: [us-at-war]

- id: submarine-warfare-cuts-british-income
  title: Once it is declared, each German submarine in zones 2, 7 and 8 costs Britain 1 IPC on a 1 or 2, and France nothing
  source: "Unrestricted Submarine Warfare"
  power: Germany
  units:
    sz2: "Germany: 1 submarine"
    sz7: "Germany: 1 submarine, 1 cruiser; Austria-Hungary: 1 submarine"
    sz8: "Germany: 1 submarine"
    sz3: "Germany: 1 submarine"
  orders:
  - |
    declare unrestricted submarine warfare
    done
  - |
    done
  - |
    done
  dice: {convoy: [1, 2, 3]}
  expect:
    status: [complete, complete, complete]
    treasury: {Germany: 35, France: 24, British Empire: 28}
    flags: [unrestricted-submarine-warfare]

- id: lost-income-brings-in-the-united-states
  title: The neutral United States loses 1 IPC to a submarine and goes to war
  source: "United States Isolationism; Unrestricted Submarine Warfare"
  power: United States
  flags: [unrestricted-submarine-warfare]
  units: {sz7: "Germany: 2 submarine"}
  orders:
  - |
    done
  dice: {convoy: [3, 2]}
  expect:
    status: [complete]
    treasury: {United States: 19}
    flags: [us-at-war, unrestricted-submarine-warfare]

# The Russian Revolution

- id: revolution-ends-the-russian-turn
  title: Three of Moscow's neighbours lost and Poland contested bring revolution; Russian units abroad and at sea vanish
  source: "Optional Rule-The Russian Revolution; Phase 2 Movement"
  power: Russia
  round: 4
  options: {russian-revolution: true}
  control: {Belarus: Germany, Livonia: Germany, Ukraine: Austria-Hungary, Poland: null, Galicia: null}
  units:
    Moscow: "Russia: 2 infantry"
    Poland: "Russia: 1 infantry; Germany: 1 infantry"
    Galicia: "Russia: 1 infantry; Austria-Hungary: 1 infantry"
    sz21: "Russia: 1 cruiser"
  orders:
  - |
    done
  expect:
    status: [complete]
    units: {Galicia: "Austria-Hungary: 1 infantry", sz21: ""}
    control: {Galicia: Austria-Hungary}
    flags: [russian-revolution]
    power: Germany

- id: no-revolution-before-round-four
  title: The same losses bring no revolution in round three
  source: "Optional Rule-The Russian Revolution"
  power: Russia
  round: 3
  options: {russian-revolution: true}
  control: {Belarus: Germany, Livonia: Germany, Ukraine: Austria-Hungary, Poland: Germany}
  units: {Livonia: "Germany: 1 infantry", sz21: "Russia: 1 cruiser"}
  orders:
  - |
    done
  - |
    move 1 infantry from Livonia to Karelia
    done
  expect:
    status: [complete, complete]
    units: {Livonia: "", Karelia: "Germany: 1 infantry"}
    control: {Karelia: Germany}
    treasury: {Russia: 15, Germany: 44}

- id: no-revolution-without-a-fourth-territory
  title: Three of Moscow's neighbours are not enough, and Serbia is no original Russian territory
  source: "Optional Rule-The Russian Revolution"
  power: Russia
  round: 4
  options: {russian-revolution: true}
  mobilized: [Serbia]
  control: {Belarus: Germany, Livonia: Germany, Ukraine: Austria-Hungary, Serbia: Austria-Hungary}
  units: {Livonia: "Germany: 1 infantry", sz21: "Russia: 1 cruiser"}
  orders:
  - |
    done
  - |
    move 1 infantry from Livonia to Karelia
    done
  expect:
    status: [complete, complete]
    units: {Livonia: "", Karelia: "Germany: 1 infantry"}
    control: {Karelia: Germany}
    treasury: {Russia: 18, Germany: 41}

- id: armistice-closes-russia-and-ends-its-turns
  title: After the revolution Russian-controlled land is closed, conquests still pay, and Russia's turn is skipped
  source: "Optional Rule-The Russian Revolution"
  power: Austria-Hungary
  round: 5
  options: {russian-revolution: true}
  flags: [russian-revolution, us-at-war]
  control: {Belarus: Germany, Livonia: Germany, Ukraine: Austria-Hungary, Poland: Germany}
  units: {Ukraine: "Austria-Hungary: 1 infantry"}
  orders:
  - |
    move 1 infantry from Ukraine to Moscow
    done
  - |
    move 1 infantry from Ukraine to Belarus
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units: {Ukraine: "", Belarus: "Austria-Hungary: 1 infantry"}
    treasury: {Austria-Hungary: 29}
    power: Germany

- id: territory-shared-with-russia-after-the-armistice
  title: A territory shared with Russia sees no battle, pays nothing and needs a garrison, but may be left in any direction
  source: "Optional Rule-The Russian Revolution"
  power: Germany
  round: 5
  options: {russian-revolution: true}
  flags: [russian-revolution, us-at-war]
  control: {Belarus: Germany, Livonia: Germany, Ukraine: Austria-Hungary, Poland: null}
  units: {Poland: "Germany: 2 infantry; Russia: 1 infantry"}
  orders:
  - |
    attack Poland
    done
  - |
    move 2 infantry from Poland to Prussia
    done
  - |
    move 1 infantry from Poland to Galicia
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 1}
    units: {Poland: "Germany: 1 infantry; Russia: 1 infantry", Galicia: "Germany: 1 infantry"}
    treasury: {Germany: 39}

# Capitals, liberation and victory

- id: capturing-a-capital-takes-the-treasury
  title: Moscow's captor gets the Russian treasury; with the option off, no revolution saves it
  source: "Optional Rule-The Russian Revolution; Capturing And Liberating Capitals"
  power: Russia
  round: 4
  treasury: {Russia: 5}
  control: {Belarus: Germany, Livonia: Germany, Ukraine: Austria-Hungary, Poland: Austria-Hungary}
  units: {Belarus: "Germany: 2 infantry", Moscow: "Russia: 1 infantry"}
  orders:
  - |
    done
  - |
    move 2 infantry from Belarus to Moscow
    done
  dice: {Moscow/1/attacker: [2, 6], Moscow/1/defender: [3]}
  expect:
    status: [complete, complete]
    units: {Belarus: "", Moscow: "Germany: 1 infantry"}
    control: {Moscow: Germany}
    treasury: {Russia: 0, Germany: 65}

- id: power-without-its-capital-only-moves-and-fights
  title: Without Paris, France captures land but neither buys, repairs nor collects
  source: "Capturing And Liberating Capitals; Phase 5 Collect Income"
  power: France
  round: 3
  treasury: {France: 6}
  control: {Paris: Germany}
  units: {Lorraine: "France: 1 infantry", sz16: "France: 1 battleship (1 damage)"}
  orders:
  - |
    buy 1 submarine
    move 1 infantry from Lorraine to Alsace
    place 1 submarine in sz16
    done
  - |
    move 1 infantry from Lorraine to Alsace
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units: {Lorraine: "", Alsace: "France: 1 infantry"}
    control: {Alsace: France}
    treasury: {France: 6}

- id: only-original-territories-are-liberated
  title: Lorraine goes back to France, but Belgium, already mobilised, raises nothing and stays with its captor
  source: "Mobilizing A Minor Power; Liberating A Territory"
  note: "Ruling (publisher's errata): an aligned minor is not an original territory of its patron."
  power: British Empire
  round: 2
  mobilized: [Belgium]
  control: {Lorraine: Germany, Belgium: Germany}
  units: {Picardy: "British Empire: 2 infantry"}
  orders:
  - |
    move 1 infantry from Picardy to Lorraine
    move 1 infantry from Picardy to Belgium
    done
  expect:
    status: [complete]
    units: {Picardy: "", Lorraine: "British Empire: 1 infantry", Belgium: "British Empire: 1 infantry"}
    control: {Lorraine: France, Belgium: British Empire}
    treasury: {British Empire: 32}

- id: no-liberation-while-the-capital-is-lost
  title: With Paris in enemy hands, the British keep the French territory that they retake
  source: "Liberating A Territory"
  power: British Empire
  round: 3
  control: {Paris: Germany, Lorraine: Germany}
  units: {Picardy: "British Empire: 1 infantry"}
  orders:
  - |
    move 1 infantry from Picardy to Lorraine
    done
  expect:
    status: [complete]
    units: {Picardy: "", Lorraine: "British Empire: 1 infantry"}
    control: {Lorraine: British Empire}
    treasury: {British Empire: 32}

- id: liberating-a-capital-returns-its-territories
  title: Freeing Paris at once returns French land held by any ally, and takes no IPCs from Germany
  source: "Capturing And Liberating Capitals"
  power: British Empire
  round: 3
  treasury: {Germany: 20}
  control: {Paris: Germany, Lorraine: Germany, Picardy: British Empire, Marseilles: Italy}
  units: {Picardy: "British Empire: 1 infantry"}
  orders:
  - |
    move 1 infantry from Picardy to Paris
    done
  expect:
    status: [complete]
    units: {Picardy: "", Paris: "British Empire: 1 infantry"}
    control: {Paris: France, Picardy: France, Marseilles: France}
    treasury: {British Empire: 30, Germany: 20, France: 0}

- id: allies-win-after-the-ottoman-turn
  title: Berlin and Vienna, held by different Allies at the end of the Ottoman turn, win the war
  source: "Winning The Game"
  power: Ottoman Empire
  round: 6
  flags: [us-at-war]
  control: {Berlin: France, Vienna: Italy}
  orders:
  - |
    done
  expect:
    status: [complete]
    winner: Allies

- id: allies-do-not-win-at-the-end-of-the-round
  title: A second capital taken after the Ottoman turn has to be held until the next one
  source: "How The War Is Won; Winning The Game"
  note: "Ruling: the exact timing under Winning the Game governs the opening summary."
  power: Italy
  round: 6
  flags: [us-at-war]
  control: {Berlin: France, Tyrolia: Italy}
  units: {Tyrolia: "Italy: 1 infantry"}
  orders:
  - |
    move 1 infantry from Tyrolia to Vienna
    done
  - |
    done
  expect:
    status: [complete, complete]
    units: {Tyrolia: "", Vienna: "Italy: 1 infantry"}
    control: {Vienna: Italy}
    winner: null
    power: Austria-Hungary
    round: 7

- id: central-powers-win-after-the-american-turn
  title: Paris and Rome win the war, but only once Italy and the United States have played
  source: "Winning The Game"
  power: Ottoman Empire
  round: 6
  flags: [us-at-war]
  control: {Paris: Germany, Rome: Austria-Hungary}
  units: {United States: "United States: 1 infantry"}
  orders:
  - |
    done
  - |
    done
  - |
    move 1 infantry from United States to Canada
    done
  expect:
    status: [complete, complete, complete]
    units: {United States: "", Canada: "United States: 1 infantry"}
    treasury: {Italy: 0}
    winner: Central Powers

- id: central-powers-need-paris-or-london
  title: Moscow and Rome are not enough, and a contested Paris does not count
  source: "How The War Is Won; Territories; Winning The Game"
  power: United States
  round: 6
  flags: [us-at-war]
  control: {Moscow: Germany, Rome: Austria-Hungary, Paris: null}
  units: {Paris: "Germany: 3 infantry; France: 1 infantry"}
  orders:
  - |
    done
  expect:
    status: [complete]
    winner: null
    power: Austria-Hungary
    round: 7
