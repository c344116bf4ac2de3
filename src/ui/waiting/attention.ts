/** Why a card should be seen, the most pressing first: it holds up the fight, offers something, or was just answered. */
const CALLS = ["question", "offer", "outcome"] as const;
export type Call = (typeof CALLS)[number];

/** How a card stands with this user. */
export interface CardStatus {
  /** `open` waits for anyone at all, as does `proposed`, whose outcome already shows. The referee has one that is `working`. */
  readonly phase: "open" | "proposed" | "working" | "done" | "void";
  /** Whether it has a button that falls to this user. */
  readonly isMine: boolean;
}

export const OUTCOME_SHOWN_MS = 8000;

/** Keeps track of the cards that one user has yet to see or answer. */
export class Attention {
  readonly #open = new Set<string>();
  readonly #calls = new Map<string, { readonly call: Call; readonly since: number }>();

  get isIdle(): boolean {
    return this.#calls.size === 0;
  }

  idsOf(...calls: Call[]): string[] {
    return [...this.#calls].flatMap(([id, { call }]) => (calls.includes(call) ? id : []));
  }

  /** `isNews` is false for a card that is only being looked at again, whose old offer is not raised anew. */
  note(id: string, { phase, isMine }: CardStatus, isNews: boolean, now: number): void {
    if (phase === "working") return;
    const before = this.#calls.get(id)?.call;
    const wasOpen = this.#open.delete(id);
    if (phase === "open") this.#open.add(id);

    let call: Call | null = null;
    if ((phase === "open" || phase === "proposed") && isMine) call = "question";
    else if (phase === "done" && isMine && (isNews || before)) call = "offer";
    else if (phase === "done" && (wasOpen || before === "outcome")) call = "outcome";

    if (!call) this.#calls.delete(id);
    else if (call !== before) this.#calls.set(id, { call, since: now });
  }

  /** A question cannot be put away. */
  putAway(id: string): void {
    if (this.#calls.get(id)?.call !== "question") this.#calls.delete(id);
  }

  /** Whatever was offered before now stays on its card, and is no longer held up. */
  lapseOffers(): void {
    for (const id of this.idsOf("offer")) this.#calls.delete(id);
  }

  /** Those to hold up now. Anything but a question has been told once the chat log has shown it. */
  due(isInSight: (id: string) => boolean, now: number): { id: string; call: Call }[] {
    const unseen = [...this.#calls].flatMap(([id, { call, since }]) => {
      const isTold = isInSight(id) || (call === "outcome" && now - since >= OUTCOME_SHOWN_MS);
      if (isTold) this.putAway(id);
      return isTold ? [] : { id, call };
    });
    return unseen.sort((a, b) => CALLS.indexOf(a.call) - CALLS.indexOf(b.call));
  }
}
