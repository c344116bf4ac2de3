import { type Request, RequestSchema } from "../../referee/request.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";

export function hasRequest(message: ChatMessage.Implementation): boolean {
  return message.getFlag(SYSTEM_ID, "request") !== undefined;
}

export function requestOf(message: ChatMessage.Implementation): Request | null {
  return readStoredJson(RequestSchema, message.getFlag(SYSTEM_ID, "request"));
}

export function requestFlags(request: Request): { [SYSTEM_ID]: { request: string } } {
  return { [SYSTEM_ID]: { request: JSON.stringify(request) } };
}
