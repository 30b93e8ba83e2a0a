import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { isSegmentIntersectingCircle } from "../../build/web/package/segcircle.js";
import { textbook } from "../../docs/examples/derivation/ten_lines.mjs";

test("the ten lines fail as the derivation says", () => {
  const page = readFileSync(new URL("../../docs/derivation.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| `(.*)` \| (hit|miss) \| (hit|miss) \|/gm)];
  assert.equal(rows.length, 5);
  for (const [row, inputs, truth, said] of rows) {
    const numbers = inputs.split(" ").map(Number);
    assert.equal(isSegmentIntersectingCircle(...numbers), truth === "hit", row);
    assert.equal(textbook(...numbers), said === "hit", row);
  }
});
