# The undead, by Hit Dice.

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
  defences: &undead { immunities: "poison, disease, gas, asleep, charmed, held, paralyzed, confused, feebleminded" }
  items:
    claw: { damage: 1d3 }

skeleton:
  name: Skeleton
  icon: skeleton iron
  notes: Still obeys the last order that it was given.
  hitDice: "1"
  ac: 12
  speed: 20
  morale: 12
  alignment: Chaotic
  appearing: 3d4 (3d10)
  humanoid: false
  undead: true
  defences: *undead
  items:
    short-sword:

zombie:
  name: Zombie
  icon: shambling-zombie moss
  notes: Always the last to act, and the last to stop.
  hitDice: "2"
  ac: 11
  speed: 20
  morale: 12
  alignment: Chaotic
  appearing: 2d4 (4d6)
  typed: { initiative: -6 }
  humanoid: false
  undead: true
  defences: *undead
  items:
    slam:

ghoul:
  name: Ghoul
  icon: bone-gnawer dusk
  notes: Numbs one victim and turns to the next, meaning to dine on them all afterwards.
  hitDice: 2*
  ac: 13
  speed: 30
  morale: 9
  alignment: Chaotic
  appearing: 1d6 (2d8)
  treasure: B
  humanoid: false
  undead: true
  defences: *undead
  items:
    claw: { like: ghoulish-claw, name: Claw, blows: 2 }
    bite: { like: ghoulish-bite, name: Bite }

wight:
  name: Wight
  icon: dread-skull dusk
  notes: Its grip does no damage, but drains a level. Those whom it empties rise as wights.
  hitDice: 3*
  ac: 14
  speed: 30
  morale: 12
  alignment: Chaotic
  appearing: 1d6 (1d8)
  treasure: B
  humanoid: false
  undead: true
  defences: { <<: *undead, harmedBy: silver }
  items:
    slam: { like: draining-touch, name: Cold grip }

wraith:
  name: Wraith
  icon: floating-ghost dusk
  notes: A cold shape with no vitals, whose touch drains a level. Silver with no plus does it only half damage.
  hitDice: 4**
  ac: 16
  speed: 40
  movement: Flies 80 ft
  morale: 12
  alignment: Chaotic
  appearing: 1d4 (1d6)
  treasure: E
  humanoid: false
  undead: true
  legs: 0
  defences: { <<: *undead, harmedBy: silver }
  items:
    touch: { like: draining-touch, name: Touch, damage: 1d6 }
    untrippable:
    immune-to-criticals:

mummy:
  name: Mummy
  icon: mummy-head gold
  notes: The sight of it roots people to the spot, and its blow rots them. Only fire and magic harm it, and those by half.
  hitDice: 5+1*
  ac: 16
  speed: 20
  morale: 12
  alignment: Chaotic
  appearing: 1d4 (1d12)
  treasure: D
  humanoid: false
  undead: true
  abilities: { str: 18 }
  defences:
    {
      <<: *undead,
      harmedBy: magic,
      harmedAlsoBy: fire,
      halves: "cutting, piercing, blunt, fire, cold, lightning, acid, sonic, force, holy",
    }
  items:
    slam: { like: rotting-touch, name: Slam }
    dread:

spectre:
  name: Spectre
  icon: spectre sky
  notes: Takes two levels at a touch, and makes servants of the slain. It is turned as if it had 8 Hit Dice.
  hitDice: 6**
  ac: 17
  speed: 50
  movement: Flies 100 ft
  morale: 11
  alignment: Chaotic
  appearing: 1d4 (1d8)
  treasure: E
  humanoid: false
  undead: true
  legs: 0
  turnResistance: 2
  defences: { <<: *undead, harmedBy: magic }
  items:
    touch: { like: deathly-touch, name: Touch }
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
  defences:
    {
      immunities: "cold, lightning, poison, disease, gas, asleep, charmed, held, paralyzed, confused, feebleminded",
      harmedBy: magic,
    }
  items:
    touch: { damage: 1d8 }
    fear: { like: wail }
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
  defences: { <<: *undead, reduction: 5, reductionBypass: blunt }
  items:
    two-handed-sword: { damage: "1d10+3 + 1d6[cold]" }
    improved-sunder:

vampire:
  name: Vampire
  icon: vampire-dracula blood
  notes: Beaten, it drifts home as mist, and only a stake or the sun ends it. It is turned as if it had 13 Hit Dice.
  hitDice: 9**
  ac: 17
  speed: 40
  morale: 11
  alignment: Chaotic
  appearing: 1d4 (1d6)
  treasure: F
  humanoid: false
  undead: true
  rank: major
  abilities: { str: 19 }
  turnResistance: 4
  hideName: true
  alias: Pale stranger
  defences: { <<: *undead, harmedBy: magic }
  items:
    slam: { like: deathly-touch, name: Slam, damage: 1d10 }
    charm-person: { like: charming-gaze, name: Gaze }
    fast-healing:
    improved-grapple:
