export function maskAccount(account: string): string {
  return account.slice(-4).padStart(account.length, "*");
}
