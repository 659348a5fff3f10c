import { Busboy } from '@fastify/busboy';
import type { APIGatewayProxyEvent } from 'aws-lambda';
import type * as z from 'zod';
import { MAX_FORM_PARTS, MAX_JSON_BODY_BYTES } from '#contract/limits';
import { invalidRequest, PublicError } from '#core/public-error';
import { headerOf } from './gateway-context';
import { bodyBytes } from './read-body';
import { singleValues, validate } from './validate';

const LIMITS = { parts: MAX_FORM_PARTS, fieldSize: MAX_JSON_BODY_BYTES };

interface Parts {
  fields: Map<string, string[]>;
  files: { field: string; filename: string; chunks: Buffer[] }[];
}

function badForm(message: string): PublicError {
  return invalidRequest([{ field: 'body', message }]);
}

const WINDOWS_PATH = /^([a-z]:|\.{1,2}|\\)\\/i;
const URL_ENCODED = /%(?!22)[\da-f]{2}/i;

/** Some clients send a whole path, but outside Windows a backslash is part of a name. */
function nameOf(sent = ''): string {
  const name = sent.split(WINDOWS_PATH.test(sent) ? /[\\/]/ : '/').at(-1) ?? '';
  // Browsers and curl spell a quote %22, and leave every percent sign as it is.
  return URL_ENCODED.test(name) ? name : name.replaceAll('%22', '"');
}

function splitParts(event: APIGatewayProxyEvent): Promise<Parts> {
  return new Promise((resolve, reject) => {
    const parts: Parts = { fields: new Map(), files: [] };
    const headers = { 'content-type': headerOf(event, 'content-type') ?? '' };
    new Busboy({ headers, limits: LIMITS, preservePath: true })
      .on('field', (name, value, _nameCut, cut) => {
        if (cut) reject(badForm(`must hold no field of more than ${LIMITS.fieldSize} bytes`));
        parts.fields.set(name, [...(parts.fields.get(name) ?? []), value]);
      })
      .on('file', (field, stream, filename) => {
        const chunks: Buffer[] = [];
        parts.files.push({ field, filename, chunks });
        stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
      })
      .on('partsLimit', () => reject(badForm(`must have at most ${LIMITS.parts} parts`)))
      .on('error', reject)
      .on('finish', () => resolve(parts))
      .end(bodyBytes(event));
  });
}

/** A multipart body's one `file`, and its text fields. It is apart so that few bundles carry it. */
export async function readForm<Schema extends z.ZodType>(
  event: APIGatewayProxyEvent,
  schema: Schema,
): Promise<{ bytes: Buffer; fields: z.output<Schema> }> {
  const { fields, files } = await splitParts(event).catch((error: unknown) => {
    if (error instanceof PublicError) throw error;
    throw badForm('must be a complete multipart/form-data form with the file in a part named file');
  });
  const [file, ...others] = files;
  if (file?.field !== 'file') throw invalidRequest([{ field: 'file', message: 'is required' }]);
  if (others.length > 0) throw badForm('must hold one file; send each in its own request');

  const values = { filename: nameOf(file.filename) || 'untitled', ...singleValues([...fields]) };
  return { bytes: Buffer.concat(file.chunks), fields: validate(schema, values, 'body') };
}
