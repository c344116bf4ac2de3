import * as v from "valibot";

const LONGEST_VALUE = 60;

/** Names the field, the value and what is wrong with it, for people who write the file. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue) ?? "the top level";
  if (issue.expected === "never") return `${path}: there is no such field`;
  if (issue.input === undefined) return `${path} is missing`;
  const value = issue.received.length > LONGEST_VALUE ? `${issue.received.slice(0, LONGEST_VALUE)}…` : issue.received;
  if (issue.type === "integer") return `${path} is ${value}: it should be a whole number`;
  return `${path} is ${value}: ${issue.message.startsWith("Invalid") ? `it should be ${issue.expected ?? "something else"}` : issue.message}`;
}
