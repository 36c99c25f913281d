# 1942 Second Edition: the order of placements, and units that are placed unasked. Model-labelled.
edition: "1942"
cases:

- id: fighters-placed-in-written-order
  title: An open count at sea takes its fighters before a later line does, though its carrier comes last
  source: "Mobilize New Units"
  power: Japan
  treasury: {Japan: 44}
  units:
    Japan: "Japan: 1 factory"
  orders:
  - |
    buy 3 fighters, 1 carrier
    place up to 2 fighters in sz60
    place all fighters in Japan
    place 1 carrier in sz60
    done
  expect:
    status: [complete]
    units: {Japan: "Japan: 1 factory, 1 fighter", sz60: "Japan: 1 carrier, 2 fighter"}

- id: condition-counts-units-just-placed
  title: A condition on a placement sees what earlier lines have placed
  source: "Mobilize New Units"
  power: Soviet Union
  treasury: {Soviet Union: 12}
  units:
    Russia: "Soviet Union: 1 factory"
    Caucasus: "Soviet Union: 1 factory"
  orders:
  - |
    buy 2 infantry, 1 tank
    place 2 infantry in Russia
    if 2 infantry in Russia: place 1 tank in Caucasus
    otherwise: place 1 tank in Russia
    done
  expect:
    status: [complete]
    units: {Russia: "Soviet Union: 1 factory, 2 infantry", Caucasus: "Soviet Union: 1 factory, 1 tank"}

- id: nothing-is-crowded-out-unasked
  title: Infantry is not placed unasked where that would send a ship back
  source: "Mobilize New Units"
  power: Japan
  treasury: {Japan: 32}
  units:
    Japan: "Japan: 1 factory"
  orders:
  - |
    buy 8 infantry, 1 destroyer
    done
  - |
    buy 8 infantry, 1 destroyer
    place 1 destroyer in sz62
    done
  expect:
    status: [rejected, complete]
    units: {Japan: "Japan: 1 factory, 7 infantry", sz62: "Japan: 1 destroyer"}
    treasury: {Japan: 33}
