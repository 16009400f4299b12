const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

export function spanLabel(firstDay: string, lastDay: string, currentYear: number): string {
  if (lastDay < firstDay) throw new Error("the trip ends before it starts");
  const [year, month, day] = firstDay.split("-").map(Number);
  const [toYear, toMonth, toDay] = lastDay.split("-").map(Number);
  const opening = `${day} ${MONTHS[month - 1]}`;
  const closing = `${toDay} ${MONTHS[toMonth - 1]}`;
  if (year !== toYear) return `${opening} ${year} - ${closing} ${toYear}`;
  const suffix = year === currentYear ? "" : ` ${year}`;
  if (month !== toMonth) return `${opening} - ${closing}${suffix}`;
  return (day === toDay ? closing : `${day}-${closing}`) + suffix;
}
