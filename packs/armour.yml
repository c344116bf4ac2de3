# `ac` is what each adds to an ascending AC, in each base game.

padded-armour:
  name: Padded armour
  icon: fur-shirt
  description: Layers of quilted linen.
  ac: { classic: 1, d20: 1 }
  size: medium
  weight: 10
  cost: 5

leather-armour:
  name: Leather armour
  icon: leather-armor
  description: Boiled hide, quiet enough for a thief.
  ac: { classic: 2, d20: 2 }
  size: medium
  weight: 15
  cost: 20

studded-leather:
  name: Studded leather
  icon: leather-vest
  description: Small plates riveted inside a leather coat.
  ac: { classic: 3, d20: 3 }
  size: medium
  weight: 20
  cost: 25

scale-mail:
  name: Scale mail
  icon: scale-mail
  description: Overlapping iron leaves on a backing.
  kind: heavy
  ac: { classic: 3, d20: 4 }
  size: medium
  weight: 30
  cost: 30

chain-mail:
  name: Chain mail
  icon: mail-shirt
  description: A knee-length coat of riveted rings.
  kind: heavy
  ac: { classic: 4, d20: 5 }
  size: medium
  weight: 40
  cost: 40

banded-mail:
  name: Banded mail
  icon: lamellar
  description: Iron strips laced over mail.
  kind: heavy
  ac: { classic: 5, d20: 6 }
  size: medium
  weight: 45
  cost: 50

plate-mail:
  name: Plate mail
  icon: breastplate
  description: Shaped steel, with mail at the joints.
  kind: heavy
  ac: { classic: 6, d20: 7 }
  size: medium
  weight: 50
  cost: 60

buckler:
  name: Buckler
  icon: round-shield
  description: A fist-sized shield, gripped and not strapped.
  kind: shield
  state: held
  build: buckler
  ac: { classic: 1, d20: 1 }
  size: tiny
  weight: 3
  cost: 5

shield:
  name: Shield
  icon: viking-shield
  description: Limewood boards, strapped to the arm.
  kind: shield
  state: held
  build: heavyWoodenShield
  attached: true
  ac: { classic: 1, d20: 2 }
  weight: 10
  cost: 10

steel-shield:
  name: Steel shield
  icon: templar-shield
  description: Strapped to the arm, and much harder to sunder than wood.
  kind: shield
  state: held
  build: heavySteelShield
  attached: true
  ac: { classic: 1, d20: 2 }
  weight: 15
  cost: 20

tower-shield:
  name: Tower shield
  icon: roman-shield
  description: A door with a handle.
  kind: shield
  state: held
  build: towerShield
  attached: true
  ac: { classic: 2, d20: 4 }
  size: medium
  weight: 45
  cost: 30
