/** The variables that stand for what a template can see at one place in it. */
export interface Scope {
  /** The present context, then the one that `../` reads, and so on. */
  readonly contexts: readonly string[];
  /** By the names that `as |row|` gave them. */
  readonly blockParams: ReadonlyMap<string, string>;
}

type Call = hbs.AST.MustacheStatement | hbs.AST.SubExpression;

/** These become operators, so that the compiler narrows a union in each branch as it does in code. */
const OPERATORS: Partial<Record<string, (values: string[]) => string>> = {
  eq: (values) => `(${values.join(" === ")})`,
  ne: (values) => `(${values.join(" !== ")})`,
  and: (values) => `!!(${values.join(" && ")})`,
  or: (values) => `!!(${values.join(" || ")})`,
  not: (values) => `!(${values.join()})`,
};

/** Handlebars reads through a missing value without complaint, as `?.` does. */
function member(owner: string, parts: readonly string[]): string {
  return [owner, ...parts].join("?.");
}

function pathOf({ data, depth, parts, original }: hbs.AST.PathExpression, { contexts, blockParams }: Scope): string {
  const [head = "", ...rest] = parts;
  if (data) return member(`$${head}`, rest);
  const blockParam = original.startsWith(head) ? blockParams.get(head) : undefined;
  return blockParam ? member(blockParam, rest) : member(contexts[depth] ?? "noParentContext", parts);
}

export function pairsOf(hash: hbs.AST.Hash | undefined, scope: Scope): string[] {
  return (hash?.pairs ?? []).map(({ key, value }) => `${JSON.stringify(key)}: ${expressionOf(value, scope)}`);
}

/** `{{name}}` reads a path, and `{{name argument}}` calls a helper. */
export function callOf({ type, path, params, hash }: Call, scope: Scope): string {
  const pairs = pairsOf(hash, scope);
  const values = [
    ...params.map((param) => expressionOf(param, scope)),
    ...(pairs.length ? [`{ ${pairs.join()} }`] : []),
  ];
  if (type === "MustacheStatement" && !values.length) return expressionOf(path, scope);
  const name = (path as hbs.AST.PathExpression).original;
  return OPERATORS[name]?.(values) ?? `helpers.${name}(${values.join()})`;
}

export function expressionOf(node: hbs.AST.Expression, scope: Scope): string {
  if (node.type === "PathExpression") return pathOf(node as hbs.AST.PathExpression, scope);
  if (node.type === "SubExpression") return callOf(node as hbs.AST.SubExpression, scope);
  return node.type === "UndefinedLiteral" ? "undefined" : JSON.stringify((node as hbs.AST.StringLiteral).value);
}
