export function addUp(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function spreadCents(amount: number, weights: number[]): number[] {
  if (amount === 0) return weights.map(() => 0);
  const total = addUp(weights);
  if (total === 0) throw new Error("nothing to spread over");
  const parts = weights.map((weight) => Math.floor((amount * weight) / total));
  const lost = weights.map((weight) => (amount * weight) % total);
  const ranked = [...weights.keys()].sort((a, b) => lost[b] - lost[a] || weights[b] - weights[a] || a - b);
  for (const i of ranked.slice(0, amount - addUp(parts))) parts[i]++;
  return parts;
}
