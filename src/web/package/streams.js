// A WebAssembly module as four streams, for the download. The instances of a template differ mostly
// in their operands. With those set apart, gzip finds far longer repeats.
//
// The code is not parsed: a byte that only looks like an opcode costs a little, and does no harm.

/** For each stream but the first, the bytes that send the next number to it. */
const leads = [
  [0x10], // A call, before its function.
  [0x20, 0x21, 0x22], // An access to a local, before its index.
  [0x41, 0x03, 0x04], // `i32.const`, and the alignment that precedes a load's or a store's offset.
];
const streamAfter = Uint8Array.from(
  { length: 256 },
  (_, byte) => leads.findIndex((bytes) => bytes.includes(byte)) + 1,
);

/** A number ends at its first byte below 128. @type {(stream: number, byte: number) => number} */
const nextStream = (stream, byte) => (stream === 0 ? streamAfter[byte] : byte < 128 ? 0 : stream);

/** @param {Uint8Array} bytes */
export function split(bytes) {
  /** @type {number[][]} */
  const streams = [[], ...leads.map(() => [])];
  let stream = 0;
  for (const byte of bytes) {
    streams[stream].push(byte);
    stream = nextStream(stream, byte);
  }
  return streams.map((each) => Uint8Array.from(each));
}

/** @param {Uint8Array[]} streams */
export function merge(streams) {
  const bytes = new Uint8Array(streams.reduce((size, { length }) => size + length, 0));
  const taken = streams.map(() => 0);
  for (let i = 0, stream = 0; i < bytes.length; i++) {
    bytes[i] = streams[stream][taken[stream]++];
    stream = nextStream(stream, bytes[i]);
  }
  return bytes;
}
