import type { Journey } from "./journeys";

export interface Tariff {
  base_cents: number;
  zone_cents: number;
  penalty_cents: number;
  daily_caps: number[];
}

function isPeak(minute: number): boolean {
  const weekday = Math.floor(minute / 1440) % 7;
  const time = minute % 1440;
  return weekday < 5 && ((time >= 420 && time < 570) || (time >= 960 && time < 1140));
}

export function journeyFare(journey: Journey, tariff: Tariff): number {
  if (journey.zones === null) return tariff.penalty_cents;
  const [lowest, highest] = journey.zones;
  const peak = tariff.base_cents + tariff.zone_cents * (highest - lowest);
  return isPeak(journey.minute) ? peak : Math.min(peak, Math.ceil((peak * 3) / 20) * 5);
}
