/** Written from Babele 2.8. Its one language writes every mapped text of the compendia backwards. */
export function babele() {
  const { getProperty, mergeObject, setProperty } = foundry.utils;
  const backwards = (text) => [...text].reverse().join("");
  const mappings = {
    Item: { name: "name", description: "system.description.value" },
    Actor: {
      name: "name",
      description: "system.details.biography.value",
      items: { path: "items", converter: "document", documentType: "Item" },
    },
  };
  const mappingFor = (type, data) => ({ ...mappings[type], ...mappings[`${type}.${data.type}`] });

  function translate(data, mapping) {
    for (const field of Object.values(mapping)) {
      const value = getProperty(data, field.path ?? field);
      if (value === undefined) continue;
      if (field.converter === "structured") for (const entry of value) translate(entry, field.mapping);
      else if (field.converter === "document")
        for (const entry of value) translate(entry, mappingFor(field.documentType, entry));
      else if (field.converter) throw new Error(`there is no converter "${field.converter}"`);
      else if (typeof value === "string") setProperty(data, field, backwards(value));
      else throw new Error(`${field} is no text`);
    }
    return data;
  }

  Hooks.once("init", () => {
    let isOpen = true;
    Hooks.callAll("babele.init", {
      registerMapping(mapping) {
        if (!isOpen) throw new Error("a mapping must be registered in babele.init");
        for (const [type, fields] of Object.entries(structuredClone(mapping)))
          mappings[type] = { ...mappings[type], ...fields };
      },
    });
    isOpen = false;
  });

  Hooks.once("setup", () => {
    const packs = game.packs.filter(({ documentName }) => documentName in mappings);
    for (const pack of packs) {
      const { index } = pack;
      for (const entry of index) entry.name = backwards(entry.name);
      Object.defineProperty(pack, "index", { value: index });
    }
    const fetchAsStored = globalThis.fetch;
    globalThis.fetch = async (url, ...rest) => {
      const response = await fetchAsStored(url, ...rest);
      const type = packs.find(({ metadata }) => url === `/packs/${metadata.name}`)?.documentName;
      if (!type) return response;
      const translated = (data) =>
        mergeObject(data, { flags: { babele: { originalName: data.name } } }) &&
        translate(data, mappingFor(type, data));
      return Response.json((await response.json()).map(translated));
    };
  });
}
