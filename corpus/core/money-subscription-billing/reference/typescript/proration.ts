export function dayNumber(text: string): number {
  return Date.parse(text) / 86400000;
}

export function unusedCents(priceCents: number, starts: string, ends: string, day: string): number {
  if (day < starts || day >= ends) throw new Error("the day is outside the period");
  const length = dayNumber(ends) - dayNumber(starts);
  return Math.floor((2 * priceCents * (dayNumber(ends) - dayNumber(day)) + length) / (2 * length));
}
