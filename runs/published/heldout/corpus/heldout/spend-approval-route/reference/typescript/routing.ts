import { managersAbove, type Person } from "./orgchart";
import { actingFor } from "./standins";

export interface Spend {
  requester: string;
  beneficiary: string | null;
  vendor: string;
  day: number;
  cents: number;
}

function exposureOf(spend: Spend, history: Spend[]): number {
  return history
    .filter((past) => past.requester === spend.requester && past.vendor === spend.vendor)
    .filter((past) => spend.day - 30 < past.day && past.day <= spend.day)
    .reduce((total, past) => total + past.cents, spend.cents);
}

export function approvers(staff: Record<string, Person>, spend: Spend, history: Spend[]): string[] | null {
  if (spend.cents < 1) throw new Error("nothing to approve");
  const exposure = exposureOf(spend, history);
  const needed = exposure > 2 * spend.cents ? 2 : 1;
  const barred = spend.beneficiary === null ? [spend.requester] : [spend.requester, spend.beneficiary];
  const signers = new Set<string>();
  let authorised = false;
  for (const holder of managersAbove(staff, spend.requester)) {
    const signer = holder === spend.beneficiary ? null : actingFor(staff, holder, spend.day, barred);
    if (signer === null) continue;
    signers.add(signer);
    const limit = staff[holder].limit_cents;
    const authority = Math.min(limit, Math.max(staff[signer].limit_cents, Math.floor(limit / 2)));
    if (authority >= exposure) authorised = true;
    if (authorised && signers.size >= needed) return [...signers];
  }
  return null;
}
