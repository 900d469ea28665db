# As in reference/disputes.yaml; the words are in words/.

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
