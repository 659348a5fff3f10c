// Zod's JSON Schema says all that the server tolerates. A client needs the one way to say a thing.
import * as z from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;
export type Side = 'input' | 'output';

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
export function restate(side: Side, type: z.core.$ZodType, schema: JsonSchema): void {
  if (side === 'input') dropSpellings(type, schema);
  else allowNewFields(type, schema);
  dropNoise(type, schema);
}
