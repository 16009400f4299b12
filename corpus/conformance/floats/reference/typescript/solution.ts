export function ratioOf(top: number, bottom: number): number {
  return top / bottom;
}
