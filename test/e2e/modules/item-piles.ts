/** Written from Item Piles 3.3.4. `piles` has the few things that its windows would do. */
export function itemPiles() {
  const { getProperty } = foundry.utils;
  const isText = (value) => typeof value === "string";
  const isCurrency = ({ primary, name, abbreviation, exchangeRate, data }) =>
    typeof primary === "boolean" && [name, abbreviation, data.path].every(isText) && typeof exchangeRate === "number";
  const SETTINGS = {
    ACTOR_CLASS_TYPE: isText,
    ITEM_QUANTITY_ATTRIBUTE: isText,
    ITEM_PRICE_ATTRIBUTE: isText,
    ITEM_FILTERS: (list) => list.every(({ path, filters }) => isText(path) && isText(filters)),
    ITEM_SIMILARITIES: (list) => list.every(isText),
    UNSTACKABLE_ITEM_TYPES: (list) => list.every(isText),
    CURRENCIES: (list) => list.every(isCurrency),
    TOKEN_FLAG_DEFAULTS: (value) => typeof value === "object",
  };
  const checked = (key, value) => {
    if (!SETTINGS[key](value)) throw new Error(`${key} is not valid`);
    return JSON.parse(JSON.stringify(value));
  };
  let system;
  const API = {
    ITEM_QUANTITY_ATTRIBUTE: "",
    addSystemIntegration(data) {
      for (const key of Object.keys(SETTINGS)) checked(key, data[key]);
      if (!isText(data.VERSION) || typeof data.ITEM_TRANSFORMER({}) !== "object") throw new Error("not valid");
      system = data;
    },
  };
  for (const key of Object.keys(SETTINGS)) {
    const setter = `set${key.toLowerCase().replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase())}`;
    API[setter] = async (value) => (API[key] = checked(key, value));
  }
  Hooks.once("init", () => (game.itempiles = { API }));
  // The settings are taken from an integration at this one moment.
  Hooks.once("ready", () => {
    Hooks.callAll("item-piles-ready");
    setTimeout(() => {
      if (system) for (const key of Object.keys(SETTINGS)) API[key] = checked(key, system[key]);
      globalThis.piles.hasLooked = true;
    }, 500);
  });

  const isLoot = (data) =>
    !API.ITEM_FILTERS.some(({ path, filters }) => filters.split(",").includes(getProperty(data, path)));
  const stacks = (data) =>
    !API.UNSTACKABLE_ITEM_TYPES.includes(data.type) && getProperty(data, "flags.item-piles.item.canStack") !== "no";
  const countOf = (data) => getProperty(data, API.ITEM_QUANTITY_ATTRIBUTE);

  async function add(to, given) {
    const data = await system.ITEM_TRANSFORMER(given);
    const like = to.items
      .map((item) => item.toObject())
      .find((own) => API.ITEM_SIMILARITIES.every((path) => getProperty(own, path) === getProperty(data, path)));
    if (!like || !(stacks(like) || countOf(like) > 1)) return to.createEmbeddedDocuments("Item", [data]);
    return to.items.get(like._id).update({ [API.ITEM_QUANTITY_ATTRIBUTE]: countOf(like) + countOf(data) });
  }

  globalThis.piles = {
    price: (item) => system.ITEM_COST_TRANSFORMER(item),
    purse: (actor) =>
      API.CURRENCIES.map(({ abbreviation, data }) => abbreviation.replace("{#}", getProperty(actor, data.path))),
    worth: (actor) =>
      API.CURRENCIES.reduce((sum, { exchangeRate, data }) => sum + exchangeRate * getProperty(actor, data.path), 0),
    async takeAll(from, to) {
      for (const item of from.items.filter((each) => isLoot(each.toObject()))) {
        await add(to, item.toObject());
        await item.delete();
      }
    },
    async create(place) {
      const actor = await Actor.create({ name: "Pile", type: API.ACTOR_CLASS_TYPE });
      const data = foundry.utils.mergeObject({ actorLink: false, ...place }, API.TOKEN_FLAG_DEFAULTS);
      await canvas.scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(data)).toObject()]);
    },
  };
}
