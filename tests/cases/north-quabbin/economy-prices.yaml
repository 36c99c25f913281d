edition: north-quabbin
cases:
- id: units-cost-what-the-table-says
  title: Units cost what the table says
  rule: core-purchase
  power: Germany
  round: 4
  treasury: {Germany: 35}
  units: {Germany: "Germany: 1 factory"}
  orders:
  - |
    buy 2 infantry, 1 artillery, 1 tank, 2 fighters, 1 fortress
    done
  - |
    buy 2 infantry, 1 artillery, 1 tank, 1 fighter, 1 fortress
    place 2 infantry, 1 artillery, 1 tank, 1 fighter, 1 fortress in Germany
    done
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    told: [for 30 IPCs]
    treasury: {Germany: 35}
    units: {Germany: "Germany: 1 factory, 2 infantry, 1 artillery, 1 tank, 1 fighter, 1 fortress"}

- id: one-discount-counts-down-to-1-and-none-on-a-token
  title: A transport takes only its best discount, a flat car still costs 1, a token costs 1, and the rest is saved
  rule: core-purchase
  power: Germany
  round: 4
  technologies: {Germany: [industrial-technology, improved-shipyards]}
  treasury: {Germany: 13}
  units: {Germany: "Germany: 1 factory, 1 naval-base, 1 railway, 1 armored-train"}
  orders:
  - |
    buy 1 transport, 1 flat car, 1 ss tank
    place 1 transport in sz114
    place 1 flat car, 1 ss tank in Germany
    done
  expect:
    status: [complete]
    treasury: {Germany: 32}
    units:
      sz114: "Germany: 1 transport"
      Germany: "Germany: 1 factory, 1 naval-base, 1 railway, 1 armored-train, 1 flat-car, 1 ss tank"

- id: a-purchase-must-be-paid-for
  title: A purchase must be paid for
  power: Germany
  round: 4
  treasury: {Germany: 14}
  orders:
  - |
    buy 3 tanks
    done
  expect:
    status: [rejected]
    error: You can afford 2 tanks

- id: a-locked-unit-names-what-unlocks-it
  title: A locked unit names what unlocks it
  power: Germany
  round: 4
  treasury: {Germany: 60}
  orders:
  - |
    buy 1 pocket battleship
    done
  expect:
    status: [rejected]
    error: needs Kriegsmarine Vessels

- id: another-powers-unit-is-not-for-sale
  title: Another power's unit is not for sale
  power: Germany
  round: 4
  treasury: {Germany: 60}
  orders:
  - |
    buy 1 katyusha
    done
  expect:
    status: [rejected]
    error: Germany cannot buy

- id: u-boats-cost-2-less
  title: U-boats cost 2 less
  rule: adv-germany-u-boat-cost
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-u-boat-cost]}
  treasury: {Germany: 20}
  orders:
  - |
    buy 2 submarines, 1 destroyer
    done
  expect:
    status: [complete]
    told: [for 20 IPC, 'U-boat Cost Reduction: saved 4 IPCs']

- id: only-the-best-discount-counts
  title: Only the best discount counts
  rule: [adv-germany-u-boat-cost, tech-industrial]
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-u-boat-cost]}
  technologies: {Germany: [industrial-technology]}
  treasury: {Germany: 10}
  orders:
  - |
    buy 1 submarine, 1 tank
    done
  expect:
    status: [complete]
    told: [for 10 IPC]

- id: industrial-technology-pairs-infantry-and-stops-at-1-ipc
  title: Industrial technology pairs infantry and stops at 1 IPC
  rule: tech-industrial
  power: Japan
  round: 4
  technologies: {Japan: [industrial-technology]}
  treasury: {Japan: 9}
  orders:
  - |
    buy 3 infantry, 1 flat car
    done
  expect:
    status: [complete]
    told: [for 9 IPC]

- id: soviet-infantry-cost-5-for-two
  title: Soviet infantry cost 5 for two
  rule: adv-ussr-patriotic-war
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-patriotic-war]}
  treasury: {Soviet Union: 13}
  orders:
  - |
    buy 5 infantry
    done
  expect:
    status: [complete]
    told: [for 13 IPC, 'Patriotic War: saved 2']

