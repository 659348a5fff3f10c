// Just enough of WebAssembly's binary format to write SIMD loops as nested calls, which read like
// its folded text format. The numbers are from https://webassembly.github.io/spec/core/binary/.

/** Instructions, which leave at most one value on the stack. */
export type Code = number[];

const TYPES = { i32: 0x7f, f32: 0x7d, v128: 0x7b };
type Type = keyof typeof TYPES;

const END = 0x0b;

function unsigned(value: number): Code {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: number): Code {
  const fits = value >= -0x40 && value < 0x40;
  return fits ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

const list = (items: Code[]): Code => [...unsigned(items.length), ...items.flat()];
const sized = (bytes: Code): Code => [...unsigned(bytes.length), ...bytes];
const name = (text: string): Code => sized([...Buffer.from(text)]);

function plain(...opcode: Code): (...operands: Code[]) => Code {
  return (...operands) => [...operands.flat(), ...opcode];
}

const simd = (opcode: number, ...immediates: Code) =>
  plain(0xfd, ...unsigned(opcode), ...immediates);

/** An access to memory at a fixed distance from an address, with no promise of alignment. */
const at = (offset: number): Code => [0, ...unsigned(offset)];

export const i32 = {
  const: (value: number): Code => [0x41, ...signed(value)],
  add: plain(0x6a),
  or: plain(0x72),
  shl: plain(0x74),
  store8: plain(0x3a, ...at(0)),
};
export const f32 = { add: plain(0x92), div: plain(0x95) };
export const v128 = {
  load: (address: Code, offset = 0): Code => simd(0x00, ...at(offset))(address),
  load8x8_s: (address: Code, offset = 0): Code => simd(0x01, ...at(offset))(address),
  store: (address: Code, offset: number, value: Code): Code =>
    simd(0x0b, ...at(offset))(address, value),
  and: simd(0x4e),
};
export const i8x16 = { swizzle: simd(0x0e), splat: simd(0x0f), add: simd(0x6e) };
export const i16x8 = {
  extend_low_i8x16_u: simd(0x89),
  extend_high_i8x16_u: simd(0x8a),
  shr_u: simd(0x8d),
  add: simd(0x8e),
};
export const i32x4 = {
  extract_lane: (vector: Code, lane: number): Code => simd(0x1b, lane)(vector),
  bitmask: simd(0xa4),
  extend_low_i16x8_s: simd(0xa7),
  extend_high_i16x8_s: simd(0xa8),
  add: simd(0xae),
  dot_i16x8_s: simd(0xba),
};
export const f32x4 = {
  splat: simd(0x13),
  extract_lane: (vector: Code, lane: number): Code => simd(0x1f, lane)(vector),
  abs: simd(0xe0),
  ge: simd(0x46),
  add: simd(0xe4),
  sub: simd(0xe5),
  mul: simd(0xe6),
  convert_i32x4_s: simd(0xfa),
};

/** A parameter or a local is the code that reads it, which ends in its number. */
export function set(variable: Code, value: Code): Code {
  return [...value, 0x21, ...variable.slice(1)];
}

export function advance(variable: Code, by: number): Code {
  return set(variable, i32.add(variable, i32.const(by)));
}

/** Runs the body once or more, using up `counter`. */
export function repeat(counter: Code, times: number, ...body: Code[]): Code {
  const [loop, branchIf] = [[0x03, 0x40], plain(0x0d, 0)];
  const inside = [...body.flat(), ...advance(counter, -1), ...branchIf(counter)];
  return [...set(counter, i32.const(times)), ...loop, ...inside, END];
}

export interface WasmFunction {
  type: Code;
  code: Code;
}

/** Locals start at zero. */
export function func<Parameter extends string, Local extends string>(
  shape: { parameters: Record<Parameter, Type>; locals: Record<Local, Type>; result?: Type },
  body: (variables: Record<Parameter | Local, Code>) => Code[],
): WasmFunction {
  const names = Object.keys({ ...shape.parameters, ...shape.locals });
  const variables = Object.fromEntries(names.map((key, at) => [key, [0x20, ...unsigned(at)]]));
  const parameters = Object.values<Type>(shape.parameters).map((type) => [TYPES[type]]);
  const locals = Object.values<Type>(shape.locals).map((type) => [1, TYPES[type]]);
  const instructions = body(variables as Record<Parameter | Local, Code>).flat();
  return {
    type: [0x60, ...list(parameters), ...list(shape.result ? [[TYPES[shape.result]]] : [])],
    code: sized([...list(locals), ...instructions, END]),
  };
}

/** A module that exports the functions, and an empty `memory` that they share. */
export function wasmModule(functions: Record<string, WasmFunction>): Uint8Array {
  const section = (id: number, items: Code[]): Code => [id, ...sized(list(items))];
  const all = Object.values(functions);
  const exported = Object.keys(functions).map((key, at) => [...name(key), 0x00, at]);
  return Uint8Array.from([
    ...Buffer.from('\0asm\x01\0\0\0'),
    ...section(
      1,
      all.map(({ type }) => type),
    ),
    ...section(
      3,
      all.map((_, at) => [at]),
    ),
    ...section(5, [[0x00, 0]]),
    ...section(7, [...exported, [...name('memory'), 0x02, 0]]),
    ...section(
      10,
      all.map(({ code }) => code),
    ),
  ]);
}
