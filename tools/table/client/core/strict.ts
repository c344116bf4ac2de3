/** Names that promises, JSON, Handlebars and developer tools try on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "length", "nodeType", "asymmetricMatch", "splice"]);

export function unsupported(what: string): never {
  throw new Error(
    `The practice table has no ${what}: it is not implemented, or is absent or deprecated in this generation.`,
  );
}

/** Members that start with `$` are the table's own, and no part of Foundry's API. */
function trap(name: (receiver: object) => string, absent: string[]): object {
  return new Proxy(
    {},
    {
      get(target, key, receiver: object): unknown {
        if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
        if (key.startsWith("$") || PROBES.has(key) || absent.includes(key)) return undefined;
        return unsupported(`${name(receiver)}.${key}`);
      },
    },
  );
}

/** Makes reading any member that the object lacks throw, but for the listed absences. */
export function strict<T extends object>(name: string, object: T, absent: string[] = []): T {
  Object.setPrototypeOf(
    object,
    trap(() => name, absent),
  );
  return object;
}

/** The same for the instances of a base class and of its subclasses. */
export function strictInstances(base: { prototype: object }, absent: string[] = []): void {
  Object.setPrototypeOf(
    base.prototype,
    trap((instance) => instance.constructor.name, absent),
  );
}
