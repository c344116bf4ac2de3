import type { AnyObject } from "fvtt-types/utils";
import { inBackground, t, warn } from "../../foundry/core/i18n.ts";
import { shippedGoods, worldItems } from "../../foundry/world/goods.ts";
import { MOST_WARES } from "../../rules/deals/trade.ts";
import { isForSale } from "../../rules/sheets/prices.ts";
import { participantOf } from "../commands/holders.ts";
import { trade } from "../commands/trade.ts";
import type { ShopView } from "../contexts/town.ts";
import { templatePath, type WindowViewOf } from "../rendering/templates.ts";
import { PatchedWindow } from "../windows/patched-window.ts";
import type { Commands, Listeners } from "../windows/window.ts";
import { type Browsing, onShow, shopView } from "./shop-view.ts";
import { byName, type Stocked, stockOf } from "./stock.ts";

const PARTS = { body: { template: templatePath("town/shop") } };
const SEARCH = '[name="search"]';
const REDRAW_PAUSE_MS = 40;
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** Read again once an item in the sidebar has changed. */
let worldStock: Stocked[] | undefined;

/** Each customer's shop, by its actor's UUID. */
const shops = new Map<string, ShopWindow>();

/** One character's or party's visit to the shop. */
class ShopWindow extends PatchedWindow<WindowViewOf<typeof PARTS>> {
  static override DEFAULT_OPTIONS = {
    id: "wpg-shop-{id}",
    classes: ["wpg-shop"],
    window: { icon: "fa-solid fa-store", resizable: true },
    position: { width: 880, height: 640 },
  };

  static override PARTS = PARTS;

  readonly #browsing: Browsing = { search: "", shelf: "", basket: new Map() };

  constructor(
    readonly actor: Actor.Implementation,
    private readonly shipped: readonly Stocked[],
  ) {
    super();
  }

  override get title(): string {
    return t("Shop.title", { name: this.actor.name });
  }

  protected readonly commands: Commands = {
    shelf: (shelf) => {
      this.#browsing.shelf = shelf;
      return this.#search("");
    },
    more: (source) => this.#take(source, 1),
    fewer: (source) => this.#take(source, -1),
    buy: () => this.once(() => this.#buy(false)),
    free: () => this.once(() => this.#buy(true)),
  };

  protected override readonly listeners: Listeners = {
    input: ({ value }) => this.#search(value),
  };

  protected view(): ShopView {
    return shopView(this.actor, this.#stock, this.#browsing);
  }

  /** Takes the thing of just that name, or else the first that was found. With nothing typed, goes to the till. */
  protected async entered({ value }: HTMLInputElement): Promise<void> {
    const name = value.trim().toLowerCase();
    const found = name ? onShow(this.#stock, this.#browsing) : [];
    const ware = found.find((each) => each.name.toLowerCase() === name) ?? found[0];
    if (ware) await Promise.all([this.#take(ware.source, 1), this.#search("")]);
    else if (!name) this.focusOn('[data-command="buy"]');
  }

  protected override async _onFirstRender(context: AnyObject, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", (event) => {
      this.#step(event);
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    shops.delete(this.actor.uuid);
  }

  get #stock(): Stocked[] {
    const own = (worldStock ??= stockOf(worldItems()).filter(isForSale));
    // A world's own copy of a thing, with its own price, takes the compendium's place.
    const shipped = this.shipped.filter(({ name }) => !own.some((ware) => ware.name === name));
    return [...own, ...shipped].sort(byName);
  }

  async #search(text: string): Promise<void> {
    const box = this.element.querySelector<HTMLInputElement>(SEARCH);
    if (box && !text) box.value = "";
    this.#browsing.search = text;
    this.element.querySelector(".wpg-scroll")?.scrollTo({ top: 0 });
    await this.refresh();
  }

  /** Tab stops once on each shelf, and the arrows go through its wares. */
  #step(event: KeyboardEvent): void {
    const stops = [...this.element.querySelectorAll<HTMLElement>(`${SEARCH}, .wpg-ware`)];
    const [at, step] = [stops.indexOf(event.target as HTMLElement), STEPS[event.key]];
    if (at < 0 || !step) return;
    event.preventDefault();
    event.stopPropagation();
    stops[at + step]?.focus();
  }

  async #take(source: string, lots: number): Promise<void> {
    const { basket } = this.#browsing;
    const count = (basket.get(source) ?? 0) + lots;
    if (!basket.has(source) && basket.size >= MOST_WARES) warn(t("Shop.full", { most: MOST_WARES }));
    else if (count > 0) basket.set(source, count);
    else basket.delete(source);
    await this.refresh();
    if (count <= 0) this.focusOn(SEARCH);
  }

  async #buy(isFree: boolean): Promise<void> {
    const stocked = new Set(this.#stock.map(({ source }) => source));
    const wares = [...this.#browsing.basket].flatMap(([source, count]) =>
      stocked.has(source) ? { source, count } : [],
    );
    const by = participantOf(this.actor).id;
    if (await trade(this.actor, { do: "buy", by, wares, ...(isFree && { free: true }) })) await this.close();
  }
}

const redraw = foundry.utils.debounce(() => {
  for (const shop of shops.values()) inBackground(shop.refresh());
}, REDRAW_PAUSE_MS);

for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
  Hooks.on(hook, ({ parent }: Item.Implementation) => {
    if (!parent) worldStock = undefined;
    redraw();
  });
Hooks.on("updateActor", redraw);
Hooks.on("deleteActor", ({ uuid }) => {
  inBackground(Promise.resolve(shops.get(uuid)?.close()));
});

export async function openShop(actor: Actor.Implementation): Promise<void> {
  const shipped = stockOf(await shippedGoods()).filter(isForSale);
  const shop = shops.get(actor.uuid) ?? new ShopWindow(actor, shipped);
  shops.set(actor.uuid, shop);
  await shop.render({ force: true });
}
