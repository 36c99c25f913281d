edition: north-quabbin
cases:
- id: a-factory-places-its-territorys-value
  title: A factory places its territory's value
  rule: core-mobilize
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 60}
  units: {Russia: 'Soviet Union: 1 factory'}
  orders:
  - |
    buy 4 infantry
    done
  expect:
    status: [complete]
    units: {Russia: 'Soviet Union: 1 factory, 3 infantry'}

- id: a-factory-places-no-more-than-its-value
  title: A factory places no more than its value
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 60}
  units: {Russia: 'Soviet Union: 1 factory'}
  orders:
  - |
    buy 4 infantry
    place 4 infantry in Russia
    done
  expect:
    status: [rejected]
    error: can mobilise 3 units

- id: ships-enter-a-hostile-zone-with-fighters-aboard
  title: 'Ships enter a hostile zone, with fighters aboard'
  rule: core-mobilize
  power: Japan
  round: 4
  treasury: {Japan: 60}
  units:
    Japan: 'Japan: 1 factory'
    sz6: 'United States: 1 destroyer'
  orders:
  - |
    buy 1 carrier, 1 fighter
    place 1 fighter, 1 carrier in sz6
    done
  expect:
    status: [complete]
    units: {sz6: 'United States: 1 destroyer; Japan: 1 carrier, 1 fighter'}

- id: units-from-an-earlier-turn-may-go-on-waiting
  title: Units from an earlier turn may go on waiting
  power: Germany
  round: 4
  treasury: {Germany: 60}
  held: {Germany: {tank: 1}}
  units:
    Germany: 'Germany: 1 factory'
    Norway: 'Germany: 1 factory'
  orders: [done]
  expect:
    status: [complete]

- id: a-disabled-factory-places-nothing
  title: A disabled factory places nothing
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 5}
  units: {Russia: 'Soviet Union: 1 factory (10 damage)'}
  orders:
  - |
    buy 1 tank
    done
  expect:
    status: [complete]

- id: a-factory-is-built-for-15
  title: A factory is built for 15
  rule: structure-factory
  power: Germany
  round: 4
  treasury: {Germany: 60}
  units: {Germany: 'Germany: 2 factory'}
  orders:
  - |
    buy 1 factory
    place 1 factory in Norway
    done
  expect:
    status: [complete]
    units: {Norway: 'Germany: 1 factory'}
    told: [for 15 IPC]

- id: a-new-factory-needs-value
  title: A new factory needs value
  rule: structure-factory
  power: Japan
  round: 4
  treasury: {Japan: 60}
  orders:
  - |
    buy 1 factory
    place 1 factory in Marianas
    done
  expect:
    status: [rejected]
    error: Factory does not allow it in Marianas

- id: a-second-factory-must-be-an-upgrade
  title: A second factory must be an upgrade
  rule: structure-factory
  power: Germany
  round: 4
  treasury: {Germany: 60}
  units: {Germany: 'Germany: 1 factory'}
  orders:
  - |
    buy 1 factory
    place 1 factory in Germany
    done
  expect:
    status: [rejected]
    error: does not allow it in Germany

- id: a-new-factory-does-not-work-at-once
  title: A new factory does not work at once
  power: Germany
  round: 4
  treasury: {Germany: 60}
  orders:
  - |
    buy 1 factory, 1 tank
    place 1 factory, 1 tank in Norway
    done
  expect:
    status: [rejected]
    error: no factory in Norway

- id: an-upgrade-costs-10-and-is-a-second-factory
  title: An upgrade costs 10 and is a second factory
  rule: structure-factory-upgrade
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 60}
  units: {Russia: 'Soviet Union: 1 factory'}
  orders:
  - |
    buy 1 factory upgrade
    done
  expect:
    status: [complete]
    units: {Russia: 'Soviet Union: 2 factory'}
    told: [for 10 IPCs]

- id: an-upgraded-factory-places-twice-the-value
  title: An upgraded factory places twice the value
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 60}
  units: {Russia: 'Soviet Union: 2 factory'}
  orders:
  - |
    buy 6 infantry
    place 6 infantry in Russia
    done
  expect:
    status: [complete]
    units: {Russia: 'Soviet Union: 2 factory, 6 infantry'}
    told: [for 18 IPC]

