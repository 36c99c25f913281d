edition: north-quabbin
cases:
- id: united-states-buys-two-marines-for-8
  title: United States buys two marines for 8
  rule: unit-marine
  power: United States
  round: 4
  treasury: {United States: 60}
  units: {Eastern United States: 'United States: 2 factory'}
  orders:
  - |
    buy 2 marines
    place 2 marines in Eastern United States
    done
  expect:
    status: [complete]
    units: {Eastern United States: 'United States: 2 factory, 2 marine infantry'}
    told: [for 8 IPC]

- id: united-kingdom-buys-two-commandos-for-8
  title: United Kingdom buys two commandos for 8
  rule: unit-commando
  power: United Kingdom
  round: 4
  treasury: {United Kingdom: 60}
  units: {United Kingdom: 'United Kingdom: 2 factory'}
  orders:
  - |
    buy 2 commandos
    place 2 commandos in United Kingdom
    done
  expect:
    status: [complete]
    units: {United Kingdom: 'United Kingdom: 2 factory, 2 commando infantry'}
    told: [for 8 IPC]

- id: greece-buys-two-greek-elites-for-8
  title: Greece buys two greek elites for 8
  rule: unit-greek-elite
  power: Greece
  round: 4
  sides: {Greece: Allies}
  treasury: {Greece: 60}
  units: {Greece: 'Greece: 2 factory'}
  orders:
  - |
    buy 2 greek elites
    place 2 greek elites in Greece
    done
  expect:
    status: [complete]
    units: {Greece: 'Greece: 2 factory, 2 greek-elite infantry'}
    told: [for 8 IPC]

- id: italy-buys-two-alpine-infantry-for-8
  title: Italy buys two alpine infantry for 8
  rule: unit-ss-alpine
  power: Italy
  round: 4
  treasury: {Italy: 60}
  units: {Southern Italy: 'Italy: 2 factory'}
  orders:
  - |
    buy 2 alpine infantry
    place 2 alpine infantry in Southern Italy
    done
  expect:
    status: [complete]
    units: {Southern Italy: 'Italy: 2 factory, 2 ss infantry'}
    told: [for 8 IPC]

- id: anzac-buys-two-anzac-elites-for-8
  title: ANZAC buys two anzac elites for 8
  rule: unit-anzac-elite
  power: ANZAC
  round: 4
  treasury: {ANZAC: 60}
  units: {New South Wales: 'ANZAC: 2 factory'}
  orders:
  - |
    buy 2 anzac elites
    place 2 anzac elites in New South Wales
    done
  expect:
    status: [complete]
    units: {New South Wales: 'ANZAC: 2 factory, 2 anzac-elite infantry'}
    told: [for 8 IPC]

- id: japan-buys-two-paratroopers-for-8
  title: Japan buys two paratroopers for 8
  rule: unit-paratrooper
  power: Japan
  round: 4
  treasury: {Japan: 60}
  units: {Japan: 'Japan: 2 factory'}
  orders:
  - |
    buy 2 paratroopers
    place 2 paratroopers in Japan
    done
  expect:
    status: [complete]
    units: {Japan: 'Japan: 2 factory, 2 paratrooper infantry'}
    told: [for 8 IPC]

- id: finland-buys-two-ski-troops-for-8
  title: Finland buys two ski troops for 8
  rule: adv-finland-ski-troops
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-ski-troops]}
  treasury: {Finland: 60}
  units: {Finland: 'Finland: 2 factory'}
  orders:
  - |
    buy 2 ski troops
    place 2 ski troops in Finland
    done
  expect:
    status: [complete]
    units: {Finland: 'Finland: 2 factory, 2 ski infantry'}
    told: [for 8 IPC]

- id: sweden-buys-two-ski-troops-for-8
  title: Sweden buys two ski troops for 8
  rule: adv-sweden-ski-troops
  power: Sweden
  round: 4
  sides: {Sweden: Axis}
  advantages: {Sweden: [adv-sweden-ski-troops]}
  treasury: {Sweden: 60}
  units: {Sweden: 'Sweden: 2 factory'}
  orders:
  - |
    buy 2 ski troops
    place 2 ski troops in Sweden
    done
  expect:
    status: [complete]
    units: {Sweden: 'Sweden: 2 factory, 2 ski infantry'}
    told: [for 8 IPC]

- id: germany-buys-two-hitler-youth-for-8
  title: Germany buys two hitler youth for 8
  rule: adv-germany-volkssturm
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-volkssturm]}
  treasury: {Germany: 60}
  units: {Germany: 'Germany: 2 factory'}
  orders:
  - |
    buy 2 hitler youth
    place 2 hitler youth in Germany
    done
  expect:
    status: [complete]
    units: {Germany: 'Germany: 2 factory, 2 hitler-youth infantry'}
    told: [for 8 IPC]

- id: united-kingdom-buys-two-gurkhas-for-8
  title: United Kingdom buys two gurkhas for 8
  rule: adv-uk-far-east-forces
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-far-east-forces]}
  treasury: {United Kingdom: 60}
  units: {United Kingdom: 'United Kingdom: 2 factory'}
  orders:
  - |
    buy 2 gurkhas
    place 2 gurkhas in United Kingdom
    done
  expect:
    status: [complete]
    units: {United Kingdom: 'United Kingdom: 2 factory, 2 gurkha infantry'}
    told: [for 8 IPC]

- id: brazil-buys-two-expeditionary-infantry-for-8
  title: Brazil buys two expeditionary infantry for 8
  rule: adv-brazil-expeditionary-force
  power: Brazil
  round: 4
  sides: {Brazil: Allies}
  advantages: {Brazil: [adv-brazil-expeditionary-force]}
  treasury: {Brazil: 60}
  units: {Brazil: 'Brazil: 2 factory'}
  orders:
  - |
    buy 2 expeditionary infantry
    place 2 expeditionary infantry in Brazil
    done
  expect:
    status: [complete]
    units: {Brazil: 'Brazil: 2 factory, 2 expeditionary infantry'}
    told: [for 8 IPC]

- id: plain-and-special-units-are-placed-apart
  title: Plain and special units are placed apart
  power: United States
  round: 4
  treasury: {United States: 60}
  units:
    Eastern United States: 'United States: 1 factory'
    Western United States: 'United States: 1 factory'
  orders:
  - |
    buy 2 infantry, 1 marine
    place 1 marine in WUS
    place 2 infantry in EUS
    done
  expect:
    status: [complete]
    units: {Eastern United States: 'United States: 1 factory, 2 infantry', Western United States: 'United States: 1 factory, 1 marine infantry'}

- id: only-the-tokens-that-were-bought-are-placed
  title: Only the tokens that were bought are placed
  power: United States
  round: 4
  treasury: {United States: 60}
  units:
    Eastern United States: 'United States: 1 factory'
    Western United States: 'United States: 1 factory'
  orders:
  - |
    buy 1 infantry
    place 1 marine in WUS
    done
  expect:
    status: [rejected]
    error: no marine infantry left

- id: a-token-waits-with-its-unit
  title: A token waits with its unit
  power: United States
  round: 4
  treasury: {United States: 60}
  held: {United States: {infantry: 1}}
  marks: [{name: ordered, power: United States, text: marine infantry}]
  units: {Eastern United States: 'United States: 1 factory'}
  orders: [done]
  expect:
    status: [complete]
    units: {Eastern United States: 'United States: 1 factory, 1 marine infantry'}

- id: a-token-is-given-to-a-unit-on-the-board
  title: A token is given to a unit on the board
  rule: core-purchase
  power: Japan
  round: 4
  treasury: {Japan: 2}
  units: {Korea: 'Japan: 3 infantry'}
  orders:
  - |
    give paratrooper to 2 infantry in Korea
    done
  expect:
    status: [complete]
    units: {Korea: 'Japan: 1 infantry, 2 paratrooper infantry'}
    treasury: {Japan: 26}

- id: a-token-must-be-paid-for
  title: A token must be paid for
  power: Japan
  round: 4
  treasury: {Japan: 1}
  units: {Korea: 'Japan: 3 infantry'}
  orders:
  - |
    give paratrooper to 2 infantry in Korea
    done
  expect:
    status: [rejected]
    error: costs 1 IPC for each

