import { readFileSync } from 'node:fs';
import type * as z from 'zod';
import { pascalCase } from '#contract/openapi/names';
import { API_PREFIX } from '#contract/route';
import type { Operation } from '#contract/routes';

type Schema = z.core.JSONSchema.JSONSchema;

interface Payload {
  content?: Record<string, { schema: Schema }>;
}

interface DocumentedOperation {
  operationId: Operation;
  parameters?: {
    name: string;
    in: string;
    required?: true;
    description?: string;
    schema: Schema;
  }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

const SOURCE = new URL('../../../contract/openapi.json', import.meta.url);
const { paths, components } = JSON.parse(readFileSync(SOURCE, 'utf8')) as {
  paths: Record<string, Record<string, DocumentedOperation>>;
  components: { schemas: Record<string, Schema> };
};

/** `/keys` is `/api-keys` under other paths. */
const ALIASES = ['createKey', 'listKeys', 'deleteKey'];

/** Their methods spell out their few arguments, or borrow another's. */
const WITHOUT_PARAMS =
  /Gallery|^(adoptImage|applySidecar|uploadImage|importImage|importCollection)$/;

/** The SDK fills these in from a file. */
const OF_A_FILE = ['file', 'filename', 'size', 'sha256', 'sidecar'];

/** The SDK spells out a date that it sends. What arrives is plain JSON. */
const DATES: Partial<Record<string, string>> = {
  date: 'str | date',
  'date-time': 'str | datetime',
};

export const operations = Object.entries(paths)
  .filter(([path]) => path.startsWith(API_PREFIX))
  .flatMap(([, methods]) => Object.values(methods))
  .filter(({ operationId }) => !ALIASES.includes(operationId));

const nameIn = (payload?: Payload): string =>
  Object.values(payload?.content ?? {})[0]
    ?.schema.$ref?.split('/')
    .at(-1) ?? '';

/** The name of its answer's schema. Statuses are in order, so success comes first. */
export const resultOf = ({ responses }: DocumentedOperation): string =>
  nameIn(Object.values(responses)[0]);

/** The query and the body as one object. */
function keywordsOf({ parameters = [], requestBody }: DocumentedOperation): Schema | undefined {
  const { properties = {}, required = [] } = components.schemas[nameIn(requestBody)] ?? {};
  const query = parameters.filter((parameter) => parameter.in === 'query');
  const fields = [
    ...Object.entries(properties).filter(([name]) => !OF_A_FILE.includes(name)),
    ...query.map(({ name, schema, description }) => [name, { ...schema, description }] as const),
  ];
  if (fields.length === 0) return undefined;
  const needed = [...required, ...query.filter((one) => one.required).map(({ name }) => name)];
  return {
    type: 'object',
    properties: Object.fromEntries(fields),
    required: needed.filter((name) => !OF_A_FILE.includes(name)),
    additionalProperties: false,
  };
}

/** Only what is sent is closed to other fields. */
function withDates(schema?: Schema): Schema | undefined {
  if (schema?.additionalProperties !== false) return schema;
  const marked = JSON.stringify(schema, (_, part?: Schema) => {
    const type = DATES[part?.format ?? ''];
    return type ? { ...part, 'x-python-type': type } : part;
  });
  return JSON.parse(marked) as Schema;
}

/** The document's schemas, with each method's keyword arguments in place of its request's body. */
export function pythonSchemas(): object {
  const schemas = [
    ...Object.entries(components.schemas).filter(([name]) => !name.endsWith('Request')),
    ...operations
      .filter(({ operationId }) => !WITHOUT_PARAMS.test(operationId))
      .map((one) => [`${pascalCase(one.operationId)}Params`, keywordsOf(one)] as const),
  ].map(([name, schema]) => [name, withDates(schema)] as const);
  return { openapi: '3.1.0', components: { schemas: Object.fromEntries(schemas) } };
}
