export function parseListen(setting: string, usualPort: number): [string, number] {
  const full = /^\d+$/.test(setting) ? `:${setting}` : setting;
  const shape = full.startsWith("[") ? /^\[([^\]]+)\](?::(\d+))?$/ : /^([^:]*)(?::(\d+))?$/;
  const found = shape.exec(full);
  if (found === null || full === "") throw new Error("bad address");
  const port = found[2] === undefined ? usualPort : Number(found[2]);
  if (port < 1 || port > 65535) throw new Error("bad port");
  return [found[1].toLowerCase() || "0.0.0.0", port];
}
