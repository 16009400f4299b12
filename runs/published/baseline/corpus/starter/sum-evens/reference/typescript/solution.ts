export function sumEvens(numbers: number[]): number {
  return numbers.filter((n) => n % 2 === 0).reduce((total, n) => total + n, 0);
}
