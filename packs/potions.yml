# These go into the gear pack. Each befalls its drinker, so those that command others are in magic-gear.yml.

potion-of-healing:
  name: Potion of healing
  icon: health-potion blood
  description: Heals 1d6+1, which counts towards closing a mortal wound. It also frees one who is paralysed or held.
  abilities:
    - effects: [{ type: healing, formula: 1d6+1 }, { type: cure, conditions: [paralyzed, held] }]
  weight: 0.5
  cost: 50

potion-of-greater-healing:
  name: Potion of greater healing
  icon: heart-bottle blood
  description: Heals 3d6+3, which is often enough to close a mortal wound.
  abilities:
    - effects: [{ type: healing, formula: 3d6+3 }]
  weight: 0.5
  cost: 300

antidote:
  name: Antidote
  icon: vial moss
  description: Ends poisoning in one who still lives.
  abilities:
    - effects: [{ type: cure, conditions: [poisoned], nature: poison }]
  weight: 0.5
  cost: 50

potion-of-heroism:
  name: Potion of heroism
  icon: standing-potion gold
  description: +2 to attack and on saves for 1d6+6 turns.
  abilities:
    - effects:
        - { type: condition, condition: custom, label: Heroic, lasts: 1d6+6 turns, grants: { attack: 2, saves: 2 } }
  weight: 0.5
  cost: 400

potion-of-giant-strength:
  name: Potion of giant strength
  icon: fizzing-flask ember
  description: The drinker's weapons do double damage for 1d6+6 turns.
  abilities:
    - effects:
        - { type: condition, condition: custom, label: Giant strength, lasts: 1d6+6 turns, grants: { damageTimes: 2 } }
  weight: 0.5
  cost: 400

potion-of-invulnerability:
  name: Potion of invulnerability
  icon: magic-potion sky
  description: AC and saves are 2 better for 1d6+6 turns.
  abilities:
    - effects:
        - { type: condition, condition: custom, label: Invulnerable, lasts: 1d6+6 turns, grants: { ac: 2, saves: 2 } }
  weight: 0.5
  cost: 400

sleeping-draught:
  name: Sleeping draught
  icon: round-bottom-flask dusk
  description: The drinker saves against Death or sleeps for 60 rounds.
  abilities:
    - affects: living
      save: { save: death }
      effects: [{ type: condition, condition: asleep, lasts: "60" }]
  weight: 0.5
  cost: 75

poison:
  name: Poison
  icon: poison-bottle moss
  description: It looks like any other potion. The drinker saves against Death or dies.
  abilities:
    - nature: poison
      save: { save: death }
      effects: [{ type: condition, condition: dead }]
  weight: 0.5
  cost: 100

potion-of-fire-resistance:
  name: Potion of fire resistance
  icon: fire-bottle ember
  description: For 1d6+6 turns, the drinker saves against fire at +2 and takes 1 less from each of its dice.
  abilities:
    - effects:
        - { type: condition, condition: custom, label: Resists fire, lasts: 1d6+6 turns, grants: { resists: [fire] } }
  weight: 0.5
  cost: 300

potion-of-gaseous-form:
  name: Potion of gaseous form
  icon: bottle-vapors
  description: For 1d6+6 turns, the drinker is a mist that can seep through any crack, and leaves its gear behind. It cannot attack, its AC is −2 [21], and no edge, point or club harms it.
  abilities:
    - effects:
        - type: condition
          condition: reeling
          label: Gaseous
          lasts: 1d6+6 turns
          grants: { leastAc: 21, immunities: [cutting, piercing, blunt] }
  weight: 0.5
  cost: 400

potion-of-growth:
  name: Potion of growth
  icon: potion-ball moss
  description: For 1d6+6 turns, the drinker is twice as tall and does double damage.
  abilities:
    - effects:
        - { type: condition, condition: custom, label: Grown, lasts: 1d6+6 turns, grants: { damageTimes: 2 } }
  weight: 0.5
  cost: 300

potion-of-invisibility:
  name: Potion of invisibility
  icon: spiral-bottle sky
  description: The drinker vanishes, and has an AC 4 better, for 1d6+6 turns or until attacking or casting.
  abilities:
    - effects: [{ type: condition, condition: invisible, lasts: 1d6+6 turns }]
  weight: 0.5
  cost: 300

potion-of-polymorph-self:
  name: Potion of polymorph self
  icon: potion-of-madness dusk
  description: For 1d6+6 turns, the drinker wears the body of a creature of no more Hit Dice, without its powers, and cannot cast.
  abilities:
    - effects: [{ type: condition, condition: silenced, label: Polymorphed, lasts: 1d6+6 turns }]
  weight: 0.5
  cost: 400

potion-of-speed:
  name: Potion of speed
  icon: bottled-bolt gold
  description: For 1d6+6 turns, the drinker moves twice as far and attacks twice as often.
  abilities:
    - effects: [{ type: condition, condition: hasted, lasts: 1d6+6 turns }]
  weight: 0.5
  cost: 400

potion-of-clairaudience:
  name: Potion of clairaudience
  icon: square-bottle
  description: For 1d6+6 turns, the drinker can listen through the ears of any creature within 60 ft, unless lead lies between.
  clock: 1d6+6 turns
  weight: 0.5
  cost: 200

potion-of-clairvoyance:
  name: Potion of clairvoyance
  icon: square-bottle dusk
  description: For 1d6+6 turns, the drinker can look through the eyes of any creature within 60 ft, unless lead lies between.
  clock: 1d6+6 turns
  weight: 0.5
  cost: 200

potion-of-delusion:
  name: Potion of delusion
  icon: drink-me dusk
  description: For 1d6+6 turns, the drinker is sure of having drunk something better.
  clock: 1d6+6 turns
  weight: 0.5
  cost: 0

potion-of-diminution:
  name: Potion of diminution
  icon: drink-me
  description: For 1d6+6 turns, the drinker is six inches tall, and can hurt nothing over a foot. Keeping still, it is overlooked 9 times in 10.
  clock: 1d6+6 turns
  weight: 0.5
  cost: 200

potion-of-esp:
  name: Potion of ESP
  icon: bubbling-flask dusk
  description: For 1d6+6 turns, the drinker can overhear thoughts within 60 ft, as with the spell.
  clock: 1d6+6 turns
  weight: 0.5
  cost: 200

potion-of-flying:
  name: Potion of flying
  icon: standing-potion sky
  description: For 1d6+6 turns, the drinker can hover, or fly 120 ft a round.
  clock: 1d6+6 turns
  weight: 0.5
  cost: 400

potion-of-levitation:
  name: Potion of levitation
  icon: round-bottom-flask sky
  description: For 1d6+6 turns, the drinker can rise or sink 60 ft a round.
  clock: 1d6+6 turns
  weight: 0.5
  cost: 200

potion-of-treasure-finding:
  name: Potion of treasure finding
  icon: bubbling-flask gold
  description: For 1d6+6 turns, the drinker can feel where the richest hoard within 360 ft lies, unless lead hides it.
  clock: 1d6+6 turns
  weight: 0.5
  cost: 300

potion-of-longevity:
  name: Potion of longevity
  icon: heart-bottle gold
  description: Takes ten years from the drinker's age, for good.
  abilities:
    - { takes: self }
  weight: 0.5
  cost: 1000
