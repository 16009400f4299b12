export function dayNumber(text: string): number {
  return Date.parse(text) / 86400000;
}

export function dateText(day: number): string {
  return new Date(day * 86400000).toISOString().slice(0, 10);
}

export function weekdayOf(day: number): number {
  return ((day + 3) % 7) + 1;
}

export function weekStart(day: string): string {
  return dateText(dayNumber(day) - weekdayOf(dayNumber(day)) + 1);
}
