import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';
import { MAX_LINE_LENGTH } from '#contract/limits';
import { tagList } from '#contract/metadata';
import { text } from '#contract/scalars';
import type { Stillroom } from '#sdk/stillroom';
import type { Edit } from '#sdk/types';
import { imageId } from './inputs';
import { answer } from './results';

const tagging = z.strictObject({ id: imageId, tags: tagList.min(1) });

function editing(destructiveHint: boolean) {
  return { readOnlyHint: false, destructiveHint, idempotentHint: true, openWorldHint: false };
}

export function addEditingTools(server: McpServer, { images }: Stillroom): void {
  const retag = (id: string, edit: Edit) =>
    answer(async () => ({ id, tags: (await images.update(id, edit)).tags }));

  server.registerTool(
    'add_tags',
    {
      title: 'Add tags',
      description: 'Adds tags to an image, and keeps those that it has. Gives all its tags.',
      inputSchema: tagging,
      annotations: editing(false),
    },
    ({ id, tags }) => retag(id, { add_tags: tags }),
  );

  server.registerTool(
    'remove_tags',
    {
      title: 'Remove tags',
      description: 'Takes tags off an image, in any letter case. Gives those that remain.',
      inputSchema: tagging,
      annotations: editing(true),
    },
    ({ id, tags }) => retag(id, { remove_tags: tags }),
  );

  server.registerTool(
    'set_alt_text',
    {
      title: 'Set alt text',
      description: "Replaces an image's alt text. Look at the image with view_images first.",
      inputSchema: z.strictObject({
        id: imageId,
        alt_text: text(MAX_LINE_LENGTH).describe('What it shows, for someone who cannot see it.'),
      }),
      annotations: editing(true),
    },
    ({ id, alt_text }) =>
      answer(async () => ({ id, alt_text: (await images.update(id, { alt_text })).alt_text })),
  );
}
