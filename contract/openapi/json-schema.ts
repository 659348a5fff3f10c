// Zod's JSON Schema says all that the server tolerates. A client needs the one way to say a thing.
import * as z from 'zod';
import type { ZodOpenApiOverride } from 'zod-openapi';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const STANDARD_FORMATS = ['date', 'date-time', 'uuid'];

function replace(schema: JsonSchema, by: JsonSchema): void {
  delete schema.anyOf;
  delete schema.type;
  Object.assign(schema, by);
}

/** A flag may be spelt as text, and a list as text with commas. */
function dropSpellings(type: z.core.$ZodType, schema: JsonSchema): void {
  if (type instanceof z.ZodUnion) {
    const options = type.options.filter((option) => !(option instanceof z.ZodCodec));
    if (options.length === type.options.length) return;
    const anyOf = schema.anyOf?.filter((_, at) => options.includes(type.options[at] ?? type)) ?? [];
    replace(schema, anyOf.length === 1 ? { ...anyOf[0] } : { anyOf });
  }
  if (type instanceof z.ZodPipe && type.out instanceof z.ZodArray) {
    const { $schema, ...list } = z.toJSONSchema(type.out);
    replace(schema, list);
  }
  // Zod leaves out the default of whatever it transforms.
  if (type instanceof z.ZodDefault) schema.default = type.def.defaultValue;
}

function dropNoise(type: z.core.$ZodType, schema: JsonSchema): void {
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (JSON.stringify(schema.propertyNames) === '{"type":"string"}') delete schema.propertyNames;
  const asksForVersion = type instanceof z.ZodUUID && 'version' in type.def;
  if (!STANDARD_FORMATS.includes(schema.format ?? '')) delete schema.format;
  else if (!asksForVersion) delete schema.pattern;
}

/** Later releases add fields to answers, and a client of this one has to take them. */
function allowNewFields(type: z.core.$ZodType, schema: JsonSchema): void {
  if (schema.additionalProperties === false) delete schema.additionalProperties;
  if (type instanceof z.ZodRecord && type.keyType instanceof z.ZodEnum) delete schema.propertyNames;
}

/** Zod calls this for each part of a schema, once it has written that part. */
export const restate: ZodOpenApiOverride = ({ io, zodSchema, jsonSchema }) => {
  if (io === 'input') dropSpellings(zodSchema, jsonSchema);
  else allowNewFields(zodSchema, jsonSchema);
  dropNoise(zodSchema, jsonSchema);
};

/** A route's `form` has only the text fields. */
export function addFile({ jsonSchema: form }: { jsonSchema: JsonSchema }): void {
  const { properties = {}, required = [] } = form;
  for (const [name, { type, description }] of Object.entries(properties) as [
    string,
    JsonSchema,
  ][]) {
    // Clients would send an array as several parts of one name.
    if (type === 'array') properties[name] = { type: 'string', description };
  }
  // 3.1 needs no `format`, but generators still look for it.
  properties.file = {
    type: 'string',
    format: 'binary',
    contentMediaType: 'application/octet-stream',
  };
  form.required = [...required.filter((field) => field !== 'filename'), 'file'];
}

/** For the parts of the finished document that no override is called for. */
export function restatePart(_key: string, part?: JsonSchema & { schema: JsonSchema }): unknown {
  // Zod repeats beside a reference what `restate` took out of its target.
  if (part?.$ref) return { $ref: part.$ref, description: part.description };
  if (!part?.in) return part;
  const { description, ...schema } = part.schema;
  return {
    ...part,
    description,
    // Commas keep a long list short.
    ...(schema.type === 'array' && { style: 'form', explode: false }),
    // A query string has no null.
    schema: schema.anyOf?.at(-1)?.type === 'null' ? schema.anyOf[0] : schema,
  };
}
