// The bundler embeds the module, in lower-case hexadecimal.
declare module "segcircle.wasm" {
  const hex: string;
  export default hex;
}
