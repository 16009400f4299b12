export interface Random {
  draws: number[];
}

export interface Worker {
  minutes: number;
  points: number;
  cap_cents: number | null;
}

export interface Payout {
  shares: number[];
  unpaid_cents: number;
  draws_used: number;
}

function addUp(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function shareTips(poolCents: number, staff: Worker[], random: Random): Payout {
  if (poolCents < 0) throw new Error("negative pool");
  const shares = staff.map(() => 0);
  const weight = (i: number): number => staff[i].minutes * staff[i].points;
  let active = [...staff.keys()].filter((i) => staff[i].minutes >= 30 && staff[i].points > 0);
  let pool = poolCents;
  let total = 0;
  for (;;) {
    total = addUp(active.map(weight));
    const capped = active.filter((i) => pool * weight(i) >= (staff[i].cap_cents ?? Infinity) * total);
    if (capped.length === 0) break;
    for (const i of capped) {
      shares[i] = staff[i].cap_cents ?? 0;
      pool -= shares[i];
    }
    active = active.filter((i) => !capped.includes(i));
  }
  if (active.length === 0) return { shares, unpaid_cents: pool, draws_used: 0 };
  for (const i of active) shares[i] = Math.floor((pool * weight(i)) / total);
  const fraction = (i: number): number => (pool * weight(i)) % total;
  let spare = poolCents - addUp(shares);
  let used = 0;
  for (const level of [...new Set(active.map(fraction))].sort((a, b) => b - a)) {
    const line = active.filter((i) => fraction(i) === level);
    const contested = line.length > spare;
    for (; spare > 0 && line.length > 0; spare--) {
      if (contested && used === random.draws.length) throw new Error("out of draws");
      const position = contested ? Math.floor(random.draws[used++] * line.length) : 0;
      shares[line.splice(position, 1)[0]]++;
    }
  }
  return { shares, unpaid_cents: 0, draws_used: used };
}
