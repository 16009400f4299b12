export interface Random {
  draws: number[];
}

export function patrolTimes(shiftMinutes: number, windowMinutes: number, gapMinutes: number, random: Random): number[] {
  if (shiftMinutes < 0 || gapMinutes < 0 || windowMinutes < 1) throw new Error("out of range");
  const picks: number[] = [];
  let allowed = 0;
  for (let start = 0; start < shiftMinutes; start += windowMinutes) {
    const earliest = Math.max(start, allowed);
    const stop = Math.min(start + windowMinutes, shiftMinutes);
    if (earliest >= stop) continue;
    if (picks.length === random.draws.length) throw new Error("out of draws");
    const pick = earliest + Math.floor(random.draws[picks.length] * (stop - earliest));
    picks.push(pick);
    allowed = pick + gapMinutes;
  }
  return picks;
}
