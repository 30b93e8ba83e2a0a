// The bundler embeds the module.
declare module "segcircle.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}
