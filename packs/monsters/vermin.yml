# What creeps, buzzes and burrows.

driver-ant:
  name: Driver ant
  icon: ant blood
  notes: The column eats whatever lies in its road. Once it is in melee its morale is 12.
  hitDice: 4*
  ac: 16
  speed: 60
  morale: 7
  alignment: Neutral
  appearing: 2d4 (4d6)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  humanoid: false
  legs: 6
  items:
    bite: { damage: 2d6 }

killer-bee:
  name: Killer bee
  icon: bee gold
  notes: Dies of its own sting, which stays in the wound until a round is spent on pulling it out.
  hitDice: 1/2*
  ac: 12
  speed: 50
  movement: Flies
  morale: 9
  alignment: Neutral
  appearing: 1d6 (5d6)
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: tiny
  humanoid: false
  legs: 6
  abilities: { str: 4 }
  items:
    sting:
      damage: 1d3
      abilities:
        - { trigger: hit, nature: poison, save: { save: death }, effects: [{ type: condition, condition: dead }] }
        - {
            trigger: hit,
            affects: living,
            effects: [{ type: condition, condition: custom, label: Lodged sting, each: { formula: "1" } }],
          }
        - { trigger: hit, takes: self, effects: [{ type: condition, condition: dead }] }

fire-beetle:
  name: Fire beetle
  icon: scarab-beetle ember
  notes: Its glands glow for days after it dies, so miners hunt it for lamps.
  hitDice: 1+2
  ac: 15
  speed: 40
  morale: 7
  alignment: Neutral
  appearing: 1d8 (2d6)
  size: small
  humanoid: false
  legs: 6
  abilities: { str: 8 }
  items:
    glowing-glands:
    bite: { damage: 2d4 }

oil-beetle:
  name: Oil beetle
  icon: beetle-shell iron
  notes: Squirts a blistering oil at whoever prods it.
  hitDice: 2*
  ac: 15
  speed: 40
  morale: 8
  alignment: Neutral
  appearing: 1d8 (1d8)
  size: small
  humanoid: false
  legs: 6
  abilities: { str: 8 }
  items:
    bite: { damage: 1d6 }
    spit:
      name: Oil spray
      description: Raises blisters that cost 2 on attacks for a day.
      traits: { touch: false }
      range: { short: 5, medium: 5, long: 5 }
      abilities:
        - trigger: hit
          affects: living
          effects: [{ type: condition, condition: custom, label: Blistered, lasts: 1 day, grants: { attack: -2 } }]

tiger-beetle:
  name: Tiger beetle
  icon: spotted-bug gold
  notes: Striped, quick, and able to shear through a greave.
  hitDice: 3+1
  ac: 16
  speed: 50
  morale: 9
  alignment: Neutral
  appearing: 1d6 (2d4)
  treasure: U
  humanoid: false
  legs: 6
  items:
    bite: { damage: 2d6 }

cave-locust:
  name: Cave locust
  icon: cricket iron
  notes: Panics at anything, and is as likely to jump into a foe as away.
  hitDice: "2"
  ac: 15
  speed: 20
  movement: Flies 60 ft
  morale: 5
  alignment: Neutral
  appearing: 2d10 (1d10)
  size: small
  humanoid: false
  legs: 6
  defences: { immunities: poison }
  abilities: { str: 8 }
  items:
    bite: { damage: 1d2 }
    slam: { name: Leap, damage: 1d4, routine: 2 }
    spit:
      routine: 3
      description: A victim who fails to save against Death can only retch for a turn.
      range: { short: 10, medium: 10, long: 10 }
      abilities:
        [
          {
            trigger: hit,
            nature: poison,
            save: { save: death },
            effects: [{ type: condition, condition: stunned, lasts: 1 turn }],
          },
        ]

giant-centipede:
  name: Giant centipede
  icon: centipede moss
  notes: Its bite barely breaks the skin, and can still end an expedition.
  hitDice: 1/2*
  ac: 10
  speed: 20
  morale: 7
  alignment: Neutral
  appearing: 2d4 (1d8)
  size: small
  humanoid: false
  legs: 30
  items:
    bite: { like: sickening-bite, name: Bite }

carcass-crawler:
  name: Carcass crawler
  icon: caterpillar moss
  notes: Comes along the ceiling with eight feelers out, and eats only what has stopped moving.
  hitDice: 3+1*
  ac: 12
  speed: 40
  movement: Climbs 40 ft
  morale: 9
  alignment: Neutral
  appearing: 1d3 (1d3)
  treasure: B
  size: large
  humanoid: false
  legs: 20
  abilities: { str: 14 }
  engagementLimit: 2
  items:
    paralysing-touch: { name: Tentacle, damage: "", blows: 8 }

robber-fly:
  name: Robber fly
  icon: fly gold
  notes: Looks like a killer bee, hunts them, and is not fussy when they run short.
  hitDice: "2"
  ac: 13
  speed: 30
  movement: Flies 60 ft
  morale: 8
  alignment: Neutral
  appearing: 1d6 (2d6)
  treasure: U
  size: small
  humanoid: false
  legs: 6
  abilities: { str: 8 }
  items:
    bite: { damage: 1d8 }
    ambush:

insect-swarm:
  name: Insect swarm
  icon: ants leather
  notes: Swords pass through it. Fire, frost or a sleep spell will do better.
  hitDice: "2"
  ac: 12
  speed: 20
  movement: Flies. Walks 10 ft
  morale: 11
  alignment: Neutral
  appearing: 1 (1d3)
  typed: { saves: { death: 14, wands: 15, paralysis: 16, breath: 17, spells: 18 } }
  size: large
  humanoid: false
  legs: 0
  abilities: { str: 1 }
  defences: { immunities: "cutting, piercing, blunt, lightning, acid, force" }
  items:
    swarming:
    immune-to-criticals:

giant-leech:
  name: Giant leech
  icon: leeching-worm blood
  notes: Lies in the shallows, and leaves only when it is full or dead.
  hitDice: "6"
  ac: 12
  speed: 30
  morale: 10
  alignment: Neutral
  appearing: 0 (1d4)
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  humanoid: false
  legs: 0
  items:
    blood-sucking-bite: { name: Bite }
    untrippable:

rhagodessa:
  name: Rhagodessa
  icon: insect-jaws leather
  notes: A hairy horror as big as a horse. What its suckers catch, its jaws cannot miss.
  hitDice: 4+2
  ac: 14
  speed: 50
  movement: Climbs 50 ft
  morale: 9
  alignment: Neutral
  appearing: 1d4 (1d6)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 10
  abilities: { str: 18 }
  items:
    constricting-tentacle:
      name: Sucker
      damage: ""
      description: Holds its victim to the jaws, for 2d8 each round.
      abilities:
        [
          {
            trigger: hit,
            effects: [{ type: condition, condition: seized, each: { formula: 2d8, damageType: piercing } }],
          },
        ]
    bite: { damage: 2d8, routine: 2 }

giant-scorpion:
  name: Giant scorpion
  icon: scorpion ember
  notes: Two pincers, and a sting that kills.
  hitDice: 4*
  ac: 17
  speed: 50
  morale: 11
  alignment: Chaotic
  appearing: 1d6 (1d6)
  treasure: V
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 8
  abilities: { str: 17 }
  engagementLimit: 2
  items:
    claw: { damage: 1d10, name: Pincer, blows: 2 }
    sting:

crab-spider:
  name: Crab spider
  icon: hanging-spider leather
  notes: Spins no web. It matches the stonework and drops on the last in line.
  hitDice: 2*
  ac: 12
  speed: 40
  movement: Climbs 40 ft
  morale: 7
  alignment: Neutral
  appearing: 1d4 (1d4)
  treasure: U
  humanoid: false
  legs: 8
  items:
    slow-venom-bite:
      name: Bite
      damage: 1d8
      description: A victim who fails to save against Death, at +2, dies in 1d4 turns unless cured.
      abilities:
        - trigger: hit
          nature: poison
          save: { save: death, modifier: 2 }
          effects:
            - type: condition
              condition: poisoned
              lasts: 1d4 turns
              later: { effects: [{ type: condition, condition: dead }] }
    ambush:

giant-spider:
  name: Giant spider
  icon: long-legged-spider moss
  notes: Bites with a deadly venom, or throws a web. Eight legs add 10 to the DC of a trip.
  hitDice: 3*
  ac: 13
  speed: 20
  movement: In webs 40 ft
  morale: 8
  alignment: Neutral
  appearing: 1d3 (1d3)
  treasure: U
  humanoid: false
  legs: 8
  items:
    bite: { like: slow-venom-bite, name: Bite, damage: 2d6 }
    spit:
      name: Web
      routine: 2
      description: Entangles its victim for 2d4 turns, or until they break free.
      abilities:
        [{ trigger: hit, effects: [{ type: condition, condition: entangled, label: Webbed, lasts: 2d4 turns }] }]

tarantella:
  name: Tarantella
  icon: masked-spider dusk
  notes: Its venom sets the legs jigging, and the jig is catching.
  hitDice: 4*
  ac: 14
  speed: 40
  morale: 8
  alignment: Neutral
  appearing: 1d3 (1d3)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  humanoid: false
  legs: 8
  items:
    bite:
      damage: 1d8
      abilities:
        - trigger: hit
          nature: poison
          save: { save: death }
          effects:
            [{ type: condition, condition: poisoned, label: Dancing, lasts: 2d6 turns, grants: { attack: -4, ac: -4 } }]
    dancing-fit:

stirge:
  name: Stirge
  icon: amber-mosquito blood
  notes: A feathered nuisance with a beak like an awl. It dives in at a charge, and stays to drink.
  hitDice: 1*
  ac: 12
  speed: 60
  movement: Flies. Walks 10 ft
  morale: 9
  alignment: Neutral
  appearing: 1d10 (3d12)
  treasure: L
  size: tiny
  humanoid: false
  legs: 4
  abilities: { str: 4 }
  items:
    blood-sucking-bite:
      name: Beak
      damage: 1d3
      description: It digs in, and drinks 1d3 hit points each round.
      abilities:
        [{ trigger: hit, affects: living, effects: [{ type: condition, condition: seized, each: { formula: 1d3 } }] }]

caecilia:
  name: Caecilia
  icon: earth-worm iron
  notes: Thirty feet of blind grey gullet.
  hitDice: 6*
  ac: 13
  speed: 20
  morale: 9
  alignment: Neutral
  appearing: 1d3 (1d3)
  treasure: B
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: huge
  humanoid: false
  legs: 0
  abilities: { str: 25 }
  reach: 10
  engagementLimit: 2
  items:
    swallowing-bite:
      name: Bite
      damage: 1d8
      description: A natural 19 or 20 swallows anything no larger than a man, to take 1d8 each round inside.
      abilities:
        - trigger: hit
          when: { natural: 19 }
          maxSize: medium
          effects: [{ type: condition, condition: swallowed, each: { formula: 1d8, damageType: acid } }]
    untrippable:

purple-worm:
  name: Purple worm
  icon: worm-mouth dusk
  notes: It dug the tunnel that you are standing in, and it is coming back.
  hitDice: 15*
  ac: 13
  speed: 20
  morale: 10
  alignment: Neutral
  appearing: 1d2 (1d4)
  treasure: D
  typed: { saves: { death: 8, wands: 9, paralysis: 10, breath: 10, spells: 12 } }
  size: gargantuan
  humanoid: false
  legs: 0
  abilities: { str: 30 }
  reach: 15
  engagementLimit: 3
  items:
    swallowing-bite:
      name: Bite
      damage: 2d8
      description: A natural 20, or a hit with 4 to spare, swallows anything no larger than a man, to take 3d6 each round inside.
      abilities:
        - trigger: hit
          when: { natural: 20, margin: 4 }
          maxSize: medium
          effects: [{ type: condition, condition: swallowed, each: { formula: 3d6, damageType: acid } }]
    sting: { damage: 1d8 }
    untrippable:
