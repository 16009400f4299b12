export interface Rates {
  day_cents: number;
  week_cents: number;
  month_cents: number;
}

export function bestPrice(days: number, rates: Rates): number {
  if (days < 0) throw new Error("negative days");
  const blocks = [
    [1, rates.day_cents],
    [5, rates.week_cents],
    [20, rates.month_cents],
  ];
  const best = [0];
  for (let covered = 1; covered <= days; covered++) {
    best.push(Math.min(...blocks.map(([length, cents]) => best[Math.max(covered - length, 0)] + cents)));
  }
  return best[days];
}
