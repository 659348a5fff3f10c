import { join } from 'node:path';
import { InferenceSession } from 'onnxruntime-node';
import { modelFolder, type ModelFolder } from '../model-folder';
import { GRAPH_FILE, graphFolder, type GraphName, type Precision } from './graph-names';

// ONNX Runtime reports on its use to Microsoft, unless this is set before its first session.
process.env.ORT_DISABLE_TELEMETRY = '1';

export interface SessionOptions {
  folder?: ModelFolder;
  precision: Precision;
  threads: number;
  /** Someone is waiting for each run. */
  urgent?: boolean;
}

export function openSession(
  name: GraphName,
  { folder = modelFolder(), precision, threads, urgent }: SessionOptions,
): Promise<InferenceSession> {
  return InferenceSession.create(join(graphFolder(folder, name, precision), GRAPH_FILE), {
    intraOpNumThreads: threads,
    // Planning memory ahead keeps a second copy of the working set, and gains no speed here.
    enableMemPattern: false,
    // A thread that spins between steps takes its core from the other models and the server. One
    // that sleeps can take longer to wake than the step does.
    extra: {
      session: { intra_op: { allow_spinning: urgent ? '1' : '0' }, force_spinning_stop: '1' },
    },
    logSeverityLevel: 3,
  });
}

export function floatOutput(outputs: InferenceSession.ReturnType, name: string): Float32Array {
  const data = outputs[name]?.data;
  if (!(data instanceof Float32Array)) throw new Error(`The graph has no float output ${name}`);
  return data;
}
