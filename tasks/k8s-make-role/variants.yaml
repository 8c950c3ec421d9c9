version: 1
words:
- {census: [stocktake, roll-call, tally]}
- {surveyor: [inspector, observer, registrar]}
- {inventory: [overview, register, findings]}
