# The American minority formations: when each comes, and what it does.
edition: north-quabbin
cases:
- id: set-up
  title: Five formations come at set-up
  rule:
  - adv-us-minority-forces
  - adv-us-minority-red-ball
  - adv-us-minority-buffalo
  - adv-us-minority-flying-tigers
  - adv-us-minority-philippine-division
  - adv-us-minority-uss-mason
  power: United States
  round: 1
  options: {choose-advantages: true, advantages: '1'}
  agenda: [{power: United States, stage: advantages}]
  house_rules: {first: {effects: [{does: turn-order, powers: [United States, China]}]}}
  relations:
  - {powers: [United States, Finland], stance: peace}
  - {powers: [United States, Germany], stance: peace}
  - {powers: [United States, Italy], stance: peace}
  - {powers: [United States, Japan], stance: peace}
  orders:
  - "choose American Minority Forces\ndone"
  - "set up Red Ball Express in Central United States\nset up Flying Tigers in Yunnan\ndone"
  expect:
    status: [complete, complete]
    units:
      Central United States: "United States: 1 red-ball truck"
      Western United States: "United States: 1 buffalo infantry"
      Yunnan: "China: 1 fighter"
      Philippines: "United States: 1 philippine-scout infantry"
      sz101: "United States: 1 mason escort"

- id: at-war
  title: Three come once at war, and the women workers raise output at once
  rule:
  - adv-us-minority-forces
  - adv-us-minority-borinqueneers
  - adv-us-minority-women-workers
  - adv-us-minority-bushmasters
  power: United States
  round: 1
  treasury: {United States: 12}
  advantages: {United States: [adv-us-minority-forces]}
  units: {Alaska: "United States: 1 factory"}
  orders: ["buy 4 infantry\nraise Women Workers in Alaska\nplace 4 infantry in Alaska\ndone"]
  expect:
    status: [complete]
    units:
      Alaska: "United States: 1 factory, 4 infantry"
      West Indies: "United States: 1 infantry"
      Western United States: "United States: 1 bushmaster infantry"

- id: round-2
  title: The code talkers come in round 2
  rule: [adv-us-minority-code-talkers]
  power: United States
  round: 2
  advantages:
    United States: [adv-us-minority-forces, adv-us-minority-borinqueneers, adv-us-minority-women-workers, adv-us-minority-bushmasters]
  units: {Eastern United States: "United States: 1 fighter, 1 aaa, 1 artillery, 1 infantry"}
  orders: [done]
  expect: {status: [complete], units: {Western United States: "United States: 1 code-talker infantry"}}

- id: round-3
  title: Three come in round 3
  rule: [adv-us-minority-761st, adv-us-minority-alaska-guard, adv-us-minority-nisei]
  power: United States
  round: 3
  advantages:
    United States: [adv-us-minority-forces, adv-us-minority-borinqueneers, adv-us-minority-women-workers, adv-us-minority-bushmasters, adv-us-minority-code-talkers]
  units: {Eastern United States: "United States: 1 fighter, 1 aaa, 1 artillery, 1 infantry"}
  orders: ["raise Nisei Battalion in Hawaii\nraise in Alaska\ndone"]
  expect:
    status: [complete]
    units:
      Eastern United States: "United States: 1 fighter, 1 aaa, 1 artillery, 1 infantry, 1 black-panther tank"
      Alaska: "United States: 1 militia"
      Hawaiian Islands: "United States: 1 nisei infantry"

- id: round-4
  title: Two tokens and a bomber come in round 4
  rule: [adv-us-minority-tuskegee, adv-us-minority-452nd, adv-us-minority-201st]
  power: United States
  round: 4
  advantages:
    United States: [adv-us-minority-forces, adv-us-minority-borinqueneers, adv-us-minority-women-workers, adv-us-minority-bushmasters, adv-us-minority-code-talkers, adv-us-minority-761st, adv-us-minority-alaska-guard, adv-us-minority-nisei]
  units: {Eastern United States: "United States: 1 fighter, 1 aaa, 1 artillery, 1 infantry"}
  orders: ["raise 201st Squadron in Mexico\ndone"]
  expect:
    status: [complete]
    units:
      Eastern United States: "United States: 1 tuskegee fighter, 1 crack aaa, 1 artillery, 1 infantry"
      Mexico: "United States: 1 aztec-eagle bomber"

- id: tokens-wait
  title: A token waits for its unit, and the 201st for Mexico
  power: United States
  round: 4
  control: {Mexico: Japan}
  advantages:
    United States: [adv-us-minority-forces, adv-us-minority-borinqueneers, adv-us-minority-women-workers, adv-us-minority-bushmasters, adv-us-minority-code-talkers, adv-us-minority-761st, adv-us-minority-alaska-guard, adv-us-minority-nisei]
  orders: [done]
  expect: {status: [complete], marks: [{name: due, text: adv-us-minority-tuskegee}], untold: [201st]}

