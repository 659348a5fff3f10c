import { component, nameOf, type Schema } from './document';
import { type Field, typedDict } from './typed-dict';

/** What is sent may hold dates, which the SDK spells out. What arrives is plain JSON. */
type Direction = 'sent' | 'received';

/** Others repeat all the fields of these, and so extend them. */
const BASES = ['Asset', 'ApiKey', 'Webhook', 'Filters', 'Edit'];

const SCALARS: Record<string, string> = {
  string: 'str',
  integer: 'int',
  number: 'float',
  boolean: 'bool',
  null: 'None',
};

export function pascalCase(name: string): string {
  return name.replace(/(?:^|_)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

function literal(values: (string | boolean)[]): string {
  const spelled = (value: string | boolean) =>
    typeof value === 'string' ? JSON.stringify(value) : pascalCase(String(value));
  return `Literal[${values.map(spelled).join(', ')}]`;
}

/** Collects Python declarations, each after those that it needs. */
export class TypeModule {
  readonly #declarations = new Map<string, string>();
  readonly #literalNames = new Map<string, string>();
  readonly #bases = new Map<string, Field[]>();

  get source(): string {
    return [...this.#declarations.values()].join('\n\n');
  }

  /** Wherever these values appear from now on, they go by this name. */
  nameLiteral(name: string, values: string[]): void {
    this.#declarations.set(name, `${name}: TypeAlias = ${literal(values)}`);
    this.#literalNames.set(literal(values), name);
  }

  declareComponent(name: string, direction: Direction): string {
    if (!this.#declarations.has(name)) {
      const type = this.typeOf(component(name), name, direction);
      if (type !== name) this.#declarations.set(name, `${name}: TypeAlias = ${type}`);
    }
    return name;
  }

  /** The annotation for a schema. If that needs a class, the class gets this name. */
  typeOf(schema: Schema, name: string, direction: Direction): string {
    const { $ref, type, format, properties, additionalProperties: others } = schema;
    if ($ref) return this.declareComponent(nameOf($ref), direction);

    const types = Array.isArray(type) ? type.map((type) => ({ ...schema, type })) : undefined;
    const options = schema.anyOf ?? schema.oneOf ?? types;
    if (options) {
      const members = options.flatMap((one) => this.typeOf(one, name, direction).split(' | '));
      return [...new Set(members)].join(' | ');
    }
    if (type === undefined) return 'Any';
    if (type === 'null') return 'None';

    const values = schema.const === undefined ? schema.enum : [schema.const];
    if (values) return this.#literalNames.get(literal(values)) ?? literal(values);
    if (type === 'array')
      return `list[${this.typeOf(schema.items ?? {}, `${name}Item`, direction)}]`;
    if (type === 'object') {
      if (properties && !others) return this.#declareClass(schema, name, direction);
      const value = typeof others === 'object' ? others : {};
      return `dict[str, ${this.typeOf(value, `${name}Value`, direction)}]`;
    }
    if (direction === 'sent' && format === 'date') return 'str | date';
    if (direction === 'sent' && format === 'date-time') return 'str | datetime';

    const scalar = SCALARS[String(type)];
    if (!scalar) throw new Error(`${name} has the unknown type ${String(type)}`);
    return scalar;
  }

  #declareClass({ properties = {}, required = [] }: Schema, name: string, direction: Direction) {
    const fields = Object.entries(properties).map(([field, schema]) => ({
      name: field,
      type: this.typeOf(schema, name + pascalCase(field), direction),
      required: required.includes(field),
      description: schema.description,
    }));
    if (this.#declarations.has(name)) throw new Error(`Two types would be named ${name}`);
    this.#declarations.set(name, typedDict(name, fields, this.#bases));
    if (BASES.includes(name)) this.#bases.set(name, fields);
    return name;
  }
}
