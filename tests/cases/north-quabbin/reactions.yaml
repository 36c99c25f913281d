edition: north-quabbin
cases:
- id: treaty-infantry
  title: Six infantry meet the first Japanese attack
  rule: adv-ussr-nonaggression
  power: Japan
  round: 4
  advantages: {Soviet Union: [adv-ussr-nonaggression]}
  units:
    Manchuria: "Japan: 1 infantry"
  orders:
  - |
    move 1 infantry from Manchuria to Amur
    done
  dice: {Amur/1/attacker: [6], Amur/1/defender: [1, 1, 1, 1, 1, 1]}
  expect:
    status: [complete]
    units: {Manchuria: "", Amur: "Soviet Union: 6 infantry"}

- id: treaty-infantry-where-they-are-told
  title: A standing order picks among the named territories
  rule: adv-ussr-nonaggression
  power: Japan
  round: 4
  advantages: {Soviet Union: [adv-ussr-nonaggression]}
  board: {spaces: {Stanovoy: {owner: Soviet Union, neighbours: [Amur]}}}
  standing: {Soviet Union: "defending anywhere: treaty infantry to Stanovoy"}
  units:
    Manchuria: "Japan: 1 infantry"
  orders:
  - |
    move 1 infantry from Manchuria to Amur
    done
  expect:
    status: [complete]
    units: {Manchuria: "", Amur: "Japan: 1 infantry", Stanovoy: "Soviet Union: 6 infantry"}
    control: {Amur: Japan}

- id: striking-first-forfeits-them
  title: A Soviet attack on Japan loses the advantage
  rule: adv-ussr-nonaggression
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-nonaggression]}
  units:
    Amur: "Soviet Union: 1 infantry"
    Manchuria: "Japan: 1 infantry"
  orders:
  - |
    move 1 infantry from Amur to Korea
    done
  - done
  - |
    move 1 infantry from Manchuria to Amur
    done
  expect:
    status: [complete, complete, complete]
    units: {Manchuria: "", Amur: "Japan: 1 infantry", Korea: "Soviet Union: 1 infantry"}
    control: {Amur: Japan, Korea: Soviet Union}
    marks: [{name: struck Japan}]

- id: kamikazes-meet-a-landing
  title: A kamikaze misses and then sinks the bombarding cruiser, which fires no more, and dies
  rule: adv-japan-kamikaze
  power: United States
  round: 4
  advantages: {Japan: [adv-japan-kamikaze]}
  standing: {Japan: "defending anywhere: kamikaze"}
  units:
    sz21: "United States: 1 cruiser, 1 transport [1 infantry]"
    Okinawa: "Japan: 1 fighter, 1 airfield, 1 infantry"
  orders:
  - |
    move 1 cruiser from sz21 to sz19
    move 1 infantry from sz21 via sz19 to Okinawa
    done
  dice: {sz19/1/defender-first: [5], sz19/1/attacker: [6], sz19/2/defender-first: [4], Okinawa/1/attacker: [6], Okinawa/1/defender: [1]}
  expect:
    status: [complete]
    units: {sz21: "", sz19: "United States: 1 transport", Okinawa: "Japan: 1 airfield, 1 infantry"}
    told: [Kamikaze Attacks]

- id: six-kamikazes-and-their-targets
  title: Six of seven go, a jet hits on 5, and the named ship is the one hit
  rule: adv-japan-kamikaze
  power: United States
  round: 4
  advantages: {Japan: [adv-japan-kamikaze]}
  standing: {Japan: "defending sz19: kamikaze; target destroyer"}
  units:
    sz21: "United States: 1 cruiser, 1 destroyer"
    sz19: "Japan: 1 destroyer"
    Okinawa: "Japan: 7 jet-fighter, 1 airfield"
  orders:
  - |
    move 1 cruiser, 1 destroyer from sz21 to sz19
    in sz19: retreat after round 1
    done
  dice: {sz19/1/defender-first: [6, 6, 5, 6, 6, 6], sz19/1/attacker: [6], sz19/1/defender: [6]}
  expect:
    status: [complete]
    units: {sz21: "United States: 1 cruiser", Okinawa: "Japan: 6 jet-fighter, 1 airfield"}

- id: kamikazes-need-an-airfield
  title: Aircraft on an island without one stay there
  power: United States
  round: 4
  advantages: {Japan: [adv-japan-kamikaze]}
  standing: {Japan: "defending anywhere: kamikaze"}
  units:
    sz21: "United States: 1 destroyer"
    sz19: "Japan: 1 destroyer"
    Okinawa: "Japan: 1 fighter"
  orders:
  - |
    move 1 destroyer from sz21 to sz19
    done
  dice: {sz19/1/attacker: [6], sz19/1/defender: [1]}
  expect:
    status: [complete]
    units: {sz21: ""}

- id: no-kamikazes-unbidden
  title: Without the clause nobody goes
  power: United States
  round: 4
  advantages: {Japan: [adv-japan-kamikaze]}
  units:
    sz21: "United States: 1 destroyer"
    sz19: "Japan: 1 destroyer"
    Okinawa: "Japan: 1 fighter, 1 airfield"
  orders:
  - |
    move 1 destroyer from sz21 to sz19
    done
  dice: {sz19/1/attacker: [6], sz19/1/defender: [1]}
  expect:
    status: [complete]
    units: {sz21: ""}

- id: kaiten-pass-the-screen
  title: Two of three submarines are Kaiten; one sinks the cruiser past its destroyer and Sonar, and dies
  rule: adv-japan-kaiten
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-kaiten]}
  technologies: {United States: [sonar]}
  units:
    sz19: "Japan: 3 submarine"
    sz21: "United States: 1 cruiser, 1 destroyer"
  orders:
  - |
    move 3 submarines from sz19 to sz21
    in sz21: kaiten; target cruiser; retreat after round 1
    done
  dice: {sz21/1/attacker-subs: [3, 4, 6], sz21/1/defender: [6]}
  expect:
    status: [complete]
    units: {sz19: "Japan: 2 submarine", sz21: "United States: 1 destroyer"}

- id: a-kaiten-that-misses
  title: In defence, it fights on as a submarine, misses on a 3 and survives its hit
  rule: adv-japan-kaiten
  power: United States
  round: 4
  advantages: {Japan: [adv-japan-kaiten]}
  standing: {Japan: "defending anywhere: kaiten"}
  units:
    sz19: "Japan: 1 submarine"
    sz21: "United States: 1 destroyer"
  orders:
  - |
    move 1 destroyer from sz21 to sz19
    done
  dice: {sz19/1/defender-subs: [4], sz19/1/attacker: [6], sz19/2/defender-subs: [3], sz19/2/attacker: [6], sz19/3/defender-subs: [2]}
  expect:
    status: [complete]
    units: {sz21: ""}
    told: [Kaiten Torpedoes]

- id: a-super-kaiten
  title: A super submarine hits on 4
  rule: adv-japan-kaiten
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-kaiten]}
  units:
    sz19: "Japan: 1 super submarine"
    sz21: "United States: 1 destroyer"
  orders:
  - |
    move 1 submarine from sz19 to sz21
    in sz21: kaiten
    done
  dice: {sz21/1/attacker-subs: [4]}
  expect:
    status: [complete]
    units: {sz19: "", sz21: ""}

- id: the-free-kaiten
  title: Gaining the advantage places a submarine off Japan
  rule: adv-japan-kaiten
  power: Japan
  round: 4
  house_rules:
    gift: {power: Japan, effects: [{does: grant, at: turn start, rule: adv-japan-kaiten}]}
  orders: [done]
  expect: {status: [complete], units: {sz6: "Japan: 1 submarine"}}

