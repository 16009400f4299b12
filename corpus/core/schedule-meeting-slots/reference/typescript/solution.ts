export interface Span {
  starts: number;
  ends: number;
}

export interface Guest {
  must_attend: boolean;
  utc_offset_minutes: number;
  day_starts: number;
  day_ends: number;
  buffer_minutes: number;
  busy: Span[];
}

export interface Slot {
  starts: number;
  missing: number[];
}

/** Negative when the guest cannot attend. */
function guestSlack(guest: Guest, start: number, duration: number): number {
  const margin = guest.buffer_minutes;
  if (guest.busy.some((span) => span.starts - margin < start + duration && start < span.ends + margin)) return -1;
  const before = (((start + guest.utc_offset_minutes - guest.day_starts) % 1440) + 1440) % 1440;
  const length = guest.day_ends - guest.day_starts + (guest.day_ends > guest.day_starts ? 0 : 1440);
  return Math.min(before, length - before - duration, 60);
}

export function suggestSlots(guests: Guest[], search: Span, duration: number, wanted: number): Slot[] {
  if (duration < 1 || wanted < 1) throw new Error("duration and wanted must be positive");
  const ranked: (Slot & { slack: number })[] = [];
  for (let starts = Math.ceil(search.starts / 15) * 15; starts + duration <= search.ends; starts += 15) {
    const slacks = guests.map((guest) => guestSlack(guest, starts, duration));
    const missing = [...guests.keys()].filter((i) => slacks[i] < 0);
    if (guests.length - missing.length < 2 || missing.some((i) => guests[i].must_attend)) continue;
    ranked.push({ starts, missing, slack: Math.min(...slacks.filter((slack) => slack >= 0)) });
  }
  ranked.sort((a, b) => a.missing.length - b.missing.length || b.slack - a.slack || a.starts - b.starts);
  const chosen: Slot[] = [];
  for (const { starts, missing } of ranked) {
    if (chosen.length < wanted && chosen.every((slot) => Math.abs(slot.starts - starts) >= duration)) {
      chosen.push({ starts, missing });
    }
  }
  return chosen.sort((a, b) => a.starts - b.starts);
}
