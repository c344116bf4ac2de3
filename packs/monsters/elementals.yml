# What has been called from the planes of air, earth, fire and water.

air-elemental:
  name: Air elemental
  icon: tornado sky
  notes: A howling funnel of dust. Against a flier it does 1d8 more.
  hitDice: 8*
  ac: 17
  speed: 120
  movement: Flies
  morale: 10
  alignment: Neutral
  appearing: 1 (1)
  size: large
  humanoid: false
  legs: 0
  engagementLimit: 2
  defences: &elemental { harmedBy: magic, immunities: "poison, disease, gas, asleep, held, paralyzed" }
  abilities: { str: 18 }
  items:
    sweeping-blow: { name: Buffet }
    elemental:

greater-air-elemental:
  name: Greater air elemental
  icon: tornado dusk
  notes: Takes the roof off on its way in. Against a flier it does 1d8 more.
  hitDice: 16*
  ac: 21
  speed: 120
  movement: Flies
  morale: 10
  alignment: Neutral
  appearing: 1 (1)
  size: huge
  humanoid: false
  legs: 0
  engagementLimit: 4
  defences: *elemental
  abilities: { str: 25 }
  reach: 10
  items:
    sweeping-blow: { name: Buffet, damage: 3d8 }
    elemental:

earth-elemental:
  name: Earth elemental
  icon: rock-golem leather
  notes: The floor, standing up. It will not wade deep water.
  hitDice: 8*
  ac: 17
  speed: 20
  morale: 10
  alignment: Neutral
  appearing: 1 (1)
  size: large
  humanoid: false
  abilities: { str: 24 }
  engagementLimit: 2
  defences: *elemental
  items:
    slam: &earthen-blow
      description: The ground itself adds 1d8, to any foe who stands on it.
      abilities: [{ name: Upheaval, trigger: hit, effects: [{ type: damage, formula: 1d8, damageType: blunt }] }]
    elemental:
    stability:

greater-earth-elemental:
  name: Greater earth elemental
  icon: rock-golem moss
  notes: A landslide with a grievance. It will not wade deep water.
  hitDice: 16*
  ac: 21
  speed: 20
  morale: 10
  alignment: Neutral
  appearing: 1 (1)
  size: huge
  humanoid: false
  abilities: { str: 31 }
  engagementLimit: 4
  defences: *elemental
  reach: 10
  items:
    slam: { <<: *earthen-blow, damage: 3d8 }
    elemental:
    stability:

fire-elemental:
  name: Fire elemental
  icon: fire-silhouette ember
  notes: A walking bonfire, which a stream will stop. Against a creature of the cold it does 1d8 more.
  hitDice: 8*
  ac: 17
  speed: 40
  morale: 10
  alignment: Neutral
  appearing: 1 (1)
  size: large
  humanoid: false
  legs: 0
  engagementLimit: 2
  defences: &fiery { harmedBy: magic, immunities: "fire, poison, disease, gas, asleep, held, paralyzed" }
  items:
    slam: { damage: "1d8[fire]" }
    elemental:
    untrippable:

greater-fire-elemental:
  name: Greater fire elemental
  icon: fire-silhouette blood
  notes: A house fire that can choose its next house. Against a creature of the cold it does 1d8 more.
  hitDice: 16*
  ac: 21
  speed: 40
  morale: 10
  alignment: Neutral
  appearing: 1 (1)
  size: huge
  humanoid: false
  legs: 0
  abilities: { str: 18 }
  engagementLimit: 4
  defences: *fiery
  reach: 10
  items:
    slam: { damage: "3d8[fire]" }
    elemental:
    untrippable:

water-elemental:
  name: Water elemental
  icon: big-wave sea
  notes: A wave that does not break, and keeps near its pool. Against a swimmer it does 1d8 more.
  hitDice: 8*
  ac: 17
  speed: 20
  movement: Swims 60 ft
  morale: 10
  alignment: Neutral
  appearing: 1 (1)
  size: large
  humanoid: false
  legs: 0
  engagementLimit: 2
  defences: *elemental
  abilities: { str: 18 }
  items:
    slam:
    elemental:
    untrippable:

greater-water-elemental:
  name: Greater water elemental
  icon: big-wave sky
  notes: Sweeps a quay clean and goes back for the boats. Against a swimmer it does 1d8 more.
  hitDice: 16*
  ac: 21
  speed: 20
  movement: Swims 60 ft
  morale: 10
  alignment: Neutral
  appearing: 1 (1)
  size: huge
  humanoid: false
  legs: 0
  engagementLimit: 4
  defences: *elemental
  abilities: { str: 25 }
  reach: 10
  items:
    slam: { damage: 3d8 }
    elemental:
    untrippable:

invisible-stalker:
  name: Invisible stalker
  icon: invisible-face sky
  notes: Sent to find one person, and resents every hour that it takes.
  hitDice: 8*
  ac: 16
  speed: 40
  morale: 12
  alignment: Neutral
  appearing: 1 (1)
  humanoid: false
  legs: 0
  hideName: true
  alias: Something unseen
  items:
    slam: { damage: 4d4 }
    camouflage: { name: Invisibility }
    elemental:
    untrippable:

djinni:
  name: Djinni
  icon: djinn sky
  notes: A courteous spirit of the air, who would rather conjure a feast than fight.
  hitDice: 7+1*
  ac: 14
  speed: 30
  movement: Flies 80 ft
  morale: 12
  alignment: Neutral
  appearing: 1 (1)
  typed: { saves: { death: 4, wands: 5, paralysis: 6, breath: 5, spells: 8 } }
  size: large
  humanoid: false
  defences: { harmedBy: magic }
  abilities: { str: 18 }
  items:
    slam: { name: Fists, damage: 2d8 }
    whirlwind:
    vanish:
    elemental:

efreeti:
  name: Efreeti
  icon: djinn ember
  notes: Does exactly what it was told, in the worst way that the words allow.
  hitDice: 10*
  ac: 16
  speed: 30
  movement: Flies 80 ft
  morale: 12
  alignment: Chaotic
  appearing: 1 (1)
  typed: { saves: { death: 4, wands: 5, paralysis: 6, breath: 5, spells: 8 } }
  size: large
  humanoid: false
  abilities: { str: 23 }
  defences: { harmedBy: magic }
  items:
    slam: { name: Fists, damage: 2d8 }
    pillar-of-flame:
    vanish:
    wall-of-fire: { prepared: 3, quantity: 3 }
    elemental:

flame-salamander:
  name: Flame salamander
  icon: salamander ember
  notes: Basks in lava. Merely standing near it is enough to cook.
  hitDice: 8*
  ac: 17
  speed: 40
  morale: 8
  alignment: Neutral
  appearing: 1d4+1 (2d4)
  treasure: F
  size: large
  humanoid: false
  legs: 4
  defences: { harmedBy: magic, immunities: fire }
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    claw: { damage: 1d4, blows: 2 }
    bite: { damage: 1d8 }
    heat-aura:
    elemental:

frost-salamander:
  name: Frost salamander
  icon: salamander sky
  notes: Rears up to rake with four of its six legs, in air cold enough to split a shield.
  hitDice: 12*
  ac: 16
  speed: 40
  morale: 9
  alignment: Chaotic
  appearing: 1d3 (1d3)
  treasure: E
  size: large
  humanoid: false
  legs: 6
  defences: { harmedBy: magic, immunities: cold }
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    claw: { damage: 1d6, blows: 4 }
    bite: { damage: 2d6 }
    cold-aura:
    elemental:
