orc:
  name: Orc
  icon: orc-head blood
  notes: A raider who is brave while the chief is watching.
  hitDice: "1"
  ac: 13
  morale: 8
  alignment: Chaotic
  appearing: 2d4
  items:
    scimitar:
    short-bow: { routine: 2 }

ogre:
  name: Ogre
  icon: ogre ember
  notes: Nine feet of appetite. Its club often hits hard enough to stagger, and it engages two foes at once.
  hitDice: 4+1
  ac: 14
  morale: 10
  size: large
  engagementLimit: 2
  abilities: { str: 18 }
  alignment: Chaotic
  appearing: 1d6
  items:
    club: { name: Great club, damage: 1d10+2, grip: twoHanded, build: twoHandedHafted, size: large }
