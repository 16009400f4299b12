function dayNumber(text: string): number {
  return Date.parse(text) / 86400000;
}

export function dateText(day: number): string {
  return new Date(day * 86400000).toISOString().slice(0, 10);
}

function weekdayOf(day: number): number {
  return ((day + 3) % 7) + 1;
}

export function addUp(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function daysOf(firstDay: string, lastDay: string): string[] {
  if (lastDay < firstDay) throw new Error("the span ends before it starts");
  const first = dayNumber(firstDay);
  return Array.from({ length: dayNumber(lastDay) - first + 1 }, (_, i) => dateText(first + i));
}

export function leaveMinutes(firstDay: string, lastDay: string, weekHours: number[], holidays: string[]): number {
  const days = daysOf(firstDay, lastDay).filter((day) => !holidays.includes(day));
  return 60 * addUp(days.map((day) => weekHours[weekdayOf(dayNumber(day)) - 1]));
}
