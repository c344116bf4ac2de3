# Values are a beginner's. `use` tells the rules which skill to reach for.

open-locks:
  name: Open locks
  icon: lock-picking
  description: One try for each lock, with thieves' tools.
  value: 15

find-traps:
  name: Find traps
  icon: magnifying-glass
  description: Spots a small trap on a lock, lid or handle.
  value: 10
  use: treasureTraps

remove-traps:
  name: Remove traps
  icon: wolf-trap
  description: Makes safe a trap that has been found.
  value: 10

pick-pockets:
  name: Pick pockets
  icon: snatch
  description: Lifts a purse or a worn item. In combat a touch attack must hit first.
  value: 20
  use: pickPockets

move-silently:
  name: Move silently
  icon: footsteps
  description: Crosses a floor without a sound.
  value: 20

hide-in-shadows:
  name: Hide in shadows
  icon: hidden
  description: Goes unseen while keeping still.
  value: 10

climb-walls:
  name: Climb walls
  icon: mountain-climbing
  description: Scales a sheer face. Roll once for each 100 ft.
  value: 87

hear-noise:
  name: Hear noise
  icon: human-ear
  description: Listens at a door.
  kind: inSix
  value: 2
  use: listen

force-doors:
  name: Force doors
  icon: wooden-door
  description: Shoulders a stuck door open.
  kind: inSix
  value: 2
  use: forceDoor

sleight-of-hand:
  name: Sleight of Hand
  icon: robber-hand
  description: The d20 game's way to pick a pocket, at DC 20.
  kind: d20
  value: 4
  use: pickPockets

heal:
  name: Heal
  icon: hand-bandage
  description: In the d20 game, first aid makes a dying creature stable at DC 15.
  kind: d20
  value: 4
  use: heal

ride:
  name: Ride
  icon: saddle
  description: With Mounted Combat, it can stand in for CMB against being pulled from the saddle.
  kind: d20
  value: 4
  use: ride
