/** CI sets this, and then also runs what only repeats a test on more seeds, files or browsers. */
export const IS_THOROUGH = Boolean(process.env.STARDART_THOROUGH);

/** More rows of a table that are slow to run. Outside CI, the table's other rows stand for them. */
export const inCi = (...rows) => (IS_THOROUGH ? rows : []);
