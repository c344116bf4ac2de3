/**
 * Runs in a page of the practice table, and lists every member of the API that it offers, by owner.
 * It is a string, because the page's globals have no types here.
 */
export const LIST_SURFACE = `(async () => {
  const surface = {};
  const add = (owner, names) => {
    const shown = names.filter((name) => !name.startsWith("$") && !["constructor", "prototype"].includes(name));
    if (shown.length > 0) surface[owner] = [...new Set([...(surface[owner] ?? []), ...shown])].sort();
  };
  const own = Object.getOwnPropertyNames;
  const addClass = (Class) => {
    for (let each = Class; each.prototype; each = Object.getPrototypeOf(each)) {
      const inherited = Object.getPrototypeOf(each);
      add(each.name, own(each).filter((name) => !["length", "name"].includes(name) && !(name in inherited)));
      add(each.name, own(each.prototype).filter((name) => !(inherited.prototype && name in inherited.prototype)));
    }
  };
  const addNamespace = (name, object) => {
    add(name, own(object));
    for (const key of Object.keys(object).filter((key) => key !== "level")) {
      const value = object[key];
      if (typeof value === "function" && /^[A-Z]/.test(key)) addClass(value);
      else if (value?.constructor === Object && !/^[A-Z_]+$|^dataModels$/.test(key)) addNamespace(name + "." + key, value);
    }
  };
  for (const [name, object] of Object.entries({ game, foundry, ui, canvas, CONFIG, CONST, Hooks, PIXI })) addNamespace(name, object);

  const { api } = foundry.applications;
  const [token] = canvas.tokens.placeables;
  addClass(CONFIG.ui.combat);
  addClass(api.HandlebarsApplicationMixin(api.ApplicationV2));
  for (const { constructor } of [token, game.packs.contents[0], game.actors]) addClass(constructor);
  for (const name of ["users", "scenes", "combats"]) add("game." + name, own(game[name]));
  add("Scene.grid", own(canvas.scene.grid));
  add("Scene.dimensions", own(canvas.scene.dimensions));
  if (game.release.generation === 14) add("Level", own(canvas.level));
  const roll = new Roll("1d6");
  for (const instance of [token, game.packs.contents[0], roll, roll.dice[0]]) add(instance.constructor.name, own(instance));
  add("ApplicationV2", own(new api.ApplicationV2()));
  for (const Class of Object.values(foundry.documents))
    add(Class.name, own(new Class({ name: "Any", type: { Actor: "character", Item: "gear" }[Class.name] })));
  add("Document", ["_id", "_source", "_stats", "flags", "pack", "parent"]);
  for (const name of own(foundry.documents)) surface[name] = surface[name].filter((member) => !surface.Document.includes(member));
  add("ApplicationV2", surface.Lifecycle);
  delete surface.Lifecycle;
  return surface;
})()`;