- id: another-powers-token-is-not-for-sale
  title: Another power's token is not for sale
  power: Germany
  round: 4
  treasury: {Germany: 60}
  orders:
  - |
    buy 1 marine
    done
  expect:
    status: [rejected]
    error: cannot buy the marine token

- id: the-ss-are-raised-only-in-europe
  title: The SS are raised only in Europe
  rule: unit-ss-alpine
  power: Germany
  round: 4
  treasury: {Germany: 60}
  units: {Libya: 'Germany: 1 tank'}
  orders:
  - |
    give ss to 1 tank in Libya
    done
  expect:
    status: [rejected]
    error: A token for a German or Italian

- id: the-legion-is-raised-outside-europe
  title: The Legion is raised outside Europe
  rule: unit-foreign-legion
  power: France
  round: 4
  treasury: {France: 60}
  units: {Algeria: 'France: 1 cavalry'}
  orders:
  - |
    give legion to 1 cavalry in Algeria
    done
  expect:
    status: [complete]
    units: {Algeria: 'France: 1 legion cavalry'}

- id: the-legion-is-not-placed-in-europe
  title: The Legion is not placed in Europe
  rule: unit-foreign-legion
  power: France
  round: 4
  treasury: {France: 60}
  units: {France: 'France: 1 factory'}
  orders:
  - |
    buy 1 legionnaire
    place 1 legionnaire in France
    done
  expect:
    status: [rejected]
    error: does not allow it in France

- id: chindits-are-raised-in-the-far-east
  title: Chindits are raised in the Far East
  rule: adv-uk-far-east-forces
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-far-east-forces]}
  treasury: {United Kingdom: 60}
  units: {Burma: 'United Kingdom: 3 infantry'}
  orders:
  - |
    give chindit to 3 infantry in Burma
    done
  expect:
    status: [complete]
    units: {Burma: 'United Kingdom: 3 chindit infantry'}

- id: a-territory-takes-three-chindits
  title: A territory takes three Chindits
  rule: adv-uk-far-east-forces
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-far-east-forces]}
  treasury: {United Kingdom: 60}
  units: {Burma: 'United Kingdom: 2 infantry, 2 chindit infantry'}
  orders:
  - |
    give chindit to 2 infantry in Burma
    done
  expect:
    status: [rejected]
    error: the limit is 3 in Burma

- id: chindits-are-not-raised-in-london
  title: Chindits are not raised in London
  rule: adv-uk-far-east-forces
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-far-east-forces]}
  treasury: {United Kingdom: 60}
  units: {United Kingdom: 'United Kingdom: 1 factory'}
  orders:
  - |
    buy 1 chindit
    place 1 chindit in UK
    done
  expect:
    status: [rejected]
    error: does not allow it

- id: there-are-five-seabees
  title: There are five Seabees
  rule: adv-us-pt-boats-seabees
  power: United States
  round: 4
  advantages: {United States: [adv-us-pt-boats-seabees]}
  treasury: {United States: 60}
  units: {Guam: 'United States: 4 seabee infantry'}
  orders:
  - |
    buy 2 seabees
    done
  expect:
    status: [rejected]
    error: the limit is 5

- id: finland-raises-one-jaeger-in-a-turn
  title: Finland raises one Jaeger in a turn
  rule: adv-finland-armed-forces
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-armed-forces]}
  treasury: {Finland: 60}
  units: {Finland: 'Finland: 1 infantry'}
  orders:
  - |
    buy 1 jaeger
    give jaeger to 1 infantry in Finland
    done
  expect:
    status: [rejected]
    error: 1 a turn

- id: brazilians-join-the-expedition-in-washington
  title: Brazilians join the expedition in Washington
  rule: adv-brazil-expeditionary-force
  power: Brazil
  round: 4
  sides: {Brazil: Allies}
  advantages: {Brazil: [adv-brazil-expeditionary-force]}
  treasury: {Brazil: 60}
  units: {Eastern United States: 'Brazil: 1 tank'}
  orders:
  - |
    give bef to 1 tank in EUS
    done
  expect:
    status: [complete]
    units: {Eastern United States: 'Brazil: 1 expeditionary tank'}

