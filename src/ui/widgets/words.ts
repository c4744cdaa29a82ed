export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

export function playersText({ min, max }: { min: number; max: number }): string {
  return min === max ? counted(min, 'player') : `${min}–${max} players`;
}

const UNITS = [
  ['year', 365 * 24 * 60],
  ['month', 30 * 24 * 60],
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

export function timeAgo(time: number, now = Date.now()): string {
  const minutes = (now - time) / 60_000;
  const unit = UNITS.find(([, length]) => minutes >= length);
  return unit ? `${counted(Math.floor(minutes / unit[1]), unit[0])} ago` : 'just now';
}
