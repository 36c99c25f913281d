# 1942: the inside of battles, and battle plans.
edition: "1942"
cases:

# Unit values and artillery support

- id: attack-values-on-land
  title: Infantry, tanks, fighters and bombers attack at 1, 3, 3 and 4
  source: "Attacking Units Fire; Unit Profiles: Infantry; Unit Profiles: Tanks; Unit Profiles: Fighters; Unit Profiles: Bombers"
  note: Each attacker misses by one in round 1 and just hits in round 2.
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 infantry, 1 tank, 1 fighter, 1 bomber"
    West Russia: "Germany: 4 infantry"
  orders:
  - |
    move 1 infantry, 1 tank, 1 fighter, 1 bomber from Russia to West Russia
    noncombat
    move 1 fighter, 1 bomber from West Russia to Russia
    done
  dice:
    West Russia/1/attacker: [2, 4, 4, 5]
    West Russia/1/defender: [3, 3, 3, 3]
    West Russia/2/attacker: [1, 3, 3, 4]
    West Russia/2/defender: [2, 3, 3, 3]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 1 fighter, 1 bomber"
      West Russia: "Soviet Union: 1 tank"
    control: {West Russia: Soviet Union}
    treasury: {Soviet Union: 26}

- id: defence-values-on-land
  title: Bombers, artillery, infantry, tanks and fighters defend at 1, 2, 2, 3 and 4, with no artillery support
  source: "Defending Units Fire; Unit Profiles: Infantry; Unit Profiles: Artillery; Unit Profiles: Tanks; Unit Profiles: Fighters; Unit Profiles: Bombers"
  note: Each defender misses by one in round 1 and just hits in round 2.
  power: Germany
  units:
    West Russia: "Germany: 5 infantry"
    Archangel: "Soviet Union: 1 infantry, 1 artillery, 1 tank, 1 fighter, 1 bomber"
  orders:
  - |
    move 5 infantry from West Russia to Archangel
    done
  dice:
    Archangel/1/attacker: [2, 2, 2, 2, 2]
    Archangel/1/defender: [2, 3, 3, 4, 5]
    Archangel/2/attacker: [6, 6, 6, 6, 6]
    Archangel/2/defender: [1, 2, 2, 3, 4]
  expect:
    status: [complete]
    units:
      West Russia: ""

- id: attack-values-at-sea
  title: Carriers, destroyers, submarines, cruisers and battleships attack at 1, 2, 2, 3 and 4
  source: "Unit Profiles: Battleships; Unit Profiles: Aircraft Carriers; Unit Profiles: Cruisers; Unit Profiles: Destroyers; Unit Profiles: Submarines"
  power: United Kingdom
  units:
    sz9: "United Kingdom: 1 submarine, 1 destroyer, 1 cruiser, 1 carrier, 1 battleship"
    sz12: "Germany: 5 destroyer"
  orders:
  - |
    move 1 submarine, 1 destroyer, 1 cruiser, 1 carrier, 1 battleship from sz9 to sz12
    done
  dice:
    sz12/1/attacker-subs: [3]
    sz12/1/attacker: [2, 3, 4, 5]
    sz12/1/defender: [3, 3, 3, 3, 3]
    sz12/2/attacker-subs: [2]
    sz12/2/attacker: [1, 2, 3, 4]
    sz12/2/defender: [3, 3, 3, 3, 3]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: "United Kingdom: 1 submarine, 1 destroyer, 1 cruiser, 1 carrier, 1 battleship"

- id: defence-values-at-sea
  title: Submarines, carriers, destroyers, cruisers and battleships defend at 1, 2, 2, 3 and 4
  source: "Unit Profiles: Battleships; Unit Profiles: Aircraft Carriers; Unit Profiles: Cruisers; Unit Profiles: Destroyers; Unit Profiles: Submarines"
  power: Germany
  units:
    sz9: "Germany: 5 destroyer"
    sz12: "United Kingdom: 1 submarine, 1 destroyer, 1 cruiser, 1 carrier, 1 battleship"
  orders:
  - |
    move 5 destroyers from sz9 to sz12
    done
  dice:
    sz12/1/attacker: [3, 3, 3, 3, 3]
    sz12/1/defender-subs: [2]
    sz12/1/defender: [3, 3, 4, 5]
    sz12/2/attacker: [6, 6, 6, 6, 6]
    sz12/2/defender-subs: [1]
    sz12/2/defender: [2, 2, 3, 4]
  expect:
    status: [complete]
    units:
      sz9: ""

