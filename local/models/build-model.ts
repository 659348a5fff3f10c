import { availableParallelism } from 'node:os';
import { writeLabelVectors } from './fields/label-vectors';
import { graphFolder } from './graphs/graph-names';
import { Layers } from './graphs/layers';
import { OnnxWriter } from './graphs/onnx-writer';
import { type ModelFiles, MODELS, needsLabelVectors } from './model-files';
import { modelFile } from './model-folder';
import { publishFolder } from './publish-folder';
import { siglipImageGraph, siglipTextGraph } from './siglip/siglip-graphs';
import { TextTower } from './siglip/text-tower';
import { smolvlmDecoderGraph, smolvlmVisionGraph } from './smolvlm/smolvlm-graphs';
import { verifyWeights } from './weights/fetch-weights';
import { WEIGHTS_FILE } from './weights/pinned-models';
import { Safetensors } from './weights/safetensors';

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
