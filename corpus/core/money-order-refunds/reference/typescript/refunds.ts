import { Order, priceOrder } from "./pricing";
import { addUp } from "./shares";

export interface Parcel {
  line: number;
  quantity: number;
  faulty: boolean;
}

export interface Refund {
  card_cents: number;
  gift_cents: number;
}

export function refundReturns(order: Order, parcels: Parcel[]): Refund[] {
  const bill = priceOrder(order);
  const back = order.lines.map(() => 0);
  let kept = addUp(bill.nets);
  let cardLeft = bill.card_cents;
  let owed = order.shipping_cents - bill.shipping_cents;
  return parcels.map(({ line: i, quantity, faulty }) => {
    const line = order.lines[i];
    if (!line || quantity < 1 || back[i] + quantity > line.quantity) throw new Error("no such units to return");
    const growth = (cents: number): number =>
      Math.floor((cents * (back[i] + quantity)) / line.quantity) - Math.floor((cents * back[i]) / line.quantity);
    const net = growth(bill.nets[i]);
    let cents = net + growth(bill.taxes[i]);
    back[i] += quantity;
    if (order.lines.every((other, j) => other.quantity === back[j]) && parcels.every((other) => other.faulty)) {
      cents += bill.shipping_cents;
    }
    if (!faulty) {
      cents -= Math.ceil(net / (line.on_sale ? 5 : 10));
      kept -= net;
      const withheld = kept < order.free_shipping_cents ? Math.min(owed, cents) : 0;
      owed -= withheld;
      cents -= withheld;
    }
    const card = Math.min(cents, cardLeft);
    cardLeft -= card;
    return { card_cents: card, gift_cents: cents - card };
  });
}
