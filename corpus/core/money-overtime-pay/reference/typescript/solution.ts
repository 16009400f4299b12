export interface Shift {
  starts: number;
  minutes: number;
  hourly_cents: number;
}

export interface Payslip {
  regular_minutes: number;
  overtime_minutes: number;
  double_minutes: number;
  pay_cents: number;
}

export function weeklyPay(shifts: Shift[]): Payslip {
  const days: number[][] = Array.from({ length: 7 }, () => []);
  let free = -Infinity;
  for (const shift of [...shifts].sort((a, b) => a.starts - b.starts)) {
    if (shift.minutes < 1 || shift.minutes > 1440) throw new Error("bad shift length");
    if (shift.starts < free) throw new Error("shifts overlap");
    free = shift.starts + shift.minutes;
    for (let minute = Math.max(0, shift.starts); minute < Math.min(free, 10080); minute++) {
      const onBreak = shift.minutes > 360 && minute >= shift.starts + 240 && minute < shift.starts + 270;
      if (!onBreak) days[Math.floor(minute / 1440)].push(shift.hourly_cents);
    }
  }
  const slip: Payslip = { regular_minutes: 0, overtime_minutes: 0, double_minutes: 0, pay_cents: 0 };
  let exactPay = 0;
  days.forEach((rates, day) => {
    const seventh = day === 6 && days.every((other) => other.length > 0);
    rates.forEach((rate, worked) => {
      if (worked >= (seventh ? 480 : 720)) {
        slip.double_minutes++;
        exactPay += 4 * rate;
      } else if (seventh || worked >= 480 || slip.regular_minutes === 2400) {
        slip.overtime_minutes++;
        exactPay += 3 * rate;
      } else {
        slip.regular_minutes++;
        exactPay += 2 * rate;
      }
    });
  });
  return { ...slip, pay_cents: Math.floor((exactPay + 60) / 120) };
}
