import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { codeOf } from "../../shared/error-code.ts";
import { messageOf } from "../common/data.ts";
import { type Breakage, type Generation, isSeat, type World } from "../common/protocol.ts";
import { type Delay, delaySource } from "./delay.ts";
import { TableError } from "./errors.ts";
import { plainReply, serve } from "./files.ts";
import { type Drop, Hub, type LoggedWrite } from "./hub.ts";
import { lockFolder } from "./lock.ts";
import { emptyWorld, seededWorld } from "./seed.ts";
import { loadSystem } from "./system.ts";
import { readWorld, WorldSaver } from "./world-file.ts";

export interface TableOptions {
  systemDir: string;
  clientDir: string;
  dataDir: string;
  /** 0 takes any free port. */
  port?: number;
  /** For pages that do not ask for one. */
  generation?: Generation;
  delay?: Delay;
  empty?: boolean;
  broken?: Breakage[];
}

export interface RunningTable {
  url: string;
  /** The server's live copy. */
  world: World;
  writes: LoggedWrite[];
  drop: (drop: Drop) => Promise<number>;
  /** Disconnects everyone and saves the world. */
  close: () => Promise<void>;
}

const LOOPBACK = "127.0.0.1";

/** Another site's page, or its name rebound to this machine, must not reach the world. */
function isOwnPage({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function addressOf({ url = "/" }: IncomingMessage): { path: string; query: URLSearchParams } {
  const [path = "/", query] = url.split("?");
  return { path, query: new URLSearchParams(query) };
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const cause = codeOf(error) === "EADDRINUSE" ? "is already in use" : `cannot be opened (${messageOf(error)})`;
    throw new TableError(`Port ${port} ${cause}. Choose another with --port N, or --port 0 for any free one.`);
  }
}

async function openTable(options: TableOptions, unlock: () => Promise<void>): Promise<RunningTable> {
  const { systemDir, clientDir, dataDir, port = 0, generation = 14, delay = 0, empty = false, broken = [] } = options;
  const system = await loadSystem(systemDir);
  const file = join(dataDir, "world.json");
  const world = (await readWorld(file)) ?? (empty ? emptyWorld() : seededWorld(system));
  const saver = new WorldSaver(file, world);
  const hub = new Hub({ world, system, broken, nextDelay: delaySource(delay), onChange: saver.saveSoon.bind(saver) });

  const server = createServer((request, response) => {
    const reply = isOwnPage(request)
      ? serve(addressOf(request).path, system, systemDir, clientDir)
      : Promise.resolve(plainReply(403, "The practice table answers only its own pages."));
    void reply.then(({ status, type, body }) =>
      response.writeHead(status, { "content-type": type, "cache-control": "no-cache" }).end(body),
    );
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const { query } = addressOf(request);
    const seat = query.get("user") ?? "";
    if (!isOwnPage(request) || !isSeat(seat)) {
      socket.on("error", () => socket.destroy()).end("HTTP/1.1 403 Forbidden\r\n\r\n");
      return;
    }
    const asked = Number(query.get("v"));
    sockets.handleUpgrade(request, socket, head, (client) => {
      hub.join(client, seat, asked === 13 || asked === 14 ? asked : generation);
    });
  });

  const url = `http://${LOOPBACK}:${await listen(server, port)}`;
  saver.saveSoon();
  let closed: Promise<void> | undefined;
  const shutDown = async (): Promise<void> => {
    hub.close();
    server.close().closeAllConnections();
    await saver.save().finally(unlock);
  };
  return { url, world, writes: hub.writes, drop: (drop) => hub.drop(drop), close: () => (closed ??= shutDown()) };
}

/** The folder is locked before its world is read, since a table that is closing may still be saving it. */
export async function startTable(options: TableOptions): Promise<RunningTable> {
  const unlock = await lockFolder(options.dataDir);
  return openTable(options, unlock).catch(async (error: unknown) => {
    await unlock();
    throw error;
  });
}
