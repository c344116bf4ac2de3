# Creatures of legend, of the woods and of wizards' mistakes.

basilisk:
  name: Basilisk
  icon: beast-eye moss
  notes: The lifelike statues outside its den are all looking the same way.
  hitDice: 6+1**
  ac: 15
  speed: 20
  morale: 9
  alignment: Neutral
  appearing: 1d6 (1d6)
  treasure: F
  size: large
  humanoid: false
  legs: 8
  abilities: { str: 15 }
  items:
    petrifying-bite: { name: Bite, damage: 1d10 }
    stony-stare:

blink-dog:
  name: Blink dog
  icon: jumping-dog sky
  notes: Bites, and is suddenly 1d4 × 10 ft away. A pack that is losing simply is not there.
  hitDice: 4*
  ac: 14
  speed: 40
  morale: 6
  alignment: Lawful
  appearing: 1d6 (1d6)
  treasure: C
  humanoid: false
  legs: 4
  items:
    bite: { damage: 1d6 }

centaur:
  name: Centaur
  icon: centaur leather
  notes: Keeps the forest paths crooked, and visitors at bowshot.
  hitDice: "4"
  ac: 14
  speed: 60
  morale: 8
  alignment: Neutral
  appearing: 0 (2d10)
  treasure: A
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    hoof: { damage: 1d6, blows: 2 }
    club: { damage: 1d6 }
    long-bow: { routine: 2 }

