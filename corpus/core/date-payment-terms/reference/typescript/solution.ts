export interface PaymentDates {
  due_date: string;
  discount_date: string | null;
  discount_percent: number;
}

function dayNumber(text: string): number {
  return Date.parse(text) / 86400000;
}

function dateText(day: number): string {
  return new Date(day * 86400000).toISOString().slice(0, 10);
}

function monthStart(year: number, month: number): number {
  return Date.UTC(year, month - 1, 1) / 86400000;
}

function weekdayOf(day: number): number {
  return ((day + 3) % 7) + 1;
}

function within(word: string, lowest: number, highest: number): number {
  if (Number(word) < lowest || Number(word) > highest) throw new Error("bad number");
  return Number(word);
}

export function paymentDates(invoiceDate: string, terms: string, holidays: string[]): PaymentDates {
  const parts = /^ *(?:(\d+)\/(\d+) +)?NET +(\d+)(?: +(EOM|PROX))? *$/.exec(terms.toUpperCase());
  if (!parts) throw new Error("bad terms");
  const [, percentWord, daysWord, netWord, mode] = parts;
  const [lowest, highest] = mode === "PROX" ? [1, 31] : [0, 365];
  const netDays = within(netWord, lowest, highest);
  const [year, month, day] = invoiceDate.split("-").map(Number);
  const issued = dayNumber(invoiceDate);
  const termDay = (days: number): number => {
    if (mode === "PROX") return Math.min(monthStart(year, month + 1) + days, monthStart(year, month + 2)) - 1;
    return days + (mode === "EOM" ? monthStart(year, month + (day >= 26 ? 2 : 1)) - 1 : issued);
  };
  const businessDay = (at: number, direction: number): number =>
    weekdayOf(at) <= 5 && !holidays.includes(dateText(at)) ? at : businessDay(at + direction, direction);
  const nominal = termDay(netDays);
  const [later, earlier] = [businessDay(nominal, 1), businessDay(nominal, -1)];
  const back = dateText(later).slice(0, 7) !== dateText(nominal).slice(0, 7) && earlier >= issued;
  const due = dateText(back ? earlier : later);
  if (percentWord !== undefined) {
    const percent = within(percentWord, 1, 99);
    const last = businessDay(termDay(within(daysWord, lowest, netDays)), -1);
    if (last >= issued) return { due_date: due, discount_date: dateText(last), discount_percent: percent };
  }
  return { due_date: due, discount_date: null, discount_percent: 0 };
}
