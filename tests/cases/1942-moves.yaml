# 1942 Second Edition: purchases, movement, capture, mobilisation, income, victory and the order language.
edition: "1942"
cases:

# Purchases and repairs
- id: buy-one-of-everything
  title: Every unit costs its listed price, and unspent IPCs are kept
  source: "Purchase Units; Unit Profiles"
  note: The thirteen units cost 122. The new factory does not count against the limit of 12.
  power: United States
  setup: empty
  treasury: {United States: 125}
  units:
    Eastern United States: "United States: 1 factory"
  orders:
  - |
    buy 1 infantry, 1 artillery, 1 tank, 1 aaa, 1 fighter, 1 bomber, 1 factory
    buy 1 submarine, 1 destroyer, 1 cruiser, 1 carrier, 1 battleship, 1 transport
    place 1 infantry, 1 artillery, 1 tank, 1 aaa, 1 fighter, 1 bomber in Eastern United States
    place 1 submarine, 1 destroyer, 1 cruiser, 1 carrier, 1 battleship, 1 transport in sz11
    place 1 factory in Alaska
    done
  expect:
    status: [complete]
    units:
      Eastern United States: "United States: 1 factory, 1 infantry, 1 artillery, 1 tank, 1 aaa, 1 fighter, 1 bomber"
      sz11: "United States: 1 submarine, 1 destroyer, 1 cruiser, 1 carrier, 1 battleship, 1 transport"
      Alaska: "United States: 1 factory"
    treasury: {United States: 45}

- id: buy-within-the-treasury
  title: A purchase cannot draw on the income of the same turn
  source: "Purchase Units"
  power: Soviet Union
  setup: empty
  treasury: {Soviet Union: 11}
  units:
    Russia: "Soviet Union: 1 factory"
  orders:
  - |
    buy 4 infantry
    place 4 infantry in Russia
    done
  - |
    buy 1 infantry, 2 artillery
    place 1 infantry, 2 artillery in Russia
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units:
      Russia: "Soviet Union: 1 factory, 1 infantry, 2 artillery"
    treasury: {Soviet Union: 24}

- id: repair-works-at-once
  title: Repairs cost 1 IPC a point, out of the same treasury, and count this turn
  source: "Purchase Units; Unit Profiles: Industrial Complexes"
  power: Germany
  setup: empty
  treasury: {Germany: 8}
  units:
    Italy: "Germany: 1 factory (3 damage)"
  orders:
  - |
    repair 3 in Italy
    buy 2 infantry
    place 2 infantry in Italy
    done
  - |
    repair 2 in Italy
    buy 2 infantry
    place 2 infantry in Italy
    done
  expect:
    status: [rejected, complete]
    units:
      Italy: "Germany: 1 factory (1 damage), 2 infantry"
    treasury: {Germany: 41}

- id: repair-only-own-damage
  title: A power repairs only damage that is there, and only at its own factories
  source: "Purchase Units; Collect Income"
  note: "Ruling: paying for an ally's repairs would be a gift of IPCs."
  power: United Kingdom
  setup: empty
  treasury: {United Kingdom: 5}
  units:
    India: "United Kingdom: 1 factory (2 damage)"
    Caucasus: "Soviet Union: 1 factory (2 damage)"
  orders:
  - |
    repair 3 in India
    done
  - |
    repair 2 in Caucasus
    done
  - |
    repair 2 in India
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 1, 2: 1}
    units:
      India: "United Kingdom: 1 factory"
    treasury: {United Kingdom: 34}

# Land movement
- id: land-move-values
  title: Infantry moves one space; a tank may cross a friendly territory to attack
  source: "Combat Move; Unit Profiles: Infantry; Unit Profiles: Tanks"
  power: Germany
  setup: empty
  units:
    Germany: "Germany: 1 infantry, 1 tank"
  orders:
  - |
    move 1 infantry from Germany via Baltic States to Karelia S.S.R.
    done
  - |
    move 1 tank from Germany via Baltic States, Karelia S.S.R. to Archangel
    done
  - |
    move 1 tank from Germany via Baltic States to Karelia S.S.R.
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 1, 2: 1}
    units:
      Germany: "Germany: 1 infantry"
      Karelia S.S.R.: "Germany: 1 tank"
    control: {Karelia S.S.R.: Germany}
    treasury: {Germany: 43}

- id: combat-move-must-attack
  title: A move to a friendly territory is noncombat, and the vacated conquest stays under control
  source: "Combat Move"
  power: Germany
  setup: empty
  control: {Karelia S.S.R.: Germany}
  units:
    Karelia S.S.R.: "Germany: 1 infantry"
  orders:
  - |
    combat
    move 1 infantry from Karelia S.S.R. to Finland
    done
  - |
    noncombat
    move 1 infantry from Karelia S.S.R. to Finland
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Karelia S.S.R.: ""
      Finland: "Germany: 1 infantry"
    treasury: {Germany: 43}

- id: neutral-closed-to-land-units
  title: Land units neither enter nor cross a neutral territory
  source: "Neutral Territories; Combat Move"
  power: Germany
  setup: empty
  units:
    Bulgaria Romania: "Germany: 1 tank"
  orders:
  - |
    move 1 tank from Bulgaria Romania to Turkey
    done
  - |
    move 1 tank from Bulgaria Romania via Turkey to Caucasus
    done
  - |
    move 1 tank from Bulgaria Romania via Ukraine S.S.R. to Caucasus
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 1, 2: 1}
    units:
      Bulgaria Romania: ""
      Caucasus: "Germany: 1 tank"
    control: {Caucasus: Germany}
    treasury: {Germany: 45}

- id: blitz-and-return
  title: A tank may blitz a territory and come back to where it started
  source: "Combat Move; Tanks and Blitzing; Unit Profiles: Tanks"
  power: Germany
  setup: empty
  units:
    Baltic States: "Germany: 1 tank"
  orders:
  - |
    move 1 tank from Baltic States via Karelia S.S.R. to Baltic States
    done
  expect:
    status: [complete]
    control: {Karelia S.S.R.: Germany}
    treasury: {Germany: 43}

- id: blitz-stopped-by-aaa-or-factory
  title: A lone aaa or a lone factory stops a blitz, and falls without a die
  source: "Tanks and Blitzing; General Combat; Unit Profiles: Tanks; Unit Profiles: Antiaircraft Artillery"
  power: Germany
  setup: empty
  units:
    Baltic States: "Germany: 1 tank"
    Karelia S.S.R.: "Soviet Union: 1 aaa"
    Ukraine S.S.R.: "Germany: 1 tank"
    Caucasus: "Soviet Union: 1 factory"
  orders:
  - |
    move 1 tank from Baltic States via Karelia S.S.R. to Archangel
    done
  - |
    move 1 tank from Ukraine S.S.R. via Caucasus to Kazakh S.S.R.
    done
  - |
    move 1 tank from Baltic States to Karelia S.S.R.
    move 1 tank from Ukraine S.S.R. to Caucasus
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 1, 2: 1}
    units:
      Baltic States: ""
      Ukraine S.S.R.: ""
      Karelia S.S.R.: "Germany: 1 tank"
      Caucasus: "Germany: 1 tank, 1 factory"
    control: {Karelia S.S.R.: Germany, Caucasus: Germany}
    treasury: {Germany: 47}

- id: blitz-outlives-the-tank
  title: The blitzed territory stays taken although the tank dies in the next one
  source: "Tanks and Blitzing"
  power: Germany
  setup: empty
  units:
    Baltic States: "Germany: 1 tank"
    Archangel: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank from Baltic States via Karelia S.S.R. to Archangel
    done
  dice:
    Archangel/1/attacker: [4]
    Archangel/1/defender: [2]
  expect:
    status: [complete]
    units:
      Baltic States: ""
    control: {Karelia S.S.R.: Germany}
    treasury: {Germany: 43}

- id: blitz-not-finished-in-noncombat
  title: A tank that made a combat move of one space has no noncombat move
  source: "Tanks and Blitzing; Noncombat Move; Unit Profiles: Tanks"
  power: Germany
  setup: empty
  units:
    Baltic States: "Germany: 1 tank"
  orders:
  - |
    move 1 tank from Baltic States to Karelia S.S.R.
    noncombat
    move 1 tank from Karelia S.S.R. to Finland
    done
  - |
    move 1 tank from Baltic States via Karelia S.S.R. to Finland
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      Baltic States: ""
      Finland: "Germany: 1 tank"
    control: {Karelia S.S.R.: Germany}
    treasury: {Germany: 43}

- id: infantry-follows-a-blitz
  title: Infantry may make its combat move into a territory that an earlier line blitzed
  source: "Combat Move; Tanks and Blitzing"
  note: "Ruling: combat moves are simultaneous, so the order of these two lines cannot matter."
  power: Germany
  setup: empty
  units:
    Baltic States: "Germany: 1 infantry, 1 tank"
  orders:
  - |
    move 1 tank from Baltic States via Karelia S.S.R. to Archangel
    move 1 infantry from Baltic States to Karelia S.S.R.
    done
  expect:
    status: [complete]
    units:
      Baltic States: ""
      Karelia S.S.R.: "Germany: 1 infantry"
      Archangel: "Germany: 1 tank"
    control: {Karelia S.S.R.: Germany, Archangel: Germany}
    treasury: {Germany: 44}

- id: noncombat-avoids-hostile-land
  title: A noncombat move neither enters nor crosses an empty hostile territory, but may cross one taken this turn
  source: "Noncombat Move"
  power: Germany
  setup: empty
  units:
    Baltic States: "Germany: 1 infantry, 1 tank"
  orders:
  - |
    noncombat
    move 1 infantry from Baltic States to Karelia S.S.R.
    done
  - |
    noncombat
    move 1 tank from Baltic States via Karelia S.S.R. to Finland
    done
  - |
    move 1 infantry from Baltic States to Karelia S.S.R.
    noncombat
    move 1 tank from Baltic States via Karelia S.S.R. to Finland
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 2, 2: 2}
    units:
      Baltic States: ""
      Karelia S.S.R.: "Germany: 1 infantry"
      Finland: "Germany: 1 tank"
    control: {Karelia S.S.R.: Germany}

- id: aaa-moves-only-in-noncombat
  title: An aaa cannot join an attack but may follow into the captured territory
  source: "Noncombat Move; Unit Profiles: Antiaircraft Artillery"
  power: Soviet Union
  setup: empty
  units:
    Russia: "Soviet Union: 1 infantry, 1 aaa"
  orders:
  - |
    move 1 infantry from Russia to West Russia
    move 1 aaa from Russia to West Russia
    done
  - |
    move 1 infantry from Russia to West Russia
    noncombat
    move 1 aaa from Russia to West Russia
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Russia: ""
      West Russia: "Soviet Union: 1 infantry, 1 aaa"
    control: {West Russia: Soviet Union}
    treasury: {Soviet Union: 26}

# Sea movement, canals and sz16
- id: hostile-zone-stops-all-but-submarines
  title: A cruiser stops a destroyer, while a submarine slips past and sinks a transport beyond
  source: "Combat Move; Combat Move: Submarines; Unit Profiles: Sea Units; Unit Profiles: Transports"
  power: Japan
  setup: empty
  units:
    sz37: "Japan: 1 destroyer, 1 submarine"
    sz31: "United Kingdom: 1 cruiser"
    sz32: "United Kingdom: 1 transport [1 infantry]"
  orders:
  - |
    move 1 destroyer from sz37 via sz31 to sz32
    done
  - |
    move 1 submarine from sz37 via sz31 to sz32
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units:
      sz37: "Japan: 1 destroyer"
      sz32: "Japan: 1 submarine"

- id: destroyer-stops-submarine
  title: A submarine that meets a destroyer in its combat move stops and fights
  source: "Combat Move: Submarines; Unit Profiles: Destroyers"
  power: Japan
  setup: empty
  units:
    sz37: "Japan: 1 submarine"
    sz31: "United Kingdom: 1 destroyer"
    sz32: "United Kingdom: 1 transport"
  orders:
  - |
    move 1 submarine from sz37 via sz31 to sz32
    done
  - |
    move 1 submarine from sz37 to sz31
    done
  dice:
    sz31/1/attacker-subs: [2]
    sz31/1/defender: [3]
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units:
      sz37: ""
      sz31: "Japan: 1 submarine"

- id: submarine-noncombat-among-enemies
  title: In noncombat a submarine passes a battleship, and enters a zone with a destroyer without a battle but goes no further
  source: "Noncombat Move; Unit Profiles: Destroyers; Unit Profiles: Submarines"
  power: Germany
  setup: empty
  units:
    sz9: "Germany: 2 submarine"
    sz8: "United Kingdom: 1 destroyer"
    sz13: "United Kingdom: 1 battleship"
  orders:
  - |
    noncombat
    move 1 submarine from sz9 via sz8 to sz6
    done
  - |
    noncombat
    move 1 submarine from sz9 to sz8
    move 1 submarine from sz9 via sz13 to sz14
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      sz9: ""
      sz8: "United Kingdom: 1 destroyer; Germany: 1 submarine"
      sz14: "Germany: 1 submarine"

- id: noncombat-ships-ignore-submarines-and-transports
  title: In noncombat a ship keeps out of a hostile zone, but passes and stops among submarines and transports
  source: "Spaces on the Game Board; Noncombat Move; Unit Profiles: Submarines; Unit Profiles: Transports"
  power: United Kingdom
  setup: empty
  units:
    sz7: "United Kingdom: 1 destroyer"
    sz6: "Germany: 1 carrier"
    sz8: "Germany: 1 submarine"
    sz13: "Germany: 1 submarine, 1 transport"
  orders:
  - |
    noncombat
    move 1 destroyer from sz7 to sz6
    done
  - |
    noncombat
    move 1 destroyer from sz7 via sz8 to sz13
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      sz7: ""
      sz13: "Germany: 1 submarine, 1 transport; United Kingdom: 1 destroyer"

- id: sinking-a-transport-ends-the-move
  title: One ship stops to sink a transport and is done for the turn; another sails on through that zone
  source: "Combat Move; Unit Profiles: Transports"
  power: United Kingdom
  setup: empty
  units:
    sz7: "United Kingdom: 1 cruiser, 1 destroyer"
    sz6: "Germany: 1 transport"
    sz5: "Germany: 1 transport"
  orders:
  - |
    move 1 cruiser from sz7 to sz6
    noncombat
    move 1 cruiser from sz6 to sz7
    done
  - |
    move 1 cruiser from sz7 to sz6
    move 1 destroyer from sz7 via sz6 to sz5
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      sz7: ""
      sz6: "United Kingdom: 1 cruiser"
      sz5: "United Kingdom: 1 destroyer"

- id: panama-open-to-allies
  title: A British destroyer uses its ally's canal and crosses the edge of the board, two zones and no more
  source: "Spaces on the Game Board; Canals; Unit Profiles: Sea Units"
  power: United Kingdom
  setup: empty
  units:
    sz18: "United Kingdom: 1 destroyer"
  orders:
  - |
    noncombat
    move 1 destroyer from sz18 via sz19, sz55 to sz56
    done
  - |
    noncombat
    move 1 destroyer from sz18 via sz19 to sz55
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      sz18: ""
      sz55: "United Kingdom: 1 destroyer"

- id: suez-split-is-closed
  title: With its banks divided Suez is closed to ships, but not to aircraft or land units
  source: "Canals"
  power: United Kingdom
  setup: empty
  control: {Trans-Jordan: Germany}
  units:
    sz34: "United Kingdom: 1 destroyer"
    sz17: "United Kingdom: 1 carrier"
    sz35: "United Kingdom: 1 fighter, 1 carrier"
    Egypt: "United Kingdom: 1 infantry"
  orders:
  - |
    noncombat
    move 1 destroyer from sz34 to sz17
    done
  - |
    move 1 infantry from Egypt to Trans-Jordan
    noncombat
    move 1 fighter from sz35 via sz34 to sz17
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      sz35: "United Kingdom: 1 carrier"
      sz17: "United Kingdom: 1 carrier, 1 fighter"
      Egypt: ""
      Trans-Jordan: "United Kingdom: 1 infantry"
    control: {Trans-Jordan: United Kingdom}

- id: suez-depends-on-egypt
  title: Suez needs Egypt and Trans-Jordan, held by any powers of one side, and not the Sudan
  source: "Canals; the board"
  power: Japan
  setup: empty
  control: {Egypt: Germany, Trans-Jordan: Japan}
  units:
    sz35: "Japan: 1 cruiser"
  orders:
  - |
    noncombat
    move 1 cruiser from sz35 via sz34 to sz17
    done
  expect:
    status: [complete]
    units:
      sz35: ""
      sz17: "Japan: 1 cruiser"

- id: canal-not-in-the-turn-of-capture
  title: A canal cannot be used in the turn in which it is taken
  source: "Canals"
  power: Japan
  setup: empty
  units:
    sz19: "Japan: 1 destroyer, 1 transport [1 infantry]"
  orders:
  - |
    unload 1 infantry from sz19 to Central America
    noncombat
    move 1 destroyer from sz19 to sz18
    done
  - |
    unload 1 infantry from sz19 to Central America
    noncombat
    move 1 destroyer from sz19 to sz20
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      sz19: "Japan: 1 transport"
      sz20: "Japan: 1 destroyer"
      Central America: "Japan: 1 infantry"
    control: {Central America: Japan}
    treasury: {Japan: 31}

- id: sz16-open-by-default
  title: Without the option, ships sail into sz16
  source: "Neutral Territories"
  power: Germany
  setup: empty
  units:
    sz15: "Germany: 1 transport"
    Italy: "Germany: 1 infantry"
  orders:
  - |
    move 1 infantry from Italy via sz15, sz16 to Caucasus
    done
  expect:
    status: [complete]
    units:
      sz15: ""
      Italy: ""
      sz16: "Germany: 1 transport"
      Caucasus: "Germany: 1 infantry"
    control: {Caucasus: Germany}
    treasury: {Germany: 45}

- id: sz16-closed-option
  title: With the option no ship enters sz16, not even a submarine, but aircraft cross it
  source: "Neutral Territories"
  power: Germany
  options: {sz16-closed: true}
  setup: empty
  units:
    sz15: "Germany: 1 submarine"
    Libya: "Germany: 1 fighter"
  orders:
  - |
    noncombat
    move 1 submarine from sz15 to sz16
    done
  - |
    noncombat
    move 1 fighter from Libya via sz15, sz16 to Ukraine S.S.R.
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Libya: ""
      Ukraine S.S.R.: "Germany: 1 fighter"

# Starting among enemy ships
- id: hostile-start-stay-and-fight
  title: Ships that stay in a hostile zone attack without being told to
  source: "Sea Units Starting in Hostile Sea Zones"
  power: United Kingdom
  setup: empty
  units:
    sz5: "United Kingdom: 1 cruiser; Germany: 1 destroyer"
  orders:
  - |
    done
  dice:
    sz5/1/attacker: [3]
    sz5/1/defender: [3]
  expect:
    status: [complete]
    units:
      sz5: "United Kingdom: 1 cruiser"

- id: hostile-start-escape
  title: A ship may leave a hostile zone as its combat move, fight nobody, and then not move again
  source: "Combat Move; Sea Units Starting in Hostile Sea Zones; Unit Profiles: Submarines; the order language"
  power: United Kingdom
  setup: empty
  units:
    sz5: "United Kingdom: 1 cruiser; Germany: 1 destroyer"
    sz6: "Germany: 1 submarine"
  orders:
  - |
    move 1 cruiser from sz5 to sz6
    ignore sz6
    noncombat
    move 1 cruiser from sz6 to sz7
    done
  - |
    move 1 cruiser from sz5 to sz6
    ignore sz6
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 4}
    units:
      sz5: "Germany: 1 destroyer"
      sz6: "United Kingdom: 1 cruiser; Germany: 1 submarine"

- id: hostile-start-leave-load-return
  title: A transport cannot load in a hostile zone, but may leave, load and come back for the assault
  source: "Sea Units Starting in Hostile Sea Zones; Combat Move: Transports; Unit Profiles: Transports"
  power: United Kingdom
  setup: empty
  units:
    sz6: "United Kingdom: 1 cruiser, 1 transport; Germany: 1 destroyer"
    United Kingdom: "United Kingdom: 1 infantry"
  orders:
  - |
    move 1 infantry from United Kingdom via sz6 to Norway
    done
  - |
    move 1 transport from sz6 to sz7
    load 1 infantry from United Kingdom to sz7
    move 1 transport [1 infantry] from sz7 to sz6
    unload 1 infantry from sz6 to Norway
    done
  dice:
    sz6/1/attacker: [1]
    sz6/1/defender: [5]
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units:
      sz6: "United Kingdom: 1 cruiser, 1 transport"
      United Kingdom: ""
      Norway: "United Kingdom: 1 infantry"
    control: {Norway: United Kingdom}
    treasury: {United Kingdom: 33}

- id: shared-zone-attack-is-optional
  title: Ships that start beside enemy submarines or transports fight only where `attack` says so
  source: "Combat Move; Sea Units Starting in Hostile Sea Zones; the order language"
  power: United Kingdom
  setup: empty
  units:
    sz6: "United Kingdom: 1 destroyer; Germany: 1 transport"
    sz8: "United Kingdom: 1 destroyer; Germany: 1 submarine, 1 transport"
  orders:
  - |
    attack sz6
    noncombat
    move 1 destroyer from sz8 to sz7
    done
  expect:
    status: [complete]
    units:
      sz6: "United Kingdom: 1 destroyer"
      sz8: "Germany: 1 submarine, 1 transport"
      sz7: "United Kingdom: 1 destroyer"

# Transports
- id: transport-capacity
  title: A transport carries one land unit of any kind and one infantry
  source: "Unit Profiles: Transports"
  power: Japan
  setup: empty
  units:
    Japan: "Japan: 3 infantry, 1 artillery, 1 tank"
    sz62: "Japan: 1 transport"
  orders:
  - |
    noncombat
    load 1 artillery, 1 tank from Japan to sz62
    done
  - |
    noncombat
    load 3 infantry from Japan to sz62
    done
  - |
    noncombat
    load 1 infantry, 1 tank from Japan to sz62
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 2, 2: 2}
    units:
      Japan: "Japan: 2 infantry, 1 artillery"
      sz62: "Japan: 1 transport [1 infantry, 1 tank]"

- id: transport-loads-along-the-way
  title: A transport loads, sails, loads again, sails again and lands both units
  source: "Combat Move: Transports; Unit Profiles: Transports"
  power: Japan
  setup: empty
  units:
    Manchuria: "Japan: 1 infantry"
    Kwangtung: "Japan: 1 tank"
    sz62: "Japan: 1 transport"
  orders:
  - |
    load 1 infantry from Manchuria to sz62
    move 1 transport [1 infantry] from sz62 to sz61
    load 1 tank from Kwangtung to sz61
    move 1 transport [1 infantry, 1 tank] from sz61 to sz36
    unload 1 infantry, 1 tank from sz36 to Burma
    done
  expect:
    status: [complete]
    units:
      Manchuria: ""
      Kwangtung: ""
      sz62: ""
      sz36: "Japan: 1 transport"
      Burma: "Japan: 1 infantry, 1 tank"
    control: {Burma: Japan}
    treasury: {Japan: 31}

- id: bridging-once
  title: A transport bridges one load, even beside an enemy submarine, and then neither loads nor moves
  source: "Combat Move; Unit Profiles: Transports"
  power: Japan
  setup: empty
  units:
    Japan: "Japan: 3 infantry"
    sz62: "Japan: 1 transport; United States: 1 submarine"
  orders:
  - |
    noncombat
    move 2 infantry from Japan via sz62 to Manchuria
    load 1 infantry from Japan to sz62
    done
  - |
    noncombat
    move 2 infantry from Japan via sz62 to Manchuria
    move 1 transport from sz62 to sz60
    done
  - |
    noncombat
    move 2 infantry from Japan via sz62 to Manchuria
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 3, 2: 3}
    units:
      Japan: "Japan: 1 infantry"
      Manchuria: "Japan: 2 infantry"

- id: offload-into-one-territory
  title: A transport unloads into one territory only, and may keep part of its cargo
  source: "Unit Profiles: Transports"
  power: Japan
  setup: empty
  units:
    sz61: "Japan: 1 transport [2 infantry]"
  orders:
  - |
    noncombat
    unload 1 infantry from sz61 to Kiangsu
    unload 1 infantry from sz61 to Kwangtung
    done
  - |
    noncombat
    unload 1 infantry from sz61 to Kiangsu
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      sz61: "Japan: 1 transport [1 infantry]"
      Kiangsu: "Japan: 1 infantry"

- id: voyage-is-the-whole-move
  title: A tank moves neither before loading nor after unloading
  source: "Unit Profiles: Transports"
  power: Germany
  setup: empty
  units:
    France: "Germany: 1 tank"
    Germany: "Germany: 1 tank"
    sz5: "Germany: 1 transport"
  orders:
  - |
    noncombat
    move 1 tank from France to Northwestern Europe
    load 1 tank from Northwestern Europe to sz5
    done
  - |
    noncombat
    move 1 tank from Germany via sz5 to Norway
    move 1 tank from Norway to Finland
    done
  - |
    noncombat
    move 1 tank from Germany via sz5 to Norway
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 3, 2: 3}
    units:
      Germany: ""
      Norway: "Germany: 1 tank"

- id: combat-load-must-assault
  title: Units loaded in the combat move must land in a hostile territory; older cargo may stay aboard
  source: "Combat Move: Transports; Unit Profiles: Transports"
  power: United Kingdom
  setup: empty
  units:
    United Kingdom: "United Kingdom: 1 tank"
    sz6: "United Kingdom: 1 transport [1 infantry]"
  orders:
  - |
    load 1 tank from United Kingdom to sz6
    done
  - |
    load 1 tank from United Kingdom to sz6
    unload 1 infantry from sz6 to Norway
    done
  - |
    load 1 tank from United Kingdom to sz6
    unload 1 tank from sz6 to Norway
    done
  expect:
    status: [rejected, rejected, complete]
    units:
      United Kingdom: ""
      Norway: "United Kingdom: 1 tank"
    control: {Norway: United Kingdom}
    treasury: {United Kingdom: 33}

- id: noncombat-offload-needs-friendly-land
  title: In noncombat a transport cannot unload into an empty hostile territory, but can into one taken this turn
  source: "Noncombat Move; Unit Profiles: Transports"
  power: United Kingdom
  setup: empty
  units:
    sz3: "United Kingdom: 1 transport [1 tank]"
    Karelia S.S.R.: "United Kingdom: 1 infantry"
  orders:
  - |
    noncombat
    unload 1 tank from sz3 to Finland
    done
  - |
    move 1 infantry from Karelia S.S.R. to Finland
    noncombat
    unload 1 tank from sz3 to Finland
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      sz3: "United Kingdom: 1 transport"
      Karelia S.S.R.: ""
      Finland: "United Kingdom: 1 infantry, 1 tank"
    control: {Finland: United Kingdom}
    treasury: {United Kingdom: 32}

- id: assault-past-submarine-needs-warship
  title: An enemy submarine forbids an unescorted landing; with a warship present it is ignored
  source: "Combat Move: Transports; Unit Profiles: Transports; the order language"
  power: United Kingdom
  setup: empty
  units:
    United Kingdom: "United Kingdom: 1 infantry"
    sz7: "United Kingdom: 1 transport, 1 destroyer"
    sz6: "Germany: 1 submarine"
  orders:
  - |
    move 1 infantry from United Kingdom via sz7, sz6 to Norway
    done
  - |
    move 1 infantry from United Kingdom via sz7, sz6 to Norway
    move 1 destroyer from sz7 to sz6
    done
  expect:
    status: [rejected, complete]
    units:
      United Kingdom: ""
      sz7: ""
      sz6: "United Kingdom: 1 transport, 1 destroyer; Germany: 1 submarine"
      Norway: "United Kingdom: 1 infantry"
    control: {Norway: United Kingdom}

- id: transport-cannot-attack-alone
  title: A transport enters a hostile zone only with a unit that can attack, and lands once the zone is cleared
  source: "Combat Move: Amphibious Assaults; Combat Move: Transports; Unit Profiles: Transports"
  power: United States
  setup: empty
  units:
    United Kingdom: "United States: 1 infantry"
    sz7: "United States: 1 transport, 1 battleship"
    sz8: "Germany: 1 destroyer"
  orders:
  - |
    move 1 infantry from United Kingdom via sz7, sz8 to France
    done
  - |
    move 1 infantry from United Kingdom via sz7, sz8 to France
    move 1 battleship from sz7 to sz8
    done
  dice:
    sz8/1/attacker: [4]
    sz8/1/defender: [6]
  expect:
    status: [rejected, complete]
    units:
      United Kingdom: ""
      sz7: ""
      sz8: "United States: 1 transport, 1 battleship"
      France: "United States: 1 infantry"
    control: {France: United States}
    treasury: {United States: 48}

- id: retreated-transport-keeps-cargo
  title: A transport that retreats cannot unload that turn
  source: "Noncombat Move; Unit Profiles: Transports"
  power: United Kingdom
  setup: empty
  units:
    United Kingdom: "United Kingdom: 1 infantry"
    sz7: "United Kingdom: 1 transport, 1 cruiser"
    sz6: "Germany: 1 destroyer"
  orders:
  - |
    move 1 infantry from United Kingdom via sz7, sz6 to Norway
    move 1 cruiser from sz7 to sz6
    in sz6: retreat to sz7 after round 1
    roll
  - |
    noncombat
    unload 1 infantry from sz7 to United Kingdom
    done
  - |
    done
  dice:
    sz6/1/attacker: [4]
    sz6/1/defender: [3]
  expect:
    status: [waiting, rejected, complete]
    error_line: {2: 2}
    units:
      United Kingdom: ""
      sz7: "United Kingdom: 1 cruiser, 1 transport [1 infantry]"
    treasury: {United Kingdom: 31}

- id: aaa-rides-out-an-assault
  title: An aaa loaded earlier may sail with an assault, but cannot land in it or after it
  source: "Noncombat Move; Unit Profiles: Antiaircraft Artillery"
  power: United Kingdom
  setup: empty
  units:
    sz7: "United Kingdom: 1 transport [1 infantry, 1 aaa]"
  orders:
  - |
    move 1 transport from sz7 to sz6
    unload 1 infantry, 1 aaa from sz6 to Norway
    done
  - |
    move 1 transport from sz7 to sz6
    unload 1 infantry from sz6 to Norway
    noncombat
    unload 1 aaa from sz6 to Norway
    done
  - |
    move 1 transport from sz7 to sz6
    unload 1 infantry from sz6 to Norway
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {2: 4}
    units:
      sz7: ""
      sz6: "United Kingdom: 1 transport [1 aaa]"
      Norway: "United Kingdom: 1 infantry"
    control: {Norway: United Kingdom}

- id: allied-transport-no-bridging
  title: Units cannot board and leave an ally's transport in one turn, nor can their owner sail it
  source: "Multinational Forces; Unit Profiles: Transports"
  power: United Kingdom
  setup: empty
  control: {Norway: United Kingdom}
  units:
    United Kingdom: "United Kingdom: 1 infantry"
    sz6: "United States: 1 transport"
  orders:
  - |
    noncombat
    load 1 infantry from United Kingdom to sz6 onto United States transport
    unload 1 infantry from sz6 to Norway
    done
  - |
    noncombat
    load 1 infantry from United Kingdom to sz6 onto United States transport
    move 1 transport from sz6 to sz3
    done
  - |
    noncombat
    load 1 infantry from United Kingdom to sz6 onto United States transport
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 3, 2: 3}
    units:
      United Kingdom: ""
      sz6: "United States: 1 transport [United Kingdom: 1 infantry]"

- id: allied-transport-three-steps
  title: British infantry boards, the Americans carry it but cannot land it, and it assaults on Britain's next turn
  source: "Multinational Forces; Unit Profiles: Transports"
  power: United Kingdom
  setup: empty
  units:
    United Kingdom: "United Kingdom: 1 infantry"
    sz7: "United States: 1 transport"
  orders:
  - |
    noncombat
    load 1 infantry from United Kingdom to sz7 onto United States transport
    done
  - |
    done
  - |
    noncombat
    move 1 transport from sz7 to sz3
    unload 1 infantry from sz3 to Iceland
    done
  - |
    noncombat
    move 1 transport from sz7 to sz3
    done
  - |
    done
  - |
    done
  - |
    unload 1 infantry from sz3 to Norway
    done
  expect:
    status: [complete, complete, rejected, complete, complete, complete, complete]
    error_line: {3: 3}
    units:
      United Kingdom: ""
      sz7: ""
      sz3: "United States: 1 transport"
      Norway: "United Kingdom: 1 infantry"
    control: {Norway: United Kingdom}
    treasury: {United Kingdom: 64, United States: 42, Germany: 41}
    power: Japan
    round: 2

# Aircraft and carriers
- id: air-keeps-range-to-land
  title: A fighter may not spend its whole move on reaching a land battle, and lands with what is left
  source: "Combat Move: Air Units; Noncombat Move; Unit Profiles: Air Units"
  note: The fighter wins but captures nothing.
  power: Germany
  setup: empty
  units:
    Germany: "Germany: 1 fighter"
    Russia: "Soviet Union: 1 infantry"
    Caucasus: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 fighter from Germany via Poland, Ukraine S.S.R., West Russia to Russia
    roll
  - |
    move 1 fighter from Germany via Poland, Ukraine S.S.R. to Caucasus
    roll
  - |
    noncombat
    move 1 fighter from Caucasus via Ukraine S.S.R. to Poland
    done
  - |
    noncombat
    move 1 fighter from Caucasus to Ukraine S.S.R.
    done
  dice:
    Caucasus/1/attacker: [3]
    Caucasus/1/defender: [3]
  expect:
    status: [rejected, waiting, rejected, complete]
    error_line: {1: 1, 3: 2}
    units:
      Germany: ""
      Caucasus: ""
      Ukraine S.S.R.: "Germany: 1 fighter"
    treasury: {Germany: 41}

- id: air-not-over-neutrals
  title: Aircraft go round neutral territories, and that counts against their range
  source: "Neutral Territories"
  power: Soviet Union
  setup: empty
  units:
    Buryatia S.S.R.: "Soviet Union: 1 fighter"
  orders:
  - |
    noncombat
    move 1 fighter from Buryatia S.S.R. via Mongolia to Sinkiang
    done
  - |
    noncombat
    move 1 fighter from Buryatia S.S.R. to Caucasus
    done
  - |
    noncombat
    move 1 fighter from Buryatia S.S.R. to Kazakh S.S.R.
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 2, 2: 2}
    units:
      Buryatia S.S.R.: ""
      Kazakh S.S.R.: "Soviet Union: 1 fighter"

- id: air-no-landing-in-new-conquest
  title: Even an aircraft that did not fight cannot land in a territory taken this turn
  source: "Noncombat Move; Unit Profiles: Air Units"
  power: Germany
  setup: empty
  units:
    Baltic States: "Germany: 1 infantry"
    Germany: "Germany: 1 bomber"
  orders:
  - |
    move 1 infantry from Baltic States to Karelia S.S.R.
    noncombat
    move 1 bomber from Germany via Baltic States to Karelia S.S.R.
    done
  - |
    move 1 infantry from Baltic States to Karelia S.S.R.
    noncombat
    move 1 bomber from Germany via Baltic States, Karelia S.S.R. to Finland
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      Baltic States: ""
      Germany: ""
      Karelia S.S.R.: "Germany: 1 infantry"
      Finland: "Germany: 1 bomber"
    control: {Karelia S.S.R.: Germany}

- id: air-overflies-enemies
  title: Aircraft cross enemy ships and aaa unharmed and land in an ally's territory, but may not stop among enemies or at sea
  source: "Combat Move: Air Units; Noncombat Move; Unit Profiles: Air Units"
  power: United Kingdom
  setup: empty
  units:
    United Kingdom: "United Kingdom: 1 fighter"
    sz6: "Germany: 1 cruiser"
    Norway: "Germany: 1 aaa, 1 infantry"
  orders:
  - |
    noncombat
    move 1 fighter from United Kingdom via sz6, Norway to Finland
    done
  - |
    noncombat
    move 1 fighter from United Kingdom via sz7, sz9, sz12 to sz22
    done
  - |
    noncombat
    move 1 fighter from United Kingdom via sz6, Norway, Finland to Karelia S.S.R.
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 2}
    units:
      United Kingdom: ""
      Karelia S.S.R.: "United Kingdom: 1 fighter"

- id: air-range-from-an-island
  title: "The zone around an island counts as a space: Hawaii to Eastern Australia is a full move"
  source: "Unit Profiles: Air Units"
  note: The rulebook's example calls Hawaii's zone 52; on the board it is sz53.
  power: United States
  setup: empty
  units:
    Hawaiian Islands: "United States: 1 fighter"
  orders:
  - |
    noncombat
    move 1 fighter from Hawaiian Islands to Western Australia
    done
  - |
    noncombat
    move 1 fighter from Hawaiian Islands via sz53, sz44, sz45 to Eastern Australia
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      Hawaiian Islands: ""
      Eastern Australia: "United States: 1 fighter"

- id: carrier-must-meet-its-fighter
  title: A fighter strikes the Philippines from sz52, and its carrier has to come to sz48 for it
  source: "Noncombat Move; Unit Profiles: Air Units"
  note: The fighter may be ordered to the zone before the carrier is.
  power: United States
  setup: empty
  units:
    sz52: "United States: 1 carrier, 1 fighter"
    Philippine Islands: "Japan: 1 infantry"
  orders:
  - |
    move 1 fighter from sz52 via sz50, sz48 to Philippine Islands
    roll
  - |
    done
  - |
    noncombat
    move 1 carrier from sz52 to sz53
    done
  - |
    noncombat
    move 1 fighter from Philippine Islands to sz48
    move 1 carrier from sz52 via sz50 to sz48
    done
  dice:
    Philippine Islands/1/attacker: [2]
    Philippine Islands/1/defender: [5]
  expect:
    status: [waiting, rejected, rejected, complete]
    units:
      sz52: ""
      Philippine Islands: ""
      sz48: "United States: 1 carrier, 1 fighter"

- id: fighter-full-range-at-sea
  title: A fighter may fly four spaces to a sea battle only if a carrier is kept free to come there
  source: "Combat Move: Air Units; Unit Profiles: Air Units"
  note: "Ruling: a fighter that cannot fly home needs no order to land on a carrier in the zone where it is."
  power: United States
  setup: empty
  units:
    Western United States: "United States: 1 fighter"
    sz53: "United States: 1 carrier"
    sz50: "Japan: 1 transport"
    sz54: "Japan: 1 transport"
  orders:
  - |
    move 1 fighter from Western United States via sz56, sz53, sz52 to sz50
    move 1 carrier from sz53 to sz54
    roll
  - |
    move 1 fighter from Western United States via sz56, sz53, sz52 to sz50
    noncombat
    move 1 carrier from sz53 via sz52 to sz50
    done
  expect:
    status: [rejected, complete]
    units:
      Western United States: ""
      sz53: ""
      sz50: "United States: 1 carrier, 1 fighter"

- id: landing-may-rest-on-a-battle
  title: A landing may depend on a battle that clears the carrier's way; if that fails the fighter is lost
  source: "Unit Profiles: Air Units; Noncombat Move"
  power: United States
  setup: empty
  units:
    Western United States: "United States: 1 fighter"
    sz57: "United States: 1 carrier"
    sz53: "United States: 1 submarine"
    sz52: "Japan: 1 destroyer"
    sz50: "Japan: 1 transport"
  orders:
  - |
    move 1 fighter from Western United States via sz56, sz53, sz52 to sz50
    roll
  - |
    move 1 fighter from Western United States via sz56, sz53, sz52 to sz50
    move 1 submarine from sz53 to sz52
    noncombat
    if cleared sz52: move 1 carrier from sz57 via sz52 to sz50
    done
  dice:
    sz52/1/attacker-subs: [3]
    sz52/1/defender: [2]
  expect:
    status: [rejected, complete]
    units:
      Western United States: ""
      sz53: ""
      sz50: ""

- id: landing-may-not-rest-on-a-retreat
  title: A carrier's planned retreat is no landing place
  source: "Unit Profiles: Air Units"
  power: United States
  setup: empty
  units:
    Midway: "United States: 1 fighter"
    sz52: "United States: 1 carrier"
    sz44: "Japan: 1 destroyer"
    sz51: "Japan: 1 transport"
  orders:
  - |
    move 1 fighter from Midway via sz57, sz52 to sz51
    move 1 carrier from sz52 to sz44
    in sz44: retreat to sz52 after round 1
    roll
  - |
    move 1 fighter from Midway via sz57, sz52 to sz51
    noncombat
    move 1 fighter from sz51 to sz52
    done
  expect:
    status: [rejected, complete]
    units:
      Midway: ""
      sz51: ""
      sz52: "United States: 1 carrier, 1 fighter"

- id: carrier-may-be-given-up
  title: The attacker may lose the carrier first, and the fighter with nowhere to land is then destroyed
  source: "Noncombat Move; Unit Profiles: Air Units; Unit Profiles: Fighters"
  power: United States
  setup: empty
  units:
    Western United States: "United States: 1 fighter"
    sz52: "United States: 1 carrier"
    sz50: "Japan: 1 destroyer"
  orders:
  - |
    move 1 fighter from Western United States via sz56, sz53, sz52 to sz50
    move 1 carrier from sz52 to sz50
    in sz50: lose carrier
    done
  dice:
    sz50/1/attacker: [6, 1]
    sz50/1/defender: [1]
  expect:
    status: [complete]
    units:
      Western United States: ""
      sz52: ""
      sz50: ""

- id: fighter-lands-on-new-carrier
  title: A fighter may wait at sea for a carrier bought this turn, which must then be placed there
  source: "Noncombat Move; Unit Profiles: Air Units; Unit Profiles: Fighters"
  power: United Kingdom
  setup: empty
  treasury: {United Kingdom: 14}
  units:
    United Kingdom: "United Kingdom: 1 factory"
    Eastern Canada: "United Kingdom: 1 fighter"
  orders:
  - |
    noncombat
    move 1 fighter from Eastern Canada via sz1, sz2 to sz7
    done
  - |
    buy 1 carrier
    noncombat
    move 1 fighter from Eastern Canada via sz1, sz2, sz7 to sz6
    place 1 carrier in sz8
    done
  - |
    buy 1 carrier
    noncombat
    move 1 fighter from Eastern Canada via sz1, sz2, sz7 to sz6
    place 1 carrier in sz6
    done
  expect:
    status: [rejected, rejected, complete]
    units:
      Eastern Canada: ""
      sz6: "United Kingdom: 1 carrier, 1 fighter"
    treasury: {United Kingdom: 31}

- id: carrier-holds-two-fighters
  title: A carrier, here an ally's, takes two fighters and no bomber
  source: "Noncombat Move; Unit Profiles: Fighters; Unit Profiles: Sea Units; Unit Profiles: Aircraft Carriers"
  power: United Kingdom
  setup: empty
  units:
    United Kingdom: "United Kingdom: 3 fighter, 1 bomber"
    sz7: "United States: 1 carrier"
  orders:
  - |
    noncombat
    move 3 fighters from United Kingdom to sz7
    done
  - |
    noncombat
    move 1 bomber from United Kingdom to sz7
    done
  - |
    noncombat
    move 2 fighters from United Kingdom to sz7
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {2: 2}
    units:
      United Kingdom: "United Kingdom: 1 fighter, 1 bomber"
      sz7: "United States: 1 carrier; United Kingdom: 2 fighter"

- id: own-fighter-flies-guest-rides
  title: A carrier takes an ally's fighter along, but its own fighter flies from where the carrier began
  source: "Combat Move: Aircraft Carriers; Unit Profiles: Fighters; Unit Profiles: Aircraft Carriers; the order language"
  power: United States
  setup: empty
  units:
    sz56: "United States: 1 carrier, 1 fighter; United Kingdom: 1 fighter"
  orders:
  - |
    noncombat
    move 1 carrier from sz56 via sz53 to sz44
    move 1 fighter from sz44 via sz45, sz46 to Western Australia
    done
  - |
    noncombat
    move 1 carrier from sz56 via sz53 to sz44
    move 1 fighter from sz56 via sz53, sz44, sz45 to Eastern Australia
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      sz56: ""
      sz44: "United States: 1 carrier; United Kingdom: 1 fighter"
      Eastern Australia: "United States: 1 fighter"

- id: stranded-fighters-move-one-space
  title: A defending fighter whose carrier sinks lands one space away, or is lost
  source: "Noncombat Move; Unit Profiles: Fighters"
  power: Germany
  setup: empty
  units:
    sz9: "Germany: 2 submarine"
    sz8: "United Kingdom: 1 carrier, 1 fighter"
    sz12: "United States: 1 carrier, 1 fighter"
  orders:
  - |
    move 1 submarine from sz9 to sz8
    move 1 submarine from sz9 to sz12
    done
  dice:
    sz8/1/attacker-subs: [1]
    sz12/1/attacker-subs: [2]
  expect:
    status: [complete]
    units:
      sz9: ""
      sz8: "Germany: 1 submarine"
      sz12: "Germany: 1 submarine"
      United Kingdom: "United Kingdom: 1 fighter"

- id: stranded-fighters-standing-order
  title: The defender's standing order picks where a stranded fighter goes
  source: "Noncombat Move; Unit Profiles: Fighters; the order language"
  note: The default would be Norway.
  power: Germany
  setup: empty
  control: {Norway: United Kingdom}
  units:
    sz5: "Germany: 1 submarine"
    sz6: "United Kingdom: 1 carrier, 1 fighter"
  standing: {United Kingdom: "defending sz6: land fighters in United Kingdom"}
  orders:
  - |
    move 1 submarine from sz5 to sz6
    done
  dice:
    sz6/1/attacker-subs: [2]
  expect:
    status: [complete]
    units:
      sz5: ""
      sz6: "Germany: 1 submarine"
      United Kingdom: "United Kingdom: 1 fighter"

# Capture, liberation and capitals
- id: liberation-returns-land-and-factory
  title: A liberated territory and its factory go back to the original controller, and the liberator cannot build there
  source: "Liberating a Territory; Mobilize New Units; Unit Profiles: Industrial Complexes"
  power: United Kingdom
  setup: empty
  treasury: {United Kingdom: 3}
  control: {Caucasus: Germany}
  units:
    Persia: "United Kingdom: 1 infantry"
    Caucasus: "Germany: 1 factory (1 damage)"
    India: "United Kingdom: 1 factory"
  orders:
  - |
    buy 1 infantry
    move 1 infantry from Persia to Caucasus
    place 1 infantry in Caucasus
    done
  - |
    buy 1 infantry
    move 1 infantry from Persia to Caucasus
    place 1 infantry in India
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      Persia: ""
      Caucasus: "United Kingdom: 1 infantry; Soviet Union: 1 factory (1 damage)"
      India: "United Kingdom: 1 factory, 1 infantry"
    control: {Caucasus: Soviet Union}
    treasury: {United Kingdom: 31, Soviet Union: 0}

- id: liberator-keeps-land-while-capital-is-lost
  title: While the original controller's capital is in enemy hands, the ally takes the territory and its factory
  source: "Liberating a Territory"
  power: United Kingdom
  setup: empty
  control: {Caucasus: Germany, Russia: Germany}
  units:
    Persia: "United Kingdom: 1 infantry"
    Caucasus: "Germany: 1 factory"
  orders:
  - |
    move 1 infantry from Persia to Caucasus
    done
  expect:
    status: [complete]
    units:
      Persia: ""
      Caucasus: "United Kingdom: 1 infantry, 1 factory"
    control: {Caucasus: United Kingdom}
    treasury: {United Kingdom: 35}

- id: capital-is-plundered
  title: Germany takes Moscow and 18 Soviet IPCs; the other Soviet territories stay Soviet
  source: "Capturing and Liberating Capitals"
  power: Germany
  setup: empty
  treasury: {Germany: 2, Soviet Union: 18}
  units:
    West Russia: "Germany: 1 infantry"
    Russia: "Soviet Union: 1 factory"
  orders:
  - |
    move 1 infantry from West Russia to Russia
    done
  expect:
    status: [complete]
    units:
      West Russia: ""
      Russia: "Germany: 1 infantry, 1 factory"
    control: {Russia: Germany}
    treasury: {Germany: 69, Soviet Union: 0}

- id: no-capital-no-economy
  title: A power without its capital plunders and moves, but neither buys nor collects
  source: "Capturing and Liberating Capitals; Collect Income"
  power: Soviet Union
  setup: empty
  treasury: {Soviet Union: 3, Germany: 20}
  control: {Russia: Japan, Poland: Soviet Union}
  units:
    Poland: "Soviet Union: 1 infantry"
    Caucasus: "Soviet Union: 1 factory"
  orders:
  - |
    buy 1 infantry
    move 1 infantry from Poland to Germany
    place 1 infantry in Caucasus
    done
  - |
    move 1 infantry from Poland to Germany
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units:
      Poland: ""
      Germany: "Soviet Union: 1 infantry"
    control: {Germany: Soviet Union}
    treasury: {Soviet Union: 23, Germany: 0}

- id: liberated-capital-restores-territories
  title: When an ally frees Moscow, Soviet territories in allied hands revert, and the occupier pays nothing
  source: "Capturing and Liberating Capitals"
  power: United Kingdom
  setup: empty
  treasury: {Germany: 20}
  control: {Russia: Germany, Caucasus: United Kingdom, Kazakh S.S.R.: United States, Archangel: Germany, Ukraine S.S.R.: United Kingdom}
  units:
    Caucasus: "United Kingdom: 1 infantry, 1 factory"
    Russia: "Germany: 1 factory"
  orders:
  - |
    move 1 infantry from Caucasus to Russia
    done
  expect:
    status: [complete]
    units:
      Caucasus: "Soviet Union: 1 factory"
      Russia: "United Kingdom: 1 infantry; Soviet Union: 1 factory"
    control: {Russia: Soviet Union, Caucasus: Soviet Union, Kazakh S.S.R.: Soviet Union}
    treasury: {United Kingdom: 33, Germany: 20, Soviet Union: 0}

- id: own-capital-retaken
  title: A power that frees its own capital collects income in that very turn
  source: "Capturing and Liberating Capitals; Collect Income"
  power: Soviet Union
  setup: empty
  treasury: {Germany: 20}
  control: {Russia: Germany, Caucasus: United Kingdom, Karelia S.S.R.: Germany}
  units:
    Vologda: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 infantry from Vologda to Russia
    done
  expect:
    status: [complete]
    units:
      Vologda: ""
      Russia: "Soviet Union: 1 infantry"
    control: {Russia: Soviet Union, Caucasus: Soviet Union}
    treasury: {Soviet Union: 22, Germany: 20}

# Mobilisation
- id: limit-includes-ships
  title: Italy mobilises three units, counting those placed in sz15
  source: "Mobilize New Units"
  power: Germany
  setup: empty
  treasury: {Germany: 18}
  units:
    Italy: "Germany: 1 factory"
    Germany: "Germany: 1 factory"
  orders:
  - |
    buy 2 infantry, 2 submarines
    place 2 infantry in Italy
    place 2 submarines in sz15
    done
  - |
    buy 2 infantry, 2 submarines
    place 1 infantry in Italy
    place 2 submarines in sz15
    place 1 infantry in Germany
    done
  expect:
    status: [rejected, complete]
    units:
      Italy: "Germany: 1 factory, 1 infantry"
      Germany: "Germany: 1 factory, 1 infantry"
      sz15: "Germany: 2 submarine"
    treasury: {Germany: 41}

- id: damage-lowers-the-limit
  title: Each point of damage is one unit less, and damage beyond the value must be repaired too
  source: "Mobilize New Units; Unit Profiles: Industrial Complexes"
  power: Soviet Union
  setup: empty
  treasury: {Soviet Union: 10}
  units:
    Caucasus: "Soviet Union: 1 factory (6 damage)"
    Russia: "Soviet Union: 1 factory"
  orders:
  - |
    repair 3 in Caucasus
    buy 2 infantry
    place 2 infantry in Caucasus
    done
  - |
    repair 3 in Caucasus
    buy 2 infantry
    place 1 infantry in Caucasus
    place 1 infantry in Russia
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      Caucasus: "Soviet Union: 1 factory (3 damage), 1 infantry"
      Russia: "Soviet Union: 1 factory, 1 infantry"
    treasury: {Soviet Union: 25}

- id: two-factories-share-a-zone
  title: Ships in a zone beside two factories are charged to whichever has room
  source: "Mobilize New Units"
  note: "Ruling: placements are lawful if some division among the factories allows them all."
  power: Germany
  setup: empty
  treasury: {Germany: 18}
  control: {Karelia S.S.R.: Germany}
  units:
    Germany: "Germany: 1 factory (8 damage)"
    Karelia S.S.R.: "Germany: 1 factory"
  orders:
  - |
    buy 2 submarines, 2 infantry
    place 2 submarines in sz5
    place 2 infantry in Germany
    done
  expect:
    status: [complete]
    units:
      Germany: "Germany: 1 factory (8 damage), 2 infantry"
      sz5: "Germany: 2 submarine"
    treasury: {Germany: 43}

- id: captured-factory-waits-a-turn
  title: A captured factory keeps its damage and builds nothing in that turn
  source: "Conclude Combat; Mobilize New Units; Unit Profiles: Industrial Complexes"
  power: Germany
  setup: empty
  treasury: {Germany: 3}
  units:
    Ukraine S.S.R.: "Germany: 1 infantry"
    Caucasus: "Soviet Union: 1 factory (2 damage)"
    Germany: "Germany: 1 factory"
  orders:
  - |
    buy 1 infantry
    move 1 infantry from Ukraine S.S.R. to Caucasus
    place 1 infantry in Caucasus
    done
  - |
    buy 1 infantry
    move 1 infantry from Ukraine S.S.R. to Caucasus
    place 1 infantry in Germany
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units:
      Ukraine S.S.R.: ""
      Caucasus: "Germany: 1 infantry, 1 factory (2 damage)"
      Germany: "Germany: 1 factory, 1 infantry"
    control: {Caucasus: Germany}
    treasury: {Germany: 45}

- id: where-a-factory-may-go
  title: A new factory needs an own territory held all turn, worth at least 1 and without one; it builds nothing yet
  source: "Mobilize New Units; Unit Profiles: Industrial Complexes"
  power: Japan
  setup: empty
  treasury: {Japan: 18}
  control: {Burma: Japan}
  units:
    Japan: "Japan: 1 factory"
    Manchuria: "Japan: 1 infantry"
  orders:
  - |
    buy 1 factory
    place 1 factory in Okinawa
    done
  - |
    buy 1 factory
    place 1 factory in Japan
    done
  - |
    buy 1 factory
    place 1 factory in France
    done
  - |
    buy 1 factory
    move 1 infantry from Manchuria to Anhwei
    place 1 factory in Anhwei
    done
  - |
    buy 1 factory, 1 infantry
    place 1 factory in Burma
    place 1 infantry in Burma
    done
  - |
    buy 1 factory, 1 infantry
    place 1 factory in Burma
    place 1 infantry in Japan
    done
  expect:
    status: [rejected, rejected, rejected, rejected, rejected, complete]
    error_line: {1: 2, 2: 2, 3: 2, 4: 3, 5: 3}
    units:
      Japan: "Japan: 1 factory, 1 infantry"
      Burma: "Japan: 1 factory"
    treasury: {Japan: 31}

- id: ships-placed-in-hostile-zone
  title: New ships go next to their factory, even among enemy warships, and no battle follows
  source: "Mobilize New Units"
  power: Germany
  setup: empty
  treasury: {Germany: 8}
  units:
    Germany: "Germany: 1 factory"
    sz5: "United Kingdom: 1 battleship"
  orders:
  - |
    buy 1 destroyer
    place 1 destroyer in sz6
    done
  - |
    buy 1 destroyer
    place 1 destroyer in sz5
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units:
      sz5: "United Kingdom: 1 battleship; Germany: 1 destroyer"
    treasury: {Germany: 41}

- id: new-units-at-sea
  title: A new fighter may start on its owner's carrier but not an ally's; bombers and infantry start on land
  source: "Mobilize New Units"
  power: United Kingdom
  setup: empty
  treasury: {United Kingdom: 34}
  units:
    United Kingdom: "United Kingdom: 1 factory"
    sz7: "United Kingdom: 1 carrier, 1 transport"
    sz8: "United States: 1 carrier"
  orders:
  - |
    buy 1 fighter
    place 1 fighter in sz8
    done
  - |
    buy 1 bomber
    place 1 bomber in sz7
    done
  - |
    buy 1 infantry
    place 1 infantry in sz7
    done
  - |
    buy 2 fighters, 1 carrier
    place 1 fighter in sz7
    place 1 carrier, 1 fighter in sz6
    done
  expect:
    status: [rejected, rejected, rejected, complete]
    error_line: {1: 2, 2: 2, 3: 2}
    units:
      sz7: "United Kingdom: 1 carrier, 1 transport, 1 fighter"
      sz6: "United Kingdom: 1 carrier, 1 fighter"
    treasury: {United Kingdom: 31}

- id: overbuying-is-refunded
  title: Units beyond the production limit go back, the player choosing which, and their cost is returned
  source: "Mobilize New Units; the order language"
  power: United Kingdom
  setup: empty
  treasury: {United Kingdom: 15}
  units:
    India: "United Kingdom: 1 factory"
  orders:
  - |
    buy 3 infantry, 1 tank
    place 2 infantry, 1 tank in India
    done
  expect:
    status: [complete]
    units:
      India: "United Kingdom: 1 factory, 2 infantry, 1 tank"
    treasury: {United Kingdom: 34}

- id: unplaced-units
  title: A unit with one lawful space is placed unasked; one with a choice must be placed and cannot be held back
  source: "the order language; Mobilize New Units"
  power: Soviet Union
  setup: empty
  treasury: {Soviet Union: 9}
  units:
    Russia: "Soviet Union: 1 factory"
    Caucasus: "Soviet Union: 1 factory"
  orders:
  - |
    buy 1 infantry, 1 submarine
    done
  - |
    buy 1 infantry, 1 submarine
    hold 1 infantry
    done
  - |
    buy 1 infantry, 1 submarine
    place 1 infantry in Russia
    done
  expect:
    status: [rejected, rejected, complete]
    units:
      Russia: "Soviet Union: 1 factory, 1 infantry"
      sz16: "Soviet Union: 1 submarine"
    treasury: {Soviet Union: 24}

# Income, turn order and victory
- id: a-round-of-passes
  title: Five empty turns pay each power its income and begin round 2
  source: "Order of Play; Collect Income; the board"
  power: Soviet Union
  setup: start
  orders:
  - |
    done
  - |
    done
  - |
    done
  - |
    done
  - |
    done
  expect:
    status: [complete, complete, complete, complete, complete]
    treasury: {Soviet Union: 48, Germany: 82, United Kingdom: 62, Japan: 60, United States: 84}
    power: Soviet Union
    round: 2
    winner: null

- id: victory-at-the-end-of-the-round
  title: Nine victory cities win once the United States has played
  source: "How the War Is Won; Capturing a Victory City; Winning the Game"
  power: Japan
  setup: empty
  control: {Burma: Japan, Karelia S.S.R.: Germany, Russia: Germany}
  units:
    Burma: "Japan: 1 infantry"
  orders:
  - |
    move 1 infantry from Burma to India
    done
  - |
    done
  expect:
    status: [complete, complete]
    units:
      Burma: ""
      India: "Japan: 1 infantry"
    control: {India: Japan}
    winner: Axis

- id: victory-can-be-undone
  title: A ninth city that is lost again before the round ends wins nothing, and Honolulu does not count
  source: "How the War Is Won; Capturing a Victory City; the board"
  power: Japan
  setup: empty
  control: {Burma: Japan, Karelia S.S.R.: Germany, Russia: Germany, Hawaiian Islands: Japan}
  units:
    Burma: "Japan: 1 infantry"
    Archangel: "United States: 1 infantry"
  orders:
  - |
    move 1 infantry from Burma to India
    done
  - |
    move 1 infantry from Archangel to Karelia S.S.R.
    done
  expect:
    status: [complete, complete]
    units:
      Burma: ""
      India: "Japan: 1 infantry"
      Archangel: ""
      Karelia S.S.R.: "United States: 1 infantry"
    control: {India: Japan, Karelia S.S.R.: United States}
    power: Soviet Union
    round: 2
    winner: null

- id: total-victory-needs-twelve
  title: Under total victory eleven cities are not enough
  source: "How the War Is Won; Winning the Game"
  power: United States
  options: {victory: total}
  setup: empty
  control: {Germany: Soviet Union, France: United Kingdom, Italy: United Kingdom, Kiangsu: United States, Philippine Islands: United States}
  orders:
  - |
    done
  expect:
    status: [complete]
    power: Soviet Union
    round: 2
    winner: null

- id: honolulu-counts-for-the-axis
  title: With the Honolulu option that city can be the ninth for the Axis
  source: "the board; Winning the Game"
  power: United States
  options: {victory: honolulu}
  setup: empty
  control: {Karelia S.S.R.: Germany, India: Japan, Hawaiian Islands: Japan}
  orders:
  - |
    done
  expect:
    status: [complete]
    winner: Axis

- id: honolulu-allies-need-ten
  title: With the Honolulu option nine cities do not win for the Allies
  source: "the board; Winning the Game"
  power: United States
  options: {victory: honolulu}
  setup: empty
  control: {France: United Kingdom, Italy: United States}
  orders:
  - |
    done
  expect:
    status: [complete]
    power: Soviet Union
    round: 2
    winner: null

# The order language
- id: draft-changes-nothing
  title: Orders without a last line are only checked
  source: "the order language"
  power: Soviet Union
  setup: empty
  treasury: {Soviet Union: 3}
  units:
    Russia: "Soviet Union: 1 infantry, 1 factory"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    buy 1 infantry
    move 1 infantry from Russia to West Russia
    place 1 infantry in Russia
  expect:
    status: [draft]
    treasury: {Soviet Union: 3}
    power: Soviet Union
    round: 1

- id: errors-before-the-dice
  title: A misspelt later line stops the dice; every faulty line is listed, and blank and comment lines are counted
  source: "the order language"
  power: Soviet Union
  setup: empty
  units:
    Russia: "Soviet Union: 2 infantry"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    # the opening

    move 1 infantry from Russia to West Russia
    noncombat
    move 1 infantry from Russia to Caucsaus
    done
  - |
    move 3 infantry from Russia to West Russia
    move 1 tank from Russia to West Russia
    done
  - |
    # the opening

    move 1 infantry from Russia to West Russia
    noncombat
    move 1 infantry from Russia to Caucasus
    done
    move 9 tanks from Mars to Venus
    Sent from my phone
  dice:
    West Russia/1/attacker: [1]
    West Russia/1/defender: [3]
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 5, 2: 2}
    units:
      Russia: ""
      Caucasus: "Soviet Union: 1 infantry"
      West Russia: "Soviet Union: 1 infantry"
    control: {West Russia: Soviet Union}
    treasury: {Soviet Union: 26}

- id: error-after-the-dice
  title: When the dice make a noncombat move illegal, they stand, and no noncombat move or placement happens
  source: "the order language"
  power: Soviet Union
  setup: empty
  treasury: {Soviet Union: 6}
  units:
    Russia: "Soviet Union: 1 infantry, 1 aaa, 1 factory"
    Caucasus: "Soviet Union: 1 factory"
    Vologda: "Soviet Union: 1 infantry"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    buy 1 tank
    move 1 infantry from Russia to West Russia
    noncombat
    move 1 infantry from Vologda to Archangel
    move 1 aaa from Russia to West Russia
    place 1 tank in Caucasus
    done
  - |
    noncombat
    move 1 infantry from Vologda to Russia
    place 1 tank in Russia
    done
  dice:
    West Russia/1/attacker: [2]
    West Russia/1/defender: [2]
  expect:
    status: [waiting, complete]
    error_line: {1: 5}
    units:
      Russia: "Soviet Union: 1 infantry, 1 aaa, 1 factory, 1 tank"
      Vologda: ""
    treasury: {Soviet Union: 24}

- id: roll-closes-purchases-and-attacks
  title: After `roll` there is no buying or attacking, and a unit that fought stays put
  source: "the order language; Order of Play; Combat Move; Noncombat Move"
  power: Soviet Union
  setup: empty
  treasury: {Soviet Union: 3}
  units:
    Russia: "Soviet Union: 1 tank, 1 factory"
    Caucasus: "Soviet Union: 1 infantry"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    move 1 tank from Russia to West Russia
    roll
  - |
    buy 1 infantry
    done
  - |
    combat
    move 1 infantry from Caucasus to Ukraine S.S.R.
    done
  - |
    noncombat
    move 1 tank from West Russia to Russia
    done
  - |
    noncombat
    move 1 infantry from Caucasus to West Russia
    done
  dice:
    West Russia/1/attacker: [3]
    West Russia/1/defender: [4]
  expect:
    status: [waiting, rejected, rejected, rejected, complete]
    error_line: {2: 1, 4: 2}
    units:
      Russia: "Soviet Union: 1 factory"
      Caucasus: ""
      West Russia: "Soviet Union: 1 tank, 1 infantry"
    control: {West Russia: Soviet Union}
    treasury: {Soviet Union: 29}

- id: conditions-captured-and-cleared
  title: A territory emptied by aircraft alone is cleared but not captured; the fighter flies home unasked
  source: "the order language; Conclude Combat"
  power: Soviet Union
  setup: empty
  treasury: {Soviet Union: 6}
  units:
    Russia: "Soviet Union: 4 infantry, 1 fighter, 1 factory"
    Caucasus: "Soviet Union: 1 factory"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    buy 1 tank
    move 1 fighter from Russia to West Russia
    noncombat
    if captured West Russia: move 1 infantry from Russia to West Russia
    if not captured West Russia: move 1 infantry from Russia to Archangel
    if cleared West Russia: move 1 infantry from Russia to Vologda
    if not cleared West Russia: move 1 infantry from Russia to Novosibirsk
    if captured West Russia: place 1 tank in Russia
    if not captured West Russia: place 1 tank in Caucasus
    done
  dice:
    West Russia/1/attacker: [1]
    West Russia/1/defender: [6]
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 2 infantry, 1 fighter, 1 factory"
      Archangel: "Soviet Union: 1 infantry"
      Vologda: "Soviet Union: 1 infantry"
      Caucasus: "Soviet Union: 1 factory, 1 tank"
      West Russia: ""
    treasury: {Soviet Union: 24}

- id: open-counts
  title: "`all`, `all but` and `up to` count only units that can still move, and may come to none"
  source: "the order language"
  power: Soviet Union
  setup: empty
  units:
    Russia: "Soviet Union: 5 infantry, 1 artillery"
    Archangel: "Soviet Union: 2 infantry"
  orders:
  - |
    move all but 2 infantry from Russia to West Russia
    move up to 3 artillery from Russia to West Russia
    move all tanks from Russia to West Russia
    noncombat
    move all infantry from West Russia to Caucasus
    move up to 1 infantry from Russia to Archangel
    move all infantry from Archangel to Karelia S.S.R.
    move all but 4 infantry from Russia to Vologda
    done
  expect:
    status: [complete]
    units:
      Russia: "Soviet Union: 1 infantry"
      West Russia: "Soviet Union: 3 infantry, 1 artillery"
      Archangel: "Soviet Union: 1 infantry"
      Karelia S.S.R.: "Soviet Union: 2 infantry"
    control: {West Russia: Soviet Union}

- id: short-forms
  title: Short names, arrows and loose spelling of counts; an ambiguous name is refused and an exact one wins
  source: "the order language"
  power: Soviet Union
  setup: empty
  treasury: {Soviet Union: 6}
  units:
    Russia: "Soviet Union: 3 infantry, 1 tank, 1 factory"
    Karelia S.S.R.: "Soviet Union: 3 infantry, 1 artillery"
    sz4: "Soviet Union: 1 submarine"
  orders:
  - |
    3 inf: Karelia -> West
    done
  - |
    BUY 2x inf.
    3inf,  art: karelia -> WRus   # everything
    move inf x2 from RUSSIA to west russia.
    1 arm: Russia -> Caucasus -> Ukraine
    Noncombat
    sub: SZ 4 -> sea zone 3
    place 2 inf in Russia
    Done.
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units:
      Russia: "Soviet Union: 3 infantry, 1 factory"
      Karelia S.S.R.: ""
      West Russia: "Soviet Union: 5 infantry, 1 artillery"
      Ukraine S.S.R.: "Soviet Union: 1 tank"
      sz4: ""
      sz3: "Soviet Union: 1 submarine"
    control: {West Russia: Soviet Union, Ukraine S.S.R.: Soviet Union}
    treasury: {Soviet Union: 28}

- id: default-path-avoids-blitz
  title: Without `via` a tank takes the friendly way, though the blitz comes first in the alphabet
  source: "the order language"
  power: Germany
  setup: empty
  units:
    Belorussia: "Germany: 1 tank"
  orders:
  - |
    move 1 tank from Belorussia to Archangel
    done
  expect:
    status: [complete]
    units:
      Belorussia: ""
      Archangel: "Germany: 1 tank"
    control: {Archangel: Germany}
    treasury: {Germany: 42}

- id: default-path-one-blitz-or-several
  title: Two possible blitzes need `via`; a single one is taken unasked
  source: "the order language"
  power: Germany
  setup: empty
  control: {West Russia: Soviet Union}
  units:
    Belorussia: "Germany: 1 tank"
    Baltic States: "Germany: 1 tank"
  orders:
  - |
    move 1 tank from Belorussia to Archangel
    done
  - |
    move 1 tank from Baltic States to Archangel
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units:
      Baltic States: ""
      Archangel: "Germany: 1 tank"
    control: {Karelia S.S.R.: Germany, Archangel: Germany}
    treasury: {Germany: 42}

- id: default-path-alphabetical
  title: Of equal paths the alphabetically first is taken, which fixes the line of retreat
  source: "the order language; Press Attack or Retreat"
  power: Germany
  setup: empty
  control: {West Russia: Soviet Union}
  units:
    Poland: "Germany: 1 tank"
    West Russia: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 tank from Poland to West Russia
    in West Russia: retreat after round 1
    done
  dice:
    West Russia/1/attacker: [4]
    West Russia/1/defender: [3]
  expect:
    status: [complete]
    units:
      Poland: ""
      Belorussia: "Germany: 1 tank"

- id: least-movement-left-goes-first
  title: Of two fighters that can make a landing, the order takes the one with less movement left
  source: "the order language"
  power: Germany
  setup: empty
  units:
    Ukraine S.S.R.: "Germany: 1 fighter"
    Germany: "Germany: 1 fighter"
    Caucasus: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 fighter from Ukraine S.S.R. to Caucasus
    move 1 fighter from Germany via Poland, Ukraine S.S.R. to Caucasus
    noncombat
    move 1 fighter from Caucasus to West Russia
    move 1 fighter from Caucasus via Ukraine S.S.R., Poland to Baltic States
    done
  dice:
    Caucasus/1/attacker: [1, 5]
    Caucasus/1/defender: [4]
  expect:
    status: [complete]
    units:
      Ukraine S.S.R.: ""
      Germany: ""
      Caucasus: ""
      West Russia: "Germany: 1 fighter"
      Baltic States: "Germany: 1 fighter"

- id: default-landing-out-of-range
  title: A survivor that cannot fly home but could land elsewhere makes the turn wait
  source: "the order language; Unit Profiles: Air Units"
  power: Germany
  setup: empty
  units:
    Germany: "Germany: 1 fighter"
    Caucasus: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 fighter from Germany via Poland, Ukraine S.S.R. to Caucasus
    done
  - |
    noncombat
    move 1 fighter from Caucasus to West Russia
    done
  dice:
    Caucasus/1/attacker: [2]
    Caucasus/1/defender: [6]
  expect:
    status: [waiting, complete]
    units:
      Germany: ""
      Caucasus: ""
      West Russia: "Germany: 1 fighter"
    treasury: {Germany: 41}

- id: choosing-transports
  title: Brackets pick a transport by its cargo, and a move by sea takes as few transports as it can
  source: "the order language"
  power: Japan
  setup: empty
  units:
    sz60: "Japan: 1 transport [1 tank], 1 transport [2 infantry], 1 transport"
    sz62: "Japan: 2 transport"
    Japan: "Japan: 1 infantry, 1 artillery"
  orders:
  - |
    noncombat
    move 1 transport [2 infantry] from sz60 to sz51
    move 1 transport [] from sz60 to sz59
    move 1 infantry, 1 artillery from Japan via sz62, sz61 to Kiangsu
    done
  expect:
    status: [complete]
    units:
      sz60: "Japan: 1 transport [1 tank]"
      sz51: "Japan: 1 transport [2 infantry]"
      sz59: "Japan: 1 transport"
      sz62: "Japan: 1 transport"
      sz61: "Japan: 1 transport"
      Japan: ""
      Kiangsu: "Japan: 1 infantry, 1 artillery"

# Whole turns from the set-up
- id: soviet-opening
  title: The Soviet Union attacks West Russia and Ukraine in round 1
  source: "Unit Profiles"
  note: "Hits, attacker then defender. West Russia: 4 and 2, then 1 and 1. Ukraine: 4 and 3, then 2 and 1."
  power: Soviet Union
  setup: start
  orders:
  - |
    buy 4 infantry, 3 artillery
    combat
    move 4 infantry, 1 artillery from Karelia S.S.R. to West Russia
    move 1 infantry, 1 tank from Archangel to West Russia
    move 4 infantry, 1 artillery from Russia to West Russia
    move 3 infantry, 1 artillery, 1 tank from Caucasus to Ukraine S.S.R.
    move 2 tanks, 1 fighter from Russia via Caucasus to Ukraine S.S.R.
    move 1 fighter from Karelia S.S.R. via Belorussia to Ukraine S.S.R.
    in Ukraine S.S.R.: keep 1 land unit
    noncombat
    move all fighters from Ukraine S.S.R. to Caucasus
    if captured West Russia: move 1 aaa from Russia to West Russia
    move 1 infantry from Kazakh S.S.R. to Caucasus
    move 1 infantry from Novosibirsk to Russia
    move 2 infantry from Evenki National Okrug to Archangel
    move 1 infantry from Yakut S.S.R. to Evenki National Okrug
    move 2 infantry from Soviet Far East to Yakut S.S.R.
    move 2 infantry from Buryatia S.S.R. to Yakut S.S.R.
    move 1 submarine from sz4 via sz3 to sz7
    place 2 infantry, 2 artillery in Caucasus
    place 2 infantry, 1 artillery in Russia
    done
  dice:
    West Russia/1/attacker: [1, 3, 4, 2, 6, 5, 2, 2, 5, 1, 4, 3]
    West Russia/1/defender: [2, 5, 1, 3, 4]
    West Russia/2/attacker: [2, 6, 3, 5, 4, 3, 2, 6, 4, 5]
    West Russia/2/defender: [3]
    Ukraine S.S.R./1/attacker: [4, 1, 2, 5, 3, 6, 1, 4, 5]
    Ukraine S.S.R./1/defender: [3, 1, 2, 6, 4, 4]
    Ukraine S.S.R./2/attacker: [3, 2, 5, 6, 3, 4]
    Ukraine S.S.R./2/defender: [5, 2]
  expect:
    status: [complete]
    units:
      Karelia S.S.R.: "Soviet Union: 1 factory"
      Archangel: "Soviet Union: 2 infantry"
      Russia: "Soviet Union: 3 infantry, 1 artillery, 1 factory"
      Caucasus: "Soviet Union: 3 infantry, 2 artillery, 1 aaa, 2 fighter, 1 factory"
      West Russia: "Soviet Union: 6 infantry, 2 artillery, 1 tank, 1 aaa"
      Ukraine S.S.R.: "Soviet Union: 3 tank"
      Kazakh S.S.R.: ""
      Novosibirsk: ""
      Evenki National Okrug: "Soviet Union: 1 infantry"
      Yakut S.S.R.: "Soviet Union: 4 infantry"
      Soviet Far East: ""
      Buryatia S.S.R.: ""
      sz4: ""
      sz7: "United Kingdom: 1 battleship, 1 transport; Soviet Union: 1 submarine"
    control: {West Russia: Soviet Union, Ukraine S.S.R.: Soviet Union}
    treasury: {Soviet Union: 28, Germany: 41}
    power: Germany
    round: 1

- id: german-opening
  title: Germany sinks four British squadrons and takes Karelia and Egypt, in two submissions
  source: "Unit Profiles"
  note: "Played straight from the set-up. Hits, attacker then defender. Egypt: 3 and 2, then 1 and 1. Karelia: 4 and 3, then 3 and 1. The transports in sz7 and sz10 sink without dice."
  power: Germany
  setup: start
  orders:
  - |
    buy 11 infantry, 2 artillery
    combat
    move 2 submarines, 1 cruiser from sz5 via sz6 to sz7
    move 1 fighter from Norway via sz3 to sz7
    move 1 fighter from Northwestern Europe via sz6 to sz7
    move 2 submarines from sz9 to sz10
    move 1 fighter from Germany via France to sz14
    move 1 fighter from Bulgaria Romania via Southern Europe, sz15 to sz14
    move 1 battleship from sz15 to sz17
    move 1 infantry, 1 tank from Italy via sz15, sz17 to Egypt
    move 1 infantry, 1 tank from Libya to Egypt
    move 1 bomber from Germany via Italy, sz15, Libya to Egypt
    move 3 infantry from Finland to Karelia S.S.R.
    move 3 infantry from Belorussia to Karelia S.S.R.
    move 1 infantry, 1 tank from Baltic States to Karelia S.S.R.
    move 2 tanks from Germany via Baltic States to Karelia S.S.R.
    move 1 tank, 1 fighter from Poland via Baltic States to Karelia S.S.R.
    roll
  - |
    noncombat
    move 2 fighters from sz7 via sz6 to Norway
    move 1 fighter from sz14 to Algeria
    move 1 fighter from sz14 via France to Germany
    move 1 fighter from Karelia S.S.R. to Finland
    move 1 bomber from Egypt to Libya
    move 2 infantry from Norway to Finland
    move 2 infantry from Poland to Belorussia
    move 3 infantry from Germany to Baltic States
    move 2 tanks from France via Germany to Poland
    move 1 infantry, 1 artillery from Algeria to Libya
    move 1 infantry from Morocco to Algeria
    place 8 infantry, 2 artillery in Germany
    place 3 infantry in Italy
    done
  dice:
    sz7/1/attacker-subs: [2, 5]
    sz7/1/attacker: [4, 1, 6]
    sz7/1/defender: [3]
    sz10/1/attacker-subs: [1, 4]
    sz10/1/defender: [2]
    sz14/1/attacker: [3, 5]
    sz14/1/defender: [6]
    sz17/1/attacker: [4]
    sz17/1/defender: [1]
    Egypt/1/attacker: [1, 5, 2, 6, 4]
    Egypt/1/defender: [2, 4, 5, 3]
    Egypt/2/attacker: [3, 4, 5]
    Egypt/2/defender: [1]
    Karelia S.S.R./1/attacker: [1, 2, 6, 3, 5, 4, 2, 3, 1, 2, 5, 6]
    Karelia S.S.R./1/defender: [1, 3, 2, 6, 5, 4]
    Karelia S.S.R./2/attacker: [3, 2, 6, 4, 5, 2, 3, 4, 1]
    Karelia S.S.R./2/defender: [5, 2]
  expect:
    status: [waiting, complete]
    units:
      sz5: "Germany: 1 transport"
      sz7: "Germany: 1 submarine, 1 cruiser"
      sz9: ""
      sz10: "Germany: 1 submarine"
      sz14: ""
      sz15: ""
      sz17: "Germany: 1 battleship, 1 transport"
      Norway: "Germany: 2 fighter"
      Northwestern Europe: "Germany: 1 infantry, 1 tank"
      Germany: "Germany: 8 infantry, 2 artillery, 1 aaa, 1 fighter, 1 factory"
      Bulgaria Romania: "Germany: 2 infantry, 1 tank"
      Italy: "Germany: 3 infantry, 1 aaa, 1 factory"
      Libya: "Germany: 1 infantry, 1 artillery, 1 bomber"
      Egypt: "Germany: 1 tank"
      Finland: "Germany: 2 infantry, 1 fighter"
      Belorussia: "Germany: 2 infantry"
      Baltic States: "Germany: 3 infantry"
      Poland: "Germany: 2 tank"
      Karelia S.S.R.: "Germany: 3 infantry, 4 tank, 1 factory"
      France: "Germany: 1 infantry, 1 aaa"
      Algeria: "Germany: 1 infantry, 1 fighter"
      Morocco: ""
    control: {Karelia S.S.R.: Germany, Egypt: Germany}
    treasury: {Germany: 45, United Kingdom: 31}
    power: United Kingdom
    round: 1
