import ts from 'typescript';

const { TypeFlags, SymbolFlags } = ts;

/** The text of the last `.describe('…')` in a chain of Zod calls. */
function described(node: ts.Node): string | undefined {
  if (ts.isPropertyAssignment(node)) return described(node.initializer);
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return;
  const [text] = node.arguments;
  const isIt = node.expression.name.text === 'describe' && text && ts.isStringLiteralLike(text);
  return isIt ? text.text : described(node.expression.expression);
}

class Printer {
  constructor(
    readonly checker: ts.TypeChecker,
    readonly names: Map<ts.Type, string>,
  ) {}

  refer(type: ts.Type, indent: string): string {
    return this.names.get(type) ?? this.spell(type, indent);
  }

  spell(type: ts.Type, indent = ''): string {
    if (type.flags & TypeFlags.Any) throw new Error("One of the SDK's types came out as any");
    if (type.isUnion()) return this.#union(type.types, indent);
    if (this.checker.isArrayType(type)) {
      const [item = type] = this.checker.getTypeArguments(type as ts.TypeReference);
      const text = this.refer(item, indent);
      return item.isUnion() ? `Array<${text}>` : `${text}[]`;
    }
    if (type.flags & (TypeFlags.Object | TypeFlags.Intersection)) return this.#object(type, indent);
    return this.checker.typeToString(type);
  }

  #union(members: ts.Type[], indent: string): string {
    const texts = [...new Set(members.map((member) => this.refer(member, indent)))];
    const last = (text: string) => Number(text === 'null' || text === 'undefined');
    return texts
      .sort((a, b) => last(a) - last(b))
      .join(' | ')
      .replace('false | true', 'boolean');
  }

  #object(type: ts.Type, outer: string): string {
    const indent = `${outer}  `;
    const fields = type.getProperties().flatMap((field) => this.#field(field, indent));
    const indexes = this.checker
      .getIndexInfosOfType(type)
      .map((index) => `[key: ${this.spell(index.keyType)}]: ${this.refer(index.type, indent)};`);
    return `{\n${[...fields, ...indexes].map((line) => `${indent}${line}\n`).join('')}${outer}}`;
  }

  #field(field: ts.Symbol, indent: string): string[] {
    const name = /^[a-z_]\w*$/i.test(field.name) ? field.name : JSON.stringify(field.name);
    const mark = field.flags & SymbolFlags.Optional ? '?' : '';
    const line = `${name}${mark}: ${this.refer(this.checker.getTypeOfSymbol(field), indent)};`;
    const comment =
      field.declarations?.map(described).find(Boolean) ??
      ts.displayPartsToString(field.getDocumentationComment(this.checker));
    return comment ? [`/** ${comment.replaceAll('*/', '*\\/')} */`, line] : [line];
  }
}

/** A module's exported types, spelled out field by field. Generic ones have no such form. */
export function plainTypes(program: ts.Program, source: ts.SourceFile): string {
  const checker = program.getTypeChecker();
  const typeOf = (symbol: ts.Symbol) =>
    checker.getDeclaredTypeOfSymbol(
      symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    );
  const isGeneric = ({ declarations }: ts.Symbol) =>
    declarations?.some((node) => ts.isTypeAliasDeclaration(node) && node.typeParameters);

  const module = checker.getSymbolAtLocation(source);
  const exported = (module ? checker.getExportsOfModule(module) : []).filter(
    (one) => !isGeneric(one),
  );
  // A type from a module beside this one keeps its import and its name.
  const imports = source.statements
    .filter(ts.isImportDeclaration)
    .filter(({ moduleSpecifier }) => moduleSpecifier.getText().startsWith("'./"));
  const imported = imports
    .flatMap(({ importClause }) => {
      const bindings = importClause?.namedBindings;
      return bindings && ts.isNamedImports(bindings) ? [...bindings.elements] : [];
    })
    .flatMap(({ name }) => checker.getSymbolAtLocation(name) ?? []);

  const names = new Map([...imported, ...exported].reverse().map((one) => [typeOf(one), one.name]));
  const printer = new Printer(checker, names);
  return [
    ...imports.map((statement) => `${statement.getText()}\n`),
    ...exported.map((one) => `export type ${one.name} = ${printer.spell(typeOf(one))};\n`),
  ].join('\n');
}
