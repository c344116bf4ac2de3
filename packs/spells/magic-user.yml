# The magic-user's spells of B/X, each followed by its reverse. A square or a cube is played as a circle of the same width.

# Level 1

charm-person:
  name: Charm person
  icon: charm
  description: A humanoid of up to 4 Hit Dice that fails a save against Spells takes the caster's side. It earns a new save each day if clever, each week if middling and each month if dull.
  level: 1
  range: 120 ft
  abilities:
    - range: 120
      affects: humanoid
      maxHitDice: 4
      save: { save: spells }
      effects: [{ type: condition, condition: charmed }]

detect-magic-mu:
  like: detect-magic
  name: Detect magic (magic-user)

floating-disc:
  name: Floating disc
  icon: frisbee
  description: For 6 turns, a dish of force a yard wide trails after the caster at hip height. It bears 500 lb.
  level: 1
  range: 6 ft
  clock: 6 turns

hold-portal:
  name: Hold portal
  icon: closed-doors
  description: A door or a gate stays shut for 2d6 turns. Knock opens it, and so does anyone whose Hit Dice top the caster's by 3.
  level: 1
  range: 10 ft
  clock: 2d6 turns

light-mu:
  like: light
  name: Light (magic-user)
  description: Enough light to read by, 15 ft around a spot or a thing, for 6 turns and 1 more a level. Put in a foe's eyes, it blinds for as long unless the foe saves against Spells. It undoes Darkness.
  abilities:
    - name: Shed light
      range: 120
      effects: [{ type: light, radius: 15, lasts: 6+@level turns }]
    - &blind
      name: Blind
      range: 120
      save: { save: spells }
      effects: [{ type: condition, condition: blinded, lasts: 6+@level turns }]

darkness-mu:
  like: darkness
  name: Darkness (magic-user)
  icon: eclipse
  description: Gloom that only infravision can pierce, 15 ft around a spot, for 6 turns and 1 more a level. Put in a foe's eyes, it blinds for as long unless the foe saves against Spells. It undoes Light.
  abilities:
    - name: Spread darkness
      takes: self
      effects: [{ type: condition, condition: custom, label: Darkness, lasts: 6+@level turns }]
    - *blind

magic-missile:
  name: Magic missile
  icon: ringed-beam
  description: A dart of force that never misses, for 1d6+1. There are three from 6th level and five from 11th, shared among the targets.
  level: 1
  range: 150 ft
  abilities:
    - takes: spread
      range: 150
      effects:
        - &dart { type: damage, formula: 1d6+1, damageType: force }
        - { <<: *dart, fromLevel: 6 }
        - { <<: *dart, fromLevel: 6 }
        - { <<: *dart, fromLevel: 11 }
        - { <<: *dart, fromLevel: 11 }

protection-from-evil-mu:
  like: protection-from-evil
  name: Protection from evil (magic-user)

read-languages:
  name: Read languages
  icon: open-book
  description: For 2 turns, no script, cipher or map is closed to the caster. It is no help with speech.
  level: 1
  range: Self
  clock: 2 turns

read-magic:
  name: Read magic
  icon: rune-stone
  description: For 1 turn, the caster can make out runes, scrolls and other wizards' books. What has been read once stays readable.
  level: 1
  range: Self
  clock: 1 turn

mage-shield:
  name: Shield
  icon: magic-shield
  description: For 2 turns, the caster's AC is no worse than 4 [15], or 2 [17] against missiles.
  level: 1
  range: Self
  abilities:
    - takes: self
      effects:
        - type: condition
          condition: custom
          label: Shielded
          lasts: 2 turns
          grants: { leastAc: 15, leastMissileAc: 17 }

sleep:
  name: Sleep
  icon: night-sleep
  description: Puts 2d8 Hit Dice of the living to sleep for 4d4 turns, weakest first, with no save. None may have over 4+1, and one picked out alone needs no roll. A blade kills a sleeper outright, and any other hurt wakes it.
  level: 1
  range: 240 ft
  abilities:
    - range: 240
      affects: living
      maxHitDice: 4
      budget: { formula: 2d8, of: hitDice }
      alone: { maxHitDice: 4 }
      effects: [{ type: condition, condition: asleep, lasts: 4d4 turns, grants: { defenceless: true } }]

ventriloquism:
  name: Ventriloquism
  icon: lips
  description: For 2 turns, the caster can speak out of a statue, a dog or an empty corner.
  level: 1
  range: 60 ft
  clock: 2 turns

# Level 2

continual-light-mu:
  like: continual-light
  name: Continual light (magic-user)
  level: 2

continual-darkness-mu:
  like: continual-darkness
  name: Continual darkness (magic-user)
  icon: eclipse-flare
  level: 2

detect-evil-mu:
  like: detect-evil
  name: Detect evil (magic-user)
  description: For 2 turns, a glow marks whoever means ill and whatever was enchanted to do it. It tells nothing of their plans.
  level: 2
  range: 60 ft
  clock: 2 turns

detect-invisible:
  name: Detect invisible
  icon: all-seeing-eye
  description: For 6 turns, the caster sees whoever and whatever is unseen.
  level: 2
  range: 10 ft a level
  clock: 6 turns

esp:
  name: ESP
  icon: psychic-waves
  description: For 12 turns, the caster can overhear thoughts in any tongue. It takes a turn to listen one way, and another to pick one mind from a crowd. Lead or 2 ft of rock shuts them out.
  level: 2
  range: 60 ft
  clock: 12 turns

invisibility:
  name: Invisibility
  icon: invisible
  description: One creature vanishes with all that it carries, and its AC is 4 better, until it attacks or casts. A thing stays unseen for good.
  level: 2
  range: 240 ft
  abilities: [{ range: 240, effects: [{ type: condition, condition: invisible }] }]

knock:
  name: Knock
  icon: key
  description: One door, gate or lid gives way, whether a lock, a bar or a spell held it. A secret door must be found first.
  level: 2
  range: 60 ft
  clock: 1 round

levitate:
  name: Levitate
  icon: air-zigzag
  description: For 6 turns and 1 more a level, the caster can rise or sink 20 ft a round. Going sideways needs a wall or a roof to push on.
  level: 2
  range: Self
  clock: 6+@level turns

locate-object-mu:
  like: locate-object
  name: Locate object (magic-user)
  description: For 2 turns, the caster feels which way a well-known thing lies, or the nearest of a kind. It finds no creature.
  level: 2
  range: 60 ft and 10 ft a level
  clock: 2 turns

mirror-image:
  name: Mirror image
  icon: mirror-mirror
  description: For 6 turns, 1d4 doubles crowd about the caster. Each takes one attack in the caster's place, and is gone.
  level: 2
  range: Self
  abilities: [{ takes: self, effects: [{ type: condition, condition: mirrored, amount: 1d4, lasts: 6 turns }] }]

phantasmal-force:
  name: Phantasmal force
  icon: floating-ghost
  description: A false sight 20 ft across lasts until it is touched, or the caster moves or is distracted. If it seems to kill, those who fail a save against Spells lie helpless but unhurt for 1d4 turns.
  level: 2
  range: 10 ft radius within 240 ft
  abilities:
    - { name: Weave it, takes: self, effects: [{ type: condition, condition: custom, label: Phantasmal force }] }
    - name: Seem to kill
      cost: 0
      range: 240
      area: { shape: circle, size: 10 }
      save: { save: spells }
      effects: [{ type: condition, condition: held, label: Thinks itself slain, lasts: 1d4 turns }]

web:
  name: Web
  icon: spider-web
  description: Sticky strands entangle all in the area, with no save. They work loose in 2d4 turns if they have not broken free before, and the web hangs for 48 turns. Burning it frees them, at the price of 1d6 each.
  level: 2
  range: 5 ft radius within 10 ft
  abilities:
    - name: Spin it
      range: 10
      area: { shape: circle, size: 5 }
      effects: [{ type: condition, condition: entangled, label: Webbed, lasts: 2d4 turns }]
    - name: Burn it
      cost: 0
      takes: many
      effects: [{ type: damage, formula: 1d6, damageType: fire }, { type: cure, conditions: [entangled] }]

wizard-lock:
  name: Wizard lock
  icon: padlock
  description: Seals a door or a lid for good. It yields for a moment to the caster, to Knock, and to a wizard 3 levels higher.
  level: 2
  range: 10 ft
  abilities: [{ takes: self }]

# Level 3

clairvoyance:
  name: Clairvoyance
  icon: third-eye
  description: For 12 turns, the caster can borrow the sight of one creature after another, taking a turn to find each. Lead or 2 ft of rock prevents it.
  level: 3
  range: 60 ft
  clock: 12 turns

dispel-magic:
  name: Dispel magic
  icon: magic-palm
  description: Ends the spells on all in the area, but not a curse, a sickness or a magic item. It fails 5 times in 100 for each level by which their caster is the higher.
  level: 3
  range: 10 ft radius within 120 ft
  abilities: [{ range: 120, area: { shape: circle, size: 10 }, effects: [{ type: dispel }] }]

fireball:
  name: Fireball
  icon: fireball ember
  description: A blast of 1d6 a level, to friend and foe alike. A save against Spells halves it.
  level: 3
  range: 20 ft radius within 240 ft
  abilities:
    - range: 240
      area: { shape: circle, size: 20 }
      save: { save: spells }
      effects: [{ type: damage, formula: (@level)d6, damageType: fire, onSave: half }]

fly:
  name: Fly
  icon: feathered-wing
  description: One creature can hover, or fly 120 ft a round, for 1d6 turns and 1 more a level.
  level: 3
  range: Touch
  abilities:
    - { touch: true, effects: [{ type: condition, condition: custom, label: Flying, lasts: 1d6+@level turns }] }

haste:
  name: Haste
  icon: sprint
  description: For 3 turns, up to 24 friends in the area move twice as far and attack twice as often. Spells and wands come no faster.
  level: 3
  range: 30 ft radius within 240 ft
  abilities:
    - range: 240
      area: { shape: circle, size: 30 }
      sides: friends
      budget: { formula: "24", of: creatures }
      effects: [{ type: condition, condition: hasted, lasts: 3 turns }]

hold-person-mu:
  like: hold-person
  name: Hold person (magic-user)
  description: Holds 1d4 humanoids of up to 4 Hit Dice for 1 turn a level, unless they save against Spells. One who is picked out alone saves at −2.
  level: 3
  range: 120 ft
  abilities:
    - range: 120
      affects: humanoid
      maxHitDice: 4
      budget: { formula: 1d4, of: creatures }
      alone: { saveModifier: -2 }
      save: { save: spells }
      effects: [{ type: condition, condition: held, lasts: "@level turns" }]

infravision:
  name: Infravision
  icon: beast-eye
  description: For a day, one creature sees 60 ft without a light, as a dwarf does.
  level: 3
  range: Touch
  abilities:
    - touch: true
      effects: [{ type: condition, condition: custom, label: Infravision, lasts: 1 day, grants: { infravision: 60 } }]

invisibility-10-ft:
  name: Invisibility, 10 ft radius
  icon: hidden
  description: All in the area vanish, and their AC is 4 better. Each shows again on attacking or casting, and must keep within 10 ft of the one at the centre.
  level: 3
  range: 10 ft radius within 120 ft
  abilities:
    - { range: 120, area: { shape: circle, size: 10 }, effects: [{ type: condition, condition: invisible }] }

lightning-bolt:
  name: Lightning bolt
  icon: focused-lightning sky
  description: A stroke of 1d6 a level, which runs on from the point aimed at. A save against Spells halves it.
  level: 3
  range: 60 ft line within 180 ft
  abilities:
    - range: 180
      area: { shape: line, size: 60, width: 5 }
      save: { save: spells }
      effects: [{ type: damage, formula: (@level)d6, damageType: lightning, onSave: half }]

protection-from-evil-10-ft-mu:
  like: protection-from-evil-10-ft
  name: Protection from evil, 10 ft radius (magic-user)
  level: 3

protection-from-normal-missiles:
  name: Protection from normal missiles
  icon: arrows-shield
  description: For 12 turns, no missile harms one creature unless it has a plus.
  level: 3
  range: 30 ft
  abilities:
    - range: 30
      effects:
        - type: condition
          condition: custom
          label: Proof against missiles
          lasts: 12 turns
          grants: { immunities: [missiles] }

water-breathing:
  name: Water breathing
  icon: bubbles sea
  description: For a day, water serves one creature as well as air does. It swims no better.
  level: 3
  range: 30 ft
  abilities: [{ range: 30, effects: [{ type: condition, condition: custom, label: Breathes water, lasts: 1 day }] }]

# Level 4

charm-monster:
  name: Charm monster
  icon: chained-heart
  description: Wins over 3d6 living creatures of up to 3 Hit Dice, or one alone of any might, unless they save against Spells. They earn new saves as for Charm person.
  level: 4
  range: 120 ft
  abilities:
    - range: 120
      affects: living
      maxHitDice: 3
      budget: { formula: 3d6, of: creatures }
      alone: { maxHitDice: 100 }
      save: { save: spells }
      effects: [{ type: condition, condition: charmed }]

confusion:
  name: Confusion
  icon: misdirection
  description: For 12 rounds, 3d6 creatures in the area roll each round to see whether they fight the caster's side, stand idle or turn on their own. Those of over 2 Hit Dice first get a save against Spells, each time.
  level: 4
  range: 30 ft radius within 120 ft
  abilities:
    - range: 120
      area: { shape: circle, size: 30 }
      budget: { formula: 3d6, of: creatures }
      effects: [{ type: condition, condition: confused, lasts: "12" }]

dimension-door:
  name: Dimension door
  icon: magic-portal
  description: One creature steps to a free spot up to 360 ft off, which the caster knows or can give in paces. One who would rather stay gets a save against Spells.
  level: 4
  range: 10 ft
  abilities: &send
    - { name: Send the willing, takes: self }
    - { name: Send the unwilling, range: 10, save: { save: spells } }

growth-of-plants:
  name: Growth of plants
  icon: thorny-vine moss
  description: Up to 3,000 square feet of greenery becomes a lasting tangle, which stops all but the hugest.
  level: 4
  range: 120 ft
  abilities: [{ takes: self }]

hallucinatory-terrain:
  name: Hallucinatory terrain
  icon: hills
  description: A hill, a wood or a bog seems to be where it is not, or not to be where it is, until a thinking creature touches it.
  level: 4
  range: 240 ft
  abilities: [{ takes: self }]

massmorph:
  name: Massmorph
  icon: forest moss
  description: A company of people, spread over 240 ft at most, passes for a grove even to those who walk through it. Whoever leaves it is seen again.
  level: 4
  range: 240 ft
  abilities: [{ takes: self }]

polymorph-others:
  name: Polymorph others
  icon: frog
  description: A living creature that fails a save against Spells becomes another kind for good, in mind as in body. It keeps its hit points, and the new kind may have up to twice its Hit Dice.
  level: 4
  range: 60 ft
  abilities:
    - range: 60
      affects: living
      save: { save: spells }
      effects: [{ type: condition, condition: custom, label: Polymorphed }]

polymorph-self:
  name: Polymorph self
  icon: werewolf
  description: For 6 turns and 1 more a level, the caster wears the body of a creature of no more Hit Dice, and cannot cast. Its limbs and strength come with it, but not its powers. Hit points, saves and attack rolls do not change.
  level: 4
  range: Self
  abilities:
    - { takes: self, effects: [{ type: condition, condition: silenced, label: Polymorphed, lasts: 6+@level turns }] }

remove-curse-mu:
  like: remove-curse
  name: Remove curse (magic-user)
  level: 4

curse-mu:
  like: curse
  name: Curse (magic-user)
  icon: cursed-star
  level: 4

wall-of-fire:
  name: Wall of fire
  icon: fire-wave ember
  description: Up to 1,200 square feet of flame stands while the caster keeps still and minds it. None under 4 Hit Dice can cross. Others take 1d6, or 2d6 if they are undead or creatures of the cold.
  level: 4
  range: 60 ft
  abilities:
    - { name: Raise it, takes: self, effects: [{ type: condition, condition: custom, label: Wall of fire }] }
    - { name: Burn those who cross, cost: 0, takes: many, effects: [{ type: damage, formula: 1d6, damageType: fire }] }
    - name: Burn the undead or the cold
      cost: 0
      takes: many
      effects: [{ type: damage, formula: 2d6, damageType: fire }]

wall-of-ice:
  name: Wall of ice
  icon: icicles-fence sky
  description: Up to 1,200 square feet of ice stands on firm ground for 12 turns. None under 4 Hit Dice can break through. Others take 1d6, or 2d6 if they are creatures of fire.
  level: 4
  range: 120 ft
  abilities:
    - name: Raise it
      takes: self
      effects: [{ type: condition, condition: custom, label: Wall of ice, lasts: 12 turns }]
    - { name: Chill those who cross, cost: 0, takes: many, effects: [{ type: damage, formula: 1d6, damageType: cold }] }
    - { name: Chill the fiery, cost: 0, takes: many, effects: [{ type: damage, formula: 2d6, damageType: cold }] }

wizard-eye:
  name: Wizard eye
  icon: eyeball
  description: For 6 turns, the caster looks out of an unseen eye that drifts 120 ft a turn. It sees in the dark, and fits through an inch-wide gap.
  level: 4
  range: 240 ft
  clock: 6 turns

# Level 5

animate-dead:
  name: Animate dead
  icon: raise-zombie
  description: Corpses get up to serve the caster, a Hit Die of them for each level. A skeleton has the Hit Dice of its kind and a zombie one more, and neither keeps a class or a power.
  level: 5
  range: 60 ft
  abilities: [{ takes: self }]

cloudkill:
  name: Cloudkill
  icon: poison-cloud moss
  description: Each round, a heavy fog does 1 point to the living inside it, and kills those under 5 Hit Dice who fail a save against Death. For 6 turns it rolls 20 ft a round, downwind or away from the caster.
  level: 5
  range: 15 ft radius within 30 ft
  abilities:
    - &fog
      name: Pour it out
      nature: poison
      range: 30
      area: { shape: circle, size: 15 }
      save: { save: death }
      effects:
        - { type: damage, formula: "1", damageType: poison, onSave: full }
        - { type: condition, condition: dead, maxHitDice: 4 }
    # As far as it can roll in 6 turns.
    - { <<: *fog, name: A later round, cost: 0, range: 390 }

conjure-elemental:
  name: Conjure elemental
  icon: ifrit ember
  description: An elemental of 16 Hit Dice rises from a mass of air, earth, fire or water, each kind once a day. It obeys until the caster hurries or is distracted, and then it wants the caster dead.
  level: 5
  range: 240 ft
  abilities: [{ takes: self, effects: [{ type: condition, condition: custom, label: Commands an elemental }] }]

contact-higher-plane:
  name: Contact higher plane
  icon: star-gate
  description: Once a week, the caster puts 3 to 12 questions to something far off, for a yes or a no. With 3, it knows 25 times in 100, is honest 50, and maddens the caster 5. Each further question adds about 5 to all three. Madness lasts a week a question, and each level above 11th takes 5 from its chance.
  level: 5
  range: Self
  abilities: [{ takes: self }]

feeblemind:
  name: Feeblemind
  icon: brain-leak
  description: A wizard or an elf who fails a save against Spells, at −4, loses all wit and can cast no more.
  level: 5
  range: 120 ft
  abilities:
    - { range: 120, save: { save: spells, modifier: -4 }, effects: [{ type: condition, condition: feebleminded }] }

hold-monster:
  name: Hold monster
  icon: crossed-chains
  description: Holds 1d4 living creatures for 6 turns and 1 more a level, unless they save against Spells. One that is picked out alone saves at −2.
  level: 5
  range: 120 ft
  abilities:
    - range: 120
      affects: living
      budget: { formula: 1d4, of: creatures }
      alone: { saveModifier: -2 }
      save: { save: spells }
      effects: [{ type: condition, condition: held, lasts: 6+@level turns }]

magic-jar:
  name: Magic jar
  icon: soul-vessel
  description: The caster's soul leaves its body for a vessel within 30 ft, and dies if that is broken while it is there. From it, the soul can take over a creature within 120 ft that fails a save against Spells. One that saves is safe for a turn.
  level: 5
  range: Self
  abilities:
    - { name: Enter the jar, takes: self, effects: [{ type: condition, condition: custom, label: In a magic jar }] }
    - name: Possess
      cost: 0
      range: 120
      save: { save: spells }
      effects: [{ type: condition, condition: charmed, label: Possessed }]

pass-wall:
  name: Pass-wall
  icon: cave-entrance
  description: For 3 turns, a tunnel 5 ft wide runs 10 ft into stone.
  level: 5
  range: 30 ft
  clock: 3 turns

telekinesis:
  name: Telekinesis
  icon: juggler
  description: For up to 6 rounds of close attention, the caster's will carries 20 lb a level, 20 ft a round. A creature gets a save against Spells.
  level: 5
  range: 120 ft
  abilities:
    - {
        name: Lift a thing,
        takes: self,
        effects: [{ type: condition, condition: custom, label: Telekinesis, lasts: "6" }],
      }
    - name: Lift a creature
      range: 120
      save: { save: spells }
      effects: [{ type: condition, condition: custom, label: Borne aloft, lasts: "6" }]

teleport:
  name: Teleport
  icon: teleport
  description: Sends one creature to open ground at any distance, with a save against Spells if it is unwilling. It lands safely 95 times in 100 at a place that the caster has studied, 80 at a familiar one and 50 at one barely known. Otherwise it comes out 1d10 × 10 ft in the air, or dead in the earth.
  level: 5
  range: 10 ft
  abilities: *send

transmute-rock-to-mud:
  name: Transmute rock to mud
  icon: swamp leather
  description: For 3d6 days, up to 3,000 square feet of rock is a mire 10 ft deep. Waders make a tenth of their speed.
  level: 5
  range: 120 ft
  clock: 3d6 days

transmute-mud-to-rock:
  name: Transmute mud to rock
  icon: stone-block leather
  description: Up to 3,000 square feet of mire sets hard for good, to a depth of 10 ft.
  level: 5
  range: 120 ft
  abilities: [{ takes: self }]

wall-of-stone:
  name: Wall of stone
  icon: stone-wall iron
  description: Raises 1,000 cubic feet of lasting stone in any shape, on firm ground where nothing else stands.
  level: 5
  range: 60 ft
  abilities: [{ takes: self }]

# Level 6

anti-magic-shell:
  name: Anti-magic shell
  icon: bubble-field
  description: For 12 turns, no spell or wand affects the caster, who cannot cast either. The caster may drop it sooner.
  level: 6
  range: Self
  abilities:
    - takes: self
      effects:
        - type: condition
          condition: silenced
          label: Anti-magic shell
          lasts: 12 turns
          grants: { immunities: [magic] }

control-weather:
  name: Control weather
  icon: lightning-storm sky
  description: Out of doors, the sky does as the caster bids while the caster stands and minds it. It can bring calm, heat, fog, gale, rain, snow or a tornado. Foul weather halves speed, and fog or snow hides all beyond 20 ft.
  level: 6
  range: 720 ft around the caster
  abilities: [{ takes: self, effects: [{ type: condition, condition: custom, label: Controls the weather }] }]

death-spell:
  name: Death spell
  icon: grim-reaper
  description: In the area, 4d8 Hit Dice of the living save against Death or die, weakest first. It spares any of over 7 Hit Dice.
  level: 6
  range: 30 ft radius within 240 ft
  abilities:
    - range: 240
      area: { shape: circle, size: 30 }
      affects: living
      maxHitDice: 7
      budget: { formula: 4d8, of: hitDice }
      save: { save: death }
      effects: [{ type: condition, condition: dead }]

disintegrate:
  name: Disintegrate
  icon: disintegrate
  description: One creature saves against Death or is dust. A thing with no magic in it, even a ship or 10 ft of wall, gets no save.
  level: 6
  range: 60 ft
  abilities: [{ range: 60, save: { save: death }, effects: [{ type: condition, condition: dead }] }]

geas:
  name: Geas
  icon: wax-seal
  description: One who fails a save against Spells must do a deed, or shun it, and sickens towards death by disobeying. An order that is hopeless or fatal falls on the caster.
  level: 6
  range: 30 ft
  abilities:
    - { range: 30, save: { save: spells }, effects: [{ type: condition, condition: custom, label: Under a geas }] }

remove-geas:
  like: remove-quest
  name: Remove geas
  description: Frees one creature from a geas, and from other spells with it. It fails 5 times in 100 for each level by which their caster is the higher.
  level: 6

invisible-stalker:
  name: Invisible stalker
  icon: shadow-follower
  description: Binds an invisible stalker to one errand, until that is done or it is slain. It resents a long one, and will twist the words.
  level: 6
  range: Beside the caster
  abilities: [{ takes: self }]

lower-water:
  name: Lower water
  icon: low-tide sea
  description: For 10 turns, up to 10,000 square feet of water is half as deep.
  level: 6
  range: 240 ft
  clock: 10 turns

move-earth:
  name: Move earth
  icon: earth-spit leather
  description: For 6 turns, the caster heaps or hollows soil, shifting it 60 ft a turn. Rock stays put.
  level: 6
  range: 240 ft
  clock: 6 turns

part-water:
  name: Part water
  icon: big-wave sea
  description: For 6 turns, or until the caster closes it, a dry lane 10 ft wide runs 120 ft through a river or a lake.
  level: 6
  range: 120 ft
  clock: 6 turns

projected-image:
  name: Projected image
  icon: two-shadows
  description: For 6 turns, a likeness of the caster stands elsewhere and seems to cast the caster's spells. Missiles and magic leave it whole, but a touch or a blow ends it.
  level: 6
  range: 240 ft
  clock: 6 turns

reincarnation:
  name: Reincarnation
  icon: ouroboros
  description: A dead character wakes in a new body. On a d10, 1 to 7 is one of the seven classes, 8 is a monster of the same alignment, and 9 or 10 is the old class. The level is 1d6, but no higher than before.
  level: 6
  range: Beside the caster
  abilities: [{ takes: self }]

stone-to-flesh:
  name: Stone to flesh
  icon: muscle-up
  description: One who was turned to stone is flesh again, with all that it carried.
  level: 6
  range: 120 ft
  abilities: [{ range: 120, effects: [{ type: cure, conditions: [petrified] }] }]

flesh-to-stone:
  name: Flesh to stone
  icon: stone-bust iron
  description: One creature saves against Paralysis, or is a statue with all that it carries.
  level: 6
  range: 120 ft
  abilities: [{ range: 120, save: { save: paralysis }, effects: [{ type: condition, condition: petrified }] }]
