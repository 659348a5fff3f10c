import type { Matrix, Safetensors } from '../weights/safetensors';
import { OMITTED, type OnnxWriter, type Value } from './onnx-writer';
import { quantizeByBlock, quantizeByOutput, transpose } from './quantize';

/** How a dense layer multiplies. The int8 kinds differ in how much of the input shares a scale. */
export type Arithmetic = 'float' | 'int8' | 'int8-by-token' | 'int8-by-block';

const BLOCK_SIZE = 64;
const NORM_EPSILON = { float: 1e-6 };

/** Adds a model's layers to a graph, by the names that they have in its weights. */
export class Layers {
  constructor(
    readonly graph: OnnxWriter,
    readonly weights: Safetensors,
  ) {}

  /** Several layers that read the same input run as one, with their outputs side by side. */
  dense(x: Value, names: string | string[], arithmetic: Arithmetic): Value {
    const layers = [names].flat();
    const matrices = layers.map((name) => this.weights.matrix(`${name}.weight`));
    const values = concatenate(matrices.map((matrix) => matrix.values));
    const rows = matrices.reduce((sum, matrix) => sum + matrix.rows, 0);
    const biases = layers.map((name) => `${name}.bias`).filter((name) => this.weights.has(name));
    const bias = biases.length ? concatenate(biases.map((b) => this.weights.values(b))) : undefined;
    return this.affine(x, { values, rows, columns: values.length / rows }, bias, arithmetic);
  }

  affine(x: Value, matrix: Matrix, bias: Float32Array | undefined, arithmetic: Arithmetic): Value {
    const offset = bias ? this.graph.tensor(bias) : OMITTED;
    const shifted = (product: Value) => (bias ? this.add(product, offset) : product);
    switch (arithmetic) {
      case 'float':
        return shifted(this.#float(x, matrix));
      case 'int8':
        return this.#int8(x, matrix, offset);
      case 'int8-by-token':
        return shifted(this.#int8ByToken(x, matrix));
      case 'int8-by-block':
        return shifted(this.#int8ByBlock(x, matrix));
    }
  }

  add(left: Value, right: Value): Value {
    return this.graph.node('Add', [left, right]);
  }

  layerNorm(x: Value, name: string): Value {
    const parameters = [this.parameter(`${name}.weight`), this.parameter(`${name}.bias`)];
    return this.graph.node('LayerNormalization', [x, ...parameters], { epsilon: NORM_EPSILON });
  }

  parameter(name: string, dims?: number[]): Value {
    return this.graph.tensor(this.weights.values(name), dims);
  }

  lastToken(x: Value): Value {
    return this.graph.node('Gather', [x, this.graph.integers(-1)], { axis: 1 });
  }

  #float(x: Value, matrix: Matrix): Value {
    const weights = this.graph.tensor(transpose(matrix), [matrix.columns, matrix.rows]);
    return this.graph.node('MatMul', [x, weights]);
  }

  #int8(x: Value, matrix: Matrix, bias: Value): Value {
    const { bytes, scales } = quantizeByOutput(matrix);
    const weights = this.graph.tensor(bytes, [matrix.columns, matrix.rows]);
    const inputs = [x, weights, this.graph.tensor(scales), OMITTED, bias];
    return this.graph.node('com.microsoft:DynamicQuantizeMatMul', inputs);
  }

  /**
   * The runtime has one scale for the whole input, and a few tokens are a hundred times larger than
   * the rest. Shrinking each token to within ±1 first keeps them from flattening the others.
   */
  #int8ByToken(x: Value, matrix: Matrix): Value {
    const { graph } = this;
    const highest = graph.node('ReduceMax', [x], { axes: [-1] });
    const lowest = graph.node('ReduceMin', [x], { axes: [-1] });
    const peak = graph.node('Max', [highest, graph.node('Neg', [lowest]), graph.scalar(1)]);
    const shrunk = graph.node('Mul', [x, graph.node('Reciprocal', [peak])]);
    return graph.node('Mul', [this.#int8(shrunk, matrix, OMITTED), peak]);
  }

  #int8ByBlock(x: Value, { values, rows, columns }: Matrix): Value {
    const { bytes, scales } = quantizeByBlock(values, BLOCK_SIZE);
    const blocks = columns / BLOCK_SIZE;
    const weights = this.graph.tensor(bytes, [rows, blocks, BLOCK_SIZE]);
    return this.graph.node(
      'com.microsoft:MatMulNBits',
      [x, weights, this.graph.tensor(scales, [rows, blocks])],
      // Accuracy level 4 quantises the input by blocks too, and multiplies in integers.
      { K: columns, N: rows, bits: 8, block_size: BLOCK_SIZE, accuracy_level: 4 },
    );
  }
}

function concatenate(parts: Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
