import type { Arithmetic, Layers } from './layers';
import type { Value } from './onnx-writer';
import { PATCH_VALUES, patchCount } from './patches';

// SigLIP's two towers and SmolVLM's vision model are the same transformer with other weights.
export const WIDTH = 768;
const HEADS = 12;
const DEPTH = 12;

export type EncoderArithmetic = Record<'qkv' | 'out' | 'fc1' | 'fc2', Arithmetic>;

export const ALL_FLOAT: EncoderArithmetic = {
  qkv: 'float',
  out: 'float',
  fc1: 'float',
  fc2: 'float',
};

/** With `keep: 'last'`, the final layer does its work for the last token alone. */
export function encoder(
  layers: Layers,
  tokens: Value,
  name: string,
  arithmetic: EncoderArithmetic,
  keep: 'all' | 'last' = 'all',
): Value {
  let x = tokens;
  for (let depth = 0; depth < DEPTH; depth++) {
    const layer = `${name}.layers.${depth}`;
    const narrow = (value: Value) =>
      keep === 'last' && depth === DEPTH - 1 ? layers.lastToken(value) : value;

    const projections = ['q', 'k', 'v'].map((part) => `${layer}.self_attn.${part}_proj`);
    const normed = layers.layerNorm(x, `${layer}.layer_norm1`);
    const [query, key, value] = splitInThree(
      layers,
      layers.dense(normed, projections, arithmetic.qkv),
    );
    const attended = attention(layers, narrow(query), key, value);
    x = layers.add(
      narrow(x),
      layers.dense(attended, `${layer}.self_attn.out_proj`, arithmetic.out),
    );

    const hidden = layers.layerNorm(x, `${layer}.layer_norm2`);
    x = layers.add(x, feedForward(layers, hidden, `${layer}.mlp`, arithmetic));
  }
  return x;
}

/** From the input `patches` of a square image to a token for each patch. */
export function visionEncoder(
  layers: Layers,
  name: string,
  side: number,
  arithmetic: EncoderArithmetic,
): Value {
  const count = patchCount(side);
  const patches = layers.graph.input('patches', [1, count, PATCH_VALUES]);
  const tokens = layers.add(
    layers.dense(patches, `${name}.embeddings.patch_embedding`, 'float'),
    layers.parameter(`${name}.embeddings.position_embedding.weight`, [count, WIDTH]),
  );
  const encoded = encoder(layers, tokens, `${name}.encoder`, arithmetic);
  return layers.layerNorm(encoded, `${name}.post_layernorm`);
}

function splitInThree({ graph }: Layers, x: Value): [Value, Value, Value] {
  return graph.nodeOfThree('Split', [x], { axis: -1 });
}

export function attention({ graph }: Layers, query: Value, key: Value, value: Value): Value {
  return graph.node('com.microsoft:MultiHeadAttention', [query, key, value], { num_heads: HEADS });
}

export function feedForward(
  layers: Layers,
  x: Value,
  name: string,
  { fc1, fc2 }: EncoderArithmetic,
): Value {
  const hidden = layers.graph.node('com.microsoft:FastGelu', [layers.dense(x, `${name}.fc1`, fc1)]);
  return layers.dense(hidden, `${name}.fc2`, fc2);
}
