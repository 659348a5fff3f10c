import * as z from 'zod';

/** What a link may take in, and what it has. A file counts from when it is announced. */
export const uploadQuota = z.object({
  max_files: z.int(),
  max_bytes: z.int(),
  files: z.int(),
  bytes: z.int(),
});

export type UploadQuota = z.infer<typeof uploadQuota>;
