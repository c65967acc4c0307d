/** The states that something has been in, for Undo and Redo. */
export interface History<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
}

export const begun = <State>(present: State): History<State> => ({ past: [], present, future: [] });

export const advanced = <State>({ past, present }: History<State>, next: State) => ({
  ...begun(next),
  past: [...past, present],
});

/** Changes the last step, so that one Undo takes back both. */
export const amended = <State>({ past }: History<State>, next: State) => ({ ...begun(next), past });

export function undone<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redone<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