- id: survivors-of-a-battle-are-seasoned
  title: Survivors of a battle are seasoned
  rule: tech-wartime-promotions
  power: Japan
  round: 4
  technologies: {Japan: [wartime-promotions]}
  treasury: {Japan: 60}
  units:
    Korea: 'Japan: 2 tank'
    Amur: 'Soviet Union: 1 infantry'
  orders:
  - |
    move 1 tank from Korea to Amur
    done
  dice: {Amur/1/attacker: [1], Amur/1/defender: [6]}
  expect:
    status: [complete]
    units: {Korea: 'Japan: 1 tank', Amur: 'Japan: 1 seasoned tank'}
    control: {Amur: Japan}

- id: seasoned-units-become-aces
  title: Seasoned units become aces
  rule: tech-wartime-promotions
  power: Japan
  round: 4
  technologies: {Japan: [wartime-promotions]}
  treasury: {Japan: 3}
  units: {Korea: 'Japan: 1 seasoned tank, 1 tank, 1 seasoned fighter'}
  orders:
  - |
    give ace to 1 tank, 1 fighter in Korea
    done
  expect:
    status: [complete]
    units: {Korea: 'Japan: 1 ace tank, 1 tank, 1 ace fighter'}
    treasury: {Japan: 26}

- id: three-units-are-promoted-in-a-turn
  title: Three units are promoted in a turn
  power: Japan
  round: 4
  technologies: {Japan: [wartime-promotions]}
  treasury: {Japan: 60}
  units: {Korea: 'Japan: 2 seasoned tank, 2 seasoned fighter'}
  orders:
  - |
    give ace to 2 tanks, 2 fighters in Korea
    done
  expect:
    status: [rejected]
    error: cannot buy the ace token

- id: a-new-unit-is-no-ace
  title: A new unit is no ace
  power: Japan
  round: 4
  technologies: {Japan: [wartime-promotions]}
  treasury: {Japan: 60}
  orders:
  - |
    buy 1 ace tank
    done
  expect:
    status: [rejected]
    error: cannot buy the ace token

- id: any-u-boat-becomes-an-ace-in-round-1
  title: Any U-boat becomes an ace in round 1
  rule: adv-germany-u-boat-aces
  power: Germany
  round: 1
  advantages: {Germany: [adv-germany-u-boat-aces]}
  treasury: {Germany: 0}
  units: {sz113: 'Germany: 2 submarine'}
  orders:
  - |
    give ace to 1 submarine in sz113
    done
  expect:
    status: [complete]
    units: {sz113: 'Germany: 1 submarine, 1 ace submarine'}

- id: later-a-u-boat-must-have-seen-action
  title: Later a U-boat must have seen action
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-u-boat-aces]}
  treasury: {Germany: 60}
  units: {sz113: 'Germany: 1 submarine'}
  orders:
  - |
    give ace to 1 submarine in sz113
    done
  expect:
    status: [rejected]
    error: cannot buy the ace token

- id: raiding-a-convoy-seasons-a-u-boat
  title: Raiding a convoy seasons a U-boat
  rule: adv-germany-u-boat-aces
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-u-boat-aces]}
  treasury: {Germany: 60}
  units:
    sz113: 'Germany: 1 seasoned submarine'
    sz109: 'Germany: 1 submarine'
  orders:
  - |
    give ace to 1 submarine in sz113
    done
  expect:
    status: [complete]
    units: {sz113: 'Germany: 1 ace submarine', sz109: 'Germany: 1 seasoned submarine'}

- id: one-u-boat-is-promoted-in-a-turn
  title: One U-boat is promoted in a turn
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-u-boat-aces]}
  treasury: {Germany: 60}
  units: {sz113: 'Germany: 2 seasoned submarine'}
  orders:
  - |
    give ace to 2 submarines in sz113
    done
  expect:
    status: [rejected]
    error: cannot buy the ace token
