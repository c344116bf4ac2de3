# Only the wording is here. The rows and their ranges come from the engine, by way of tools/packs/tables.ts.

critical-table:
  name: Critical table
  icon: anatomy blood
  page: critical-table
  description: Rolled for a natural 20 whose d6 shows 6. Every victim takes the damage, and only a humanoid takes the wound.

critical-grades:
  name: Critical grades
  icon: targeted ember
  page: roll-to-hit
  description: Read the d6 that came with a natural 20. A fresh d6 gives the same odds.
  results:
    2: ["+2 damage", A telling blow.]
    4: ["+4 damage", A heavy blow.]
    6: ["+6 damage", "If the critical table is in play, roll on it in place of the +6."]

fumble-grades:
  name: Fumble grades
  icon: sword-break ember
  page: fumbles
  description: Read the d6 that came with a natural 1. A fresh d6 gives the same odds.
  results:
    break: [The weapon breaks, "It is spared by 16 or more on a d20 plus its enchantment."]
    drop: [The weapon is dropped, Getting it back takes a whole round.]
    miss: [Only a miss, No harm done.]

reaction:
  name: Reaction
  icon: conversation sky
  page: around-the-fight
  description: Add the speaker's CHA modifier. A total beyond either end of the table counts as that end.
  results:
    hostile: [Hostile, They attack.]
    unfriendly: [Unfriendly, "They threaten, and may well attack."]
    uncertain: [Uncertain, They wait to see what happens.]
    indifferent: [Indifferent, "They will talk, or let the party pass."]
    friendly: [Friendly, They are ready to help.]
