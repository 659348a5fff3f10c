import { availableParallelism } from 'node:os';
import { writeLabelVectors } from './fields/label-vectors.ts';
import { graphFolder } from './graphs/graph-names.ts';
import { Layers } from './graphs/layers.ts';
import { OnnxWriter } from './graphs/onnx-writer.ts';
import { type ModelFiles, MODELS, needsLabelVectors } from './model-files.ts';
import { modelFile } from './model-folder.ts';
import { publishFolder } from './publish-folder.ts';
import { siglipImageGraph, siglipTextGraph } from './siglip/siglip-graphs.ts';
import { TextTower } from './siglip/text-tower.ts';
import { smolvlmDecoderGraph, smolvlmVisionGraph } from './smolvlm/smolvlm-graphs.ts';
import { verifyWeights } from './weights/fetch-weights.ts';
import { WEIGHTS_FILE } from './weights/pinned-models.ts';
import { Safetensors } from './weights/safetensors.ts';

const RECIPES = {
  'siglip-image': siglipImageGraph,
  'siglip-text': siglipTextGraph,
  'smolvlm-vision': smolvlmVisionGraph,
  'smolvlm-decoder': smolvlmDecoderGraph,
};

/** Makes from a model's weights everything that is not yet in the cache. */
export async function buildModel(files: ModelFiles): Promise<void> {
  const { folder, precision } = files;
  const { pinned, graphs } = MODELS[files.model];
  await verifyWeights(folder, pinned);

  const weights = new Safetensors(modelFile(folder, pinned, WEIGHTS_FILE));
  for (const name of graphs) {
    await publishFolder(graphFolder(folder, name, precision), (draft) => {
      const graph = new OnnxWriter(draft);
      RECIPES[name](new Layers(graph, weights), precision);
      graph.finish();
    });
  }
  weights.close();

  if (needsLabelVectors(files)) {
    const threads = Math.min(availableParallelism(), 8);
    const tower = await TextTower.open({ folder, precision, threads });
    await writeLabelVectors(folder, (prompt) => tower.embed(prompt));
    await tower.close();
  }
}
