# Beasts and birds, and the giant sorts of them.

white-ape:
  name: White ape
  icon: gorilla iron
  notes: Bleached by life in caves. It roars a warning first, and gives only the one.
  hitDice: "4"
  ac: 13
  speed: 40
  morale: 7
  alignment: Neutral
  appearing: 1d6 (2d4)
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  humanoid: false
  abilities: { str: 18 }
  items:
    claw: { damage: 1d4, blows: 2 }
    boulder: { name: Rock, damage: 1d6, routine: 2, range: { short: 20, medium: 40, long: 60 } }
    animal:

rock-baboon:
  name: Rock baboon
  icon: monkey leather
  notes: Travels in a shrieking troop, and has discovered the club.
  hitDice: "2"
  ac: 13
  speed: 40
  morale: 8
  alignment: Neutral
  appearing: 2d6 (5d6)
  treasure: U
  humanoid: false
  legs: 4
  items:
    club: { damage: 1d6 }
    bite: { damage: 1d3 }
    animal:

giant-bat:
  name: Giant bat
  icon: evil-bat dusk
  notes: A flier that steers by ear, so darkness is no hindrance.
  hitDice: "2"
  ac: 13
  speed: 60
  movement: Flies. Walks 10 ft
  morale: 8
  alignment: Neutral
  appearing: 1d10 (1d10)
  humanoid: false
  defences: { immunities: "blinded, gaze" }
  items:
    bite: { damage: 1d4 }
    untrippable:
    animal:

vampire-bat:
  name: Giant vampire bat
  icon: swamp-bat blood
  notes: Its bite brings on a faint, and then it settles down to feed.
  hitDice: "2"
  ac: 13
  speed: 60
  movement: Flies. Walks 10 ft
  morale: 8
  alignment: Neutral
  appearing: 1d10 (1d10)
  humanoid: false
  defences: { immunities: "blinded, gaze" }
  items:
    bite:
      damage: 1d4
      abilities:
        - trigger: hit
          affects: living
          save: { save: paralysis }
          effects:
            - { type: condition, condition: paralyzed, label: Unconscious, lasts: 1d10 }
            - { type: condition, condition: seized, each: { formula: 1d4 } }
    animal:

black-bear:
  name: Black bear
  icon: bear-face iron
  notes: After the rations, not the party, unless someone stands between it and a cub.
  hitDice: "4"
  ac: 13
  speed: 40
  morale: 7
  alignment: Neutral
  appearing: 1d4 (1d4)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  items:
    hugging-claw: { name: Claw, damage: 1d3 }
    bite: { damage: 1d6 }
    animal:

brown-bear:
  name: Brown bear
  icon: bear-head leather
  notes: Swats, bites and hugs.
  hitDice: "5"
  ac: 13
  speed: 40
  morale: 8
  alignment: Neutral
  appearing: 1d4 (1d4)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 21 }
  engagementLimit: 2
  items:
    claw: { like: hugging-claw, name: Claw, damage: 1d4 }
    bite: { damage: 1d8 }
    improved-grapple:
    animal:

polar-bear:
  name: Polar bear
  icon: polar-bear sky
  notes: Equally at home on the ice and under it, and always hungry.
  hitDice: "6"
  ac: 13
  speed: 40
  morale: 8
  alignment: Neutral
  appearing: 1 (1d2)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 23 }
  engagementLimit: 2
  items:
    hugging-claw: { name: Claw, damage: 1d6 }
    bite: { damage: 1d10 }
    animal:

cave-bear:
  name: Cave bear
  icon: bear-head ember
  notes: Half blind and huge. It will trail a bleeding man for miles.
  hitDice: "7"
  ac: 14
  speed: 40
  morale: 9
  alignment: Neutral
  appearing: 1d2 (1d2)
  treasure: V
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 25 }
  engagementLimit: 2
  items:
    hugging-claw: { name: Claw, damage: 1d8 }
    bite: { damage: 2d6 }
    animal:

boar:
  name: Boar
  icon: boar leather
  notes: Runs straight through whatever annoys it.
  hitDice: "3"
  ac: 12
  speed: 50
  morale: 9
  alignment: Neutral
  appearing: 1d6 (1d6)
  humanoid: false
  legs: 4
  abilities: { str: 15 }
  items:
    gore: { damage: 2d4 }
    improved-overrun:
    animal:

camel:
  name: Camel
  icon: camel-head gold
  notes: Goes a fortnight without water, and not a day without biting someone.
  hitDice: "2"
  ac: 12
  speed: 50
  morale: 7
  alignment: Neutral
  appearing: 0 (2d4)
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  items:
    bite: { damage: "1" }
    hoof: { damage: 1d4 }
    animal:

mountain-lion:
  name: Mountain lion
  icon: feline leather
  notes: The one big cat that will follow a party underground.
  hitDice: 3+2
  ac: 13
  speed: 50
  morale: 8
  alignment: Neutral
  appearing: 1d4 (1d4)
  treasure: U
  humanoid: false
  legs: 4
  items:
    claw: { damage: 1d3, blows: 2 }
    bite: { damage: 1d6 }
    animal:

panther:
  name: Panther
  icon: feline dusk
  notes: Nobody outruns it, and running is what sets it off.
  hitDice: "4"
  ac: 15
  speed: 70
  morale: 8
  alignment: Neutral
  appearing: 1d2 (1d6)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  humanoid: false
  legs: 4
  items:
    claw: { damage: 1d4, blows: 2 }
    bite: { damage: 1d8 }
    animal:

lion:
  name: Lion
  icon: lion gold
  notes: While the one in plain view yawns, the rest of the pride is circling.
  hitDice: "5"
  ac: 13
  speed: 50
  morale: 9
  alignment: Neutral
  appearing: 1d4 (1d8)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    claw: { damage: 1d4+1, blows: 2 }
    bite: { damage: 1d10 }
    animal:

tiger:
  name: Tiger
  icon: tiger-head ember
  notes: Hunts alone, and among trees is rarely seen before it springs.
  hitDice: "6"
  ac: 13
  speed: 50
  morale: 9
  alignment: Neutral
  appearing: 1 (1d3)
  treasure: U
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 21 }
  engagementLimit: 2
  items:
    claw: { damage: 1d6, blows: 2 }
    bite: { damage: 2d6 }
    ambush:
    animal:

sabre-toothed-tiger:
  name: Sabre-toothed tiger
  icon: saber-toothed-cat-head leather
  notes: A survivor of an older world, with fangs made for mammoth hide.
  hitDice: "8"
  ac: 13
  speed: 50
  morale: 10
  alignment: Neutral
  appearing: 1d4 (1d4)
  treasure: V
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 23 }
  engagementLimit: 2
  items:
    claw: { damage: 1d8, blows: 2 }
    bite: { damage: 2d8 }
    animal:

elephant:
  name: Elephant
  icon: elephant iron
  notes: Opens with a charge, and then walks over whatever is left.
  hitDice: "9"
  ac: 14
  speed: 40
  morale: 8
  alignment: Neutral
  appearing: 0 (1d20)
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  size: huge
  humanoid: false
  legs: 4
  abilities: { str: 25 }
  reach: 10
  engagementLimit: 3
  items:
    charging-gore: { name: Tusk, damage: 2d4, blows: 2 }
    trample: { damage: 4d8, routine: 2 }
    animal:

mastodon:
  name: Mastodon
  icon: mammoth leather
  notes: A shaggy hill on the tundra, with a fortune in ivory at the dangerous end.
  hitDice: "15"
  ac: 16
  speed: 40
  morale: 8
  alignment: Neutral
  appearing: 0 (2d8)
  typed: { saves: { death: 8, wands: 9, paralysis: 10, breath: 10, spells: 12 } }
  size: huge
  humanoid: false
  legs: 4
  abilities: { str: 30 }
  reach: 10
  engagementLimit: 3
  items:
    charging-gore: { name: Tusk, damage: 2d6, blows: 2 }
    trample: { damage: 4d8, routine: 2 }
    animal:

rhinoceros:
  name: Rhinoceros
  icon: rhinoceros-horn iron
  notes: Cannot see what startled it, and charges anyway.
  hitDice: "6"
  ac: 14
  speed: 40
  morale: 6
  alignment: Neutral
  appearing: 0 (1d12)
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 24 }
  items:
    charging-gore: { name: Horn, damage: 2d4 }
    trample: { damage: 2d8, routine: 2 }
    animal:

elk:
  name: Elk
  icon: stag-head leather
  notes: Supper, if the herd runs the other way.
  hitDice: "4"
  ac: 12
  speed: 80
  morale: 5
  alignment: Neutral
  appearing: 0 (3d10)
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  items:
    gore: { name: Antlers, damage: 1d8 }
    trample: { name: Stampede, damage: 1d20, routine: 2 }
    animal:

giant-ferret:
  name: Giant ferret
  icon: fox-tail gold
  notes: Kept for hunting giant rats, by people with few fingers.
  hitDice: 1+1
  ac: 14
  speed: 50
  morale: 8
  alignment: Neutral
  appearing: 1d8 (1d12)
  size: small
  humanoid: false
  legs: 4
  abilities: { str: 8 }
  items:
    bite: { damage: 1d8 }
    animal:

giant-weasel:
  name: Giant weasel
  icon: fox-tail blood
  notes: Picks out the wounded, bites once and does not let go.
  hitDice: 4+4
  ac: 12
  speed: 50
  morale: 8
  alignment: Neutral
  appearing: 1d4 (1d6)
  treasure: V
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  humanoid: false
  legs: 4
  abilities: { str: 15 }
  items:
    blood-sucking-bite:
      name: Bite
      damage: 2d4
      description: It locks its jaws, and drinks 2d4 hit points each round.
      abilities:
        [{ trigger: hit, affects: living, effects: [{ type: condition, condition: seized, each: { formula: 2d4 } }] }]
    animal:

giant-rat:
  name: Giant rat
  icon: rat leather
  notes: Bold in numbers, shy of a torch, and filthy in the mouth.
  hitDice: 1/2
  ac: 12
  speed: 40
  movement: Swims 20 ft
  morale: 8
  alignment: Neutral
  appearing: 3d6 (3d10)
  treasure: C
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: small
  humanoid: false
  legs: 4
  items:
    bite: { like: filthy-bite, name: Bite }
    animal:

giant-shrew:
  name: Giant shrew
  icon: seated-mouse leather
  notes: Leaps for the face with such fury that green fighters bolt.
  hitDice: "1"
  ac: 15
  speed: 60
  morale: 10
  alignment: Neutral
  appearing: 1d4 (1d8)
  size: small
  humanoid: false
  legs: 4
  defences: { immunities: "blinded, gaze" }
  abilities: { str: 8 }
  items:
    bite:
      damage: 1d6
      blows: 2
      abilities:
        - trigger: hit
          affects: living
          maxHitDice: 3
          save: { save: death }
          effects: [{ type: condition, condition: panicked, lasts: 2d4 }]
    animal:

giant-hawk:
  name: Giant hawk
  icon: hawk-emblem leather
  notes: Stoops out of the sun, and can make off with a halfling.
  hitDice: 3+3
  ac: 13
  speed: 150
  movement: Flies
  morale: 8
  alignment: Neutral
  appearing: 0 (1d3)
  humanoid: false
  items:
    snatching-talons:
      name: Talons
      damage: 1d6
      abilities:
        [{ trigger: hit, when: { natural: 18 }, maxSize: small, effects: [{ type: condition, condition: seized }] }]
    beak: { damage: 1d6, routine: 2 }
    animal:

roc:
  name: Roc
  icon: eagle-emblem gold
  notes: Nests on peaks, feeds its chicks on cattle, and mistrusts all who are not Lawful.
  hitDice: "12"
  ac: 17
  speed: 20
  movement: Flies 160 ft
  morale: 9
  alignment: Lawful
  appearing: 0 (1d8)
  treasure: I
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  size: gargantuan
  humanoid: false
  abilities: { str: 30 }
  reach: 15
  engagementLimit: 3
  items:
    snatching-talons: { name: Talons, damage: 1d8, blows: 2 }
    beak: { damage: 2d10 }
    animal:

mule:
  name: Mule
  icon: donkey leather
  notes: The only beast of burden that will go down the stairs.
  hitDice: "2"
  ac: 12
  speed: 40
  morale: 8
  alignment: Neutral
  appearing: 1d8 (2d6)
  typed: { saves: { death: 14, wands: 15, paralysis: 16, breath: 17, spells: 18 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 16 }
  items:
    hoof: { name: Kick, damage: 1d4 }
    bite: { damage: 1d3, routine: 2 }
    animal:

riding-horse:
  name: Riding horse
  icon: horse-head gold
  notes: Fast on a road, and keen to be on one when the fighting starts.
  hitDice: "2"
  ac: 12
  speed: 80
  morale: 7
  alignment: Neutral
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 16 }
  items:
    hoof: { damage: 1d4, blows: 2 }
    animal:

war-horse:
  name: War horse
  icon: horse-head leather
  notes: Trained to kick, and not to bolt.
  hitDice: "3"
  ac: 12
  speed: 40
  morale: 9
  alignment: Neutral
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  items:
    hoof: { damage: 1d6, blows: 2 }
    animal:

wolf:
  name: Wolf
  icon: wolf-head iron
  notes: Its bite can trip. In a pack of four or more its morale is 8.
  hitDice: 2+2
  ac: 12
  speed: 60
  morale: 6
  alignment: Neutral
  appearing: 2d6 (3d6)
  humanoid: false
  legs: 4
  items:
    bite: { damage: 1d6, traits: { trip: true } }
    animal:

dire-wolf:
  name: Dire wolf
  icon: direwolf iron
  notes: As big as a pony. Its bite can trip.
  hitDice: 4+1
  ac: 13
  speed: 50
  morale: 8
  alignment: Neutral
  appearing: 1d4 (2d4)
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  items:
    bite: { damage: 2d4, traits: { trip: true } }
    animal:
