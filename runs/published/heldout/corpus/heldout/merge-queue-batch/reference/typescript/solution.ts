export interface Change {
  number: number;
  parent: number | null;
  paths: string[];
  green: boolean;
  urgent: boolean;
  solo: boolean;
}

/** A change's ancestors, oldest first, then the change itself. */
function stackOf(change: Change, queue: Change[]): Change[] {
  const parentOf = (child: Change) => queue.find((other) => other.number === child.parent);
  const stack = [change];
  for (let parent = parentOf(change); parent; parent = parentOf(parent)) {
    if (stack.includes(parent)) throw new Error("a change is its own ancestor");
    stack.unshift(parent);
  }
  return stack;
}

function covers(outer: string, inner: string): boolean {
  return outer.endsWith("/") ? inner.startsWith(outer) : inner === outer;
}

function clash(one: Change, other: Change, queue: Change[]): boolean {
  if (stackOf(one, queue).includes(other) || stackOf(other, queue).includes(one)) return false;
  return one.paths.some((a) => other.paths.some((b) => covers(a, b) || covers(b, a)));
}

export function nextBatch(queue: Change[], capacity: number): number[] {
  if (new Set(queue.map((change) => change.number)).size !== queue.length) throw new Error("duplicate number");
  const turns = [...queue.filter((change) => change.urgent), ...queue.filter((change) => !change.urgent)];
  const stacks = turns.map((change) => stackOf(change, queue));
  const batch: Change[] = [];
  const waiting: Change[] = [];
  for (const stack of stacks) {
    if (!stack.every((member) => member.green)) continue;
    const group = stack.filter((member) => !batch.includes(member));
    const solo = group.some((member) => member.solo);
    if (solo && batch.length === 0) return [group[0].number];
    const clashes = [...batch, ...waiting].some((other) => group.some((member) => clash(member, other, queue)));
    if (solo || batch.length + group.length > capacity || clashes) waiting.push(...group);
    else batch.push(...group);
  }
  return batch.map((change) => change.number);
}
