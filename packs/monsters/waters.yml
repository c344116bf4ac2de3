# What lives in rivers and the sea.

giant-crab:
  name: Giant crab
  icon: crab ember
  notes: Anything that moves on its beach is food.
  hitDice: "3"
  ac: 17
  speed: 20
  morale: 7
  alignment: Neutral
  appearing: 1d2 (1d6)
  size: large
  humanoid: false
  legs: 8
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    claw: { name: Pincer, damage: 2d6, blows: 2 }
    animal:

giant-piranha:
  name: Giant piranha
  icon: piranha blood
  notes: Once there is blood in the water, the shoal never checks morale.
  hitDice: 3+3
  ac: 13
  speed: 50
  movement: Swims
  morale: 7
  alignment: Neutral
  appearing: 0 (2d4)
  humanoid: false
  legs: 0
  items:
    bite: { damage: 1d8 }
    animal:

giant-catfish:
  name: Giant catfish
  icon: flatfish leather
  notes: Lies in the mud below the weir, and has had two millers.
  hitDice: 8+3
  ac: 15
  speed: 30
  movement: Swims
  morale: 8
  alignment: Neutral
  appearing: 0 (1d2)
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  size: large
  humanoid: false
  legs: 0
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    bite: { damage: 2d8 }
    tentacle: { name: Feeler, damage: 1d4, blows: 4 }
    animal:

giant-rockfish:
  name: Giant rockfish
  icon: porcupinefish iron
  notes: Looks exactly like a good place to put a foot.
  hitDice: 5+5*
  ac: 12
  speed: 60
  movement: Swims
  morale: 8
  alignment: Neutral
  appearing: 0 (2d4)
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  humanoid: false
  legs: 0
  items:
    sting: { name: Spine, damage: 1d4, blows: 4 }
    ambush:
    animal:

bull-shark:
  name: Bull shark
  icon: shark-fin sea
  notes: Butts a swimmer senseless, and comes round again to bite.
  hitDice: "2"
  ac: 15
  speed: 60
  movement: Swims
  morale: 7
  alignment: Neutral
  appearing: 0 (3d6)
  humanoid: false
  legs: 0
  items:
    bite: { damage: 2d4 }
    slam:
      name: Ram
      damage: ""
      routine: 2
      description: Stuns for 3 rounds a victim who fails to save against Paralysis.
      abilities:
        [{ trigger: hit, save: { save: paralysis }, effects: [{ type: condition, condition: stunned, lasts: "3" }] }]
    animal:

great-white-shark:
  name: Great white shark
  icon: shark-jaws iron
  notes: Tries a boat to see whether it is edible.
  hitDice: "8"
  ac: 15
  speed: 60
  movement: Swims
  morale: 7
  alignment: Neutral
  appearing: 0 (1d4)
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  size: huge
  humanoid: false
  legs: 0
  abilities: { str: 25 }
  engagementLimit: 2
  items:
    bite: { damage: 2d10 }
    animal:

killer-whale:
  name: Killer whale
  icon: whale-tail iron
  notes: Clever enough to tip an ice floe for what is standing on it.
  hitDice: "6"
  ac: 13
  speed: 80
  movement: Swims
  morale: 10
  alignment: Neutral
  appearing: 0 (1d6)
  treasure: V
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: huge
  humanoid: false
  legs: 0
  abilities: { str: 25 }
  engagementLimit: 2
  items:
    swallowing-bite: { name: Bite, damage: 1d20 }
    animal:

giant-octopus:
  name: Giant octopus
  icon: octopus dusk
  notes: Reaches out of a wreck with more arms than anyone can parry.
  hitDice: "8"
  ac: 12
  speed: 30
  movement: Swims
  morale: 7
  alignment: Neutral
  appearing: 0 (1d2)
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  size: large
  humanoid: false
  legs: 0
  reach: 10
  engagementLimit: 4
  abilities: { str: 18 }
  items:
    constricting-tentacle:
      name: Tentacle
      damage: 1d3
      blows: 8
      description: It wraps its victim, who attacks at −1 and takes 1d3 each round until free.
      abilities:
        - trigger: hit
          effects:
            [{ type: condition, condition: seized, grants: { attack: -1 }, each: { formula: 1d3, damageType: blunt } }]
    beak: { damage: 1d6 }
    animal:

giant-squid:
  name: Giant squid
  icon: giant-squid sea
  notes: Rises on calm nights to pick sailors off the deck.
  hitDice: "6"
  ac: 12
  speed: 40
  movement: Swims
  morale: 7
  alignment: Neutral
  appearing: 0 (1d4)
  treasure: V
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: huge
  humanoid: false
  legs: 0
  reach: 20
  engagementLimit: 4
  abilities: { str: 25 }
  items:
    constricting-tentacle: { name: Tentacle, damage: 1d4, blows: 10 }
    beak: { damage: 1d10 }
    animal:

sea-serpent:
  name: Sea serpent
  icon: sea-serpent sea
  notes: Rears twenty feet out of the swell, and can crack a small hull in its coils.
  hitDice: "6"
  ac: 14
  speed: 50
  movement: Swims
  morale: 8
  alignment: Neutral
  appearing: 0 (2d6)
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: huge
  humanoid: false
  legs: 0
  reach: 20
  abilities: { str: 25 }
  engagementLimit: 2
  items:
    bite: { damage: 2d6 }
