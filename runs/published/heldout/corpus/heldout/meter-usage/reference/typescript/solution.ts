export interface Reading {
  day: number;
  dial: number;
  official: boolean;
}

interface Point {
  day: number;
  total: number;
}

function onePerDay(readings: Reading[]): Reading[] {
  const byDay = new Map<number, Reading>();
  for (const reading of readings) {
    if (reading.official || !byDay.get(reading.day)?.official) byDay.set(reading.day, reading);
  }
  return [...byDay.values()].sort((a, b) => a.day - b.day);
}

/** The running total on the day of each kept reading, in order. */
function runningTotals(readings: Reading[], turn: number, dailyLimit: number): Point[] {
  const advance = (from: Reading, to: Reading) => (to.dial - from.dial + turn) % turn;
  const daily = onePerDay(readings);
  const first = daily.find((reading) => reading.official);
  if (!first) throw new Error("no official reading");
  let kept = first;
  let total = 0;
  const points = [{ day: first.day, total }];
  for (const reading of daily.slice(daily.indexOf(first) + 1)) {
    const moved = advance(kept, reading);
    if (!reading.official) {
      const nextOfficial = daily.find((other) => other.official && other.day > reading.day);
      if (moved > dailyLimit * (reading.day - kept.day)) continue;
      if (nextOfficial && moved > advance(kept, nextOfficial)) continue;
    }
    total += moved;
    points.push({ day: reading.day, total });
    kept = reading;
  }
  return points;
}

function totalOn(day: number, points: Point[]): number {
  const latestBy = (limit: number) => points.filter((point) => point.day <= limit).at(-1) ?? points[0];
  const before = latestBy(day);
  const other = points.find((point) => point.day > day) ?? latestBy(before.day - 28);
  if (other === before) return before.total;
  return before.total + Math.floor(((other.total - before.total) * (day - before.day)) / (other.day - before.day));
}

export function periodUsage(
  readings: Reading[],
  digits: number,
  dailyLimit: number,
  boundaries: number[],
): [number, boolean][] {
  const turn = 10 ** digits;
  if (readings.some(({ dial }) => dial < 0 || dial >= turn)) throw new Error("dial out of range");
  const points = runningTotals(readings, turn, dailyLimit);
  if (boundaries.some((day, index) => (index === 0 ? day < points[0].day : day <= boundaries[index - 1]))) {
    throw new Error("bad boundaries");
  }
  const readDays = new Set(points.map((point) => point.day));
  return boundaries.slice(1).map((stop, index) => {
    const start = boundaries[index];
    return [totalOn(stop, points) - totalOn(start, points), !readDays.has(start) || !readDays.has(stop)];
  });
}
