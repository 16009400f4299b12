export function timesTwo(n: number): number {
  return 2 * n;
}
