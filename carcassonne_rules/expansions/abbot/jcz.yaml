# JCloisterZone's names, and ours. The keys are explained in files/imports/jcz_names.py.
elements: {abbot: abbot, garden: garden}
figures: {abbot: abbot}
