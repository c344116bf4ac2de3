# Beside the name, the icon and the items, each key is a field of the character sheet (src/rules/sheets/actors.ts).
# An item is named by its slug, with any fields that differ from the compendium's.

fighter:
  name: Fighter
  icon: visored-helm sky
  notes: Holds the line with sword and shield, and knocks foes about with a bull rush.
  class: fighter
  level: 3
  xp: 4000
  alignment: Lawful
  hp: { value: 22, max: 22 }
  abilities: { str: 16, dex: 11, con: 14, int: 9, wis: 10, cha: 12 }
  coins: { gp: 12 }
  items:
    sword:
    dagger: { state: stowed }
    chain-mail:
    shield:
    potion-of-healing:
    backpack:
    # A second would slow the fighter or the cleric, so the magic-user carries the spares.
    torch: { quantity: 1 }
    force-doors: { value: 4 }
    improved-bull-rush:

cleric:
  name: Cleric
  icon: sun-priest gold
  notes: Fights beside the fighter, mends wounds and turns the undead.
  class: cleric
  level: 3
  xp: 4000
  alignment: Lawful
  hp: { value: 16, max: 16 }
  abilities: { str: 13, dex: 9, con: 13, int: 10, wis: 16, cha: 13 }
  coins: { gp: 8 }
  items:
    mace:
    sling: { state: stowed }
    chain-mail:
    shield:
    holy-symbol:
    sling-stones: { quantity: 10 }
    bandages:
    torch: { quantity: 1 }
    cure-light-wounds: { prepared: 2, quantity: 2 }
    heal: { value: 6 }

magic-user:
  name: Magic-user
  icon: wizard-face dusk
  notes: Keeps out of reach, since one hit interrupts a spell.
  class: magicUser
  level: 3
  xp: 5000
  alignment: Neutral
  hp: { value: 9, max: 9 }
  abilities: { str: 8, dex: 13, con: 11, int: 17, wis: 12, cha: 10 }
  coins: { gp: 20 }
  items:
    dagger:
    dart: { state: stowed, quantity: 6 }
    spell-book:
    lantern:
    lamp-oil: { quantity: 2 }
    torch:
    tinderbox:
    potion-of-healing:
    magic-missile:
    sleep:
    web:

thief:
  name: Thief
  icon: cowled sea
  notes: Shoots from the back, and draws a short sword when cornered.
  class: thief
  level: 3
  xp: 4000
  alignment: Neutral
  hp: { value: 11, max: 11 }
  abilities: { str: 11, dex: 17, con: 12, int: 13, wis: 9, cha: 14 }
  coins: { gp: 31 }
  items:
    short-bow:
    short-sword: { state: stowed }
    silver-dagger: { state: stowed }
    leather-armour:
    arrows:
    thieves-tools:
    rope:
    torch: { quantity: 1 }
    open-locks: { value: 25 }
    find-traps: { value: 20 }
    remove-traps: { value: 20 }
    pick-pockets: { value: 30 }
    move-silently: { value: 30 }
    hide-in-shadows: { value: 20 }
    climb-walls: { value: 89 }
    hear-noise: { value: 3 }
