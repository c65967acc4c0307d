/** wink has no types for its insides. internals.ts gives each module the one that it needs. */
declare module 'wink-nlp/src/*' {
  const module: unknown;
  export default module;
}

declare module 'wink-eng-lite-web-model/dist/*' {
  const module: unknown;
  export default module;
}
