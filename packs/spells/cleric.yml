# The cleric's spells of B/X, each followed by its reverse. A square or a cube is played as a circle of the same width.

# Level 1

cure-light-wounds:
  name: Cure light wounds
  icon: healing
  description: A touch heals a living creature of 1d6+1. It can free one who is paralysed or held instead.
  level: 1
  range: Touch
  abilities:
    - { name: Heal, touch: true, affects: living, effects: [{ type: healing, formula: 1d6+1 }] }
    - { name: End paralysis, touch: true, effects: [{ type: cure, conditions: [paralyzed, held] }] }

cause-light-wounds:
  name: Cause light wounds
  icon: open-wound blood
  description: The cleric's hand opens a wound of 1d6+1. It must hit, and then there is no save.
  level: 1
  range: Touch
  abilities: [{ touch: true, effects: [{ type: damage, formula: 1d6+1 }] }]

detect-evil:
  name: Detect evil (cleric)
  icon: evil-eyes
  description: For 6 turns, a glow marks whoever means ill and whatever was enchanted to do it. It tells nothing of their plans.
  level: 1
  range: 120 ft
  clock: 6 turns

detect-magic:
  name: Detect magic (cleric)
  icon: magic-swirl
  description: For 2 turns, anything under an enchantment shines, be it a creature, a thing or a place.
  level: 1
  range: 60 ft
  clock: 2 turns

light:
  name: Light (cleric)
  icon: candle-light
  description: Enough light to read by, 15 ft around a spot or a thing, for 12 turns. Put in a foe's eyes, it blinds for as long unless the foe saves against Spells. It undoes Darkness.
  level: 1
  range: 120 ft
  abilities:
    - { name: Shed light, range: 120, effects: [{ type: light, radius: 15, lasts: 12 turns }] }
    - &blind-for-12-turns
      name: Blind
      range: 120
      save: { save: spells }
      effects: [{ type: condition, condition: blinded, lasts: 12 turns }]

darkness:
  name: Darkness (cleric)
  icon: eclipse blood
  description: Gloom that only infravision can pierce, 15 ft around a spot, for 12 turns. Put in a foe's eyes, it blinds for as long unless the foe saves against Spells. It undoes Light.
  level: 1
  range: 120 ft
  abilities:
    - name: Spread darkness
      takes: self
      effects: [{ type: condition, condition: custom, label: Darkness, lasts: 12 turns }]
    - *blind-for-12-turns

protection-from-evil:
  name: Protection from evil (cleric)
  icon: surrounded-shield
  description: The caster's AC and saves are 1 better for 6 turns, whatever the foe's alignment. Summoned and enchanted creatures may not close to melee until the caster does.
  level: 1
  range: Self
  abilities:
    - takes: self
      effects: [{ type: condition, condition: custom, label: Protected, lasts: 6 turns, grants: { ac: 1, saves: 1 } }]

purify-food-and-water:
  name: Purify food and water
  icon: water-drop
  description: Takes the rot or the poison out of one ration, six quarts of drink, or a fresh meal for twelve.
  level: 1
  range: 10 ft
  abilities: [{ takes: self }]

remove-fear:
  name: Remove fear
  icon: lion
  description: A touch ends panic and cowering, and rallies one who has fled. No spell or power can bring them back for 2 turns.
  level: 1
  range: Touch
  abilities:
    - touch: true
      affects: living
      effects:
        - { type: cure, conditions: [panicked, cowering, fled] }
        - type: condition
          condition: custom
          label: Calmed
          lasts: 2 turns
          grants: { immunities: [panicked, cowering, fled] }

cause-fear:
  name: Cause fear
  icon: screaming blood
  description: One creature panics for 2 turns, unless it saves against Spells.
  level: 1
  range: 120 ft
  abilities:
    - { range: 120, save: { save: spells }, effects: [{ type: condition, condition: panicked, lasts: 2 turns }] }

resist-cold:
  name: Resist cold
  icon: thermometer-cold sky
  description: For 6 turns, the cleric and nearby friends save against cold at +2 and take 1 less from each of its dice. Winter weather does not trouble them.
  level: 1
  range: 30 ft around the caster
  abilities:
    - area: { shape: circle, size: 30 }
      sides: friends
      effects:
        - { type: condition, condition: custom, label: Resists cold, lasts: 6 turns, grants: { resists: [cold] } }

# Level 2

bless:
  name: Bless
  icon: prayer
  description: Friends in the area get +1 to attack, damage and morale for 6 turns. It is meant for those who have yet to join the melee.
  level: 2
  range: 10 ft radius within 60 ft
  abilities:
    - range: 60
      area: { shape: circle, size: 10 }
      sides: friends
      effects:
        - type: condition
          condition: custom
          label: Blessed
          lasts: 6 turns
          grants: { attack: 1, damage: 1, morale: 1 }

blight:
  name: Blight
  icon: evil-moon blood
  description: Foes in the area who fail a save against Spells take −1 to attack, damage and morale for 6 turns.
  level: 2
  range: 10 ft radius within 60 ft
  abilities:
    - range: 60
      area: { shape: circle, size: 10 }
      sides: foes
      save: { save: spells }
      effects:
        - type: condition
          condition: custom
          label: Blighted
          lasts: 6 turns
          grants: { attack: -1, damage: -1, morale: -1 }

find-traps-spell:
  name: Find traps
  icon: wolf-trap
  description: For 2 turns, every trap near the cleric shows blue, whether spring or spell works it. What it does stays a secret.
  level: 2
  range: 30 ft
  clock: 2 turns

hold-person:
  name: Hold person (cleric)
  icon: manacles
  description: Holds 1d4 humanoids of up to 4 Hit Dice for 9 turns, unless they save against Spells. One who is picked out alone saves at −2.
  level: 2
  range: 180 ft
  abilities:
    - range: 180
      affects: humanoid
      maxHitDice: 4
      budget: { formula: 1d4, of: creatures }
      alone: { saveModifier: -2 }
      save: { save: spells }
      effects: [{ type: condition, condition: held, lasts: 9 turns }]

know-alignment:
  name: Know alignment
  icon: scales
  description: The cleric learns whether one creature, thing or place leans to Law, to Chaos or to neither.
  level: 2
  range: 10 ft
  clock: 1 round

resist-fire:
  name: Resist fire
  icon: fire-shield ember
  description: For 2 turns, one creature saves against fire at +2 and takes 1 less from each of its dice. Everyday heat does not trouble it.
  level: 2
  range: 30 ft
  abilities:
    - range: 30
      effects:
        - { type: condition, condition: custom, label: Resists fire, lasts: 2 turns, grants: { resists: [fire] } }

silence:
  name: Silence, 15 ft radius
  icon: silence
  description: The silenced can neither speak nor cast for 12 turns. Laid on a creature that fails a save against Spells, the hush goes where it goes. Laid on a place, it allows no save, but binds only those who stay there.
  level: 2
  range: 15 ft radius within 180 ft
  abilities:
    - name: On a creature
      range: 180
      save: { save: spells }
      effects: &silenced [{ type: condition, condition: silenced, lasts: 12 turns }]
    - { name: On a place, range: 180, area: { shape: circle, size: 15 }, effects: *silenced }

snake-charm:
  name: Snake charm
  icon: cobra
  description: A Hit Die of snakes for each of the cleric's levels can only sway, with no save. That lasts 1d4+1 rounds if they were attacking, and 1d4+1 turns if not.
  level: 2
  range: 60 ft
  abilities:
    - &snake-charm
      name: Snakes that are attacking
      range: 60
      affects: snake
      budget: { formula: "@level", of: hitDice }
      effects: [{ type: condition, condition: reeling, label: Swaying, lasts: 1d4+1 }]
    - <<: *snake-charm
      name: Snakes at rest
      effects: [{ type: condition, condition: reeling, label: Swaying, lasts: 1d4+1 turns }]

speak-with-animals:
  name: Speak with animals
  icon: wolf-howl
  description: For 6 turns, the cleric can talk with one kind of beast, giant ones included. They need not be helpful.
  level: 2
  range: 30 ft
  clock: 6 turns

# Level 3

continual-light:
  name: Continual light (cleric)
  icon: sunbeams
  description: Broad day for ever, 30 ft around a spot or a thing. Put in a foe's eyes, it blinds for good unless the foe saves against Spells. It undoes Continual darkness.
  level: 3
  range: 120 ft
  abilities:
    - { name: Shed light, range: 120, effects: [{ type: light, radius: 30 }] }
    - &blind-for-good
      name: Blind
      range: 120
      save: { save: spells }
      effects: [{ type: condition, condition: blinded }]

continual-darkness:
  name: Continual darkness (cleric)
  icon: eclipse-flare blood
  description: Night for ever, 30 ft around a spot, which defeats lamps and infravision alike. Put in a foe's eyes, it blinds for good unless the foe saves against Spells. It undoes Continual light.
  level: 3
  range: 120 ft
  abilities: [{ name: Spread darkness, takes: self }, *blind-for-good]

cure-disease:
  name: Cure disease
  icon: medicines
  description: Rids one creature of every sickness, even a magical one. It is also death to green slime.
  level: 3
  range: 30 ft
  abilities:
    - { name: Cure, range: 30, effects: [{ type: cure, conditions: [diseased], nature: disease }] }
    - {
        name: Kill green slime,
        range: 30,
        affects: ooze,
        maxHitDice: 2,
        effects: [{ type: condition, condition: dead }],
      }

cause-disease:
  name: Cause disease
  icon: vomiting blood
  description: A living creature that fails a save against Spells wastes away. It attacks at −2, no magic heals it, and it dies in 2d12 days unless it is cured.
  level: 3
  range: 30 ft
  abilities:
    - range: 30
      nature: disease
      save: { save: spells }
      effects:
        - type: condition
          condition: diseased
          label: Wasting
          lasts: 2d12 days
          grants: { attack: -2, immunities: [healing] }
          later: { effects: [{ type: condition, condition: dead }] }

growth-of-animal:
  name: Growth of animal
  icon: bear-head
  description: For 12 turns, one natural beast is twice as big. It does double damage and bears twice the load.
  level: 3
  range: 120 ft
  abilities:
    - range: 120
      affects: animal
      effects: [{ type: condition, condition: custom, label: Grown, lasts: 12 turns, grants: { damageTimes: 2 } }]

locate-object:
  name: Locate object (cleric)
  icon: compass
  description: For 6 turns, the caster feels which way a well-known thing lies, or the nearest of a kind. It finds no creature.
  level: 3
  range: 120 ft
  clock: 6 turns

remove-curse:
  name: Remove curse (cleric)
  icon: breaking-chain
  description: A touch lifts the curses on one creature, or lets it put down a cursed thing.
  level: 3
  range: Touch
  abilities: [{ touch: true, effects: [{ type: cure, conditions: [cursed] }] }]

curse:
  name: Curse (cleric)
  icon: cursed-star blood
  description: One who is touched, and fails a save against Spells, is cursed until that is lifted. The caster picks −4 to attack, −2 on saves, or some other woe that is no worse.
  level: 3
  range: Touch
  abilities:
    - &curse
      name: Clumsiness
      touch: true
      save: { save: spells }
      effects: [{ type: condition, condition: cursed, label: Cursed with clumsiness, grants: { attack: -4 } }]
    - <<: *curse
      name: Ill luck
      effects: [{ type: condition, condition: cursed, label: Cursed with ill luck, grants: { saves: -2 } }]
    - { <<: *curse, name: Another woe, effects: [{ type: condition, condition: cursed }] }

striking:
  name: Striking
  icon: hammer-drop
  description: For 1 turn, one creature's weapon does 1d6 more, and harms what only magic can.
  level: 3
  range: 30 ft
  abilities:
    - range: 30
      effects:
        - type: condition
          condition: custom
          label: Striking
          lasts: 1 turn
          grants: { extraDamage: 1d6, magicalBlows: true }

# Level 4

create-water:
  name: Create water
  icon: water-fountain
  description: A spring gives a day's water for twelve riders and their mounts, and as much again for each level above 8th.
  level: 4
  range: Touch
  abilities: [{ takes: self }]

cure-serious-wounds:
  name: Cure serious wounds
  icon: health-increase
  description: A touch heals a living creature of 2d6+2.
  level: 4
  range: Touch
  abilities: [{ touch: true, affects: living, effects: [{ type: healing, formula: 2d6+2 }] }]

cause-serious-wounds:
  name: Cause serious wounds
  icon: bleeding-wound blood
  description: The cleric's hand opens a wound of 2d6+2. It must hit, and then there is no save.
  level: 4
  range: Touch
  abilities: [{ touch: true, effects: [{ type: damage, formula: 2d6+2 }] }]

neutralise-poison:
  name: Neutralise poison
  icon: caduceus
  description: A touch ends all that a poison is doing, or makes a tainted thing safe. It revives one whom poison has killed, and is meant to come within 10 rounds of the death.
  level: 4
  range: Touch
  abilities:
    - touch: true
      effects: [{ type: raise, nature: poison }, { type: cure, conditions: [poisoned], nature: poison }]

protection-from-evil-10-ft:
  name: Protection from evil, 10 ft radius (cleric)
  icon: shield-echoes
  description: The caster and friends close by have AC and saves 1 better for 12 turns, whatever the foe's alignment. Summoned and enchanted creatures may not close to melee until one of them does.
  level: 4
  range: 10 ft around the caster
  abilities:
    - area: { shape: circle, size: 10 }
      sides: friends
      effects: [{ type: condition, condition: custom, label: Protected, lasts: 12 turns, grants: { ac: 1, saves: 1 } }]

speak-with-plants:
  name: Speak with plants
  icon: sprout moss
  description: For 3 turns, the cleric can question growing things, monstrous ones too, and beg small favours such as a way through a thicket.
  level: 4
  range: 30 ft
  clock: 3 turns

sticks-to-snakes:
  name: Sticks to snakes
  icon: snake moss
  description: For 6 turns, 2d8 sticks are snakes that serve the cleric. Each has 1 Hit Die, AC 6 [13] and a bite of 1d4. There is an even chance that they are venomous.
  level: 4
  range: 120 ft
  clock: 6 turns

# Level 5

commune:
  name: Commune
  icon: holy-grail
  description: Within 3 turns, the cleric's god says yes or no to three questions. It answers once a week, and once a year it will hear six.
  level: 5
  range: Self
  clock: 3 turns

create-food:
  name: Create food
  icon: sliced-bread
  description: A day's food appears for twelve riders and their mounts, and as much again for each level above 8th.
  level: 5
  range: Beside the caster
  abilities: [{ takes: self }]

dispel-evil:
  name: Dispel evil
  icon: spiked-halo
  description: An undead or enchanted foe is destroyed, or flees if it saves against Spells. One picked out alone saves at −2. As a ward it strikes all who come near, for up to 1 turn while the cleric stands still. It can lift a curse instead.
  level: 5
  range: 30 ft
  abilities:
    - name: Banish one
      range: 30
      affects: enchanted
      save: { save: spells, modifier: -2 }
      effects: &banished [{ type: condition, condition: dead }, { type: condition, condition: fled, onSave: only }]
    - &ward
      name: Raise a ward
      area: { shape: circle, size: 30 }
      sides: foes
      affects: enchanted
      save: { save: spells }
      effects: *banished
    - { <<: *ward, name: Keep up the ward, cost: 0 }
    - { name: Lift a curse, range: 30, effects: [{ type: cure, conditions: [cursed] }] }

insect-plague:
  name: Insect plague
  icon: cricket moss
  description: A blinding swarm puts to flight all of up to 2 Hit Dice, with no save. It moves 20 ft a round for up to a day, while the cleric stands still and steers it. It needs the open sky.
  level: 5
  range: 30 ft radius within 480 ft
  abilities:
    - &swarm
      name: Call the swarm
      range: 480
      area: { shape: circle, size: 30 }
      maxHitDice: 2
      effects: [{ type: condition, condition: fled }]
    - { <<: *swarm, name: Move the swarm, cost: 0 }

quest:
  name: Quest
  icon: stairs-goal
  description: One who fails a save against Spells is bound to a task until it is done, and earns a curse by shirking. The task may not be certain death.
  level: 5
  range: 30 ft
  abilities:
    - { range: 30, save: { save: spells }, effects: [{ type: condition, condition: custom, label: On a quest }] }

remove-quest:
  name: Remove quest
  icon: broken-tablet
  description: Frees one creature from a quest, and from other spells with it. It fails 5 times in 100 for each level by which their caster is the higher.
  level: 5
  range: 30 ft
  abilities: [{ range: 30, effects: [{ type: dispel }] }]

raise-dead:
  name: Raise dead
  icon: ankh
  description: A dead person lives again with 1 hit point, and for 14 days cannot attack, cast or be healed by magic. It is meant for one dead no more than four days for each level above 7th. Or it destroys one undead that fails a save against Spells.
  level: 5
  range: 120 ft
  abilities:
    - name: Restore life
      range: 120
      affects: humanoid
      effects:
        - { type: raise }
        - type: condition
          condition: reeling
          label: Back from the dead
          lasts: 14 days
          grants: { immunities: [healing] }
    - name: Destroy undead
      range: 120
      affects: undead
      save: { save: spells }
      effects: [{ type: condition, condition: dead }]

finger-of-death:
  name: Finger of death
  icon: pointing blood
  description: One creature saves against Death or dies. A lawful cleric points it only in the last need.
  level: 5
  range: 120 ft
  abilities: [{ range: 120, save: { save: death }, effects: [{ type: condition, condition: dead }] }]
