# Gear with no charges is used up, so what works at will has `cost: 0`. Charges are the middle of what B/X rolls.

# Rings

ring-of-protection:
  <<: &ring { state: worn, size: tiny }
  name: Ring of protection +1
  icon: ring gold
  description: Its wearer's AC and saves are 1 better.
  abilities:
    - { trigger: always, effects: [{ type: grant, grants: { ac: 1, saves: 1 } }] }
  cost: 2000

ring-of-fire-resistance:
  <<: *ring
  name: Ring of fire resistance
  icon: fire-ring ember
  description: Its wearer saves against fire at +2, and takes 1 less from each of its dice.
  abilities:
    - { trigger: always, effects: [{ type: grant, grants: { resists: [fire] } }] }
  cost: 4000

ring-of-regeneration:
  <<: *ring
  name: Ring of regeneration
  icon: swirl-ring moss
  description: Its wearer regains 1 hit point a round while above 0, and grows back lost limbs. It mends nothing that fire or acid did.
  abilities:
    - { trigger: always, effects: [{ type: regenerate, amount: 1, stoppedBy: [fire, acid], limbs: true }] }
  cost: 20000

ring-of-weakness:
  <<: *ring
  name: Ring of weakness
  icon: skull-ring moss
  description: Its wearer is as feeble as a child, at −3 to attack and damage. It comes off only when its curse is lifted.
  abilities:
    - { trigger: always, effects: [{ type: grant, grants: { attack: -3, damage: -3 } }] }
  cost: 0

ring-of-invisibility:
  <<: *ring
  name: Ring of invisibility
  icon: ring sky
  description: Its wearer vanishes, and has an AC 4 better, until attacking or casting. It needs a turn's rest between uses.
  abilities:
    - { cost: 0, magic: device, takes: self, effects: [{ type: condition, condition: invisible }] }
  cost: 15000

ring-of-animal-control:
  <<: *ring
  name: Ring of animal control
  icon: ring leather
  description: Wins over 1d6 animals in sight, with no save, for as long as its wearer stands still and minds them.
  abilities:
    - cost: 0
      magic: device
      affects: animal
      budget: { formula: 1d6, of: creatures }
      effects: [{ type: condition, condition: charmed }]
  cost: 5000

ring-of-human-control:
  <<: *ring
  name: Ring of human control
  icon: big-diamond-ring
  description: Wins over a humanoid within 60 ft that fails a save against Spells at −2. It can keep 6 Hit Dice of them.
  casts: { spell: charm-person, level: 6, cost: 0, magic: device, range: 60, maxHitDice: 6, save: { modifier: -2 } }
  cost: 10000

ring-of-plant-control:
  <<: *ring
  name: Ring of plant control
  icon: ring moss
  description: The plants in a patch 10 ft across, within 60 ft, serve its wearer for as long as the wearer minds them.
  abilities:
    - cost: 0
      magic: device
      range: 60
      area: { shape: circle, size: 5 }
      affects: plant
      effects: [{ type: condition, condition: charmed }]
  cost: 4000

ring-of-telekinesis:
  <<: *ring
  name: Ring of telekinesis
  icon: power-ring
  description: Its wearer's will carries 200 lb within 120 ft, 20 ft a round, for 6 rounds at a time. A creature gets a save against Spells.
  casts: { spell: telekinesis, level: 10, cost: 0, magic: device }
  cost: 15000

ring-of-djinni-summoning:
  <<: *ring
  name: Ring of djinni summoning
  icon: globe-ring sky
  description: Once a day it calls a djinni, which serves the caller for up to a day.
  perDay: 1
  abilities:
    - { takes: self, effects: [{ type: condition, condition: custom, label: Served by a djinni, lasts: 1 day }] }
  cost: 25000

ring-of-wishes:
  <<: *ring
  name: Ring of wishes
  icon: diamond-ring gold
  description: It grants a wish for each of its charges, of which it is found with up to four.
  charges: 2
  abilities:
    - { takes: self }
  cost: 40000

ring-of-water-walking:
  <<: *ring
  name: Ring of water walking
  icon: ring sea
  description: Water bears its wearer like a floor.
  abilities:
    - { cost: 0, takes: self }
  cost: 3000

ring-of-x-ray-vision:
  <<: *ring
  name: Ring of X-ray vision
  icon: skull-signet
  description: Once a turn, standing still, its wearer can see through 30 ft of stone or 60 ft of wood. Gold and lead stay dark.
  abilities:
    - { cost: 0, takes: self }
  cost: 10000

# Wands, which are found with 2d10 charges, and a rod

wand-of-fireballs:
  <<: &wand { charges: 11, size: tiny, weight: 0.5 }
  name: Wand of fireballs
  icon: crystal-wand ember
  description: For a charge, a blast of 6d6 fills a 20 ft radius within 240 ft. A save against Wands halves it.
  casts: { spell: fireball, level: 6, magic: device, save: { save: wands } }
  cost: 9000

wand-of-lightning-bolts:
  <<: *wand
  name: Wand of lightning bolts
  icon: crystal-wand gold
  description: For a charge, a stroke of 6d6 runs 60 ft from a point within 180 ft. A save against Wands halves it.
  casts: { spell: lightning-bolt, level: 6, magic: device, save: { save: wands } }
  cost: 9000

wand-of-cold:
  <<: *wand
  name: Wand of cold
  icon: crystal-wand sky
  description: For a charge, a frost of 6d6 fills a 60 ft cone. A save against Wands halves it.
  casts: { spell: cone-of-cold, level: 6, area: { width: 30 }, magic: device, save: { save: wands } }
  cost: 9000

wand-of-fear:
  <<: *wand
  name: Wand of fear
  icon: skull-staff
  description: For a charge, all in a 60 ft cone panic for 30 rounds, unless they save against Wands.
  abilities:
    - magic: device
      area: { shape: cone, size: 60, width: 30 }
      save: { save: wands }
      effects: [{ type: condition, condition: panicked, lasts: "30" }]
  cost: 7000

wand-of-paralysis:
  <<: *wand
  name: Wand of paralysis
  icon: lunar-wand
  description: For a charge, it paralyses for 6 turns all in a 60 ft cone who fail a save against Wands.
  abilities:
    - magic: device
      area: { shape: cone, size: 60, width: 30 }
      save: { save: wands }
      effects: [{ type: condition, condition: paralyzed, lasts: 6 turns }]
  cost: 9000

wand-of-polymorph:
  <<: *wand
  name: Wand of polymorph
  icon: fairy-wand moss
  description: For a charge, it casts Polymorph self, or Polymorph others with a save against Wands.
  casts:
    - { spell: polymorph-others, level: 6, magic: device, save: { save: wands } }
    - { spell: polymorph-self, level: 6, magic: device }
  cost: 9000

wand-of-illusion:
  <<: *wand
  name: Wand of illusion
  icon: fairy-wand
  description: For a charge, it casts Phantasmal force. Its wielder may walk at half speed without losing the illusion.
  casts: { spell: phantasmal-force, level: 6, magic: device }
  cost: 5000

wand-of-enemy-detection:
  <<: *wand
  name: Wand of enemy detection
  icon: orb-wand blood
  description: For a charge, every foe within 60 ft is ringed with fire, even one that is hidden or unseen.
  abilities:
    - { magic: device, takes: self }
  cost: 3000

wand-of-magic-detection:
  <<: *wand
  name: Wand of magic detection
  icon: orb-wand
  description: For a charge, every magic item within 20 ft shines.
  abilities:
    - { magic: device, takes: self }
  cost: 3000

wand-of-metal-detection:
  <<: *wand
  name: Wand of metal detection
  icon: orb-wand iron
  description: For a charge, it swings towards any 100 lb of metal within 20 ft, and tells which metal.
  abilities:
    - { magic: device, takes: self }
  cost: 3000

wand-of-secret-door-detection:
  <<: *wand
  name: Wand of secret door detection
  icon: orb-wand leather
  description: For a charge, it shows each secret door within 20 ft.
  abilities:
    - { magic: device, takes: self }
  cost: 3000

wand-of-trap-detection:
  <<: *wand
  name: Wand of trap detection
  icon: orb-wand moss
  description: For a charge, it shows each trap within 20 ft.
  abilities:
    - { magic: device, takes: self }
  cost: 3000

rod-of-cancellation:
  name: Rod of cancellation
  icon: baton iron
  description: Once only, its touch takes all the magic out of an item. In a fight it must hit AC 9 [10].
  charges: 1
  weight: 2
  abilities:
    - { magic: device, takes: self }
  cost: 6000

# Scrolls. A spell's is read at the least level that could cast it.

scroll-of-sleep:
  <<: &scroll { size: tiny, weight: 0.1 }
  name: Scroll of sleep
  icon: scroll-unfurled
  casts: { spell: sleep, level: 1 }
  cost: 100

scroll-of-magic-missile:
  <<: *scroll
  name: Scroll of magic missile
  icon: scroll-unfurled
  casts: { spell: magic-missile, level: 1 }
  cost: 100

scroll-of-charm-person:
  <<: *scroll
  name: Scroll of charm person
  icon: scroll-unfurled
  casts: { spell: charm-person, level: 1 }
  cost: 100

scroll-of-shield:
  <<: *scroll
  name: Scroll of shield
  icon: scroll-unfurled
  casts: { spell: mage-shield, level: 1 }
  cost: 100

scroll-of-invisibility:
  <<: *scroll
  name: Scroll of invisibility
  icon: scroll-unfurled
  casts: { spell: invisibility, level: 3 }
  cost: 300

scroll-of-mirror-image:
  <<: *scroll
  name: Scroll of mirror image
  icon: scroll-unfurled
  casts: { spell: mirror-image, level: 3 }
  cost: 300

scroll-of-fireball:
  <<: *scroll
  name: Scroll of fireball
  icon: scroll-unfurled
  casts: { spell: fireball, level: 5 }
  cost: 600

scroll-of-lightning-bolt:
  <<: *scroll
  name: Scroll of lightning bolt
  icon: scroll-unfurled
  casts: { spell: lightning-bolt, level: 5 }
  cost: 600

scroll-of-dispel-magic:
  <<: *scroll
  name: Scroll of dispel magic
  icon: scroll-unfurled
  casts: { spell: dispel-magic, level: 5 }
  cost: 600

scroll-of-haste:
  <<: *scroll
  name: Scroll of haste
  icon: scroll-unfurled
  casts: { spell: haste, level: 5 }
  cost: 600

scroll-of-confusion:
  <<: *scroll
  name: Scroll of confusion
  icon: scroll-unfurled
  casts: { spell: confusion, level: 7 }
  cost: 1000

scroll-of-stone-to-flesh:
  <<: *scroll
  name: Scroll of stone to flesh
  icon: scroll-unfurled
  casts: { spell: stone-to-flesh, level: 11 }
  cost: 2000

scroll-of-cure-light-wounds:
  <<: *scroll
  name: Scroll of cure light wounds
  icon: scroll-unfurled gold
  casts: { spell: cure-light-wounds, level: 2 }
  cost: 100

scroll-of-bless:
  <<: *scroll
  name: Scroll of bless
  icon: scroll-unfurled gold
  casts: { spell: bless, level: 4 }
  cost: 300

scroll-of-hold-person:
  <<: *scroll
  name: Scroll of hold person
  icon: scroll-unfurled gold
  casts: { spell: hold-person, level: 4 }
  cost: 300

scroll-of-remove-curse:
  <<: *scroll
  name: Scroll of remove curse
  icon: scroll-unfurled gold
  casts: { spell: remove-curse, level: 6 }
  cost: 600

scroll-of-neutralise-poison:
  <<: *scroll
  name: Scroll of neutralise poison
  icon: scroll-unfurled gold
  casts: { spell: neutralise-poison, level: 6 }
  cost: 1000

scroll-of-raise-dead:
  <<: *scroll
  name: Scroll of raise dead
  icon: scroll-unfurled gold
  casts: { spell: raise-dead, level: 7 }
  cost: 1500

scroll-of-protection-from-undead:
  <<: *scroll
  name: Scroll of protection from undead
  icon: tied-scroll sky
  description: Anyone can read it. It marks the reader and friends within 10 ft for 6 turns, and undead may not come into melee with them until one of them strikes first.
  abilities:
    - magic: device
      area: { shape: circle, size: 10 }
      sides: friends
      effects: [{ type: condition, condition: custom, label: Warded from undead, lasts: 6 turns }]
  cost: 800

scroll-of-protection-from-lycanthropes:
  <<: *scroll
  name: Scroll of protection from lycanthropes
  icon: tied-scroll sky
  description: Anyone can read it. It marks the reader and friends within 10 ft for 6 turns, and lycanthropes may not come into melee with them until one of them strikes first.
  abilities:
    - magic: device
      area: { shape: circle, size: 10 }
      sides: friends
      effects: [{ type: condition, condition: custom, label: Warded from lycanthropes, lasts: 6 turns }]
  cost: 800

scroll-of-protection-from-elementals:
  <<: *scroll
  name: Scroll of protection from elementals
  icon: tied-scroll sky
  description: Anyone can read it. It marks the reader and friends within 10 ft for 2 turns, and elementals may not come into melee with them until one of them strikes first.
  abilities:
    - magic: device
      area: { shape: circle, size: 10 }
      sides: friends
      effects: [{ type: condition, condition: custom, label: Warded from elementals, lasts: 2 turns }]
  cost: 800

scroll-of-protection-from-magic:
  <<: *scroll
  name: Scroll of protection from magic
  icon: tied-scroll
  description: Anyone can read it. For 1d4 turns, no spell or wand affects the reader or friends within 10 ft, and they cannot cast.
  abilities:
    - magic: device
      area: { shape: circle, size: 10 }
      sides: friends
      effects:
        - type: condition
          condition: silenced
          label: Warded from magic
          lasts: 1d4 turns
          grants: { immunities: [magic] }
  cost: 1500

cursed-scroll:
  <<: *scroll
  name: Cursed scroll
  icon: burning-book moss
  description: One glance drains its reader of a level.
  abilities:
    - { takes: self, effects: [{ type: drain, levels: 1 }] }
  cost: 0

# Potions that are aimed at others

potion-of-animal-control:
  <<: &potion { size: tiny, weight: 0.5 }
  name: Potion of animal control
  icon: potion-ball leather
  description: For 1d6+6 turns, 3d6 Hit Dice of animals in sight serve the drinker.
  abilities:
    - affects: animal
      budget: { formula: 3d6, of: hitDice }
      effects: [{ type: condition, condition: charmed, lasts: 1d6+6 turns }]
  cost: 600

potion-of-dragon-control:
  <<: *potion
  name: Potion of dragon control
  icon: potion-ball ember
  description: For 1d6+6 turns, 1d3 dragons of one colour serve the drinker, and resent it afterwards.
  abilities:
    - affects: dragon
      budget: { formula: 1d3, of: creatures }
      effects: [{ type: condition, condition: charmed, lasts: 1d6+6 turns }]
  cost: 600

potion-of-giant-control:
  <<: *potion
  name: Potion of giant control
  icon: potion-ball iron
  description: For 1d6+6 turns, 1d4 giants of one kind serve the drinker.
  abilities:
    - affects: giant
      budget: { formula: 1d4, of: creatures }
      effects: [{ type: condition, condition: charmed, lasts: 1d6+6 turns }]
  cost: 600

potion-of-human-control:
  <<: *potion
  name: Potion of human control
  icon: potion-ball gold
  description: For 1d6+6 turns, 6 Hit Dice of humanoids within 60 ft serve the drinker, unless they save against Spells.
  abilities:
    - range: 60
      affects: humanoid
      budget: { formula: "6", of: hitDice }
      save: { save: spells }
      effects: [{ type: condition, condition: charmed, lasts: 1d6+6 turns }]
  cost: 600

potion-of-plant-control:
  <<: *potion
  name: Potion of plant control
  icon: potion-ball moss
  description: For 1d6+6 turns, the plants in a patch 30 ft across, within 60 ft, serve the drinker.
  abilities:
    - range: 60
      area: { shape: circle, size: 15 }
      affects: plant
      effects: [{ type: condition, condition: charmed, lasts: 1d6+6 turns }]
  cost: 600

potion-of-undead-control:
  <<: *potion
  name: Potion of undead control
  icon: potion-ball dusk
  description: For 1d6+6 turns, 3d6 Hit Dice of undead serve the drinker, and resent it afterwards.
  abilities:
    - affects: undead
      budget: { formula: 3d6, of: hitDice }
      effects: [{ type: condition, condition: controlled, lasts: 1d6+6 turns }]
  cost: 600

# Other things

displacer-cloak:
  name: Displacer cloak
  icon: cloak
  description: Its wearer seems to stand a step away, and has AC and saves 2 better.
  state: worn
  weight: 1
  abilities:
    - { trigger: always, effects: [{ type: grant, grants: { ac: 2, saves: 2 } }] }
  cost: 12000

elven-cloak-and-boots:
  name: Elven cloak and boots
  icon: hood moss
  description: Their wearer makes no sound and is hard to see, and so surprises 5 times in 6, if no clumsier friend is by.
  state: worn
  weight: 2
  abilities:
    - { trigger: always, effects: [{ type: grant, grants: { surprises: 5 } }] }
  cost: 5000

gauntlets-of-ogre-power:
  name: Gauntlets of ogre power
  icon: gauntlet
  description: Their wearer gets +3 to attack and damage, which is meant to stand in place of any bonus for STR.
  state: worn
  weight: 2
  abilities:
    - { trigger: always, effects: [{ type: grant, grants: { attack: 3, damage: 3 } }] }
  cost: 6000

girdle-of-giant-strength:
  name: Girdle of giant strength
  icon: belt-armor
  description: Its wearer's weapons do double damage.
  state: worn
  weight: 1
  abilities:
    - { trigger: always, effects: [{ type: grant, grants: { damageTimes: 2 } }] }
  cost: 15000

scarab-of-protection:
  <<: *ring
  name: Scarab of protection
  icon: gold-scarab gold
  description: No curse takes hold of its wearer. It crumbles once it has turned 2d6 of them.
  abilities:
    - { trigger: always, effects: [{ type: grant, grants: { immunities: [cursed] } }] }
  cost: 8000

drums-of-panic:
  name: Drums of panic
  icon: drum blood
  description: Foes within 240 ft panic for 30 rounds, unless they save against Spells.
  size: medium
  weight: 20
  abilities:
    - cost: 0
      magic: device
      area: { shape: circle, size: 240 }
      sides: foes
      save: { save: spells }
      effects: [{ type: condition, condition: panicked, lasts: "30" }]
  cost: 15000

horn-of-blasting:
  name: Horn of blasting
  icon: hunting-horn gold
  description: Its note does 2d6 in a 100 ft cone, and deafens for a turn all who fail a save against Spells. It needs a turn's rest between blasts.
  weight: 2
  abilities:
    - cost: 0
      magic: device
      area: { shape: cone, size: 100, width: 20 }
      save: { save: spells }
      effects:
        - { type: damage, formula: 2d6, damageType: sonic, onSave: full }
        - { type: condition, condition: custom, label: Deafened, lasts: 1 turn }
  cost: 12000

mirror-of-life-trapping:
  name: Mirror of life trapping
  icon: mirror-mirror
  description: One of man's size or less who looks into it is held inside, unless it saves against Spells. It has room for twenty.
  size: medium
  weight: 50
  abilities:
    - cost: 0
      magic: device
      nature: gaze
      affects: living
      maxSize: medium
      save: { save: spells }
      effects: [{ type: condition, condition: held, label: In the mirror }]
  cost: 30000

helm-of-teleportation:
  name: Helm of teleportation
  icon: crested-helmet
  description: A wizard who wears it can cast Teleport, for its one charge.
  state: worn
  weight: 3
  charges: 1
  casts: { spell: teleport, level: 9, magic: device }
  cost: 10000

crystal-ball:
  name: Crystal ball
  icon: crystal-ball
  description: Three times a day, it shows a wizard any place or thing for a turn. The better known, the clearer it is.
  weight: 7
  perDay: 3
  clock: 1 turn
  cost: 20000

boots-of-levitation:
  name: Boots of levitation
  icon: winged-leg sky
  description: Their wearer can rise or sink 20 ft a round, as often as it likes.
  abilities:
    - { cost: 0, takes: self }
  state: worn
  weight: 1
  cost: 5000

broom-of-flying:
  name: Broom of flying
  icon: magic-broom
  description: It flies 80 ft a round with one rider, or 60 ft with two.
  abilities:
    - { cost: 0, takes: self }
  size: medium
  weight: 3
  cost: 12000

bag-of-holding:
  name: Bag of holding
  icon: knapsack
  description: It swallows 1,000 lb, in pieces up to 10 ft long, and never weighs more than 60 lb.
  abilities:
    - { cost: 0, takes: self }
  weight: 1
  cost: 8000
