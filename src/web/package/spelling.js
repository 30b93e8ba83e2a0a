// Bytes as printable ASCII that gzips nearly as well as they do. Base64 hides repeats from gzip, and
// hexadecimal doubles their length. Here the commonest bytes take one letter, and the rest two.

const first = 35;
const letters = 92;
const singles = letters - 2;

/** @type {(bytes: Uint8Array) => { byRank: number[], text: string }} */
export function spell(bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const words = Array.from(bytes, (byte) => {
    const rank = byRank.indexOf(byte);
    const digits = rank < singles ? [rank] : [singles + (rank % 2), (rank - singles) >> 1];
    return String.fromCharCode(...digits.map((digit) => first + digit));
  });
  return { byRank, text: words.join("") };
}

/** @param {ReturnType<typeof spell>} spelt */
export function unspell({ byRank, text }) {
  const bytes = new Uint8Array(text.length);
  let size = 0;
  for (let i = 0; i < text.length; size++) {
    const digit = text.charCodeAt(i++) - first;
    bytes[size] = byRank[digit < singles ? digit : digit + 2 * (text.charCodeAt(i++) - first)];
  }
  return bytes.subarray(0, size);
}
