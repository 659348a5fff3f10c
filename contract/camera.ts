import * as z from 'zod';

/** What the camera wrote in the file. A value that it left out is missing. */
export const camera = z
  .object({
    make: z.string(),
    model: z.string(),
    lens: z.string(),
    exposure: z.number().describe('In seconds.'),
    aperture: z.number().describe('The f-number.'),
    iso: z.number(),
    focal_length: z.number().describe('In millimetres.'),
    taken_at: z
      .string()
      .describe(
        "The camera's clock, as 2024-05-30T15:56:01, with an offset only if it gave one. A file that gives only the day has 2024-05-30.",
      ),
  })
  .partial();

export type Camera = z.infer<typeof camera>;
