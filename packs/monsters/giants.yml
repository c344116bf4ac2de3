# Giants and their kin.

ogre:
  name: Ogre
  icon: ogre ember
  notes: Nine feet of appetite. Its club can hit hard enough to stagger, and it engages two foes at once.
  hitDice: 4+1
  ac: 14
  speed: 30
  morale: 10
  alignment: Chaotic
  appearing: 1d6 (2d6)
  treasure: C
  size: large
  engagementLimit: 2
  abilities: { str: 18 }
  items:
    club: { name: Great club, damage: 1d10, grip: twoHanded, build: twoHandedHafted, size: large }

troll:
  name: Troll
  icon: troll moss
  notes: Will not stay down until it is burnt, and knows it. Faced with fire or acid, its morale is 8.
  hitDice: 6+3*
  ac: 15
  speed: 40
  morale: 10
  alignment: Chaotic
  appearing: 1d8 (1d8)
  treasure: D
  size: large
  abilities: { str: 20 }
  reach: 10
  engagementLimit: 2
  items:
    claw: { damage: 1d6, blows: 2 }
    bite: { damage: 1d10 }
    troll-regeneration: { name: Regeneration }

hill-giant:
  name: Hill giant
  icon: giant leather
  notes: Engages three foes at once, and throws boulders at the rest.
  hitDice: "8"
  ac: 15
  speed: 40
  morale: 8
  alignment: Chaotic
  appearing: 1d4 (2d4)
  treasure: E + 5,000 gp
  size: large
  abilities: { str: 23 }
  reach: 10
  engagementLimit: 3
  items:
    club: { damage: 2d8, name: Tree trunk, grip: twoHanded, build: twoHandedHafted, size: large }
    boulder: { routine: 2 }
    improved-overrun:
    giant:

stone-giant:
  name: Stone giant
  icon: giant iron
  notes: Grey, patient and easily taken for part of the cliff.
  hitDice: "9"
  ac: 15
  speed: 40
  morale: 9
  alignment: Neutral
  appearing: 1d2 (1d6)
  treasure: E + 5,000 gp
  size: large
  abilities: { str: 25 }
  reach: 10
  engagementLimit: 3
  items:
    club: { damage: 3d6, name: Stalactite, grip: twoHanded, build: twoHandedHafted, size: large }
    boulder: { routine: 2 }
    giant:

frost-giant:
  name: Frost giant
  icon: viking-head sky
  notes: Engages four foes at once, and feels no cold.
  hitDice: 10+1
  ac: 15
  speed: 40
  morale: 9
  alignment: Chaotic
  appearing: 1d2 (1d4)
  treasure: E + 5,000 gp
  size: huge
  abilities: { str: 27 }
  reach: 15
  engagementLimit: 4
  defences: { immunities: cold }
  items:
    great-axe: { damage: 4d6, size: huge }
    boulder: { damage: 3d6, routine: 2 }
    improved-sunder:
    giant:

fire-giant:
  name: Fire giant
  icon: horned-helm ember
  notes: A smith with a volcano for a forge, who takes prisoners to work the bellows.
  hitDice: 11+2
  ac: 15
  speed: 40
  morale: 9
  alignment: Chaotic
  appearing: 1d2 (1d3)
  treasure: E + 5,000 gp
  size: huge
  abilities: { str: 28 }
  reach: 15
  engagementLimit: 4
  defences: { immunities: fire }
  items:
    two-handed-sword: { damage: 5d6, size: huge }
    boulder: { routine: 2 }
    giant:

cloud-giant:
  name: Cloud giant
  icon: giant sky
  notes: Lives above the weather, and can smell a burglar through a door.
  hitDice: 12+3
  ac: 15
  speed: 40
  morale: 10
  alignment: Neutral
  appearing: 1d2 (1d3)
  treasure: E + 5,000 gp
  size: huge
  abilities: { str: 30 }
  reach: 15
  engagementLimit: 4
  items:
    maul: { damage: 6d6, size: huge }
    boulder: { routine: 2 }
    keen-senses:
    giant:

storm-giant:
  name: Storm giant
  icon: giant dusk
  notes: Slow to anger. Given a turn to raise a storm, it has lightning to throw.
  hitDice: "15"
  ac: 17
  speed: 50
  morale: 10
  alignment: Lawful
  appearing: 1 (1d3)
  treasure: E + 5,000 gp
  size: huge
  abilities: { str: 33 }
  reach: 15
  engagementLimit: 4
  defences: { immunities: lightning }
  items:
    two-handed-sword: { damage: 8d6, size: huge }
    thunderbolt:
    giant:

cyclops:
  name: Cyclops
  icon: cyclops leather
  notes: A shepherd twenty feet tall, with a poor aim and a weakness for a good story.
  hitDice: 13*
  ac: 14
  speed: 30
  morale: 9
  alignment: Chaotic
  appearing: 1 (1d4)
  treasure: E + 5,000 gp
  size: huge
  abilities: { str: 28 }
  reach: 15
  engagementLimit: 4
  items:
    club: { damage: 3d10, name: Great club, grip: twoHanded, build: twoHandedHafted, size: huge }
    boulder: { routine: 2 }
    one-eye:
    giant:
