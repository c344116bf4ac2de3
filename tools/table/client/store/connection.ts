import type { ServerMessage, Welcome, Write } from "../../common/protocol.ts";
import type { Document } from "./document.ts";

interface Listeners {
  written(write: Write, userId: string, isOwn: boolean): Document[];
  presence(userId: string, active: boolean): void;
}

const waiting = new Map<number, { resolve(documents: Document[]): void; reject(error: Error): void }>();
const backlog: ServerMessage[] = [];
let socket: WebSocket | undefined;
let listeners: Listeners | undefined;
let requests = 0;

function deliver(message: ServerMessage): void {
  if (!listeners) backlog.push(message);
  else if (message.kind === "presence") listeners.presence(message.userId, message.active);
  else if (message.kind !== "welcome") {
    const request = waiting.get(message.request ?? 0);
    waiting.delete(message.request ?? 0);
    if (message.kind === "refused") request?.reject(new Error(message.reason));
    else {
      const documents = listeners.written(message.write, message.userId, request !== undefined);
      request?.resolve(documents);
    }
  }
}

export function connect(onLost: () => void): Promise<Welcome> {
  return new Promise((resolve) => {
    socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
    socket.addEventListener("close", onLost);
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.kind === "welcome") resolve(message);
      else deliver(message);
    });
  });
}

/** Starts to deliver, with whatever came while the page was loading. */
export function listen(given: Listeners): void {
  listeners = given;
  backlog.splice(0).forEach(deliver);
}

/** Resolves once this page has applied the write. On a lost connection it never settles, as if the tab had closed. */
export function send(write: Write): Promise<Document[]> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) return;
    waiting.set(++requests, { resolve, reject });
    socket.send(JSON.stringify({ request: requests, write }));
  });
}
