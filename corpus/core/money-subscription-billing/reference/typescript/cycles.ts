function dateText(day: number): string {
  return new Date(day * 86400000).toISOString().slice(0, 10);
}

function monthLength(year: number, month: number): number {
  return new Date(Date.UTC(year, month, 0)).getUTCDate();
}

function monthStart(year: number, month: number): number {
  return Date.UTC(year, month - 1, 1) / 86400000;
}

export function renewalDay(anchor: string, months: number): string {
  if (months < 0) throw new Error("negative months");
  const [year, month, day] = anchor.split("-").map(Number);
  return dateText(monthStart(year, month + months) + Math.min(day, monthLength(year, month + months)) - 1);
}
