export function countAbove(numbers: number[], threshold: number): number {
  return numbers.filter((n) => n > threshold).length;
}
