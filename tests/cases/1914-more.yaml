# More situations of 1914: where two rules meet. A note that starts "Ruling" marks a case that rests on one.
edition: "1914"
cases:

# Control and capitals

- id: no-liberation-if-the-capital-falls-later-in-the-phase
  title: A failed attack loses Paris, so the British keep Lorraine, whose battle came first
  source: 1914.txt 610
  power: British Empire
  round: 3
  control: {Paris: null, Lorraine: Germany}
  units: {Paris: "Germany: 1 infantry; British Empire: 1 infantry", Picardy: "British Empire: 1 infantry"}
  orders: ["move 1 infantry from Picardy to Lorraine\nattack Paris\ndone"]
  dice: {Paris/1/attacker: [6], Paris/1/defender: [1]}
  expect:
    status: [complete]
    units: {Paris: "Germany: 1 infantry", Picardy: "", Lorraine: "British Empire: 1 infantry"}
    control: {Paris: Germany, Lorraine: British Empire}

- id: emptied-capital-gets-its-territories-back
  title: Both armies die in Paris, which returns to France with what the British held for it
  source: 1914.txt 598, 620
  power: British Empire
  round: 3
  control: {Paris: Germany, Picardy: British Empire}
  units: {Paris: "Germany: 1 infantry", Picardy: "British Empire: 1 infantry"}
  orders: ["move 1 infantry from Picardy to Paris\ndone"]
  dice: {Paris/1/attacker: [1], Paris/1/defender: [1]}
  expect:
    status: [complete]
    units: {Paris: "", Picardy: ""}
    control: {Paris: France, Picardy: France}
    treasury: {British Empire: 30}

- id: abandoning-your-capital-loses-the-treasury
  title: The last Italian leaves a contested Rome, and Austria-Hungary takes it with the unspent IPCs
  source: 1914.txt 469, 614-618
  power: Italy
  round: 3
  treasury: {Italy: 7}
  control: {Rome: null}
  units: {Rome: "Italy: 1 infantry; Austria-Hungary: 1 infantry"}
  orders: ["move 1 infantry from Rome to Naples\ndone"]
  expect:
    status: [complete]
    units: {Rome: "Austria-Hungary: 1 infantry", Naples: "Italy: 1 infantry"}
    control: {Rome: Austria-Hungary}
    treasury: {Italy: 0, Austria-Hungary: 7}

- id: defenders-keep-their-holder-unless-they-claim
  title: After a failed attack on a conquest, the allies in it may give it to another of them
  source: 1914.txt 461, 596
  power: Russia
  round: 3
  control: {Poland: Germany, Ukraine: Germany}
  units:
    Belarus: "Russia: 2 infantry"
    Poland: "Germany: 1 infantry; Austria-Hungary: 2 infantry"
    Ukraine: "Germany: 1 infantry; Austria-Hungary: 2 infantry"
  standing: {Austria-Hungary: "defending Ukraine: claim for Austria-Hungary"}
  orders: ["move 1 infantry from Belarus to Poland\nmove 1 infantry from Belarus to Ukraine\ndone"]
  dice: {Poland/1/attacker: [6], Poland/1/defender: [1, 6, 6], Ukraine/1/attacker: [6], Ukraine/1/defender: [1, 6, 6]}
  expect:
    status: [complete]
    units: {Belarus: ""}
    control: {Ukraine: Austria-Hungary}

- id: any-ally-may-name-the-neutrals-defender
  title: France alone has said who is to represent Holland, and that is enough
  source: 1914.txt 366
  power: Germany
  units: {Ruhr: "Germany: 1 infantry"}
  standing: {France: "defending Holland: claim for France"}
  orders: ["move 1 infantry from Ruhr to Holland\ndone"]
  dice: {Holland/1/attacker: [6], Holland/1/defender: [6, 6, 6, 6]}
  expect:
    status: [complete]
    units: {Ruhr: "", Holland: "Germany: 1 infantry; France: 3 infantry, 1 artillery"}

- id: armistice-frees-the-allies-in-russia-too
  title: After the revolution, the British may leave a contested Russian territory for one that is not theirs
  source: 1914.txt 388
  power: British Empire
  round: 5
  options: {russian-revolution: true}
  flags: [russian-revolution, us-at-war]
  control: {Sevastopol: null, Ukraine: Germany}
  units: {Sevastopol: "British Empire: 2 infantry; Ottoman Empire: 1 infantry"}
  orders: ["move 1 infantry from Sevastopol to Mesopotamia\ndone"]
  expect:
    status: [complete]
    units:
      Sevastopol: "British Empire: 1 infantry; Ottoman Empire: 1 infantry"
      Mesopotamia: "British Empire: 1 infantry"
    control: {Mesopotamia: British Empire}

# Mines and landings

- id: each-ship-meets-the-mines-in-its-own-order
  title: A cruiser that is sunk in sz9 never reaches the mines of sz8, which a submarine enters directly
  source: 1914.txt 507
  power: Germany
  units: {sz10: "Germany: 1 cruiser", sz7: "Germany: 1 submarine"}
  orders: ["move 1 cruiser from sz10 via sz9 to sz8\nmove 1 submarine from sz7 to sz8\ndone"]
  dice: {sz9/mines: [1], sz8/mines: [2]}
  expect:
    status: [complete]
    units: {sz10: "", sz7: "", sz8: "Germany: 1 submarine"}

- id: mines-sink-the-infantry-that-a-fighter-awaited
  title: No army is left without an infantry, so the fighter becomes one and the minor mobilises against it
  source: 1914.txt 465, 507, 590
  note: "Ruling: as with new units, the cheapest unit is exchanged."
  power: Austria-Hungary
  round: 2
  units: {Trieste: "Austria-Hungary: 2 infantry, 1 fighter", sz18: "Austria-Hungary: 1 transport"}
  orders: ["move 1 infantry from Trieste via sz18, sz17 to Albania\nmove 1 fighter from Trieste to Albania\ndone"]
  dice: {sz17/mines: [1], Albania/1/attacker: [6], Albania/1/defender: [6, 6, 6, 6]}
  expect:
    status: [complete]
    units:
      Trieste: "Austria-Hungary: 1 infantry"
      sz18: ""
      Albania: "Austria-Hungary: 1 infantry; Italy: 3 infantry, 1 artillery"

- id: fighter-cannot-wait-ashore-for-a-sea-battle
  title: The fault is on the fighter's line, and by transport it may go, to face the shore guns
  source: 1914.txt 473-475, 515, 719
  power: British Empire
  units:
    Egypt: "British Empire: 2 infantry, 1 fighter"
    sz28: "British Empire: 1 cruiser, 1 transport"
    sz19: "Ottoman Empire: 1 cruiser"
    Smyrna: "Ottoman Empire: 1 infantry, 1 artillery"
  orders:
  - |
    move 1 fighter from Egypt to Smyrna
    move 1 infantry from Egypt via sz28, sz19 to Smyrna
    move 1 cruiser from sz28 to sz19
    attack sz19
    done
  - |
    move 1 infantry, 1 fighter from Egypt via sz28, sz19 to Smyrna
    move 1 cruiser from sz28 to sz19
    attack sz19
    done
  dice: {sz19/1/attacker: [1], sz19/1/defender: [6], Smyrna/shore: [3], Smyrna/1/attacker: [6], Smyrna/1/defender: [6, 6]}
  expect:
    status: [rejected, complete]
    error_line: {1: 1}
    units:
      Egypt: "British Empire: 1 infantry"
      sz28: ""
      sz19: "British Empire: 1 cruiser, 1 transport"
      Smyrna: "British Empire: 1 infantry; Ottoman Empire: 1 infantry, 1 artillery"
    control: {Smyrna: null}

- id: the-line-that-strips-an-army-is-blamed
  title: The infantry that leaves is at fault, and not the tank that leaves after it
  source: 1914.txt 465
  power: Germany
  round: 4
  units: {Ruhr: "Germany: 1 infantry, 1 artillery, 1 tank"}
  orders: ["move 1 infantry from Ruhr to Kiel\nmove 1 tank from Ruhr to Kiel\ndone"]
  expect:
    status: [rejected]
    error_line: {1: 1}

- id: bombardment-counts-the-units-shot-on-the-beach
  title: Two units left the transport, so two battleships fire, although only one unit reaches the shore
  source: 1914.txt 719, 743
  power: British Empire
  units:
    sz19: "British Empire: 2 battleship, 1 transport [2 infantry]"
    Smyrna: "Ottoman Empire: 1 infantry, 1 artillery"
  orders: ["unload 2 infantry from sz19 to Smyrna\ndone"]
  dice: {Smyrna/shore: [1], Smyrna/bombard: [4, 4], Smyrna/1/attacker: [6], Smyrna/1/defender: [6, 6]}
  expect:
    status: [complete]
    units: {sz19: "British Empire: 2 battleship, 1 transport", Smyrna: "British Empire: 1 infantry"}
    control: {Smyrna: British Empire}

- id: transport-may-go-before-a-submerging-submarine
  title: The defender gives up the transport in the round in which its submarine submerges
  source: 1914.txt 659
  power: British Empire
  units: {sz3: "British Empire: 1 cruiser; Germany: 1 submarine, 1 transport"}
  standing: {Germany: "defending sz3: submerge; lose transport"}
  orders: ["attack sz3\ndone"]
  dice: {sz3/1/attacker: [1]}
  expect:
    status: [complete]
    units: {sz3: "British Empire: 1 cruiser; Germany: 1 submarine"}

- id: submerged-submarine-does-not-stop-a-landing
  title: The zone is cleared once the submarine has submerged, and the battleship has had its fight
  source: 1914.txt 711
  power: British Empire
  units:
    sz19: "British Empire: 1 battleship, 1 transport [1 infantry]; Ottoman Empire: 1 submarine"
    Smyrna: "Ottoman Empire: 1 infantry"
  standing: {Ottoman Empire: "defending anywhere: submerge"}
  orders: ["unload 1 infantry from sz19 to Smyrna\nattack sz19\ndone"]
  dice: {sz19/1/attacker: [6], Smyrna/1/attacker: [1], Smyrna/1/defender: [6]}
  expect:
    status: [complete]
    units:
      sz19: "British Empire: 1 battleship, 1 transport; Ottoman Empire: 1 submarine"
      Smyrna: "British Empire: 1 infantry"
    control: {Smyrna: British Empire}
