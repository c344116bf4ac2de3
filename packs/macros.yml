# Each macro is one call to game.system.api. It acts with the selected token, on the current targets.

attack: { name: Attack, icon: sword-clash blood, call: attack() }
attack-with-selected: { name: Attack with all selected, icon: dark-squad blood, call: attackWithSelected() }
bull-rush: { name: Bull rush, icon: push ember, call: 'maneuver({ maneuver: "bullRush" })' }
disarm: { name: Disarm, icon: drop-weapon ember, call: 'maneuver({ maneuver: "disarm" })' }
grapple: { name: Grapple, icon: grab ember, call: 'maneuver({ maneuver: "grapple" })' }
overrun: { name: Overrun, icon: boot-stomp ember, call: 'maneuver({ maneuver: "overrun" })' }
sunder: { name: Sunder, icon: shattered-sword ember, call: 'maneuver({ maneuver: "sunder" })' }
trip: { name: Trip, icon: foot-trip ember, call: 'maneuver({ maneuver: "trip" })' }
turn-undead: { name: Turn undead, icon: holy-symbol gold, call: turn() }
rebuke-undead: { name: Rebuke undead, icon: puppet dusk, call: 'turn({ mode: "rebuke" })' }
damage: { name: Deal damage, icon: health-decrease blood, call: damage() }
heal: { name: Heal, icon: health-increase moss, call: heal() }
call-save: { name: Call for a save, icon: wolf-trap iron, call: open("save") }
morale: { name: Check morale, icon: tattered-banner, call: morale() }
reaction: { name: Roll reaction, icon: conversation, call: reaction() }
rules: { name: Open the Rules window, icon: rule-book sky, call: open("rules") }
tables: { name: Open the Critical Tables window, icon: anatomy sky, call: open("tables") }
import: { name: Paste a stat block, icon: scroll-quill sky, call: open("import") }
forecast: { name: Forecast an encounter, icon: crystal-ball sky, call: open("forecast") }
dungeon-turn: { name: Open the Dungeon turn window, icon: footsteps sky, call: open("turn") }
listen: { name: Listen, icon: human-ear sea, call: explore("listen") }
search: { name: Search, icon: magnifying-glass sea, call: explore("search") }
force-door: { name: Force a door, icon: wooden-door sea, call: explore("forceDoor") }
find-traps: { name: Find traps, icon: wolf-trap sea, call: explore("findTraps") }
