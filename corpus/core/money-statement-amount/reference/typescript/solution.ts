export function statementCents(text: string): number {
  const trimmed = text.trim();
  const debit = /^\((.*)\)$/.exec(trimmed) ?? /^-(.*)$/.exec(trimmed) ?? /^(.*) DR$/.exec(trimmed);
  const parts = /^\$?(\d+|\d{1,3}(?:,\d{3})+)(?:\.(\d{1,2}))?$/.exec(debit ? debit[1] : trimmed);
  if (!parts) throw new Error("not an amount");
  const cents = Number(parts[1].replaceAll(",", "") + (parts[2] ?? "").padEnd(2, "0"));
  return debit ? 0 - cents : cents;
}
