export function alarmIndex(readings: (number | null)[], low: number, high: number, threshold: number): number | null {
  if (low > high || threshold < 1) throw new Error("bad settings");
  let score = 0;
  let repeats: number[] = [];
  for (const [index, reading] of readings.entries()) {
    let step: number;
    if (reading === null) {
      step = repeats.pop() ?? 2;
    } else {
      const beyond = Math.max(low - reading, reading - high);
      step = beyond > 50 ? 3 : beyond > 0 ? 1 : -1;
      repeats = [step, step];
    }
    score = Math.max(0, score + step);
    if (score >= threshold) return index;
  }
  return null;
}
