# Classic (second edition). Where the rulebook and the publisher's clarifications differ, the clarifications win.
edition: "classic"
cases:

# The rulebook's worked examples

- id: example-german-turn
  title: The opening example, a whole German turn
  source: "Action 1 Develop Weapons And/Or Purchase Units"
  note: "The example stops rolling once the last defender is hit; here the tank rolls in round 2 as well."
  power: Germany
  treasury: {Germany: 28}
  control: {Ukraine S.S.R.: Soviet Union, Algeria: United States}
  units:
    Germany: "Germany: 1 factory"
    Southern Europe: "Germany: 1 factory"
    Libya: "Germany: 1 infantry, 1 tank"
    Anglo-Egypt Sudan: "United Kingdom: 1 infantry, 1 tank"
    Central Mediterranean Sea Zone: "Germany: 2 transport [2 infantry]"
  orders:
  - |
    buy 2 transports, 2 tanks
    combat
    move 1 infantry, 1 tank from Libya to Anglo-Egypt Sudan
    noncombat
    move 1 transport [2 infantry] from Central Mediterranean Sea Zone to Black Sea Zone
    unload 2 infantry from Central Mediterranean Sea Zone to Libya
    place 2 transports in Central Mediterranean Sea Zone
    place 2 tanks in Southern Europe
    done
  dice:
    Anglo-Egypt Sudan/1/attacker: [4, 2]
    Anglo-Egypt Sudan/1/defender: [4, 5]
    Anglo-Egypt Sudan/2/attacker: [1, 6]
    Anglo-Egypt Sudan/2/defender: [2]
  expect:
    status: [complete]
    units:
      Libya: "Germany: 2 infantry"
      Anglo-Egypt Sudan: "Germany: 1 tank"
      Southern Europe: "Germany: 2 tank, 1 factory"
      Central Mediterranean Sea Zone: "Germany: 3 transport"
      Black Sea Zone: "Germany: 1 transport [2 infantry]"
    control: {Anglo-Egypt Sudan: Germany}
    treasury: {Germany: 32}
    power: United Kingdom

- id: example-japan-moves
  title: Japan Moves, with the printed dice
  source: "Japan Moves"
  note: "The example stops rolling once the last defender is hit; here the fighter and the bomber roll in Manchuria's round 2 as well."
  power: Japan
  setup: start
  control: {Manchuria: Soviet Union}
  units:
    Manchuria: "Soviet Union: 1 infantry, 1 tank"
  standing:
    United States: "defending Hawaii Sea Zone: lose submarine, carrier, fighter"
  orders:
  - |
    research 1 dice
    roll
  - |
    buy 1 fighter, 1 submarine
    combat
    move 1 fighter from Caroline Islands Sea Zone via Wake Island Sea Zone to Hawaii Sea Zone
    move 1 battleship from Caroline Islands Sea Zone via Wake Island Sea Zone to Hawaii Sea Zone
    move 1 submarine from Solomon Islands Sea Zone to Hawaii Sea Zone
    move 1 battleship from Japan Sea Zone via North Pacific Sea Zone to Midway Sea Zone
    move 2 infantry from Japan via Japan Sea Zone, North Pacific Sea Zone, Midway Sea Zone to Midway
    move 1 fighter from Philippine Islands via Philippines Sea Zone, Japan Sea Zone to Manchuria
    move 2 infantry from Kwangtung to Manchuria
    move 1 bomber, 1 fighter from Japan via Japan Sea Zone to Manchuria
    in Manchuria: lose 1 infantry, 1 fighter
    noncombat
    move 1 fighter from Hawaii Sea Zone via Wake Island Sea Zone to Caroline Islands Sea Zone
    move 1 fighter from Manchuria to Kwangtung
    move 1 bomber from Manchuria via Japan Sea Zone to Japan
    move 2 infantry from Philippine Islands via Philippines Sea Zone, Kwangtung Sea Zone to Kwangtung
    place 1 fighter in Japan
    place 1 submarine in Japan Sea Zone
    done
  dice:
    research: [6]
    research/which: [3]
    Hawaii Sea Zone/1/attacker-subs: [3]
    Hawaii Sea Zone/1/attacker: [3, 2]
    Hawaii Sea Zone/1/defender: [5, 6]
    Midway/bombard: [5]
    Midway/1/attacker: [3, 6]
    Midway/1/defender: [2]
    Midway/2/attacker: [1]
    Midway/2/defender: [2]
    Manchuria/1/attacker: [3, 2, 6, 5, 4]
    Manchuria/1/defender: [2, 1]
    Manchuria/2/attacker: [1, 5, 6]
    Manchuria/2/defender: [4]
  expect:
    status: [waiting, complete]
    units:
      Japan: "Japan: 1 infantry, 1 tank, 1 aaa, 1 fighter, 1 bomber, 1 factory"
      Manchuria: "Japan: 1 infantry"
      Kwangtung: "Japan: 2 infantry, 1 fighter"
      Philippine Islands: ""
      Midway: ""
      Japan Sea Zone: "Japan: 1 submarine"
      Midway Sea Zone: "Japan: 1 battleship, 1 transport"
      Hawaii Sea Zone: "Japan: 1 battleship, 1 submarine"
      Caroline Islands Sea Zone: "Japan: 1 carrier, 1 fighter"
      Solomon Islands Sea Zone: ""
      Philippines Sea Zone: ""
      Kwangtung Sea Zone: "Japan: 1 transport"
    control: {Manchuria: Japan}
    treasury: {Japan: 25}
    technologies: {Japan: [super-submarines]}
    power: United States

- id: example-blitz-into-battle
  title: A tank blitzes on its way to a battle, but infantry moves one territory only
  source: "Infantry and Armor (Tank) Movement; Land Units"
  power: Germany
  units:
    Libya: "Germany: 1 infantry, 1 tank"
    Anglo-Egypt Sudan: "United Kingdom: 1 infantry"
  orders:
  - |
    combat
    move 1 infantry, 1 tank from Libya via French Equatorial Africa to Anglo-Egypt Sudan
    done
  - |
    combat
    move 1 infantry from Libya to Anglo-Egypt Sudan
    move 1 tank from Libya via French Equatorial Africa to Anglo-Egypt Sudan
    done
  dice:
    Anglo-Egypt Sudan/1/attacker: [2, 3]
    Anglo-Egypt Sudan/1/defender: [3]
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Libya: ""
      Anglo-Egypt Sudan: "Germany: 1 infantry, 1 tank"
    control: {French Equatorial Africa: Germany, Anglo-Egypt Sudan: Germany}
    treasury: {Germany: 35}

- id: example-landing-in-algeria
  title: A transport loads, sails two zones and lands; three zones are too many
  source: "Transport Ship Movement For An Amphibious Assault; Transports"
  power: United States
  units:
    Eastern United States: "United States: 2 infantry"
    East US Sea Zone: "United States: 1 transport"
    Algeria: "Germany: 1 infantry"
  orders:
  - |
    combat
    move 2 infantry from Eastern United States via East US Sea Zone, North Atlantic Sea Zone, West Spain Sea Zone, West Mediterranean Sea Zone to Algeria
    done
  - |
    combat
    move 2 infantry from Eastern United States via East US Sea Zone, North Atlantic Sea Zone, West Spain Sea Zone to Algeria
    done
  dice:
    Algeria/1/attacker: [1, 5]
    Algeria/1/defender: [3]
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Eastern United States: ""
      East US Sea Zone: ""
      West Spain Sea Zone: "United States: 1 transport"
      Algeria: "United States: 2 infantry"
    control: {Algeria: United States}
    treasury: {United States: 37}

- id: example-fighter-over-germany
  title: A fighter that flew three spaces has one left, and aircraft alone capture nothing
  source: "Fighter Attacking Enemy Position And Landing On Friendly Territory; Results Of Both Land And Naval Combat"
  power: United Kingdom
  treasury: {Germany: 10}
  control: {Western Europe: United Kingdom}
  units:
    United Kingdom: "United Kingdom: 1 fighter"
    Western Europe: "United Kingdom: 1 infantry"
    Germany: "Germany: 1 infantry"
  orders:
  - |
    combat
    move 1 fighter from United Kingdom via North Sea Zone, Western Europe to Germany
    move 1 infantry from Western Europe to Germany
    roll
  - |
    noncombat
    move 1 fighter from Germany via Western Europe, North Sea Zone to United Kingdom
    done
  - |
    noncombat
    move 1 fighter from Germany to Western Europe
    done
  dice:
    Germany/1/attacker: [6, 3]
    Germany/1/defender: [1]
  expect:
    status: [waiting, rejected, complete]
    error_line: {2: 2}
    units:
      United Kingdom: ""
      Western Europe: "United Kingdom: 1 fighter"
      Germany: ""
    treasury: {United Kingdom: 36, Germany: 10}

- id: example-fighter-to-australia
  title: A fighter flies four spaces from an island, counting the island's own zone
  source: "Fighter Leaves An Island And Flies A Maximum Of 4 Spaces And Lands; Fighter Planes"
  power: United States
  units:
    Hawaiian Islands: "United States: 1 fighter"
  orders:
  - |
    noncombat
    move 1 fighter from Hawaiian Islands via Hawaii Sea Zone, Solomon Islands Sea Zone, New Zealand Sea Zone, South Australia Sea Zone to Australia
    done
  - |
    noncombat
    move 1 fighter from Hawaiian Islands via Hawaii Sea Zone, Solomon Islands Sea Zone, North Australia Sea Zone to Australia
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Hawaiian Islands: ""
      Australia: "United States: 1 fighter"

- id: example-carrier-meets-fighter
  title: A fighter attacks at the edge of its range and its carrier sails to meet it
  source: "Fighter Leaves An Island And Flies A Maximum Of 4 Spaces And Lands"
  power: United States
  units:
    Wake Island Sea Zone: "United States: 1 carrier, 1 fighter"
    Philippine Islands: "Japan: 1 infantry"
  orders:
  - |
    combat
    move 1 fighter from Wake Island Sea Zone via Caroline Islands Sea Zone, Philippines Sea Zone to Philippine Islands
    noncombat
    move 1 carrier from Wake Island Sea Zone via Caroline Islands Sea Zone to Philippines Sea Zone
    move 1 fighter from Philippine Islands to Philippines Sea Zone
    done
  dice:
    Philippine Islands/1/attacker: [3]
    Philippine Islands/1/defender: [3]
  expect:
    status: [complete]
    units:
      Wake Island Sea Zone: ""
      Philippine Islands: ""
      Philippines Sea Zone: "United States: 1 carrier, 1 fighter"
    treasury: {United States: 36}

- id: example-raid-on-germany
  title: A raid takes IPCs at once, leaves the factory unharmed and meets only the gun
  source: "Fighter Leaves An Island And Flies A Maximum Of 4 Spaces And Lands; Special Combat Situation—Strategic Bombing Raid"
  power: United Kingdom
  treasury: {Germany: 20}
  units:
    United Kingdom: "United Kingdom: 1 bomber"
    Western Europe: "Germany: 1 aaa"
    Germany: "Germany: 1 infantry, 1 fighter, 1 aaa, 1 factory"
  orders:
  - |
    combat
    raid 1 bomber from United Kingdom via North Sea Zone, Baltic Sea Zone to Germany
    noncombat
    move 1 bomber from Germany via Baltic Sea Zone, North Sea Zone to United Kingdom
    done
  dice:
    Germany/raid/aa: [2]
    Germany/raid/damage: [6]
  expect:
    status: [complete]
    treasury: {Germany: 14, United Kingdom: 30}

- id: example-assault-on-midway
  title: A defender hit by the battleship still fires back
  source: "Example 1 Assault On Midway; Some special attacking and defending situations"
  note: "The landed infantry roll although the battleship's hit is enough, as every unit entitled to fire does."
  power: Japan
  units:
    North Pacific Sea Zone: "Japan: 1 battleship, 1 transport [2 infantry]"
    Midway: "United States: 1 infantry"
  orders:
  - |
    combat
    move 1 battleship, 1 transport [2 infantry] from North Pacific Sea Zone to Midway Sea Zone
    unload 2 infantry from Midway Sea Zone to Midway
    done
  dice:
    Midway/bombard: [4]
    Midway/1/attacker: [5, 6]
    Midway/1/defender: [2]
  expect:
    status: [complete]
    units:
      North Pacific Sea Zone: ""
      Midway Sea Zone: "Japan: 1 battleship, 1 transport"
      Midway: "Japan: 1 infantry"
    control: {Midway: Japan}
    treasury: {Japan: 25}

- id: example-assault-on-hawaii
  title: A lone submarine must be fought before a landing, and the battleship loses its shot
  source: "Example 2 Assault On The Hawaiian Islands; Amphibious Assaults; Clarifications: Amphibious Assaults"
  power: Japan
  units:
    North Pacific Sea Zone: "Japan: 1 battleship, 1 transport [2 infantry]"
    Hawaii Sea Zone: "United States: 1 submarine"
    Hawaiian Islands: "United States: 1 infantry"
  orders:
  - |
    combat
    move 1 battleship, 1 transport [2 infantry] from North Pacific Sea Zone to Hawaii Sea Zone
    unload 2 infantry from Hawaii Sea Zone to Hawaiian Islands
    done
  dice:
    Hawaii Sea Zone/1/attacker: [4]
    Hawaii Sea Zone/1/defender: [3]
    Hawaiian Islands/1/attacker: [1, 4]
    Hawaiian Islands/1/defender: [5]
  expect:
    status: [complete]
    units:
      North Pacific Sea Zone: ""
      Hawaii Sea Zone: "Japan: 1 battleship, 1 transport"
      Hawaiian Islands: "Japan: 2 infantry"
    control: {Hawaiian Islands: Japan}
    treasury: {Japan: 26}

- id: example-submarine-sinks-carrier
  title: A submarine's hit falls on the carrier, and the fighter lands on the friendly island
  source: "Submarines; Aircraft Carriers; Clarifications: Air Units Retreating"
  power: Japan
  units:
    Solomon Islands Sea Zone: "Japan: 1 submarine"
    Hawaii Sea Zone: "United States: 1 carrier, 1 fighter"
  orders:
  - |
    combat
    move 1 submarine from Solomon Islands Sea Zone to Hawaii Sea Zone
    in Hawaii Sea Zone: withdraw to Solomon Islands Sea Zone after round 1
    done
  dice:
    Hawaii Sea Zone/1/attacker-subs: [2]
    Hawaii Sea Zone/1/defender: [5]
  expect:
    status: [complete]
    units:
      Hawaii Sea Zone: ""
      Hawaiian Islands: "United States: 1 fighter"

- id: example-retreat-from-manchuria
  title: All attackers retreat together to one territory that some of them came from
  source: "Put all units on the battle board.; Clarifications: Antiaircraft Guns"
  power: Soviet Union
  units:
    Yakut S.S.R.: "Soviet Union: 2 infantry"
    Soviet Far East: "Soviet Union: 1 tank"
    Manchuria: "Japan: 1 infantry"
  orders:
  - |
    combat
    move 2 infantry from Yakut S.S.R. to Manchuria
    move 1 tank from Soviet Far East to Manchuria
    in Manchuria: retreat to China after round 1
    done
  - |
    combat
    move 2 infantry from Yakut S.S.R. to Manchuria
    move 1 tank from Soviet Far East to Manchuria
    in Manchuria: retreat to Yakut S.S.R. after round 1
    done
  dice:
    Manchuria/1/attacker: [2, 3, 4]
    Manchuria/1/defender: [2]
  expect:
    status: [rejected, complete]
    error_line: {1: 4}
    units:
      Yakut S.S.R.: "Soviet Union: 1 infantry, 1 tank"
      Soviet Far East: ""
    treasury: {Soviet Union: 24}

# Research and the six technologies

- id: research-pays-for-every-die
  title: Each research die costs 5 and is rolled, even after a six
  source: "Develop Weapons Purchase Units; Clarifications: Weapons Development"
  power: Germany
  treasury: {Germany: 17}
  orders:
  - |
    research 4 dice
    done
  - |
    research 3 dice
    done
  dice:
    research: [6, 2, 5]
    research/which: [4]
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    treasury: {Germany: 34}
    technologies: {Germany: [long-range-aircraft], Japan: []}

- id: research-once-a-turn
  title: Failed research cannot be tried again in the same turn
  source: "Develop Weapons Purchase Units; Clarifications: Weapons Development"
  power: Germany
  treasury: {Germany: 15}
  orders:
  - |
    research 2 dice
    roll
  - |
    research 1 dice
    done
  - |
    done
  dice:
    research: [1, 5]
  expect:
    status: [waiting, rejected, complete]
    error_line: {2: 1}
    treasury: {Germany: 37}
    technologies: {Germany: []}

- id: research-rerolls-what-is-owned
  title: Each six is a breakthrough; one's own technologies are rolled again, an enemy's are not
  source: "Develop Weapons Purchase Units; A Closer Look At The 6 Weapons You Can Develop"
  power: Germany
  technologies: {Germany: [jet-power], United Kingdom: [rockets]}
  treasury: {Germany: 10}
  orders:
  - |
    research 2 dice
    done
  dice:
    research: [6, 6]
    research/which: [1, 2, 2, 6]
  expect:
    status: [complete]
    treasury: {Germany: 32}
    technologies: {Germany: [jet-power, rockets, heavy-bombers], United Kingdom: [rockets]}

- id: jets-defend-at-five-for-their-owner
  title: Jet fighters defend at 5, and an ally does not share the technology
  source: "A Closer Look At The 6 Weapons You Can Develop; Some special attacking and defending situations"
  power: Germany
  technologies: {United States: [jet-power]}
  units:
    Eastern Europe: "Germany: 3 infantry"
    Karelia S.S.R.: "United Kingdom: 1 fighter; United States: 1 fighter"
  orders:
  - |
    combat
    move 3 infantry from Eastern Europe to Karelia S.S.R.
    in Karelia S.S.R.: retreat to Eastern Europe after round 1
    done
  dice:
    Karelia S.S.R./1/attacker: [2, 3, 4]
    Karelia S.S.R./1/defender: [5, 5]
  expect:
    status: [complete]
    units:
      Eastern Europe: "Germany: 2 infantry"

- id: jets-attack-at-three
  title: Jet fighters still attack at 3, and tanks defend at 2
  source: "Clarifications: Weapons Development; Land Units"
  power: Germany
  technologies: {Germany: [jet-power]}
  units:
    Eastern Europe: "Germany: 1 fighter"
    Karelia S.S.R.: "Soviet Union: 1 tank"
  orders:
  - |
    combat
    move 1 fighter from Eastern Europe to Karelia S.S.R.
    noncombat
    move 1 fighter from Karelia S.S.R. to Eastern Europe
    done
  dice:
    Karelia S.S.R./1/attacker: [4]
    Karelia S.S.R./1/defender: [3]
    Karelia S.S.R./2/attacker: [3]
    Karelia S.S.R./2/defender: [3]
  expect:
    status: [complete]
    units:
      Karelia S.S.R.: ""

- id: super-submarines-defend-at-two
  title: Super submarines still defend at 2
  source: "A Closer Look At The 6 Weapons You Can Develop; Clarifications: Weapons Development"
  power: United Kingdom
  technologies: {Germany: [super-submarines]}
  units:
    North Sea Zone: "United Kingdom: 1 battleship"
    Baltic Sea Zone: "Germany: 1 submarine"
  orders:
  - |
    combat
    move 1 battleship from North Sea Zone to Baltic Sea Zone
    done
  dice:
    Baltic Sea Zone/1/attacker: [4]
    Baltic Sea Zone/1/defender: [3]
  expect:
    status: [complete]
    units:
      North Sea Zone: ""
      Baltic Sea Zone: "United Kingdom: 1 battleship"

- id: long-range-aircraft-at-once
  title: "Long range applies at once to aircraft already on the board: fighters 6, bombers 8"
  source: "A Closer Look At The 6 Weapons You Can Develop; Clarifications: Weapons Development"
  power: United States
  treasury: {United States: 5}
  units:
    Eastern United States: "United States: 1 fighter, 1 bomber"
  orders:
  - |
    research 1 dice
    roll
  - |
    noncombat
    move 1 fighter from Eastern United States via Eastern Canada, East Canada Sea Zone, North Sea Zone, Karelia Sea Zone, Karelia S.S.R., Russia to Novosibirsk
    done
  - |
    noncombat
    move 1 bomber from Eastern United States via Eastern Canada, East Canada Sea Zone, North Sea Zone, Karelia Sea Zone, Karelia S.S.R., Russia, Novosibirsk, Yakut S.S.R. to Soviet Far East
    done
  - |
    noncombat
    move 1 fighter from Eastern United States via Eastern Canada, East Canada Sea Zone, North Sea Zone, Karelia Sea Zone, Karelia S.S.R. to Russia
    move 1 bomber from Eastern United States via Eastern Canada, East Canada Sea Zone, North Sea Zone, Karelia Sea Zone, Karelia S.S.R., Russia, Novosibirsk to Yakut S.S.R.
    done
  dice:
    research: [6]
    research/which: [4]
  expect:
    status: [waiting, rejected, rejected, complete]
    error_line: {2: 2, 3: 2}
    units:
      Eastern United States: ""
      Russia: "United States: 1 fighter"
      Yakut S.S.R.: "United States: 1 bomber"
    treasury: {United States: 36}
    technologies: {United States: [long-range-aircraft]}

- id: industrial-technology-at-once
  title: Industrial technology takes 1 off every unit in the turn it is found
  source: "A Closer Look At The 6 Weapons You Can Develop"
  power: Germany
  treasury: {Germany: 15}
  units:
    Germany: "Germany: 1 factory"
  orders:
  - |
    research 1 dice
    roll
  - |
    buy 4 infantry, 1 tank
    place 4 infantry, 1 tank in Germany
    done
  - |
    buy 3 infantry, 1 tank
    place 3 infantry, 1 tank in Germany
    done
  dice:
    research: [6]
    research/which: [5]
  expect:
    status: [waiting, rejected, complete]
    error_line: {2: 1}
    units:
      Germany: "Germany: 3 infantry, 1 tank, 1 factory"
    treasury: {Germany: 32}
    technologies: {Germany: [industrial-technology]}

- id: industrial-technology-not-for-research
  title: Research dice still cost 5 with industrial technology
  source: "Clarifications: Weapons Development"
  power: Germany
  technologies: {Germany: [industrial-technology]}
  treasury: {Germany: 9}
  orders:
  - |
    research 2 dice
    done
  - |
    research 1 dice
    done
  dice:
    research: [3]
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    treasury: {Germany: 36}

- id: heavy-bomber-hits-three-times
  title: An attacking heavy bomber rolls three dice and each can hit
  source: "A Closer Look At The 6 Weapons You Can Develop; Clarifications: Weapons Development"
  power: United States
  technologies: {United States: [heavy-bombers]}
  units:
    United Kingdom: "United States: 1 bomber"
    Western Europe: "Germany: 3 infantry"
  orders:
  - |
    combat
    move 1 bomber from United Kingdom via North Sea Zone to Western Europe
    noncombat
    move 1 bomber from Western Europe via North Sea Zone to United Kingdom
    done
  dice:
    Western Europe/1/attacker: [4, 1, 3]
    Western Europe/1/defender: [3, 4, 5]
  expect:
    status: [complete]
    units:
      Western Europe: ""
    treasury: {United States: 36}

- id: heavy-bomber-defends-with-one-die
  title: A heavy bomber defends with one die, at 1
  source: "Clarifications: Weapons Development; Fighter Planes"
  power: Germany
  technologies: {United States: [heavy-bombers]}
  units:
    Eastern Europe: "Germany: 2 infantry"
    Karelia S.S.R.: "United States: 1 bomber"
  orders:
  - |
    combat
    move 2 infantry from Eastern Europe to Karelia S.S.R.
    done
  dice:
    Karelia S.S.R./1/attacker: [5, 6]
    Karelia S.S.R./1/defender: [2]
    Karelia S.S.R./2/attacker: [1, 6]
    Karelia S.S.R./2/defender: [1]
  expect:
    status: [complete]
    units:
      Eastern Europe: ""
      Karelia S.S.R.: "Germany: 1 infantry"
    control: {Karelia S.S.R.: Germany}
    treasury: {Germany: 35}

- id: heavy-bomber-raid
  title: Each heavy bomber that survives the gun adds three dice, with no limit from the territory's value
  source: "A Closer Look At The 6 Weapons You Can Develop; Special Combat Situation—Strategic Bombing Raid"
  power: United Kingdom
  technologies: {United Kingdom: [heavy-bombers]}
  treasury: {Germany: 20}
  units:
    United Kingdom: "United Kingdom: 2 bomber"
    Southern Europe: "Germany: 1 aaa, 1 factory"
  orders:
  - |
    combat
    raid 2 bombers from United Kingdom via North Sea Zone, Western Europe to Southern Europe
    noncombat
    move 1 bomber from Southern Europe via Western Europe, North Sea Zone to United Kingdom
    done
  dice:
    Southern Europe/raid/aa: [1, 3]
    Southern Europe/raid/damage: [6, 5, 4]
  expect:
    status: [complete]
    units:
      United Kingdom: "United Kingdom: 1 bomber"
    treasury: {Germany: 5, United Kingdom: 30}

- id: rocket-range-three-once-a-turn
  title: One rocket a turn, at a factory at most three spaces away
  source: "A Closer Look At The 6 Weapons You Can Develop; Clarifications: Weapons Development"
  power: Germany
  technologies: {Germany: [rockets]}
  treasury: {Soviet Union: 10}
  units:
    Libya: "Germany: 1 aaa"
    Germany: "Germany: 1 aaa"
    Southern Europe: "Germany: 1 aaa"
    Russia: "Soviet Union: 1 aaa, 1 factory"
    Karelia S.S.R.: "Soviet Union: 1 factory"
    Caucasus: "Soviet Union: 1 infantry"
  orders:
  - |
    combat
    rocket from Libya to Russia
    done
  - |
    combat
    rocket from Germany to Caucasus
    done
  - |
    combat
    rocket from Germany to Russia
    rocket from Southern Europe to Karelia S.S.R.
    done
  - |
    combat
    rocket from Germany to Russia
    done
  dice:
    Russia/rocket: [4]
  expect:
    status: [rejected, rejected, rejected, complete]
    error_line: {1: 2, 2: 2}
    treasury: {Soviet Union: 6, Germany: 32}

- id: rocket-needs-own-technology
  title: A gun is a rocket only for a power that has the technology itself
  source: "A Closer Look At The 6 Weapons You Can Develop; Clarifications: Weapons Development"
  power: Soviet Union
  technologies: {United Kingdom: [rockets], Germany: [rockets]}
  treasury: {Soviet Union: 5, Germany: 10}
  units:
    Karelia S.S.R.: "Soviet Union: 1 aaa"
    Germany: "Germany: 1 factory"
  orders:
  - |
    combat
    rocket from Karelia S.S.R. to Germany
    done
  - |
    research 1 dice
    roll
  - |
    combat
    rocket from Karelia S.S.R. to Germany
    done
  dice:
    research: [6]
    research/which: [2]
    Germany/rocket: [3]
  expect:
    status: [rejected, waiting, complete]
    error_line: {1: 2}
    treasury: {Germany: 7, Soviet Union: 24}
    technologies: {Soviet Union: [rockets]}

- id: rocket-moves-then-fires
  title: A rocket may move before combat and fire from where it stops
  source: "Clarifications: Weapons Development"
  power: Soviet Union
  technologies: {Soviet Union: [rockets]}
  treasury: {Germany: 12}
  units:
    Novosibirsk: "Soviet Union: 1 aaa"
    Germany: "Germany: 1 factory"
  orders:
  - |
    combat
    rocket from Novosibirsk to Germany
    done
  - |
    combat
    move 1 aaa from Novosibirsk to Russia
    rocket from Russia to Germany
    done
  dice:
    Germany/rocket: [5]
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Novosibirsk: ""
      Russia: "Soviet Union: 1 aaa"
    treasury: {Germany: 7, Soviet Union: 24}

- id: rocket-that-fired-stays
  title: A rocket cannot fire from a transport, nor move after it has fired
  source: "Clarifications: Weapons Development"
  power: Soviet Union
  technologies: {Soviet Union: [rockets]}
  treasury: {Germany: 12}
  units:
    Karelia S.S.R.: "Soviet Union: 1 aaa"
    Russia: "Soviet Union: 1 aaa"
    Baltic Sea Zone: "Soviet Union: 1 transport [1 aaa]"
    Germany: "Germany: 1 factory"
  orders:
  - |
    combat
    rocket from Baltic Sea Zone to Germany
    done
  - |
    combat
    rocket from Karelia S.S.R. to Germany
    roll
  - |
    noncombat
    move 1 aaa from Karelia S.S.R. to Caucasus
    done
  - |
    noncombat
    move 1 aaa from Russia to Caucasus
    done
  dice:
    Germany/rocket: [2]
  expect:
    status: [rejected, waiting, rejected, complete]
    error_line: {1: 2, 3: 2}
    units:
      Russia: ""
      Caucasus: "Soviet Union: 1 aaa"
    treasury: {Germany: 10}

# Anti-aircraft guns

- id: gun-fires-once-at-every-plane
  title: A gun fires once at each plane, however many; it is never a casualty and is captured
  source: "Land Units; Put all units on the battle board.; Results Of Both Land And Naval Combat"
  power: Germany
  units:
    Eastern Europe: "Germany: 1 tank, 4 fighter"
    Karelia S.S.R.: "Soviet Union: 1 infantry, 1 aaa"
  orders:
  - |
    combat
    move 1 tank, 4 fighters from Eastern Europe to Karelia S.S.R.
    noncombat
    move 2 fighters from Karelia S.S.R. to Eastern Europe
    done
  dice:
    Karelia S.S.R./aa: [1, 2, 6, 1]
    Karelia S.S.R./1/attacker: [4, 5, 6]
    Karelia S.S.R./1/defender: [3]
    Karelia S.S.R./2/attacker: [3, 5, 5]
    Karelia S.S.R./2/defender: [4]
  expect:
    status: [complete]
    units:
      Eastern Europe: "Germany: 2 fighter"
      Karelia S.S.R.: "Germany: 1 tank, 1 aaa"
    control: {Karelia S.S.R.: Germany}
    treasury: {Germany: 35}

- id: gun-casualty-is-attackers-choice
  title: The attacker chooses which plane a gun shoots down
  source: "Put all units on the battle board."
  note: "No die belongs to a particular plane: the hits are counted and taken in the attacker's order of loss."
  power: Germany
  units:
    Eastern Europe: "Germany: 1 fighter, 1 bomber"
    Karelia S.S.R.: "Soviet Union: 1 infantry, 1 aaa"
  orders:
  - |
    combat
    move 1 fighter, 1 bomber from Eastern Europe to Karelia S.S.R.
    in Karelia S.S.R.: lose fighter
    noncombat
    move 1 bomber from Karelia S.S.R. to Eastern Europe
    done
  dice:
    Karelia S.S.R./aa: [1, 5]
    Karelia S.S.R./1/attacker: [4]
    Karelia S.S.R./1/defender: [6]
  expect:
    status: [complete]
    units:
      Eastern Europe: "Germany: 1 bomber"
      Karelia S.S.R.: "Soviet Union: 1 aaa"
    treasury: {Germany: 32}

- id: gun-fires-at-overflight-outward-only
  title: A gun fires at planes that pass over it to a battle, but not as they return
  source: "Land Units; Fighter Planes; Clarifications: Antiaircraft Guns"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 2 bomber"
    Western Europe: "Germany: 1 aaa"
    Southern Europe: "Germany: 1 infantry"
  orders:
  - |
    combat
    move 2 bombers from United Kingdom via North Sea Zone, Western Europe to Southern Europe
    noncombat
    move 1 bomber from Southern Europe via Western Europe, North Sea Zone to United Kingdom
    done
  dice:
    Western Europe/flyover: [1, 2]
    Southern Europe/1/attacker: [4]
    Southern Europe/1/defender: [5]
  expect:
    status: [complete]
    units:
      United Kingdom: "United Kingdom: 1 bomber"
      Southern Europe: ""

- id: captured-gun-stays-put
  title: A gun cannot move in the turn it is captured
  source: "Clarifications: Antiaircraft Guns"
  power: Germany
  units:
    Eastern Europe: "Germany: 1 infantry"
    Karelia S.S.R.: "Soviet Union: 1 aaa"
  orders:
  - |
    combat
    move 1 infantry from Eastern Europe to Karelia S.S.R.
    noncombat
    move 1 aaa from Karelia S.S.R. to Eastern Europe
    done
  - |
    combat
    move 1 infantry from Eastern Europe to Karelia S.S.R.
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 4}
    units:
      Eastern Europe: ""
      Karelia S.S.R.: "Germany: 1 infantry, 1 aaa"
    control: {Karelia S.S.R.: Germany}

- id: gun-moves-to-friendly-territory-without-one
  title: A gun never attacks, and a territory holds only one
  source: "Land Units; Clarifications: Antiaircraft Guns"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 aaa"
    Karelia S.S.R.: "Soviet Union: 1 infantry, 1 aaa"
  orders:
  - |
    combat
    move 1 infantry from Karelia S.S.R. to Ukraine S.S.R.
    move 1 aaa from Karelia S.S.R. to Ukraine S.S.R.
    done
  - |
    noncombat
    move 1 aaa from Russia to Karelia S.S.R.
    done
  - |
    combat
    move 1 infantry from Karelia S.S.R. to Ukraine S.S.R.
    noncombat
    move 1 aaa from Karelia S.S.R. to Ukraine S.S.R.
    move 1 aaa from Russia to Karelia S.S.R.
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 3}
    units:
      Russia: ""
      Karelia S.S.R.: "Soviet Union: 1 aaa"
      Ukraine S.S.R.: "Soviet Union: 1 infantry, 1 aaa"
    control: {Ukraine S.S.R.: Soviet Union}
    treasury: {Soviet Union: 27}

- id: gun-in-allied-territory
  title: A gun in an ally's territory keeps its owner and fires there
  source: "Clarifications: Antiaircraft Guns"
  power: Soviet Union
  control: {Syria-Iraq: Germany}
  units:
    Caucasus: "Soviet Union: 1 aaa"
    Persia: "United Kingdom: 1 infantry"
    Syria-Iraq: "Germany: 1 bomber"
  orders:
  - |
    noncombat
    move 1 aaa from Caucasus to Persia
    done
  - |
    combat
    move 1 bomber from Syria-Iraq to Persia
    done
  dice:
    Persia/aa: [1]
  expect:
    status: [complete, complete]
    units:
      Caucasus: ""
      Persia: "Soviet Union: 1 aaa; United Kingdom: 1 infantry"
      Syria-Iraq: ""

- id: gun-sinks-with-its-transport
  title: A gun on a transport does not fire, and is destroyed when the transport sinks
  source: "Clarifications: Antiaircraft Guns; Transports"
  power: Germany
  units:
    Western Europe: "Germany: 1 fighter"
    North Sea Zone: "United Kingdom: 1 transport [1 aaa]"
  orders:
  - |
    combat
    move 1 fighter from Western Europe to North Sea Zone
    noncombat
    move 1 fighter from North Sea Zone to Western Europe
    done
  dice:
    North Sea Zone/1/attacker: [3]
    North Sea Zone/1/defender: [2]
  expect:
    status: [complete]
    units:
      North Sea Zone: ""

- id: blitz-through-gun-and-factory
  title: A gun and a factory do not stop a blitz, and both are captured; an infantry does stop it
  source: "Clarifications: Miscellaneous; Land Units"
  power: Germany
  control: {Ukraine S.S.R.: Soviet Union}
  units:
    Eastern Europe: "Germany: 1 tank"
    Karelia S.S.R.: "Soviet Union: 1 aaa, 1 factory"
    Ukraine S.S.R.: "Soviet Union: 1 infantry"
  orders:
  - |
    combat
    move 1 tank from Eastern Europe via Ukraine S.S.R. to Caucasus
    done
  - |
    combat
    move 1 tank from Eastern Europe via Karelia S.S.R. to Caucasus
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Eastern Europe: ""
      Karelia S.S.R.: "Germany: 1 aaa, 1 factory"
      Caucasus: "Germany: 1 tank"
    control: {Karelia S.S.R.: Germany, Caucasus: Germany}
    treasury: {Germany: 35}

# Bombing raids

- id: raid-takes-no-more-than-the-treasury
  title: A raid takes what the victim has and no more, and the money goes to the bank
  source: "How to make a strategic bombing raid; Special Combat Situation—Strategic Bombing Raid"
  power: Soviet Union
  treasury: {Germany: 4}
  units:
    Karelia S.S.R.: "Soviet Union: 1 bomber"
    Germany: "Germany: 1 factory"
  orders:
  - |
    combat
    raid 1 bomber from Karelia S.S.R. via Eastern Europe to Germany
    noncombat
    move 1 bomber from Germany via Eastern Europe to Karelia S.S.R.
    done
  - |
    done
  dice:
    Germany/raid/damage: [6]
  expect:
    status: [complete, complete]
    treasury: {Soviet Union: 24, Germany: 32}

- id: raid-is-for-bombers-and-factories
  title: Only bombers raid, only factories are raided, and there are no escorts
  source: "Fighter Planes; Special Combat Situation—Strategic Bombing Raid"
  power: Soviet Union
  treasury: {Germany: 10}
  units:
    Karelia S.S.R.: "Soviet Union: 1 fighter, 1 bomber"
    Eastern Europe: "Germany: 1 infantry"
    Germany: "Germany: 1 factory"
  orders:
  - |
    combat
    raid 1 fighter from Karelia S.S.R. via Eastern Europe to Germany
    done
  - |
    combat
    raid 1 bomber from Karelia S.S.R. to Eastern Europe
    done
  - |
    combat
    raid 1 bomber from Karelia S.S.R. via Eastern Europe to Germany
    escort 1 fighter from Karelia S.S.R. via Eastern Europe to Germany
    done
  - |
    combat
    raid 1 bomber from Karelia S.S.R. via Eastern Europe to Germany
    noncombat
    move 1 bomber from Germany via Eastern Europe to Karelia S.S.R.
    done
  dice:
    Germany/raid/damage: [2]
  expect:
    status: [rejected, rejected, rejected, complete]
    error_line: {1: 2, 2: 2, 3: 3}
    treasury: {Germany: 8}

- id: raid-and-battle-in-one-territory
  title: One bomber raids and another attacks; the gun fires at each, and neither does both
  source: "Clarifications: Miscellaneous; Fighter Planes"
  power: United Kingdom
  treasury: {Germany: 10}
  units:
    United Kingdom: "United Kingdom: 2 bomber"
    Germany: "Germany: 1 infantry, 1 aaa, 1 factory"
  orders:
  - |
    combat
    raid 2 bombers from United Kingdom via North Sea Zone, Baltic Sea Zone to Germany
    move 1 bomber from United Kingdom via North Sea Zone, Baltic Sea Zone to Germany
    done
  - |
    combat
    raid 1 bomber from United Kingdom via North Sea Zone, Baltic Sea Zone to Germany
    move 1 bomber from United Kingdom via North Sea Zone, Baltic Sea Zone to Germany
    noncombat
    move 2 bombers from Germany via Baltic Sea Zone, North Sea Zone to United Kingdom
    done
  dice:
    Germany/raid/aa: [2]
    Germany/raid/damage: [3]
    Germany/aa: [5]
    Germany/1/attacker: [4]
    Germany/1/defender: [6]
  expect:
    status: [rejected, complete]
    units:
      Germany: "Germany: 1 aaa, 1 factory"
    treasury: {Germany: 7, United Kingdom: 30}

# Neutrals

- id: neutral-costs-three
  title: Entering a neutral takes it without a battle for 3 IPCs, which must be in hand
  source: "Violating Neutrality"
  power: Soviet Union
  treasury: {Soviet Union: 5}
  units:
    Caucasus: "Soviet Union: 2 infantry"
    Russia: "Soviet Union: 1 factory"
  orders:
  - |
    buy 1 infantry
    combat
    move 2 infantry from Caucasus to Turkey
    place 1 infantry in Russia
    done
  - |
    combat
    move 2 infantry from Caucasus to Turkey
    done
  expect:
    status: [rejected, complete]
    units:
      Caucasus: ""
      Turkey: "Soviet Union: 2 infantry"
    control: {Turkey: Soviet Union}
    treasury: {Soviet Union: 26}

- id: neutral-stops-a-tank
  title: A tank cannot blitz through a neutral
  source: "Land Units; Violating Neutrality"
  power: Germany
  treasury: {Germany: 3}
  units:
    Western Europe: "Germany: 1 tank"
  orders:
  - |
    combat
    move 1 tank from Western Europe via Spain to Gibraltar
    done
  - |
    combat
    move 1 tank from Western Europe to Spain
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Western Europe: ""
      Spain: "Germany: 1 tank"
    control: {Spain: Germany}
    treasury: {Germany: 32}

- id: neutral-taken-by-overflight
  title: Flying over a neutral takes it for 3 IPCs; the plane may cross it again but not land there
  source: "Violating Neutrality; Fighter Planes"
  power: Japan
  treasury: {Japan: 7}
  units:
    Manchuria: "Japan: 1 fighter"
    Novosibirsk: "Soviet Union: 1 infantry"
  orders:
  - |
    combat
    move 1 fighter from Manchuria via Mongolia to Novosibirsk
    roll
  - |
    noncombat
    move 1 fighter from Novosibirsk to Mongolia
    done
  - |
    noncombat
    move 1 fighter from Novosibirsk via Mongolia to Manchuria
    done
  dice:
    Novosibirsk/1/attacker: [2]
    Novosibirsk/1/defender: [4]
  expect:
    status: [waiting, rejected, complete]
    error_line: {2: 2}
    units:
      Novosibirsk: ""
    control: {Mongolia: Japan}
    treasury: {Japan: 29}

- id: neutral-closed-in-noncombat
  title: A noncombat move can neither enter a neutral nor fly over one
  source: "Non-Combat Movement"
  power: Soviet Union
  treasury: {Soviet Union: 10}
  units:
    Caucasus: "Soviet Union: 1 infantry, 1 fighter"
  orders:
  - |
    noncombat
    move 1 infantry from Caucasus to Turkey
    done
  - |
    noncombat
    move 1 fighter from Caucasus via Turkey to Syria-Iraq
    done
  - |
    noncombat
    move 1 fighter from Caucasus via Persia to Syria-Iraq
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 2, 2: 2}
    units:
      Caucasus: "Soviet Union: 1 infantry"
      Syria-Iraq: "Soviet Union: 1 fighter"
    treasury: {Soviet Union: 34}

- id: violated-neutral-is-ordinary
  title: A former neutral costs nothing to enter and can be blitzed
  source: "Violating Neutrality"
  power: United Kingdom
  treasury: {United Kingdom: 3}
  control: {Spain: Germany}
  units:
    Gibraltar: "United Kingdom: 1 tank"
  orders:
  - |
    combat
    move 1 tank from Gibraltar via Spain to Western Europe
    done
  expect:
    status: [complete]
    units:
      Gibraltar: ""
      Western Europe: "United Kingdom: 1 tank"
    control: {Spain: United Kingdom, Western Europe: United Kingdom}
    treasury: {United Kingdom: 39}

# Buying and placing

- id: price-list
  title: One of everything costs 113, and later editions' units are not for sale
  source: "Combat Force Set-Up"
  power: United States
  treasury: {United States: 115}
  units:
    Eastern United States: "United States: 1 factory"
  orders:
  - |
    buy 1 artillery
    done
  - |
    buy 1 destroyer
    done
  - |
    buy 1 infantry, 1 tank, 1 fighter, 1 bomber, 1 aaa, 1 battleship, 1 carrier, 1 transport, 1 submarine, 1 factory
    place 1 infantry, 1 tank, 1 fighter, 1 bomber, 1 aaa in Eastern United States
    place 1 battleship, 1 carrier, 1 transport, 1 submarine in East US Sea Zone
    place 1 factory in Western United States
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 1, 2: 1}
    units:
      Eastern United States: "United States: 1 infantry, 1 tank, 1 fighter, 1 bomber, 1 aaa, 1 factory"
      East US Sea Zone: "United States: 1 battleship, 1 carrier, 1 transport, 1 submarine"
      Western United States: "United States: 1 factory"
    treasury: {United States: 38}

- id: original-factory-has-no-limit
  title: An original factory places any number of units
  source: "A Closer Look At The 6 Weapons You Can Develop; Place New Units On Gameboard"
  power: Soviet Union
  treasury: {Soviet Union: 24}
  units:
    Karelia S.S.R.: "Soviet Union: 1 factory"
  orders:
  - |
    buy 8 infantry
    place 8 infantry in Karelia S.S.R.
    done
  expect:
    status: [complete]
    units:
      Karelia S.S.R.: "Soviet Union: 8 infantry, 1 factory"
    treasury: {Soviet Union: 24}

- id: new-factory-places-its-value
  title: A new factory places as many units as its territory is worth
  source: "A Closer Look At The 6 Weapons You Can Develop; Place New Units On Gameboard"
  power: United States
  treasury: {United States: 9}
  units:
    Sinkiang: "United States: 1 factory"
    Eastern United States: "United States: 1 factory"
  orders:
  - |
    buy 3 infantry
    place 3 infantry in Sinkiang
    done
  - |
    buy 3 infantry
    place 2 infantry in Sinkiang
    place 1 infantry in Eastern United States
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Sinkiang: "United States: 2 infantry, 1 factory"
      Eastern United States: "United States: 1 infantry, 1 factory"
    treasury: {United States: 36}

- id: captured-original-factory-is-limited
  title: An original factory in enemy hands places only its territory's value
  source: "Clarifications: Miscellaneous; Industrial Complexes"
  power: Germany
  treasury: {Germany: 12}
  control: {Karelia S.S.R.: Germany}
  units:
    Karelia S.S.R.: "Germany: 1 factory"
    Germany: "Germany: 1 factory"
  orders:
  - |
    buy 4 infantry
    place 4 infantry in Karelia S.S.R.
    done
  - |
    buy 4 infantry
    place 3 infantry in Karelia S.S.R.
    place 1 infantry in Germany
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Karelia S.S.R.: "Germany: 3 infantry, 1 factory"
      Germany: "Germany: 1 infantry, 1 factory"
    treasury: {Germany: 35}

- id: worthless-territory-places-one
  title: A factory in a territory with no value, or in a former neutral, places one unit
  source: "Industrial Complexes; Clarifications: Miscellaneous"
  power: United Kingdom
  treasury: {United Kingdom: 24}
  control: {Spain: United Kingdom, Sweden: United Kingdom}
  units:
    United Kingdom: "United Kingdom: 1 factory"
    Gibraltar: "United Kingdom: 1 factory"
    Spain: "United Kingdom: 1 factory"
  orders:
  - |
    buy 3 infantry
    place 2 infantry in Gibraltar
    place 1 infantry in United Kingdom
    done
  - |
    buy 3 infantry
    place 2 infantry in Spain
    place 1 infantry in United Kingdom
    done
  - |
    buy 3 infantry, 1 factory
    place 1 infantry in Gibraltar
    place 1 infantry in Spain
    place 1 infantry in United Kingdom
    place 1 factory in Sweden
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 2, 2: 2}
    units:
      United Kingdom: "United Kingdom: 1 infantry, 1 factory"
      Gibraltar: "United Kingdom: 1 infantry, 1 factory"
      Spain: "United Kingdom: 1 infantry, 1 factory"
      Sweden: "United Kingdom: 1 factory"
    treasury: {United Kingdom: 30}

- id: only-factories-owned-since-turn-began
  title: Neither a factory just captured nor an ally's can place units
  source: "Industrial Complexes; Place New Units On Gameboard"
  power: Germany
  treasury: {Germany: 3}
  control: {Caucasus: Japan}
  units:
    Germany: "Germany: 1 factory"
    Eastern Europe: "Germany: 1 infantry"
    Karelia S.S.R.: "Soviet Union: 1 factory"
    Caucasus: "Japan: 1 factory"
  orders:
  - |
    buy 1 infantry
    combat
    move 1 infantry from Eastern Europe to Karelia S.S.R.
    place 1 infantry in Karelia S.S.R.
    done
  - |
    buy 1 infantry
    combat
    move 1 infantry from Eastern Europe to Karelia S.S.R.
    place 1 infantry in Caucasus
    done
  - |
    buy 1 infantry
    combat
    move 1 infantry from Eastern Europe to Karelia S.S.R.
    place 1 infantry in Germany
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 4, 2: 4}
    units:
      Germany: "Germany: 1 infantry, 1 factory"
      Eastern Europe: ""
      Karelia S.S.R.: "Germany: 1 infantry, 1 factory"
    control: {Karelia S.S.R.: Germany}
    treasury: {Germany: 35}

- id: where-a-new-factory-goes
  title: A new factory needs a territory held since the turn began with no factory, and places nothing that turn
  source: "Industrial Complexes; Place New Units On Gameboard"
  power: Japan
  treasury: {Japan: 18}
  units:
    Japan: "Japan: 1 factory"
    Manchuria: "Japan: 1 infantry"
  orders:
  - |
    buy 1 factory, 1 infantry
    combat
    move 1 infantry from Manchuria to China
    place 1 infantry in Japan
    place 1 factory in China
    done
  - |
    buy 1 factory, 1 infantry
    combat
    move 1 infantry from Manchuria to China
    place 1 infantry in Japan
    place 1 factory in Japan
    done
  - |
    buy 1 factory, 1 infantry
    combat
    move 1 infantry from Manchuria to China
    place 1 factory in Manchuria
    place 1 infantry in Manchuria
    done
  - |
    buy 1 factory, 1 infantry
    combat
    move 1 infantry from Manchuria to China
    place 1 factory in Manchuria
    place 1 infantry in Japan
    done
  expect:
    status: [rejected, rejected, rejected, complete]
    error_line: {1: 5, 2: 5, 3: 5}
    units:
      Japan: "Japan: 1 infantry, 1 factory"
      Manchuria: "Japan: 1 factory"
      China: "Japan: 1 infantry"
    control: {China: Japan}
    treasury: {Japan: 27}

- id: second-gun-is-lost
  title: A new gun cannot join another or start on a transport; with nowhere to go it is lost, unrefunded
  source: "Not Being Able To Place Newly Purchased Items; Place New Units On Gameboard; Clarifications: Antiaircraft Guns"
  power: Germany
  treasury: {Germany: 5}
  units:
    Germany: "Germany: 1 aaa, 1 factory"
    Baltic Sea Zone: "Germany: 1 transport"
  orders:
  - |
    buy 1 aaa
    place 1 aaa in Germany
    done
  - |
    buy 1 aaa
    place 1 aaa in Baltic Sea Zone
    done
  - |
    buy 1 aaa
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 2, 2: 2}
    treasury: {Germany: 32}

- id: blockaded-battleship-is-lost
  title: A ship is lost when the attack fails to clear the only zone that could take it
  source: "Not Being Able To Place Newly Purchased Items; Place New Units On Gameboard"
  power: Japan
  treasury: {Japan: 24}
  units:
    Japan: "Japan: 1 fighter, 1 factory"
    Japan Sea Zone: "United States: 1 transport"
  orders:
  - |
    buy 1 battleship
    combat
    move 1 fighter from Japan to Japan Sea Zone
    done
  dice:
    Japan Sea Zone/1/attacker: [5]
    Japan Sea Zone/1/defender: [1]
  expect:
    status: [complete]
    units:
      Japan: "Japan: 1 factory"
    treasury: {Japan: 25}

- id: ships-placed-in-friendly-seas
  title: Karelia launches ships into the Baltic too, but never among enemy ships
  source: "Action 5 Place Newly Purchased Military Units On Gameboard; The Gameboard; Place New Units On Gameboard"
  power: Soviet Union
  treasury: {Soviet Union: 8}
  units:
    Karelia S.S.R.: "Soviet Union: 1 factory"
    Karelia Sea Zone: "Germany: 1 transport"
  orders:
  - |
    buy 1 submarine
    place 1 submarine in Karelia Sea Zone
    done
  - |
    buy 1 submarine
    place 1 submarine in Baltic Sea Zone
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Baltic Sea Zone: "Soviet Union: 1 submarine"
    treasury: {Soviet Union: 24}

- id: new-units-not-placed-aboard
  title: New fighters and infantry are placed on land, not on carriers or transports
  source: "Place New Units On Gameboard"
  power: Japan
  treasury: {Japan: 15}
  units:
    Japan: "Japan: 1 factory"
    Japan Sea Zone: "Japan: 1 carrier, 1 transport"
  orders:
  - |
    buy 1 infantry, 1 fighter
    place 1 infantry in Japan
    place 1 fighter in Japan Sea Zone
    done
  - |
    buy 1 infantry, 1 fighter
    place 1 fighter in Japan
    place 1 infantry in Japan Sea Zone
    done
  - |
    buy 1 infantry, 1 fighter
    place 1 infantry, 1 fighter in Japan
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 3, 2: 3}
    units:
      Japan: "Japan: 1 infantry, 1 fighter, 1 factory"
    treasury: {Japan: 25}

- id: fighter-cannot-wait-for-new-carrier
  title: A fighter must land before new units are placed, so not on a carrier bought this turn
  source: "Fighter Planes; Non-Combat Movement; Place New Units On Gameboard"
  power: Japan
  treasury: {Japan: 18}
  units:
    Japan: "Japan: 1 fighter, 1 factory"
  orders:
  - |
    buy 1 carrier
    noncombat
    move 1 fighter from Japan to Japan Sea Zone
    place 1 carrier in Japan Sea Zone
    done
  - |
    buy 1 carrier
    place 1 carrier in Japan Sea Zone
    done
  expect:
    status: [rejected, complete]
    units:
      Japan Sea Zone: "Japan: 1 carrier"
    treasury: {Japan: 25}

