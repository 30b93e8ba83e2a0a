/** wasm/page.cpp, compiled, as the bundler supplies it: in base 64. */
declare module "page.wasm" {
  const encoded: string;
  export default encoded;
}
