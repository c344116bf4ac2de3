# Places are in squares from the top left. A journal's pages are in the folder that has the Adventure's slug, or the dungeon's.

first-fight:
  name: First fight
  icon: crossed-swords blood
  caption: A fight in a ruined tollhouse, and the cellars beneath
  description: A skirmish and a dungeon of eight rooms, which teach the system as they are played. Press Play the first fight or Explore the cellars in the welcome window, among the system's settings. Importing it again from here puts everything back as it was.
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
    ghoul: { name: The last tollkeeper, treasure: None, items: { key: { name: Iron key } } }
  dungeon:
    slug: cellars
    journal: The tollhouse cellars
    scene: { name: The tollhouse cellars, width: 33, height: 26, colour: "#191714" }
    # Left, top, width and height.
    rooms:
      - [2, 10, 5, 6]
      - [8, 5, 6, 6]
      - [8, 15, 6, 5]
      - [14, 12, 8, 2]
      - [15, 17, 7, 7]
      - [23, 8, 8, 8]
      - [24, 2, 6, 4]
      - [24, 18, 7, 5]
    passages:
      - [7, 12, 7, 2]
      - [10, 11, 1, 1]
      - [11, 14, 1, 1]
      - [19, 14, 2, 3]
      - [22, 12, 1, 2]
      - [26, 6, 1, 2]
      - [27, 16, 1, 2]
      - [22, 20, 2, 1]
    pools: [[17, 19, 3, 3]]
    # Foundry has no stuck door, so the storeroom's is locked.
    doors:
      - { at: [10, 12, 11, 12], is: shut }
      - { at: [11, 14, 12, 14], is: locked }
      - { at: [22, 12, 22, 14], is: shut }
      - { at: [26, 8, 27, 8], is: shut }
      - { at: [27, 16, 28, 16], is: locked }
      - { at: [22, 20, 22, 21], is: secret }
    furniture:
      stairs: [[2, 12], [2, 13]]
      round-table: [[11, 7]]
      bed: [[13, 5], [13, 6]]
      barrel: [[8, 19], [9, 19], [8, 18], [13, 10]]
      wooden-crate: [[13, 19], [12, 19], [13, 18]]
      ionic-column: [[25, 10], [28, 10], [25, 13], [28, 13]]
      star-altar: [[30, 11]]
      candles: [[30, 12]]
      coffin: [[28, 3]]
      crossed-bones: [[25, 3], [29, 5]]
      locked-chest: [[29, 21]]
    wandering:
      name: Wanderers in the cellars
      icon: footsteps moss
      page: the-dungeon
      description: What comes up the drains, or down the stair.
      meetings:
        - { monster: giant-rat, number: 1d4+1 }
        - { monster: goblin, number: 1d3+1 }
        - { monster: skeleton, number: 1d3 }
        - { monster: fire-beetle, number: 1d2 }
        - { text: "Far off, someone is counting coins." }
        - { text: "A cold draught passes, smelling of the grave." }
    macros:
      hoard: { name: The toll hoard, icon: open-treasure-chest gold, call: 'treasure("L + 1,400gp + 3,000sp")' }
    tokens:
      fighter: { actor: fighter, at: [5, 12] }
      cleric: { actor: cleric, at: [5, 13] }
      magic-user: { actor: magic-user, at: [4, 12] }
      thief: { actor: thief, at: [4, 13] }
      goblin-1: { actor: goblin, at: [10, 7], name: Goblin 1, hp: 4 }
      goblin-2: { actor: goblin, at: [12, 7], name: Goblin 2, hp: 3 }
      goblin-3: { actor: goblin, at: [11, 6], name: Goblin 3, hp: 2 }
      skeleton-1: { actor: skeleton, at: [26, 11], name: Skeleton 1, hp: 6 }
      skeleton-2: { actor: skeleton, at: [26, 12], name: Skeleton 2, hp: 5 }
      skeleton-3: { actor: skeleton, at: [27, 11], name: Skeleton 3, hp: 4 }
      skeleton-4: { actor: skeleton, at: [27, 12], name: Skeleton 4, hp: 3 }
      tollkeeper: { actor: ghoul, at: [27, 3], name: The last tollkeeper, hp: 13 }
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
