import { Random, turnOrder } from "./turns";
import { Zone, utcMinute } from "./zones";

export interface Rota {
  people: string[];
  first_handover: number;
  shift_days: number;
  shifts: number;
  zone: Zone;
}

export interface Duty {
  person: string | null;
  starts: number;
  ends: number;
}

function covering(spans: Duty[], moment: number): (string | null)[] {
  return spans.filter((span) => span.starts <= moment && moment < span.ends).map((span) => span.person);
}

function fallbacks(people: string[], order: string[], shift: number): string[] {
  const at = people.indexOf(order[shift]);
  const others = [...people.slice(at + 1), ...people.slice(0, at)];
  const neighbour = (person: string): boolean => person === order[shift - 1] || person === order[shift + 1];
  return [order[shift], ...others.filter((person) => !neighbour(person)), ...others.filter(neighbour)];
}

export function oncallTimeline(rota: Rota, absences: Duty[], overrides: Duty[], random: Random): Duty[] {
  const spans = [...absences, ...overrides];
  if (rota.shift_days < 1 || spans.some((span) => span.person === null || span.ends <= span.starts)) {
    throw new Error("bad shift length or span");
  }
  const order = turnOrder(rota.people, rota.shifts, random);
  const edges = spans.flatMap((span) => [span.starts, span.ends]);
  const handover = (shift: number): number =>
    utcMinute(rota.first_handover + shift * rota.shift_days * 1440, rota.zone);
  const timeline: Duty[] = [];
  for (const shift of order.keys()) {
    for (let starts = handover(shift); starts < handover(shift + 1); ) {
      const ends = Math.min(handover(shift + 1), ...edges.filter((edge) => edge > starts));
      const absent = covering(absences, starts);
      const queue = [...covering(overrides, starts).reverse(), ...fallbacks(rota.people, order, shift)];
      const person = queue.find((name) => !absent.includes(name)) ?? null;
      const last = timeline.at(-1);
      if (last && last.person === person) last.ends = ends;
      else timeline.push({ person, starts, ends });
      starts = ends;
    }
  }
  return timeline;
}
