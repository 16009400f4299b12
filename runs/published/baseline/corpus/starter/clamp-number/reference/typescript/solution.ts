export function clampNumber(amount: number, low: number, high: number): number {
  return Math.max(low, Math.min(amount, high));
}
