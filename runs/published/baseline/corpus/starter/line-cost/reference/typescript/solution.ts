export function lineCost(prices: Record<string, number>, item: string, quantity: number): number | null {
  return Object.hasOwn(prices, item) ? prices[item] * quantity : null;
}
