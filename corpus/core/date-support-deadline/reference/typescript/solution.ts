export interface Shift {
  weekday: number;
  opens: number;
  closes: number;
}

export interface Pause {
  starts: string;
  ends: string | null;
}

function dayNumber(text: string): number {
  return Date.parse(text) / 86400000;
}

function weekdayOf(day: number): number {
  return ((day + 3) % 7) + 1;
}

function minuteNumber(moment: string): number {
  return Date.parse(`${moment.replace(" ", "T")}Z`) / 60000;
}

export function replyDeadline(
  opened: string,
  budgetMinutes: number,
  shifts: Shift[],
  holidays: string[],
  pauses: Pause[],
): string | null {
  const paused = pauses.map((p) => [minuteNumber(p.starts), p.ends === null ? Infinity : minuteNumber(p.ends)]);
  if (budgetMinutes < 0 || paused.some(([first, stop]) => stop < first)) throw new Error("negative budget or pause");
  if (budgetMinutes === 0) return opened;
  const closed = new Set(holidays.map(dayNumber));
  const staffed = (minute: number, shift: Shift): boolean => {
    const day = Math.floor((minute - shift.opens) / 1440);
    const length = shift.closes - shift.opens + (shift.closes > shift.opens ? 0 : 1440);
    return weekdayOf(day) === shift.weekday && !closed.has(day) && (minute - shift.opens) % 1440 < length;
  };
  const start = minuteNumber(opened);
  let left = budgetMinutes;
  for (let minute = start; minute < start + 86400; minute++) {
    if (paused.some(([first, stop]) => first <= minute && minute < stop)) continue;
    if (shifts.some((shift) => staffed(minute, shift))) left--;
    if (left === 0) return new Date((minute + 1) * 60000).toISOString().slice(0, 16).replace("T", " ");
  }
  return null;
}
