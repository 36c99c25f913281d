# The points of the publisher's clarifications that classic.yaml leaves out.
edition: "classic"
cases:

- id: no-landing-on-an-unnamed-island
  title: Sicily is not a territory
  source: "Clarifications: More About The Gameboard Map"
  power: Germany
  units:
    Southern Europe: "Germany: 1 fighter"
  orders:
  - |
    noncombat
    move 1 fighter from Southern Europe to Sicily
    done
  expect:
    status: [rejected]
    error_line: {1: 2}

- id: rocket-that-did-not-fire-moves
  title: A rocket that has not fired has its noncombat move
  source: "Clarifications: Weapons Development"
  power: Germany
  technologies: {Germany: [rockets]}
  units:
    Germany: "Germany: 1 aaa"
  orders:
  - |
    noncombat
    move 1 aaa from Germany to Eastern Europe
    done
  expect:
    status: [complete]
    units: {Germany: "", Eastern Europe: "Germany: 1 aaa"}

- id: no-rocket-from-a-transport
  title: A rocket cannot be fired at sea
  source: "Clarifications: Weapons Development"
  power: Germany
  technologies: {Germany: [rockets]}
  units:
    Baltic Sea Zone: "Germany: 1 transport [1 aaa]"
    United Kingdom: "United Kingdom: 1 factory"
  orders:
  - |
    combat
    rocket from Baltic Sea Zone to United Kingdom
    done
  expect:
    status: [rejected]
    error_line: {1: 2}

- id: no-flak-from-a-transport
  title: A gun on a transport does not fire at aircraft
  source: "Clarifications: Weapons Development"
  power: United Kingdom
  units:
    Baltic Sea Zone: "Germany: 1 transport [1 aaa]"
    United Kingdom: "United Kingdom: 1 fighter"
  orders:
  - |
    combat
    move 1 fighter from United Kingdom to Baltic Sea Zone
    done
  dice:
    Baltic Sea Zone/1/attacker: [1]
    Baltic Sea Zone/1/defender: [2]
  expect:
    status: [complete]
    units: {Baltic Sea Zone: ""}

- id: captured-rocket-stays-put
  title: A rocket that is captured neither moves nor fires in that turn
  source: "Clarifications: Weapons Development"
  power: Germany
  technologies: {Germany: [rockets], Soviet Union: [rockets]}
  units:
    Eastern Europe: "Germany: 1 infantry"
    Karelia S.S.R.: "Soviet Union: 1 aaa"
    Russia: "Soviet Union: 1 factory"
  orders:
  - |
    combat
    move 1 infantry from Eastern Europe to Karelia S.S.R.
    rocket from Karelia S.S.R. to Russia
    done
  - |
    combat
    move 1 infantry from Eastern Europe to Karelia S.S.R.
    noncombat
    move 1 aaa from Karelia S.S.R. to Eastern Europe
    done
  expect:
    status: [rejected, rejected]
    error_line: {1: 3, 2: 4}

- id: nothing-is-scrapped-or-given
  title: No order destroys your own unit, or gives an ally anything
  source: "Clarifications: Antiaircraft Guns; Clarifications: You And Your Allies Who Owns What?"
  power: Germany
  treasury: {Germany: 10}
  units:
    Germany: "Germany: 1 aaa, 1 infantry"
  orders:
  - "destroy 1 aaa in Germany\ndone\n"
  - "give 5 IPCs to Japan\ndone\n"
  - "noncombat\nmove 1 infantry from Germany to Baltic Sea Zone\ndone\n"
  expect:
    status: [rejected, rejected, rejected]
    error_line: {1: 1, 2: 1, 3: 2}

- id: only-the-attacker-retreats
  title: A defender stands, whatever its orders
  source: "Clarifications: Retreating"
  power: Soviet Union
  units:
    Karelia S.S.R.: "Soviet Union: 1 infantry"
  orders:
  - |
    defending Karelia S.S.R.: retreat to Russia after round 1
    done
  expect:
    status: [rejected]
    error_line: {1: 1}

- id: all-retreat-together
  title: Units from two territories all retreat to one, and only after the defender has fired
  source: "Clarifications: Retreating; Clarifications: Air Units Retreating"
  power: Germany
  units:
    Eastern Europe: "Germany: 2 infantry, 1 fighter"
    Finland-Norway: "Germany: 1 tank"
    Karelia S.S.R.: "Soviet Union: 3 infantry"
  orders:
  - |
    combat
    move 2 infantry, 1 fighter from Eastern Europe to Karelia S.S.R.
    move 1 tank from Finland-Norway to Karelia S.S.R.
    in Karelia S.S.R.: retreat to Ukraine S.S.R. after round 1
    done
  - |
    combat
    move 2 infantry, 1 fighter from Eastern Europe to Karelia S.S.R.
    move 1 tank from Finland-Norway to Karelia S.S.R.
    in Karelia S.S.R.: retreat to Finland-Norway after round 1
    done
  dice:
    Karelia S.S.R./1/attacker: [6, 6, 6, 6]
    Karelia S.S.R./1/defender: [1, 6, 6]
  expect:
    status: [rejected, complete]
    error_line: {1: 4}
    units:
      Eastern Europe: "Germany: 1 fighter"
      Finland-Norway: "Germany: 1 infantry, 1 tank"

- id: some-submarines-withdraw
  title: Attacking submarines need not all withdraw in one round
  source: "Clarifications: Submarine Withdrawing"
  power: Germany
  units:
    West Spain Sea Zone: "Germany: 2 submarine"
    North Sea Zone: "United Kingdom: 1 battleship"
  orders:
  - |
    combat
    move 2 submarines from West Spain Sea Zone to North Sea Zone
    in North Sea Zone: withdraw 1 after round 1
    done
  dice:
    North Sea Zone/1/attacker-subs: [6, 6]
    North Sea Zone/1/defender: [6]
    North Sea Zone/2/attacker-subs: [1]
  expect:
    status: [complete]
    units:
      West Spain Sea Zone: "Germany: 1 submarine"
      North Sea Zone: "Germany: 1 submarine"

- id: no-landing-where-a-tank-blitzed
  title: Aircraft that retreat cannot land in a blitzed territory
  source: "Clarifications: Air Units Retreating"
  power: Germany
  units:
    Eastern Europe: "Germany: 1 tank, 1 fighter"
    Russia: "Soviet Union: 1 infantry"
  orders:
  - |
    combat
    move 1 tank, 1 fighter from Eastern Europe via Karelia S.S.R. to Russia
    in Russia: retreat after round 1
    roll
  - |
    land 1 fighter in Karelia S.S.R.
    done
  dice:
    Russia/1/attacker: [6, 6]
    Russia/1/defender: [6]
  expect:
    status: [waiting, rejected]
    error_line: {2: 1}
    units:
      Eastern Europe: ""
      Karelia S.S.R.: "Germany: 1 tank"
      Russia: "Soviet Union: 1 infantry; Germany: 1 fighter"
    control: {Karelia S.S.R.: Germany}

- id: aircraft-ignore-the-canal
  title: Aircraft fly through Suez whoever holds it
  source: "Clarifications: Air Units Retreating"
  power: Germany
  control: {Italian East Africa: Germany}
  units:
    Libya: "Germany: 1 fighter"
  orders:
  - |
    noncombat
    move 1 fighter from Libya via Central Mediterranean Sea Zone, East Mediterranean Sea Zone, Red Sea Zone to Italian East Africa
    done
  expect:
    status: [complete]
    units: {Libya: "", Italian East Africa: "Germany: 1 fighter"}

- id: bridge-after-moving-and-then-stop
  title: A transport may move and then bridge, but not bridge and then move
  source: "Clarifications: Bridging"
  power: Germany
  units:
    Southern Europe: "Germany: 1 tank"
    West Mediterranean Sea Zone: "Germany: 1 transport"
  orders:
  - |
    noncombat
    move 1 transport from West Mediterranean Sea Zone to Central Mediterranean Sea Zone
    move 1 tank from Southern Europe via Central Mediterranean Sea Zone to Libya
    move 1 transport from Central Mediterranean Sea Zone to Black Sea Zone
    done
  - |
    noncombat
    move 1 transport from West Mediterranean Sea Zone to Central Mediterranean Sea Zone
    move 1 tank from Southern Europe via Central Mediterranean Sea Zone to Libya
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 4}
    units:
      Southern Europe: ""
      West Mediterranean Sea Zone: ""
      Central Mediterranean Sea Zone: "Germany: 1 transport"
      Libya: "Germany: 1 tank"

- id: battleship-shares-the-zone
  title: A battleship off another coast of the territory gives no support
  source: "Clarifications: Amphibious Assaults"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 tank"
    North Sea Zone: "United Kingdom: 1 transport"
    West Spain Sea Zone: "United Kingdom: 1 battleship"
    Western Europe: "Germany: 1 infantry"
  orders:
  - |
    combat
    move 1 tank from United Kingdom via North Sea Zone to Western Europe
    bombard 1 battleship from West Spain Sea Zone to Western Europe
    done
  - |
    combat
    move 1 tank from United Kingdom via North Sea Zone to Western Europe
    done
  dice:
    Western Europe/1/attacker: [1]
    Western Europe/1/defender: [6]
  expect:
    status: [rejected, complete]
    error_line: {1: 3}
    units: {United Kingdom: "", Western Europe: "United Kingdom: 1 tank"}
    control: {Western Europe: United Kingdom}

- id: no-abort-after-a-miss
  title: The troops are ashore when the battleship misses, and fight to the death
  source: "Clarifications: Can You Retreat During An Amphibious Assault?"
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 tank"
    North Sea Zone: "United Kingdom: 1 transport, 1 battleship"
    Western Europe: "Germany: 1 infantry"
  orders:
  - |
    combat
    move 1 tank from United Kingdom via North Sea Zone to Western Europe
    in every battle: retreat after round 1
    done
  dice:
    Western Europe/bombard: [6]
    Western Europe/1/attacker: [6]
    Western Europe/1/defender: [6]
    Western Europe/2/attacker: [6]
    Western Europe/2/defender: [1]
  expect:
    status: [complete]
    units: {United Kingdom: ""}

- id: an-allys-conquest-stays-the-allys
  title: Entering a neutral or enemy territory that an ally has taken costs nothing and captures nothing
  source: "Clarifications: You And Your Allies Who Owns What?"
  power: United States
  treasury: {United States: 0}
  control: {Spain: United Kingdom, Western Europe: United Kingdom}
  units:
    Gibraltar: "United States: 1 tank"
  orders:
  - |
    noncombat
    move 1 tank from Gibraltar via Spain to Western Europe
    done
  expect:
    status: [complete]
    units: {Gibraltar: "", Western Europe: "United States: 1 tank"}
    treasury: {United States: 36}

- id: factory-in-a-former-neutral
  title: A neutral taken on an earlier turn may have a factory, but not one taken in this turn
  source: "Clarifications: Miscellaneous"
  power: Germany
  treasury: {Germany: 18}
  control: {Spain: Germany}
  units:
    Germany: "Germany: 1 infantry"
  orders:
  - |
    buy 1 factory
    combat
    move 1 infantry from Germany to Switzerland
    place 1 factory in Switzerland
    done
  - |
    buy 1 factory
    place 1 factory in Spain
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 4}
    units: {Spain: "Germany: 1 factory"}
