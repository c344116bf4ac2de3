import { readFile } from "node:fs/promises";
import { extname, join, sep } from "node:path";
import type { BuiltSystem } from "./system.ts";

export interface Reply {
  status: number;
  type: string;
  body: string | Buffer;
}

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export const plainReply = (status: number, body: string): Reply => ({
  status,
  type: "text/plain; charset=utf-8",
  body,
});

/** Foundry's own icons are not ours to ship, so each is drawn as its initial. */
function coreIcon(name: string): Reply {
  const body = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64"><rect width="64" height="64" rx="12" fill="#57534e"/><text x="32" y="45" font-family="serif" font-size="38" text-anchor="middle" fill="#fafaf9">${name.charAt(0).toUpperCase()}</text></svg>`;
  return { status: 200, type: "image/svg+xml", body };
}

async function fileIn(folder: string, path: string): Promise<Reply> {
  try {
    const file = join(folder, decodeURIComponent(path));
    if (!file.startsWith(join(folder, sep))) return plainReply(404, "Not found");
    return { status: 200, type: TYPES[extname(file)] ?? "text/plain; charset=utf-8", body: await readFile(file) };
  } catch {
    return plainReply(404, "Not found");
  }
}

export async function serve(path: string, system: BuiltSystem, systemDir: string, clientDir: string): Promise<Reply> {
  const systemPath = `/systems/${system.manifest.id}/`;
  if (path.startsWith(systemPath)) return fileIn(systemDir, path.slice(systemPath.length));
  const icon = /^\/icons\/svg\/([a-z0-9-]+)\.svg$/.exec(path)?.[1];
  if (icon) return coreIcon(icon);
  const pack = path.startsWith("/packs/") ? system.packs.get(path.slice("/packs/".length)) : undefined;
  if (pack) return { status: 200, type: "application/json", body: JSON.stringify(pack) };
  return fileIn(clientDir, path === "/" ? "index.html" : path === "/game" ? "game.html" : path);
}
