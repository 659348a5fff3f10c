export interface Field {
  name: string;
  type: string;
  required: boolean;
  description?: string;
}

const KEYWORDS = ['except', 'from', 'pass'];

function docstring(text?: string): string[] {
  return text ? [`""${JSON.stringify(text)}""`] : [];
}

function includes(fields: Field[], { name, type, required }: Field): boolean {
  return fields.some((own) => own.name === name && own.type === type && own.required === required);
}

/** The source of a TypedDict. It extends the first of the `bases` whose fields it has too. */
export function typedDict(name: string, fields: Field[], bases: Map<string, Field[]>): string {
  const [base = 'TypedDict', inherited = []] =
    [...bases].find(([, theirs]) => theirs.every((field) => includes(fields, field))) ?? [];
  const own = fields.filter((field) => !includes(inherited, field));
  const total = own.filter(({ required }) => required).length * 2 > own.length;
  const totality = total ? '' : ', total=False';
  const annotation = ({ type, required }: Field): string =>
    required === total ? type : `${required ? 'Required' : 'NotRequired'}[${type}]`;

  if (fields.some((field) => KEYWORDS.includes(field.name))) {
    const entries = fields.map((field) => `"${field.name}": ${annotation(field)}`);
    return `${name} = TypedDict("${name}", {${entries.join(', ')}}${totality})`;
  }
  const lines = own.flatMap((field) => [
    `${field.name}: ${annotation(field)}`,
    ...docstring(field.description),
  ]);
  const body = lines.length > 0 ? lines : ['pass'];
  return [`class ${name}(${base}${totality}):`, ...body].join('\n    ');
}