- id: a-factory-is-upgraded-once
  title: A factory is upgraded once
  rule: structure-factory-upgrade
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 60}
  units: {Russia: 'Soviet Union: 2 factory'}
  orders:
  - |
    buy 1 factory upgrade
    place 1 factory upgrade in Russia
    done
  expect:
    status: [rejected]
    error: at most 2 factories

- id: structures-need-no-factory-and-no-value
  title: Structures need no factory and no value
  rule: core-structure-placement
  power: Japan
  round: 4
  treasury: {Japan: 60}
  units: {Japan: 'Japan: 2 factory'}
  orders:
  - |
    buy 1 airfield, 2 fortresses, 2 aaa
    place 1 airfield, 2 fortresses, 2 aaa in Marianas
    done
  expect:
    status: [complete]
    units: {Marianas: 'Japan: 1 airfield, 2 fortress, 2 aaa'}
    told: [for 26 IPC]

- id: structures-take-none-of-a-factorys-output
  title: Structures take none of a factory's output
  rule: core-structure-placement
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 60}
  units: {Russia: 'Soviet Union: 1 factory'}
  orders:
  - |
    buy 3 infantry, 1 aaa
    place 1 aaa, 3 infantry in Russia
    done
  expect:
    status: [complete]
    units: {Russia: 'Soviet Union: 1 factory, 3 infantry, 1 aaa'}

- id: mines-go-off-any-coast-that-is-held
  title: Mines go off any coast that is held
  rule: core-structure-placement
  power: Germany
  round: 4
  treasury: {Germany: 60}
  units: {Germany: 'Germany: 2 factory'}
  orders:
  - |
    buy 3 mines
    place 3 mines in sz125
    done
  expect:
    status: [complete]
    units: {sz125: 'Germany: 3 naval-mine'}
    told: [for 6 IPC]

- id: a-naval-base-needs-a-coast
  title: A naval base needs a coast
  rule: core-structure-placement
  power: Soviet Union
  round: 4
  treasury: {Soviet Union: 60}
  orders:
  - |
    buy 1 naval base
    place 1 naval base in Russia
    done
  expect:
    status: [rejected]
    error: does not allow it in Russia

- id: a-structure-is-not-built-on-land-just-taken
  title: A structure is not built on land just taken
  power: Germany
  round: 4
  treasury: {Germany: 60}
  units: {Poland: 'Germany: 1 tank'}
  orders:
  - |
    buy 1 airfield
    move 1 tank from Poland to Baltic States
    place 1 airfield in Baltic States
    done
  expect:
    status: [rejected]
    error: since the turn began

- id: a-territory-holds-one-airfield
  title: A territory holds one airfield
  power: Germany
  round: 4
  treasury: {Germany: 60}
  orders:
  - |
    buy 2 airfields
    place 2 airfields in Norway
    done
  expect:
    status: [rejected]
    error: at most 1 airfield

- id: rebar-allows-pens-and-hangars-for-japan
  title: 'Rebar allows pens, and hangars for Japan'
  rule: tech-rebar
  power: Japan
  round: 4
  technologies: {Japan: [rebar]}
  treasury: {Japan: 60}
  units: {Japan: 'Japan: 2 factory'}
  orders:
  - |
    buy 1 pen, 1 hangar
    place 1 pen, 1 hangar in Korea
    done
  expect:
    status: [complete]
    units: {Korea: 'Japan: 1 submarine-pen, 1 hangar'}
    told: [for 12 IPC]

- id: infrastructure-adds-4-to-an-upgraded-factory
  title: Infrastructure adds 4 to an upgraded factory
  rule: tech-improved-infrastructure
  power: Soviet Union
  round: 4
  technologies: {Soviet Union: [improved-infrastructure]}
  treasury: {Soviet Union: 60}
  units: {Russia: 'Soviet Union: 2 factory'}
  orders:
  - |
    buy 11 infantry
    done
  expect:
    status: [complete]
    units: {Russia: 'Soviet Union: 2 factory, 10 infantry'}

- id: a-factory-of-sweden-places-three-times-the-value
  title: A factory of Sweden places three times the value
  rule: adv-sweden-unlimited-industry
  power: Sweden
  round: 4
  sides: {Sweden: Axis}
  advantages: {Sweden: [adv-sweden-unlimited-industry]}
  treasury: {Sweden: 60}
  units: {Sweden: 'Sweden: 2 factory'}
  orders:
  - |
    buy 10 infantry
    done
  expect:
    status: [complete]
    units: {Sweden: 'Sweden: 2 factory, 9 infantry'}

- id: a-factory-of-portugal-places-three-times-the-value
  title: A factory of Portugal places three times the value
  rule: adv-portugal-unlimited-industry
  power: Portugal
  round: 4
  sides: {Portugal: Allies}
  advantages: {Portugal: [adv-portugal-unlimited-industry]}
  treasury: {Portugal: 60}
  units: {Portugal: 'Portugal: 1 factory'}
  orders:
  - |
    buy 4 infantry
    done
  expect:
    status: [complete]
    units: {Portugal: 'Portugal: 1 factory, 3 infantry'}

- id: a-factory-of-brazil-places-three-times-the-value
  title: A factory of Brazil places three times the value
  rule: adv-brazil-unlimited-industry
  power: Brazil
  round: 4
  sides: {Brazil: Allies}
  advantages: {Brazil: [adv-brazil-unlimited-industry]}
  treasury: {Brazil: 60}
  units: {Brazil: 'Brazil: 1 factory'}
  orders:
  - |
    buy 7 infantry
    done
  expect:
    status: [complete]
    units: {Brazil: 'Brazil: 1 factory, 6 infantry'}

- id: a-factory-of-argentina-places-three-times-the-value
  title: A factory of Argentina places three times the value
  rule: adv-argentina-unlimited-industry
  power: Argentina
  round: 4
  sides: {Argentina: Axis}
  advantages: {Argentina: [adv-argentina-unlimited-industry]}
  treasury: {Argentina: 60}
  units: {Argentina: 'Argentina: 1 factory'}
  orders:
  - |
    buy 7 infantry
    done
  expect:
    status: [complete]
    units: {Argentina: 'Argentina: 1 factory, 6 infantry'}

- id: a-factory-of-chile-places-three-times-the-value
  title: A factory of Chile places three times the value
  rule: adv-chile-unlimited-industry
  power: Chile
  round: 4
  sides: {Chile: Allies}
  advantages: {Chile: [adv-chile-unlimited-industry]}
  treasury: {Chile: 60}
  units: {Chile: 'Chile: 1 factory'}
  orders:
  - |
    buy 7 infantry
    done
  expect:
    status: [complete]
    units: {Chile: 'Chile: 1 factory, 6 infantry'}

- id: volkssturm-are-raised-beside-the-ss
  title: Volkssturm are raised beside the SS
  rule: [adv-germany-volkssturm, unit-volkssturm]
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-volkssturm]}
  treasury: {Germany: 60}
  units: {Slovakia Hungary: 'Germany: 1 ss infantry'}
  orders:
  - |
    buy 1 volkssturm
    place 1 volkssturm in Slovakia Hungary
    done
  expect:
    status: [complete]
    units: {Slovakia Hungary: 'Germany: 1 ss infantry, 1 volkssturm'}
    told: [for 1 IPC]

- id: volkssturm-need-the-ss-or-hitler-youth
  title: Volkssturm need the SS or Hitler Youth
  rule: [adv-germany-volkssturm, unit-volkssturm]
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-volkssturm]}
  treasury: {Germany: 60}
  units: {Germany: 'Germany: 1 factory'}
  orders:
  - |
    buy 1 volkssturm
    place 1 volkssturm in Germany
    done
  expect:
    status: [rejected]
    error: Volkssturm does not allow it

- id: a-territory-raises-one-volkssturm-in-a-turn
  title: A territory raises one Volkssturm in a turn
  rule: [adv-germany-volkssturm, unit-volkssturm]
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-volkssturm]}
  treasury: {Germany: 60}
  units: {Germany: 'Germany: 1 hitler-youth infantry'}
  orders:
  - |
    buy 2 volkssturm
    place 2 volkssturm in Germany
    done
  expect:
    status: [rejected]
    error: 1 a turn in Germany

- id: volkssturm-never-outnumber-the-value
  title: Volkssturm never outnumber the value
  rule: [adv-germany-volkssturm, unit-volkssturm]
  power: Germany
  round: 4
  advantages: {Germany: [adv-germany-volkssturm]}
  treasury: {Germany: 60}
  units: {Germany: 'Germany: 1 ss infantry, 5 volkssturm'}
  orders:
  - |
    buy 1 volkssturm
    place 1 volkssturm in Germany
    done
  expect:
    status: [rejected]
    error: the limit is 5 in Germany

- id: france-builds-fortified-lines
  title: France builds fortified lines
  rule: adv-france-maginot
  power: France
  round: 4
  advantages: {France: [adv-france-maginot]}
  treasury: {France: 60}
  units: {France: 'France: 2 factory'}
  orders:
  - |
    buy 1 fortified line
    place 1 fortified line in France
    done
  expect:
    status: [complete]
    units: {France: 'France: 2 factory, 1 fortified-line'}
    told: [for 10 IPC]

- id: a-territory-gets-one-line-in-a-turn
  title: A territory gets one line in a turn
  rule: adv-france-maginot
  power: France
  round: 4
  advantages: {France: [adv-france-maginot]}
  treasury: {France: 60}
  orders:
  - |
    buy 2 fortified lines
    place 2 fortified lines in France
    done
  expect:
    status: [rejected]
    error: 1 a turn

- id: greek-lines-cost-8
  title: Greek lines cost 8
  rule: adv-greece-metaxas
  power: Greece
  round: 4
  sides: {Greece: Allies}
  advantages: {Greece: [adv-greece-metaxas]}
  treasury: {Greece: 60}
  units: {Greece: 'Greece: 2 factory'}
  orders:
  - |
    buy 1 metaxas line
    place 1 metaxas line in Greece
    done
  expect:
    status: [complete]
    units: {Greece: 'Greece: 2 factory, 1 fortified-line'}
    told: [for 8 IPC]

- id: sissi-need-no-factory-in-the-north
  title: Sissi need no factory in the north
  rule: adv-finland-armed-forces
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-armed-forces]}
  treasury: {Finland: 60}
  control: {Karelia: Finland}
  units: {Finland: 'Finland: 2 factory'}
  orders:
  - |
    buy 2 sissi
    place 2 sissi in Karelia
    done
  expect:
    status: [complete]
    units: {Karelia: 'Finland: 2 sissi'}
    told: [for 4 IPC]

- id: sissi-are-not-raised-in-the-south
  title: Sissi are not raised in the south
  rule: adv-finland-armed-forces
  power: Finland
  round: 4
  advantages: {Finland: [adv-finland-armed-forces]}
  treasury: {Finland: 60}
  units: {Bulgaria: 'Finland: 1 factory'}
  orders:
  - |
    buy 1 sissi
    place 1 sissi in Bulgaria
    done
  expect:
    status: [rejected]
    error: does not allow it in Bulgaria

- id: anzac-builds-in-a-british-city
  title: ANZAC builds in a British city
  rule: adv-anzac-commonwealth-at-war
  power: ANZAC
  round: 4
  advantages: {ANZAC: [adv-anzac-commonwealth-at-war]}
  treasury: {ANZAC: 60}
  units: {New South Wales: 'ANZAC: 2 factory'}
  orders:
  - |
    buy 2 tanks
    place 2 tanks in Egypt
    done
  expect:
    status: [complete]
    units: {Egypt: 'ANZAC: 2 tank'}
    told: [for 10 IPC]

- id: anzac-builds-10-ipcs-abroad-in-all
  title: ANZAC builds 10 IPCs abroad in all
  rule: adv-anzac-commonwealth-at-war
  power: ANZAC
  round: 4
  advantages: {ANZAC: [adv-anzac-commonwealth-at-war]}
  treasury: {ANZAC: 60}
  orders:
  - |
    buy 1 tank, 2 infantry
    place 1 tank in Egypt
    place 2 infantry in India
    done
  expect:
    status: [rejected]
    error: India can take only 1 infantry

- id: anzac-infantry-go-to-islands-in-peacetime
  title: ANZAC infantry go to islands in peacetime
  rule: adv-anzac-call-to-arms
  power: ANZAC
  round: 4
  advantages: {ANZAC: [adv-anzac-call-to-arms]}
  treasury: {ANZAC: 60}
  relations: [{powers: [Japan, ANZAC], stance: peace}]
  units: {New South Wales: 'ANZAC: 2 factory'}
  orders:
  - |
    buy 2 infantry
    place 2 infantry in New Hebrides
    done
  expect:
    status: [complete]
    units: {New Hebrides: 'ANZAC: 2 infantry'}
    told: [for 6 IPC]

- id: the-call-to-arms-ends-with-war
  title: The call to arms ends with war
  power: ANZAC
  round: 4
  advantages: {ANZAC: [adv-anzac-call-to-arms]}
  treasury: {ANZAC: 60}
  orders:
  - |
    buy 1 infantry
    place 1 infantry in New Guinea
    done
  expect:
    status: [rejected]
    error: no factory in New Guinea

- id: the-royal-navy-gets-a-destroyer-and-buys-them-for-7
  title: 'The Royal Navy gets a destroyer, and buys them for 7'
  rule: adv-uk-royal-navy
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-royal-navy]}
  treasury: {United Kingdom: 60}
  units: {sz39: 'Japan: 1 cruiser'}
  orders:
  - |
    buy 1 destroyer
    raise Royal Navy in sz39
    done
  expect:
    status: [complete]
    units: {sz39: 'Japan: 1 cruiser; United Kingdom: 1 destroyer'}
    told: [for 7 IPCs]

- id: the-free-destroyer-comes-unasked
  title: The free destroyer comes unasked
  rule: adv-uk-royal-navy
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-royal-navy]}
  treasury: {United Kingdom: 60}
  orders: [done]
  expect:
    status: [complete]
    units: {sz81: 'United Kingdom: 1 destroyer'}

- id: the-free-destroyer-is-not-launched-at-home
  title: The free destroyer is not launched at home
  rule: adv-uk-royal-navy
  power: United Kingdom
  round: 4
  advantages: {United Kingdom: [adv-uk-royal-navy]}
  treasury: {United Kingdom: 60}
  orders:
  - |
    raise Royal Navy in sz109
    done
  expect:
    status: [rejected]
    error: sz109

- id: france-builds-in-exile-and-collects-half
  title: France builds in exile and collects half
  rule: adv-france-government-in-exile
  power: France
  round: 4
  advantages: {France: [adv-france-government-in-exile]}
  treasury: {France: 5}
  control: {France: Germany}
  units: {United Kingdom: 'United Kingdom: 1 factory'}
  orders:
  - |
    buy 1 tank
    place 1 tank in United Kingdom
    done
  expect:
    status: [complete]
    units: {United Kingdom: 'United Kingdom: 1 factory; France: 1 tank'}
    treasury: {France: 7}

- id: netherlands-builds-in-exile-and-collects-half
  title: Netherlands builds in exile and collects half
  rule: adv-netherlands-government-in-exile
  power: Netherlands
  round: 4
  advantages: {Netherlands: [adv-netherlands-government-in-exile]}
  treasury: {Netherlands: 5}
  units: {United Kingdom: 'United Kingdom: 1 factory'}
  orders:
  - |
    buy 1 tank
    place 1 tank in United Kingdom
    done
  expect:
    status: [complete]
    units: {United Kingdom: 'United Kingdom: 1 factory; Netherlands: 1 tank'}
    treasury: {Netherlands: 5}

- id: poland-builds-in-exile-and-collects-half
  title: Poland builds in exile and collects half
  rule: adv-poland-government-in-exile
  power: Poland
  round: 4
  advantages: {Poland: [adv-poland-government-in-exile]}
  treasury: {Poland: 5}
  units: {Russia: 'Soviet Union: 1 factory'}
  orders:
  - |
    buy 1 tank
    place 1 tank in Russia
    done
  expect:
    status: [complete]
    units: {Russia: 'Soviet Union: 1 factory; Poland: 1 tank'}
    treasury: {Poland: 0}

- id: greece-builds-in-exile-and-collects-half
  title: Greece builds in exile and collects half
  rule: adv-greece-government-in-exile
  power: Greece
  round: 4
  sides: {Greece: Allies}
  advantages: {Greece: [adv-greece-government-in-exile]}
  treasury: {Greece: 5}
  control: {Greece: Germany}
  units: {United Kingdom: 'United Kingdom: 1 factory'}
  orders:
  - |
    buy 1 tank
    place 1 tank in United Kingdom
    done
  expect:
    status: [complete]
    units: {United Kingdom: 'United Kingdom: 1 factory; Greece: 1 tank'}
    treasury: {Greece: 0}

- id: sweden-builds-in-exile-and-collects-half
  title: Sweden builds in exile and collects half
  rule: adv-sweden-government-in-exile
  power: Sweden
  round: 4
  sides: {Sweden: Axis}
  advantages: {Sweden: [adv-sweden-government-in-exile]}
  treasury: {Sweden: 5}
  control: {Sweden: United Kingdom}
  units: {Germany: 'Germany: 1 factory'}
  orders:
  - |
    buy 1 tank
    place 1 tank in Germany
    done
  expect:
    status: [complete]
    units: {Germany: 'Germany: 1 factory; Sweden: 1 tank'}
    treasury: {Sweden: 0}

- id: spain-builds-in-exile-and-collects-half
  title: Spain builds in exile and collects half
  rule: adv-spain-government-in-exile
  power: Spain
  round: 4
  sides: {Spain: Axis}
  advantages: {Spain: [adv-spain-government-in-exile]}
  treasury: {Spain: 5}
  control: {Spain: United Kingdom}
  units: {Southern Italy: 'Italy: 1 factory'}
  orders:
  - |
    buy 1 tank
    place 1 tank in Southern Italy
    done
  expect:
    status: [complete]
    units: {Southern Italy: 'Italy: 1 factory; Spain: 1 tank'}
    treasury: {Spain: 0}

- id: turkey-builds-in-exile-and-collects-half
  title: Turkey builds in exile and collects half
  rule: adv-turkey-government-in-exile
  power: Turkey
  round: 4
  sides: {Turkey: Allies}
  advantages: {Turkey: [adv-turkey-government-in-exile]}
  treasury: {Turkey: 5}
  control: {Turkey: Germany}
  units: {Russia: 'Soviet Union: 1 factory'}
  orders:
  - |
    buy 1 tank
    place 1 tank in Russia
    done
  expect:
    status: [complete]
    units: {Russia: 'Soviet Union: 1 factory; Turkey: 1 tank'}
    treasury: {Turkey: 0}

- id: portugal-builds-in-exile-and-collects-half
  title: Portugal builds in exile and collects half
  rule: adv-portugal-government-in-exile
  power: Portugal
  round: 4
  sides: {Portugal: Allies}
  advantages: {Portugal: [adv-portugal-government-in-exile]}
  treasury: {Portugal: 5}
  control: {Portugal: Germany}
  units: {United Kingdom: 'United Kingdom: 1 factory'}
  orders:
  - |
    buy 1 tank
    place 1 tank in United Kingdom
    done
  expect:
    status: [complete]
    units: {United Kingdom: 'United Kingdom: 1 factory; Portugal: 1 tank'}
    treasury: {Portugal: 1}

- id: brazil-builds-in-exile-and-collects-half
  title: Brazil builds in exile and collects half
  rule: adv-brazil-government-in-exile
  power: Brazil
  round: 4
  sides: {Brazil: Allies}
  advantages: {Brazil: [adv-brazil-government-in-exile]}
  treasury: {Brazil: 5}
  control: {Brazil: Germany}
  units: {Eastern United States: 'United States: 1 factory'}
  orders:
  - |
    buy 1 tank
    place 1 tank in Eastern United States
    done
  expect:
    status: [complete]
    units: {Eastern United States: 'United States: 1 factory; Brazil: 1 tank'}
    treasury: {Brazil: 0}

- id: argentina-builds-in-exile-and-collects-half
  title: Argentina builds in exile and collects half
  rule: adv-argentina-government-in-exile
  power: Argentina
  round: 4
  sides: {Argentina: Axis}
  advantages: {Argentina: [adv-argentina-government-in-exile]}
  treasury: {Argentina: 5}
  control: {Argentina: United Kingdom}
  units: {Japan: 'Japan: 1 factory'}
  orders:
  - |
    buy 1 tank
    place 1 tank in Japan
    done
  expect:
    status: [complete]
    units: {Japan: 'Japan: 1 factory; Argentina: 1 tank'}
    treasury: {Argentina: 0}

- id: chile-builds-in-exile-and-collects-half
  title: Chile builds in exile and collects half
  rule: adv-chile-government-in-exile
  power: Chile
  round: 4
  sides: {Chile: Allies}
  advantages: {Chile: [adv-chile-government-in-exile]}
  treasury: {Chile: 5}
  control: {Chile: Germany}
  units: {France: 'France: 1 factory'}
  orders:
  - |
    buy 1 tank
    place 1 tank in France
    done
  expect:
    status: [complete]
    units: {France: 'France: 1 factory; Chile: 1 tank'}
    treasury: {Chile: 0}

- id: france-in-exile-builds-only-in-london
  title: France in exile builds only in London
  rule: adv-france-government-in-exile
  power: France
  round: 4
  advantages: {France: [adv-france-government-in-exile]}
  treasury: {France: 60}
  control: {France: Germany}
  units: {Russia: 'Soviet Union: 1 factory'}
  orders:
  - |
    buy 1 tank
    place 1 tank in Russia
    done
  expect:
    status: [rejected]
    error: no factory in Russia

- id: without-an-exile-nothing-is-bought
  title: Without an exile nothing is bought
  power: France
  round: 4
  treasury: {France: 60}
  control: {France: Germany}
  orders:
  - |
    buy 1 tank
    done
  expect:
    status: [rejected]
    error: cannot spend

- id: exiled-dutch-place-gurkhas-in-british-cities
  title: Exiled Dutch place Gurkhas in British cities
  rule: [adv-netherlands-commonwealth-trained, adv-netherlands-government-in-exile]
  power: Netherlands
  round: 4
  advantages: {Netherlands: [adv-netherlands-commonwealth-trained, adv-netherlands-government-in-exile]}
  treasury: {Netherlands: 60}
  orders:
  - |
    buy 1 gurkha
    place 1 gurkha in Egypt
    done
  expect:
    status: [complete]
    units: {Egypt: 'Netherlands: 1 gurkha infantry'}

- id: the-maginot-line-fights-in-round-1
  title: The Maginot Line fights in round 1
  rule: adv-france-maginot
  power: Germany
  round: 1
  advantages: {France: [adv-france-maginot]}
  treasury: {Germany: 60}
  units:
    Western Germany: 'Germany: 1 tank'
    France: 'France: 1 fortified-line, 1 artillery'
  orders:
  - |
    move 1 tank from Western Germany to France
    done
  dice: {France/1/attacker: [6], France/1/defender: [6], France/1/forts: [3]}
  expect:
    status: [complete]
    units: {Western Germany: ''}

- id: a-flak-tower-needs-a-city
  title: A flak tower needs a city
  rule: structure-flak-tower
  power: Japan
  round: 4
  treasury: {Japan: 60}
  orders:
  - |
    buy 1 flak tower
    place 1 flak tower in Korea
    done
  expect:
    status: [rejected]
    error: does not allow it in Korea

- id: with-rebar-a-flak-tower-goes-anywhere
  title: With Rebar a flak tower goes anywhere
  power: Japan
  round: 4
  technologies: {Japan: [rebar]}
  treasury: {Japan: 60}
  units: {Japan: 'Japan: 2 factory'}
  orders:
  - |
    buy 1 flak tower
    place 1 flak tower in Korea
    done
  expect:
    status: [complete]
    units: {Korea: 'Japan: 1 flak-tower'}
    told: [for 12 IPC]

- id: infrastructure-lets-eight-aircraft-scramble
  title: Infrastructure lets eight aircraft scramble
  rule: tech-improved-infrastructure
  power: United States
  round: 4
  treasury: {United States: 60}
  technologies: {Japan: [improved-infrastructure]}
  standing: {Japan: 'defending anywhere: scramble'}
  units:
    Iwo Jima: 'Japan: 9 fighter, 1 airfield'
    sz17: 'Japan: 1 destroyer'
    sz16: 'United States: 1 cruiser'
  orders:
  - |
    move 1 cruiser from sz16 to sz17
    done
  dice: {sz17/1/attacker: [6], sz17/1/defender: [6, 6, 6, 6, 6, 6, 6, 6, 4]}
  expect:
    status: [complete]
    units: {sz16: ''}
    told: [8 fighters scrambled]
