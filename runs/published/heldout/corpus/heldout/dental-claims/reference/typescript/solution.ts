export interface Plan {
  deductible: number;
  family_deductible: number;
  yearly_limit: number;
}

export interface Claim {
  member: string;
  day: number;
  kind: string;
  billed: number;
  allowed: number;
  in_network: boolean;
}

interface Account {
  checkups: number;
  deducted: number;
  paid: number;
}

const PERCENT: Record<string, number> = { checkup: 100, basic: 80, major: 50 };
const KINDS = ["checkup", "basic", "major"];

export function settleClaims(plan: Plan, claims: Claim[]): [number, number][] {
  if (claims.some((claim) => !KINDS.includes(claim.kind))) throw new Error("unknown kind");
  const accounts = new Map<string, Account>();
  const familyDeducted = new Map<number, number>();

  function accountOf(member: string, year: number): Account {
    const key = `${year}:${member}`;
    const account = accounts.get(key) ?? { checkups: 0, deducted: 0, paid: 0 };
    accounts.set(key, account);
    return account;
  }

  function planPays(claim: Claim, covered: number): number {
    if (claim.kind === "major" && claim.day < 180) return 0;
    const year = Math.floor(claim.day / 365);
    const account = accountOf(claim.member, year);
    if (claim.kind === "checkup") account.checkups++;
    const kind = claim.kind === "checkup" && account.checkups > 2 ? "basic" : claim.kind;
    const percent = PERCENT[kind] - (claim.in_network ? 0 : 20);
    if (kind === "checkup") return Math.floor((covered * percent) / 100);

    const family = familyDeducted.get(year) ?? 0;
    const taken = Math.min(covered, plan.deductible - account.deducted, plan.family_deductible - family);
    account.deducted += taken;
    familyDeducted.set(year, family + taken);
    if (claim.day % 365 >= 275) accountOf(claim.member, year + 1).deducted += taken;
    const pays = Math.min(Math.floor(((covered - taken) * percent) / 100), plan.yearly_limit - account.paid);
    account.paid += pays;
    return pays;
  }

  const ordered = [...claims.entries()].sort(
    ([, a], [, b]) => a.day - b.day || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind),
  );
  const shares = new Array<[number, number]>(claims.length);
  for (const [index, claim] of ordered) {
    const covered = Math.min(claim.billed, claim.allowed);
    const pays = planPays(claim, covered);
    shares[index] = [pays, (claim.in_network ? covered : claim.billed) - pays];
  }
  return shares;
}
