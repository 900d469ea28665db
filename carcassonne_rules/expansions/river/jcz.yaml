# JCloisterZone's names, and ours. The keys are explained in files/imports/jcz_names.py.
sets: [river, river/1]
# A save does not name its river rule. The freer one refuses less, and no score depends on it.
options: {river: no-u-turn, start-tile: shuffled-in}
tiles:
  RI/s: RV1
  RI.1/I.e: RV10
  RI.1/CICI: RV2
  RI.1/CIRI: RV3
  RI.1/LIRI: RV4
  RI.1/RIrI: RV5
  RI.1/IFI: RV6
  RI.1/CcII: RV7
  RI.1/RrII: RV8
  RI.1/II: RV9
  RI.1/IIG: RV9g
