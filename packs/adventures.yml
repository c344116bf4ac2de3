# Places are in squares from the top left. The journal's pages are in the folder that has the Adventure's slug.

first-fight:
  name: First fight
  icon: crossed-swords blood
  caption: Four adventurers, four orcs and an ogre
  description: A skirmish in a ruined tollhouse, ready to play. Press Play the first fight in the welcome window, among the system's settings. Importing it again from here puts everything back as it was.
  journal: Running the first fight
  scene: { name: The ruined tollhouse, width: 18, height: 12, colour: "#47523a" }
  walls:
    - [6, 1, 16, 1]
    - [16, 1, 16, 11]
    - [6, 11, 16, 11]
    - [6, 1, 6, 3]
    - [6, 9, 6, 11]
    - [14, 4, 16, 4]
  # The orcs are braver with an ogre behind them, and its club is heavy enough to show a staggering blow.
  actors:
    orc: { morale: 8, speed: 30 }
    ogre: { items: { club: { damage: 1d10+2 } } }
  tokens:
    fighter: { actor: fighter, at: [7, 5] }
    cleric: { actor: cleric, at: [7, 7] }
    magic-user: { actor: magic-user, at: [3, 5] }
    thief: { actor: thief, at: [4, 7] }
    orc-1: { actor: orc, at: [8, 5], name: Orc 1, hp: 7 }
    orc-2: { actor: orc, at: [8, 7], name: Orc 2, hp: 6 }
    orc-3: { actor: orc, at: [12, 2], name: Orc 3, hp: 5 }
    orc-4: { actor: orc, at: [12, 9], name: Orc 4, hp: 4 }
    ogre: { actor: ogre, at: [11, 5], hp: 26 }