# Submarines

- id: first-shot-in-every-round
  title: An attacking submarine fires first in every round, its victim does not reply, and one hit sinks a battleship
  source: "Submarines; Naval Combat; Clarifications: Miscellaneous"
  power: Germany
  units:
    West Spain Sea Zone: "Germany: 1 submarine"
    North Sea Zone: "United Kingdom: 1 battleship, 1 transport"
  orders:
  - |
    combat
    move 1 submarine from West Spain Sea Zone to North Sea Zone
    done
  dice:
    North Sea Zone/1/attacker-subs: [3]
    North Sea Zone/1/defender: [2, 5]
    North Sea Zone/2/attacker-subs: [2]
    North Sea Zone/2/defender: [6]
    North Sea Zone/3/attacker-subs: [1]
  expect:
    status: [complete]
    units:
      West Spain Sea Zone: ""
      North Sea Zone: "Germany: 1 submarine"

- id: defending-submarine-fires-with-the-rest
  title: A defending submarine has no first shot, and its hit cannot fall on a plane
  source: "Submarines; Naval Combat"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 fighter"
    North Sea Zone: "United Kingdom: 1 battleship"
    Baltic Sea Zone: "Germany: 1 submarine"
  orders:
  - |
    combat
    move 1 battleship from North Sea Zone to Baltic Sea Zone
    move 1 fighter from United Kingdom via North Sea Zone to Baltic Sea Zone
    noncombat
    move 1 fighter from Baltic Sea Zone via North Sea Zone to United Kingdom
    done
  dice:
    Baltic Sea Zone/1/attacker: [6, 4]
    Baltic Sea Zone/1/defender: [2]
  expect:
    status: [complete]
    units:
      North Sea Zone: ""
      Baltic Sea Zone: ""

- id: submarine-escapes-aircraft
  title: A submarine attacked from the air cannot reply, and after one round withdraws to a zone free of enemies
  source: "Submarines; Clarifications: Air Units Retreating"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 bomber"
    West Spain Sea Zone: "Germany: 1 submarine"
    East Canada Sea Zone: "United Kingdom: 1 transport"
  orders:
  - |
    combat
    move 1 bomber from United Kingdom via North Sea Zone to West Spain Sea Zone
    noncombat
    move 1 bomber from West Spain Sea Zone via North Sea Zone to United Kingdom
    done
  dice:
    West Spain Sea Zone/1/attacker: [5]
  expect:
    status: [complete]
    units:
      West Spain Sea Zone: ""
      North Atlantic Sea Zone: "Germany: 1 submarine"

- id: baltic-submarine-is-trapped
  title: A submarine with nowhere to go stays until the aircraft sink it
  source: "Submarines; Clarifications: Submarine Withdrawing; Clarifications: Air Units Retreating"
  power: Soviet Union
  units:
    Karelia S.S.R.: "Soviet Union: 1 fighter"
    Baltic Sea Zone: "Germany: 1 submarine"
    North Sea Zone: "United Kingdom: 1 transport"
  orders:
  - |
    combat
    move 1 fighter from Karelia S.S.R. to Baltic Sea Zone
    noncombat
    move 1 fighter from Baltic Sea Zone to Karelia S.S.R.
    done
  dice:
    Baltic Sea Zone/1/attacker: [4]
    Baltic Sea Zone/2/attacker: [5]
    Baltic Sea Zone/3/attacker: [3]
  expect:
    status: [complete]
    units:
      Baltic Sea Zone: ""

- id: no-withdrawal-to-a-battle-site
  title: A submarine cannot withdraw to a zone that has a battle in the same turn
  source: "Clarifications: Submarine Withdrawing"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 fighter, 1 bomber"
    Baltic Sea Zone: "Germany: 1 submarine"
    North Sea Zone: "Germany: 1 transport"
  orders:
  - |
    combat
    move 1 fighter from United Kingdom to North Sea Zone
    move 1 bomber from United Kingdom via North Sea Zone to Baltic Sea Zone
    noncombat
    move 1 fighter from North Sea Zone to United Kingdom
    move 1 bomber from Baltic Sea Zone via North Sea Zone to United Kingdom
    done
  dice:
    North Sea Zone/1/attacker: [1]
    North Sea Zone/1/defender: [6]
    Baltic Sea Zone/1/attacker: [5]
    Baltic Sea Zone/2/attacker: [4]
  expect:
    status: [complete]
    units:
      Baltic Sea Zone: ""
      North Sea Zone: ""

- id: attacking-submarine-withdraws-alone
  title: An attacking submarine may leave early, by any attacker's way in, and the fleet retreats elsewhere
  source: "Submarines; Naval Combat; Clarifications: Submarine Withdrawing"
  power: Germany
  units:
    West Spain Sea Zone: "Germany: 1 submarine"
    Baltic Sea Zone: "Germany: 1 battleship"
    North Sea Zone: "United Kingdom: 1 battleship"
  orders:
  - |
    combat
    move 1 submarine from West Spain Sea Zone to North Sea Zone
    move 1 battleship from Baltic Sea Zone to North Sea Zone
    in North Sea Zone: withdraw to Karelia Sea Zone after round 1; retreat to West Spain Sea Zone after round 2
    done
  - |
    combat
    move 1 submarine from West Spain Sea Zone to North Sea Zone
    move 1 battleship from Baltic Sea Zone to North Sea Zone
    in North Sea Zone: withdraw to Baltic Sea Zone after round 1; retreat to West Spain Sea Zone after round 2
    done
  dice:
    North Sea Zone/1/attacker-subs: [3]
    North Sea Zone/1/attacker: [5]
    North Sea Zone/1/defender: [5]
    North Sea Zone/2/attacker: [6]
    North Sea Zone/2/defender: [6]
  expect:
    status: [rejected, complete]
    error_line: {1: 4}
    units:
      West Spain Sea Zone: "Germany: 1 battleship"
      Baltic Sea Zone: "Germany: 1 submarine"

- id: defending-submarines-withdraw-together
  title: Defending submarines withdraw together, even to the zone the attacker left empty; other ships must stay
  source: "Submarines; Naval Combat; Clarifications: Submarine Withdrawing"
  power: United Kingdom
  units:
    North Sea Zone: "United Kingdom: 1 battleship"
    Baltic Sea Zone: "Germany: 2 submarine, 1 transport"
  standing:
    Germany: "defending Baltic Sea Zone: withdraw to North Sea Zone after round 1"
  orders:
  - |
    combat
    move 1 battleship from North Sea Zone to Baltic Sea Zone
    done
  dice:
    Baltic Sea Zone/1/attacker: [5]
    Baltic Sea Zone/1/defender: [2, 3, 4]
    Baltic Sea Zone/2/attacker: [4]
    Baltic Sea Zone/2/defender: [4]
  expect:
    status: [complete]
    units:
      North Sea Zone: "Germany: 2 submarine"
      Baltic Sea Zone: "United Kingdom: 1 battleship"

- id: no-retreat-from-nothing
  title: Attackers that destroy every defender stay where they are, submarines included
  source: "Clarifications: Antiaircraft Guns; Clarifications: Submarine Withdrawing"
  power: Germany
  units:
    West Spain Sea Zone: "Germany: 1 submarine"
    North Sea Zone: "United Kingdom: 1 transport"
    Eastern Europe: "Germany: 1 tank"
    Karelia S.S.R.: "Soviet Union: 1 infantry"
  orders:
  - |
    combat
    move 1 submarine from West Spain Sea Zone to North Sea Zone
    move 1 tank from Eastern Europe to Karelia S.S.R.
    in North Sea Zone: withdraw to West Spain Sea Zone after round 1
    in Karelia S.S.R.: retreat to Eastern Europe after round 1
    done
  dice:
    North Sea Zone/1/attacker-subs: [2]
    Karelia S.S.R./1/attacker: [3]
    Karelia S.S.R./1/defender: [3]
  expect:
    status: [complete]
    units:
      West Spain Sea Zone: ""
      North Sea Zone: "Germany: 1 submarine"
      Eastern Europe: ""
      Karelia S.S.R.: "Germany: 1 tank"
    control: {Karelia S.S.R.: Germany}
    treasury: {Germany: 35}

- id: every-ship-blocks-every-ship
  title: Lone submarines and transports bar the way, to submarines too, until the zone is cleared
  source: "Combat Movement; Naval Units; Submarines; Non-Combat Movement; Naval Unit Movement"
  power: United Kingdom
  units:
    North Sea Zone: "United Kingdom: 1 battleship, 1 submarine"
    West Spain Sea Zone: "Germany: 1 submarine"
    East Canada Sea Zone: "Germany: 1 transport"
  orders:
  - |
    noncombat
    move 1 battleship from North Sea Zone via West Spain Sea Zone to West Mediterranean Sea Zone
    done
  - |
    noncombat
    move 1 battleship from North Sea Zone via East Canada Sea Zone to East US Sea Zone
    done
  - |
    noncombat
    move 1 submarine from North Sea Zone via West Spain Sea Zone to West Mediterranean Sea Zone
    done
  - |
    combat
    move 1 battleship from North Sea Zone to West Spain Sea Zone
    noncombat
    move 1 submarine from North Sea Zone via West Spain Sea Zone to West Mediterranean Sea Zone
    done
  dice:
    West Spain Sea Zone/1/attacker: [1]
    West Spain Sea Zone/1/defender: [6]
  expect:
    status: [rejected, rejected, rejected, complete]
    error_line: {1: 2, 2: 2, 3: 2}
    units:
      North Sea Zone: ""
      West Spain Sea Zone: "United Kingdom: 1 battleship"
      West Mediterranean Sea Zone: "United Kingdom: 1 submarine"

# Transports

- id: transport-defends-and-is-lost-first
  title: A transport defends at 1 and may be lost before a battleship; fighters ashore do not help
  source: "Fighter Planes; Transports"
  power: Germany
  units:
    Western Europe: "Germany: 2 fighter"
    North Sea Zone: "United Kingdom: 1 battleship, 1 transport"
    United Kingdom: "United Kingdom: 2 fighter"
  orders:
  - |
    combat
    move 2 fighters from Western Europe to North Sea Zone
    in North Sea Zone: retreat after round 1
    noncombat
    move 1 fighter from North Sea Zone to Western Europe
    done
  dice:
    North Sea Zone/1/attacker: [3, 6]
    North Sea Zone/1/defender: [1, 5]
  expect:
    status: [complete]
    units:
      Western Europe: "Germany: 1 fighter"
      North Sea Zone: "United Kingdom: 1 battleship"

- id: attacking-transport-takes-a-hit
  title: An attacking transport rolls nothing but can take a hit, and its cargo sinks with it
  source: "Transports; Naval Combat; Clarifications: Transports; Clarifications: No Attacking"
  power: Germany
  units:
    Central Mediterranean Sea Zone: "Germany: 1 battleship, 1 transport [2 infantry]"
    East Mediterranean Sea Zone: "United Kingdom: 1 submarine"
  orders:
  - |
    combat
    move 1 battleship, 1 transport [2 infantry] from Central Mediterranean Sea Zone to East Mediterranean Sea Zone
    done
  dice:
    East Mediterranean Sea Zone/1/attacker: [4]
    East Mediterranean Sea Zone/1/defender: [1]
  expect:
    status: [complete]
    units:
      Central Mediterranean Sea Zone: ""
      East Mediterranean Sea Zone: "Germany: 1 battleship"

- id: lone-transport-endures-a-round
  title: A transport sent into battle alone is fired on once before it can retreat
  source: "Transports; Naval Combat; Clarifications: Antiaircraft Guns; Clarifications: No Attacking"
  power: Germany
  units:
    West Mediterranean Sea Zone: "Germany: 1 transport"
    North Sea Zone: "United Kingdom: 1 transport"
  orders:
  - |
    combat
    move 1 transport from West Mediterranean Sea Zone via West Spain Sea Zone to North Sea Zone
    in North Sea Zone: retreat to West Spain Sea Zone after round 1
    done
  dice:
    North Sea Zone/1/defender: [2]
  expect:
    status: [complete]
    units:
      West Mediterranean Sea Zone: ""
      West Spain Sea Zone: "Germany: 1 transport"

- id: transport-capacity
  title: A transport holds two infantry, or one tank, or one gun, and no mixture
  source: "Transports; Land Units"
  power: Germany
  units:
    Germany: "Germany: 3 infantry, 1 tank, 1 aaa"
    Baltic Sea Zone: "Germany: 1 transport"
  orders:
  - |
    noncombat
    move 1 infantry, 1 tank from Germany via Baltic Sea Zone to Finland-Norway
    done
  - |
    noncombat
    move 1 infantry, 1 aaa from Germany via Baltic Sea Zone to Finland-Norway
    done
  - |
    noncombat
    move 3 infantry from Germany via Baltic Sea Zone to Finland-Norway
    done
  - |
    noncombat
    move 1 aaa from Germany via Baltic Sea Zone to Finland-Norway
    done
  expect:
    status: [rejected, rejected, rejected, complete]
    error_line: {1: 2, 2: 2, 3: 2}
    units:
      Germany: "Germany: 3 infantry, 1 tank"
      Finland-Norway: "Germany: 1 aaa"

