// The names of the suites' files. A circle's leave out the geometry.

/** @type {(geometry: string, precision: string) => string} */
export const fileOf = (geometry, precision) =>
  `suite-${geometry === "circle" ? "" : `${geometry}-`}${precision}.csv`;

/** @param {string[]} files */
export const geometriesAmong = (files) =>
  files
    .flatMap((file) => {
      const match = file.match(/^suite-(?:(\w+)-)?f64\.csv$/);
      return match ? [match[1] ?? "circle"] : [];
    })
    .sort();
