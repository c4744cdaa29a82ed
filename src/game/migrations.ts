import type { JsonObject } from '../fx/json';

export type Migration = (file: JsonObject) => JsonObject;

/** Entry n turns a file of version n + 1 into one of version n + 2, without changing its input. */
const MIGRATIONS: readonly Migration[] = [];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

export function migrate(
  file: JsonObject,
  version: number,
  migrations: readonly Migration[] = MIGRATIONS,
): JsonObject & { format_version: number } {
  const migrated = migrations.slice(version - 1).reduce((older, step) => step(older), file);
  return { ...migrated, format_version: migrations.length + 1 };
}
