import Handlebars from "handlebars";
import { callOf, expressionOf, pairsOf, type Scope } from "./expressions.ts";

/** Each template's text, by its name in `TemplateContexts`. */
export type Sources = ReadonlyMap<string, string>;

/** A line of TypeScript, and the template and line that it stands for. */
export interface Line {
  readonly code: string;
  readonly origin: string;
}

interface Place extends Scope {
  readonly template: string;
  /** The partials that the template has defined for itself. */
  readonly inline: Map<string, hbs.AST.Program>;
}

function templateNamed(partial: string): string {
  return partial
    .replace(/^wpg-sheet-/, "sheets/parts/")
    .replace(/^systems\/what-price-glory\/templates\/(.*)\.hbs$/, "$1");
}

/**
 * A template as TypeScript that reads what the template reads. A partial is written out wherever it is used,
 * against its own type, since what `@root` holds depends on who uses it.
 */
export class Translation {
  readonly lines: Line[] = [];
  readonly partials = new Set<string>();

  constructor(
    private readonly sources: Sources,
    name: string,
  ) {
    const origin = `${name}.hbs`;
    this.lines.push({ code: `(($root: TemplateContexts["${name}"]) => {`, origin });
    this.#template(name, "$root");
    this.lines.push({ code: "});", origin });
  }

  #write(code: string, { loc }: hbs.AST.Node, { template }: Place): void {
    this.lines.push({ code, origin: `${template}.hbs:${loc.start.line}` });
  }

  #newVariable(): string {
    return `context${this.lines.length}`;
  }

  #template(template: string, context: string): void {
    const place: Place = { template, contexts: [context], blockParams: new Map(), inline: new Map() };
    this.#program(Handlebars.parse(this.sources.get(template) ?? ""), place);
  }

  #program(program: hbs.AST.Program | undefined, place: Place): void {
    for (const node of program?.body ?? []) {
      if (node.type === "MustacheStatement")
        this.#write(`show(${callOf(node as hbs.AST.MustacheStatement, place)});`, node, place);
      else if (node.type === "BlockStatement") this.#block(node as hbs.AST.BlockStatement, place);
      else if (node.type === "PartialStatement") this.#partial(node as hbs.AST.PartialStatement, place);
      else if (node.type === "DecoratorBlock") {
        const { params, program: inline } = node as hbs.AST.DecoratorBlock;
        place.inline.set((params[0] as hbs.AST.StringLiteral).value, inline);
      } else if (node.type !== "ContentStatement" && node.type !== "CommentStatement")
        throw new Error(`${place.template}.hbs has a ${node.type}, which cannot be checked.`);
    }
  }

  #block(node: hbs.AST.BlockStatement, place: Place): void {
    const { path, params, program, inverse } = node;
    const helper = path.original;
    if (!["if", "unless", "with", "each"].includes(helper) || params.length !== 1)
      throw new Error(`${place.template}.hbs has a #${helper} block, which cannot be checked.`);
    const subject = expressionOf(params[0], place);
    const item = this.#newVariable();
    if (helper === "if" || helper === "unless") {
      this.#write(`if (${helper === "if" ? "" : "!"}(${subject})) {`, node, place);
      this.#program(program, place);
    } else {
      const opening =
        helper === "with"
          ? `if (${subject}) { const ${item} = ${subject};`
          : `for (const ${item} of each(${subject})) { const [$index, $key, $first, $last] = [0, "", !0, !0];`;
      this.#write(opening, node, place);
      const [alias, indexAlias] = program.blockParams ?? [];
      const blockParams = new Map(place.blockParams);
      if (alias) blockParams.set(alias, item);
      if (indexAlias) blockParams.set(indexAlias, "$index");
      this.#program(program, { ...place, contexts: [item, ...place.contexts], blockParams });
    }
    this.#write(helper === "each" ? "} {" : "} else {", node, place);
    this.#program(inverse, place);
    this.#write("}", node, place);
  }

  #partial(node: hbs.AST.PartialStatement, place: Place): void {
    const [argument] = node.params;
    const base = argument ? expressionOf(argument, place) : place.contexts[0];
    const pairs = pairsOf(node.hash, place);
    const value = pairs.length ? `{ ...${base}, ${pairs.join()} }` : base;
    const context = this.#newVariable();
    const written = (node.name as hbs.AST.PathExpression).original;
    const inline = place.inline.get(written);
    if (inline) {
      this.#write(`const ${context} = ${value};`, node, place);
      this.#program(inline, { ...place, contexts: [context], blockParams: new Map() });
      return;
    }
    const name = templateNamed(written);
    this.partials.add(name);
    this.#write(`const ${context} = given<TemplateContexts["${name}"]>(${value});`, node, place);
    this.#template(name, context);
  }
}
