import * as z from 'zod';
import { PATH_NOTES } from '#contract/openapi/notes';
import type { Route } from '#contract/route';
import { routes, type Operation } from '#contract/routes';
import { SAMPLE_VALUES_OF } from './sample-answers';
import { SAMPLE_REQUESTS, samplePath } from './sample-requests';
import { SAMPLE_VALUES } from './sample-values';
import type { Call } from './snippets';

type Schema = z.core.JSONSchema.JSONSchema;

export interface Parameter {
  name: string;
  place: 'path' | 'query' | 'body' | 'form';
  type: string;
  required: boolean;
  description?: string;
}

const schemaOf = (type: z.ZodType, io: 'input' | 'output'): Schema =>
  z.toJSONSchema(type, { io, unrepresentable: 'any' });
const fieldsOf = ({ properties = {} }: Schema) => Object.entries(properties) as [string, Schema][];

/** A nested object's fields are listed under dotted names, and those of a list's items with []. */
function leavesOf(schema: Schema, prefix = ''): [string, Schema][] {
  return fieldsOf(schema).flatMap(([name, field]) => [
    [prefix + name, field],
    ...(field.anyOf ?? [field]).flatMap((form) => leavesOf(form, `${prefix}${name}.`)),
    ...leavesOf((field.items ?? {}) as Schema, `${prefix}${name}[].`),
  ]);
}

function typeOf(schema: Schema): string {
  if (schema.enum) return schema.enum.join(' | ');
  return schema.anyOf?.map(typeOf).join(' | ') ?? String(schema.type ?? 'JSON');
}

function sampleOf(schema: Schema, values: Record<string, unknown>, name = ''): unknown {
  if (schema.const !== undefined) return schema.const;
  if (values[name] !== undefined) return values[name];
  if (schema.anyOf?.some(({ type }) => type === 'null')) return null;
  if (schema.enum) return schema.enum[0];

  switch (schema.type) {
    case 'object': {
      // An optional object stands for a rare state, such as being in the trash. So does a sidecar.
      const isRare = (key: string, { type }: Schema) =>
        type === 'object' || key.startsWith('sidecar_');
      const usual = fieldsOf(schema).filter(
        ([key, field]) => !isRare(key, field) || key in values || schema.required?.includes(key),
      );
      return Object.fromEntries(usual.map(([key, field]) => [key, sampleOf(field, values, key)]));
    }
    case 'array':
      return [sampleOf(schema.items as Schema, values)];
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
  return Object.fromEntries(
    required.map(([name, field]) => [name, sampleOf(field, SAMPLE_VALUES, name)]),
  );
}

export function parametersOf(route: Route): Parameter[] {
  const inPath = (route.path.match(/(?<=\{)\w+/g) ?? []).map((name): Parameter => ({
    name,
    place: 'path',
    type: 'string',
    required: true,
    description: PATH_NOTES[name],
  }));
  const file: Parameter[] = route.form
    ? [{ name: 'file', place: 'form', type: 'file', required: true }]
    : [];

  const declared = (['query', 'body', 'form'] as const).flatMap((place) => {
    const schema = route[place] ? schemaOf(route[place], 'input') : {};
    return leavesOf(schema).map(([name, field]) => ({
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

export function sampleCall(operation: Operation): Call {
  const { method, path, query, body, form, access }: Route = routes[operation];
  return {
    method,
    path: samplePath(path),
    query: query && requiredSample(query),
    body: body && requiredSample(body),
    file: form && 'photo.jpg',
    anonymous: access === 'public',
    ...SAMPLE_REQUESTS[operation],
  };
}

export function sampleResponse(operation: Operation): string {
  const values = { ...SAMPLE_VALUES, ...SAMPLE_VALUES_OF[operation] };
  return JSON.stringify(sampleOf(schemaOf(routes[operation].response, 'output'), values), null, 2);
}
