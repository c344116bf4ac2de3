# Attacks for monsters, which give each its own damage. They are weapons, taken as listed.

bite:
  name: Bite
  icon: fangs
  description: Teeth, mandibles or a beak.
  kind: natural
  asListed: true
  damage: 1d6
  damageType: piercing

claw:
  name: Claw
  icon: claw-slashes
  description: Set the number of blows to 2 for a pair.
  kind: natural
  asListed: true
  damage: 1d4
  damageType: cutting

slam:
  name: Slam
  icon: punch
  description: A fist, a limb or sheer bulk.
  kind: natural
  asListed: true
  damage: 1d8
  damageType: blunt

gore:
  name: Gore
  icon: bull-horns
  description: Horns or tusks.
  kind: natural
  asListed: true
  damage: 1d6
  damageType: piercing

hoof:
  name: Hoof
  icon: hoof
  description: A kick or a stamp.
  kind: natural
  asListed: true
  damage: 1d4
  damageType: blunt

sting:
  name: Sting
  icon: scorpion-tail moss
  description: Venom kills the living unless they save against Death.
  kind: natural
  asListed: true
  damage: 1d4
  damageType: piercing
  abilities: &deadly-venom
    - { trigger: hit, nature: poison, save: { save: death }, effects: [{ type: condition, condition: dead }] }

tentacle:
  name: Tentacle
  icon: curled-tentacle
  description: A lashing or groping limb.
  kind: natural
  asListed: true
  damage: 1d4
  damageType: blunt

touch:
  name: Touch
  icon: evil-hand dusk
  description: Made against touch AC, so armour is no help.
  kind: natural
  asListed: true
  damage: 1d6
  damageType: blunt
  traits: { touch: true }

boulder:
  name: Boulder
  icon: rock leather
  description: Hurled overarm from a sack of them.
  kind: thrown
  asListed: true
  damage: 3d6
  damageType: blunt
  range: { short: 100, medium: 200, long: 300 }

spit:
  name: Spit
  icon: web-spit moss
  description: Does no damage. A victim who fails to save against Paralysis is held.
  kind: missile
  asListed: true
  damage: ""
  traits: { attached: true, touch: true }
  range: { short: 10, medium: 20, long: 30 }
  abilities:
    - { trigger: hit, save: { save: paralysis }, effects: [{ type: condition, condition: held, lasts: 1d4 }] }

beak:
  like: bite
  name: Beak
  icon: eagle-head
  description: A hooked or stabbing bill.

tail:
  like: slam
  name: Tail
  icon: spiked-tail
  description: Swung like a club.

tail-spike:
  name: Tail spike
  icon: thorned-arrow
  description: Flicked from the tail in volleys.
  kind: missile
  asListed: true
  damage: 1d6
  damageType: piercing
  traits: { attached: true }
  range: { short: 60, medium: 120, long: 180 }

# Attacks that do more than wound

charging-gore:
  like: gore
  name: Charging gore
  icon: charging-bull
  description: Horns or tusks that do double damage on a charge.
  traits: { charges: true }

trample:
  like: hoof
  name: Trample
  icon: boot-stomp
  description: Has +4 to hit anything no larger than a man.
  damage: 2d8
  traits: { tramples: true }

hugging-claw:
  like: claw
  name: Hugging claws
  icon: grasping-claws
  description: When both land on one foe, a hug does 2d8 more.
  blows: 2
  abilities:
    - { name: Hug, trigger: hit, when: { blows: 2 }, effects: [{ type: damage, formula: 2d8, damageType: blunt }] }

snatching-talons:
  like: claw
  name: Snatching talons
  icon: bird-claw
  description: A natural 18 or better seizes prey that is small enough to lift.
  abilities:
    - { trigger: hit, when: { natural: 18 }, maxSize: medium, effects: [{ type: condition, condition: seized }] }

venomous-bite:
  like: bite
  name: Venomous bite
  icon: snake-bite moss
  description: Venom kills the living unless they save against Death.
  abilities: *deadly-venom

slow-venom-bite:
  like: bite
  name: Bite of slow venom
  icon: snake-bite moss
  description: A victim who fails to save against Death has one turn in which to be cured, and then dies.
  abilities:
    - trigger: hit
      nature: poison
      save: { save: death }
      effects:
        - {
            type: condition,
            condition: poisoned,
            lasts: 1 turn,
            later: { effects: [{ type: condition, condition: dead }] },
          }

sickening-bite:
  like: bite
  name: Sickening bite
  icon: fangs moss
  description: Does no damage, but a victim who fails to save against Death is too ill to fight for ten days.
  damage: ""
  abilities:
    - trigger: hit
      nature: poison
      save: { save: death }
      effects:
        - { type: condition, condition: poisoned, lasts: 10 days }
        - { type: condition, condition: reeling, lasts: 10 days }

filthy-bite:
  like: bite
  name: Filthy bite
  icon: fangs leather
  description: One bite in twenty calls for a save against Death. The fever peaks in 1d6 days, and a second save at +4 means a month in bed instead of the grave.
  damage: 1d3
  abilities:
    - trigger: hit
      when: { chance: 5 }
      nature: disease
      save: { save: death }
      effects:
        - type: condition
          condition: diseased
          label: Fever
          lasts: 1d6 days
          later:
            save: { save: death, modifier: 4 }
            effects:
              - { type: condition, condition: dead }
              - { type: condition, condition: reeling, label: Bedridden, lasts: 30 days, onSave: only }

blood-sucking-bite:
  like: bite
  name: Blood-sucking bite
  icon: leeching-worm
  description: It latches on, and drinks 1d6 hit points each round until it is killed or torn off.
  abilities:
    - { trigger: hit, affects: living, effects: [{ type: condition, condition: seized, each: { formula: 1d6 } }] }

swallowing-bite:
  like: bite
  name: Swallowing bite
  icon: swallower
  description: A natural 20 gulps down anything no larger than a halfling, to take 1d6 each round inside.
  abilities:
    - trigger: hit
      when: { natural: 20 }
      maxSize: small
      effects: [{ type: condition, condition: swallowed, each: { formula: 1d6, damageType: acid } }]

constricting-tentacle:
  like: tentacle
  name: Constricting tentacle
  icon: kraken-tentacle sea
  description: It wraps its victim, who takes 1d4 each round until free.
  abilities:
    - trigger: hit
      effects: [{ type: condition, condition: seized, each: { formula: 1d4, damageType: blunt } }]

paralysing-touch:
  like: tentacle
  name: Paralysing touch
  icon: frozen-body dusk
  description: The living who fail to save against Paralysis cannot stir for 2d4 turns.
  abilities:
    - trigger: hit
      affects: living
      save: { save: paralysis }
      effects: [{ type: condition, condition: paralyzed, lasts: 2d4 turns }]

ghoulish-claw:
  like: claw
  name: Ghoulish claw
  icon: claw-slashes dusk
  description: A failed save against Paralysis means 2d4 turns helpless. It has no hold on elves, or on anything larger than an ogre.
  damage: 1d3
  abilities:
    - trigger: hit
      nature: ghouls
      maxSize: large
      save: { save: paralysis }
      effects: [{ type: condition, condition: paralyzed, lasts: 2d4 turns }]

ghoulish-bite:
  like: ghoulish-claw
  name: Ghoulish bite
  icon: fangs dusk
  damageType: piercing

petrifying-bite:
  like: bite
  name: Petrifying bite
  icon: stone-bust iron
  description: A victim who fails to save against Paralysis turns to stone.
  abilities:
    - { trigger: hit, save: { save: paralysis }, effects: [{ type: condition, condition: petrified }] }

draining-touch:
  like: slam
  name: Draining touch
  icon: marrow-drain dusk
  description: Each hit takes a level from the living, with no save.
  damage: ""
  abilities: [{ trigger: hit, affects: living, effects: [{ type: drain, levels: 1 }] }]

deathly-touch:
  like: draining-touch
  name: Deathly touch
  description: Each hit takes two levels from the living, with no save.
  damage: 1d8
  abilities: [{ trigger: hit, affects: living, effects: [{ type: drain, levels: 2 }] }]

weakening-touch:
  like: slam
  name: Weakening touch
  icon: shadow-grasp dusk
  description: Each hit saps 1 STR for 8 turns. A victim with none left dies.
  damage: 1d4
  abilities:
    - trigger: hit
      affects: living
      effects: [{ type: abilityDamage, score: str, formula: "1", lasts: 8 turns, fatal: true }]

rotting-touch:
  like: slam
  name: Rotting touch
  icon: evil-hand moss
  description: Gives the living a rot, with no save. Until it is cured, magic cannot heal them.
  damage: 1d12
  abilities:
    - trigger: hit
      nature: disease
      effects: [{ type: condition, condition: diseased, label: Tomb rot, grants: { immunities: [healing] } }]

clinging-acid:
  like: tentacle
  name: Clinging acid
  icon: acid-blob moss
  description: It sticks where it lands, and burns for 2d6 each round until its victim is free.
  damage: 2d6[acid]
  abilities:
    - trigger: hit
      effects: [{ type: condition, condition: seized, each: { formula: 2d6, damageType: acid } }]

sweeping-blow:
  like: slam
  name: Sweeping blow
  icon: tornado sky
  description: Bowls over anything of less than 2 Hit Dice that fails to save against Death.
  abilities:
    - { trigger: hit, maxHitDice: 1, save: { save: death }, effects: [{ type: condition, condition: prone }] }
