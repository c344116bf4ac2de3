import { asText } from "../../common/data.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { generation, session } from "../core/session.ts";
import { strict } from "../core/strict.ts";
import { DataField } from "../data/fields.ts";
import { currentUser } from "../documents/user.ts";
import { button, type Child, h, on, part, refill } from "../html/dom.ts";
import { menuConfigs, readSetting, type SettingConfig, settingConfigs, writeSetting } from "../store/settings.ts";

const hintOf = (hint: string | undefined): Child => hint && h("p", { class: "hint" }, i18n.localize(hint));

function control(id: string, config: SettingConfig): HTMLElement {
  const value = readSetting(id);
  const choices =
    config.choices ??
    (config.type instanceof DataField ? (config.type.options.choices as SettingConfig["choices"]) : undefined);
  if (choices) {
    const options = Object.entries(choices).map(([key, label]) =>
      h("option", { value: key, selected: key === asText(value) }, i18n.localize(label)),
    );
    const select = h("select", { name: id }, ...options);
    return on(select, "change", () => writeSetting(id, select.value));
  }
  const isSwitch = typeof value === "boolean";
  const input = h(
    "input",
    isSwitch
      ? { name: id, type: "checkbox", checked: value }
      : { name: id, type: typeof value === "number" ? "number" : "text", value: asText(value) },
  );
  return on(input, "change", () => writeSetting(id, isSwitch ? input.checked : input.value));
}

export function drawSettings(): void {
  const { isGM } = currentUser();
  const { title, version } = session().manifest;
  const menus = [...menuConfigs]
    .filter(([, { restricted }]) => isGM || !restricted)
    .map(([id, { name, label, hint, type: Menu }]) =>
      h(
        "div",
        { class: "setting" },
        button(i18n.localize(label ?? name ?? id), () => new Menu().render({ force: true }), { "data-key": id }),
        hintOf(hint),
      ),
    );
  const fields = [...settingConfigs]
    .filter(([, { config, scope }]) => config && (isGM || scope !== "world"))
    .map(([id, config]) =>
      h(
        "div",
        { class: "setting" },
        h("label", {}, h("span", {}, i18n.localize(config.name ?? id)), control(id, config)),
        hintOf(config.hint),
      ),
    );
  const element = part("settings");
  refill(
    element,
    h(
      "section",
      { class: "info" },
      h("h2", {}, `${title} ${version}`),
      h("p", { class: "hint" }, `On the practice table, in v${generation()} mode.`),
    ),
    h("section", { class: "settings flexcol" }, ...menus, ...fields),
    h("section", { class: "documentation flexcol" }, h("a", { href: "/" }, "Change seat")),
  );
  Hooks.callAll("renderSettings", strict("Settings", { element }), element, {}, {});
}
