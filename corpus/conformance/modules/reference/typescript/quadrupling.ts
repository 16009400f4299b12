import { timesTwo } from "./doubling";

export function timesFour(n: number): number {
  return timesTwo(timesTwo(n));
}
