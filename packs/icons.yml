# Each icon is a glyph from game-icons.net, then a tint. The system finds these by name: icons/actions/trip.svg.
# A condition's is in its record in src/rules.
defaults:
  character: swordman sky
  monster: beast-eye blood
  party: backpack leather
  weapon: broadsword
  armor: breastplate sky
  gear: swap-bag leather
  potion: round-potion sea
  spell: spell-book dusk
  power: dragon-breath ember
  skill: skills moss
  trait: laurels gold
  class: upgrade gold
actions:
  attack: sword-clash blood
  bullRush: push ember
  disarm: drop-weapon ember
  grapple: grab ember
  overrun: boot-stomp ember
  sunder: shattered-sword ember
  trip: foot-trip ember
  cling: mountain-climbing ember
  escape: breaking-chain ember
  pin: weight-crush ember
  drag: pull ember
  turn: holy-symbol gold
  trap: wolf-trap iron
treasure:
  hoard: open-treasure-chest gold
  coins: two-coins gold
  gems: cut-diamond sea
  jewellery: gem-pendant blood
  magic: sparkles dusk
