/** A space stands for the end of a run. */
const ORDER = "~ abcdefghijklmnopqrstuvwxyz+.";

function compareBodies(left: string, right: string): number {
  while (left || right) {
    const [a, b] = [left, right].map((body) => /^(\D*)(\d*)(.*)$/.exec(body)!);
    for (let at = 0; at < Math.max(a[1].length, b[1].length); at++) {
      const order = ORDER.indexOf(a[1][at] ?? " ") - ORDER.indexOf(b[1][at] ?? " ");
      if (order) return Math.sign(order);
    }
    if (Number(a[2]) !== Number(b[2])) return Math.sign(Number(a[2]) - Number(b[2]));
    [left, right] = [a[3], b[3]];
  }
  return 0;
}

export function compareVersions(first: string, second: string): number {
  const [a, b] = [first, second].map((version) => (version.includes(":") ? version.split(":") : ["0", version]));
  return compareBodies(a[0], b[0]) || compareBodies(a[1], b[1]);
}
