// What the bundler supplies from the C++ build.

/** The compiled library, as streams.js and then spelling.js leave it. */
declare module "segcircle.wasm" {
  const spelt: { byRank: number[]; text: string }[];
  export default spelt;
}

/** The table of queries, as wasm/describe.cpp prints it, with its names in camelCase. */
declare module "segcircle.table" {
  export type Type =
    | { is: "number" | "radius" | "flag" | "point" | "vector" | "scene" }
    | { is: "enum"; names: string[] }
    | { is: "record"; kind: string; fields: [name: string, type: Type][] }
    | { is: "optional" | "list"; of: Type; flag?: string };

  /** One query for one choice of shapes. Its place in the table is its number for `ask`. */
  export interface Form {
    query: string;
    takes: [kind: string, type: Type][];
    gives: Type;
    isOfArcs?: boolean;
  }

  const forms: Form[];
  export default forms;
}
