import { able, gear } from "./bout.ts";

const flame = (more: object) => ({
  state: "stowed" as const,
  litAt: null,
  burnLeft: 0,
  abilities: [able({ effects: [{ type: "light", radius: 30, ...more }] })],
});

export const torches = (more = {}) => gear({ id: "torch", quantity: 6, ...flame({ lasts: "6 turns" }), ...more });
export const lantern = (more = {}) =>
  gear({ id: "lantern", quantity: 1, fuel: "oil", ...flame({ lasts: "24 turns", fuel: "oil" }), ...more });
export const oil = (quantity = 2) => gear({ id: "oil", quantity, state: "stowed" });

export const lightSpell = {
  type: "spell" as const,
  id: "light",
  quantity: 3,
  prepared: 3,
  abilities: [able({ range: 120, effects: [{ type: "light", radius: 15, lasts: "12 turns" }] })],
};
