/** Spares the compiler 3 MB of JSON. internals.ts says what is in it. */
declare const model: unknown;
export default model;
