# Sword +1, Mace +1, a flaming sword and a cursed one are in weapons.yml. Charges are the middle of what B/X rolls.

sword-plus-2:
  like: sword
  name: Sword +2
  icon: shining-sword
  description: No whetstone has ever been needed.
  plus: 2
  cost: 8000

sword-plus-3:
  like: sword
  name: Sword +3
  icon: relic-blade
  description: A blade with a name, and songs about it.
  plus: 3
  cost: 18000

cursed-sword-minus-2:
  like: cursed-sword
  name: Cursed sword -2
  description: It turns in the hand at the worst moment, and its owner will hear no word against it.
  plus: -2
  cost: 0

sword-against-lycanthropes:
  like: sword
  name: Sword +1, +2 against lycanthropes
  icon: crescent-blade
  description: Moons are etched along the blade.
  plus: 1
  abilities:
    - { trigger: always, affects: lycanthrope, effects: [{ type: bane, plus: 2 }] }
  cost: 3000

sword-against-dragons:
  like: sword
  name: Sword +1, +3 against dragons
  icon: winged-sword
  description: Its grip is bound in scaled hide.
  plus: 1
  abilities:
    - { trigger: always, affects: dragon, effects: [{ type: bane, plus: 3 }] }
  cost: 6000

sword-against-enchanted-creatures:
  like: sword
  name: Sword +1, +3 against enchanted creatures
  icon: rune-sword
  description: It hums near the undead, constructs and elementals.
  plus: 1
  abilities:
    - { trigger: always, affects: enchanted, effects: [{ type: bane, plus: 3 }] }
  cost: 6000

sword-against-regenerating-creatures:
  like: sword
  name: Sword +1, +3 against regenerating creatures
  icon: bloody-sword
  description: It was forged for trolls.
  plus: 1
  abilities:
    - { trigger: always, affects: regenerating, effects: [{ type: bane, plus: 3 }] }
  cost: 5000

sword-against-undead:
  like: sword
  name: Sword +1, +3 against undead
  icon: ancient-sword
  description: It is always as warm as a living hand.
  plus: 1
  abilities:
    - { trigger: always, affects: undead, effects: [{ type: bane, plus: 3 }] }
  cost: 6000

flame-tongue:
  like: sword
  name: Sword +1, flame tongue
  icon: sword-brandish ember
  description: Its die of damage is fire, and it lights 30 ft. It is +2 against what regenerates, and +3 against plants and the undead.
  plus: 1
  damage: 1d8[fire]
  abilities:
    - { trigger: always, affects: regenerating, effects: [{ type: bane, plus: 2 }] }
    - { trigger: always, affects: plant, effects: [{ type: bane, plus: 3 }] }
    - { trigger: always, affects: undead, effects: [{ type: bane, plus: 3 }] }
    - { trigger: always, effects: [{ type: light, radius: 30 }] }
  cost: 8000

sword-of-draining:
  like: sword
  name: Sword +1, energy drain
  icon: dripping-sword dusk
  description: Each hit on the living drains a level, for a charge. It is found with 1d4+4.
  plus: 1
  charges: 6
  abilities:
    - { trigger: hit, cost: 1, affects: living, effects: [{ type: drain, levels: 1 }] }
  cost: 10000

sword-of-light:
  like: sword
  name: Sword +1, light
  icon: pointy-sword
  description: At a word it lights 30 ft.
  plus: 1
  abilities:
    - { name: Shine, effects: [{ type: light, radius: 30 }] }
  cost: 2500

sword-of-locating:
  like: sword
  name: Sword +1, locate object
  icon: sword-altar
  description: Once a day, for 6 turns, it tugs towards a well-known thing within 120 ft.
  plus: 1
  perDay: 1
  casts: { spell: locate-object, level: 6, magic: device }
  cost: 3000

sword-of-wishes:
  like: sword
  name: Sword +1, wishes
  icon: zeus-sword
  description: It grants a wish that is spoken aloud, for a charge. It is found with 1d4.
  plus: 1
  charges: 2
  abilities:
    - { name: Wish, takes: self }
  cost: 30000

sword-of-charming:
  like: sword
  name: Sword +2, charm person
  icon: spinning-sword
  description: For a charge, it wins over a humanoid of up to 4 Hit Dice that fails a save against Spells. It has three charges a week.
  plus: 2
  charges: 3
  casts: { spell: charm-person, level: 1, magic: device }
  cost: 12000

dagger-plus-1:
  like: dagger
  name: Dagger +1
  description: It never rusts, and flies true.
  plus: 1
  cost: 2000

dagger-plus-2:
  like: dagger
  name: Dagger +2
  description: Goblins know it by sight.
  plus: 2
  cost: 8000

hand-axe-plus-1:
  like: hand-axe
  name: Hand axe +1
  description: Runes run round its eye.
  plus: 1
  cost: 2000

hand-axe-plus-2:
  like: hand-axe
  name: Hand axe +2
  description: It whistles as it falls.
  plus: 2
  cost: 8000

mace-plus-2:
  like: mace
  name: Mace +2
  description: Its flanges are cut with prayers.
  plus: 2
  cost: 8000

mace-plus-3:
  like: mace
  name: Mace +3
  description: A saint carried it, and was not gentle.
  plus: 3
  cost: 18000

spear-plus-1:
  like: spear
  name: Spear +1
  description: Its ash shaft has never warped.
  plus: 1
  cost: 2000

spear-plus-2:
  like: spear
  name: Spear +2
  description: Its point glitters like frost.
  plus: 2
  cost: 8000

spear-plus-3:
  like: spear
  name: Spear +3
  description: A king's spear, which leans towards the foe.
  plus: 3
  cost: 18000

war-hammer-plus-1:
  like: war-hammer
  name: War hammer +1
  description: It rings like a bell.
  plus: 1
  cost: 2000

war-hammer-plus-2:
  like: war-hammer
  name: War hammer +2
  description: Dwarves made it, and would like it back.
  plus: 2
  cost: 8000

short-bow-plus-1:
  like: short-bow
  name: Short bow +1
  description: Its string never slackens in the wet.
  plus: 1
  cost: 2000

long-bow-plus-1:
  like: long-bow
  name: Long bow +1
  description: An elf's work, in one piece of pale wood.
  plus: 1
  cost: 2000

sling-plus-1:
  like: sling
  name: Sling +1
  description: It is plaited from a giant's hair.
  plus: 1
  cost: 2000

dwarven-thrower:
  like: war-hammer
  name: War hammer +3, dwarven thrower
  icon: thor-hammer
  description: A dwarf can hurl it 60 ft.
  plus: 3
  traits: { throwable: true }
  range: { short: 20, medium: 40, long: 60 }
  cost: 20000

staff-of-striking:
  like: staff
  name: Staff of striking
  icon: bo
  description: It harms what only magic can. Each hit spends a charge, and does 2d6 in all. It is found with 3d10.
  damage: 1d6
  charges: 16
  abilities:
    - &strike { trigger: hit, cost: 1, effects: [{ type: damage, formula: 1d6, damageType: blunt }] }
    - &enchanted { trigger: always, effects: [{ type: grant, grants: { magicalBlows: true } }] }
  cost: 6000

staff-of-snakes:
  like: staff
  name: Staff of snakes +1
  icon: snake-totem
  description: A cleric's staff. When it hits a foe of man's size or less, it coils round and holds it for 1d4 turns, unless the foe saves against Spells.
  plus: 1
  abilities:
    - trigger: hit
      magic: device
      maxSize: medium
      save: { save: spells }
      effects: [{ type: condition, condition: held, label: In the coils, lasts: 1d4 turns }]
  cost: 7000

staff-of-healing:
  like: staff
  name: Staff of healing
  icon: rod-of-asclepius
  description: In a cleric's hands, its touch heals a living creature of 1d6+1. It needs no charges, but is meant for each creature once a day.
  abilities:
    - { magic: device, touch: true, affects: living, effects: [{ type: healing, formula: 1d6+1 }] }
  cost: 8000

staff-of-power:
  like: staff
  name: Staff of power
  icon: wizard-staff
  description: A wizard's staff. For a charge, it looses fire, lightning or cold for 8d6, which a save against Spells halves, or casts Continual light or Telekinesis. Each hit spends a charge too, and does 2d6 in all. It is found with 3d10.
  damage: 1d6
  charges: 16
  casts:
    - &fireball { spell: fireball, level: 8, magic: device }
    - &lightning { spell: lightning-bolt, level: 8, magic: device }
    - &cold { spell: cone-of-cold, level: 8, magic: device, area: { width: 30 }, save: { save: spells } }
    - &light { spell: continual-light, level: 8, magic: device }
    - &telekinesis { spell: telekinesis, level: 12, magic: device }
  abilities: [*strike, *enchanted]
  cost: 30000

staff-of-wizardry:
  like: staff
  name: Staff of wizardry +1
  icon: crescent-staff
  description: It does all that a staff of power does. For a charge it also paralyses, raises a whirlwind, calls an elemental of 8 Hit Dice, or casts Invisibility, Pass-wall or Web. It is found with 3d10.
  damage: 1d6
  plus: 1
  charges: 16
  casts:
    - *fireball
    - *lightning
    - *cold
    - *light
    - *telekinesis
    - { spell: conjure-elemental, level: 8, magic: device }
    - { spell: invisibility, level: 8, magic: device }
    - { spell: pass-wall, level: 8, magic: device }
    - { spell: web, level: 8, magic: device }
  abilities:
    - name: Paralyse
      magic: device
      area: { shape: cone, size: 60, width: 30 }
      save: { save: spells }
      effects: [{ type: condition, condition: paralyzed, lasts: 6 turns }]
    - name: Whirlwind
      magic: device
      area: { shape: line, size: 40, width: 10 }
      save: { save: death }
      effects: [{ type: damage, formula: 2d6, onSave: full }, { type: condition, condition: prone, maxHitDice: 1 }]
    - *strike
  cost: 50000