- id: a-pair-may-be-split-between-lines
  title: A pair may be split between lines
  rule: adv-ussr-patriotic-war
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-patriotic-war]}
  treasury: {Soviet Union: 5}
  orders:
  - |
    buy 1 infantry
    buy 1 infantry
    done
  expect:
    status: [complete]
    told: [for 3 IPCs, for 2 IPCs]

- id: tankograd-sells-two-tanks-for-9
  title: Tankograd sells two tanks for 9
  rule: adv-ussr-tankograd
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-tankograd]}
  treasury: {Soviet Union: 9}
  units: {Russia: 'Soviet Union: 2 factory'}
  orders:
  - |
    buy 2 tanks
    place 2 tanks in Russia
    done
  expect:
    status: [complete]
    units: {Russia: 'Soviet Union: 2 factory, 2 tank'}
    told: [for 9 IPC]

- id: two-single-discounts-beat-a-pair
  title: Two single discounts beat a pair
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-tankograd]}
  technologies: {Soviet Union: [industrial-technology]}
  treasury: {Soviet Union: 8}
  orders:
  - |
    buy 2 tanks
    done
  expect:
    status: [complete]
    told: [for 8 IPC]

- id: tanks-placed-abroad-pay-the-difference
  title: Tanks placed abroad pay the difference
  rule: adv-ussr-tankograd
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-tankograd]}
  treasury: {Soviet Union: 60}
  control: {Manchuria: Soviet Union}
  units:
    Russia: 'Soviet Union: 1 factory'
    Manchuria: 'Soviet Union: 1 factory'
  orders:
  - |
    buy 2 tanks
    place 2 tanks in Manchuria
    done
  expect:
    status: [complete]
    units: {Manchuria: 'Soviet Union: 1 factory, 2 tank'}
    told: [for 9 IPCs, paid 1 IPC more]

- id: a-local-price-that-cannot-be-paid-back-binds-the-unit
  title: A local price that cannot be paid back binds the unit
  rule: adv-ussr-tankograd
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-tankograd]}
  treasury: {Soviet Union: 9}
  control: {Manchuria: Soviet Union}
  units:
    Russia: 'Soviet Union: 1 factory'
    Manchuria: 'Soviet Union: 1 factory'
  orders:
  - |
    buy 2 tanks
    place 2 tanks in Manchuria
    done
  expect:
    status: [rejected]
    error: cannot pay the difference

- id: shipyards-cut-prices-at-a-naval-base
  title: Shipyards cut prices at a naval base
  rule: tech-improved-shipyards
  power: United States
  round: 4
  technologies: {United States: [improved-shipyards]}
  treasury: {United States: 65}
  units: {Eastern United States: 'United States: 1 factory, 1 naval-base'}
  orders:
  - |
    buy 1 battleship, 1 carrier, 1 cruiser, 1 destroyer, 1 escort, 1 transport, 1 submarine, 1 mine
    place 1 battleship, 1 carrier, 1 cruiser, 1 destroyer, 1 escort, 1 transport, 1 submarine, 1 mine in sz101
    done
  expect:
    status: [complete]
    units: {sz101: 'United States: 1 battleship, 1 carrier, 1 cruiser, 1 destroyer, 1 escort, 1 transport, 1 submarine, 1 naval-mine'}
    told: [for 65 IPC]

- id: shipyards-need-a-naval-base
  title: Shipyards need a naval base
  power: United States
  round: 4
  technologies: {United States: [improved-shipyards]}
  treasury: {United States: 60}
  units: {Eastern United States: 'United States: 2 factory'}
  orders:
  - |
    buy 1 battleship
    place 1 battleship in sz101
    done
  expect:
    status: [complete]
    units: {sz101: 'United States: 1 battleship'}
    told: [for 20 IPC]

- id: italy-saves-on-one-kind-of-ship
  title: Italy saves on one kind of ship
  rule: adv-italy-naval-discount
  power: Italy
  round: 4
  advantages: {Italy: [adv-italy-naval-discount]}
  treasury: {Italy: 24}
  orders:
  - |
    buy 1 cruiser, 2 destroyers
    done
  expect:
    status: [complete]
    told: [for 24 IPC, saved 4 IPCs]

- id: argentina-saves-on-one-kind-of-ship
  title: Argentina saves on one kind of ship
  rule: adv-argentina-naval-discount
  power: Argentina
  round: 4
  sides: {Argentina: Axis}
  advantages: {Argentina: [adv-argentina-naval-discount]}
  treasury: {Argentina: 24}
  orders:
  - |
    buy 1 cruiser, 2 destroyers
    done
  expect:
    status: [complete]
    told: [for 24 IPC, saved 4 IPCs]

- id: chile-saves-on-one-kind-of-ship
  title: Chile saves on one kind of ship
  rule: adv-chile-naval-discount
  power: Chile
  round: 4
  sides: {Chile: Allies}
  advantages: {Chile: [adv-chile-naval-discount]}
  treasury: {Chile: 24}
  orders:
  - |
    buy 1 cruiser, 2 destroyers
    done
  expect:
    status: [complete]
    told: [for 24 IPC, saved 4 IPCs]

- id: aircraft-of-finland-cost-1-less
  title: Aircraft of Finland cost 1 less
  rule: adv-finland-subsidized-air
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-subsidized-air]}
  treasury: {Finland: 14}
  orders:
  - |
    buy 1 fighter, 1 tank
    done
  expect:
    status: [complete]
    told: [for 14 IPC]

- id: aircraft-of-brazil-cost-1-less
  title: Aircraft of Brazil cost 1 less
  rule: adv-brazil-subsidized-air
  power: Brazil
  round: 4
  sides: {Brazil: Allies}
  advantages: {Brazil: [adv-brazil-subsidized-air]}
  treasury: {Brazil: 14}
  orders:
  - |
    buy 1 fighter, 1 tank
    done
  expect:
    status: [complete]
    told: [for 14 IPC]

- id: dutch-cruisers-and-transports-are-cheaper
  title: Dutch cruisers and transports are cheaper
  rule: adv-netherlands-indonesian-fleet
  power: Netherlands
  round: 4
  advantages: {Netherlands: [adv-netherlands-indonesian-fleet]}
  treasury: {Netherlands: 17}
  control: {Holland Belgium: Netherlands}
  orders:
  - |
    buy 1 cruiser, 1 transport
    done
  expect:
    status: [complete]
    told: [for 17 IPC]

- id: turkey-buys-militia-and-cavalry-in-pairs
  title: 'Turkey buys militia, and cavalry in pairs'
  rule: adv-turkey-fighting-units
  power: Turkey
  round: 4
  sides: {Turkey: Allies}
  advantages: {Turkey: [adv-turkey-fighting-units]}
  treasury: {Turkey: 9}
  orders:
  - |
    buy 1 militia, 2 cavalry
    done
  expect:
    status: [complete]
    told: [for 9 IPC]

- id: italian-pt-boats-cost-5
  title: Italian PT boats cost 5
  rule: adv-italy-regia-marina
  power: Italy
  round: 4
  advantages: {Italy: [adv-italy-regia-marina]}
  treasury: {Italy: 9}
  orders:
  - |
    buy 1 pt boat, 1 mas
    done
  expect:
    status: [complete]
    told: [for 9 IPC]

- id: no-discount-takes-an-italian-pt-boat-below-4
  title: No discount takes an Italian PT boat below 4
  rule: [adv-italy-regia-marina, adv-italy-naval-discount]
  power: Italy
  round: 4
  advantages: {Italy: [adv-italy-regia-marina, adv-italy-naval-discount]}
  treasury: {Italy: 8}
  orders:
  - |
    buy 2 pt boats
    done
  expect:
    status: [complete]
    told: [for 8 IPC]

- id: manned-torpedoes-go-off-any-coast-at-full-price
  title: Manned torpedoes go off any coast at full price
  rule: adv-italy-regia-marina
  power: Italy
  round: 4
  advantages: {Italy: [adv-italy-regia-marina]}
  technologies: {Italy: [industrial-technology]}
  treasury: {Italy: 60}
  units: {Southern Italy: 'Italy: 2 factory'}
  orders:
  - |
    buy 1 manned torpedo
    place 1 manned torpedo in sz96
    done
  expect:
    status: [complete]
    units: {sz96: 'Italy: 1 manned-torpedo'}
    told: [for 2 IPC]

- id: american-pt-boats-are-never-discounted
  title: American PT boats are never discounted
  rule: adv-us-pt-boats-seabees
  power: United States
  round: 4
  advantages: {United States: [adv-us-pt-boats-seabees]}
  technologies: {United States: [industrial-technology]}
  treasury: {United States: 8}
  orders:
  - |
    buy 1 pt boat, 1 seabee
    done
  expect:
    status: [complete]
    told: [for 8 IPC]

- id: engineers-of-united-states-build-cheaply
  title: Engineers of United States build cheaply
  rule: adv-us-engineers
  power: United States
  round: 4
  advantages: {United States: [adv-us-engineers]}
  treasury: {United States: 60}
  units: {Mexico: 'United States: 1 infantry'}
  orders:
  - |
    buy 1 factory, 1 airfield, 1 fortress, 1 aaa
    place 1 factory, 1 airfield, 1 fortress, 1 aaa in Mexico
    done
  expect:
    status: [complete]
    units: {Mexico: 'United States: 1 infantry, 1 factory, 1 airfield, 1 fortress, 1 aaa'}
    told: [for 24 IPC]

- id: engineers-of-brazil-build-cheaply
  title: Engineers of Brazil build cheaply
  rule: adv-brazil-engineers
  power: Brazil
  round: 4
  sides: {Brazil: Allies}
  advantages: {Brazil: [adv-brazil-engineers]}
  treasury: {Brazil: 60}
  units: {Brazil: 'Brazil: 1 infantry'}
  orders:
  - |
    buy 1 factory, 1 airfield, 1 fortress, 1 aaa
    place 1 factory, 1 airfield, 1 fortress, 1 aaa in Brazil
    done
  expect:
    status: [complete]
    units: {Brazil: 'Brazil: 1 infantry, 1 factory, 1 airfield, 1 fortress, 1 aaa'}
    told: [for 24 IPC]

- id: engineers-need-a-unit-for-a-cheap-factory
  title: Engineers need a unit for a cheap factory
  power: United States
  round: 4
  advantages: {United States: [adv-us-engineers]}
  treasury: {United States: 60}
  units: {Eastern United States: 'United States: 2 factory'}
  orders:
  - |
    buy 1 factory
    place 1 factory in Mexico
    done
  expect:
    status: [complete]
    units: {Mexico: 'United States: 1 factory'}
    told: [for 15 IPC]

- id: greece-buys-a-recycled-ship
  title: Greece buys a recycled ship
  rule: adv-greece-recycled-navy
  power: Greece
  round: 4
  sides: {Greece: Allies}
  advantages: {Greece: [adv-greece-recycled-navy]}
  treasury: {Greece: 28}
  orders:
  - |
    buy 1 recycled battleship, 1 cruiser
    done
  expect:
    status: [complete]
    told: [for 28 IPC]

- id: a-recycled-ship-tires-after-the-first-cycle
  title: A recycled ship tires after the first cycle
  rule: adv-greece-recycled-navy
  power: Greece
  round: 4
  sides: {Greece: Allies}
  advantages: {Greece: [adv-greece-recycled-navy]}
  treasury: {Greece: 60}
  units:
    sz99: 'Greece: 1 recycled cruiser'
    sz98: 'Germany: 1 destroyer'
  orders:
  - |
    move 1 cruiser from sz99 to sz98
    done
  dice: {sz98/1/attacker: [4], sz98/1/defender: [6], sz98/2/attacker: [3], sz98/2/defender: [1]}
  expect:
    status: [complete]
    units: {sz99: ''}

- id: jets-are-for-sale
  title: Jets are for sale
  rule: tech-jet-power
  power: Germany
  round: 4
  technologies: {Germany: [jet-power]}
  treasury: {Germany: 36}
  orders:
  - |
    buy 1 jet fighter, 1 jet bomber, 1 jet tactical bomber
    done
  expect:
    status: [complete]
    told: [for 36 IPC]

- id: only-germany-has-jet-tactical-bombers
  title: Only Germany has jet tactical bombers
  power: Japan
  round: 4
  technologies: {Japan: [jet-power]}
  treasury: {Japan: 60}
  orders:
  - |
    buy 1 jet tac
    done
  expect:
    status: [rejected]
    error: Japan cannot buy

- id: mobilized-weapons-are-for-sale
  title: Mobilized weapons are for sale
  rule: tech-mobilized-weapons
  power: Japan
  round: 4
  technologies: {Japan: [mobilized-weapons]}
  treasury: {Japan: 22}
  orders:
  - |
    buy 1 mobile artillery, 1 mobile flak, 1 siege gun
    done
  expect:
    status: [complete]
    told: [for 22 IPC]

- id: super-heavy-units-are-for-sale
  title: Super heavy units are for sale
  rule: tech-super-heavy
  power: Germany
  round: 4
  technologies: {Germany: [super-heavy]}
  treasury: {Germany: 89}
  orders:
  - |
    buy 1 mega battleship, 1 super carrier, 1 super heavy tank, 1 land cruiser, 1 weapons platform
    done
  expect:
    status: [complete]
    told: [for 89 IPC]

- id: britain-builds-main-battle-tanks
  title: Britain builds main battle tanks
  rule: tech-super-heavy
  power: United Kingdom
  round: 4
  technologies: {United Kingdom: [super-heavy]}
  treasury: {United Kingdom: 9}
  orders:
  - |
    buy 1 mbt
    done
  expect:
    status: [complete]
    told: [for 9 IPC]

- id: a-power-has-one-land-cruiser
  title: A power has one land cruiser
  rule: tech-super-heavy
  power: Soviet Union
  round: 4
  technologies: {Soviet Union: [super-heavy]}
  treasury: {Soviet Union: 60}
  units: {Russia: 'Soviet Union: 1 land-cruiser'}
  orders:
  - |
    buy 1 land cruiser
    done
  expect:
    status: [rejected]
    error: the limit is 1

- id: there-is-one-mega-battleship-in-the-world
  title: There is one mega battleship in the world
  rule: tech-super-heavy
  power: United States
  round: 4
  technologies: {United States: [super-heavy]}
  treasury: {United States: 60}
  units: {sz6: 'Japan: 1 mega-battleship'}
  orders:
  - |
    buy 1 mega battleship
    done
  expect:
    status: [rejected]
    error: in the whole game

- id: kriegsmarine-vessels-are-for-sale
  title: Kriegsmarine vessels are for sale
  rule: adv-germany-kriegsmarine
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-kriegsmarine]}
  treasury: {Germany: 24}
  orders:
  - |
    buy 1 pocket battleship, 1 xxi
    done
  expect:
    status: [complete]
    told: [for 24 IPC]

- id: imperial-vessels-are-for-sale
  title: Imperial vessels are for sale
  rule: adv-japan-imperial-vessels
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-imperial-vessels]}
  treasury: {Japan: 40}
  orders:
  - |
    buy 1 torpedo cruiser, 1 I-400, 1 mogami, 1 woodpecker
    done
  expect:
    status: [complete]
    told: [for 40 IPC]

- id: anzac-buys-ocean-liners
  title: ANZAC buys ocean liners
  rule: adv-anzac-ocean-liners
  power: ANZAC
  round: 4
  advantages: {ANZAC: [adv-anzac-ocean-liners]}
  treasury: {ANZAC: 15}
  orders:
  - |
    buy 3 liners
    done
  expect:
    status: [complete]
    told: [for 15 IPC]

- id: there-are-three-ocean-liners
  title: There are three ocean liners
  rule: adv-anzac-ocean-liners
  power: ANZAC
  round: 4
  advantages: {ANZAC: [adv-anzac-ocean-liners]}
  treasury: {ANZAC: 60}
  units: {sz62: 'ANZAC: 2 ocean-liner'}
  orders:
  - |
    buy 2 liners
    done
  expect:
    status: [rejected]
    error: the limit is 3

- id: the-dutch-buy-british-units-at-full-price
  title: The Dutch buy British units at full price
  rule: adv-netherlands-commonwealth-trained
  power: Netherlands
  round: 4
  advantages: {Netherlands: [adv-netherlands-commonwealth-trained]}
  technologies: {Netherlands: [industrial-technology]}
  treasury: {Netherlands: 16}
  control: {Holland Belgium: Netherlands}
  orders:
  - |
    buy 1 mbt, 1 gurkha, 1 chindit
    done
  expect:
    status: [complete]
    told: [for 16 IPC]

- id: the-soviet-union-buys-katyushas
  title: The Soviet Union buys katyushas
  rule: unit-katyusha
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 5}
  orders:
  - |
    buy 1 katyusha
    done
  expect:
    status: [complete]
    told: [for 5 IPC]

- id: a-european-power-buys-biplanes
  title: A European power buys biplanes
  rule: unit-torpedo-biplane
  power: Italy
  round: 4
  treasury: {Italy: 5}
  orders:
  - |
    buy 1 biplane
    done
  expect:
    status: [complete]
    told: [for 5 IPC]

- id: japan-has-no-biplanes
  title: Japan has no biplanes
  power: Japan
  round: 4
  treasury: {Japan: 60}
  orders:
  - |
    buy 1 biplane
    done
  expect:
    status: [rejected]
    error: Japan cannot buy

- id: a-neutral-united-states-spends-25-on-units-in-1941
  title: A neutral United States spends 25 on units in 1941
  rule: adv-us-auto-neutral-budget-1941
  power: United States
  round: 4
  treasury: {United States: 90}
  board: {regions: {map-1941: [Germany]}}
  relations: [{powers: [United States, Germany], stance: peace}, {powers: [United States, Italy], stance: peace}, {powers: [United States, Japan], stance: peace}, {powers: [United States, Finland], stance: peace}]
  orders:
  - |
    buy 2 fighters, 2 infantry
    done
  expect:
    status: [rejected]
    error: 'allows 25 IPCs, and that makes 26'

- id: a-neutral-united-states-spends-55-in-all-in-1941
  title: A neutral United States spends 55 in all in 1941
  rule: adv-us-auto-neutral-budget-1941
  power: United States
  round: 4
  treasury: {United States: 90}
  board: {regions: {map-1941: [Germany]}}
  relations: [{powers: [United States, Germany], stance: peace}, {powers: [United States, Italy], stance: peace}, {powers: [United States, Japan], stance: peace}, {powers: [United States, Finland], stance: peace}]
  orders:
  - |
    research 7 dice for radar
    buy 5 tanks
    done
  expect:
    status: [rejected]
    error: 'allows 55 IPCs, and that makes 60'

- id: the-budget-of-1941-ends-with-the-peace
  title: The budget of 1941 ends with the peace
  power: United States
  round: 4
  treasury: {United States: 60}
  board: {regions: {map-1941: [Germany]}}
  orders:
  - |
    buy 6 fighters
    done
  expect:
    status: [complete]
    told: [for 60 IPC]

- id: earmarked-cash-is-spent-first
  title: Earmarked cash is spent first
  power: Germany
  round: 4
  treasury: {Germany: 3}
  house_rules: {scrap: {name: Scrap, power: Germany, effects: [{does: cash, earmarked: true, at: before purchase, ipcs: 7}, {does: earmark, units: tank}]}}
  orders:
  - |
    buy 1 tank, 1 infantry
    done
  expect:
    status: [complete]
    told: ['Scrap: paid 5 IPCs of that, and has 2 left']
    marks: [{name: earmarked, number: 2}]

- id: earmarked-cash-buys-nothing-else
  title: Earmarked cash buys nothing else
  power: Germany
  round: 4
  treasury: {Germany: 3}
  house_rules: {scrap: {name: Scrap, power: Germany, effects: [{does: cash, earmarked: true, at: before purchase, ipcs: 7}, {does: earmark, units: tank}]}}
  orders:
  - |
    buy 2 infantry
    done
  expect:
    status: [rejected]
    error: That costs 6

- id: france-buys-surcoufs
  title: France buys Surcoufs
  rule: unit-surcouf
  power: France
  round: 4
  treasury: {France: 12}
  orders:
  - |
    buy 1 surcouf
    done
  expect:
    status: [complete]
    told: [for 12 IPC]
