# Free units, as a club's house rules would give them.
edition: north-quabbin
cases:
- &levy
  id: free-units-go-to-the-capital
  title: Without an order, a free unit goes to the capital
  power: Italy
  round: 4
  setup: empty
  house_rules:
    levy:
      power: Italy
      effects: [{does: muster, at: before placement, gives: {infantry: 1}, into: own & home, order: raise, most: 2}]
  orders: [done]
  expect:
    status: [complete]
    units: {Southern Italy: "Italy: 1 infantry"}
    told: ["Levy: Italy raised 1 infantry in Southern Italy"]

- <<: *levy
  id: free-units-go-to-a-factory-or-the-front
  title: Of other places, a factory comes first and then the front
  house_rules:
    levy:
      power: Italy
      effects:
      - {does: muster, at: before placement, gives: {infantry: 1}, into: [Libya, Northern Italy, Tobruk], order: raise}
      - {does: muster, at: before placement, gives: {tank: 1}, into: [Sardinia, Tobruk], order: raise}
  units: {Northern Italy: "Italy: 1 factory"}
  expect:
    status: [complete]
    units: {Northern Italy: "Italy: 1 factory, 1 infantry", Tobruk: "Italy: 1 tank"}

- <<: *levy
  id: an-order-chooses-the-place
  title: The order need not name the rule
  orders: ["raise in Sicily\ndone"]
  expect:
    status: [complete]
    units: {Sicily: "Italy: 1 infantry"}

- <<: *levy
  id: an-order-names-the-units
  title: The order may name the units instead, but only those that are given
  orders: ["raise 2 infantry in Sicily\ndone", "raise 1 tank in Sicily\ndone", "raise 1 inf in Sicily\ndone"]
  expect:
    status: [rejected, rejected, complete]
    error: It has Levy to place
    units: {Sicily: "Italy: 1 infantry"}

- <<: *levy
  id: an-order-names-a-unit-with-no-count
  title: A unit's name alone will do
  orders: ["raise infantry in Sicily\ndone"]
  expect:
    status: [complete]
    units: {Sicily: "Italy: 1 infantry"}

- <<: *levy
  id: a-wrong-place-is-refused
  title: A place that the rule does not allow is refused, with one that it does
  orders: ["raise levy in Germany\ndone"]
  expect:
    status: [rejected]
    error: raise Levy in Southern Italy

- <<: *levy
  id: a-free-unit-is-placed-once
  title: A second order has nothing to place
  orders: ["raise in Sicily\nraise levy in Libya\ndone"]
  expect:
    status: [rejected]
    error_line: {1: 2}
    error: Italy has nothing to place for free now

- <<: *levy
  id: no-more-than-the-most
  title: Nothing is given while the most are in play, even as cargo
  units: {Libya: "Italy: 1 infantry", sz95: "Italy: 1 transport [1 infantry]"}
  expect: {status: [complete]}

- <<: *levy
  id: units-for-another-power
  title: The order may choose among the powers that can have them
  house_rules:
    levy:
      power: Italy
      effects: [{does: muster, at: before placement, gives: {tank: 1}, to: [Finland, Italy], into: Libya, order: raise}]
  orders: ["raise in Libya for Finland\ndone"]
  expect:
    status: [complete]
    units: {Libya: "Finland: 1 tank"}
    told: [Finland raised 1 tank in Libya]
