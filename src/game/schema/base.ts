import * as z from 'zod';

// Left to itself zod probes for eval, which a strict content security policy reports.
z.config({ jitless: true });

export { z };

const HANDED_ON = new Set<z.ZodType>();

/** Marks a field that has a reader of its own, which knows the presets and so words its errors better. */
export function handedOn<T extends z.ZodType>(schema: T): T {
  HANDED_ON.add(schema);
  return schema;
}

export const isHandedOn = (schema: z.ZodType): boolean => HANDED_ON.has(schema);

/** The schema under any `optional` or default. */
export function unwrapped(schema: z.ZodType): z.ZodType {
  const wraps =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return wraps ? unwrapped(schema.unwrap() as z.ZodType) : schema;
}
