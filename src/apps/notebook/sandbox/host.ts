// Taken before any cell runs, because a cell's names are global and may replace these.

export const now = performance.now.bind(performance);

/** An indirect eval, which sees only global names. */
export const evaluate: (script: string) => unknown = eval;
