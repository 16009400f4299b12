export interface Action {
  kind: string;
  name: string;
  seats: number;
  is_member: boolean;
}

export interface Roster {
  booked: string[];
  waiting: string[];
  promoted: string[];
}

function addUp(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

interface Party {
  name: string;
  seats: number;
  member: boolean;
  marks: number;
}

export function runWaitlist(capacity: number, actions: Action[]): Roster {
  let booked: Party[] = [];
  let waiting: Party[] = [];
  const promoted: string[] = [];
  const free = (): number => capacity - addUp(booked.map((party) => party.seats));
  const members = (): number => waiting.filter((party) => party.member).length;
  const remove = (name: string): void => {
    booked = booked.filter((party) => party.name !== name);
    waiting = waiting.filter((party) => party.name !== name);
  };
  for (const { kind, name, seats, is_member: member } of actions) {
    if (kind === "book") {
      if (seats < 1) throw new Error("a party needs a seat");
      const seated = booked.find((party) => party.name === name);
      const queued = waiting.find((party) => party.name === name);
      if (seated) {
        if (seats - seated.seats <= free()) seated.seats = seats;
      } else if (queued && seats <= queued.seats) {
        queued.seats = seats;
      } else {
        remove(name);
        const party = { name, seats, member: queued?.member ?? member, marks: 0 };
        waiting.splice(party.member ? members() : waiting.length, 0, party);
      }
    } else if (kind === "cancel") {
      remove(name);
    } else if (kind === "resize") {
      if (seats < 0) throw new Error("negative capacity");
      capacity = seats;
      while (free() < 0) {
        const party = booked.filter((other) => !other.member).at(-1) ?? booked[booked.length - 1];
        remove(party.name);
        waiting.splice(party.member ? 0 : members(), 0, { ...party, marks: 0 });
      }
    } else {
      throw new Error("unknown kind");
    }
    const passed: Party[] = [];
    for (const party of waiting) {
      if (party.seats > free() || passed.some((other) => other.marks >= 2)) {
        passed.push(party);
        continue;
      }
      booked.push(party);
      for (const other of passed) other.marks++;
      if (kind !== "book" || party.name !== name) promoted.push(party.name);
    }
    waiting = passed;
  }
  const names = (parties: Party[]): string[] => parties.map((party) => party.name);
  return { booked: names(booked), waiting: names(waiting), promoted };
}
