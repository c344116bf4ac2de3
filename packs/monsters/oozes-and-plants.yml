# What spreads, seeps and takes root.

green-slime:
  name: Green slime
  icon: dripping-goo moss
  notes: Drips on whoever passes beneath, and makes more slime of them unless it is burnt off or cured as a disease.
  hitDice: 2*
  ac: 0
  speed: 1
  morale: 12
  alignment: Neutral
  appearing: 1 (0)
  humanoid: false
  legs: 0
  defences:
    &fire-or-cold {
      immunities: "cutting, piercing, blunt, lightning, acid, poison, sonic, force, holy, asleep, blinded, gaze",
    }
  items:
    tentacle:
      name: Drip
      damage: ""
      description: Eats through to the flesh, and in 6+1d4 rounds there is only slime.
      abilities:
        - trigger: hit
          nature: disease
          effects:
            - {
                type: condition,
                condition: diseased,
                label: Slimed,
                lasts: 1d4+6,
                later: { effects: [{ type: condition, condition: dead }] },
              }
    ooze:
    immune-to-criticals:

grey-ooze:
  name: Grey ooze
  icon: slime iron
  notes: Looks like wet stone, and ruins any plain armour that it touches. Fire and cold do nothing to it.
  hitDice: 3*
  ac: 11
  speed: 3
  morale: 12
  alignment: Neutral
  appearing: 1 (1)
  humanoid: false
  legs: 0
  defences: { immunities: "fire, cold, acid, asleep, blinded, gaze" }
  items:
    tentacle:
      like: clinging-acid
      name: Pseudopod
      damage: 2d8[acid]
      description: It sticks where it lands, and burns for 2d8 each round until its victim is free.
      abilities:
        [{ trigger: hit, effects: [{ type: condition, condition: seized, each: { formula: 2d8, damageType: acid } }] }]
    ooze:
    immune-to-criticals:

gelatinous-cube:
  name: Gelatinous cube
  icon: cube sea
  notes: Fills the corridor, and shows only as a few coins hanging in the air.
  hitDice: 4*
  ac: 11
  speed: 20
  morale: 12
  alignment: Neutral
  appearing: 1 (0)
  treasure: V
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 0
  engagementLimit: 4
  defences: { immunities: "cold, lightning, asleep, blinded, gaze" }
  items:
    slam: { like: paralysing-touch, name: Slam, damage: 2d4 }
    ambush:
    ooze:
    immune-to-criticals:
    improved-overrun:

ochre-jelly:
  name: Ochre jelly
  icon: transparent-slime gold
  notes: Only fire and cold hurt it. A weapon or lightning makes 1d4+1 small jellies of it, with 2 Hit Dice each.
  hitDice: 5*
  ac: 11
  speed: 10
  morale: 12
  alignment: Neutral
  appearing: 1 (0)
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 0
  defences: *fire-or-cold
  items:
    clinging-acid: { name: Pseudopod }
    ooze:
    immune-to-criticals:

black-pudding:
  name: Black pudding
  icon: gooey-molecule dusk
  notes: Only fire hurts it. Any other blow knocks off a small pudding, with 2 Hit Dice and a touch of 1d8.
  hitDice: 10*
  ac: 13
  speed: 20
  movement: Climbs 20 ft
  morale: 12
  alignment: Neutral
  appearing: 1 (0)
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  size: huge
  humanoid: false
  legs: 0
  abilities: { str: 17 }
  engagementLimit: 4
  defences:
    { immunities: "cutting, piercing, blunt, cold, lightning, acid, poison, sonic, force, holy, asleep, blinded, gaze" }
  reach: 10
  items:
    tentacle: { name: Pseudopod, damage: "3d8[acid]" }
    ooze:
    immune-to-criticals:

yellow-mould:
  name: Yellow mould
  icon: mushroom-gills gold
  notes: Easily mistaken for gold dust. Only fire kills it.
  hitDice: 2*
  ac: 0
  speed: 0
  morale: 12
  alignment: Neutral
  appearing: 1d8 (1d4)
  humanoid: false
  legs: 0
  defences:
    { immunities: "cutting, piercing, blunt, cold, lightning, acid, poison, sonic, force, holy, asleep, blinded, gaze" }
  items:
    spores:
    plant:
    untrippable:

shrieker:
  name: Shrieker
  icon: spotted-mushroom dusk
  notes: A man-high toadstool that screams at torchlight. What answers is the danger.
  hitDice: "3"
  ac: 12
  speed: 3
  morale: 12
  alignment: Neutral
  appearing: 1d8 (0)
  humanoid: false
  legs: 0
  defences: { immunities: "asleep, blinded, gaze" }
  items:
    shriek:
    plant:
    untrippable:

strangling-vine:
  name: Strangling vine
  icon: thorny-vine moss
  notes: Rooted to the spot, with creepers that reach 15 ft and trip.
  hitDice: "4"
  ac: 14
  morale: 12
  appearing: 1d3
  size: large
  humanoid: false
  legs: 0
  speed: 0
  reach: 15
  abilities: { str: 17 }
  engagementLimit: 3
  defences: { immunities: "asleep, poisoned", halves: "piercing, blunt" }
  items:
    tentacle: { damage: 1d4, name: Creeper, blows: 3, traits: { trip: true } }
    plant:
    untrippable:
    improved-grapple:

treant:
  name: Treant
  icon: tree-face moss
  notes: Slow to speak and wary of torches. It can wake two trees, which fight as it does.
  hitDice: "8"
  ac: 17
  speed: 20
  morale: 9
  alignment: Lawful
  appearing: 0 (1d8)
  treasure: C
  size: huge
  humanoid: false
  reach: 15
  abilities: { str: 25 }
  engagementLimit: 3
  items:
    slam: { name: Bough, damage: 2d6, blows: 2 }
    stealth:
    plant:
    stability:
