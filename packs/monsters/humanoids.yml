# Goblins, orcs and the other raiders.

kobold:
  name: Kobold
  icon: horned-reptile ember
  notes: Yaps, sets traps and comes in dozens.
  hitDice: 1/2
  ac: 12
  speed: 20
  morale: 6
  alignment: Chaotic
  appearing: 4d4 (6d10)
  treasure: P
  size: small
  abilities: { str: 8 }
  items:
    spear: { damage: 1d4 }
    sling: { routine: 2 }

goblin:
  name: Goblin
  icon: goblin-head moss
  notes: Hates daylight, dwarves and a fair fight.
  hitDice: 1-1
  ac: 13
  speed: 20
  morale: 7
  alignment: Chaotic
  appearing: 2d4 (6d10)
  treasure: R
  size: small
  items:
    short-sword:
    javelin: { routine: 2 }

goblin-king:
  name: Goblin king
  icon: goblin moss
  notes: The biggest goblin in the warren, until a bigger one turns up.
  hitDice: "3"
  ac: 13
  speed: 20
  morale: 7
  alignment: Chaotic
  appearing: "1"
  treasure: R
  size: small
  abilities: { str: 13 }
  items:
    sword: { damage: 1d8+1 }

orc:
  name: Orc
  icon: orc-head blood
  notes: A raider who is brave while the chief is watching.
  hitDice: "1"
  ac: 13
  speed: 40
  morale: 6
  alignment: Chaotic
  appearing: 2d4 (1d6 × 10)
  treasure: D
  items:
    scimitar:
    short-bow: { routine: 2 }

orc-chieftain:
  name: Orc chieftain
  icon: orc-head ember
  notes: Won the tribe with an axe, and sleeps with it.
  hitDice: "4"
  ac: 13
  speed: 40
  morale: 6
  alignment: Chaotic
  appearing: "1"
  treasure: D
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  abilities: { str: 16 }
  items:
    hand-axe: { damage: 1d6+2 }

hobgoblin:
  name: Hobgoblin
  icon: brutal-helm blood
  notes: Drilled soldiers who keep their ranks. The halberd can trip.
  hitDice: 1+1
  ac: 13
  speed: 30
  morale: 8
  alignment: Chaotic
  appearing: 1d6 (4d6)
  treasure: D
  items:
    halberd: { damage: 1d8 }
    long-bow: { routine: 2 }

hobgoblin-king:
  name: Hobgoblin king
  icon: warlord-helmet blood
  notes: Runs his lair like a garrison, with passwords and floggings.
  hitDice: "5"
  ac: 13
  speed: 30
  morale: 10
  alignment: Chaotic
  appearing: 1 (1)
  treasure: D
  abilities: { str: 16 }
  items:
    sword: { damage: 1d8+2 }

gnoll:
  name: Gnoll
  icon: hyena-head leather
  notes: A lanky, laughing scavenger. Its flail can trip.
  hitDice: "2"
  ac: 14
  speed: 30
  morale: 8
  alignment: Chaotic
  appearing: 1d6 (3d6)
  treasure: D
  abilities: { str: 14 }
  items:
    flail: { damage: 2d4 }
    long-bow: { routine: 2 }

lizard-man:
  name: Lizard man
  icon: lizardman moss
  notes: Fights with a spear, or failing that with claws and teeth.
  hitDice: 2+1
  ac: 14
  speed: 20
  movement: Swims 40 ft
  morale: 12
  alignment: Neutral
  appearing: 2d4 (6d6)
  treasure: D
  items:
    spear: { damage: 1d6+1 }
    claw: { damage: 1d3, blows: 2, routine: 2 }
    bite: { damage: 1d4, routine: 2 }

troglodyte:
  name: Troglodyte
  icon: troglodyte moss
  notes: Takes the colour of the cave wall, so the smell is the only warning.
  hitDice: 2*
  ac: 14
  speed: 40
  morale: 9
  alignment: Chaotic
  appearing: 1d8 (5d8)
  treasure: A
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  items:
    claw: { damage: 1d4, blows: 2 }
    bite: { damage: 1d4 }
    stench:
    ambush:

bugbear:
  name: Bugbear
  icon: sasquatch leather
  notes: Far quieter than anything of its bulk should be.
  hitDice: 3+1
  ac: 14
  speed: 30
  morale: 9
  alignment: Chaotic
  appearing: 2d4 (5d4)
  treasure: B
  abilities: { str: 16 }
  items:
    morning-star: { damage: 2d4 }
    stealth:
    improved-grapple:

thoul:
  name: Thoul
  icon: gooey-daemon blood
  notes: Passes for a hobgoblin until its claws numb someone and its cuts begin to close.
  hitDice: 3**
  ac: 13
  speed: 40
  morale: 10
  alignment: Chaotic
  appearing: 1d6 (1d10)
  treasure: C
  items:
    ghoulish-claw: { name: Claw, blows: 2 }
    short-sword: { routine: 2 }
    slow-healing:

minotaur:
  name: Minotaur
  icon: minotaur ember
  notes: Uses horns and teeth, or an axe, and bull rushes without provoking.
  hitDice: "6"
  ac: 13
  speed: 40
  morale: 12
  alignment: Chaotic
  appearing: 1d6 (1d8)
  treasure: C
  size: large
  abilities: { str: 19 }
  engagementLimit: 2
  items:
    gore: { damage: 1d6 }
    bite: { damage: 1d6 }
    great-axe: { damage: 1d6+2, routine: 2 }
    improved-bull-rush:
