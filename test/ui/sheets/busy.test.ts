import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { whileBusy } from "../../../src/ui/rendering/busy.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Presses one button at each of these times, and gives the times of the presses that were heard. */
async function heard(times: number[], work: (release: () => void, page: EventTarget) => Promise<void>) {
  const attributes = new Set<string>();
  const ownerDocument = new EventTarget();
  const button = {
    ownerDocument,
    contains: () => false,
    hasAttribute: (name: string) => attributes.has(name),
    setAttribute: (name: string) => attributes.add(name),
    removeAttribute: (name: string) => attributes.delete(name),
  } as unknown as HTMLElement;
  const started: number[] = [];
  for (const time of times)
    void sleep(time).then(() =>
      whileBusy(button, (release) => {
        started.push(time);
        return work(release, ownerDocument);
      }).catch(() => undefined),
    );
  await vi.runAllTimersAsync();
  return started;
}

test("on a quick line a button is free as soon as its work is done", async () => {
  expect(await heard([0, 20, 41], () => sleep(40))).toEqual([0, 41]);
});

test("on a slow line it also ignores a click that crosses with the answer", async () => {
  expect(await heard([0, 400, 700, 1000], () => sleep(650))).toEqual([0, 1000]);
});

test("time in a dialog is not taken for a slow line", async () => {
  const answered = async (_: unknown, page: EventTarget) => {
    await sleep(2000);
    page.dispatchEvent(new Event("click"));
  };
  expect(await heard([0, 1000, 2001], answered)).toEqual([0, 2001]);
});

test("work that goes on after its request frees the button once", async () => {
  const attack = async (release: () => void) => {
    await sleep(100);
    release();
    await sleep(50);
  };
  expect(await heard([0, 110, 160], attack)).toEqual([0, 110]);
});

test("work that fails frees it too", async () => {
  expect(await heard([0, 10], () => Promise.reject(new Error("refused")))).toEqual([0, 10]);
});
