import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Busboy, type BusboyInstance } from '@fastify/busboy';
import type { APIGatewayProxyEvent } from 'aws-lambda';
import type * as z from 'zod';
import { MAX_FORM_PARTS, MAX_JSON_BODY_BYTES, MAX_SIDECAR_BYTES } from '#contract/limits';
import { sidecarText } from '#contract/sidecars';
import type { FileBytes } from '#core/base/file-bytes';
import { invalidRequest, PublicError } from '#core/base/public-error';
import { headerOf } from './gateway-context';
import { bodyBytes } from './read-body';
import { singleValues, validate } from './validate';

const LIMITS = { parts: MAX_FORM_PARTS, files: 2, fieldSize: MAX_JSON_BODY_BYTES };
const ONE_FILE = 'must hold one file; send each in its own request';
/** It is longer than other fields may be, and may come as text or as a second file. */
const SIDECAR = 'sidecar';

export interface Parts {
  fields: Map<string, string[]>;
  file?: { field: string; filename: string; bytes: FileBytes };
}

/** The one-machine host takes a form in as a stream, and hands over its parts in place of a body. */
export type FormEvent = APIGatewayProxyEvent & { parts?: Promise<Parts> };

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

function incomplete(): PublicError {
  return badForm('must be a complete multipart/form-data form with the file in a part named file');
}

const isPartAFile = (field?: string, type?: string, filename?: string): boolean =>
  field === SIDECAR || type === 'application/octet-stream' || filename !== undefined;

/** Keeps enough of one that is too large for its reader to tell, whatever its encoding. */
async function readSidecarPart(part: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of part as AsyncIterable<Buffer>) {
    if (length <= 2 * MAX_SIDECAR_BYTES + 2) chunks.push(chunk);
    length += chunk.length;
  }
  return sidecarText(Buffer.concat(chunks));
}

function openForm(contentType: string): BusboyInstance {
  try {
    const headers = { 'content-type': contentType };
    return new Busboy({ headers, limits: LIMITS, preservePath: true, isPartAFile });
  } catch {
    throw incomplete();
  }
}

/** Reads a form to its end. `keep` is given the file as it arrives, and has ended when this does. */
export async function splitParts(
  contentType = '',
  body: Iterable<Buffer> | AsyncIterable<Buffer>,
  keep: (file: Readable) => Promise<FileBytes>,
): Promise<Parts> {
  const parts: Parts = { fields: new Map() };
  const form = openForm(contentType);
  let file: Readable | undefined;
  let kept: Promise<unknown> | undefined;
  let sidecar: Promise<unknown> | undefined;
  const add = (name: string, value: string) =>
    parts.fields.set(name, [...(parts.fields.get(name) ?? []), value]);
  try {
    await new Promise((resolve, reject) => {
      const fail = (error: unknown): void =>
        reject(error instanceof PublicError ? error : incomplete());
      form
        .on('field', (name, value, _nameCut, cut) => {
          if (cut) fail(badForm(`must hold no field of more than ${LIMITS.fieldSize} bytes`));
          add(name, value);
        })
        .on('file', (field, stream, filename) => {
          stream.on('error', fail);
          if (field === SIDECAR) {
            sidecar = readSidecarPart(stream).then((text) => add(field, text), fail);
          } else if (file) fail(badForm(ONE_FILE));
          else {
            file = stream;
            kept = keep(stream).then((bytes) => (parts.file = { field, filename, bytes }), reject);
          }
        })
        .on('filesLimit', () => fail(badForm(ONE_FILE)))
        .on('partsLimit', () => fail(badForm(`must have at most ${LIMITS.parts} parts`)));
      pipeline(body, form)
        .then(() => Promise.all([kept, sidecar]), fail)
        .then(resolve, reject);
    });
    return parts;
  } finally {
    form.destroy();
    file?.destroy();
    await kept;
  }
}

/** A multipart body's one `file`, and its text fields. It is apart so that few bundles carry it. */
export async function readForm<Schema extends z.ZodType>(
  event: FormEvent,
  schema: Schema,
): Promise<{ bytes: FileBytes; fields: z.output<Schema> }> {
  const { fields, file } = await (event.parts ??
    splitParts(headerOf(event, 'content-type'), [bodyBytes(event)], buffer));
  if (file?.field !== 'file') throw invalidRequest([{ field: 'file', message: 'is required' }]);

  const values = { filename: nameOf(file.filename) || 'untitled', ...singleValues([...fields]) };
  return { bytes: file.bytes, fields: validate(schema, values, 'body') };
}
