import * as z from 'zod';
import { ERROR_CODES } from './error-codes';

export const errorBody = z.object({
  error: z.string(),
  code: z.enum(ERROR_CODES),
  request_id: z.string(),
  details: z
    .array(
      z.object({
        field: z.string(),
        message: z.string(),
        choices: z.array(z.string()).optional().describe('The values to choose from.'),
      }),
    )
    .optional(),
  existing: z.object({ id: z.string() }).optional().describe('With DUPLICATE_IMAGE.'),
});

export type ErrorBody = z.infer<typeof errorBody>;
