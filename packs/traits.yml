# One for each trait that the rules know (src/rules/model/profile.ts).

strong-off-hand:
  name: Strong Off-hand
  icon: biceps
  description: The off hand adds the whole STR bonus to damage.
  trait: strongOffHand

improved-unarmed-strike:
  name: Improved Unarmed Strike
  icon: high-punch
  description: Counts as armed with bare hands, so unarmed blows and maneuvers do not provoke. A bull rush or an overrun still does.
  trait: improvedUnarmedStrike

improved-bull-rush:
  name: Improved Bull Rush
  icon: push
  description: A bull rush provokes no attack of opportunity.
  trait: improvedBullRush

improved-disarm:
  name: Improved Disarm
  icon: drop-weapon
  description: A disarm provokes no attack of opportunity.
  trait: improvedDisarm

improved-grapple:
  name: Improved Grapple
  icon: grab
  description: A grapple provokes no attack of opportunity.
  trait: improvedGrapple

improved-overrun:
  name: Improved Overrun
  icon: boot-stomp
  description: An overrun provokes no attack of opportunity.
  trait: improvedOverrun

improved-sunder:
  name: Improved Sunder
  icon: shattered-sword
  description: A sunder provokes no attack of opportunity.
  trait: improvedSunder

improved-trip:
  name: Improved Trip
  icon: foot-trip
  description: A trip provokes no attack of opportunity.
  trait: improvedTrip

stability:
  name: Stability
  icon: anchor
  description: +4 to the DC of a bull rush, overrun or trip against it.
  trait: stability

untrippable:
  name: Untrippable
  icon: feathered-wing
  description: It flies, slithers or flows, and cannot be tripped.
  trait: untrippable

mounted-combat:
  name: Mounted Combat
  icon: cavalry
  description: While mounted, it resists a trip with the better of CMB and Ride.
  trait: mountedCombat

immune-to-criticals:
  name: Immune to Criticals
  icon: shield-reflect
  description: Every hit on it is an ordinary hit.
  trait: immuneToCriticals

construct:
  name: Construct
  icon: golem-head
  description: Not alive, and destroyed at 0 hit points. In the d20 game it takes no criticals.
  trait: construct

ooze:
  name: Ooze
  icon: slime
  description: It cannot be tripped. In the d20 game it takes no criticals.
  trait: ooze

plant:
  name: Plant
  icon: vine-leaf
  description: In the d20 game it takes no criticals.
  trait: plant

elemental:
  name: Elemental
  icon: whirlwind
  description: In the d20 game it takes no criticals.
  trait: elemental

animal:
  name: Animal
  icon: boar
  description: A natural beast, or a giant sort of one, for the magic that works only on those.
  trait: animal

snake:
  name: Snake
  icon: cobra
  description: It can be charmed as a snake.
  trait: snake

dragon:
  name: Dragon
  icon: dragon-breath
  description: Of dragon kind, for the weapons that were forged against it.
  trait: dragon

giant:
  name: Giant
  icon: biceps
  description: Of giant kind, for the magic that works only on those.
  trait: giant

lycanthrope:
  name: Lycanthrope
  icon: fangs
  description: A were-creature, for the weapons that were forged against it.
  trait: lycanthrope

backstab:
  name: Backstab
  icon: backstab
  description: Strikes an unaware foe from behind as a thief does, at +4 to hit and for double damage.
  trait: backstab
