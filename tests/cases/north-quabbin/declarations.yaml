edition: north-quabbin
cases:
- id: dug-in-infantry-hit-on-3
  title: Japanese infantry on an island defend at 3
  rule: adv-japan-dug-in
  power: United States
  advantages: {Japan: [adv-japan-dug-in]}
  units:
    Iwo Jima: "Japan: 1 infantry"
    sz17: "United States: 1 transport [1 infantry]"
  orders:
  - |
    unload 1 infantry from sz17 to Iwo Jima
    done
  dice: {Iwo Jima/1/attacker: [6], Iwo Jima/1/defender: [3]}
  expect:
    status: [complete]
    units: {sz17: "United States: 1 transport"}
    told: ["Dug-in Defenders"]

- id: winter-lasts-a-round
  title: The Russian winter holds through the enemy's turn
  rule: adv-ussr-winter
  power: Soviet Union
  round: 4
  advantages: {Soviet Union: [adv-ussr-winter]}
  units:
    Amur: "Soviet Union: 1 infantry"
    Korea: "Japan: 1 infantry"
  orders:
  - |
    declare Russian winter
    done
  - done
  - |
    move 1 infantry from Korea to Amur
    done
  dice: {Amur/1/attacker: [6], Amur/1/defender: [3]}
  expect:
    status: [complete, complete, complete]
    units: {Korea: ""}
    marks: [{name: adv-ussr-winter, power: Soviet Union}]
