// Making a formatter is slow, and a page may hold thousands of dates.
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });
const MINUTE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const longDate = (time: number): string => DAY.format(time);
export const moment = (time: number): string => MINUTE.format(time);
