# The boards of the frequent disputes; their words are in words/. Red and blue play.
# `light` is the feature to light. `expect` is what the words claim: a test holds the engine to it.

two-tile-city:
  rule: city
  expect: [4, 0]
  light: {spot: city E, at: [0, 0]}
  document:
    partial: true
    grid: |
      E/90  E/270
    figures:
      - {player: red, meeple: city E, at: [0, 0]}

two-tile-city-early:
  rule: small-city
  expect: [2, 0]
  light: {spot: city E, at: [0, 0]}
  document:
    rules: {small-city: 2}
    partial: true
    grid: |
      E/90  E/270
    figures:
      - {player: red, meeple: city E, at: [0, 0]}

tile-counts-once:
  rule: city
  expect: [10, 0]
  light: {spot: city N, at: [1, 1]}
  document:
    partial: true
    grid: |
      N/180  N/270
      M/90   I
    figures:
      - {player: red, meeple: city N, at: [1, 1]}

unfinished-shield:
  rule: city-unfinished
  expect: [3, 0]
  light: {spot: city E, at: [0, 0]}
  document:
    partial: true
    grid: |
      E/90  F
    figures:
      - {player: red, meeple: city E, at: [0, 0]}

shield-and-road:
  rule: road
  expect: [2, 0]
  light: {spot: road N, at: [0, 1]}
  document:
    partial: true
    grid: |
      S
      A/180
    figures:
      - {player: red, meeple: road N, at: [0, 1]}

road-loop:
  rule: road
  expect: [4, 0]
  light: {spot: road S, at: [1, 0]}
  document:
    partial: true
    grid: |
      W      V
      V/180  V/90
    figures:
      - {player: red, meeple: road S, at: [1, 0]}

tied-city:
  rule: majority
  expect: [8, 8]
  light: {spot: city E, at: [0, 0]}
  document:
    partial: true
    grid: |
      E/90  F  E/270
    figures:
      - {player: red, meeple: city E, at: [0, 0]}
      - {player: blue, meeple: city W, at: [2, 0]}

outnumbered:
  rule: majority
  expect: [10, 0]
  light: {spot: city E, at: [0, 0]}
  document:
    partial: true
    grid: |
      E/90  Q/180  E/270
      .     E      .
    figures:
      - {player: red, meeple: city E, at: [0, 0]}
      - {player: red, meeple: city W, at: [2, 0]}
      - {player: blue, meeple: city N, at: [1, 1]}

instant-score:
  rule: meeple
  expect: [4, 0]
  light: {spot: city S, at: [0, -1]}
  document:
    turns:
      - {tile: E/180, at: [0, -1], meeple: city S}

own-meeple-blocks:
  rule: meeple
  expect: feature-occupied
  light: {spot: road E, at: [1, 0]}
  document:
    turns:
      - {tile: U, at: [1, 0], meeple: road E}
      - {tile: B, at: [0, 1]}
      - {tile: U, at: [-1, 0], meeple: road E}

field-taken-round:
  rule: meeple
  expect: feature-occupied
  document:
    turns:
      - {tile: E/180, at: [0, -1], meeple: field NNW}
      - {tile: U/90, at: [1, -1]}
      - {tile: A/270, at: [-1, 0]}
      - {tile: V/90, at: [1, 0], meeple: field SSE}

corner-only:
  rule: placement
  expect: not-adjacent
  document:
    turns:
      - {tile: B, at: [1, 1]}

must-lay:
  rule: discard
  expect: tile-playable
  document:
    turns:
      - {tile: U, at: [1, 0]}
      - {tile: U, at: [-1, 0]}
      - {tile: C, discard: true}

monastery-corners:
  rule: monastery-unfinished
  expect: [4, 0]
  light: {spot: monastery, at: [0, 1]}
  document:
    partial: true
    grid: |
      U  U
      B  E/90
    figures:
      - {player: red, meeple: monastery, at: [0, 1]}

road-cuts-field:
  rule: field
  expect: [0, 3]
  light: {spot: field SSE, at: [0, 1]}
  document:
    partial: true
    grid: |
      E/180
      D
    figures:
      - {player: red, meeple: field SSE, at: [0, 1]}
      - {player: blue, meeple: field NNW, at: [0, 0]}

