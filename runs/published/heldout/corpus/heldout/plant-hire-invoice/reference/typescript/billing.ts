import { bestPrice, type Rates } from "./ratecard";
import { hireSpells } from "./yard";

export interface HireLine {
  first_day: number;
  last_day: number;
  units: number;
  cents: number;
}

export interface HireInvoice {
  lines: HireLine[];
  due_cents: number;
  still_out: number;
}

function chargeableDays(first: number, last: number, holidays: number[]): number {
  let days = 0;
  for (let day = first; day <= last; day++) {
    if (day % 7 < 5 && !holidays.includes(day)) days++;
  }
  return days;
}

export function hireInvoice(
  movements: [number, number][],
  rates: Rates,
  holidays: number[],
  throughDay: number,
  billedCents: number,
): HireInvoice {
  const lines: HireLine[] = [];
  let stillOut = 0;
  for (const { first_day, return_day, units } of hireSpells(movements.filter(([day]) => day <= throughDay))) {
    const last = return_day === null ? throughDay : return_day - 1;
    let days = chargeableDays(first_day, last, holidays);
    if (return_day === null) stillOut += units;
    else days = Math.max(days, 2);
    const cents = units * bestPrice(days, rates);
    if (cents > 0) lines.push({ first_day, last_day: last, units, cents });
  }
  const due = lines.reduce((sum, line) => sum + line.cents, 0) - billedCents;
  return { lines, due_cents: stillOut > 0 && Math.abs(due) < 500 ? 0 : due, still_out: stillOut };
}
