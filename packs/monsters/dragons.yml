# Dragons, and their lesser cousins.

white-dragon:
  name: White dragon
  icon: dragon-head iron
  notes: The least of the dragons, which keeps its larder in a glacier.
  hitDice: 6**
  ac: 16
  speed: 30
  movement: Flies 80 ft
  morale: 8
  alignment: Neutral
  appearing: 1d4 (1d4)
  treasure: H
  rank: major
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 21 }
  defences: { immunities: cold }
  engagementLimit: 2
  items:
    claw: { damage: 1d4, blows: 2 }
    bite: { damage: 2d8 }
    icy-breath:
    dragon:

black-dragon:
  name: Black dragon
  icon: dragon-head dusk
  notes: Soaks in a fen with only its eyes showing, and likes its meat pickled.
  hitDice: 7**
  ac: 17
  speed: 30
  movement: Flies 80 ft
  morale: 8
  alignment: Chaotic
  appearing: 1d4 (1d4)
  treasure: H
  rank: major
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 22 }
  defences: { immunities: acid }
  engagementLimit: 2
  items:
    claw: { damage: 1d4+1, blows: 2 }
    bite: { damage: 2d10 }
    acid-breath:
    dragon:

green-dragon:
  name: Green dragon
  icon: dragon-head moss
  notes: No bird sings within a mile of its lair.
  hitDice: 8**
  ac: 18
  speed: 30
  movement: Flies 80 ft
  morale: 9
  alignment: Chaotic
  appearing: 1d4 (1d4)
  treasure: H
  rank: major
  size: huge
  humanoid: false
  legs: 4
  abilities: { str: 24 }
  defences: { immunities: "gas, poison" }
  reach: 10
  engagementLimit: 3
  items:
    claw: { damage: 1d6, blows: 2 }
    bite: { damage: 3d8 }
    chlorine-breath:
    dragon:

blue-dragon:
  name: Blue dragon
  icon: dragon-head sky
  notes: Hard to see against a desert sky. Caravans find it cheaper to pay.
  hitDice: 9**
  ac: 19
  speed: 30
  movement: Flies 80 ft
  morale: 9
  alignment: Neutral
  appearing: 1d4 (1d4)
  treasure: H
  rank: major
  size: huge
  humanoid: false
  legs: 4
  defences: { immunities: lightning }
  abilities: { str: 25 }
  reach: 10
  engagementLimit: 3
  items:
    claw: { damage: 1d6+1, blows: 2 }
    bite: { damage: 3d10 }
    lightning-breath:
    dragon:

red-dragon:
  name: Red dragon
  icon: dragon-head blood
  notes: Opens with its breath, which weakens as it is wounded. It can count its hoard to the coin.
  hitDice: 10**
  ac: 20
  speed: 30
  movement: Flies 80 ft
  morale: 10
  alignment: Chaotic
  appearing: 1d4 (1d4)
  treasure: H
  rank: major
  size: huge
  humanoid: false
  legs: 4
  abilities: { str: 27 }
  engagementLimit: 4
  opportunities: 2
  defences: { immunities: fire }
  reach: 10
  items:
    claw: { damage: 1d8, blows: 2 }
    bite: { damage: 4d8 }
    fireball: { like: fiery-breath }
    dragon:

gold-dragon:
  name: Gold dragon
  icon: dragon-head gold
  notes: Walks the roads in the shape of a beggar, to see who is kind.
  hitDice: 11**
  ac: 21
  speed: 30
  movement: Flies 80 ft
  morale: 10
  alignment: Lawful
  appearing: 1d4 (1d4)
  treasure: H
  rank: major
  size: huge
  humanoid: false
  legs: 4
  abilities: { str: 29 }
  engagementLimit: 4
  opportunities: 2
  defences: { immunities: "fire, gas" }
  reach: 10
  items:
    claw: { damage: 2d4, blows: 2 }
    bite: { damage: 6d6 }
    fiery-breath:
      name: Breath
      description: Flame or gas, three times a day in all. Each does damage equal to its present hit points, or half on a save against Breath.
      abilities:
        - name: Flame
          area: { shape: cone, size: 90, width: 30 }
          save: { save: breath }
          effects: [{ type: damage, formula: "@hp", damageType: fire, onSave: half }]
        - name: Gas
          area: { shape: line, size: 50, width: 40 }
          nature: gas
          save: { save: breath }
          effects: [{ type: damage, formula: "@hp", damageType: poison, onSave: half }]
    sleep: { prepared: 2, quantity: 2 }
    charm-person: { prepared: 2, quantity: 2 }
    invisibility: { prepared: 2, quantity: 2 }
    web: { prepared: 2, quantity: 2 }
    dispel-magic: { prepared: 2, quantity: 2 }
    hold-person-mu: { prepared: 2, quantity: 2 }
    dragon:

sea-dragon:
  name: Sea dragon
  icon: sea-dragon sea
  notes: Keeps its hoard in the ships that it came in.
  hitDice: 8**
  ac: 18
  speed: 60
  movement: Swims. Glides 60 ft
  morale: 9
  alignment: Neutral
  appearing: 0 (1d4)
  treasure: H
  size: huge
  humanoid: false
  legs: 0
  rank: major
  defences: { immunities: poison }
  abilities: { str: 25 }
  reach: 10
  engagementLimit: 2
  items:
    bite: { damage: 3d8 }
    venomous-spittle:
    untrippable:
    dragon:

wyvern:
  name: Wyvern
  icon: wyvern moss
  notes: Bites, and stabs over its own head with a deadly sting.
  hitDice: 7*
  ac: 16
  speed: 30
  movement: Flies 80 ft
  morale: 9
  alignment: Chaotic
  appearing: 1d2 (1d6)
  treasure: E
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  size: large
  humanoid: false
  abilities: { str: 19 }
  engagementLimit: 2
  items:
    bite: { damage: 2d8 }
    sting: { damage: 1d6 }
    untrippable:
    dragon:

hydra:
  name: Hydra
  icon: hydra moss
  notes: Five heads, each with 8 hit points and a bite. It has one blow fewer for each 8 that it loses.
  hitDice: "5"
  hp: { value: 40, max: 40 }
  rollsHp: false
  ac: 14
  speed: 40
  morale: 9
  alignment: Neutral
  appearing: 1 (1)
  treasure: B
  size: large
  humanoid: false
  legs: 4
  reach: 10
  engagementLimit: 5
  abilities: { str: 18 }
  items:
    bite: { damage: 1d10, blows: 5 }

great-hydra:
  name: Great hydra
  icon: hydra blood
  notes: Ten heads, each with 8 hit points and a bite. It has one blow fewer for each 8 that it loses.
  hitDice: "10"
  hp: { value: 80, max: 80 }
  rollsHp: false
  ac: 14
  speed: 40
  morale: 9
  alignment: Neutral
  appearing: 1 (1)
  treasure: B
  size: huge
  humanoid: false
  legs: 4
  engagementLimit: 8
  abilities: { str: 25 }
  reach: 10
  items:
    bite: { damage: 1d10, blows: 10 }
