import { Employee, monthAccrual } from "./accrual";
import { addUp, daysOf, leaveMinutes } from "./workdays";

export interface LeaveRequest {
  first_day: string;
  last_day: string;
  paid: boolean;
}

export interface Statement {
  decisions: string[];
  balance_minutes: number;
  carried_minutes: number;
  lost_minutes: number;
}

function monthLength(year: number, month: number): number {
  return new Date(Date.UTC(year, month, 0)).getUTCDate();
}

export function leaveStatement(
  employee: Employee,
  requests: LeaveRequest[],
  holidays: string[],
  through: string,
): Statement {
  if (requests.some((request) => request.first_day < employee.hired || request.last_day < request.first_day)) {
    throw new Error("dates out of order");
  }
  let [current, carried, lost] = [0, 0, 0];
  const away: string[] = [];
  const unpaid: string[] = [];
  const decide = ({ first_day, last_day, paid }: LeaveRequest): string => {
    const days = daysOf(first_day, last_day);
    if (days.some((day) => away.includes(day))) return "overlap";
    const costs = days.map((day) => leaveMinutes(day, day, employee.week_hours, holidays));
    if (addUp(costs) === 0) return "empty";
    if (paid) {
      const fromCarried = Math.min(carried, addUp(costs.filter((_, i) => days[i] <= `${first_day.slice(0, 4)}-03-31`)));
      const left = current + fromCarried - addUp(costs);
      if (left < -960) return "short";
      [current, carried] = [left, carried - fromCarried];
    } else {
      unpaid.push(...days);
    }
    away.push(...days);
    return "approved";
  };
  const decisions = requests.map(() => "pending");
  for (const today of daysOf(employee.hired, through)) {
    requests.forEach((request, i) => {
      if (request.first_day === today) decisions[i] = decide(request);
    });
    const [year, month, day] = today.split("-").map(Number);
    if (day < monthLength(year, month)) continue;
    current += monthAccrual(employee, year, month, unpaid);
    if (month === 3) [lost, carried] = [lost + carried, 0];
    if (month === 12 && current > 0) {
      carried = Math.min(current, employee.carry_hours * 60);
      [lost, current] = [lost + current - carried, 0];
    }
  }
  return { decisions, balance_minutes: current + carried, carried_minutes: carried, lost_minutes: lost };
}
