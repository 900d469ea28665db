# JCloisterZone's names, and ours. The keys are explained in files/imports/jcz_names.py.
sets: [inns-and-cathedrals]
elements: {big-follower: big-meeple, inn: inn, cathedral: cathedral}
figures: {big: big-meeple}
tiles:
  IC/Cccc.c: IC1
  IC/LRFR: IC2
  IC/CCCCG: IC3
  IC/CCC: IC4
  IC/CRCR: IC5
  IC/CCc+: IC6
  IC/C!: IC7
  IC/CFR: IC8
  IC/CcR: IC9
  IC/CRcR+: IC10
  IC/RCc.i: IC11
  IC/RrC.i: IC12
  IC/CcRr+.i: IC13
  IC/RRR.i: IC14
  IC/RFr.iG: IC15
  IC/Rr.i: IC16
  IC/RrRr: IC17
  IC/CCCC: IC3
  IC/RFr.i: IC15
