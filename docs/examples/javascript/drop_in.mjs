import { isSegmentIntersectingCircle } from "segcircle";

console.log(isSegmentIntersectingCircle(-1, 7, 7, 1, 0, 0, 5)); // true
