import { addUp, spreadCents } from "./shares";

export interface Line {
  unit_cents: number;
  quantity: number;
  tax_percent: number;
  on_sale: boolean;
}

export interface Order {
  lines: Line[];
  coupon_cents: number;
  shipping_cents: number;
  free_shipping_cents: number;
  gift_card_cents: number;
}

export interface Bill {
  nets: number[];
  taxes: number[];
  shipping_cents: number;
  gift_cents: number;
  card_cents: number;
}

export function priceOrder(order: Order): Bill {
  const { lines } = order;
  if (lines.length === 0 || lines.some((line) => line.quantity < 1)) {
    throw new Error("an order needs lines, and each line a unit");
  }
  const eligible = lines.map((line) => (line.on_sale ? 0 : line.unit_cents * line.quantity));
  const discounts = spreadCents(Math.min(order.coupon_cents, addUp(eligible)), eligible);
  const nets = lines.map((line, i) => line.unit_cents * line.quantity - discounts[i]);
  const taxes = lines.map(({ tax_percent }, i) => {
    const group = nets.map((net, j) => (lines[j].tax_percent === tax_percent ? net : 0));
    return spreadCents(Math.floor((addUp(group) * tax_percent + 50) / 100), group)[i];
  });
  const shipping = addUp(nets) >= order.free_shipping_cents ? 0 : order.shipping_cents;
  const total = addUp(nets) + addUp(taxes) + shipping;
  const gift = Math.min(total, order.gift_card_cents);
  return { nets, taxes, shipping_cents: shipping, gift_cents: gift, card_cents: total - gift };
}
