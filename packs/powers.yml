# Monsters' powers, which a GM can drag onto any monster. docs/abilities.md has the form of an ability.

# Breath

fiery-breath:
  name: Fiery breath
  icon: dragon-breath
  description: A 90 ft cone of flame. Three times a day it does damage equal to its owner's present hit points, or half on a save against Breath.
  perDay: 3
  charges: 3
  abilities:
    - area: { shape: cone, size: 90, width: 30 }
      save: { save: breath }
      effects: [{ type: damage, formula: "@hp", damageType: fire, onSave: half }]

icy-breath:
  name: Icy breath
  icon: dragon-breath sky
  description: An 80 ft cone of frost. Three times a day it does damage equal to its owner's present hit points, or half on a save against Breath.
  perDay: 3
  charges: 3
  abilities:
    - area: { shape: cone, size: 80, width: 30 }
      save: { save: breath }
      effects: [{ type: damage, formula: "@hp", damageType: cold, onSave: half }]

acid-breath:
  name: Acid breath
  icon: acid moss
  description: A 60 ft jet of acid. Three times a day it does damage equal to its owner's present hit points, or half on a save against Breath.
  perDay: 3
  charges: 3
  abilities:
    - area: { shape: line, size: 60, width: 5 }
      save: { save: breath }
      effects: [{ type: damage, formula: "@hp", damageType: acid, onSave: half }]

lightning-breath:
  name: Lightning breath
  icon: lightning-shout sky
  description: A 100 ft bolt. Three times a day it does damage equal to its owner's present hit points, or half on a save against Breath.
  perDay: 3
  charges: 3
  abilities:
    - area: { shape: line, size: 100, width: 5 }
      save: { save: breath }
      effects: [{ type: damage, formula: "@hp", damageType: lightning, onSave: half }]

chlorine-breath:
  name: Chlorine breath
  icon: poison-cloud moss
  description: A bank of gas, 50 ft long and 40 ft wide, that chokes the living. Three times a day it does damage equal to its owner's present hit points, or half on a save against Breath.
  perDay: 3
  charges: 3
  abilities:
    - area: { shape: line, size: 50, width: 40 }
      nature: gas
      save: { save: breath }
      effects: [{ type: damage, formula: "@hp", damageType: poison, onSave: half }]

lesser-fiery-breath:
  name: Lesser fiery breath
  icon: fire-breath
  description: Three times a day, a narrow 50 ft cone does 3d6 of fire, or half on a save against Breath.
  perDay: 3
  charges: 3
  abilities:
    - area: { shape: cone, size: 50, width: 10 }
      save: { save: breath }
      effects: [{ type: damage, formula: 3d6, damageType: fire, onSave: half }]

gout-of-flame:
  name: Gout of flame
  icon: fire-breath
  description: Burns one foe within 10 ft for 1d6 a Hit Die, or half on a save against Breath.
  abilities:
    - range: 10
      save: { save: breath }
      effects: [{ type: damage, formula: (@level)d6, damageType: fire, onSave: half }]

petrifying-breath:
  name: Petrifying breath
  icon: bad-breath iron
  description: A 60 ft plume of vapour. The living who fail to save against Paralysis turn to stone.
  abilities:
    - area: { shape: line, size: 60, width: 10 }
      nature: gas
      save: { save: paralysis }
      effects: [{ type: condition, condition: petrified }]

venomous-spittle:
  name: Venomous spittle
  icon: goo-spurt sea
  description: Three times a day it lobs a gob up to 100 ft. All within 10 ft of the splash save against Breath or die.
  perDay: 3
  charges: 3
  abilities:
    - range: 100
      area: { shape: circle, size: 10 }
      nature: poison
      save: { save: breath }
      effects: [{ type: condition, condition: dead }]

# Gazes, voices and enchantments

petrifying-gaze:
  name: Petrifying gaze
  icon: medusa-head iron
  description: As its turn starts, each foe within 30 ft saves against Paralysis or turns to stone. Those who avert their eyes are safe.
  abilities:
    - trigger: turnStart
      area: { shape: circle, size: 30 }
      sides: foes
      nature: gaze
      save: { save: paralysis }
      effects: [{ type: condition, condition: petrified }]

stony-stare:
  name: Stony stare
  icon: beast-eye iron
  description: As its turn starts, each foe within 10 ft saves against Paralysis or turns to stone. Those who avert their eyes are safe.
  abilities:
    - trigger: turnStart
      area: { shape: circle, size: 10 }
      sides: foes
      nature: gaze
      save: { save: paralysis }
      effects: [{ type: condition, condition: petrified }]

charming-gaze:
  name: Charming gaze
  icon: gaze dusk
  description: One who meets its eye within 30 ft saves against Spells at −2, or takes its side for as long as it lives.
  abilities:
    - range: 30
      nature: gaze
      save: { save: spells, modifier: -2 }
      effects: [{ type: condition, condition: charmed }]

beguilement:
  name: Beguilement
  icon: charm dusk
  description: One person within 60 ft saves against Spells at −2, or takes its side for as long as it lives.
  abilities:
    - range: 60
      affects: humanoid
      save: { save: spells, modifier: -2 }
      effects: [{ type: condition, condition: charmed }]

luring-song:
  name: Luring song
  icon: sing dusk
  description: Living foes within 120 ft save against Spells, or serve the singer for as long as it lives. A flock sings once a fight.
  abilities:
    - area: { shape: circle, size: 120 }
      sides: foes
      affects: living
      save: { save: spells }
      effects: [{ type: condition, condition: charmed }]

wail:
  name: Wail
  icon: screaming dusk
  description: Once a day, living foes within 30 ft save against Spells or panic for a round a Hit Die.
  perDay: 1
  charges: 1
  abilities:
    - area: { shape: circle, size: 30 }
      sides: foes
      affects: living
      save: { save: spells }
      effects: [{ type: condition, condition: panicked, lasts: "@level" }]

dread:
  name: Dread
  icon: terror dusk
  description: For the moment when it shows itself. Living foes within 60 ft save against Paralysis or stand frozen for a round.
  abilities:
    - area: { shape: circle, size: 60 }
      sides: foes
      affects: living
      save: { save: paralysis }
      effects: [{ type: condition, condition: paralyzed, lasts: "1" }]

dancing-fit:
  name: Dancing fit
  icon: acrobatic dusk
  description: For those who watch a victim dance. Each saves against Spells or joins in for 2d6 turns, with −4 to attacks and AC.
  abilities:
    - takes: many
      affects: living
      save: { save: spells }
      effects:
        [{ type: condition, condition: custom, label: Dancing, lasts: 2d6 turns, grants: { attack: -4, ac: -4 } }]

prank:
  name: Prank
  icon: fairy-wand dusk
  description: A victim who fails to save against Spells bears a curse that is silly and does no harm.
  abilities:
    - { range: 30, save: { save: spells }, effects: [{ type: condition, condition: cursed, label: Prank }] }

lycanthropy:
  name: Lycanthropy
  icon: wolf-howl blood
  description: For a victim who has lost over half their hit points to its teeth and claws. Uncured, it takes hold in 2d12 days.
  abilities:
    - nature: disease
      affects: humanoid
      effects:
        - type: condition
          condition: diseased
          label: Lycanthropy
          lasts: 2d12 days
          later: { effects: [{ type: condition, condition: cursed, label: Lycanthrope }] }

shriek:
  name: Shriek
  icon: sound-waves moss
  description: A din of 1d3 rounds. Each of them has an even chance of drawing a wandering monster.
  clock: 1d3

blink-away:
  name: Blink away
  icon: sprint sky
  description: Once a day it is suddenly elsewhere, up to 360 ft off, with any rider.
  perDay: 1
  charges: 1
  abilities: [{ takes: self, effects: [{ type: cure, conditions: [seized, entangled] }] }]

vanish:
  name: Vanish
  icon: invisible sky
  description: Three times a day it turns invisible, until it attacks.
  perDay: 3
  charges: 3
  abilities: [{ takes: self, effects: [{ type: condition, condition: invisible }] }]

# Fire and storm

pillar-of-flame:
  name: Pillar of flame
  icon: fire-silhouette
  description: Three times a day it blazes for 3 rounds, and its blows do 1d8 more, of fire.
  perDay: 3
  charges: 3
  abilities:
    - takes: self
      effects:
        - {
            type: condition,
            condition: custom,
            label: Pillar of flame,
            lasts: "3",
            grants: { extraDamage: "1d8[fire]" },
          }

whirlwind:
  name: Whirlwind
  icon: whirlwind sky
  description: Three times a day it spins 40 ft through its foes for 2d6. Those of less than 2 Hit Dice save against Death or are flung down.
  perDay: 3
  charges: 3
  abilities:
    - area: { shape: line, size: 40, width: 10 }
      save: { save: death }
      effects:
        - { type: damage, formula: 2d6, onSave: full }
        - { type: condition, condition: prone, maxHitDice: 1 }

thunderbolt:
  name: Thunderbolt
  icon: lightning-storm sky
  description: A 60 ft stroke that does damage equal to its owner's present hit points, or half on a save against Spells. A storm yields one every 5 rounds.
  abilities:
    - area: { shape: line, size: 60, width: 5 }
      save: { save: spells }
      effects: [{ type: damage, formula: "@hp", damageType: lightning, onSave: half }]

# What befalls those who come close

heat-aura:
  name: Aura of heat
  icon: fire-zone
  description: As its turn starts, all within 20 ft take 1d8 of fire.
  abilities:
    - trigger: turnStart
      area: { shape: circle, size: 20 }
      effects: [{ type: damage, formula: 1d8, damageType: fire }]

cold-aura:
  name: Aura of cold
  icon: frostfire sky
  description: As its turn starts, all within 20 ft take 1d8 of cold.
  abilities:
    - trigger: turnStart
      area: { shape: circle, size: 20 }
      effects: [{ type: damage, formula: 1d8, damageType: cold }]

stench:
  name: Stench
  icon: poison-gas moss
  description: As its turn starts, each person who is a foe and beside it saves against Death or attacks at −2 for a round.
  abilities:
    - trigger: turnStart
      area: { shape: circle, size: 5 }
      sides: foes
      affects: humanoid
      nature: poison
      save: { save: death }
      effects: [{ type: condition, condition: poisoned, label: Retching, lasts: "1", grants: { attack: -2 } }]

swarming:
  name: Swarming
  icon: ants leather
  description: As its turn starts, living foes within 5 ft take 1d4, with no roll to hit.
  abilities:
    - trigger: turnStart
      area: { shape: circle, size: 5 }
      sides: foes
      affects: living
      effects: [{ type: damage, formula: 1d4 }]

burning-blood:
  name: Burning blood
  icon: burning-blobs
  description: Whoever wounds it in melee saves against Death or takes 2d6 of fire.
  abilities:
    - { trigger: struck, save: { save: death }, effects: [{ type: damage, formula: 2d6, damageType: fire }] }

weapon-snare:
  name: Weapon snare
  icon: sword-in-stone iron
  description: Whoever wounds it in melee saves against Spells or is marked. A marked foe's weapon, if it is plain metal, stays lodged until the monster falls.
  abilities:
    - trigger: struck
      save: { save: spells }
      effects: [{ type: condition, condition: custom, label: Weapon stuck }]

spores:
  name: Spores
  icon: mushroom-cloud gold
  description: Half the time, a touch or a wound raises a cloud that does 1d6. Those who fail to save against Death choke, and die in 6 rounds unless the poison is cured.
  abilities:
    - name: When touched
      when: { chance: 50 }
      area: { shape: circle, size: 5 }
      nature: poison
      save: { save: death }
      effects: &spores
        - { type: damage, formula: 1d6, onSave: full }
        - {
            type: condition,
            condition: poisoned,
            label: Choking,
            lasts: "6",
            later: { effects: [{ type: condition, condition: dead }] },
          }
    - {
        name: When wounded,
        trigger: struck,
        when: { chance: 50 },
        nature: poison,
        save: { save: death },
        effects: *spores,
      }

# What it always has

troll-regeneration:
  name: Troll's regeneration
  icon: regeneration moss
  description: From 3 rounds after it is hurt it regains 3 hit points a round, takes back lost limbs and gets up from a killing blow. Fire and acid do harm that stays, and only they finish it.
  abilities:
    - trigger: always
      effects: [{ type: regenerate, amount: 3, delay: 3, stoppedBy: [fire, acid], limbs: true, rises: true }]

fast-healing:
  name: Fast healing
  icon: regeneration moss
  description: It regains 3 hit points a round while it is on its feet.
  abilities: [{ trigger: always, effects: [{ type: regenerate, amount: 3 }] }]

slow-healing:
  name: Slow healing
  icon: regeneration moss
  description: It regains 1 hit point a round while it is on its feet.
  abilities: [{ trigger: always, effects: [{ type: regenerate, amount: 1 }] }]

stealth:
  name: Stealth
  icon: hooded-figure iron
  description: It surprises 3 times in 6.
  abilities: [{ trigger: always, effects: [{ type: grant, grants: { surprises: 3 } }] }]

ambush:
  name: Ambush
  icon: hunter-eyes iron
  description: It surprises 4 times in 6.
  abilities: [{ trigger: always, effects: [{ type: grant, grants: { surprises: 4 } }] }]

camouflage:
  name: Camouflage
  icon: chameleon-glyph moss
  description: It is all but impossible to make out, and surprises 5 times in 6.
  abilities: [{ trigger: always, effects: [{ type: grant, grants: { surprises: 5 } }] }]

unseen:
  name: Unseen
  icon: invisible-face sky
  description: It stays invisible as it fights. It always surprises, and its AC is 2 better.
  abilities: [{ trigger: always, effects: [{ type: grant, grants: { surprises: 6, ac: 2 } }] }]

keen-senses:
  name: Keen senses
  icon: sniffing-dog leather
  description: It is surprised only 1 time in 6.
  abilities: [{ trigger: always, effects: [{ type: grant, grants: { surprisedOn: 1 } }] }]

displacement:
  name: Displacement
  icon: two-shadows dusk
  description: It is never quite where it seems. Its AC and its saves are 2 better.
  abilities: [{ trigger: always, effects: [{ type: grant, grants: { ac: 2, saves: 2 } }] }]

charmed-life:
  name: Charmed life
  icon: healing-shield dusk
  description: It has +2 on every save.
  abilities: [{ trigger: always, effects: [{ type: grant, grants: { saves: 2 } }] }]

battle-rage:
  name: Battle rage
  icon: angry-eyes blood
  description: It attacks at +2. The rage is for people, so against beasts it would not count.
  abilities: [{ trigger: always, effects: [{ type: grant, grants: { attack: 2 } }] }]

heat-sight:
  name: Infravision
  icon: beast-eye dusk
  description: It sees 60 ft with no light.
  abilities: [{ trigger: always, effects: [{ type: grant, grants: { infravision: 60 } }] }]

glowing-glands:
  name: Glowing glands
  icon: sunbeams ember
  description: It lights 10 ft about it, alive or dead.
  abilities: [{ trigger: always, effects: [{ type: light, radius: 10 }] }]

one-eye:
  name: One eye
  icon: one-eyed leather
  description: It misjudges distance, and attacks at −2.
  abilities: [{ trigger: always, effects: [{ type: grant, grants: { attack: -2 } }] }]
