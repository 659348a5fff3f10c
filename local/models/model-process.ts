import { ModelRefusalError } from '#core/base/ports/models';
import { type Assignment, type Reply, type Request, STARTUP } from './processes/protocol';
import { VARIANTS } from './siglip/variants';

type Handler = (input: unknown) => Promise<unknown>;

/** Each role imports only what it runs, since every library costs every process its memory. */
async function open(assignment: Assignment): Promise<Handler | undefined> {
  if (assignment.role === 'build') {
    const { buildModel } = await import('./build-model');
    await buildModel(assignment);
    return undefined;
  }

  if (assignment.role === 'read') {
    const { TextReader } = await import('./reading/text-reader');
    const reader = await TextReader.open();
    return (jpeg) => reader.read(jpeg as Uint8Array);
  }

  const options = { ...assignment, precision: 'int8' } as const;
  switch (assignment.role) {
    case 'text': {
      const { TextTower } = await import('./siglip/text-tower');
      const tower = await TextTower.open(options, assignment.variant);
      return (text) => tower.embed(text as string);
    }
    case 'image': {
      const { ImageTower } = await import('./siglip/image-tower');
      const { readLabelVectors } = await import('./fields/label-vectors');
      const { readFindings } = await import('./fields/read-findings');
      const tower = await ImageTower.open(options, assignment.variant);
      const labels = await readLabelVectors(options.folder, assignment.variant);
      const { unrelated } = VARIANTS[assignment.variant].scale.text;
      return async (jpeg) => {
        const vector = await tower.embed(jpeg as Uint8Array);
        globalThis.gc?.({ type: 'minor' });
        return { vector, findings: readFindings(vector, labels, unrelated) };
      };
    }
    case 'describe': {
      const { Captioner } = await import('./smolvlm/captioner');
      const captioner = await Captioner.open(options);
      return async (jpeg) => {
        const description = await captioner.describe(jpeg as Uint8Array);
        return description ? { description } : {};
      };
    }
  }
}

async function answer(id: number, work: () => unknown): Promise<void> {
  let reply: Reply;
  try {
    reply = { id, output: await work() };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    reply = { id, error: message, refused: error instanceof ModelRefusalError };
  }
  process.send?.(reply, undefined, undefined, (error) => {
    if (error) process.exit();
  });
}

// The channel closes however the parent ends.
process.on('disconnect', () => process.exit());
// Ctrl-C reaches the whole process group, and the parent decides when its models stop.
process.on('SIGINT', () => {});

await answer(STARTUP, async () => {
  const handle = await open(JSON.parse(process.argv[2] ?? '') as Assignment);
  process.on('message', ({ id, input }: Request) => void answer(id, () => handle?.(input)));
});
