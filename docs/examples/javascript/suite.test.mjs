import assert from "node:assert";
import { test } from "node:test";
import { suite } from "segcircle/suite";
import { isSegmentIntersectingCircle as hits } from "segcircle"; // Yours goes here.

for (const { id, inputs, hit } of suite()) test(id, () => assert.equal(hits(...inputs), hit));
