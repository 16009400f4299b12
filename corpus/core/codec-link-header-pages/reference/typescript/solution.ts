export interface HttpReply {
  url: string;
  status: number;
  headers: Record<string, string>;
  body: string;
}

export interface Http {
  replies: HttpReply[];
}

export interface HttpRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  body: string;
}

export interface Listing {
  outcome: string;
  bodies: string[];
  requests: HttpRequest[];
}

const PARAMETER = /^; *([\w.-]+) *(?:= *(?:([\w.-]+)|"((?:[^"\\]|\\.)*)") *)?/;

function nextTargets(header: string): string[] | null {
  const targets: string[] = [];
  let rest = header;
  while ((rest = rest.replace(/^[ ,]+/, ""))) {
    const link = /^<([^>]*)> */.exec(rest);
    if (!link) return null;
    rest = rest.slice(link[0].length);
    const values = new Map<string, string>();
    for (let found; (found = PARAMETER.exec(rest)); rest = rest.slice(found[0].length)) {
      const name = found[1].toLowerCase();
      if (!values.has(name)) values.set(name, found[2] ?? (found[3] ?? "").replace(/\\(.)/g, "$1"));
    }
    if (rest && rest[0] !== ",") return null;
    if (!values.has("anchor") && values.get("rel")?.toLowerCase().split(" ").includes("next")) targets.push(link[1]);
  }
  return targets;
}

const origin = (url: string): string => url.split("/").slice(0, 3).join("/");

function resolve(url: string, target: string): string {
  const plain = url.split("?")[0];
  if (target.startsWith("https://")) return target;
  if (target.startsWith("/")) return origin(url) + target;
  if (target.startsWith("?")) return plain + target;
  return target ? plain.replace(/[^/]*$/, "") + target : url;
}

export function fetchPages(startUrl: string, secret: string, limit: number, http: Http): Listing {
  const bodies: string[] = [];
  const requests: HttpRequest[] = [];
  const stop = (outcome: string): Listing => ({ outcome, bodies, requests });
  for (let url = startUrl; ; ) {
    if (requests.some((request) => request.url === url)) return stop("loop");
    if (requests.length === limit) return stop("limit");
    const headers: Record<string, string> = origin(url) === origin(startUrl) ? { Authorization: `Bearer ${secret}` } : {};
    requests.push({ method: "GET", url, headers, body: "" });
    const reply = http.replies.find((candidate) => candidate.url === url);
    if (reply?.status !== 200) return stop("failed");
    bodies.push(reply.body);
    const targets = nextTargets(Object.entries(reply.headers).find(([name]) => name.toLowerCase() === "link")?.[1] ?? "");
    if (!targets) return stop("malformed");
    if (!targets.length) return stop("done");
    url = resolve(url, targets[0].split("#")[0]);
  }
}
