export interface Clock {
  unix_seconds: number;
  utc_offset_minutes: number;
}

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

export interface Quote {
  amount: number | null;
  waited_seconds: number;
  requests: HttpRequest[];
}

const MINOR_UNITS: Record<string, number> = { JPY: 1, KRW: 1, KWD: 1000, BHD: 1000 };

function retryWait(reply: HttpReply | null): number | null {
  if (reply === null || ![429, 503].includes(reply.status)) return null;
  const value = Object.entries(reply.headers).find(([name]) => name.toLowerCase() === "retry-after")?.[1] ?? "1";
  return /^\d+$/.test(value) && Number(value) <= 30 ? Number(value) : null;
}

function freshRates(body: string, now: number): Record<string, number> {
  const [heading, ...lines] = body.split("\n").filter((line) => line !== "");
  const [own, stamp] = heading.split(" ");
  if (Number(stamp) > now || Number(stamp) < now - 3600) return {};
  const rates = { [own]: 10000 };
  for (const line of lines) {
    const [currency, rate] = line.split("=");
    rates[currency] = Math.round(Number(rate) * 10000);
  }
  return rates;
}

function halfEven(top: number, bottom: number): number {
  const below = Math.floor(top / bottom);
  const twiceRest = (top - below * bottom) * 2;
  return twiceRest > bottom || (twiceRest === bottom && below % 2 !== 0) ? below + 1 : below;
}

export function exchangeQuote(
  amount: number,
  source: string,
  target: string,
  feeds: string[],
  clock: Clock,
  http: Http,
): Quote {
  const quote: Quote = { amount: null, waited_seconds: 0, requests: [] };
  if (source === target) return { ...quote, amount };
  const unused = [...http.replies];
  const get = (url: string): HttpReply | null => {
    quote.requests.push({ method: "GET", url, headers: {}, body: "" });
    const at = unused.findIndex((reply) => reply.url === url);
    return at < 0 ? null : unused.splice(at, 1)[0];
  };
  for (const url of feeds) {
    let reply = get(url);
    const wait = retryWait(reply);
    if (wait !== null) {
      quote.waited_seconds += wait;
      reply = get(url);
    }
    if (reply?.status !== 200) continue;
    const rates = freshRates(reply.body, clock.unix_seconds + quote.waited_seconds);
    if (rates[source] && rates[target]) {
      const top = amount * rates[target] * (MINOR_UNITS[target] ?? 100);
      return { ...quote, amount: halfEven(top, rates[source] * (MINOR_UNITS[source] ?? 100)) };
    }
  }
  return quote;
}
