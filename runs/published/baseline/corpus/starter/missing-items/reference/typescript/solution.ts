export function missingItems(needed: string[], packed: string[]): string[] {
  return needed.filter((item) => !packed.includes(item));
}