field-unfinished-city:
  rule: field
  expect: [0, 0]
  light: {spot: field W, at: [0, 0]}
  document:
    partial: true
    grid: |
      E/90  G
    figures:
      - {player: red, meeple: field W, at: [0, 0]}

field-touches-twice:
  rule: field
  expect: [3, 0]
  light: {spot: field N, at: [1, 0]}
  document:
    partial: true
    grid: |
      E/180  B
      E      B
    figures:
      - {player: red, meeple: field N, at: [1, 0]}

city-pays-two-fields:
  rule: field
  expect: [6, 0]
  light: {spot: field N, at: [0, 0]}
  document:
    partial: true
    grid: |
      E/180
      D
    figures:
      - {player: red, meeple: field N, at: [0, 0]}
      - {player: red, meeple: field ENE, at: [0, 1]}

city-pays-once:
  rule: farmers-once-per-city
  expect: [3, 0]
  light: {spot: field N, at: [0, 0]}
  document:
    rules: {farmers: once-per-city}
    partial: true
    grid: |
      E/180
      D
    figures:
      - {player: red, meeple: field N, at: [0, 0]}
      - {player: red, meeple: field ENE, at: [0, 1]}

original-farmers:
  rule: farmers-original
  expect: [4, 0]
  light: {spot: field W, at: [0, 0]}
  document:
    rules: {farmers: original}
    partial: true
    grid: |
      E/90  G  E/270
    figures:
      - {player: red, meeple: field W, at: [0, 0]}
      - {player: red, meeple: field N, at: [1, 0]}
      - {player: blue, meeple: field E, at: [2, 0]}

field-round-source:
  rule: river
  expect: [6, 0]
  light: {spot: field W, at: [0, 1]}
  document:
    expansions: [river]
    partial: true
    grid: |
      .    E/180
      RV1  RV2
      .    E
    figures:
      - {player: red, meeple: field W, at: [0, 1]}

river-divides:
  rule: river
  expect: [3, 0]
  light: {spot: field N, at: [0, 1]}
  document:
    expansions: [river]
    partial: true
    grid: |
      .    E/180
      RV6  RV2
      .    E
    figures:
      - {player: red, meeple: field N, at: [0, 1]}

river-turns-back:
  rule: river-course
  expect: river-turns-back
  document:
    expansions: [river]
    turns:
      - {tile: RV9, at: [1, 0]}
      - {tile: RV6/90, at: [1, 1]}
      - {tile: RV9g/90, at: [1, 2]}

meeple-on-garden:
  rule: abbot
  expect: wrong-figure
  document:
    expansions: [abbot]
    turns:
      - {tile: Ug, at: [1, 0], meeple: garden}

recall-counts-new-tile:
  rule: abbot-recall
  expect: [4, 0]
  document:
    expansions: [abbot]
    turns:
      - {tile: B, at: [0, 1], abbot: monastery}
      - {tile: U, at: [1, 0]}
      - {tile: U, at: [-1, 0], abbot: recall}

unfinished-inn:
  rule: inn
  expect: [0, 0]
  light: {spot: road E, at: [2, 0]}
  document:
    expansions: [inns-and-cathedrals]
    partial: true
    grid: |
      A/270  IC15  U
    figures:
      - {player: red, meeple: road E, at: [2, 0]}

unfinished-cathedral:
  rule: cathedral
  expect: [0, 0]
  light: {spot: city E, at: [0, 0]}
  document:
    expansions: [inns-and-cathedrals]
    partial: true
    grid: |
      E/90  IC1  F
    figures:
      - {player: red, meeple: city E, at: [0, 0]}

big-against-two:
  rule: big-meeple
  expect: [8, 8]
  light: {spot: city N, at: [1, 1]}
  document:
    expansions: [inns-and-cathedrals]
    partial: true
    grid: |
      E/90  R/180  E/270
      .     E      .
    figures:
      - {player: red, big-meeple: city N, at: [1, 1]}
      - {player: blue, meeple: city E, at: [0, 0]}
      - {player: blue, meeple: city W, at: [2, 0]}

