import {
  ALL_FLOAT,
  attention,
  encoder,
  type EncoderArithmetic,
  feedForward,
  visionEncoder,
  WIDTH,
} from '../graphs/encoder';
import type { Precision } from '../graphs/graph-names';
import type { Layers } from '../graphs/layers';
import type { Value } from '../graphs/onnx-writer';

export const TEXT_TOKENS = 64;

const IMAGE_INT8: EncoderArithmetic = {
  qkv: 'int8',
  out: 'int8',
  fc1: 'int8',
  fc2: 'int8-by-token',
};

const TEXT_INT8: EncoderArithmetic = {
  qkv: 'int8-by-token',
  out: 'int8',
  fc1: 'int8-by-token',
  fc2: 'int8-by-token',
};

export function siglipImageGraph(layers: Layers, precision: Precision, side: number): void {
  const arithmetic = precision === 'int8' ? IMAGE_INT8 : ALL_FLOAT;
  const tokens = visionEncoder(layers, 'vision_model', side, arithmetic);
  outputVector(layers, attentionPool(layers, tokens, 'vision_model.head', arithmetic));
}

/** The input is the tokens' embeddings, whose table is larger than the int8 tower itself. */
export function siglipTextGraph(layers: Layers, precision: Precision): void {
  const shape = [1, TEXT_TOKENS, WIDTH];
  const tokens = layers.add(
    layers.graph.input('tokens', shape),
    layers.parameter('text_model.embeddings.position_embedding.weight', shape),
  );
  const arithmetic = precision === 'int8' ? TEXT_INT8 : ALL_FLOAT;
  const last = encoder(layers, tokens, 'text_model.encoder', arithmetic, 'last');
  const normed = layers.layerNorm(last, 'text_model.final_layer_norm');
  outputVector(layers, layers.dense(normed, 'text_model.head', 'float'));
}

/** One learnt query attends to all the patches. */
function attentionPool(
  layers: Layers,
  tokens: Value,
  name: string,
  { qkv }: EncoderArithmetic,
): Value {
  const weights = layers.weights.values(`${name}.attention.in_proj_weight`);
  const biases = layers.weights.values(`${name}.attention.in_proj_bias`);
  const project = (x: Value, third: number, arithmetic: typeof qkv) => {
    const values = weights.subarray(third * WIDTH ** 2, (third + 1) * WIDTH ** 2);
    const bias = biases.subarray(third * WIDTH, (third + 1) * WIDTH);
    return layers.affine(x, { values, rows: WIDTH, columns: WIDTH }, bias, arithmetic);
  };

  const query = project(layers.parameter(`${name}.probe`, [1, 1, WIDTH]), 0, 'float');
  const attended = attention(layers, query, project(tokens, 1, qkv), project(tokens, 2, qkv));
  const pooled = layers.dense(attended, `${name}.attention.out_proj`, 'float');
  const normed = layers.layerNorm(pooled, `${name}.layernorm`);
  return layers.add(pooled, feedForward(layers, normed, `${name}.mlp`, ALL_FLOAT));
}

function outputVector({ graph }: Layers, x: Value): void {
  graph.output('vector', graph.node('LpNormalization', [x], { axis: -1 }));
}
