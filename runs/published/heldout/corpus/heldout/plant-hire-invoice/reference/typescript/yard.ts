export interface Spell {
  first_day: number;
  return_day: number | null;
  units: number;
}

export function hireSpells(movements: [number, number][]): Spell[] {
  const net = new Map<number, number>();
  for (const [day, units] of movements) {
    if (units === 0) throw new Error("movement of no units");
    net.set(day, (net.get(day) ?? 0) + units);
  }
  const out: Spell[] = [];
  const returned: Spell[] = [];
  for (const [day, change] of [...net].sort(([a], [b]) => a - b)) {
    if (change > 0) out.push({ first_day: day, return_day: null, units: change });
    let returning = -change;
    while (returning > 0) {
      const latest = out.at(-1);
      if (!latest) throw new Error("more returned than is out");
      const units = Math.min(returning, latest.units);
      returned.push({ first_day: latest.first_day, return_day: day, units });
      returning -= units;
      latest.units -= units;
      if (latest.units === 0) out.pop();
    }
  }
  return [...returned, ...out].sort((a, b) => a.first_day - b.first_day);
}
