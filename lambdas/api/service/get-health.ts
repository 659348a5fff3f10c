import { getHealth } from '#contract/routes/service';
import { endpoint } from '../../http/endpoint';

export default endpoint(getHealth, ['models', 'queues'], async ({ models, queues }) => {
  const queued = await queues.unfinished();
  const { embedding, description, download } = models.status();
  return {
    status: 'ok' as const,
    models: embedding,
    embedding_model: models.embeddingModel,
    descriptions: description,
    download,
    queued,
  };
});
