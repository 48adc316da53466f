/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;
