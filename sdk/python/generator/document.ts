import { readFileSync } from 'node:fs';
import { API_PREFIX } from '#contract/route';
import type { Operation } from '#contract/routes';

/** As much of JSON Schema as the API's document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  const?: string | boolean;
  enum?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
}

interface Payload {
  content?: Record<string, { schema: Schema }>;
}

interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  description?: string;
  schema: Schema;
}

export interface DocumentedOperation {
  operationId: Operation;
  parameters?: Parameter[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

interface Document {
  paths: Record<string, Record<string, DocumentedOperation>>;
  components: { schemas: Record<string, Schema> };
}

const SOURCE = new URL('../../../contract/openapi.json', import.meta.url);
const { paths, components } = JSON.parse(readFileSync(SOURCE, 'utf8')) as Document;

export const operations = Object.entries(paths)
  .filter(([path]) => path.startsWith(API_PREFIX))
  .flatMap(([, methods]) => Object.values(methods));

export function nameOf(reference: string): string {
  return reference.slice(reference.lastIndexOf('/') + 1);
}

export function component(name: string): Schema {
  const schema = components.schemas[name];
  if (!schema) throw new Error(`The OpenAPI document has no schema named ${name}`);
  return schema;
}

function schemaOf(payload?: Payload): Schema {
  return Object.values(payload?.content ?? {})[0]?.schema ?? {};
}

export function resultOf({ responses }: DocumentedOperation): Schema {
  return schemaOf(Object.entries(responses).find(([status]) => status.startsWith('2'))?.[1]);
}

/** The query and the body as one object, less what the SDK fills in from a file. */
export function keywordsOf({ parameters = [], requestBody }: DocumentedOperation): Schema {
  const { $ref } = schemaOf(requestBody);
  const body = $ref ? component(nameOf($ref)) : schemaOf(requestBody);
  const query = parameters.filter((parameter) => parameter.in === 'query');
  const fields = Object.entries(body.properties ?? {}).filter(
    ([name]) => !['file', 'filename', 'size', 'sha256'].includes(name),
  );
  for (const { name, schema, description = schema.description } of query) {
    fields.push([name, { ...schema, description }]);
  }
  const needed = query.filter(({ required }) => required).map(({ name }) => name);
  return {
    type: 'object',
    properties: Object.fromEntries(fields),
    required: [...(body.required ?? []), ...needed],
  };
}
