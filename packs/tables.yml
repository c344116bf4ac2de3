# Of the engine's tables, only the wording is here: their rows come by way of tools/packs/tables.ts.
# A table of `meetings` has a row for each face of its die. A `number` that is left out is the monster's number appearing.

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

wandering-1:
  name: Wandering monsters, level 1
  icon: footsteps moss
  page: the-dungeon
  description: Vermin, raiders and the restless dead, near the daylight.
  meetings:
    - { monster: acolyte }
    - { monster: bandit, number: 1d6 }
    - { monster: cobra, number: 1d3 }
    - { monster: crab-spider, number: 1d3 }
    - { monster: dwarf-guard }
    - { monster: fire-beetle, number: 1d6 }
    - { monster: giant-centipede, number: 1d4 }
    - { monster: giant-gecko, number: 1d2 }
    - { monster: giant-rat, number: 2d6 }
    - { monster: gnome, number: 1d6 }
    - { monster: goblin }
    - { monster: green-slime }
    - { monster: halfling, number: 2d4 }
    - { monster: killer-bee }
    - { monster: kobold, number: 2d6 }
    - { monster: orc, number: 1d6 }
    - { monster: skeleton, number: 2d4 }
    - { monster: stirge, number: 1d6 }
    - { monster: trader }
    - { monster: wolf, number: 1d4 }

wandering-2:
  name: Wandering monsters, level 2
  icon: footsteps ember
  page: the-dungeon
  description: Hunting packs and worse company, below the first stairs.
  meetings:
    - { monster: berserker }
    - { monster: caveman, number: 1d6 }
    - { monster: draco-lizard, number: 1d2 }
    - { monster: elf }
    - { monster: ghoul }
    - { monster: giant-spider }
    - { monster: gnoll }
    - { monster: grey-ooze }
    - { monster: hobgoblin, number: 2d4 }
    - { monster: lizard-man }
    - { monster: mountain-lion, number: 1d2 }
    - { monster: noble, number: 1d4 }
    - { monster: oil-beetle, number: 1d6 }
    - { monster: pit-viper, number: 1d6 }
    - { monster: pixie }
    - { monster: robber-fly }
    - { monster: rock-baboon, number: 2d4 }
    - { monster: troglodyte }
    - { monster: veteran, number: 1d6 }
    - { monster: zombie }

wandering-3:
  name: Wandering monsters, level 3
  icon: footsteps blood
  page: the-dungeon
  description: Things that few come back to tell of.
  meetings:
    - { monster: bugbear, number: 1d6 }
    - { monster: carcass-crawler }
    - { monster: crystal-statue, number: 1d4 }
    - { monster: dark-priest }
    - { monster: doppelganger, number: 1d4 }
    - { monster: driver-ant, number: 1d6 }
    - { monster: gargoyle, number: 1d4 }
    - { monster: gelatinous-cube }
    - { monster: harpy, number: 1d4 }
    - { monster: hellhound, number: 1d4 }
    - { monster: medusa, number: 1 }
    - { monster: ochre-jelly }
    - { monster: ogre, number: 1d4 }
    - { monster: shadow }
    - { monster: tarantella }
    - { monster: thoul, number: 1d4 }
    - { monster: tiger-beetle }
    - { monster: wererat, number: 1d6 }
    - { monster: white-ape, number: 1d4 }
    - { monster: wight, number: 1d4 }
