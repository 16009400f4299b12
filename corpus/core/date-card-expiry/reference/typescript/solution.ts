export interface Clock {
  unix_seconds: number;
  utc_offset_minutes: number;
}

function monthStart(year: number, month: number): number {
  return Date.UTC(year, month - 1, 1) / 86400000;
}

export function cardStatus(expiry: string, warnDays: number, clock: Clock): string {
  const parts = /^(0[1-9]|1[0-2])\/(\d\d)$/.exec(expiry);
  if (!parts) throw new Error("expected MM/YY");
  const today = Math.floor((clock.unix_seconds + clock.utc_offset_minutes * 60) / 86400);
  const daysLeft = monthStart(2000 + Number(parts[2]), Number(parts[1]) + 1) - 1 - today;
  if (daysLeft < 0) return "expired";
  return daysLeft <= warnDays ? "expiring" : "valid";
}
