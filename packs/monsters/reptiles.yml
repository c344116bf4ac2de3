# Snakes, lizards and the great saurians, with a toad among them.

cobra:
  name: Cobra
  icon: cobra moss
  notes: Spits to blind, and bites with a venom that takes its time.
  hitDice: 1*
  ac: 12
  speed: 30
  morale: 7
  alignment: Neutral
  appearing: 1d6 (1d6)
  size: small
  humanoid: false
  legs: 0
  items:
    bite:
      name: Bite
      damage: 1d3
      description: A victim who fails to save against Death dies in 1d10 turns unless cured.
      abilities:
        - trigger: hit
          nature: poison
          save: { save: death }
          effects:
            - type: condition
              condition: poisoned
              lasts: 1d10 turns
              later: { effects: [{ type: condition, condition: dead }] }
    spit:
      routine: 2
      description: Blinds for good a victim who fails to save against Death.
      range: { short: 5, medium: 5, long: 5 }
      abilities:
        [{ trigger: hit, nature: poison, save: { save: death }, effects: [{ type: condition, condition: blinded }] }]
    untrippable:
    snake:
    animal:

pit-viper:
  name: Pit viper
  icon: sand-snake leather
  notes: Feels warm blood in the dark, and is always the first to strike.
  hitDice: 2*
  ac: 13
  speed: 30
  morale: 7
  alignment: Neutral
  appearing: 1d8 (1d8)
  typed: { initiative: 6 }
  size: small
  humanoid: false
  legs: 0
  abilities: { str: 8 }
  items:
    venomous-bite: { name: Bite, damage: 1d4 }
    untrippable:
    snake:
    animal:

giant-rattlesnake:
  name: Giant rattlesnake
  icon: rattlesnake gold
  notes: Gives fair warning, and then strikes twice.
  hitDice: 4*
  ac: 14
  speed: 40
  morale: 8
  alignment: Neutral
  appearing: 1d4 (1d4)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  humanoid: false
  legs: 0
  items:
    slow-venom-bite:
      name: Bite
      damage: 1d4
      blows: 2
      description: A victim who fails to save against Death dies in 1d6 turns unless cured.
      abilities:
        - trigger: hit
          nature: poison
          save: { save: death }
          effects:
            - type: condition
              condition: poisoned
              lasts: 1d6 turns
              later: { effects: [{ type: condition, condition: dead }] }
    untrippable:
    snake:
    animal:

sea-snake:
  name: Sea snake
  icon: snake-spiral sea
  notes: Its bite feels like a scratch from a shell. The victim finds out within the hour.
  hitDice: 3*
  ac: 13
  speed: 30
  movement: Swims
  morale: 7
  alignment: Neutral
  appearing: 1d8 (1d8)
  humanoid: false
  legs: 0
  items:
    slow-venom-bite:
      name: Bite
      damage: "1"
      description: A victim who fails to save against Death dies in 1d4+3 turns unless cured.
      abilities:
        - trigger: hit
          nature: poison
          save: { save: death }
          effects:
            - type: condition
              condition: poisoned
              lasts: 1d4+3 turns
              later: { effects: [{ type: condition, condition: dead }] }
    untrippable:
    snake:
    animal:

python:
  name: Python
  icon: snake moss
  notes: The bite is only to get a grip. The coils do the rest.
  hitDice: 5*
  ac: 13
  speed: 30
  morale: 8
  alignment: Neutral
  appearing: 1d3 (1d3)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 0
  abilities: { str: 19 }
  items:
    bite:
      damage: 1d4
      abilities:
        - name: Constriction
          trigger: hit
          effects:
            - { type: damage, formula: 2d4, damageType: blunt }
            - { type: condition, condition: seized, each: { formula: 2d4, damageType: blunt } }
    slam: { damage: 2d4, name: Crush, routine: 2, description: For a foe whom it has grappled without biting. }
    improved-grapple:
    untrippable:
    snake:
    animal:

crocodile:
  name: Crocodile
  icon: croc-jaws moss
  notes: A log at the ford, until somebody splashes.
  hitDice: "2"
  ac: 14
  speed: 30
  movement: Swims 30 ft
  morale: 7
  alignment: Neutral
  appearing: 0 (1d8)
  humanoid: false
  legs: 4
  abilities: { str: 16 }
  items:
    bite: { damage: 1d8 }
    animal:

large-crocodile:
  name: Large crocodile
  icon: croc-jaws sea
  notes: Long enough to tip a canoe, and old enough to have learnt how.
  hitDice: "6"
  ac: 16
  speed: 30
  movement: Swims 30 ft
  morale: 7
  alignment: Neutral
  appearing: 0 (1d4)
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 22 }
  items:
    bite: { damage: 2d8 }
    animal:

giant-crocodile:
  name: Giant crocodile
  icon: croc-jaws ember
  notes: The river folk call it a god, and feed it accordingly.
  hitDice: "15"
  ac: 18
  speed: 30
  movement: Swims 30 ft
  morale: 9
  alignment: Neutral
  appearing: 0 (1d3)
  typed: { saves: { death: 8, wands: 9, paralysis: 10, breath: 10, spells: 12 } }
  size: gargantuan
  humanoid: false
  legs: 4
  abilities: { str: 30 }
  reach: 15
  engagementLimit: 2
  items:
    bite: { damage: 3d8 }
    animal:

giant-gecko:
  name: Giant gecko
  icon: gecko sea
  notes: Waits on the ceiling for something to walk beneath.
  hitDice: 3+1
  ac: 14
  speed: 40
  movement: Climbs 40 ft
  morale: 7
  alignment: Neutral
  appearing: 1d6 (1d10)
  treasure: U
  humanoid: false
  legs: 4
  items:
    bite: { damage: 1d8 }
    animal:

draco-lizard:
  name: Draco lizard
  icon: gecko ember
  notes: Glides down from ledges on flaps of skin, and gets reported as a dragon.
  hitDice: 4+2
  ac: 14
  speed: 40
  movement: Glides 70 ft
  morale: 7
  alignment: Neutral
  appearing: 1d4 (1d8)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  humanoid: false
  legs: 4
  items:
    bite: { damage: 1d10 }
    animal:

horned-chameleon:
  name: Horned chameleon
  icon: chameleon-glyph moss
  notes: Has a tongue for one foe, a horn for the next and a tail for a third.
  hitDice: 5*
  ac: 17
  speed: 40
  morale: 7
  alignment: Neutral
  appearing: 1d3 (1d6)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  humanoid: false
  legs: 4
  items:
    bite: { name: Tongue and bite, damage: 2d4 }
    gore: { name: Horn, damage: 1d6 }
    tail:
      damage: ""
      description: Does no damage, but fells its victim, who loses an attack.
      abilities:
        [{ trigger: hit, effects: [{ type: condition, condition: prone }, { type: condition, condition: lostAttack }] }]
    camouflage:
    animal:

giant-tuatara:
  name: Giant tuatara
  icon: reptile-tail leather
  notes: A spiny, sour-tempered lizard that sees well in the dark.
  hitDice: "6"
  ac: 15
  speed: 30
  morale: 6
  alignment: Neutral
  appearing: 1d2 (1d4)
  treasure: V
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    claw: { damage: 1d4, blows: 2 }
    bite: { damage: 2d6 }
    animal:

giant-toad:
  name: Giant toad
  icon: frog moss
  notes: Its tongue reaches 15 ft, and small folk go down in one gulp.
  hitDice: 2+2
  ac: 12
  speed: 30
  morale: 6
  alignment: Neutral
  appearing: 1d4 (1d4)
  humanoid: false
  legs: 4
  reach: 15
  items:
    swallowing-bite: { name: Tongue and bite, damage: 1d4+1 }
    stealth:
    animal:

pterodactyl:
  name: Pterodactyl
  icon: pterodactylus leather
  notes: A leathery flier that mobs anything small or hurt.
  hitDice: "1"
  ac: 12
  speed: 60
  movement: Flies
  morale: 7
  alignment: Neutral
  appearing: 0 (2d4)
  humanoid: false
  items:
    beak: { damage: 1d3 }
    animal:

pteranodon:
  name: Pteranodon
  icon: pterodactylus ember
  notes: Its shadow alone scatters a herd.
  hitDice: "5"
  ac: 13
  speed: 80
  movement: Flies
  morale: 8
  alignment: Neutral
  appearing: 0 (1d4)
  treasure: V
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  abilities: { str: 18 }
  items:
    beak: { damage: 1d12 }
    animal:

stegosaurus:
  name: Stegosaurus
  icon: stegosaurus-scales moss
  notes: Harmless from the front.
  hitDice: "11"
  ac: 16
  speed: 20
  morale: 7
  alignment: Neutral
  appearing: 0 (1d4)
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  size: huge
  humanoid: false
  legs: 4
  abilities: { str: 25 }
  reach: 10
  engagementLimit: 2
  items:
    tail: { damage: 2d8, damageType: piercing }
    trample: { damage: 2d8, routine: 2 }
    animal:

triceratops:
  name: Triceratops
  icon: triceratops-head leather
  notes: Eats only plants, and attacks everything else on principle.
  hitDice: "11"
  ac: 17
  speed: 30
  morale: 8
  alignment: Neutral
  appearing: 0 (1d4)
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  size: huge
  humanoid: false
  legs: 4
  abilities: { str: 25 }
  reach: 10
  engagementLimit: 2
  items:
    charging-gore: { name: Horns, damage: 3d6 }
    trample: { damage: 3d6, routine: 2 }
    animal:

tyrannosaurus:
  name: Tyrannosaurus
  icon: dinosaur-rex blood
  notes: Goes for the biggest meal in sight, which is a good reason to dismount.
  hitDice: "20"
  ac: 16
  speed: 40
  morale: 11
  alignment: Neutral
  appearing: 0 (1)
  treasure: V
  typed: { saves: { death: 6, wands: 7, paralysis: 8, breath: 8, spells: 10 } }
  size: gargantuan
  humanoid: false
  abilities: { str: 30 }
  reach: 15
  engagementLimit: 2
  items:
    bite: { damage: 6d6 }
    animal:
