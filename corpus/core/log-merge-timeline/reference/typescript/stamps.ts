export interface Clock {
  unix_seconds: number;
  utc_offset_minutes: number;
}

const TIME = /^([01]\d|2[0-3]):([0-5]\d):([0-5]\d)$/;
const FULL = /^(\d{4})-(\d\d)-(\d\d)T(.{8})(Z|[+-]\d\d:\d\d|)$/;

function secondsOfDay(text: string): number | null {
  const found = TIME.exec(text);
  return found && Number(found[1]) * 3600 + Number(found[2]) * 60 + Number(found[3]);
}

function zoneSeconds(text: string, clock: Clock): number | null {
  if (text === "") return clock.utc_offset_minutes * 60;
  if (text === "Z") return 0;
  const size = secondsOfDay(`${text.slice(1)}:00`);
  return size && (text[0] === "-" ? -size : size);
}

export function parseStamp(word: string, clock: Clock): number | null {
  const alone = secondsOfDay(word);
  if (alone !== null) {
    const anchor = alone - clock.utc_offset_minutes * 60;
    return anchor + Math.floor((clock.unix_seconds + 60 - anchor) / 86400) * 86400;
  }
  const found = FULL.exec(word);
  if (found === null) return null;
  const [year, month, day] = found.slice(1, 4).map(Number);
  const midnight = new Date(Date.UTC(year, month - 1, day));
  const seconds = secondsOfDay(found[4]);
  const zone = zoneSeconds(found[5], clock);
  if (year < 1971 || midnight.getUTCMonth() !== month - 1 || seconds === null || zone === null) return null;
  return midnight.getTime() / 1000 + seconds - zone;
}