- id: transport-loads-on-the-way
  title: A transport may load on its way, but its move is over once it unloads
  source: "Transports; Clarifications: Bridging"
  power: Japan
  units:
    Japan: "Japan: 1 infantry"
    Kwangtung: "Japan: 1 infantry"
    Japan Sea Zone: "Japan: 1 transport"
  orders:
  - |
    noncombat
    move 1 infantry from Japan via Japan Sea Zone, Kwangtung Sea Zone to Kwangtung
    move 1 transport from Kwangtung Sea Zone to Indo-China Sea Zone
    done
  - |
    noncombat
    load 1 infantry from Japan to Japan Sea Zone
    move 1 transport [1 infantry] from Japan Sea Zone to Kwangtung Sea Zone
    load 1 infantry from Kwangtung to Kwangtung Sea Zone
    move 1 transport [2 infantry] from Kwangtung Sea Zone to Indo-China Sea Zone
    unload 2 infantry from Indo-China Sea Zone to French Indo-China Burma
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      Japan: ""
      Kwangtung: ""
      Japan Sea Zone: ""
      Indo-China Sea Zone: "Japan: 1 transport"
      French Indo-China Burma: "Japan: 2 infantry"

- id: bridging-one-load-to-two-shores
  title: A bridging transport carries one load a turn, and may split it between two friendly territories
  source: "Transports; Clarifications: Bridging"
  power: United Kingdom
  control: {Finland-Norway: United Kingdom, Western Europe: United Kingdom}
  units:
    United Kingdom: "United Kingdom: 4 infantry"
    North Sea Zone: "United Kingdom: 1 transport"
  orders:
  - |
    noncombat
    move 2 infantry from United Kingdom via North Sea Zone to Finland-Norway
    move 2 infantry from United Kingdom via North Sea Zone to Western Europe
    done
  - |
    noncombat
    load 2 infantry from United Kingdom to North Sea Zone
    unload 1 infantry from North Sea Zone to Finland-Norway
    unload 1 infantry from North Sea Zone to Western Europe
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      United Kingdom: "United Kingdom: 2 infantry"
      Finland-Norway: "United Kingdom: 1 infantry"
      Western Europe: "United Kingdom: 1 infantry"

- id: sea-passage-is-the-whole-move
  title: A tank cannot move on land before it boards or after it lands
  source: "Land Units"
  power: Germany
  units:
    Germany: "Germany: 1 tank"
    Baltic Sea Zone: "Germany: 1 transport"
  orders:
  - |
    noncombat
    move 1 tank from Germany to Eastern Europe
    move 1 tank from Eastern Europe via Baltic Sea Zone to Finland-Norway
    done
  - |
    noncombat
    move 1 tank from Germany via Baltic Sea Zone to Western Europe
    move 1 tank from Western Europe to Southern Europe
    done
  - |
    noncombat
    move 1 tank from Germany via Baltic Sea Zone to Western Europe
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 3, 2: 3}
    units:
      Germany: ""
      Western Europe: "Germany: 1 tank"

- id: allied-transport-takes-three-steps
  title: Units board an ally's transport on one turn, sail on the ally's, and land on their next
  source: "Transports; Clarifications: Bridging"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 2 infantry"
    North Sea Zone: "United States: 1 transport"
  orders:
  - |
    noncombat
    load 2 infantry from United Kingdom to North Sea Zone onto United States transport
    unload 2 infantry from North Sea Zone to United Kingdom
    done
  - |
    combat
    load 2 infantry from United Kingdom to North Sea Zone onto United States transport
    unload 2 infantry from North Sea Zone to Finland-Norway
    done
  - |
    noncombat
    load 2 infantry from United Kingdom to North Sea Zone onto United States transport
    done
  - |
    done
  - |
    noncombat
    move 1 transport from North Sea Zone to Karelia Sea Zone
    done
  - |
    done
  - |
    done
  - |
    noncombat
    unload 2 infantry from Karelia Sea Zone to Karelia S.S.R.
    done
  expect:
    status: [rejected, rejected, complete, complete, complete, complete, complete, complete]
    error_line: {1: 3}
    units:
      United Kingdom: ""
      North Sea Zone: ""
      Karelia Sea Zone: "United States: 1 transport"
      Karelia S.S.R.: "United Kingdom: 2 infantry"
    treasury: {United Kingdom: 60}
    power: Japan
    round: 2

# Amphibious assaults

- id: each-battleship-bombards-once
  title: Every battleship in the landing's zone fires once, however few units land; one in another zone cannot
  source: "Amphibious Assaults; Some special attacking and defending situations; Clarifications: Amphibious Assaults"
  power: United States
  units:
    United Kingdom: "United States: 1 infantry"
    North Sea Zone: "United States: 2 battleship, 1 transport"
    West Spain Sea Zone: "United States: 1 battleship"
    Western Europe: "Germany: 2 infantry"
  orders:
  - |
    combat
    move 1 infantry from United Kingdom via North Sea Zone to Western Europe
    bombard 1 battleship from West Spain Sea Zone to Western Europe
    done
  - |
    combat
    move 1 infantry from United Kingdom via North Sea Zone to Western Europe
    bombard 2 battleships from North Sea Zone to Western Europe
    done
  dice:
    Western Europe/bombard: [4, 5]
    Western Europe/1/attacker: [3]
    Western Europe/1/defender: [3, 4]
    Western Europe/2/attacker: [1]
    Western Europe/2/defender: [5]
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      United Kingdom: ""
      Western Europe: "United States: 1 infantry"
    control: {Western Europe: United States}
    treasury: {United States: 42}

- id: battleship-cannot-sit-out
  title: Every battleship fights the sea battle, even against one transport, and none bombards
  source: "Clarifications: Amphibious Assaults; Amphibious Assaults"
  power: United States
  units:
    United Kingdom: "United States: 1 tank"
    North Sea Zone: "United States: 2 battleship, 1 transport"
    Baltic Sea Zone: "Germany: 1 transport"
    Eastern Europe: "Germany: 1 infantry"
  orders:
  - |
    combat
    move 2 battleships from North Sea Zone to Baltic Sea Zone
    move 1 tank from United Kingdom via North Sea Zone, Baltic Sea Zone to Eastern Europe
    done
  dice:
    Baltic Sea Zone/1/attacker: [2, 6]
    Baltic Sea Zone/1/defender: [2]
    Eastern Europe/1/attacker: [3]
    Eastern Europe/1/defender: [3]
  expect:
    status: [complete]
    units:
      United Kingdom: ""
      North Sea Zone: ""
      Baltic Sea Zone: "United States: 2 battleship, 1 transport"
      Eastern Europe: "United States: 1 tank"
    control: {Eastern Europe: United States}
    treasury: {United States: 39}

- id: nobody-retreats-from-a-landing
  title: No unit retreats from an amphibious assault, not even one that came overland or by air
  source: "Clarifications: Can You Retreat During An Amphibious Assault?; Amphibious Assaults; Transports"
  note: "A general retreat clause passes over a battle in which retreat is forbidden, even after the landed units have died."
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 infantry"
    North Sea Zone: "United Kingdom: 1 transport"
    Karelia S.S.R.: "United Kingdom: 1 tank, 1 fighter"
    Finland-Norway: "Germany: 1 infantry"
  orders:
  - |
    combat
    move 1 infantry from United Kingdom via North Sea Zone to Finland-Norway
    move 1 tank, 1 fighter from Karelia S.S.R. to Finland-Norway
    in every battle: retreat after round 1
    noncombat
    move 1 fighter from Finland-Norway to Karelia S.S.R.
    done
  dice:
    Finland-Norway/1/attacker: [4, 5, 6]
    Finland-Norway/1/defender: [2]
    Finland-Norway/2/attacker: [4, 3]
    Finland-Norway/2/defender: [6]
  expect:
    status: [complete]
    units:
      United Kingdom: ""
      Karelia S.S.R.: "United Kingdom: 1 fighter"
      Finland-Norway: "United Kingdom: 1 tank"
    control: {Finland-Norway: United Kingdom}
    treasury: {United Kingdom: 32}

- id: zone-not-cleared-no-landing
  title: A fleet that retreats from the sea battle takes its cargo back with it
  source: "Transports; Naval Combat"
  power: Japan
  units:
    Wake Island: "Japan: 2 infantry"
    Wake Island Sea Zone: "Japan: 1 battleship, 1 transport"
    Hawaii Sea Zone: "United States: 1 battleship"
  orders:
  - |
    combat
    move 1 battleship from Wake Island Sea Zone to Hawaii Sea Zone
    move 2 infantry from Wake Island via Wake Island Sea Zone, Hawaii Sea Zone to Hawaiian Islands
    in Hawaii Sea Zone: retreat to Wake Island Sea Zone after round 1
    done
  dice:
    Hawaii Sea Zone/1/attacker: [5]
    Hawaii Sea Zone/1/defender: [5]
  expect:
    status: [complete]
    units:
      Wake Island: ""
      Wake Island Sea Zone: "Japan: 1 battleship, 1 transport [2 infantry]"
    treasury: {Japan: 25}

# Aircraft and carriers

- id: no-attack-without-a-landing-place
  title: "Hawaii to Midway and back is six spaces: a bomber may go, a fighter may not"
  source: "Fighter Planes; Clarifications: Carriers And Fighters"
  power: United States
  control: {Midway: Japan}
  units:
    Hawaiian Islands: "United States: 1 fighter, 1 bomber"
    Midway: "Japan: 1 infantry"
  orders:
  - |
    combat
    move 1 fighter from Hawaiian Islands via Hawaii Sea Zone, Midway Sea Zone to Midway
    done
  - |
    combat
    move 1 bomber from Hawaiian Islands via Hawaii Sea Zone, Midway Sea Zone to Midway
    noncombat
    move 1 bomber from Midway via Midway Sea Zone, Hawaii Sea Zone to Hawaiian Islands
    done
  dice:
    Midway/1/attacker: [4]
    Midway/1/defender: [3]
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Midway: ""

- id: carrier-adds-no-range
  title: A fighter's range counts from where its carrier began the turn
  source: "Fighter Planes; Clarifications: Carriers And Fighters"
  power: United States
  units:
    Hawaii Sea Zone: "United States: 1 carrier, 1 fighter"
  orders:
  - |
    noncombat
    move 1 carrier, 1 fighter from Hawaii Sea Zone via Wake Island Sea Zone to Caroline Islands Sea Zone
    move 1 fighter from Caroline Islands Sea Zone via Solomon Islands Sea Zone, North Australia Sea Zone to Australia
    done
  - |
    noncombat
    move 1 fighter from Hawaii Sea Zone via Solomon Islands Sea Zone, North Australia Sea Zone to Australia
    move 1 carrier from Hawaii Sea Zone via Wake Island Sea Zone to Caroline Islands Sea Zone
    done
  expect:
    status: [rejected, complete]
    units:
      Hawaii Sea Zone: ""
      Caroline Islands Sea Zone: "United States: 1 carrier"
      Australia: "United States: 1 fighter"

- id: carrier-stops-once-a-fighter-lands
  title: A carrier cannot move on after a fighter has landed on it
  source: "Clarifications: Air Units Retreating; Clarifications: Carriers And Fighters"
  power: United States
  units:
    Western United States: "United States: 1 fighter"
    Caroline Islands Sea Zone: "United States: 1 carrier"
  orders:
  - |
    noncombat
    move 1 fighter from Western United States via West US Sea Zone, Hawaii Sea Zone, Wake Island Sea Zone to Caroline Islands Sea Zone
    move 1 carrier from Caroline Islands Sea Zone to Philippines Sea Zone
    done
  - |
    noncombat
    move 1 carrier from Caroline Islands Sea Zone to Wake Island Sea Zone
    move 1 fighter from Western United States via West US Sea Zone, Hawaii Sea Zone to Wake Island Sea Zone
    done
  expect:
    status: [rejected, complete]
    units:
      Western United States: ""
      Caroline Islands Sea Zone: ""
      Wake Island Sea Zone: "United States: 1 carrier, 1 fighter"

- id: carrier-holds-two-fighters
  title: A carrier, an ally's too, takes two fighters and no bomber
  source: "Fighter Planes; Aircraft Carriers; Clarifications: Carriers And Fighters"
  power: United States
  units:
    Hawaiian Islands: "United States: 3 fighter, 1 bomber"
    Hawaii Sea Zone: "United Kingdom: 1 carrier"
  orders:
  - |
    noncombat
    move 1 bomber from Hawaiian Islands to Hawaii Sea Zone
    done
  - |
    noncombat
    move 3 fighters from Hawaiian Islands to Hawaii Sea Zone
    done
  - |
    noncombat
    move 2 fighters from Hawaiian Islands to Hawaii Sea Zone
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 2, 2: 2}
    units:
      Hawaiian Islands: "United States: 1 fighter, 1 bomber"
      Hawaii Sea Zone: "United Kingdom: 1 carrier; United States: 2 fighter"

- id: carrier-must-meet-a-survivor
  title: A carrier that made an attack lawful must sail to meet the fighter if it survives
  source: "Fighter Planes; Non-Combat Movement; Clarifications: Carriers And Fighters"
  power: United States
  units:
    Wake Island Sea Zone: "United States: 1 carrier, 1 fighter"
    Philippine Islands: "Japan: 1 infantry"
  orders:
  - |
    combat
    move 1 fighter from Wake Island Sea Zone via Caroline Islands Sea Zone, Philippines Sea Zone to Philippine Islands
    roll
  - |
    noncombat
    move 1 carrier from Wake Island Sea Zone to Hawaii Sea Zone
    done
  - |
    noncombat
    move 1 carrier from Wake Island Sea Zone via Caroline Islands Sea Zone to Philippines Sea Zone
    move 1 fighter from Philippine Islands to Philippines Sea Zone
    done
  dice:
    Philippine Islands/1/attacker: [1]
    Philippine Islands/1/defender: [6]
  expect:
    status: [waiting, rejected, complete]
    units:
      Wake Island Sea Zone: ""
      Philippine Islands: ""
      Philippines Sea Zone: "United States: 1 carrier, 1 fighter"

