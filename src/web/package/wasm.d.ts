// The bundler supplies the compiled library, as spelling.js writes it.
declare module "segcircle.wasm" {
  const spelt: { byRank: number[]; text: string };
  export default spelt;
}
