import * as z from 'zod';

/** Who did something: a signed-in member, an API key, or a visitor to a share link. */
export const actor = z.object({
  kind: z.enum(['member', 'key', 'link']),
  id: z.string(),
  name: z.string().nullable().describe('As it was then. Null if the session token had none.'),
});

export type ActorName = z.infer<typeof actor>;
