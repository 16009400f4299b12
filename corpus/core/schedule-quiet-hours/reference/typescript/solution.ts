export interface Clock {
  unix_seconds: number;
  utc_offset_minutes: number;
}

export function sendTime(clock: Clock, delaySeconds: number, quietStart: number, quietEnd: number): number {
  if (delaySeconds < 0 || [quietStart, quietEnd].some((minute) => minute < 0 || minute > 1439)) {
    throw new Error("out of range");
  }
  const ready = clock.unix_seconds + delaySeconds;
  const local = (ready + clock.utc_offset_minutes * 60) % 86400;
  const [start, end] = [quietStart * 60, quietEnd * 60];
  const quiet = start <= end ? start <= local && local < end : local >= start || local < end;
  return quiet ? ready + ((end - local + 86400) % 86400) : ready;
}
