import { appendFileSync, closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import proto, { type onnx as Onnx } from 'onnx-proto';
import { GRAPH_FILE } from './graph-names';

const { ModelProto, TensorProto, AttributeProto } = proto.onnx;
const { FLOAT, INT8, UINT8, INT32, INT64 } = TensorProto.DataType;

/** The name of a tensor in the graph. */
export type Value = string;

/** ONNX tells a float attribute from an integer one, which a JavaScript number cannot. */
type Attribute = number | number[] | { float: number };
type Attributes = Record<string, Attribute>;

/** Stands for an optional input that is left out. */
export const OMITTED: Value = '';

const DATA_FILE = 'tensors.bin';
const ALIGNMENT = 64;

/**
 * Writes an ONNX graph into a folder. Weights go straight to a file beside it, so that neither the
 * writer nor the runtime ever holds a second copy of them all.
 */
export class OnnxWriter {
  readonly #folder: string;
  readonly #data: number;
  readonly #nodes: Onnx.INodeProto[] = [];
  readonly #initializers: Onnx.ITensorProto[] = [];
  readonly #inputs: Onnx.IValueInfoProto[] = [];
  readonly #outputs: Onnx.IValueInfoProto[] = [];
  #dataLength = 0;

  constructor(folder: string) {
    this.#folder = folder;
    this.#data = openSync(join(folder, DATA_FILE), 'w');
  }

  /** A string in `shape` names a dimension that varies. */
  input(name: string, shape: (number | string)[], type: 'float' | 'int32' = 'float'): Value {
    const dim = shape.map((size) =>
      typeof size === 'string' ? { dimParam: size } : { dimValue: size },
    );
    const elemType = type === 'float' ? FLOAT : INT32;
    this.#inputs.push({ name, type: { tensorType: { elemType, shape: { dim } } } });
    return name;
  }

  output(name: string, value: Value): void {
    this.#nodes.push({ opType: 'Identity', input: [value], output: [name] });
    this.#outputs.push({ name, type: { tensorType: { elemType: FLOAT } } });
  }

  tensor(values: Float32Array | Int8Array | Uint8Array, dims = [values.length]): Value {
    const place = { location: DATA_FILE, offset: this.#dataLength, length: values.byteLength };
    const padding = new Uint8Array(-values.byteLength & (ALIGNMENT - 1));
    appendFileSync(this.#data, new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    appendFileSync(this.#data, padding);
    this.#dataLength += values.byteLength + padding.length;

    return this.#initializer({
      dims,
      dataType: values instanceof Float32Array ? FLOAT : values instanceof Int8Array ? INT8 : UINT8,
      dataLocation: TensorProto.DataLocation.EXTERNAL,
      externalData: Object.entries(place).map(([key, value]) => ({ key, value: String(value) })),
    });
  }

  integers(...values: number[]): Value {
    return this.#initializer({ dims: [values.length], dataType: INT64, int64Data: values });
  }

  scalar(value: number): Value {
    return this.#initializer({ dims: [], dataType: FLOAT, floatData: [value] });
  }

  /** `operator` may start with a domain, as in `com.microsoft:FastGelu`. */
  node(operator: string, inputs: Value[], attributes: Attributes = {}): Value {
    return this.nodeOfThree(operator, inputs, attributes, 1)[0];
  }

  nodeOfThree(
    operator: string,
    inputs: Value[],
    attributes: Attributes,
    used = 3,
  ): [Value, Value, Value] {
    const [opType, domain] = operator.split(':').reverse();
    const name = `node${this.#nodes.length}`;
    const outputs: [Value, Value, Value] = [`${name}.0`, `${name}.1`, `${name}.2`];
    const attribute = Object.entries(attributes).map(([key, value]) => toAttribute(key, value));
    this.#nodes.push({
      name,
      opType,
      domain,
      attribute,
      input: inputs,
      output: outputs.slice(0, used),
    });
    return outputs;
  }

  finish(): void {
    fsyncSync(this.#data);
    closeSync(this.#data);
    const model = ModelProto.encode({
      irVersion: 8,
      opsetImport: [{ version: 17 }, { domain: 'com.microsoft', version: 1 }],
      graph: {
        name: 'graph',
        node: this.#nodes,
        initializer: this.#initializers,
        input: this.#inputs,
        output: this.#outputs,
      },
    });
    writeFileSync(join(this.#folder, GRAPH_FILE), model.finish(), { flush: true });
  }

  #initializer(tensor: Onnx.ITensorProto): Value {
    const name = `tensor${this.#initializers.length}`;
    this.#initializers.push({ ...tensor, name });
    return name;
  }
}

function toAttribute(name: string, value: Attribute): Onnx.IAttributeProto {
  const { INT, INTS, FLOAT } = AttributeProto.AttributeType;
  if (typeof value === 'number') return { name, type: INT, i: value };
  if (Array.isArray(value)) return { name, type: INTS, ints: value };
  return { name, type: FLOAT, f: value.float };
}
