export interface Tariff {
  grace_minutes: number;
  first_hour_cents: number;
  half_hour_cents: number;
  day_cap_cents: number | null;
}

export function parkingFee(minutes: number, tariff: Tariff): number {
  if (minutes < 0) throw new Error("negative stay");
  if (minutes <= tariff.grace_minutes) return 0;
  let fee = 0;
  for (let start = 0; start < minutes; start += 1440) {
    const halves = Math.ceil(Math.min(minutes - start, 1440) / 30);
    const cost =
      start === 0
        ? tariff.first_hour_cents + Math.max(0, halves - 2) * tariff.half_hour_cents
        : halves * tariff.half_hour_cents;
    fee += Math.min(cost, tariff.day_cap_cents ?? Infinity);
  }
  return fee;
}
