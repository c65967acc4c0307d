/** Spares the compiler 3 MB of JSON. indexed-core.ts says what is in it. */
declare const model: unknown;
export default model;
