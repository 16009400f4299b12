import { renewalDay } from "./cycles";
import { dayNumber, unusedCents } from "./proration";

export interface Change {
  day: string;
  kind: string;
  cents: number;
}

export interface Invoice {
  day: string;
  reason: string;
  collected_cents: number;
  balance_cents: number;
}

export function billSubscription(firstDay: string, priceCents: number, changes: Change[], through: string): Invoice[] {
  if (changes.some(({ day, kind }) => day < firstDay || !["plan", "credit", "cancel", "resume"].includes(kind))) {
    throw new Error("bad change");
  }
  const invoices: Invoice[] = [];
  let [anchor, periods, price, nextPrice, balance] = [firstDay, 0, priceCents, priceCents, 0];
  let [cancelled, ended] = [false, false];
  const issue = (day: string, reason: string, charge: number): void => {
    balance += charge;
    const collected = balance >= 100 || reason === "closing" ? balance : 0;
    balance -= collected;
    invoices.push({ day, reason, collected_cents: collected, balance_cents: balance });
  };
  const renewThrough = (lastDay: string): void => {
    while (!ended && renewalDay(anchor, periods) <= lastDay) {
      const day = renewalDay(anchor, periods++);
      [price, ended] = [nextPrice, cancelled];
      if (!ended) issue(day, "renewal", price);
      else if (balance > 0) issue(day, "closing", 0);
    }
  };
  for (const { day, kind, cents } of [...changes].sort((a, b) => dayNumber(a.day) - dayNumber(b.day))) {
    if (day > through) break;
    renewThrough(day);
    if (kind === "credit") {
      balance -= cents;
    } else if (kind === "plan") {
      nextPrice = cents;
      if (cents > price && !ended) {
        const [starts, ends] = [renewalDay(anchor, periods - 1), renewalDay(anchor, periods)];
        issue(day, "upgrade", unusedCents(cents, starts, ends, day) - unusedCents(price, starts, ends, day));
        price = cents;
      }
    } else {
      cancelled = kind === "cancel";
      if (kind === "resume" && ended) [anchor, periods, ended] = [day, 0, false];
    }
  }
  renewThrough(through);
  return invoices;
}
