# A spell is a magic-user's, with one target, unless it says otherwise. Its `effect` is what the card plays out.

magic-missile:
  name: Magic missile
  icon: ringed-beam
  description: A dart of force that never misses, for 1d6+1.
  level: 1
  range: 150 ft
  effect: { damage: 1d6+1, damageType: force }

sleep:
  name: Sleep
  icon: night-sleep
  description: Living creatures of up to 4 Hit Dice sleep for 40 rounds, with no save. Choose 2d8 Hit Dice of them, weakest first.
  level: 1
  range: 240 ft
  targets: many
  effect: { condition: asleep, rounds: "40", affects: living, maxHitDice: 4 }

mage-shield:
  name: Mage shield
  icon: magic-shield
  description: An unseen barrier makes the caster's AC 4 better for 20 rounds.
  level: 1
  range: Self
  targets: self
  effect: { condition: custom, label: Shielded, rounds: "20", modifiers: { ac: 4 } }

burning-hands:
  name: Burning hands
  icon: glowing-hands ember
  description: "A fan of flame: 1d4 a level, up to 5d4. A save against Spells halves it."
  level: 1
  range: 15 ft cone
  targets: many
  effect: { damage: (@level)d4, damageType: fire, maxLevel: 5, save: spells, onSave: half }

charm-person:
  name: Charm person
  icon: charm
  description: A humanoid of up to 4 Hit Dice that fails a save against Spells takes the caster for a friend, until the GM ends it.
  level: 1
  range: 120 ft
  effect: { condition: custom, label: Charmed, save: spells, affects: humanoid, maxHitDice: 4 }

blinding-light:
  name: Blinding light
  icon: sun
  description: A glare cast on the eyes blinds for 1 round a level, unless the victim saves against Spells.
  level: 1
  range: 120 ft
  effect: { condition: blinded, rounds: "@level", save: spells }

web:
  name: Web
  icon: spider-web
  description: Sticky strands hold for 2d4 rounds all who fail a save against Paralysis.
  level: 2
  range: 10 ft cube within 30 ft
  targets: many
  effect: { condition: held, label: Webbed, rounds: 2d4, save: paralysis }

acid-arrow:
  name: Acid arrow
  icon: chemical-arrow moss
  description: A bolt of acid, for 2d4.
  level: 2
  range: 120 ft
  effect: { damage: 2d4, damageType: acid }

stinking-cloud:
  name: Stinking cloud
  icon: poison-gas moss
  description: The living who fail a save against Death can only stumble about for 1d4+1 rounds.
  level: 2
  range: 20 ft cloud within 30 ft
  targets: many
  effect: { condition: reeling, rounds: 1d4+1, save: death, affects: living }

fireball:
  name: Fireball
  icon: fireball ember
  description: A blast of 1d6 a level, up to 10d6. A save against Breath halves it.
  level: 3
  range: 20 ft radius within 240 ft
  targets: many
  effect: { damage: (@level)d6, damageType: fire, maxLevel: 10, save: breath, onSave: half }

lightning-bolt:
  name: Lightning bolt
  icon: focused-lightning sky
  description: A stroke of 1d6 a level, up to 10d6. A save against Breath halves it.
  level: 3
  range: 60 ft line
  targets: many
  effect: { damage: (@level)d6, damageType: lightning, maxLevel: 10, save: breath, onSave: half }

fear:
  name: Fear
  icon: terror
  description: The living who fail a save against Spells panic for 1 round a level.
  level: 4
  range: 30 ft cone
  targets: many
  effect: { condition: panicked, rounds: "@level", save: spells, affects: living }

cone-of-cold:
  name: Cone of cold
  icon: snowflake-2 sky
  description: A freezing gust of 1d6 a level, up to 15d6. A save against Breath halves it.
  level: 5
  range: 60 ft cone
  targets: many
  effect: { damage: (@level)d6, damageType: cold, maxLevel: 15, save: breath, onSave: half }

hold-monster:
  name: Hold monster
  icon: crossed-chains
  description: A living creature that fails a save against Spells is held for 1 round a level.
  level: 5
  range: 120 ft
  effect: { condition: held, rounds: "@level", save: spells, affects: living }

disintegrate:
  name: Disintegrate
  icon: disintegrate
  description: One creature saves against Death or is dust.
  level: 6
  range: 60 ft
  effect: { condition: dead, save: death }

cure-light-wounds:
  name: Cure light wounds
  icon: healing gold
  description: Heals 1d6+1.
  caster: cleric
  level: 1
  range: Touch
  effect: { healing: 1d6+1 }

cause-light-wounds:
  name: Cause light wounds
  icon: open-wound blood
  description: Opens a wound of 1d6+1 in a living creature. A save against Spells halves it.
  caster: cleric
  level: 1
  range: Touch
  effect: { damage: 1d6+1, save: spells, onSave: half, affects: living }

protection-from-evil:
  name: Protection from evil
  icon: surrounded-shield gold
  description: The cleric's AC and saves are 1 better for 60 rounds.
  caster: cleric
  level: 1
  range: Self
  targets: self
  effect: { condition: custom, label: Protected, rounds: "60", modifiers: { ac: 1, saves: 1 } }

remove-fear:
  name: Remove fear
  icon: lion gold
  description: Ends panic and cowering, and rallies one who has fled.
  caster: cleric
  level: 1
  range: Touch
  effect: { ends: "panicked, cowering, fled", affects: living }

command:
  name: Command
  icon: shouting gold
  description: One word drops a living creature prone, unless it saves against Spells.
  caster: cleric
  level: 1
  range: 30 ft
  effect: { condition: prone, save: spells, affects: living }

bless:
  name: Bless
  icon: prayer gold
  description: Allies get +1 to attack and damage for 60 rounds.
  caster: cleric
  level: 2
  range: 60 ft
  targets: many
  effect: { condition: custom, label: Blessed, rounds: "60", modifiers: { attack: 1, damage: 1 } }

blight:
  name: Blight
  icon: evil-moon blood
  description: Foes who fail a save against Spells take −1 to attack and damage for 60 rounds.
  caster: cleric
  level: 2
  range: 60 ft
  targets: many
  effect: { condition: custom, label: Blighted, rounds: "60", modifiers: { attack: -1, damage: -1 }, save: spells }

hold-person:
  name: Hold person
  icon: manacles gold
  description: Up to four humanoids are held for 9 rounds, unless they save against Spells.
  caster: cleric
  level: 2
  range: 180 ft
  targets: many
  effect: { condition: held, rounds: "9", save: spells, affects: humanoid }

cure-blindness:
  name: Cure blindness
  icon: semi-closed-eye gold
  description: Gives back sight.
  caster: cleric
  level: 3
  range: Touch
  effect: { ends: blinded }

searing-light:
  name: Searing light
  icon: sun-radiations gold
  description: Burns one undead for 1d6 a level, up to 10d6.
  caster: cleric
  level: 3
  range: 120 ft
  effect: { damage: (@level)d6, damageType: holy, maxLevel: 10, affects: undead }

cure-serious-wounds:
  name: Cure serious wounds
  icon: health-increase gold
  description: Heals 2d6+2.
  caster: cleric
  level: 4
  range: Touch
  effect: { healing: 2d6+2 }

neutralise-poison:
  name: Neutralise poison
  icon: caduceus gold
  description: Ends poisoning in one who still lives.
  caster: cleric
  level: 4
  range: Touch
  effect: { ends: poisoned }

restoration:
  name: Restoration
  icon: angel-wings gold
  description: Ends every drain. The GM gives back what was lost.
  caster: cleric
  level: 4
  range: Touch
  effect: { ends: drained }

cure-critical-wounds:
  name: Cure critical wounds
  icon: heart-plus gold
  description: Heals 3d6+3.
  caster: cleric
  level: 5
  range: Touch
  effect: { healing: 3d6+3 }

flame-strike:
  name: Flame strike
  icon: fire-zone ember
  description: A pillar of fire, for 6d8. A save against Breath halves it.
  caster: cleric
  level: 5
  range: 10 ft radius within 60 ft
  targets: many
  effect: { damage: 6d8, damageType: fire, save: breath, onSave: half }

finger-of-death:
  name: Finger of death
  icon: pointing blood
  description: A living creature saves against Death or dies.
  caster: cleric
  level: 5
  range: 60 ft
  effect: { condition: dead, save: death, affects: living }

regeneration:
  name: Regeneration
  icon: regeneration gold
  description: Grows back lost arms and legs, ends paralysis, and heals 4d8.
  caster: cleric
  level: 6
  range: Touch
  effect: { healing: 4d8, ends: "armLost, legLost, paralyzed", affects: living }
