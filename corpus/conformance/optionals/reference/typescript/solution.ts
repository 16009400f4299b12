export function firstGiven(first: number | null, second: number | null): number | null {
  return first ?? second;
}
