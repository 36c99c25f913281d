edition: '1942'
cases:
- id: house-rules-change-prices-and-income-in-1942
  title: House rules change prices and income in 1942
  power: Germany
  treasury: {Germany: 5}
  house_rules:
    cheap: {name: Cheap infantry, effects: [{does: price, units: infantry, pair: 5}]}
    aid: {name: Aid, effects: [{does: income, add: 3}, {does: value, where: capital, add: 1}]}
  units: {Germany: 'Germany: 1 factory, 1 infantry'}
  orders:
  - |
    buy 2 infantry
    place 2 infantry in Germany
    done
  expect:
    status: [complete]
    units: {Germany: 'Germany: 1 factory, 3 infantry'}
    treasury: {Germany: 45}
    told: ['Cheap infantry: saved 1 IPC', 'Aid: the income']
