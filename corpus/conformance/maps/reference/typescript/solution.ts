export function withEntry(counts: Record<string, number>, key: string, n: number): Record<string, number> {
  return { ...counts, [key]: n };
}