chimera:
  name: Chimera
  icon: lion ember
  notes: A lion, a goat and a dragon, who agree only about dinner.
  hitDice: 9**
  ac: 15
  speed: 40
  movement: Flies 60 ft
  morale: 9
  alignment: Chaotic
  appearing: 1d2 (1d4)
  treasure: F
  size: large
  humanoid: false
  legs: 4
  engagementLimit: 3
  abilities: { str: 18 }
  items:
    claw: { damage: 1d3, blows: 2 }
    gore: { name: Goat's horns, damage: 2d4 }
    bite: { name: Lion's bite, damage: 2d4 }
    dragon-bite: { like: bite, name: Dragon's bite, damage: 3d4 }
    lesser-fiery-breath: { name: Fiery breath }

cockatrice:
  name: Cockatrice
  icon: rooster moss
  notes: An absurd, scaly fowl. Nobody who has been pecked is laughing.
  hitDice: 5**
  ac: 13
  speed: 30
  movement: Flies 60 ft
  morale: 7
  alignment: Neutral
  appearing: 1d4 (1d8)
  treasure: D
  size: small
  humanoid: false
  abilities: { str: 8 }
  items:
    petrifying-bite: { name: Beak, damage: 1d6 }

doppelganger:
  name: Doppelganger
  icon: duality-mask dusk
  notes: Wants one of the party alone for a minute, and then their place in it.
  hitDice: 4*
  ac: 14
  speed: 30
  morale: 10
  alignment: Chaotic
  appearing: 1d6 (1d6)
  treasure: E
  typed: { saves: { death: 6, wands: 7, paralysis: 8, breath: 8, spells: 10 } }
  humanoid: false
  hideName: true
  alias: Familiar face
  defences: { immunities: "asleep, charmed" }
  items:
    bite: { damage: 1d12 }

dryad:
  name: Dryad
  icon: oak-leaf moss
  notes: Lives as long as her tree does. Those whom she charms walk into it and are not seen again.
  hitDice: 2*
  ac: 14
  speed: 40
  morale: 6
  alignment: Neutral
  appearing: 0 (1d6)
  treasure: D
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  items:
    beguilement:

gorgon:
  name: Gorgon
  icon: bull iron
  notes: A bull in iron scales, whose breath leaves the grass as gravel.
  hitDice: 8*
  ac: 17
  speed: 40
  morale: 8
  alignment: Chaotic
  appearing: 1d2 (1d4)
  treasure: E
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 21 }
  defences: { immunities: petrified }
  items:
    charging-gore: { name: Horns, damage: 2d6 }
    petrifying-breath:

griffon:
  name: Griffon
  icon: griffin-symbol gold
  notes: Would make a fine mount, if it could be got past the stables.
  hitDice: "7"
  ac: 14
  speed: 40
  movement: Flies 120 ft
  morale: 8
  alignment: Neutral
  appearing: 0 (2d8)
  treasure: E
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    claw: { damage: 1d4, blows: 2 }
    beak: { damage: 2d8 }

harpy:
  name: Harpy
  icon: harpy dusk
  notes: Everything about her is foul but the voice.
  hitDice: 3*
  ac: 12
  speed: 20
  movement: Flies 50 ft
  morale: 7
  alignment: Chaotic
  appearing: 1d6 (2d4)
  treasure: C
  humanoid: false
  items:
    claw: { damage: 1d4, blows: 2 }
    club: { damage: 1d6 }
    luring-song:
    charmed-life:

hellhound:
  name: Hellhound
  icon: hound ember
  notes: Breathes fire about one round in three, and can usually sniff out the invisible.
  hitDice: 3*
  ac: 15
  speed: 40
  morale: 9
  alignment: Chaotic
  appearing: 2d4 (2d4)
  treasure: C
  humanoid: false
  legs: 4
  defences: { immunities: fire }
  items:
    bite: { damage: 1d6 }
    gout-of-flame:

great-hellhound:
  name: Great hellhound
  icon: hound blood
  notes: The kind that fire giants let sleep on the bed.
  hitDice: 7*
  ac: 15
  speed: 40
  morale: 9
  alignment: Chaotic
  appearing: 2d4 (2d4)
  treasure: C
  size: large
  humanoid: false
  legs: 4
  defences: { immunities: fire }
  abilities: { str: 18 }
  items:
    bite: { damage: 1d6 }
    gout-of-flame:

hippogriff:
  name: Hippogriff
  icon: griffin-symbol leather
  notes: Eagle in front and horse behind. With patience it will take a saddle.
  hitDice: 3+1
  ac: 14
  speed: 60
  movement: Flies 120 ft
  morale: 8
  alignment: Neutral
  appearing: 0 (2d8)
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    claw: { damage: 1d6, blows: 2 }
    beak: { damage: 1d10 }

manticore:
  name: Manticore
  icon: lion blood
  notes: Has a man's face and a taste for men. Its tail holds four volleys of spikes.
  hitDice: 6+1
  ac: 15
  speed: 40
  movement: Flies 60 ft
  morale: 9
  alignment: Chaotic
  appearing: 1d2 (1d4)
  treasure: D
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    claw: { damage: 1d4, blows: 2 }
    bite: { damage: 2d4 }
    tail-spike: { blows: 6, routine: 2 }

medusa:
  name: Medusa
  icon: medusa-head moss
  notes: Keeps her hood up until everyone has come close. A mirror is safe to look in, for all but her.
  hitDice: 4**
  ac: 11
  speed: 30
  morale: 8
  alignment: Chaotic
  appearing: 1d3 (1d4)
  treasure: F
  typed: { saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 12 } }
  hideName: true
  alias: Veiled woman
  items:
    slow-venom-bite: { name: Snakes, damage: 1d6 }
    petrifying-gaze:

nixie:
  name: Nixie
  icon: mermaid sea
  notes: It takes ten of them to work the charm, and the guest then keeps house underwater for a year.
  hitDice: "1"
  ac: 12
  speed: 40
  morale: 6
  alignment: Neutral
  appearing: 0 (2d20)
  treasure: B
  typed: { saves: { death: 12, wands: 13, paralysis: 13, breath: 15, spells: 15 } }
  size: small
  abilities: { str: 8 }
  items:
    dagger:
    beguilement:
      description: One person within 60 ft saves against Spells, or takes its side for a year.
      abilities:
        [
          {
            range: 60,
            affects: humanoid,
            save: { save: spells },
            effects: [{ type: condition, condition: charmed, lasts: 365 days }],
          },
        ]

owlbear:
  name: Owlbear
  icon: owl leather
  notes: Has the temper of both its parents on being woken. If both paws land, it hugs.
  hitDice: "5"
  ac: 14
  speed: 40
  morale: 9
  alignment: Neutral
  appearing: 1d4 (1d4)
  treasure: C
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 21 }
  engagementLimit: 2
  items:
    hugging-claw: { name: Claw, damage: 1d8 }
    beak: { damage: 1d8 }

pegasus:
  name: Pegasus
  icon: pegasus sky
  notes: Will carry a Lawful rider who has raised it from a foal, and nobody else.
  hitDice: 2+2
  ac: 13
  speed: 80
  movement: Flies 160 ft
  morale: 8
  alignment: Lawful
  appearing: 0 (1d12)
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  items:
    hoof: { damage: 1d6, blows: 2 }

pixie:
  name: Pixie
  icon: fairy moss
  notes: Is seen only when it wishes to be, which is not while it is stabbing you.
  hitDice: 1*
  ac: 16
  speed: 30
  movement: Flies 60 ft
  morale: 7
  alignment: Neutral
  appearing: 2d4 (1d4 × 10)
  treasure: R
  typed: { saves: { death: 12, wands: 13, paralysis: 13, breath: 15, spells: 15 } }
  size: tiny
  abilities: { str: 4 }
  items:
    dagger:
    unseen:

rust-monster:
  name: Rust monster
  icon: armadillo-tail ember
  notes: Means no harm to the fighter. It only wants what he is wearing.
  hitDice: "5"
  ac: 17
  speed: 40
  morale: 7
  alignment: Neutral
  appearing: 1d4 (1d4)
  typed: { saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 } }
  humanoid: false
  legs: 4
  items:
    tentacle:
      name: Feeler
      damage: ""
      description: Metal that it touches, or that strikes it, falls to rust.
      reminder: Metal armour crumbles. Magic armour has 1 chance in 10 for each plus to escape, or else loses a plus.

shadow:
  name: Shadow
  icon: shadow-follower dusk
  notes: Not undead, so no cleric can turn it. Whoever loses all their strength to it becomes another.
  hitDice: 2+2*
  ac: 12
  speed: 30
  morale: 12
  alignment: Chaotic
  appearing: 1d8 (1d12)
  treasure: F
  humanoid: false
  legs: 0
  defences: { harmedBy: magic, immunities: "asleep, charmed" }
  items:
    weakening-touch: { name: Touch }
    camouflage:
    untrippable:

sprite:
  name: Sprite
  icon: fairy-wings sky
  notes: Five together can manage one curse, and they spend it on a joke.
  hitDice: 1/2*
  ac: 14
  speed: 20
  movement: Flies 60 ft
  morale: 7
  alignment: Neutral
  appearing: 3d6 (5d8)
  treasure: S
  typed: { saves: { death: 12, wands: 13, paralysis: 13, breath: 15, spells: 15 } }
  size: tiny
  abilities: { str: 4 }
  items:
    prank:

unicorn:
  name: Unicorn
  icon: unicorn sky
  notes: Shy of nearly everyone, and fierce when it is cornered.
  hitDice: 4*
  ac: 17
  speed: 80
  morale: 7
  alignment: Lawful
  appearing: 1d6 (1d8)
  typed: { saves: { death: 8, wands: 9, paralysis: 10, breath: 10, spells: 12 } }
  size: large
  humanoid: false
  legs: 4
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    hoof: { damage: 1d8, blows: 2 }
    gore: { name: Horn, damage: 1d8 }
    blink-away:

warp-beast:
  name: Warp beast
  icon: hollow-cat dusk
  notes: Light bends round it, so blows land where it was not. Blink dogs loathe it.
  hitDice: 6*
  ac: 15
  speed: 50
  morale: 8
  alignment: Neutral
  appearing: 1d4 (1d4)
  treasure: D
  size: large
  humanoid: false
  legs: 6
  reach: 10
  abilities: { str: 18 }
  engagementLimit: 2
  items:
    tentacle: { damage: 2d4, blows: 2 }
    displacement:
