export interface BookingAction {
  hour: number;
  verb: string;
  party: string;
  seats: number;
}

export interface Roster {
  confirmed: string[];
  offers: [string, number][];
  waiting: string[];
}

interface Party {
  name: string;
  seats: number;
  lapsed: boolean;
  overtaken: number;
}

class Workshop {
  private readonly confirmed = new Set<Party>();
  private readonly offers = new Map<Party, number>();
  private readonly queue = new Set<Party>();

  constructor(
    private readonly capacity: number,
    private readonly offerHours: number,
  ) {}

  apply({ hour, verb, party: name, seats }: BookingAction): void {
    const party = [...this.confirmed, ...this.offers.keys(), ...this.queue].find((each) => each.name === name);
    switch (verb) {
      case "book":
        if (seats < 1 || seats > this.capacity) throw new Error("bad party size");
        if (!party) {
          const place = this.queue.size === 0 && seats <= this.freeSeats() ? this.confirmed : this.queue;
          place.add({ name, seats, lapsed: false, overtaken: 0 });
        }
        break;
      case "accept":
        if (party && this.offers.delete(party)) this.confirmed.add(party);
        break;
      case "cancel":
        if (party) {
          for (const place of [this.confirmed, this.offers, this.queue]) place.delete(party);
        }
        break;
      default:
        throw new Error("unknown verb");
    }
    this.makeOffers(hour);
  }

  lapseThrough(hour: number): void {
    // Offers lapse in the order they were made, and the loop also visits those made while it runs.
    for (const [party, lapsesAt] of this.offers) {
      if (lapsesAt > hour) break;
      this.offers.delete(party);
      if (!party.lapsed) this.queue.add({ ...party, lapsed: true, overtaken: 0 });
      this.makeOffers(lapsesAt);
    }
  }

  roster(): Roster {
    return {
      confirmed: [...this.confirmed].map((party) => party.name),
      offers: [...this.offers].map(([party, lapsesAt]) => [party.name, lapsesAt]),
      waiting: [...this.queue].map((party) => party.name),
    };
  }

  private freeSeats(): number {
    return [...this.confirmed, ...this.offers.keys()].reduce((free, party) => free - party.seats, this.capacity);
  }

  private makeOffers(hour: number): void {
    const passed: Party[] = [];
    for (const party of this.queue) {
      if (passed.some((ahead) => ahead.overtaken >= 2)) break;
      if (party.seats <= this.freeSeats()) {
        this.queue.delete(party);
        this.offers.set(party, hour + this.offerHours);
        for (const ahead of passed) ahead.overtaken++;
      } else {
        passed.push(party);
      }
    }
  }
}

export function rosterAt(capacity: number, offerHours: number, actions: BookingAction[], now: number): Roster {
  if (actions.some((action, index) => action.hour > (actions[index + 1]?.hour ?? now))) {
    throw new Error("actions out of order");
  }
  const workshop = new Workshop(capacity, offerHours);
  for (const action of actions) {
    workshop.lapseThrough(action.hour);
    workshop.apply(action);
  }
  workshop.lapseThrough(now);
  return workshop.roster();
}
