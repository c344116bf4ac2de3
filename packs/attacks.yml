# Attacks for monsters, which give each its own damage and effect. They are weapons, taken as listed.

bite:
  name: Bite
  icon: fangs
  description: Teeth, mandibles or a beak.
  kind: natural
  asListed: true
  damage: 1d6
  damageType: piercing

claw:
  name: Claw
  icon: claw-slashes
  description: Set the number of blows to 2 for a pair.
  kind: natural
  asListed: true
  damage: 1d4
  damageType: cutting

slam:
  name: Slam
  icon: punch
  description: A fist, a limb or sheer bulk.
  kind: natural
  asListed: true
  damage: 1d8
  damageType: blunt

gore:
  name: Gore
  icon: bull-horns
  description: Horns or tusks.
  kind: natural
  asListed: true
  damage: 1d6
  damageType: piercing

hoof:
  name: Hoof
  icon: hoof
  description: A kick or a stamp.
  kind: natural
  asListed: true
  damage: 1d4
  damageType: blunt

sting:
  name: Sting
  icon: scorpion-tail moss
  description: Venom kills the living unless they save against Death.
  kind: natural
  asListed: true
  damage: 1d4
  damageType: piercing
  effect: { condition: dead, save: death, affects: living }

tentacle:
  name: Tentacle
  icon: curled-tentacle
  description: A lashing or groping limb.
  kind: natural
  asListed: true
  damage: 1d4
  damageType: blunt

touch:
  name: Touch
  icon: evil-hand dusk
  description: Made against touch AC, so armour is no help.
  kind: natural
  asListed: true
  damage: 1d6
  damageType: blunt
  traits: { touch: true }

boulder:
  name: Boulder
  icon: rock leather
  description: Hurled overarm from a sack of them.
  kind: thrown
  asListed: true
  damage: 3d6
  damageType: blunt
  range: { short: 100, medium: 200, long: 300 }

spit:
  name: Spit
  icon: web-spit moss
  description: Does no damage. A victim who fails to save against Paralysis is held.
  kind: missile
  asListed: true
  damage: ""
  traits: { attached: true, touch: true }
  range: { short: 10, medium: 20, long: 30 }
  effect: { condition: held, rounds: 1d4, save: paralysis }
