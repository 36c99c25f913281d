# 1942 Second Edition: several transports, allies' ships, carriers and the landing of aircraft. Model-labelled.
edition: "1942"
cases:

# Transports
- id: cargo-named-with-its-transport
  title: A line that names a transport and its cargo moves that one transport
  source: "Unit Profiles: Transports"
  power: Germany
  units:
    sz5: "Germany: 1 transport, 1 transport [2 infantry]"
  orders:
  - |
    noncombat
    move 1 transport, 2 infantry from sz5 to sz6
    done
  expect:
    status: [complete]
    units: {sz5: "Germany: 1 transport", sz6: "Germany: 1 transport [2 infantry]"}

- id: named-cargo-needs-no-via
  title: Cargo named with its fleet takes the fleet's path, and can still unload
  source: "Unit Profiles: Transports"
  power: Germany
  units:
    Germany: "Germany: 2 infantry"
    sz5: "Germany: 1 transport, 1 cruiser"
  orders:
  - |
    noncombat
    load 2 infantry from Germany to sz5
    move 2 infantry, 1 transport, 1 cruiser from sz5 to sz3
    unload 2 infantry from sz3 to Norway
    done
  expect:
    status: [complete]
    units: {Germany: "", sz5: "", sz3: "Germany: 1 transport, 1 cruiser", Norway: "Germany: 2 infantry"}

- id: cargo-on-more-transports-than-named
  title: Cargo cannot bring along a transport that the line leaves out
  source: "Unit Profiles: Transports"
  power: Germany
  units:
    sz5: "Germany: 2 transport [1 tank]"
  orders:
  - |
    noncombat
    move 1 transport, 2 tanks from sz5 to sz6
    done
  - |
    noncombat
    move all transports, 2 tanks from sz5 to sz6
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units: {sz5: "", sz6: "Germany: 2 transport [1 tank]"}

- id: brackets-mean-own-cargo-first
  title: Brackets that name no power pick the power's own cargo before an ally's
  source: "Multinational Forces"
  power: United States
  units:
    sz10: "United States: 1 transport [United Kingdom: 1 infantry], 1 transport [1 infantry]"
  orders:
  - |
    noncombat
    move 1 transport [1 infantry] from sz10 to sz11
    done
  expect:
    status: [complete]
    units:
      sz10: "United States: 1 transport [United Kingdom: 1 infantry]"
      sz11: "United States: 1 transport [1 infantry]"

- id: unloading-finishes-a-transport-first
  title: A second unload into a territory empties the transports already there, and leaves the third free
  source: "Unit Profiles: Transports"
  power: Germany
  units:
    sz5: "Germany: 2 transport [1 infantry, 1 tank], 1 transport [2 infantry]"
  orders:
  - |
    noncombat
    unload 2 tanks from sz5 to Norway
    unload 2 infantry from sz5 to Norway
    unload 2 infantry from sz5 to Finland
    done
  expect:
    status: [complete]
    units: {sz5: "Germany: 3 transport", Norway: "Germany: 2 infantry, 2 tank", Finland: "Germany: 2 infantry"}

- id: assault-lands-what-it-loaded
  title: An assault lands the units loaded for it before older cargo of the same kind
  source: "Unit Profiles: Transports"
  power: Germany
  units:
    Germany: "Germany: 2 infantry"
    sz5: "Germany: 2 transport [1 tank], 1 transport [2 infantry]"
  orders:
  - |
    load 2 infantry from Germany to sz5
    unload 2 infantry from sz5 to Karelia
    done
  expect:
    status: [complete]
    units: {Germany: "", Karelia S.S.R.: "Germany: 2 infantry"}
    control: {Karelia S.S.R.: Germany}

- id: lost-sea-battle-stops-a-guest-landing
  title: Nobody lands from an ally's transport when the attack on the submarines there fails
  source: "Amphibious Assaults; Multinational Forces"
  power: United Kingdom
  units:
    sz6: "United Kingdom: 1 destroyer; United States: 1 transport [United Kingdom: 1 infantry]; Germany: 1 submarine"
  orders:
  - |
    attack sz6
    unload 1 infantry from sz6 to Norway
    done
  dice: {sz6/1/attacker: [6], sz6/1/defender-subs: [1]}
  expect:
    status: [complete]
    units: {sz6: "United States: 1 transport [United Kingdom: 1 infantry]; Germany: 1 submarine"}

- id: won-sea-battle-allows-a-guest-landing
  title: Units land from an ally's transport once their own warship has cleared the zone
  source: "Amphibious Assaults; Multinational Forces"
  power: United Kingdom
  units:
    sz6: "United States: 1 transport [United Kingdom: 1 infantry]; Germany: 1 destroyer"
    sz7: "United Kingdom: 1 cruiser"
  orders:
  - |
    move 1 cruiser from sz7 to sz6
    unload 1 infantry from sz6 to Norway
    done
  dice: {sz6/1/attacker: [1], sz6/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz6: "United States: 1 transport; United Kingdom: 1 cruiser"
      sz7: ""
      Norway: "United Kingdom: 1 infantry"
    control: {Norway: United Kingdom}

- id: guests-refused
  title: An ally that refuses guests takes no troops and no fighter aboard
  source: "Combat Move"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 infantry, 1 fighter"
    sz7: "United States: 1 transport, 1 carrier"
  standing: {United States: "defending anywhere: refuse guests"}
  orders:
  - |
    noncombat
    load 1 infantry from United Kingdom to sz7 onto United States transport
    done
  - |
    noncombat
    move 1 fighter from United Kingdom to sz7
    done
  expect:
    status: [rejected, rejected]
    error_line: {1: 2, 2: 2}

- id: transport-told-never-to-retreat
  title: A transport told never to retreat stays under fire, and such orders can be checked
  source: "General Combat"
  power: United Kingdom
  units:
    sz7: "United Kingdom: 1 transport, 1 submarine"
    sz6: "Germany: 1 cruiser"
  orders:
  - |
    move 1 transport, 1 submarine from sz7 to sz6
    in sz6: submerge; never retreat
  - |
    move 1 transport, 1 submarine from sz7 to sz6
    in sz6: submerge; never retreat
    done
  dice: {sz6/1/defender: [6], sz6/2/defender: [1]}
  expect:
    status: [draft, complete]
    units: {sz7: "", sz6: "United Kingdom: 1 submarine; Germany: 1 cruiser"}

# Warships
- id: two-attacks-on-lone-transports
  title: A ship that leaves one lone transport for another attacks it, whichever zone comes first
  source: "Combat Move"
  power: United Kingdom
  units:
    sz3: "United Kingdom: 1 destroyer"
    sz6: "United Kingdom: 1 cruiser; Germany: 1 transport"
    sz8: "Germany: 1 transport"
  orders:
  - |
    move 1 destroyer from sz3 to sz6
    move 1 cruiser from sz6 to sz8
    done
  expect:
    status: [complete]
    units: {sz3: "", sz6: "United Kingdom: 1 destroyer", sz8: "United Kingdom: 1 cruiser"}

# Landing aircraft
- id: idle-fighter-is-no-stand-in
  title: A fighter that never took off cannot answer the order to land one that was shot down
  source: "Noncombat Move"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 fighter"
    Karelia S.S.R.: "Soviet Union: 1 fighter"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    move 1 fighter from Karelia to West Russia
    noncombat
    land 1 fighter in Russia
    done
  dice: {West Russia/1/attacker: [6], West Russia/1/defender: [1]}
  expect:
    status: [waiting]
    error_line: {1: 3}
    units: {Karelia S.S.R.: ""}

- id: land-all-follows-the-carrier
  title: "`land all` takes in the fighters whose carrier has sailed from under them"
  source: "Unit Profiles: Fighters"
  power: Japan
  units:
    sz50: "Japan: 1 carrier, 2 fighter"
    sz60: "Japan: 1 carrier, 1 fighter"
  orders:
  - |
    noncombat
    move 1 carrier from sz50 to sz51
    land all fighters in sz51
    done
  expect:
    status: [complete]
    units: {sz50: "", sz51: "Japan: 1 carrier, 2 fighter"}

- id: bombers-never-land-at-sea
  title: Landing bombers at sea is an error even with an open count
  source: "Noncombat Move"
  power: Japan
  units:
    sz60: "Japan: 1 carrier"
  orders:
  - |
    land all bombers in sz60
    done
  expect:
    status: [rejected]
    error_line: {1: 1}

- id: all-units-by-a-longer-way
  title: "`all units` leaves behind those that cannot go the way that the line gives"
  source: "Noncombat Move"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 infantry, 1 tank"
  orders:
  - |
    noncombat
    move all units from Russia via Vologda to Archangel
    done
  expect:
    status: [complete]
    units: {Russia: "Soviet Union: 1 infantry", Archangel: "Soviet Union: 1 tank"}
