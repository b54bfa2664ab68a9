// This file works out local dates and times. It shares no code with the server's time zones.

const DAY_MS = 86_400_000;
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const formats = new Map<string, Intl.DateTimeFormat>();
const known = new Map<string, ReturnType<typeof read>>();

function read(time: string, timeZone: string) {
  if (!formats.has(timeZone)) {
    const date = { year: 'numeric', month: '2-digit', day: '2-digit', weekday: 'short' } as const;
    const options = { ...date, hour: '2-digit', hourCycle: 'h23', timeZone } as const;
    formats.set(timeZone, new Intl.DateTimeFormat('en-US', options));
  }
  const parts = formats.get(timeZone)!.formatToParts(new Date(time));
  const shown = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  const day = `${shown.year}-${shown.month}-${shown.day}`;
  const weekday = WEEKDAYS.indexOf(shown.weekday!) + 1;

  // An ISO week belongs to the year of its Thursday.
  const thursday = new Date(Date.parse(day) + (4 - weekday) * DAY_MS);
  const year = thursday.getUTCFullYear();
  const number = 1 + Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / (7 * DAY_MS));
  const week = `${year}-W${String(number).padStart(2, '0')}`;
  return { month: day.slice(0, 7), week, day, weekday: `${weekday}`, hour: shown.hour! };
}

export function localTime(time: string, timeZone = 'UTC') {
  const key = `${time} ${timeZone}`;
  if (!known.has(key)) known.set(key, read(time, timeZone));
  return known.get(key)!;
}
