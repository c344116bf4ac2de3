# What was made, and then woken.

gargoyle:
  name: Gargoyle
  icon: gargoyle iron
  notes: Passes for carved stone until it moves. Only magic harms it.
  hitDice: "4"
  ac: 14
  speed: 30
  movement: Flies 50 ft
  morale: 11
  alignment: Chaotic
  appearing: 1d6 (2d4)
  treasure: C
  typed: { saves: { death: 8, wands: 9, paralysis: 10, breath: 10, spells: 12 } }
  humanoid: false
  defences: { harmedBy: magic, immunities: "poison, asleep, charmed" }
  items:
    claw: { damage: 1d3, blows: 2 }
    bite: { damage: 1d6 }
    gore: { damage: 1d4 }
    construct:

crystal-statue:
  name: Crystal statue
  icon: colombian-statue sky
  notes: Chimes as it steps down from its plinth.
  hitDice: "3"
  ac: 15
  speed: 30
  morale: 11
  alignment: Lawful
  appearing: 1d6 (1d6)
  humanoid: false
  defences: &statue { immunities: "poison, asleep" }
  items:
    slam: { damage: 1d6, blows: 2 }
    construct:

iron-statue:
  name: Iron statue
  icon: colombian-statue iron
  notes: Bristles with the hilts of those who have tried before.
  hitDice: "4"
  ac: 17
  speed: 10
  morale: 11
  alignment: Neutral
  appearing: 1d4 (1d4)
  humanoid: false
  abilities: { str: 17 }
  defences: *statue
  items:
    slam: { damage: 1d8, blows: 2 }
    weapon-snare:
    construct:

rock-statue:
  name: Rock statue
  icon: colombian-statue ember
  notes: A crust of stone over a molten core, which it squirts from its fingers.
  hitDice: 5**
  ac: 15
  speed: 20
  morale: 11
  alignment: Chaotic
  appearing: 1d3 (1d3)
  humanoid: false
  reach: 10
  abilities: { str: 17 }
  defences: *statue
  items:
    slam: { name: Jet of magma, damage: "2d6[fire]", blows: 2 }
    construct:

wood-golem:
  name: Wood golem
  icon: golem-head leather
  notes: A stiff-jointed puppet with no strings. It burns well.
  hitDice: 2+2
  ac: 12
  speed: 40
  morale: 12
  alignment: Neutral
  appearing: 1 (1)
  typed: { initiative: -1 }
  size: small
  humanoid: false
  abilities: { str: 14 }
  defences: &golem { harmedBy: magic, immunities: "poison, gas, asleep, charmed, held" }
  items:
    slam: { name: Fist, damage: 1d8 }
    construct:

bone-golem:
  name: Bone golem
  icon: skeleton-inside iron
  notes: Four arms and four swords, wired together from several donors. It is not undead.
  hitDice: "8"
  ac: 17
  speed: 40
  morale: 12
  alignment: Neutral
  appearing: 1 (1)
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  humanoid: false
  abilities: { str: 16 }
  engagementLimit: 2
  defences: { harmedBy: magic, immunities: "fire, cold, lightning, poison, gas, asleep, charmed, held" }
  items:
    short-sword: { blows: 4 }
    construct:

amber-golem:
  name: Amber golem
  icon: tiger-head gold
  notes: Carved as a great cat. It never loses a trail, and sees the invisible.
  hitDice: 10**
  ac: 13
  speed: 60
  morale: 12
  alignment: Neutral
  appearing: 1 (1)
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 22 }
  defences: *golem
  engagementLimit: 2
  items:
    claw: { damage: 2d6, blows: 2 }
    bite: { damage: 2d10 }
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
  defences: { immunities: "fire, poison, gas, asleep, charmed, held, paralyzed", reduction: 5, reductionBypass: magic }
  items:
    slam: { damage: 2d8, blows: 2 }
    construct:
    immune-to-criticals:
    stability:

bronze-golem:
  name: Bronze golem
  icon: metal-golem-head ember
  notes: Too hot to stand near, and worse to cut open.
  hitDice: 20**
  ac: 19
  speed: 80
  morale: 12
  alignment: Neutral
  appearing: 1 (1)
  typed: { saves: { death: 6, wands: 7, paralysis: 8, breath: 8, spells: 10 } }
  size: huge
  humanoid: false
  abilities: { str: 30 }
  engagementLimit: 3
  defences: { harmedBy: magic, immunities: "fire, poison, gas, asleep, charmed, held" }
  reach: 10
  items:
    slam: { name: Fist, damage: "3d10 + 1d10[fire]" }
    burning-blood:
    construct:
