# As in reference/disputes.yaml; the words are in words/.

abbey-closes-two-cities:
  rule: abbey
  expect: [4, 6]
  document:
    expansions: [abbey-and-mayor]
    partial: true
    grid: |
      .     .  E/180  .
      .     .  G/90   .
      E/90  F  ABBEY  B
      .     .  U      .
    figures:
      - {player: red, meeple: city, at: [2, 0]}
      - {player: blue, meeple: city, at: [0, 2]}

abbey-needs-a-hole:
  rule: abbey
  expect: abbey-no-hole
  document:
    expansions: [abbey-and-mayor]
    turns:
      - {tile: B, at: [0, 1]}
      - {tile: B, at: [1, 1]}
      - {tile: B, at: [2, 1]}
      - {tile: E, at: [2, 0]}
      - {tile: ABBEY, at: [1, 0]}

mayor-outweighs:
  rule: mayor
  expect: [12, 0]
  light: {spot: city, at: [0, 0]}
  document:
    expansions: [abbey-and-mayor]
    partial: true
    grid: E/90  F  F  E/270
    figures:
      - {player: red, mayor: city, at: [0, 0]}
      - {player: blue, meeple: city, at: [3, 0]}

mayor-without-shield:
  rule: mayor
  expect: [0, 0]
  light: {spot: city, at: [0, 0]}
  document:
    expansions: [abbey-and-mayor]
    partial: true
    grid: E/90  G  E/270
    figures:
      - {player: red, mayor: city, at: [1, 0]}

two-wagons-one-road:
  rule: wagon
  expect: feature-occupied
  document:
    expansions: [abbey-and-mayor]
    start:
      player: red
      partial: true
      grid: |
        E/180  B  .
        .      U  W
      figures:
        - {player: red, wagon: road, at: [1, 1]}
        - {player: blue, wagon: city, at: [0, 0]}
    turns:
      - tile: L
        at: [0, 1]
        wagons:
          - {player: red, at: [0, 1], spot: road S}
          - {player: blue, at: [0, 1], spot: road S}

wagon-into-finished:
  rule: wagon
  expect: wagon-finished
  document:
    expansions: [abbey-and-mayor]
    start:
      player: red
      partial: true
      grid: |
        E/180  B  .
        .      U  W
      figures:
        - {player: red, wagon: road, at: [1, 1]}
    turns:
      - {tile: L, at: [0, 1], wagons: [{player: red, at: [0, 0], spot: city}]}

barn-pays-farmers-first:
  rule: barn-farmers
  expect: [3, 4]
  light: {spot: field, at: [1, -1]}
  document:
    expansions: [abbey-and-mayor]
    turns:
      - {tile: E/180, at: [0, -1], meeple: field}
      - {tile: B, at: [1, -1]}
      - {tile: B, at: [1, -2]}
      - {tile: B, at: [0, -2], barn: SE}

farmer-joined-to-barn:
  rule: barn-joined
  expect: [2, 4]
  light: {spot: field, at: [0, 0]}
  document:
    expansions: [abbey-and-mayor, traders-and-builders]
    partial: true
    grid: |
      B  B  E  E/180
      B  B  .  E
    figures:
      - {player: blue, barn: SE, at: [0, 0]}
      - {player: red, meeple: field, at: [3, 0]}
      - {player: red, pig: field, at: [2, 0]}

two-barns:
  rule: barn
  expect: [4, 4]
  light: {spot: field, at: [1, 0]}
  document:
    expansions: [abbey-and-mayor]
    partial: true
    grid: |
      A/90  B  B  E/180
      A/90  B  B  E
    figures:
      - {player: red, barn: SE, at: [0, 0]}
      - {player: blue, barn: SW, at: [2, 0]}
