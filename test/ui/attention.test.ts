import { describe, expect, it } from "vitest";
import { Attention, OUTCOME_SHOWN_MS } from "../../src/ui/waiting/attention.ts";

const nowhere = () => false;
const everywhere = () => true;
const ASKED = { phase: "open", isMine: true } as const;
const ASKED_OF_ANOTHER = { phase: "open", isMine: false } as const;
const WORKING = { phase: "working", isMine: false } as const;
const OFFERED = { phase: "done", isMine: true } as const;
const DONE = { phase: "done", isMine: false } as const;

describe("what waits for a user", () => {
  it("holds a question up whenever it is out of sight, though it was seen, put away or the round has passed", () => {
    const attention = new Attention();
    attention.note("a", ASKED, false, 0);
    expect(attention.due(everywhere, 0)).toEqual([]);
    attention.putAway("a");
    attention.lapseOffers();
    expect(attention.due(nowhere, 1e9)).toEqual([{ id: "a", call: "question" }]);
  });

  it("shows what came of anyone's answer for a while, and nothing of an action whose outcome showed already", () => {
    const attention = new Attention();
    for (const status of [ASKED_OF_ANOTHER, WORKING, DONE]) attention.note("asked", status, true, 10);
    for (const status of [WORKING, DONE]) attention.note("plain", status, true, 10);
    for (const status of [{ phase: "proposed", isMine: true } as const, DONE])
      attention.note("applied", status, true, 10);
    attention.note("asked", DONE, false, 20);
    expect(attention.due(nowhere, 9 + OUTCOME_SHOWN_MS)).toEqual([{ id: "asked", call: "outcome" }]);
    expect(attention.due(nowhere, 10 + OUTCOME_SHOWN_MS)).toEqual([]);
    expect(attention.isIdle).toBe(true);
  });

  it.each([
    ["seen in the log", (attention: Attention) => attention.due(everywhere, 0)],
    ["put away", (attention: Attention) => attention.putAway("a")],
    ["lapsed", (attention: Attention) => attention.lapseOffers()],
    ["taken", (attention: Attention) => attention.note("a", DONE, false, 0)],
    ["undone", (attention: Attention) => attention.note("a", { phase: "void", isMine: false }, true, 0)],
  ])("drops an offer that was %s, and does not raise it again unless it is made again", (_how, end) => {
    const attention = new Attention();
    attention.note("a", OFFERED, true, 0);
    attention.note("a", OFFERED, false, 0);
    expect(attention.due(nowhere, 0)).toEqual([{ id: "a", call: "offer" }]);
    end(attention);
    attention.note("a", OFFERED, false, 0);
    expect(attention.due(nowhere, 0)).toEqual([]);
    attention.note("a", OFFERED, true, 0);
    expect(attention.due(nowhere, 0)).toHaveLength(1);
  });

  it("puts questions first, the oldest at the top, and hands one over when it falls to someone else", () => {
    const attention = new Attention();
    attention.note("offer", OFFERED, true, 0);
    for (const id of ["first", "second", "third"]) attention.note(id, ASKED, true, 0);
    attention.note("second", ASKED_OF_ANOTHER, false, 0);
    expect(attention.due(nowhere, 0).map(({ id }) => id)).toEqual(["first", "third", "offer"]);
  });
});
