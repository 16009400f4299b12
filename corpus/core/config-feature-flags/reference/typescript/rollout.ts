export interface Clock {
  unix_seconds: number;
  utc_offset_minutes: number;
}

export interface Rule {
  conditions: string[];
  variant: string;
  start_day: number;
  percent: number;
  daily_step: number;
}

export function bucketOf(flagName: string, userId: string): number {
  return [...`${flagName}:${userId}`].reduce((hash, char) => (hash * 31 + char.charCodeAt(0)) % 1000003, 7) % 100;
}

export function rampPercent(rule: Rule, clock: Clock): number {
  const days = Math.floor((clock.unix_seconds + clock.utc_offset_minutes * 60) / 86400) - rule.start_day;
  return days < 0 ? 0 : Math.max(0, Math.min(100, rule.percent + days * rule.daily_step));
}
