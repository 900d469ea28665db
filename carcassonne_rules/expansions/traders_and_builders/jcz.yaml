# JCloisterZone's names, and ours. The keys are explained in files/imports/jcz_names.py.
sets: [traders-and-builders]
elements: {builder: builder, pig: pig, traders: goods}
figures: {builder: builder, pig: pig}
tiles:
  TB/Cc.g: TB1
  TB/Cc.w: TB2
  TB/CCc.c: TB3
  TB/CCc.w: TB4
  TB/Ccc.g: TB5
  TB/CcCC.c: TB6
  TB/CcRR!.c: TB7
  TB/CcRR.wG: TB8
  TB/CcRC.c: TB9
  TB/CcRC.g: TB10
  TB/CcR.cG: TB11
  TB/CcR!.w: TB12
  TB/CccR.w: TB13
  TB/CcCc.w: TB14
  TB/CFc.w: TB15
  TB/CR: TB16
  TB/CRc.g: TB17
  TB/CRc.w: TB18
  TB/CRcR.w: TB19
  TB/LRRR: TB20
  TB/RCc.g: TB21
  TB/RCc!.g: TB22
  TB/RRC: TB23
  TB/RRrr: TB24
  TB/CcRR.w: TB8
  TB/CcR.c: TB11
