export { messageOf } from '../../base/problems.ts';
export { capitalised, counted, listText } from '../../base/wording.ts';
export { dateText, momentText, placeText, timeText } from '../../chronicle/words.ts';

export function bytesText(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 1e6 ? `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB` : `${Math.ceil(bytes / 1e3)} kB`;
}
