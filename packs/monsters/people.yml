# Men and women, and the other peoples who live beside them.

commoner:
  name: Commoner
  icon: farmer leather
  notes: A farmer, a potter or a passer-by, who would much rather be at home.
  hitDice: 1/2
  ac: 10
  speed: 40
  morale: 6
  alignment: Any
  appearing: 1d4 (1d20)
  treasure: U
  typed: { attackBonus: -1 }
  items:
    short-sword: { name: Tool or old blade }

acolyte:
  name: Acolyte
  icon: monk-face gold
  notes: A novice in borrowed plate, with more zeal than miracles.
  hitDice: "1"
  ac: 17
  speed: 20
  morale: 7
  alignment: Any
  appearing: 1d8 (1d20)
  treasure: U
  typed: { saves: { death: 11, wands: 12, paralysis: 14, breath: 16, spells: 15 } }
  items:
    mace:

apprentice:
  name: Apprentice
  icon: wizard-face dusk
  notes: Has learnt one spell, and is itching to try it.
  hitDice: 1**
  ac: 10
  speed: 40
  morale: 7
  alignment: Any
  appearing: 1d4 (1d12)
  treasure: V
  typed: { saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 } }
  items:
    dagger:
    sleep:

bandit:
  name: Bandit
  icon: cloak-dagger leather
  notes: Wants your purse more than your life.
  hitDice: "1"
  ac: 13
  speed: 40
  morale: 8
  alignment: Neutral
  appearing: 1d8 (3d10)
  treasure: U
  typed: { saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 } }
  items:
    short-sword:
    light-crossbow: { routine: 2 }

bandit-captain:
  name: Bandit captain
  icon: pirate-captain leather
  notes: "A major NPC: she makes dying saves as a character does, and likes to disarm."
  hitDice: "5"
  ac: 16
  morale: 10
  appearing: "1"
  rank: major
  alignment: Chaotic
  abilities: { str: 14, dex: 16 }
  dexToAc: 2
  items:
    rapier: { damage: 1d6+1 }
    dagger: { damage: 1d4+1, grip: offHand }
    potion-of-healing:
    belt-pouch:
    improved-disarm:
    strong-off-hand:

berserker:
  name: Berserker
  icon: barbarian leather
  notes: Never checks morale. Goes for shields, and for whoever is behind them.
  hitDice: 1+1*
  ac: 12
  speed: 40
  morale: 12
  alignment: Neutral
  appearing: 1d6 (3d10)
  treasure: P
  abilities: { str: 16 }
  items:
    great-axe: { damage: 1d8 }
    battle-rage:
    improved-sunder:
    improved-overrun:

brigand:
  name: Brigand
  icon: robber-mask leather
  notes: A soldier with no paymaster, in a company big enough to sack a village.
  hitDice: "1"
  ac: 13
  speed: 40
  morale: 8
  alignment: Chaotic
  appearing: 0 (1d4 × 10)
  treasure: A
  items:
    short-sword:
    short-bow: { routine: 2 }

pirate:
  name: Pirate
  icon: pirate-hat sea
  notes: Comes over the rail with a whole crew behind, and keeps whoever will fetch a ransom.
  hitDice: "1"
  ac: 14
  speed: 40
  morale: 7
  alignment: Chaotic
  appearing: 0 (a crew)
  treasure: A
  items:
    scimitar: { name: Cutlass }
    light-crossbow: { routine: 2 }

nomad:
  name: Nomad
  icon: turban leather
  notes: Knows every well for a hundred miles, and shoots from the saddle.
  hitDice: "1"
  ac: 12
  speed: 40
  morale: 8
  alignment: Any
  appearing: 0 (1d4 × 10)
  treasure: A
  items:
    short-sword:
    short-bow: { routine: 2 }

trader:
  name: Trader
  icon: walking-scout leather
  notes: Leads a mule-load of furs between the last town and the first wild place.
  hitDice: "1"
  ac: 13
  speed: 40
  morale: 7
  alignment: Any
  appearing: 1d8 (3d6)
  items:
    hand-axe:

veteran:
  name: Veteran
  icon: swordman iron
  notes: Has outlived two wars by choosing which fights to join.
  hitDice: "2"
  ac: 17
  speed: 20
  morale: 9
  alignment: Any
  appearing: 2d4 (2d6)
  treasure: V
  items:
    sword:

noble:
  name: Noble
  icon: old-king gold
  notes: Expects to be obeyed, and has the armour to argue the point.
  hitDice: "3"
  ac: 17
  speed: 20
  morale: 8
  alignment: Any
  appearing: 2d6 (2d6)
  treasure: V
  items:
    sword:

pit-fighter:
  name: Pit fighter
  icon: muscular-torso leather
  notes: Needs no weapon, and provokes nothing when he grapples or trips.
  hitDice: "3"
  ac: 12
  morale: 9
  appearing: 1d2
  abilities: { str: 17 }
  opportunities: 2
  items:
    slam: { damage: 1d4+1, name: Fist, blows: 2 }
    improved-unarmed-strike:
    improved-grapple:
    improved-trip:

pikeman:
  name: Pikeman
  icon: pikeman iron
  notes: Strikes at 10 ft. Once engaged up close, he needs his short sword.
  hitDice: "1"
  ac: 14
  morale: 8
  appearing: 2d6
  items:
    pike:
    short-sword: { routine: 2 }

mounted-knight:
  name: Mounted knight
  icon: mounted-knight iron
  notes: The token is horse and rider together. A trip pulls him down, against the better of his CMB and Ride. Set his speed to 20 when it does.
  hitDice: "4"
  ac: 17
  morale: 10
  appearing: 1d4
  rank: major
  alignment: Lawful
  speed: 50
  abilities: { str: 15 }
  conditions: [mounted]
  items:
    lance: { damage: 1d8+1 }
    sword: { damage: 1d8+1, routine: 2 }
    steel-shield:
    mounted-combat:
    ride: { value: 8 }

dark-priest:
  name: Dark priest
  icon: hooded-assassin dusk
  notes: Rebukes the undead, or bolsters them, as a cleric of level 4.
  hitDice: 4*
  ac: 15
  morale: 10
  appearing: "1"
  rank: major
  alignment: Chaotic
  rebukes: true
  typed: { turningLevel: 4 }
  abilities: { wis: 15 }
  hideName: true
  alias: Robed figure
  items:
    mace:
    holy-symbol: { name: Unholy symbol }
    cause-light-wounds: { prepared: 2, quantity: 2 }
    hold-person:

hedge-wizard:
  name: Hedge wizard
  icon: warlock-hood dusk
  notes: Engage him and he cannot begin a spell. Hit him and the one that he has begun is spoilt.
  hitDice: 5d4*
  ac: 11
  morale: 7
  appearing: "1"
  rank: major
  abilities: { int: 16 }
  typed: { attackBonus: 1 }
  hideName: true
  alias: Robed figure
  items:
    staff:
    magic-missile: { prepared: 2, quantity: 2 }
    stinking-cloud:
    lightning-bolt:

caveman:
  name: Caveman
  icon: caveman leather
  notes: Shy of strangers and strong in the arm. He has an old grudge against ogres.
  hitDice: "2"
  ac: 11
  speed: 40
  morale: 7
  alignment: Lawful
  appearing: 1d10 (1d4 × 10)
  treasure: C
  abilities: { str: 15 }
  items:
    club: { damage: 2d4 }

dwarf-guard:
  name: Dwarf guard
  icon: dwarf-face iron
  notes: Hard to shift and hard to topple.
  hitDice: "1"
  ac: 15
  speed: 20
  morale: 8
  alignment: Lawful
  appearing: 1d6 (5d8)
  treasure: G
  typed: { saves: { death: 8, wands: 9, paralysis: 10, breath: 13, spells: 12 } }
  items:
    war-hammer: { damage: 1d8 }
    heavy-crossbow: { routine: 2 }
    steel-shield:
    stability:
    heat-sight:

elf:
  name: Elf
  icon: woman-elf-face moss
  notes: Carries a sword and one spell, and has had a century to practise both.
  hitDice: 1+1*
  ac: 14
  speed: 40
  morale: 8
  alignment: Neutral
  appearing: 1d4 (2d12)
  treasure: E
  typed: { saves: { death: 12, wands: 13, paralysis: 13, breath: 15, spells: 15 } }
  defences: { immunities: ghouls }
  items:
    sword:
    long-bow: { routine: 2 }
    magic-missile:
    heat-sight:

gnome:
  name: Gnome
  icon: bad-gnome leather
  notes: A tinkering miner whose good sense fails at the sight of a gem.
  hitDice: "1"
  ac: 14
  speed: 20
  morale: 8
  alignment: Lawful
  appearing: 1d8 (5d8)
  treasure: C
  typed: { saves: { death: 8, wands: 9, paralysis: 10, breath: 13, spells: 12 } }
  size: small
  abilities: { str: 8 }
  items:
    war-hammer:
    light-crossbow: { routine: 2 }
    heat-sight:

halfling:
  name: Halfling
  icon: robin-hood-hat moss
  notes: Peaceable until the village is threatened, and then a fine shot.
  hitDice: 1-1
  ac: 12
  speed: 30
  morale: 7
  alignment: Lawful
  appearing: 3d6 (5d8)
  treasure: V
  typed: { saves: { death: 8, wands: 9, paralysis: 10, breath: 13, spells: 12 } }
  size: small
  abilities: { str: 8 }
  items:
    short-sword:
    sling: { routine: 2 }

merman:
  name: Merman
  icon: triton-head sea
  notes: Herds fish on the sea floor, and thinks little of nets.
  hitDice: "1"
  ac: 13
  speed: 40
  movement: Swims
  morale: 8
  alignment: Neutral
  appearing: 0 (1d20)
  treasure: A
  legs: 0
  items:
    spear:
