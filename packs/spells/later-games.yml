# Spells that B/X does not have. Each is a magic-user's unless it says otherwise.

burning-hands:
  name: Burning hands
  icon: glowing-hands ember
  description: "A fan of flame: 1d4 a level, up to 5d4. A save against Spells halves it."
  level: 1
  range: 15 ft cone
  abilities:
    - area: { shape: cone, size: 15 }
      maxLevel: 5
      save: { save: spells }
      effects: [{ type: damage, formula: (@level)d4, damageType: fire, onSave: half }]

blinding-light:
  name: Blinding light
  icon: sun
  description: A glare cast on the eyes blinds for 1 round a level, unless the victim saves against Spells.
  level: 1
  range: 120 ft
  abilities:
    - { range: 120, save: { save: spells }, effects: [{ type: condition, condition: blinded, lasts: "@level" }] }

acid-arrow:
  name: Acid arrow
  icon: chemical-arrow moss
  description: A bolt of acid, for 2d4.
  level: 2
  range: 120 ft
  abilities: [{ range: 120, effects: [{ type: damage, formula: 2d4, damageType: acid }] }]

stinking-cloud:
  name: Stinking cloud
  icon: poison-gas moss
  description: The living who fail a save against Death can only stumble about for 1d4+1 rounds.
  level: 2
  range: 10 ft radius within 30 ft
  abilities:
    - nature: gas
      range: 30
      area: { shape: circle, size: 10 }
      save: { save: death }
      effects: [{ type: condition, condition: reeling, lasts: 1d4+1 }]

fear:
  name: Fear
  icon: terror
  description: The living who fail a save against Spells panic for 1 round a level.
  level: 4
  range: 30 ft cone
  abilities:
    - area: { shape: cone, size: 30 }
      affects: living
      save: { save: spells }
      effects: [{ type: condition, condition: panicked, lasts: "@level" }]

cone-of-cold:
  name: Cone of cold
  icon: snowflake-2 sky
  description: A freezing gust of 1d6 a level, up to 15d6. A save against Breath halves it.
  level: 5
  range: 60 ft cone
  abilities:
    - area: { shape: cone, size: 60 }
      maxLevel: 15
      save: { save: breath }
      effects: [{ type: damage, formula: (@level)d6, damageType: cold, onSave: half }]

command:
  name: Command
  icon: shouting gold
  description: One word drops a living creature prone, unless it saves against Spells.
  caster: cleric
  level: 1
  range: 30 ft
  abilities: [{ range: 30, affects: living, save: { save: spells }, effects: [{ type: condition, condition: prone }] }]

cure-blindness:
  name: Cure blindness
  icon: semi-closed-eye gold
  description: Gives back sight.
  caster: cleric
  level: 3
  range: Touch
  abilities: [{ touch: true, effects: [{ type: cure, conditions: [blinded] }] }]

searing-light:
  name: Searing light
  icon: sun-radiations gold
  description: Burns one undead for 1d6 a level, up to 10d6.
  caster: cleric
  level: 3
  range: 120 ft
  abilities:
    - { range: 120, affects: undead, maxLevel: 10, effects: [{ type: damage, formula: (@level)d6, damageType: holy }] }

restoration:
  name: Restoration
  icon: angel-wings gold
  description: Gives back every level and every point of an ability score that was drained.
  caster: cleric
  level: 4
  range: Touch
  abilities: [{ touch: true, effects: [{ type: cure, conditions: [drained, weakened] }] }]

cure-critical-wounds:
  name: Cure critical wounds
  icon: heart-plus gold
  description: A touch heals a living creature of 3d6+3.
  caster: cleric
  level: 5
  range: Touch
  abilities: [{ touch: true, affects: living, effects: [{ type: healing, formula: 3d6+3 }] }]

flame-strike:
  name: Flame strike
  icon: fire-zone ember
  description: A pillar of fire, for 6d8. A save against Breath halves it.
  caster: cleric
  level: 5
  range: 10 ft radius within 60 ft
  abilities:
    - range: 60
      area: { shape: circle, size: 10 }
      save: { save: breath }
      effects: [{ type: damage, formula: 6d8, damageType: fire, onSave: half }]

regeneration:
  name: Regeneration
  icon: regeneration gold
  description: Grows back lost arms and legs, ends paralysis, and heals 4d8.
  caster: cleric
  level: 6
  range: Touch
  abilities:
    - touch: true
      affects: living
      effects: [{ type: healing, formula: 4d8 }, { type: cure, conditions: [armLost, legLost, paralyzed] }]
