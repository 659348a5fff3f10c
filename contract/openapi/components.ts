import * as z from 'zod';
import { restate, type JsonSchema, type Side } from './json-schema';
import { COMPONENT_NAMES } from './names';

/** The contract's descriptions, with the names that hold for one side of it. */
class Names extends z.core.$ZodRegistry<z.GlobalMeta> {
  readonly ids: Map<z.core.$ZodType, string>;

  constructor(named: Record<string, z.ZodType>) {
    super();
    this.ids = new Map(Object.entries(named).map(([name, type]) => [type, name]));
  }

  override get(type: z.core.$ZodType): z.GlobalMeta {
    const id = this.ids.get(type);
    return { ...z.globalRegistry.get(type), ...(id && { id }) };
  }
}

/** Turns the contract's schemas into JSON Schema, and collects the named ones that they refer to. */
export class Components {
  readonly #schemas = new Map<string, JsonSchema>();
  readonly #names = {
    input: new Names(COMPONENT_NAMES.input),
    output: new Names(COMPONENT_NAMES.output),
  };

  /** A reference if the schema has a name, and otherwise the schema itself. */
  convert(type: z.ZodType, side: Side): JsonSchema {
    // Zod refers to a named schema only from within another.
    const converted = z.toJSONSchema(z.array(type), {
      io: side,
      metadata: this.#names[side],
      override: ({ zodSchema, jsonSchema }) => restate(side, zodSchema, jsonSchema),
    });
    const { items, $defs = {} } = JSON.parse(
      JSON.stringify(converted).replaceAll('"#/$defs/', '"#/components/schemas/'),
    ) as JsonSchema;
    for (const [name, schema] of Object.entries($defs)) this.#schemas.set(name, schema);
    return items as JsonSchema;
  }

  /** A reference, by this name unless the schema has one already. */
  refer(type: z.ZodType, side: Side, name: string): JsonSchema {
    const { ids } = this.#names[side];
    if (!ids.has(type)) ids.set(type, name);
    return this.convert(type, side);
  }

  add(name: string, schema: JsonSchema): JsonSchema {
    this.#schemas.set(name, schema);
    return { $ref: `#/components/schemas/${name}` };
  }

  byName(): Record<string, JsonSchema> {
    return Object.fromEntries([...this.#schemas].sort(([a], [b]) => (a < b ? -1 : 1)));
  }
}
