import type { Limits } from '@sumwright/core';

/** All that a thread needs to build its own summarizers. It is plain data, so it can be copied. */
export interface WorkerSetup {
  /** The name or file of the recipe to use when a request names none. */
  readonly recipe?: string;
  /** Changes to that recipe, each `PATH=VALUE`. */
  readonly set?: readonly string[];
  /** The file of that recipe's model. */
  readonly model?: string;
  /** Paths or package names. */
  readonly plugins?: readonly string[];
  /** Files of further recipes that a request may name. */
  readonly offer?: readonly string[];
  readonly limits?: Partial<Limits>;
}
