/** The command was typed wrongly: exit code 2. Every other error is unusable input: exit code 1. */
export class UsageError extends Error {}

export const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException | null)?.code);
