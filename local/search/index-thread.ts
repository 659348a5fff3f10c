import { parentPort as port, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { Database } from '../sqlite/database';
import { IndexStore } from './index-store';

createBirpc(new IndexStore(new Database(workerData as string)), {
  bind: 'functions',
  post: (message) => port?.postMessage(message),
  on: (receive) => port?.on('message', receive),
});
