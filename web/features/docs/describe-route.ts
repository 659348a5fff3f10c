import * as z from 'zod';
import type { Route } from '#contract/route';
import type { Call } from './snippets';

type Schema = z.core.JSONSchema.JSONSchema;

export interface Parameter {
  name: string;
  place: 'path' | 'query' | 'body' | 'form';
  type: string;
  required: boolean;
  description?: string;
}

const ID = '0198c7a2-5f3e-7b41-9c0d-3e8f1a6b2d47';

/** By field name. Other fields get the plainest value that their schema allows. */
const SAMPLES: Record<string, unknown> = {
  id: ID,
  source_id: ID,
  q: 'red shoes',
  query: 'red shoes',
  status: 'ready',
  ai_status: 'done',
  description_status: 'done',
  description: 'Red shoes on a white background',
  filename: 'photo.jpg',
  mime: 'image/jpeg',
  size: 482113,
  width: 1600,
  height: 1200,
  aspect_ratio: 1.3333,
  content_type: 'photo',
  product_category: 'shoes',
  score: 0.92,
  limit: 50,
  offset: 0,
  queued: 0,
};

const schemaOf = (type: z.ZodType, io: 'input' | 'output'): Schema =>
  z.toJSONSchema(type, { io, unrepresentable: 'any' });
const fieldsOf = ({ properties = {} }: Schema) => Object.entries(properties) as [string, Schema][];

function typeOf(schema: Schema): string {
  if (schema.enum) return schema.enum.join(' | ');
  return schema.anyOf?.map(typeOf).join(' | ') ?? String(schema.type ?? 'JSON');
}

function sampleOf(schema: Schema, name = ''): unknown {
  if (schema.const !== undefined) return schema.const;
  if (name in SAMPLES) return SAMPLES[name];
  if (schema.anyOf?.some(({ type }) => type === 'null')) return null;
  if (schema.enum) return schema.enum[0];
  if (schema.format === 'date-time') return '2026-01-15T09:30:00.000Z';

  switch (schema.type) {
    case 'object':
      return Object.fromEntries(
        fieldsOf(schema).map(([key, field]) => [key, sampleOf(field, key)]),
      );
    case 'array':
      return [sampleOf(schema.items as Schema)];
    case 'boolean':
      return false;
    case 'integer':
    case 'number':
      return 1;
    default:
      return Array.isArray(schema.type) ? null : '…';
  }
}

function requiredSample(type: z.ZodType): Record<string, unknown> {
  const schema = schemaOf(type, 'input');
  const required = fieldsOf(schema).filter(([name]) => schema.required?.includes(name));
  return Object.fromEntries(required.map(([name, field]) => [name, sampleOf(field, name)]));
}

export function parametersOf(route: Route): Parameter[] {
  const inPath = (route.path.match(/(?<=\{)\w+/g) ?? []).map((name): Parameter => ({
    name,
    place: 'path',
    type: 'string',
    required: true,
  }));
  const file: Parameter[] = route.form
    ? [{ name: 'file', place: 'form', type: 'file', required: true }]
    : [];

  const declared = (['query', 'body', 'form'] as const).flatMap((place) => {
    const schema = route[place] ? schemaOf(route[place], 'input') : {};
    return fieldsOf(schema).map(([name, field]) => ({
      name,
      place,
      type: typeOf(field),
      // The server takes a form's file name from its file part.
      required:
        (schema.required?.includes(name) ?? false) && !(place === 'form' && name === 'filename'),
      description: [
        field.description,
        field.default !== undefined && `Default: ${JSON.stringify(field.default)}.`,
      ]
        .filter(Boolean)
        .join(' '),
    }));
  });
  return [...inPath, ...file, ...declared];
}

export function sampleCall({ method, path, query, body, form, access }: Route): Call {
  return {
    method,
    path: path.replace(/\{\w+\}/g, ID),
    query: query && requiredSample(query),
    body: body && requiredSample(body),
    file: form && 'photo.jpg',
    anonymous: access === 'public',
  };
}

export function sampleResponse(route: Route): string {
  return JSON.stringify(sampleOf(schemaOf(route.response, 'output')), null, 2);
}
