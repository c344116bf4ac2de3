import { MOST_ROUNDS } from "../../forecast/fights/encounter.ts";
import { type FairFight, FIGHTS_READ } from "../../forecast/runs/fair-fight.ts";
import { dangerOf, type Grade, gradeOf, GRADES, type Point, THRESHOLDS } from "../../forecast/runs/fair-search.ts";
import { t } from "../../foundry/core/i18n.ts";
import type { DangerChart, FairAnswerView, VerdictView } from "../contexts/forecast-pages.ts";
import { percent } from "../odds/figures.ts";
import { chance, extent } from "./figures.ts";
import type { FairWork } from "./jobs.ts";
import { unplayedView } from "./unplayed-view.ts";

const MOST_TICKS = 12;
const TICK_STEPS = [1, 2, 5, 10, 20];

function dangerText(point: Point): string {
  return t("Forecast.fair.dangerIs", { ...chance(dangerOf(point)) });
}

function whyNone(grade: Grade, { deadly, most }: FairFight): string {
  if (grade === "easy") return t("Forecast.fair.none.easy");
  if (!deadly) return t("Forecast.fair.none.upTo", { most });
  return t(deadly.count === 1 ? "Forecast.fair.none.one" : "Forecast.fair.none.leap", { count: deadly.count });
}

function verdictOf(grade: Grade, found: FairFight, name: string): VerdictView {
  const point = found[grade];
  const count = point?.count ?? 0;
  return {
    grade,
    label: t(`Forecast.fair.grade.${grade}`),
    rule: t(`Forecast.fair.rule.${grade}`, { threshold: percent(THRESHOLDS[grade]) }),
    count,
    detail: point ? dangerText(point) : whyNone(grade, found),
    useLabel: t("Forecast.fair.useLabel", { count, name }),
  };
}

function notesOf({ isUnhurt, deadly, most, points }: FairFight): string[] {
  const drawn = points.find((point) => gradeOf(point) === "drawn");
  return [
    isUnhurt && t("Forecast.fair.note.unhurt", { fights: FIGHTS_READ }),
    deadly?.count === 1 && t("Forecast.fair.note.oneIsDeadly"),
    !deadly && t("Forecast.fair.note.neverDeadly", { most }),
    drawn && !isUnhurt && t("Forecast.fair.note.drawn", { count: drawn.count, rounds: MOST_ROUNDS }),
  ].filter((note) => typeof note === "string");
}

function chartOf(found: FairFight, name: string): DangerChart {
  const { points } = found;
  const end = points.at(-1)?.count ?? 1;
  const x = (count: number): string => extent((count - 0.5) / end);
  const y = (danger: number): string => extent(1 - danger);
  const step = TICK_STEPS.find((each) => end / each <= MOST_TICKS) ?? end;
  const ticks = Array.from({ length: Math.floor(end / step) }, (_, index) => (index + 1) * step);
  return {
    summary: t("Forecast.fair.chartSummary", { name, end }),
    lines: [
      ...GRADES.map((grade) => ({
        grade,
        y: y(THRESHOLDS[grade]),
        text: `${t(`Forecast.fair.grade.${grade}`)} ${percent(THRESHOLDS[grade])}`,
      })),
      { grade: "middling", y: y(1), text: percent(1) },
    ],
    ticks: ticks.map((count) => ({ x: x(count), text: String(count) })),
    points: points.map((point, index) => {
      const { value, margin } = dangerOf(point);
      const last = points[index - 1] ?? point;
      return {
        grade: gradeOf(point),
        title: `${point.count}: ${dangerText(point)}`,
        isAnswer: GRADES.some((grade) => found[grade] === point),
        x: x(point.count),
        y: y(value),
        lastX: x(last.count),
        lastY: y(dangerOf(last).value),
        top: y(value + margin),
        bottom: y(value - margin),
      };
    }),
  };
}

export function fairAnswerView({ order, result }: FairWork): FairAnswerView | null {
  const monster = order?.cast.foes[0];
  if (!result || !monster) return null;
  const [bout] = order.bouts;
  const { found, unplayed } = result;
  const { name, img } = monster;
  return {
    name,
    img,
    terms: t("Forecast.fair.terms", { hp: bout.encounter.foes[0]?.hp ?? 0, rules: bout.label }),
    notes: notesOf(found),
    verdicts: GRADES.map((grade) => verdictOf(grade, found, name)),
    chart: chartOf(found, name),
    rows: found.points.map((point) => ({
      count: point.count,
      grade: gradeOf(point),
      label: t(`Forecast.fair.grade.${gradeOf(point)}`),
      figures: [dangerOf(point), point.death, point.defeat, point.victory].map(chance),
      fights: point.fights.toLocaleString(),
      useLabel: t("Forecast.fair.useLabel", { count: point.count, name }),
    })),
    unplayed: unplayedView(unplayed, order.cast),
  };
}