goods-to-the-closer:
  rule: goods
  expect: [6, 10]
  light: {spot: city S, at: [0, -1]}
  document:
    expansions: [traders-and-builders]
    turns:
      - {tile: TB15/90, at: [0, -1], meeple: city S}
      - {tile: E/180, at: [0, -2]}

no-third-turn:
  rule: builder
  expect: wrong-player
  light: {spot: road E, at: [1, 0]}
  document:
    expansions: [traders-and-builders]
    turns:
      - {tile: U, at: [1, 0], meeple: road E}
      - {tile: B, at: [0, 1]}
      - {tile: U, at: [2, 0], builder: road E}
      - {tile: B, at: [1, 1]}
      - {tile: U, at: [3, 0]}
      - {tile: U, at: [-1, 0]}
      - {tile: V/270, at: [-2, 0], player: red}

pig-in-a-tie:
  rule: pig
  expect: [4, 3]
  light: {spot: field N, at: [0, 0]}
  document:
    expansions: [traders-and-builders]
    partial: true
    grid: |
      E/180  B  E/90
      E      B  .
    figures:
      - {player: red, meeple: field N, at: [0, 0]}
      - {player: red, pig: field N, at: [2, 0]}
      - {player: blue, meeple: field S, at: [0, 1]}

volcano-meeple:
  rule: volcano
  expect: dragon-tile
  document:
    expansions: [princess-and-dragon]
    turns:
      - {tile: PD1, at: [0, 1], meeple: field}

dragon-eats-first:
  rule: dragon
  expect: [0, 0]
  light: {spot: city S, at: [0, -1]}
  document:
    expansions: [princess-and-dragon]
    turns:
      - {tile: G/90, at: [0, -1], meeple: city S}
      - {tile: PD1, at: [0, 1]}
      - {tile: PD4/180, at: [0, -2], dragon: [N, N, N]}

dragon-must-walk:
  rule: dragon
  expect: dragon-steps
  document:
    expansions: [princess-and-dragon]
    turns:
      - {tile: G/90, at: [0, -1], meeple: city S}
      - {tile: PD1, at: [0, 1]}
      - {tile: PD4/180, at: [0, -2], dragon: [N]}

fairy-minority:
  rule: fairy
  expect: [3, 8]
  light: {spot: city N, at: [1, 1]}
  document:
    expansions: [princess-and-dragon]
    fairy: {at: [1, 1], beside: city N}
    partial: true
    grid: |
      E/90  R/180  E/270
      .     E      .
    figures:
      - {player: red, meeple: city N, at: [1, 1]}
      - {player: blue, meeple: city E, at: [0, 0]}
      - {player: blue, meeple: city W, at: [2, 0]}

princess-and-fairy:
  rule: princess
  expect: [0, 0]
  light: {spot: city S, at: [0, -1]}
  document:
    expansions: [princess-and-dragon]
    turns:
      - {tile: G/90, at: [0, -1], meeple: city S}
      - {tile: U, at: [1, 0]}
      - {tile: U, at: [-1, 0], fairy: city S, target: [0, -1]}
      - {tile: PD20/180, at: [0, -2], princess: city S, target: [0, -1]}

portal-to-finished:
  rule: portal
  expect: portal-finished
  light: {spot: city S, at: [0, -1]}
  document:
    expansions: [princess-and-dragon]
    turns:
      - {tile: E/180, at: [0, -1]}
      - {tile: PD8, at: [1, 0], meeple: city S, target: [0, -1]}

tower-diagonal:
  rule: capture
  expect: out-of-range
  document:
    expansions: [tower]
    turns:
      - {tile: U, at: [1, 0], meeple: road E}
      - {tile: TO2, at: [0, 1], floor: [0, 1], capture: road E, target: [1, 0]}

ransom-on-credit:
  rule: ransom
  expect: ransom-unpaid
  document:
    expansions: [tower]
    turns:
      - {tile: B, at: [0, 1], meeple: monastery}
      - {tile: TO2, at: [1, 1], floor: [1, 1], capture: monastery, target: [0, 1]}
      - {tile: U, at: [-1, 0], ransom: {from: blue}}
