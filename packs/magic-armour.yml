# The plus is added to the plain one's AC.

leather-armour-plus-1:
  like: leather-armour
  name: Leather armour +1
  description: It is as soft as a glove until something strikes it.
  plus: 1
  cost: 1000

leather-armour-plus-2:
  like: leather-armour
  name: Leather armour +2
  description: It is cut from a hide that no tanner can name.
  plus: 2
  cost: 4000

leather-armour-plus-3:
  like: leather-armour
  name: Leather armour +3
  description: Old cuts in it have closed up like scars.
  plus: 3
  cost: 9000

chain-mail-plus-1:
  like: chain-mail
  name: Chain mail +1
  description: No ring of it has ever sprung.
  plus: 1
  cost: 1000

chain-mail-plus-2:
  like: chain-mail
  name: Chain mail +2
  description: Every ring bears a rune too small to read.
  plus: 2
  cost: 4000

chain-mail-plus-3:
  like: chain-mail
  name: Chain mail +3
  description: It pours from hand to hand like water.
  plus: 3
  cost: 9000

plate-mail-plus-1:
  like: plate-mail
  name: Plate mail +1
  description: It takes no dent.
  plus: 1
  cost: 1000

plate-mail-plus-2:
  like: plate-mail
  name: Plate mail +2
  description: It shifts to fit whoever buckles it on.
  plus: 2
  cost: 4000

plate-mail-plus-3:
  like: plate-mail
  name: Plate mail +3
  description: The smith who made it never made another.
  plus: 3
  cost: 9000

shield-plus-1:
  like: shield
  name: Shield +1
  description: Its paint is always fresh.
  plus: 1
  cost: 1000

shield-plus-2:
  like: shield
  name: Shield +2
  description: It nudges the arm towards the blow.
  plus: 2
  cost: 4000

shield-plus-3:
  like: shield
  name: Shield +3
  description: It has outlived nine bearers.
  plus: 3
  cost: 9000

cursed-shield-minus-1:
  like: shield
  name: Cursed shield -1
  icon: cracked-shield moss
  description: It is always a moment late.
  plus: -1
  cost: 0

cursed-shield-minus-2:
  like: shield
  name: Cursed shield -2
  icon: broken-shield moss
  description: It draws blows as a tall tree draws lightning.
  plus: -2
  cost: 0

cursed-armour:
  like: plate-mail
  name: Cursed armour
  icon: breastplate moss
  description: It looks like the finest plate, and guards no better than a shirt.
  ac: { classic: 0, d20: 0 }
  cost: 0
