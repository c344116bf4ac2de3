# These go into the gear pack.

potion-of-healing:
  name: Potion of healing
  icon: health-potion blood
  description: Heals 1d6+1, which counts towards closing a mortal wound.
  effect: { healing: 1d6+1 }
  weight: 0.5
  cost: 50

potion-of-greater-healing:
  name: Potion of greater healing
  icon: heart-bottle blood
  description: Heals 3d6+3, which is often enough to close a mortal wound.
  effect: { healing: 3d6+3 }
  weight: 0.5
  cost: 300

antidote:
  name: Antidote
  icon: vial moss
  description: Ends poisoning in one who still lives.
  effect: { ends: poisoned }
  weight: 0.5
  cost: 50

potion-of-heroism:
  name: Potion of heroism
  icon: standing-potion gold
  description: +2 to attack and on saves for 30 rounds.
  effect: { condition: custom, label: Heroic, rounds: "30", modifiers: { attack: 2, saves: 2 } }
  weight: 0.5
  cost: 400

potion-of-giant-strength:
  name: Potion of giant strength
  icon: fizzing-flask ember
  description: +4 damage for 30 rounds.
  effect: { condition: custom, label: Giant strength, rounds: "30", modifiers: { damage: 4 } }
  weight: 0.5
  cost: 400

potion-of-invulnerability:
  name: Potion of invulnerability
  icon: magic-potion sky
  description: AC and saves are 2 better for 30 rounds.
  effect: { condition: custom, label: Invulnerable, rounds: "30", modifiers: { ac: 2, saves: 2 } }
  weight: 0.5
  cost: 400

sleeping-draught:
  name: Sleeping draught
  icon: round-bottom-flask dusk
  description: The drinker saves against Death or sleeps for 60 rounds.
  effect: { condition: asleep, rounds: "60", save: death, affects: living }
  weight: 0.5
  cost: 75

poison:
  name: Poison
  icon: poison-bottle moss
  description: It looks like any other potion. The drinker saves against Death or dies.
  effect: { condition: dead, save: death, affects: living }
  weight: 0.5
  cost: 100
