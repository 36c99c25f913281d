# More situations of Classic: where two rules meet.
edition: classic
cases:

- id: defending-submarine-cannot-follow-the-attackers
  title: The attacking submarine withdraws first, and so closes the defender's only way out
  source: classic.txt 787-789, 899
  power: United Kingdom
  units:
    North Sea Zone: "United Kingdom: 1 submarine, 1 battleship"
    Baltic Sea Zone: "Germany: 1 submarine"
  standing: {Germany: "defending anywhere: withdraw"}
  orders:
  - |
    move 1 submarine, 1 battleship from North Sea Zone to Baltic Sea Zone
    in Baltic Sea Zone: withdraw
    done
  dice:
    Baltic Sea Zone/1/attacker-subs: [6]
    Baltic Sea Zone/1/attacker: [6]
    Baltic Sea Zone/1/defender: [6]
    Baltic Sea Zone/2/attacker: [1]
    Baltic Sea Zone/2/defender: [6]
  expect:
    status: [complete]
    units: {North Sea Zone: "United Kingdom: 1 submarine", Baltic Sea Zone: "United Kingdom: 1 battleship"}

- id: aircraft-do-not-retreat-without-the-ships
  title: A defending submarine takes the only line of retreat, so the fighter must fight on too
  source: classic-clarifications.txt, Air Units Retreating B
  power: United Kingdom
  units:
    United Kingdom: "United Kingdom: 1 fighter"
    North Sea Zone: "United Kingdom: 1 battleship"
    Baltic Sea Zone: "Germany: 1 submarine, 1 transport"
  standing: {Germany: "defending anywhere: withdraw"}
  orders:
  - |
    move 1 battleship from North Sea Zone to Baltic Sea Zone
    move 1 fighter from United Kingdom to Baltic Sea Zone
    in Baltic Sea Zone: retreat after round 1
    done
  dice:
    Baltic Sea Zone/1/attacker: [6, 6]
    Baltic Sea Zone/1/defender: [6, 6]
    Baltic Sea Zone/2/attacker: [1, 6]
    Baltic Sea Zone/2/defender: [6]
  expect:
    status: [complete]
    units: {North Sea Zone: "Germany: 1 submarine", Baltic Sea Zone: "United Kingdom: 1 battleship"}

- id: blitzed-gun-still-fires-at-a-passing-bomber
  title: Combat moves are simultaneous, so the gun fires although a tank takes it
  source: classic.txt 558, 588
  power: Germany
  units:
    Eastern Europe: "Germany: 1 tank, 1 bomber"
    Karelia S.S.R.: "Soviet Union: 1 aaa"
  orders:
  - |
    move 1 tank from Eastern Europe via Karelia S.S.R. to Caucasus
    move 1 bomber from Eastern Europe via Karelia S.S.R. to Caucasus
    done
  dice: {Karelia S.S.R./flyover: [1]}
  expect:
    status: [complete]
    units: {Eastern Europe: "", Karelia S.S.R.: "Germany: 1 aaa", Caucasus: "Germany: 1 tank"}
    control: {Karelia S.S.R.: Germany, Caucasus: Germany}

- id: landing-in-a-neutral-costs-the-fee
  title: Troops that come by sea violate a neutral too, and the fee must be in hand after purchases
  source: classic.txt 804-809
  power: United Kingdom
  treasury: {United Kingdom: 3}
  units: {West Spain Sea Zone: "United Kingdom: 1 transport [1 tank]"}
  orders:
  - "buy 1 infantry\nunload 1 tank from West Spain Sea Zone to Spain\ndone"
  - "unload 1 tank from West Spain Sea Zone to Spain\ndone"
  expect:
    status: [rejected, complete]
    error_line: {1: 2}
    units: {West Spain Sea Zone: "United Kingdom: 1 transport", Spain: "United Kingdom: 1 tank"}
    control: {Spain: United Kingdom}
    treasury: {United Kingdom: 30}

- id: landing-follows-a-submarines-withdrawal
  title: The zone is clear once the submarine has left it
  source: classic.txt 705, 754
  power: Japan
  units:
    Hawaii Sea Zone: "United States: 1 submarine"
    Wake Island Sea Zone: "Japan: 1 battleship, 1 transport [1 infantry]"
  standing: {United States: "defending anywhere: withdraw to Midway Sea Zone"}
  orders:
  - |
    move 1 battleship, 1 transport from Wake Island Sea Zone to Hawaii Sea Zone
    unload 1 infantry from Hawaii Sea Zone to Hawaiian Islands
    done
  dice: {Hawaii Sea Zone/1/attacker: [6], Hawaii Sea Zone/1/defender: [6]}
  expect:
    status: [complete]
    units:
      Wake Island Sea Zone: ""
      Hawaii Sea Zone: "Japan: 1 battleship, 1 transport"
      Midway Sea Zone: "United States: 1 submarine"
      Hawaiian Islands: "Japan: 1 infantry"
    control: {Hawaiian Islands: Japan}

- id: assault-may-leave-an-infantry-aboard
  title: Cargo need not be unloaded, but what stays aboard cannot land elsewhere in that turn
  source: classic.txt 740
  power: United Kingdom
  units: {United Kingdom: "United Kingdom: 2 infantry", North Sea Zone: "United Kingdom: 1 transport"}
  orders:
  - "load 2 infantry from United Kingdom to North Sea Zone\ndone"
  - |
    load 2 infantry from United Kingdom to North Sea Zone
    unload 1 infantry from North Sea Zone to Western Europe
    noncombat
    unload 1 infantry from North Sea Zone to United Kingdom
    done
  - |
    load 2 infantry from United Kingdom to North Sea Zone
    unload 1 infantry from North Sea Zone to Western Europe
    done
  expect:
    status: [rejected, rejected, complete]
    error_line: {1: 1, 2: 4}
    units:
      United Kingdom: ""
      North Sea Zone: "United Kingdom: 1 transport [1 infantry]"
      Western Europe: "United Kingdom: 1 infantry"
    control: {Western Europe: United Kingdom}
