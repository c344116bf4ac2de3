# The GM springs one on chosen creatures, so none has a range or an area.

pit:
  name: Pit
  icon: hole
  description: A fall of 10 ft does 1d6, and leaves its victim prone.
  abilities:
    - takes: many
      effects:
        - { type: damage, formula: 1d6, damageType: blunt }
        - { type: condition, condition: prone }

deep-pit:
  name: Deep pit
  icon: falling
  description: A fall of 30 ft does 3d6, and leaves its victim prone.
  abilities:
    - takes: many
      effects:
        - { type: damage, formula: 3d6, damageType: blunt }
        - { type: condition, condition: prone }

spiked-pit:
  name: Spiked pit
  icon: spiky-pit
  description: A fall of 10 ft does 1d6 and the spikes 2d4, and the victim is left prone.
  abilities:
    - takes: many
      effects:
        - { type: damage, formula: 1d6, damageType: blunt }
        - { type: damage, formula: 2d4, damageType: piercing }
        - { type: condition, condition: prone }

poison-needle:
  name: Poison needle
  icon: stiletto moss
  description: It waits in a lock. A living victim saves against Death or dies.
  abilities:
    - takes: many
      nature: poison
      save: { save: death }
      effects: [{ type: condition, condition: dead }]

dart-trap:
  name: Volley of darts
  icon: dart
  description: Three darts spring from the wall, for 3d4 in all.
  abilities:
    - takes: many
      effects: [{ type: damage, formula: 3d4, damageType: piercing }]

poison-gas-trap:
  name: Poison gas
  icon: poison-gas moss
  description: It fills the room. The living save against Death or die.
  abilities:
    - takes: many
      nature: poison
      save: { save: death }
      effects: [{ type: condition, condition: dead }]

sleeping-gas-trap:
  name: Sleeping gas
  icon: sleepy dusk
  description: The living save against Death or sleep for 1d6 turns.
  abilities:
    - takes: many
      nature: gas
      save: { save: death }
      effects: [{ type: condition, condition: asleep, lasts: 1d6 turns }]

falling-block-trap:
  name: Falling block
  icon: falling-rocks
  description: A slab drops from the roof for 1d10. A save against Paralysis avoids it.
  abilities:
    - takes: many
      save: { save: paralysis }
      effects: [{ type: damage, formula: 1d10, damageType: blunt }]

scything-blade-trap:
  name: Scything blade
  icon: guillotine
  description: It sweeps across the passage for 1d8.
  abilities:
    - takes: many
      effects: [{ type: damage, formula: 1d8, damageType: cutting }]

flash-trap:
  name: Blinding flash
  icon: sun gold
  description: It blinds for 1d8 turns all who fail a save against Spells.
  abilities:
    - takes: many
      save: { save: spells }
      effects: [{ type: condition, condition: blinded, lasts: 1d8 turns }]

flame-trap:
  name: Jet of flame
  icon: flamethrower ember
  description: It burns for 2d6. A save against Breath halves it.
  abilities:
    - takes: many
      save: { save: breath }
      effects: [{ type: damage, formula: 2d6, damageType: fire, onSave: half }]

net-trap:
  name: Falling net
  icon: fishing-net leather
  description: It entangles all who fail a save against Paralysis, until they break free.
  abilities:
    - takes: many
      save: { save: paralysis }
      effects: [{ type: condition, condition: entangled, label: Netted }]
