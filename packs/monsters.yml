# Beside the name, the icon, the items and the conditions, each key is a field of the monster sheet
# (src/rules/sheets/actors.ts). AC is ascending, and hit points are the average of the Hit Dice.
# Every weapon is taken as listed. Weapons of one routine strike together; another routine is an "or".

# People

bandit:
  name: Bandit
  icon: cloak-dagger leather
  notes: Wants your purse more than your life.
  hitDice: "1"
  ac: 13
  morale: 8
  appearing: 1d8
  alignment: Chaotic
  items:
    short-sword:
    light-crossbow: { routine: 2 }

bandit-captain:
  name: Bandit captain
  icon: pirate-captain leather
  notes: "A major NPC: she makes dying saves as a character does, and likes to disarm."
  hitDice: "5"
  ac: 16
  morale: 10
  appearing: "1"
  rank: major
  alignment: Chaotic
  abilities: { str: 14, dex: 16 }
  dexToAc: 2
  items:
    rapier: { damage: 1d6+1 }
    dagger: { damage: 1d4+1, grip: offHand }
    potion-of-healing:
    belt-pouch:
    improved-disarm:
    strong-off-hand:

berserker:
  name: Berserker
  icon: barbarian leather
  notes: Never checks morale. Goes for shields, and for whoever is behind them.
  hitDice: 1+1
  ac: 12
  morale: 12
  appearing: 1d6
  abilities: { str: 16 }
  items:
    great-axe: { damage: 1d12, bonus: 2 }
    improved-sunder:
    improved-overrun:

pit-fighter:
  name: Pit fighter
  icon: muscular-torso leather
  notes: Needs no weapon, and provokes nothing when he grapples or trips.
  hitDice: "3"
  ac: 12
  morale: 9
  appearing: 1d2
  abilities: { str: 17 }
  opportunities: 2
  items:
    slam: { damage: 1d4+1, name: Fist, blows: 2 }
    improved-unarmed-strike:
    improved-grapple:
    improved-trip:

pikeman:
  name: Pikeman
  icon: pikeman iron
  notes: Strikes at 10 ft. Once engaged up close, he needs his short sword.
  hitDice: "1"
  ac: 14
  morale: 8
  appearing: 2d6
  items:
    pike:
    short-sword: { routine: 2 }

dwarf-guard:
  name: Dwarf guard
  icon: dwarf-face iron
  notes: Hard to shift and hard to topple.
  hitDice: "1"
  ac: 15
  morale: 10
  appearing: 1d6
  alignment: Lawful
  speed: 20
  items:
    war-hammer:
    heavy-crossbow: { routine: 2 }
    steel-shield:
    stability:

mounted-knight:
  name: Mounted knight
  icon: mounted-knight iron
  notes: The token is horse and rider together. A trip pulls him down, against the better of his CMB and Ride. Set his speed to 20 when it does.
  hitDice: "4"
  ac: 17
  morale: 10
  appearing: 1d4
  rank: major
  alignment: Lawful
  speed: 50
  abilities: { str: 15 }
  conditions: [mounted]
  items:
    lance: { damage: 1d8+1 }
    sword: { damage: 1d8+1, routine: 2 }
    steel-shield:
    mounted-combat:
    ride: { value: 8 }

dark-priest:
  name: Dark priest
  icon: hooded-assassin dusk
  notes: Rebukes the undead, or bolsters them, as a cleric of level 4.
  hitDice: 4*
  ac: 15
  morale: 10
  appearing: "1"
  rank: major
  alignment: Chaotic
  rebukes: true
  typed: { turningLevel: 4 }
  abilities: { wis: 15 }
  hideName: true
  alias: Robed figure
  items:
    mace:
    holy-symbol: { name: Unholy symbol }
    cause-light-wounds: { prepared: 2, quantity: 2 }
    hold-person:

hedge-wizard:
  name: Hedge wizard
  icon: warlock-hood dusk
  notes: Engage him and he cannot begin a spell. Hit him and the one that he has begun is spoilt.
  hitDice: 5d4*
  ac: 11
  morale: 7
  appearing: "1"
  rank: major
  abilities: { int: 16 }
  typed: { attackBonus: 1 }
  hideName: true
  alias: Robed figure
  items:
    staff:
    magic-missile: { prepared: 2, quantity: 2 }
    stinking-cloud:
    lightning-bolt:

# Goblins, giants and their kin

kobold:
  name: Kobold
  icon: horned-reptile ember
  notes: Yaps, sets traps and comes in dozens.
  hitDice: 1/2
  ac: 12
  morale: 6
  appearing: 4d4
  size: small
  alignment: Chaotic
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
  morale: 7
  appearing: 2d4
  size: small
  alignment: Chaotic
  items:
    short-sword:
    javelin: { routine: 2 }

orc:
  name: Orc
  icon: orc-head blood
  notes: A raider who is brave while the chief is watching.
  hitDice: "1"
  ac: 13
  morale: 8
  alignment: Chaotic
  appearing: 2d4
  items:
    scimitar:
    short-bow: { routine: 2 }

hobgoblin:
  name: Hobgoblin
  icon: brutal-helm blood
  notes: Drilled soldiers who keep their ranks. The halberd can trip.
  hitDice: 1+1
  ac: 14
  morale: 9
  appearing: 1d6
  alignment: Chaotic
  items:
    halberd:
    long-bow: { routine: 2 }

gnoll:
  name: Gnoll
  icon: hyena-head leather
  notes: A lanky, laughing scavenger. Its flail can trip.
  hitDice: "2"
  ac: 14
  morale: 8
  appearing: 1d6
  alignment: Chaotic
  abilities: { str: 14 }
  items:
    flail: { damage: 1d8+1 }
    long-bow: { routine: 2 }

lizard-man:
  name: Lizard man
  icon: lizardman moss
  notes: Fights with claws and teeth, or with a spear.
  hitDice: 2+1
  ac: 14
  morale: 11
  appearing: 2d4
  movement: Swims 40 ft
  items:
    claw: { damage: 1d3, blows: 2 }
    bite: { damage: 1d4 }
    spear: { damage: 1d6+1, routine: 2 }

bugbear:
  name: Bugbear
  icon: sasquatch leather
  notes: "Quiet for its bulk: it surprises on 1 to 3."
  hitDice: 3+1
  ac: 14
  morale: 9
  appearing: 2d4
  alignment: Chaotic
  abilities: { str: 16 }
  items:
    morning-star: { damage: 2d4+1 }
    improved-grapple:

ogre:
  name: Ogre
  icon: ogre ember
  notes: Nine feet of appetite. Its club often hits hard enough to stagger, and it engages two foes at once.
  hitDice: 4+1
  ac: 14
  morale: 10
  size: large
  engagementLimit: 2
  abilities: { str: 18 }
  alignment: Chaotic
  appearing: 1d6
  items:
    club: { name: Great club, damage: 1d10+2, grip: twoHanded, build: twoHandedHafted, size: large }

minotaur:
  name: Minotaur
  icon: minotaur ember
  notes: Uses horns and teeth, or an axe, and bull rushes without provoking.
  hitDice: "6"
  ac: 13
  morale: 12
  appearing: 1d6
  size: large
  alignment: Chaotic
  abilities: { str: 19 }
  engagementLimit: 2
  items:
    gore: { damage: 1d6 }
    bite: { damage: 1d6 }
    great-axe: { damage: 1d12+2, routine: 2 }
    improved-bull-rush:

troll:
  name: Troll
  icon: troll moss
  notes: Heal it by 3 each round, except for damage from fire or acid. Its morale is 8 against those.
  hitDice: 6+3*
  ac: 15
  morale: 10
  appearing: 1d4
  size: large
  alignment: Chaotic
  abilities: { str: 20 }
  reach: 10
  engagementLimit: 2
  items:
    claw: { damage: 1d6, blows: 2 }
    bite: { damage: 1d10 }

hill-giant:
  name: Hill giant
  icon: giant leather
  notes: Engages three foes at once, and throws boulders at the rest.
  hitDice: "8"
  ac: 15
  morale: 8
  appearing: 1d4
  size: large
  alignment: Chaotic
  abilities: { str: 23 }
  reach: 10
  speed: 40
  engagementLimit: 3
  items:
    club: { damage: 2d8, name: Tree trunk, grip: twoHanded, build: twoHandedHafted, size: large }
    boulder: { routine: 2 }
    improved-overrun:

frost-giant:
  name: Frost giant
  icon: viking-head sky
  notes: Engages four foes at once, and feels no cold.
  hitDice: 10+1*
  ac: 15
  morale: 9
  appearing: 1d2
  size: huge
  alignment: Chaotic
  abilities: { str: 27 }
  reach: 15
  speed: 40
  engagementLimit: 4
  defences: { immunities: cold }
  items:
    great-axe: { damage: 4d6, size: huge }
    boulder: { damage: 3d6, routine: 2 }
    improved-sunder:

# Beasts and vermin

giant-rat:
  name: Giant rat
  icon: rat leather
  notes: Its bite is filthy. A victim who fails to save against Death, at +4, falls sick.
  hitDice: 1/2
  ac: 12
  morale: 8
  appearing: 3d6
  size: small
  humanoid: false
  legs: 4
  items:
    bite:
      {
        damage: 1d3,
        effect:
          {
            condition: poisoned,
            label: Diseased,
            modifiers: { attack: -2 },
            save: death,
            saveModifier: 4,
            affects: living,
          },
      }

giant-bat:
  name: Giant bat
  icon: evil-bat dusk
  notes: A flier, which cannot be tripped.
  hitDice: "2"
  ac: 13
  morale: 8
  appearing: 1d10
  humanoid: false
  legs: 2
  speed: 60
  movement: Flies
  items:
    bite: { damage: 1d4 }
    untrippable:

wolf:
  name: Wolf
  icon: wolf-head iron
  notes: Hunts in a pack. Its bite can trip.
  hitDice: 2+2
  ac: 12
  morale: 8
  appearing: 2d6
  humanoid: false
  legs: 4
  speed: 50
  items:
    bite: { damage: 1d6, traits: { trip: true } }

dire-wolf:
  name: Dire wolf
  icon: direwolf iron
  notes: As big as a pony. Its bite can trip.
  hitDice: 4+1
  ac: 13
  morale: 8
  appearing: 1d4
  size: large
  humanoid: false
  legs: 4
  speed: 50
  abilities: { str: 18 }
  items:
    bite: { damage: 2d4, traits: { trip: true } }

boar:
  name: Boar
  icon: boar leather
  notes: Runs straight through whatever annoys it.
  hitDice: "3"
  ac: 12
  morale: 9
  appearing: 1d6
  humanoid: false
  legs: 4
  speed: 40
  abilities: { str: 15 }
  items:
    gore: { damage: 2d4 }
    improved-overrun:

brown-bear:
  name: Brown bear
  icon: bear-head leather
  notes: Swats, bites and hugs.
  hitDice: "5"
  ac: 13
  morale: 8
  appearing: 1d4
  size: large
  humanoid: false
  legs: 4
  speed: 40
  abilities: { str: 21 }
  engagementLimit: 2
  items:
    claw: { damage: 1d4, blows: 2 }
    bite: { damage: 1d8 }
    improved-grapple:

war-horse:
  name: War horse
  icon: horse-head leather
  notes: Trained to kick, and not to bolt.
  hitDice: "3"
  ac: 12
  morale: 9
  appearing: "1"
  size: large
  humanoid: false
  legs: 4
  speed: 50
  abilities: { str: 18 }
  items:
    hoof: { damage: 1d6, blows: 2 }

giant-centipede:
  name: Giant centipede
  icon: centipede moss
  notes: Its bite does no damage, but a victim who fails to save against Death is sick for 60 rounds.
  hitDice: 1/2*
  ac: 10
  morale: 7
  appearing: 2d4
  size: small
  humanoid: false
  legs: 30
  speed: 20
  items:
    bite:
      {
        damage: "",
        effect:
          { condition: poisoned, rounds: "60", modifiers: { attack: -2, damage: -2 }, save: death, affects: living },
      }

giant-spider:
  name: Giant spider
  icon: long-legged-spider moss
  notes: Bites with a deadly venom, or throws a web. Eight legs add 10 to the DC of a trip.
  hitDice: 3*
  ac: 13
  morale: 8
  appearing: 1d3
  humanoid: false
  legs: 8
  movement: Climbs 30 ft
  items:
    bite: { damage: 2d6, effect: { condition: dead, save: death, affects: living } }
    spit: { name: Web, routine: 2 }

giant-scorpion:
  name: Giant scorpion
  icon: scorpion ember
  notes: Two pincers, and a sting that kills.
  hitDice: 4*
  ac: 17
  morale: 11
  appearing: 1d6
  size: large
  humanoid: false
  legs: 8
  speed: 40
  abilities: { str: 17 }
  engagementLimit: 2
  items:
    claw: { damage: 1d10, name: Pincer, blows: 2 }
    sting:

cobra:
  name: Cobra
  icon: cobra moss
  notes: Bites with a deadly venom, or spits to blind.
  hitDice: 1*
  ac: 12
  morale: 7
  appearing: 1d6
  size: small
  humanoid: false
  legs: 0
  items:
    bite: { damage: 1d3, effect: { condition: dead, save: death, saveModifier: 2, affects: living } }
    spit:
      {
        routine: 2,
        description: Blinds a victim who fails to save against Death.,
        effect: { condition: blinded, rounds: "", save: death, affects: living },
      }
    untrippable:

python:
  name: Python
  icon: snake moss
  notes: Bites, then grapples. It crushes only what it holds.
  hitDice: 5*
  ac: 13
  morale: 8
  appearing: 1d3
  size: large
  humanoid: false
  legs: 0
  speed: 20
  abilities: { str: 19 }
  items:
    bite: { damage: 1d4 }
    slam: { damage: 2d4, name: Crush, routine: 2 }
    improved-grapple:
    untrippable:

# The undead, by Hit Dice

crawling-hand:
  name: Crawling hand
  icon: skeletal-hand dusk
  notes: A dead hand that scuttles. Any cleric destroys it.
  hitDice: 1/2
  ac: 12
  morale: 12
  appearing: 2d6
  size: tiny
  humanoid: false
  undead: true
  alignment: Chaotic
  legs: 5
  speed: 20
  defences: { immunities: "asleep, held, paralyzed, poisoned, poison" }
  items:
    claw: { damage: 1d3 }

skeleton:
  name: Skeleton
  icon: skeleton iron
  notes: Edges and points do it half damage.
  hitDice: "1"
  ac: 12
  morale: 12
  appearing: 3d4
  humanoid: false
  undead: true
  alignment: Chaotic
  defences: { immunities: "asleep, held, paralyzed, poisoned, poison", halves: "cutting, piercing" }
  items:
    short-sword:

zombie:
  name: Zombie
  icon: shambling-zombie moss
  notes: Slow, and hard to stop. All but cutting weapons do it 2 less.
  hitDice: "2"
  ac: 11
  morale: 12
  appearing: 2d4
  humanoid: false
  undead: true
  alignment: Chaotic
  speed: 20
  defences: { immunities: "asleep, held, paralyzed, poisoned, poison", reduction: 2, reductionBypass: cutting }
  items:
    slam:

ghoul:
  name: Ghoul
  icon: bone-gnawer dusk
  notes: Each hit paralyzes for 2d4 rounds a victim who fails to save.
  hitDice: 2*
  ac: 13
  morale: 9
  appearing: 1d6
  humanoid: false
  undead: true
  alignment: Chaotic
  defences: { immunities: "asleep, held, paralyzed, poisoned, poison" }
  items:
    claw: { damage: 1d3, blows: 2, effect: { condition: paralyzed, rounds: 2d4, save: paralysis, affects: living } }
    bite: { damage: 1d3, effect: { condition: paralyzed, rounds: 2d4, save: paralysis, affects: living } }

wight:
  name: Wight
  icon: dread-skull dusk
  notes: Its grip does no damage, but drains a level. Only silver or magic harms it.
  hitDice: 3*
  ac: 14
  morale: 12
  appearing: 1d6
  humanoid: false
  undead: true
  alignment: Chaotic
  defences: { immunities: "asleep, held, paralyzed, poisoned, poison", harmedBy: silver }
  items:
    slam: { damage: "", name: Cold grip, effect: { condition: drained, affects: living } }

wraith:
  name: Wraith
  icon: floating-ghost dusk
  notes: Its touch drains a level. Only silver or magic harms it, and it has no vitals.
  hitDice: 4**
  ac: 16
  morale: 12
  appearing: 1d4
  humanoid: false
  undead: true
  alignment: Chaotic
  legs: 0
  speed: 60
  movement: Flies
  defences: { immunities: "asleep, held, paralyzed, poisoned, poison, cold", harmedBy: silver }
  items:
    touch: { damage: 1d6, effect: { condition: drained, affects: living } }
    untrippable:
    immune-to-criticals:

mummy:
  name: Mummy
  icon: mummy-head gold
  notes: Only magic harms it, and weapons do half. Its blow rots the flesh.
  hitDice: 5+1*
  ac: 16
  morale: 12
  appearing: 1d4
  humanoid: false
  undead: true
  alignment: Chaotic
  speed: 20
  abilities: { str: 18 }
  defences:
    { immunities: "asleep, held, paralyzed, poisoned, poison", harmedBy: magic, halves: "cutting, piercing, blunt" }
  items:
    slam: { damage: 1d12, effect: { condition: custom, label: Tomb rot, modifiers: { saves: -2 }, affects: living } }

spectre:
  name: Spectre
  icon: spectre sky
  notes: "Its touch drains life: take two levels. Only magic harms it, and it is turned as if it had 8 Hit Dice."
  hitDice: 6**
  ac: 17
  morale: 11
  appearing: 1d4
  humanoid: false
  undead: true
  alignment: Chaotic
  legs: 0
  speed: 80
  movement: Flies
  turnResistance: 2
  defences: { immunities: "asleep, held, paralyzed, poisoned, poison, cold", harmedBy: magic }
  items:
    touch: { damage: 1d8, effect: { condition: drained, affects: living } }
    untrippable:
    immune-to-criticals:

banshee:
  name: Banshee
  icon: haunting sky
  notes: Once a night she wails, and the living who hear it panic. Only magic harms her.
  hitDice: 7**
  ac: 17
  morale: 10
  appearing: "1"
  humanoid: false
  undead: true
  alignment: Chaotic
  legs: 0
  speed: 50
  movement: Flies
  defences: { immunities: "asleep, held, paralyzed, poisoned, poison, cold, lightning", harmedBy: magic }
  items:
    touch: { damage: 1d8 }
    fear: { name: Wail }
    untrippable:
    immune-to-criticals:

barrow-king:
  name: Barrow king
  icon: crowned-skull gold
  notes: A dead lord in good armour. Weapons that are not blunt do 5 less.
  hitDice: 8*
  ac: 18
  morale: 12
  appearing: "1"
  rank: major
  humanoid: false
  undead: true
  alignment: Chaotic
  abilities: { str: 18 }
  turnResistance: 1
  engagementLimit: 2
  defences: { immunities: "asleep, held, paralyzed, poisoned, poison", reduction: 5, reductionBypass: blunt }
  items:
    two-handed-sword: { damage: "1d10+3 + 1d6[cold]" }
    improved-sunder:

vampire:
  name: Vampire
  icon: vampire-dracula blood
  notes: "Its blow drains life: take two levels. Only magic harms it, and it is turned as if it had 13 Hit Dice."
  hitDice: 9**
  ac: 17
  morale: 11
  appearing: "1"
  rank: major
  humanoid: false
  undead: true
  alignment: Chaotic
  speed: 40
  abilities: { str: 19 }
  turnResistance: 4
  hideName: true
  alias: Pale stranger
  defences: { immunities: "asleep, held, paralyzed, poisoned, poison", harmedBy: magic, halves: "cold, lightning" }
  items:
    slam: { damage: 1d10, effect: { condition: drained, affects: living } }
    charm-person: { name: Gaze, prepared: 3, quantity: 3 }
    improved-grapple:

# Oozes, constructs and stranger things

grey-ooze:
  name: Grey ooze
  icon: slime iron
  notes: Looks like wet stone. Fire and cold do nothing to it.
  hitDice: 3*
  ac: 11
  morale: 12
  appearing: "1"
  humanoid: false
  legs: 0
  speed: 5
  defences: { immunities: "fire, cold, acid, asleep, blinded" }
  items:
    tentacle: { damage: "1d8 + 1d8[acid]", name: Pseudopod }
    ooze:
    immune-to-criticals:

gelatinous-cube:
  name: Gelatinous cube
  icon: cube sea
  notes: Fills the corridor and is nearly invisible. Its touch paralyzes.
  hitDice: 4*
  ac: 11
  morale: 12
  appearing: "1"
  size: large
  humanoid: false
  legs: 0
  speed: 15
  engagementLimit: 4
  defences: { immunities: "cold, lightning, asleep, blinded" }
  items:
    slam: { damage: 2d4, effect: { condition: paralyzed, rounds: 2d4, save: paralysis, affects: living } }
    ooze:
    immune-to-criticals:
    improved-overrun:

strangling-vine:
  name: Strangling vine
  icon: thorny-vine moss
  notes: Rooted to the spot, with creepers that reach 15 ft and trip.
  hitDice: "4"
  ac: 14
  morale: 12
  appearing: 1d3
  size: large
  humanoid: false
  legs: 0
  speed: 0
  reach: 15
  abilities: { str: 17 }
  engagementLimit: 3
  defences: { immunities: "asleep, poisoned", halves: "piercing, blunt" }
  items:
    tentacle: { damage: 1d4, name: Creeper, blows: 3, traits: { trip: true } }
    plant:
    untrippable:
    improved-grapple:

werewolf:
  name: Werewolf
  icon: werewolf blood
  notes: Only silver or magic harms it. Its bite can trip.
  hitDice: 4*
  ac: 14
  morale: 8
  appearing: 1d6
  alignment: Chaotic
  speed: 50
  abilities: { str: 16 }
  hideName: true
  alias: Great wolf
  defences: { harmedBy: silver }
  items:
    bite: { damage: 2d4, traits: { trip: true } }

gargoyle:
  name: Gargoyle
  icon: gargoyle iron
  notes: Passes for carved stone until it moves. Only magic harms it.
  hitDice: 4*
  ac: 14
  morale: 11
  appearing: 1d6
  humanoid: false
  legs: 2
  alignment: Chaotic
  movement: Flies 50 ft
  defences: { harmedBy: magic, immunities: "asleep, poisoned" }
  items:
    claw: { damage: 1d3, blows: 2 }
    bite: { damage: 1d6 }
    gore: { damage: 1d4 }
    construct:

stone-golem:
  name: Stone golem
  icon: rock-golem iron
  notes: Weapons that are not magic do it 5 less, and every hit on it is an ordinary hit.
  hitDice: 10*
  ac: 16
  morale: 12
  appearing: "1"
  size: large
  humanoid: false
  legs: 2
  speed: 20
  reach: 10
  abilities: { str: 25 }
  engagementLimit: 2
  defences: { immunities: "asleep, held, paralyzed, poisoned, poison, fire", reduction: 5, reductionBypass: magic }
  items:
    slam: { damage: 2d8, blows: 2 }
    construct:
    immune-to-criticals:
    stability:

fire-elemental:
  name: Fire elemental
  icon: fire-silhouette ember
  notes: A walking bonfire. Only magic harms it.
  hitDice: 8*
  ac: 17
  morale: 10
  appearing: "1"
  size: large
  humanoid: false
  legs: 0
  speed: 40
  engagementLimit: 2
  defences: { immunities: "asleep, held, paralyzed, poisoned, poison, fire", harmedBy: magic }
  items:
    slam: { damage: "1d8 + 1d8[fire]" }
    elemental:
    untrippable:

wyvern:
  name: Wyvern
  icon: wyvern moss
  notes: Bites, and stabs over its own head with a deadly sting.
  hitDice: 7*
  ac: 16
  morale: 9
  appearing: 1d2
  size: large
  humanoid: false
  legs: 2
  alignment: Chaotic
  movement: Flies 80 ft
  abilities: { str: 19 }
  engagementLimit: 2
  items:
    bite: { damage: 2d8 }
    sting: { damage: 1d6 }
    untrippable:

red-dragon:
  name: Red dragon
  icon: dragon-head blood
  notes: "Claws and bites, or breathes fire three times a day. The breath is used like a spell: override the block when it is engaged."
  hitDice: 10**
  ac: 20
  morale: 10
  appearing: "1"
  rank: major
  size: huge
  humanoid: false
  legs: 4
  alignment: Chaotic
  reach: 10
  movement: Flies 80 ft
  abilities: { str: 27 }
  engagementLimit: 4
  opportunities: 2
  defences: { immunities: fire }
  items:
    claw: { damage: 1d8, blows: 2 }
    bite: { damage: 4d8 }
    fireball:
      {
        name: Fiery breath,
        range: 90 ft cone,
        prepared: 3,
        quantity: 3,
        description: 10d6 of fire. A save against Breath halves it.,
      }
