import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { edit as editSchema } from '#contract/edit';
import { byField, type MetadataField } from '#contract/fields';
import { MAX_LINE_LENGTH } from '#contract/limits';
import { maskOf, tagList } from '#contract/metadata';
import { text } from '#contract/scalars';
import type { Stillroom } from '#sdk/stillroom';
import type { Edit } from '#sdk/types';
import { imageId } from './inputs';
import { answer } from './results';

export const overwrite = z
  .boolean()
  .optional()
  .describe('Overrules a person or the file. Set it only if the user has asked for just that.');

const CREDITS = ['creator', 'credit', 'usage_terms', 'rating'] satisfies MetadataField[];

const tagging = z.strictObject({ id: imageId, tags: tagList.min(1), overwrite });

export function writing({
  destructive = true,
  idempotent = true,
}: Partial<Record<'destructive' | 'idempotent', boolean>>): ToolAnnotations {
  return {
    readOnlyHint: false,
    destructiveHint: destructive,
    idempotentHint: idempotent,
    openWorldHint: false,
  };
}

export function addEditingTools(server: McpServer, { images }: Stillroom): void {
  const update = (id: string, edit: Edit) => images.update(id, { ...edit, source: 'model' });
  const retag = (id: string, edit: Edit) =>
    answer(async () => ({ id, tags: (await update(id, edit)).tags }));

  server.registerTool(
    'add_tags',
    {
      title: 'Add tags',
      description: 'Adds tags to an image, and keeps those that it has. Gives all its tags.',
      inputSchema: tagging,
      annotations: writing({ destructive: false }),
    },
    ({ id, tags, overwrite }) => retag(id, { add_tags: tags, overwrite }),
  );

  server.registerTool(
    'remove_tags',
    {
      title: 'Remove tags',
      description: 'Takes tags off an image, in any letter case. Gives those that remain.',
      inputSchema: tagging,
      annotations: writing({ destructive: true }),
    },
    ({ id, tags, overwrite }) => retag(id, { remove_tags: tags, overwrite }),
  );

  server.registerTool(
    'set_alt_text',
    {
      title: 'Set alt text',
      description:
        "Replaces an image's alt text, unless a person or the file gave it. " +
        'Look at the image with view_images first.',
      inputSchema: z.strictObject({
        id: imageId,
        alt_text: text(MAX_LINE_LENGTH).describe('What it shows, for someone who cannot see it.'),
        overwrite,
      }),
      annotations: writing({ destructive: true }),
    },
    ({ id, ...edit }) => answer(async () => ({ id, alt_text: (await update(id, edit)).alt_text })),
  );

  server.registerTool(
    'set_credits',
    {
      title: 'Set credits and rating',
      description:
        "Sets an image's creator, credit, usage terms or rating as the user gives them, unless " +
        'a person or the file gave that field. Null empties one.',
      inputSchema: editSchema.pick(maskOf(CREDITS)).extend({ id: imageId, overwrite }),
      annotations: writing({ destructive: true }),
    },
    ({ id, ...edit }) =>
      answer(async () => {
        const image = await update(id, edit);
        return { id, ...byField(CREDITS, (name) => image[name]) };
      }),
  );
}
