const VERSION = /^\d+(\.\d+)*$/;

function isOlder(actual: string, wanted: string): boolean {
  const groups = actual.split(".").map(Number);
  const differences = wanted.split(".").map((group, at) => (groups[at] ?? 0) - Number(group));
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}

export function conditionHolds(condition: string, user: Record<string, string>): boolean {
  const found = /^([^ ]*) (in|not-in|ends|>=|<) (.*)$/.exec(condition);
  if (found === null) throw new Error("bad condition");
  const [, name, operator, operand] = found;
  const versions = operator === ">=" || operator === "<";
  if (versions && !VERSION.test(operand)) throw new Error("bad version");
  if (!Object.hasOwn(user, name)) return false;
  if (versions) return VERSION.test(user[name]) && isOlder(user[name], operand) === (operator === "<");
  if (operator === "ends") return user[name].endsWith(operand);
  return operand.split(",").some((item) => item.trim() === user[name]) === (operator === "in");
}
