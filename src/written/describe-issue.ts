import * as v from "valibot";

const LONGEST_VALUE = 60;

const KINDS: Partial<Record<string, string>> = {
  number: "a number",
  string: "text",
  boolean: "true or false",
  Array: "a list",
  Object: "an object",
};

/** Names the field, the value and what is wrong with it, for people who write the file. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue) ?? "the top level";
  if (issue.expected === "never") return `${path}: there is no such field`;
  if (issue.input === undefined) return `${path} is missing`;
  const value = issue.received.length > LONGEST_VALUE ? `${issue.received.slice(0, LONGEST_VALUE)}…` : issue.received;
  if (issue.type === "integer") return `${path} is ${value}: it should be a whole number`;
  if (issue.type === "max_length")
    return `${path} has a length of ${value}, and the limit is ${String(issue.requirement)}`;
  if (!issue.message.startsWith("Invalid")) return `${path} is ${value}: ${issue.message}`;
  const expected = issue.expected ?? "something else";
  return `${path} is ${value}: it should be ${KINDS[expected] ?? expected}`;
}
