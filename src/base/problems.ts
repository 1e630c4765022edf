/** One fault in what a user gave. */
export interface Problem {
  /** A file's name, or a flag such as `--seed`. */
  file: string;
  /** Both count from 1. */
  line?: number;
  column?: number;
  problem: string;
  fix: string;
}

export function describeProblem({ file, line, problem, fix }: Problem): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${problem}. ${fix}.`;
}

/** Bad input. The command line prints its message alone and exits with status 2. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: Problem[];

  constructor(problems: Problem | Problem[]) {
    const all = [problems].flat();
    super(all.map(describeProblem).join('\n'));
    this.problems = all;
  }
}

/** Adds the reader's problems to a list instead of throwing them, so that all can be reported at once. */
export function collecting<T>(problems: Problem[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const problem of error.problems) problems.push(problem);
    return undefined;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
