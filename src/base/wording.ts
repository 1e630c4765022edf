/** "1,186 requests", "1 person". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

const LIST = new Intl.ListFormat('en-GB');

/** "Ann, Bo and Cy", or "Ann, Bo, Cy and 9 more". */
export const listText = (items: readonly string[], most = 4): string =>
  LIST.format(items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
