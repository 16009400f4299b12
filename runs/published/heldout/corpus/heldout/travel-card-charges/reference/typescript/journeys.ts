export interface Tap {
  minute: number;
  zone: number;
  entering: boolean;
}

export interface Journey {
  minute: number;
  zones: [number, number] | null;
}

function isLeg(entry: Tap, exit: Tap): boolean {
  return entry.entering && !exit.entering && exit.minute - entry.minute <= 120;
}

function continues(journey: Tap[], entry: Tap): boolean {
  const latest = journey[journey.length - 1];
  return (
    journey.length > 1 &&
    entry.zone === latest.zone &&
    entry.minute - latest.minute <= 15 &&
    entry.minute - journey[0].minute <= 90
  );
}

function summarise(journey: Tap[]): Journey {
  const zones = journey.map((tap) => tap.zone);
  return { minute: journey[0].minute, zones: journey.length > 1 ? [Math.min(...zones), Math.max(...zones)] : null };
}

export function buildJourneys(taps: Tap[]): Journey[] {
  if (taps.some((tap, index) => tap.zone < 1 || (index > 0 && tap.minute < taps[index - 1].minute))) {
    throw new Error("bad taps");
  }
  const journeys: Tap[][] = [];
  for (let index = 0; index < taps.length; index++) {
    const tap = taps[index];
    const next = taps.at(index + 1);
    if (!next || !isLeg(tap, next)) {
      journeys.push([tap]);
      continue;
    }
    index++;
    if (next.zone === tap.zone && next.minute - tap.minute <= 2) continue;
    const previous = journeys.at(-1);
    if (previous && continues(previous, tap)) previous.push(tap, next);
    else journeys.push([tap, next]);
  }
  return journeys.map(summarise);
}
