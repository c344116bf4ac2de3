# Beside the name and the icon, each key is a field of the weapon sheet (src/rules/sheets/items.ts).

dagger:
  name: Dagger
  icon: plain-dagger
  description: A short blade for close work. It can be thrown.
  damage: 1d4
  damageType: piercing
  critical: 19-20/x2
  build: lightBlade
  size: tiny
  traits: { throwable: true }
  range: { short: 10, medium: 20, long: 30 }
  weight: 1
  cost: 3

silver-dagger:
  name: Silver dagger
  icon: sacrificial-dagger
  description: Bites werewolves and wights, which shrug off steel.
  damage: 1d4
  damageType: piercing
  critical: 19-20/x2
  build: lightBlade
  size: tiny
  traits: { throwable: true, silver: true }
  range: { short: 10, medium: 20, long: 30 }
  weight: 1
  cost: 30

short-sword:
  name: Short sword
  icon: gladius
  description: A stabbing blade the length of a forearm.
  damage: 1d6
  damageType: piercing
  critical: 19-20/x2
  build: lightBlade
  weight: 2
  cost: 7

sword:
  name: Sword
  icon: broadsword
  description: Straight and double-edged, with a hand left for a shield.
  damage: 1d8
  damageType: cutting
  critical: 19-20/x2
  weight: 4
  cost: 10

sword-plus-1:
  like: sword
  name: Sword +1
  icon: shining-sword dusk
  description: Enchanted. A fumble that would break it may cost it the plus instead.
  plus: 1
  cost: 2000

flaming-sword:
  like: sword
  name: Flaming sword +1
  icon: energy-sword ember
  description: Its fire is extra damage, which a critical does not multiply. It lights 15 ft.
  damage: 1d8 + 1d6[fire]
  plus: 1
  abilities: [{ trigger: always, effects: [{ type: light, radius: 15 }] }]
  cost: 8000

cursed-sword:
  like: sword
  name: Cursed sword -1
  icon: rusty-sword moss
  description: It drags at the wrist, and breaks more easily than honest steel.
  plus: -1
  cost: 0

scimitar:
  name: Scimitar
  icon: sparkling-sabre
  description: A curved blade made for the draw cut.
  damage: 1d6
  damageType: cutting
  critical: 18-20/x2
  weight: 4
  cost: 15

rapier:
  name: Rapier
  icon: stiletto
  description: Slender and quick to find a gap.
  damage: 1d6
  damageType: piercing
  critical: 18-20/x2
  weight: 2
  cost: 20

two-handed-sword:
  name: Two-handed sword
  icon: two-handed-sword
  description: As tall as its owner.
  damage: 1d10
  damageType: cutting
  critical: 19-20/x2
  build: twoHandedBlade
  grip: twoHanded
  size: medium
  weight: 8
  cost: 15

hand-axe:
  name: Hand axe
  icon: hatchet
  description: Splits kindling or helmets, and can be thrown.
  damage: 1d6
  damageType: cutting
  critical: x3
  build: lightHafted
  traits: { throwable: true }
  range: { short: 10, medium: 20, long: 30 }
  weight: 3
  cost: 4

battle-axe:
  name: Battle axe
  icon: battle-axe
  description: A broad head on a short haft.
  damage: 1d8
  damageType: cutting
  critical: x3
  build: oneHandedHafted
  weight: 6
  cost: 7

great-axe:
  name: Great axe
  icon: war-axe
  description: Slow to swing and hard to survive.
  damage: 1d12
  damageType: cutting
  critical: x3
  build: twoHandedHafted
  grip: twoHanded
  size: medium
  weight: 12
  cost: 20

club:
  name: Club
  icon: wood-club
  description: A stout length of hardwood.
  damage: 1d4
  damageType: blunt
  build: oneHandedHafted
  weight: 3
  cost: 3

mace:
  name: Mace
  icon: flanged-mace
  description: Iron flanges on an iron shaft.
  damage: 1d6
  damageType: blunt
  build: oneHandedMetalHafted
  weight: 4
  cost: 5

mace-plus-1:
  like: mace
  name: Mace +1
  icon: flanged-mace dusk
  description: Enchanted, so it harms what plain iron cannot.
  plus: 1
  cost: 2000

morning-star:
  name: Morning star
  icon: spiked-mace
  description: A club with a crown of spikes.
  damage: 1d8
  damageType: blunt
  build: oneHandedHafted
  weight: 6
  cost: 8

war-hammer:
  name: War hammer
  icon: warhammer
  description: A small head that dents plate.
  damage: 1d6
  damageType: blunt
  critical: x3
  build: oneHandedHafted
  weight: 5
  cost: 5

maul:
  name: Maul
  icon: flat-hammer
  description: A sledge for use on people.
  damage: 1d10
  damageType: blunt
  critical: x3
  build: twoHandedHafted
  grip: twoHanded
  size: medium
  weight: 12
  cost: 10

war-pick:
  name: War pick
  icon: war-pick
  description: All its weight lands on one point.
  damage: 1d6
  damageType: piercing
  critical: x4
  build: oneHandedHafted
  weight: 6
  cost: 8

flail:
  name: Flail
  icon: flail
  description: The chain can wrap an ankle, so it can trip.
  damage: 1d8
  damageType: blunt
  build: oneHandedHafted
  traits: { trip: true }
  weight: 5
  cost: 8

staff:
  name: Staff
  icon: bo
  description: Six feet of ash, shod at both ends.
  damage: 1d4
  damageType: blunt
  build: twoHandedHafted
  grip: twoHanded
  size: medium
  weight: 4
  cost: 2

sickle:
  name: Sickle
  icon: sickle
  description: A farm tool whose hook can trip.
  damage: 1d4
  damageType: cutting
  build: lightHafted
  traits: { trip: true }
  weight: 2
  cost: 3

scythe:
  name: Scythe
  icon: scythe
  description: Clumsy, but it can trip, and a clean stroke is dreadful.
  damage: 2d4
  damageType: cutting
  critical: x4
  build: twoHandedHafted
  grip: twoHanded
  size: medium
  traits: { trip: true }
  weight: 10
  cost: 18

spear:
  name: Spear
  icon: stone-spear
  description: Held in one hand, or thrown.
  damage: 1d6
  damageType: piercing
  critical: x3
  build: oneHandedHafted
  size: medium
  traits: { throwable: true }
  range: { short: 20, medium: 40, long: 60 }
  weight: 4
  cost: 4

trident:
  name: Trident
  icon: trident
  description: A fishing spear grown up. It can be thrown.
  damage: 1d8
  damageType: piercing
  build: oneHandedHafted
  size: medium
  traits: { throwable: true }
  range: { short: 10, medium: 20, long: 30 }
  weight: 4
  cost: 15

halberd:
  name: Halberd
  icon: halberd
  description: Axe, spike and hook on one pole. It can trip.
  damage: 1d10
  damageType: cutting
  critical: x3
  build: twoHandedHafted
  grip: twoHanded
  size: medium
  traits: { trip: true }
  weight: 12
  cost: 7

glaive:
  name: Glaive
  icon: glaive
  description: Strikes at 10 ft, and is no use against a foe engaged at 5 ft.
  damage: 1d10
  damageType: cutting
  critical: x3
  build: twoHandedHafted
  grip: twoHanded
  size: medium
  traits: { reach: true, noClose: true }
  weight: 10
  cost: 8

pike:
  name: Pike
  icon: spears
  description: Strikes at 10 ft, and is no use against a foe engaged at 5 ft.
  damage: 1d8
  damageType: piercing
  critical: x3
  build: twoHandedHafted
  grip: twoHanded
  size: medium
  traits: { reach: true, noClose: true }
  weight: 9
  cost: 5

lance:
  name: Lance
  icon: barbed-spear
  description: A rider's spear, which strikes at 10 ft and does double damage on a charge.
  damage: 1d8
  damageType: piercing
  critical: x3
  build: twoHandedHafted
  size: medium
  traits: { reach: true, charges: true }
  weight: 10
  cost: 5

whip:
  name: Whip
  icon: whip
  description: It does little harm, but strikes at 10 ft and can trip.
  damage: 1d2
  damageType: cutting
  build: lightHafted
  traits: { reach: true, trip: true }
  weight: 2
  cost: 1

spiked-gauntlet:
  name: Spiked gauntlet
  icon: mailed-fist
  description: Buckled on, so a fumble never drops it.
  damage: 1d4
  damageType: piercing
  build: lightMetalHafted
  size: tiny
  traits: { attached: true }
  weight: 1
  cost: 5

javelin:
  name: Javelin
  icon: thrown-spear
  description: A light spear made only for throwing.
  kind: thrown
  damage: 1d4
  damageType: piercing
  build: lightHafted
  range: { short: 30, medium: 60, long: 90 }
  weight: 2
  cost: 1

dart:
  name: Dart
  icon: dart
  description: A weighted spike with flights.
  kind: thrown
  damage: 1d3
  damageType: piercing
  build: lightHafted
  size: tiny
  range: { short: 20, medium: 40, long: 60 }
  weight: 0.5
  cost: 0.5

sling:
  name: Sling
  icon: sling
  description: A strap and a pouch. Cheap, and easy to hide.
  kind: missile
  damage: 1d4
  damageType: blunt
  build: fragile
  size: tiny
  range: { short: 40, medium: 80, long: 160 }
  ammunition: stones
  weight: 0
  cost: 2

short-bow:
  name: Short bow
  icon: pocket-bow
  description: Short enough for a tunnel or a saddle.
  kind: missile
  damage: 1d6
  damageType: piercing
  critical: x3
  build: bow
  grip: twoHanded
  size: medium
  range: { short: 50, medium: 100, long: 150 }
  ammunition: arrows
  weight: 2
  cost: 25

long-bow:
  name: Long bow
  icon: bow-arrow
  description: A stave of yew that outranges any other bow.
  kind: missile
  damage: 1d6
  damageType: piercing
  critical: x3
  build: bow
  grip: twoHanded
  size: medium
  range: { short: 70, medium: 140, long: 210 }
  ammunition: arrows
  weight: 3
  cost: 40

light-crossbow:
  name: Light crossbow
  icon: crossbow
  description: Spanned by hand.
  kind: missile
  damage: 1d6
  damageType: piercing
  critical: 19-20/x2
  build: bow
  grip: twoHanded
  size: medium
  range: { short: 60, medium: 120, long: 180 }
  ammunition: bolts
  weight: 4
  cost: 30

heavy-crossbow:
  name: Heavy crossbow
  icon: crossbow leather
  description: Spanned with a windlass, which takes a round between shots.
  kind: missile
  damage: 1d10
  damageType: piercing
  critical: 19-20/x2
  build: bow
  grip: twoHanded
  size: medium
  range: { short: 80, medium: 160, long: 240 }
  ammunition: bolts
  weight: 8
  cost: 50

burning-oil:
  name: Burning oil
  icon: molotov ember
  description: A flask with a lit rag, thrown at touch AC.
  kind: thrown
  damage: ""
  build: fragile
  size: tiny
  traits: { touch: true }
  range: { short: 10, medium: 30, long: 50 }
  abilities: [{ trigger: hit, effects: [{ type: damage, formula: 1d8, damageType: fire }] }]
  weight: 1
  cost: 2

holy-water:
  name: Holy water
  icon: holy-water gold
  description: Thrown at touch AC. It scalds only the undead.
  kind: thrown
  damage: ""
  build: fragile
  size: tiny
  traits: { touch: true }
  range: { short: 10, medium: 30, long: 50 }
  abilities: [{ trigger: hit, affects: undead, effects: [{ type: damage, formula: 1d8, damageType: holy }] }]
  weight: 1
  cost: 25

hook:
  name: Hook
  icon: pirate-hook
  description: Strapped to the stump of a lost arm, it strikes as a weapon and lets that arm bear a shield. It wields nothing.
  damage: 1d4
  damageType: piercing
  grip: offHand
  build: lightBlade
  size: tiny
  traits: { attached: true }
  abilities:
    - { trigger: always, effects: [{ type: grant, grants: { falseArm: true } }] }
  weight: 1
  cost: 8
