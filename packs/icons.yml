# Each icon is a glyph from game-icons.net, then a tint. The system finds these by name: icons/conditions/prone.svg.
conditions:
  dead: death-skull blood
  dying: half-dead blood
  stable: heart-beats sea
  disabled: arm-sling ember
  mortalWound: pierced-heart blood
  bleeding: bleeding-wound blood
  stunned: knocked-out-stars ember
  shock: screaming ember
  doubledOver: back-pain ember
  reeling: vortex ember
  paralyzed: frozen-body dusk
  prone: falling leather
  lostAttack: sword-break ember
  armLost: severed-hand blood
  legLost: wooden-pegleg blood
  clobbered: knockout ember
  engaged: crossed-swords
  casting: magic-swirl sky
  grappling: grab leather
  pinned: weight-crush leather
  clinging: mountain-climbing leather
  cowering: despair gold
  panicked: terror gold
  heldAtBay: halt gold
  controlled: puppet dusk
  bolstered: crowned-skull dusk
  surprised: surprised
  asleep: night-sleep sky
  held: manacles dusk
  blinded: blindfold dusk
  poisoned: poison-bottle moss
  drained: marrow-drain dusk
  charging: charging-bull
  mounted: horse-head leather
  fled: run
  surrendered: flying-flag
  custom: sparkles sea
defaults:
  character: swordman sky
  monster: beast-eye blood
  weapon: broadsword
  armor: breastplate sky
  gear: swap-bag leather
  potion: round-potion sea
  spell: spell-book dusk
  skill: skills moss
  trait: laurels gold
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
