export interface Clock {
  unix_seconds: number;
  utc_offset_minutes: number;
}

const PERIOD_MINUTES = new Map([["hourly", 60], ["daily", 1440], ["weekly", 10080]]);
const FIRST_MONDAY = 4 * 1440;

export function nextRotation(clock: Clock, schedule: string, minute: number): number {
  const minutes = PERIOD_MINUTES.get(schedule);
  if (minutes === undefined || minute < 0 || minute >= minutes) throw new Error("bad schedule");
  const period = minutes * 60;
  const anchor = (FIRST_MONDAY + minute - clock.utc_offset_minutes) * 60;
  return anchor + (Math.floor((clock.unix_seconds - anchor) / period) + 1) * period;
}
