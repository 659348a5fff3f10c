import * as z from 'zod';

/** What the camera wrote in the file. A value that it left out is missing. */
export const camera = z
  .object({
    make: z.string(),
    model: z.string(),
    taken_at: z.string(),
  })
  .partial();

export type Camera = z.infer<typeof camera>;
