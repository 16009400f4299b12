export interface Lot {
  code: string;
  expiry_day: number;
  units: number;
  case_size: number;
}

export interface StockRequest {
  customer: string;
  units: number;
  days_left: number;
  fill_percent: number;
  whole_cases: boolean;
  single_lot: boolean;
}

function canGive(lot: Lot, needed: number, request: StockRequest): number {
  const units = Math.min(lot.units, needed);
  return request.whole_cases ? units - (units % lot.case_size) : units;
}

function choose(ranked: Lot[], request: StockRequest): [Lot, number][] {
  let needed = request.units;
  const candidates = request.single_lot
    ? [...ranked].sort((a, b) => canGive(b, needed, request) - canGive(a, needed, request)).slice(0, 1)
    : ranked;
  const picks: [Lot, number][] = [];
  for (const lot of candidates) {
    const units = canGive(lot, needed, request);
    if (units > 0) picks.push([lot, units]);
    needed -= units;
  }
  return (request.units - needed) * 100 >= request.units * request.fill_percent ? picks : [];
}

export function allocate(
  lots: Lot[],
  requests: StockRequest[],
  today: number,
  lastExpiry: Record<string, number>,
): [string, number][][] {
  const stock = lots.map((lot) => ({ ...lot }));
  const sent = new Map(Object.entries(lastExpiry));
  const result: [string, number][][] = [];
  for (const request of requests) {
    if (request.units < 1 || request.fill_percent < 0 || request.fill_percent > 100) throw new Error("bad request");
    const earliest = Math.max(today + request.days_left, sent.get(request.customer) ?? -Infinity);
    const ranked = stock
      .filter((lot) => lot.expiry_day >= earliest)
      .sort((a, b) => a.expiry_day - b.expiry_day || a.units - b.units);
    const picks = choose(ranked, request);
    for (const [lot, units] of picks) {
      lot.units -= units;
      sent.set(request.customer, lot.expiry_day);
    }
    result.push(picks.map(([lot, units]) => [lot.code, units]));
  }
  return result;
}
