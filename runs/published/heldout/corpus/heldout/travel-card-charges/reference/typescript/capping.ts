import { journeyFare, type Tariff } from "./fares";
import { buildJourneys, type Journey, type Tap } from "./journeys";

function dayCharges(journeys: Journey[], tariff: Tariff): number[] {
  const caps = tariff.daily_caps;
  const charges: number[] = [];
  let highest = 0;
  let spent = 0;
  let slipped = false;
  for (const journey of journeys) {
    const fare = journeyFare(journey, tariff);
    if (journey.zones === null) {
      charges.push(highest > 0 && !slipped ? 0 : fare);
      slipped = true;
    } else {
      highest = Math.max(highest, journey.zones[1]);
      const charge = Math.min(fare, caps[Math.min(highest, caps.length) - 1] - spent);
      spent += charge;
      charges.push(charge);
    }
  }
  return charges;
}

export function cardCharges(taps: Tap[], tariff: Tariff): number[] {
  const days = new Map<number, Journey[]>();
  for (const journey of buildJourneys(taps)) {
    const day = Math.floor((journey.minute - 240) / 1440);
    days.set(day, [...(days.get(day) ?? []), journey]);
  }
  return [...days.values()].flatMap((journeys) => dayCharges(journeys, tariff));
}
