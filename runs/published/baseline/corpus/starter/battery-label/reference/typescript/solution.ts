export function batteryLabel(percent: number): string {
  if (percent < 0 || percent > 100) throw new Error("percent must be from 0 to 100");
  if (percent < 20) return "low";
  if (percent < 80) return "medium";
  return "high";
}
