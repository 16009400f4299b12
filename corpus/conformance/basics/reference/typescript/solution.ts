export function flipFlag(flag: boolean): boolean {
  return !flag;
}

export function flipSign(n: number): number {
  return -n;
}

export function inGuillemets(text: string): string {
  return "«" + text + "»";
}

export function onlyPositive(n: number): number {
  if (n <= 0) throw new Error("not positive");
  return n;
}

export function printAndReturn(n: number): number {
  console.log('{"value": 0}');
  return n;
}

export function depthOf(n: number): number {
  return n === 0 ? 0 : 1 + depthOf(n - 1);
}
