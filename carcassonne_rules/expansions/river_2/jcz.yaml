# JCloisterZone's names, and ours. The keys are explained in files/imports/jcz_names.py.
sets: [river/2]
elements: {pig-herd: pig-herd}
options: {river: no-u-turn, start-tile: shuffled-in, volcano-lake: plain}
tiles:
  RI.2/IFC: RW1
  RI.2/I.v: RW2
  RI.2/III: RW3
  RI.2/CIcI: RW4
  RI.2/LIFI: RW5
  RI.2/RIrI: RW6
  RI.2/CIRI: RW7
  RI.2/IIG: RW8
  RI.2/CcII+: RW9
  RI.2/II+: RW10
  RI.2/RrII: RW11
  RI.2/II: RW8  # as printed before the gardens
