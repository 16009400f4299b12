export interface OffsetChange {
  at: number;
  offset_minutes: number;
}

export interface Zone {
  offset_minutes: number;
  changes: OffsetChange[];
}

export function utcMinute(localMinute: number, zone: Zone): number {
  let offset = zone.offset_minutes;
  for (const change of zone.changes) {
    if (localMinute - offset < change.at) break;
    offset = change.offset_minutes;
    if (localMinute - offset < change.at) return change.at;
  }
  return localMinute - offset;
}
