// A program of its own, because ONNX Runtime rejects the typed arrays of Jest's sandbox.
import type { Precision } from '#local/models/graphs/graph-names';
import { ensureModelFiles } from '#local/models/model-files';
import { modelFolder } from '#local/models/model-folder';
import { ImageTower } from '#local/models/siglip/image-tower';
import { TextTower } from '#local/models/siglip/text-tower';
import { Captioner } from '#local/models/smolvlm/captioner';
import { sharedImage } from './shared-image';
import reference from './transformers-outputs.json' with { type: 'json' };

export interface Outputs extends Record<
  'siglip' | 'siglip2',
  { texts: number[][]; images: number[][] }
> {
  captions: (string | undefined)[];
}

const [precision, built] = process.argv.slice(2) as [Precision, string?];
const folder = { ...modelFolder(), ...(built && { built }) };
const options = { folder, precision, threads: 2 };

async function vectorsOf(variant: 'siglip' | 'siglip2') {
  await ensureModelFiles(variant, precision, { folder });
  const textTower = await TextTower.open(options, variant);
  const imageTower = await ImageTower.open(options, variant);
  const [texts, images] = [[], []];
  for (const { text } of reference.texts) texts.push([...(await textTower.embed(text))]);
  for (const { file } of reference.images)
    images.push([...(await imageTower.embed(sharedImage(file)))]);
  await Promise.all([textTower.close(), imageTower.close()]);
  return { texts, images };
}

const outputs: Outputs = {
  siglip: await vectorsOf('siglip'),
  siglip2: await vectorsOf('siglip2'),
  captions: [],
};
await ensureModelFiles('smolvlm', precision, { folder });
const captioner = await Captioner.open(options);
for (const { file } of reference.captions)
  outputs.captions.push(await captioner.describe(sharedImage(file)));
console.log(JSON.stringify(outputs));