- id: two-artillery-support-two-of-five-infantry
  title: Artillery supports infantry one for one (the rulebook's example)
  source: "Unit Profiles: Infantry; Unit Profiles: Artillery"
  note: Seven 2s make four hits.
  power: Soviet Union
  units:
    Russia: "Soviet Union: 5 infantry, 2 artillery"
    West Russia: "Germany: 5 infantry"
  orders:
  - |
    move 5 infantry, 2 artillery from Russia to West Russia
    in West Russia: retreat to Russia after round 1
    done
  dice:
    West Russia/1/attacker: [2, 2, 2, 2, 2, 2, 2]
    West Russia/1/defender: [6, 6, 6, 6, 6]
  expect:
    status: [complete]
    units:
      West Russia: "Germany: 1 infantry"

- id: support-ends-with-the-artillery
  title: Infantry drops to 1 in the round after its artillery is lost
  source: "Remove Defender's Casualties; Unit Profiles: Infantry"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 infantry, 1 artillery"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    move 1 infantry, 1 artillery from Russia to West Russia
    in West Russia: lose artillery
    done
  dice:
    West Russia/1/attacker: [3, 3]
    West Russia/1/defender: [1]
    West Russia/2/attacker: [2]
    West Russia/2/defender: [6]
    West Russia/3/attacker: [1]
    West Russia/3/defender: [6]
  expect:
    status: [complete]
    units:
      Russia: ""
      West Russia: "Soviet Union: 1 infantry"
    control: {West Russia: Soviet Union}

# Ending a land battle

- id: both-sides-wiped-out
  title: A casualty fires back, and a territory where nobody survives does not change hands
  source: "Attacking Units Fire; Press Attack or Retreat"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 tank"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    move 1 tank from Russia to West Russia
    done
  dice:
    West Russia/1/attacker: [3]
    West Russia/1/defender: [2]
  expect:
    status: [complete]
    units:
      Russia: ""
      West Russia: ""
    treasury: {Soviet Union: 24}

- id: aircraft-cannot-capture
  title: By default the last infantry dies before the fighter, which cannot take the territory
  source: "Conclude Combat; the order language, defaults"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 infantry, 1 fighter"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    move 1 infantry, 1 fighter from Russia to West Russia
    noncombat
    move 1 fighter from West Russia to Russia
    done
  dice:
    West Russia/1/attacker: [6, 3]
    West Russia/1/defender: [2]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 1 fighter"
      West Russia: ""
    treasury: {Soviet Union: 24}

# Antiaircraft artillery

- id: aaa-fires-three-shots-at-most
  title: One aaa fires three dice at four fighters, hits on 1, and its victim never fires
  source: "Unit Profiles: Antiaircraft Artillery"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 infantry, 4 fighter"
    West Russia: "Germany: 1 infantry, 1 aaa"
  orders:
  - |
    move 1 infantry, 4 fighters from Russia to West Russia
    noncombat
    move 3 fighters from West Russia to Russia
    done
  dice:
    West Russia/aa: [1, 2, 6]
    West Russia/1/attacker: [6, 3, 3, 6]
    West Russia/1/defender: [6]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 3 fighter"
      West Russia: "Soviet Union: 1 infantry"
    control: {West Russia: Soviet Union}

- id: aaa-fires-once-per-aircraft
  title: Two aaa fire only two dice at two aircraft, before round 1 only, and the cheaper aircraft is lost
  source: "Unit Profiles: Antiaircraft Artillery; the order language, defaults"
  note: The dice are not tied to targets. Aircraft alone retreat without naming a space.
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 fighter, 1 bomber"
    West Russia: "Germany: 1 infantry, 2 aaa"
  orders:
  - |
    move 1 fighter, 1 bomber from Russia to West Russia
    in West Russia: retreat after round 2
    noncombat
    move 1 bomber from West Russia to Russia
    done
  dice:
    West Russia/aa: [1, 6]
    West Russia/1/attacker: [5]
    West Russia/1/defender: [6]
    West Russia/2/attacker: [5]
    West Russia/2/defender: [6]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 1 bomber"

- id: attacker-chooses-aaa-casualty
  title: The order of loss also picks the aircraft that aaa shoots down
  source: "Unit Profiles: Antiaircraft Artillery; the order language, battle plans"
  note: The infantry is listed first, but aaa can hit only aircraft.
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 infantry, 1 fighter, 1 bomber"
    West Russia: "Germany: 1 infantry, 1 aaa"
  orders:
  - |
    move 1 infantry, 1 fighter, 1 bomber from Russia to West Russia
    in West Russia: lose infantry, bomber
    noncombat
    move 1 fighter from West Russia to Russia
    done
  dice:
    West Russia/aa: [6, 1]
    West Russia/1/attacker: [1, 3]
    West Russia/1/defender: [6]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 1 fighter"
      West Russia: "Soviet Union: 1 infantry"
    control: {West Russia: Soviet Union}

- id: aaa-takes-the-first-hit
  title: An aaa rolls no defence die and by default is lost before infantry
  source: "Unit Profiles: Antiaircraft Artillery; the order language, defaults"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 tank"
    West Russia: "Germany: 1 infantry, 1 aaa"
  orders:
  - |
    move 1 tank from Russia to West Russia
    done
  dice:
    West Russia/1/attacker: [3]
    West Russia/1/defender: [6]
    West Russia/2/attacker: [6]
    West Russia/2/defender: [2]
  expect:
    status: [complete]
    units:
      Russia: ""
      West Russia: "Germany: 1 infantry"

- id: lone-aaa-is-destroyed
  title: Aaa with no combat unit is destroyed without dice, not captured; the factory is captured
  source: "General Combat; Conclude Combat; Unit Profiles: Antiaircraft Artillery"
  power: Germany
  units:
    Ukraine S.S.R.: "Germany: 1 infantry"
    Caucasus: "Soviet Union: 2 aaa, 1 factory"
  orders:
  - |
    move 1 infantry from Ukraine S.S.R. to Caucasus
    done
  dice: {}
  expect:
    status: [complete]
    units:
      Ukraine S.S.R.: ""
      Caucasus: "Germany: 1 infantry, 1 factory"
    control: {Caucasus: Germany}
    treasury: {Germany: 45}

- id: aaa-left-last-is-destroyed
  title: When the last defender that can fire is gone, the aaa goes without another round
  source: "Press Attack or Retreat; Unit Profiles: Antiaircraft Artillery"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 tank"
    West Russia: "Germany: 1 infantry, 2 aaa"
  standing:
    Germany: "defending West Russia: lose infantry"
  orders:
  - |
    move 1 tank from Russia to West Russia
    done
  dice:
    West Russia/1/attacker: [3]
    West Russia/1/defender: [6]
  expect:
    status: [complete]
    units:
      Russia: ""
      West Russia: "Soviet Union: 1 tank"
    control: {West Russia: Soviet Union}

- id: lone-aaa-fires-before-it-is-destroyed
  title: Aaa with no combat unit still fires at attacking aircraft
  source: "Combat Move: Air Units; Unit Profiles: Antiaircraft Artillery; Unit Profiles: Air Units"
  note: A ruling. General Combat skips the battle, but aircraft are fired on whenever they attack a territory with aaa.
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 infantry, 1 fighter"
    West Russia: "Germany: 1 aaa"
  orders:
  - |
    move 1 infantry, 1 fighter from Russia to West Russia
    noncombat
    move all fighters from West Russia to Russia
    done
  dice:
    West Russia/aa: [1]
  expect:
    status: [complete]
    units:
      Russia: ""
      West Russia: "Soviet Union: 1 infantry"
    control: {West Russia: Soviet Union}

# Strategic bombing raids

- id: raid-one-shot-per-bomber
  title: The factory fires one die per bomber, aaa and defenders stay out, and survivors do the sum of their dice
  source: "Strategic Bombing Raids; Unit Profiles: Antiaircraft Artillery; Unit Profiles: Industrial Complexes; Unit Profiles: Bombers"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 4 bomber"
    Germany: "Germany: 1 infantry, 1 aaa, 1 fighter, 1 factory"
  orders:
  - |
    raid 4 bombers from United Kingdom to Germany
    noncombat
    move 3 bombers from Germany to United Kingdom
    done
  dice:
    Germany/raid/aa: [2, 1, 6, 3]
    Germany/raid/damage: [1, 3, 5]
  expect:
    status: [complete]
    units:
      United Kingdom: "United Kingdom: 3 bomber"
      Germany: "Germany: 1 infantry, 1 aaa, 1 fighter, 1 factory (9 damage)"

- id: raid-damage-is-capped
  title: Old and new damage together stop at twice the territory's value
  source: "Strategic Bombing Raids; Unit Profiles: Industrial Complexes"
  power: Germany
  units:
    Germany: "Germany: 1 bomber"
    Karelia S.S.R.: "Soviet Union: 1 factory (1 damage)"
  orders:
  - |
    raid 1 bomber from Germany to Karelia S.S.R.
    noncombat
    move 1 bomber from Karelia S.S.R. to Germany
    done
  dice:
    Karelia S.S.R./raid/aa: [2]
    Karelia S.S.R./raid/damage: [6]
  expect:
    status: [complete]
    units:
      Karelia S.S.R.: "Soviet Union: 1 factory (4 damage)"

- id: raider-stays-out-of-the-battle
  title: The raid comes first, the raider does not join the battle, and the captor inherits the damage
  source: "Conduct Combat; Strategic Bombing Raids; Conclude Combat"
  power: Germany
  units:
    Ukraine S.S.R.: "Germany: 1 tank, 1 bomber"
    Caucasus: "Soviet Union: 1 infantry, 1 factory"
  orders:
  - |
    move 1 tank from Ukraine S.S.R. to Caucasus
    raid 1 bomber from Ukraine S.S.R. to Caucasus
    noncombat
    move 1 bomber from Caucasus to Ukraine S.S.R.
    done
  dice:
    Caucasus/raid/aa: [2]
    Caucasus/raid/damage: [5]
    Caucasus/1/attacker: [3]
    Caucasus/1/defender: [6]
  expect:
    status: [complete]
    units:
      Ukraine S.S.R.: "Germany: 1 bomber"
      Caucasus: "Germany: 1 tank, 1 factory (5 damage)"
    control: {Caucasus: Germany}

- id: factory-does-not-fire-in-a-battle
  title: A factory's own guns fire only at raiders, and it takes no hits
  source: "General Combat; Unit Profiles: Industrial Complexes"
  power: Germany
  units:
    Ukraine S.S.R.: "Germany: 1 bomber"
    Caucasus: "Soviet Union: 1 infantry, 1 factory"
  orders:
  - |
    move 1 bomber from Ukraine S.S.R. to Caucasus
    noncombat
    move 1 bomber from Caucasus to Ukraine S.S.R.
    done
  dice:
    Caucasus/1/attacker: [4]
    Caucasus/1/defender: [6]
  expect:
    status: [complete]
    units:
      Caucasus: "Soviet Union: 1 factory"

- id: raid-needs-bombers-and-a-factory
  title: A raid needs a factory and bombers, and an escort needs the option
  source: "Strategic Bombing Raids; Unit Profiles: Bombers"
  power: Germany
  units:
    West Russia: "Germany: 1 fighter, 1 bomber"
    Archangel: "Soviet Union: 1 infantry"
    Caucasus: "Soviet Union: 1 factory"
  orders:
  - |
    raid 1 bomber from West Russia to Archangel
    done
  - |
    raid 1 fighter from West Russia to Caucasus
    done
  - |
    raid 1 bomber from West Russia to Caucasus
    escort 1 fighter from West Russia to Caucasus
    done
  - |
    raid 1 bomber from West Russia to Caucasus
    noncombat
    move 1 bomber from Caucasus to West Russia
    done
  dice:
    Caucasus/raid/aa: [4]
    Caucasus/raid/damage: [2]
  expect:
    status: [rejected, rejected, rejected, complete]
    error_line: {1: 1, 2: 1, 3: 2}
    units:
      Caucasus: "Soviet Union: 1 factory (2 damage)"

- id: air-battle-before-a-raid
  title: Raiders and escorts fire first at 1, and only the surviving interceptors answer, at 2, for one round
  source: "Strategic Bombing Raids"
  power: Germany
  options: {escorts: true}
  units:
    Ukraine S.S.R.: "Germany: 2 fighter, 1 bomber"
    Caucasus: "Soviet Union: 3 fighter, 1 factory"
  standing:
    Soviet Union: "defending Caucasus: intercept"
  orders:
  - |
    raid 1 bomber from Ukraine S.S.R. to Caucasus
    escort 2 fighters from Ukraine S.S.R. to Caucasus
    noncombat
    move 1 fighter, 1 bomber from Caucasus to Ukraine S.S.R.
    done
  dice:
    Caucasus/raid/escorts: [1, 2, 3]
    Caucasus/raid/interceptors: [2, 3]
    Caucasus/raid/aa: [3]
    Caucasus/raid/damage: [4]
  expect:
    status: [complete]
    units:
      Ukraine S.S.R.: "Germany: 1 fighter, 1 bomber"
      Caucasus: "Soviet Union: 2 fighter, 1 factory (4 damage)"

- id: nobody-intercepts-by-default
  title: Without interceptors there is no air battle, and the factory fires at the bomber but not its escort
  source: "Strategic Bombing Raids; the order language, defaults"
  power: Germany
  options: {escorts: true}
  units:
    Ukraine S.S.R.: "Germany: 1 fighter, 1 bomber"
    Caucasus: "Soviet Union: 1 fighter, 1 factory"
  orders:
  - |
    raid 1 bomber from Ukraine S.S.R. to Caucasus
    escort 1 fighter from Ukraine S.S.R. to Caucasus
    noncombat
    move 1 fighter from Caucasus to Ukraine S.S.R.
    done
  dice:
    Caucasus/raid/aa: [1]
  expect:
    status: [complete]
    units:
      Ukraine S.S.R.: "Germany: 1 fighter"

- id: interceptor-misses-the-land-battle
  title: Interceptor and escort stay out of the land battle, and the interceptor flies one space when the territory falls
  source: "Strategic Bombing Raids; Noncombat Move; the order language, defaults"
  power: Germany
  options: {escorts: true}
  units:
    Ukraine S.S.R.: "Germany: 1 tank, 1 fighter, 1 bomber"
    Caucasus: "Soviet Union: 2 fighter, 1 factory"
  standing:
    Soviet Union: "defending Caucasus: intercept with 1 fighter"
  orders:
  - |
    raid 1 bomber from Ukraine S.S.R. to Caucasus
    escort 1 fighter from Ukraine S.S.R. to Caucasus
    move 1 tank from Ukraine S.S.R. to Caucasus
    noncombat
    move 1 fighter, 1 bomber from Caucasus to Ukraine S.S.R.
    done
  dice:
    Caucasus/raid/escorts: [6, 6]
    Caucasus/raid/interceptors: [6]
    Caucasus/raid/aa: [6]
    Caucasus/raid/damage: [1]
    Caucasus/1/attacker: [3]
    Caucasus/1/defender: [5]
  expect:
    status: [complete]
    units:
      Ukraine S.S.R.: "Germany: 1 fighter, 1 bomber"
      Caucasus: "Germany: 1 tank, 1 factory (1 damage)"
      Kazakh S.S.R.: "Soviet Union: 1 fighter"
    control: {Caucasus: Germany}

# Amphibious assaults

- id: bombardment-casualties-fire-back
  title: A cruiser bombards at 3 and a battleship at 4, once, and their victims fire in round 1
  source: "Amphibious Assaults"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 2 infantry"
    sz6: "United Kingdom: 1 cruiser, 1 battleship, 1 transport"
    Norway: "Germany: 3 infantry"
  orders:
  - |
    move 2 infantry from United Kingdom via sz6 to Norway
    done
  dice:
    Norway/bombard: [3, 4]
    Norway/1/attacker: [6, 6]
    Norway/1/defender: [2, 6, 6]
    Norway/2/attacker: [1]
    Norway/2/defender: [6]
  expect:
    status: [complete]
    units:
      United Kingdom: ""
      Norway: "United Kingdom: 1 infantry"
    control: {Norway: United Kingdom}
    treasury: {United Kingdom: 33}

- id: one-bombarding-ship-per-seaborne-unit
  title: Only units that come by sea count towards the number of bombarding ships
  source: "Amphibious Assaults; Unit Profiles: Battleships"
  power: Germany
  units:
    Germany: "Germany: 1 infantry"
    Finland: "Germany: 2 tank"
    sz5: "Germany: 3 battleship, 1 transport"
    Karelia S.S.R.: "Soviet Union: 2 infantry"
  orders:
  - |
    move 1 infantry from Germany via sz5 to Karelia S.S.R.
    move 2 tanks from Finland to Karelia S.S.R.
    done
  dice:
    Karelia S.S.R./bombard: [5]
    Karelia S.S.R./1/attacker: [6, 3, 6]
    Karelia S.S.R./1/defender: [6, 6]
    Karelia S.S.R./2/attacker: [6, 3, 6]
    Karelia S.S.R./2/defender: [6]
  expect:
    status: [complete]
    units:
      Germany: ""
      Finland: ""
      Karelia S.S.R.: "Germany: 1 infantry, 2 tank"
    control: {Karelia S.S.R.: Germany}

- id: bombardment-split-between-two-assaults
  title: Ships that could support two assaults must be assigned, one ship at most for each unit landed
  source: "Amphibious Assaults; the order language, orders"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 infantry, 1 tank"
    sz6: "United Kingdom: 1 cruiser, 1 battleship, 2 transport"
    Norway: "Germany: 2 infantry"
    Northwestern Europe: "Germany: 2 infantry"
  orders:
  - |
    move 1 infantry from United Kingdom via sz6 to Norway
    move 1 tank from United Kingdom via sz6 to Northwestern Europe
    done
  - |
    move 1 infantry from United Kingdom via sz6 to Norway
    move 1 tank from United Kingdom via sz6 to Northwestern Europe
    bombard 1 cruiser, 1 battleship from sz6 to Norway
    done
  - |
    move 1 infantry from United Kingdom via sz6 to Norway
    move 1 tank from United Kingdom via sz6 to Northwestern Europe
    bombard 1 battleship from sz6 to Norway
    bombard 1 cruiser from sz6 to Northwestern Europe
    done
  dice:
    Norway/bombard: [4]
    Norway/1/attacker: [1]
    Norway/1/defender: [6, 6]
    Northwestern Europe/bombard: [4]
    Northwestern Europe/1/attacker: [3]
    Northwestern Europe/1/defender: [2, 6]
  expect:
    status: [rejected, rejected, complete]
    error_line: {2: 3}
    units:
      United Kingdom: ""
      Norway: "United Kingdom: 1 infantry"
      Northwestern Europe: "Germany: 1 infantry"
    control: {Norway: United Kingdom}

- id: aaa-hit-by-bombardment-still-fires
  title: An aaa chosen as a bombardment casualty still fires at aircraft
  source: "Amphibious Assaults; Unit Profiles: Antiaircraft Artillery"
  note: A ruling. Bombardment casualties defend in the land combat before they are removed, and air defence is part of that.
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 infantry, 1 fighter"
    sz6: "United Kingdom: 1 battleship, 1 transport"
    Norway: "Germany: 1 infantry, 1 aaa"
  orders:
  - |
    move 1 infantry from United Kingdom via sz6 to Norway
    move 1 fighter from United Kingdom to Norway
    noncombat
    move all fighters from Norway to United Kingdom
    done
  dice:
    Norway/bombard: [1]
    Norway/aa: [1]
    Norway/1/attacker: [1]
    Norway/1/defender: [6]
  expect:
    status: [complete]
    units:
      United Kingdom: ""
      Norway: "United Kingdom: 1 infantry"
    control: {Norway: United Kingdom}

- id: sea-battle-forbids-bombardment
  title: A battleship that clears the zone does not bombard (the rulebook's example)
  source: "Combat Move: Amphibious Assaults; Amphibious Assaults; Unit Profiles: Battleships"
  power: United States
  units:
    United Kingdom: "United States: 2 infantry"
    sz7: "United States: 1 battleship, 1 transport"
    sz8: "Germany: 1 destroyer"
    France: "Germany: 1 infantry"
  orders:
  - |
    move 1 battleship from sz7 to sz8
    move 2 infantry from United Kingdom via sz7, sz8 to France
    done
  dice:
    sz8/1/attacker: [4]
    sz8/1/defender: [6]
    France/1/attacker: [1, 6]
    France/1/defender: [6]
  expect:
    status: [complete]
    units:
      United Kingdom: ""
      sz7: ""
      sz8: "United States: 1 battleship, 1 transport"
      France: "United States: 2 infantry"
    control: {France: United States}
    treasury: {United States: 48}

- id: ignored-ships-allow-bombardment
  title: An assault ignores submarines and transports by default, and so may bombard
  source: "Amphibious Assaults; Unit Profiles: Transports; the order language, orders"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 infantry"
    sz7: "United Kingdom: 1 cruiser, 1 transport"
    sz6: "Germany: 1 submarine, 1 transport"
    Norway: "Germany: 2 infantry"
  orders:
  - |
    move 1 cruiser from sz7 to sz6
    move 1 infantry from United Kingdom via sz7, sz6 to Norway
    done
  dice:
    Norway/bombard: [3]
    Norway/1/attacker: [1]
    Norway/1/defender: [6, 6]
  expect:
    status: [complete]
    units:
      United Kingdom: ""
      sz7: ""
      sz6: "Germany: 1 submarine, 1 transport; United Kingdom: 1 cruiser, 1 transport"
      Norway: "United Kingdom: 1 infantry"
    control: {Norway: United Kingdom}

- id: sinking-a-transport-forbids-bombardment
  title: Destroying a lone transport takes no dice but counts as a sea battle
  source: "Amphibious Assaults; Defenseless Transports"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 infantry"
    sz7: "United Kingdom: 1 battleship, 1 transport"
    sz6: "Germany: 1 transport"
    Norway: "Germany: 1 infantry"
  orders:
  - |
    move 1 battleship from sz7 to sz6
    move 1 infantry from United Kingdom via sz7, sz6 to Norway
    attack sz6
    done
  dice:
    Norway/1/attacker: [1]
    Norway/1/defender: [6]
  expect:
    status: [complete]
    units:
      United Kingdom: ""
      sz7: ""
      sz6: "United Kingdom: 1 battleship, 1 transport"
      Norway: "United Kingdom: 1 infantry"
    control: {Norway: United Kingdom}

- id: landing-over-a-submerged-submarine
  title: A submarine that submerges does not stop the landing, but attacking it costs the bombardment
  source: "Amphibious Assaults"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 infantry"
    sz7: "United Kingdom: 1 battleship, 1 transport"
    sz6: "Germany: 1 submarine"
    Norway: "Germany: 1 infantry"
  standing:
    Germany: "defending anywhere: submerge"
  orders:
  - |
    move 1 battleship from sz7 to sz6
    move 1 infantry from United Kingdom via sz7, sz6 to Norway
    attack sz6
    done
  dice:
    Norway/1/attacker: [1]
    Norway/1/defender: [6]
  expect:
    status: [complete]
    units:
      United Kingdom: ""
      sz7: ""
      sz6: "Germany: 1 submarine; United Kingdom: 1 battleship, 1 transport"
      Norway: "United Kingdom: 1 infantry"
    control: {Norway: United Kingdom}

- id: aircraft-fight-in-one-part-of-an-assault
  title: The fighter sent to sea does not fight ashore, and the fighter ashore does not defend the sea
  source: "Combat Move: Amphibious Assaults; Amphibious Assaults"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 tank, 1 fighter"
    sz7: "United Kingdom: 1 transport"
    sz6: "Germany: 1 destroyer"
    Norway: "Germany: 1 fighter"
  orders:
  - |
    move 1 fighter from United Kingdom to sz6
    move 1 tank from United Kingdom via sz7, sz6 to Norway
    noncombat
    move 1 fighter from sz6 to United Kingdom
    done
  dice:
    sz6/1/attacker: [3]
    sz6/1/defender: [6]
    Norway/1/attacker: [3]
    Norway/1/defender: [5]
  expect:
    status: [complete]
    units:
      United Kingdom: "United Kingdom: 1 fighter"
      sz7: ""
      sz6: "United Kingdom: 1 transport"
      Norway: "United Kingdom: 1 tank"
    control: {Norway: United Kingdom}

- id: seaborne-units-cannot-retreat
  title: When a landing is called off the aircraft leave and the seaborne infantry fights on
  source: "Amphibious Assaults"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 infantry, 1 fighter"
    sz6: "United Kingdom: 1 transport"
    Norway: "Germany: 1 infantry"
  orders:
  - |
    move 1 infantry from United Kingdom via sz6 to Norway
    move 1 fighter from United Kingdom to Norway
    in Norway: retreat after round 1
    noncombat
    move 1 fighter from Norway to United Kingdom
    done
  dice:
    Norway/1/attacker: [6, 6]
    Norway/1/defender: [6]
    Norway/2/attacker: [6]
    Norway/2/defender: [2]
  expect:
    status: [complete]
    units:
      United Kingdom: "United Kingdom: 1 fighter"

- id: mixed-assault-retreat
  title: Overland units and aircraft retreat together, and the seaborne unit stays and can still win
  source: "Amphibious Assaults"
  power: Germany
  units:
    Germany: "Germany: 1 tank"
    Finland: "Germany: 2 infantry, 1 fighter"
    sz5: "Germany: 1 transport"
    Karelia S.S.R.: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank from Germany via sz5 to Karelia S.S.R.
    move 2 infantry, 1 fighter from Finland to Karelia S.S.R.
    in Karelia S.S.R.: retreat to Finland after round 1
    noncombat
    move 1 fighter from Karelia S.S.R. to Finland
    done
  dice:
    Karelia S.S.R./1/attacker: [6, 6, 6, 6]
    Karelia S.S.R./1/defender: [1]
    Karelia S.S.R./2/attacker: [3]
    Karelia S.S.R./2/defender: [6]
  expect:
    status: [complete]
    units:
      Germany: ""
      Finland: "Germany: 1 infantry, 1 fighter"
      Karelia S.S.R.: "Germany: 1 tank"
    control: {Karelia S.S.R.: Germany}

- id: lost-sea-battle-leaves-the-overland-attack
  title: The cargo sinks with its transport, and the overland tank must still fight a round
  source: "Combat Move: Transports; Amphibious Assaults"
  power: Germany
  units:
    Italy: "Germany: 1 infantry"
    sz15: "Germany: 1 destroyer, 1 transport"
    Libya: "Germany: 1 tank"
    sz17: "United Kingdom: 2 destroyer"
    Egypt: "United Kingdom: 2 infantry"
  orders:
  - |
    move 1 destroyer from sz15 to sz17
    move 1 infantry from Italy via sz15, sz17 to Egypt
    move 1 tank from Libya to Egypt
    in Egypt: retreat to Libya after round 1
    done
  dice:
    sz17/1/attacker: [6]
    sz17/1/defender: [1, 2]
    Egypt/1/attacker: [3]
    Egypt/1/defender: [6, 6]
  expect:
    status: [complete]
    units:
      Italy: ""
      sz15: ""
      Egypt: "United Kingdom: 1 infantry"

- id: transport-retreats-with-its-cargo
  title: A transport that lost its escort may retreat, keeps its cargo, and leaves the bomber to fight ashore
  source: "Amphibious Assaults; Defenseless Transports; Unit Profiles: Transports"
  power: Germany
  units:
    Italy: "Germany: 2 infantry"
    sz15: "Germany: 1 destroyer, 1 transport"
    Libya: "Germany: 1 bomber"
    sz17: "United Kingdom: 1 cruiser"
    Egypt: "United Kingdom: 2 infantry"
  orders:
  - |
    move 1 destroyer from sz15 to sz17
    move 2 infantry from Italy via sz15, sz17 to Egypt
    move 1 bomber from Libya to Egypt
    in sz17: retreat to sz15 after round 1
    in Egypt: retreat after round 1
    noncombat
    move 1 bomber from Egypt to Libya
    done
  dice:
    sz17/1/attacker: [6]
    sz17/1/defender: [3]
    Egypt/1/attacker: [4]
    Egypt/1/defender: [6, 6]
  expect:
    status: [complete]
    units:
      Italy: ""
      sz15: "Germany: 1 transport [2 infantry]"
      Egypt: "United Kingdom: 1 infantry"

- id: surviving-transport-lands
  title: A submarine's spare hit passes over the fighter to the transport with the cheaper cargo, and the other one lands
  source: "Amphibious Assaults; Defending Units Fire; Unit Profiles: Transports; the order language, defaults"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 fighter"
    sz7: "United Kingdom: 1 destroyer, 1 transport [1 infantry], 1 transport [1 tank]"
    sz6: "Germany: 2 submarine"
  orders:
  - |
    move 1 destroyer, 2 transports from sz7 to sz6
    move 1 fighter from United Kingdom to sz6
    unload 1 infantry, 1 tank from sz6 to Norway
    attack sz6
    noncombat
    move 1 fighter from sz6 to United Kingdom
    done
  dice:
    sz6/1/attacker: [2, 3]
    sz6/1/defender-subs: [1, 1]
  expect:
    status: [complete]
    units:
      sz7: ""
      sz6: "United Kingdom: 1 transport"
      Norway: "United Kingdom: 1 tank"
    control: {Norway: United Kingdom}

# Submarines and destroyers

- id: defending-surprise-strike-every-round
  title: A defending submarine strikes first in every round, and its victim does not fire
  source: "Submarine Surprise Strike or Submerge; Unit Profiles: Submarines"
  power: United Kingdom
  units:
    sz9: "United Kingdom: 1 cruiser"
    sz12: "Germany: 1 submarine"
  orders:
  - |
    move 1 cruiser from sz9 to sz12
    attack sz12
    done
  dice:
    sz12/1/defender-subs: [2]
    sz12/1/attacker: [4]
    sz12/2/defender-subs: [1]
  expect:
    status: [complete]
    units:
      sz9: ""

- id: surprise-strikes-are-simultaneous
  title: A submarine hit by a surprise strike still makes its own
  source: "Submarine Surprise Strike or Submerge"
  power: Germany
  units:
    sz9: "Germany: 1 submarine"
    sz12: "United Kingdom: 1 submarine"
  orders:
  - |
    move 1 submarine from sz9 to sz12
    attack sz12
    done
  dice:
    sz12/1/attacker-subs: [2]
    sz12/1/defender-subs: [1]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: ""

- id: surprise-returns-when-the-destroyer-sinks
  title: A destroyer cancels the surprise strike until the round after it sinks
  source: "Submarine Surprise Strike or Submerge; Defending Units Fire; Remove Defender's Casualties; Unit Profiles: Destroyers"
  note: The destroyer fires back in round 1. The cruiser does not in round 2.
  power: Germany
  units:
    sz9: "Germany: 2 submarine"
    sz12: "United Kingdom: 1 destroyer, 1 cruiser"
  orders:
  - |
    move 2 submarines from sz9 to sz12
    done
  dice:
    sz12/1/attacker-subs: [2, 3]
    sz12/1/defender: [2, 6]
    sz12/2/attacker-subs: [2]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: "Germany: 1 submarine"

- id: destroyer-cancels-only-enemy-submarines
  title: With a destroyer on one side only, that side's submarine sinks the other before it fires
  source: "Submarine Surprise Strike or Submerge; Defending Units Fire"
  power: Germany
  units:
    sz9: "Germany: 1 submarine, 1 destroyer"
    sz12: "United Kingdom: 1 submarine, 1 cruiser"
  orders:
  - |
    move 1 submarine, 1 destroyer from sz9 to sz12
    done
  dice:
    sz12/1/attacker-subs: [2]
    sz12/1/attacker: [2]
    sz12/1/defender: [4]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: "Germany: 1 submarine, 1 destroyer"

- id: submerge-once-the-destroyer-is-gone
  title: A submarine cannot submerge while an enemy destroyer is in the battle, and does so once it has sunk
  source: "Submarine Surprise Strike or Submerge; Remove Defender's Casualties; Unit Profiles: Submarines; the order language, battle plans"
  power: United Kingdom
  units:
    sz9: "United Kingdom: 1 destroyer, 1 cruiser"
    sz12: "Germany: 1 submarine"
  standing:
    Germany: "defending sz12: submerge"
  orders:
  - |
    move 1 destroyer, 1 cruiser from sz9 to sz12
    attack sz12
    done
  dice:
    sz12/1/attacker: [6, 6]
    sz12/1/defender-subs: [1]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: "Germany: 1 submarine; United Kingdom: 1 cruiser"

- id: submerged-submarine-stays-behind
  title: A submarine that submerges after round 1 neither fires nor takes hits, and does not join the retreat
  source: "Submarine Surprise Strike or Submerge; Press Attack or Retreat; the order language, battle plans"
  power: Germany
  units:
    sz9: "Germany: 1 submarine, 2 cruiser"
    sz12: "United Kingdom: 1 cruiser"
  orders:
  - |
    move 1 submarine, 2 cruisers from sz9 to sz12
    in sz12: submerge after round 1; retreat to sz9 after round 2
    done
  dice:
    sz12/1/attacker-subs: [6]
    sz12/1/attacker: [6, 6]
    sz12/1/defender: [6]
    sz12/2/attacker: [6, 6]
    sz12/2/defender: [3]
  expect:
    status: [complete]
    units:
      sz9: "Germany: 1 cruiser"
      sz12: "Germany: 1 submarine; United Kingdom: 1 cruiser"

- id: fighter-and-submarine-stalemate
  title: A fighter's hit passes over the submarine, and the battle ends when neither can hit the other
  source: "Defending Units Fire; Unit Profiles: Air Units; Unit Profiles: Submarines; the dice"
  note: The submarine has no lawful target and never rolls.
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 fighter"
    sz6: "Germany: 1 submarine, 1 cruiser"
  orders:
  - |
    move 1 fighter from United Kingdom to sz6
    noncombat
    move 1 fighter from sz6 to United Kingdom
    done
  dice:
    sz6/1/attacker: [3]
    sz6/1/defender: [4]
  expect:
    status: [complete]
    units:
      sz6: "Germany: 1 submarine"

- id: destroyer-lets-aircraft-hit-submarines
  title: With a destroyer a fighter can hit a submarine, whose own hit cannot be put on the fighter
  source: "Defending Units Fire; Unit Profiles: Destroyers; Unit Profiles: Submarines"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 fighter"
    sz7: "United Kingdom: 1 destroyer"
    sz6: "Germany: 1 submarine"
  orders:
  - |
    move 1 destroyer from sz7 to sz6
    move 1 fighter from United Kingdom to sz6
    in sz6: lose fighter
    noncombat
    move 1 fighter from sz6 to United Kingdom
    done
  dice:
    sz6/1/attacker: [6, 3]
    sz6/1/defender-subs: [1]
  expect:
    status: [complete]
    units:
      sz7: ""
      sz6: ""

- id: attackers-ally-stays-out
  title: An ally's destroyer in the zone does not fire, take hits or expose submarines
  source: "General Combat; Multinational Forces; Unit Profiles: Destroyers"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 fighter"
    sz7: "United Kingdom: 1 cruiser"
    sz6: "Germany: 1 submarine; United States: 1 destroyer"
  orders:
  - |
    move 1 cruiser from sz7 to sz6
    move 1 fighter from United Kingdom to sz6
    attack sz6
    noncombat
    move 1 fighter from sz6 to United Kingdom
    done
  dice:
    sz6/1/defender-subs: [1]
  expect:
    status: [complete]
    units:
      sz7: ""

- id: defender-must-assign-every-hit
  title: The cruiser's hit must go on the fighter so that both submarine hits count (the rulebook's example)
  source: "Attacking Units Fire"
  power: Germany
  units:
    sz7: "Germany: 2 submarine, 1 cruiser"
    sz6: "United Kingdom: 1 destroyer, 1 carrier, 1 fighter"
  standing:
    United Kingdom: "defending sz6: lose destroyer, carrier, fighter"
  orders:
  - |
    move 2 submarines, 1 cruiser from sz7 to sz6
    done
  dice:
    sz6/1/attacker-subs: [1, 2]
    sz6/1/attacker: [3]
    sz6/1/defender: [6, 6, 6]
  expect:
    status: [complete]
    units:
      sz7: ""
      sz6: "Germany: 2 submarine, 1 cruiser"

- id: attacker-must-assign-every-hit
  title: The submarine's hit must go on the destroyer and the cruiser's on the fighter (the rulebook's example)
  source: "Defending Units Fire"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 fighter"
    sz7: "United Kingdom: 1 destroyer"
    sz6: "Germany: 1 submarine, 1 cruiser"
  orders:
  - |
    move 1 destroyer from sz7 to sz6
    move 1 fighter from United Kingdom to sz6
    noncombat
    move all fighters from sz6 to United Kingdom
    done
  dice:
    sz6/1/attacker: [6, 6]
    sz6/1/defender-subs: [1]
    sz6/1/defender: [3]
  expect:
    status: [complete]
    units:
      United Kingdom: ""
      sz7: ""

# Battleships

- id: battleship-damage-lasts-the-battle
  title: A battleship hit by a surprise strike fires at full strength, and a hit in a later round sinks it
  source: "Submarine Surprise Strike or Submerge; Unit Profiles: Battleships"
  power: Germany
  units:
    sz9: "Germany: 2 submarine"
    sz12: "United Kingdom: 1 battleship"
  orders:
  - |
    move 2 submarines from sz9 to sz12
    done
  dice:
    sz12/1/attacker-subs: [2, 6]
    sz12/1/defender: [4]
    sz12/2/attacker-subs: [2]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: "Germany: 1 submarine"

- id: battleship-is-whole-after-the-battle
  title: The free hit comes first even under an order of loss, and leaves no damage after the battle
  source: "Unit Profiles: Battleships; the order language, battle plans"
  power: United Kingdom
  units:
    sz9: "United Kingdom: 1 destroyer, 1 battleship"
    sz12: "Germany: 1 cruiser"
  orders:
  - |
    move 1 destroyer, 1 battleship from sz9 to sz12
    in sz12: lose destroyer
    done
  dice:
    sz12/1/attacker: [6, 4]
    sz12/1/defender: [3]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: "United Kingdom: 1 destroyer, 1 battleship"

- id: battleship-hit-listed-later
  title: Listing the battleship's hit puts it after the units named before it
  source: "the order language, battle plans; Unit Profiles: Battleships"
  power: United Kingdom
  units:
    sz9: "United Kingdom: 1 destroyer, 1 cruiser, 1 battleship"
    sz12: "Germany: 2 cruiser"
  orders:
  - |
    move 1 destroyer, 1 cruiser, 1 battleship from sz9 to sz12
    in sz12: lose cruiser, battleship hit
    done
  dice:
    sz12/1/attacker: [6, 3, 4]
    sz12/1/defender: [3, 6]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: "United Kingdom: 1 destroyer, 1 battleship"

# Transports

- id: transport-is-chosen-last
  title: The dearer destroyer is lost before the transport, which survives when no attacker is left
  source: "Defending Units Fire; Defenseless Transports; Unit Profiles: Transports"
  power: Germany
  units:
    sz9: "Germany: 1 cruiser"
    sz12: "United Kingdom: 1 destroyer, 1 transport"
  orders:
  - |
    move 1 cruiser from sz9 to sz12
    done
  dice:
    sz12/1/attacker: [3]
    sz12/1/defender: [2]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: "United Kingdom: 1 transport"

- id: defenceless-transports-sink
  title: Transports left alone sink with their cargo and without more dice; cargo neither fires nor takes hits
  source: "General Combat; Defenseless Transports; Unit Profiles: Transports"
  power: Germany
  units:
    sz9: "Germany: 1 cruiser"
    sz12: "United Kingdom: 1 destroyer, 1 transport [1 infantry, 1 tank], 1 transport [United States: 2 infantry]"
  orders:
  - |
    move 1 cruiser from sz9 to sz12
    done
  dice:
    sz12/1/attacker: [3]
    sz12/1/defender: [6]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: "Germany: 1 cruiser"

- id: defenceless-in-the-middle-of-a-round
  title: A surprise strike sinks the escort before it fires, and the transport goes at once with no more dice
  source: "Submarine Surprise Strike or Submerge; Defenseless Transports"
  power: Germany
  units:
    sz9: "Germany: 1 submarine, 1 cruiser"
    sz12: "United Kingdom: 1 cruiser, 1 transport"
  orders:
  - |
    move 1 submarine, 1 cruiser from sz9 to sz12
    done
  dice:
    sz12/1/attacker-subs: [2]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: "Germany: 1 submarine, 1 cruiser"

- id: submarine-cannot-shield-transports-from-aircraft
  title: Against aircraft alone, transports with only a submarine are defenceless (the rulebook's example)
  source: "Defenseless Transports; Unit Profiles: Transports"
  power: Germany
  units:
    France: "Germany: 1 bomber"
    sz8: "United Kingdom: 1 submarine, 2 transport"
  orders:
  - |
    move 1 bomber from France to sz8
    noncombat
    move 1 bomber from sz8 to France
    done
  dice: {}
  expect:
    status: [complete]
    units:
      sz8: "United Kingdom: 1 submarine"

- id: attacking-transport-with-no-retreat
  title: An attacking transport that came from nowhere cannot retreat, and is defenceless once its escort sinks
  source: "Sea Units Starting in Hostile Sea Zones; Defenseless Transports; Press Attack or Retreat"
  note: The fleet starts in a hostile zone and stays, so it must fight.
  power: United Kingdom
  units:
    sz6: "Germany: 1 cruiser; United Kingdom: 1 destroyer, 1 transport [1 infantry]"
  orders:
  - |
    done
  dice:
    sz6/1/attacker: [6]
    sz6/1/defender: [3]
  expect:
    status: [complete]
    units:
      sz6: "Germany: 1 cruiser"

- id: only-transports-left-on-both-sides
  title: When both escorts sink, both sides' transports stay in the zone
  source: "Press Attack or Retreat; the order language, defaults"
  power: United Kingdom
  units:
    sz9: "United Kingdom: 1 destroyer, 1 transport"
    sz12: "Germany: 1 destroyer, 1 transport"
  orders:
  - |
    move 1 destroyer, 1 transport from sz9 to sz12
    done
  dice:
    sz12/1/attacker: [2]
    sz12/1/defender: [2]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: "Germany: 1 transport; United Kingdom: 1 transport"

# Carriers and their fighters

- id: guest-fighter-is-cargo-in-attack
  title: An ally's fighter on an attacking carrier does not fire or take hits, and sinks with it
  source: "Combat Move: Aircraft Carriers; General Combat; Multinational Forces; Unit Profiles: Aircraft Carriers"
  power: United Kingdom
  units:
    sz9: "United Kingdom: 1 carrier; United States: 1 fighter"
    sz8: "Germany: 1 destroyer"
  orders:
  - |
    move 1 carrier from sz9 to sz8
    done
  dice:
    sz8/1/attacker: [6]
    sz8/1/defender: [2]
  expect:
    status: [complete]
    units:
      sz9: ""

- id: stranded-fighters-land-by-default
  title: A submarine's hit passes over the fighters to their carrier; they cannot answer, and land in the first friendly space
  source: "Submarine Surprise Strike or Submerge; Noncombat Move; Unit Profiles: Fighters; Unit Profiles: Aircraft Carriers; the order language, defaults"
  note: Anglo-Egyptian Sudan comes first in the alphabet but is hostile.
  power: Japan
  control: {Anglo-Egyptian Sudan: Germany}
  units:
    sz35: "Japan: 1 submarine"
    sz34: "United Kingdom: 1 carrier, 2 fighter"
  orders:
  - |
    move 1 submarine from sz35 to sz34
    done
  dice:
    sz34/1/attacker-subs: [2]
  expect:
    status: [complete]
    units:
      sz35: ""
      sz34: "Japan: 1 submarine"
      Egypt: "United Kingdom: 2 fighter"

- id: guest-fighter-defends-and-lands-as-ordered
  title: An ally's fighter defends its carrier's zone, and when stranded goes to the first lawful space of the standing order
  source: "Unit Profiles: Fighters; Unit Profiles: Aircraft Carriers; the order language, battle plans"
  power: Japan
  control: {Trans-Jordan: Germany}
  units:
    sz35: "Japan: 1 cruiser"
    sz34: "United Kingdom: 1 carrier; United States: 1 fighter"
  standing:
    United Kingdom: "defending sz34: lose carrier; land fighters in Trans-Jordan, Persia"
    United States: "defending sz34: lose carrier; land fighters in Trans-Jordan, Persia"
  orders:
  - |
    move 1 cruiser from sz35 to sz34
    done
  dice:
    sz34/1/attacker: [3]
    sz34/1/defender: [6, 4]
  expect:
    status: [complete]
    units:
      sz35: ""
      sz34: ""
      Persia: "United States: 1 fighter"

- id: stranded-fighters-fill-the-other-carrier
  title: The surviving carrier takes two fighters, and the third, with nothing one space away, is lost
  source: "Noncombat Move; Unit Profiles: Fighters"
  note: With no destroyer the fighters have no lawful target, so only the surviving carrier rolls.
  power: Germany
  units:
    sz9: "Germany: 1 submarine"
    sz12: "United States: 2 carrier, 3 fighter"
  orders:
  - |
    move 1 submarine from sz9 to sz12
    done
  dice:
    sz12/1/attacker-subs: [2]
    sz12/1/defender: [2]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz12: "United States: 1 carrier, 2 fighter"

# Retreats

- id: retreat-together-to-where-one-came-from
  title: All land units retreat to one space, which must be named and from which one of them came
  source: "Press Attack or Retreat; the order language, battle plans"
  note: Only the fighter came from Archangel, and aircraft open no line of retreat.
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 infantry"
    Caucasus: "Soviet Union: 1 tank"
    Archangel: "Soviet Union: 1 fighter"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    move 1 fighter from Archangel to West Russia
    move 1 infantry from Russia to West Russia
    move 1 tank from Caucasus to West Russia
    in West Russia: retreat to Archangel after round 1
    done
  - |
    move 1 fighter from Archangel to West Russia
    move 1 infantry from Russia to West Russia
    move 1 tank from Caucasus to West Russia
    in West Russia: retreat after round 1
    done
  - |
    move 1 fighter from Archangel to West Russia
    move 1 infantry from Russia to West Russia
    move 1 tank from Caucasus to West Russia
    in West Russia: retreat to Caucasus after round 1
    noncombat
    move 1 fighter from West Russia to Archangel
    done
  dice:
    West Russia/1/attacker: [6, 6, 6]
    West Russia/1/defender: [6]
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 4, 2: 4}
    units:
      Russia: ""
      Caucasus: "Soviet Union: 1 infantry, 1 tank"

- id: retreat-is-one-space
  title: A tank retreats to the territory that it blitzed, not to where it started
  source: "Tanks and Blitzing; Press Attack or Retreat"
  power: Germany
  units:
    Baltic States: "Germany: 1 tank"
    Archangel: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank from Baltic States via Karelia S.S.R. to Archangel
    in Archangel: retreat to Baltic States after round 1
    done
  - |
    move 1 tank from Baltic States via Karelia S.S.R. to Archangel
    in Archangel: retreat to Karelia S.S.R. after round 1
    done
  dice:
    Archangel/1/attacker: [6]
    Archangel/1/defender: [6]
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Baltic States: ""
      Karelia S.S.R.: "Germany: 1 tank"
    control: {Karelia S.S.R.: Germany}

- id: no-retreat-from-a-won-battle
  title: An attacker that destroys the last defender cannot retreat
  source: "Press Attack or Retreat"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 2 tank"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    move 2 tanks from Russia to West Russia
    in West Russia: retreat to Russia after round 1
    done
  dice:
    West Russia/1/attacker: [3, 6]
    West Russia/1/defender: [6]
  expect:
    status: [complete]
    units:
      Russia: ""
      West Russia: "Soviet Union: 2 tank"
    control: {West Russia: Soviet Union}

- id: sea-retreat-needs-a-friendly-zone
  title: Ships cannot retreat into the hostile zone that a submarine slipped through
  source: "Press Attack or Retreat; Conclude Combat"
  power: Germany
  units:
    sz6: "Germany: 1 submarine"
    sz14: "Germany: 1 cruiser"
    sz8: "United Kingdom: 1 cruiser"
    sz13: "United Kingdom: 1 cruiser"
  orders:
  - |
    move 1 submarine from sz6 via sz8 to sz13
    move 1 cruiser from sz14 to sz13
    in sz13: retreat to sz8 after round 1
    done
  - |
    move 1 submarine from sz6 via sz8 to sz13
    move 1 cruiser from sz14 to sz13
    in sz13: retreat to sz14 after round 1
    done
  dice:
    sz13/1/attacker-subs: [6]
    sz13/1/attacker: [6]
    sz13/1/defender: [6]
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      sz6: ""
      sz14: "Germany: 1 submarine, 1 cruiser"

- id: retreat-if-odds-below
  title: One infantry against one wins 25 in 100, so it retreats below 26% and fights on below 24%
  source: "the order language, battle plans"
  note: Both sides dying is not a win.
  power: Soviet Union
  units:
    Russia: "Soviet Union: 2 infantry"
    Caucasus: "Soviet Union: 2 infantry"
    West Russia: "Germany: 1 infantry"
    Ukraine S.S.R.: "Germany: 1 infantry"
  orders:
  - |
    move 2 infantry from Russia to West Russia
    move 2 infantry from Caucasus to Ukraine S.S.R.
    in West Russia: retreat if odds below 26%
    in Ukraine S.S.R.: retreat if odds below 24%
    done
  dice:
    West Russia/1/attacker: [6, 6]
    West Russia/1/defender: [1]
    Ukraine S.S.R./1/attacker: [6, 6]
    Ukraine S.S.R./1/defender: [1]
    Ukraine S.S.R./2/attacker: [1]
    Ukraine S.S.R./2/defender: [6]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 1 infantry"
      Caucasus: ""
      Ukraine S.S.R.: "Soviet Union: 1 infantry"
    control: {Ukraine S.S.R.: Soviet Union}

- id: retreat-if-few-land-units
  title: Either of two conditions calls the retreat, and a count of land units leaves aircraft out
  source: "the order language, battle plans"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 3 infantry, 1 fighter"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    move 3 infantry, 1 fighter from Russia to West Russia
    in West Russia: retreat to Russia after round 4 or if 1 or fewer land units
    noncombat
    move 1 fighter from West Russia to Russia
    done
  dice:
    West Russia/1/attacker: [6, 6, 6, 6]
    West Russia/1/defender: [1]
    West Russia/2/attacker: [6, 6, 6]
    West Russia/2/defender: [1]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 1 infantry, 1 fighter"

# Allies defending together

- id: allies-defend-together
  title: Allies all fire, and of like units the power later in turn order loses first
  source: "Multinational Forces; the order language, defaults"
  power: Germany
  units:
    Ukraine S.S.R.: "Germany: 2 tank"
    Caucasus: "Soviet Union: 1 infantry; United Kingdom: 1 infantry; United States: 1 fighter"
  orders:
  - |
    move 2 tanks from Ukraine S.S.R. to Caucasus
    done
  dice:
    Caucasus/1/attacker: [3, 6]
    Caucasus/1/defender: [2, 6, 4]
  expect:
    status: [complete]
    units:
      Ukraine S.S.R.: ""
      Caucasus: "Soviet Union: 1 infantry; United States: 1 fighter"

- id: largest-ally-gives-the-plan
  title: The ally with most units gives the plan, not the territory's owner
  source: "the order language, battle plans; Multinational Forces"
  power: Germany
  units:
    Ukraine S.S.R.: "Germany: 1 tank"
    Caucasus: "Soviet Union: 1 artillery; United Kingdom: 1 infantry, 1 tank"
  standing:
    Soviet Union: "defending Caucasus: lose artillery"
    United Kingdom: "defending anywhere: lose tank"
  orders:
  - |
    move 1 tank from Ukraine S.S.R. to Caucasus
    done
  dice:
    Caucasus/1/attacker: [3]
    Caucasus/1/defender: [6, 6, 3]
  expect:
    status: [complete]
    units:
      Ukraine S.S.R.: ""
      Caucasus: "Soviet Union: 1 artillery; United Kingdom: 1 infantry"

# Orders of loss and standing orders

- id: equal-cost-loses-the-weaker
  title: Of a cruiser and a bomber, which cost the same, the attacker loses the cruiser
  source: "the order language, defaults; Unit Profiles: Bombers; Unit Profiles: Cruisers"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 bomber"
    sz7: "United Kingdom: 1 cruiser"
    sz6: "Germany: 1 destroyer"
  orders:
  - |
    move 1 cruiser from sz7 to sz6
    move 1 bomber from United Kingdom to sz6
    noncombat
    move 1 bomber from sz6 to United Kingdom
    done
  dice:
    sz6/1/attacker: [6, 4]
    sz6/1/defender: [2]
  expect:
    status: [complete]
    units:
      sz7: ""
      sz6: ""

- id: order-of-loss-with-a-count
  title: A counted entry covers that many over the whole battle, and the rest follow in the default order
  source: "the order language, battle plans"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 3 infantry, 1 artillery, 1 tank"
    West Russia: "Germany: 2 infantry"
  orders:
  - |
    move 3 infantry, 1 artillery, 1 tank from Russia to West Russia
    in West Russia: lose 1 infantry, tank; retreat after round 3
    done
  dice:
    West Russia/1/attacker: [6, 6, 6, 6, 6]
    West Russia/1/defender: [1, 6]
    West Russia/2/attacker: [6, 6, 6, 6]
    West Russia/2/defender: [1, 6]
    West Russia/3/attacker: [6, 6, 6]
    West Russia/3/defender: [1, 6]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 1 infantry, 1 artillery"

- id: keep-one-land-unit
  title: The fighter is lost before the last land unit, but not before the others
  source: "the order language, battle plans; Conclude Combat"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 2 infantry, 2 fighter"
    West Russia: "Germany: 2 infantry"
  orders:
  - |
    move 2 infantry, 2 fighters from Russia to West Russia
    in West Russia: keep 1 land unit
    noncombat
    move 1 fighter from West Russia to Russia
    done
  dice:
    West Russia/1/attacker: [6, 6, 3, 3]
    West Russia/1/defender: [2, 2]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 1 fighter"
      West Russia: "Soviet Union: 1 infantry"
    control: {West Russia: Soviet Union}
    treasury: {Soviet Union: 26}

- id: named-plan-beats-the-general-one
  title: A clause for one battle beats the clause for every battle, whichever is written first
  source: "the order language, battle plans"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 infantry, 1 artillery, 1 tank"
    Caucasus: "Soviet Union: 1 infantry, 1 artillery, 1 tank"
    West Russia: "Germany: 1 infantry"
    Ukraine S.S.R.: "Germany: 1 infantry"
  orders:
  - |
    move 1 infantry, 1 artillery, 1 tank from Russia to West Russia
    move 1 infantry, 1 artillery, 1 tank from Caucasus to Ukraine S.S.R.
    in West Russia: lose artillery
    in every battle: lose tank
    done
  dice:
    West Russia/1/attacker: [6, 6, 3]
    West Russia/1/defender: [1]
    Ukraine S.S.R./1/attacker: [6, 6, 3]
    Ukraine S.S.R./1/defender: [1]
  expect:
    status: [complete]
    units:
      Russia: ""
      Caucasus: ""
      West Russia: "Soviet Union: 1 infantry, 1 tank"
      Ukraine S.S.R.: "Soviet Union: 1 infantry, 1 artillery"
    control: {West Russia: Soviet Union, Ukraine S.S.R.: Soviet Union}

- id: standing-orders-hold-into-the-next-turn
  title: Standing orders sent with a turn hold afterwards, and removing one leaves the general one in force
  source: "the order language, battle plans"
  power: Soviet Union
  units:
    West Russia: "Germany: 2 tank"
    Archangel: "Soviet Union: 1 infantry, 1 artillery, 1 tank"
    Caucasus: "Soviet Union: 1 infantry, 1 artillery, 1 tank"
  standing:
    Soviet Union: "defending anywhere: lose tank\ndefending Caucasus: lose infantry"
  orders:
  - |
    defending Caucasus: default
    defending Archangel: lose artillery
    done
  - |
    move 1 tank from West Russia to Archangel
    move 1 tank from West Russia to Caucasus
    done
  dice:
    Archangel/1/attacker: [3]
    Archangel/1/defender: [6, 6, 3]
    Caucasus/1/attacker: [3]
    Caucasus/1/defender: [6, 6, 3]
  expect:
    status: [complete, complete]
    units:
      West Russia: ""
      Archangel: "Soviet Union: 1 infantry, 1 tank"
      Caucasus: "Soviet Union: 1 infantry, 1 artillery"
