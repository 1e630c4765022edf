/** Stands among the worlds' ids for the town that is open, with any edits. */
export const OPEN_TOWN = 'open-town';
