word:
  cathedral: cathedral
  inn: inn
  big-meeple: big meeple
  inns-and-cathedrals: Inns & Cathedrals

gist:
  inn: A road with an inn scores 2 for each tile if it is completed, and nothing if it is not.
  cathedral: A city with a cathedral scores 3 for each tile and each shield if it is completed, and nothing if it is not.
  big-meeple: A big meeple is placed like a meeple and counts two for the majority, but scores no more.

rule:
  inn:
    title: Inns
    words: tavern pub lake road
    text:
      - A second inn adds nothing. An inn belongs only to the stretch of road beside it.
  cathedral:
    title: Cathedrals
    words: city triple
    text:
      - A second cathedral adds nothing.
  big-meeple:
    title: The big meeple
    words: large follower giant double

dispute:
  unfinished-inn:
    title: Does an unfinished road with an inn score at least 1 a tile?
    text: No. It scores nothing.
  unfinished-cathedral:
    title: What is an unfinished city with a cathedral worth?
    text: Nothing, shields included.
  big-against-two:
    title: Does a big meeple beat two meeples?
    text: No, they tie, and both players score in full.

counting:
  big-meeple: A big meeple counts two.
