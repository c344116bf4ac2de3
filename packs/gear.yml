# Weight is in pounds and cost in gold pieces, for one of each. A lot is priced to the nearest copper, so six torches come to 1 gp.

arrows:
  name: Arrows
  icon: quiver
  description: For a short or a long bow.
  ammunition: arrows
  quantity: 20
  weight: 0.15
  cost: 0.25

bolts:
  name: Bolts
  icon: arrow-cluster
  description: For any crossbow.
  ammunition: bolts
  quantity: 30
  weight: 0.1
  cost: 0.3333

sling-stones:
  name: Sling stones
  icon: stone-pile
  description: Picked from a stream bed.
  ammunition: stones
  quantity: 20
  weight: 0.2
  cost: 0

backpack:
  name: Backpack
  icon: backpack
  description: Holds about 40 lb.
  state: worn
  weight: 2
  cost: 5

belt-pouch:
  name: Belt pouch
  icon: shiny-purse
  description: Worn in plain sight, where a thief can reach it.
  state: worn
  size: tiny
  weight: 0.5
  cost: 1

sack:
  name: Sack
  icon: swap-bag
  description: Holds about 60 lb, and takes a hand to carry.
  weight: 0.5
  cost: 2

small-sack:
  name: Small sack
  icon: knapsack
  description: Holds about 20 lb.
  weight: 0.5
  cost: 1

bedroll:
  name: Bedroll
  icon: sleeping-bag
  description: Two blankets and a strap.
  weight: 5
  cost: 0.5

rations:
  name: Rations
  icon: meat
  description: A day's dried meat and hard bread.
  quantity: 7
  weight: 1
  cost: 2.1429

fresh-rations:
  name: Fresh rations
  icon: bread
  description: A day's bread, cheese and onions. They do not keep beyond a week.
  quantity: 7
  weight: 1
  cost: 0.7143

wine:
  name: Wine
  icon: wine-bottle
  description: Two pints.
  weight: 2
  cost: 1

waterskin:
  name: Waterskin
  icon: waterskin
  description: A day's water.
  weight: 4
  cost: 1

torch:
  name: Torch
  icon: torch
  description: Lights 30 ft for an hour.
  abilities: [{ effects: [{ type: light, radius: 30, lasts: 6 turns }] }]
  quantity: 6
  weight: 1
  cost: 0.1667

lantern:
  name: Lantern
  icon: old-lantern
  description: Lights 30 ft for four hours on one flask of oil.
  abilities: [{ effects: [{ type: light, radius: 30, lasts: 24 turns, fuel: oil }] }]
  weight: 2
  cost: 10

lamp-oil:
  name: Lamp oil
  icon: jug
  description: One flask, which fills a lantern.
  ammunition: oil
  weight: 1
  cost: 2

tinderbox:
  name: Tinderbox
  icon: flint-spark
  description: Flint, steel and charred cloth.
  size: tiny
  weight: 0.5
  cost: 3

rope:
  name: Rope
  icon: rope-coil
  description: 50 ft of hemp, good for three people.
  weight: 10
  cost: 1

grappling-hook:
  name: Grappling hook
  icon: grapple
  description: Three iron prongs and an eye for a rope.
  build: lightMetalHafted
  weight: 4
  cost: 25

iron-spikes:
  name: Iron spikes
  icon: nails
  description: For wedging doors and anchoring ropes.
  quantity: 12
  size: tiny
  weight: 0.5
  cost: 0.0833

hammer:
  name: Hammer
  icon: claw-hammer
  description: Drives iron spikes, and sounds out stonework.
  build: lightHafted
  weight: 2
  cost: 2

mallet:
  name: Mallet
  icon: stake-hammer
  description: Comes with three wooden stakes.
  build: lightHafted
  weight: 3
  cost: 3

crowbar:
  name: Crowbar
  icon: crowbar
  description: Persuades lids and doors.
  build: lightMetalHafted
  weight: 5
  cost: 10

ten-foot-pole:
  name: Ten-foot pole
  icon: wood-stick
  description: For touching things from a distance.
  build: twoHandedHafted
  size: medium
  weight: 8
  cost: 1

steel-mirror:
  name: Steel mirror
  icon: mirror-mirror
  description: Looks round corners, and at medusas.
  size: tiny
  weight: 0.5
  cost: 5

holy-symbol:
  name: Holy symbol
  icon: holy-symbol gold
  description: Presented by a cleric to turn the undead.
  state: worn
  size: tiny
  weight: 1
  cost: 25

thieves-tools:
  name: Thieves' tools
  icon: lockpicks
  description: Picks, probes and a small file in a leather roll.
  size: tiny
  weight: 1
  cost: 25

spell-book:
  name: Spell book
  icon: spell-book dusk
  description: A magic-user prepares spells from it each morning.
  weight: 3

key:
  name: Key
  icon: key
  description: It fits one lock.
  size: tiny

bandages:
  name: Bandages
  icon: bandage-roll
  description: Clean linen for first aid.
  size: tiny
  weight: 0.5
  cost: 1

garlic:
  name: Garlic
  icon: garlic
  description: A string of it. Vampires keep their distance.
  size: tiny
  weight: 0.5
  cost: 5

wolfsbane:
  name: Wolfsbane
  icon: herbs-bundle
  description: A bunch of it. Lycanthropes cannot abide its touch.
  size: tiny
  weight: 0.5
  cost: 10

peg-leg:
  name: Peg leg
  icon: wooden-pegleg leather
  description: Worn in place of one lost leg, it leaves three quarters of its wearer's speed instead of half.
  state: worn
  abilities:
    - { trigger: always, effects: [{ type: grant, grants: { falseLeg: true } }] }
  weight: 3
  cost: 5
