# JCloisterZone's names, and ours. The keys are explained in files/imports/jcz_names.py.
sets: [king-and-robber]
elements: {king: king, robber: robber}
tiles:
  KR/LC: KR1
  KR/RCG: KR2
  KR/CRrR: KR3
  KR/CcRR!: KR4
  KR/CCcc: KR5
