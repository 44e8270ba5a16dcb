// Stretches of a feed, in order. Each is the positions after its first, up to its last.

/** @typedef {[number, number][]} Ranges */

/**
 * @param {Ranges} ranges
 * @returns {Ranges}
 */
export function joined(ranges) {
  /** @type {Ranges} */
  const whole = [];
  for (const [first, last] of ranges.toSorted(([a], [b]) => a - b)) {
    const before = whole.at(-1);
    if (before && first <= before[1]) before[1] = Math.max(last, before[1]);
    else whole.push([first, last]);
  }
  return whole;
}

/**
 * The newest part of a stretch that the ranges leave out.
 * @param {Ranges} ranges
 * @param {number} first
 * @param {number} last
 * @returns {[number, number] | undefined}
 */
export function newestGap(ranges, first, last) {
  const end = ranges.find(([from, to]) => from < last && last <= to)?.[0] ?? last;
  const start = Math.max(first, ranges.findLast(([, to]) => to < end)?.[1] ?? 0);
  return start < end ? [start, end] : undefined;
}