- id: enigma-reinforces
  title: A unit from next door joins the battle and stays
  rule: adv-uk-enigma
  power: Italy
  round: 4
  advantages: {United Kingdom: [adv-uk-enigma]}
  standing: {United Kingdom: "defending Alexandria: reinforce from Egypt with 1 infantry"}
  units:
    Tobruk: "Italy: 1 tank"
    Alexandria: "United Kingdom: 1 infantry, 1 tank"
    Egypt: "United Kingdom: 2 infantry"
  orders:
  - |
    move 1 tank from Tobruk to Alexandria
    done
  dice: {Alexandria/1/attacker: [6], Alexandria/1/defender: [1, 6, 6]}
  expect:
    status: [complete]
    units: {Tobruk: "", Alexandria: "United Kingdom: 2 infantry, 1 tank", Egypt: "United Kingdom: 1 infantry"}
    told: [Enigma Decoded]

- id: enigma-pulls-back
  title: All but the cheapest unit leave
  rule: adv-uk-enigma
  power: Italy
  round: 4
  advantages: {United Kingdom: [adv-uk-enigma]}
  standing: {United Kingdom: "defending Alexandria: pull back to Egypt"}
  units:
    Tobruk: "Italy: 1 tank"
    Alexandria: "United Kingdom: 1 infantry, 1 tank"
    Egypt: "United Kingdom: 2 infantry"
  orders:
  - |
    move 1 tank from Tobruk to Alexandria
    done
  dice: {Alexandria/1/attacker: [6], Alexandria/1/defender: [1]}
  expect:
    status: [complete]
    units: {Tobruk: "", Alexandria: "United Kingdom: 1 infantry", Egypt: "United Kingdom: 2 infantry, 1 tank"}

- id: enigma-is-asked-for
  title: Under ask, the clause is the answer
  rule: adv-uk-enigma
  power: Italy
  round: 4
  advantages: {United Kingdom: [adv-uk-enigma]}
  standing: {United Kingdom: "defending Alexandria: ask once"}
  units:
    Tobruk: "Italy: 1 tank"
    Alexandria: "United Kingdom: 1 infantry, 1 tank"
    Egypt: "United Kingdom: 2 infantry"
  orders:
  - |
    move 1 tank from Tobruk to Alexandria
    done
  - reinforce from Egypt
  dice: {Alexandria/1/attacker: [6], Alexandria/1/defender: [1, 6, 6, 6]}
  expect:
    status: [waiting, complete]
    units: {Tobruk: "", Alexandria: "United Kingdom: 3 infantry, 1 tank", Egypt: ""}

- id: enigma-works-once
  title: Once used, the clause does nothing
  power: Italy
  round: 4
  advantages: {United Kingdom: [adv-uk-enigma]}
  standing: {United Kingdom: "defending Alexandria: pull back to Egypt"}
  marks: [{name: adv-uk-enigma, power: United Kingdom, text: redeploy}]
  units:
    Tobruk: "Italy: 1 tank"
    Alexandria: "United Kingdom: 1 infantry, 1 tank"
    Egypt: "United Kingdom: 2 infantry"
  orders:
  - |
    move 1 tank from Tobruk to Alexandria
    done
  dice: {Alexandria/1/attacker: [6], Alexandria/1/defender: [1, 6]}
  expect:
    status: [complete]
    units: {Tobruk: ""}

- id: enigma-at-sea
  title: A ship comes through a friendly canal
  rule: adv-uk-enigma
  power: Italy
  round: 4
  advantages: {United Kingdom: [adv-uk-enigma]}
  standing: {United Kingdom: "defending sz98: reinforce from sz81"}
  units:
    sz96: "Italy: 1 destroyer"
    sz98: "United Kingdom: 1 destroyer"
    sz81: "United Kingdom: 1 destroyer"
  orders:
  - |
    move 1 destroyer from sz96 to sz98
    done
  dice: {sz98/1/attacker: [6], sz98/1/defender: [1, 6]}
  expect:
    status: [complete]
    units: {sz96: "", sz81: "", sz98: "United Kingdom: 2 destroyer"}

- id: enigma-opens-no-canal
  title: The move keeps the rules of a noncombat move
  power: Italy
  round: 4
  advantages: {United Kingdom: [adv-uk-enigma]}
  standing: {United Kingdom: "defending sz98: reinforce from sz81"}
  control: {Egypt: Italy}
  units:
    sz96: "Italy: 1 destroyer"
    sz98: "United Kingdom: 1 destroyer"
    sz81: "United Kingdom: 1 destroyer"
  orders:
  - |
    move 1 destroyer from sz96 to sz98
    done
  dice: {sz98/1/attacker: [6], sz98/1/defender: [1]}
  expect:
    status: [complete]
    units: {sz96: ""}

- id: coastwatchers
  title: ANZAC reinforces against Japan
  rule: adv-anzac-coastwatchers
  power: Japan
  round: 4
  advantages: {ANZAC: [adv-anzac-coastwatchers]}
  control: {Northern Territory: Japan}
  standing: {ANZAC: "defending Queensland: reinforce from New South Wales"}
  units:
    Northern Territory: "Japan: 1 infantry"
    New South Wales: "ANZAC: 1 infantry"
  orders:
  - |
    move 1 infantry from Northern Territory to Queensland
    done
  dice: {Queensland/1/attacker: [6], Queensland/1/defender: [1]}
  expect:
    status: [complete]
    units: {Northern Territory: "", New South Wales: "", Queensland: "ANZAC: 1 infantry"}

- id: peasants-disperse
  title: One infantry is cashed after each cycle
  rule: adv-china-peasant-army
  power: Japan
  round: 4
  advantages: {China: [adv-china-peasant-army]}
  standing: {China: "defending anywhere: disperse"}
  units:
    Kwangsi: "Japan: 1 tank"
    Hunan: "China: 2 infantry"
  orders:
  - |
    move 1 tank from Kwangsi to Hunan
    done
  dice: {Hunan/1/attacker: [6], Hunan/1/defender: [6, 6], Hunan/2/attacker: [6], Hunan/2/defender: [6]}
  expect:
    status: [complete]
    units: {Kwangsi: "", Hunan: "Japan: 1 tank"}
    control: {Hunan: Japan}
    treasury: {China: 6}

- id: the-eighth-route-army-strikes-the-rear
  title: The survivor yields the territory, and then attacks behind the lines
  rule: adv-china-eighth-route-army
  power: Japan
  round: 4
  advantages: {China: [adv-china-eighth-route-army]}
  standing: {China: "defending anywhere: melt away"}
  units:
    Kwangsi: "Japan: 1 tank"
    Hunan: "China: 2 infantry"
  orders:
  - |
    move 1 tank from Kwangsi to Hunan
    done
  - |
    move 1 infantry from Hunan to Kwangsi
    done
  dice: {Hunan/1/attacker: [1], Hunan/1/defender: [6, 6]}
  expect:
    status: [complete, complete]
    units: {Kwangsi: "China: 1 infantry", Hunan: "Japan: 1 tank"}
    control: {Hunan: Japan, Kwangsi: China}

- id: the-eighth-route-army-must-fight-if-it-stays
  title: Left without orders, it attacks
  rule: adv-china-eighth-route-army
  power: Japan
  round: 4
  advantages: {China: [adv-china-eighth-route-army]}
  standing: {China: "defending anywhere: melt away"}
  units:
    Kwangsi: "Japan: 1 tank"
    Hunan: "China: 2 infantry"
  orders:
  - |
    move 1 tank from Kwangsi to Hunan
    done
  - done
  dice: {Hunan/1/attacker: [1, 1], Hunan/1/defender: [6, 6, 6]}
  expect:
    status: [complete, complete]
    units: {Kwangsi: "", Hunan: "China: 1 infantry"}

- id: melting-away-is-once-a-round
  title: The second battle is fought out
  rule: adv-china-eighth-route-army
  power: Japan
  round: 4
  advantages: {China: [adv-china-eighth-route-army]}
  standing: {China: "defending anywhere: melt away"}
  units:
    Kwangsi: "Japan: 2 tank"
    Hunan: "China: 1 infantry"
    Yunnan: "China: 1 infantry"
  orders:
  - |
    move 1 tank from Kwangsi to Yunnan
    move 1 tank from Kwangsi to Hunan
    done
  dice: {Hunan/1/attacker: [6], Hunan/1/defender: [6], Yunnan/1/attacker: [6], Yunnan/1/defender: [6], Yunnan/2/attacker: [1], Yunnan/2/defender: [6]}
  expect:
    status: [complete]
    units: {Kwangsi: "", Hunan: "Japan: 1 tank; China: 1 infantry", Yunnan: "Japan: 1 tank"}
    control: {Hunan: Japan, Yunnan: Japan}

- id: greece-concedes
  title: After a cycle the infantry go home and the tank is lost
  rule: adv-greece-honorable-defeat
  power: Germany
  round: 4
  advantages: {Greece: [adv-greece-honorable-defeat]}
  control: {Albania: Greece}
  standing: {Greece: "defending anywhere: concede after round 1"}
  sides: {Greece: Allies}
  units:
    Bulgaria: "Germany: 1 tank"
    Albania: "Greece: 2 infantry, 1 tank"
  orders:
  - |
    move 1 tank from Bulgaria to Albania
    done
  dice: {Albania/1/attacker: [6], Albania/1/defender: [6, 6, 6]}
  expect:
    status: [complete]
    units: {Bulgaria: "", Albania: "Germany: 1 tank", Greece: "Greece: 2 infantry"}
    control: {Albania: Italy}

- id: greece-concedes-an-attack
  title: The attacker may concede too
  rule: adv-greece-honorable-defeat
  power: Greece
  round: 4
  advantages: {Greece: [adv-greece-honorable-defeat]}
  sides: {Greece: Allies}
  units:
    Greece: "Greece: 1 infantry, 1 tank"
    Albania: "Italy: 1 infantry"
  orders:
  - |
    move all units from Greece to Albania
    in Albania: concede after round 1
    done
  dice: {Albania/1/attacker: [6, 6], Albania/1/defender: [6]}
  expect:
    status: [complete]
    units: {Greece: "Greece: 1 infantry"}

- id: the-capital-is-not-conceded
  title: There is nowhere to go
  power: Germany
  round: 4
  advantages: {Greece: [adv-greece-honorable-defeat]}
  standing: {Greece: "defending anywhere: concede"}
  sides: {Greece: Allies}
  units:
    Bulgaria: "Germany: 1 tank"
    Greece: "Greece: 1 infantry"
  orders:
  - |
    move 1 tank from Bulgaria to Greece
    done
  dice: {Greece/1/attacker: [6], Greece/1/defender: [1]}
  expect:
    status: [complete]
    units: {Bulgaria: ""}

- id: ice-on-finlands-turn
  title: A battleship rolls twice, and a cruiser survives the 4 that sinks a destroyer
  rule: adv-finland-arctic-shores
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-arctic-shores]}
  units:
    sz115: "Soviet Union: 1 battleship, 1 cruiser, 1 destroyer"
  orders:
  - |
    declare arctic shores in sz115
    done
  dice: {sz115/ice: [5, 6, 4, 4]}
  expect:
    status: [complete]
    units: {sz115: "Soviet Union: 1 cruiser"}

- id: ice-stops-a-landing
  title: On the enemy turn a transport sinks with its troops
  rule: adv-finland-arctic-shores
  power: Soviet Union
  round: 4
  advantages: {Finland: [adv-finland-arctic-shores]}
  standing: {Finland: "defending anywhere: declare arctic shores"}
  units:
    sz115: "Soviet Union: 1 transport"
    Novgorod: "Soviet Union: 1 infantry"
  orders:
  - |
    move 1 infantry from Novgorod via sz115 to Finland
    done
  dice: {sz115/ice: [4]}
  expect:
    status: [complete]
    units: {sz115: "", Novgorod: ""}

- id: the-ice-comes-once
  title: The order is refused once the clause has been used
  rule: adv-finland-arctic-shores
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-arctic-shores]}
  marks: [{name: adv-finland-arctic-shores, power: Finland, text: declare arctic shores}]
  units:
    sz115: "Soviet Union: 1 destroyer"
  orders:
  - |
    declare arctic shores in sz115
    done
  expect:
    status: [rejected]
    error: only once in a game

- id: scorched-on-capture
  title: The named structures are destroyed, and the captor gets the rest
  rule: adv-portugal-scorched-earth
  power: Germany
  round: 4
  advantages: {Portugal: [adv-portugal-scorched-earth]}
  control: {Spain: Germany}
  standing: {Portugal: "defending anywhere: scorch factory, aaa"}
  sides: {Portugal: Allies}
  units:
    Spain: "Germany: 1 tank"
    Portugal: "Portugal: 1 factory, 1 airfield, 1 aaa, 1 infantry"
  orders:
  - |
    move 1 tank from Spain to Portugal
    done
  dice: {Portugal/1/attacker: [1], Portugal/1/defender: [6]}
  expect:
    status: [complete]
    units: {Spain: "", Portugal: "Germany: 1 tank, 1 airfield"}
    control: {Portugal: Germany}

- id: scorched-by-order
  title: Portugal destroys a structure on its own turn
  rule: adv-portugal-scorched-earth
  power: Portugal
  round: 4
  advantages: {Portugal: [adv-portugal-scorched-earth]}
  sides: {Portugal: Allies}
  units:
    Portugal: "Portugal: 1 factory, 1 airfield, 1 aaa, 1 infantry"
  orders:
  - |
    scorch 1 airfield in Portugal
    done
  expect:
    status: [complete]
    units: {Portugal: "Portugal: 1 factory, 1 aaa, 1 infantry"}

- id: troops-are-not-scorched
  title: Only structures and AA guns can be
  rule: adv-portugal-scorched-earth
  power: Portugal
  round: 4
  advantages: {Portugal: [adv-portugal-scorched-earth]}
  sides: {Portugal: Allies}
  units:
    Portugal: "Portugal: 1 factory, 1 airfield, 1 aaa, 1 infantry"
  orders:
  - |
    scorch 1 infantry in Portugal
    done
  expect:
    status: [rejected]
    error: does not apply to infantry

- id: a-kamikaze-picks-its-warship-past-a-destroyer
  title: A kamikaze picks its warship past a destroyer
  rule: adv-japan-kamikaze
  power: United States
  round: 4
  advantages: {Japan: [adv-japan-kamikaze]}
  standing: {Japan: "defending anywhere: kamikaze; target transport, cruiser"}
  dice: {sz17/1/defender-first: [4]}
  units:
    sz18: "United States: 1 cruiser, 1 destroyer, 1 transport [1 infantry]"
    Iwo Jima: "Japan: 1 fighter, 1 airfield"
  orders:
  - |
    move 1 cruiser, 1 destroyer from sz18 to sz17
    move 1 infantry from sz18 via sz17 to Iwo Jima
    done
  expect:
    status: [complete]
    units:
      sz18: ""
      sz17: "United States: 1 destroyer, 1 transport"
      Iwo Jima: "United States: 1 infantry, 1 airfield"
    control: {Iwo Jima: United States}

- id: a-kaiten-never-hits-a-submarine
  title: A kaiten never hits a submarine
  rule: adv-japan-kaiten
  power: Japan
  round: 4
  advantages: {Japan: [adv-japan-kaiten]}
  dice: {sz17/1/attacker-subs: [3], sz17/1/defender-subs: [6]}
  units:
    sz18: "Japan: 1 submarine"
    sz17: "United States: 1 submarine, 1 destroyer"
  orders:
  - |
    move 1 submarine from sz18 to sz17
    in sz17: kaiten; target submarine
    done
  expect:
    status: [complete]
    units:
      sz18: ""
      sz17: "United States: 1 submarine"
