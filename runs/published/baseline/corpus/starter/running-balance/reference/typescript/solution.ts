export function runningBalance(opening: number, changes: number[]): number[] {
  let balance = opening;
  const balances: number[] = [];
  for (const change of changes) {
    balance += change;
    balances.push(balance);
  }
  return balances;
}
