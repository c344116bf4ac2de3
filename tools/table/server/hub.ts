import * as v from "valibot";
import type { RawData, WebSocket } from "ws";
import { type Data, messageOf } from "../common/data.ts";
import {
  type Breakage,
  CORE_VERSIONS,
  type Generation,
  type Seat,
  type ServerMessage,
  USERS,
  type World,
  type Write,
} from "../common/protocol.ts";
import { byId } from "../common/world.ts";
import { clockWriteFor } from "./clock.ts";
import { delayLine } from "./delay.ts";
import type { BuiltSystem } from "./system.ts";
import { commit, REQUEST } from "./writes.ts";

export interface LoggedWrite {
  user: Seat;
  connection: number;
  action: Write["action"];
  type: string;
  /** The parent's UUID. */
  parent: string | null;
  ids: string[];
}

/** Cuts off the connection that makes the `nth` next write (1 is the very next) of a user, or of a connection. */
export interface Drop {
  user?: Seat;
  connection?: number;
  nth: number;
  when: "before" | "after";
}

interface Client {
  id: number;
  seat: Seat;
  generation: Generation;
  socket: WebSocket;
  dropped: boolean;
  send(message: ServerMessage): void;
}

interface HubOptions {
  world: World;
  system: BuiltSystem;
  broken: Breakage[];
  nextDelay: () => number;
  onChange: () => void;
}

function parseRequest(raw: RawData): v.InferOutput<typeof REQUEST> | undefined {
  try {
    return v.parse(REQUEST, JSON.parse(Buffer.isBuffer(raw) ? raw.toString() : ""));
  } catch {
    return undefined;
  }
}

const indexEntry = ({ _id, name, img, type }: Data): Data => ({ _id, name, img, type });

/** Puts all clients' writes in one order, and tells every client of each. */
export class Hub {
  readonly writes: LoggedWrite[] = [];
  readonly #options: HubOptions;
  readonly #clients = new Set<Client>();
  readonly #drops = new Map<Drop, (connection: number) => void>();
  #connections = 0;

  constructor(options: HubOptions) {
    this.#options = options;
  }

  join(socket: WebSocket, seat: Seat, generation: Generation): void {
    const { world, system, broken, nextDelay } = this.#options;
    const [inbound, outbound] = [delayLine(nextDelay), delayLine(nextDelay)];
    const send = (message: ServerMessage): void => {
      const text = JSON.stringify(message);
      outbound(() => {
        socket.send(text);
      });
    };
    const client: Client = { id: ++this.#connections, seat, generation, socket, dropped: false, send };
    const userId = USERS[seat]._id;
    if (!this.#isOnline(seat))
      for (const other of this.#clients) other.send({ kind: "presence", userId, active: true });
    this.#clients.add(client);
    const online = [...this.#clients].map((other) => USERS[other.seat]._id);
    const indexes = Object.fromEntries([...system.packs].map(([name, documents]) => [name, documents.map(indexEntry)]));
    send({ kind: "welcome", userId, generation, broken, manifest: system.manifest, world, indexes, online });

    socket.on("message", (raw) => {
      inbound(() => {
        this.#receive(client, raw);
      });
    });
    socket.on("error", () => {
      this.#cutOff(client);
    });
    socket.on("close", () => {
      inbound(() => {
        this.#cutOff(client);
      });
    });
  }

  /** Resolves to the connection's number once it has been dropped. */
  drop(drop: Drop): Promise<number> {
    return new Promise((resolve) => this.#drops.set({ ...drop }, resolve));
  }

  close(): void {
    for (const client of this.#clients) this.#cutOff(client);
  }

  #isOnline(seat: Seat): boolean {
    return [...this.#clients].some((client) => client.seat === seat);
  }

  #cutOff(client: Client): void {
    client.dropped = true;
    client.socket.terminate();
    if (!this.#clients.delete(client) || this.#isOnline(client.seat)) return;
    for (const other of this.#clients) other.send({ kind: "presence", userId: USERS[client.seat]._id, active: false });
  }

  #dueDrop(client: Client): Drop["when"] | undefined {
    for (const [drop, resolve] of this.#drops) {
      if ((drop.user ?? client.seat) !== client.seat || (drop.connection ?? client.id) !== client.id) continue;
      if (--drop.nth > 0) continue;
      this.#drops.delete(drop);
      resolve(client.id);
      return drop.when;
    }
    return undefined;
  }

  #receive(client: Client, raw: RawData): void {
    if (client.dropped) return;
    const asked = parseRequest(raw);
    const due = asked ? this.#dueDrop(client) : "before";
    if (due) this.#cutOff(client);
    if (!asked || due === "before") return;
    try {
      this.#write(client, asked.write, asked.request);
    } catch (error) {
      client.send({ kind: "refused", reason: messageOf(error), request: asked.request });
    }
  }

  #write(client: Client, asked: Write, request: number): void {
    const { world, system, broken, onChange } = this.#options;
    const userId = USERS[client.seat]._id;
    if (broken.includes("keepAuthor") && asked.action === "update")
      for (const entry of asked.data) delete entry["author"];
    const write = commit(world, byId(world.User, userId) ?? USERS[client.seat], asked, {
      lastModifiedBy: broken.includes("noLastModifiedBy") ? null : userId,
      coreVersion: CORE_VERSIONS[client.generation],
      systemVersion: system.manifest.version,
    });
    const clock = clockWriteFor(world, write);
    if (clock) for (const other of this.#clients) other.send({ kind: "written", write: clock, userId });
    if (broken.includes("dropOptions")) write.options = {};
    this.writes.push({
      user: client.seat,
      connection: client.id,
      action: write.action,
      type: write.type,
      parent: write.parent.map(({ type, id }) => `${type}.${id}`).join(".") || null,
      ids: write.data.map((entry) => String(entry["_id"])),
    });
    for (const other of this.#clients)
      other.send({ kind: "written", write, userId, ...(other === client && { request }) });
    onChange();
  }
}
