export type DateOrder = 'day-first' | 'month-first' | 'unknown';

const numericDate = /\b(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)\b/;
const zone = /\d\s*(?:[ap]m\s*)?(?:z|utc|gmt|[ecmp][sd]t|(?:gmt|utc)?[+-]\d\d:?\d\d)$/i;
const spreadsheetEpoch = Date.UTC(1899, 11, 30);

/** A day past the 12th settles the order for every date in the column. */
export function findDateOrder(dates: string[]): DateOrder {
  for (const date of dates) {
    const [, first, separator, second] = numericDate.exec(date) ?? [];
    if (Number(first) > 12 || (separator === '.' && Number(second) <= 12)) return 'day-first';
    if (Number(second) > 12) return 'month-first';
  }
  return 'unknown';
}

function fromNumber(value: number): number {
  if (value > 1e11) return value;
  if (value > 1e8) return value * 1000;
  return value > 3e4 && value < 1e5 ? spreadsheetEpoch + Math.round(value * 86_400) * 1000 : NaN;
}

/** Milliseconds since the epoch, in UTC unless a zone is named; NaN if unreadable or ambiguous. */
export function readDate(written: string, columnOrder: DateOrder): number {
  if (/^\d+(?:\.\d+)?$/.test(written)) return fromNumber(Number(written));
  let text = written.replace(/(?<=\d)T(?=\d)| at |, (?=\d\d?:)/, ' ');
  const [date, first, , second, year = ''] = numericDate.exec(text) ?? [];
  if (date) {
    const order = columnOrder === 'unknown' ? findDateOrder([date]) : columnOrder;
    if (order === 'unknown' && Number(first) !== Number(second)) return NaN;
    const monthAndDay = order === 'day-first' ? `${second}/${first}` : `${first}/${second}`;
    text = text.replace(date, `${year.padStart(4, '20')}/${monthAndDay}`);
  } else if (!/\d{4}|\d[ -][a-z]{3}[ -]\d\d/i.test(text)) return NaN;
  return Date.parse(text.includes(':') && zone.test(text) ? text : `${text} UTC`);
}
