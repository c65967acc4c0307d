import {
  createProjectFileMapUsingProjectGraph,
  type ExecutorContext,
  type TaskGraph,
} from '@nx/devkit';

/** Gives a report for each fault in a project's files, whose paths start at the repository's root. */
export type Check = (files: readonly string[]) => Promise<string[]> | string[];

/**
 * The two forms of an nx executor. ESLint and the compiler take longer to start than to check a
 * project, so nx prefers `batch`: all projects in one process, each cached by itself.
 */
export function executorsOf(check: Check) {
  async function checkerFor({ projectGraph }: ExecutorContext) {
    const files = await createProjectFileMapUsingProjectGraph(projectGraph);
    return async (project: string) => {
      const faults = await check(files[project].map(({ file }) => file));
      return { success: faults.length === 0, terminalOutput: faults.join('\n') };
    };
  }
  return {
    async single(_: object, context: ExecutorContext) {
      const result = await (await checkerFor(context))(context.projectName as string);
      console.log(result.terminalOutput);
      return result;
    },

    async *batch({ tasks }: TaskGraph, _: object, __: object, context: ExecutorContext) {
      const checkProject = await checkerFor(context);
      for (const { id, target } of Object.values(tasks)) {
        yield { task: id, result: await checkProject(target.project) };
      }
    },
  };
}
