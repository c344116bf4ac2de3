import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import * as v from "valibot";
import { describeIssue } from "../../src/written/describe-issue.ts";

export const Slug = v.pipe(v.string(), v.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "a slug is lower case with hyphens"));
export const Words = v.pipe(v.string(), v.nonEmpty("it may not be blank"));

export function valid<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data);
  if (!parsed.success) throw new Error(describeIssue(parsed.issues[0]));
  return parsed.output;
}

/** Puts the place before the message of whatever goes wrong there. */
export function at<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${place}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

/** The folder of compendium sources. */
export class Sources {
  constructor(private readonly folder: string) {}

  text(file: string): string {
    return readFileSync(join(this.folder, file), "utf8");
  }

  list(subfolder: string): string[] {
    return readdirSync(join(this.folder, subfolder)).sort();
  }

  /** The files in the folder of that name, or failing one, the file of that name. */
  filesOf(name: string): string[] {
    if (!existsSync(join(this.folder, name))) return [`${name}.yml`];
    return this.list(name).flatMap((file) => (file.endsWith(".yml") ? `${name}/${file}` : []));
  }

  yaml<Schema extends v.GenericSchema>(file: string, schema: Schema): v.InferOutput<Schema> {
    return at(file, () => valid(schema, load(this.text(file))));
  }

  /** Makes something of each entry of a file that is keyed by slug. */
  each<Schema extends v.GenericSchema, Result>(
    file: string,
    schema: Schema,
    make: (entry: v.InferOutput<Schema>, slug: string) => Result,
  ): Result[] {
    return Object.entries(this.yaml(file, v.record(Slug, v.unknown()))).map(([slug, entry]) =>
      at(`${file}: ${slug}`, () => make(valid(schema, entry), slug)),
    );
  }
}