- id: carrier-is-free-if-the-fighter-dies
  title: A carrier need not keep a rendezvous with a fighter that was destroyed
  source: "Clarifications: Carriers And Fighters"
  power: United States
  units:
    Wake Island Sea Zone: "United States: 1 carrier, 1 fighter"
    Philippine Islands: "Japan: 1 infantry"
  orders:
  - |
    combat
    move 1 fighter from Wake Island Sea Zone via Caroline Islands Sea Zone, Philippines Sea Zone to Philippine Islands
    noncombat
    move 1 carrier from Wake Island Sea Zone to Hawaii Sea Zone
    done
  dice:
    Philippine Islands/1/attacker: [4]
    Philippine Islands/1/defender: [2]
  expect:
    status: [complete]
    units:
      Wake Island Sea Zone: ""
      Hawaii Sea Zone: "United States: 1 carrier"

- id: allied-fighter-defends-a-carrier
  title: A fighter on an ally's carrier defends and can take a hit; the carrier defends at 3
  source: "Aircraft Carriers; Some special attacking and defending situations; Clarifications: Carriers And Fighters"
  power: Japan
  units:
    Wake Island: "Japan: 1 bomber"
    Hawaii Sea Zone: "United Kingdom: 1 carrier; United States: 1 fighter"
  orders:
  - |
    combat
    move 1 bomber from Wake Island via Wake Island Sea Zone to Hawaii Sea Zone
    done
  dice:
    Hawaii Sea Zone/1/attacker: [4]
    Hawaii Sea Zone/1/defender: [3, 5]
  expect:
    status: [complete]
    units:
      Wake Island: ""
      Hawaii Sea Zone: "United Kingdom: 1 carrier"

- id: allied-fighter-rides-but-does-not-attack
  title: A carrier attacks at 1, and an ally's fighter rides along without firing
  source: "Aircraft Carriers; Some special attacking and defending situations; Clarifications: Carriers And Fighters"
  power: United Kingdom
  units:
    North Sea Zone: "United Kingdom: 1 carrier; United States: 1 fighter"
    Baltic Sea Zone: "Germany: 1 transport"
  orders:
  - |
    combat
    move 1 carrier from North Sea Zone to Baltic Sea Zone
    done
  dice:
    Baltic Sea Zone/1/attacker: [2]
    Baltic Sea Zone/1/defender: [3]
    Baltic Sea Zone/2/attacker: [1]
    Baltic Sea Zone/2/defender: [2]
  expect:
    status: [complete]
    units:
      North Sea Zone: ""
      Baltic Sea Zone: "United Kingdom: 1 carrier; United States: 1 fighter"

- id: stranded-fighter-cannot-reach-the-mainland
  title: A fighter whose carrier sinks is lost unless the same zone has an island or a carrier
  source: "Fighter Planes; Submarines; Clarifications: Air Units Retreating"
  power: Japan
  units:
    Hawaii Sea Zone: "Japan: 1 submarine"
    West US Sea Zone: "United States: 1 carrier, 1 fighter"
    Mexico Sea Zone: "United States: 1 carrier"
  orders:
  - |
    combat
    move 1 submarine from Hawaii Sea Zone to West US Sea Zone
    in West US Sea Zone: withdraw to Hawaii Sea Zone after round 1
    done
  dice:
    West US Sea Zone/1/attacker-subs: [1]
    West US Sea Zone/1/defender: [6]
  expect:
    status: [complete]
    units:
      West US Sea Zone: ""

- id: just-captured-territory
  title: Fresh land units may enter a territory just captured; planes may not, and the captor cannot move again
  source: "Combat Movement; Fighter Planes; Non-Combat Movement; Clarifications: Miscellaneous"
  power: Germany
  units:
    Eastern Europe: "Germany: 1 infantry, 1 tank, 1 fighter"
  orders:
  - |
    combat
    move 1 tank from Eastern Europe to Karelia S.S.R.
    noncombat
    move 1 fighter from Eastern Europe to Karelia S.S.R.
    done
  - |
    combat
    move 1 tank from Eastern Europe to Karelia S.S.R.
    noncombat
    move 1 tank from Karelia S.S.R. to Finland-Norway
    done
  - |
    combat
    move 1 tank from Eastern Europe to Karelia S.S.R.
    noncombat
    move 1 infantry from Eastern Europe to Karelia S.S.R.
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 4, 2: 4}
    units:
      Eastern Europe: "Germany: 1 fighter"
      Karelia S.S.R.: "Germany: 1 infantry, 1 tank"
    control: {Karelia S.S.R.: Germany}

- id: aircraft-retreat-their-own-way
  title: Aircraft break off with the ground units but land wherever their remaining range allows
  source: "Clarifications: Air Units Retreating"
  power: Germany
  units:
    Eastern Europe: "Germany: 1 tank"
    Germany: "Germany: 1 fighter"
    Karelia S.S.R.: "Soviet Union: 1 infantry"
  orders:
  - |
    combat
    move 1 tank from Eastern Europe to Karelia S.S.R.
    move 1 fighter from Germany via Eastern Europe to Karelia S.S.R.
    in Karelia S.S.R.: retreat to Eastern Europe after round 1
    noncombat
    move 1 fighter from Karelia S.S.R. via Baltic Sea Zone to Western Europe
    done
  dice:
    Karelia S.S.R./1/attacker: [4, 4]
    Karelia S.S.R./1/defender: [3]
  expect:
    status: [complete]
    units:
      Germany: ""
      Western Europe: "Germany: 1 fighter"

# Canals and the map

- id: suez-needs-both-banks
  title: Suez is shut to ships unless their side holds both banks; aircraft pass anyway
  source: "The Gameboard; Clarifications: Air Units Retreating"
  power: Germany
  control: {Anglo-Egypt Sudan: Germany}
  units:
    Libya: "Germany: 1 fighter"
    East Mediterranean Sea Zone: "Germany: 1 battleship"
    Red Sea Zone: "Germany: 1 carrier"
  orders:
  - |
    noncombat
    move 1 battleship from East Mediterranean Sea Zone to Red Sea Zone
    done
  - |
    noncombat
    move 1 fighter from Libya via Central Mediterranean Sea Zone, East Mediterranean Sea Zone to Red Sea Zone
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Libya: ""
      Red Sea Zone: "Germany: 1 carrier, 1 fighter"

- id: suez-held-by-two-allies
  title: Two allies may hold a bank each; land units cross Suez in one move
  source: "The Gameboard"
  power: Japan
  control: {Anglo-Egypt Sudan: Germany, Syria-Iraq: Japan}
  units:
    Indian Ocean Sea Zone: "Japan: 1 battleship"
    Syria-Iraq: "Japan: 1 infantry"
  orders:
  - |
    noncombat
    move 1 battleship from Indian Ocean Sea Zone via Red Sea Zone to East Mediterranean Sea Zone
    move 1 infantry from Syria-Iraq to Anglo-Egypt Sudan
    done
  expect:
    status: [complete]
    units:
      Indian Ocean Sea Zone: ""
      East Mediterranean Sea Zone: "Japan: 1 battleship"
      Syria-Iraq: ""
      Anglo-Egypt Sudan: "Japan: 1 infantry"
    treasury: {Japan: 26}

- id: panama-held-since-turn-began
  title: Taking Panama does not open the canal in the same turn
  source: "The Gameboard"
  power: Japan
  control: {Mexico: Japan}
  units:
    Mexico: "Japan: 1 infantry"
    West Panama Sea Zone: "Japan: 1 battleship"
  orders:
  - |
    combat
    move 1 infantry from Mexico to Panama
    noncombat
    move 1 battleship from West Panama Sea Zone to Caribbean Sea Zone
    done
  - |
    combat
    move 1 infantry from Mexico to Panama
    noncombat
    move 1 battleship from West Panama Sea Zone to Mexico Sea Zone
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 4}
    units:
      Mexico: ""
      Panama: "Japan: 1 infantry"
      West Panama Sea Zone: ""
      Mexico Sea Zone: "Japan: 1 battleship"
    control: {Panama: Japan}
    treasury: {Japan: 28}

- id: panama-passage-is-one-move
  title: An ally's canal is open, and passing it takes one move
  source: "The Gameboard; Clarifications: More About The Gameboard Map"
  power: United Kingdom
  units:
    East US Sea Zone: "United Kingdom: 1 battleship"
  orders:
  - |
    noncombat
    move 1 battleship from East US Sea Zone via Caribbean Sea Zone, West Panama Sea Zone to Mexico Sea Zone
    done
  - |
    noncombat
    move 1 battleship from East US Sea Zone via Caribbean Sea Zone to West Panama Sea Zone
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      East US Sea Zone: ""
      West Panama Sea Zone: "United Kingdom: 1 battleship"

- id: borders-that-do-not-exist
  title: Three borders that the rules deny
  source: "The Gameboard; Clarifications: More About The Gameboard Map"
  power: Japan
  control: {Gibraltar: Japan}
  units:
    Japan: "Japan: 1 infantry"
    Japan Sea Zone: "Japan: 1 transport"
    Gibraltar: "Japan: 1 infantry"
    Finland-Norway: "Japan: 1 infantry"
  orders:
  - |
    noncombat
    move 1 infantry from Gibraltar to Algeria
    done
  - |
    noncombat
    move 1 infantry from Finland-Norway to Eastern Europe
    done
  - |
    noncombat
    move 1 infantry from Japan via Japan Sea Zone to Kwangtung
    done
  - |
    noncombat
    move 1 infantry from Japan via Japan Sea Zone, Kwangtung Sea Zone to Kwangtung
    done
  expect:
    status: [rejected, rejected, rejected, complete]
    error_line: {1: 2, 2: 2, 3: 2}
    units:
      Japan: ""
      Japan Sea Zone: ""
      Kwangtung Sea Zone: "Japan: 1 transport"
      Kwangtung: "Japan: 1 infantry"

- id: borders-across-the-edge
  title: The board wraps around at Hudson Bay, the Gulf of Mexico and New Zealand
  source: "The Gameboard; Clarifications: More About The Gameboard Map"
  power: United Kingdom
  units:
    Western Canada: "United Kingdom: 1 infantry"
    East Canada Sea Zone: "United Kingdom: 1 transport"
    East US Sea Zone: "United Kingdom: 1 battleship"
    New Zealand Sea Zone: "United Kingdom: 2 submarine"
  orders:
  - |
    noncombat
    move 1 infantry from Western Canada via East Canada Sea Zone, North Sea Zone to United Kingdom
    move 1 battleship from East US Sea Zone via Gulf of Mexico Sea Zone to Caribbean Sea Zone
    move 1 submarine from New Zealand Sea Zone to Peru Sea Zone
    move 1 submarine from New Zealand Sea Zone to South Argentina Sea Zone
    done
  expect:
    status: [complete]
    units:
      Western Canada: ""
      East Canada Sea Zone: ""
      North Sea Zone: "United Kingdom: 1 transport"
      United Kingdom: "United Kingdom: 1 infantry"
      East US Sea Zone: ""
      Caribbean Sea Zone: "United Kingdom: 1 battleship"
      New Zealand Sea Zone: ""
      Peru Sea Zone: "United Kingdom: 1 submarine"
      South Argentina Sea Zone: "United Kingdom: 1 submarine"

# Liberation and capitals

- id: liberation-returns-gun-and-factory
  title: A liberated territory goes back to its owner with its gun and its factory
  source: "Industrial Complexes; Results Of Both Land And Naval Combat; Clarifications: Antiaircraft Guns"
  power: United Kingdom
  control: {Karelia S.S.R.: Germany, Finland-Norway: United Kingdom}
  units:
    Finland-Norway: "United Kingdom: 1 tank"
    Karelia S.S.R.: "Germany: 1 infantry, 1 aaa, 1 factory"
  orders:
  - |
    combat
    move 1 tank from Finland-Norway to Karelia S.S.R.
    done
  dice:
    Karelia S.S.R./1/attacker: [3]
    Karelia S.S.R./1/defender: [4]
  expect:
    status: [complete]
    units:
      Finland-Norway: ""
      Karelia S.S.R.: "United Kingdom: 1 tank; Soviet Union: 1 aaa, 1 factory"
    control: {Karelia S.S.R.: Soviet Union}
    treasury: {United Kingdom: 32, Soviet Union: 0}

- id: enemy-territory-goes-to-its-last-captor
  title: An enemy territory belongs to whoever retakes it, not to the ally who took it first, and walking into an ally's conquest takes nothing
  source: "Clarifications: You And Your Allies Who Owns What?"
  power: Soviet Union
  units:
    Caucasus: "Soviet Union: 1 tank"
    Eastern Europe: "Germany: 1 tank"
    Karelia S.S.R.: "United Kingdom: 1 infantry; United States: 1 infantry"
  orders:
  - |
    combat
    move 1 tank from Caucasus via Ukraine S.S.R. to Caucasus
    done
  - |
    combat
    move 1 tank from Eastern Europe via Ukraine S.S.R. to Eastern Europe
    done
  - |
    combat
    move 1 infantry from Karelia S.S.R. to Ukraine S.S.R.
    done
  - |
    done
  - |
    noncombat
    move 1 infantry from Karelia S.S.R. to Ukraine S.S.R.
    done
  expect:
    status: [complete, complete, complete, complete, complete]
    units:
      Karelia S.S.R.: ""
      Ukraine S.S.R.: "United Kingdom: 1 infantry; United States: 1 infantry"
    control: {Ukraine S.S.R.: United Kingdom}
    treasury: {Soviet Union: 27, Germany: 32, United Kingdom: 33, United States: 36}

