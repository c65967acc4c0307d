import type { Document } from '../input/document.js';

/** The resource that a recipe names as its `detector`. */
export interface LanguageDetector {
  /** A primary language subtag, such as `en`. */
  detect(documents: readonly Document[]): string | Promise<string>;
}
