# 1942: stopping a battle to ask.
edition: "1942"
cases:

- id: defender-is-asked-for-casualties
  title: The turn stops before the defender rolls, and goes on to its end with the answer
  source: "the order language, battle plans"
  power: Germany
  treasury: {Germany: 3}
  units:
    West Russia: "Germany: 1 tank"
    Germany: "Germany: 1 factory"
    Archangel: "Soviet Union: 1 infantry, 1 tank"
  standing: {Soviet Union: "defending anywhere: ask"}
  orders:
  - |
    buy 1 infantry
    move 1 tank from West Russia to Archangel
    done
  - "lose 2 infantry"
  - "lose artillery"
  - "retreat"
  - "lose 1 tank"
  dice: {Archangel/1/attacker: [3], Archangel/1/defender: [6, 3]}
  expect:
    status: [waiting, rejected, rejected, rejected, complete]
    units: {West Russia: "", Archangel: "Soviet Union: 1 infantry", Germany: "Germany: 1 factory, 1 infantry"}
    power: United Kingdom

- id: no-die-past-an-open-question
  title: Neither the defender's dice nor a later battle's are rolled while a question is open
  source: "the order language, battle plans"
  power: Germany
  units:
    West Russia: "Germany: 2 tank"
    Archangel: "Soviet Union: 1 infantry, 1 tank"
    Russia: "Soviet Union: 1 infantry"
  standing: {Soviet Union: "defending Archangel: ask"}
  orders:
  - |
    move 1 tank from West Russia to Russia
    move 1 tank from West Russia to Archangel
    done
  dice: {Archangel/1/attacker: [1]}
  expect:
    status: [waiting]
    units:
      West Russia: ""
      Archangel: "Soviet Union: 1 infantry, 1 tank; Germany: 1 tank"
      Russia: "Soviet Union: 1 infantry; Germany: 1 tank"

- id: no-question-without-a-choice
  title: Like units, and a side that loses everything, are never asked
  source: "the order language, battle plans"
  power: Germany
  units:
    West Russia: "Germany: 1 tank"
    Archangel: "Soviet Union: 2 infantry"
  standing: {Soviet Union: "defending anywhere: ask"}
  orders:
  - |
    move 1 tank from West Russia to Archangel
    done
  dice: {Archangel/1/attacker: [1], Archangel/1/defender: [1, 6]}
  expect:
    status: [complete]
    units: {West Russia: "", Archangel: "Soviet Union: 1 infantry"}

- id: ask-once-then-the-plan
  title: After the first question of a battle the plan decides, and a new standing order comes too late for it
  source: "the order language, battle plans"
  power: Germany
  units:
    West Russia: "Germany: 1 tank"
    Archangel: "Soviet Union: 1 infantry, 1 artillery, 1 tank"
  standing: {Soviet Union: "defending anywhere: ask once; lose tank"}
  orders:
  - |
    move 1 tank from West Russia to Archangel
    done
  - "defending anywhere: lose infantry"
  - "lose artillery"
  dice:
    Archangel/1/attacker: [1]
    Archangel/1/defender: [6, 6, 6]
    Archangel/2/attacker: [1]
    Archangel/2/defender: [1, 6]
  expect:
    status: [waiting, draft, complete]
    units: {West Russia: "", Archangel: "Soviet Union: 1 infantry"}

- id: attacker-is-asked-whether-to-retreat
  title: The attacker fights on, and then must name one of two lines of retreat
  source: "Press Attack or Retreat"
  power: Soviet Union
  units:
    Russia: "Soviet Union: 1 infantry"
    Caucasus: "Soviet Union: 1 infantry"
    West Russia: "Germany: 1 infantry"
  orders:
  - |
    move 1 infantry from Russia to West Russia
    move 1 infantry from Caucasus to West Russia
    in West Russia: ask
    roll
  - "fight"
  - "retreat"
  - "retreat to Archangel"
  - "Retreat to Moscow."
  - "done"
  dice:
    West Russia/1/attacker: [6, 6]
    West Russia/1/defender: [6]
    West Russia/2/attacker: [6, 6]
    West Russia/2/defender: [6]
  expect:
    status: [waiting, waiting, rejected, rejected, waiting, complete]
    units: {Russia: "Soviet Union: 2 infantry", Caucasus: ""}

- id: asking-commits-the-turn
  title: A question to the defender commits the turn with no die, so a later error only makes it wait
  source: "Submarine Surprise Strike or Submerge"
  power: United Kingdom
  units:
    sz7: "United Kingdom: 1 cruiser"
    sz6: "Germany: 1 submarine"
  standing: {Germany: "defending anywhere: ask"}
  orders:
  - |
    move 1 cruiser from sz7 to sz6
    noncombat
    move 1 tank from India to Persia
    done
  - "submerge"
  - "done"
  expect:
    status: [waiting, waiting, complete]
    error_line: {2: 3}
    units: {sz7: "", sz6: "Germany: 1 submarine; United Kingdom: 1 cruiser"}

- id: an-answer-beats-the-free-hit
  title: A unit named in an answer is lost before a battleship's free hit, and `default` takes the free hit
  source: "Unit Profiles: Battleships"
  power: Germany
  units:
    sz5: "Germany: 1 cruiser"
    sz6: "United Kingdom: 2 destroyer, 1 battleship"
  standing: {United Kingdom: "defending sz6: ask"}
  orders:
  - |
    move 1 cruiser from sz5 to sz6
    done
  - "lose 1 destroyer"
  - "default"
  dice: {sz6/1/attacker: [1], sz6/1/defender: [6, 6, 6], sz6/2/attacker: [1], sz6/2/defender: [6, 1]}
  expect:
    status: [waiting, waiting, complete]
    units: {sz5: "", sz6: "United Kingdom: 1 destroyer, 1 battleship"}

- id: stranded-fighters-are-asked-where-to-land
  title: The answer must be a space that they can reach
  source: "Unit Profiles: Fighters"
  power: Germany
  control: {Norway: United Kingdom}
  units:
    sz5: "Germany: 1 submarine"
    sz6: "United Kingdom: 1 carrier, 1 fighter"
  standing: {United Kingdom: "defending sz6: ask"}
  orders:
  - |
    move 1 submarine from sz5 to sz6
    done
  - "land fighters in Iceland"
  - "land fighters in UK"
  dice: {sz6/1/attacker-subs: [2]}
  expect:
    status: [waiting, rejected, complete]
    units: {sz5: "", sz6: "Germany: 1 submarine", United Kingdom: "United Kingdom: 1 fighter"}

- id: a-draft-asks-nobody
  title: A draft neither stops at a question nor shows that one would be asked
  source: "the order language"
  power: United Kingdom
  units:
    sz7: "United Kingdom: 1 cruiser"
    sz6: "Germany: 1 submarine"
  standing: {Germany: "defending anywhere: ask"}
  orders:
  - |
    move 1 cruiser from sz7 to sz6
    in sz6: ask
  expect:
    status: [draft]