- id: capital-is-plundered
  title: Taking a capital takes its owner's IPCs but no other territory, and one capital does not win
  source: "Capturing a territory that is an enemy capital; Clarifications: Captured Capitals"
  power: Germany
  treasury: {Germany: 2, Soviet Union: 17}
  control: {Karelia S.S.R.: Germany}
  units:
    Karelia S.S.R.: "Germany: 1 tank"
    Russia: "Soviet Union: 1 factory"
  orders:
  - |
    combat
    move 1 tank from Karelia S.S.R. to Russia
    done
  expect:
    status: [complete]
    units:
      Karelia S.S.R.: ""
      Russia: "Germany: 1 tank, 1 factory"
    control: {Russia: Germany}
    treasury: {Germany: 62, Soviet Union: 0}
    winner: null

- id: no-capital-no-income-no-buying
  title: A power without its capital still fights, but cannot buy and collects nothing
  source: "Capturing a territory that is an enemy capital; Collect Income; Clarifications: Captured Capitals"
  power: Soviet Union
  treasury: {Soviet Union: 10}
  control: {Russia: Germany}
  units:
    Karelia S.S.R.: "Soviet Union: 1 infantry, 1 factory"
  orders:
  - |
    buy 1 infantry
    place 1 infantry in Karelia S.S.R.
    done
  - |
    combat
    move 1 infantry from Karelia S.S.R. to Finland-Norway
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units:
      Karelia S.S.R.: "Soviet Union: 1 factory"
      Finland-Norway: "Soviet Union: 1 infantry"
    control: {Finland-Norway: Soviet Union}
    treasury: {Soviet Union: 10}

- id: liberator-holds-while-capital-is-lost
  title: While the owner's capital is lost, the liberator takes the income and, next turn, uses the factory
  source: "Industrial Complexes; Results Of Both Land And Naval Combat; Place New Units On Gameboard"
  power: United Kingdom
  control: {Russia: Germany, Karelia S.S.R.: Germany, Finland-Norway: United Kingdom}
  units:
    Finland-Norway: "United Kingdom: 1 infantry"
    Karelia S.S.R.: "Germany: 1 factory"
  orders:
  - |
    combat
    move 1 infantry from Finland-Norway to Karelia S.S.R.
    done
  - |
    done
  - |
    done
  - |
    done
  - |
    done
  - |
    buy 2 infantry
    place 2 infantry in Karelia S.S.R.
    done
  expect:
    status: [complete, complete, complete, complete, complete, complete]
    units:
      Finland-Norway: ""
      Karelia S.S.R.: "United Kingdom: 3 infantry, 1 factory"
    control: {Karelia S.S.R.: United Kingdom}
    treasury: {United Kingdom: 64, Soviet Union: 0}

- id: freed-capital-takes-its-land-back
  title: Freeing a capital returns what allies held for its owner, but no IPCs
  source: "Results Of Both Land And Naval Combat; Clarifications: Captured Capitals"
  power: United Kingdom
  treasury: {Germany: 9}
  control: {Russia: Germany, Karelia S.S.R.: United Kingdom, Finland-Norway: United Kingdom}
  units:
    Karelia S.S.R.: "United Kingdom: 1 infantry, 1 factory"
    Russia: "Germany: 1 factory"
  orders:
  - |
    combat
    move 1 infantry from Karelia S.S.R. to Russia
    done
  expect:
    status: [complete]
    units:
      Karelia S.S.R.: "Soviet Union: 1 factory"
      Russia: "United Kingdom: 1 infantry; Soviet Union: 1 factory"
    control: {Russia: Soviet Union, Karelia S.S.R.: Soviet Union}
    treasury: {United Kingdom: 32, Soviet Union: 0, Germany: 9}

- id: own-capital-retaken
  title: A power that retakes its own capital collects at the end of that turn
  source: "Collect Income; Clarifications: Captured Capitals"
  power: Soviet Union
  treasury: {Germany: 9}
  control: {Russia: Germany}
  units:
    Caucasus: "Soviet Union: 1 infantry"
    Russia: "Germany: 1 factory"
  orders:
  - |
    combat
    move 1 infantry from Caucasus to Russia
    done
  expect:
    status: [complete]
    units:
      Caucasus: ""
      Russia: "Soviet Union: 1 infantry, 1 factory"
    control: {Russia: Soviet Union}
    treasury: {Soviet Union: 24, Germany: 9}

- id: plunder-kept-until-liberation
  title: A power without its capital keeps what it plunders, and spends it once it is freed
  source: "Clarifications: Captured Capitals"
  power: Soviet Union
  treasury: {Germany: 20}
  control: {Russia: Germany, Eastern Europe: Soviet Union}
  units:
    Eastern Europe: "Soviet Union: 1 infantry"
    Russia: "Germany: 1 factory"
    Caucasus: "United Kingdom: 1 infantry"
  orders:
  - |
    combat
    move 1 infantry from Eastern Europe to Germany
    done
  - |
    done
  - |
    combat
    move 1 infantry from Caucasus to Russia
    done
  - |
    done
  - |
    done
  - |
    buy 2 infantry
    place 2 infantry in Russia
    done
  expect:
    status: [complete, complete, complete, complete, complete, complete]
    units:
      Eastern Europe: ""
      Germany: "Soviet Union: 1 infantry"
      Caucasus: ""
      Russia: "Soviet Union: 2 infantry, 1 factory; United Kingdom: 1 infantry"
    control: {Germany: Soviet Union, Russia: Soviet Union}
    treasury: {Soviet Union: 51, Germany: 0, United Kingdom: 30}
    winner: null

# Victory

- id: allies-win-with-both-capitals
  title: The Allies win at the end of the turn in which the second Axis capital falls
  source: "The Object; Allies Victory Condition"
  power: Soviet Union
  control: {Japan: United States, Eastern Europe: Soviet Union}
  units:
    Eastern Europe: "Soviet Union: 1 infantry"
  orders:
  - |
    combat
    move 1 infantry from Eastern Europe to Germany
    done
  expect:
    status: [complete]
    units:
      Eastern Europe: ""
      Germany: "Soviet Union: 1 infantry"
    control: {Germany: Soviet Union}
    winner: Allies

- id: axis-wins-with-two-capitals
  title: Two Allied capitals win at the end of that turn, even with an Axis capital lost
  source: "Axis Victory Condition; Optional Rules"
  power: Germany
  control: {Russia: Japan, Japan: United States}
  units:
    Western Europe: "Germany: 1 infantry"
    North Sea Zone: "Germany: 1 transport"
  orders:
  - |
    combat
    move 1 infantry from Western Europe via North Sea Zone to United Kingdom
    done
  expect:
    status: [complete]
    units:
      Western Europe: ""
      United Kingdom: "Germany: 1 infantry"
    control: {United Kingdom: Germany}
    winner: Axis

- id: economic-victory-at-84
  title: The Axis wins with a combined income of 84 at the end of a round
  source: "The Object; Axis Victory Condition"
  power: United States
  control: {Karelia S.S.R.: Germany, Caucasus: Germany, Anglo-Egypt Sudan: Germany, Syria-Iraq: Germany, Persia: Germany, Kazakh S.S.R.: Japan, Novosibirsk: Japan, Evenki National Okrug: Japan, Yakut S.S.R.: Japan, Soviet Far East: Japan, China: Japan, Sinkiang: Japan, India: Japan}
  orders:
  - |
    done
  expect:
    status: [complete]
    winner: Axis

- id: economic-victory-waits-for-the-round
  title: Reaching 84 in mid-round is not enough, and 83 at its end is no victory
  source: "The Object; Axis Victory Condition"
  power: Japan
  control: {Karelia S.S.R.: Germany, Caucasus: Germany, Anglo-Egypt Sudan: Germany, Syria-Iraq: Germany, Kazakh S.S.R.: Japan, Novosibirsk: Japan, Evenki National Okrug: Japan, Yakut S.S.R.: Japan, Soviet Far East: Japan, China: Japan, Sinkiang: Japan, India: Japan}
  units:
    India: "Japan: 1 infantry"
    Gibraltar: "United States: 1 infantry"
    West Mediterranean Sea Zone: "United States: 1 transport"
  orders:
  - |
    combat
    move 1 infantry from India to Persia
    done
  - |
    combat
    move 1 infantry from Gibraltar via West Mediterranean Sea Zone to Algeria
    done
  expect:
    status: [complete, complete]
    units:
      India: ""
      Persia: "Japan: 1 infantry"
      Gibraltar: ""
      Algeria: "United States: 1 infantry"
    control: {Persia: Japan, Algeria: United States}
    treasury: {Japan: 43, United States: 33}
    power: Soviet Union
    round: 2
    winner: null

# Optional rules

- id: total-victory-needs-own-capitals
  title: Under total victory, two enemy capitals do not win while one's own side has lost one
  source: "Optional Rules"
  power: Germany
  options: {victory: total}
  control: {Russia: Japan, Japan: United States}
  units:
    Western Europe: "Germany: 1 infantry"
    North Sea Zone: "Germany: 1 transport"
  orders:
  - |
    combat
    move 1 infantry from Western Europe via North Sea Zone to United Kingdom
    done
  expect:
    status: [complete]
    units:
      Western Europe: ""
      United Kingdom: "Germany: 1 infantry"
    control: {United Kingdom: Germany}
    power: United Kingdom
    winner: null

- id: placed-among-enemies-who-leave
  title: With the option, ships are placed among enemies, who may sail away in their combat move
  source: "Optional Rules"
  power: Germany
  options: {place-in-enemy-seas: true}
  treasury: {Germany: 8}
  units:
    Germany: "Germany: 1 factory"
    Baltic Sea Zone: "United Kingdom: 1 transport"
  orders:
  - |
    buy 1 submarine
    place 1 submarine in Baltic Sea Zone
    done
  - |
    combat
    move 1 transport from Baltic Sea Zone to North Sea Zone
    done
  expect:
    status: [complete, complete]
    units:
      Baltic Sea Zone: "Germany: 1 submarine"
      North Sea Zone: "United Kingdom: 1 transport"
    treasury: {Germany: 32}

- id: placed-among-enemies-who-stay
  title: With the option, enemy ships that do not leave the zone attack on their own turn
  source: "Optional Rules"
  power: Germany
  options: {place-in-enemy-seas: true}
  treasury: {Germany: 8}
  units:
    Germany: "Germany: 1 factory"
    Baltic Sea Zone: "United Kingdom: 1 battleship"
  orders:
  - |
    buy 1 submarine
    place 1 submarine in Baltic Sea Zone
    done
  - |
    done
  dice:
    Baltic Sea Zone/1/attacker: [4]
    Baltic Sea Zone/1/defender: [2]
  expect:
    status: [complete, complete]
    units:
      Baltic Sea Zone: ""

- id: axis-starts-with-technologies
  title: With the option, German fighters are jets from the start and Germany cannot find jet power again
  source: "Optional Rules; A Closer Look At The 6 Weapons You Can Develop"
  note: "The option acts when a game is made, by filling in the technologies given here."
  power: Soviet Union
  options: {axis-technologies: true}
  technologies: {Germany: [jet-power], Japan: [super-submarines]}
  treasury: {Germany: 5}
  units:
    Karelia S.S.R.: "Soviet Union: 1 infantry"
    Eastern Europe: "Germany: 1 fighter"
  orders:
  - |
    combat
    move 1 infantry from Karelia S.S.R. to Eastern Europe
    done
  - |
    research 1 dice
    done
  dice:
    Eastern Europe/1/attacker: [2]
    Eastern Europe/1/defender: [5]
    research: [6]
    research/which: [1, 3]
  expect:
    status: [complete, complete]
    units:
      Karelia S.S.R.: ""
    technologies: {Germany: [jet-power, super-submarines], Japan: [super-submarines]}

- id: russia-restricted-for-one-turn
  title: With the option, the Soviet Union may move but not attack until its second turn
  source: "Optional Rules"
  power: Soviet Union
  options: {russia-restricted: true}
  units:
    Karelia S.S.R.: "Soviet Union: 1 tank"
    Ukraine S.S.R.: "Germany: 1 infantry"
  orders:
  - |
    combat
    move 1 tank from Karelia S.S.R. to Ukraine S.S.R.
    done
  - |
    noncombat
    move 1 tank from Karelia S.S.R. to Caucasus
    done
  - |
    done
  - |
    done
  - |
    done
  - |
    done
  - |
    combat
    move 1 tank from Caucasus to Ukraine S.S.R.
    done
  dice:
    Ukraine S.S.R./1/attacker: [1]
    Ukraine S.S.R./1/defender: [6]
  expect:
    status: [rejected, complete, complete, complete, complete, complete, complete]
    error_line: {1: 2}
    units:
      Karelia S.S.R.: ""
      Ukraine S.S.R.: "Soviet Union: 1 tank"
    control: {Ukraine S.S.R.: Soviet Union}
    treasury: {Soviet Union: 51}
    round: 2

- id: no-new-factories
  title: With the option, factories cannot be bought, but a captured original one still works
  source: "Optional Rules"
  power: Germany
  options: {no-new-factories: true}
  treasury: {Germany: 15}
  control: {Karelia S.S.R.: Germany}
  units:
    Karelia S.S.R.: "Germany: 1 factory"
  orders:
  - |
    buy 1 factory
    place 1 factory in Eastern Europe
    done
  - |
    buy 3 tanks
    place 3 tanks in Karelia S.S.R.
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units:
      Karelia S.S.R.: "Germany: 3 tank, 1 factory"
    treasury: {Germany: 35}
