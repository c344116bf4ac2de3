# People who turn into beasts. Each has the figures of its beast.

wererat:
  name: Wererat
  icon: rat blood
  notes: Talks, schemes and carries a sword in either shape.
  hitDice: 3*
  ac: 12
  speed: 40
  morale: 8
  alignment: Chaotic
  appearing: 1d8 (2d8)
  treasure: C
  hideName: true
  alias: Ratlike figure
  defences: { harmedBy: silver }
  items:
    bite: { damage: 1d4 }
    short-sword: { routine: 2 }
    ambush:
    lycanthropy:
    lycanthrope:

werewolf:
  name: Werewolf
  icon: werewolf blood
  notes: Only silver or magic harms it. Its bite can trip.
  hitDice: 4*
  ac: 14
  speed: 60
  morale: 8
  alignment: Chaotic
  appearing: 1d6 (2d6)
  treasure: C
  hideName: true
  abilities: { str: 16 }
  alias: Great wolf
  defences: { harmedBy: silver }
  items:
    bite: { damage: 2d4, traits: { trip: true } }
    lycanthropy:
    lycanthrope:

wereboar:
  name: Wereboar
  icon: boar-tusks blood
  notes: A brawler by day, and much the same by night.
  hitDice: 4+1*
  ac: 15
  speed: 50
  morale: 9
  alignment: Neutral
  appearing: 1d4 (2d4)
  treasure: C
  hideName: true
  humanoid: false
  legs: 4
  abilities: { str: 17 }
  alias: Great boar
  defences: { harmedBy: silver }
  items:
    gore: { name: Tusks, damage: 2d6 }
    lycanthropy:
    lycanthrope:

weretiger:
  name: Weretiger
  icon: tiger blood
  notes: Curious about strangers, in the way that cats are about birds.
  hitDice: 5*
  ac: 16
  speed: 50
  morale: 9
  alignment: Neutral
  appearing: 1d4 (1d4)
  treasure: C
  size: large
  hideName: true
  humanoid: false
  legs: 4
  alias: Great cat
  defences: { harmedBy: silver }
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    claw: { damage: 1d6, blows: 2 }
    bite: { damage: 2d6 }
    ambush:
    lycanthropy:
    lycanthrope:

werebear:
  name: Werebear
  icon: bear-face blood
  notes: A woodsman who keeps to himself, and is decent company if let alone.
  hitDice: 6*
  ac: 17
  speed: 40
  morale: 10
  alignment: Neutral
  appearing: 1d4 (1d4)
  treasure: C
  size: large
  hideName: true
  humanoid: false
  legs: 4
  abilities: { str: 22 }
  alias: Great bear
  defences: { harmedBy: silver }
  engagementLimit: 2
  items:
    claw: { damage: 2d4, blows: 2 }
    bite: { damage: 2d8 }
    lycanthropy:
    lycanthrope:

devil-swine:
  name: Devil swine
  icon: pig-face blood
  notes: A stout and genial host, whose guests never want to leave.
  hitDice: 9*
  ac: 16
  speed: 60
  movement: In human form 40 ft
  morale: 10
  alignment: Chaotic
  appearing: 1d3 (1d4)
  treasure: C
  hideName: true
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  alias: Great hog
  defences: { harmedBy: silver }
  items:
    gore: { name: Tusks, damage: 2d6 }
    short-sword: { routine: 2 }
    beguilement: { perDay: 3, charges: 3 }
    lycanthropy:
    lycanthrope:
