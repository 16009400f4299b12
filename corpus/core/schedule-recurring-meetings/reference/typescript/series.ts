import { Rule, parseRule } from "./rules";
import { dateText, dayNumber, weekStart, weekdayOf } from "./weeks";

export interface Edit {
  original: string;
  moved_to: string | null;
}

function monthLength(year: number, month: number): number {
  return new Date(Date.UTC(year, month, 0)).getUTCDate();
}

function monthStart(year: number, month: number): number {
  return Date.UTC(year, month - 1, 1) / 86400000;
}

function periodDays(frequency: string, firstDay: string, period: number): number[] {
  const run = (start: number, length: number): number[] => Array.from({ length }, (_, i) => start + i);
  if (frequency === "day") return [dayNumber(firstDay) + period];
  if (frequency === "week") return run(dayNumber(weekStart(firstDay)) + 7 * period, 7);
  const [year, month] = firstDay.split("-").map(Number);
  return run(monthStart(year, month + period), monthLength(year, month + period));
}

function candidates({ weekdays, month_days, pick }: Rule, days: number[], usual: number): number[] {
  if (weekdays.length === 0 && month_days.length === 0) return days.slice(usual, usual + 1);
  return days
    .filter((_, i) => month_days.length === 0 || month_days.includes(i + 1) || month_days.includes(i - days.length))
    .filter((day) => weekdays.length === 0 || weekdays.includes(weekdayOf(day)))
    .filter((_, i, all) => pick === null || pick === i + 1 || pick === i - all.length);
}

export function meetingDays(
  firstDay: string,
  rule: string,
  edits: Edit[],
  viewFirst: string,
  viewLast: string,
): string[] {
  if (viewLast < viewFirst) throw new Error("the view ends before it starts");
  const parsed = parseRule(rule);
  const moves = new Map(edits.map((edit) => [edit.original, edit.moved_to]));
  const horizon = Math.max(...[viewLast, ...moves.keys()].map(dayNumber));
  const usual = periodDays(parsed.frequency, firstDay, 0).indexOf(dayNumber(firstDay));
  const found: string[] = [];
  for (let period = 0; ; period += parsed.interval) {
    const days = periodDays(parsed.frequency, firstDay, period);
    if (days[0] > horizon) break;
    found.push(...candidates(parsed, days, usual).map(dateText));
  }
  return found
    .filter((day) => day >= firstDay)
    .slice(0, parsed.total ?? Infinity)
    .flatMap((day) => (moves.has(day) ? (moves.get(day) ?? []) : day))
    .filter((day) => viewFirst <= day && day <= viewLast)
    .sort();
}
