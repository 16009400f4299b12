import { lookUp, type Person } from "./orgchart";

export function actingFor(staff: Record<string, Person>, name: string, day: number, barred: string[]): string | null {
  const tried = new Set<string>();
  let candidate: string | null = name;
  while (candidate !== null && !tried.has(candidate)) {
    const person = lookUp(staff, candidate);
    const away = person.away.some(([first, last]) => first <= day && day <= last);
    if (!away && !barred.includes(candidate)) return candidate;
    tried.add(candidate);
    candidate = person.deputy;
  }
  return null;
}
