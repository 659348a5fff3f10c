// A program of its own, because ONNX Runtime rejects the typed arrays of Jest's sandbox.
import type { Precision } from '#local/models/graphs/graph-names';
import { ensureModelFiles } from '#local/models/model-files';
import { modelFolder } from '#local/models/model-folder';
import { ImageTower } from '#local/models/siglip/image-tower';
import { TextTower } from '#local/models/siglip/text-tower';
import { Captioner } from '#local/models/smolvlm/captioner';
import { sharedImage } from './shared-image';
import reference from './transformers-outputs.json' with { type: 'json' };

export interface Outputs {
  texts: number[][];
  images: number[][];
  captions: (string | undefined)[];
}

const [precision, built] = process.argv.slice(2) as [Precision, string?];
const folder = { ...modelFolder(), ...(built && { built }) };
await ensureModelFiles('siglip2', precision, { folder });
await ensureModelFiles('smolvlm', precision, { folder });

const options = { folder, precision, threads: 2 };
const textTower = await TextTower.open(options);
const imageTower = await ImageTower.open(options);
const captioner = await Captioner.open(options);

const outputs: Outputs = { texts: [], images: [], captions: [] };
for (const { text } of reference.texts) outputs.texts.push([...(await textTower.embed(text))]);
for (const { file } of reference.images)
  outputs.images.push([...(await imageTower.embed(sharedImage(file)))]);
for (const { file } of reference.captions)
  outputs.captions.push(await captioner.describe(sharedImage(file)));
console.log(JSON.stringify(outputs));
