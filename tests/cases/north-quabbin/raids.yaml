edition: north-quabbin
cases:
- id: each-bomber-is-capped-at-the-value
  title: Each bomber is capped at the value
  rule: core-strategic-raid
  power: United Kingdom
  round: 4
  treasury: {Germany: 30}
  units:
    United Kingdom: "United Kingdom: 3 bomber"
    Western Germany: "Germany: 1 factory, 1 aaa"
  orders:
  - |
    raid 3 bombers from United Kingdom to Western Germany
    done
  dice: {Western Germany/raid/aa: [1, 2, 3], Western Germany/raid/damage: [6, 4]}
  expect:
    status: [complete]
    treasury: {Germany: 21}
    units:
      United Kingdom: "United Kingdom: 2 bomber"

- id: a-tactical-bomber-raids-for-half
  title: A tactical bomber raids for half
  rule: core-strategic-raid
  power: United Kingdom
  round: 4
  treasury: {Germany: 30}
  units:
    United Kingdom: "United Kingdom: 1 tactical-bomber"
    Holland Belgium: "Germany: 1 factory"
  orders:
  - |
    raid 1 tac from United Kingdom to Holland Belgium
    done
  dice: {Holland Belgium/raid/damage: [3]}
  expect:
    status: [complete]
    treasury: {Germany: 28}

- id: a-raided-territory-is-not-attacked
  title: A raided territory is not attacked
  rule: core-strategic-raid
  power: United Kingdom
  round: 4
  units:
    United Kingdom: "United Kingdom: 2 bomber"
    Western Germany: "Germany: 1 factory, 1 infantry"
  orders:
  - |
    raid 1 bomber from United Kingdom to Western Germany
    move 1 bomber from United Kingdom to Western Germany
    done
  expect:
    status: [rejected]
    error: not both

- id: bombers-disable-a-structure
  title: Bombers disable a structure
  rule: [core-structure-bombing, core-structure-damage]
  power: United Kingdom
  round: 4
  treasury: {Germany: 30}
  units:
    United Kingdom: "United Kingdom: 2 bomber"
    Western Germany: "Germany: 1 airfield"
  orders:
  - |
    raid 2 bombers from United Kingdom to Western Germany against airfield
    done
  dice: {Western Germany/raid/airfield: [4, 2]}
  expect:
    status: [complete]
    treasury: {Germany: 30}
    units:
      Western Germany: "Germany: 1 airfield (1 damage)"

- id: less-than-the-hit-points-is-forgotten
  title: Less than the hit points is forgotten
  power: United Kingdom
  round: 4
  units:
    United Kingdom: "United Kingdom: 2 bomber"
    Western Germany: "Germany: 1 factory"
  orders:
  - |
    raid 2 bombers from United Kingdom to Western Germany against factory
    done
  dice: {Western Germany/raid/factory: [4, 5]}
  expect:
    status: [complete]
    told: [9 of the 10]

- id: an-upgraded-factory-has-15-hit-points
  title: An upgraded factory has 15 hit points
  rule: core-structure-damage
  power: United Kingdom
  round: 4
  units:
    United Kingdom: "United Kingdom: 3 bomber"
    Western Germany: "Germany: 2 factory"
  orders:
  - |
    raid 3 bombers from United Kingdom to Western Germany against factory
    done
  dice: {Western Germany/raid/factory: [5, 5, 5]}
  expect:
    status: [complete]
    told: [took 15]
    units:
      Western Germany: "Germany: 2 factory (1 damage)"

- id: a-fortress-cannot-be-bombed
  title: A fortress cannot be bombed
  power: United Kingdom
  round: 4
  units:
    United Kingdom: "United Kingdom: 2 bomber"
    Western Germany: "Germany: 1 fortress"
  orders:
  - |
    raid 2 bombers from United Kingdom to Western Germany against fortress
    done
  expect:
    status: [rejected]
    error: no bombing can reach

- id: a-flak-car-guards-the-track
  title: A flak car guards the track
  rule: unit-flak-car
  power: United Kingdom
  round: 4
  units:
    United Kingdom: "United Kingdom: 2 bomber"
    Western Germany: "Germany: 1 railway, 1 armored-train, 1 flak-car"
  orders:
  - |
    raid 2 bombers from United Kingdom to Western Germany against railway
    done
  expect:
    status: [rejected]
    error: "Flak car: no bombing"

- id: a-disabled-factory-places-nothing
  title: A disabled factory places nothing
  rule: core-structure-damage
  power: Germany
  round: 4
  treasury: {Germany: 30}
  units:
    Germany: "Germany: 1 factory (1 damage)"
    Western Germany: "Germany: 1 factory"
  orders:
  - |
    buy 1 infantry
    place 1 infantry in Germany
    done
  expect:
    status: [rejected]
    error: factory

- id: a-repaired-factory-works-in-the-same-turn
  title: A repaired factory works in the same turn
  rule: core-structure-repair
  power: Germany
  round: 4
  treasury: {Germany: 30}
  units:
    Germany: "Germany: 1 factory (1 damage)"
  orders:
  - |
    buy 1 infantry
    repair factory in Germany
    place 1 infantry in Germany
    done
  dice: {Germany/repair/factory: [9]}
  expect:
    status: [complete]
    told: [repaired for 9 IPCs]
    units:
      Germany: "Germany: 1 factory, 1 infantry"

- id: a-repair-that-cannot-be-paid-for-is-not-made
  title: A repair that cannot be paid for is not made
  rule: core-structure-repair
  power: Germany
  round: 4
  treasury: {Germany: 3}
  units:
    Germany: "Germany: 1 airfield (1 damage)"
  orders:
  - |
    repair airfield in Germany
    done
  dice: {Germany/repair/airfield: [4]}
  expect:
    status: [complete]
    told: [lacks the 4 IPCs]

- id: only-a-disabled-structure-is-repaired
  title: Only a disabled structure is repaired
  power: Germany
  round: 4
  units:
    Germany: "Germany: 1 airfield"
  orders:
  - |
    repair airfield in Germany
    done
  expect:
    status: [rejected]
    error: no disabled airfield

- id: radar-is-repaired
  title: Radar is repaired
  rule: core-structure-repair
  power: Germany
  round: 4
  technologies: {Germany: [radar]}
  marks: [{name: radar down, space: Germany}]
  treasury: {Germany: 30}
  orders:
  - |
    repair radar in Germany
    done
  dice: {Germany/repair/radar: [10]}
  expect:
    status: [complete]
    told: [repaired for 10 IPCs]

- id: big-guns-raid-for-half-a-die
  title: Big guns raid for half a die
  rule: [unit-siege-gun, unit-rail-gun]
  power: Germany
  round: 4
  treasury: {United Kingdom: 10}
  units:
    Poland: "Germany: 1 siege-gun, 1 rail-gun"
    Eastern Poland: "Soviet Union: 1 infantry"
    Holland Belgium: "Germany: 1 siege-gun, 1 armored-train, 1 rail-gun"
    United Kingdom: "United Kingdom: 1 factory, 1 aaa"
  orders:
  - |
    shell factory in United Kingdom from Holland Belgium
    done
  dice: {United Kingdom/raid/damage: [5, 2]}
  expect:
    status: [complete]
    treasury: {United Kingdom: 6}

- id: each-launcher-fires-a-rocket
  title: Each launcher fires a rocket
  technologies: {Germany: [rockets]}
  rule: [core-rocket-strike, tech-rockets]
  power: Germany
  round: 4
  treasury: {United Kingdom: 8}
  units:
    Holland Belgium: "Germany: 2 rocket aaa"
    United Kingdom: "United Kingdom: 1 factory, 1 aaa"
    Novgorod: "Soviet Union: 1 factory"
  orders:
  - |
    rocket from Holland Belgium to United Kingdom
    rocket from Holland Belgium to United Kingdom
    done
  dice: {United Kingdom/rocket: [6, 5]}
  expect:
    status: [complete]
    treasury: {United Kingdom: 0}

- id: a-plain-gun-fires-no-rocket
  title: A plain gun fires no rocket
  power: Germany
  round: 4
  technologies: {Germany: [rockets]}
  units:
    Holland Belgium: "Germany: 1 aaa"
    United Kingdom: "United Kingdom: 1 factory, 1 aaa"
    Novgorod: "Soviet Union: 1 factory"
  orders:
  - |
    rocket from Holland Belgium to United Kingdom
    done
  expect:
    status: [rejected]
    error: no rocket launcher

- id: a-rocket-reaches-3
  title: A rocket reaches 3
  technologies: {Germany: [rockets]}
  power: Germany
  round: 4
  units:
    Holland Belgium: "Germany: 2 rocket aaa"
    United Kingdom: "United Kingdom: 1 factory, 1 aaa"
    Novgorod: "Soviet Union: 1 factory"
  orders:
  - |
    rocket from Holland Belgium to Novgorod
    done
  expect:
    status: [rejected]
    error: reaches 3 spaces

- id: an-advanced-rocket-reaches-6-and-is-capped
  title: An advanced rocket reaches 6 and is capped
  rule: tech-advanced-rockets
  power: Germany
  round: 4
  technologies: {Germany: [rockets, advanced-rockets]}
  treasury: {Soviet Union: 8}
  units:
    Holland Belgium: "Germany: 2 rocket aaa"
    United Kingdom: "United Kingdom: 1 factory, 1 aaa"
    Novgorod: "Soviet Union: 1 factory"
  orders:
  - |
    rocket from Holland Belgium to Novgorod
    done
  dice: {Novgorod/rocket: [6]}
  expect:
    status: [complete]
    treasury: {Soviet Union: 6}

- id: a-new-gun-has-rockets
  title: A new gun has rockets
  rule: tech-rockets
  power: Germany
  round: 4
  technologies: {Germany: [rockets]}
  treasury: {Germany: 30}
  units:
    Germany: "Germany: 1 factory"
  orders:
  - |
    buy 1 aaa
    place 1 aaa in Germany
    done
  expect:
    status: [complete]
    units:
      Germany: "Germany: 1 factory, 1 rocket aaa"

- id: a-new-gun-has-radar
  title: A new gun has radar
  rule: tech-radar
  power: Germany
  round: 4
  technologies: {Germany: [radar]}
  treasury: {Germany: 30}
  units:
    Germany: "Germany: 1 factory"
  orders:
  - |
    buy 1 aaa
    place 1 aaa in Germany
    done
  expect:
    status: [complete]
    units:
      Germany: "Germany: 1 factory, 1 radar aaa"

- id: the-bomb-destroys-a-structure-and-some-units
  title: The bomb destroys a structure and some units
  rule: tech-atomic-bomb
  power: United Kingdom
  round: 4
  technologies: {United Kingdom: [atomic-bomb]}
  units:
    United Kingdom: "United Kingdom: 1 heavy bomber, 1 atomic-bomb, 1 airfield"
    Western Germany: "Germany: 1 factory, 2 infantry, 1 tank, 1 aaa"
  orders:
  - |
    drop atomic bomb from United Kingdom on Western Germany against factory
    done
  dice: {Western Germany/raid/aa: [2], Western Germany/atomic/units: [2]}
  expect:
    status: [complete]
    units:
      United Kingdom: "United Kingdom: 1 heavy bomber, 1 airfield"
      Western Germany: "Germany: 1 tank, 1 aaa"

- id: the-bomb-cuts-a-value-that-then-recovers
  title: The bomb cuts a value that then recovers
  rule: tech-atomic-bomb
  power: United Kingdom
  round: 4
  technologies: {United Kingdom: [atomic-bomb]}
  units:
    United Kingdom: "United Kingdom: 1 heavy bomber, 1 atomic-bomb, 1 airfield"
  orders:
  - |
    drop atomic bomb from United Kingdom on Western Germany
    done
  dice: {Western Germany/atomic/value: [9]}
  expect:
    status: [complete]
    told: [Western Germany is now worth 0]
    units:
      United Kingdom: "United Kingdom: 1 heavy bomber, 1 airfield"

- id: a-bombed-territory-regains-1-a-turn
  title: A bombed territory regains 1 a turn
  rule: tech-atomic-bomb
  power: Germany
  round: 4
  technologies: {United Kingdom: [atomic-bomb]}
  marks: [{name: value, power: United Kingdom, space: Western Germany, text: tech-atomic-bomb, number: -5}]
  orders:
  - done
  expect:
    status: [complete]
    told: [Western Germany is now worth 1]

- id: the-bomb-sinks-ships-and-damages-none
  title: The bomb sinks ships and damages none
  rule: tech-atomic-bomb
  power: United Kingdom
  round: 4
  technologies: {United Kingdom: [atomic-bomb]}
  units:
    United Kingdom: "United Kingdom: 1 heavy bomber, 1 atomic-bomb, 1 airfield"
    sz112: "Germany: 3 battleship"
  orders:
  - |
    drop atomic bomb from United Kingdom on sz112 against battleship
    done
  dice: {sz112/atomic/units: [1]}
  expect:
    status: [complete]
    units:
      United Kingdom: "United Kingdom: 1 heavy bomber, 1 airfield"
      sz112: "Germany: 1 battleship"

- id: the-bomb-is-lost-with-its-bomber
  title: The bomb is lost with its bomber
  rule: tech-atomic-bomb
  power: United Kingdom
  round: 4
  technologies: {United Kingdom: [atomic-bomb]}
  units:
    United Kingdom: "United Kingdom: 1 heavy bomber, 1 atomic-bomb, 1 airfield"
    Western Germany: "Germany: 1 aaa"
  orders:
  - |
    drop atomic bomb from United Kingdom on Western Germany
    done
  dice: {Western Germany/raid/aa: [1]}
  expect:
    status: [complete]
    units:
      United Kingdom: "United Kingdom: 1 airfield"

- id: the-bomb-is-loaded-at-an-airfield
  title: The bomb is loaded at an airfield
  power: United Kingdom
  round: 4
  technologies: {United Kingdom: [atomic-bomb]}
  units:
    United Kingdom: "United Kingdom: 1 heavy bomber, 1 atomic-bomb"
  orders:
  - |
    drop atomic bomb from United Kingdom on Western Germany
    done
  expect:
    status: [rejected]
    error: airfield

- id: a-balloon-raids-and-is-spent
  title: A balloon raids and is spent
  rule: unit-fu-go-balloon
  power: Japan
  round: 4
  treasury: {Soviet Union: 5}
  units:
    Japan: "Japan: 1 balloon"
    Amur: "Soviet Union: 1 factory"
  orders:
  - |
    raid 1 balloon from Japan via sz6, sz5 to Amur
    done
  dice: {Amur/raid/damage: [1]}
  expect:
    status: [complete]
    treasury: {Soviet Union: 4}
    units:
      Japan: ""

- id: a-balloon-is-lost-to-an-aircraft
  title: A balloon is lost to an aircraft
  rule: unit-fu-go-balloon
  power: Japan
  round: 4
  units:
    Japan: "Japan: 1 balloon"
    Amur: "Soviet Union: 1 factory, 1 fighter"
  orders:
  - |
    raid 1 balloon from Japan via sz6, sz5 to Amur
    done
  expect:
    status: [complete]
    units:
      Japan: ""

- id: a-balloon-stays-over-the-sea
  title: A balloon stays over the sea
  rule: unit-fu-go-balloon
  power: Japan
  round: 4
  units:
    Japan: "Japan: 1 balloon"
    Amur: "Soviet Union: 1 factory"
  orders:
  - |
    noncombat
    move 1 balloon from Japan to sz7
    done
  expect:
    status: [complete]
    units:
      Japan: ""
      sz7: "Japan: 1 balloon"

- id: the-home-army-raids-a-german-factory
  title: The Home Army raids a German factory
  rule: adv-poland-home-army
  power: Poland
  round: 4
  advantages: {Poland: [adv-poland-home-army]}
  treasury: {Germany: 30}
  units:
    Poland: "Germany: 1 factory"
  orders:
  - done
  dice: {Poland/resistance: [5]}
  expect:
    status: [complete]
    treasury: {Germany: 28}

- id: the-works-of-occupied-greece-cost-1-each
  title: The works of occupied Greece cost 1 each
  rule: adv-greece-resistance
  power: Greece
  round: 4
  control: {Greece: Germany}
  sides: {Greece: Allies}
  advantages: {Greece: [adv-greece-resistance]}
  treasury: {Germany: 30}
  units:
    Greece: "Germany: 1 factory, 1 airfield, 1 fortress"
  orders:
  - done
  expect:
    status: [complete]
    treasury: {Germany: 28}

- id: the-works-of-occupied-sweden-cost-1-each
  title: The works of occupied Sweden cost 1 each
  rule: adv-sweden-resistance
  power: Sweden
  round: 4
  control: {Sweden: Germany}
  sides: {Sweden: Allies}
  advantages: {Sweden: [adv-sweden-resistance]}
  treasury: {Germany: 30}
  units:
    Sweden: "Germany: 1 factory, 1 airfield, 1 fortress"
  orders:
  - done
  expect:
    status: [complete]
    treasury: {Germany: 28}

- id: the-works-of-occupied-spain-cost-1-each
  title: The works of occupied Spain cost 1 each
  rule: adv-spain-resistance
  power: Spain
  round: 4
  control: {Spain: Germany}
  sides: {Spain: Allies}
  advantages: {Spain: [adv-spain-resistance]}
  treasury: {Germany: 30}
  units:
    Spain: "Germany: 1 factory, 1 airfield, 1 fortress"
  orders:
  - done
  expect:
    status: [complete]
    treasury: {Germany: 28}

- id: the-works-of-occupied-turkey-cost-1-each
  title: The works of occupied Turkey cost 1 each
  rule: adv-turkey-resistance
  power: Turkey
  round: 4
  control: {Turkey: Germany}
  sides: {Turkey: Allies}
  advantages: {Turkey: [adv-turkey-resistance]}
  treasury: {Germany: 30}
  units:
    Turkey: "Germany: 1 factory, 1 airfield, 1 fortress"
  orders:
  - done
  expect:
    status: [complete]
    treasury: {Germany: 28}

- id: the-works-of-occupied-portugal-cost-1-each
  title: The works of occupied Portugal cost 1 each
  rule: adv-portugal-resistance
  power: Portugal
  round: 4
  control: {Portugal: Germany}
  sides: {Portugal: Allies}
  advantages: {Portugal: [adv-portugal-resistance]}
  treasury: {Germany: 30}
  units:
    Portugal: "Germany: 1 factory, 1 airfield, 1 fortress"
  orders:
  - done
  expect:
    status: [complete]
    treasury: {Germany: 28}

- id: the-works-of-occupied-brazil-cost-1-each
  title: The works of occupied Brazil cost 1 each
  rule: adv-brazil-resistance
  power: Brazil
  round: 4
  control: {Brazil: Germany}
  sides: {Brazil: Allies}
  advantages: {Brazil: [adv-brazil-resistance]}
  treasury: {Germany: 30}
  units:
    Brazil: "Germany: 1 factory, 1 airfield, 1 fortress"
  orders:
  - done
  expect:
    status: [complete]
    treasury: {Germany: 28}

- id: the-works-of-occupied-argentina-cost-1-each
  title: The works of occupied Argentina cost 1 each
  rule: adv-argentina-resistance
  power: Argentina
  round: 4
  control: {Argentina: Germany}
  sides: {Argentina: Allies}
  advantages: {Argentina: [adv-argentina-resistance]}
  treasury: {Germany: 30}
  units:
    Argentina: "Germany: 1 factory, 1 airfield, 1 fortress"
  orders:
  - done
  expect:
    status: [complete]
    treasury: {Germany: 28}

- id: the-works-of-occupied-chile-cost-1-each
  title: The works of occupied Chile cost 1 each
  rule: adv-chile-resistance
  power: Chile
  round: 4
  control: {Chile: Germany}
  sides: {Chile: Allies}
  advantages: {Chile: [adv-chile-resistance]}
  treasury: {Germany: 30}
  units:
    Chile: "Germany: 1 factory, 1 airfield, 1 fortress"
  orders:
  - done
  expect:
    status: [complete]
    treasury: {Germany: 28}

- id: after-a-kill-the-resistance-rolls
  title: After a kill the resistance rolls
  rule: adv-greece-resistance
  power: Greece
  round: 4
  control: {Greece: Germany}
  sides: {Greece: Allies}
  advantages: {Greece: [adv-greece-resistance]}
  treasury: {Germany: 30}
  units:
    Greece: "Germany: 1 factory"
    Crete: "Greece: 1 fighter"
    sz99: "Germany: 1 destroyer"
  orders:
  - |
    move 1 fighter from Crete to sz99
    done
  dice: {sz99/1/attacker: [1], sz99/1/defender: [6], Greece/resistance: [6]}
  expect:
    status: [complete]
    treasury: {Germany: 28}
    units:
      sz99: ""

- id: a-power-is-reminded-of-a-disabled-structure
  title: A power is reminded of a disabled structure
  rule: core-structure-repair
  power: Germany
  round: 4
  units:
    Germany: "Germany: 1 airfield (1 damage)"
  orders:
  - |
    done
  expect:
    status: [complete]
    warning: '"repair airfield in Germany"'

- id: a-disabled-factory-says-why-it-places-nothing
  title: A disabled factory says why it places nothing
  power: Germany
  round: 4
  treasury: {Germany: 3}
  units:
    Germany: "Germany: 1 factory (1 damage)"
  orders:
  - |
    buy 1 infantry
    place 1 infantry in Germany
    done
  expect:
    status: [rejected]
    error: 'The factory in Germany is disabled'

- id: a-draft-names-the-die-of-a-repair-and-no-price
  title: A draft names the die of a repair and no price
  power: Germany
  round: 4
  treasury: {Germany: 3}
  units:
    Germany: "Germany: 1 factory (1 damage)"
  orders:
  - |
    repair factory in Germany
  expect:
    status: [draft]
    told: [will cost a d10]

- id: no-bomber-hits-radar
  title: No bomber hits radar
  power: Germany
  round: 4
  units:
    Western Germany: "Germany: 1 bomber"
  orders:
  - |
    raid 1 bomber from Western Germany to France against radar
    done
  expect:
    status: [rejected]
    error: 'No bomber can hit the radar'

- id: no-bomber-hits-a-coastal-gun
  title: No bomber hits a coastal gun
  rule: core-structure-bombing
  power: Germany
  round: 4
  units:
    Western Germany: "Germany: 1 bomber"
    France: "France: 1 coastal-gun"
  orders:
  - |
    raid 1 bomber from Western Germany to France against coastal gun
    done
  expect:
    status: [rejected]
    error: 'no bombing can reach the coastal-gun'

- id: a-factory-that-saboteurs-disable-is-still-raided
  title: A factory that saboteurs disable is still raided
  power: Germany
  round: 4
  treasury: {France: 10}
  dice: {France/sabotage/unseen: [1], France/sabotage/damage: [5, 5], France/raid/damage: [3]}
  units:
    Western Germany: "Germany: 1 bomber, 2 paratrooper infantry"
    France: "France: 1 factory"
  orders:
  - |
    sabotage factory in France with 2 paratroopers from Western Germany
    raid 1 bomber from Western Germany to France
    done
  expect:
    status: [complete]
    units:
      France: "France: 1 factory (1 damage)"
    treasury: {France: 7}

- id: a-balloon-takes-half-a-die
  title: A balloon takes half a die
  rule: unit-fu-go-balloon
  power: Japan
  round: 4
  treasury: {United Kingdom: 10}
  dice: {Kwangtung/raid/damage: [2]}
  units:
    sz19: "Japan: 1 balloon"
    Kwangtung: "United Kingdom: 1 factory"
  orders:
  - |
    raid 1 balloon from sz19 via sz20 to Kwangtung
    done
  expect:
    status: [complete]
    units:
      sz19: ""
    treasury: {United Kingdom: 9}

- id: the-technology-puts-bombs-on-sale
  title: The technology puts bombs on sale
  rule: tech-atomic-bomb
  power: Germany
  round: 4
  treasury: {Germany: 5}
  technologies: {Germany: [atomic-bomb]}
  units:
    Germany: "Germany: 1 factory"
  orders:
  - |
    buy 1 atomic bomb
    place 1 atomic bomb in Germany
    done
  expect:
    status: [complete]
    units:
      Germany: "Germany: 1 factory, 1 atomic-bomb"
