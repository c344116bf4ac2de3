import { t } from "../../foundry/core/i18n.ts";
import { readSpan } from "../../rules/time/span.ts";
import { attempt } from "../commands/attempt.ts";
import { type Answers, ask, button } from "../dialogs/dialogs.ts";

const UNITS = ["rounds", "turns", "hours", "days"] as const;

function spanIn(answers: Answers): ReturnType<typeof readSpan> {
  return readSpan(Object.fromEntries(UNITS.map((unit) => [unit, answers.number(unit)])));
}

export async function askToPassTime(): Promise<void> {
  const amounts = UNITS.map((name) => ({
    name,
    label: t(`Turn.unit.${name}`),
    number: null,
    ifBlank: 0,
    accepts: { min: 0 },
  }));
  const answers = await ask({
    title: "Turn.longer",
    text: t("Turn.howLong"),
    fields: [...amounts, { name: "rest", label: t("Turn.resting"), tick: false }],
    buttons: [button("pass", "Turn.pass")],
    check: (given) => ("fault" in spanIn(given) ? { name: "turns", text: t("Turn.badSpan") } : null),
  });
  const span = answers && spanIn(answers);
  if (span && "seconds" in span)
    await attempt({ do: "passTime", seconds: span.seconds, ...(answers.tick("rest") && { rest: true }) });
}
