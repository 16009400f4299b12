export interface Stay {
  arrival_day: number;
  pickup_day: number;
  free_days: number;
  closures: number[];
  holds: [number, number][];
}

export interface Bill {
  last_free_day: number;
  lines: [number, number][];
  total_cents: number;
}

function nextWorkingDay(after: number, closures: number[]): number {
  let day = after + 1;
  while (day % 7 > 4 || closures.includes(day)) day++;
  return day;
}

function rateOfStep(step: number, tariff: [number, number][]): number {
  let reach = 0;
  for (const [length, rate] of tariff) {
    reach += length;
    if (step <= reach) return rate;
  }
  return tariff[tariff.length - 1][1];
}

export function storageBill(stay: Stay, tariff: [number, number][]): Bill {
  const { pickup_day: pickup, closures, holds } = stay;
  if (pickup < stay.arrival_day || tariff.length === 0 || holds.some(([first, last]) => last < first)) {
    throw new Error("bad stay or tariff");
  }
  const isHeld = (day: number) => holds.some(([first, last]) => first <= day && day <= last);

  let lastFree = stay.arrival_day;
  for (let used = 0; used < stay.free_days; ) {
    lastFree = nextWorkingDay(lastFree, closures);
    if (!isHeld(lastFree)) used++;
  }

  const firstOverdue = pickup === nextWorkingDay(lastFree, closures) ? pickup : lastFree + 1;
  const lines: [number, number][] = [];
  let steps = 0;
  let total = 0;
  for (let day = firstOverdue; day <= pickup; day++) {
    const rate = isHeld(day) ? tariff[0][1] : rateOfStep(++steps, tariff);
    if (closures.includes(day)) continue;
    const line = lines.at(-1);
    if (line && line[1] === rate) line[0]++;
    else lines.push([1, rate]);
    total += rate;
  }
  return { last_free_day: lastFree, lines, total_cents: total };
}
