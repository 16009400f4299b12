export interface Contract {
  tiers: [number, number][];
  advance: number;
  reserve_percent: number;
  minimum_payment: number;
}

export interface Period {
  sold: number;
  returned: number;
  clearance: number;
  licence_cents: number;
}

export interface Statement {
  earned: number;
  reserve: number;
  paid: number;
  balance: number;
}

function lifetimeRoyalty(tiers: [number, number][], copies: number): number {
  return tiers.reduce((total, [threshold, rate], index) => {
    const top = Math.min(copies, tiers[index + 1]?.[0] ?? Infinity);
    return total + Math.max(top - threshold, 0) * rate;
  }, 0);
}

export function royaltyStatements(contract: Contract, periods: Period[], closing: boolean): Statement[] {
  const { tiers } = contract;
  const rising = tiers.slice(1).every(([threshold], index) => threshold > tiers[index][0]);
  if (tiers.length === 0 || tiers[0][0] !== 0 || !rising) throw new Error("bad tiers");

  const statements: Statement[] = [];
  let copies = 0;
  let older = 0;
  let newer = 0;
  let balance = -contract.advance;
  for (const [index, period] of periods.entries()) {
    const before = lifetimeRoyalty(tiers, copies);
    copies += period.sold - period.returned;
    if (copies < 0) throw new Error("more returns than sales");
    const after = lifetimeRoyalty(tiers, copies);
    const nextRate = lifetimeRoyalty(tiers, copies + 1) - after;
    const royalty = after - before + Math.floor((period.clearance * nextRate) / 2);
    const earned = royalty + period.licence_cents;

    const held = Math.ceil((Math.max(royalty, 0) * contract.reserve_percent) / 100);
    // A loss reaches the newer holding only once the older one, released now anyway, is used up.
    const kept = Math.max(newer + Math.min(older + royalty, 0), 0);
    const last = closing && index === periods.length - 1;
    const reserve = last ? 0 : kept + held;
    balance += earned + older + newer - reserve;
    older = kept;
    newer = held;

    const paid = last || balance >= contract.minimum_payment ? Math.max(balance, 0) : 0;
    balance -= paid;
    statements.push({ earned, reserve, paid, balance });
  }
  return statements;
}
