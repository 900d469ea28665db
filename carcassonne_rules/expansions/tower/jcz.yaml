# JCloisterZone's names, and ours. The keys are explained in files/imports/jcz_names.py.
sets: [tower]
elements: {tower: tower}
tiles:
  TO/C: TO1
  TO/FG: TO2
  TO/L: TO3
  TO/RRG: TO4
  TO/RRR: TO5
  TO/RrRr.2: TO6
  TO/RRRR.1: TO7
  TO/CRcr: TO8
  TO/CFR: TO9
  TO/RrC: TO10
  TO/RCr: TO11
  TO/Cc: TO12
  TO/CcR!: TO13
  TO/CC.2: TO14
  TO/CRCr.2: TO15
  TO/CccR: TO16
  TO/CccC+: TO17
  TO/F: TO2
  TO/RR: TO4
