import { viewedLevelId } from "../../foundry/core/viewed-level.ts";
import { t } from "../../foundry/core/i18n.ts";
import { cardOf } from "../../foundry/cards/card.ts";
import { BENCH_ID } from "../../foundry/self-check/bench.ts";
import { type Checks, until } from "../../foundry/self-check/check.ts";
import { ask, button } from "../dialogs/dialogs.ts";
import { webCrew } from "../forecast/web-crew.ts";
import { MapDrawing } from "../map/layer.ts";

function missingFrom(element: Element, selectors: readonly string[]): string[] {
  return selectors.filter((selector) => !element.querySelector(selector));
}

/** Assumptions about Foundry's own pages, which the system draws into. */
export const PAGE_CHECKS: Checks = {
  async card() {
    const message = game.messages.find((each) => JSON.stringify(cardOf(each)).includes(BENCH_ID));
    return message ? [missingFrom(await message.renderHTML(), [".message-content .wpg-card button"]), []] : null;
  },

  async dialog() {
    let missing: unknown;
    const label = t("SelfCheck.title");
    const one = ["a", "b"].map((value) => ({ value, label, chosen: value === "b" }));
    const answers = await ask({
      title: "SelfCheck.title",
      fields: [
        { name: "one", label, one },
        { name: "many", label, many: one },
      ],
      buttons: [button("done", "Ask.done")],
      onRender(element) {
        missing = missingFrom(element, ["[role=status]", "fieldset", "button.wpg-primary"]);
        setTimeout(() => element.querySelector<HTMLElement>("[data-action=done]")?.click());
      },
    });
    return [
      [missing, answers?.text("one"), answers?.all("many")],
      [[], "b", ["b"]],
    ];
  },

  async sheets({ hero, monster }) {
    const seen: boolean[] = [];
    for (const { sheet } of [hero.actor, monster.actor, ...hero.actor.items.contents]) {
      if (!(sheet instanceof foundry.applications.api.ApplicationV2)) continue;
      try {
        await sheet.render({ force: true });
        await sheet.render();
        const isStyled = getComputedStyle(sheet.element).getPropertyValue("--wpg-paper") !== "";
        seen.push(isStyled && !missingFrom(sheet.element, [".window-content input[name=name]"]).length);
      } finally {
        await sheet.close();
      }
    }
    return [seen, [true, true, true]];
  },

  async tracker() {
    if (!ui.combat.viewed?.turns.some(({ actor }) => actor)) return null;
    let rendered: Element | undefined;
    Hooks.once("renderCombatTracker", (_tracker, html) => {
      rendered = html;
    });
    await ui.combat.render();
    // A tracker that is not on screen is left undecorated.
    await until(
      () => rendered?.querySelector(rendered.checkVisibility() ? ".combatant .wpg" : "li[data-combatant-id]"),
      "the tracker's rows",
    );
    return [
      missingFrom(ui.combat.element, [".combatant .token-name .name", ".combatant-controls", ".combat-tracker-header"]),
      [],
    ];
  },

  screen() {
    const members = [typeof ui.sidebar.changeTab, typeof ui.sidebar.expand, typeof ui.combat.renderPopout];
    const missing = missingFrom(document.body, ["#sidebar", "#chat-notifications", "#hotbar [data-slot]"]);
    const knowsLevel = game.release.generation < 14 || !canvas.ready || viewedLevelId() !== null;
    return [
      [members, missing, knowsLevel],
      [["function", "function", "function"], [], true],
    ];
  },

  map() {
    const drawing = new MapDrawing();
    const graphics = drawing
      .fresh()
      ?.lineStyle(1, 0, 1)
      .beginFill(0, 1)
      .drawPolygon([0, 0, 1, 0, 1, 1])
      .drawCircle(0, 0, 1);
    drawing.remove();
    const lacks = (token: foundry.canvas.placeables.Token): boolean =>
      typeof token.setTarget !== "function" ||
      typeof token.isVisible !== "boolean" ||
      typeof token.nameplate?.text !== "string" ||
      !Number.isFinite(token.center.x);
    return graphics
      ? [
          [typeof canvas.controls?.debug.addChild, canvas.tokens?.placeables.some(lacks)],
          ["function", false],
        ]
      : null;
  },

  async worker() {
    const crew = webCrew(1);
    const answer = await crew.ask({ do: "answer" }).catch(() => "not loaded");
    crew.dismiss();
    return [answer, true];
  },
};