- id: round-5
  title: Two tokens and an infantry come in round 5
  rule: [adv-us-minority-442nd, adv-us-minority-522nd, adv-us-minority-555th]
  power: United States
  round: 5
  advantages:
    United States: [adv-us-minority-forces, adv-us-minority-borinqueneers, adv-us-minority-women-workers, adv-us-minority-bushmasters, adv-us-minority-code-talkers, adv-us-minority-761st, adv-us-minority-alaska-guard, adv-us-minority-nisei, adv-us-minority-tuskegee, adv-us-minority-452nd, adv-us-minority-201st]
  units: {Eastern United States: "United States: 1 fighter, 1 aaa, 1 artillery, 1 infantry"}
  orders: ["raise 555th Parachute Infantry in Eastern United States\ndone"]
  expect:
    status: [complete]
    units:
      Eastern United States: "United States: 1 fighter, 1 aaa, 1 ace artillery, 1 paratrooper infantry"
      Western United States: "United States: 1 go-for-broke infantry"

- id: red-ball
  title: The Red Ball drives its load 3 spaces through empty hostile land, and cannot stop there
  rule: [adv-us-minority-red-ball]
  power: United States
  round: 4
  control: {Algeria: Germany, Libya: United States}
  units: {Morocco: "United States: 1 red-ball truck, 1 infantry"}
  orders:
  - "noncombat\nmove 1 truck from Morocco to Algeria\ndone"
  - "noncombat\nmove 1 truck, 1 infantry from Morocco via Algeria, Tunisia to Libya\ndone"
  expect: {status: [rejected, complete], units: {Morocco: '', Libya: "United States: 1 red-ball truck, 1 infantry"}}

- id: code-talkers
  title: A code talker raises 4 marines of 5
  rule: [adv-us-minority-code-talkers]
  power: United States
  round: 4
  advantages: {United States: [adv-us-minority-code-talkers]}
  units:
    Eastern Poland: "United States: 1 code-talker infantry, 5 marine infantry"
    Slovakia Hungary: "Germany: 5 infantry"
  orders:
  - "move 1 code-talker infantry, 5 marine infantry from Eastern Poland to Slovakia Hungary\nin Slovakia Hungary: lose code-talker infantry\ndone"
  dice:
    Slovakia Hungary/1/attacker: [2, 2, 2, 2, 2, 2]
    Slovakia Hungary/1/defender: [6, 6, 6, 6, 6]
    Slovakia Hungary/2/attacker: [1, 1, 1, 1, 1, 1]
    Slovakia Hungary/2/defender: [1]
  expect:
    status: [complete]
    units: {Eastern Poland: '', Slovakia Hungary: "United States: 5 marine infantry"}
    control: {Slovakia Hungary: United States}

- id: code-talker-token
  title: A new code-talker token costs 1, and there is one at a time
  rule: [adv-us-minority-code-talkers]
  power: United States
  round: 4
  treasury: {United States: 2}
  advantages: {United States: [adv-us-minority-code-talkers]}
  units: {Western United States: "United States: 2 infantry"}
  orders:
  - "give code-talker to 2 infantry in Western United States\ndone"
  - "give code-talker to 1 infantry in Western United States\ndone"
  expect:
    status: [rejected, complete]
    units: {Western United States: "United States: 1 infantry, 1 code-talker infantry"}
    told: [1 IPC]

- id: aztec-eagle-token
  title: A new aztec-eagle token costs 1, and there is one at a time
  rule: [adv-us-minority-201st]
  power: United States
  round: 4
  treasury: {United States: 2}
  advantages: {United States: [adv-us-minority-201st]}
  units: {Western United States: "United States: 2 bomber"}
  orders:
  - "give aztec-eagle to 2 bomber in Western United States\ndone"
  - "give aztec-eagle to 1 bomber in Western United States\ndone"
  expect:
    status: [rejected, complete]
    units: {Western United States: "United States: 1 bomber, 1 aztec-eagle bomber"}
    told: [1 IPC]

- id: go-for-broke-infantry-attacks
  title: A go-for-broke infantry attacks at 2
  rule: [adv-us-minority-442nd]
  power: United States
  round: 4
  units: {Eastern Poland: "United States: 1 go-for-broke infantry", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 go-for-broke infantry from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [3]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [2]
    Slovakia Hungary/2/defender: [6]
  expect:
    status: [complete]
    units: {Eastern Poland: '', Slovakia Hungary: "United States: 1 go-for-broke infantry"}
    control: {Slovakia Hungary: United States}

- id: go-for-broke-infantry-defends
  title: A go-for-broke infantry defends at 3
  rule: [adv-us-minority-442nd]
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "United States: 1 go-for-broke infantry"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice:
    Eastern Poland/1/attacker: [6]
    Eastern Poland/1/defender: [4]
    Eastern Poland/2/defender: [3]
    Eastern Poland/2/attacker: [6]
  expect:
    status: [complete]
    units: {Slovakia Hungary: '', Eastern Poland: "United States: 1 go-for-broke infantry"}

- id: go-for-broke-keeps-to-the-atlantic
  title: The 442nd does not enter the Pacific theatre
  rule: [adv-us-minority-442nd]
  power: United States
  round: 4
  units: {Western United States: "United States: 1 go-for-broke infantry"}
  orders:
  - "noncombat\nmove 1 infantry from Western United States to Mexico\ndone"
  - "noncombat\nmove 1 infantry from Western United States to Central United States\ndone"
  expect:
    status: [rejected, complete]
    units: {Western United States: '', Central United States: "United States: 1 go-for-broke infantry"}

- id: nisei-infantry-attacks
  title: A nisei infantry attacks at 2
  rule: [adv-us-minority-nisei]
  power: United States
  round: 4
  units: {Eastern Poland: "United States: 1 nisei infantry", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 nisei infantry from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [3]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [2]
    Slovakia Hungary/2/defender: [6]
  expect:
    status: [complete]
    units: {Eastern Poland: '', Slovakia Hungary: "United States: 1 nisei infantry"}
    control: {Slovakia Hungary: United States}

- id: nisei-infantry-defends
  title: A nisei infantry defends at 3
  rule: [adv-us-minority-nisei]
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "United States: 1 nisei infantry"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice:
    Eastern Poland/1/attacker: [6]
    Eastern Poland/1/defender: [4]
    Eastern Poland/2/defender: [3]
    Eastern Poland/2/attacker: [6]
  expect: {status: [complete], units: {Slovakia Hungary: '', Eastern Poland: "United States: 1 nisei infantry"}}

- id: nisei-keeps-to-the-atlantic
  title: The nisei does not enter the Pacific theatre
  rule: [adv-us-minority-nisei]
  power: United States
  round: 4
  units: {Western United States: "United States: 1 nisei infantry"}
  orders:
  - "noncombat\nmove 1 infantry from Western United States to Mexico\ndone"
  - "noncombat\nmove 1 infantry from Western United States to Central United States\ndone"
  expect:
    status: [rejected, complete]
    units: {Western United States: '', Central United States: "United States: 1 nisei infantry"}

- id: bushmaster-infantry-attacks
  title: A bushmaster infantry attacks at 2
  rule: [adv-us-minority-bushmasters]
  power: United States
  round: 4
  units: {Eastern Poland: "United States: 1 bushmaster infantry", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 bushmaster infantry from Eastern Poland to Slovakia Hungary\ndone"]
  dice:
    Slovakia Hungary/1/attacker: [3]
    Slovakia Hungary/1/defender: [6]
    Slovakia Hungary/2/attacker: [2]
    Slovakia Hungary/2/defender: [6]
  expect:
    status: [complete]
    units: {Eastern Poland: '', Slovakia Hungary: "United States: 1 bushmaster infantry"}
    control: {Slovakia Hungary: United States}

- id: bushmaster-infantry-defends
  title: A bushmaster infantry defends at 3
  rule: [adv-us-minority-bushmasters]
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "United States: 1 bushmaster infantry"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice:
    Eastern Poland/1/attacker: [6]
    Eastern Poland/1/defender: [4]
    Eastern Poland/2/defender: [3]
    Eastern Poland/2/attacker: [6]
  expect: {status: [complete], units: {Slovakia Hungary: '', Eastern Poland: "United States: 1 bushmaster infantry"}}

- id: buffalo-infantry-defends
  title: A buffalo infantry defends at 3
  rule: [adv-us-minority-buffalo]
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "United States: 1 buffalo infantry"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice:
    Eastern Poland/1/attacker: [6]
    Eastern Poland/1/defender: [4]
    Eastern Poland/2/defender: [3]
    Eastern Poland/2/attacker: [6]
  expect: {status: [complete], units: {Slovakia Hungary: '', Eastern Poland: "United States: 1 buffalo infantry"}}

- id: tuskegee-fighter-attacks
  title: A tuskegee fighter attacks at 3, and rolls a miss again
  rule: [adv-us-minority-tuskegee]
  power: United States
  round: 4
  units: {Eastern Poland: "United States: 1 tuskegee fighter", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 tuskegee fighter from Eastern Poland to Slovakia Hungary\ndone"]
  dice: {Slovakia Hungary/1/attacker: [4], Slovakia Hungary/1/attacker/aces: [3], Slovakia Hungary/1/defender: [6]}
  expect: {status: [complete], units: {Eastern Poland: "United States: 1 tuskegee fighter", Slovakia Hungary: ''}}

- id: tuskegee-fighter-defends
  title: A tuskegee fighter takes 2 hits, and heals
  rule: [adv-us-minority-tuskegee]
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 infantry", Eastern Poland: "United States: 1 tuskegee fighter"}
  orders: ["move 1 infantry from Slovakia Hungary to Eastern Poland\ndone"]
  dice: {Eastern Poland/1/attacker: [1], Eastern Poland/1/defender: [4]}
  expect: {status: [complete], units: {Slovakia Hungary: '', Eastern Poland: "United States: 1 tuskegee fighter"}}

- id: 452nd
  title: The 452nd hits on 2
  rule: [adv-us-minority-452nd]
  power: Germany
  round: 4
  units: {Slovakia Hungary: "Germany: 1 fighter", Eastern Poland: "United States: 1 crack aaa, 1 infantry"}
  orders: ["move 1 fighter from Slovakia Hungary to Eastern Poland\ndone"]
  dice: {Eastern Poland/aa: [2]}
  expect:
    status: [complete]
    units: {Slovakia Hungary: '', Eastern Poland: "United States: 1 crack aaa, 1 infantry"}

- id: 761st
  title: The 761st attacks with 2 dice
  rule: [adv-us-minority-761st]
  power: United States
  round: 4
  units: {Eastern Poland: "United States: 1 black-panther tank", Slovakia Hungary: "Germany: 1 infantry"}
  orders: ["move 1 black-panther tank from Eastern Poland to Slovakia Hungary\ndone"]
  dice: {Slovakia Hungary/1/attacker: [6, 3], Slovakia Hungary/1/defender: [6]}
  expect:
    status: [complete]
    units: {Eastern Poland: '', Slovakia Hungary: "United States: 1 black-panther tank"}
    control: {Slovakia Hungary: United States}

- id: flying-tigers
  title: Aircraft are built in China, as Chinese units
  rule: [adv-us-minority-flying-tigers]
  power: United States
  round: 4
  treasury: {United States: 12}
  advantages: {United States: [adv-us-minority-flying-tigers]}
  orders: ["buy 1 tank\nplace 1 tank in Yunnan\ndone", "buy 1 bomber\nplace 1 bomber in Yunnan\ndone"]
  expect: {status: [rejected, complete], units: {Yunnan: "China: 1 bomber"}}

- id: philippine-scout-infantry-submerges
  title: A philippine-scout infantry fires first, and submerges on land
  rule: [adv-us-minority-philippine-division]
  power: Germany
  round: 4
  standing: {United States: "defending anywhere: submerge"}
  units: {Slovakia Hungary: "Germany: 1 tank", Eastern Poland: "United States: 1 philippine-scout infantry"}
  orders: ["move 1 tank from Slovakia Hungary to Eastern Poland\ndone"]
  dice: {Eastern Poland/1/attacker: [6], Eastern Poland/1/defender-first: [6]}
  expect:
    status: [complete]
    units: {Slovakia Hungary: '', Eastern Poland: "Germany: 1 tank; United States: 1 philippine-scout infantry"}
    control: {Eastern Poland: Germany}

- id: 201st
  title: The 201st doubles its raid after the cap
  rule: [adv-us-minority-201st]
  power: United States
  round: 4
  treasury: {Germany: 20}
  units: {Eastern Poland: "United States: 1 aztec-eagle bomber", Romania: "Germany: 1 factory"}
  orders: ["raid Romania with 1 bomber from Eastern Poland\ndone"]
  dice: {Romania/raid/damage: [5]}
  expect: {status: [complete], treasury: {Germany: 14}}

- id: uss-mason
  title: The Mason shrugs off a submarine hit, and rolls a miss again
  rule: [adv-us-minority-uss-mason]
  power: United States
  round: 4
  units: {sz101: "United States: 1 mason escort", sz102: "Germany: 1 submarine"}
  orders: ["move 1 mason escort from sz101 to sz102\ndone"]
  dice: {sz102/1/defender-subs: [1], sz102/1/attacker: [6], sz102/1/attacker/aces: [2]}
  expect: {status: [complete], units: {sz101: '', sz102: "United States: 1 mason escort"}}
