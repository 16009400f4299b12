import { dateText, daysOf } from "./workdays";

export interface Employee {
  hired: string;
  week_hours: number[];
  yearly_hours: number;
  carry_hours: number;
}

function monthStart(year: number, month: number): number {
  return Date.UTC(year, month - 1, 1) / 86400000;
}

export function monthAccrual(employee: Employee, year: number, month: number, unpaidDays: string[]): number {
  const lastDay = dateText(monthStart(year, month + 1) - 1);
  const days = daysOf(dateText(monthStart(year, month)), lastDay);
  const service = year - Number(employee.hired.slice(0, 4)) - (lastDay.slice(5) < employee.hired.slice(5) ? 1 : 0);
  const allowance = employee.yearly_hours + Math.min(40, Math.floor(Math.max(0, service) / 2) * 8);
  const counted = days.filter((day) => day >= employee.hired && !unpaidDays.includes(day));
  return Math.ceil((allowance * 5 * counted.length) / days.length);
}
