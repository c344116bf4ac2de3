# A class starts from its `basis`, whose figures are in src/rules/base. tools/packs/class-tables.ts says what a table may change.

fighter:
  name: Fighter
  icon: visored-helm sky
  description: Lives by arms. Uses any weapon and any armour, and learns to hit sooner than anyone.
  basis: fighter
  topLevel: 36
  tables: &usual
    classic: { levels: 14 }
    d20: { levels: 20 }

cleric:
  name: Cleric
  icon: sun-priest gold
  description: Serves a god in any armour, with blunt weapons only. Turns the undead, and prays for spells.
  basis: cleric
  topLevel: 36
  tables: *usual

magic-user:
  name: Magic-user
  icon: wizard-face dusk
  description: Studies spells from a book. Wears no armour, and fights with a dagger when all else fails.
  basis: magicUser
  topLevel: 36
  tables: *usual

thief:
  name: Thief
  icon: cowled sea
  description: Gets in, and gets out again. Uses any weapon, wears leather with no shield, and strikes hardest from behind.
  basis: thief
  topLevel: 36
  tables:
    classic:
      levels: 14
      skills:
        Open locks: { icon: lock-picking, values: [15, 20, 25, 30, 35, 45, 55, 65, 75, 85, 95, 96, 97, 99] }
        Find traps:
          {
            icon: magnifying-glass,
            use: treasureTraps,
            values: &traps [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95, 97, 99],
          }
        Remove traps: { icon: wolf-trap, values: *traps }
        Pick pockets:
          { icon: snatch, use: pickPockets, values: [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 105, 115, 125] }
        Move silently: { icon: footsteps, values: [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 96, 98, 99] }
        Hide in shadows: { icon: hidden, values: [10, 15, 20, 25, 30, 36, 45, 55, 65, 75, 85, 90, 95, 99] }
        Climb walls: { icon: mountain-climbing, values: [87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 99] }
        Hear noise: { icon: human-ear, use: listen, kind: inSix, values: [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5] }
    d20:
      levels: 20
      skills:
        Open locks: &ranks
          icon: lock-picking
          kind: d20
          values: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]
        Find traps: { <<: *ranks, icon: magnifying-glass, use: treasureTraps }
        Remove traps: { <<: *ranks, icon: wolf-trap }
        Pick pockets: { icon: snatch, <<: *ranks, use: pickPockets }
        Move silently: { <<: *ranks, icon: footsteps }
        Hide in shadows: { <<: *ranks, icon: hidden }
        Climb walls: { <<: *ranks, icon: mountain-climbing }
        Hear noise: { <<: *ranks, icon: human-ear, use: listen }

dwarf:
  name: Dwarf
  icon: dwarf-face ember
  description: Stout, and hard to poison or bewitch. Sees 60 ft in the dark and reads stonework. Uses any armour, but no long bow or two-handed sword.
  basis: fighter
  least: { con: 9 }
  weapons: notLarge
  abilities:
    - trigger: always
      effects: [{ type: grant, grants: { infravision: 60 } }]
  tables:
    classic:
      levels: 12
      xp: [2200, 4400, 8800, 17000, 35000, 70000, 140000, 270000, 400000, 530000, 660000]
      hpPerLevel: 3
      saves: &hardy [[8, 9, 10, 13, 12], [6, 7, 8, 10, 10], [4, 5, 6, 7, 8], [2, 3, 4, 4, 6]]
      skills:
        Hear noise: &keen { icon: human-ear, use: listen, kind: inSix, values: [2] }
        Find room traps: { <<: *keen, icon: wolf-trap, use: roomTraps }
        Read stonework: { icon: magnifying-glass, kind: inSix, values: [2] }
    d20:
      levels: 20
      skills:
        Find room traps: &gifted { icon: wolf-trap, use: roomTraps, kind: d20, values: [2] }
        Read stonework: { icon: magnifying-glass, kind: d20, values: [2] }

elf:
  name: Elf
  icon: woman-elf-face moss
  description: Fights in any armour and casts a magic-user's spells, but rises slowly. Sees 60 ft in the dark, and no ghoul can paralyse one.
  basis: fighter
  prime: { first: int, second: str }
  least: { int: 9 }
  caster: magicUser
  abilities:
    - trigger: always
      effects: [{ type: grant, grants: { immunities: [ghouls], infravision: 60 } }]
  tables:
    classic:
      levels: 10
      xp: [4000, 8000, 16000, 32000, 64000, 120000, 250000, 400000, 600000]
      hitDie: 6
      saves: [[12, 13, 13, 15, 15], [10, 11, 11, 13, 12], [8, 9, 9, 10, 10], [6, 7, 8, 8, 8]]
      slotsOf: magicUser
      skills:
        Hear noise: { <<: *keen, icon: human-ear, use: listen }
        Find secret doors: { <<: *keen, icon: wooden-door, use: search }
    d20:
      levels: 10
      xp: [2000, 6000, 12000, 20000, 30000, 42000, 56000, 72000, 90000]
      hitDie: 8
      slotsOf: magicUser
      skills:
        Hear noise: { <<: *gifted, icon: human-ear, use: listen }
        Find secret doors: { <<: *gifted, icon: wooden-door, use: search }

halfling:
  name: Halfling
  icon: hobbit-door leather
  description: Small, lucky and a fine shot. Hard for big creatures to hit, and for anyone to find. Uses any arms that are cut to size.
  basis: fighter
  prime: { first: dex, second: str, needs: either }
  least: { dex: 9, con: 9 }
  size: small
  weapons: notLarge
  abilities:
    - trigger: always
      effects: [{ type: grant, grants: { missileAttack: 1, acAgainstLarge: 2, initiative: 1 } }]
  tables:
    classic:
      levels: 8
      hitDie: 6
      saves: *hardy
      skills:
        Hear noise: { <<: *keen, icon: human-ear, use: listen }
        Hide in dungeons: { icon: hidden, kind: inSix, values: [2] }
        Hide in woods: { icon: footsteps, values: [90] }
    d20:
      levels: 20
      hitDie: 8
      skills:
        Hear noise: { <<: *gifted, icon: human-ear, use: listen }
        Hide: { icon: hidden, kind: d20, values: [4] }
